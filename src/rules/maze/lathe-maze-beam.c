/* The beam: through amps and resonators to the chasers that it stuns or removes. */

#include "rules/maze/lathe-maze-private.h"

typedef struct
{
  LatheMazeTurn *turn;
  LatheMazeRay *rays;
  size_t n_rays;
  /* For each amp and resonator, the directions in which the beam has left it. Only they can make
   * it run over its own track, so only they need remember. */
  uint8_t *sent;
  bool *stunned;
} Beam;

static void
send (Beam *self, uint32_t cell, int direction)
{
  uint8_t *sent = &self->sent[self->turn->room->slots[cell]];

  if (*sent >> direction & 1)
    return;

  *sent |= (uint8_t) (1 << direction);
  self->rays[self->n_rays++] = (LatheMazeRay){ cell, direction };
}

/* Returns whether the beam goes straight on. */
static inline bool
enter (Beam *self, uint32_t cell, int direction)
{
  const LatheMazeTurn *turn = self->turn;
  const int kind = turn->room->kinds[cell];

  if (kind == LATHE_MAZE_AMP)
    send (self, cell, lathe_maze_get_fixture (turn->room, cell)->facing);
  else if (kind == LATHE_MAZE_RESONATOR)
    {
      send (self, cell, (direction + 1) % 4);
      send (self, cell, (direction + 3) % 4);
    }
  else if (kind != LATHE_MAZE_WALL && !lathe_maze_is_shut (turn, cell))
    {
      if (!lathe_maze_holds (turn, cell, LATHE_MAZE_CHASER))
        return turn->occupants[cell] == 0;

      self->stunned[turn->occupants[cell] - 1] = true;
      return true;
    }

  return false;
}

static void
follow (Beam *self, LatheMazeRay ray)
{
  const LatheMazeRoom *room = self->turn->room;
  const LatheCell from = lathe_maze_to_cell (room, ray.cell);
  const int room_ahead[] = { from.y, room->width - 1 - from.x, room->height - 1 - from.y, from.x };
  const LatheCell unit = { (ray.direction == LATHE_RIGHT) - (ray.direction == LATHE_LEFT),
                           (ray.direction == LATHE_DOWN) - (ray.direction == LATHE_UP) };
  int length = 1;

  while (
    length <= room_ahead[ray.direction]
    && enter (self, ray.cell + (uint32_t) (length * room->offsets[ray.direction]), ray.direction))
    length++;

  LATHE_EMIT (self->turn->events, .kind = LATHE_EVENT_SIGNAL, .phase = LATHE_MAZE_PHASE_BEAM,
              .sprite = -1, .from = from,
              .to = { from.x + length * unit.x, from.y + length * unit.y }, .value = ray.direction);
}

void
lathe_maze_fire_beam (LatheMazeTurn *turn, int direction)
{
  const LatheMazeScratchLayout *layout = &turn->game->scratch;
  const LatheMazeRoom *room = turn->room;
  Beam self = {
    .turn = turn,
    .rays = (LatheMazeRay *) (turn->scratch + layout->rays),
    .sent = (uint8_t *) (turn->scratch + layout->optics),
    .stunned = (bool *) (turn->scratch + layout->stunned),
  };

  self.rays[self.n_rays++] = (LatheMazeRay){ turn->cells[0], direction };
  for (size_t i = 0; i < self.n_rays; i++)
    follow (&self, self.rays[i]);
  for (size_t i = 1; i < self.n_rays; i++)
    self.sent[room->slots[self.rays[i].cell]] = 0;

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_CHASER)
    {
      if (turn->cells[i] != LATHE_MAZE_GONE && !self.stunned[i])
        return;
    }

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_CHASER)
    {
      if (turn->cells[i] == LATHE_MAZE_GONE)
        continue;

      LATHE_MAZE_REPORT (turn, LATHE_EVENT_CAUGHT, LATHE_MAZE_PHASE_BEAM, room->bodies[i].id,
                         turn->cells[i], turn->cells[i], 0);
      lathe_maze_relocate (turn, i, LATHE_MAZE_GONE);
    }
}
