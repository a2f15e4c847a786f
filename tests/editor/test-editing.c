/* The tools, selections, flips and the clipboard's parcels, without any widget. */

#include "document/art/lathe-layer-view.h"
#include "document/editing/lathe-links.h"
#include "document/editing/lathe-mentions.h"
#include "document/editing/lathe-parcel.h"
#include "document/editing/lathe-pins.h"
#include "document/editing/lathe-reshape.h"
#include "document/lathe-catalog.h"
#include "editor/lathe-test-editing.h"
#include "formats/project/lathe-project-file.h"
#include "rules/maze/lathe-maze.h"

#define GAME .paint.layer = LATHE_GAME_LAYER
#define C LATHE_CELL

/* DRAG (&level, (.tool = …), C (0, 0), C (2, 1)) replaces the level by the outcome. */
#define SETTINGS(...) (&(LatheStrokeSettings){ __VA_ARGS__ })
#define DRAG(level, settings, ...)                                                                 \
  drag ((level), SETTINGS settings, (LatheCell[]){ __VA_ARGS__ },                                  \
        sizeof ((LatheCell[]){ __VA_ARGS__ }) / sizeof (LatheCell))

static void
drag (LatheLevel **level,
      const LatheStrokeSettings *settings,
      const LatheCell *cells,
      gsize n_cells)
{
  g_autoptr (LatheStroke) stroke = lathe_stroke_new (*level, settings, cells[0]);

  for (gsize i = 1; i < n_cells; i++)
    lathe_stroke_move_to (stroke, cells[i]);
  lathe_level_unref (*level);
  *level = lathe_level_copy (lathe_stroke_get_level (stroke));
}

static LatheClip *
new_terrain (char symbol)
{
  return lathe_clip_new_terrain (&lathe_rule_set_maze, symbol);
}

static LatheClip *
new_object (const char *type)
{
  g_autoptr (LatheValue) object = lathe_object_new_default (type, NULL, &lathe_maze_schema);

  return lathe_clip_new_object (&lathe_rule_set_maze, object);
}

static void
test_shapes (void)
{
  static const struct
  {
    LatheTool tool;
    gboolean outline;
    const char *rows;
  } cases[] = {
    { LATHE_TOOL_LINE, FALSE, "#....|.#...|..#..|...#.|....#" },
    { LATHE_TOOL_RECTANGLE, FALSE, "#####|#####|#####|#####|#####" },
    { LATHE_TOOL_RECTANGLE, TRUE, "#####|#...#|#...#|#...#|#####" },
    { LATHE_TOOL_ELLIPSE, FALSE, ".###.|#####|#####|#####|.###." },
    { LATHE_TOOL_ELLIPSE, TRUE, ".###.|##.##|#...#|##.##|.###." },
    { LATHE_TOOL_BRUSH, FALSE, "#####|....#|....#|....#|....#" },
  };
  g_autoptr (LatheClip) wall = new_terrain ('#');

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LatheLevel) level =
        lathe_test_level ("maze", ".....|.....|.....|.....|.....", NULL);

      DRAG (&level, (cases[i].tool, GAME, .brush = wall, .outline = cases[i].outline), C (0, 0),
            C (4, 0), C (4, 4));
      lathe_test_assert_rows (level, cases[i].rows);
    }
}

static void
test_fill (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level ("maze", "..#.|.#..|#...", NULL);
  g_autoptr (LatheSelection) column =
    lathe_selection_new (level, LATHE_GAME_LAYER, &(LatheRegion){ { 3, 0, 1, 3 } });
  g_autoptr (LatheClip) ice = new_terrain ('~');

  DRAG (&level, (LATHE_TOOL_FILL, GAME, .brush = ice, .selection = column), C (0, 0));
  lathe_test_assert_rows (level, "~~#.|~#..|#...");
  DRAG (&level, (LATHE_TOOL_FILL, GAME, .brush = ice, .selection = column), C (3, 1));
  lathe_test_assert_rows (level, "~~#~|~#.~|#..~");
}

