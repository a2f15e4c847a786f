/* What happens to a party on each kind of tile. */

#include <string.h>

#include "rules/expedition/lathe-expedition-private.h"

#define MOST_GOLD 999999
#define PERCENT_OF_BATTLES_WITH_LOOT 35
#define PERCENT_HEALED_AFTER_BATTLE 10
#define DIFFICULTY_PER_EXTRA_ENEMY 4

enum
{
  PURPOSE_ARRIVAL,
  PURPOSE_LOOT,
};

static const LatheExpeditionMap *
get_map (const LatheJourney *journey)
{
  return &journey->self->maps[journey->state->room];
}

/* Chance depends on the place and not on the way there, so a route is the same when tried again. */
static void
seed_chance (LatheJourney *journey, uint64_t purpose)
{
  const LatheExpeditionState *state = journey->state;
  LatheCell cell = lathe_expedition_get_stop (journey->self, state)->cell;
  uint64_t map = (uint64_t) get_map (journey)->difficulty;

  journey->random.state = lathe_random_derive (
    lathe_random_at (lathe_random_derive (state->seed, map), cell.x, cell.y), purpose);
}

/* One of the rows at home in this biome whose boss or suffix flag is @special, or LATHE_NO_ROW. */
static int
draw_row (LatheJourney *journey, LatheTableId table, bool special)
{
  const LatheTables *tables = &journey->self->tables;
  int fitting[LATHE_EXPEDITION_MAX_ROWS];
  uint32_t count = 0;

  for (int i = 0; i < tables->counts[table]; i++)
    {
      const LatheRow *row = &tables->rows[table][i];

      if ((row->biome == LATHE_BIOME_ANY || row->biome == get_map (journey)->biome)
          && (row->is_boss || row->is_suffix) == special)
        fitting[count++] = i;
    }
  return count > 0 ? fitting[lathe_random_below (&journey->random, count)] : LATHE_NO_ROW;
}

static int
named_or_drawn (LatheJourney *journey, LatheTableId table, const char *key)
{
  const LatheValue *tile = lathe_expedition_get_stop (journey->self, journey->state)->tile;
  int named = lathe_tables_find (&journey->self->game, table, lathe_value_get (tile, key));

  return named != LATHE_NO_ROW ? named : draw_row (journey, table, false);
}

static int
get_tile_number (const LatheJourney *journey, const char *key)
{
  const LatheWaypoint *stop = lathe_expedition_get_stop (journey->self, journey->state);

  return lathe_properties_get_number (lathe_expedition_schema.object_types[stop->kind].properties,
                                      stop->tile, key);
}

static LatheItem
make_item (LatheJourney *journey, int kind, LatheRarity rarity)
{
  int difficulty = get_map (journey)->difficulty;
  LatheItem item = { (uint8_t) (kind + 1) };
  bool suffix_first = lathe_random_chance (&journey->random, 50);
  int roll = (int) lathe_random_below (&journey->random, 100);

  if (kind == LATHE_NO_ROW)
    return item;
  if (rarity == LATHE_RARITY_ANY)
    rarity = (roll < 15 + 5 * difficulty) + (roll < 2 * difficulty);

  /* A rare item has one affix, and a legendary one both. */
  item.rarity = (uint8_t) rarity;
  if (rarity == LATHE_RARITY_LEGENDARY || (rarity == LATHE_RARITY_RARE && !suffix_first))
    item.prefix = (uint8_t) (draw_row (journey, LATHE_TABLE_AFFIXES, false) + 1);
  if (rarity == LATHE_RARITY_LEGENDARY || (rarity == LATHE_RARITY_RARE && suffix_first))
    item.suffix = (uint8_t) (draw_row (journey, LATHE_TABLE_AFFIXES, true) + 1);
  return item;
}

static LatheItem
draw_item (LatheJourney *journey, LatheRarity rarity)
{
  return make_item (journey, draw_row (journey, LATHE_TABLE_ITEMS, false), rarity);
}

