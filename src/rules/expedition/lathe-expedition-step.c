/* The orders that a party can be given, and what they do. */

#include "rules/expedition/lathe-expedition-private.h"

#define HEALING_PRICE_PER_MEMBER 4

LatheOutcome
lathe_expedition_outcome (const LatheGame *game, const void *data)
{
  const LatheExpeditionState *state = data;

  if (state->phase == LATHE_PHASE_WON)
    return LATHE_OUTCOME_WON;
  return state->phase == LATHE_PHASE_LOST ? LATHE_OUTCOME_LOST : LATHE_OUTCOME_PLAYING;
}

static int
count_wounded (const LatheExpeditionState *state)
{
  int count = 0;

  for (int i = 0; i < state->n_members; i++)
    count += state->party[i].wounds > 0;
  return count;
}

static bool
is_well_formed (LatheOrder order)
{
  for (int i = 0; order.verb < LATHE_N_ORDERS && i < 3; i++)
    if (order.operands[i] >= LATHE_MAX (lathe_order_ranges[order.verb][i], 1))
      return false;
  return order.verb < LATHE_N_ORDERS;
}

int
lathe_expedition_get_price (const LatheExpedition *self,
                            const LatheExpeditionState *state,
                            LatheMove move)
{
  LatheOrder order = lathe_order_decode (move);

  if (state->phase != LATHE_PHASE_VILLAGE || !is_well_formed (order))
    return 0;

  switch (order.verb)
    {
    case LATHE_ORDER_DROP:
      return -lathe_item_get_price (&self->tables, state->bag[order.operands[0]]) / 4;
    case LATHE_ORDER_BUY:
      return lathe_item_get_price (&self->tables, state->wares[order.operands[0]]);
    case LATHE_ORDER_HEAL:
      return HEALING_PRICE_PER_MEMBER * count_wounded (state);
    case LATHE_ORDER_RECRUIT:
      return state->recruit != LATHE_NO_ROW
               ? self->tables.rows[LATHE_TABLE_CHARACTERS][state->recruit].gold
               : 0;
    default:
      return 0;
    }
}

static LatheBattleAction
to_action (LatheOrder order)
{
  return (LatheBattleAction){ order.operands[0], order.operands[1], order.operands[2] };
}

static bool
allows_equipping (const LatheExpedition *self,
                  const LatheExpeditionState *state,
                  const int *operands)
{
  LatheItem item = state->bag[operands[0]];

  return operands[1] < state->n_members && lathe_item_fits (&self->tables, item, operands[2])
         && (item.kind > 0 || state->party[operands[1]].worn[operands[2]].kind > 0);
}

bool
lathe_expedition_allows (const LatheExpedition *self,
                         const LatheExpeditionState *state,
                         LatheMove move)
{
  LatheOrder order = lathe_order_decode (move);
  bool at_leisure = state->phase == LATHE_PHASE_ROAD || state->phase == LATHE_PHASE_VILLAGE;
  bool in_battle = state->phase == LATHE_PHASE_BATTLE;
  int first = order.operands[0];

  if (!is_well_formed (order) || lathe_expedition_get_price (self, state, move) > state->gold)
    return false;

  switch (order.verb)
    {
    case LATHE_ORDER_GO:
      return at_leisure && lathe_expedition_get_stop (self, state)->children[first] >= 0;
    case LATHE_ORDER_EQUIP:
      return at_leisure && allows_equipping (self, state, order.operands);
    case LATHE_ORDER_DROP:
      return at_leisure && state->bag[first].kind > 0;
    case LATHE_ORDER_BUY:
      return state->wares[first].kind > 0 && lathe_expedition_find_room_in_bag (state) >= 0;
    case LATHE_ORDER_HEAL:
      return state->phase == LATHE_PHASE_VILLAGE && count_wounded (state) > 0;
    case LATHE_ORDER_RECRUIT:
      return state->recruit != LATHE_NO_ROW && state->n_members < LATHE_SIDE_SIZE;
    case LATHE_ORDER_CARD:
      return state->phase == LATHE_PHASE_CARDS && state->cards[first] != LATHE_NO_ROW;
    case LATHE_ORDER_ACT:
      return in_battle && lathe_battle_allows (&state->battle, &self->tables, to_action (order));
    case LATHE_ORDER_WAIT:
      return in_battle && lathe_battle_find_ready (&state->battle) < 0;
    default:
      return in_battle;
    }
}