static void
test_objects_keep_to_their_declaration (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level (
    "maze", ".# ..", "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'target', 'x': 3, 'y': 0}]");
  g_autoptr (LatheClip) player = new_object ("player");
  g_autoptr (LatheClip) crate = new_object ("crate");
  g_autoptr (LatheClip) platform = new_object ("platform");
  g_autoptr (LatheClip) wall = new_terrain ('#');

  DRAG (&level, (LATHE_TOOL_BRUSH, GAME, .brush = crate), C (1, 0), C (3, 0));
  DRAG (&level, (LATHE_TOOL_BRUSH, GAME, .brush = player), C (4, 0), C (2, 0), C (4, 0));
  lathe_test_assert_rows (level, ".....");
  lathe_test_assert_objects (
    level,
    "[{'type': 'player', 'x': 4, 'y': 0}, {'type': 'target', 'x': 3, 'y': 0}, {'type': 'crate', 'x': 1, 'y': 0}]");

  /* A platform digs its pit, and carries the crate that is there. */
  DRAG (&level, (LATHE_TOOL_BRUSH, GAME, .brush = platform), C (1, 0));
  DRAG (&level, (LATHE_TOOL_BRUSH, GAME, .brush = wall), C (3, 0), C (4, 0));
  lathe_test_assert_rows (level, ". .##");
  lathe_test_assert_objects (
    level,
    "[{'type': 'crate', 'x': 1, 'y': 0}, {'type': 'platform', 'x': 1, 'y': 0, 'route': 'R'}]");
}

static void
test_eraser (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("*$ #");

  DRAG (&level, (LATHE_TOOL_ERASER, GAME), C (0, 0), C (3, 0));
  lathe_test_assert_rows (level, "...#");
  lathe_test_assert_objects (level, "[{'type': 'target', 'x': 0, 'y': 0}]");
  DRAG (&level, (LATHE_TOOL_ERASER, GAME), C (2, 0), C (0, 0));
  lathe_test_assert_rows (level, "   #");
  lathe_test_assert_objects (level, "[]");
}

static void
test_mirror_turns_arrows_and_spares_the_player (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level ("maze", "....|....|....", NULL);
  g_autoptr (LatheClip) arrow = new_terrain ('>');
  g_autoptr (LatheClip) amp = new_object ("amp");
  g_autoptr (LatheClip) player = new_object ("player");

  DRAG (&level,
        (LATHE_TOOL_BRUSH, GAME, .brush = arrow, .paint.mirror = LATHE_MIRROR_X | LATHE_MIRROR_Y),
        C (0, 0));
  DRAG (&level, (LATHE_TOOL_BRUSH, GAME, .brush = amp, .paint.mirror = LATHE_MIRROR_X), C (0, 1));
  DRAG (&level, (LATHE_TOOL_BRUSH, GAME, .brush = player, .paint.mirror = LATHE_MIRROR_X),
        C (1, 1));
  lathe_test_assert_rows (level, ">..<|....|>..<");
  lathe_test_assert_objects (
    level,
    "[{'type': 'amp', 'x': 3, 'y': 1, 'facing': 'L'}, {'type': 'amp', 'x': 0, 'y': 1}, {'type': 'player', 'x': 1, 'y': 1}]");
}

static void
test_random_brush_shows_what_it_will_paint (void)
{
  g_autoptr (LatheLevel) source = lathe_test_level ("maze", "#~", NULL);
  g_autoptr (LatheClip) both =
    lathe_clip_new_from_level (source, LATHE_GAME_LAYER, &(LatheRegion){ { 0, 0, 2, 1 } });
  g_autoptr (LatheLevel) dabbed = lathe_test_level ("maze", "........................", NULL);
  g_autoptr (LatheLevel) filled = lathe_level_copy (dabbed);
  g_autofree char *rows = NULL;

  DRAG (&dabbed, (LATHE_TOOL_BRUSH, GAME, .brush = both, .paint.random = TRUE, .paint.seed = 7),
        C (23, 0), C (0, 0));
  DRAG (&filled, (LATHE_TOOL_FILL, GAME, .brush = both, .paint.random = TRUE, .paint.seed = 7),
        C (5, 0));
  rows = lathe_test_dup_rows (dabbed);
  lathe_test_assert_rows (filled, rows);
  g_assert_null (strchr (rows, '.'));
  g_assert_true (strstr (rows, "##") != NULL && strstr (rows, "~~") != NULL);
}