void
lathe_journey_add_gold (LatheJourney *journey, int gold)
{
  LatheExpeditionState *state = journey->state;

  gold = LATHE_MIN (LATHE_MAX (gold, -state->gold), MOST_GOLD - state->gold);
  state->gold += gold;
  if (gold != 0)
    lathe_note (journey->events, LATHE_NOTE_GOLD, -1, gold);
}

int
lathe_expedition_find_room_in_bag (const LatheExpeditionState *state)
{
  for (int place = 0; place < LATHE_BAG_SIZE; place++)
    if (state->bag[place].kind == 0)
      return place;
  return -1;
}

static void
find_item (LatheJourney *journey, LatheItem item)
{
  int place = lathe_expedition_find_room_in_bag (journey->state);

  if (place < 0)
    lathe_journey_add_gold (journey, lathe_item_get_price (&journey->self->tables, item) / 4);
  else if (item.kind > 0)
    {
      journey->state->bag[place] = item;
      lathe_note (journey->events, LATHE_NOTE_ITEM, -1, place);
    }
}

static void
change_health (LatheJourney *journey, int percent)
{
  for (int i = 0; i < journey->state->n_members; i++)
    {
      LatheMember *member = &journey->state->party[i];
      int most = lathe_fighter_from_member (&journey->self->tables, member).stats[LATHE_STAT_HP];

      member->wounds = LATHE_MIN (LATHE_MAX (member->wounds - most * percent / 100, 0), most - 1);
    }
}

static void
change_levels (LatheJourney *journey, int levels)
{
  for (int i = 0; i < journey->state->n_members; i++)
    {
      LatheMember *member = &journey->state->party[i];

      member->level = LATHE_MIN (LATHE_MAX (member->level + levels, 1), LATHE_MAX_MEMBER_LEVEL);
    }
  lathe_note (journey->events, LATHE_NOTE_LEVEL, -1, levels);
}

void
lathe_journey_meet_fate (LatheJourney *journey, const LatheRow *row)
{
  seed_chance (journey, PURPOSE_LOOT);
  for (size_t i = 0; i < LATHE_COUNT (row->fates); i++)
    {
      LatheFate fate = row->fates[i];

      if (fate.kind == LATHE_FATE_HEALTH)
        change_health (journey, fate.amount);
      else if (fate.kind == LATHE_FATE_GOLD)
        lathe_journey_add_gold (journey, fate.amount);
      else if (fate.kind == LATHE_FATE_ITEM)
        find_item (journey, draw_item (journey, LATHE_MIN (LATHE_MAX (fate.amount, 1), 3) - 1));
      else if (fate.kind == LATHE_FATE_LEVEL)
        change_levels (journey, fate.amount);
    }
}

static int
draw_enemy (LatheJourney *journey, bool boss)
{
  int enemy = draw_row (journey, LATHE_TABLE_ENEMIES, boss);

  if (enemy != LATHE_NO_ROW)
    return enemy;
  return (int) lathe_random_below (&journey->random,
                                   (uint32_t) journey->self->tables.counts[LATHE_TABLE_ENEMIES]);
}

