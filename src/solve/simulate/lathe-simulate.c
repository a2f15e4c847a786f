/* Plays a simulation's games in batches, and adds up their counters. */

#include "solve/simulate/lathe-simulate.h"

#include "core/lathe-random.h"
#include "core/lathe-validate.h"
#include "solve/lathe-parallel.h"

#define GAMES_PER_BATCH 16

typedef struct
{
  const LatheSimulation *simulation;
  const LatheSimulator *simulator;
  LatheTrial trial; /* what all games share */
  LatheMeter clock;
  gsize n_counters;
  gint64 *counters;
  guint n_played;
} Run;

const LatheSimulator *
lathe_simulator_find (const char *rules)
{
  for (const LatheSimulator *const *simulator = lathe_simulator_registry; *simulator != NULL;
       simulator++)
    if (g_str_equal ((*simulator)->rules, rules))
      return *simulator;
  return NULL;
}

const LatheBotKind *
lathe_simulator_find_bot (const LatheSimulator *self, const char *id)
{
  LATHE_EACH (kind, self->bots)
    if (g_str_equal (kind->id, id))
      return kind;
  return NULL;
}

static guint
end_of_batch (const Run *run, guint batch)
{
  return MIN ((batch + 1) * GAMES_PER_BATCH, run->simulation->n_games);
}

static gpointer
play_batch (guint batch, GCancellable *cancellable, gpointer data)
{
  const Run *run = data;
  g_autofree gint64 *counters = g_new0 (gint64, run->n_counters);
  LatheTrial trial = run->trial;

  for (trial.index = batch * GAMES_PER_BATCH; trial.index < end_of_batch (run, batch);
       trial.index++)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return NULL;
      trial.seed = lathe_random_derive (run->simulation->seed, trial.index);
      run->simulator->play (&trial, counters);
    }
  return g_steal_pointer (&counters);
}

static gboolean
add_batch (guint batch, gpointer result, gpointer data)
{
  Run *run = data;
  const gint64 *counters = result;

  for (gsize i = 0; i < run->n_counters; i++)
    run->counters[i] += counters[i];
  run->n_played = end_of_batch (run, batch);
  if (run->simulation->progress != NULL)
    run->simulation->progress (run->n_played, run->simulation->n_games,
                               run->simulation->progress_data);
  return lathe_meter_poll (&run->clock);
}

static gboolean
seat_bots (Run *run, GError **error)
{
  const char *const *id = run->simulation->bots;
  const LatheBotKind *kind = run->simulator->bots;

  for (int seat = 0; seat < LATHE_MAX_SEATS; seat++)
    {
      if (id != NULL && *id != NULL)
        kind = lathe_simulator_find_bot (run->simulator, *id++);
      if (kind == NULL)
        {
          g_autoptr (GString) known = g_string_new (NULL);

          LATHE_EACH (bot, run->simulator->bots)
            g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", bot->id);
          g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
                       _ ("There is no bot “%s”. This game has: %s"), id[-1], known->str);
          return FALSE;
        }
      run->trial.bots[seat] = kind;
    }
  return TRUE;
}

static gboolean
check_settings (const LatheProperty *list, const LatheValue *settings, GError **error)
{
  g_auto (LatheProblems) problems = { 0 };
  g_autofree char *message = NULL;

  for (gsize i = 0; i < lathe_value_count (settings); i++)
    if (lathe_properties_find (list, lathe_value_key_at (settings, i)) == NULL)
      lathe_problems_add (&problems, LATHE_IN_WORLD, N_ ("This game has no setting “%s”"),
                          lathe_value_key_at (settings, i));
  lathe_validate_properties (list, settings, LATHE_IN_WORLD, &problems);
  if (problems.count == 0)
    return TRUE;

  message = lathe_problem_translate (&problems.items[0]);
  g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_USAGE, message);
  return FALSE;
}

static LatheWorld *
apply_settings (const LatheWorld *world, const LatheValue *settings)
{
  g_autoptr (LatheProject) project = NULL;

  if (lathe_value_count (settings) == 0)
    return lathe_world_ref (world);

  project = lathe_project_copy (lathe_world_get_project (world));
  for (guint room = 0; room < lathe_world_count_rooms (world); room++)
    {
      g_autoptr (LatheLevel) level = lathe_level_copy (lathe_world_get_room (world, room));
      LatheValue **own = lathe_value_edit (lathe_level_edit_fields (level), "settings");

      for (gsize i = 0; i < lathe_value_count (settings); i++)
        lathe_value_set (own, lathe_value_key_at (settings, i),
                         lathe_value_ref (lathe_value_at (settings, i)));
      lathe_project_replace_level (project, lathe_world_get_room_position (world, room), level);
    }
  return lathe_world_new (project, lathe_world_get_room_position (world, 0));
}

static gboolean
check_valid (const LatheWorld *world, const char *id, GError **error)
{
  g_autofree char *problem = NULL;

  if (lathe_world_get_game (world) != NULL)
    return TRUE;
  problem = lathe_world_describe_problem (world, &lathe_world_get_problems (world)->items[0]);
  g_set_error (error, LATHE_ERROR, LATHE_ERROR_NOT_SOLVABLE, _ ("“%s” is invalid: %s"), id,
               problem);
  return FALSE;
}

LatheBalance *
lathe_simulate (const LatheWorld *world,
                const LatheSimulation *simulation,
                GCancellable *cancellable,
                GError **error)
{
  static const LatheParallelWork work = { play_batch, add_batch, g_free };
  const LatheLevel *level = lathe_world_get_room (world, lathe_world_get_start_room (world));
  const char *id = lathe_level_get_id (level);
  Run run = { simulation, lathe_simulator_find (lathe_level_get_rules_id (level)) };
  g_autoptr (LatheWorld) played = NULL;
  g_autofree gint64 *counters = NULL;
  LatheBalance *balance;

  g_return_val_if_fail (simulation->n_games > 0, NULL);

  if (run.simulator == NULL)
    {
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED,
                   _ ("Bots do not play “%s”, whose rule set is “%s”"), id,
                   lathe_level_get_rules_id (level));
      return NULL;
    }
  if (!seat_bots (&run, error)
      || !check_settings (lathe_level_get_rules (level)->schema->settings, simulation->settings,
                          error))
    return NULL;
  played = apply_settings (world, simulation->settings);
  if (!check_valid (played, id, error))
    return NULL;

  run.trial.game = lathe_world_get_game (played);
  run.trial.max_moves = simulation->budget.states > 0 ? simulation->budget.states : G_MAXUINT64;
  run.n_counters = run.simulator->count_counters (run.trial.game);
  run.counters = counters = g_new0 (gint64, run.n_counters);
  lathe_meter_init (&run.clock, &simulation->budget, NULL);
  if (!lathe_parallel_run (&work, (simulation->n_games - 1) / GAMES_PER_BATCH + 1,
                           simulation->n_threads, &run, cancellable, error))
    return NULL;

  balance = lathe_balance_new ();
  balance->n_games = run.n_played;
  lathe_value_set_text (&balance->fields, "level", id);
  lathe_value_set_int (&balance->fields, "games", run.n_played);
  for (int seat = 0; seat < run.trial.game->n_seats; seat++)
    lathe_value_append (lathe_value_edit (&balance->fields, "bots"),
                        lathe_value_new_text (run.trial.bots[seat]->id));
  run.simulator->report (played, counters, balance);
  lathe_value_set (&balance->fields, "settings", lathe_value_ref (simulation->settings));
  lathe_value_set (&balance->fields, "seconds",
                   lathe_balance_round (lathe_meter_get_seconds (&run.clock)));
  return balance;
}
