/* Positions outside a turn: starting, entering rooms, and what the player has done so far. */

#include "rules/maze/lathe-maze-private.h"

#include <stdlib.h>
#include <string.h>

static void
count_held_plates (const LatheMazeRoom *room, const uint32_t *cells, uint32_t *lit)
{
  for (uint32_t i = 0; i < room->n_bodies; i++)
    for (int y = 0; y < room->bodies[i].height && cells[i] != LATHE_MAZE_GONE; y++)
      for (int x = 0; x < room->bodies[i].width; x++)
        {
          const uint32_t cell = cells[i] + (uint32_t) (y * room->width + x);

          if (room->kinds[cell] == LATHE_MAZE_PLATE && lathe_maze_get_fixture (room, cell)->hold)
            lit[lathe_maze_get_fixture (room, cell)->group]++;
        }
}

void
lathe_maze_recount (const LatheMazeGame *game, LatheMazeState *state)
{
  const LatheMazeLayout *layout = &game->layout;
  const LatheMazeRoom *room = &game->rooms[state->room];
  const uint32_t *marks = state->words + layout->marks;
  uint32_t *keys = state->words + layout->keys;
  uint32_t *lit = state->words + layout->lit;

  for (uint32_t i = 0; i < game->n_channels; i++)
    lit[i] = 0;
  for (uint32_t word = 0; word < layout->lit - layout->latches; word++)
    for (uint32_t bits = state->words[layout->latches + word]; bits != 0; bits &= bits - 1)
      lit[game->latch_channels[32 * word + (uint32_t) __builtin_ctz (bits)]]++;
  if (room->has_hold_plates)
    count_held_plates (room, state->words, lit);

  for (uint32_t i = 0; i < room->n_colours; i++)
    keys[i] = 0;
  LATHE_MAZE_EACH (i, room, LATHE_MAZE_KEY)
    keys[room->fixtures[i].group] += lathe_maze_test_bit (marks, room->fixtures[i].bit);
  LATHE_MAZE_EACH (i, room, LATHE_MAZE_DOOR)
    keys[room->fixtures[i].group] -= lathe_maze_test_bit (marks, room->fixtures[i].bit);
}

void
lathe_maze_enter (const LatheMazeGame *game, LatheMazeState *state, int index, uint32_t cell)
{
  const LatheMazeRoom *room = &game->rooms[index];

  memset (state->words, 0, game->layout.latches * sizeof (uint32_t));
  state->room = (uint32_t) index;
  state->words[0] = cell;
  for (uint32_t i = 1; i < room->n_bodies; i++)
    state->words[i] = room->bodies[i].cell;
  lathe_maze_recount (game, state);

  if (game->n_rooms > 1)
    {
      state->words[game->layout.entrance] = LATHE_MAZE_GONE;
      lathe_maze_set_bit (state->words + game->layout.visited, state->room);
    }
}

/* The passage that one arrives on or, failing that, the nearest that leads back. */
static uint32_t
find_entrance (const LatheMazeRoom *room, uint32_t arrival, int came_from)
{
  const LatheCell cell = lathe_maze_to_cell (room, arrival);
  uint32_t entrance = LATHE_MAZE_GONE;
  int nearest = INT32_MAX;

  if (room->kinds[arrival] == LATHE_MAZE_PASSAGE)
    return room->slots[arrival];

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_PASSAGE)
    {
      const int distance = lathe_grid_distance (LATHE_GRID_SQUARE, cell,
                                                lathe_maze_to_cell (room, room->fixtures[i].cell));

      if (room->fixtures[i].room == came_from && distance < nearest)
        {
          entrance = i;
          nearest = distance;
        }
    }

  return entrance;
}

void
lathe_maze_take_passage (const LatheMazeGame *game, LatheMazeState *state, uint32_t slot)
{
  const int left = (int) state->room;
  const LatheMazeFixture *passage = &game->rooms[left].fixtures[slot];
  uint32_t *entrance = state->words + game->layout.entrance;

  if (game->n_rooms > 1 && *entrance != slot)
    lathe_maze_set_bit (state->words + game->layout.crossed, state->room);

  lathe_maze_enter (game, state, passage->room, passage->to);

  if (game->n_rooms > 1)
    *entrance = find_entrance (&game->rooms[passage->room], passage->to, left);
}

bool
lathe_maze_errands_are_done (const LatheMazeTurn *turn)
{
  const LatheMazeRoom *room = turn->room;

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_TARGET)
    {
      if (!lathe_maze_holds (turn, room->fixtures[i].cell, LATHE_MAZE_CRATE))
        return false;
    }

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_CHASER)
    {
      if (room->clear_chasers && turn->cells[i] != LATHE_MAZE_GONE)
        return false;
    }

  return true;
}

