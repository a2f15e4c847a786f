/* Walks, previews of moves, and the layout of a world's map. */

#include "formats/lathe-format.h"
#include "rules/maze/lathe-maze.h"
#include "studio/play/lathe-preview.h"
#include "studio/play/lathe-walk-plan.h"
#include "studio/world/lathe-room-layout.h"
#include "support/lathe-test.h"

static void *
new_start (const LatheGame *game)
{
  g_autofree void *scratch = lathe_game_new_scratch (game);

  return lathe_game_new_state (game, scratch, game->seed);
}

/* NULL @expected: there is no walk. */
static void
assert_walk (LatheLevel *taken, LatheCell cell, const char *expected)
{
  g_autoptr (LatheLevel) level = taken;
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
  const LatheGame *game = lathe_world_get_game (world);
  g_autofree void *position = new_start (game);
  g_autoptr (LatheWalkPlan) plan = lathe_walk_plan_new (game, position, NULL);
  g_auto (LatheMoves) moves = { 0 };
  g_autofree char *walk = lathe_walk_plan_trace (plan, cell, &moves)
                            ? lathe_moves_print (moves.items, moves.count, game)
                            : NULL;

  g_assert_cmpstr (walk, ==, expected);
}

static void
test_still_room (void)
{
  assert_walk (lathe_test_maze ("######|#@$ .#|#    #|######"), LATHE_CELL (3, 1), "DRRU");
  assert_walk (lathe_test_maze ("######|#@$ .#|######"), LATHE_CELL (3, 1), NULL);
  assert_walk (lathe_test_maze ("#####|#@E #|#####"), LATHE_CELL (3, 1), NULL);
  assert_walk (lathe_test_maze ("#####|#@E #|#####"), LATHE_CELL (9, 9), NULL);
}

static void
test_through_time (void)
{
  LatheLevel *level = lathe_test_level (
    "maze", ".....",
    "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'tempo', 'x': 2, 'y': 0, 'pattern': '0011'},"
    " {'type': 'exit', 'x': 4, 'y': 0}]");

  lathe_level_set_field (level, "settings", lathe_test_value ("{'allow_wait': true}"));
  assert_walk (level, LATHE_CELL (4, 0), "RWRRR");
  assert_walk (lathe_test_maze ("#######|#@~~ E#|#######"), LATHE_CELL (4, 1), "R");
  assert_walk (lathe_test_maze ("#######|#@~~ E#|#######"), LATHE_CELL (2, 1), NULL);
  assert_walk (lathe_test_maze ("#######|#@$~ .#|#######"), LATHE_CELL (2, 1), NULL);
}

/* Cornered, the player would get there alive, and then be caught whatever they did. */
static void
test_no_walk_into_a_trap (void)
{
  const char *objects = "[{'type': 'player', 'x': 2, 'y': 0}, {'type': 'chaser', 'x': 5, 'y': 0},"
                        " {'type': 'exit', 'x': 6, 'y': 0}]";
  const char *cornered = "[{'type': 'player', 'x': 2, 'y': 0}, {'type': 'chaser', 'x': 4, 'y': 0},"
                         " {'type': 'exit', 'x': 6, 'y': 1}]";

  assert_walk (lathe_test_level ("maze", ".......", objects), LATHE_CELL (1, 0), "L");
  assert_walk (lathe_test_level ("maze", ".......", objects), LATHE_CELL (4, 0), NULL);
  assert_walk (lathe_test_level ("maze", "#......", objects), LATHE_CELL (1, 0), "L");
  assert_walk (lathe_test_level ("maze", "#.....#|#####..", cornered), LATHE_CELL (1, 0), NULL);
}

static guint
check_every_walk (const LatheGame *game)
{
  const LatheFlatLevel *room = &game->world->rooms[game->start_room];
  g_autofree void *position = new_start (game);
  g_autoptr (LatheWalkPlan) plan = lathe_walk_plan_new (game, position, NULL);
  guint n_walks = 0;

  for (int i = 0; i < room->width * room->height; i++)
    {
      LatheCell cell = LATHE_CELL (i % room->width, i / room->width);
      g_auto (LatheMoves) moves = { 0 };
      g_autoptr (LathePreview) preview = NULL;
      gboolean passes = FALSE;

      if (!lathe_walk_plan_trace (plan, cell, &moves))
        continue;

      preview = lathe_preview_new (game, position, moves.items, moves.count);
      g_assert_cmpuint (preview->n_legal, ==, moves.count);
      g_assert_cmpint (preview->outcome, !=, LATHE_OUTCOME_LOST);
      g_assert_cmpint (lathe_walk_plan_get_distance (plan, cell), ==, (int) moves.count);
      for (guint step = 0; step < preview->trail->len; step++)
        passes |= lathe_cell_equal (g_array_index (preview->trail, LatheCell, step), cell);
      g_assert_true (passes);
      n_walks++;
    }
  return n_walks;
}

