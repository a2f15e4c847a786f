/* The search for any maze: A* through `step`. A table of the bound is built only after the search
 * has gone on for about as long as building it takes, so easy levels pay for none. */
#include "solve/general/lathe-maze-bound.h"

/* An entry of a table costs about this much less than a state. */
#define ENTRIES_A_STATE 4
#define TRIFLING_ENTRIES 1024

/* Returns whether a better bound is still needed. */
static gboolean
try_before_building (LatheSolving *solving, const LatheMazeBound *bound, guint32 n_entries)
{
  if (n_entries > TRIFLING_ENTRIES && !solving->options->eager)
    lathe_search_best_first_briefly (solving, lathe_maze_bound_estimate, bound,
                                     n_entries / ENTRIES_A_STATE);
  return solving->meter.stop == LATHE_STOP_NONE && !lathe_solving_is_settled (solving);
}

static gboolean
run (LatheSolving *solving)
{
  g_autoptr (LatheMazeBound) bound = lathe_maze_bound_new (lathe_maze_from_game (solving->game));

  if (bound == NULL)
    return FALSE;

  if (try_before_building (solving, bound, bound->n_places))
    lathe_maze_bound_build_rough (bound, &solving->meter);
  if (try_before_building (solving, bound, lathe_maze_bound_measure_fine (bound)))
    lathe_maze_bound_build_fine (bound, &solving->meter);
  lathe_search_best_first (solving, lathe_maze_bound_estimate, bound);
  return TRUE;
}

const LatheSearch lathe_search_maze = { "maze", run };