static void
test_routes_are_dragged_out (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level ("maze", "....|....", NULL);
  g_autoptr (LatheClip) mover = new_object ("mover");

  DRAG (&level, (LATHE_TOOL_BRUSH, GAME, .brush = mover), C (0, 0), C (3, 0), C (2, 0), C (2, 1));
  lathe_test_assert_objects (level, "[{'type': 'mover', 'x': 0, 'y': 0, 'route': 'RRD'}]");
  DRAG (&level, (LATHE_TOOL_ROUTE, GAME), C (2, 1), C (-5, 1));
  lathe_test_assert_objects (level, "[{'type': 'mover', 'x': 0, 'y': 0, 'route': 'RRDLL'}]");
  DRAG (&level, (LATHE_TOOL_ROUTE, GAME), C (0, 0), C (0, 1));
  lathe_test_assert_objects (level, "[{'type': 'mover', 'x': 0, 'y': 0, 'route': 'D'}]");
  g_assert_null (lathe_stroke_new (level, SETTINGS (LATHE_TOOL_ROUTE, GAME), C (3, 1)));
}

static void
test_moving_keeps_the_order_and_stops_at_the_edge (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level (
    "maze", "~....",
    "[{'type': 'chaser', 'x': 1, 'y': 0, 'id': 'boss'}, {'type': 'crate', 'x': 2, 'y': 0}, {'type': 'key', 'x': 4, 'y': 0}]");
  g_autoptr (LatheSelection) left =
    lathe_selection_new (level, LATHE_GAME_LAYER, &(LatheRegion){ { 0, 0, 2, 1 } });
  g_autoptr (LatheLevel) turned = lathe_level_copy (level);

  g_assert_null (lathe_selection_move (left, turned, LATHE_PAINT_GAME (NULL),
                                       LATHE_TRANSFORM_TURN_RIGHT, C (0, 0), C (0, 0)));
  DRAG (&level, (LATHE_TOOL_SELECT, GAME, .selection = left), C (0, 0), C (2, 0), C (9, 3));
  lathe_test_assert_rows (level, "  .~.");
  lathe_test_assert_objects (
    level, "[{'type': 'chaser', 'x': 4, 'y': 0, 'id': 'boss'}, {'type': 'crate', 'x': 2, 'y': 0}]");
}

static void
test_wand_and_same (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level ("maze", "..#.|.##.", NULL);
  g_autoptr (LatheRegion) joined =
    lathe_level_find_joined (level, LATHE_GAME_LAYER, 0, C (0, 0), NULL);
  g_autoptr (LatheRegion) same = lathe_level_find_same (level, LATHE_GAME_LAYER, 0, C (0, 0));
  g_autoptr (LatheRegion) rest = lathe_region_combine (same, joined, LATHE_COMBINE_SUBTRACT);

  g_assert_cmpuint (lathe_region_count (joined), ==, 3);
  g_assert_cmpuint (lathe_region_count (same), ==, 5);
  g_assert_true (rest->bounds.x == 3 && rest->bounds.width == 1 && lathe_region_count (rest) == 2);
  g_assert_null (lathe_region_combine (rest, joined, LATHE_COMBINE_INTERSECT));
}

