/* The routes of movers and platforms. */

#include "rules/maze/lathe-maze-private.h"

#include <stdlib.h>

void
lathe_maze_expand_route (const char *route, LatheBuffer *directions)
{
  const size_t first = directions->length;
  LatheCell end = { 0, 0 };

  for (; lathe_direction_from_letter (*route) >= 0; route++)
    {
      const char direction = (char) lathe_direction_from_letter (*route);

      end = lathe_grid_neighbour (LATHE_GRID_SQUARE, end, direction);
      lathe_buffer_append (directions, &direction, 1);
    }

  if (end.x == 0 && end.y == 0)
    return;

  for (size_t i = directions->length; i > first; i--)
    {
      const char back = (char) lathe_grid_opposite (LATHE_GRID_SQUARE, directions->data[i - 1]);

      lathe_buffer_append (directions, &back, 1);
    }
}

bool
lathe_maze_compile_route (LathePool *pool,
                          const LatheMazeRoom *room,
                          LatheMazeBody *body,
                          const char *letters)
{
  const LatheRect corners =
    LATHE_RECT (0, 0, room->width - body->width + 1, room->height - body->height + 1);
  LatheMazeRoute *route = &body->route;
  LatheCell cell = lathe_maze_to_cell (room, body->cell);
  LatheBuffer directions = { 0 };
  bool inside = true;

  lathe_maze_expand_route (letters, &directions);
  route->length = (uint32_t) directions.length;
  route->cells = LATHE_POOL_NEW (pool, uint32_t, route->length);
  route->directions = LATHE_POOL_NEW (pool, uint8_t, route->length);

  for (uint32_t i = 0; i < route->length && inside; i++)
    {
      inside = lathe_rect_contains (corners, cell);
      route->cells[i] = lathe_maze_to_index (room, cell);
      route->directions[i] = (uint8_t) directions.data[i];
      cell = lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, route->directions[i]);
    }

  free (directions.data);
  return inside && route->length > 0;
}

LatheRect
lathe_maze_get_leading_edge (const LatheMazeRoom *room,
                             const LatheMazeBody *mover,
                             uint32_t cell,
                             int direction)
{
  const LatheCell corner = lathe_maze_to_cell (room, cell);

  switch (direction)
    {
    case LATHE_UP:
      return LATHE_RECT (corner.x, corner.y - 1, mover->width, 1);
    case LATHE_RIGHT:
      return LATHE_RECT (corner.x + mover->width, corner.y, 1, mover->height);
    case LATHE_DOWN:
      return LATHE_RECT (corner.x, corner.y + mover->height, mover->width, 1);
    default:
      return LATHE_RECT (corner.x - 1, corner.y, 1, mover->height);
    }
}

LatheRect
lathe_maze_get_mover_checks (const LatheGame *game, const void *state, int id)
{
  const LatheMazeGame *maze = (const LatheMazeGame *) game;
  const LatheMazeState *now = state;
  const LatheMazeRoom *room = &maze->rooms[now->room];
  const uint32_t *stride = now->words + maze->layout.strides;

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_MOVER)
    {
      const LatheMazeBody *mover = &room->bodies[i];

      if (mover->id == id)
        return lathe_maze_get_leading_edge (room, mover, now->words[i],
                                            mover->route.directions[*stride]);
      stride++;
    }

  return LATHE_RECT (0, 0, 0, 0);
}
