/* The pipes rules beyond the conformance levels, and their search against plain search. */

#include "solve/lathe-solve.h"
#include "solve/pipes/lathe-pipes-dealer.h"
#include "support/lathe-test.h"

#include <string.h>

#define ENDS                                                                                       \
  "{'type': 'source', 'x': 0, 'y': 0, 'opening': 'R'}, "                                           \
  "{'type': 'sink', 'x': 2, 'y': 0, 'opening': 'L'}"

static LatheGame *
compile (const LatheFlatWorld *world)
{
  g_auto (LatheProblems) problems = { 0 };
  LatheGame *game = lathe_game_new (&lathe_rule_set_pipes, world, &problems);

  g_assert_nonnull (game);
  return game;
}

static void
test_invalid (void)
{
  static const char *const cases[][2] = {
    { "no source", "[]" },
    { "only one sink", "[" ENDS ", {'type': 'sink', 'x': 1, 'y': 0, 'opening': 'L'}]" },
    { "in a slot", "[" ENDS ", {'type': 'pipe', 'x': 3, 'y': 0, 'shape': 'LR'}]" },
    { "only one piece", "[" ENDS ", {'type': 'pipe', 'x': 0, 'y': 0, 'shape': 'LR'}]" },
    { "shape", "[" ENDS ", {'type': 'pipe', 'x': 1, 'y': 0, 'shape': 'LL'}]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LatheLevel) level = lathe_test_level ("pipes", "...#", cases[i][1]);
      g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
      g_autofree char *reason = NULL;

      g_assert_null (lathe_world_get_game (world));
      reason = lathe_world_describe_problem (world, lathe_world_get_problems (world)->items);
      g_assert_nonnull (strstr (reason, cases[i][0]));
    }
}

static void
test_moves_and_capture (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level (
    "pipes", "...|...",
    "[" ENDS ", {'type': 'pipe', 'x': 1, 'y': 1, 'shape': 'UD', 'rotatable': true, 'note': 1}]");
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
  g_autoptr (LatheFlatWorld) flat = lathe_flat_world_copy (lathe_world_get_flat (world));
  g_autoptr (LatheValue) expected = lathe_test_value (
    "{'type': 'pipe', 'x': 1, 'y': 0, 'shape': 'LR', 'rotatable': true, 'note': 1}");
  const LatheGame *game = lathe_world_get_game (world);
  g_autoptr (LathePlaythrough) play = lathe_playthrough_new (game, 0);
  g_auto (LatheMoves) moves = { 0 };
  char text[LATHE_MOVE_TEXT_SIZE];
  static const LatheOutcome outcomes[] = {
    LATHE_OUTCOME_ILLEGAL, LATHE_OUTCOME_ILLEGAL, LATHE_OUTCOME_ILLEGAL, LATHE_OUTCOME_ILLEGAL,
    LATHE_OUTCOME_PLAYING, LATHE_OUTCOME_WON,     LATHE_OUTCOME_ILLEGAL,
  };

  g_assert_cmpstr (
    lathe_moves_parse (&moves, game, "0,0D 0,0C 1,1D 4294967297,1U 1,1u 1,0c 1,0D 1,0"), ==, "1,0");
  g_assert_cmpuint (moves.count, ==, G_N_ELEMENTS (outcomes));
  for (gsize i = 0; i < moves.count; i++)
    g_assert_cmpint (lathe_playthrough_move (play, moves.items[i], NULL), ==, outcomes[i]);

  game->rules->print_move (game, lathe_pipes_move (LATHE_CELL (4095, 100), LATHE_LEFT), text);
  g_assert_cmpstr (text, ==, "4095,100L");

  game->rules->capture (game, lathe_playthrough_get_state (play), NULL, flat->rooms);
  g_assert_true (lathe_value_equal (lathe_value_at (flat->rooms->objects, 2), expected));
}

static void
test_templates_are_solved (void)
{
  for (int side = 2; side <= 12; side++)
    {
      g_autoptr (LatheFlatWorld) world = lathe_flat_world_new ("pipes", 1);
      g_autoptr (LatheGame) game = NULL;

      lathe_pipes_init_template (world->rooms, side);
      game = compile (world);
      g_assert_true (lathe_moves_win (NULL, 0, game));
      g_assert_cmpuint (lathe_value_count (world->rooms->objects), ==, side * side - 1);
    }
}

/* Returns the kind of the verdict, on which the two agree. */
static LatheVerdictKind
compare_searches (const LatheDeal *deal)
{
  g_autoptr (LatheFlatWorld) world = lathe_deal_new_world (deal);
  g_autoptr (LatheGame) game = compile (world);
  g_autoptr (LatheVerdict) plain =
    lathe_solve_game (game, &(LatheSolveOptions){ { .states = 3000 }, .plain = TRUE }, NULL, NULL);
  g_autoptr (LatheVerdict) special = NULL;

  if (plain->kind == LATHE_VERDICT_UNKNOWN)
    return plain->kind;

  special = lathe_solve_game (game, &(LatheSolveOptions){ { .states = 10000000 } }, NULL, NULL);
  g_assert_cmpint (special->kind, ==, plain->kind);
  g_assert_cmpint (special->optimal, ==, plain->optimal);
  g_assert_cmpuint (special->moves.count, ==, plain->moves.count);
  return plain->kind;
}

/* Beyond what the dealer makes: ends that move or turn, blocked slots, and pieces swapped. */
static void
disturb (LatheDeal *deal, LatheRandom *dice)
{
  const guint32 n_cells = (guint32) (deal->width * deal->height);
  LathePiece *piece = &deal->pieces[lathe_random_below (dice, n_cells)];
  LathePiece *other = &deal->pieces[lathe_random_below (dice, n_cells)];
  const LathePiece held = *piece;

  if ((held & LATHE_PIECE_KIND) > LATHE_PIECE_PIPE)
    *piece |= lathe_random_chance (dice, 50) ? LATHE_PIECE_MOVABLE : LATHE_PIECE_ROTATABLE;
  else if (lathe_random_chance (dice, 15))
    *piece = LATHE_PIECE_BLOCKED;
  else
    {
      *piece = *other;
      *other = held;
    }
}

static void
test_search_agrees (gconstpointer one_gap)
{
  LatheRandom dice = { 5 };
  int counts[LATHE_VERDICT_INVALID + 1] = { 0 };

  for (int i = 0; i < 2500; i++)
    {
      LatheDealRecipe recipe = { 3, 3, .gaps = 1 };
      LatheDeal deal;

      recipe.width = lathe_random_between (&dice, one_gap ? 3 : 2, 4);
      recipe.height += one_gap && i % 8 == 0;
      recipe.blanks = lathe_random_between (&dice, 0, 2);
      recipe.corners = one_gap && i % 2 == 0;
      recipe.fixed = one_gap ? i % 5 == 0 : lathe_random_between (&dice, 0, 2);
      if (!one_gap)
        {
          recipe.gaps = lathe_random_between (&dice, 0, 3);
          recipe.rotatable = lathe_random_between (&dice, 0, 2);
        }

      if (!lathe_deal_lay_out (&deal, &recipe, &dice))
        continue;
      for (int n = one_gap ? i % 4 == 3 : i % 4; n > 0; n--)
        disturb (&deal, &dice);
      lathe_deal_shuffle (&deal, lathe_random_between (&dice, 1, 25), &dice);
      counts[compare_searches (&deal)]++;
    }

  g_assert_cmpint (counts[LATHE_VERDICT_SOLVABLE], >, 800);
  g_assert_cmpint (counts[LATHE_VERDICT_UNSOLVABLE], >, 100);
}

static void
test_large_boards (void)
{
  LatheRandom dice = { 6 };

  for (int gaps = 1; gaps <= 3; gaps++)
    {
      LatheDeal deal;

      while (!lathe_deal_lay_out (&deal, &(LatheDealRecipe){ 8, 8, gaps, .blanks = 9 }, &dice))
        ;
      lathe_deal_shuffle (&deal, 5, &dice);
      g_assert_cmpint (compare_searches (&deal), ==, LATHE_VERDICT_SOLVABLE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pipes/invalid", test_invalid);
  g_test_add_func ("/pipes/moves-and-capture", test_moves_and_capture);
  g_test_add_func ("/pipes/templates-are-solved", test_templates_are_solved);
  g_test_add_data_func ("/pipes/search-agrees/one-gap", GINT_TO_POINTER (TRUE), test_search_agrees);
  g_test_add_data_func ("/pipes/search-agrees/any-board", NULL, test_search_agrees);
  g_test_add_func ("/pipes/large-boards", test_large_boards);
  return g_test_run ();
}
