/* The designer's images: which are taken, how their tiles are drawn, and exported pictures. */

#include "art/lathe-test-art.h"
#include "formats/lathe-format.h"

#define TILE(column, row) LATHE_TILE (1, LATHE_SLOT (column, row))
#define EIGHTS "{'tile_width': 8, 'tile_height': 8}"

/* Void, with one layer and 8 pixels to a cell. */
static LatheLevel *
new_level (int side, const char *layer)
{
  LatheLevel *level = lathe_level_new ("test", "maze", side, side);

  lathe_level_set_cell_pixels (level, LATHE_CELL (8, 8));
  lathe_test_add_layer (level, layer);

  return level;
}

static LatheTestPixels *
draw (const LatheProject *project, const LatheLevel *level)
{
  g_autoptr (LatheScene) scene = LATHE_SCENE_NEW (.project = project, .level = level);

  return lathe_test_draw (scene, 8);
}

static void
test_half_written (void)
{
  g_autoptr (GBytes) png = lathe_test_png (9, 9);
  g_autoptr (LatheValue) image = lathe_image_new ("/home/someone/art\\cave.png", png, NULL);

  g_assert_cmpstr (lathe_value_get_text (image, "name", NULL), ==, "cave.png");
  for (gsize length = 0; length < g_bytes_get_size (png); length++)
    {
      g_autoptr (GBytes) part = g_bytes_new_from_bytes (png, 0, length);
      g_autoptr (GError) error = NULL;

      g_assert_null (lathe_image_new ("cave.png", part, &error));
      g_assert_nonnull (strstr (error->message, "cave.png"));
    }
}

static void
test_too_big (void)
{
  /* A header that promises 30000×30000 pixels, and none of them. */
  static const char png[] =
    "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x75\x30\0\0\x75\x30\x08\x06\0\0\0\x66\x27\xf8\xba\0\0\0\x02IDAT\x78\x9c";
  g_autoptr (GBytes) bytes = g_bytes_new_static (png, sizeof png - 1);
  g_autoptr (GError) error = NULL;

  g_assert_null (lathe_image_new ("vast.png", bytes, &error));
  g_assert_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG);
  g_assert_nonnull (strstr (error->message, "30000×30000"));
}

static void
test_missing_image (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("#@E#");
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheTestPixels) plain = draw (NULL, level);
  g_autoptr (LatheTestPixels) dressed = NULL;
  g_autoptr (GPtrArray) faults = NULL;

  lathe_project_set_field (
    project, "tilesets",
    lathe_test_value (
      "[{'number': 1, 'tile_width': 8, 'tile_height': 8, 'image': {'name': 'gone.png', 'width': 8, 'height': 8}},"
      " {'number': 2, 'tiles': [{'id': 0, 'image': {'name': 'junk.png', 'data': 'anVuaw=='}}]}]"));
  faults = lathe_image_list_faults (project, level);
  g_assert_cmpuint (faults->len, ==, 2);
  g_assert_nonnull (strstr (faults->pdata[0], "gone.png"));
  g_assert_nonnull (strstr (faults->pdata[1], "junk.png"));

  /* The level stays playable in the built-in art. */
  lathe_project_set_skin (project, "maze", LATHE_SKIN_TERRAIN, "wall", TILE (0, 0));
  lathe_project_set_skin (project, "maze", LATHE_SKIN_OBJECT, "player", LATHE_TILE (2, 0));
  dressed = draw (project, level);
  g_assert_cmpint (lathe_test_compare (plain, dressed), ==, 0);
}

static void
test_flips (void)
{
  g_autoptr (LatheProject) project = lathe_project_new ();

  lathe_test_add_tileset (project, "{'tile_width': 8, 'tile_height': 8, 'margin': 1, 'spacing': 2}",
                          30, 30);
  for (int i = 0; i < LATHE_N_TRANSFORMS * LATHE_N_TRANSFORMS; i++)
    {
      g_autoptr (LatheLevel) level = new_level (1, "{}");
      g_autoptr (LatheTestPixels) pixels = NULL;
      LatheTransform first = i % LATHE_N_TRANSFORMS, second = i / LATHE_N_TRANSFORMS;

      lathe_level_paint_tile (
        level, 0, LATHE_CELL (0, 0),
        lathe_tile_transform (lathe_tile_transform (TILE (2, 1), first), second), FALSE);
      pixels = draw (project, level);
      for (int j = 0; j < 64; j++)
        {
          LatheCell to = lathe_transform_cell (
            second, lathe_transform_cell (first, LATHE_CELL (j % 8, j / 8), 8, 8), 8, 8);

          g_assert_cmphex (lathe_test_pixel (pixels, to.x, to.y), ==,
                           lathe_test_color_at (21 + j % 8, 11 + j / 8));
        }
    }
}

