/* Everywhere that one crate can be taken while the others stay where they are. */
#pragma once

#include "solve/crates/lathe-crate-board.h"

typedef struct
{
  guint16 cell;
  guint16 n_pushes;
  guint16 previous; /* the stop before, if it took a push to get here */
  guint8 side;      /* the direction from the crate to the player */
  guint8 sides;     /* a bit for each side that the player can walk round to */
} LatheCrateStop;

/* A cell in the depth-first tree of the open floor. */
typedef struct
{
  guint16 order; /* 0 for a cell that is not open */
  guint16 low;
  guint16 parent;
  guint16 block; /* the first cell of the biconnected block of the edge from its parent */
  guint16 size;
  guint8 next_direction;
  guint8 sides_seen;
} LatheCrateSpot;

typedef struct
{
  /* By number of pushes. One cell comes once for each region that the player can end in. */
  LatheCrateStop *stops;
  int n_stops;

  /*< private >*/
  const LatheCrateBoard *board;
  LatheCrateSpot *spots; /* has a margin of two rows each way */
  guint16 *visits;
  int n_visits;
} LatheCrateTrips;

LatheCrateTrips *lathe_crate_trips_new (const LatheCrateBoard *board);
void lathe_crate_trips_free (LatheCrateTrips *self);

/* Studies the part of @open that is joined to @cell. The travelling crate's own cell is open. */
void lathe_crate_trips_survey (LatheCrateTrips *self, const guint64 *open, int cell);

/* Lists the stops, within @allowed, of a crate on @cell with the player somewhere in @reach. The
 * first of them took no push. */
void lathe_crate_trips_explore (LatheCrateTrips *self,
                                int cell,
                                const guint64 *reach,
                                const guint64 *allowed,
                                gboolean pulling);

/* Into how many regions a crate on @cell cuts the surveyed floor. */
int lathe_crate_trips_count_pieces (const LatheCrateTrips *self, int cell);
/* How many cells the player can reach at a stop. */
int lathe_crate_trips_count_reach (const LatheCrateTrips *self, const LatheCrateStop *stop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheCrateTrips, lathe_crate_trips_free)
