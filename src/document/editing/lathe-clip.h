/* A piece of a level: what a brush paints, and what is copied, moved and turned. One terrain, one
 * object and one tile are clips of a single cell. A clip never changes once it is made. */

#pragma once

#include "document/editing/lathe-region.h"
#include "document/lathe-project.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_PART_TERRAIN = 1 << 0,
  LATHE_PART_HEIGHTS = 1 << 1,
  LATHE_PART_OBJECTS = 1 << 2,
  LATHE_PART_TILES = 1 << 3, /* of one art layer */
  LATHE_PART_PINS = 1 << 4,
  LATHE_PARTS_GAME = LATHE_PART_TERRAIN | LATHE_PART_HEIGHTS | LATHE_PART_OBJECTS,
} LatheParts;

/* In place of an art layer's position: the game itself. */
#define LATHE_GAME_LAYER (-1)

/* A layer's cells, and how they lie. A stagger that the game's grids lack counts as squares. */
LatheRect lathe_level_get_layer_bounds (const LatheLevel *self, int layer);
LatheGrid lathe_level_get_layer_grid (const LatheLevel *self, int layer);

typedef struct
{
  LatheParts parts;
  LatheGrid grid;
  LatheLevel *content; /* its tiles are in its only art layer */
  LatheRegion *shape;  /* the cells of `content` that count */
  LatheCell origin;    /* where the content's 0, 0 was taken from */
} LatheClip;

LatheClip *lathe_clip_new_terrain (const LatheRuleSet *rules, char symbol);
/* @object needs no cell. */
LatheClip *lathe_clip_new_object (const LatheRuleSet *rules, const LatheValue *object);
LatheClip *lathe_clip_new_height (const LatheRuleSet *rules, int height);
LatheClip *lathe_clip_new_pin (const LatheRuleSet *rules);
/* A block of art tiles, row by row; a 0 leaves its cell alone. */
LatheClip *lathe_clip_new_tiles (const guint32 *tiles, int width, int height);
/* The cells of @region in the game, or in the art layer at @layer. NULL if there are none. */
LatheClip *
lathe_clip_new_from_level (const LatheLevel *level, int layer, const LatheRegion *region);
/* Those objects alone, by their rising positions. NULL if there are none. */
LatheClip *lathe_clip_new_from_objects (const LatheLevel *level, const GArray *objects);
/* Takes over @content and @shape. */
LatheClip *lathe_clip_new (LatheParts parts,
                           LatheGrid grid,
                           LatheLevel *content,
                           LatheRegion *shape,
                           LatheCell origin);
/* NULL for a quarter turn of hexes. */
LatheClip *lathe_clip_new_transformed (const LatheClip *self,
                                       const LatheProject *project,
                                       LatheTransform transform);

LatheClip *lathe_clip_ref (const LatheClip *self);
void lathe_clip_unref (LatheClip *self);

gboolean lathe_clip_is_single (const LatheClip *self);
/* The cell of the content that the pointer holds it by. */
LatheCell lathe_clip_get_handle (const LatheClip *self);
/* Where its cells land when the handle is on @cell. */
LatheRegion *lathe_clip_dup_cover (const LatheClip *self, LatheCell cell);
/* The object of a clip that is nothing else, or NULL. */
const LatheValue *lathe_clip_get_object (const LatheClip *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheClip, lathe_clip_unref)

G_END_DECLS
