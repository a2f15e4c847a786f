/* What is drawn over a juggling game: "+1", misses, and the two sides to press. */

#pragma once

#include "rules/juggle/lathe-juggle.h"
#include "studio/board/lathe-board.h"

G_BEGIN_DECLS

/* Start it zeroed. Effects age by the game's ticks, so they pause with it. */
typedef struct
{
  struct
  {
    LatheCell cell;
    int tick; /* 0 for none */
    gboolean is_miss;
  } items[LATHE_JUGGLE_MAX_FRUIT];
  guint n_added;
} LatheJuggleEffects;

void lathe_juggle_effects_add (LatheJuggleEffects *self, const LatheEvents *events, int tick);
void lathe_juggle_effects_draw (const LatheJuggleEffects *self,
                                cairo_t *cr,
                                const LatheBoardView *view,
                                int tick);

/* An arrow on each half of the board. The one for @held is lit. */
void lathe_juggle_draw_sides (cairo_t *cr, const LatheBoardView *view, LatheMove held);
/* Marks a catch with a ring, or a miss with a cross, in board units. */
void
lathe_juggle_draw_fate (cairo_t *cr, const LatheBoardView *view, LathePoint at, gboolean is_miss);

G_END_DECLS
