/* Draws levels and positions with cairo, on any thread.
 *
 * All drawing is in board units: a cell is 1 wide, and (0, 0) is the level's top left. Scale and
 * clip the context as you like; only what touches the clip is drawn, so the cost follows the pixels
 * and not the level. Void stays transparent. */

#pragma once

#include <cairo.h>

#include "document/art/lathe-layer-view.h"

G_BEGIN_DECLS

/* Geometry. */

LathePoint lathe_grid_get_centre (LatheGrid grid, LatheCell cell);
/* The cell at a point, which may be outside the level. */
LatheCell lathe_grid_pick (LatheGrid grid, LathePoint point);
/* The box around some cells, and the cells that touch a box. */
cairo_rectangle_t lathe_grid_get_box (LatheGrid grid, LatheRect cells);
LatheRect lathe_grid_cover (LatheGrid grid, cairo_rectangle_t box);
/* Adds the cell's outline to the path, drawn in by @inset. */
void lathe_grid_trace_cell (LatheGrid grid, cairo_t *cr, LatheCell cell, double inset);

/* A level or a position, ready to draw. It never changes, so threads may share it. */
typedef struct _LatheScene LatheScene;

typedef enum
{
  LATHE_SCENE_DARK = 1 << 0,
  /* For the designer: shows notes, and a hint of terrain that the art stands in for. */
  LATHE_SCENE_EDITING = 1 << 1,
  /* Ground that comes and goes is left to its sprite, so that the ground pass never changes. */
  LATHE_SCENE_STILL_GROUND = 1 << 2,
} LatheSceneFlags;

typedef struct
{
  const LatheProject *project; /* for its art and custom types, or NULL */
  const LatheLevel *level;     /* valid or not; with a picture, the room that it shows */
  /* NULL for the level as authored. It is copied, but its game must outlive the scene. */
  const LathePicture *picture;
  int beat; /* without a picture: the turn at which to show ground that moves on the beat */
  LatheSceneFlags flags;
  /* Any earlier scene, or NULL. What the two have in common is not worked out again. */
  const LatheScene *previous;
} LatheSceneSource;

/* Reads no cells, so it costs the same at any size. */
LatheScene *lathe_scene_new (const LatheSceneSource *source);
#define LATHE_SCENE_NEW(...) lathe_scene_new (&(LatheSceneSource){ __VA_ARGS__ })
LatheScene *lathe_scene_ref (const LatheScene *self);
void lathe_scene_unref (LatheScene *self);

const LatheLevel *lathe_scene_get_level (const LatheScene *self);
const LatheProject *lathe_scene_get_project (const LatheScene *self);
LatheSceneFlags lathe_scene_get_flags (const LatheScene *self);
LatheGrid lathe_scene_get_grid (const LatheScene *self);
/* The box around the level and its art layers. */
cairo_rectangle_t lathe_scene_get_extents (const LatheScene *self);

/* From the bottom up. A canvas caches GROUND and OVER in chunks, and SPRITES too while none moves.
 */
typedef enum
{
  LATHE_PASS_GROUND = 1 << 0, /* terrain, and the art layers below the objects */
  LATHE_PASS_SPRITES = 1 << 1,
  LATHE_PASS_OVER = 1 << 2, /* the art layers above them */
  LATHE_PASS_ALL = 7,
} LathePasses;

void lathe_scene_draw (const LatheScene *self, cairo_t *cr, LathePasses passes);
/* FALSE if these passes draw nothing anywhere. */
gboolean lathe_scene_has_passes (const LatheScene *self, LathePasses passes);

/* Where @passes may look different in the two, in whole board units (on squares these are cells).
 * Release it with cairo_region_destroy (). @before may be NULL. */
cairo_region_t *
lathe_scene_diff (const LatheScene *before, const LatheScene *after, LathePasses passes);

/* How a sprite is shown at one moment of an animation. */
typedef struct
{
  LathePoint centre; /* of its top left cell */
  double scale;
  double opacity;
  double angle; /* radians clockwise, on top of its facing */
} LathePose;

/* Where the sprite rests. */
LathePose lathe_scene_get_pose (const LatheScene *self, const LatheSprite *sprite);
/* @sprite need not be the scene's own: a ghost, or one that is vanishing. @pose may be NULL. */
void lathe_scene_draw_sprite (const LatheScene *self,
                              cairo_t *cr,
                              const LatheSprite *sprite,
                              const LathePose *pose);

/* May change a copy of the sprite and its pose. Returns FALSE to leave it out. */
typedef gboolean (*LathePoseFunc) (LatheSprite *sprite, LathePose *pose, gpointer data);
/* The SPRITES pass, with every sprite of the scene, in sight or not, put to @func first. */
void
lathe_scene_draw_sprites (const LatheScene *self, cairo_t *cr, LathePoseFunc func, gpointer data);

/* A stretch of a LATHE_EVENT_SIGNAL, such as the beam, between two points. */
void lathe_scene_draw_signal (const LatheScene *self,
                              cairo_t *cr,
                              LathePoint from,
                              LathePoint to,
                              double opacity);

/* Only the art layers, in art pixels rather than board units, as Tiled draws them. */
void lathe_scene_draw_art (const LatheScene *self, cairo_t *cr);

/* Icons fill the unit square, and wear the project's art. @project may be NULL. */
void lathe_render_terrain_icon (cairo_t *cr,
                                const LatheProject *project,
                                const LatheRuleSet *rules,
                                char symbol,
                                LatheSceneFlags flags);
/* @object needs only a "type". It is drawn without ground. */
void lathe_render_object_icon (cairo_t *cr,
                               const LatheProject *project,
                               const LatheRuleSet *rules,
                               const LatheValue *object,
                               LatheSceneFlags flags);
/* A tile, or a sample of the auto-tile set that it names. */
void lathe_render_tile_icon (cairo_t *cr, const LatheArt *art, LatheTile tile);

/* Draws all of the scene in the middle of a box of this size at the context's origin. */
void lathe_scene_draw_fitted (const LatheScene *self, cairo_t *cr, double width, double height);

/* An ARGB32 image of exactly this size. */
cairo_surface_t *lathe_render_thumbnail (const LatheProject *project,
                                         const LatheLevel *level,
                                         int width,
                                         int height,
                                         LatheSceneFlags flags);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheScene, lathe_scene_unref)

G_END_DECLS
