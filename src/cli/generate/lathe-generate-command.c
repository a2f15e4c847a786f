/* `lathe generate`: new levels, or shuffles and variations of one. */

#include "cli/lathe-command.h"
#include "cli/lathe-output.h"
#include "solve/generate/lathe-generate.h"

#define DEFAULT_SEED 1

static int count = 1;
static gboolean rising;
static char *shuffle_path;
static char *vary_path;

static const LatheGenerator *
find_generator (const char *rules, GError **error)
{
  const LatheGenerateMode mode = shuffle_path != NULL ? LATHE_GENERATE_SHUFFLE
                                 : vary_path != NULL  ? LATHE_GENERATE_VARY
                                                      : LATHE_GENERATE_NEW;
  const LatheGenerator *generator = lathe_generator_find (rules, mode);
  g_autoptr (GString) known = g_string_new (NULL);

  for (const LatheGenerator *const *each = lathe_generator_registry; *each != NULL; each++)
    if ((*each)->mode == mode)
      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", (*each)->rules);

  if (generator == NULL)
    g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
                 _ ("There is no such generator for “%s”, only for: %s"), rules, known->str);
  return generator;
}

static gboolean
check_options (const LatheCall *call, GError **error)
{
  if (count < 1 || count > LATHE_MAX_LEVELS)
    g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE, _ ("--count must be from 1 to %d"),
                 LATHE_MAX_LEVELS);
  else if (shuffle_path != NULL && vary_path != NULL)
    lathe_attempt_refuse (error, _ ("Give either --shuffle or --vary, not both"));
  else if (call->level != NULL && shuffle_path == NULL && vary_path == NULL)
    lathe_attempt_refuse (error, _ ("--level needs --shuffle or --vary"));
  else
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (call->arguments[1]);

      return lathe_format_find_writer (file, error) != NULL;
    }

  return FALSE;
}

static LatheProject *
read_source (const LatheCall *call, guint *position, GError **error)
{
  g_autoptr (LatheProject) project =
    lathe_call_read (call, shuffle_path != NULL ? shuffle_path : vary_path, error);
  const int selected = project != NULL ? lathe_call_select_level (call, project, error) : -1;
  const LatheLevel *level;

  if (selected < 0)
    return NULL;

  *position = (guint) selected;
  level = lathe_project_get_level (project, *position);
  if (g_str_equal (lathe_level_get_rules_id (level), call->arguments[0]))
    return g_steal_pointer (&project);

  g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
               _ ("The level “%s” has the rules “%s”, not “%s”"), lathe_level_get_id (level),
               lathe_level_get_rules_id (level), call->arguments[0]);
  return NULL;
}

static void
show_progress (const LatheCandidate *candidate, guint number, gpointer data)
{
  lathe_output_progress (number, (gsize) count, NULL);
}

static LatheExit
write_candidates (const LatheCall *call, GPtrArray *candidates, GError **error)
{
  const LatheCandidate *first = candidates->pdata[0];
  g_autoptr (LatheProject) project = lathe_project_copy (first->project);

  /* A source's art, types and credits carry over, but this is another pack. */
  lathe_project_set_field (project, "title", NULL);
  lathe_project_set_field (project, "description", NULL);
  lathe_project_set_field (project, "translations", NULL);
  while (lathe_project_count_levels (project) > 0)
    lathe_project_remove_level (project, 0);
  if (rising)
    lathe_candidates_sort (candidates);
  lathe_candidates_insert (candidates, project, 0);

  return lathe_call_export (call, project, call->arguments[1], FALSE, error);
}

static LatheExit
run (const LatheCall *call, GError **error)
{
  g_autoptr (LatheProject) source = NULL;
  g_autoptr (GPtrArray) candidates = NULL;
  g_autofree char *shortfall = NULL;
  LatheExit status = LATHE_EXIT_LEVEL;
  LatheGenerateRequest request = {
    .generator = check_options (call, error) ? find_generator (call->arguments[0], error) : NULL,
    .settings = call->settings,
    .seed = call->has_seed ? call->seed : DEFAULT_SEED,
    .count = (guint) count,
    .budget = call->budget,
    .n_threads = call->n_threads,
    .found = show_progress,
  };

  if (request.generator == NULL
      || (request.generator->mode != LATHE_GENERATE_NEW
          && (request.project = source = read_source (call, &request.position, error)) == NULL)
      || (candidates = lathe_generate (&request, &shortfall, NULL, error)) == NULL)
    return LATHE_EXIT_TROUBLE;

  if (candidates->len > 0)
    status = write_candidates (call, candidates, error);
  if (shortfall != NULL)
    lathe_output_message ("%s", shortfall);

  return shortfall != NULL ? MAX (status, LATHE_EXIT_LEVEL) : status;
}

static const GOptionEntry options[] = {
  { "count", 0, 0, G_OPTION_ARG_INT, &count, N_ ("How many levels to make (1)"), N_ ("N") },
  { "rising", 0, 0, G_OPTION_ARG_NONE, &rising, N_ ("Order them from easy to hard") },
  { "shuffle", 0, 0, G_OPTION_ARG_FILENAME, &shuffle_path, N_ ("Shuffle a board of this file"),
    N_ ("FILE") },
  { "vary", 0, 0, G_OPTION_ARG_FILENAME, &vary_path,
    N_ ("Vary a level of this file outside its pins"), N_ ("FILE") },
  { NULL },
};

const LatheCommand lathe_command_generate = {
  .name = "generate",
  .arguments = N_ ("RULES OUT"),
  .summary = N_ ("Make new levels, each one proved"),
  .description = N_ (
    "Writes levels that differ from one another even when turned or mirrored. One seed gives one "
    "result on every machine. The budget is for each level; if it runs out, the levels so far "
    "are written, the reason is given, and the status is 1.\n\n"
    "Examples of settings: --set width=4 --set min_moves=6 --set max_moves=14 for pipes, and "
    "--set tempo=true --set chasers=true for maze. A wrong name lists them all."),
  .takes = LATHE_TAKES_LEVEL | LATHE_TAKES_BATCH_BUDGET | LATHE_TAKES_SEED | LATHE_TAKES_SET,
  .options = options,
  .run = run,
};
