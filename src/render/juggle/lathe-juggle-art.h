/* What the files of the juggling game's painter share. */

#pragma once

#include "render/lathe-painter.h"
#include "rules/juggle/lathe-juggle.h"

G_BEGIN_DECLS

#define LATHE_JUGGLE_INK LATHE_RGB (0x33241c)

void lathe_juggle_draw_cell (const LatheScene *scene, cairo_t *cr, LatheCell cell);
guint64 lathe_juggle_get_cell_key (const LatheScene *scene, LatheCell cell);
guint32 lathe_juggle_get_terrain_color (char symbol, int height, gboolean dark);

/* Upright, about the origin, and as large as the ball that the physics knows. */
void lathe_juggle_draw_fruit (cairo_t *cr, int kind);

G_END_DECLS
