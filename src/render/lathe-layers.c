/* Draws art layers: their tiles in order, and their images. */

#include "render/lathe-image.h"
#include "render/lathe-scene-private.h"

/* With fewer pixels a tile than this, a tile is one colour. */
#define FAR_TILE_SCALE 5

typedef struct
{
  const LatheScene *scene;
  LatheLayerView view;
  LatheTileBrush *brush;
  gboolean with_notes;
} Layer;

static guint32
sample_layer (gpointer data, LatheCell cell)
{
  Layer *layer = data;
  LatheTileStack stack;

  lathe_layer_view_get_tiles (&layer->view, layer->scene->art, cell, &stack);

  return lathe_tile_brush_blend (layer->brush, &stack);
}

/* The cell still holds its tile, and the designer should see that it does. */
static void
draw_missing_tile (const LatheLayerView *view, cairo_t *cr, LathePoint corner)
{
  double x = corner.x + view->box.x * 0.15, y = corner.y + view->box.y * 0.15;
  double width = view->box.x * 0.7, height = view->box.y * 0.7;

  cairo_rectangle (cr, x, y, width, height);
  lathe_pen_line (cr, x, y, x + width, y + height);
  lathe_pen_line (cr, x + width, y, x, y + height);
  lathe_pen_stroke (cr, 0xb0e0409a, width / 14);
}

static void
draw_tile (Layer *layer, cairo_t *cr, LatheCell cell, LathePlacedTile placed)
{
  const LatheLayerView *view = &layer->view;
  LathePoint corner = lathe_layer_view_locate (view, cell);

  placed.opacity *= view->opacity;
  if (!lathe_tile_brush_draw (layer->brush, cr, &placed,
                              (LathePoint){ corner.x, corner.y + view->box.y },
                              (LathePoint){ 0, 0 }, view->grid.stagger != 0)
      && layer->with_notes)
    draw_missing_tile (view, cr, corner);
}

static void
draw_cell (Layer *layer, cairo_t *cr, LatheCell cell)
{
  LatheTileStack stack;

  lathe_layer_view_get_tiles (&layer->view, layer->scene->art, cell, &stack);
  for (guint i = 0; i < stack.count; i++)
    draw_tile (layer, cr, cell, stack.items[i]);
}

static void
draw_by_rule (Layer *layer, cairo_t *cr, LatheRect cells)
{
  g_autoptr (GArray) tiles = lathe_layer_view_list_tiles (&layer->view, layer->scene->art, cells);

  for (guint i = 0; i < tiles->len; i++)
    draw_tile (layer, cr, g_array_index (tiles, LatheLayerTile, i).cell,
               g_array_index (tiles, LatheLayerTile, i).placed);
}

static void
draw_cells (Layer *layer, cairo_t *cr, LatheRect cells)
{
  const LatheLayerView *view = &layer->view;
  gboolean upwards = view->upwards && view->grid.stagger == 0;
  gboolean leftwards = view->leftwards && view->grid.stagger == 0;
  int sweeps = view->grid.stagger == 'x' ? 2 : 1;

  if (view->follows != NULL)
    {
      draw_by_rule (layer, cr, cells);
      return;
    }

  /* With staggered columns a row is two: the high cells, then the low ones. */
  for (int row = 0; row < cells.height; row++)
    for (int sweep = 0; sweep < sweeps; sweep++)
      for (int column = 0; column < cells.width; column++)
        {
          LatheCell cell = { cells.x + (leftwards ? cells.width - 1 - column : column),
                             cells.y + (upwards ? cells.height - 1 - row : row) };

          if (sweeps == 1 || ((cell.x & 1) != view->grid.even) == sweep)
            draw_cell (layer, cr, cell);
        }
}

static LatheRect
cover_view (const LatheLayerView *view, cairo_t *cr, double margin)
{
  cairo_rectangle_t box = lathe_box_grow (lathe_view_get_box (cr), margin);

  box = (cairo_rectangle_t){ (box.x - view->offset.x) / view->pitch.x,
                             (box.y - view->offset.y) / view->pitch.y, box.width / view->pitch.x,
                             box.height / view->pitch.y };

  return lathe_rect_intersect (
    lathe_rect_grow (lathe_grid_cover (LATHE_GRID_SQUARE, box), view->grid.stagger != 0),
    LATHE_RECT (0, 0, view->columns, view->rows));
}

static void
draw_tiles (Layer *layer, cairo_t *cr)
{
  const LatheLayerView *view = &layer->view;
  double scale = lathe_view_get_scale (cr);
  LatheRect cells = cover_view (view, cr, 0);

  if (scale > 0.99 || scale * view->box.x >= FAR_TILE_SCALE)
    {
      draw_cells (layer, cr, cover_view (view, cr, lathe_art_get_largest_tile (layer->scene->art)));
      return;
    }

  cairo_save (cr);
  cairo_translate (cr, view->offset.x, view->offset.y);
  cairo_scale (cr, view->pitch.x, view->pitch.y);
  lathe_far_view_draw (cr, cells, view->opacity, sample_layer, layer);
  cairo_restore (cr);
}

