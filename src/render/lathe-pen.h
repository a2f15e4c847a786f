/* Small drawing tools that painters and overlays share. Colours are 0xaarrggbb. */

#pragma once

#include "render/lathe-render.h"

G_BEGIN_DECLS

#define LATHE_RGB(rgb) (0xff000000u | (rgb))

guint32 lathe_color_mix (guint32 from, guint32 to, double share);
guint32 lathe_color_fade (guint32 color, double opacity);
/* Towards white if @amount is positive, else towards black. */
guint32 lathe_color_shade (guint32 color, double amount);

void lathe_pen_set_color (cairo_t *cr, guint32 color);
/* These use up the path. Lines have round ends and joins. */
void lathe_pen_fill (cairo_t *cr, guint32 color);
void lathe_pen_stroke (cairo_t *cr, guint32 color, double width);
void lathe_pen_fill_outlined (cairo_t *cr, guint32 fill, guint32 outline, double width);

/* These add to the path. */
void lathe_pen_circle (cairo_t *cr, double x, double y, double radius);
void lathe_pen_ellipse (cairo_t *cr, double x, double y, double radius_x, double radius_y);
void lathe_pen_box (cairo_t *cr, double x, double y, double width, double height, double radius);
void lathe_pen_line (cairo_t *cr, double x1, double y1, double x2, double y2);
void lathe_pen_polyline (cairo_t *cr, const LathePoint *points, size_t count);
/* LATHE_PEN_LINES (cr, { 0, 0 }, { 1, 0 }, { 1, 1 }), and the same closed. */
#define LATHE_PEN_LINES(cr, ...)                                                                   \
  lathe_pen_polyline ((cr), (const LathePoint[]){ __VA_ARGS__ },                                   \
                      sizeof ((const LathePoint[]){ __VA_ARGS__ }) / sizeof (LathePoint))
#define LATHE_PEN_POLYGON(cr, ...) (LATHE_PEN_LINES (cr, __VA_ARGS__), cairo_close_path (cr))
/* A regular polygon if @inner is 0, else a star. Its first point is up. */
void lathe_pen_star (cairo_t *cr, double x, double y, int points, double outer, double inner);

/* The part of a joined-up area that lies in the unit cell about the origin: one of the 47 shapes.
 * @insets has a number for each neighbour, in the order of a mask's bits: below 0 if it joins, and
 * else how far the area stays from it; a diagonal one has two. Joined sides run on past the cell.
 */
void lathe_pen_blob (cairo_t *cr, const LathePoint insets[8], double radius);

/* Turns the context so that what is drawn pointing up points in a square grid's @direction. */
void lathe_pen_face (cairo_t *cr, int direction);

/* Bold text about a point; @size is its em in user units. */
void
lathe_pen_label (cairo_t *cr, double x, double y, double size, guint32 color, const char *text);
/* The same for a number, in strokes of our own, so that it is the same on every machine. */
void lathe_pen_number (cairo_t *cr, double x, double y, double height, guint32 color, int number);

/* A channel or a key's colour has a colour and a shape, so that colour is never the only cue. */
guint32 lathe_mark_get_color (const char *name);
void lathe_mark_trace (cairo_t *cr, const char *name, double x, double y, double radius);

G_END_DECLS