static void
test_turning_a_level (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level (
    "maze", ">..|..#",
    "[{'type': 'mover', 'x': 0, 'y': 1, 'width': 2, 'route': 'UR'}, {'type': 'x-lamp', 'x': 1, 'y': 0, 'properties': {'aim': {'type': 'cell', 'value': [2, 1]}}}]");
  g_autoptr (LatheLevel) hall = lathe_test_level (
    "maze", ".", "[{'type': 'passage', 'x': 0, 'y': 0, 'to': 'test', 'at': [2, 0]}]");
  g_autoptr (LatheProject) project = NULL;

  lathe_level_set_pinned (level, C (2, 1), TRUE);
  lathe_level_set_id (hall, "hall");
  project = lathe_test_project (level);
  lathe_project_append_level (project, hall);
  lathe_project_set_field (
    project, "object_types",
    lathe_test_value ("[{'id': 'x-lamp', 'behaves_as': 'amp', 'defaults': {'facing': 'U'}}]"));

  lathe_project_transform_level (project, 0, LATHE_TRANSFORM_TURN_RIGHT);
  lathe_test_assert_rows (lathe_project_get_level (project, 0), ".v|..|#.");
  lathe_test_assert_objects (
    lathe_project_get_level (project, 0),
    "[{'type': 'mover', 'x': 0, 'y': 0, 'height': 2, 'route': 'RD'}, {'type': 'x-lamp', 'x': 1, 'y': 1, 'facing': 'R', 'properties': {'aim': {'type': 'cell', 'value': [0, 2]}}}]");
  lathe_test_assert_objects (lathe_project_get_level (project, 1),
                             "[{'type': 'passage', 'x': 0, 'y': 0, 'to': 'test', 'at': [1, 2]}]");
  g_assert_true (lathe_level_is_pinned (lathe_project_get_level (project, 0), C (0, 2)));

  lathe_project_transform_level (project, 0, LATHE_TRANSFORM_TURN_LEFT);
  g_assert_true (lathe_level_equal (lathe_project_get_level (project, 0), level));

  lathe_project_resize_level (project, 0, LATHE_RECT (-1, 0, 5, 1));
  lathe_test_assert_rows (lathe_project_get_level (project, 0), " >.. ");
  lathe_test_assert_objects (lathe_project_get_level (project, 1),
                             "[{'type': 'passage', 'x': 0, 'y': 0, 'to': 'test', 'at': [3, 0]}]");
  g_assert_null (lathe_level_get_field (lathe_project_get_level (project, 0), "pins"));
}

static LatheProject *
new_moved (const LatheProject *project,
           const LatheSelection *selection,
           LatheTransform transform,
           LatheCell shift)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_project_get_level (project, 0));
  g_autoptr (LatheSelection) landed =
    lathe_selection_move (selection, level, LATHE_PAINT_GAME (project), transform, C (0, 0), shift);

  return lathe_project_new_moved (project, 0, level, selection, landed, transform);
}

static void
assert_field (const LatheProject *project, guint index, const char *key, const char *json)
{
  g_autoptr (LatheValue) expected = lathe_test_value (json);

  g_assert_true (lathe_value_equal (
    lathe_level_get_field (lathe_project_get_level (project, index), key), expected));
}

