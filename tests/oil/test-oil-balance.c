/* The oil game's bots, and what simulations say of maps whose balance is known. */

#include "rules/oil/lathe-oil.h"
#include "solve/simulate/lathe-simulate.h"
#include "support/lathe-test.h"

#define FOUR_HOMES                                                                                 \
  "[{'type': 'home', 'x': 4, 'y': 8}, {'type': 'home', 'x': 0, 'y': 4}, {'type': 'home', 'x': 4, 'y': 0}, {'type': 'home', 'x': 8, 'y': 4}]"

static LatheWorld *
make_dealt_world (void)
{
  g_autoptr (LatheLevel) level = lathe_level_new_starter ("dunes", &lathe_rule_set_oil, NULL);

  lathe_level_set_field (level, "settings", lathe_test_value ("{'deal': true}"));
  return lathe_world_new_alone (level);
}

static LatheBalance *
simulate (const LatheWorld *world, LatheSimulation simulation)
{
  g_autoptr (GError) error = NULL;
  LatheBalance *balance = lathe_simulate (world, &simulation, NULL, &error);

  g_assert_no_error (error);
  return balance;
}

/* Twin bots play on; one is shown the true state, the other one with all that is hidden changed.
 * The events of each move must also lead from one picture to the next. */
static void
test_bots_see_nothing_hidden (void)
{
  g_autoptr (LatheWorld) world = make_dealt_world ();
  const LatheGame *game = lathe_world_get_game (world);
  g_auto (LatheEvents) events = { 0 };
  g_auto (LathePicture) followed = { 0 };
  g_auto (LathePicture) drawn = { 0 };
  LatheRandom random = { 3 };

  LATHE_EACH (kind, lathe_simulator_find ("oil")->bots)
    for (guint64 seed = 0; seed < 3; seed++)
      {
        g_autoptr (LathePlaythrough) play = lathe_playthrough_new (game, seed);
        g_autoptr (LatheBot) bot = lathe_bot_new (kind, game, seed);
        g_autoptr (LatheBot) twin = lathe_bot_new (kind, game, seed);

        lathe_playthrough_draw (play, 0, &followed);
        while (lathe_playthrough_get_outcome (play) == LATHE_OUTCOME_PLAYING)
          {
            g_autofree LatheOilState *changed =
              g_memdup2 (lathe_playthrough_get_state (play), game->state_size);
            LatheMove move = lathe_bot_choose (bot, lathe_playthrough_get_state (play));

            changed->dice.state++;
            for (guint32 cell = 0; cell < LATHE_OIL (game)->n_cells; cell++)
              if (!changed->cells[cell].revealed)
                changed->cells[cell].ground = lathe_random_below (&random, LATHE_OIL_VOID);
            g_assert_cmpuint (lathe_bot_choose (twin, changed), ==, move);

            g_assert_cmpint (lathe_playthrough_move (play, move, &events), !=,
                             LATHE_OUTCOME_ILLEGAL);
            for (gsize i = 0; i < events.count; i++)
              g_assert_true (lathe_picture_apply (&followed, &events.items[i]));
            lathe_playthrough_draw (play, 0, &drawn);
            g_assert_true (lathe_picture_equal (&followed, &drawn));
          }
      }
}

static void
test_planner_is_strong (void)
{
  g_autoptr (LatheWorld) world = make_dealt_world ();
  g_autoptr (LatheBalance) against_random = simulate (
    world, (LatheSimulation){ 200, 1, .bots = (const char *[]){ "planner", "random", NULL } });
  g_autoptr (LatheBalance) among_planners = simulate (world, (LatheSimulation){ 200, 1 });

  g_assert_cmpint (
    lathe_value_as_int (lathe_value_at (lathe_value_get (against_random->fields, "wins"), 0), 0),
    >=, 180);
  g_assert_cmpstr (lathe_value_get_text (against_random->fields, "fairness", NULL), ==,
                   "undecided");
  g_assert_cmpint (lathe_value_get_int (among_planners->fields, "draws", 200), <, 20);
}

static void
test_threads_change_nothing (void)
{
  g_autoptr (LatheWorld) world = make_dealt_world ();
  g_autoptr (LatheBalance) one = simulate (world, (LatheSimulation){ 50, 9, 1 });
  g_autoptr (LatheBalance) three = simulate (world, (LatheSimulation){ 50, 9, 3 });

  lathe_value_set (&one->fields, "seconds", NULL);
  lathe_value_set (&three->fields, "seconds", NULL);
  g_assert_true (lathe_value_equal (one->fields, three->fields));
}

static void
assert_fairness (const char *rows, guint n_games, const char *fairness)
{
  g_autoptr (LatheLevel) level = lathe_test_level ("oil", rows, FOUR_HOMES);
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
  g_autoptr (LatheBalance) balance = simulate (world, (LatheSimulation){ n_games });

  g_assert_cmpstr (lathe_value_get_text (balance->fields, "fairness", NULL), ==, fairness);
}

static void
test_fairness (void)
{
  const char *pinwheel =
    "^^.....^^|^.*.....^|...^^..*.|......^..|..^...^..|..^......|.*..^^...|^.....*.^|^^.....^^";

  assert_fairness (pinwheel, 4000, "fair");
  assert_fairness (pinwheel, 6, "undecided");
  assert_fairness (
    ".........|.........|.........|.........|.........|.........|.........|....*....|...*.*...",
    200, "unfair");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/oil/bots/hidden", test_bots_see_nothing_hidden);
  g_test_add_func ("/oil/bots/strong", test_planner_is_strong);
  g_test_add_func ("/oil/simulate/threads", test_threads_change_nothing);
  g_test_add_func ("/oil/simulate/fairness", test_fairness);
  return g_test_run ();
}
