/* One turn, in the order of the rules: the player, the cell arrived at, time, and the movers. The
 * beam and the chasers have files of their own. */

#include "rules/maze/lathe-maze-private.h"

static inline void
end_phase (const LatheMazeTurn *turn, LatheMazePhase phase)
{
  if (turn->events != NULL)
    lathe_maze_report_changes (turn, phase);
}

static inline void
slide (LatheMazeTurn *turn, uint32_t body, int direction)
{
  const LatheMazeRoom *room = turn->room;

  while (room->kinds[turn->cells[body]] == LATHE_MAZE_ICE
         && lathe_maze_is_open (turn, turn->cells[body], direction))
    lathe_maze_relocate (turn, body, turn->cells[body] + (uint32_t) room->offsets[direction]);
}

static bool
unlock_door (LatheMazeTurn *turn, uint32_t cell)
{
  const LatheMazeFixture *door = lathe_maze_get_fixture (turn->room, cell);
  uint32_t *held = &turn->state->words[turn->game->layout.keys + door->group];

  if (door->kind != LATHE_MAZE_DOOR || *held == 0)
    return false;

  --*held;
  lathe_maze_set_bit (turn->marks, door->bit);
  return true;
}

static bool
push_crate (LatheMazeTurn *turn, uint32_t cell, int direction)
{
  const uint32_t crate = turn->occupants[cell] - 1;

  if (!lathe_maze_holds (turn, cell, LATHE_MAZE_CRATE)
      || !lathe_maze_is_open (turn, cell, direction))
    return false;

  lathe_maze_relocate (turn, crate, cell + (uint32_t) turn->room->offsets[direction]);
  lathe_maze_relocate (turn, 0, cell);
  slide (turn, crate, direction);
  LATHE_MAZE_REPORT (turn, LATHE_EVENT_MOVED, LATHE_MAZE_PHASE_PLAYER, turn->room->bodies[crate].id,
                     cell, turn->cells[crate], 0);
  return true;
}

/* Returns false, having changed nothing, if the step is illegal. It is among the room's exits. */
static inline bool
step_player (LatheMazeTurn *turn, int direction)
{
  const LatheMazeRoom *room = turn->room;
  const uint32_t from = turn->cells[0];
  const uint32_t to = from + (uint32_t) room->offsets[direction];
  const int id = room->bodies[0].id;

  if (!lathe_maze_ground_allows (turn, from, to)
      || (lathe_maze_is_shut (turn, to) && !unlock_door (turn, to)))
    return false;

  if (turn->occupants[to] == 0)
    {
      lathe_maze_relocate (turn, 0, to);
      slide (turn, 0, direction);
    }
  else if (!push_crate (turn, to, direction))
    return false;

  if (room->kinds[from] == LATHE_MAZE_CRUMBLE)
    lathe_maze_set_bit (turn->marks, lathe_maze_get_fixture (room, from)->bit);

  if (turn->state->facing != direction)
    LATHE_MAZE_REPORT (turn, LATHE_EVENT_TURNED, LATHE_MAZE_PHASE_PLAYER, id, from, from,
                       direction);
  turn->state->facing = (uint8_t) direction;
  LATHE_MAZE_REPORT (turn, LATHE_EVENT_MOVED, LATHE_MAZE_PHASE_PLAYER, id, from, turn->cells[0], 0);
  end_phase (turn, LATHE_MAZE_PHASE_PLAYER);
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

  fixture = lathe_maze_get_fixture (turn->room, cell);
  if (kind == LATHE_MAZE_KEY && !lathe_maze_is_marked (turn, cell))
    {
      lathe_maze_set_bit (turn->marks, fixture->bit);
      turn->state->words[layout->keys + fixture->group]++;
      LATHE_MAZE_REPORT (turn, LATHE_EVENT_TAKEN, LATHE_MAZE_PHASE_ARRIVAL, fixture->id, cell, cell,
                         0);
    }
  else if (kind == LATHE_MAZE_PORTAL && turn->occupants[fixture->to] == 0)
    {
      lathe_maze_relocate (turn, 0, fixture->to);
      LATHE_MAZE_REPORT (turn, LATHE_EVENT_JUMPED, LATHE_MAZE_PHASE_ARRIVAL,
                         turn->room->bodies[0].id, cell, fixture->to, 0);
    }
  else if (kind == LATHE_MAZE_PLATE && !fixture->hold
           && !lathe_maze_test_bit (latches, fixture->bit))
    {
      lathe_maze_set_bit (latches, fixture->bit);
      turn->lit[fixture->group]++;
      end_phase (turn, LATHE_MAZE_PHASE_ARRIVAL);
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
  const LatheCell from = lathe_maze_to_cell (turn->room, cell);
  LatheMazeState *state = turn->state;

  if (turn->room->kinds[cell] == LATHE_MAZE_PASSAGE)
    lathe_maze_take_passage (game, state, turn->room->slots[cell]);
  else
    lathe_maze_enter (game, state, game->base.start_room, game->start_cell);

  LATHE_EMIT (turn->events, .kind = LATHE_EVENT_ENTERED, .phase = LATHE_MAZE_PHASE_ARRIVAL,
              .sprite = -1, .from = from,
              .to = lathe_maze_to_cell (&game->rooms[state->room], state->words[0]),
              .value = (int) state->room);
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

      LATHE_MAZE_REPORT (turn, LATHE_EVENT_MOVED, LATHE_MAZE_PHASE_TIME, p->id, from, to, 0);
      if (rider != 0)
        {
          lathe_maze_relocate (turn, rider - 1, to);
          LATHE_MAZE_REPORT (turn, LATHE_EVENT_MOVED, LATHE_MAZE_PHASE_TIME,
                             room->bodies[rider - 1].id, from, to, 0);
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
          || lathe_maze_get_height (turn, cell) > 0)
        continue;

      LATHE_MAZE_REPORT (turn, LATHE_EVENT_FELL, LATHE_MAZE_PHASE_FALL, room->bodies[i].id, cell,
                         cell, 0);
      if (i == 0)
        turn->state->outcome = LATHE_OUTCOME_LOST;
      else
        lathe_maze_relocate (turn, i, LATHE_MAZE_GONE);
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
      end_phase (turn, LATHE_MAZE_PHASE_TIME);
      drop_bodies (turn);
      end_phase (turn, LATHE_MAZE_PHASE_FALL);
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
      const bool open = lathe_maze_is_open (turn, cell, direction);

      clear &= open;
      LATHE_MAZE_REPORT (turn, LATHE_EVENT_NOTED, LATHE_MAZE_PHASE_MOVERS, mover->id, cell,
                         cell + ahead,
                         open ? LATHE_MAZE_NOTE_CHECKED_OPEN : LATHE_MAZE_NOTE_CHECKED_BLOCKED);
    }
  if (!clear)
    return;

  for (uint32_t lane = 0, cell = front; lane < n_lanes; lane++, cell += across)
    {
      lathe_maze_occupy (turn, cell - (length - 1) * ahead, 0);
      lathe_maze_occupy (turn, cell + ahead, index + 1);
    }

  turn->cells[index] = corner + ahead;
  *stride = *stride + 1 < mover->route.length ? *stride + 1 : 0;
  LATHE_MAZE_REPORT (turn, LATHE_EVENT_MOVED, LATHE_MAZE_PHASE_MOVERS, mover->id, corner,
                     corner + ahead, 0);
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

  end_phase (turn, LATHE_MAZE_PHASE_MOVERS);
}