static void
test_mentions_follow_a_selection (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level (
    "maze", "...|...|...",
    "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'exit', 'x': 1, 'y': 0}, {'type': 'passage', 'x': 0, 'y': 2, 'to': 'hall', 'at': [0, 0]}]");
  g_autoptr (LatheLevel) hall = lathe_test_level (
    "maze", "..",
    "[{'type': 'passage', 'x': 0, 'y': 0, 'to': 'test', 'at': [0, 2]}, {'type': 'passage', 'x': 1, 'y': 0, 'to': 'test', 'at': [0, 0]}]");
  g_autoptr (LatheSelection) corner =
    lathe_selection_new (level, LATHE_GAME_LAYER, &(LatheRegion){ { 0, 0, 2, 1 } });
  g_autoptr (LatheSelection) objects = lathe_selection_new_objects ((guint[]){ 0, 2 }, 2);
  g_autoptr (LatheProject) project = NULL;
  g_autoptr (LatheProject) turned = NULL;
  g_autoptr (LatheProject) nudged = NULL;

  lathe_level_set_pinned (level, C (1, 0), TRUE);
  lathe_level_set_field (level, "intended", lathe_value_new_text ("R"));
  lathe_level_set_field (level, "checks",
                         lathe_test_value ("[{'cell': [1, 0]}, {'cell': [2, 2]}]"));
  lathe_level_set_id (hall, "hall");
  lathe_level_set_field (
    hall, "variants",
    lathe_test_value (
      "[{'level': {'objects': [{'type': 'passage', 'to': 'test', 'at': [0, 0]}]}}]"));
  project = lathe_test_project (level);
  lathe_project_append_level (project, hall);

  turned = new_moved (project, corner, LATHE_TRANSFORM_TURN_RIGHT, C (2, 0));
  assert_field (turned, 0, "pins", "['', '..x']");
  assert_field (turned, 0, "intended", "'D'");
  assert_field (turned, 0, "checks", "[{'cell': [2, 1]}, {'cell': [2, 2]}]");
  assert_field (turned, 1, "variants",
                "[{'level': {'objects': [{'type': 'passage', 'to': 'test', 'at': [2, 0]}]}}]");
  lathe_test_assert_objects (
    lathe_project_get_level (turned, 1),
    "[{'type': 'passage', 'x': 0, 'y': 0, 'to': 'test', 'at': [0, 2]}, {'type': 'passage', 'x': 1, 'y': 0, 'to': 'test', 'at': [2, 0]}]");

  lathe_project_rename_level (turned, 0, "yard");
  assert_field (turned, 1, "variants",
                "[{'level': {'objects': [{'type': 'passage', 'to': 'yard', 'at': [2, 0]}]}}]");

  /* Of objects that move alone, only a passage takes an arrival along. */
  nudged = new_moved (project, objects, LATHE_TRANSFORM_NONE, C (2, 0));
  lathe_test_assert_objects (
    lathe_project_get_level (nudged, 1),
    "[{'type': 'passage', 'x': 0, 'y': 0, 'to': 'test', 'at': [2, 2]}, {'type': 'passage', 'x': 1, 'y': 0, 'to': 'test', 'at': [0, 0]}]");
}

static void
test_a_checked_hex_stays_on_its_terrain (void)
{
  for (int i = 0; i < 16; i++)
    {
      g_autoptr (LatheLevel) level = lathe_test_level ("dice", "......|......|......|......", NULL);
      g_autoptr (LatheSelection) block =
        lathe_selection_new (level, LATHE_GAME_LAYER, &(LatheRegion){ { 1, i & 1, 2, 2 } });
      g_autoptr (LatheProject) project = NULL;
      g_autoptr (LatheProject) moved = NULL;
      const LatheLevel *after;
      LatheCell cell;

      lathe_level_set_terrain (level, C (2, 1), '?');
      lathe_level_set_field (level, "checks", lathe_test_value ("[{'cell': [2, 1]}]"));
      project = lathe_test_project (level);
      moved = new_moved (project, block, i >> 2 << 1, C (1, i >> 1 & 1));
      after = lathe_project_get_level (moved, 0);
      lathe_cell_from_value (
        lathe_value_get (lathe_value_at (lathe_level_get_field (after, "checks"), 0), "cell"),
        &cell);
      g_assert_true (lathe_level_get_terrain (after, cell) == '?');
    }
}

static gboolean
has_chasers (const LatheWorld *world)
{
  const LatheFlatWorld *flat = lathe_world_get_flat (world);

  for (size_t room = 0; room < flat->n_rooms; room++)
    for (size_t i = 0; i < lathe_value_count (flat->rooms[room].objects); i++)
      if (g_str_equal (lathe_object_get_type_id (lathe_value_at (flat->rooms[room].objects, i)),
                       "chaser"))
        return TRUE;
  return FALSE;
}

