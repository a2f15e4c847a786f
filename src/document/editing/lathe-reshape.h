/* Flips, turns and resizing. What points somewhere turns too, as its declaration says: arrows,
 * facings, routes, shapes, footprints, tiles, and properties that name a cell. */

#pragma once

#include "document/editing/lathe-objects.h"

G_BEGIN_DECLS

/* Where the cells of a block go: it is transformed, and then `area` of the result is kept. */
typedef struct
{
  LatheGrid grid;
  LatheTransform transform;
  int width; /* of the block before */
  int height;
  LatheRect area;
} LatheMapping;

/* Hexes can be flipped and turned by half, but not by a quarter. */
gboolean lathe_grid_allows (LatheGrid grid, LatheTransform transform);

/* It keeps every cell. Hexes need a further column for that, and may need a further row. */
LatheMapping lathe_mapping_make (LatheGrid grid, LatheTransform transform, int width, int height);
LatheCell lathe_mapping_apply (const LatheMapping *self, LatheCell cell);

char lathe_terrain_transform (const LatheSchema *schema, char symbol, LatheTransform transform);
LatheValue *lathe_object_new_mapped (const LatheValue *object,
                                     const LatheProject *project,
                                     const LatheSchema *schema,
                                     const LatheMapping *mapping);
/* Its terrain, heights, objects, pins and tiles. */
LatheLevel *lathe_level_new_mapped (const LatheLevel *self,
                                    const LatheProject *project,
                                    const LatheMapping *mapping);

/* These also mend every property, in any room, that names a cell of the level at @index. */
void lathe_project_transform_level (LatheProject *self, guint index, LatheTransform transform);
void lathe_project_resize_level (LatheProject *self, guint index, LatheRect area);

/* The bounds of all that is not blank; empty if nothing is. */
LatheRect lathe_level_find_content (const LatheLevel *self);

G_END_DECLS
