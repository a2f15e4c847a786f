/* Auto-tiling, tilesets, and art layers in a level and in its file. */

#include "art/lathe-test-art.h"
#include "formats/art/lathe-art-file.h"
#include "formats/project/lathe-project-file.h"

#define TILE(column, row) LATHE_TILE (1, LATHE_SLOT (column, row))

/* Rows of digits, each ended by |. */
static int
read_digits (const void *source, LatheCell cell)
{
  const char *rows = source;
  int width = (int) strcspn (rows, "|");
  LatheRect bounds = { 0, 0, width, (int) strlen (rows) / (width + 1) };

  return lathe_rect_contains (bounds, cell) ? rows[cell.y * (width + 1) + cell.x] - '0'
                                            : LATHE_OUTSIDE;
}

static int
read_ones (const void *source, LatheCell cell)
{
  return 1;
}

static LatheTileStack
resolve (const char *json, const char *rows, int x, int y)
{
  g_autoptr (LatheValue) value = lathe_test_value (json);
  g_autoptr (LatheAutoSet) set = lathe_auto_set_new (value);
  LatheTileStack stack = { .count = 0 };

  lathe_auto_set_resolve (set, read_digits, rows, LATHE_CELL (x, y), &stack);

  return stack;
}

static void
test_shapes (void)
{
  guint8 shapes[LATHE_MAX_SHAPES];

  g_assert_cmpint (lathe_tiling_list_shapes (LATHE_TILING_EDGE, shapes), ==, 16);
  g_assert_cmpint (lathe_tiling_list_shapes (LATHE_TILING_CORNER, shapes), ==, 16);
  g_assert_cmpint (lathe_tiling_list_shapes (LATHE_TILING_BLOB, shapes), ==, 47);
  g_assert_cmpuint (lathe_tiling_read_mask (read_digits, "110|111|001|", LATHE_CELL (1, 1)), ==,
                    LATHE_JOIN_N | LATHE_JOIN_E | LATHE_JOIN_SE | LATHE_JOIN_W | LATHE_JOIN_NW);
  g_assert_cmpuint (
    lathe_tiling_reduce (LATHE_TILING_BLOB, LATHE_JOIN_N | LATHE_JOIN_W | LATHE_JOIN_CORNERS), ==,
    LATHE_JOIN_N | LATHE_JOIN_W | LATHE_JOIN_NW);
}

static void
test_templates (void)
{
  g_autoptr (LatheValue) sheet = lathe_test_value (
    "{'number': 1, 'tile_width': 1, 'tile_height': 1, 'image': {'width': 14, 'height': 8}}");
  guint8 missing[LATHE_MAX_SHAPES];
  LatheTileset tileset;

  lathe_tileset_read (&tileset, sheet);
  LATHE_EACH (layout, lathe_auto_templates)
    {
      g_autoptr (LatheValue) set = NULL;

      lathe_auto_set_apply_template (&set, layout, &tileset, TILE (2, 1));
      g_assert_cmpint (lathe_auto_set_list_missing (set, missing), ==, 0);
      g_assert_cmpuint (lathe_value_count (lathe_value_get (set, "shapes")), ==,
                        layout->tiling == LATHE_TILING_BLOB ? 47 : 16);

      lathe_auto_set_mark (&set, TILE (3, 1), -1);
      g_assert_cmpint (lathe_auto_set_list_missing (set, missing), ==, 1);
      g_assert_cmpint (missing[0], ==, layout->masks[1]);
    }
}

static void
test_missing_shape_borrows (void)
{
  const char *set =
    "{'kind': 'blob', 'shapes': [{'mask': 0, 'tile': '1:0,0'}, {'mask': 255, 'tile': '1:1,0'}]}";

  g_assert_cmpuint (resolve (set, "110|111|111|", 1, 1).items[0].tile, ==, TILE (1, 0));
  g_assert_cmpuint (resolve (set, "000|011|000|", 1, 1).items[0].tile, ==, TILE (0, 0));
}