/* The recorded answers say what each solution does, so they check every turning property. */
static void
test_turned_conformance_levels_are_won_by_turned_solutions (void)
{
  guint n_checked = 0;

  for (const char *const *name = lathe_test_conformance_names; *name != NULL; name++)
    {
      g_autofree char *relative = g_strdup_printf ("tests/conformance/%s.lathe", *name);
      g_autofree char *path = lathe_test_source_path (relative);
      g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
      g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);
      g_autoptr (LatheProject) original = lathe_project_new_from_bytes (bytes, NULL);
      g_autoptr (LatheValue) answers = lathe_test_conformance_answers (*name);

      for (guint i = 0; i < lathe_value_count (answers); i++)
        {
          int index = lathe_project_find_level (
            original, lathe_value_get_text (lathe_value_at (answers, i), "level", ""));
          const char *solution =
            lathe_value_get_text (lathe_value_at (answers, i), "solution", NULL);
          g_autoptr (LatheLevel) start =
            lathe_level_copy (lathe_project_get_level (original, index));
          g_autoptr (LatheProject) project = lathe_project_copy (original);
          g_autoptr (GArray) rooms = lathe_project_list_rooms (project, index);
          g_autoptr (LatheWorld) world = NULL;
          g_auto (LatheMoves) moves = { 0 };

          if (solution == NULL)
            continue;
          lathe_level_set_field (start, "intended", lathe_value_new_text (solution));
          lathe_project_replace_level (project, index, start);

          /* Each room turns its own way, and then grows. */
          for (guint room = 0; room < rooms->len; room++)
            {
              guint position = g_array_index (rooms, guint, room);

              lathe_project_transform_level (project, position,
                                             1 + (i + room) % (LATHE_N_TRANSFORMS - 1));
              lathe_project_resize_level (
                project, position,
                lathe_rect_grow (
                  lathe_level_get_bounds (lathe_project_get_level (project, position)), 1));
            }
          world = lathe_world_new (project, index);

          /* Chasers break ties by direction. */
          if (has_chasers (world))
            continue;
          solution = lathe_value_as_text (
            lathe_level_get_field (lathe_project_get_level (project, index), "intended"), NULL);
          g_assert_null (lathe_moves_parse (&moves, lathe_world_get_game (world), solution));
          g_assert_true (lathe_moves_win (moves.items, moves.count, lathe_world_get_game (world)));
          n_checked++;
        }
    }
  g_assert_cmpuint (n_checked, >, 30);
}

static void
test_pipe_shapes_turn (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level (
    "pipes", "...",
    "[{'type': 'source', 'x': 0, 'y': 0, 'opening': 'R'}, {'type': 'pipe', 'x': 1, 'y': 0, 'shape': 'LD'}, {'type': 'pipe', 'x': 2, 'y': 0, 'shape': 'blank'}]");
  g_autoptr (LatheProject) project = lathe_test_project (level);

  lathe_project_transform_level (project, 0, LATHE_TRANSFORM_TURN_RIGHT);
  lathe_test_assert_objects (
    lathe_project_get_level (project, 0),
    "[{'type': 'source', 'x': 0, 'y': 0, 'opening': 'D'}, {'type': 'pipe', 'x': 0, 'y': 1, 'shape': 'LU'}, {'type': 'pipe', 'x': 0, 'y': 2, 'shape': 'blank'}]");
}

static void
test_hexes_keep_their_neighbours (void)
{
  static const LatheTransform transforms[] = { LATHE_TRANSFORM_FLIP_X, LATHE_TRANSFORM_FLIP_Y,
                                               LATHE_TRANSFORM_TURN_HALF };
  LatheRect block = { 0, 0, 5, 4 };

  LATHE_EACH_CELL (a, block)
    LATHE_EACH_CELL (b, block)
      {
        int distance = lathe_grid_distance (LATHE_GRID_HEX, a, b);
        g_autoptr (GArray) line = lathe_grid_list_line (LATHE_GRID_HEX, a, b);

        g_assert_true (lathe_cell_equal (g_array_index (line, LatheCell, distance), b));
        for (int i = 0; i < distance; i++)
          g_assert_cmpint (lathe_grid_distance (LATHE_GRID_HEX, g_array_index (line, LatheCell, i),
                                                g_array_index (line, LatheCell, i + 1)),
                           ==, 1);
        g_assert_cmpint (lathe_grid_distance (LATHE_GRID_HEX, C (2, -3),
                                              lathe_grid_shift (LATHE_GRID_HEX, b, a, C (2, -3))),
                         ==, distance);

        for (gsize i = 0; i < G_N_ELEMENTS (transforms); i++)
          {
            LatheMapping mapping =
              lathe_mapping_make (LATHE_GRID_HEX, transforms[i], block.width, block.height);

            g_assert_true (lathe_rect_contains (mapping.area, lathe_mapping_apply (&mapping, a)));
            g_assert_cmpint (lathe_grid_distance (LATHE_GRID_HEX, lathe_mapping_apply (&mapping, a),
                                                  lathe_mapping_apply (&mapping, b)),
                             ==, distance);
          }
      }
}

