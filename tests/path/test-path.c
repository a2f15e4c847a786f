/* The distance map, A* and the atlas against plain relaxation, on random squares and hexes. */

#include "core/lathe-random.h"
#include "core/path/lathe-path-atlas.h"
#include "core/path/lathe-path-sets.h"
#include "support/lathe-test.h"

#define MAX_SIDE 18
#define MAX_CELLS (MAX_SIDE * MAX_SIDE)
#define N_MAPS 100

typedef struct
{
  LathePathGraph graph;
  guint32 n_cells;
  guint8 exits[MAX_CELLS];
  guint32 tolls[MAX_CELLS];
} Map;

static guint32
get_toll (void *data, guint32 from, guint32 to)
{
  return ((Map *) data)->tolls[to];
}

/* Through the grid's own functions, not the offsets under test. -1 if there is no exit. */
static int
go (const Map *map, guint32 cell, int direction)
{
  const int width = map->graph.width;
  LatheCell next = LATHE_NO_CELL;

  if (direction < lathe_grid_count_directions (map->graph.grid))
    next = lathe_grid_neighbour (map->graph.grid,
                                 LATHE_CELL ((int) cell % width, (int) cell / width), direction);
  return lathe_rect_contains (LATHE_RECT (0, 0, width, map->graph.height), next)
             && (map->exits[cell] >> direction & 1)
           ? next.y * width + next.x
           : -1;
}

static void
make_map (Map *map, LatheRandom *dice, gboolean weighted)
{
  const int openness = lathe_random_between (dice, 30, 100);
  bool ground[MAX_CELLS];

  *map = (Map){ .graph = { .exits = map->exits, .data = map } };
  map->graph.grid = lathe_random_chance (dice, 50) ? LATHE_GRID_SQUARE : LATHE_GRID_HEX;
  map->graph.width = lathe_random_between (dice, 1, MAX_SIDE);
  map->graph.height = lathe_random_between (dice, 1, MAX_SIDE);
  map->graph.step_cost = weighted ? 1 + lathe_random_below (dice, 3) : 1;
  map->graph.toll = weighted ? get_toll : NULL;
  map->n_cells = (guint32) (map->graph.width * map->graph.height);

  for (guint32 cell = 0; cell < map->n_cells; cell++)
    {
      static const guint32 tolls[] = { 0, 0, 0, 0, 1, 2, 6, G_MAXINT, LATHE_PATH_BLOCKED };

      ground[cell] = lathe_random_chance (dice, openness);
      map->tolls[cell] = weighted ? tolls[lathe_random_below (dice, G_N_ELEMENTS (tolls))] : 0;
      map->exits[cell] = (guint8) ((1 << lathe_grid_count_directions (map->graph.grid)) - 1);
    }

  for (guint32 cell = 0; cell < map->n_cells; cell++)
    for (int direction = 0; direction < LATHE_MAX_DIRECTIONS; direction++)
      if (go (map, cell, direction) < 0 || !ground[cell] || !ground[go (map, cell, direction)]
          || lathe_random_chance (dice, 5))
        map->exits[cell] &= (guint8) ~(1 << direction);
}

static guint64
get_cost_through (const Map *map, const guint64 *costs, int next)
{
  if (next < 0 || costs[next] == LATHE_NO_PATH || map->tolls[next] == LATHE_PATH_BLOCKED)
    return LATHE_NO_PATH;
  return costs[next] + map->graph.step_cost + map->tolls[next];
}

static void
relax (const Map *map, guint32 goal, guint64 *costs)
{
  gboolean changed = TRUE;

  for (guint32 cell = 0; cell < map->n_cells; cell++)
    costs[cell] = cell == goal ? 0 : LATHE_NO_PATH;

  while (changed)
    {
      changed = FALSE;
      for (guint32 cell = 0; cell < map->n_cells; cell++)
        for (int direction = 0; direction < LATHE_MAX_DIRECTIONS; direction++)
          {
            const guint64 cost = get_cost_through (map, costs, go (map, cell, direction));

            changed |= cost < costs[cell];
            costs[cell] = MIN (costs[cell], cost);
          }
    }
}

static int
find_first_direction (const Map *map, const guint64 *costs, guint32 cell)
{
  for (int direction = 0; direction < LATHE_MAX_DIRECTIONS; direction++)
    if (costs[cell] != LATHE_NO_PATH
        && get_cost_through (map, costs, go (map, cell, direction)) == costs[cell])
      return direction;

  return -1;
}

