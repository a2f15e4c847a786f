/* Pieces of levels. */

#include "document/editing/lathe-clip.h"

#include "document/art/lathe-layer-view.h"
#include "document/editing/lathe-reshape.h"

LatheRect
lathe_level_get_layer_bounds (const LatheLevel *self, int layer)
{
  LatheLayerView view;

  if (layer == LATHE_GAME_LAYER)
    return lathe_level_get_bounds (self);

  lathe_layer_view_init (&view, self, layer);
  return LATHE_RECT (0, 0, view.columns, view.rows);
}

LatheGrid
lathe_level_get_layer_grid (const LatheLevel *self, int layer)
{
  LatheLayerView view;

  if (layer == LATHE_GAME_LAYER)
    return lathe_level_get_schema (self)->grid;

  lathe_layer_view_init (&view, self, layer);
  return view.grid.stagger == 'y' && !view.grid.even ? LATHE_GRID_HEX : LATHE_GRID_SQUARE;
}

LatheClip *
lathe_clip_new (LatheParts parts,
                LatheGrid grid,
                LatheLevel *content,
                LatheRegion *shape,
                LatheCell origin)
{
  LatheClip *self = g_atomic_rc_box_new (LatheClip);

  *self = (LatheClip){ parts, grid, content, shape, origin };
  return self;
}

static LatheClip *
new_single (const LatheRuleSet *rules, LatheParts parts)
{
  return lathe_clip_new (parts, rules->schema->grid, lathe_level_new ("clip", rules->id, 1, 1),
                         lathe_region_new_cell (LATHE_CELL (0, 0)), LATHE_CELL (0, 0));
}

LatheClip *
lathe_clip_new_terrain (const LatheRuleSet *rules, char symbol)
{
  LatheClip *self = new_single (rules, LATHE_PART_TERRAIN);

  lathe_level_set_terrain (self->content, LATHE_CELL (0, 0), symbol);
  return self;
}

LatheClip *
lathe_clip_new_object (const LatheRuleSet *rules, const LatheValue *object)
{
  LatheClip *self = new_single (rules, LATHE_PART_OBJECTS);
  LatheValue *placed = lathe_value_ref (object);

  lathe_object_set_cell (&placed, LATHE_CELL (0, 0));
  lathe_value_append (lathe_level_edit_objects (self->content), placed);
  return self;
}

LatheClip *
lathe_clip_new_height (const LatheRuleSet *rules, int height)
{
  LatheClip *self = new_single (rules, LATHE_PART_HEIGHTS);

  lathe_cells_set (lathe_level_edit_height_cells (self->content), LATHE_CELL (0, 0), height);
  return self;
}

LatheClip *
lathe_clip_new_pin (const LatheRuleSet *rules)
{
  return new_single (rules, LATHE_PART_PINS);
}

/* Tiles suit any game, so their level has no rules. */
static LatheLevel *
new_tile_content (int width, int height, GPtrArray **planes)
{
  LatheLevel *content = lathe_level_new ("clip", "", width, height);
  LatheArtLayer *layer = lathe_art_layer_new ();

  g_ptr_array_add (lathe_level_edit_art_layers (content), layer);
  *planes = layer->planes;
  return content;
}

LatheClip *
lathe_clip_new_tiles (const guint32 *tiles, int width, int height)
{
  LatheRect bounds = { 0, 0, width, height };
  LatheCells *plane = lathe_cells_new (width, height, 4, 0);
  GPtrArray *planes;
  LatheLevel *content = new_tile_content (width, height, &planes);

  LATHE_EACH_CELL (cell, bounds)
    lathe_cells_set (plane, cell, *tiles++);
  g_ptr_array_add (planes, plane);
  return lathe_clip_new (LATHE_PART_TILES, LATHE_GRID_SQUARE, content,
                         lathe_region_new_rect (bounds), LATHE_CELL (0, 0));
}

/* Hexes are cut from an even row, so that the same rows stay shifted. */
static LatheRect
find_cut (LatheGrid grid, LatheRect bounds)
{
  int extra = grid == LATHE_GRID_HEX ? bounds.y & 1 : 0;

  return LATHE_RECT (bounds.x, bounds.y - extra, bounds.width, bounds.height + extra);
}