static void
test_a_stamp_of_hexes_keeps_its_shape (void)
{
  g_autoptr (LatheLevel) level =
    lathe_test_level ("dice", "~~~~~|.~~~~|~.~~~|~~~~~", "[{'type': 'flag', 'x': 1, 'y': 2}]");
  g_autoptr (LatheRegion) grass =
    lathe_level_find_joined (level, LATHE_GAME_LAYER, 0, C (0, 1), NULL);
  g_autoptr (LatheClip) stamp = lathe_clip_new_from_level (level, LATHE_GAME_LAYER, grass);

  g_assert_cmpuint (lathe_region_count (grass), ==, 2);
  g_assert_null (lathe_clip_new_transformed (stamp, NULL, LATHE_TRANSFORM_TURN_RIGHT));
  DRAG (&level, (LATHE_TOOL_BRUSH, GAME, .brush = stamp), C (3, 2));
  lathe_test_assert_rows (level, "~~~~~|.~~~~|~.~.~|~~~.~");
  lathe_test_assert_objects (level, "[{'type': 'flag', 'x': 3, 'y': 3}]");
}

static void
test_reordering (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("$$$$");
  g_autoptr (LatheSelection) odd = lathe_selection_new_objects ((guint[]){ 3, 1 }, 2);

  lathe_level_reorder_objects (level, odd->objects, -2);
  lathe_test_assert_objects (
    level,
    "[{'type': 'crate', 'x': 1, 'y': 0}, {'type': 'crate', 'x': 3, 'y': 0}, {'type': 'crate', 'x': 0, 'y': 0}, {'type': 'crate', 'x': 2, 'y': 0}]");
  g_assert_true (lathe_selection_has_object (odd, 0) && lathe_selection_has_object (odd, 1));
}

static void
test_links (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level (
    "maze", "......",
    "[{'type': 'plate', 'x': 0, 'y': 0}, {'type': 'plate', 'x': 1, 'y': 0}, {'type': 'lock', 'x': 2, 'y': 0}, {'type': 'lock', 'x': 3, 'y': 0, 'channel': 'b'}, {'type': 'portal', 'x': 4, 'y': 0}, {'type': 'portal', 'x': 5, 'y': 0}]");
  g_autoptr (LatheProject) project = lathe_test_project (level);
  g_autoptr (GArray) links = lathe_level_list_links (level, project);
  guint starts = 0;

  g_assert_cmpuint (links->len, ==, 3);
  for (guint i = 0; i < links->len; i++)
    {
      LatheRect bounds = g_array_index (links, LatheLink, i).bounds;

      g_assert_cmpint (bounds.x + bounds.width, ==, bounds.x < 4 ? 3 : 6);
      starts |= 1U << bounds.x;
    }
  g_assert_cmphex (starts, ==, 0x13);
}

static LatheClip *
post (const LatheClip *clip, const LatheProject *source, LatheProject *target)
{
  g_autoptr (LatheProject) parcel = lathe_parcel_pack (clip, source);
  g_autoptr (GBytes) bytes = lathe_project_to_bytes (parcel);
  g_autoptr (LatheProject) arrived = lathe_project_new_from_bytes (bytes, NULL);

  return lathe_parcel_unpack (arrived, target, NULL);
}

