/* The renderer and the built-in art. */

#include "art/lathe-test-art.h"
#include "core/lathe-random.h"
#include "document/lathe-catalog.h"
#include "render/lathe-atlas.h"
#include "render/lathe-pen.h"

#define SIDE 24

static void
test_geometry (void)
{
  for (LatheGrid grid = LATHE_GRID_SQUARE; grid <= LATHE_GRID_HEX; grid++)
    for (int i = 0; i < 49; i++)
      {
        LatheCell cell = { i % 7 - 3, i / 7 - 3 };
        LathePoint centre = lathe_grid_get_centre (grid, cell);

        g_assert_true (lathe_rect_contains (
          lathe_grid_cover (grid,
                            (cairo_rectangle_t){ centre.x + 0.45, centre.y + 0.2, 0.01, 0.01 }),
          cell));
        for (int direction = 0; direction < lathe_grid_count_directions (grid); direction++)
          {
            LatheCell next = lathe_grid_neighbour (grid, cell, direction);
            LathePoint far = lathe_grid_get_centre (grid, next);

            g_assert_true (lathe_cell_equal (
              lathe_grid_pick (grid, (LathePoint){ 0.55 * centre.x + 0.45 * far.x,
                                                   0.55 * centre.y + 0.45 * far.y }),
              cell));
            g_assert_true (lathe_cell_equal (
              lathe_grid_pick (grid, (LathePoint){ 0.45 * centre.x + 0.55 * far.x,
                                                   0.45 * centre.y + 0.55 * far.y }),
              next));
          }
      }
}

static char *
checksum_cell (const LatheLevel *level, int beat, LatheCell cell)
{
  g_autoptr (LatheScene) scene = LATHE_SCENE_NEW (.level = level, .beat = beat);
  g_autoptr (LatheTestPixels) pixels = lathe_test_draw (scene, SIDE);

  return lathe_test_checksum (pixels, LATHE_RECT (cell.x * SIDE, cell.y * SIDE, SIDE, SIDE));
}

static void
test_walls_take_47_shapes (void)
{
  g_autoptr (GHashTable) looks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int mask = 0; mask < 256; mask++)
    {
      g_autoptr (LatheLevel) level = lathe_test_level ("maze", "...|.#.|...", NULL);

      for (int i = 0; i < 8; i++)
        if (mask >> i & 1)
          lathe_level_set_terrain (level, lathe_tiling_neighbour (LATHE_CELL (1, 1), i), '#');
      g_hash_table_add (looks, checksum_cell (level, 0, LATHE_CELL (1, 1)));
    }

  g_assert_cmpuint (g_hash_table_size (looks), ==, 47);
}

static void
test_ground_follows_the_beat (void)
{
  g_autoptr (LatheLevel) blinking =
    lathe_test_level ("maze", "..", "[{'type': 'tempo', 'x': 1, 'y': 0, 'pattern': '10'}]");
  const char *const rows[] = { "..", ". " };

  for (int beat = 0; beat < 2; beat++)
    {
      g_autoptr (LatheLevel) still = lathe_test_level ("maze", rows[beat], NULL);
      g_autofree char *expected = checksum_cell (still, 0, LATHE_CELL (0, 0));
      g_autofree char *shown = checksum_cell (blinking, beat, LATHE_CELL (0, 0));
      g_autofree char *other = checksum_cell (blinking, beat + 1, LATHE_CELL (0, 0));

      g_assert_cmpstr (shown, ==, expected);
      g_assert_cmpstr (other, !=, expected);
    }
}

