/* Two savings for many searches of one graph.
 *
 * Dead ends are peeled off, since there is only one way along each. And once searching what is
 * left has cost as much as a few distance maps, one is flooded from a far corner: no two cells are
 * nearer to each other than the difference of their distances from such a landmark. */

#include "core/path/lathe-path-atlas.h"
#include "core/path/lathe-path-private.h"

#include <stdlib.h>

#define MAX_LANDMARKS 8
#define MAX_LANDMARK_CELLS ((size_t) 1 << 26)

struct _LathePathAtlas
{
  LathePool pool;
  LathePathGraph whole;
  LathePathSteps grid;
  /* For a peeled cell: its neighbour towards the rest, and its steps from there. Else 0 steps. */
  uint8_t *outwards;
  uint32_t *depths;

  LathePathGraph rest;
  LathePathGraph links; /* the rest, with every step both ways */
  LathePathSearch *search;
  uint32_t *queue;

  uint32_t *landmarks[MAX_LANDMARKS];
  size_t n_landmarks;
  size_t work; /* cells estimated since the last landmark */
  uint32_t start;
  LatheCell start_cell;
};

static int
reverse (const LathePathAtlas *self, int direction)
{
  return self->grid.n_directions == 4 ? direction ^ 2 : (direction + 3) % 6;
}

static uint32_t
go (const LathePathAtlas *self, uint32_t cell, int direction)
{
  return cell + (uint32_t) lathe_path_get_offsets (&self->grid, cell)[direction];
}

static bool
has_one_bit (unsigned bits)
{
  return bits != 0 && (bits & (bits - 1)) == 0;
}

static void
peel (LathePathAtlas *self, uint8_t *links)
{
  size_t n_peeled = 0;

  for (uint32_t cell = 0; cell < self->grid.n_cells; cell++)
    for (unsigned exits = self->whole.exits[cell]; exits != 0; exits &= exits - 1)
      {
        const int direction = __builtin_ctz (exits);

        links[cell] |= (uint8_t) (1 << direction);
        links[go (self, cell, direction)] |= (uint8_t) (1 << reverse (self, direction));
      }

  for (uint32_t first = 0; first < self->grid.n_cells; first++)
    for (uint32_t cell = first; has_one_bit (links[cell]);)
      {
        const int direction = __builtin_ctz (links[cell]);

        self->outwards[cell] = (uint8_t) direction;
        self->queue[n_peeled++] = cell;
        links[cell] = 0;
        cell = go (self, cell, direction);
        links[cell] &= (uint8_t) ~(1 << reverse (self, direction));
      }

  while (n_peeled > 0)
    {
      const uint32_t cell = self->queue[--n_peeled];

      self->depths[cell] = self->depths[go (self, cell, self->outwards[cell])] + 1;
    }
}

static LatheCell
to_cell (const LathePathAtlas *self, uint32_t index)
{
  return LATHE_CELL ((int) (index % self->grid.width), (int) (index / self->grid.width));
}

static uint32_t
estimate (void *data, uint32_t cell)
{
  LathePathAtlas *self = data;
  uint32_t steps =
    (uint32_t) lathe_grid_distance (self->rest.grid, self->start_cell, to_cell (self, cell));

  self->work++;
  for (size_t i = 0; i < self->n_landmarks; i++)
    {
      const uint32_t a = self->landmarks[i][self->start];
      const uint32_t b = self->landmarks[i][cell];

      if ((a == LATHE_PATH_BLOCKED) != (b == LATHE_PATH_BLOCKED))
        return LATHE_PATH_BLOCKED;
      steps = LATHE_MAX (steps, a > b ? a - b : b - a);
    }

  return steps;
}

/* Among the cells that are linked to @origin, the one farthest from all landmarks so far. */
static void
add_landmark (LathePathAtlas *self, uint32_t origin)
{
  uint32_t *steps = LATHE_POOL_NEW (&self->pool, uint32_t, self->grid.n_cells);
  const size_t count =
    lathe_path_flood (&self->links, LATHE_FLOOD_FROM, origin, steps, self->queue);
  uint32_t farthest = 0;

  for (size_t i = 0; i < count; i++)
    {
      uint32_t nearest = LATHE_PATH_BLOCKED;

      for (size_t landmark = 0; landmark < self->n_landmarks; landmark++)
        nearest = LATHE_MIN (nearest, self->landmarks[landmark][self->queue[i]]);
      if (nearest >= farthest)
        {
          farthest = nearest;
          origin = self->queue[i];
        }
    }

  lathe_path_flood (&self->links, LATHE_FLOOD_FROM, origin, steps, self->queue);
  self->landmarks[self->n_landmarks++] = steps;
  self->work = 0;
}

LathePathAtlas *
lathe_path_atlas_new (const LathePathGraph *graph)
{
  LathePathAtlas *self = LATHE_NEW (LathePathAtlas, 1);
  const size_t n_cells = (size_t) graph->width * (size_t) graph->height;
  uint8_t *links = LATHE_POOL_NEW (&self->pool, uint8_t, n_cells);
  uint8_t *exits = LATHE_POOL_NEW (&self->pool, uint8_t, n_cells);

  self->whole = (LathePathGraph){ graph->grid, graph->width, graph->height, graph->exits };
  self->links = (LathePathGraph){ graph->grid, graph->width, graph->height, links };
  self->rest = (LathePathGraph){ graph->grid, graph->width,         graph->height,
                                 exits,       .estimate = estimate, .data = self };
  self->grid = lathe_path_get_steps (graph);
  self->outwards = LATHE_POOL_NEW (&self->pool, uint8_t, n_cells);
  self->depths = LATHE_POOL_NEW (&self->pool, uint32_t, n_cells);
  self->queue = LATHE_POOL_NEW (&self->pool, uint32_t, n_cells);
  self->search = lathe_pool_alloc (&self->pool, 1, lathe_path_search_size (n_cells));

  peel (self, links);
  for (size_t cell = 0; cell < n_cells; cell++)
    exits[cell] = graph->exits[cell] & links[cell];

  return self;
}

void
lathe_path_atlas_free (LathePathAtlas *self)
{
  lathe_pool_clear (&self->pool);
  free (self);
}

static uint64_t
search_the_rest (LathePathAtlas *self, uint32_t start, uint32_t goal)
{
  if (self->work > self->grid.n_cells / 2 && self->n_landmarks < MAX_LANDMARKS
      && (self->n_landmarks + 1) * self->grid.n_cells <= MAX_LANDMARK_CELLS)
    add_landmark (self, self->start);

  self->start = start;
  self->start_cell = to_cell (self, start);
  return lathe_path_find (self->search, &self->rest, start, goal, LATHE_NO_PATH);
}

uint64_t
lathe_path_atlas_measure (LathePathAtlas *self, uint32_t start, uint32_t goal)
{
  uint64_t steps = 0;
  uint64_t between;

  /* Out of the deeper dead end, until the two ends meet or both are out. */
  for (; start != goal && (self->depths[start] | self->depths[goal]) != 0; steps++)
    {
      const bool from_start = self->depths[start] >= self->depths[goal];
      uint32_t *end = from_start ? &start : &goal;
      const int direction = self->outwards[*end];
      const uint32_t next = go (self, *end, direction);

      if (!(from_start ? self->whole.exits[*end] >> direction & 1
                       : self->whole.exits[next] >> reverse (self, direction) & 1))
        return LATHE_NO_PATH;
      *end = next;
    }

  between = start == goal ? 0 : search_the_rest (self, start, goal);
  return between == LATHE_NO_PATH ? between : steps + between;
}