static void
test_rules (void)
{
  const char *set =
    "{'kind': 'edge', 'shapes': [{'mask': 0, 'tile': '1:9,9'}], 'rules': ["
    "{'pattern': [0,0,0, 2,0,0, 0,0,0], 'flip_x': true, 'stop': false, 'offset_x': 3, 'tiles': [{'tile': '1:1,0'}]},"
    "{'pattern': [0,0,3,0,0, 0,0,0,0,0, 0,0,1,0,0, 0,0,0,0,0, 0,0,0,0,0], 'flip_y': true, 'tiles': [{'tile': '1:2,0'}]},"
    "{'pattern': [0], 'off': true, 'tiles': [{'tile': '1:3,0'}]}]}";
  LatheTileStack stack = resolve (set, "210|", 1, 0);

  g_assert_cmpuint (stack.count, ==, 2);
  g_assert_cmpuint (stack.items[0].tile, ==, TILE (9, 9));
  g_assert_cmpuint (stack.items[1].tile, ==, TILE (1, 0));

  stack = resolve (set, "012|000|030|", 1, 0);
  g_assert_cmpuint (stack.count, ==, 2);
  g_assert_cmpuint (stack.items[0].tile, ==, TILE (2, 0) | LATHE_TILE_FLIP_Y);
  g_assert_cmpuint (stack.items[1].tile, ==, TILE (1, 0) | LATHE_TILE_FLIP_X);
  g_assert_cmpint (stack.items[1].offset.x, ==, -3);

  g_assert_cmpuint (
    resolve ("{'rules': [{'pattern': [0,-1000002,0, 0,0,0, 0,0,0], 'tiles': [{'tile': '1:0,0'}]}]}",
             "1|", 0, 0)
      .count,
    ==, 1);
  g_assert_cmpuint (
    resolve (
      "{'rules': [{'pattern': [0,-1000002,0, 0,0,0, 0,0,0], 'outside': -1, 'tiles': [{'tile': '1:0,0'}]}]}",
      "1|", 0, 0)
      .count,
    ==, 0);
}

static void
test_chance_and_weights (void)
{
  g_autoptr (LatheValue) value = lathe_test_value (
    "{'seed': '7', 'rules': [{'pattern': [1], 'chance': 0.4, 'tiles': ["
    "{'tile': '1:0,0', 'weight': 3}, {'tile': '1:1,0'}, {'tile': '1:2,0', 'weight': 0}]}]}");
  g_autoptr (LatheAutoSet) set = lathe_auto_set_new (value);
  g_autoptr (LatheAutoSet) reseeded = NULL;
  int counts[3] = { 0 }, changes = 0;

  lathe_value_set_text (&value, "seed", "8");
  reseeded = lathe_auto_set_new (value);
  for (int i = 0; i < 10000; i++)
    {
      LatheTileStack stack = { .count = 0 }, other = { .count = 0 };

      lathe_auto_set_resolve (set, read_ones, NULL, LATHE_CELL (i % 100, i / 100), &stack);
      lathe_auto_set_resolve (reseeded, read_ones, NULL, LATHE_CELL (i % 100, i / 100), &other);
      counts[LATHE_TILE_COLUMN (stack.items[0].tile)] += (int) stack.count;
      changes += stack.count != other.count;
    }

  g_assert_cmpint (ABS (counts[0] - 3000), <, 200);
  g_assert_cmpint (ABS (counts[1] - 1000), <, 120);
  g_assert_cmpint (counts[2], ==, 0);
  g_assert_cmpint (changes, >, 4000);
}

