/* The oil game's rules, with positions worked out from docs/rules/oil.md. */

#include "rules/oil/lathe-oil.h"
#include "solve/lathe-solve.h"
#include "support/lathe-test.h"

/* Homes at both ends of the middle row:   . ^ * . .
 *                                         A . * ^ B
 *                                           . . . .  */
#define BOARD ".^*..|..*^.| ...."
#define HOMES "[{'type': 'home', 'x': 0, 'y': 1}, {'type': 'home', 'x': 4, 'y': 1}]"
/* The first seat's pipeline from the geyser at 2,1. */
#define PIPELINE "S1,1 B1,1L M1,1 S2,1 B2,1L "

typedef struct
{
  LatheWorld *world;
  const LatheGame *game;
  void *scratch;
  LatheOilState *state;
} Table;

static LatheWorld *
make_world (const char *rows, const char *settings)
{
  g_autoptr (LatheLevel) level = lathe_test_level ("oil", rows, HOMES);

  lathe_level_set_field (level, "settings", lathe_test_value (settings));
  return lathe_world_new_alone (level);
}

static Table
table_new (const char *settings)
{
  Table table = { make_world (BOARD, settings) };

  table.game = lathe_world_get_game (table.world);
  table.scratch = lathe_game_new_scratch (table.game);
  table.state = lathe_game_new_state (table.game, table.scratch, 0);
  return table;
}

static void
table_clear (Table *table)
{
  free (table->state);
  free (table->scratch);
  lathe_world_unref (table->world);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, table_clear)

/* Plays with points to spare. Returns what the last move cost, or -1 if it was illegal. */
static int
play (Table *table, const char *text)
{
  g_auto (LatheMoves) moves = { 0 };
  int cost = 0;

  g_assert_null (lathe_moves_parse (&moves, table->game, text));
  for (gsize i = 0; i < moves.count; i++)
    {
      g_assert_cmpint (cost, >=, 0);
      table->state->points = 50;
      if (table->game->rules->step (table->game, table->state, table->scratch, moves.items[i], NULL)
          == LATHE_OUTCOME_ILLEGAL)
        cost = -1;
      else
        cost = moves.items[i] == LATHE_OIL_END_TURN ? 0 : 50 - table->state->points;
    }
  return cost;
}

