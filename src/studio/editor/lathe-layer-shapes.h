/* Where the cells of the game, or of an art layer with a grid of its own, lie on the board. */

#pragma once

#include "studio/board/lathe-overlay.h"

G_BEGIN_DECLS

/* The layer's cell under a point of the widget; it may be outside the layer. */
LatheCell lathe_layer_pick (LatheBoard *board, int layer, double x, double y);

/* The middle of a cell in board units. FALSE if the layer's cells are just the game's. */
gboolean
lathe_layer_locate (const LatheLevel *level, int layer, LatheCell cell, LathePoint *middle);

void lathe_layer_draw_region (cairo_t *cr,
                              const LatheBoardView *view,
                              int layer,
                              const LatheRegion *region,
                              guint32 fill,
                              guint32 outline);
void lathe_layer_draw_grid (cairo_t *cr, const LatheBoardView *view, int layer);

G_END_DECLS
