/* Sets of cells as bits, row after row with one unused column between rows.
 *
 * Everything here is inlined and takes its length as an argument, so that a caller that is compiled
 * for a constant length keeps whole boards in registers. */
#pragma once

#include "core/lathe-grid.h"

#include <glib.h>

#define LATHE_MAX_WORDS 40
#define LATHE_MAX_BITS (LATHE_MAX_WORDS * 64)
#define LATHE_MAX_STRIDE 63

#define LATHE_INLINE static inline __attribute__ ((always_inline))
/* It says that there is a first word, or compilers would fear that boards stay undefined. */
#define LATHE_EACH_WORD(w, words)                                                                  \
  _Pragma ("GCC unroll 3") for (int w = 0, w##_end = MAX (words, 1); w < w##_end; w++)

/* `break` would leave only the inner of its two loops. */
#define LATHE_EACH_BIT(cell, bits, words)                                                          \
  for (int cell##_word = 0, cell; cell##_word < (words); cell##_word++)                            \
    for (guint64 cell##_rest = (bits)[cell##_word];                                                \
         cell##_rest != 0 && (cell = cell##_word * 64 + __builtin_ctzll (cell##_rest), TRUE);      \
         cell##_rest &= cell##_rest - 1)

typedef guint64 LatheBits[LATHE_MAX_WORDS];

LATHE_INLINE gboolean
lathe_bits_has (const guint64 *bits, int cell)
{
  return (bits[cell >> 6] >> (cell & 63)) & 1;
}

LATHE_INLINE void
lathe_bits_add (guint64 *bits, int cell)
{
  bits[cell >> 6] |= (guint64) 1 << (cell & 63);
}

LATHE_INLINE void
lathe_bits_flip (guint64 *bits, int cell)
{
  bits[cell >> 6] ^= (guint64) 1 << (cell & 63);
}

/* Word @w of the set that holds only @cell. */
LATHE_INLINE guint64
lathe_bits_only (int cell, int w)
{
  return (guint64) (cell >> 6 == w) << (cell & 63);
}

LATHE_INLINE void
lathe_bits_copy (guint64 *to, const guint64 *from, int words)
{
  LATHE_EACH_WORD (w, words)
    to[w] = from[w];
}

/* @a without @b. */
LATHE_INLINE void
lathe_bits_subtract (guint64 *result, const guint64 *a, const guint64 *b, int words)
{
  LATHE_EACH_WORD (w, words)
    result[w] = a[w] & ~b[w];
}

LATHE_INLINE gboolean
lathe_bits_meet (const guint64 *a, const guint64 *b, int words)
{
  guint64 common = 0;

  LATHE_EACH_WORD (w, words)
    common |= a[w] & b[w];
  return common != 0;
}

LATHE_INLINE gboolean
lathe_bits_within (const guint64 *part, const guint64 *whole, int words)
{
  guint64 outside = 0;

  LATHE_EACH_WORD (w, words)
    outside |= part[w] & ~whole[w];
  return outside == 0;
}

/* The lowest cell, or -1. */
LATHE_INLINE int
lathe_bits_first (const guint64 *bits, int words)
{
  for (int w = 0; w < words; w++)
    if (bits[w] != 0)
      return w * 64 + __builtin_ctzll (bits[w]);
  return -1;
}

LATHE_INLINE int
lathe_bits_count (const guint64 *bits, int words)
{
  int count = 0;

  for (int w = 0; w < words; w++)
    count += __builtin_popcountll (bits[w]);
  return count;
}

/* Word @w of the set after each cell has taken one step. */
LATHE_INLINE guint64
lathe_bits_moved (const guint64 *bits, int w, int direction, int stride, int words)
{
  int shift = direction == LATHE_UP || direction == LATHE_DOWN ? stride : 1;

  if (direction == LATHE_RIGHT || direction == LATHE_DOWN)
    return bits[w] << shift | (w > 0 ? bits[w - 1] >> (64 - shift) : 0);
  return bits[w] >> shift | (w + 1 < words ? bits[w + 1] << (64 - shift) : 0);
}

/* Word @w of the cells that are next to the set. */
LATHE_INLINE guint64
lathe_bits_around (const guint64 *bits, int w, int stride, int words)
{
  return lathe_bits_moved (bits, w, LATHE_UP, stride, words)
         | lathe_bits_moved (bits, w, LATHE_RIGHT, stride, words)
         | lathe_bits_moved (bits, w, LATHE_DOWN, stride, words)
         | lathe_bits_moved (bits, w, LATHE_LEFT, stride, words);
}

/* The part of @open that is joined to @cell, which is in it. */
LATHE_INLINE void
lathe_bits_flood (guint64 *reached, int cell, const guint64 *open, int stride, int words)
{
  guint64 grew;

  LATHE_EACH_WORD (w, words)
    reached[w] = lathe_bits_only (cell, w);
  do
    {
      grew = 0;
      LATHE_EACH_WORD (w, words)
        {
          guint64 more = (lathe_bits_around (reached, w, stride, words) | reached[w]) & open[w];

          /* The carry of an addition runs along a whole row. */
          more |= ((more + open[w]) ^ open[w]) & open[w];
          grew |= more ^ reached[w];
          reached[w] = more;
        }
    }
  while (grew != 0);
}
