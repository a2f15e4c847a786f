/* Tilesets and pixels for the tests of art and drawing. */

#include "art/lathe-test-art.h"

#include <math.h>

guint32
lathe_test_color_at (int x, int y)
{
  return 0xff000000u | (guint32) x << 16 | (guint32) y << 8 | ((x * 37 + y * 91) & 255);
}

GBytes *
lathe_test_png (int width, int height)
{
  g_autoptr (LatheTestPixels) surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);

  for (int i = 0; i < width * height; i++)
    pixels[i] = lathe_test_color_at (i % width, i / width);
  cairo_surface_mark_dirty (surface);

  return lathe_surface_to_png (surface);
}

guint
lathe_test_add_tileset (LatheProject *project, const char *json, int width, int height)
{
  g_autoptr (GBytes) png = lathe_test_png (width, height);
  LatheValue *tileset = lathe_test_value (json);

  lathe_value_set (&tileset, "image", lathe_image_new ("sheet.png", png, NULL));

  return lathe_project_add_art (project, LATHE_ART_TILESETS, tileset, NULL);
}

guint
lathe_test_add_auto_set (LatheProject *project, const char *json)
{
  return lathe_project_add_art (project, LATHE_ART_AUTO_SETS, lathe_test_value (json), NULL);
}

guint
lathe_test_add_layer (LatheLevel *level, const char *json)
{
  guint index = lathe_level_add_art_layer (level, "", LATHE_PLACE_GROUND);
  LatheArtLayer *layer = g_ptr_array_index (lathe_level_edit_art_layers (level), index);

  lathe_value_unref (layer->fields);
  layer->fields = lathe_test_value (json);

  return index;
}

LatheTestPixels *
lathe_test_draw (const LatheScene *scene, double scale)
{
  cairo_rectangle_t box = lathe_grid_get_box (
    lathe_scene_get_grid (scene), lathe_level_get_bounds (lathe_scene_get_level (scene)));
  cairo_surface_t *surface = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, (int) ceil (box.width * scale), (int) ceil (box.height * scale));
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  lathe_scene_draw (scene, cr, LATHE_PASS_ALL);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);

  return surface;
}

guint32
lathe_test_pixel (LatheTestPixels *pixels, int x, int y)
{
  cairo_surface_flush (pixels);

  return ((guint32 *) cairo_image_surface_get_data (
    pixels))[y * cairo_image_surface_get_width (pixels) + x];
}

char *
lathe_test_checksum (LatheTestPixels *pixels, LatheRect area)
{
  g_autofree guint32 *copy = g_new (guint32, area.width * area.height);

  for (int i = 0; i < area.width * area.height; i++)
    copy[i] = lathe_test_pixel (pixels, area.x + i % area.width, area.y + i / area.width);

  return g_compute_checksum_for_data (G_CHECKSUM_MD5, (guchar *) copy,
                                      sizeof (guint32) * area.width * area.height);
}

int
lathe_test_compare (LatheTestPixels *a, LatheTestPixels *b)
{
  const guchar *first = cairo_image_surface_get_data (a),
               *second = cairo_image_surface_get_data (b);
  int size = cairo_image_surface_get_stride (a) * cairo_image_surface_get_height (a);
  int most = 0;

  g_assert_cmpint (cairo_image_surface_get_width (a), ==, cairo_image_surface_get_width (b));
  g_assert_cmpint (cairo_image_surface_get_height (a), ==, cairo_image_surface_get_height (b));
  for (int i = 0; i < size; i++)
    most = MAX (most, ABS (first[i] - second[i]));

  return most;
}
