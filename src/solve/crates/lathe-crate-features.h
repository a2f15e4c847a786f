/* What makes a position of crates look promising: the order in which to pack the targets, how open
 * the floor is, and which crates are in the way. These only guide a search; nothing rests on them.
 */
#pragma once

#include "solve/crates/lathe-crate-trips.h"

typedef struct
{
  const LatheCrateBoard *board;
  gboolean ordered;                 /* if not, any target counts as packed at any time */
  guint16 order[LATHE_MAX_CRATES];  /* the targets, first to be packed first */
  guint8 rank[LATHE_MAX_BITS];      /* of a target in `order`, from 1 */
  guint8 last_use[LATHE_MAX_BITS];  /* the last rank that a crate from here can still serve */
  guint16 distance[LATHE_MAX_BITS]; /* to the nearest target */
  LatheBits doorways;               /* where a crate parts two rooms */
  guint64 *shadows; /* for each cell, those from which a crate on it bars the way to the targets */
} LatheCrateGuide;

/* Smaller is better in each. */
typedef struct
{
  int stranded; /* crates that the packed ones have cut off */
  int unpacked;
  int regions;
  int doorways;
  int hotspots;
  int confinement; /* floor that the player cannot reach */
  int distance;
} LatheCrateFeatures;

LatheCrateGuide *
lathe_crate_guide_new (const LatheCrateBoard *board, gboolean ordered, LatheMeter *meter);
void lathe_crate_guide_free (LatheCrateGuide *self);

void lathe_crate_guide_measure (const LatheCrateGuide *self,
                                const guint64 *crates,
                                const guint64 *reach,
                                LatheCrateFeatures *features);

/* A position with one crate lifted, from which the features of all its stops follow quickly. */
typedef struct
{
  LatheBits others;
  LatheCrateFeatures features; /* without the crate */
  int gap;                     /* the cell that would extend the packed run, or -1 */
  int unpacked_if_filled;
  int stranded_if_filled;
} LatheLiftedCrate;

/* It also surveys the floor for @trips. */
void lathe_crate_guide_lift (const LatheCrateGuide *self,
                             const guint64 *crates,
                             const LatheCrateFeatures *features,
                             int cell,
                             LatheCrateTrips *trips,
                             LatheLiftedCrate *lifted);
void lathe_crate_guide_put_down (const LatheCrateGuide *self,
                                 const LatheLiftedCrate *lifted,
                                 const LatheCrateTrips *trips,
                                 const LatheCrateStop *stop,
                                 LatheCrateFeatures *features);
