/* A map's objects as the free items of an art layer, and as the objects of a game. */
#pragma once

#include "formats/exchange/lathe-mapping.h"

G_BEGIN_DECLS

/* TILE stands for the object's gid, and TILESET is the project's that holds it, or NULL. */
LatheValue *lathe_item_from_map_object (const LatheValue *object,
                                        LatheTile tile,
                                        const LatheValue *tileset,
                                        const char *color);
LatheValue *
lathe_item_to_map_object (const LatheValue *item, guint32 gid, const LatheValue *tileset);

/* Where the level's own cells are among its art. */
LatheMapGrid lathe_level_get_map_grid (const LatheLevel *level);

/* The cells whose middles an item covers, and at least the one under its own middle. LAYER gives
 * the offset. */
LatheRect
lathe_item_cover (const LatheValue *item, const LatheValue *layer, const LatheMapGrid *grid);

/* INHERITED is the tile whose properties the item starts from, or NULL. */
LatheValue *lathe_item_to_object (const LatheValue *item,
                                  const LatheValue *layer,
                                  const LatheMapGrid *grid,
                                  LatheMeaning meaning,
                                  const LatheValue *inherited,
                                  const LatheProject *project,
                                  const LatheSchema *schema);

/* Gives a map's object the properties of OBJECT. Returns how many cells it spans, which its size
 * must tell. */
LatheCell lathe_object_encode (LatheValue **map_object,
                               const LatheValue *object,
                               const LatheProject *project,
                               const LatheSchema *schema);

G_END_DECLS