static void
test_locks_count_their_world (void)
{
  g_autoptr (LatheLevel) hall =
    lathe_test_level ("maze", "...",
                      "[{'type': 'lock', 'x': 0, 'y': 0}, {'type': 'plate', 'x': 1, 'y': 0},"
                      " {'type': 'passage', 'x': 2, 'y': 0, 'to': 'cellar', 'at': [0, 0]}]");
  g_autoptr (LatheLevel) cellar = lathe_test_level (
    "maze", "...",
    "[{'type': 'plate', 'x': 1, 'y': 0}, {'type': 'plate', 'x': 2, 'y': 0, 'channel': 'b'}]");
  g_autoptr (LatheLevel) needs_two =
    lathe_test_level ("maze", "...", "[{'type': 'lock', 'x': 0, 'y': 0, 'needs': 2}]");
  g_autoptr (LatheProject) project = lathe_test_project (hall);
  g_autofree char *expected = checksum_cell (needs_two, 0, LATHE_CELL (0, 0));
  g_autofree char *alone = checksum_cell (hall, 0, LATHE_CELL (0, 0));
  g_autoptr (LatheScene) scene = NULL;
  g_autoptr (LatheTestPixels) pixels = NULL;
  g_autofree char *shown = NULL;

  lathe_level_set_id (cellar, "cellar");
  lathe_project_append_level (project, cellar);
  scene = LATHE_SCENE_NEW (.project = project, .level = hall);
  pixels = lathe_test_draw (scene, SIDE);
  shown = lathe_test_checksum (pixels, LATHE_RECT (0, 0, SIDE, SIDE));
  g_assert_cmpstr (shown, ==, expected);
  g_assert_cmpstr (alone, !=, expected);
}

static cairo_t *
begin_icon (void)
{
  g_autoptr (LatheTestPixels) surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, SIDE, SIDE);

  return cr;
}

static void
end_unique_icon (cairo_t *cr, GHashTable *seen)
{
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  g_assert_true (g_hash_table_add (
    seen, lathe_test_checksum (cairo_get_target (cr), LATHE_RECT (0, 0, SIDE, SIDE))));
  cairo_destroy (cr);
}

static void
test_every_type_has_its_own_icon (void)
{
  for (guint i = 0; i < lathe_catalog_count () * 2; i++)
    {
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      const LatheRuleSet *rules = lathe_catalog_get (i / 2);
      LatheSceneFlags flags = LATHE_SCENE_EDITING | (i % 2 == 0 ? 0 : LATHE_SCENE_DARK);

      end_unique_icon (begin_icon (), seen);
      LATHE_EACH (terrain, rules->schema->terrains)
        {
          cairo_t *cr = begin_icon ();

          lathe_render_terrain_icon (cr, NULL, rules, terrain->symbol, flags);
          end_unique_icon (cr, seen);
        }
      LATHE_EACH (type, rules->schema->object_types)
        {
          g_autoptr (LatheValue) object = lathe_object_new (type->id, LATHE_CELL (3, 3));
          cairo_t *cr = begin_icon ();

          lathe_render_object_icon (cr, NULL, rules, object, flags);
          end_unique_icon (cr, seen);
        }
    }
}

static void
test_marks_differ_by_shape (void)
{
  static const char *const families[] = { "a b c d e f g h i j k",
                                          "gold silver red green blue purple",
                                          "gate1 gate2 gate3" };

  for (guint i = 0; i < G_N_ELEMENTS (families); i++)
    {
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_auto (GStrv) names = g_strsplit (families[i], " ", -1);

      for (guint j = 0; names[j] != NULL; j++)
        {
          cairo_t *cr = begin_icon ();

          lathe_mark_trace (cr, names[j], 0.5, 0.5, 0.4);
          cairo_fill (cr);
          end_unique_icon (cr, seen);
        }
    }
}

