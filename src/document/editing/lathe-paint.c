/* Putting clips into a level, and erasing. */

#include "document/editing/lathe-paint.h"

#include "core/lathe-random.h"
#include "document/art/lathe-layer-view.h"
#include "document/editing/lathe-pins.h"
#include "document/editing/lathe-placing.h"
#include "document/editing/lathe-reshape.h"

typedef struct
{
  LatheLevel *level;
  const LathePaint *paint;
  const LatheSchema *schema;
  LatheRect bounds;
  LatheParts parts;
  const LatheClip *clip;  /* NULL to erase */
  LathePlacing *placing;  /* NULL on an art layer */
  LatheMapping images[4]; /* the stroke itself comes last, so that it wins where they meet */
  guint n_images;
} Painter;

static void
begin (Painter *self,
       LatheLevel *level,
       const LathePaint *paint,
       LatheParts parts,
       const LatheClip *clip)
{
  static const LatheTransform reflections[] = { LATHE_TRANSFORM_NONE, LATHE_TRANSFORM_FLIP_X,
                                                LATHE_TRANSFORM_FLIP_Y, LATHE_TRANSFORM_TURN_HALF };
  LatheGrid grid = lathe_level_get_layer_grid (level, paint->layer);
  gboolean on_game = paint->layer == LATHE_GAME_LAYER;

  *self = (Painter){
    .level = level,
    .paint = paint,
    .schema = lathe_level_get_schema (level),
    .bounds = lathe_level_get_layer_bounds (level, paint->layer),
    .parts = parts & (on_game ? ~LATHE_PART_TILES : LATHE_PART_TILES),
    .clip = clip,
    .placing = on_game ? lathe_placing_begin (level, paint->project) : NULL,
  };

  for (guint axes = G_N_ELEMENTS (reflections); axes-- > 0;)
    if ((axes & paint->mirror) == axes)
      self->images[self->n_images++] =
        lathe_mapping_make (grid, reflections[axes], self->bounds.width, self->bounds.height);
}

static void
end (Painter *self, GArray *slots)
{
  if (self->placing != NULL)
    lathe_placing_end (self->placing, slots);
}

static void
put_tiles (Painter *self, LatheCell source, LatheCell target, LatheTransform transform)
{
  const LatheArtLayer *layer =
    g_ptr_array_index (lathe_level_get_art_layers (self->clip->content), 0);
  gboolean stacked = self->paint->stack;

  for (guint i = 0; i < layer->planes->len; i++)
    {
      LatheTile tile = lathe_cells_get (g_ptr_array_index (layer->planes, i), source);

      if (LATHE_TILE_TILESET (tile) != 0)
        tile = lathe_tile_transform (tile, transform);
      /* A brush that passes a cell again must not pile its tile up. */
      if (tile == 0
          || (stacked && lathe_level_get_tile (self->level, self->paint->layer, target) == tile))
        continue;
      lathe_level_paint_tile (self->level, self->paint->layer, target, tile, stacked);
      stacked = TRUE;
    }
}

static void
put_cell (Painter *self, LatheCell source, LatheCell target, LatheTransform transform)
{
  const LatheLevel *content = self->clip->content;

  if (self->parts & LATHE_PART_TILES)
    put_tiles (self, source, target, transform);
  if (self->parts & LATHE_PART_PINS)
    lathe_level_set_pinned (self->level, target, TRUE);
  if (self->parts & LATHE_PART_HEIGHTS)
    lathe_cells_set (lathe_level_edit_height_cells (self->level), target,
                     lathe_cells_get (lathe_level_get_height_cells (content), source));
  if (self->parts == LATHE_PARTS_GAME)
    lathe_placing_clear_cell (self->placing, target);
  if (self->parts & LATHE_PART_TERRAIN)
    lathe_placing_set_terrain (
      self->placing, target,
      lathe_terrain_transform (self->schema, lathe_level_get_terrain (content, source), transform));
}

static void
erase_cell (Painter *self, LatheCell target)
{
  if (self->parts & LATHE_PART_TILES)
    lathe_level_paint_tile (self->level, self->paint->layer, target, 0, self->paint->stack);
  if (self->parts & LATHE_PART_PINS)
    lathe_level_set_pinned (self->level, target, FALSE);
  if (self->parts & LATHE_PART_HEIGHTS)
    lathe_cells_set (lathe_level_edit_height_cells (self->level), target, 1);
  if (self->parts & LATHE_PART_OBJECTS)
    lathe_placing_clear_cell (self->placing, target);
  if (self->parts & LATHE_PART_TERRAIN)
    lathe_level_set_terrain (self->level, target, self->schema->blank);
}

/* Paints or erases a cell and its mirror images. */
static void
touch (Painter *self, LatheCell source, LatheCell target)
{
  for (guint i = 0; i < self->n_images; i++)
    {
      LatheCell image = lathe_mapping_apply (&self->images[i], target);

      if (!lathe_rect_contains (self->bounds, image)
          || (i + 1 < self->n_images && lathe_cell_equal (image, target)))
        continue;

      if (self->clip != NULL)
        put_cell (self, source, image, self->images[i].transform);
      else
        erase_cell (self, image);
    }
}

