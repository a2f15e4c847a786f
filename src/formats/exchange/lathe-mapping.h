/* The mapping, which says what a map's tiles, layers and objects are in the game:
 *
 *   {"rules": "maze", "tiles": {"Cave:12": "wall", "lava": "void"}, "layers": {"Solid": "wall"},
 *    "objects": {"Bat": {"type": "chaser", "period": 2}}, "empty": "void", "other": "floor"}
 *
 * What it leaves out is guessed from names. It is applied to a level's art rather than to a file,
 * so it can be changed after the import. */
#pragma once

#include "document/art/lathe-layer-view.h"
#include "formats/exchange/lathe-map.h"

G_BEGIN_DECLS

/* The meaning of a thing that is only a picture. */
#define LATHE_MEANS_ART "art"

const LatheValue *lathe_project_get_mapping (const LatheProject *self);
void lathe_project_set_mapping (LatheProject *self, const LatheValue *mapping);
gboolean lathe_mapping_check (const LatheValue *mapping, const LatheRuleSet *rules, GError **error);

/* A mapping, ready to be asked. It borrows all three. */
typedef struct _LatheMapper LatheMapper;

LatheMapper *lathe_mapper_new (const LatheProject *project,
                               const LatheRuleSet *rules,
                               const LatheValue *mapping);
void lathe_mapper_free (LatheMapper *self);

typedef struct
{
  const LatheTerrain *terrain;
  const char *type;          /* of an object */
  const LatheValue *presets; /* its properties, if the mapping gives any */
  gboolean by_layer;
} LatheMeaning;

/* LAYER is an art layer's fields. Neither terrain nor type means art. */
LatheMeaning lathe_mapper_judge_tile (LatheMapper *self, const LatheValue *layer, LatheTile tile);
LatheMeaning lathe_mapper_judge_item (LatheMapper *self, const LatheValue *item);
/* For KEY in "tiles", "layers" or "objects", or with a NULL SECTION for "empty" and "other". */
LatheMeaning lathe_mapper_judge_name (LatheMapper *self, const char *section, const char *key);

/* What the mapping calls a tile: TILESET:ID, and a name if it has one. */
char *lathe_mapper_dup_tile_key (LatheMapper *self, const LatheValue *layer, LatheTile tile);
const char *lathe_mapper_get_tile_name (LatheMapper *self, const LatheValue *layer, LatheTile tile);
/* Its class, else its tile's, else its name; NULL if it has none of them. */
const char *lathe_mapper_get_item_name (LatheMapper *self, const LatheValue *item);
/* The tile as its tileset's file described it, or NULL. */
const LatheValue *lathe_mapper_describe_tile (LatheMapper *self, LatheTile tile);

const LatheProject *lathe_mapper_get_project (LatheMapper *self);

/* Whether a level takes its terrain from its art, through the mapping. */
gboolean lathe_level_is_mapped (const LatheLevel *self);

/* The terrain that the level's art means. */
LatheCells *lathe_mapper_derive_terrain (LatheMapper *self, const LatheLevel *level);
/* Writes terrain that was painted since the import into the level's IntGrid layers, where they
 * have a value for it. */
void lathe_mapper_write_numbers (LatheMapper *self, LatheLevel *level);
/* Has the level's auto-layers follow what their numbers mean, from TERRAIN on. */
void
lathe_mapper_link_auto_layers (LatheMapper *self, LatheLevel *level, const LatheCells *terrain);
/* Moves what means an object out of the art, and before the level's other objects. */
gboolean lathe_mapper_take_objects (LatheMapper *self,
                                    LatheLevel *level,
                                    LatheAllowance *allowance,
                                    GError **error);
/* Moves them back. With EXACTLY, only while taking them again would give the same objects in the
 * same order. */
void lathe_mapper_return_objects (LatheMapper *self, LatheLevel *level, gboolean exactly);

/* Has each type of object that came from a tile, and has no skin, wear that tile; or takes those
 * skins off again. */
void lathe_project_wear_map_tiles (LatheProject *self, gboolean worn);

/* PROJECT under another mapping. Cells and objects that the designer added stay. */
LatheProject *
lathe_project_remap (const LatheProject *project, const LatheValue *mapping, GError **error);

/* One thing in a project's art that a mapping can speak of. */
typedef struct
{
  const char *section;
  char *key;
  LatheTile tile; /* a picture of it, or 0 */
  gboolean named;
  gsize count;
} LatheMapSource;

/* Of LatheMapSource: objects, layers, then tiles; the named first, then the most used. */
GPtrArray *lathe_project_list_map_sources (const LatheProject *project);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheMapper, lathe_mapper_free)

G_END_DECLS
