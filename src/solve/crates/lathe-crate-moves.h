/* The moves of the guided search, each a whole trip of one crate: listing them best first, and
 * choosing the few that an advisor recommends. */
#pragma once

#include "solve/crates/lathe-crate-deadlocks.h"
#include "solve/crates/lathe-crate-features.h"
#include "solve/crates/lathe-crate-matching.h"

#define LATHE_N_ADVISORS 6

/* From the top: the features of where it leads (38 bits), from (12), to (12), and the player's side
 * (2). So moves sort by their promise, and no two of a position are equal. */
typedef guint64 LatheCrateMove;

#define LATHE_CRATE_MOVE_FEATURES_SHIFT 26

static inline int
lathe_crate_move_get_from (LatheCrateMove move)
{
  return (int) (move >> 14 & 0xfff);
}

static inline int
lathe_crate_move_get_to (LatheCrateMove move)
{
  return (int) (move >> 2 & 0xfff);
}

static inline int
lathe_crate_move_get_side (LatheCrateMove move)
{
  return (int) (move & 3);
}

typedef struct
{
  /* Of the position that was last listed. */
  GArray *moves; /* of LatheCrateMove, in no order */
  LatheCrateFeatures features;

  /*< private >*/
  const LatheCrateGuide *guide;
  LatheCrateTrips *trips;
  LatheCorrals *corrals; /* NULL when pulling */
  GArray *advice[LATHE_N_ADVISORS];
  LatheCrateMatching matching;
} LatheCrateMover;

LatheCrateMover *lathe_crate_mover_new (const LatheCrateGuide *guide, LatheMeter *meter);
void lathe_crate_mover_free (LatheCrateMover *self);

/* Lists enough moves that, if the position can be won, one of them keeps it so. */
void lathe_crate_mover_list (LatheCrateMover *self, const LatheCratePosition *position);
/* After listing: each advisor's best move that is not surely lost. Returns how many. */
int lathe_crate_mover_advise (LatheCrateMover *self,
                              const LatheCratePosition *position,
                              LatheCrateMove advised[LATHE_N_ADVISORS]);

/* Plays a move, and leaves the player on the first cell of the region. FALSE if that surely loses.
 */
gboolean
lathe_crate_mover_play (LatheCrateMover *self, LatheCratePosition *position, LatheCrateMove move);

/* Appends the cells that the crate passes, as guint16, from its last back to its first. */
void lathe_crate_mover_trace (LatheCrateMover *self,
                              const LatheCratePosition *position,
                              LatheCrateMove move,
                              GArray *cells);
