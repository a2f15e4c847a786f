/* What the files of the maze's painter share. The light falls from the top left, and things are
 * seen a little from the south, so whatever stands up shows a darker front. */

#pragma once

#include "render/lathe-painter.h"
#include "rules/maze/lathe-maze.h"

G_BEGIN_DECLS

#define LATHE_MAZE_INK 0xff262a3d
#define LATHE_MAZE_PAPER 0xfffffdf7
#define LATHE_MAZE_SHADOW 0x38141428
#define LATHE_MAZE_GO 0xff2fb868
#define LATHE_MAZE_BEAM 0xffff4fa3
#define LATHE_MAZE_BEAT 0xff17b0a7
#define LATHE_MAZE_LINE 0.045

typedef void (*LatheMazeArtist) (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);

guint32 lathe_maze_get_terrain_color (char symbol, int height, gboolean dark);
void lathe_maze_get_ground (const LatheScene *scene, LatheCell cell, char *symbol, int *height);
guint64 lathe_maze_get_cell_key (const LatheScene *scene, LatheCell cell);
void lathe_maze_draw_cell (const LatheScene *scene, cairo_t *cr, LatheCell cell);
/* A piece of floor that joins nothing. */
void lathe_maze_draw_slab (cairo_t *cr, int height, gboolean dark);

/* A box with a top of @color, a front and a shadow. Returns its top. */
cairo_rectangle_t
lathe_maze_draw_block (cairo_t *cr, cairo_rectangle_t box, double radius, guint32 color);

void lathe_maze_draw_player (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_crate (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_chaser (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_mover (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_platform (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_period (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_tick (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);

void lathe_maze_draw_exit (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_target (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_passage (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_tempo (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_next_beat (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_crumble (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_trap (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_amp (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_resonator (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);

void lathe_maze_draw_portal (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_key (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_door (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_plate (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
void lathe_maze_draw_lock (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
/* Its channel or colour, and a lock's indicators, for over a skin. */
void lathe_maze_draw_tag (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
const char *lathe_maze_get_mark (const LatheSprite *sprite);

G_END_DECLS