static void
test_tile_text (void)
{
  static const char *const wrong[] = { "",         "1:",      "1:2",    "1:2,", "0:1,1",
                                       "1024:0,0", "1:512,0", "1:0,0x", "-1",   "99999999999" };
  const LatheTile tiles[] = { 0, 7, TILE (3, 4) | LATHE_TILE_FLIP_Y, G_MAXUINT32 };

  for (guint i = 0; i < G_N_ELEMENTS (tiles); i++)
    {
      g_autoptr (LatheValue) value = lathe_tile_to_value (tiles[i]);

      g_assert_cmpuint (lathe_tile_from_value (value), ==, tiles[i]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autoptr (LatheValue) value = lathe_value_new_text (wrong[i]);

      g_assert_cmpuint (lathe_tile_from_value (value), ==, 0);
    }
}

static void
test_numbers_are_not_reused (void)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheProject) reopened = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;

  lathe_project_set_field (project, "tilesets", lathe_test_value ("[{'number': 5}]"));
  lathe_project_remove_art (project, LATHE_ART_TILESETS, 5);
  bytes = lathe_project_to_bytes (project);
  reopened = lathe_project_new_from_bytes (bytes, NULL);
  g_assert_cmpuint (lathe_test_add_tileset (reopened, "{}", 1, 1), ==, 6);

  lathe_project_set_field (project, "next_tileset", lathe_value_new_int (1024));
  g_assert_cmpuint (
    lathe_project_add_art (project, LATHE_ART_TILESETS, lathe_value_new_object (), &error), ==, 0);
  g_assert_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG);
}

static void
test_stacking (void)
{
  g_autoptr (LatheLevel) level = lathe_level_new ("test", "maze", 2, 2);
  g_autoptr (LatheArt) art = lathe_art_new (NULL);
  LatheCell cell = { 1, 1 };
  LatheLayerView view;
  LatheTileStack stack;

  lathe_test_add_layer (level, "{}");
  lathe_level_paint_tile (level, 0, cell, TILE (0, 0), TRUE);
  lathe_level_paint_tile (level, 0, cell, TILE (1, 0), TRUE);
  lathe_level_paint_tile (level, 0, cell, TILE (1, 0), TRUE);
  lathe_level_paint_tile (level, 0, cell, TILE (2, 0), TRUE);
  lathe_level_paint_tile (level, 0, cell, 0, TRUE);
  lathe_layer_view_init (&view, level, 0);
  lathe_layer_view_get_tiles (&view, art, cell, &stack);
  g_assert_cmpuint (stack.count, ==, 2);
  g_assert_cmpuint (stack.items[1].tile, ==, TILE (1, 0));

  lathe_level_paint_tile (level, 0, cell, TILE (3, 0), FALSE);
  lathe_layer_view_get_tiles (&view, art, cell, &stack);
  g_assert_cmpuint (stack.count, ==, 1);
  g_assert_cmpuint (lathe_level_get_tile (level, 0, cell), ==, TILE (3, 0));
}

static void
test_own_grids (void)
{
  g_autoptr (LatheLevel) level = lathe_level_new ("test", "maze", 20, 20);
  LatheLayerView view;

  lathe_test_add_layer (level, "{'grid': {'width': 14, 'height': 12, 'stagger': 'y', 'side': 6}}");
  lathe_test_add_layer (
    level,
    "{'grid': {'width': 30, 'height': 26, 'stagger': 'x', 'side': 15, 'even': true}, 'offset_x': -7.5}");
  lathe_test_add_layer (level, "{'grid': {'width': 8, 'height': 5}, 'offset_y': 3}");

  /* The size that Tiled gives such a map. */
  lathe_layer_view_init (&view, level, 0);
  g_assert_true (lathe_cell_equal (lathe_layer_view_get_size (&view), LATHE_CELL (287, 183)));

  for (int i = 0; i < 3 * 25; i++)
    {
      LatheCell cell = { i % 5, i / 5 % 5 };
      LathePoint corners[6], middle = { 0, 0 };
      int count;

      lathe_layer_view_init (&view, level, i / 25);
      count = lathe_layer_view_outline (&view, cell, corners);
      for (int j = 0; j < count; j++)
        middle = (LathePoint){ middle.x + corners[j].x / count, middle.y + corners[j].y / count };
      for (int j = 0; j < count; j++)
        g_assert_true (lathe_cell_equal (
          lathe_layer_view_pick (&view, (LathePoint){ 0.7 * corners[j].x + 0.3 * middle.x,
                                                      0.7 * corners[j].y + 0.3 * middle.y }),
          cell));
    }
}

