/* Proofs that a position of pushed crates is lost. Each may miss one, but is never wrong. */
#pragma once

#include "solve/crates/lathe-crate-board.h"
#include "solve/lathe-state-table.h"

/* The crates that can never move again: the largest set in which each is held, along both axes, by
 * a wall, by dead cells or by another of the set. Returns whether there are any. */
LATHE_INLINE gboolean
lathe_crates_find_frozen (const LatheCrateBoard *board,
                          const guint64 *crates,
                          guint64 *frozen,
                          int words)
{
  int stride = board->stride;
  guint64 thawed, any;

  lathe_bits_copy (frozen, crates, words);
  do
    {
      thawed = any = 0;
      LATHE_EACH_WORD (w, words)
        {
          guint64 held =
            (board->stuck[0][w] | lathe_bits_moved (frozen, w, LATHE_UP, stride, words)
             | lathe_bits_moved (frozen, w, LATHE_DOWN, stride, words))
            & (board->stuck[1][w] | lathe_bits_moved (frozen, w, LATHE_LEFT, stride, words)
               | lathe_bits_moved (frozen, w, LATHE_RIGHT, stride, words));

          thawed |= frozen[w] & ~held;
          frozen[w] &= held;
          any |= frozen[w];
        }
    }
  while (thawed != 0 && any != 0);
  return any != 0;
}

/* Whether, with the @frozen crates as walls, a target or a needed crate is cut off. */
gboolean lathe_crates_are_walled_off (const LatheCrateBoard *board,
                                      const guint64 *crates,
                                      const guint64 *frozen);

/* Both of the above, just after a crate came to @moved. */
LATHE_INLINE gboolean
lathe_crates_are_jammed (const LatheCrateBoard *board, const guint64 *crates, int moved, int words)
{
  LatheBits frozen;

  if (!lathe_crates_find_frozen (board, crates, frozen, words) || !lathe_bits_has (frozen, moved))
    return FALSE;
  if (board->n_spare == 0 && !lathe_bits_within (frozen, board->targets, words))
    return TRUE;
  return lathe_crates_are_walled_off (board, crates, frozen);
}

/* A corral is floor that crates fence off from the player. These serve boards with no spare crate,
 * and remember their answers. */
typedef struct _LatheCorrals LatheCorrals;

LatheCorrals *lathe_corrals_new (const LatheCrateBoard *board, LatheMeter *meter);
void lathe_corrals_free (LatheCorrals *self);

/* Whether the fence of a corral beside the crate on @moved can be neither opened nor put on
 * targets, even with all other crates gone. @reach is the player's. */
gboolean
lathe_corrals_are_dead (LatheCorrals *self, const guint64 *crates, const guint64 *reach, int moved);

/* The crates that are worth pushing now if any solution will do, with no spare crate. If a corral
 * must be opened, and its fence can only be pushed inward, and the player can make each such push,
 * then some solution begins with one of them. */
void lathe_crates_find_urgent (const LatheCrateBoard *board,
                               const guint64 *crates,
                               const guint64 *reach,
                               guint64 *urgent);