static void
test_every_walk_is_safe (void)
{
  guint n_walks = 0;

  for (const char *const *name = lathe_test_conformance_names; *name != NULL; name++)
    {
      g_autofree char *relative = g_strdup_printf ("tests/conformance/%s.lathe", *name);
      g_autofree char *path = lathe_test_source_path (relative);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (LatheProject) project = lathe_project_load (file, NULL, NULL);

      for (guint i = 0; i < lathe_project_count_levels (project); i++)
        {
          g_autoptr (LatheWorld) world = lathe_world_new (project, i);
          const LatheGame *game = lathe_world_get_game (world);

          if (game != NULL && game->rules == &lathe_rule_set_maze)
            n_walks += check_every_walk (game);
        }
    }
  g_assert_cmpuint (n_walks, >, 1000);
}

static void
test_preview (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("#######|#@$ . #|#######");
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
  const LatheGame *game = lathe_world_get_game (world);
  g_autofree void *position = new_start (game);
  static const LatheMove moves[] = { LATHE_RIGHT, LATHE_UP, LATHE_RIGHT };
  g_autoptr (LathePreview) preview =
    lathe_preview_new (game, position, moves, G_N_ELEMENTS (moves));

  g_assert_cmpuint (preview->n_legal, ==, 1);
  g_assert_cmpint (preview->outcome, ==, LATHE_OUTCOME_PLAYING);
  g_assert_cmpuint (preview->trail->len, ==, 2);
  g_assert_cmpint (g_array_index (preview->trail, LatheCell, 1).x, ==, 2);
}

static void
add_room (LatheProject *project, guint number, LatheCell door, guint to)
{
  g_autofree char *id = g_strdup_printf ("r%u", number);
  g_autofree char *objects = g_strdup_printf (
    "[{'type': 'passage', 'x': %d, 'y': %d, 'to': 'r%u', 'at': [1, 1]}]", door.x, door.y, to);
  g_autoptr (LatheLevel) level = lathe_test_level ("maze", "...|...|...", objects);

  lathe_level_set_id (level, id);
  lathe_project_append_level (project, level);
}

static void
test_layout_follows_passages (void)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheRoomLayout) layout = NULL;

  add_room (project, 0, LATHE_CELL (2, 1), 1);
  add_room (project, 1, LATHE_CELL (1, 2), 2);
  add_room (project, 2, LATHE_CELL (1, 0), 1);
  add_room (project, 3, LATHE_CELL (1, 2), 0);
  layout = lathe_room_layout_new (project, 2);

  g_assert_true (lathe_cell_equal (lathe_room_layout_get (layout, 1)->slot, LATHE_CELL (1, 0)));
  g_assert_true (lathe_cell_equal (lathe_room_layout_get (layout, 2)->slot, LATHE_CELL (1, 1)));
  g_assert_true (lathe_cell_equal (lathe_room_layout_get (layout, 3)->slot, LATHE_CELL (0, -1)));
  g_assert_cmpint (lathe_room_layout_find_beside (layout, 0, LATHE_RIGHT), ==, 1);
  g_assert_cmpint (lathe_room_layout_find_beside (layout, 0, LATHE_LEFT), ==, -1);
}

static void
test_layout_of_many_rooms (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (GHashTable) slots = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (LatheRoomLayout) layout = NULL;

  for (int i = 0; i < 2000; i++)
    add_room (project, i, LATHE_CELL (i % 3, i / 3 % 3),
              i % 2 == 0 ? 0 : g_rand_int_range (random, 0, i));
  layout = lathe_room_layout_new (project, 0);

  for (guint room = 0; room < layout->rooms->len; room++)
    {
      LatheCell slot = lathe_room_layout_get (layout, room)->slot;

      g_hash_table_add (slots, g_strdup_printf ("%d,%d", slot.x, slot.y));
    }
  g_assert_cmpuint (g_hash_table_size (slots), ==, 2000);
}

static void
test_campaign_is_a_column (void)
{
  g_autofree char *path = lathe_test_source_path ("data/samples/the-long-road-north.lathe");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (LatheProject) project = lathe_project_load (file, NULL, NULL);
  g_autoptr (LatheRoomLayout) layout = lathe_room_layout_new (project, 0);

  g_assert_cmpuint (layout->rooms->len, ==, 12);
  for (guint room = 0; room < layout->rooms->len; room++)
    g_assert_true (
      lathe_cell_equal (lathe_room_layout_get (layout, room)->slot, LATHE_CELL (0, (int) room)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/walk/still-room", test_still_room);
  g_test_add_func ("/play/walk/through-time", test_through_time);
  g_test_add_func ("/play/walk/no-walk-into-a-trap", test_no_walk_into_a_trap);
  g_test_add_func ("/play/walk/every-walk-is-safe", test_every_walk_is_safe);
  g_test_add_func ("/play/preview", test_preview);
  g_test_add_func ("/play/layout/follows-passages", test_layout_follows_passages);
  g_test_add_func ("/play/layout/many-rooms", test_layout_of_many_rooms);
  g_test_add_func ("/play/layout/campaign", test_campaign_is_a_column);
  return g_test_run ();
}