/* Takes over @shape, which is still in the level's cells. */
static LatheClip *
new_cut (LatheParts parts, LatheGrid grid, LatheLevel *content, LatheRegion *shape, LatheRect cut)
{
  shape->bounds.x -= cut.x;
  shape->bounds.y -= cut.y;
  return lathe_clip_new (parts, grid, content, shape, LATHE_CELL (cut.x, cut.y));
}

static LatheLevel *
new_game_content (const LatheLevel *level, LatheRect cut, const GArray *objects)
{
  LatheLevel *content =
    lathe_level_new ("clip", lathe_level_get_rules_id (level), cut.width, cut.height);

  for (guint i = 0; i < objects->len; i++)
    {
      LatheValue *object = lathe_value_ref (
        lathe_value_at (lathe_level_get_objects (level), g_array_index (objects, guint, i)));
      LatheCell cell = lathe_object_get_cell (object);

      lathe_object_set_cell (&object, LATHE_CELL (cell.x - cut.x, cell.y - cut.y));
      lathe_value_append (lathe_level_edit_objects (content), object);
    }
  return content;
}

static void
copy_cells (const LatheCells *source, LatheCells *target, const LatheRegion *shape, LatheRect cut)
{
  LATHE_EACH_CELL (cell, shape->bounds)
    if (lathe_region_contains (shape, cell))
      lathe_cells_set (target, LATHE_CELL (cell.x - cut.x, cell.y - cut.y),
                       lathe_cells_get (source, cell));
}

LatheClip *
lathe_clip_new_from_level (const LatheLevel *level, int layer, const LatheRegion *region)
{
  LatheRegion *shape =
    lathe_region_new_clipped (region, lathe_level_get_layer_bounds (level, layer));
  LatheGrid grid = lathe_level_get_layer_grid (level, layer);
  g_autoptr (GArray) objects = NULL;
  LatheLevel *content;
  LatheRect cut;

  if (shape == NULL)
    return NULL;

  cut = find_cut (grid, shape->bounds);
  if (layer != LATHE_GAME_LAYER)
    {
      const LatheArtLayer *source = g_ptr_array_index (lathe_level_get_art_layers (level), layer);
      GPtrArray *planes;

      content = new_tile_content (cut.width, cut.height, &planes);
      for (guint i = 0; i < source->planes->len; i++)
        {
          g_ptr_array_add (planes, lathe_cells_new (cut.width, cut.height, 4, 0));
          copy_cells (g_ptr_array_index (source->planes, i), g_ptr_array_index (planes, i), shape,
                      cut);
        }
      return new_cut (LATHE_PART_TILES, grid, content, shape, cut);
    }

  objects = lathe_level_list_objects_in (level, shape);
  content = new_game_content (level, cut, objects);
  copy_cells (lathe_level_get_terrain_cells (level), lathe_level_edit_terrain_cells (content),
              shape, cut);
  copy_cells (lathe_level_get_height_cells (level), lathe_level_edit_height_cells (content), shape,
              cut);
  return new_cut (LATHE_PARTS_GAME, grid, content, shape, cut);
}

LatheClip *
lathe_clip_new_from_objects (const LatheLevel *level, const GArray *objects)
{
  const LatheSchema *schema = lathe_level_get_schema (level);
  g_autoptr (GArray) footprints = g_array_new (FALSE, FALSE, sizeof (LatheRect));
  LatheRect bounds = { 0 };
  LatheRegion *shape;
  LatheRect cut;

  for (guint i = 0; i < objects->len; i++)
    {
      LatheRect footprint = lathe_object_get_footprint (
        lathe_value_at (lathe_level_get_objects (level), g_array_index (objects, guint, i)), NULL,
        schema);

      footprint = lathe_rect_intersect (footprint, lathe_level_get_bounds (level));
      if (lathe_rect_is_empty (footprint))
        return NULL;
      g_array_append_val (footprints, footprint);
      bounds = lathe_rect_union (bounds, footprint);
    }
  if (objects->len == 0)
    return NULL;

  shape = lathe_region_new (bounds);
  for (guint i = 0; i < footprints->len; i++)
    LATHE_EACH_CELL (cell, g_array_index (footprints, LatheRect, i))
      lathe_region_add (shape, cell);

  cut = find_cut (schema->grid, bounds);
  return new_cut (LATHE_PART_OBJECTS, schema->grid, new_game_content (level, cut, objects), shape,
                  cut);
}