static void
begin_battle (LatheJourney *journey, const LatheWaypoint *stop)
{
  const LatheTables *tables = &journey->self->tables;
  const LatheValue *named = lathe_value_get (stop->tile, "enemies");
  LatheExpeditionState *state = journey->state;
  LatheFighter *fighters = state->battle.fighters;
  int difficulty = get_map (journey)->difficulty;
  bool boss = stop->kind == LATHE_TILE_BOSS;
  int count = (boss ? 1 : lathe_random_between (&journey->random, 2, 3))
              + difficulty / DIFFICULTY_PER_EXTRA_ENEMY;

  if (lathe_value_count (named) > 0)
    count = (int) lathe_value_count (named);
  for (int i = 0; i < state->n_members; i++)
    fighters[i] = lathe_fighter_from_member (tables, &state->party[i]);
  for (int i = 0; i < LATHE_MIN (count, LATHE_SIDE_SIZE); i++)
    {
      int enemy = lathe_tables_find (&journey->self->game, LATHE_TABLE_ENEMIES,
                                     lathe_value_at (named, (size_t) i));

      fighters[LATHE_SIDE_SIZE + i] = lathe_fighter_from_enemy (
        tables, enemy != LATHE_NO_ROW ? enemy : draw_enemy (journey, boss && i == 0), difficulty);
    }

  state->battle.random = journey->random;
  state->phase = LATHE_PHASE_BATTLE;
  lathe_note (journey->events, LATHE_NOTE_BATTLE, -1, boss);
}

static void
meet_companion (LatheJourney *journey)
{
  int character = named_or_drawn (journey, LATHE_TABLE_CHARACTERS, "character");

  if (lathe_random_chance (&journey->random, get_tile_number (journey, "chance")))
    journey->state->recruit = character;
  else
    lathe_note (journey->events, LATHE_NOTE_DECLINED, -1, character);
}

static void
enter_village (LatheJourney *journey)
{
  journey->state->phase = LATHE_PHASE_VILLAGE;
  journey->state->recruit = draw_row (journey, LATHE_TABLE_CHARACTERS, false);
  for (int i = 0; i < LATHE_N_OFFERS; i++)
    journey->state->wares[i] = draw_item (journey, LATHE_RARITY_ANY);
}

static void
meet_incident (LatheJourney *journey)
{
  int incident = draw_row (journey, LATHE_TABLE_INCIDENTS, false);

  if (incident == LATHE_NO_ROW)
    return;
  lathe_note (journey->events, LATHE_NOTE_INCIDENT, -1, incident);
  lathe_journey_meet_fate (journey, &journey->self->tables.rows[LATHE_TABLE_INCIDENTS][incident]);
}

static void
deal_cards (LatheJourney *journey)
{
  int count = journey->self->tables.counts[LATHE_TABLE_CARDS];
  int deck[LATHE_EXPEDITION_MAX_ROWS];

  for (int i = 0; i < count; i++)
    deck[i] = i;
  lathe_random_shuffle (&journey->random, deck, (size_t) count, sizeof (int));
  for (int i = 0; i < LATHE_MIN (count, LATHE_N_OFFERS); i++)
    journey->state->cards[i] = deck[i];
  if (count > 0)
    journey->state->phase = LATHE_PHASE_CARDS;
}

void
lathe_journey_arrive (LatheJourney *journey)
{
  LatheExpeditionState *state = journey->state;
  const LatheWaypoint *stop = lathe_expedition_get_stop (journey->self, state);

  state->phase = LATHE_PHASE_ROAD;
  state->recruit = LATHE_NO_ROW;
  memset (state->cards, 0xff, sizeof state->cards);
  memset (state->wares, 0, sizeof state->wares);
  memset (&state->battle, 0, sizeof state->battle);
  seed_chance (journey, PURPOSE_ARRIVAL);

  if (stop->kind == LATHE_TILE_TREASURE)
    find_item (journey, make_item (journey, named_or_drawn (journey, LATHE_TABLE_ITEMS, "item"),
                                   get_tile_number (journey, "rarity")));
  else if (stop->kind == LATHE_TILE_BATTLE || stop->kind == LATHE_TILE_BOSS)
    begin_battle (journey, stop);
  else if (stop->kind == LATHE_TILE_VILLAGE)
    enter_village (journey);
  else if (stop->kind == LATHE_TILE_COMPANION)
    meet_companion (journey);
  else if (stop->kind == LATHE_TILE_TERRAIN)
    meet_incident (journey);
  else if (stop->kind == LATHE_TILE_EVENT)
    deal_cards (journey);
}