static void
test_search (void)
{
  g_autofree LathePathSearch *search = g_malloc0 (lathe_path_search_size (MAX_CELLS));
  LatheRandom dice = { 1 };
  guint64 costs[MAX_CELLS];
  guint32 path[MAX_CELLS];
  Map map;

  for (int i = 0; i < N_MAPS; i++)
    {
      guint32 goal;

      make_map (&map, &dice, TRUE);
      goal = lathe_random_below (&dice, map.n_cells);
      relax (&map, goal, costs);

      for (guint32 start = 0; start < map.n_cells; start++)
        {
          guint32 cell = start;

          if (start != goal && costs[start] != LATHE_NO_PATH)
            g_assert_cmpuint (lathe_path_find (search, &map.graph, start, goal, costs[start] - 1),
                              ==, LATHE_NO_PATH);
          g_assert_cmpuint (lathe_path_find (search, &map.graph, start, goal, LATHE_NO_PATH), ==,
                            costs[start]);
          if (costs[start] == LATHE_NO_PATH)
            continue;

          for (gsize step = 0, n = lathe_path_trace (search, &map.graph, path); step < n; step++)
            {
              cell = (guint32) go (&map, cell, find_first_direction (&map, costs, cell));
              g_assert_cmpuint (path[step], ==, cell);
            }
          g_assert_cmpuint (cell, ==, goal);
        }
    }
}

static void
check_sets (const Map *map,
            const LathePathSets *sets,
            guint32 start,
            guint32 goal,
            LathePathSearch *search)
{
  static guint64 work[(MAX_CELLS + 1) * (LATHE_PATH_SET_MAX_WORDS + 1)];
  const guint64 cost = lathe_path_find (search, &map->graph, start, goal, LATHE_NO_PATH);
  guint32 expected[MAX_CELLS], path[MAX_CELLS];
  const gsize count = cost != LATHE_NO_PATH ? lathe_path_trace (search, &map->graph, expected) : 0;
  size_t length = 0;

  if (count > 0)
    g_assert_cmpuint (lathe_path_sets_find (work, sets, start, goal, cost - 1, path, &length), ==,
                      LATHE_NO_PATH);
  g_assert_cmpuint (lathe_path_sets_find (work, sets, start, goal, cost, path, &length), ==, cost);
  g_assert_cmpmem (path, length * sizeof *path, expected, count * sizeof *path);
}

static void
test_sets (void)
{
  g_autofree LathePathSearch *search = g_malloc0 (lathe_path_search_size (MAX_CELLS));
  LatheRandom dice = { 3 };
  Map map;

  for (int i = 0; i < 4 * N_MAPS; i++)
    {
      guint64 entries[4 * LATHE_PATH_SET_MAX_WORDS] = { 0 };
      guint64 blocked[LATHE_PATH_SET_MAX_WORDS] = { 0 }, tolled[LATHE_PATH_SET_MAX_WORDS] = { 0 };
      LathePathSets sets = { .entries = entries, .blocked = blocked, .tolled = tolled };

      make_map (&map, &dice, TRUE);
      if (map.graph.grid != LATHE_GRID_SQUARE)
        continue;

      sets.width = (guint32) map.graph.width;
      sets.n_words = lathe_path_count_words (map.n_cells);
      sets.step_cost = map.graph.step_cost;
      sets.toll = i % 9 == 0 ? G_MAXINT : lathe_random_below (&dice, 8);
      lathe_path_sets_find_entries (&map.graph, entries);
      for (guint32 cell = 0; cell < map.n_cells; cell++)
        if (map.tolls[cell] == LATHE_PATH_BLOCKED)
          lathe_path_set_add (blocked, cell);
        else if (map.tolls[cell] > 0)
          {
            map.tolls[cell] = sets.toll;
            lathe_path_set_add (tolled, cell);
          }

      for (guint32 start = 0; start < map.n_cells; start++)
        check_sets (&map, &sets, start, lathe_random_below (&dice, map.n_cells), search);
    }
}

static void
test_distances (void)
{
  LatheRandom dice = { 2 };
  guint64 costs[MAX_CELLS];
  guint32 towards[MAX_CELLS], from[MAX_CELLS], reached[MAX_CELLS];
  Map map;

  for (int i = 0; i < N_MAPS; i++)
    {
      LathePathAtlas *atlas;
      guint32 goal;

      make_map (&map, &dice, FALSE);
      atlas = lathe_path_atlas_new (&map.graph);
      goal = lathe_random_below (&dice, map.n_cells);
      relax (&map, goal, costs);
      lathe_path_flood (&map.graph, LATHE_FLOOD_TOWARDS, goal, towards, reached);

      for (guint32 start = 0; start < map.n_cells; start++)
        {
          lathe_path_flood (&map.graph, LATHE_FLOOD_FROM, start, from, reached);
          g_assert_cmpuint (from[goal], ==, (guint32) costs[start]);
          g_assert_cmpuint (towards[start], ==, (guint32) costs[start]);
          g_assert_cmpint (lathe_path_descend (&map.graph, towards, start), ==,
                           find_first_direction (&map, costs, start));
          g_assert_cmpuint (lathe_path_atlas_measure (atlas, start, goal), ==, costs[start]);
        }
      lathe_path_atlas_free (atlas);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path/search-takes-the-first-cheapest", test_search);
  g_test_add_func ("/path/sets-agree-with-search", test_sets);
  g_test_add_func ("/path/distances", test_distances);
  return g_test_run ();
}
