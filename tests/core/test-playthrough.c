/* Playing through the rule-set interface: the timeline, events, hints and validation. */

#include "core/lathe-hint.h"
#include "core/lathe-random.h"
#include "document/lathe-catalog.h"
#include "support/lathe-test.h"

static void
test_timeline_restores_every_state (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level (
    "dice", "....~.|....~.|....~.",
    "[{'type': 'runner', 'x': 0, 'y': 0}, {'type': 'runner', 'x': 0, 'y': 2, 'seat': 2}, {'type': 'flag', 'x': 5, 'y': 1}]");
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
  const LatheGame *game = lathe_world_get_game (world);
  g_autoptr (LathePlaythrough) play = lathe_playthrough_new (game, 7);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  g_auto (LatheEvents) events = { 0 };
  g_auto (LathePicture) followed = { 0 };
  g_auto (LathePicture) drawn = { 0 };
  LatheRandom random = { 1 };

  g_ptr_array_add (states, g_memdup2 (lathe_playthrough_get_state (play), game->state_size));
  for (int i = 0; i < 3000; i++)
    {
      gsize turn = lathe_playthrough_get_turn (play);

      if (lathe_random_chance (&random, 3))
        {
          turn = lathe_random_below (&random, states->len);
          lathe_playthrough_seek (play, turn);
          g_assert_cmpmem (lathe_playthrough_get_state (play), game->state_size,
                           states->pdata[turn], game->state_size);
          continue;
        }

      lathe_playthrough_draw (play, 0, &followed);
      if (lathe_playthrough_move (play, lathe_random_below (&random, 7), &events)
          == LATHE_OUTCOME_ILLEGAL)
        continue;
      for (gsize e = 0; e < events.count; e++)
        g_assert_true (lathe_picture_apply (&followed, &events.items[e]));
      lathe_playthrough_draw (play, 0, &drawn);
      g_assert_true (lathe_picture_equal (&followed, &drawn));

      if (lathe_playthrough_get_moves (play)->count == turn + 1)
        {
          g_ptr_array_set_size (states, (int) turn + 1);
          g_ptr_array_add (states,
                           g_memdup2 (lathe_playthrough_get_state (play), game->state_size));
        }
    }
}

static char *
hint_after (const char *played, const char *solution, gsize max_states)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("########|#      #|#@ $  .#|#      #|########");
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
  const LatheGame *game = lathe_world_get_game (world);
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree void *state = lathe_game_new_state (game, scratch, 0);
  g_auto (LatheMoves) moves = { 0 };
  g_auto (LatheMoves) known = { 0 };
  g_auto (LatheMoves) way = { 0 };
  LatheHintResult result;

  g_assert_null (lathe_moves_parse (&moves, game, played));
  g_assert_null (lathe_moves_parse (&known, game, solution));
  lathe_moves_replay (moves.items, moves.count, game, state, scratch, NULL);
  result = lathe_hint_find (game, state, &known, max_states, &way);
  if (result == LATHE_HINT_FOUND)
    return lathe_moves_print (way.items, way.count, game);
  return g_strdup (result == LATHE_HINT_HOPELESS ? "hopeless" : "unknown");
}

static void
test_hints (void)
{
  g_autofree char *shortest = hint_after ("r", "", 1000);
  g_autofree char *stuck = hint_after ("URRD", "", 1000);
  g_autofree char *cut_short = hint_after ("U", "", 4);
  g_autofree char *rejoined = hint_after ("U", "RRRR", 4);

  g_assert_cmpstr (shortest, ==, "RRR");
  g_assert_cmpstr (stuck, ==, "hopeless");
  g_assert_cmpstr (cut_short, ==, "unknown");
  g_assert_cmpstr (rejoined, ==, "DRRRR");
}

static void
test_schema_problems (void)
{
  static const char *const cases[][3] = {
    { ".?", "[]", "“?” is no terrain of this game (at 1, 0)" },
    { "..", "[{'type': 'runer', 'x': 1, 'y': 0}]",
      "“runer” is no object type of this game (at 1, 0)" },
    { "..", "[{'type': 'x-cow', 'x': 0, 'y': 0}]",
      "The project declares no object type “x-cow” (at 0, 0)" },
    { "..", "[{'type': 'flag', 'x': 2, 'y': 0}]", "The “flag” at 2, 0 is outside the level" },
    { "..", "[{'type': 'flag', 'x': 4294967296, 'y': 0}]",
      "Object 1 (“flag”) needs whole numbers as “x” and “y”" },
    { "..", "[7]", "Object 1 has no “type”" },
    { "..", "[{'type': 'runner', 'x': 0, 'y': 0, 'seat': 1.5}]",
      "“seat” must be a whole number from 1 to 2 (at 0, 0)" },
    { "..", "[{'type': 'runner', 'x': 0, 'y': 0, 'hat': 'fez'}]",
      "“hat” must be one of: cap, crown (at 0, 0)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LatheLevel) level = lathe_test_level ("dice", cases[i][0], cases[i][1]);
      g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
      g_autofree char *message =
        lathe_world_describe_problem (world, &lathe_world_get_problems (world)->items[0]);

      g_assert_null (lathe_world_get_game (world));
      g_assert_cmpstr (message, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  lathe_catalog_add (&lathe_rule_set_dice);
  g_test_add_func ("/playthrough/timeline", test_timeline_restores_every_state);
  g_test_add_func ("/playthrough/hints", test_hints);
  g_test_add_func ("/validate/schema", test_schema_problems);
  return g_test_run ();
}
