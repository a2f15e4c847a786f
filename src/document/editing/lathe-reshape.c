/* Flips, turns and resizing. */

#include "document/editing/lathe-reshape.h"

#include "document/art/lathe-layer-view.h"
#include "document/editing/lathe-mentions.h"
#include "document/editing/lathe-pins.h"

gboolean
lathe_grid_allows (LatheGrid grid, LatheTransform transform)
{
  return grid == LATHE_GRID_SQUARE || !lathe_transform_swaps_sides (transform);
}

static gboolean
flips_x (LatheTransform transform)
{
  return transform == LATHE_TRANSFORM_FLIP_X || transform == LATHE_TRANSFORM_TURN_HALF;
}

static gboolean
flips_y (LatheTransform transform)
{
  return transform == LATHE_TRANSFORM_FLIP_Y || transform == LATHE_TRANSFORM_TURN_HALF;
}

LatheMapping
lathe_mapping_make (LatheGrid grid, LatheTransform transform, int width, int height)
{
  LatheRect area = { 0, 0, width, height };

  if (grid == LATHE_GRID_HEX)
    area =
      LATHE_RECT (0, 0, width + flips_x (transform), flips_y (transform) ? height | 1 : height);
  else if (lathe_transform_swaps_sides (transform))
    area = LATHE_RECT (0, 0, height, width);
  return (LatheMapping){ grid, transform, width, height, area };
}

LatheCell
lathe_mapping_apply (const LatheMapping *self, LatheCell cell)
{
  if (self->grid == LATHE_GRID_SQUARE)
    cell = lathe_transform_cell (self->transform, cell, self->width, self->height);
  else
    {
      /* About axes that keep odd rows odd, and so keep neighbours together. */
      if (flips_x (self->transform))
        cell.x = self->width - cell.x - (cell.y & 1);
      if (flips_y (self->transform))
        cell.y = (self->height & ~1) - cell.y;
    }
  return LATHE_CELL (cell.x - self->area.x, cell.y - self->area.y);
}

static int
transform_direction (LatheGrid grid, LatheTransform transform, int direction)
{
  if (grid == LATHE_GRID_SQUARE)
    return lathe_transform_direction (transform, direction);

  if (flips_x (transform))
    direction = 5 - direction;
  return flips_y (transform) ? (8 - direction) % 6 : direction;
}

char
lathe_terrain_transform (const LatheSchema *schema, char symbol, LatheTransform transform)
{
  const LatheTerrain *terrain =
    transform != LATHE_TRANSFORM_NONE ? lathe_schema_find_terrain (schema, symbol) : NULL;

  if (terrain != NULL && (terrain->flags & LATHE_TERRAIN_ARROW))
    LATHE_EACH (twin, schema->terrains)
      if (twin->flags == terrain->flags
          && twin->direction == transform_direction (schema->grid, transform, terrain->direction))
        return twin->symbol;
  return symbol;
}

static char *
transform_letters (const char *letters, LatheTransform transform)
{
  char *turned = g_strdup (letters);

  for (char *letter = turned; *letter != '\0'; letter++)
    if (lathe_direction_from_letter (*letter) >= 0)
      *letter = lathe_direction_to_letter (
        lathe_transform_direction (transform, lathe_direction_from_letter (*letter)));
  return turned;
}

/* A bit for each direction; 0 for a word that is no set of directions. */
static guint
read_sides (const char *letters, LatheTransform transform)
{
  guint sides = 0;

  for (; *letters != '\0'; letters++)
    {
      int direction = lathe_direction_from_letter (*letters);

      if (direction < 0)
        return 0;
      sides |= 1U << lathe_transform_direction (transform, direction);
    }
  return sides;
}

/* NULL if the value does not turn. */
static char *
transform_text (const LatheProperty *property, const char *text, LatheTransform transform)
{
  guint sides = read_sides (text, transform);

  if (property->kind == LATHE_PROPERTY_DIRECTION || property->kind == LATHE_PROPERTY_ROUTE)
    return transform_letters (text, transform);

  if ((property->flags & LATHE_PROPERTY_TURNS) && sides != 0)
    LATHE_EACH (choice, property->choices)
      if (read_sides (choice->id, LATHE_TRANSFORM_NONE) == sides)
        return g_strdup (choice->id);
  return NULL;
}

static void
turn_properties (LatheValue **object,
                 const LatheProject *project,
                 const LatheProperty *properties,
                 LatheTransform transform,
                 LatheRect footprint)
{
  LATHE_EACH (property, properties)
    {
      g_autoptr (LatheValue) value = lathe_object_dup_property (*object, project, property);
      const char *text = lathe_value_as_text (value, NULL);
      g_autofree char *turned = text != NULL ? transform_text (property, text, transform) : NULL;

      if (turned != NULL && !g_str_equal (turned, text))
        lathe_object_set_property (object, project, property, lathe_value_new_text (turned));
      else if ((property->flags & (LATHE_PROPERTY_SPANS_X | LATHE_PROPERTY_SPANS_Y))
               && lathe_transform_swaps_sides (transform) && footprint.width != footprint.height)
        lathe_object_set_property (object, project, property,
                                   lathe_value_new_int ((property->flags & LATHE_PROPERTY_SPANS_X)
                                                          ? footprint.height
                                                          : footprint.width));
    }
}

