/* Reads a Sokoban collection in text form. One pass finds the boards and enforces the limits; a
 * level is built when it is first needed. */
#include <string.h>

#include "formats/sokoban/lathe-sokoban-private.h"

static gboolean
refuse_boardless (GError **error)
{
  g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                       _ ("There is no Sokoban board in the text"));
  return FALSE;
}

static LatheStretch
stretch_bytes (GBytes *bytes)
{
  const char *start = g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "";

  return (LatheStretch){ start, start + g_bytes_get_size (bytes) };
}

static gboolean
find_first_board (LatheStretch text, LatheStretch *board, GError **error)
{
  LatheLines lines;

  lathe_stretch_get_lines (text, &lines);
  return lathe_sokoban_find_board (&lines, board) || refuse_boardless (error);
}

LatheLevel *
lathe_sokoban_load_level (GBytes *source)
{
  LatheStretch text = stretch_bytes (source);
  LatheStretch board;
  LatheLevel *level = NULL;

  if (find_first_board (text, &board, NULL))
    level = lathe_sokoban_build_board (board, "", NULL);
  if (level == NULL)
    {
      /* Only an .slc file can declare a level that has no board. Its text is kept as a comment. */
      level = lathe_level_new ("", "maze", 1, 1);
      board = (LatheStretch){ text.start, text.start };
    }

  lathe_sokoban_read_level_notes (level, (LatheStretch){ text.start, board.start },
                                  (LatheStretch){ board.end, text.end });
  return level;
}

void
lathe_sokoban_append_level (LatheProject *project, GBytes *source)
{
  g_autofree char *id = g_strdup_printf ("%u", lathe_project_count_levels (project) + 1);
  g_autoptr (LatheLevel) level = lathe_level_new_lazy (id, FALSE, source, lathe_sokoban_load_level);

  lathe_project_append_level (project, level);
}

LatheLevel *
lathe_sokoban_parse_level (const char *text, const char *id, GError **error)
{
  LatheStretch all = { text, text + strlen (text) };
  LatheStretch board;
  LatheStretch next;
  LatheStretch heading;
  LatheStretch notes;
  LatheLevel *level;

  if (!find_first_board (all, &board, error)
      || (level = lathe_sokoban_build_board (board, id, error)) == NULL)
    return NULL;

  notes = (LatheStretch){ board.end, all.end };
  if (find_first_board (notes, &next, NULL))
    notes.end = lathe_sokoban_find_heading ((LatheStretch){ board.end, next.start }, FALSE, FALSE);

  heading = (LatheStretch){ text, board.start };
  heading.start = lathe_sokoban_find_heading (heading, TRUE, !lathe_sokoban_has_title_key (notes));
  lathe_sokoban_read_level_notes (level, heading, notes);
  return level;
}

static gboolean
find_boards (LatheTransfer *transfer, LatheStretch text, GArray *boards, GError **error)
{
  guint64 total_size = 0;
  LatheStretch board;
  LatheLines lines;

  lathe_stretch_get_lines (text, &lines);
  while (lathe_sokoban_find_board (&lines, &board))
    {
      g_array_append_val (boards, board);
      if (!lathe_format_check_level_count (boards->len, error)
          || !lathe_sokoban_measure_board (board, &total_size, error))
        {
          lathe_text_prefix_place (error, text.start, board.start);
          return FALSE;
        }
      if (!lathe_transfer_advance (transfer, board.end - text.start, text.end - text.start, error))
        return FALSE;
    }
  return boards->len > 0 || refuse_boardless (error);
}

/* The text before the board at INDEX, or after the last. */
static LatheStretch
get_gap (LatheStretch text, const GArray *boards, guint index)
{
  return (LatheStretch){
    index > 0 ? g_array_index (boards, LatheStretch, index - 1).end : text.start,
    index < boards->len ? g_array_index (boards, LatheStretch, index).start : text.end,
  };
}

static LatheProject *
build_project (GBytes *bytes, const GArray *boards)
{
  LatheProject *project = lathe_project_new ();
  LatheStretch text = stretch_bytes (bytes);
  /* "Title:" follows its board, unless only the other reading gives every board one. */
  gboolean titles_lead = !lathe_sokoban_has_title_key (get_gap (text, boards, boards->len))
                         && lathe_sokoban_has_title_key (get_gap (text, boards, 0))
                         && lathe_sokoban_has_title_key (get_gap (text, boards, boards->len - 1));
  const char *start = lathe_sokoban_find_heading (get_gap (text, boards, 0), TRUE, titles_lead);

  lathe_sokoban_read_preamble (project, (LatheStretch){ text.start, start });
  for (guint i = 1; i <= boards->len; i++)
    {
      const char *end =
        i < boards->len ? lathe_sokoban_find_heading (get_gap (text, boards, i), FALSE, titles_lead)
                        : text.end;
      g_autoptr (GBytes) source = g_bytes_new_from_bytes (bytes, start - text.start, end - start);

      lathe_sokoban_append_level (project, source);
      start = end;
    }
  return project;
}

static LatheProject *
read_collection (LatheTransfer *transfer, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) text = lathe_text_decode (bytes, LATHE_TEXT_LEGACY, error);
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (LatheStretch));
  g_autofree char *stem = lathe_transfer_dup_stem (transfer);
  LatheProject *project;

  if (text == NULL || !find_boards (transfer, stretch_bytes (text), boards, error))
    return NULL;

  project = build_project (text, boards);
  if (lathe_project_get_field (project, "title") == NULL)
    lathe_project_set_field (project, "title", lathe_value_new_text (stem));
  return project;
}

static LatheFit
sniff_collection (GBytes *bytes, const char *head)
{
  LatheStretch board;

  return find_first_board ((LatheStretch){ head, head + strlen (head) }, &board, NULL)
           ? LATHE_FIT_POSSIBLE
           : LATHE_FIT_NONE;
}

const LatheFormat lathe_format_sokoban = {
  .id = "sokoban",
  .name = N_ ("Sokoban Collection"),
  .extensions = { "xsb", "sok", "txt" },
  .sniff = sniff_collection,
  .read = read_collection,
  .write = lathe_sokoban_write,
};
