/* The maze rule set's table and its moves. */

#include "frozen-maze-private.h"

static const LatheMazeRoom *
get_room (const LatheGame *game, const LatheMazeState *state)
{
  return &((const LatheMazeGame *) game)->rooms[state->room];
}

static LatheOutcome
get_outcome (const LatheGame *game, const void *state)
{
  return ((const LatheMazeState *) state)->outcome;
}

static size_t
list_moves (const LatheGame *game, const void *state, void *scratch, LatheMove *moves)
{
  const LatheMazeState *now = state;
  const LatheMazeRoom *room = get_room (game, now);
  unsigned open = room->exits[now->words[0]] | (unsigned) room->allow_wait << LATHE_MAZE_WAIT;
  size_t count = 0;

  if (now->outcome != LATHE_OUTCOME_PLAYING)
    return 0;

  for (; open != 0; open &= open - 1)
    moves[count++] = (LatheMove) __builtin_ctz (open);
  return count;
}

const LatheRuleSet frozen_rule_set_maze = {
  .id = "maze",
  .schema = &lathe_maze_schema,
  .game_size = sizeof (LatheMazeGame),
  .compile = frozen_maze_compile,
  .start = frozen_maze_start,
  .outcome = get_outcome,
  .list_moves = list_moves,
  .step = frozen_maze_step,
  .pack = frozen_maze_pack,
  .unpack = frozen_maze_unpack,
};