/* Exactly the legal moves, so that bots can use it. */
size_t
lathe_expedition_list_moves (const LatheGame *game,
                             const void *data,
                             void *scratch,
                             LatheMove *moves)
{
  size_t count = 0;

  for (LatheOrderVerb verb = 0; verb < LATHE_N_ORDERS; verb++)
    {
      const int *ranges = lathe_order_ranges[verb];

      for (int a = 0; a < LATHE_MAX (ranges[0], 1); a++)
        for (int b = 0; b < LATHE_MAX (ranges[1], 1); b++)
          for (int c = 0; c < LATHE_MAX (ranges[2], 1); c++)
            {
              LatheMove move = lathe_order_encode ((LatheOrder){ verb, { a, b, c } });

              if (lathe_expedition_allows (LATHE_EXPEDITION (game), data, move))
                moves[count++] = move;
            }
    }
  return count;
}

static void
go (LatheJourney *journey, int direction)
{
  const LatheWaypoint *from = lathe_expedition_get_stop (journey->self, journey->state);
  const LatheWaypoint *to;

  journey->state->stop = from->children[direction];
  to = lathe_expedition_get_stop (journey->self, journey->state);
  LATHE_EMIT (journey->events, .kind = LATHE_EVENT_TURNED, .sprite = LATHE_PARTY_ID,
              .value = direction);
  LATHE_EMIT (journey->events, .kind = LATHE_EVENT_MOVED, .sprite = LATHE_PARTY_ID,
              .from = from->cell, .to = to->cell);
  if (to->object >= 0)
    LATHE_EMIT (journey->events, .kind = LATHE_EVENT_CHANGED, .phase = 1, .sprite = to->object,
                .to = to->cell, .value = 1);
  lathe_journey_arrive (journey);
}

static void
swap_items (LatheItem *a, LatheItem *b)
{
  LatheItem held = *a;

  *a = *b;
  *b = held;
}

static void
recruit (LatheJourney *journey)
{
  LatheExpeditionState *state = journey->state;

  state->party[state->n_members] = (LatheMember){ state->recruit, state->party[0].level };
  state->recruit = LATHE_NO_ROW;
  lathe_note (journey->events, LATHE_NOTE_RECRUITED, state->n_members++, 0);
}

static void
play_card (LatheJourney *journey, int card)
{
  journey->state->phase = LATHE_PHASE_ROAD;
  lathe_note (journey->events, LATHE_NOTE_CARD, -1, card);
  lathe_journey_meet_fate (journey, &journey->self->tables.rows[LATHE_TABLE_CARDS][card]);
}

static void
fight (LatheJourney *journey, LatheOrder order)
{
  const LatheTables *tables = &journey->self->tables;
  LatheBattle *battle = &journey->state->battle;

  if (order.verb == LATHE_ORDER_ACT)
    lathe_battle_act (battle, tables, to_action (order), journey->events);
  else
    lathe_battle_tick (battle, tables, journey->events);
  while (order.verb == LATHE_ORDER_WAIT && lathe_battle_find_ready (battle) < 0
         && lathe_battle_get_outcome (battle) == LATHE_OUTCOME_PLAYING)
    lathe_battle_tick (battle, tables, journey->events);

  if (lathe_battle_get_outcome (battle) != LATHE_OUTCOME_PLAYING)
    lathe_journey_end_battle (journey);
}

LatheOutcome
lathe_expedition_step (const LatheGame *game,
                       void *data,
                       void *scratch,
                       LatheMove move,
                       LatheEvents *events)
{
  LatheExpeditionState *state = data;
  LatheJourney journey = { LATHE_EXPEDITION (game), state, events };
  LatheOrder order = lathe_order_decode (move);
  int first = order.operands[0];

  if (!lathe_expedition_allows (journey.self, state, move))
    return LATHE_OUTCOME_ILLEGAL;
  lathe_journey_add_gold (&journey, -lathe_expedition_get_price (journey.self, state, move));

  switch (order.verb)
    {
    case LATHE_ORDER_GO:
      go (&journey, first);
      break;
    case LATHE_ORDER_EQUIP:
      swap_items (&state->bag[first], &state->party[order.operands[1]].worn[order.operands[2]]);
      break;
    case LATHE_ORDER_DROP:
      state->bag[first] = (LatheItem){ 0 };
      break;
    case LATHE_ORDER_BUY:
      swap_items (&state->wares[first], &state->bag[lathe_expedition_find_room_in_bag (state)]);
      break;
    case LATHE_ORDER_HEAL:
      for (int i = 0; i < state->n_members; i++)
        state->party[i].wounds = 0;
      break;
    case LATHE_ORDER_RECRUIT:
      recruit (&journey);
      break;
    case LATHE_ORDER_CARD:
      play_card (&journey, state->cards[first]);
      break;
    default:
      fight (&journey, order);
      break;
    }
  return lathe_expedition_outcome (game, state);
}
