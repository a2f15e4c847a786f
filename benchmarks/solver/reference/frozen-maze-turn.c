/* One turn, in the order of the rules: the player, the cell arrived at, time, and the movers. The
 * beam and the chasers have files of their own. */

#include "frozen-maze-private.h"

static inline void
slide (LatheMazeTurn *turn, uint32_t body, int direction)
{
  const LatheMazeRoom *room = turn->room;

  while (room->kinds[turn->cells[body]] == LATHE_MAZE_ICE
         && frozen_maze_is_open (turn, turn->cells[body], direction))
    frozen_maze_relocate (turn, body, turn->cells[body] + (uint32_t) room->offsets[direction]);
}

static bool
unlock_door (LatheMazeTurn *turn, uint32_t cell)
{
  const LatheMazeFixture *door = frozen_maze_get_fixture (turn->room, cell);
  uint32_t *held = &turn->state->words[turn->game->layout.keys + door->group];

  if (door->kind != LATHE_MAZE_DOOR || *held == 0)
    return false;

  --*held;
  frozen_maze_set_bit (turn->marks, door->bit);
  return true;
}

static bool
push_crate (LatheMazeTurn *turn, uint32_t cell, int direction)
{
  const uint32_t crate = turn->occupants[cell] - 1;

  if (!frozen_maze_holds (turn, cell, LATHE_MAZE_CRATE)
      || !frozen_maze_is_open (turn, cell, direction))
    return false;

  frozen_maze_relocate (turn, crate, cell + (uint32_t) turn->room->offsets[direction]);
  frozen_maze_relocate (turn, 0, cell);
  slide (turn, crate, direction);
  return true;
}

/* Returns false, having changed nothing, if the step is illegal. It is among the room's exits. */
static inline bool
step_player (LatheMazeTurn *turn, int direction)
{
  const LatheMazeRoom *room = turn->room;
  const uint32_t from = turn->cells[0];
  const uint32_t to = from + (uint32_t) room->offsets[direction];

  if (!frozen_maze_ground_allows (turn, from, to)
      || (frozen_maze_is_shut (turn, to) && !unlock_door (turn, to)))
    return false;

  if (turn->occupants[to] == 0)
    {
      frozen_maze_relocate (turn, 0, to);
      slide (turn, 0, direction);
    }
  else if (!push_crate (turn, to, direction))
    return false;

  if (room->kinds[from] == LATHE_MAZE_CRUMBLE)
    frozen_maze_set_bit (turn->marks, frozen_maze_get_fixture (room, from)->bit);

  turn->state->facing = (uint8_t) direction;
  return true;
}

/* Lets the cell where the player came to rest act. Returns whether it sends the player away. */
static inline bool
arrive (LatheMazeTurn *turn)
{
  const LatheMazeLayout *layout = &turn->game->layout;
  const uint32_t cell = turn->cells[0];
  const int kind = turn->room->kinds[cell];
  uint32_t *latches = turn->state->words + layout->latches;
  const LatheMazeFixture *fixture;

  if (kind != LATHE_MAZE_KEY && kind != LATHE_MAZE_PLATE && kind != LATHE_MAZE_PORTAL)
    return kind == LATHE_MAZE_PASSAGE;

  fixture = frozen_maze_get_fixture (turn->room, cell);
  if (kind == LATHE_MAZE_KEY && !frozen_maze_is_marked (turn, cell))
    {
      frozen_maze_set_bit (turn->marks, fixture->bit);
      turn->state->words[layout->keys + fixture->group]++;
    }
  else if (kind == LATHE_MAZE_PORTAL && turn->occupants[fixture->to] == 0)
    {
      frozen_maze_relocate (turn, 0, fixture->to);
    }
  else if (kind == LATHE_MAZE_PLATE && !fixture->hold
           && !frozen_maze_test_bit (latches, fixture->bit))
    {
      frozen_maze_set_bit (latches, fixture->bit);
      turn->lit[fixture->group]++;
      return fixture->teleport;
    }

  return false;
}

/* No room is won on entry: a passage never leads onto an exit, and a lone level that is won as
 * authored takes no move. */
static void
change_room (const LatheMazeTurn *turn)
{
  const LatheMazeGame *game = turn->game;
  const uint32_t cell = turn->cells[0];
  LatheMazeState *state = turn->state;

  if (turn->room->kinds[cell] == LATHE_MAZE_PASSAGE)
    frozen_maze_take_passage (game, state, turn->room->slots[cell]);
  else
    frozen_maze_enter (game, state, game->base.start_room, game->start_cell);
}

static void
move_platforms (LatheMazeTurn *turn)
{
  const LatheMazeRoom *room = turn->room;

  for (const LatheMazeBody *p = room->platforms; p < room->platforms + room->n_platforms; p++)
    {
      const uint32_t phase = turn->phases[p->clock];
      const uint32_t from = p->route.cells[(phase > 0 ? phase : p->route.length) - 1];
      const uint32_t to = p->route.cells[phase];
      const uint32_t rider = turn->occupants[from];

      if (rider != 0)
        {
          frozen_maze_relocate (turn, rider - 1, to);
        }
    }
}

