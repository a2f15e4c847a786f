/* A level of nothing but floor, crates, targets and exits, and what is known before any search. */
#pragma once

#include "solve/crates/lathe-bitboard.h"
#include "solve/lathe-search.h"

#define LATHE_MAX_CRATES 255
/* As a number of pushes: a lone crate cannot get there. Real distances are cut to a quarter of it,
 * so that four of either fit in 16 bits and can be told apart. */
#define LATHE_TOO_FAR 8000

typedef struct
{
  LatheBits crates;
  int player;
} LatheCratePosition;

/* Up to four crates are matched to their targets in vector lanes. A lane is a way to split the
 * targets into two pairs; a cell has its distances to the targets of the pairs. */
typedef gint16 LatheLanes __attribute__ ((vector_size (16)));

typedef struct
{
  LatheLanes to[4];
} LatheQuartet;

typedef struct
{
  int stride;
  int words;
  int n_cells;
  int offsets[4];
  /* In a reversed board crates are pulled, from the targets to where they began. */
  gboolean pulling;

  LatheBits floor; /* all that the player could reach with no crate in the way */
  LatheBits targets;
  LatheBits exits;
  LatheBits live;     /* where a crate may be without the level being lost */
  LatheBits stuck[2]; /* where walls or dead cells keep a crate from moving up-down, left-right */
  /* By direction: where a crate that is pushed in must be pushed on at once. It can leave only
   * along the tunnel, so any solution that lets it rest there is longer than one that lets it rest
   * a cell earlier. */
  LatheBits tunnels[4];
  gboolean has_exits;
  gboolean hopeless; /* something that winning needs is missing or out of reach */
  LatheCratePosition start;

  int n_crates;
  int n_spare; /* crates that need no target */
  /* For each cell, the pushes to each target, then a zero for each spare crate. */
  guint16 *distances;
  LatheQuartet *quartets; /* for each cell and then for a crate that is not there; or NULL */
} LatheCrateBoard;

/* NULL if the position is not one of a crate level, or too large for bitboards. */
LatheCrateBoard *lathe_crate_board_new (const LatheGame *game, const void *state);
LatheCrateBoard *lathe_crate_board_new_reversed (const LatheCrateBoard *board);
void lathe_crate_board_free (LatheCrateBoard *self);

/* @cell may lie outside the board. */
static inline gboolean
lathe_crate_board_has (const LatheCrateBoard *self, const guint64 *bits, int cell)
{
  return (guint) cell < (guint) self->n_cells && lathe_bits_has (bits, cell);
}

static inline const guint16 *
lathe_crate_board_get_distances (const LatheCrateBoard *self, int cell)
{
  return self->distances + (gsize) cell * self->n_crates;
}

/* The part of @open that is joined to @cell. */
void lathe_crate_board_flood (const LatheCrateBoard *self,
                              int cell,
                              const guint64 *open,
                              guint64 *reached);
/* Where the player can walk. */
void lathe_crate_board_reach (const LatheCrateBoard *self,
                              const LatheCratePosition *position,
                              guint64 *reached);

/* These play on @position, and append their moves. The way must be there. */
void lathe_crate_board_walk (const LatheCrateBoard *self,
                             LatheCratePosition *position,
                             int cell,
                             LatheMoves *moves);
void lathe_crate_board_push (const LatheCrateBoard *self,
                             LatheCratePosition *position,
                             int from,
                             int to,
                             LatheMoves *moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheCrateBoard, lathe_crate_board_free)