static void
test_large_tiles_and_order (void)
{
  g_autoptr (LatheProject) project = lathe_project_new ();

  lathe_test_add_tileset (project, "{'tile_width': 16, 'tile_height': 16, 'offset_y': 1}", 32, 16);
  for (int leftwards = 0; leftwards < 2; leftwards++)
    {
      g_autoptr (LatheLevel) level =
        new_level (4, leftwards ? "{'order': 'left-down', 'offset_x': 2}" : "{'offset_x': 2}");
      g_autoptr (LatheTestPixels) pixels = NULL;

      lathe_level_paint_tile (level, 0, LATHE_CELL (0, 2), TILE (0, 0), FALSE);
      lathe_level_paint_tile (level, 0, LATHE_CELL (1, 2), TILE (1, 0), FALSE);
      pixels = draw (project, level);
      g_assert_cmphex (lathe_test_pixel (pixels, 2, 8), ==, 0);
      g_assert_cmphex (lathe_test_pixel (pixels, 2, 9), ==, lathe_test_color_at (0, 0));
      g_assert_cmphex (lathe_test_pixel (pixels, 10, 9), ==,
                       lathe_test_color_at (leftwards ? 8 : 16, 0));
    }
}

static void
test_layer_looks (void)
{
  static const struct
  {
    const char *fields;
    guint32 pixel;
  } cases[] = {
    { "{}", 0xff040400 },
    { "{'hidden': true}", 0 },
    { "{'tint': '#ff0000'}", 0xff040000 },
    { "{'opacity': 0.25}", 0x40010100 },
  };
  g_autoptr (LatheProject) project = lathe_project_new ();

  lathe_test_add_tileset (project, EIGHTS, 8, 8);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LatheLevel) level = new_level (1, cases[i].fields);
      g_autoptr (LatheTestPixels) pixels = NULL;

      lathe_level_paint_tile (level, 0, LATHE_CELL (0, 0), TILE (0, 0), FALSE);
      pixels = draw (project, level);
      g_assert_cmphex (lathe_test_pixel (pixels, 4, 4), ==, cases[i].pixel);
    }
}

static void
test_grown_sheet (void)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheLevel) level = new_level (2, "{}");
  g_autoptr (GBytes) grown = lathe_test_png (40, 32);
  g_autoptr (LatheTestPixels) before = NULL;
  g_autoptr (LatheTestPixels) after = NULL;

  lathe_test_add_tileset (project, EIGHTS, 16, 16);
  lathe_level_paint_tile (level, 0, LATHE_CELL (0, 0), TILE (1, 1), FALSE);
  lathe_level_paint_tile (level, 0, LATHE_CELL (1, 0),
                          lathe_test_add_auto_set (
                            project, "{'rules': [{'pattern': [0], 'tiles': [{'tile': '1:0,1'}]}]}"),
                          FALSE);
  before = draw (project, level);
  g_assert_cmphex (lathe_test_pixel (before, 8, 0), ==, lathe_test_color_at (0, 8));

  lathe_value_set (lathe_project_edit_art (project, LATHE_ART_TILESETS, 1), "image",
                   lathe_image_new ("sheet.png", grown, NULL));
  after = draw (project, level);
  g_assert_cmpint (lathe_test_compare (before, after), ==, 0);
}

static void
test_skins (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level (
    "maze", "##..", "[{'type': 'player', 'x': 2, 'y': 0}, {'type': 'x-bush', 'x': 3, 'y': 0}]");
  g_autoptr (LatheProject) project = lathe_test_project (level);
  g_auto (LathePicture) picture = { 0 };
  g_autoptr (LatheFlatWorld) world = lathe_flat_world_new ("maze", 1);

  lathe_test_add_tileset (project, EIGHTS, 32, 8);
  lathe_project_set_field (project, "object_types", lathe_test_value ("[{'id': 'x-bush'}]"));
  lathe_project_set_skin (
    project, "maze", LATHE_SKIN_TERRAIN, "wall",
    lathe_test_add_auto_set (
      project,
      "{'kind': 'edge', 'shapes': [{'mask': 4, 'tile': '1:1,0'}, {'mask': 64, 'tile': '1:0,0'}]}"));
  lathe_project_set_skin (project, "maze", LATHE_SKIN_OBJECT, "player", TILE (3, 0));
  lathe_project_set_skin (project, "maze", LATHE_SKIN_OBJECT, "x-bush", TILE (2, 0));

  lathe_level_flatten (level, project, world->rooms);
  lathe_picture_begin (&picture, world, 0);
  lathe_picture_add (
    &picture,
    (LatheSprite){ .type = lathe_level_get_rules (level)->schema->object_types, .cell = { 2, 0 } });

  for (int in_play = 0; in_play < 2; in_play++)
    {
      g_autoptr (LatheScene) scene =
        LATHE_SCENE_NEW (.project = project, .level = level, .picture = in_play ? &picture : NULL);
      g_autoptr (LatheTestPixels) pixels = lathe_test_draw (scene, 8);

      for (int x = 0; x < 4; x++)
        g_assert_cmphex (lathe_test_pixel (pixels, 8 * x + 1, 2), ==,
                         lathe_test_color_at (8 * (x ^ 1) + 1, 2));
    }
}

