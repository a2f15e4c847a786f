/* `lathe path`: the steps of the shortest walks between pairs of cells. */

#include "cli/lathe-command.h"
#include "cli/lathe-output.h"
#include "core/path/lathe-path-atlas.h"
#include "document/lathe-world.h"
#include "formats/lathe-text.h"
#include "formats/lathe-transfer.h"

#include <math.h>
#include <string.h>

#define N_NUMBERS 4

typedef struct
{
  LatheCell start;
  LatheCell goal;
} Query;

static char *queries_path;

/* Split at tabs, or else at a spreadsheet's commas or semicolons, or else at runs of spaces. */
static GStrv
split_row (const char *line)
{
  const char *separator = strchr (line, '\t') != NULL    ? "\t"
                          : strpbrk (line, ",;") != NULL ? "[,;]"
                                                         : "(?<=\\S) +";
  GStrv cells = g_regex_split_simple (separator, line, 0, 0);

  for (char **cell = cells; *cell != NULL; cell++)
    g_strstrip (g_strdelimit (*cell, "\"", ' '));
  return cells;
}

/* Any number outside the largest level is as good as another. */
static gboolean
parse_coordinate (const char *text, int *coordinate)
{
  char *end;
  const double number = g_ascii_strtod (text, &end);

  if (end == text || *end != '\0' || !isfinite (number) || number != floor (number))
    return FALSE;

  *coordinate = (int) CLAMP (number, -1, LATHE_MAX_SIDE);
  return TRUE;
}

/* A header has no number where a query has them. If it names all four columns, they may be in any
 * order. */
static gboolean
parse_header (GStrv cells, guint *columns)
{
  static const char *const names[N_NUMBERS] = { "start_x", "start_y", "goal_x", "goal_y" };
  guint named[N_NUMBERS];
  guint found = 0;
  int number;

  for (guint i = 0; cells[i] != NULL; i++)
    {
      if (i < N_NUMBERS && parse_coordinate (cells[i], &number))
        return FALSE;

      for (guint name = 0; name < N_NUMBERS; name++)
        if (g_ascii_strcasecmp (cells[i], names[name]) == 0)
          {
            named[name] = i;
            found |= 1u << name;
          }
    }

  if (found == (1u << N_NUMBERS) - 1)
    memcpy (columns, named, sizeof named);
  return TRUE;
}

static gboolean
parse_query (GStrv cells, const guint *columns, Query *query)
{
  int *numbers[N_NUMBERS] = { &query->start.x, &query->start.y, &query->goal.x, &query->goal.y };

  for (guint i = 0; i < N_NUMBERS; i++)
    if (columns[i] >= g_strv_length (cells) || !parse_coordinate (cells[columns[i]], numbers[i]))
      return FALSE;

  return TRUE;
}

