/* The chasers' part of a turn: their aims, and what each does with the path that it has chosen. */

#include "rules/maze/lathe-maze-private.h"

static uint32_t
predict (const LatheMazeTurn *turn, LatheMove move)
{
  static const int quarters[] = { 0, 1, 3, 2 }; /* straight on, right, left, back */
  const uint32_t player = turn->cells[0];

  for (size_t i = 0; i < LATHE_COUNT (quarters) && move != LATHE_MAZE_WAIT; i++)
    {
      const int direction = ((int) move + quarters[i]) % 4;

      if (lathe_maze_is_open (turn, player, direction))
        return player + (uint32_t) turn->room->offsets[direction];
    }

  return player;
}

static bool
can_catch (const LatheMazeTurn *turn, uint32_t cell)
{
  for (int direction = 0; direction < 4; direction++)
    if (cell + (uint32_t) turn->room->offsets[direction] == turn->cells[0]
        && lathe_maze_leads_on (turn, cell, direction))
      return true;

  return false;
}

static void
report_plan (const LatheMazeTurn *turn,
             uint32_t chaser,
             const uint32_t *aims,
             const uint32_t *path,
             size_t length)
{
  const int id = turn->room->bodies[chaser].id;
  const uint32_t cell = turn->cells[chaser];

  for (int rank = 0; rank < LATHE_MAZE_N_AIMS; rank++)
    lathe_maze_report (turn, LATHE_EVENT_NOTED, LATHE_MAZE_PHASE_CHASERS, id, cell, aims[rank],
                       LATHE_MAZE_NOTE_AIM_PREDICTED + rank);
  for (size_t i = 0; i < length; i++)
    lathe_maze_report (turn, LATHE_EVENT_NOTED, LATHE_MAZE_PHASE_CHASERS, id,
                       i > 0 ? path[i - 1] : cell, path[i], LATHE_MAZE_NOTE_PATH);
}

static void
act (LatheMazeTurn *turn, uint32_t chaser, const uint32_t *aims)
{
  const LatheMazeRoom *room = turn->room;
  const int id = room->bodies[chaser].id;
  const uint32_t from = turn->cells[chaser];
  const bool catches = can_catch (turn, from);
  const uint32_t *path = &turn->cells[0];
  const size_t length = catches ? 1 : lathe_maze_plan (turn, chaser, aims, &path);

  if (turn->events != NULL)
    report_plan (turn, chaser, aims, path, length);

  if (catches)
    lathe_maze_occupy (turn, path[0], 0);
  else if (length == 0 || turn->occupants[path[0]] != 0)
    return;

  lathe_maze_relocate (turn, chaser, path[0]);
  LATHE_MAZE_REPORT (turn, LATHE_EVENT_MOVED, LATHE_MAZE_PHASE_CHASERS, id, from, path[0], 0);

  if (catches)
    {
      turn->state->outcome = LATHE_OUTCOME_LOST;
      LATHE_MAZE_REPORT (turn, LATHE_EVENT_CAUGHT, LATHE_MAZE_PHASE_CAPTURE, room->bodies[0].id,
                         path[0], path[0], 0);
    }
  else if (room->kinds[path[0]] == LATHE_MAZE_TRAP)
    {
      lathe_maze_relocate (turn, chaser, LATHE_MAZE_GONE);
      LATHE_MAZE_REPORT (turn, LATHE_EVENT_CAUGHT, LATHE_MAZE_PHASE_CAPTURE, id, path[0], path[0],
                         0);
    }
}

/* Chasers act one by one but are seen to move together, so what befalls them goes last. */
static void
put_captures_last (LatheEvents *events, size_t first)
{
  for (size_t i = first + 1; i < events->count; i++)
    {
      const LatheEvent event = events->items[i];
      size_t place = i;

      for (; place > first && events->items[place - 1].phase > event.phase; place--)
        events->items[place] = events->items[place - 1];
      events->items[place] = event;
    }
}

void
lathe_maze_move_chasers (LatheMazeTurn *turn, LatheMove move, uint32_t previous)
{
  const LatheMazeRoom *room = turn->room;
  const uint32_t aims[LATHE_MAZE_N_AIMS] = { predict (turn, move), turn->cells[0], previous };
  const size_t first_event = turn->events != NULL ? turn->events->count : 0;
  bool *stunned = (bool *) (turn->scratch + turn->game->scratch.stunned);

  lathe_maze_begin_planning (turn);

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_CHASER)
    {
      const uint32_t cell = turn->cells[i];

      if (cell != LATHE_MAZE_GONE && stunned[i])
        LATHE_MAZE_REPORT (turn, LATHE_EVENT_NOTED, LATHE_MAZE_PHASE_CHASERS, room->bodies[i].id,
                           cell, cell, LATHE_MAZE_NOTE_STUNNED);
      else if (cell != LATHE_MAZE_GONE && turn->phases[room->bodies[i].clock] == 0
               && turn->state->outcome == LATHE_OUTCOME_PLAYING)
        act (turn, i, aims);
      stunned[i] = false;
    }

  if (turn->events != NULL)
    {
      lathe_maze_report_changes (turn, LATHE_MAZE_PHASE_CAPTURE);
      put_captures_last (turn->events, first_event);
    }
}
