/* Measures the search for pipes on seeded boards with one gap, no rotation, at most three blanks,
 * and the source and the sink in opposite corners. Times are the thread's CPU time. */

#include "solve/lathe-solve.h"
#include "solve/pipes/lathe-pipes-dealer.h"

#include <math.h>

static int side = 4;
static int count = 100;
static int n_shuffles = 60;
static int seed = 1;
static double seconds = LATHE_DEFAULT_SECONDS;
static gboolean compare;

static const GOptionEntry entries[] = {
  { "side", 0, 0, G_OPTION_ARG_INT, &side, "Width and height of the boards (4)", "N" },
  { "count", 0, 0, G_OPTION_ARG_INT, &count, "Number of boards (100)", "N" },
  { "shuffles", 0, 0, G_OPTION_ARG_INT, &n_shuffles, "Random moves, none undoing the last (60)",
    "N" },
  { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of the boards (1)", "N" },
  { "time", 0, 0, G_OPTION_ARG_DOUBLE, &seconds, "Budget for each board (10)", "SECONDS" },
  { "compare", 0, 0, G_OPTION_ARG_NONE, &compare, "Run plain search too" },
  { NULL },
};

static LatheFlatWorld *
deal_board (int index)
{
  LatheRandom dice = { lathe_random_derive ((guint64) seed, (guint64) index) };
  const LatheDealRecipe recipe = { side, side, .gaps = 1, .blanks = index % 4, .corners = TRUE };
  LatheDeal deal;

  while (!lathe_deal_lay_out (&deal, &recipe, &dice))
    ;
  lathe_deal_shuffle (&deal, n_shuffles, &dice);
  return lathe_deal_new_world (&deal);
}

static LatheVerdict *
solve (const LatheGame *game, gboolean plain)
{
  const LatheSolveOptions options = { { seconds, .cpu_time = TRUE }, .plain = plain };

  return lathe_solve_game (game, &options, NULL, NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  double total = 0, plain_total = 0, log_ratios = 0;
  int n_proved = 0;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || side < 3
      || side > LATHE_DEAL_MAX_SIDE)
    {
      g_printerr ("Wrong call; see --help\n");
      return 2;
    }

  for (int i = 0; i < count; i++)
    {
      g_autoptr (LatheFlatWorld) world = deal_board (i);
      g_auto (LatheProblems) problems = { 0 };
      g_autoptr (LatheGame) game = lathe_game_new (&lathe_rule_set_pipes, world, &problems);
      g_autoptr (LatheVerdict) verdict = solve (game, FALSE);
      g_autoptr (LatheVerdict) plain = compare ? solve (game, TRUE) : NULL;

      g_print ("%3d %s %3u moves %10" G_GUINT64_FORMAT " states %9.5f s\n", i + 1,
               verdict->optimal ? "  " : ">=", verdict->min_moves, verdict->states,
               verdict->seconds);
      n_proved += verdict->optimal;
      total += verdict->seconds;
      if (plain == NULL)
        continue;

      if (plain->optimal && verdict->optimal && plain->moves.count != verdict->moves.count)
        g_error ("Plain search takes %zu moves", plain->moves.count);
      plain_total += plain->seconds;
      log_ratios += log (MAX (plain->seconds, 1e-6) / MAX (verdict->seconds, 1e-6));
    }

  g_print ("%d of %d proved shortest in %.3f s\n", n_proved, count, total);
  if (compare)
    g_print ("plain search: %.3f s; %.1f times as long in all, %.1f as a geometric mean\n",
             plain_total, plain_total / total, exp (log_ratios / count));
  return 0;
}