/* In art pixels, offsets not counted: what Tiled calls the map. */
static cairo_rectangle_t
get_map_box (const LatheScene *scene)
{
  cairo_rectangle_t box = lathe_grid_get_box (scene->schema->grid, scene->bounds);
  LatheCell pixels = lathe_level_get_cell_pixels (scene->level);

  return (cairo_rectangle_t){ 0, 0, box.width * pixels.x, box.height * pixels.y };
}

static void
draw_image (Layer *layer, cairo_t *cr)
{
  const LatheLayerView *view = &layer->view;
  const LatheValue *fields = view->layer->fields;
  cairo_surface_t *image = lathe_image_load (
    lathe_value_get (fields, "image"), lathe_value_get_text (fields, "transparent", NULL), NULL);
  cairo_rectangle_t box = { view->offset.x, view->offset.y }, map = get_map_box (layer->scene);
  cairo_surface_t *tinted;

  if (image == NULL)
    return;

  box.width = cairo_image_surface_get_width (image);
  box.height = cairo_image_surface_get_height (image);
  tinted =
    lathe_surface_cut (image, LATHE_RECT (0, 0, (int) box.width, (int) box.height), view->tint);
  map = lathe_box_union (map, (cairo_rectangle_t){ box.x, box.y, map.width, map.height });
  if (lathe_value_get_bool (fields, "repeat_x", FALSE))
    box = (cairo_rectangle_t){ map.x, box.y, map.width, box.height };
  if (lathe_value_get_bool (fields, "repeat_y", FALSE))
    box = (cairo_rectangle_t){ box.x, map.y, box.width, map.height };

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_clip (cr);
  cairo_set_source_surface (cr, tinted, view->offset.x, view->offset.y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), lathe_view_get_scale (cr) < 0.95
                                                     ? CAIRO_FILTER_BILINEAR
                                                     : CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (cr, view->opacity);
  cairo_restore (cr);
  cairo_surface_destroy (tinted);
  cairo_surface_destroy (image);
}

static void
draw_place (const LatheScene *scene, cairo_t *cr, LatheLayerPlace place, gboolean with_notes)
{
  for (guint i = 0; i < lathe_level_get_art_layers (scene->level)->len; i++)
    {
      g_autoptr (LatheTileBrush) brush = NULL;
      Layer layer = { scene, .with_notes = with_notes };

      lathe_layer_view_init (&layer.view, scene->level, i);
      if (layer.view.place != place || layer.view.hidden)
        continue;

      layer.brush = brush = lathe_tile_brush_new (scene->art, layer.view.tint);
      if (lathe_value_get (layer.view.layer->fields, "image") != NULL)
        draw_image (&layer, cr);
      draw_tiles (&layer, cr);
      lathe_layer_draw_items (&layer.view, cr, brush, with_notes);
    }
}

void
lathe_scene_draw_layers (const LatheScene *self, cairo_t *cr, LatheLayerPlace place)
{
  LatheCell pixels = lathe_level_get_cell_pixels (self->level);

  cairo_save (cr);
  cairo_scale (cr, 1.0 / pixels.x, 1.0 / pixels.y);
  draw_place (self, cr, place, (self->flags & LATHE_SCENE_EDITING) != 0);
  cairo_restore (cr);
}

void
lathe_scene_draw_art (const LatheScene *self, cairo_t *cr)
{
  for (LatheLayerPlace place = LATHE_PLACE_UNDER; place <= LATHE_PLACE_OVER; place++)
    draw_place (self, cr, place, FALSE);
}

void
lathe_scene_draw_background (const LatheScene *self, cairo_t *cr)
{
  const LatheValue *settings = lathe_level_get_field (self->level, "art_settings");
  guint32 color = lathe_color_parse (lathe_value_get_text (settings, "background", NULL), 0);
  cairo_rectangle_t box = lathe_grid_get_box (self->schema->grid, self->bounds);

  if (color != 0)
    {
      cairo_rectangle (cr, box.x, box.y, box.width, box.height);
      lathe_pen_fill (cr, color);
    }
}

cairo_rectangle_t
lathe_scene_get_extents (const LatheScene *self)
{
  cairo_rectangle_t box = get_map_box (self);
  LatheCell pixels = lathe_level_get_cell_pixels (self->level);

  for (guint i = 0; i < lathe_level_get_art_layers (self->level)->len; i++)
    {
      LatheLayerView view;
      LatheCell size;

      lathe_layer_view_init (&view, self->level, i);
      size = lathe_layer_view_get_size (&view);
      if (size.x > 0 && !view.hidden)
        box = lathe_box_union (box,
                               (cairo_rectangle_t){ view.offset.x, view.offset.y, size.x, size.y });
    }

  return (cairo_rectangle_t){ box.x / pixels.x, box.y / pixels.y, box.width / pixels.x,
                              box.height / pixels.y };
}

gboolean
lathe_scene_has_passes (const LatheScene *self, LathePasses passes)
{
  if ((passes & LATHE_PASS_GROUND) || ((passes & LATHE_PASS_SPRITES) && self->cast->count > 0))
    return TRUE;

  for (guint i = 0; (passes & LATHE_PASS_OVER) && i < lathe_level_get_art_layers (self->level)->len;
       i++)
    {
      LatheLayerView view;

      lathe_layer_view_init (&view, self->level, i);
      if (view.place == LATHE_PLACE_OVER && !view.hidden)
        return TRUE;
    }

  return FALSE;
}
