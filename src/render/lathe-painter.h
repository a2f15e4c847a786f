/* A rule set's built-in art. To add one, define `const LathePainter lathe_painter_ID` and add ID to
 * `painters` in its folder's meson.build. A rule set without one, and any member that is NULL, gets
 * plain shapes with initials. Skins, art layers, caching and zooming out are not its business. */

#pragma once

#include "render/lathe-pen.h"

G_BEGIN_DECLS

typedef struct _LathePainter LathePainter;

/* Cells and sprites are drawn about the origin: a square cell runs from -0.5 to 0.5, and a hex is
 * as wide. The context's state is saved around each call. */
struct _LathePainter
{
  const char *id; /* the rule set's */

  /* How many cells away a terrain, or a sprite that shapes the ground, can change a cell's look. */
  int reach;
  /* A square cell must stay within its bounds. */
  void (*draw_cell) (const LatheScene *scene, cairo_t *cr, LatheCell cell);
  /* Square cells with one key look the same in one theme, and are drawn once. 0 draws nothing. */
  guint64 (*get_cell_key) (const LatheScene *scene, LatheCell cell);
  /* From far away, as 0xaarrggbb. */
  guint32 (*get_terrain_color) (char symbol, int height, gboolean dark);
  guint32 (*get_sprite_color) (const LatheSprite *sprite, gboolean dark);

  /* It may reach half a cell beyond its footprint, or as far as `get_overhang` says, and reads
   * nothing of the scene that could change while the sprite does not. Its type is never NULL. */
  void (*draw_sprite) (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
  /* In cells, on every side; 0 for a sprite that keeps to the usual half cell. */
  double (*get_overhang) (const LatheSprite *sprite);
  /* Drawn over a sprite that wears a skin: what the rules need seen, such as its channel. It is
   * first asked with no @cr, and says FALSE if the sprite sheds its skin just now: an open door. */
  gboolean (*draw_badge) (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite);
  /* Quarter turns clockwise for a skin, which is drawn facing right. */
  int (*get_skin_turns) (const LatheSprite *sprite);
  /* In board units. */
  void (*draw_signal) (const LatheScene *scene, cairo_t *cr, LathePoint from, LathePoint to);

  /* Whether the cells about a sprite of this type look different because of it. */
  gboolean (*shapes_ground) (const LatheObjectType *type);
  /* Changes the terrain and the height that a cell has just now, for skins and far views. */
  void (*get_ground) (const LatheScene *scene, LatheCell cell, char *symbol, int *height);

  /* Gives the sprites of a level as authored, which may be invalid, their state and facing. They
   * come in file order, with their properties resolved; scenery has no type. */
  void (*dress) (const LatheSceneSource *source, LatheSprite *sprites, size_t count);
  /* Whether `dress` reads the terrain too, so that it must run again after any change. */
  gboolean dress_reads_terrain;
  /* Appends to @looks a copy of @sprite for each state and facing that it can take, for an atlas.
   */
  void (*list_looks) (const LatheSprite *sprite, GArray *looks);
};

extern const LathePainter *const lathe_painter_registry[];

/* What painters read. Outside the level are the blank terrain and the height 1. */
gboolean lathe_scene_is_dark (const LatheScene *self);
gboolean lathe_scene_contains (const LatheScene *self, LatheCell cell);
char lathe_scene_get_terrain (const LatheScene *self, LatheCell cell);
int lathe_scene_get_height (const LatheScene *self, LatheCell cell);
/* The sprites whose own cell this is, by rising layer. */
const LatheSprite *
lathe_scene_get_sprites_at (const LatheScene *self, LatheCell cell, size_t *count);

/* A sprite's property, or its default. */
int lathe_sprite_get_number (const LatheSprite *self, const char *id);
const char *lathe_sprite_get_text (const LatheSprite *self, const char *id);
/* Its footprint in cells. */
LatheCell lathe_sprite_get_span (const LatheSprite *self);
gboolean lathe_sprite_is (const LatheSprite *self, const char *type_id);

G_END_DECLS
