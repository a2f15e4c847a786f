/* The search over sets of cells. From the goal backwards it makes rings, each a cost followed by
 * the cells that are that far from the goal. Rings come in order of cost, so two cursors over them
 * do the work of a priority queue: one for the steps into their open cells, one for the tolled. */

#include "core/path/lathe-path-sets.h"

/* For loops over a number of words that is constant where they are inlined. */
#define UNROLLED static inline __attribute__ ((always_inline))
#define EACH_WORD(i, n_words) _Pragma ("GCC unroll 4") for (uint32_t i = 0; i < (n_words); i++)

void
lathe_path_sets_find_entries (const LathePathGraph *graph, uint64_t *entries)
{
  const uint32_t n_cells = (uint32_t) (graph->width * graph->height);

  for (uint32_t cell = 0; cell < n_cells; cell++)
    for (int direction = 0; direction < 4; direction++)
      if (graph->exits[cell] >> direction & 1)
        lathe_path_set_add (entries + (uint32_t) direction * lathe_path_count_words (n_cells),
                            lathe_path_step (graph, cell, direction));
}

size_t
lathe_path_sets_count_work (uint32_t n_cells)
{
  return ((size_t) n_cells + 1) * (lathe_path_count_words (n_cells) + 1);
}

/* Word @i of the cells from which one step leads into @set. */
UNROLLED uint64_t
step_back (const uint64_t *entries, uint32_t width, const uint64_t *set, uint32_t i, uint32_t n)
{
  const uint64_t *up = entries, *right = up + n, *down = right + n, *left = down + n;
  uint64_t word = (set[i] & up[i]) << width | (set[i] & right[i]) >> 1 | (set[i] & down[i]) >> width
                  | (set[i] & left[i]) << 1;

  if (i > 0)
    word |= (set[i - 1] & up[i - 1]) >> (64 - width) | (set[i - 1] & left[i - 1]) >> 63;
  if (i + 1 < n)
    word |= (set[i + 1] & down[i + 1]) << (64 - width) | (set[i + 1] & right[i + 1]) << 63;
  return word;
}

/* Returns the ring that holds @start, or NULL. */
UNROLLED const uint64_t *
grow_rings (uint64_t *rings, const LathePathSets *sets, uint32_t start, uint64_t limit, uint32_t n)
{
  const uint64_t open_cost = sets->step_cost;
  const uint64_t tolled_cost = open_cost + sets->toll;
  const uint64_t *entries = sets->entries;
  const uint32_t width = sets->width;
  uint64_t open[LATHE_PATH_SET_MAX_WORDS], tolled[LATHE_PATH_SET_MAX_WORDS];
  uint64_t settled[LATHE_PATH_SET_MAX_WORDS], entered[LATHE_PATH_SET_MAX_WORDS];
  const uint64_t *next_open = rings, *next_tolled = rings;
  uint64_t *end = rings + n + 1;

  EACH_WORD (i, n)
  {
    open[i] = ~sets->blocked[i] & ~sets->tolled[i];
    tolled[i] = ~sets->blocked[i] & sets->tolled[i];
    settled[i] = rings[1 + i];
  }

  for (;;)
    {
      uint64_t by_open, by_toll, cost, any = 0;

      for (; next_tolled < end; next_tolled += n + 1)
        {
          EACH_WORD (i, n) { any |= next_tolled[1 + i] & tolled[i]; }
          if (any != 0)
            break;
        }

      by_open = next_open < end ? *next_open + open_cost : LATHE_NO_PATH;
      by_toll = next_tolled < end ? *next_tolled + tolled_cost : LATHE_NO_PATH;
      cost = LATHE_MIN (by_open, by_toll);
      if (cost > limit || cost == LATHE_NO_PATH)
        return NULL;

      EACH_WORD (i, n)
      {
        entered[i] = (by_open == cost ? next_open[1 + i] & open[i] : 0)
                     | (by_toll == cost ? next_tolled[1 + i] & tolled[i] : 0);
      }
      next_open += by_open == cost ? n + 1 : 0;
      next_tolled += by_toll == cost ? n + 1 : 0;

      any = 0;
      *end = cost;
      EACH_WORD (i, n)
      {
        const uint64_t word = step_back (entries, width, entered, i, n) & ~settled[i];

        end[1 + i] = word;
        settled[i] |= word;
        any |= word;
      }

      if (lathe_path_set_has (end + 1, start))
        return end;
      end += any != 0 ? n + 1 : 0;
    }
}

/* The ring of this cost, at or before @ring; or NULL. */
UNROLLED const uint64_t *
find_ring (const uint64_t *ring, uint64_t saving, uint32_t n)
{
  const uint64_t cost = *ring - saving;

  if (saving > *ring)
    return NULL;
  while (*ring > cost)
    ring -= n + 1;
  return *ring == cost ? ring : NULL;
}

UNROLLED size_t
trace (const uint64_t *ring, const LathePathSets *sets, uint32_t cell, uint32_t *cells, uint32_t n)
{
  const uint32_t offsets[] = { -sets->width, 1, sets->width, UINT32_MAX };
  size_t length = 0;

  while (*ring > 0)
    {
      const uint64_t *open = find_ring (ring, sets->step_cost, n);

      for (uint32_t direction = 0; direction < 4; direction++)
        {
          const uint32_t next = cell + offsets[direction];
          const uint64_t *nearer = open;

          if (next >= 64 * n || !lathe_path_set_has (sets->entries + direction * n, next))
            continue;
          if (lathe_path_set_has (sets->tolled, next))
            nearer = find_ring (ring, (uint64_t) sets->step_cost + sets->toll, n);

          if (nearer != NULL && lathe_path_set_has (nearer + 1, next)
              && !lathe_path_set_has (sets->blocked, next))
            {
              cells[length++] = cell = next;
              ring = nearer;
              break;
            }
        }
    }

  return length;
}

UNROLLED uint64_t
find (uint64_t *rings,
      const LathePathSets *sets,
      uint32_t start,
      uint32_t goal,
      uint64_t limit,
      uint32_t *cells,
      size_t *length,
      uint32_t n)
{
  const uint64_t *ring;

  rings[0] = 0;
  EACH_WORD (i, n) { rings[1 + i] = (uint64_t) (goal / 64 == i) << (goal % 64); }

  ring = start == goal ? rings : grow_rings (rings, sets, start, limit, n);
  if (ring == NULL)
    return LATHE_NO_PATH;

  *length = trace (ring, sets, start, cells, n);
  return *ring;
}

uint64_t
lathe_path_sets_find (uint64_t *work,
                      const LathePathSets *sets,
                      uint32_t start,
                      uint32_t goal,
                      uint64_t limit,
                      uint32_t *cells,
                      size_t *length)
{
  switch (sets->n_words)
    {
    case 1:
      return find (work, sets, start, goal, limit, cells, length, 1);
    case 2:
      return find (work, sets, start, goal, limit, cells, length, 2);
    case 3:
      return find (work, sets, start, goal, limit, cells, length, 3);
    case 4:
      return find (work, sets, start, goal, limit, cells, length, 4);
    default:
      return find (work, sets, start, goal, limit, cells, length,
                   LATHE_MIN (sets->n_words, LATHE_PATH_SET_MAX_WORDS));
    }
}
