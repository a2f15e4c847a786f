/* Small drawings that are written down as data: a list of shapes, from the back to the front. */

#pragma once

#include "render/lathe-pen.h"

G_BEGIN_DECLS

#define LATHE_FIGURE_INK 0xff2b2533

typedef enum
{
  LATHE_SHAPE_FLAT = 1 << 0,   /* filled, with no outline */
  LATHE_SHAPE_LINE = 1 << 1,   /* stroked only */
  LATHE_SHAPE_PAIRED = 1 << 2, /* with its mirror image */
} LatheShapeStyle;

/* A path is in whole hundredths of a unit. It has SVG's M, L, Q and Z, and also
 * "O x y radius", "E x y radius_x radius_y" and "R x y width height". */
typedef struct
{
  guint32 rgb;
  const char *path; /* NULL ends a figure */
  LatheShapeStyle style;
} LatheShape;

/* Each colour is mixed with @wash, as far as that is opaque. */
void lathe_figure_draw (const LatheShape *shapes, cairo_t *cr, guint32 wash);

G_END_DECLS
