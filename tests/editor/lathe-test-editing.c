/* What the editor's tests and its benchmark share. */

#include "editor/lathe-test-editing.h"

#include "formats/lathe-json.h"
#include "render/lathe-image.h"
#include "render/lathe-pen.h"

char *
lathe_test_dup_rows (const LatheLevel *level)
{
  GString *rows = g_string_new (NULL);

  for (int y = 0; y < lathe_level_get_height (level); y++)
    {
      g_string_append (rows, y > 0 ? "|" : "");
      g_string_append_len (rows, lathe_cells_get_row (lathe_level_get_terrain_cells (level), y),
                           lathe_level_get_width (level));
    }
  return g_string_free (rows, FALSE);
}

void
lathe_test_assert_rows (const LatheLevel *level, const char *rows)
{
  g_autofree char *actual = lathe_test_dup_rows (level);

  g_assert_cmpstr (actual, ==, rows);
}

void
lathe_test_assert_objects (const LatheLevel *level, const char *json)
{
  g_autoptr (LatheValue) expected = lathe_test_value (json);

  if (!lathe_value_equal (lathe_level_get_objects (level), expected))
    g_error ("the objects are %s, not %s", lathe_json_to_string (lathe_level_get_objects (level)),
             json);
}

static LatheValue *
new_sheet_image (int hue)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 64, 64);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GBytes) png = NULL;

  LATHE_EACH_CELL (tile, LATHE_RECT (0, 0, 8, 8))
    {
      /* Lopsided, so that a flip shows. */
      cairo_rectangle (cr, 8 * tile.x, 8 * tile.y, 7, 5);
      lathe_pen_fill (cr, LATHE_RGB (tile.x * 32 << 16 | tile.y * 32 << 8 | hue));
    }
  cairo_destroy (cr);
  png = lathe_surface_to_png (surface);
  cairo_surface_destroy (surface);
  return lathe_image_new ("sheet.png", png, NULL);
}

guint
lathe_test_add_sheet (LatheProject *project, int hue, guint *auto_set)
{
  LatheValue *sheet = lathe_test_value ("{'name': 'Sheet', 'tile_width': 8, 'tile_height': 8}");
  LatheValue *set = lathe_test_value ("{'name': 'Rock', 'kind': 'blob'}");
  guint8 shapes[LATHE_MAX_SHAPES];
  int n_shapes = lathe_auto_set_list_missing (set, shapes);
  guint number;

  lathe_value_set (&sheet, "image", new_sheet_image (hue));
  number = lathe_project_add_art (project, LATHE_ART_TILESETS, sheet, NULL);
  for (int i = 0; i < n_shapes; i++)
    lathe_auto_set_mark (&set, LATHE_TILE (number, LATHE_SLOT (i % 8, i / 8)), shapes[i]);
  *auto_set = lathe_project_add_art (project, LATHE_ART_AUTO_SETS, set, NULL);
  return number;
}
