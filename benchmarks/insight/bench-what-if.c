/* bench-what-if ITEM FILE...: the CPU time of "what if" for every cell of each level, as a share of
 * solving each variant from scratch. ITEM is the id of a terrain or of an object type. */
#include "document/editing/lathe-objects.h"
#include "formats/lathe-format.h"
#include "solve/insight/lathe-what-if.h"

#include <stdio.h>

#define LEAST_SECONDS 0.05

static const LatheSolveOptions options = { .budget.cpu_time = TRUE };

typedef void (*Way) (const LatheWorld *world,
                     const LatheVerdict *verdict,
                     const LatheClip *brush,
                     gint64 *sum);

static void
add_trial (LatheCell cell, LatheTrial trial, gpointer sum)
{
  *(gint64 *) sum += trial.moves;
}

static void
ask_what_if (const LatheWorld *world,
             const LatheVerdict *verdict,
             const LatheClip *brush,
             gint64 *sum)
{
  g_autoptr (LatheTrials) trials =
    lathe_trials_new (world, lathe_world_get_start_room (world), verdict);
  LatheMeter meter;

  lathe_meter_init (&meter, NULL, NULL);
  lathe_what_if (trials, brush, &(LatheWhatIfWatcher){ NULL, add_trial, sum }, &meter);
}

/* A cell that the brush leaves as it is makes no variant, and is not solved. */
static void
solve_each (const LatheWorld *world,
            const LatheVerdict *verdict,
            const LatheClip *brush,
            gint64 *sum)
{
  g_autoptr (LatheTrials) trials =
    lathe_trials_new (world, lathe_world_get_start_room (world), verdict);
  const LatheRect bounds = lathe_level_get_bounds (lathe_trials_get_level (trials));

  LATHE_EACH_CELL (cell, bounds)
    {
      g_autoptr (LatheLevel) edited = lathe_what_if_new_level (trials, brush, cell);
      g_autoptr (LatheWorld) variant = NULL;
      g_autoptr (LatheVerdict) solved = NULL;

      if (lathe_level_equal (edited, lathe_trials_get_level (trials)))
        {
          *sum += (gint64) verdict->moves.count;
          continue;
        }
      variant = lathe_trials_new_world (trials, edited);
      if (lathe_world_get_game (variant) != NULL
          && lathe_world_count_rooms (variant) == lathe_world_count_rooms (world))
        solved = lathe_solve_game (lathe_world_get_game (variant), &options, NULL, NULL);
      *sum += solved != NULL && solved->optimal ? (gint64) solved->moves.count : -1;
    }
}

static double
measure (Way way,
         const LatheWorld *world,
         const LatheVerdict *verdict,
         const LatheClip *brush,
         gint64 *sum)
{
  LatheMeter clock;
  int n_runs = 0;

  lathe_meter_init (&clock, &options.budget, NULL);
  for (; n_runs == 0 || lathe_meter_get_seconds (&clock) < LEAST_SECONDS; n_runs++)
    {
      *sum = 0;
      way (world, verdict, brush, sum);
    }
  return lathe_meter_get_seconds (&clock) / n_runs;
}

static LatheClip *
new_brush (const LatheRuleSet *rules, const char *id)
{
  g_autoptr (LatheValue) object = NULL;

  LATHE_EACH (terrain, rules->schema->terrains)
    if (g_str_equal (terrain->id, id))
      return lathe_clip_new_terrain (rules, terrain->symbol);
  if (lathe_schema_find_object_type (rules->schema, id) == NULL)
    return NULL;
  object = lathe_object_new_default (id, NULL, rules->schema);
  return lathe_clip_new_object (rules, object);
}

typedef struct
{
  const char *item;
  double ours;
  double baseline;
} Totals;

static gboolean
compare (guint position, const LatheWorld *world, const LatheVerdict *verdict, gpointer data)
{
  Totals *totals = data;
  g_autoptr (LatheClip) brush =
    verdict->optimal ? new_brush (lathe_world_get_game (world)->rules, totals->item) : NULL;
  gint64 our_sum, their_sum;
  double ours, baseline;

  if (brush == NULL)
    return TRUE;

  ours = measure (ask_what_if, world, verdict, brush, &our_sum);
  baseline = measure (solve_each, world, verdict, brush, &their_sum);
  printf ("%-20s %10.2f %10.2f %6.2f%s\n", verdict->level, ours * 1e3, baseline * 1e3,
          ours / baseline, our_sum != their_sum ? "  the answers differ" : "");
  totals->ours += ours;
  totals->baseline += baseline;
  return TRUE;
}

int
main (int argc, char **argv)
{
  printf ("%-20s %10s %10s %6s\n", "level", "what if ms", "scratch ms", "ratio");
  for (int i = 2; i < argc; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[i]);
      g_autoptr (GError) error = NULL;
      g_autoptr (LatheProject) project = lathe_project_load (file, NULL, &error);
      LatheSolveOptions alone = options;
      Totals totals = { argv[1] };

      if (project == NULL)
        {
          g_printerr ("%s\n", error->message);
          return 2;
        }
      alone.n_threads = 1;
      lathe_solve_project (project, 0, lathe_project_count_levels (project), &alone, compare,
                           &totals, NULL, NULL);
      printf ("%-20s %10.2f %10.2f %6.2f\n\n", "all", totals.ours * 1e3, totals.baseline * 1e3,
              totals.ours / totals.baseline);
    }
  return 0;
}