static void
test_tiles_are_renumbered_between_projects (void)
{
  g_autoptr (LatheProject) source = lathe_project_new ();
  g_autoptr (LatheProject) target = lathe_project_new ();
  g_autoptr (LatheClip) tiles = NULL;
  g_autoptr (GError) error = NULL;
  guint set;

  lathe_test_add_sheet (source, 0, &set);
  lathe_test_add_sheet (target, 99, &set);
  tiles = lathe_clip_new_tiles ((guint32[]){ LATHE_TILE (1, 3) | LATHE_TILE_FLIP_X, 1 }, 2, 1);

  /* The second time, the target has the art already. */
  for (int round = 0; round < 2; round++)
    {
      g_autoptr (LatheClip) pasted = post (tiles, source, target);

      g_assert_cmphex (lathe_level_get_tile (pasted->content, 0, C (0, 0)), ==,
                       LATHE_TILE (2, 3) | LATHE_TILE_FLIP_X);
      g_assert_cmphex (lathe_level_get_tile (pasted->content, 0, C (1, 0)), ==, 2);
      g_assert_cmpuint (lathe_value_count (lathe_project_list_art (target, LATHE_ART_TILESETS)), ==,
                        2);
      g_assert_cmpuint (lathe_value_count (lathe_project_list_art (target, LATHE_ART_AUTO_SETS)),
                        ==, 2);
      g_assert_cmpint (
        lathe_auto_set_get_mark (lathe_project_find_art (target, LATHE_ART_AUTO_SETS, 2),
                                 LATHE_TILE (2, 3)),
        >=, 0);
    }

  g_assert_null (lathe_parcel_unpack (source, target, &error));
  g_assert_error (error, LATHE_ERROR, LATHE_ERROR_MALFORMED);
}

static void
test_custom_types_travel_with_their_objects (void)
{
  g_autoptr (LatheProject) source = lathe_project_new ();
  g_autoptr (LatheProject) target = lathe_project_new ();
  g_autoptr (LatheClip) bat = new_object ("x-bat");
  g_autoptr (LatheClip) pasted = NULL;

  lathe_project_set_field (
    source, "object_types",
    lathe_test_value ("[{'id': 'x-bat', 'behaves_as': 'chaser'}, {'id': 'x-fern'}]"));
  pasted = post (bat, source, target);
  g_assert_cmpstr (
    lathe_object_find_type (lathe_clip_get_object (pasted), target, &lathe_maze_schema)->id, ==,
    "chaser");
  g_assert_null (lathe_project_find_custom_type (target, "x-fern"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  lathe_catalog_add (&lathe_rule_set_dice);

  g_test_add_func ("/tools/shapes", test_shapes);
  g_test_add_func ("/tools/fill", test_fill);
  g_test_add_func ("/tools/objects", test_objects_keep_to_their_declaration);
  g_test_add_func ("/tools/eraser", test_eraser);
  g_test_add_func ("/tools/mirror", test_mirror_turns_arrows_and_spares_the_player);
  g_test_add_func ("/tools/random", test_random_brush_shows_what_it_will_paint);
  g_test_add_func ("/tools/routes", test_routes_are_dragged_out);
  g_test_add_func ("/selection/move", test_moving_keeps_the_order_and_stops_at_the_edge);
  g_test_add_func ("/selection/mentions", test_mentions_follow_a_selection);
  g_test_add_func ("/selection/mentions-on-hexes", test_a_checked_hex_stays_on_its_terrain);
  g_test_add_func ("/selection/wand-and-same", test_wand_and_same);
  g_test_add_func ("/reshape/level", test_turning_a_level);
  g_test_add_func ("/reshape/conformance",
                   test_turned_conformance_levels_are_won_by_turned_solutions);
  g_test_add_func ("/reshape/pipes", test_pipe_shapes_turn);
  g_test_add_func ("/hex/neighbours", test_hexes_keep_their_neighbours);
  g_test_add_func ("/hex/stamp", test_a_stamp_of_hexes_keeps_its_shape);
  g_test_add_func ("/objects/order", test_reordering);
  g_test_add_func ("/objects/links", test_links);
  g_test_add_func ("/parcel/tiles", test_tiles_are_renumbered_between_projects);
  g_test_add_func ("/parcel/custom-types", test_custom_types_travel_with_their_objects);
  return g_test_run ();
}