static GArray *
parse_queries (GBytes *text, GError **error)
{
  g_autoptr (GArray) queries = g_array_new (FALSE, FALSE, sizeof (Query));
  guint columns[N_NUMBERS] = { 0, 1, 2, 3 };
  LatheLines lines;

  lathe_lines_init (&lines, g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  while (lathe_lines_next (&lines))
    {
      g_autofree char *line = g_strchomp (g_strndup (lines.start, lines.length));
      g_auto (GStrv) cells = split_row (line);
      Query query;

      if (*line == '\0' || g_str_has_prefix (line, "# "))
        continue;

      if (parse_query (cells, columns, &query))
        g_array_append_val (queries, query);
      else if (queries->len > 0 || !parse_header (cells, columns))
        {
          g_set_error (error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                       _ ("A query is four whole numbers: start_x start_y goal_x goal_y"));
          g_prefix_error (error, _ ("line %d: "), (int) lines.number);
          return NULL;
        }
    }

  return g_steal_pointer (&queries);
}

static GArray *
read_queries (GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (queries_path);
  g_autoptr (GBytes) bytes = lathe_file_load (file, NULL, NULL, error);
  g_autoptr (GBytes) text = bytes ? lathe_text_decode (bytes, LATHE_TEXT_LEGACY, error) : NULL;
  GArray *queries = text != NULL ? parse_queries (text, error) : NULL;

  if (queries == NULL)
    g_prefix_error (error, "%s: ", queries_path);
  return queries;
}

static gboolean
is_ground (const LatheSchema *schema, const LatheFlatLevel *level, LatheCell cell)
{
  const LatheTerrain *terrain =
    lathe_flat_level_contains (level, cell)
      ? lathe_schema_find_terrain (schema, level->terrain[lathe_flat_level_index (level, cell)])
      : NULL;

  return terrain != NULL && (terrain->flags & LATHE_TERRAIN_GROUND);
}

static void
answer (const LatheSchema *schema, const LatheFlatLevel *level, const GArray *queries)
{
  g_autofree guint8 *exits = g_new (guint8, (gsize) level->width * (gsize) level->height);
  LathePathAtlas *atlas;

  lathe_path_find_exits (schema, level, exits);
  atlas =
    lathe_path_atlas_new (&(LathePathGraph){ schema->grid, level->width, level->height, exits });

  for (guint i = 0; i < queries->len; i++)
    {
      const Query *query = &g_array_index (queries, Query, i);
      guint64 steps = LATHE_NO_PATH;

      if (is_ground (schema, level, query->start) && is_ground (schema, level, query->goal))
        steps =
          lathe_path_atlas_measure (atlas, (guint32) lathe_flat_level_index (level, query->start),
                                    (guint32) lathe_flat_level_index (level, query->goal));
      lathe_output_line ("%d", steps == LATHE_NO_PATH ? -1 : (int) steps);
    }

  lathe_path_atlas_free (atlas);
}

static gboolean
check_level (const LatheLevel *level, GError **error)
{
  const char *damage = lathe_level_get_damage (level, NULL);

  if (damage != NULL)
    g_set_error (error, LATHE_ERROR, LATHE_ERROR_MALFORMED, "%s: %s", lathe_level_get_id (level),
                 damage);
  else if (lathe_level_get_rules (level) == NULL)
    g_set_error (error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED, _ ("The rule set “%s” is not known"),
                 lathe_level_get_rules_id (level));
  else
    return TRUE;

  return FALSE;
}

static LatheExit
run (const LatheCall *call, GError **error)
{
  g_autoptr (LatheFlatWorld) flat = NULL;
  g_autoptr (LatheProject) project = NULL;
  g_autoptr (GArray) queries = NULL;
  const LatheLevel *level;
  int position;

  if (queries_path == NULL)
    {
      g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_USAGE,
                           _ ("Name a file of queries with --queries"));
      return LATHE_EXIT_TROUBLE;
    }

  project = lathe_call_read (call, call->arguments[0], error);
  position = project != NULL ? lathe_call_select_level (call, project, error) : -1;
  if (position < 0)
    return LATHE_EXIT_TROUBLE;

  level = lathe_project_get_level (project, (guint) position);
  queries = check_level (level, error) ? read_queries (error) : NULL;
  if (queries == NULL)
    return LATHE_EXIT_TROUBLE;

  flat = lathe_flat_world_new (lathe_level_get_rules_id (level), 1);
  lathe_level_flatten (level, project, flat->rooms);
  answer (lathe_level_get_rules (level)->schema, flat->rooms, queries);
  return LATHE_EXIT_OK;
}

static const GOptionEntry options[] = {
  { "queries", 0, 0, G_OPTION_ARG_FILENAME, &queries_path,
    N_ ("Rows of start_x, start_y, goal_x and goal_y"), N_ ("TSV") },
  { NULL },
};

const LatheCommand lathe_command_path = {
  .name = "path",
  .arguments = N_ ("FILE"),
  .summary = N_ ("Measure shortest walks between cells"),
  .description =
    N_ ("For each row of the queries, prints the steps of a shortest walk over ground, or -1 if "
        "there is none. A header and further columns are ignored. Heights and one-ways count; "
        "objects and sliding do not, and no player is needed."),
  .takes = LATHE_TAKES_LEVEL | LATHE_TAKES_MAPPING,
  .options = options,
  .run = run,
};