LatheClip *
lathe_clip_new_transformed (const LatheClip *self,
                            const LatheProject *project,
                            LatheTransform transform)
{
  LatheMapping mapping =
    lathe_mapping_make (self->grid, transform, lathe_level_get_width (self->content),
                        lathe_level_get_height (self->content));
  g_autoptr (LatheRegion) loose = NULL;
  LatheRegion *shape;
  LatheLevel *content;

  if (!lathe_grid_allows (self->grid, transform))
    return NULL;

  /* A single object turns on the spot, whatever it covers. */
  if (lathe_clip_get_object (self) != NULL && lathe_clip_is_single (self))
    {
      LatheValue *object = lathe_object_new_mapped (
        lathe_clip_get_object (self), project, lathe_level_get_schema (self->content), &mapping);

      lathe_object_set_cell (&object, lathe_clip_get_handle (self));
      content = lathe_level_copy (self->content);
      lathe_value_replace (lathe_level_edit_objects (content), 0, object);
      return lathe_clip_new (self->parts, self->grid, content, lathe_region_copy (self->shape),
                             self->origin);
    }

  loose = lathe_region_new (mapping.area);
  LATHE_EACH_CELL (cell, self->shape->bounds)
    if (lathe_region_contains (self->shape, cell))
      lathe_region_add (loose, lathe_mapping_apply (&mapping, cell));

  shape = lathe_region_new_clipped (loose, mapping.area);
  mapping.area = find_cut (self->grid, shape->bounds);
  shape->bounds.x -= mapping.area.x;
  shape->bounds.y -= mapping.area.y;
  content = lathe_level_new_mapped (self->content, project, &mapping);
  return lathe_clip_new (self->parts, self->grid, content, shape, self->origin);
}

LatheClip *
lathe_clip_ref (const LatheClip *self)
{
  return g_atomic_rc_box_acquire ((LatheClip *) self);
}

static void
clear_clip (gpointer data)
{
  LatheClip *self = data;

  lathe_level_unref (self->content);
  lathe_region_free (self->shape);
}

void
lathe_clip_unref (LatheClip *self)
{
  g_atomic_rc_box_release_full (self, clear_clip);
}

gboolean
lathe_clip_is_single (const LatheClip *self)
{
  return self->shape->bounds.width == 1 && self->shape->bounds.height == 1;
}

LatheCell
lathe_clip_get_handle (const LatheClip *self)
{
  LatheRect bounds = self->shape->bounds;

  return LATHE_CELL (bounds.x + (bounds.width - 1) / 2, bounds.y + (bounds.height - 1) / 2);
}

LatheRegion *
lathe_clip_dup_cover (const LatheClip *self, LatheCell cell)
{
  LatheCell handle = lathe_clip_get_handle (self);
  LatheRect bounds = self->shape->bounds;
  LatheRect reach =
    lathe_rect_grow (LATHE_RECT (bounds.x + cell.x - handle.x, bounds.y + cell.y - handle.y,
                                 bounds.width, bounds.height),
                     1);
  g_autoptr (LatheRegion) cover = lathe_region_new (reach);

  LATHE_EACH_CELL (source, bounds)
    if (lathe_region_contains (self->shape, source))
      lathe_region_add (cover, lathe_grid_shift (self->grid, source, handle, cell));
  return lathe_region_new_clipped (cover, reach);
}

const LatheValue *
lathe_clip_get_object (const LatheClip *self)
{
  const LatheValue *objects = lathe_level_get_objects (self->content);

  return self->parts == LATHE_PART_OBJECTS && lathe_value_count (objects) == 1
           ? lathe_value_at (objects, 0)
           : NULL;
}
