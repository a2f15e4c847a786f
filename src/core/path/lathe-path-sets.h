/* The search of lathe-path.h, with the same answers, for a small square grid whose cells are open,
 * tolled or blocked. It holds sets of cells as bits, and settles all cells of one cost at once. */

#pragma once

#include "core/path/lathe-path.h"

#define LATHE_PATH_SET_MAX_WORDS 16

static inline bool
lathe_path_sets_fit (int width, int height)
{
  return width < 64 && height <= 64 * LATHE_PATH_SET_MAX_WORDS / width;
}

/* The words of one set. */
static inline uint32_t
lathe_path_count_words (uint32_t n_cells)
{
  return (n_cells + 63) / 64;
}

static inline bool
lathe_path_set_has (const uint64_t *set, uint32_t cell)
{
  return set[cell / 64] >> (cell % 64) & 1;
}

static inline void
lathe_path_set_add (uint64_t *set, uint32_t cell)
{
  set[cell / 64] |= (uint64_t) 1 << (cell % 64);
}

static inline void
lathe_path_set_remove (uint64_t *set, uint32_t cell)
{
  set[cell / 64] &= ~((uint64_t) 1 << (cell % 64));
}

typedef struct
{
  uint32_t width;
  uint32_t n_words;
  const uint64_t *entries; /* four sets: the cells that a step in each direction may enter */
  const uint64_t *blocked; /* those that none may enter after all */
  const uint64_t *tolled;
  uint32_t step_cost; /* at least 1 */
  uint32_t toll;
} LathePathSets;

/* Fills four zeroed sets from a graph's exits. */
void lathe_path_sets_find_entries (const LathePathGraph *graph, uint64_t *entries);

/* The words that a search works in. They need no preparing. */
size_t lathe_path_sets_count_work (uint32_t n_cells);

/* lathe_path_find () and lathe_path_trace () in one. @cells and @length are left alone if there is
 * no path within @limit. */
uint64_t lathe_path_sets_find (uint64_t *work,
                               const LathePathSets *sets,
                               uint32_t start,
                               uint32_t goal,
                               uint64_t limit,
                               uint32_t *cells,
                               size_t *length);
