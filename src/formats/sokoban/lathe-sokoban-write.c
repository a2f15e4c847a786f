/* Writes levels as a Sokoban collection, and refuses one whose game Sokoban would change. */
#include <string.h>

#include "document/lathe-world.h"
#include "formats/sokoban/lathe-sokoban-private.h"

static gboolean
refuse (GError **error, const char *what)
{
  g_set_error (error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED, _ ("Sokoban has no “%s”"), what);
  return FALSE;
}

static gboolean
check_ground (const LatheLevel *level, GError **error)
{
  const LatheCells *heights = lathe_level_get_height_cells (level);
  const LatheValue *settings = lathe_level_get_field (level, "settings");
  guint32 floor_height = 0;

  if (lathe_level_get_damage (level, NULL) != NULL)
    {
      g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                           lathe_level_get_damage (level, NULL));
      return FALSE;
    }
  if (!g_str_equal (lathe_level_get_rules_id (level), "maze"))
    return refuse (error, lathe_level_get_rules_id (level));
  if (lathe_value_get_bool (settings, "clear_chasers", FALSE))
    return refuse (error, "clear_chasers");

  for (int y = 0; y < lathe_level_get_height (level); y++)
    for (int x = 0; x < lathe_level_get_width (level); x++)
      {
        char symbol[] = { lathe_level_get_terrain (level, LATHE_CELL (x, y)), '\0' };
        guint32 height = lathe_cells_get (heights, LATHE_CELL (x, y));

        if (strchr ("#. ", *symbol) == NULL)
          return refuse (error, symbol);
        if (*symbol == '.' && floor_height != 0 && height != floor_height)
          return refuse (error, "heights");
        floor_height = *symbol == '.' ? height : floor_height;
      }
  return TRUE;
}

/* Sokoban has no void and no edge, so a wall stands wherever floor meets either. */
static char
choose_ground (const LatheLevel *level, LatheCell cell)
{
  char symbol = lathe_level_get_terrain (level, cell);

  if (symbol != ' ')
    return symbol == '.' ? ' ' : '#';
  for (int direction = 0; direction < 4; direction++)
    if (lathe_level_get_terrain (level, lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, direction))
        == '.')
      return '#';
  return ' ';
}

static gboolean
place_object (char *square, const char *type)
{
  static const struct
  {
    const char *type;
    const char *before;
    const char *after;
  } changes[] = { { "player", " .", "@+" }, { "crate", " .", "$*" }, { "target", " @$", ".+*" } };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    if (g_str_equal (type, changes[i].type) && strchr (changes[i].before, *square) != NULL)
      {
        *square = changes[i].after[strchr (changes[i].before, *square) - changes[i].before];
        return TRUE;
      }
  return FALSE;
}

/* The rows of the level with a margin of one cell. */
static GStrv
draw_rows (const LatheLevel *level, const LatheValue *objects, GError **error)
{
  int width = lathe_level_get_width (level);
  int height = lathe_level_get_height (level);
  g_auto (GStrv) rows = g_new0 (char *, height + 3);

  for (int y = -1; y <= height; y++)
    {
      rows[y + 1] = g_strnfill (width + 2, ' ');
      for (int x = -1; x <= width; x++)
        rows[y + 1][x + 1] = choose_ground (level, LATHE_CELL (x, y));
    }

  for (gsize i = 0; i < lathe_value_count (objects); i++)
    {
      const char *type = lathe_object_get_type_id (lathe_value_at (objects, i));
      LatheCell cell = lathe_object_get_cell (lathe_value_at (objects, i));

      if (!lathe_object_type_is_custom (type)
          && (lathe_level_get_terrain (level, cell) != '.'
              || !place_object (&rows[cell.y + 1][cell.x + 1], type)))
        {
          g_set_error (error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED,
                       _ ("Sokoban cannot hold the “%s” at %d, %d"), type, cell.x, cell.y);
          return NULL;
        }
    }
  return g_steal_pointer (&rows);
}

static gboolean
append_board (GString *out, const LatheLevel *level, const LatheValue *objects, GError **error)
{
  g_auto (GStrv) rows = check_ground (level, error) ? draw_rows (level, objects, error) : NULL;
  gsize indent = G_MAXSIZE;
  guint first = 0;
  guint end = 0;

  if (rows == NULL)
    return FALSE;

  for (guint y = 0; rows[y] != NULL; y++)
    if (*g_strchomp (rows[y]) != '\0')
      {
        indent = MIN (indent, strspn (rows[y], " "));
        first = end == 0 ? y : first;
        end = y + 1;
      }

  /* An empty line would end the board. */
  for (guint y = first; y < end; y++)
    g_string_append_printf (out, "%s\n", *rows[y] != '\0' ? rows[y] + indent : "-");
  return TRUE;
}