static void
test_costs (void)
{
  static const struct
  {
    const char *moves;
    const char *setting;
    int cost;
  } cases[] = {
    { "S1,1", "reveal_cost", 1 },
    { "S1,1 M1,1", "move_desert_cost", 1 },
    { "S1,1 M1,1 S1,0 M1,0", "move_mountain_cost", 2 },
    { "S1,1 M1,1 S2,1 M2,1", "move_geyser_cost", 1 },
    { "S1,1 B1,1U", "build_desert_cost", 1 },
    { "S1,1 M1,1 S1,0 B1,0D", "build_mountain_cost", 2 },
    { PIPELINE, "build_geyser_cost", 5 },
    { "S1,1 B1,1U T1,1D", "turn_cost", 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *settings = g_strdup_printf ("{'%s': 7}", cases[i].setting);
      g_auto (Table) usual = table_new ("{}");
      g_auto (Table) changed = table_new (settings);

      g_assert_cmpint (play (&usual, cases[i].moves), ==, cases[i].cost);
      g_assert_cmpint (play (&changed, cases[i].moves), ==, 7);
    }
}

static void
test_illegal_actions (void)
{
  static const char *const cases[][2] = {
    { "{}", "M1,1" },             /* under fog */
    { "{}", "B1,1L" },            /* under fog */
    { "{}", "S2,1" },             /* too far */
    { "{}", "S1,0" },             /* diagonal */
    { "{}", "S0,2" },             /* void */
    { "{}", "M0,2" },             /* void */
    { "{}", "S9,9" },             /* off the board */
    { "{}", "S1,1 S1,1" },        /* revealed already */
    { "{}", "B0,1R" },            /* on a home */
    { "{}", "S1,1 B1,1L B1,1R" }, /* on a pipe */
    { "{}", "S1,1 T1,1L" },       /* no pipe */
    { "{}", "S1,1 B1,1L T1,1L" }, /* no change */
    { "{'reach': 'own'}", "S1,1 B1,1L" },
    { "{'reach': 'own'}", "S1,1 M1,1 B1,1L M0,1 T1,1U" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Table) table = table_new (cases[i][0]);

      g_assert_cmpint (play (&table, cases[i][1]), ==, -1);
    }
}

static void
test_die (void)
{
  g_auto (Table) table = table_new ("{'die': 3, 'reveal_cost': 4}");
  LatheMove reveal = lathe_oil_encode ((LatheOilAction){ LATHE_OIL_REVEAL, { 1, 1 } });
  guint seen = 0;

  for (int turn = 0; turn < 60; turn++)
    {
      seen |= 1u << table.state->points;
      g_assert_cmpint (
        table.game->rules->step (table.game, table.state, table.scratch, reveal, NULL), ==,
        LATHE_OUTCOME_ILLEGAL);
      play (&table, "E");
    }
  g_assert_cmphex (seen, ==, 0xe);
}

static void
test_scoring (void)
{
  static const struct
  {
    const char *settings;
    const char *moves;
    int scores[2];
  } cases[] = {
    { "{}", PIPELINE "E", { 0, 0 } },
    { "{}", PIPELINE "E E", { 1, 0 } },
    { "{'scoring': 'end'}", PIPELINE "E", { 1, 0 } },
    /* The rival walks up, shares nothing, and turns the geyser's pipe into a line of its own. */
    { "{}", PIPELINE "E S3,1 M3,1 B3,1R T2,1R E E", { 0, 1 } },
    /* It may also stand where the first seat stands. */
    { "{}", PIPELINE "E S3,1 M3,1 M2,1 M1,1 T1,1D E", { 0, 0 } },
    /* Two outputs that face each other pass nothing. */
    { "{}", PIPELINE "T1,1R E E", { 0, 0 } },
    /* Two geysers on one line earn one point. */
    { "{}", PIPELINE "M2,1 S2,0 B2,0D E E", { 1, 0 } },
    /* A loop earns nothing. */
    { "{}", "S1,1 M1,1 B1,1U S1,0 B1,0R S2,1 M2,1 B2,1L S2,0 B2,0D E E", { 0, 0 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Table) table = table_new (cases[i].settings);

      g_assert_cmpint (play (&table, cases[i].moves), ==, 0);
      g_assert_cmpint (table.state->scores[0], ==, cases[i].scores[0]);
      g_assert_cmpint (table.state->scores[1], ==, cases[i].scores[1]);
    }
}

static void
test_ends (void)
{
  g_auto (Table) won = table_new ("{'points_to_win': 2}");
  g_auto (Table) drawn = table_new ("{'max_rounds': 2}");

  g_assert_cmpint (play (&won, PIPELINE "E E E E E"), ==, -1);
  g_assert_cmpint (won.game->rules->winner (won.game, won.state), ==, 0);
  g_assert_cmpint (play (&drawn, "E E E E E"), ==, -1);
  g_assert_cmpint (drawn.game->rules->outcome (drawn.game, drawn.state), ==, LATHE_OUTCOME_LOST);
}

static void
test_far_walk (void)
{
  g_auto (Table) table = table_new ("{'move_mountain_cost': 4}");
  g_auto (LatheMoves) walk = { 0 };
  g_autofree char *text = NULL;

  play (&table, "S0,0 M0,0 S1,0 M1,0 S2,0 M2,0 S2,1 M2,1 S1,1 M1,1 M0,1 M0,0");
  g_assert_cmpint (lathe_oil_plan_walk (LATHE_OIL (table.game), table.state, table.scratch,
                                        LATHE_CELL (3, 0), &walk),
                   ==, -1);
  g_assert_cmpint (lathe_oil_plan_walk (LATHE_OIL (table.game), table.state, table.scratch,
                                        LATHE_CELL (2, 0), &walk),
                   ==, 4);
  text = lathe_moves_print (walk.items, walk.count, table.game);
  g_assert_cmpstr (text, ==, "M0,1 M1,1 M2,1 M2,0");
}

#define CUT_OFF "Void, a rival’s home or a cost above the die cuts it off from every geyser."

static void
test_verdicts (void)
{
  static const struct
  {
    const char *rows;
    const char *settings;
    const char *reason;
  } cases[] = {
    { BOARD, "{}", "Every seat can lay a pipeline (costs: 6, 7)" },
    { BOARD, "{'deal': true, 'reach': 'own'}", "Every seat can lay a pipeline (costs: 6, 7)" },
    { BOARD, "{'build_mountain_cost': 7}", "Every seat can lay a pipeline (costs: 6, 7)" },
    { BOARD, "{'die': 4}",
      "Seat 1 cannot lay a pipeline to its home at 0, 1. Building on a geyser costs more than the die can show." },
    { BOARD, "{'reveal_cost': 7}",
      "Seat 1 cannot lay a pipeline to its home at 0, 1. Revealing a cell costs more than the die can show." },
    { ".....|.....", "{}",
      "Seat 1 cannot lay a pipeline to its home at 0, 1. The map has no geyser." },
    { "...  |..* .", "{}", "Seat 2 cannot lay a pipeline to its home at 4, 1. " CUT_OFF },
    { "     |.*.^.", "{'move_mountain_cost': 7}",
      "Seat 2 cannot lay a pipeline to its home at 4, 1. " CUT_OFF },
    { "     |.*...", "{'move_geyser_cost': 7}", "Every seat can lay a pipeline (costs: 5, 7)" },
    { "     |.*...", "{'move_geyser_cost': 7, 'reach': 'own'}",
      "Seat 1 cannot lay a pipeline to its home at 0, 1. " CUT_OFF },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LatheWorld) world = make_world (cases[i].rows, cases[i].settings);
      g_autoptr (LatheVerdict) verdict = lathe_solve (world, &(LatheSolveOptions){ 0 }, NULL, NULL);
      gboolean solvable = g_str_has_prefix (cases[i].reason, "Every");

      g_assert_cmpstr (verdict->reason, ==, cases[i].reason);
      g_assert_cmpint (verdict->kind, ==,
                       solvable ? LATHE_VERDICT_SOLVABLE : LATHE_VERDICT_UNSOLVABLE);
      g_assert_cmpint (
        lathe_moves_win (verdict->moves.items, verdict->moves.count, lathe_world_get_game (world)),
        ==, solvable);
      g_assert_false (verdict->optimal);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/oil/costs", test_costs);
  g_test_add_func ("/oil/illegal", test_illegal_actions);
  g_test_add_func ("/oil/die", test_die);
  g_test_add_func ("/oil/scoring", test_scoring);
  g_test_add_func ("/oil/ends", test_ends);
  g_test_add_func ("/oil/far-walk", test_far_walk);
  g_test_add_func ("/oil/verdicts", test_verdicts);
  return g_test_run ();
}
