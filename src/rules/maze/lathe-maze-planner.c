/* Chooses a chaser's path. Done plainly this is nine tenths of a turn, so it takes two short cuts.
 *
 * The scratch keeps distance fields of the relaxed room, one for each cell that a chaser has stood
 * on. They bound the cost of each aim, so that most aims need no search, and guide A*. And in a
 * small room the search is over sets of cells. */

#include "core/path/lathe-path-sets.h"
#include "rules/maze/lathe-maze-private.h"

#include <string.h>

/* In a larger room, flooding a field would cost more than it saves. */
#define MAX_FIELD_CELLS (1 << 14)
#define MAX_CELLS_IN_FIELDS (1 << 20)

typedef struct
{
  uint64_t turn_number;
  bool knows_obstacles;
  uint64_t claimed[LATHE_PATH_SET_MAX_WORDS];
  uint64_t blocked[LATHE_PATH_SET_MAX_WORDS];
  uint64_t entries[4 * LATHE_PATH_SET_MAX_WORDS]; /* of a room with lifts */
} Planner;

typedef struct
{
  const LatheMazeTurn *turn;
  Planner *planner;
  uint64_t *claimed_in; /* for each cell of a room too large for sets, a turn's number */
  const uint32_t *field;
  uint32_t start;
  uint32_t *path;
  size_t length;
} Plan;

static LathePathGraph
get_relaxed_graph (const LatheMazeRoom *room)
{
  return (LathePathGraph){ LATHE_GRID_SQUARE, room->width, room->height, room->exits };
}

static void
compile_sets (LathePool *pool, LatheMazeRoom *room)
{
  const LathePathGraph graph = get_relaxed_graph (room);
  const uint32_t n_words = lathe_path_count_words (room->n_cells);

  room->entries = LATHE_POOL_NEW (pool, uint64_t, 4 * n_words);
  lathe_path_sets_find_entries (&graph, room->entries);

  room->platform_routes = LATHE_POOL_NEW (pool, uint64_t, n_words);
  for (uint32_t cell = 0; cell < room->n_cells; cell++)
    if (room->kinds[cell] == LATHE_MAZE_PLATFORM)
      lathe_path_set_add (room->platform_routes, cell);
}

void
lathe_maze_compile_planner (LatheMazeGame *game)
{
  LatheMazeScratchLayout *layout = &game->scratch;
  size_t most = 0, most_searched = 0, work = 0, n_origins = 0;

  for (LatheMazeRoom *room = game->rooms; room < game->rooms + game->n_rooms; room++)
    {
      if (lathe_maze_count (room, LATHE_MAZE_CHASER) == 0)
        continue;

      most = LATHE_MAX (most, room->n_cells);
      if (room->n_cells <= MAX_FIELD_CELLS)
        {
          room->first_origin = (uint32_t) n_origins;
          n_origins += room->n_cells;
          layout->field_cells = LATHE_MAX (layout->field_cells, room->n_cells);
        }

      if (lathe_path_sets_fit (room->width, room->height))
        {
          compile_sets (&game->base.pool, room);
          work = LATHE_MAX (work, lathe_path_sets_count_work (room->n_cells));
        }
      else
        most_searched = LATHE_MAX (most_searched, room->n_cells);
    }

  for (layout->n_fields = 1; layout->n_fields < n_origins
                             && 2 * layout->n_fields * layout->field_cells <= MAX_CELLS_IN_FIELDS;)
    layout->n_fields *= 2;

  layout->planner = lathe_maze_reserve_scratch (game, sizeof (Planner));
  layout->path = lathe_maze_reserve_scratch (game, most * sizeof (uint32_t));
  layout->origins = lathe_maze_reserve_scratch (game, layout->n_fields * sizeof (uint32_t));
  layout->rings = lathe_maze_reserve_scratch (game, work * sizeof (uint64_t));
  layout->fields =
    lathe_maze_reserve_scratch (game, layout->n_fields * layout->field_cells * sizeof (uint32_t));
  layout->claims = lathe_maze_reserve_scratch (game, most_searched * sizeof (uint64_t));
  layout->search = lathe_maze_reserve_scratch (game, lathe_path_search_size (most_searched));
}

static inline void *
get_part (const LatheMazeTurn *turn, size_t offset)
{
  return turn->scratch + offset;
}

