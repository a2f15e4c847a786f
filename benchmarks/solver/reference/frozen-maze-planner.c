/* Chooses a chaser's path: one weighted A* for each of its aims. */

#include "frozen-maze-private.h"

#include <string.h>

typedef struct
{
  uint64_t turn_number;
  uint64_t claimed_in[]; /* for each cell; then the search, then the path */
} Planner;

static Planner *
get_planner (const LatheMazeTurn *turn)
{
  return (Planner *) (turn->scratch + turn->game->scratch.planner);
}

size_t
frozen_maze_planner_size (const LatheMazeGame *game)
{
  const size_t n_cells = game->max_hunted_cells;

  return sizeof (Planner) + n_cells * (sizeof (uint64_t) + sizeof (uint32_t))
         + frozen_path_search_size (n_cells);
}

void
frozen_maze_begin_planning (LatheMazeTurn *turn)
{
  get_planner (turn)->turn_number++;
}

static uint32_t
get_toll (void *data, uint32_t from, uint32_t to)
{
  const LatheMazeTurn *turn = data;
  const Planner *planner = get_planner (turn);

  if (!frozen_maze_is_passable (turn, from, to))
    return LATHE_PATH_BLOCKED;
  return planner->claimed_in[to] == planner->turn_number ? turn->room->claimed_cost : 0;
}

size_t
frozen_maze_plan (LatheMazeTurn *turn,
                  uint32_t chaser,
                  const uint32_t aims[LATHE_MAZE_N_AIMS],
                  const uint32_t **path)
{
  const LatheMazeRoom *room = turn->room;
  const size_t n_cells = turn->game->max_hunted_cells;
  Planner *planner = get_planner (turn);
  LathePathSearch *search = (LathePathSearch *) (planner->claimed_in + n_cells);
  uint32_t *cells = (uint32_t *) ((char *) search + frozen_path_search_size (n_cells));
  LathePathGraph graph = { LATHE_GRID_SQUARE, room->width,      room->height,
                           room->exits,       .toll = get_toll, .data = turn };
  uint64_t cheapest = LATHE_NO_PATH;
  size_t length = 0;

  for (uint32_t rank = 0; rank < LATHE_MAZE_N_AIMS; rank++)
    {
      uint64_t cost;

      if (aims[rank] == turn->cells[chaser])
        continue;

      graph.step_cost = room->step_cost - room->priority_bonus * (2 - rank);
      cost = frozen_path_find (search, &graph, turn->cells[chaser], aims[rank], LATHE_NO_PATH);
      if (cost < cheapest)
        {
          cheapest = cost;
          length = frozen_path_trace (search, &graph, cells);
        }
    }

  for (size_t i = 0; i < length; i++)
    planner->claimed_in[cells[i]] = planner->turn_number;

  *path = cells;
  return length;
}
