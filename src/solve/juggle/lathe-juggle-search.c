/* The verdict of a juggling board: a search for a game that reaches the target. For each fruit it
 * tries random ways to turn the paddles, and keeps the best. It can never prove that there is none.
 */

#include "rules/juggle/lathe-juggle.h"
#include "solve/lathe-search.h"

#define N_GAMES 3
#define FIRST_TRIES_PER_FRUIT 60
#define N_STROKES 4
#define LONGEST_WAIT 100
#define WIDEST_TURN 90

typedef struct
{
  LatheMove move;
  int ticks;
} Stroke;

/* After its last stroke a plan waits. */
typedef struct
{
  Stroke strokes[N_STROKES];
} Plan;

static Plan
draw_plan (const LatheJuggle *juggle, LatheRandom *random)
{
  Plan plan;

  for (int i = 0; i < N_STROKES; i += 2)
    {
      plan.strokes[i].move = LATHE_JUGGLE_WAIT;
      plan.strokes[i].ticks =
        lathe_random_chance (random, 30)
          ? 0
          : lathe_random_between (random, 0, LONGEST_WAIT + juggle->interval / 2);
      plan.strokes[i + 1].move =
        lathe_random_chance (random, 50) ? LATHE_JUGGLE_LEFT : LATHE_JUGGLE_RIGHT;
      plan.strokes[i + 1].ticks =
        lathe_random_between (random, 0, WIDEST_TURN / juggle->turn_speed);
    }
  return plan;
}

static LatheMove
get_move (const Plan *plan, int tick)
{
  for (int i = 0; i < N_STROKES; tick -= plan->strokes[i++].ticks)
    if (tick < plan->strokes[i].ticks)
      return plan->strokes[i].move;
  return LATHE_JUGGLE_WAIT;
}

static int
count_settled (const LatheJuggleState *state)
{
  return state->score - state->lives;
}

/* Follows the plan until @n_fruit more are caught or missed. Returns by how many the catches lead.
 */
static int
follow (LatheSolving *solving,
        LatheJuggleState *state,
        const Plan *plan,
        int n_fruit,
        LatheMoves *moves)
{
  const LatheGame *game = solving->game;
  int goal = count_settled (state) + n_fruit;
  int before = state->score + state->lives;

  for (int tick = 0; count_settled (state) < goal && lathe_meter_count (&solving->meter, 1); tick++)
    {
      if (game->rules->step (game, state, NULL, get_move (plan, tick), NULL)
          == LATHE_OUTCOME_ILLEGAL)
        break;
      if (moves != NULL)
        lathe_moves_append (moves, get_move (plan, tick));
    }
  return state->score + state->lives - before;
}

/* The next fruit counts most, and the one after it decides between plans that catch it. */
static Plan
find_plan (LatheSolving *solving, const LatheJuggleState *state, int n_tries, LatheRandom *random)
{
  int best_score = G_MININT;
  Plan best = { 0 };
  Plan plan = { 0 };

  for (int i = 0; i < n_tries && best_score < 3 && solving->meter.stop == LATHE_STOP_NONE; i++)
    {
      LatheJuggleState tried = *state;
      int score = 2 * follow (solving, &tried, &plan, 1, NULL);
      int n_flying = 0;

      for (int f = 0; f < LATHE_JUGGLE_MAX_FRUIT; f++)
        n_flying += tried.fruit[f].age > LATHE_JUGGLE_TICKS_PER_SECOND;
      if (score > 0)
        score += n_flying > 0 ? follow (solving, &tried, &(Plan){ 0 }, 1, NULL) : 1;
      if (score > best_score)
        {
          best_score = score;
          best = plan;
        }
      plan = draw_plan (LATHE_JUGGLE (solving->game), random);
    }
  return best;
}

/* Returns the score that it reached. */
static int
play_game (LatheSolving *solving, int n_tries, LatheRandom *random)
{
  const LatheGame *game = solving->game;
  LatheJuggleState state = *(const LatheJuggleState *) solving->start;
  g_auto (LatheMoves) moves = { 0 };

  while (state.score < LATHE_JUGGLE (game)->target
         && game->rules->outcome (game, &state) == LATHE_OUTCOME_PLAYING
         && solving->meter.stop == LATHE_STOP_NONE)
    {
      Plan plan = find_plan (solving, &state, n_tries, random);

      follow (solving, &state, &plan, 1, &moves);
    }
  lathe_moves_append (&moves, LATHE_JUGGLE_END);
  lathe_solving_offer (solving, moves.items, moves.count);
  return state.score;
}

static gboolean
run (LatheSolving *solving)
{
  int target = LATHE_JUGGLE (solving->game)->target;
  g_autofree char *reason = NULL;
  LatheRandom random = { 1 };
  int best = 0;

  for (int i = 0; i < N_GAMES && !lathe_solving_has_solution (solving); i++)
    {
      int score = play_game (solving, FIRST_TRIES_PER_FRUIT << (2 * i), &random);

      best = MAX (best, score);
    }

  if (lathe_solving_has_solution (solving))
    {
      reason = g_strdup_printf (_ ("The target score of %d can be reached"), target);
      lathe_solving_conclude (solving, LATHE_VERDICT_SOLVABLE, reason, NULL);
    }
  else if (solving->meter.stop == LATHE_STOP_NONE)
    {
      reason = g_strdup_printf (
        _ ("The best game found scores %d of %d; record a better one by playing"), best, target);
      lathe_solving_conclude (solving, LATHE_VERDICT_UNKNOWN, reason, NULL);
    }
  return TRUE;
}

const LatheSearch lathe_search_juggle = { "juggle", run };
