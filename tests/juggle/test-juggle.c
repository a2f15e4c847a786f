/* The juggling game's physics, scoring and verdict. */

#include <math.h>

#include "rules/juggle/lathe-juggle.h"
#include "solve/lathe-solve.h"
#include "studio/juggle/lathe-juggle-tracing.h"
#include "support/lathe-test.h"

#define UNIT LATHE_JUGGLE_UNIT
#define ROW ".........|"
#define AIR ROW ROW ROW ROW ROW ROW ROW ROW "........."
#define SPAWNER "{'type': 'spawner', 'x': 4, 'y': 0, 'spread': 0}"

static LatheWorld *
make_world (const char *rows, const char *objects, const char *settings)
{
  g_autoptr (LatheLevel) level = lathe_test_level ("juggle", rows, objects);

  lathe_level_set_field (level, "settings", lathe_test_value (settings));
  return lathe_world_new_alone (level);
}

static LatheOutcome
wait_ticks (LathePlaythrough *play, int ticks)
{
  while (ticks-- > 0)
    lathe_playthrough_move (play, LATHE_JUGGLE_WAIT, NULL);
  return lathe_playthrough_get_outcome (play);
}

static void
test_directions (void)
{
  for (int eighths = -3000; eighths < 3000; eighths++)
    {
      LatheVector direction = lathe_juggle_get_direction (eighths);

      g_assert_cmpfloat_with_epsilon (direction.x, UNIT * cos (eighths * G_PI / 1440), 1.5);
      g_assert_cmpfloat_with_epsilon (direction.y, UNIT * sin (eighths * G_PI / 1440), 1.5);
    }
}

/* From the middle of row 0 to the top of row 8 is 7.5 cells: √(2 × 7.5 / 15) is one second. */
static void
test_scoring (void)
{
  g_autoptr (LatheWorld) world =
    make_world (AIR, "[" SPAWNER ", {'type': 'basket', 'x': 4, 'y': 8}]",
                "{'gravity': 15, 'target': 2, 'rate': 30}");
  g_autoptr (LathePlaythrough) play = lathe_playthrough_new (lathe_world_get_game (world), 0);
  const LatheJuggleState *state = lathe_playthrough_get_state (play);

  wait_ticks (play, 60 + 58);
  g_assert_cmpint (state->score, ==, 0);
  wait_ticks (play, 3);
  g_assert_cmpint (state->score, ==, 1);
  g_assert_cmpint (lathe_playthrough_move (play, LATHE_JUGGLE_END, NULL), ==,
                   LATHE_OUTCOME_ILLEGAL);

  g_assert_cmpint (wait_ticks (play, 240), ==, LATHE_OUTCOME_PLAYING);
  g_assert_cmpint (state->score, ==, 3);
  g_assert_cmpint (lathe_playthrough_move (play, LATHE_JUGGLE_END, NULL), ==, LATHE_OUTCOME_WON);
}

static void
test_ten_misses_lose (void)
{
  g_autoptr (LatheWorld) world =
    make_world (AIR, "[" SPAWNER ", {'type': 'basket', 'x': 0, 'y': 8}]", "{}");
  g_autoptr (LathePlaythrough) play = lathe_playthrough_new (lathe_world_get_game (world), 0);
  g_autoptr (LatheVerdict) verdict =
    lathe_solve (world, &(LatheSolveOptions){ .budget.states = 20000 }, NULL, NULL);

  g_assert_cmpint (wait_ticks (play, 5000), ==, LATHE_OUTCOME_LOST);
  g_assert_cmpint (((const LatheJuggleState *) lathe_playthrough_get_state (play))->n_spawned, ==,
                   10);
  g_assert_cmpint (verdict->kind, ==, LATHE_VERDICT_UNKNOWN);
}

static int32_t
rebound (const LatheWorld *world, int turning)
{
  LatheFruit fruit = { { 3 * UNIT + UNIT / 2, 4 * UNIT + UNIT / 20 }, { 0, UNIT / 10 }, 1 };

  lathe_fruit_fly (&fruit, LATHE_JUGGLE (lathe_world_get_game (world)), 0, turning);
  return -fruit.velocity.y;
}

/* One cell from the pivot, 6 degrees a tick is 0.105 cells a tick, which a bounce of half gives
 * back one and a half times. */
static void
test_a_turning_paddle_throws (void)
{
  g_autoptr (LatheWorld) world = make_world (
    AIR, "[" SPAWNER ", {'type': 'basket', 'x': 0, 'y': 8}, {'type': 'paddle', 'x': 4, 'y': 4}]",
    "{'bounce': 50, 'gravity': 1}");

  g_assert_cmpfloat_with_epsilon (rebound (world, 0), 0.05 * UNIT, 0.002 * UNIT);
  g_assert_cmpfloat_with_epsilon (rebound (world, 6), (0.05 + 1.5 * 0.105) * UNIT, 0.01 * UNIT);
}

/* Which side of the paddle the fruit is on; 0 if it is near or beyond a tip. */
static int
side_of (const LatheFruit *fruit, const LathePaddle *paddle, int turn)
{
  double angle = turn * G_PI / 180;
  double x = fruit->position.x - paddle->pivot.x;
  double y = fruit->position.y - paddle->pivot.y;

  if (hypot (x, y) > paddle->reach - UNIT / 2.0)
    return 0;
  return y * cos (angle) - x * sin (angle) > 0 ? 1 : -1;
}

