/* lathe simulate: bots play, and the balance figures are printed. */

#include "cli/lathe-command.h"
#include "cli/lathe-output.h"
#include "formats/lathe-json.h"
#include "solve/simulate/lathe-simulate.h"

#define MAX_GAMES 100000000

static int n_games = 1000;
static char *bot_list;
static char *sweep;

static const GOptionEntry options[] = {
  { "games", 0, 0, G_OPTION_ARG_INT, &n_games, N_ ("Games to play on each level (1000)"),
    N_ ("N") },
  { "bots", 0, 0, G_OPTION_ARG_STRING, &bot_list,
    N_ ("The bot in each seat, such as planner,random; the last fills the other seats"),
    N_ ("LIST") },
  { "sweep", 0, 0, G_OPTION_ARG_STRING, &sweep,
    N_ ("Simulate once for each value of a setting, such as turn_cost=2,3,4"), N_ ("NAME=LIST") },
  G_OPTION_ENTRY_NULL,
};

static void
print_report (const LatheBalance *balance)
{
  const LatheValue *settings = lathe_value_get (balance->fields, "settings");
  g_autofree char *changed = settings != NULL ? lathe_json_to_string (settings) : NULL;
  const char *id = lathe_value_get_text (balance->fields, "level", "");

  lathe_output_line (ngettext ("%s, %u game: %s", "%s, %u games: %s", balance->n_games), id,
                     balance->n_games, balance->headline);
  if (changed != NULL)
    lathe_output_line (_ ("With the settings %s"), changed);
  lathe_output_line ("%s", balance->summary);

  for (guint i = 0; i < balance->charts->len; i++)
    {
      LatheColumn columns[] = { { "", 1 }, { "", 28 }, { "", 20, TRUE }, { "" }, { NULL } };
      const LatheChart *chart = g_ptr_array_index (balance->charts, i);

      if (chart->bars->len == 0)
        continue;
      for (guint b = 0; b < chart->bars->len; b++)
        columns[1].width = MAX (
          columns[1].width, lathe_output_measure (g_array_index (chart->bars, LatheBar, b).label));

      lathe_output_line ("%s", "");
      lathe_output_line ("%s", chart->title);
      for (guint b = 0; b < chart->bars->len; b++)
        {
          const LatheBar *bar = &g_array_index (chart->bars, LatheBar, b);
          g_autofree char *figure = lathe_chart_format_bar (chart, bar);

          lathe_output_row (columns, (const char *[]){ "", bar->label, figure, bar->remark });
        }
    }
  lathe_output_line ("%s", "");
}

static LatheValue *
parse_value (const char *text)
{
  gint64 number;

  if (g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &number, NULL))
    return lathe_value_new_int (number);
  if (g_str_equal (text, "true") || g_str_equal (text, "false"))
    return lathe_value_new_bool (text[0] == 't');
  return lathe_value_new_text (text);
}

/* An array with the settings of each simulation that a level gets. */
static LatheValue *
list_variants (const LatheCall *call, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (sweep != NULL ? sweep : "", "=", 2);
  g_auto (GStrv) values = NULL;
  LatheValue *variants = NULL;

  if (sweep == NULL)
    {
      lathe_value_append (&variants, lathe_value_ref (call->settings));
      return variants;
    }
  if (g_strv_length (parts) < 2 || parts[1][0] == '\0')
    {
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
                   _ ("--sweep needs a setting and its values, such as turn_cost=2,3,4, not “%s”"),
                   sweep);
      return NULL;
    }

  values = g_strsplit (parts[1], ",", -1);
  for (char **value = values; *value != NULL; value++)
    {
      LatheValue *settings = lathe_value_ref (call->settings);

      lathe_value_set (&settings, parts[0], parse_value (g_strstrip (*value)));
      lathe_value_append (&variants, settings);
    }
  return variants;
}

