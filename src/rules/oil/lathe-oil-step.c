/* A game of oil, action by action. */

#include <string.h>

#include "rules/oil/lathe-oil-private.h"

static void
roll (const LatheOil *oil, LatheOilState *state)
{
  state->roll = state->points = (uint8_t) lathe_random_between (&state->dice, 1, oil->die);
}

void
lathe_oil_start (const LatheGame *game, void *data, void *scratch, uint64_t seed)
{
  const LatheOil *oil = LATHE_OIL (game);
  LatheOilState *state = data;

  memcpy (state->cells, oil->painted, oil->n_cells * sizeof (LatheOilCell));
  if (oil->deals_afresh)
    lathe_oil_deal (oil, state->cells, scratch, lathe_random_derive (seed, 1));

  for (int seat = 0; seat < game->n_seats; seat++)
    {
      state->drillers[seat] = (uint16_t) oil->homes[seat];
      state->facings[seat] = LATHE_DOWN;
    }
  state->winner = -1;
  state->dice.state = lathe_random_derive (seed, 0);
  roll (oil, state);
}

LatheOutcome
lathe_oil_outcome (const LatheGame *game, const void *data)
{
  const LatheOilState *state = data;

  if (state->winner >= 0)
    return LATHE_OUTCOME_WON;
  return state->turns < (uint32_t) (LATHE_OIL (game)->max_rounds * game->n_seats)
           ? LATHE_OUTCOME_PLAYING
           : LATHE_OUTCOME_LOST;
}

int
lathe_oil_get_cost (const LatheOil *oil, const LatheOilState *state, LatheMove move)
{
  LatheOilAction action = lathe_oil_decode (move);
  LatheCell driller = lathe_oil_get_cell (oil, state->drillers[state->seat]);
  int distance = lathe_grid_distance (LATHE_GRID_SQUARE, driller, action.cell);
  int index = action.cell.y * oil->width + action.cell.x;
  bool in_reach = distance <= (oil->reaches_neighbours ? 1 : 0);
  LatheOilCell cell;

  if (move == LATHE_OIL_END_TURN)
    return 0;
  if (move != lathe_oil_encode (action) || action.cell.x >= oil->width
      || action.cell.y >= oil->height || (action.verb < LATHE_OIL_BUILD && action.output != 0))
    return -1;
  cell = state->cells[index];
  if (cell.ground == LATHE_OIL_VOID)
    return -1;

  switch (action.verb)
    {
    case LATHE_OIL_REVEAL:
      return distance == 1 && !cell.revealed ? oil->reveal_cost : -1;
    case LATHE_OIL_WALK:
      return distance == 1 && cell.revealed ? oil->move_costs[cell.ground] : -1;
    case LATHE_OIL_BUILD:
      return in_reach && cell.revealed && !cell.has_pipe && oil->home_of[index] < 0
               ? oil->build_costs[cell.ground]
               : -1;
    case LATHE_OIL_TURN:
      return in_reach && cell.has_pipe && cell.output != action.output ? oil->turn_cost : -1;
    default:
      return -1;
    }
}

static bool
is_legal (const LatheOil *oil, const LatheOilState *state, LatheMove move)
{
  int cost = lathe_oil_get_cost (oil, state, move);

  return cost >= 0 && cost <= state->points;
}

/* Exactly the legal moves, so that menus and bots can use it. */
size_t
lathe_oil_list_moves (const LatheGame *game, const void *data, void *scratch, LatheMove *moves)
{
  const LatheOil *oil = LATHE_OIL (game);
  const LatheOilState *state = data;
  uint32_t driller = state->drillers[state->seat];
  size_t count = 0;

  for (int side = -1; side < 4; side++)
    {
      uint32_t cell;

      if (side >= 0 && !lathe_oil_has_exit (oil, driller, side))
        continue;
      cell = side >= 0 ? lathe_oil_next (oil, driller, side) : driller;
      for (LatheOilVerb verb = LATHE_OIL_REVEAL; verb <= LATHE_OIL_TURN; verb++)
        for (int output = 0; output < (verb >= LATHE_OIL_BUILD ? 4 : 1); output++)
          {
            LatheMove move = lathe_oil_make_move (oil, verb, cell, output);

            if (is_legal (oil, state, move))
              moves[count++] = move;
          }
    }
  moves[count++] = LATHE_OIL_END_TURN;
  return count;
}

static void
report_barrel (const LatheOil *oil,
               const LatheOilState *state,
               LatheOilScratch *scratch,
               uint32_t geyser,
               LatheEvents *events)
{
  int seat;
  size_t count = lathe_oil_follow (oil, state, geyser, scratch->cells, &seat);

  scratch->cells[count] = oil->homes[seat];
  for (size_t i = 0; i < count; i++)
    LATHE_EMIT (events, .kind = LATHE_EVENT_SIGNAL, .phase = (int) i + 1, .sprite = -1,
                .from = lathe_oil_get_cell (oil, scratch->cells[i]),
                .to = lathe_oil_get_cell (oil, scratch->cells[i + 1]), .value = seat);
  LATHE_EMIT (events, .kind = LATHE_EVENT_SCORED, .phase = (int) count + 1, .sprite = seat,
              .to = lathe_oil_get_cell (oil, oil->homes[seat]), .value = 1);
}

