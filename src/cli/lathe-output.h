/* What `lathe` prints: rows on standard output, messages and progress on standard error. */
#pragma once

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

/* One line of --json. */
void lathe_output_json (const LatheValue *row);

/* A column of a readable table. A list of them ends with a NULL heading. */
typedef struct
{
  const char *heading; /* marked with N_() */
  int width;           /* the least, in characters; a longer cell is never cut */
  gboolean is_number;  /* aligned right */
} LatheColumn;

/* How many columns of a terminal TEXT takes. */
int lathe_output_measure (const char *text);

void lathe_output_headings (const LatheColumn *columns);

/* CELLS has a text, or NULL, for each column. Control characters are not passed on. */
void lathe_output_row (const LatheColumn *columns, const char *const *cells);

/* A line of standard output. */
void lathe_output_line (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* "lathe: …" on standard error. */
void lathe_output_message (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* A LatheProgressFunc. It shows only on a terminal, and any other output wipes it. */
void lathe_output_progress (gsize done, gsize total, gpointer unused);

/* Wipes the progress. FALSE if some of standard output could not be written. */
gboolean lathe_output_finish (GError **error);

G_END_DECLS