static inline void
move_world (LatheMazeTurn *turn, LatheMove move, uint32_t previous)
{
  const bool hunted = lathe_maze_count (turn->room, LATHE_MAZE_CHASER) > 0;

  pass_time (turn);
  if (turn->state->outcome == LATHE_OUTCOME_LOST)
    return;

  move_movers (turn);

  /* With no chaser to touch, the beam is only for show. */
  if (turn->room->beam && move != LATHE_MAZE_WAIT && (hunted || turn->events != NULL))
    {
      lathe_maze_fire_beam (turn, (int) move);
      end_phase (turn, LATHE_MAZE_PHASE_BEAM);
    }

  if (hunted)
    lathe_maze_move_chasers (turn, move, previous);

  if (turn->state->outcome == LATHE_OUTCOME_PLAYING && lathe_maze_is_won (turn))
    turn->state->outcome = LATHE_OUTCOME_WON;
}

LatheOutcome
lathe_maze_step (const LatheGame *game,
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

  lathe_maze_open (&turn, game, now, scratch);
  turn.events = events;
  if (events != NULL)
    lathe_maze_watch_sprites (&turn);

  if (!waits && !step_player (&turn, (int) move))
    {
      lathe_maze_close (&turn);
      return LATHE_OUTCOME_ILLEGAL;
    }

  if (events != NULL
      && (room->kinds[previous] == LATHE_MAZE_TEMPO
          || room->kinds[turn.cells[0]] == LATHE_MAZE_TEMPO))
    lathe_maze_report (&turn, LATHE_EVENT_NOTED, LATHE_MAZE_PHASE_PLAYER, room->bodies[0].id,
                       previous, turn.cells[0], LATHE_MAZE_NOTE_PLAYER_FIRST);

  if (!waits && arrive (&turn))
    {
      lathe_maze_close (&turn);
      change_room (&turn);
      return LATHE_OUTCOME_PLAYING;
    }

  if (lathe_maze_is_won (&turn))
    now->outcome = LATHE_OUTCOME_WON;
  else if (room->n_clocks > 0 || events != NULL)
    move_world (&turn, move, previous);

  lathe_maze_close (&turn);
  return now->outcome;
}