static void
judge (const LatheGame *game, LatheMazeState *state, void *scratch)
{
  LatheMazeTurn turn;

  lathe_maze_open (&turn, game, state, scratch);
  state->outcome = lathe_maze_is_won (&turn) ? LATHE_OUTCOME_WON : LATHE_OUTCOME_PLAYING;
  lathe_maze_close (&turn);
}

void
lathe_maze_start (const LatheGame *game, void *state, void *scratch, uint64_t seed)
{
  const LatheMazeGame *maze = (const LatheMazeGame *) game;
  LatheMazeState *now = state;

  now->facing = LATHE_DOWN;
  lathe_maze_enter (maze, now, game->start_room, maze->start_cell);
  judge (game, now, scratch);
}

static bool
shift_player (const LatheGame *game, LatheMazeState *state, void *scratch, uint32_t cell)
{
  LatheMazeTurn turn;
  int kind;
  bool fits;

  lathe_maze_open (&turn, game, state, scratch);
  kind = turn.room->kinds[cell];
  fits = turn.occupants[cell] <= 1 && lathe_maze_get_height (&turn, cell) > 0
         && kind != LATHE_MAZE_AMP && kind != LATHE_MAZE_RESONATOR
         && !(kind == LATHE_MAZE_DOOR && lathe_maze_is_shut (&turn, cell));
  if (fits)
    lathe_maze_relocate (&turn, 0, cell);
  lathe_maze_close (&turn);

  return fits;
}

/* In the room in play all else stays as it is. Another room, or a lost one, starts afresh. */
bool
lathe_maze_place (const LatheGame *game, void *state, void *scratch, int index, LatheCell cell)
{
  const LatheMazeGame *maze = (const LatheMazeGame *) game;
  LatheMazeState *now = state;
  const LatheMazeRoom *room;
  uint32_t at;

  if ((uint32_t) index >= maze->n_rooms
      || !lathe_flat_level_contains (&game->world->rooms[index], cell))
    return false;

  room = &maze->rooms[index];
  at = lathe_maze_to_index (room, cell);
  if ((uint32_t) index == now->room && now->outcome != LATHE_OUTCOME_LOST)
    {
      if (!shift_player (game, now, scratch, at))
        return false;
    }
  else if (lathe_maze_can_start_on (room, at) && !lathe_maze_starts_covered (room, at))
    lathe_maze_enter (maze, now, index, at);
  else
    return false;

  judge (game, now, scratch);
  return true;
}

void
lathe_maze_find_exits (const LatheGame *game, const void *state, void *scratch, uint8_t *exits)
{
  LatheMazeTurn turn;

  lathe_maze_open (&turn, game, state, scratch);
  if (turn.state->outcome != LATHE_OUTCOME_LOST)
    turn.occupants[turn.cells[0]] = 0;

  for (uint32_t cell = 0; cell < turn.room->n_cells; cell++)
    {
      exits[cell] = 0;
      for (int direction = 0; direction < 4 && turn.room->exits[cell] != 0; direction++)
        exits[cell] |= (uint8_t) (lathe_maze_is_open (&turn, cell, direction) << direction);
    }

  lathe_maze_close (&turn);
}

const char *
lathe_maze_get_keys (const LatheGame *game, const void *state, size_t index, int *held)
{
  const LatheMazeGame *maze = (const LatheMazeGame *) game;
  const LatheMazeState *now = state;
  const LatheMazeRoom *room = &maze->rooms[now->room];

  if (index >= room->n_colours)
    return NULL;

  *held = (int) now->words[maze->layout.keys + index];
  return room->colours[index];
}

bool
lathe_maze_room_is_visited (const LatheGame *game, const void *state, int room)
{
  const LatheMazeGame *maze = (const LatheMazeGame *) game;
  const LatheMazeState *now = state;

  return (uint32_t) room == now->room
         || lathe_maze_test_bit (now->words + maze->layout.visited, (uint32_t) room);
}

bool
lathe_maze_room_is_solved (const LatheGame *game, const void *state, int room)
{
  const LatheMazeGame *maze = (const LatheMazeGame *) game;
  const LatheMazeState *now = state;
  const LatheMazeRoom *plan = &maze->rooms[room];
  bool has_latches = false;

  LATHE_MAZE_EACH (i, plan, LATHE_MAZE_PLATE)
    {
      if (plan->fixtures[i].hold)
        continue;
      if (!lathe_maze_test_bit (now->words + maze->layout.latches, plan->fixtures[i].bit))
        return false;
      has_latches = true;
    }

  return has_latches
         || (maze->n_rooms > 1
             && lathe_maze_test_bit (now->words + maze->layout.crossed, (uint32_t) room));
}
