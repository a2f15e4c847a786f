/* Balance figures for an oil map. The first turn goes to each home in rotation, which tells a
 * home's advantage from that of going first. */

#include <math.h>

#include "rules/oil/lathe-oil.h"
#include "solve/oil/lathe-oil-planner.h"
#include "solve/simulate/lathe-simulate.h"

#define FAIR_MARGIN 0.03
#define N_LENGTHS 8

typedef struct
{
  gint64 home_wins[LATHE_MAX_SEATS];
  gint64 order_wins[LATHE_MAX_SEATS];
  gint64 draws;
  gint64 turns;
  gint64 lengths[N_LENGTHS];
  gint64 cells[]; /* pipes taken from a rival, then pipes built */
} Counters;

/* The last round of each class of game lengths. */
static const int length_limits[N_LENGTHS] = { 15, 20, 25, 30, 40, 60, 100, G_MAXINT };

static const LatheBotKind bots[] = {
  { "planner", N_ ("Planner bot"), lathe_oil_planner_start, lathe_oil_planner_choose },
  LATHE_RANDOM_BOT,
  { NULL },
};

static gsize
count_counters (const LatheGame *game)
{
  return sizeof (Counters) / sizeof (gint64) + 2 * (gsize) LATHE_OIL (game)->n_cells;
}

static void
count_action (const LatheOil *oil,
              const LatheOilState *state,
              LatheOilAction action,
              Counters *counters)
{
  int cell = action.cell.y * oil->width + action.cell.x;

  if (action.verb == LATHE_OIL_TURN && state->cells[cell].builder != state->seat)
    counters->cells[cell]++;
  else if (action.verb == LATHE_OIL_BUILD)
    counters->cells[oil->n_cells + cell]++;
}

static void
count_result (const LatheGame *game, const LatheOilState *state, int first, Counters *counters)
{
  int rounds = ((int) state->turns + game->n_seats - 1) / game->n_seats;
  int length = 0;

  while (rounds > length_limits[length])
    length++;
  counters->lengths[length]++;
  counters->turns += state->turns;
  if (state->winner < 0)
    {
      counters->draws++;
      return;
    }
  counters->home_wins[state->winner]++;
  counters->order_wins[(state->winner - first + game->n_seats) % game->n_seats]++;
}

static void
play (const LatheTrial *trial, gint64 *counters)
{
  const LatheGame *game = trial->game;
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree LatheOilState *state = lathe_game_new_state (game, scratch, trial->seed);
  int first = (int) (trial->index % (guint) game->n_seats);
  LatheOutcome outcome = LATHE_OUTCOME_PLAYING;
  LatheBot *players[LATHE_MAX_SEATS];

  state->seat = (guint8) first;
  for (int seat = 0; seat < game->n_seats; seat++)
    players[seat] = lathe_bot_new (trial->bots[seat], game,
                                   lathe_random_derive (trial->seed, 100 + (guint) seat));

  for (guint64 n_moves = 0; outcome == LATHE_OUTCOME_PLAYING && n_moves < trial->max_moves;
       n_moves++)
    {
      LatheMove move = lathe_bot_choose (players[state->seat], state);

      count_action (LATHE_OIL (game), state, lathe_oil_decode (move), (Counters *) counters);
      outcome = game->rules->step (game, state, scratch, move, NULL);
    }

  count_result (game, state, first, (Counters *) counters);
  for (int seat = 0; seat < game->n_seats; seat++)
    lathe_bot_free (players[seat]);
}

static LatheChart *
add_win_chart (LatheBalance *balance, const char *title, const LatheGame *game)
{
  LatheChart *chart = lathe_balance_add_chart (balance, title, TRUE);

  chart->band_low = 1.0 / game->n_seats - FAIR_MARGIN;
  chart->band_high = 1.0 / game->n_seats + FAIR_MARGIN;
  return chart;
}

static gboolean
has_like_bots (const LatheBalance *balance)
{
  const LatheValue *ids = lathe_value_get (balance->fields, "bots");

  for (gsize seat = 1; seat < lathe_value_count (ids); seat++)
    if (!lathe_value_equal (lathe_value_at (ids, seat), lathe_value_at (ids, 0)))
      return FALSE;
  return TRUE;
}

