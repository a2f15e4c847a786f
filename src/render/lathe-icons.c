/* Small pictures: icons for the palette, and thumbnails of levels. */

#include <math.h>

#include "render/lathe-scene-private.h"

/* A level of a few cells is not blown up to fill its thumbnail. */
#define FEWEST_CELLS_ACROSS 3

static void
draw_lone_cell (cairo_t *cr,
                const LatheProject *project,
                const LatheLevel *level,
                LatheSceneFlags flags,
                LathePasses passes)
{
  g_autoptr (LatheScene) scene =
    LATHE_SCENE_NEW (.project = project, .level = level, .flags = flags | LATHE_SCENE_STILL_GROUND);
  cairo_rectangle_t box = lathe_scene_get_extents (scene);
  double side = MAX (box.width, box.height);

  if (passes == LATHE_PASS_SPRITES && scene->cast->count > 0)
    {
      LatheCell span = lathe_sprite_get_span (scene->cast->sprites);

      box.width += span.x - 1;
      box.height += span.y - 1;
      box = lathe_box_grow (box, lathe_scene_get_overhang (scene, scene->cast->sprites));
      side = MAX (box.width, box.height);
    }

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, 1, 1);
  cairo_clip (cr);
  cairo_scale (cr, 1 / side, 1 / side);
  cairo_translate (cr, (side - box.width) / 2 - box.x, (side - box.height) / 2 - box.y);
  lathe_scene_draw (scene, cr, passes);
  cairo_restore (cr);
}

void
lathe_render_terrain_icon (cairo_t *cr,
                           const LatheProject *project,
                           const LatheRuleSet *rules,
                           char symbol,
                           LatheSceneFlags flags)
{
  g_autoptr (LatheLevel) level = lathe_level_new ("icon", rules->id, 1, 1);

  lathe_level_set_terrain (level, LATHE_CELL (0, 0), symbol);
  draw_lone_cell (cr, project, level, flags, LATHE_PASS_GROUND);

  /* Void is drawn as nothing, which would be no icon. */
  if (symbol == ' ' && (flags & LATHE_SCENE_EDITING))
    {
      cairo_save (cr);
      cairo_set_dash (cr, (double[]){ 0.09, 0.125 }, 2, 0);
      lathe_pen_box (cr, 0.1, 0.1, 0.8, 0.8, 0.14);
      lathe_pen_stroke (cr, 0xff8d8d96, 0.05);
      cairo_restore (cr);
    }
}

void
lathe_render_object_icon (cairo_t *cr,
                          const LatheProject *project,
                          const LatheRuleSet *rules,
                          const LatheValue *object,
                          LatheSceneFlags flags)
{
  g_autoptr (LatheLevel) level = lathe_level_new ("icon", rules->id, 1, 1);
  LatheValue *placed = lathe_value_ref (object);

  lathe_object_set_cell (&placed, LATHE_CELL (0, 0));
  lathe_level_set_terrain (level, LATHE_CELL (0, 0), rules->schema->floor);
  lathe_value_append (lathe_level_edit_objects (level), placed);
  draw_lone_cell (cr, project, level, flags, LATHE_PASS_SPRITES);
}

static int
read_patch (const void *source, LatheCell cell)
{
  return lathe_rect_contains (*(const LatheRect *) source, cell);
}

void
lathe_render_tile_icon (cairo_t *cr, const LatheArt *art, LatheTile tile)
{
  g_autoptr (LatheTileBrush) brush = lathe_tile_brush_new (art, 0xffffffff);
  int side = LATHE_TILE_TILESET (tile) == 0 ? 2 : 1;
  LatheRect patch = { 0, 0, side, side };

  for (int i = 0; i < side * side; i++)
    {
      LatheCell cell = { i % side, i / side };
      LatheTileStack stack = { .count = 0 };

      lathe_art_resolve (art, tile, read_patch, &patch, cell, &stack);
      for (guint j = 0; j < stack.count; j++)
        {
          LatheCell pixels = lathe_tile_brush_measure (brush, stack.items[j].tile);
          double scale = 1.0 / MAX (1, MAX (pixels.x, pixels.y)) / side;
          LathePoint size = { pixels.x * scale, pixels.y * scale };
          const LatheTileset *tileset =
            lathe_art_get_tileset (art, LATHE_TILE_TILESET (stack.items[j].tile));

          if (tileset != NULL)
            stack.items[j].offset = LATHE_CELL (-tileset->offset.x, -tileset->offset.y);
          lathe_tile_brush_draw (
            brush, cr, &stack.items[j],
            (LathePoint){ (cell.x + 0.5) / side - size.x / 2, (cell.y + 0.5) / side + size.y / 2 },
            size, FALSE);
        }
    }
}

void
lathe_scene_draw_fitted (const LatheScene *self, cairo_t *cr, double width, double height)
{
  cairo_rectangle_t box = lathe_scene_get_extents (self);
  double scale = MIN (width / MAX (box.width, FEWEST_CELLS_ACROSS),
                      height / MAX (box.height, FEWEST_CELLS_ACROSS));

  if (!(scale > 0))
    return;

  /* Cells of equal size are worth a little of the room. */
  if (scale > 3)
    scale = floor (scale);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  cairo_translate (cr, floor ((width - box.width * scale) / 2),
                   floor ((height - box.height * scale) / 2));
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -box.x, -box.y);
  lathe_scene_draw (self, cr, LATHE_PASS_ALL);
  cairo_restore (cr);
}

cairo_surface_t *
lathe_render_thumbnail (const LatheProject *project,
                        const LatheLevel *level,
                        int width,
                        int height,
                        LatheSceneFlags flags)
{
  g_autoptr (LatheScene) scene =
    LATHE_SCENE_NEW (.project = project, .level = level, .flags = flags);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  lathe_scene_draw_fitted (scene, cr, width, height);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  return surface;
}
