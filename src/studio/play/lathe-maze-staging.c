/* Lets the world's motion overlap the player's. Falls, the beam and captures always wait. */

#include "studio/play/lathe-maze-staging.h"

#include "rules/maze/lathe-maze.h"

gboolean
lathe_maze_overlaps (const LatheEvents *events, const LatheEvent *event)
{
  if (event->phase != LATHE_MAZE_PHASE_TIME && event->phase != LATHE_MAZE_PHASE_MOVERS
      && event->phase != LATHE_MAZE_PHASE_CHASERS)
    return FALSE;

  for (size_t i = 0; i < events->count && events->items[i].phase <= LATHE_MAZE_PHASE_ARRIVAL; i++)
    if (events->items[i].kind == LATHE_EVENT_NOTED
        && events->items[i].value == LATHE_MAZE_NOTE_PLAYER_FIRST)
      return FALSE;
  return TRUE;
}