static void
report_homes (const LatheGame *game,
              const Counters *counters,
              gint64 n_decided,
              LatheBalance *balance)
{
  static const char *const ids[] = { [LATHE_RATING_UNDECIDED] = "undecided",
                                     [LATHE_RATING_GOOD] = "fair",
                                     [LATHE_RATING_BAD] = "unfair" };
  const char *const headlines[] = { [LATHE_RATING_UNDECIDED] = _ ("Undecided: more games may tell"),
                                    [LATHE_RATING_GOOD] = _ ("This map is fair"),
                                    [LATHE_RATING_BAD] = _ ("This map is unfair") };
  LatheChart *chart = add_win_chart (balance, _ ("Wins by home"), game);
  const gboolean is_fair_test = has_like_bots (balance);
  gboolean all_inside = TRUE;
  gboolean any_outside = FALSE;

  for (int seat = 0; seat < game->n_seats; seat++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Home %d"), seat + 1);
      LatheBar *bar = lathe_chart_add_share (chart, label, counters->home_wins[seat], n_decided);
      LatheValue *interval = NULL;

      all_inside = all_inside && fabs (bar->value - 1.0 / game->n_seats) <= FAIR_MARGIN + 1e-12;
      if (is_fair_test && lathe_chart_judge_bar (chart, bar) != 0)
        any_outside = TRUE;

      lathe_value_append (&interval, lathe_balance_round (bar->low));
      lathe_value_append (&interval, lathe_balance_round (bar->high));
      lathe_value_append (lathe_value_edit (&balance->fields, "shares"),
                          lathe_balance_round (bar->value));
      lathe_value_append (lathe_value_edit (&balance->fields, "intervals"), interval);
    }

  if (!is_fair_test)
    balance->headline = g_strdup (_ ("Unlike bots tell nothing of fairness"));
  else if (n_decided == 0)
    balance->headline = g_strdup (_ ("Undecided: every game was a draw"));
  else
    {
      balance->rating = all_inside    ? LATHE_RATING_GOOD
                        : any_outside ? LATHE_RATING_BAD
                                      : LATHE_RATING_UNDECIDED;
      balance->headline = g_strdup (headlines[balance->rating]);
    }
  lathe_value_set_text (&balance->fields, "fairness", ids[balance->rating]);
}

static void
report_order (const LatheGame *game,
              const Counters *counters,
              gint64 n_decided,
              LatheBalance *balance)
{
  const char *const labels[] = { _ ("Goes first"), _ ("Goes second"), _ ("Goes third"),
                                 _ ("Goes fourth") };
  LatheChart *chart = add_win_chart (balance, _ ("Wins by order of play"), game);

  for (int place = 0; place < game->n_seats; place++)
    lathe_chart_add_share (chart, labels[place], counters->order_wins[place], n_decided);
  lathe_value_set (&balance->fields, "wins_by_order",
                   lathe_balance_list_counts (counters->order_wins, (gsize) game->n_seats));
}

static void
report_lengths (const Counters *counters, LatheBalance *balance)
{
  LatheChart *chart = lathe_balance_add_chart (balance, _ ("Games by number of rounds"), FALSE);

  for (int i = 0; i < N_LENGTHS; i++)
    {
      int from = i > 0 ? length_limits[i - 1] + 1 : 1;
      g_autofree char *label = i + 1 < N_LENGTHS ? g_strdup_printf ("%d–%d", from, length_limits[i])
                                                 : g_strdup_printf ("%d+", from);

      lathe_chart_add_number (chart, label, (double) counters->lengths[i]);
    }
}

static void
report (const LatheWorld *world, const gint64 *counters, LatheBalance *balance)
{
  const LatheGame *game = lathe_world_get_game (world);
  const LatheOil *oil = LATHE_OIL (game);
  const Counters *counted = (const Counters *) counters;
  gint64 n_decided = balance->n_games - counted->draws;
  double mean_turns = (double) counted->turns / balance->n_games;

  lathe_value_set (&balance->fields, "wins",
                   lathe_balance_list_counts (counted->home_wins, (gsize) game->n_seats));
  lathe_value_set_int (&balance->fields, "draws", counted->draws);
  lathe_value_set (&balance->fields, "mean_turns", lathe_balance_round (mean_turns));
  balance->summary = g_strdup_printf (
    _ ("A game lasts %.0f rounds on average, and %.1f%% are draws."), mean_turns / game->n_seats,
    100.0 * (double) counted->draws / balance->n_games);

  report_homes (game, counted, n_decided, balance);
  report_order (game, counted, n_decided, balance);
  report_lengths (counted, balance);

  lathe_balance_add_heat_map (balance, _ ("Pipes fought over"), 0, counted->cells, oil->n_cells);
  lathe_balance_add_heat_map (balance, _ ("Pipes built"), 0, counted->cells + oil->n_cells,
                              oil->n_cells);
  for (int y = 0; y < oil->height; y++)
    lathe_value_append (
      lathe_value_edit (&balance->fields, "fought_over"),
      lathe_balance_list_counts (counted->cells + y * oil->width, (gsize) oil->width));
}

const LatheSimulator lathe_simulator_oil = { "oil", bots, count_counters, play, report };
