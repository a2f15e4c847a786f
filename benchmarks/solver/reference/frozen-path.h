/* Pathfinding on square and hexagonal grids: one distance map and one weighted A*.
 *
 * A cell is its index, y * width + x. Nothing here allocates, so a rule set's `step` may use it. */

#pragma once

#include "core/lathe-flat.h"
#include "core/lathe-schema.h"

/* As a toll, a step that cannot be taken; in a distance map, a cell that cannot be reached. */
#define LATHE_PATH_BLOCKED UINT32_MAX
#define LATHE_NO_PATH UINT64_MAX

typedef struct
{
  LatheGrid grid;
  int width;
  int height;
  /* For each cell, bit d is set if a step may leave it in direction d. None leaves the grid. */
  const uint8_t *exits;

  /* What every step costs; 0 counts as 1. */
  uint32_t step_cost;
  /* May be NULL. What one step costs on top of that, or LATHE_PATH_BLOCKED. */
  uint32_t (*toll) (void *data, uint32_t from, uint32_t to);
  /* May be NULL. A lower bound on the steps from a search's start to @cell that one step raises by
   * at most 1, or LATHE_PATH_BLOCKED if there is no way. It replaces the grid's own distance. */
  uint32_t (*estimate) (void *data, uint32_t cell);
  void *data;
} LathePathGraph;

/* The exits of a level's terrain alone: onto ground that is as high or one lower, and not against
 * an arrow. */
void
frozen_path_find_exits (const LatheSchema *schema, const LatheFlatLevel *level, uint8_t *exits);

/* The cell that an exit leads to. */
uint32_t frozen_path_step (const LathePathGraph *graph, uint32_t cell, int direction);

/* A* works in a block of frozen_path_search_size () bytes, aligned as malloc () aligns and zeroed
 * once. It serves any graph of up to @n_cells, and touches only as much as it explores. */

typedef struct _LathePathSearch LathePathSearch;

size_t frozen_path_search_size (size_t n_cells);

/* The cost of the cheapest path, or LATHE_NO_PATH if none costs @limit or less. */
uint64_t frozen_path_find (LathePathSearch *search,
                           const LathePathGraph *graph,
                           uint32_t start,
                           uint32_t goal,
                           uint64_t limit);

/* After a path was found: of all the cheapest, the one whose directions come first in order.
 * Writes the cells that it enters, ending with the goal, and returns their number. */
size_t frozen_path_trace (LathePathSearch *search, const LathePathGraph *graph, uint32_t *cells);