static LatheExit
simulate_world (const LatheCall *call,
                const LatheWorld *world,
                const LatheValue *variants,
                GError **error)
{
  g_auto (GStrv) bots = bot_list != NULL ? g_strsplit (bot_list, ",", -1) : NULL;
  LatheSimulation simulation = { (guint) n_games,
                                 call->seed,
                                 call->n_threads,
                                 call->budget,
                                 (const char *const *) bots,
                                 .progress = lathe_output_progress };

  for (gsize i = 0; i < lathe_value_count (variants); i++)
    {
      const LatheValue *settings = lathe_value_at (variants, i);
      g_autoptr (GError) failure = NULL;
      g_autoptr (LatheBalance) balance = NULL;

      simulation.settings = lathe_value_count (settings) > 0 ? settings : NULL;
      balance = lathe_simulate (world, &simulation, NULL, &failure);
      if (g_error_matches (failure, LATHE_ERROR, LATHE_ERROR_NOT_SOLVABLE))
        {
          lathe_output_message ("%s", failure->message);
          return LATHE_EXIT_LEVEL;
        }
      if (balance == NULL)
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return LATHE_EXIT_TROUBLE;
        }

      if (call->json)
        lathe_output_json (balance->fields);
      else
        print_report (balance);
    }
  return LATHE_EXIT_OK;
}

static gboolean
has_bots (const LatheProject *project, guint position)
{
  return lathe_simulator_find (
           lathe_level_get_rules_id (lathe_project_get_level (project, position)))
         != NULL;
}

/* In a project that mixes games, those without bots are passed over. If none is left, the first
 * is tried, for its error. */
static LatheExit
simulate_levels (const LatheCall *call,
                 const LatheProject *project,
                 const GArray *positions,
                 const LatheValue *variants,
                 GError **error)
{
  g_autofree gboolean *done = g_new0 (gboolean, lathe_project_count_levels (project));
  LatheExit status = LATHE_EXIT_OK;
  gboolean any_has_bots = FALSE;

  for (guint i = 0; i < positions->len; i++)
    any_has_bots = any_has_bots || has_bots (project, g_array_index (positions, guint, i));

  for (guint i = 0; i < positions->len && status != LATHE_EXIT_TROUBLE; i++)
    {
      guint position = g_array_index (positions, guint, i);
      g_autoptr (LatheWorld) world = NULL;
      LatheExit result;

      if (done[position] || (any_has_bots && !has_bots (project, position)))
        continue;
      world = lathe_world_new (project, position);
      for (guint room = 0; room < lathe_world_count_rooms (world); room++)
        done[lathe_world_get_room_position (world, room)] = TRUE;
      result = simulate_world (call, world, variants, error);
      status = MAX (status, result);
    }
  return status;
}

static LatheExit
run (const LatheCall *call, GError **error)
{
  g_autoptr (LatheValue) variants = NULL;
  g_autoptr (LatheProject) project = NULL;
  g_autoptr (GArray) positions = NULL;
  LatheExit status;

  if (n_games < 1 || n_games > MAX_GAMES)
    {
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE, _ ("--games must be from 1 to %d"),
                   MAX_GAMES);
      return LATHE_EXIT_TROUBLE;
    }
  variants = list_variants (call, error);
  project = variants != NULL ? lathe_call_read (call, call->arguments[0], error) : NULL;
  positions = project != NULL ? lathe_call_select_levels (call, project, error) : NULL;
  if (positions == NULL)
    return LATHE_EXIT_TROUBLE;

  status = simulate_levels (call, project, positions, variants, error);
  if (status != LATHE_EXIT_TROUBLE && !call->json)
    lathe_output_line ("%s", lathe_balance_get_caveat ());
  return status;
}

const LatheCommand lathe_command_simulate = {
  .name = "simulate",
  .arguments = N_ ("FILE"),
  .summary = N_ ("Let bots play a level many times, and report its balance"),
  .description = N_ (
    "One seed gives one result, on any number of threads. --set changes a setting of the level for this run. --states bounds the moves of one game; after --time, the games played so far are reported."),
  .takes = LATHE_TAKES_LEVEL | LATHE_TAKES_JSON | LATHE_TAKES_BATCH_BUDGET | LATHE_TAKES_SEED
           | LATHE_TAKES_SET,
  .options = options,
  .run = run,
};