void
lathe_maze_begin_planning (LatheMazeTurn *turn)
{
  Planner *planner = get_part (turn, turn->game->scratch.planner);

  planner->turn_number++;
  planner->knows_obstacles = false;
  memset (planner->claimed, 0, sizeof planner->claimed);
}

/* The steps from the chaser to each cell if nothing were in the way; NULL in a very large room. */
static inline const uint32_t *
get_field (const Plan *plan)
{
  const LatheMazeTurn *turn = plan->turn;
  const LatheMazeScratchLayout *layout = &turn->game->scratch;
  const uint32_t origin = turn->room->first_origin + plan->start;
  const size_t slot = origin & (layout->n_fields - 1);
  uint32_t *origins = get_part (turn, layout->origins);
  uint32_t *field = (uint32_t *) get_part (turn, layout->fields) + slot * layout->field_cells;

  if (turn->room->n_cells > MAX_FIELD_CELLS)
    return NULL;

  if (origins[slot] != origin + 1)
    {
      const LathePathGraph graph = get_relaxed_graph (turn->room);

      lathe_path_flood (&graph, LATHE_FLOOD_FROM, plan->start, field, plan->path);
      origins[slot] = origin + 1;
    }

  return field;
}

static inline void
block_if (uint64_t *blocked, uint32_t cell, bool truth)
{
  blocked[cell / 64] |= (uint64_t) truth << (cell % 64);
}

/* Takes away the steps onto and off a lift that its height forbids now. */
static void
fence_lift (const LatheMazeTurn *turn, uint32_t lift, uint64_t *entries, uint32_t n_words)
{
  const LatheMazeRoom *room = turn->room;

  for (uint32_t direction = 0; direction < 4; direction++)
    {
      const uint32_t offset = (uint32_t) room->offsets[direction];
      uint64_t *set = entries + direction * n_words;

      if (lathe_path_set_has (set, lift) && !lathe_maze_ground_allows (turn, lift - offset, lift))
        lathe_path_set_remove (set, lift);
      if ((room->exits[lift] >> direction & 1)
          && !lathe_maze_ground_allows (turn, lift, lift + offset))
        lathe_path_set_remove (set, lift + offset);
    }
}

static void
block_bodies (const LatheMazeTurn *turn, uint64_t *blocked)
{
  const LatheMazeRoom *room = turn->room;

  for (const LatheMazeBody *p = room->platforms; p < room->platforms + room->n_platforms; p++)
    lathe_path_set_remove (blocked, p->route.cells[turn->phases[p->clock]]);

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_CRATE)
    if (turn->cells[i] != LATHE_MAZE_GONE)
      lathe_path_set_add (blocked, turn->cells[i]);

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_MOVER)
    for (int y = 0; y < room->bodies[i].height; y++)
      for (int x = 0; x < room->bodies[i].width; x++)
        lathe_path_set_add (blocked, turn->cells[i] + (uint32_t) (y * room->width + x));
}

static void
find_obstacles (const LatheMazeTurn *turn, Planner *planner, uint32_t n_words)
{
  const LatheMazeRoom *room = turn->room;
  const LatheMazeFixture *f = room->fixtures;
  uint64_t *blocked = planner->blocked;

  memcpy (blocked, room->platform_routes, n_words * sizeof *blocked);
  block_bodies (turn, blocked);

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_TEMPO)
    block_if (blocked, f[i].cell, f[i].pattern[turn->phases[f[i].clock]] == 0);
  LATHE_MAZE_EACH (i, room, LATHE_MAZE_CRUMBLE)
    block_if (blocked, f[i].cell, lathe_maze_test_bit (turn->marks, f[i].bit));
  LATHE_MAZE_EACH (i, room, LATHE_MAZE_DOOR)
    block_if (blocked, f[i].cell, !lathe_maze_test_bit (turn->marks, f[i].bit));
  LATHE_MAZE_EACH (i, room, LATHE_MAZE_LOCK)
    block_if (blocked, f[i].cell, turn->lit[f[i].group] < f[i].needs);

  if (room->has_lifts)
    {
      memcpy (planner->entries, room->entries, 4 * n_words * sizeof *room->entries);
      LATHE_MAZE_EACH (i, room, LATHE_MAZE_TEMPO)
        if (f[i].lift)
          fence_lift (turn, f[i].cell, planner->entries, n_words);
    }

  /* Only by a plate can one chaser's step change what is in the next one's way. */
  planner->knows_obstacles = !room->has_hold_plates;
}

