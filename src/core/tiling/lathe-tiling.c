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
entry_holds (const LathePattern *self, int entry, int value, int middle)
{
  int wanted = entry < 0 ? -entry : entry;
  bool holds = wanted == LATHE_MATCH_FILLED ? value != 0
               : wanted == LATHE_MATCH_SAME ? value == middle
                                            : value == wanted;

  if (self->groups != NULL && value > 0 && value < LATHE_FIRST_GROUP)
    holds |= self->groups[value] == wanted;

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
      if (value == LATHE_OUTSIDE || !entry_holds (self, self->entries[i], value, middle))
        return false;
    }

  return true;
}

static bool
is_on_beat (const LathePattern *self, LatheCell cell)
{
  int across = self->period.x > 1 ? self->period.x : 1;
  int down = self->period.y > 1 ? self->period.y : 1;
  int64_t x =
    (int64_t) cell.x + (self->stagger == 'x' ? cell.y / down % 2 : -(int64_t) self->phase.x);
  int64_t y =
    (int64_t) cell.y + (self->stagger == 'y' ? cell.x / across % 2 : -(int64_t) self->phase.y);

  return x % across == 0 && y % down == 0;
}

/* Rolls at the corners of a coarse grid, blended: half of all cells lie above the middle. */
static bool
is_in_patch (double scale, LatheCell cell, uint64_t seed)
{
  double x = cell.x * scale, y = cell.y * scale, height = 0;
  LatheCell corner = { (int) x, (int) y };

  for (int i = 0; i < 4; i++)
    height += (i & 1 ? x - corner.x : corner.x + 1 - x) * (i & 2 ? y - corner.y : corner.y + 1 - y)
              * lathe_tiling_roll (seed + 1, LATHE_CELL (corner.x + i % 2, corner.y + i / 2));

  return height >= 0.5;
}

unsigned
lathe_pattern_fit (const LathePattern *self,
                   LatheCellReader read,
                   const void *source,
                   LatheCell cell)
{
  int allowed =
    (self->flip_x ? LATHE_MATCHED_FLIP_X : 0) | (self->flip_y ? LATHE_MATCHED_FLIP_Y : 0);
  unsigned matches = 0;

  if (!is_on_beat (self, cell))
    return 0;

  for (int flips = 0; flips < 4; flips++)
    if ((flips & ~allowed) == 0 && fits (self, read, source, cell, flips))
      matches |= 1u << flips;

  return matches;
}

unsigned
lathe_pattern_match (const LathePattern *self,
                     LatheCellReader read,
                     const void *source,
                     LatheCell cell,
                     uint64_t seed)
{
  if ((self->chance < 1 && lathe_tiling_roll (seed, cell) >= self->chance)
      || (self->noise > 0 && !is_in_patch (self->noise, cell, seed)))
    return 0;

  return lathe_pattern_fit (self, read, source, cell);
}