LatheValue *
lathe_object_new_mapped (const LatheValue *object,
                         const LatheProject *project,
                         const LatheSchema *schema,
                         const LatheMapping *mapping)
{
  const LatheObjectType *type = lathe_object_find_type (object, project, schema);
  LatheRect old = lathe_object_get_footprint (object, project, schema);
  LatheRect new = lathe_rect_between (
    lathe_mapping_apply (mapping, LATHE_CELL (old.x, old.y)),
    lathe_mapping_apply (mapping, LATHE_CELL (old.x + old.width - 1, old.y + old.height - 1)));
  LatheValue *mapped = lathe_value_ref (object);

  if (new.x != old.x || new.y != old.y)
    lathe_object_set_cell (&mapped, LATHE_CELL (new.x, new.y));
  if (type != NULL && mapping->transform != LATHE_TRANSFORM_NONE)
    turn_properties (&mapped, project, type->properties, mapping->transform, old);
  return mapped;
}

typedef guint32 (*TurnFunc) (guint32 value, LatheTransform transform, const LatheSchema *schema);

static guint32
turn_terrain (guint32 value, LatheTransform transform, const LatheSchema *schema)
{
  return (guint8) lathe_terrain_transform (schema, (char) value, transform);
}

static guint32
turn_tile (guint32 value, LatheTransform transform, const LatheSchema *schema)
{
  return LATHE_TILE_TILESET (value) != 0 ? lathe_tile_transform (value, transform) : value;
}

/* @target is blank. */
static void
map_cells (const LatheCells *source,
           LatheCells *target,
           const LatheMapping *mapping,
           TurnFunc turn,
           const LatheSchema *schema)
{
  guint32 blank = lathe_cells_get (source, LATHE_NO_CELL);

  if (lathe_cells_is_blank (source))
    return;

  LATHE_EACH_CELL (
    cell, LATHE_RECT (0, 0, lathe_cells_get_width (source), lathe_cells_get_height (source)))
    {
      guint32 value = lathe_cells_get (source, cell);

      if (value != blank)
        lathe_cells_set (target, lathe_mapping_apply (mapping, cell),
                         turn != NULL ? turn (value, mapping->transform, schema) : value);
    }
}

static void
map_art_layer (const LatheLevel *source,
               guint index,
               LatheArtLayer *target,
               const LatheMapping *level_mapping)
{
  gboolean own_grid = lathe_value_get (target->fields, "grid") != NULL;
  LatheMapping mapping = *level_mapping;
  LatheLayerView view;

  lathe_layer_view_init (&view, source, index);
  if (own_grid)
    {
      /* Staggered cells have no mirror image on the same grid. */
      if (view.grid.stagger != 0)
        return;
      mapping = lathe_mapping_make (LATHE_GRID_SQUARE, mapping.transform, view.columns, view.rows);
    }

  /* Tiles that rules chose face one way, so the rules choose again. */
  if (view.follows != NULL && view.auto_set != 0)
    lathe_value_set (&target->fields, "looks", NULL);

  for (guint i = 0; i < target->planes->len; i++)
    {
      LatheCells *plane = lathe_cells_new (mapping.area.width, mapping.area.height, 4, 0);

      map_cells (g_ptr_array_index (view.layer->planes, i), plane, &mapping, turn_tile, NULL);
      lathe_cells_free (target->planes->pdata[i]);
      target->planes->pdata[i] = plane;
    }
}

static void
map_pins (const LatheLevel *source, LatheLevel *target, const LatheMapping *mapping)
{
  if (!lathe_level_has_pins (source))
    return;

  lathe_level_set_field (target, "pins", NULL);
  LATHE_EACH_CELL (cell, lathe_level_get_bounds (source))
    if (lathe_level_is_pinned (source, cell))
      lathe_level_set_pinned (target, lathe_mapping_apply (mapping, cell), TRUE);
}

