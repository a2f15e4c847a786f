/* Weighted A*. It searches from the goal back to the start, so that each cell learns its exact
 * cost to the goal, and the first of the cheapest paths can then be read off going forwards. */

#include "frozen-path-private.h"

#include <stdlib.h>

#define CLOSED UINT32_MAX

typedef struct
{
  uint64_t cost; /* to the goal */
  uint32_t cell;
  uint32_t position; /* in the heap, or CLOSED */
} Node;

typedef struct
{
  uint64_t total; /* the node's cost, and the estimate of the rest */
  uint32_t steps_left;
  uint32_t node;
} Entry;

struct _LathePathSearch
{
  uint64_t limit;
  uint32_t start;
  uint32_t goal;
  uint32_t n_nodes;
  uint32_t n_entries;
  Node nodes[]; /* then the heap, then each cell's node */
};

typedef struct
{
  LathePathSearch *search;
  const LathePathGraph *graph;
  LathePathSteps grid;
  uint64_t step_cost;
  LatheCell start;
  Entry *heap;
  uint32_t *node_of;
} Run;

size_t
frozen_path_search_size (size_t n_cells)
{
  return sizeof (LathePathSearch) + n_cells * (sizeof (Node) + sizeof (Entry) + sizeof (uint32_t));
}

static Run
open_run (LathePathSearch *search, const LathePathGraph *graph)
{
  Run run = { search, graph, frozen_path_get_steps (graph), LATHE_MAX (graph->step_cost, 1) };

  run.start =
    LATHE_CELL ((int) (search->start % run.grid.width), (int) (search->start / run.grid.width));
  run.heap = (Entry *) (search->nodes + run.grid.n_cells);
  run.node_of = (uint32_t *) (run.heap + run.grid.n_cells);
  return run;
}

/* What earlier searches left in `node_of` fails this test, so nothing is ever cleared. */
static inline Node *
find_node (const Run *run, uint32_t cell)
{
  const uint32_t index = run->node_of[cell];
  Node *nodes = run->search->nodes;

  return index < run->search->n_nodes && nodes[index].cell == cell ? &nodes[index] : NULL;
}

static inline uint32_t
estimate (const Run *run, uint32_t index)
{
  LatheCell cell;

  if (run->graph->estimate != NULL)
    return run->graph->estimate (run->graph->data, index);

  cell = LATHE_CELL ((int) (index % run->grid.width), (int) (index / run->grid.width));
  if (run->graph->grid == LATHE_GRID_SQUARE)
    return (uint32_t) (abs (cell.x - run->start.x) + abs (cell.y - run->start.y));
  return (uint32_t) lathe_grid_distance (run->graph->grid, run->start, cell);
}

/* Among equals the nearest to the start goes first, which crosses open ground in a line. */
static inline bool
goes_before (Entry a, Entry b)
{
  return a.total != b.total ? a.total < b.total : a.steps_left < b.steps_left;
}

static inline void
put (const Run *run, uint32_t position, Entry entry)
{
  run->heap[position] = entry;
  run->search->nodes[entry.node].position = position;
}

static inline void
sift_up (const Run *run, uint32_t position, Entry entry)
{
  for (; position > 0 && goes_before (entry, run->heap[(position - 1) / 2]);
       position = (position - 1) / 2)
    put (run, position, run->heap[(position - 1) / 2]);
  put (run, position, entry);
}

static inline Node *
pop (const Run *run)
{
  Node *best = &run->search->nodes[run->heap[0].node];
  const uint32_t count = --run->search->n_entries;
  const Entry last = run->heap[count];
  uint32_t position = 0;

  for (uint32_t child = 1; child < count; child = 2 * position + 1)
    {
      child += child + 1 < count && goes_before (run->heap[child + 1], run->heap[child]);
      if (!goes_before (run->heap[child], last))
        break;
      put (run, position, run->heap[child]);
      position = child;
    }

  put (run, position, last);
  best->position = CLOSED;
  return best;
}

static inline void
offer (const Run *run, Node *node, uint32_t cell, uint64_t cost)
{
  LathePathSearch *search = run->search;
  const uint32_t steps_left = estimate (run, cell);
  const uint64_t total = cost + steps_left * run->step_cost;

  if (steps_left == LATHE_PATH_BLOCKED || total > search->limit)
    return;

  if (node == NULL)
    {
      run->node_of[cell] = search->n_nodes;
      node = &search->nodes[search->n_nodes++];
      *node = (Node){ .cell = cell, .position = search->n_entries++ };
    }

  node->cost = cost;
  sift_up (run, node->position, (Entry){ total, steps_left, (uint32_t) (node - search->nodes) });
}

static void
expand_best (const Run *run)
{
  const Node best = *pop (run);

  for (int direction = 0; direction < run->grid.n_directions; direction++)
    {
      const uint32_t from = frozen_path_step_back (run->graph, &run->grid, best.cell, direction);
      uint64_t cost = best.cost + run->step_cost;
      uint32_t toll;
      Node *node;

      if (from == LATHE_PATH_BLOCKED)
        continue;

      node = find_node (run, from);
      if (node != NULL && (node->position == CLOSED || node->cost <= cost))
        continue;

      toll = frozen_path_get_toll (run->graph, from, best.cell);
      cost += toll;
      if (toll != LATHE_PATH_BLOCKED && (node == NULL || cost < node->cost))
        offer (run, node, from, cost);
    }
}

uint64_t
frozen_path_find (LathePathSearch *search,
                  const LathePathGraph *graph,
                  uint32_t start,
                  uint32_t goal,
                  uint64_t limit)
{
  Run run;

  *search = (LathePathSearch){ .limit = limit, .start = start, .goal = goal };
  run = open_run (search, graph);
  offer (&run, NULL, goal, 0);

  while (search->n_entries > 0)
    {
      const Node *best = &search->nodes[run.heap[0].node];

      if (best->cell == start)
        {
          search->limit = best->cost;
          return best->cost;
        }
      expand_best (&run);
    }

  return LATHE_NO_PATH;
}

static const Node *
follow (const Run *run, const Node *node)
{
  const int *offsets = frozen_path_get_offsets (&run->grid, node->cell);

  for (unsigned exits = run->graph->exits[node->cell]; exits != 0; exits &= exits - 1)
    {
      const Node *next = find_node (run, node->cell + (uint32_t) offsets[__builtin_ctz (exits)]);
      uint32_t toll;

      if (next == NULL || next->cost + run->step_cost > node->cost)
        continue;

      toll = frozen_path_get_toll (run->graph, node->cell, next->cell);
      if (toll != LATHE_PATH_BLOCKED && next->cost + run->step_cost + toll == node->cost)
        return next;
    }

  return NULL;
}

size_t
frozen_path_trace (LathePathSearch *search, const LathePathGraph *graph, uint32_t *cells)
{
  const Run run = open_run (search, graph);
  const Node *node = find_node (&run, search->start);
  size_t count = 0;

  /* The search stopped at the first of the cheapest paths that it met. Now it meets them all. */
  while (search->n_entries > 0 && run.heap[0].total <= search->limit)
    expand_best (&run);

  while (node != NULL && node->cell != search->goal && (node = follow (&run, node)) != NULL)
    cells[count++] = node->cell;

  return count;
}
