/* Shapes for a board's overlays, alike on squares and hexes. Colours are 0xaarrggbb, and there are
 * more tools in render/lathe-pen.h. */

#pragma once

#include "document/editing/lathe-region.h"
#include "render/lathe-pen.h"
#include "studio/board/lathe-board.h"

G_BEGIN_DECLS

#define LATHE_OVERLAY_ACCENT LATHE_RGB (0x3584e4)
#define LATHE_OVERLAY_ERROR LATHE_RGB (0xe01b24)

/* Adds to the path the two barbs of an arrow. */
void lathe_overlay_trace_arrowhead (cairo_t *cr, LathePoint from, LathePoint tip, double size);

/* Strokes the path, @pixels wide, with a rim that sets it off from any art. */
void lathe_overlay_stroke (cairo_t *cr, const LatheBoardView *view, guint32 color, double pixels);

void
lathe_overlay_tint_cell (cairo_t *cr, const LatheBoardView *view, LatheCell cell, guint32 color);
/* A line through the middles of the cells, which ends in an arrow. */
void lathe_overlay_draw_path (cairo_t *cr,
                              const LatheBoardView *view,
                              const LatheCell *cells,
                              gsize n_cells,
                              guint32 color);
/* Upright white text on a pill of @color, centred on @at and @height units high. It is left out
 * when it would be too small to read. */
void lathe_overlay_draw_label (cairo_t *cr,
                               const LatheBoardView *view,
                               LathePoint at,
                               double height,
                               const char *text,
                               guint32 color);
/* Outlines the region, and fills it with @fill. */
void lathe_overlay_draw_region (cairo_t *cr,
                                const LatheBoardView *view,
                                const LatheRegion *region,
                                guint32 fill,
                                guint32 outline);

G_END_DECLS