static void
test_nothing_passes_through_a_paddle (void)
{
  g_autoptr (LatheWorld) world = make_world (
    "#########|#.......#|#.......#|#.......#|#.......#|#.......#|#.....#.#|#.......#|#########",
    "[{'type': 'spawner', 'x': 1, 'y': 1}, {'type': 'basket', 'x': 1, 'y': 7, 'width': 1}, {'type': 'paddle', 'x': 4, 'y': 4, 'length': 7}]",
    "{'bounce': 100, 'gravity': 60}");
  const LatheJuggle *juggle = LATHE_JUGGLE (lathe_world_get_game (world));
  LatheRandom random = { 2 };
  int n_watched = 0;

  for (int i = 0; i < 1000; i++)
    {
      LatheFruit fruit = { { lathe_random_between (&random, 2 * UNIT, 7 * UNIT), 2 * UNIT },
                           { lathe_random_between (&random, -UNIT, UNIT), 9 * UNIT },
                           1 };
      int turn = 0;

      for (;;)
        {
          int turning = 12 * lathe_random_between (&random, -1, 1);
          int before = side_of (&fruit, juggle->paddles, turn);

          if (lathe_fruit_fly (&fruit, juggle, turn, turning) != LATHE_FRUIT_FLYING)
            break;
          turn += turning;
          g_assert_cmpint (before * side_of (&fruit, juggle->paddles, turn), >=, 0);
          n_watched += before != 0;
        }
    }
  g_assert_cmpint (n_watched, >, 10000);
}

static void
test_starter_is_solvable (void)
{
  g_autoptr (LatheLevel) level = lathe_level_new_starter ("a", &lathe_rule_set_juggle, NULL);
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
  g_autoptr (LatheVerdict) verdict = lathe_solve (world, &(LatheSolveOptions){ 0 }, NULL, NULL);

  g_assert_cmpint (verdict->kind, ==, LATHE_VERDICT_SOLVABLE);
  g_assert_false (verdict->optimal);
  g_assert_true (
    lathe_moves_win (verdict->moves.items, verdict->moves.count, lathe_world_get_game (world)));
}

static void
test_preview_is_the_real_flight (void)
{
  g_autoptr (LatheWorld) world = make_world (
    AIR,
    "[" SPAWNER
    ", {'type': 'paddle', 'x': 4, 'y': 3, 'angle': 65}, {'type': 'basket', 'x': 5, 'y': 8, 'width': 4}]",
    "{'bounce': 20, 'rate': 4}");
  const LatheGame *game = lathe_world_get_game (world);
  LathePlaythrough *play = lathe_playthrough_new (game, 0);
  const LatheJuggleState *state;
  LatheVector points[600];
  size_t count = G_N_ELEMENTS (points);

  g_assert_cmpint (lathe_juggle_trace (LATHE_JUGGLE (game), 0, 0, points, &count), ==,
                   LATHE_FRUIT_CAUGHT);
  wait_ticks (play, LATHE_JUGGLE_TICKS_PER_SECOND);
  for (size_t i = 0; i + 1 < count; i++)
    {
      wait_ticks (play, 1);
      state = lathe_playthrough_get_state (play);
      g_assert_cmpmem (&state->fruit[0].position, sizeof points[i], &points[i], sizeof points[i]);
    }
  wait_ticks (play, 1);
  state = lathe_playthrough_get_state (play);
  g_assert_cmpint (state->score, ==, 1);
  lathe_playthrough_free (play);
}

static void
test_path_needs_no_basket (void)
{
  static const char *const boards[] = { "[" SPAWNER "]",
                                        "[" SPAWNER ", {'type': 'basket', 'x': 4, 'y': 8}]" };

  for (guint has_basket = 0; has_basket < 2; has_basket++)
    {
      g_autoptr (LatheLevel) level = lathe_test_level ("juggle", AIR, boards[has_basket]);
      g_autoptr (LatheProject) project = lathe_test_project (level);
      g_autoptr (GArray) paths = lathe_juggle_list_paths (project, 0);
      const LatheFruitPath *path = (const LatheFruitPath *) paths->data;

      g_assert_cmpuint (paths->len, ==, 1);
      g_assert_cmpint (path->fate == LATHE_FRUIT_CAUGHT, ==, has_basket);
      g_assert_cmpint (path->points[path->count - 1].y, >=, 8 * UNIT);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/juggle/directions", test_directions);
  g_test_add_func ("/juggle/scoring", test_scoring);
  g_test_add_func ("/juggle/misses", test_ten_misses_lose);
  g_test_add_func ("/juggle/throw", test_a_turning_paddle_throws);
  g_test_add_func ("/juggle/tunnelling", test_nothing_passes_through_a_paddle);
  g_test_add_func ("/juggle/verdict", test_starter_is_solvable);
  g_test_add_func ("/juggle/preview", test_preview_is_the_real_flight);
  g_test_add_func ("/juggle/path-needs-no-basket", test_path_needs_no_basket);
  return g_test_run ();
}
