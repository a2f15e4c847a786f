/* Tries a brush on every cell, nearest the pointer first. */
#include "solve/insight/lathe-what-if.h"

#include "document/editing/lathe-paint.h"

gboolean
lathe_level_fits_insight (const LatheLevel *level)
{
  return lathe_level_get_width (level) * lathe_level_get_height (level) <= LATHE_MAX_INSIGHT_CELLS;
}

LatheLevel *
lathe_what_if_new_level (const LatheTrials *trials, const LatheClip *brush, LatheCell cell)
{
  LatheLevel *level = lathe_level_copy (lathe_trials_get_level (trials));

  lathe_level_stamp (level,
                     LATHE_PAINT_GAME (lathe_world_get_project (lathe_trials_get_world (trials))),
                     brush, cell);
  return level;
}

static int
compare_farthest_first (gconstpointer a, gconstpointer b, gpointer focus)
{
  return lathe_grid_distance (LATHE_GRID_SQUARE, *(const LatheCell *) b, *(LatheCell *) focus)
         - lathe_grid_distance (LATHE_GRID_SQUARE, *(const LatheCell *) a, *(LatheCell *) focus);
}

static gboolean
is_one_item (const LatheClip *brush)
{
  return lathe_clip_is_single (brush)
         && (brush->parts == LATHE_PART_TERRAIN || lathe_clip_get_object (brush) != NULL);
}

/* Empties @waiting, and returns the cells that are still unsettled. */
static GArray *
run_round (LatheTrials *trials,
           const LatheClip *brush,
           const LatheWhatIfWatcher *watcher,
           GArray *waiting,
           guint64 max_states,
           LatheMeter *meter)
{
  GArray *unsettled = g_array_new (FALSE, FALSE, sizeof (LatheCell));
  const gboolean single = is_one_item (brush);
  LatheCell sorted_for = LATHE_NO_CELL;

  for (; waiting->len > 0 && lathe_meter_poll (meter); g_array_set_size (waiting, waiting->len - 1))
    {
      LatheCell focus =
        watcher->get_focus != NULL ? watcher->get_focus (watcher->data) : LATHE_NO_CELL;
      g_autoptr (LatheLevel) edited = NULL;
      LatheTrial trial;
      LatheCell cell;

      if (focus.x >= 0 && !lathe_cell_equal (focus, sorted_for))
        {
          sorted_for = focus;
          g_array_sort_with_data (waiting, compare_farthest_first, &focus);
        }

      cell = g_array_index (waiting, LatheCell, waiting->len - 1);
      edited = lathe_what_if_new_level (trials, brush, cell);
      trial = lathe_trials_try (trials, edited, single ? cell : LATHE_NO_CELL, max_states, meter);
      if (trial.effect == LATHE_EFFECT_UNSETTLED && trial.moves < 0)
        g_array_append_val (unsettled, cell);
      else
        watcher->report (cell, trial, watcher->data);
    }
  return unsettled;
}

void
lathe_what_if (LatheTrials *trials,
               const LatheClip *brush,
               const LatheWhatIfWatcher *watcher,
               LatheMeter *meter)
{
  const LatheRect bounds = lathe_level_get_bounds (lathe_trials_get_level (trials));
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (LatheCell));

  LATHE_EACH_CELL (cell, bounds)
    g_array_append_val (waiting, cell);

  for (guint64 max_states = LATHE_FIRST_ROUND; max_states > 0;
       max_states = lathe_round_get_next (max_states))
    {
      g_autoptr (GArray) round = g_steal_pointer (&waiting);

      waiting = run_round (trials, brush, watcher, round, max_states, meter);
    }
}

char *
lathe_trial_describe (LatheTrial trial)
{
  const guint moves = trial.moves;

  switch (trial.effect)
    {
    case LATHE_EFFECT_NONE:
      if (trial.moves < 0)
        return g_strdup (_ ("No change"));
      return g_strdup_printf (ngettext ("No change: %u move", "No change: %u moves", moves), moves);
    case LATHE_EFFECT_LONGER:
      return g_strdup_printf (ngettext ("Longer: %u move", "Longer: %u moves", moves), moves);
    case LATHE_EFFECT_SHORTER:
      return g_strdup_printf (ngettext ("Shorter: %u move", "Shorter: %u moves", moves), moves);
    case LATHE_EFFECT_SOLVABLE:
      return g_strdup_printf (ngettext ("Solvable in %u move", "Solvable in %u moves", moves),
                              moves);
    case LATHE_EFFECT_UNSOLVABLE:
      return g_strdup (_ ("No solution"));
    case LATHE_EFFECT_INVALID:
      return g_strdup (_ ("Against the rules"));
    default:
      return g_strdup (_ ("Unsettled"));
    }
}