/* Only a tempo tile can vanish under a body. */
static void
drop_bodies (LatheMazeTurn *turn)
{
  const LatheMazeRoom *room = turn->room;

  for (uint32_t i = 0; i < room->spans[LATHE_MAZE_MOVER].first; i++)
    {
      const uint32_t cell = turn->cells[i];

      if (cell == LATHE_MAZE_GONE || room->kinds[cell] != LATHE_MAZE_TEMPO
          || frozen_maze_get_height (turn, cell) > 0)
        continue;

      if (i == 0)
        turn->state->outcome = LATHE_OUTCOME_LOST;
      else
        frozen_maze_relocate (turn, i, LATHE_MAZE_GONE);
    }
}

static inline void
pass_time (LatheMazeTurn *turn)
{
  const LatheMazeRoom *room = turn->room;

  for (uint32_t i = 0; i < room->n_clocks; i++)
    turn->phases[i] = turn->phases[i] + 1 < room->clocks[i].period ? turn->phases[i] + 1 : 0;

  if (room->ground_moves)
    {
      move_platforms (turn);
      drop_bodies (turn);
    }
}

/* A mover is a bundle of lanes that each have one cell at the front and one at the back. */
static void
step_mover (LatheMazeTurn *turn, uint32_t index, uint32_t *stride)
{
  const LatheMazeRoom *room = turn->room;
  const LatheMazeBody *mover = &room->bodies[index];
  const int direction = mover->route.directions[*stride];
  const bool sideways = direction == LATHE_LEFT || direction == LATHE_RIGHT;
  const uint32_t n_lanes = (uint32_t) (sideways ? mover->height : mover->width);
  const uint32_t length = (uint32_t) (sideways ? mover->width : mover->height);
  const uint32_t across = sideways ? (uint32_t) room->width : 1;
  const uint32_t ahead = (uint32_t) room->offsets[direction];
  const uint32_t corner = turn->cells[index];
  const uint32_t front = corner + (room->offsets[direction] > 0 ? (length - 1) * ahead : 0);
  bool clear = true;

  for (uint32_t lane = 0, cell = front; lane < n_lanes; lane++, cell += across)
    {
      const bool open = frozen_maze_is_open (turn, cell, direction);

      clear &= open;
    }
  if (!clear)
    return;

  for (uint32_t lane = 0, cell = front; lane < n_lanes; lane++, cell += across)
    {
      frozen_maze_occupy (turn, cell - (length - 1) * ahead, 0);
      frozen_maze_occupy (turn, cell + ahead, index + 1);
    }

  turn->cells[index] = corner + ahead;
  *stride = *stride + 1 < mover->route.length ? *stride + 1 : 0;
}

static inline void
move_movers (LatheMazeTurn *turn)
{
  uint32_t *stride = turn->state->words + turn->game->layout.strides;

  LATHE_MAZE_EACH (i, turn->room, LATHE_MAZE_MOVER)
    {
      if (turn->phases[turn->room->bodies[i].clock] == 0)
        step_mover (turn, i, stride);
      stride++;
    }
}

static inline void
move_world (LatheMazeTurn *turn, LatheMove move, uint32_t previous)
{
  const bool hunted = frozen_maze_count (turn->room, LATHE_MAZE_CHASER) > 0;

  pass_time (turn);
  if (turn->state->outcome == LATHE_OUTCOME_LOST)
    return;

  move_movers (turn);

  /* With no chaser to touch, the beam is only for show. */
  if (turn->room->beam && move != LATHE_MAZE_WAIT && hunted)
    {
      frozen_maze_fire_beam (turn, (int) move);
    }

  if (hunted)
    frozen_maze_move_chasers (turn, move, previous);

  if (turn->state->outcome == LATHE_OUTCOME_PLAYING && frozen_maze_is_won (turn))
    turn->state->outcome = LATHE_OUTCOME_WON;
}

LatheOutcome
frozen_maze_step (const LatheGame *game,
                  void *state,
                  void *scratch,
                  LatheMove move,
                  LatheEvents *events)
{
  LatheMazeState *now = state;
  const LatheMazeRoom *room = &((const LatheMazeGame *) game)->rooms[now->room];
  const uint32_t previous = now->words[0];
  const bool waits = move == LATHE_MAZE_WAIT;
  LatheMazeTurn turn;

  if (now->outcome != LATHE_OUTCOME_PLAYING || move > LATHE_MAZE_WAIT
      || !(waits ? room->allow_wait : room->exits[previous] >> move & 1))
    return LATHE_OUTCOME_ILLEGAL;

  frozen_maze_open (&turn, game, now, scratch);

  if (!waits && !step_player (&turn, (int) move))
    {
      frozen_maze_close (&turn);
      return LATHE_OUTCOME_ILLEGAL;
    }

  if (!waits && arrive (&turn))
    {
      frozen_maze_close (&turn);
      change_room (&turn);
      return LATHE_OUTCOME_PLAYING;
    }

  if (frozen_maze_is_won (&turn))
    now->outcome = LATHE_OUTCOME_WON;
  else if (room->n_clocks > 0)
    move_world (&turn, move, previous);

  frozen_maze_close (&turn);
  return now->outcome;
}