char *
lathe_sokoban_print_level (const LatheLevel *level, GError **error)
{
  GString *out = g_string_new (NULL);

  return g_string_free (out, !append_board (out, level, lathe_level_get_objects (level), error));
}

static void
append_key (GString *out, const char *key, const char *text)
{
  g_autofree char *line = text != NULL ? g_strdelimit (g_strdup (text), "\r\n", ' ') : NULL;

  if (line != NULL)
    g_string_append_printf (out, "%s%s\n", key, line);
}

/* The semicolons keep a comment from being read as a board. */
static void
append_notes (GString *out, const char *title, const LatheValue *fields)
{
  const char *comment = lathe_value_get_text (fields, "comment", "");
  LatheLines lines;

  append_key (out, "Title: ", title);
  append_key (out, "Author: ", lathe_value_get_text (fields, "author", NULL));
  lathe_lines_init (&lines, comment, strlen (comment));
  while (lathe_lines_next (&lines))
    g_string_append_printf (out, ";%s%.*s\n", lines.length > 0 ? " " : "", (int) lines.length,
                            lines.start);
}

/* In LURD notation, where a capital is a push. Waiting changes nothing here, and is left out. */
static void
append_solution (GString *out, const LatheGame *game, const char *solution)
{
  g_autoptr (LathePlaythrough) play = NULL;
  g_auto (LatheMoves) moves = { 0 };
  g_auto (LatheEvents) events = { 0 };

  if (game == NULL || lathe_moves_parse (&moves, game, solution) != NULL || moves.count == 0
      || !lathe_moves_win (moves.items, moves.count, game))
    return;

  g_string_append (out, "\nSolution\n");
  play = lathe_playthrough_new (game, game->seed);
  for (gsize i = 0; i < moves.count; i++)
    {
      char letter[LATHE_MOVE_TEXT_SIZE];
      guint n_moved = 0;

      lathe_playthrough_move (play, moves.items[i], &events);
      for (gsize k = 0; k < events.count; k++)
        n_moved += events.items[k].kind == LATHE_EVENT_MOVED;

      game->rules->print_move (game, moves.items[i], letter);
      if (n_moved > 0)
        g_string_append_c (out, n_moved > 1 ? *letter : g_ascii_tolower (*letter));
    }
  g_string_append_c (out, '\n');
}

static gboolean
append_level (GString *out, const LatheProject *project, guint index, GError **error)
{
  g_autoptr (LatheWorld) world = lathe_world_new (project, index);
  int room = lathe_world_find_room (world, index);
  const LatheLevel *level = lathe_world_get_room (world, room);
  const LatheValue *fields = lathe_level_get_fields (level);
  const char *title = lathe_value_get_text (fields, "title", lathe_level_get_id (level));

  g_string_append_c (out, '\n');
  append_key (out, "; ", title);
  g_string_append_c (out, '\n');
  if (!append_board (out, level, lathe_world_get_flat (world)->rooms[room].objects, error))
    {
      g_prefix_error (error, _ ("level “%s”: "), lathe_level_get_id (level));
      return FALSE;
    }

  append_notes (out, title, fields);
  append_solution (out, lathe_world_get_game (world),
                   lathe_value_get_text (fields, "solution", ""));
  return TRUE;
}

gboolean
lathe_sokoban_write (LatheTransfer *transfer,
                     const LatheProject *project,
                     GOutputStream *stream,
                     GError **error)
{
  const LatheValue *fields = lathe_project_get_fields (project);
  guint n_levels = lathe_project_count_levels (project);
  g_autoptr (GString) out = g_string_new (NULL);

  append_notes (out, lathe_value_get_text (fields, "title", NULL), fields);
  for (guint i = 0; i < n_levels; i++)
    if (!lathe_transfer_advance (transfer, i, n_levels, error)
        || !append_level (out, project, i, error)
        || !lathe_transfer_drain (transfer, out, stream, error))
      return FALSE;
  return lathe_transfer_drain (transfer, out, stream, error);
}
