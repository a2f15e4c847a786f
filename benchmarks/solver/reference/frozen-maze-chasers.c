/* The chasers' part of a turn: their aims, and what each does with the path that it has chosen. */

#include "frozen-maze-private.h"

static uint32_t
predict (const LatheMazeTurn *turn, LatheMove move)
{
  static const int quarters[] = { 0, 1, 3, 2 }; /* straight on, right, left, back */
  const uint32_t player = turn->cells[0];

  for (size_t i = 0; i < LATHE_COUNT (quarters) && move != LATHE_MAZE_WAIT; i++)
    {
      const int direction = ((int) move + quarters[i]) % 4;

      if (frozen_maze_is_open (turn, player, direction))
        return player + (uint32_t) turn->room->offsets[direction];
    }

  return player;
}

static bool
can_catch (const LatheMazeTurn *turn, uint32_t cell)
{
  for (int direction = 0; direction < 4; direction++)
    if (cell + (uint32_t) turn->room->offsets[direction] == turn->cells[0]
        && frozen_maze_leads_on (turn, cell, direction))
      return true;

  return false;
}

static void
act (LatheMazeTurn *turn, uint32_t chaser, const uint32_t *aims)
{
  const LatheMazeRoom *room = turn->room;
  const uint32_t from = turn->cells[chaser];
  const bool catches = can_catch (turn, from);
  const uint32_t *path = &turn->cells[0];
  const size_t length = catches ? 1 : frozen_maze_plan (turn, chaser, aims, &path);

  if (catches)
    frozen_maze_occupy (turn, path[0], 0);
  else if (length == 0 || turn->occupants[path[0]] != 0)
    return;

  frozen_maze_relocate (turn, chaser, path[0]);

  if (catches)
    {
      turn->state->outcome = LATHE_OUTCOME_LOST;
    }
  else if (room->kinds[path[0]] == LATHE_MAZE_TRAP)
    {
      frozen_maze_relocate (turn, chaser, LATHE_MAZE_GONE);
    }
}

void
frozen_maze_move_chasers (LatheMazeTurn *turn, LatheMove move, uint32_t previous)
{
  const LatheMazeRoom *room = turn->room;
  const uint32_t aims[LATHE_MAZE_N_AIMS] = { predict (turn, move), turn->cells[0], previous };
  bool *stunned = (bool *) (turn->scratch + turn->game->scratch.stunned);

  frozen_maze_begin_planning (turn);

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_CHASER)
    {
      const uint32_t cell = turn->cells[i];

      if (cell != LATHE_MAZE_GONE && !stunned[i] && turn->phases[room->bodies[i].clock] == 0
          && turn->state->outcome == LATHE_OUTCOME_PLAYING)
        act (turn, i, aims);
      stunned[i] = false;
    }
}
