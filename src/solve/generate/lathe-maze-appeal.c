/* A solution appeals if it covers ground, has moments of risk, and neither dawdles nor plods. */

#include "solve/generate/lathe-maze-appeal.h"

#include "rules/maze/lathe-maze-game.h"

#include <string.h>

#define FOR_NEW_GROUND 1   /* each different cell that is visited */
#define FOR_RISK 1         /* each turn in which another move would lose */
#define AGAINST_DAWDLING 4 /* each second wait in a row, and each step to and fro */
#define AGAINST_PLODDING 3 /* each turn of a stretch without incident, after the first few */
#define CALM_TURNS 4

static gboolean
can_lose (const LatheGame *game, const void *state, void *trial, void *scratch)
{
  for (LatheMove move = 0; move <= LATHE_MAZE_WAIT; move++)
    {
      memcpy (trial, state, game->state_size);
      if (game->rules->step (game, trial, scratch, move, NULL) == LATHE_OUTCOME_LOST)
        return TRUE;
    }

  return FALSE;
}

/* Whether the player did more than walk over floor. */
static gboolean
had_incident (const LatheMazeRoom *room, const LatheMazeState *before, const LatheMazeState *after)
{
  const guint32 from = before->words[0], to = after->words[0];

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_CRATE)
    if (before->words[i] != after->words[i])
      return TRUE;

  return room->kinds[to] != LATHE_MAZE_FLOOR
         || lathe_grid_distance (LATHE_GRID_SQUARE, lathe_maze_to_cell (room, from),
                                 lathe_maze_to_cell (room, to))
              > 1;
}

static int
rate_step (const guint32 *cells, gsize turn)
{
  gsize first_visit = 0;

  while (cells[first_visit] != cells[turn])
    first_visit++;
  if (first_visit == turn)
    return FOR_NEW_GROUND;

  if (turn >= 2 && cells[turn] == cells[turn - 2]
      && (cells[turn] == cells[turn - 1] || (turn >= 3 && cells[turn - 1] == cells[turn - 3])))
    return -AGAINST_DAWDLING;
  return 0;
}

int
lathe_maze_rate_solution (const LatheGame *game, const LatheMoves *moves)
{
  const LatheMazeRoom *room = lathe_maze_from_game (game)->rooms;
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree LatheMazeState *state = lathe_game_new_state (game, scratch, 0);
  g_autofree LatheMazeState *other = g_malloc (game->state_size);
  g_autofree guint32 *cells = g_new (guint32, moves->count + 1);
  int score = 0, calm = 0;

  cells[0] = state->words[0];
  for (gsize turn = 1; turn <= moves->count; turn++)
    {
      const gboolean risky = can_lose (game, state, other, scratch);

      memcpy (other, state, game->state_size);
      game->rules->step (game, state, scratch, moves->items[turn - 1], NULL);
      cells[turn] = state->words[0];

      calm = risky || had_incident (room, other, state) ? 0 : calm + 1;
      score += rate_step (cells, turn) + (risky ? FOR_RISK : 0);
      score -= calm > CALM_TURNS ? AGAINST_PLODDING : 0;
    }

  return score;
}
