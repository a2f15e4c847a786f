/* The search for any maze: A* through `step`. The finer tables of the bound are built only after
 * the search has gone on for about as long as building them takes, so easy levels do not pay for
 * them. */
#include "solve/general/lathe-maze-bound.h"

/* An entry of a table costs about this much less than a state. */
#define ENTRIES_A_STATE 4
/* A state with chasers costs an entry more for each so many cells that they plan over. */
#define HUNTED_CELLS_AN_ENTRY 32
#define TRIFLING_ENTRIES 1024

static guint32
count_entries_a_state (const LatheMazeGame *maze)
{
  guint32 n_hunted_cells = 0;

  for (const LatheMazeRoom *room = maze->rooms; room < maze->rooms + maze->n_rooms; room++)
    if (lathe_maze_count (room, LATHE_MAZE_CHASER) > 0)
      n_hunted_cells = MAX (n_hunted_cells, room->n_cells);
  return ENTRIES_A_STATE + n_hunted_cells / HUNTED_CELLS_AN_ENTRY;
}

static gboolean
run (LatheSolving *solving)
{
  const LatheMazeGame *maze = lathe_maze_from_game (solving->game);
  g_autoptr (LatheMazeBound) bound = maze != NULL ? lathe_maze_bound_new (maze) : NULL;
  guint32 n_entries;

  if (bound == NULL)
    return FALSE;

  lathe_maze_bound_build_rough (bound, &solving->meter);
  n_entries = lathe_maze_bound_measure_fine (bound);
  if (n_entries > TRIFLING_ENTRIES && !solving->options->eager)
    lathe_search_best_first_briefly (solving, lathe_maze_bound_estimate, bound,
                                     n_entries / count_entries_a_state (maze));
  if (!lathe_solving_is_settled (solving))
    lathe_maze_bound_build_fine (bound, &solving->meter);
  lathe_search_best_first (solving, lathe_maze_bound_estimate, bound);
  return TRUE;
}

const LatheSearch lathe_search_maze = { "maze", run };
