/* Neighbour masks and pattern matching. */

#include "core/tiling/lathe-tiling.h"

#include "core/lathe-random.h"

LatheCell
lathe_tiling_neighbour (LatheCell cell, int index)
{
  static const LatheCell steps[8] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                      { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };

  return LATHE_CELL (cell.x + steps[index & 7].x, cell.y + steps[index & 7].y);
}

unsigned
lathe_tiling_read_mask (LatheCellReader read, const void *source, LatheCell cell)
{
  int own = read (source, cell);
  unsigned mask = 0;

  for (int i = 0; i < 8; i++)
    if (read (source, lathe_tiling_neighbour (cell, i)) == own)
      mask |= 1u << i;

  return mask;
}

unsigned
lathe_tiling_reduce (LatheTiling tiling, unsigned mask)
{
  unsigned edges = mask & LATHE_JOIN_EDGES;
  unsigned corners = mask & LATHE_JOIN_CORNERS & edges << 1 & (edges >> 1 | edges << 7);

  switch (tiling)
    {
    case LATHE_TILING_EDGE:
      return edges;
    case LATHE_TILING_CORNER:
      return corners;
    case LATHE_TILING_BLOB:
      return edges | corners;
    default:
      return 0;
    }
}

int
lathe_tiling_list_shapes (LatheTiling tiling, uint8_t shapes[LATHE_MAX_SHAPES])
{
  bool occurs[256] = { false };
  int count = 0;

  if (tiling == LATHE_TILING_RULES)
    return 0;

  for (unsigned mask = 0; mask < 256; mask++)
    occurs[lathe_tiling_reduce (tiling, mask)] = true;
  for (unsigned mask = 0; mask < 256; mask++)
    if (occurs[mask])
      shapes[count++] = (uint8_t) mask;

  return count;
}

double
lathe_tiling_roll (uint64_t seed, LatheCell cell)
{
  return (double) (lathe_random_at (seed, cell.x, cell.y) >> 11) * 0x1p-53;
}

static bool
entry_holds (int entry, int value, int middle)
{
  int wanted = entry < 0 ? -entry : entry;
  bool holds = wanted == LATHE_MATCH_FILLED ? value != 0
               : wanted == LATHE_MATCH_SAME ? value == middle
                                            : value == wanted;

  return holds == (entry > 0);
}

static bool
fits (const LathePattern *self, LatheCellReader read, const void *source, LatheCell cell, int flips)
{
  int radius = self->side / 2;
  int step_x = flips & LATHE_MATCHED_FLIP_X ? -1 : 1;
  int step_y = flips & LATHE_MATCHED_FLIP_Y ? -1 : 1;
  int middle = read (source, cell);

  for (int i = 0; i < self->side * self->side; i++)
    {
      int value;

      if (self->entries[i] == 0)
        continue;

      value = read (source, LATHE_CELL (cell.x + (i % self->side - radius) * step_x,
                                        cell.y + (i / self->side - radius) * step_y));
      if (value == LATHE_OUTSIDE)
        value = self->outside;
      if (value == LATHE_OUTSIDE || !entry_holds (self->entries[i], value, middle))
        return false;
    }

  return true;
}

int
lathe_pattern_match (const LathePattern *self,
                     LatheCellReader read,
                     const void *source,
                     LatheCell cell,
                     uint64_t seed)
{
  int allowed =
    (self->flip_x ? LATHE_MATCHED_FLIP_X : 0) | (self->flip_y ? LATHE_MATCHED_FLIP_Y : 0);

  if ((self->period.x > 1 && ((int64_t) cell.x - self->phase.x) % self->period.x != 0)
      || (self->period.y > 1 && ((int64_t) cell.y - self->phase.y) % self->period.y != 0)
      || (self->chance < 1 && lathe_tiling_roll (seed, cell) >= self->chance))
    return -1;

  for (int flips = 0; flips < 4; flips++)
    if ((flips & ~allowed) == 0 && fits (self, read, source, cell, flips))
      return flips;

  return -1;
}