static char **
save_lines (const LatheLevel *level)
{
  g_autoptr (LatheProject) project = lathe_test_project (level);
  g_autoptr (GBytes) bytes = lathe_project_to_bytes (project);
  g_autoptr (LatheProject) reopened = lathe_project_new_from_bytes (bytes, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_true (lathe_level_equal (lathe_project_get_level (reopened, 0), level));

  return g_strsplit (text, "\n", -1);
}

static void
test_one_tile_is_one_line (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("####|#@E#|####");

  lathe_test_add_layer (level, "{'name': 'Moss', 'theirs': {'kept': [1, 2]}}");
  for (int i = 0; i < 12; i++)
    {
      g_autoptr (LatheLevel) edited = lathe_level_copy (level);
      g_auto (GStrv) before = save_lines (level);
      g_auto (GStrv) after = NULL;
      int changed = 0;

      lathe_level_paint_tile (edited, 0, LATHE_CELL (i * 5 % 4, i % 3),
                              TILE (i / 4, 100) | (i % 5 == 0 ? LATHE_TILE_FLIPS : 0), FALSE);
      after = save_lines (edited);
      g_assert_cmpuint (g_strv_length (before), ==, g_strv_length (after));
      for (guint line = 0; before[line] != NULL; line++)
        changed += !g_str_equal (before[line], after[line]);
      g_assert_cmpint (changed, ==, 1);

      lathe_level_unref (level);
      level = g_steal_pointer (&edited);
    }
}

static void
test_bad_layers (void)
{
  static const char *const cases[][2] = {
    { "{}", "list of layers" },
    { "[{}, 3]", "art layer 2: a layer must be" },
    { "[{'planes': [[]]}]", "whole numbers from 1" },
    { "[{'width': 5000, 'height': 1, 'planes': [[]]}]", "4096×4096" },
    { "[{'width': 2, 'height': 1, 'planes': 7}]", "must be a list" },
    { "[{'width': 2, 'height': 1, 'planes': [['', '']]}]", "more rows" },
    { "[{'width': 2, 'height': 2, 'planes': [['', 7]]}]", "row 2: a row of tiles" },
    { "[{'width': 2, 'height': 1, 'planes': [['3*1:0,0']]}]", "row 1: the row has more tiles" },
    { "[{'width': 2, 'height': 1, 'planes': [['1:0,0*1:0,0']]}]", "more tiles" },
    { "[{'width': 2, 'height': 1, 'planes': [['. grass']]}]", "“grass” is not a tile" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LatheLevel) level = lathe_level_new ("test", "maze", 2, 2);
      g_autoptr (LatheValue) value = lathe_test_value (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_false (lathe_art_layers_from_value (level, value, &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/art/tiling/shapes", test_shapes);
  g_test_add_func ("/art/tiling/templates", test_templates);
  g_test_add_func ("/art/tiling/missing-shape-borrows", test_missing_shape_borrows);
  g_test_add_func ("/art/tiling/rules", test_rules);
  g_test_add_func ("/art/tiling/chance-and-weights", test_chance_and_weights);
  g_test_add_func ("/art/tile-text", test_tile_text);
  g_test_add_func ("/art/numbers-are-not-reused", test_numbers_are_not_reused);
  g_test_add_func ("/art/layers/stacking", test_stacking);
  g_test_add_func ("/art/layers/own-grids", test_own_grids);
  g_test_add_func ("/art/file/one-tile-is-one-line", test_one_tile_is_one_line);
  g_test_add_func ("/art/file/bad-layers", test_bad_layers);

  return g_test_run ();
}
