/* Ways across an oil map: a driller's walk, and the cheapest pipeline of a seat that is alone. */

#include "rules/oil/lathe-oil-private.h"

/* Every step costs at least one point, which is the graph's own step cost. */
#define TOLL(points) ((uint32_t) (points) -1)

typedef struct
{
  const LatheOil *oil;
  const LatheOilCell *board;
  const uint32_t *walk_costs;
} Ground;

static LathePathGraph
make_graph (Ground *ground, uint32_t (*toll) (void *, uint32_t, uint32_t))
{
  const LatheOil *oil = ground->oil;

  return (LathePathGraph){ LATHE_GRID_SQUARE, oil->width, oil->height, oil->exits, 1, toll,
                           .data = ground };
}

static uint32_t
toll_of_revealed (void *data, uint32_t from, uint32_t to)
{
  const Ground *ground = data;
  LatheOilCell cell = ground->board[to];

  return cell.revealed ? TOLL (ground->oil->move_costs[cell.ground]) : LATHE_PATH_BLOCKED;
}

int
lathe_oil_plan_walk (const LatheOil *oil,
                     const LatheOilState *state,
                     void *scratch,
                     LatheCell goal,
                     LatheMoves *moves)
{
  LatheOilScratch *store = scratch;
  LathePathSearch *search = (LathePathSearch *) store->search;
  Ground ground = { oil, state->cells };
  LathePathGraph graph = make_graph (&ground, toll_of_revealed);
  uint64_t cost;
  size_t length;

  if (!lathe_rect_contains (LATHE_RECT (0, 0, oil->width, oil->height), goal))
    return -1;
  cost = lathe_path_find (search, &graph, state->drillers[state->seat],
                          (uint32_t) (goal.y * oil->width + goal.x), UINT32_MAX);
  if (cost == LATHE_NO_PATH)
    return -1;

  length = lathe_path_trace (search, &graph, store->cells);
  for (size_t i = 0; i < length; i++)
    lathe_moves_append (moves, lathe_oil_make_move (oil, LATHE_OIL_WALK, store->cells[i], 0));
  return (int) cost;
}

/* Points are not saved up, so what costs more than the die can show can never be done. */
static uint32_t
toll_if_affordable (const Ground *ground, uint32_t cell, const int *costs)
{
  const LatheOil *oil = ground->oil;
  int cost = costs[ground->board[cell].ground];

  if (cost > oil->die || (!ground->board[cell].revealed && oil->reveal_cost > oil->die))
    return LATHE_PATH_BLOCKED;
  return TOLL (cost);
}

static uint32_t
toll_of_walking (void *data, uint32_t from, uint32_t to)
{
  const Ground *ground = data;

  return toll_if_affordable (ground, to, ground->oil->move_costs);
}

static bool
can_work_on (const Ground *ground, uint32_t cell)
{
  const LatheOil *oil = ground->oil;

  for (int side = 0; side < 4 && oil->reaches_neighbours; side++)
    if (lathe_oil_has_exit (oil, cell, side)
        && ground->walk_costs[lathe_oil_next (oil, cell, side)] != LATHE_PATH_BLOCKED)
      return true;
  return ground->walk_costs[cell] != LATHE_PATH_BLOCKED;
}

static uint32_t
toll_of_building (void *data, uint32_t from, uint32_t to)
{
  const Ground *ground = data;

  if (ground->oil->home_of[to] >= 0 || !can_work_on (ground, to))
    return LATHE_PATH_BLOCKED;
  return toll_if_affordable (ground, to, ground->oil->build_costs);
}

static const LatheCostMap *
fill (LatheOilMapStore *store, LathePathGraph graph, uint32_t origin)
{
  store->map = (LatheCostMap){ store->costs, store->before, store->queue, store->queued };
  lathe_cost_map_fill (&store->map, &graph, origin);
  return &store->map;
}

size_t
lathe_oil_survey (const LatheOil *oil,
                  const LatheOilCell *board,
                  void *scratch,
                  int seat,
                  uint32_t *pipes,
                  int *cost)
{
  LatheOilScratch *store = scratch;
  uint32_t home = oil->homes[seat];
  Ground ground = { oil, board };
  const LatheCostMap *lines;
  uint32_t geyser = home;
  size_t length = 0;

  ground.walk_costs = fill (&store->walks, make_graph (&ground, toll_of_walking), home)->costs;
  lines = fill (&store->lines, make_graph (&ground, toll_of_building), home);
  for (uint32_t cell = 0; cell < oil->n_cells; cell++)
    if (board[cell].ground == LATHE_OIL_GEYSER
        && lines->costs[cell] < (geyser != home ? lines->costs[geyser] : LATHE_PATH_BLOCKED))
      geyser = cell;

  for (uint32_t cell = geyser; cell != home; cell = lines->before[cell])
    length++;
  for (uint32_t cell = geyser, i = (uint32_t) length; pipes != NULL && cell != home;
       cell = lines->before[cell])
    pipes[--i] = cell;
  if (cost != NULL)
    *cost = (int) lines->costs[geyser];
  return length;
}

const LatheCostMap *
lathe_oil_get_surveyed_walks (void *scratch)
{
  return &((LatheOilScratch *) scratch)->walks.map;
}
