/* The fewest pushes that could take the crates to targets of their own, if none were in another's
 * way: a lower bound on the moves that are left. */
#pragma once

#include "solve/crates/lathe-crate-board.h"

/* The Hungarian method's state. Rows are crates and columns are targets. */
typedef struct
{
  guint16 cell;
  gint16 row_of_column;
  int row_price;
  int column_price;
} LatheMatchingLine;

typedef struct
{
  LatheMatchingLine lines[LATHE_MAX_CRATES + 1];
} LatheCrateMatching;

/* These return LATHE_NEVER if there is no such assignment. */
guint lathe_crate_matching_solve (LatheCrateMatching *self,
                                  const LatheCrateBoard *board,
                                  const guint64 *crates);
/* The bound if one crate of a solved matching were elsewhere, in quadratic time. */
guint lathe_crate_matching_try_move (const LatheCrateMatching *self,
                                     const LatheCrateBoard *board,
                                     int from,
                                     int to);

LATHE_INLINE LatheLanes
lathe_lanes_min (LatheLanes a, LatheLanes b)
{
  LatheLanes less = a < b;

  return (a & less) | (b & ~less);
}

/* The same bound for a board that has `quartets`, in a dozen vector instructions. */
LATHE_INLINE guint
lathe_crate_matching_solve_quartet (const LatheCrateBoard *board, const guint64 *crates, int words)
{
  const LatheQuartet *absent = &board->quartets[board->n_cells];
  const LatheQuartet *rows[4] = { absent, absent, absent, absent };
  LatheLanes totals;
  int n_rows = 0, least = LATHE_TOO_FAR;

  LATHE_EACH_BIT (cell, crates, words)
    rows[n_rows++] = &board->quartets[cell];

  totals = lathe_lanes_min (rows[0]->to[0] + rows[1]->to[1], rows[0]->to[1] + rows[1]->to[0])
           + lathe_lanes_min (rows[2]->to[2] + rows[3]->to[3], rows[2]->to[3] + rows[3]->to[2]);
  _Pragma ("GCC unroll 6") for (int lane = 0; lane < 6; lane++) least = MIN (least, totals[lane]);
  return least < LATHE_TOO_FAR ? (guint) least : LATHE_NEVER;
}