static GBytes *export(const LatheProject *project, const char *format, GError **error)
{
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (NULL, NULL);

  transfer->format = lathe_format_find (format);

  return lathe_transfer_write_bytes (transfer, project, error);
}

static LatheTestPixels *
export_png (const LatheProject *project)
{
  g_autoptr (GBytes) png = export(project, "png", NULL);
  g_autoptr (LatheValue) image = lathe_image_new ("out.png", png, NULL);

  return lathe_image_load (image, NULL, NULL);
}

static void
test_export_png (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("####|#@E#|####");
  g_autoptr (LatheLevel) map = new_level (3, "{'offset_x': -2}");
  g_autoptr (LatheProject) project = lathe_test_project (level);
  g_autoptr (LatheScene) scene = LATHE_SCENE_NEW (.level = level);
  g_autoptr (LatheTestPixels) drawn = lathe_test_draw (scene, 48);
  g_autoptr (LatheTestPixels) picture = export_png (project);
  g_autoptr (LatheTestPixels) native = NULL;
  g_autoptr (LatheTestPixels) sheet = NULL;

  g_assert_cmpint (lathe_test_compare (drawn, picture), <=, 1);

  lathe_test_add_tileset (project, EIGHTS, 8, 8);
  lathe_value_set_bool (lathe_value_edit (lathe_level_edit_fields (map), "art_settings"),
                        "terrain_shown", FALSE);
  lathe_level_paint_tile (map, 0, LATHE_CELL (0, 0), TILE (0, 0), FALSE);
  lathe_project_replace_level (project, 0, map);
  native = export_png (project);
  g_assert_cmpint (cairo_image_surface_get_width (native), ==, 26);
  g_assert_cmphex (lathe_test_pixel (native, 3, 5), ==, lathe_test_color_at (3, 5));

  lathe_project_append_level (project, level);
  sheet = export_png (project);
  g_assert_cmpint (cairo_image_surface_get_width (sheet), >, 2 * 256);
  g_assert_cmphex (lathe_test_pixel (sheet, 12 + 268 + 128, 12 + 30), ==,
                   lathe_test_pixel (drawn, 96, 20));
}

static guint
count_in (GBytes *bytes, const char *word)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  guint count = 0;

  for (const char *at = text; (at = strstr (at, word)) != NULL; at++)
    count++;

  return count;
}

static void
test_export_svg (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("####|#@E#|####");
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (GError) error = NULL;
  guint n_paths = 0;

  g_assert_null (export(project, "svg", &error));
  g_assert_error (error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED);

  lathe_level_set_field (level, "title", lathe_value_new_text ("</svg><script>"));
  lathe_project_append_level (project, level);
  lathe_project_append_level (project, level);

  /* Cells that were kept from one export must be written out in the next too. */
  for (int round = 0; round < 4; round++)
    {
      g_autoptr (GBytes) svg = export(project, "svg", NULL);

      g_assert_cmpuint (count_in (svg, "<script"), ==, 0);
      g_assert_cmpuint (count_in (svg, "</svg>"), ==, 1);
      g_assert_cmpuint (count_in (svg, "<image"), ==, 0);
      n_paths = round == 0 ? count_in (svg, "<path") : n_paths;
      g_assert_cmpuint (count_in (svg, "<path"), ==, MAX (n_paths, 50));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/art/image/half-written", test_half_written);
  g_test_add_func ("/art/image/too-big", test_too_big);
  g_test_add_func ("/art/image/missing", test_missing_image);
  g_test_add_func ("/art/tiles/flips", test_flips);
  g_test_add_func ("/art/tiles/large-tiles-and-order", test_large_tiles_and_order);
  g_test_add_func ("/art/tiles/layer-looks", test_layer_looks);
  g_test_add_func ("/art/tiles/grown-sheet", test_grown_sheet);
  g_test_add_func ("/art/skins", test_skins);
  g_test_add_func ("/art/export/png", test_export_png);
  g_test_add_func ("/art/export/svg", test_export_svg);

  return g_test_run ();
}
