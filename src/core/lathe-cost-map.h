/* The distance map's weighted twin, for small boards: the cheapest cost to every cell. */

#pragma once

#include "core/path/lathe-path.h"

/* Each has room for every cell. */
typedef struct
{
  uint32_t *costs;  /* LATHE_PATH_BLOCKED where there is no way */
  uint32_t *before; /* the cell that the cheapest way comes from; the origin's is itself */
  uint32_t *queue;
  uint8_t *queued; /* all zero between calls */
} LatheCostMap;

void lathe_cost_map_fill (const LatheCostMap *self, const LathePathGraph *graph, uint32_t origin);