static void
collect (const LatheOil *oil, LatheOilState *state, LatheOilScratch *scratch, LatheEvents *events)
{
  uint32_t geyser = lathe_oil_find_supply (oil, state, state->seat);

  if (geyser == LATHE_PATH_BLOCKED)
    return;
  if (++state->scores[state->seat] == oil->points_to_win)
    state->winner = state->seat;
  if (events != NULL)
    report_barrel (oil, state, scratch, geyser, events);
}

static void
end_turn (const LatheOil *oil, LatheOilState *state, LatheOilScratch *scratch, LatheEvents *events)
{
  state->points = 0;
  if (oil->scores_at_end)
    collect (oil, state, scratch, events);
  state->turns++;
  if (lathe_oil_outcome (&oil->game, state) != LATHE_OUTCOME_PLAYING)
    return;

  state->seat = (uint8_t) ((state->seat + 1) % oil->game.n_seats);
  if (!oil->scores_at_end)
    collect (oil, state, scratch, events);
  if (state->winner >= 0)
    return;

  roll (oil, state);
  LATHE_EMIT (events, .kind = LATHE_EVENT_NOTED,
              .phase = events->count > 0 ? events->items[events->count - 1].phase : 0,
              .sprite = state->seat, .value = state->roll);
}

static void
lay_pipe (const LatheOil *oil,
          LatheOilState *state,
          LatheOilScratch *scratch,
          uint32_t index,
          LatheOilAction action,
          LatheEvents *events)
{
  LatheOilCell *cell = &state->cells[index];

  if (events != NULL)
    lathe_oil_find_looks (oil, state, scratch, scratch->looks_before);
  cell->has_pipe = true;
  cell->output = action.output;
  cell->builder = state->seat;
  if (events == NULL)
    return;

  if (action.verb == LATHE_OIL_BUILD)
    LATHE_EMIT (events, .kind = LATHE_EVENT_APPEARED, .sprite = LATHE_OIL_PIPE_ID (index),
                .to = action.cell, .type = &lathe_oil_pipe_type);
  LATHE_EMIT (events, .kind = LATHE_EVENT_TURNED, .sprite = LATHE_OIL_PIPE_ID (index),
              .to = action.cell, .value = action.output);
  lathe_oil_find_looks (oil, state, scratch, scratch->looks);
  for (uint32_t i = 0; i < oil->n_cells; i++)
    if (scratch->looks[i] != scratch->looks_before[i])
      LATHE_EMIT (events, .kind = LATHE_EVENT_CHANGED, .sprite = LATHE_OIL_PIPE_ID (i),
                  .to = lathe_oil_get_cell (oil, i), .value = scratch->looks[i]);
}

static void
act (const LatheOil *oil,
     LatheOilState *state,
     LatheOilScratch *scratch,
     LatheOilAction action,
     LatheEvents *events)
{
  uint32_t index = (uint32_t) (action.cell.y * oil->width + action.cell.x);
  uint32_t driller = state->drillers[state->seat];
  int id = LATHE_OIL_DRILLER_ID (state->seat);

  if (index != driller && state->facings[state->seat] != lathe_oil_direction (oil, driller, index))
    {
      state->facings[state->seat] = (uint8_t) lathe_oil_direction (oil, driller, index);
      LATHE_EMIT (events, .kind = LATHE_EVENT_TURNED, .sprite = id,
                  .value = state->facings[state->seat]);
    }

  if (action.verb == LATHE_OIL_REVEAL)
    {
      state->cells[index].revealed = true;
      LATHE_EMIT (events, .kind = LATHE_EVENT_TERRAIN, .sprite = -1, .to = action.cell,
                  .value = lathe_oil_schema.terrains[state->cells[index].ground].symbol);
    }
  else if (action.verb == LATHE_OIL_WALK)
    {
      state->drillers[state->seat] = (uint16_t) index;
      LATHE_EMIT (events, .kind = LATHE_EVENT_MOVED, .sprite = id,
                  .from = lathe_oil_get_cell (oil, driller), .to = action.cell);
    }
  else
    lay_pipe (oil, state, scratch, index, action, events);
}

LatheOutcome
lathe_oil_step (const LatheGame *game,
                void *data,
                void *scratch,
                LatheMove move,
                LatheEvents *events)
{
  const LatheOil *oil = LATHE_OIL (game);
  LatheOilState *state = data;
  int cost = lathe_oil_get_cost (oil, state, move);

  if (cost < 0 || cost > state->points || lathe_oil_outcome (game, state) != LATHE_OUTCOME_PLAYING)
    return LATHE_OUTCOME_ILLEGAL;

  state->points = (uint8_t) (state->points - cost);
  if (move == LATHE_OIL_END_TURN)
    end_turn (oil, state, scratch, events);
  else
    act (oil, state, scratch, lathe_oil_decode (move), events);
  return lathe_oil_outcome (game, state);
}