static void
put_object (Painter *self, const LatheValue *source, LatheCell target, guint slot)
{
  const LatheObjectType *type = lathe_object_find_type (source, self->paint->project, self->schema);
  g_autoptr (LatheValue) object = lathe_value_ref (source);

  if (!(self->parts & LATHE_PART_OBJECTS))
    return;

  lathe_object_set_cell (&object, target);
  for (guint i = type != NULL && type->unique ? self->n_images - 1 : 0; i < self->n_images; i++)
    {
      LatheValue *image =
        lathe_object_new_mapped (object, self->paint->project, self->schema, &self->images[i]);

      if (lathe_rect_contains (self->bounds, lathe_object_get_cell (image)))
        lathe_placing_put (self->placing, image, slot, !(self->parts & LATHE_PART_TERRAIN));
      else
        lathe_value_unref (image);
    }
}

static void
put_clip (Painter *self, LatheCell cell, const GArray *slots)
{
  const LatheClip *clip = self->clip;
  const LatheValue *objects = lathe_level_get_objects (clip->content);
  LatheCell handle = lathe_clip_get_handle (clip);

  LATHE_EACH_CELL (source, clip->shape->bounds)
    if (lathe_region_contains (clip->shape, source))
      touch (self, source, lathe_grid_shift (clip->grid, source, handle, cell));

  for (guint i = 0; i < lathe_value_count (objects); i++)
    {
      const LatheValue *object = lathe_value_at (objects, i);

      put_object (self, object,
                  lathe_grid_shift (clip->grid, lathe_object_get_cell (object), handle, cell),
                  slots != NULL ? g_array_index (slots, guint, i) : LATHE_ANY_SLOT);
    }
}

void
lathe_level_stamp (LatheLevel *self, const LathePaint *paint, const LatheClip *clip, LatheCell cell)
{
  Painter painter;

  if (paint->random)
    {
      lathe_level_fill (self, paint, clip, &(LatheRegion){ { cell.x, cell.y, 1, 1 } });
      return;
    }

  begin (&painter, self, paint, clip->parts, clip);
  put_clip (&painter, cell, NULL);
  end (&painter, NULL);
}

void
lathe_level_carry (LatheLevel *self,
                   const LathePaint *paint,
                   const LatheClip *clip,
                   LatheCell cell,
                   GArray *objects)
{
  LathePaint plain = { paint->project, paint->layer };
  Painter painter;

  g_return_if_fail (objects->len == lathe_value_count (lathe_level_get_objects (clip->content)));

  begin (&painter, self, &plain, clip->parts, clip);
  for (guint i = 0; i < objects->len; i++)
    lathe_placing_take (painter.placing, g_array_index (objects, guint, i));
  put_clip (&painter, cell, objects);
  end (&painter, objects);
}

static GArray *
list_cells (const LatheRegion *region)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (LatheCell));

  LATHE_EACH_CELL (cell, region->bounds)
    if (lathe_region_contains (region, cell))
      g_array_append_val (cells, cell);
  return cells;
}

/* For each cell of a clip's content, NULL or an array of its objects. */
static GPtrArray *
sort_objects_by_cell (const LatheLevel *content)
{
  const LatheValue *objects = lathe_level_get_objects (content);
  GPtrArray *cells = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_value_unref);

  g_ptr_array_set_size (cells, lathe_level_get_width (content) * lathe_level_get_height (content));
  for (guint i = 0; i < lathe_value_count (objects); i++)
    {
      LatheCell cell = lathe_object_get_cell (lathe_value_at (objects, i));

      if (lathe_rect_contains (lathe_level_get_bounds (content), cell))
        lathe_value_append (
          (LatheValue **) &cells->pdata[cell.y * lathe_level_get_width (content) + cell.x],
          lathe_value_ref (lathe_value_at (objects, i)));
    }
  return cells;
}

void
lathe_level_fill (LatheLevel *self,
                  const LathePaint *paint,
                  const LatheClip *clip,
                  const LatheRegion *region)
{
  g_autoptr (GArray) choices = paint->random ? list_cells (clip->shape) : NULL;
  g_autoptr (GPtrArray) objects = sort_objects_by_cell (clip->content);
  LatheRect tile = clip->shape->bounds;
  LatheRect area;
  Painter painter;

  begin (&painter, self, paint, clip->parts, clip);
  area = lathe_rect_intersect (region->bounds, painter.bounds);

  LATHE_EACH_CELL (target, area)
    {
      LatheCell source = { tile.x + (target.x - region->bounds.x) % tile.width,
                           tile.y + (target.y - region->bounds.y) % tile.height };
      const LatheValue *here;

      if (choices != NULL)
        source = g_array_index (choices, LatheCell,
                                lathe_random_at (paint->seed, target.x, target.y) % choices->len);
      if (!lathe_region_contains (region, target) || !lathe_region_contains (clip->shape, source))
        continue;

      touch (&painter, source, target);
      here =
        g_ptr_array_index (objects, source.y * lathe_level_get_width (clip->content) + source.x);
      for (guint i = 0; i < lathe_value_count (here); i++)
        put_object (&painter, lathe_value_at (here, i), target, LATHE_ANY_SLOT);
    }
  end (&painter, NULL);
}

void
lathe_level_erase (LatheLevel *self,
                   const LathePaint *paint,
                   LatheParts parts,
                   const LatheRegion *region)
{
  LatheRect area;
  Painter painter;

  begin (&painter, self, paint, parts, NULL);
  area = lathe_rect_intersect (region->bounds, painter.bounds);
  LATHE_EACH_CELL (cell, area)
    if (lathe_region_contains (region, cell))
      touch (&painter, cell, cell);
  end (&painter, NULL);
}