LatheLevel *
lathe_level_new_mapped (const LatheLevel *self,
                        const LatheProject *project,
                        const LatheMapping *mapping)
{
  const LatheSchema *schema = lathe_level_get_schema (self);
  const LatheValue *objects = lathe_level_get_objects (self);
  LatheLevel *mapped = lathe_level_copy (self);

  if (mapping->transform == LATHE_TRANSFORM_NONE)
    {
      lathe_level_crop (mapped, mapping->area);
      map_pins (self, mapped, mapping);
      return mapped;
    }

  /* Cropping to a place far outside leaves a blank level of the new size. */
  lathe_level_crop (mapped, LATHE_RECT (4 * LATHE_MAX_SIDE, 4 * LATHE_MAX_SIDE, mapping->area.width,
                                        mapping->area.height));
  map_cells (lathe_level_get_terrain_cells (self), lathe_level_edit_terrain_cells (mapped), mapping,
             turn_terrain, schema);
  map_cells (lathe_level_get_height_cells (self), lathe_level_edit_height_cells (mapped), mapping,
             NULL, NULL);
  map_pins (self, mapped, mapping);

  for (guint i = 0; i < lathe_value_count (objects); i++)
    lathe_value_append (
      lathe_level_edit_objects (mapped),
      lathe_object_new_mapped (lathe_value_at (objects, i), project, schema, mapping));
  for (guint i = 0; i < lathe_level_get_art_layers (self)->len; i++)
    map_art_layer (self, i, g_ptr_array_index (lathe_level_edit_art_layers (mapped), i), mapping);
  return mapped;
}

static gboolean
follow_mapping (gconstpointer mapping, LatheCell *cell)
{
  *cell = lathe_mapping_apply (mapping, *cell);
  return TRUE;
}

static void
map_level (LatheProject *self, guint index, const LatheMapping *mapping)
{
  g_autoptr (LatheProject) before = lathe_project_copy (self);
  g_autoptr (LatheLevel) level =
    lathe_level_new_mapped (lathe_project_get_level (self, index), self, mapping);

  if (!lathe_level_equal (lathe_project_get_level (self, index), level))
    lathe_project_replace_level (self, index, level);
  lathe_project_mend_mentions (
    self, &(LatheRelocation){ before, index, mapping->transform, TRUE, follow_mapping, mapping });
}

/* Gives back the column that flipping hexes took, if it is not needed. */
static void
trim_spare_column (const LatheLevel *level, LatheMapping *mapping)
{
  g_autoptr (LatheLevel) trial = lathe_level_new_mapped (level, NULL, mapping);
  LatheRect content = lathe_level_find_content (trial);

  if (content.x + content.width < mapping->area.width)
    mapping->area.width--;
  else if (content.x > 0)
    mapping->area = LATHE_RECT (1, 0, mapping->area.width - 1, mapping->area.height);
}

void
lathe_project_transform_level (LatheProject *self, guint index, LatheTransform transform)
{
  const LatheLevel *level = lathe_project_get_level (self, index);
  LatheGrid grid = lathe_level_get_schema (level)->grid;
  LatheMapping mapping = lathe_mapping_make (grid, transform, lathe_level_get_width (level),
                                             lathe_level_get_height (level));

  g_return_if_fail (lathe_grid_allows (grid, transform));

  if (grid == LATHE_GRID_HEX && flips_x (transform))
    trim_spare_column (level, &mapping);
  mapping.area.width = MIN (mapping.area.width, LATHE_MAX_SIDE);
  mapping.area.height = MIN (mapping.area.height, LATHE_MAX_SIDE);
  map_level (self, index, &mapping);
}

void
lathe_project_resize_level (LatheProject *self, guint index, LatheRect area)
{
  const LatheLevel *level = lathe_project_get_level (self, index);
  LatheMapping mapping = { lathe_level_get_schema (level)->grid, LATHE_TRANSFORM_NONE,
                           lathe_level_get_width (level), lathe_level_get_height (level), area };

  /* An odd shift would slide every other row of hexes sideways. */
  if (mapping.grid == LATHE_GRID_HEX && (area.y & 1))
    mapping.area =
      LATHE_RECT (area.x, area.y - 1, area.width, MIN (area.height + 1, LATHE_MAX_SIDE));
  map_level (self, index, &mapping);
}

static LatheRect
find_filled (const LatheCells *cells, guint cell_size)
{
  g_autoptr (LatheCells) blank =
    lathe_cells_new (lathe_cells_get_width (cells), lathe_cells_get_height (cells), cell_size,
                     lathe_cells_get (cells, LATHE_NO_CELL));

  return lathe_cells_diff (cells, blank);
}

LatheRect
lathe_level_find_content (const LatheLevel *self)
{
  const LatheValue *objects = lathe_level_get_objects (self);
  const GPtrArray *layers = lathe_level_get_art_layers (self);
  LatheRect content = find_filled (lathe_level_get_terrain_cells (self), 1);

  for (guint i = 0; i < lathe_value_count (objects); i++)
    content =
      lathe_rect_union (content, lathe_object_get_footprint (lathe_value_at (objects, i), NULL,
                                                             lathe_level_get_schema (self)));

  for (guint i = 0; i < layers->len; i++)
    {
      const LatheArtLayer *layer = g_ptr_array_index (layers, i);

      for (guint plane = 0;
           lathe_value_get (layer->fields, "grid") == NULL && plane < layer->planes->len; plane++)
        content =
          lathe_rect_union (content, find_filled (g_ptr_array_index (layer->planes, plane), 4));
    }
  return lathe_rect_intersect (content, lathe_level_get_bounds (self));
}