static inline uint64_t
search_sets (Plan *plan, uint32_t aim, uint32_t step_cost, uint64_t limit)
{
  const LatheMazeRoom *room = plan->turn->room;
  const LathePathSets sets = {
    .width = (uint32_t) room->width,
    .n_words = lathe_path_count_words (room->n_cells),
    .entries = room->has_lifts ? plan->planner->entries : room->entries,
    .blocked = plan->planner->blocked,
    .tolled = plan->planner->claimed,
    .step_cost = step_cost,
    .toll = room->claimed_cost,
  };

  return lathe_path_sets_find (get_part (plan->turn, plan->turn->game->scratch.rings), &sets,
                               plan->start, aim, limit, plan->path, &plan->length);
}

static inline uint32_t
get_claimed_cost (const Plan *plan, uint32_t cell)
{
  const LatheMazeRoom *room = plan->turn->room;
  const bool claimed = room->entries != NULL ? lathe_path_set_has (plan->planner->claimed, cell)
                                             : plan->claimed_in[cell] == plan->planner->turn_number;

  return claimed ? room->claimed_cost : 0;
}

static uint32_t
get_toll (void *data, uint32_t from, uint32_t to)
{
  const Plan *plan = data;

  return lathe_maze_is_passable (plan->turn, from, to) ? get_claimed_cost (plan, to)
                                                       : LATHE_PATH_BLOCKED;
}

static uint32_t
estimate (void *data, uint32_t cell)
{
  return ((const Plan *) data)->field[cell];
}

static uint64_t
search_cells (Plan *plan, uint32_t aim, uint32_t step_cost, uint64_t limit)
{
  LathePathSearch *search = get_part (plan->turn, plan->turn->game->scratch.search);
  LathePathGraph graph = get_relaxed_graph (plan->turn->room);
  uint64_t cost;

  graph.step_cost = step_cost;
  graph.toll = get_toll;
  graph.estimate = plan->field != NULL ? estimate : NULL;
  graph.data = plan;

  cost = lathe_path_find (search, &graph, plan->start, aim, limit);
  if (cost != LATHE_NO_PATH)
    plan->length = lathe_path_trace (search, &graph, plan->path);
  return cost;
}

static inline bool
may_be_within (const Plan *plan, uint32_t aim, uint64_t step_cost, uint64_t limit)
{
  return plan->field == NULL
         || (plan->field[aim] != LATHE_PATH_BLOCKED
             && plan->field[aim] * step_cost + get_claimed_cost (plan, aim) <= limit);
}

size_t
lathe_maze_plan (LatheMazeTurn *turn,
                 uint32_t chaser,
                 const uint32_t aims[LATHE_MAZE_N_AIMS],
                 const uint32_t **path)
{
  const LatheMazeRoom *room = turn->room;
  const LatheMazeScratchLayout *layout = &turn->game->scratch;
  const bool by_sets = room->entries != NULL;
  Plan plan = {
    .turn = turn,
    .planner = get_part (turn, layout->planner),
    .claimed_in = get_part (turn, layout->claims),
    .start = turn->cells[chaser],
    .path = get_part (turn, layout->path),
  };
  uint64_t limit = LATHE_NO_PATH;

  plan.field = get_field (&plan);
  if (by_sets && !plan.planner->knows_obstacles)
    find_obstacles (turn, plan.planner, lathe_path_count_words (room->n_cells));

  for (uint32_t rank = 0; rank < LATHE_MAZE_N_AIMS; rank++)
    {
      const uint32_t step_cost = room->step_cost - room->priority_bonus * (2 - rank);
      const uint32_t aim = aims[rank];
      uint64_t cost;

      /* A better rank was no dearer on the same cell. */
      if (aim == plan.start || (rank > 0 && aim == aims[rank - 1]) || (rank > 1 && aim == aims[0])
          || !may_be_within (&plan, aim, step_cost, limit))
        continue;

      cost = by_sets ? search_sets (&plan, aim, step_cost, limit)
                     : search_cells (&plan, aim, step_cost, limit);
      if (cost != LATHE_NO_PATH)
        limit = cost - 1;
    }

  for (size_t i = 0; i < plan.length; i++)
    if (by_sets)
      lathe_path_set_add (plan.planner->claimed, plan.path[i]);
    else
      plan.claimed_in[plan.path[i]] = plan.planner->turn_number;

  *path = plan.path;
  return plan.length;
}
