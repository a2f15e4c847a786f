/* The exits of a level's terrain, and the distance map that floods through them. */

#include "frozen-path-private.h"

#include <string.h>

#define ALL_DIRECTIONS 0x3f

/* For each symbol, the directions in which it can be entered. */
static void
list_entrances (const LatheSchema *schema, uint8_t entrances[256])
{
  memset (entrances, 0, 256);

  LATHE_EACH (terrain, schema->terrains)
    {
      uint8_t directions = terrain->flags & LATHE_TERRAIN_GROUND ? ALL_DIRECTIONS : 0;

      if (terrain->flags & LATHE_TERRAIN_ARROW)
        directions &= (uint8_t) ~(1 << lathe_grid_opposite (schema->grid, terrain->direction));
      entrances[(uint8_t) terrain->symbol] = directions;
    }
}

void
frozen_path_find_exits (const LatheSchema *schema, const LatheFlatLevel *level, uint8_t *exits)
{
  const uint8_t *terrain = (const uint8_t *) level->terrain;
  const uint8_t *heights = level->heights;
  uint8_t entrances[256];

  list_entrances (schema, entrances);
  memset (exits, 0, (size_t) level->width * (size_t) level->height);

  for (int y = 0; y < level->height; y++)
    for (int direction = 0; direction < lathe_grid_count_directions (schema->grid); direction++)
      {
        const LatheCell ahead = lathe_grid_neighbour (schema->grid, LATHE_CELL (0, y), direction);
        const int offset = (ahead.y - y) * level->width + ahead.x;
        const int first = y * level->width + (ahead.x < 0);
        const int end = (y + 1) * level->width - (ahead.x > 0);

        if (ahead.y < 0 || ahead.y >= level->height)
          continue;

        for (int from = first; from < end; from++)
          {
            const int drop = heights != NULL ? heights[from] - heights[from + offset] : 0;
            const bool level_enough = (drop == 0) | (drop == 1);
            const int may_leave = (entrances[terrain[from]] != 0) & level_enough;

            exits[from] |= entrances[terrain[from + offset]] & may_leave << direction;
          }
      }
}

uint32_t
frozen_path_step (const LathePathGraph *graph, uint32_t cell, int direction)
{
  const LathePathSteps steps = frozen_path_get_steps (graph);

  return cell + (uint32_t) frozen_path_get_offsets (&steps, cell)[direction];
}
