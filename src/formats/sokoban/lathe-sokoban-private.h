/* What the parts of the Sokoban formats share. */
#pragma once

#include "formats/lathe-text.h"
#include "formats/sokoban/lathe-sokoban.h"

G_BEGIN_DECLS

/* Whole lines of a text. */
typedef struct
{
  const char *start;
  const char *end;
} LatheStretch;

static inline void
lathe_stretch_get_lines (LatheStretch stretch, LatheLines *lines)
{
  lathe_lines_init (lines, stretch.start, stretch.end - stretch.start);
}

/* Boards. */

/* Finds the next board, and leaves LINES after it. */
gboolean lathe_sokoban_find_board (LatheLines *lines, LatheStretch *board);

/* Checks a board against the limits, and adds its size when written out to *TOTAL_SIZE. */
gboolean lathe_sokoban_measure_board (LatheStretch text, guint64 *total_size, GError **error);

LatheLevel *lathe_sokoban_build_board (LatheStretch text, const char *id, GError **error);

/* Appends TEXT with its run lengths and bracket groups written out, unless OUT would pass MAX. */
gboolean lathe_sokoban_expand (GString *out, const char *text, gsize length, gsize max);

/* The text round boards. */

/* Where the heading of the next board begins in the text before it; its end if there is none. */
const char *lathe_sokoban_find_heading (LatheStretch gap, gboolean is_first, gboolean titles_lead);
gboolean lathe_sokoban_has_title_key (LatheStretch text);

/* Sets "title", "author" and "comment", and for a level a "solution" that wins it. */
void lathe_sokoban_read_level_notes (LatheLevel *level, LatheStretch heading, LatheStretch after);
void lathe_sokoban_read_preamble (LatheProject *project, LatheStretch preamble);

/* A LatheLevelLoader for a board with its heading and notes. */
LatheLevel *lathe_sokoban_load_level (GBytes *source);

/* Adds a level that is loaded from SOURCE when needed. Its id is its position. */
void lathe_sokoban_append_level (LatheProject *project, GBytes *source);

gboolean lathe_sokoban_write (LatheTransfer *transfer,
                              const LatheProject *project,
                              GOutputStream *stream,
                              GError **error);

G_END_DECLS
