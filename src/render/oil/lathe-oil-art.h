/* The oil game's art. It is seen from above, so that it reads on a board that is turned. */

#pragma once

#include "render/lathe-painter.h"
#include "rules/oil/lathe-oil.h"

G_BEGIN_DECLS

#define LATHE_OIL_INK 0xff2b2118
#define LATHE_OIL_CRUDE 0xff17131c
#define LATHE_OIL_GOLD 0xffffc233

/* Added to the state of a rig or a driller: how far it is through its stroke or its stride. */
#define LATHE_OIL_FRAME(share) (((int) ((share) *256) & 255) << 8)
#define LATHE_OIL_FRAME_ANGLE(state) (((state) >> 8 & 255) * G_PI / 128)

/* From 1 to LATHE_OIL_N_COLORS, also for a livery that leaves it to the seat. */
int lathe_oil_livery_get_choice (int livery);
guint32 lathe_oil_livery_get_color (int livery);

/* These draw about the origin. An emblem has its seat's colour, shape and number. */
void lathe_oil_draw_emblem (cairo_t *cr, int livery, double radius);
void lathe_oil_draw_home (cairo_t *cr, int livery);
void lathe_oil_draw_driller (cairo_t *cr, int state, int facing);
void lathe_oil_draw_pipe (cairo_t *cr, int look, int output);
void lathe_oil_draw_barrel (cairo_t *cr);
/* The cloud over @cell, from 0 where it lies to 1 where it is gone. */
void lathe_oil_draw_lifting_fog (cairo_t *cr, LatheCell cell, gboolean dark, double lifted);

guint32 lathe_oil_get_ground_color (char symbol, int height, gboolean dark);
guint64 lathe_oil_get_ground_key (const LatheScene *scene, LatheCell cell);
void lathe_oil_draw_ground (const LatheScene *scene, cairo_t *cr, LatheCell cell);

G_END_DECLS