static void
pass_gate (LatheJourney *journey, int room)
{
  find_item (journey, draw_item (journey, LATHE_RARITY_RARE));
  change_levels (journey, 1);
  change_health (journey, 100);
  journey->state->room = room;
  journey->state->stop = 0;
  LATHE_EMIT (journey->events, .kind = LATHE_EVENT_ENTERED, .phase = 2, .sprite = -1,
              .value = room);
  lathe_journey_arrive (journey);
}

void
lathe_journey_end_battle (LatheJourney *journey)
{
  LatheExpeditionState *state = journey->state;
  const LatheWaypoint *stop = lathe_expedition_get_stop (journey->self, state);
  const LatheFighter *fighters = state->battle.fighters;
  int gold = 0;

  if (lathe_battle_get_outcome (&state->battle) == LATHE_OUTCOME_LOST)
    {
      state->phase = LATHE_PHASE_LOST;
      return;
    }

  lathe_note (journey->events, LATHE_NOTE_VICTORY, -1, 0);
  for (int i = 0; i < state->n_members; i++)
    state->party[i].wounds = fighters[i].stats[LATHE_STAT_HP] - fighters[i].hp;
  change_health (journey, PERCENT_HEALED_AFTER_BATTLE);
  for (int i = LATHE_SIDE_SIZE; i < LATHE_N_FIGHTERS && fighters[i].stats[LATHE_STAT_HP] > 0; i++)
    gold += journey->self->tables.rows[LATHE_TABLE_ENEMIES][fighters[i].row].gold;
  lathe_journey_add_gold (journey, gold);

  seed_chance (journey, PURPOSE_LOOT);
  state->phase = stop->kind == LATHE_TILE_BOSS ? LATHE_PHASE_WON : LATHE_PHASE_ROAD;
  if (stop->next_map >= 0)
    pass_gate (journey, stop->next_map);
  else if (stop->kind == LATHE_TILE_BATTLE
           && lathe_random_chance (&journey->random, PERCENT_OF_BATTLES_WITH_LOOT))
    find_item (journey, draw_item (journey, LATHE_RARITY_ANY));
}

/* Deals the gear round the party, so that the first member does not get it all. */
static void
hand_out (LatheJourney *journey, LatheItem item, int first_member)
{
  LatheExpeditionState *state = journey->state;

  for (int i = 0; i < state->n_members; i++)
    for (LatheSlot slot = 0; slot < LATHE_N_SLOTS; slot++)
      {
        LatheItem *worn = &state->party[(first_member + i) % state->n_members].worn[slot];

        if (worn->kind == 0 && lathe_item_fits (&journey->self->tables, item, slot))
          {
            *worn = item;
            return;
          }
      }
  find_item (journey, item);
}

void
lathe_journey_set_out (LatheJourney *journey, int room)
{
  const LatheGame *game = &journey->self->game;
  const LatheValue *settings = game->world->rooms[room].settings;
  const LatheValue *party = lathe_value_get (settings, "party");
  const LatheValue *gear = lathe_value_get (settings, "gear");
  LatheExpeditionState *state = journey->state;

  *state = (LatheExpeditionState){
    .seed = state->seed,
    .room = room,
    .gold = lathe_properties_get_number (lathe_expedition_schema.settings, settings, "gold"),
    .n_members = (int) lathe_value_count (party),
  };
  for (int i = 0; i < state->n_members; i++)
    state->party[i] = (LatheMember){
      lathe_tables_find (game, LATHE_TABLE_CHARACTERS, lathe_value_at (party, (size_t) i)),
      lathe_properties_get_number (lathe_expedition_schema.settings, settings, "party_level"),
    };
  for (size_t i = 0; i < lathe_value_count (gear); i++)
    hand_out (
      journey,
      (LatheItem){
        (uint8_t) (lathe_tables_find (game, LATHE_TABLE_ITEMS, lathe_value_at (gear, i)) + 1) },
      (int) i);
  lathe_journey_arrive (journey);
}
