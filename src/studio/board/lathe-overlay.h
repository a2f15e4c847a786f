/* Shapes for a board's overlays, alike on squares and hexes. Colours are 0xRRGGBBAA. */

#pragma once

#include "document/editing/lathe-region.h"
#include "studio/board/lathe-board.h"

G_BEGIN_DECLS

#define LATHE_OVERLAY_ACCENT 0x3584e4ffU
#define LATHE_OVERLAY_ERROR 0xe01b24ffU

void lathe_overlay_set_color (cairo_t *cr, guint32 color);
graphene_point_t lathe_overlay_center (const LatheBoardView *view, LatheCell cell);

/* These add to the path. @scale is 1 for the whole cell. */
void
lathe_overlay_trace_cell (cairo_t *cr, const LatheBoardView *view, LatheCell cell, double scale);
void lathe_overlay_trace_arrowhead (cairo_t *cr,
                                    graphene_point_t from,
                                    graphene_point_t tip,
                                    double size);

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
                               graphene_point_t at,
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