static void
add_random_art (LatheProject *project, LatheLevel *level, gboolean with_skins)
{
  LatheTileset tileset;

  lathe_test_add_tileset (project, "{'tile_width': 8, 'tile_height': 8}", 96, 32);
  lathe_test_add_tileset (project, "{'tile_width': 12, 'tile_height': 20, 'offset_x': -3}", 24, 20);
  lathe_test_add_auto_set (
    project,
    "{'rules': [{'pattern': [0,0,1000002,0,0, 0,0,0,0,0, 0,0,0,0,-1000002, 0,0,0,0,0, 0,0,0,0,0],"
    " 'flip_x': true, 'flip_y': true, 'chance': 0.6, 'tiles': [{'tile': '2:0,0'}, {'tile': '1:3,3'}]}]}");
  lathe_tileset_read (&tileset, lathe_project_find_art (project, LATHE_ART_TILESETS, 1));
  lathe_auto_set_apply_template (lathe_project_edit_art (project, LATHE_ART_AUTO_SETS, 1),
                                 lathe_auto_templates, &tileset, LATHE_TILE (1, 0));
  if (with_skins)
    {
      lathe_project_set_skin (project, "maze", LATHE_SKIN_TERRAIN, "wall", 1);
      lathe_project_set_skin (project, "maze", LATHE_SKIN_OBJECT, "crate", 1);
    }

  lathe_level_set_cell_pixels (level, LATHE_CELL (8, 8));
  lathe_test_add_layer (level, "{'opacity': 0.5}");
  lathe_test_add_layer (
    level,
    "{'place': 'over', 'offset_x': 3, 'grid': {'width': 10, 'height': 8, 'stagger': 'y', 'side': 4}}");
}

static void
edit_at_random (LatheLevel *level, LatheRandom *random)
{
  static const LatheTile tiles[] = {
    0, 1, 1, 1, LATHE_TILE (1, 2) | LATHE_TILE_FLIP_X, LATHE_TILE (2, 1) | LATHE_TILE_FLIP_DIAGONAL
  };
  static const char *const types[] = { "crate", "crate", "target", "tempo",    "crumble",
                                       "plate", "lock",  "mover",  "x-unknown" };
  LatheCell cell = { lathe_random_between (random, 0, 13), lathe_random_between (random, 0, 13) };
  size_t n_objects = lathe_value_count (lathe_level_get_objects (level));
  guint action = lathe_random_below (random, 10);

  if (action < 4)
    lathe_level_set_terrain (level, cell, "##..~> "[lathe_random_below (random, 7)]);
  else if (action == 4)
    lathe_cells_set (lathe_level_edit_height_cells (level), cell,
                     lathe_random_between (random, 1, 4));
  else if (action == 5 && n_objects > 8)
    lathe_value_remove (lathe_level_edit_objects (level), lathe_random_below (random, n_objects));
  else if (action <= 6)
    lathe_value_append (
      lathe_level_edit_objects (level),
      lathe_object_new (types[lathe_random_below (random, G_N_ELEMENTS (types))], cell));
  else
    lathe_level_paint_tile (level, action % 2, cell,
                            tiles[lathe_random_below (random, G_N_ELEMENTS (tiles))], action == 9);
}

