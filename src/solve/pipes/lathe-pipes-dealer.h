/* Lays out solved pipes boards at random, and shuffles boards by legal moves. */

#pragma once

#include "core/lathe-random.h"
#include "document/lathe-world.h"
#include "rules/pipes/lathe-pipes.h"

G_BEGIN_DECLS

#define LATHE_DEAL_MAX_SIDE 8
#define LATHE_DEAL_MAX_CELLS (LATHE_DEAL_MAX_SIDE * LATHE_DEAL_MAX_SIDE)

/* Plain data, so that a copy of it can be shuffled on trial. */
typedef struct
{
  int width;
  int height;
  LathePiece pieces[LATHE_DEAL_MAX_CELLS];
  guint8 homes[LATHE_DEAL_MAX_CELLS]; /* for each piece, its cell before any shuffle */
  guint64 pinned;                     /* bits: the cells that a shuffle leaves alone */
  int last_filled;                    /* the cell that the last slide led to */
  int last_emptied;
} LatheDeal;

typedef struct
{
  int width;
  int height;
  int gaps;
  int blanks;
  int fixed;
  int rotatable;
  gboolean corners; /* the source and the sink lie in opposite corners */
} LatheDealRecipe;

/* The recipe must leave slots for the source, the sink and one pipe. FALSE if this try failed. */
gboolean lathe_deal_lay_out (LatheDeal *self, const LatheDealRecipe *recipe, LatheRandom *dice);
/* FALSE if the level is too large. */
gboolean lathe_deal_read (LatheDeal *self, const LatheFlatLevel *level);

/* Gives about so many in a hundred of the pipes that are not pinned a new shape. */
void lathe_deal_reshape (LatheDeal *self, int percent, LatheRandom *dice);

/* Makes random legal moves, and never takes back the last unless it must. FALSE if there is none.
 */
gboolean lathe_deal_shuffle (LatheDeal *self, int n_moves, LatheRandom *dice);

LatheFlatWorld *lathe_deal_new_world (const LatheDeal *self);

G_END_DECLS
