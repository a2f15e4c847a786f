/* A cell is queued again whenever its cost falls, which on a small board beats keeping a heap. */

#include "core/lathe-cost-map.h"

#include <string.h>

#include "core/path/lathe-path-private.h"

void
lathe_cost_map_fill (const LatheCostMap *self, const LathePathGraph *graph, uint32_t origin)
{
  const LathePathSteps steps = lathe_path_get_steps (graph);
  uint32_t head = 0;
  uint32_t tail = 1 % steps.n_cells;

  memset (self->costs, 0xff, steps.n_cells * sizeof (uint32_t));
  self->costs[origin] = 0;
  self->before[origin] = self->queue[0] = origin;

  for (uint32_t waiting = 1; waiting > 0; waiting--)
    {
      uint32_t from = self->queue[head];
      const int *offsets = lathe_path_get_offsets (&steps, from);
      uint32_t base = self->costs[from] + LATHE_MAX (graph->step_cost, 1);

      head = head + 1 < steps.n_cells ? head + 1 : 0;
      self->queued[from] = false;
      for (int direction = 0; direction < steps.n_directions; direction++)
        {
          uint32_t to = from + (uint32_t) offsets[direction];
          uint32_t toll;

          if (!(graph->exits[from] >> direction & 1) || self->costs[to] <= base)
            continue;
          toll = lathe_path_get_toll (graph, from, to);
          if (toll == LATHE_PATH_BLOCKED || self->costs[to] <= base + toll)
            continue;

          self->costs[to] = base + toll;
          self->before[to] = from;
          if (!self->queued[to])
            {
              self->queued[to] = true;
              self->queue[tail] = to;
              tail = tail + 1 < steps.n_cells ? tail + 1 : 0;
              waiting++;
            }
        }
    }
}