static void
redraw (LatheTestPixels *pixels, const LatheScene *scene, const cairo_region_t *region, int scale)
{
  for (int i = 0; i < cairo_region_num_rectangles (region); i++)
    {
      cairo_t *cr = cairo_create (pixels);
      cairo_rectangle_int_t box;

      cairo_region_get_rectangle (region, i, &box);
      cairo_scale (cr, scale, scale);
      cairo_rectangle (cr, box.x, box.y, box.width, box.height);
      cairo_clip (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_paint (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
      lathe_scene_draw (scene, cr, LATHE_PASS_ALL);
      cairo_destroy (cr);
    }
}

static void
test_retiling_what_changed (gconstpointer with_skins)
{
  LatheRandom random = { 47 };
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheLevel) first = lathe_level_new ("test", "maze", 14, 14);
  g_autoptr (LatheScene) scene = NULL;
  g_autoptr (LatheTestPixels) kept = NULL;

  add_random_art (project, first, with_skins != NULL);
  for (int i = 0; i < 300; i++)
    edit_at_random (first, &random);
  scene = LATHE_SCENE_NEW (.project = project, .level = first);
  kept = lathe_test_draw (scene, 8);

  for (int i = 0; i < 80; i++)
    {
      g_autoptr (LatheLevel) level = lathe_level_copy (lathe_scene_get_level (scene));
      g_autoptr (LatheScene) before = g_steal_pointer (&scene);
      g_autoptr (LatheScene) fresh = NULL;
      g_autoptr (LatheTestPixels) whole = NULL;
      cairo_region_t *region;

      edit_at_random (level, &random);
      scene =
        LATHE_SCENE_NEW (.project = project, .level = level, .beat = i / 20, .previous = before);
      region = lathe_scene_diff (before, scene, LATHE_PASS_ALL);
      g_assert_cmpint (
        cairo_region_contains_rectangle (region, &(cairo_rectangle_int_t){ -7, -7, 28, 28 }), !=,
        CAIRO_REGION_OVERLAP_IN);
      redraw (kept, scene, region, 8);
      cairo_region_destroy (region);

      fresh = LATHE_SCENE_NEW (.project = project, .level = level, .beat = i / 20);
      whole = lathe_test_draw (fresh, 8);
      g_assert_cmpint (lathe_test_compare (kept, whole), ==, 0);
    }
}

/* A paddle's tips are three cells beyond its own. */
static void
test_overhang_is_redrawn (void)
{
  g_autoptr (LatheScene) scene = NULL;
  g_autoptr (LatheTestPixels) kept = NULL;

  for (int angle = -90; angle <= 90; angle += 30)
    {
      g_autofree char *objects =
        g_strdup_printf ("[{'type': 'paddle', 'x': 6, 'y': 6, 'length': 7, 'angle': %d}]", angle);
      g_autoptr (LatheLevel) level = lathe_level_new ("test", "juggle", 13, 13);
      g_autoptr (LatheScene) before = g_steal_pointer (&scene);
      g_autoptr (LatheTestPixels) whole = NULL;
      g_autoptr (LatheValue) paddles = lathe_test_value (objects);
      cairo_region_t *region;

      lathe_value_append (lathe_level_edit_objects (level),
                          lathe_value_ref (lathe_value_at (paddles, 0)));
      scene = LATHE_SCENE_NEW (.level = level);
      whole = lathe_test_draw (scene, SIDE);
      if (kept == NULL)
        kept = lathe_test_draw (scene, SIDE);
      else
        g_assert_cmpint (lathe_test_compare (kept, whole), >, 0);

      region = lathe_scene_diff (before, scene, LATHE_PASS_ALL);
      redraw (kept, scene, region, SIDE);
      cairo_region_destroy (region);
      g_assert_cmpint (lathe_test_compare (kept, whole), ==, 0);

      /* As a chunk of the canvas that holds the right tip alone. */
      region = cairo_region_create_rectangle (&(cairo_rectangle_int_t){ 9, 6, 4, 1 });
      if (angle == 0)
        redraw (kept, scene, region, SIDE);
      cairo_region_destroy (region);
      g_assert_cmpint (lathe_test_compare (kept, whole), ==, 0);
    }
}

static void
test_no_seams_at_any_zoom (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level ("maze", "#####|#...#|#.#.#|#...#|#####", NULL);
  g_autoptr (LatheScene) scene = LATHE_SCENE_NEW (.level = level);

  for (int step = 0; step < 30; step++)
    {
      double scale = 2.3 + step * 1.37;
      g_autoptr (LatheTestPixels) pixels = lathe_test_draw (scene, scale);

      for (int i = (int) scale; i < 4 * scale; i++)
        g_assert_cmphex (lathe_test_pixel (pixels, i, (int) (1.5 * scale)) >> 24, ==, 0xff);
    }
}

static void
test_largest_level_from_afar (void)
{
  g_autoptr (LatheLevel) level = lathe_level_new ("test", "maze", LATHE_MAX_SIDE, LATHE_MAX_SIDE);
  g_autoptr (LatheTestPixels) thumbnail = NULL;

  for (int y = 0; y < 1024; y++)
    memset (lathe_cells_edit_row (lathe_level_edit_terrain_cells (level), y), '#', 2048);
  thumbnail = lathe_render_thumbnail (NULL, level, 64, 64, 0);
  g_assert_cmphex (lathe_test_pixel (thumbnail, 31, 15) >> 24, ==, 0xff);
  g_assert_cmphex (lathe_test_pixel (thumbnail, 32, 15), ==, 0);
  g_assert_cmphex (lathe_test_pixel (thumbnail, 31, 16), ==, 0);
}

static void
assert_atlas_has (const LatheValue *room, const LathePicture *picture)
{
  for (size_t i = 0; i < picture->n_sprites; i++)
    {
      const LatheSprite *sprite = &picture->sprites[i];
      g_autofree char *key = g_strdup_printf ("%d,%d", sprite->state, sprite->facing);

      g_assert_nonnull (lathe_value_get (
        lathe_value_get (lathe_value_at (lathe_value_get (room, "sprites"), sprite->id), "looks"),
        key));
    }
}

static void
test_atlas_has_every_look (void)
{
  g_autoptr (LatheLevel) maze = lathe_test_level (
    "maze", "....|....|....",
    "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'plate', 'x': 1, 'y': 0}, {'type': 'plate', 'x': 0, 'y': 1, 'hold': true},"
    " {'type': 'lock', 'x': 2, 'y': 0}, {'type': 'tempo', 'x': 1, 'y': 2, 'pattern': '1121'}, {'type': 'crate', 'x': 1, 'y': 1},"
    " {'type': 'target', 'x': 2, 'y': 1}, {'type': 'exit', 'x': 3, 'y': 2}, {'type': 'crumble', 'x': 0, 'y': 2}]");
  g_autoptr (LatheLevel) pipes = lathe_test_level (
    "pipes", "...|...",
    "[{'type': 'source', 'x': 0, 'y': 0, 'opening': 'R'}, {'type': 'sink', 'x': 2, 'y': 1, 'opening': 'U'},"
    " {'type': 'pipe', 'x': 1, 'y': 0, 'shape': 'UD', 'rotatable': true}, {'type': 'pipe', 'x': 1, 'y': 1, 'shape': 'LD'}]");
  const LatheLevel *levels[] = { maze, pipes };
  g_autoptr (LatheAtlas) atlas = lathe_atlas_new (8, 0);
  LatheRandom random = { 1 };

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (LatheWorld) world = lathe_world_new_alone (levels[i]);
      g_autoptr (LatheValue) room = lathe_atlas_add_room (atlas, NULL, levels[i]);
      g_autoptr (LatheValue) again = lathe_atlas_add_room (atlas, NULL, levels[i]);
      const LatheGame *game = lathe_world_get_game (world);
      g_autoptr (LathePlaythrough) play = lathe_playthrough_new (game, 0);
      g_autofree LatheMove *moves = g_new (LatheMove, game->max_moves);
      g_auto (LathePicture) picture = { 0 };

      g_assert_true (lathe_value_equal (room, again));
      for (int turn = 0; turn < 600; turn++)
        {
          size_t count = game->rules->list_moves (game, lathe_playthrough_get_state (play),
                                                  lathe_playthrough_get_scratch (play), moves);

          if (count == 0 || turn % 30 == 0)
            lathe_playthrough_seek (play, 0);
          else
            lathe_playthrough_move (play, moves[lathe_random_below (&random, count)], NULL);
          lathe_playthrough_draw (play, 0, &picture);
          assert_atlas_has (room, &picture);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  lathe_catalog_add (&lathe_rule_set_dice);
  g_test_add_func ("/render/geometry", test_geometry);
  g_test_add_func ("/render/walls-take-47-shapes", test_walls_take_47_shapes);
  g_test_add_func ("/render/ground-follows-the-beat", test_ground_follows_the_beat);
  g_test_add_func ("/render/locks-count-their-world", test_locks_count_their_world);
  g_test_add_func ("/render/every-type-has-its-own-icon", test_every_type_has_its_own_icon);
  g_test_add_func ("/render/marks-differ-by-shape", test_marks_differ_by_shape);
  g_test_add_data_func ("/render/retiling/built-in", NULL, test_retiling_what_changed);
  g_test_add_data_func ("/render/retiling/skins", "", test_retiling_what_changed);
  g_test_add_func ("/render/no-seams-at-any-zoom", test_no_seams_at_any_zoom);
  g_test_add_func ("/render/largest-level-from-afar", test_largest_level_from_afar);
  g_test_add_func ("/render/atlas-has-every-look", test_atlas_has_every_look);

  g_test_add_func ("/render/overhang-is-redrawn", test_overhang_is_redrawn);
  return g_test_run ();
}
