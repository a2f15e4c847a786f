/* Steps between cell indexes, for the loops of the distance map and of A*. */

#pragma once

#include "frozen-path.h"

typedef struct
{
  uint32_t width;
  uint32_t n_cells;
  int n_directions;
  int offsets[2][LATHE_MAX_DIRECTIONS]; /* from an even row, and from an odd one */
} LathePathSteps;

static inline LathePathSteps
frozen_path_get_steps (const LathePathGraph *graph)
{
  const int w = graph->width;
  const uint32_t n_cells = (uint32_t) w * (uint32_t) graph->height;

  if (graph->grid == LATHE_GRID_SQUARE)
    return (LathePathSteps){ (uint32_t) w, n_cells, 4, { { -w, 1, w, -1 } } };

  return (LathePathSteps){
    (uint32_t) w, n_cells, 6, { { -w, 1, w, w - 1, -1, -w - 1 }, { 1 - w, 1, w + 1, w, -1, -w } }
  };
}

static inline const int *
frozen_path_get_offsets (const LathePathSteps *steps, uint32_t cell)
{
  return steps->offsets[steps->n_directions == 4 ? 0 : cell / steps->width & 1];
}

/* The cell whose exit in @direction leads to @cell, or LATHE_PATH_BLOCKED. */
static inline uint32_t
frozen_path_step_back (const LathePathGraph *graph,
                       const LathePathSteps *steps,
                       uint32_t cell,
                       int direction)
{
  const bool square = steps->n_directions == 4;
  const int opposite = square ? direction ^ 2 : (direction + 3) % 6;
  const uint32_t from = cell + (uint32_t) frozen_path_get_offsets (steps, cell)[opposite];

  /* Past the side of the grid lies another row, but no exit leads back from there. */
  if (from >= steps->n_cells || !(graph->exits[from] >> direction & 1))
    return LATHE_PATH_BLOCKED;
  if (!square && from + (uint32_t) frozen_path_get_offsets (steps, from)[direction] != cell)
    return LATHE_PATH_BLOCKED;
  return from;
}

static inline uint32_t
frozen_path_get_toll (const LathePathGraph *graph, uint32_t from, uint32_t to)
{
  return graph->toll != NULL ? graph->toll (graph->data, from, to) : 0;
}
