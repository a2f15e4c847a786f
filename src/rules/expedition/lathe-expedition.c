/* The expedition rule set: compiling a campaign, and what may be asked of a position. */

#include <stdlib.h>

#include "rules/expedition/lathe-expedition-private.h"

/* Every way to equip and to drop, and to spare for the rest. */
#define MAX_MOVES (LATHE_BAG_SIZE * (LATHE_SIDE_SIZE * LATHE_N_SLOTS + 1) + 16)

static void
check_party (const LatheGame *game, int room, LatheProblems *problems)
{
  const LatheValue *party = lathe_value_get (game->world->rooms[room].settings, "party");
  bool whole = lathe_value_count (party) > 0;

  for (size_t i = 0; i < lathe_value_count (party); i++)
    whole = whole
            && lathe_tables_find (game, LATHE_TABLE_CHARACTERS, lathe_value_at (party, i))
                 != LATHE_NO_ROW;
  if (!whole)
    lathe_problems_add (problems, LATHE_IN_ROOM (room), N_ ("The map needs a starting party"));
}

/* Counts, for each map, the gates of @map that lead to it. */
static void
count_gates (const LatheExpeditionMap *map, int *entries, int sign)
{
  for (int i = 0; i < map->n_stops; i++)
    if (map->stops[i].next_map >= 0)
      entries[map->stops[i].next_map] += sign;
}

/* A campaign starts on the first map that no gate leads to. Maps are then taken away while no
 * gate leads to them; any that are left form a circle. */
static void
order_campaign (LatheExpedition *self, LatheProblems *problems)
{
  int n_maps = (int) self->game.world->n_rooms;
  int *entries = LATHE_NEW (int, (size_t) n_maps);
  int n_left = n_maps;

  for (int room = 0; room < n_maps; room++)
    count_gates (&self->maps[room], entries, 1);
  for (int room = n_maps - 1; room >= 0; room--)
    if (entries[room] == 0)
      self->game.start_room = room;

  for (int before = n_left + 1; n_left > 0 && n_left < before;)
    {
      before = n_left;
      for (int room = 0; room < n_maps; room++)
        if (entries[room] == 0)
          {
            count_gates (&self->maps[room], entries, -1);
            entries[room] = -1;
            n_left--;
          }
    }
  if (n_left > 0)
    lathe_problems_add (problems, LATHE_IN_WORLD,
                        N_ ("The gates of the campaign lead round in a circle"));
  free (entries);
}

static void
compile (LatheGame *game, LatheProblems *problems)
{
  LatheExpedition *self = (LatheExpedition *) game;

  self->maps = LATHE_POOL_NEW (&game->pool, LatheExpeditionMap, game->world->n_rooms);
  for (int room = 0; room < (int) game->world->n_rooms; room++)
    {
      lathe_expedition_map_compile (&self->maps[room], game, room, problems);
      check_party (game, room, problems);
    }
  lathe_tables_compile (&self->tables, game, problems);
  order_campaign (self, problems);

  game->seed = lathe_random_parse_seed (lathe_properties_get_text (
    lathe_expedition_schema.settings, game->world->rooms[game->start_room].settings, "seed"));
  game->state_size = sizeof (LatheExpeditionState);
  game->max_moves = MAX_MOVES;
}

static void
start (const LatheGame *game, void *data, void *scratch, uint64_t seed)
{
  LatheJourney journey = { LATHE_EXPEDITION (game), data };

  journey.state->seed = seed;
  lathe_journey_set_out (&journey, game->start_room);
}

static void
draw (const LatheGame *game, const void *data, void *scratch, int viewer, LathePicture *picture)
{
  const LatheExpeditionState *state = data;
  const LatheWaypoint *stops = LATHE_EXPEDITION (game)->maps[state->room].stops;
  const LatheWaypoint *here = &stops[state->stop];
  int facing = here->parent >= 0
                 ? lathe_grid_direction_to (LATHE_GRID_HEX, stops[here->parent].cell, here->cell)
                 : 1;
  const LatheRow *leader =
    &LATHE_EXPEDITION (game)->tables.rows[LATHE_TABLE_CHARACTERS][state->party[0].character];

  lathe_picture_begin (picture, game->world, state->room);
  lathe_picture_add_objects (picture, &lathe_expedition_schema);
  for (int stop = state->stop; stop >= 0; stop = stops[stop].parent)
    if (stops[stop].object >= 0)
      lathe_picture_find (picture, stops[stop].object)->state = 1;
  lathe_picture_add (picture,
                     (LatheSprite){ LATHE_PARTY_ID, &lathe_expedition_party_type,
                                    .cell = here->cell, .facing = facing, .state = leader->look });
}

static LatheCell
locate (const LatheGame *game, const void *data, int *room)
{
  const LatheExpeditionState *state = data;

  if (room != NULL)
    *room = state->room;
  return lathe_expedition_get_stop (LATHE_EXPEDITION (game), state)->cell;
}

/* With the room's own starting party: this is how one map of a campaign is played alone. */
static bool
place (const LatheGame *game, void *data, void *scratch, int room, LatheCell cell)
{
  LatheJourney journey = { LATHE_EXPEDITION (game), data };
  int stop = lathe_expedition_map_find_stop (&journey.self->maps[room], cell);

  if (stop < 0)
    return false;
  lathe_journey_set_out (&journey, room);
  journey.state->stop = stop;
  lathe_journey_arrive (&journey);
  return true;
}

static void
conceal (const LatheGame *game, void *data, int seat)
{
  LatheExpeditionState *state = data;

  state->seed = 0;
  state->battle.random.state = 0;
}

static void
new_level (LatheFlatLevel *room, LatheValue **tables)
{
  static const struct
  {
    const char *type;
    LatheCell cell;
  } tiles[] = {
    { "start", { 1, 4 } },     { "treasure", { 2, 4 } }, { "battle", { 3, 4 } },
    { "companion", { 4, 4 } }, { "terrain", { 4, 3 } },  { "village", { 5, 2 } },
    { "boss", { 6, 2 } },      { "event", { 4, 5 } },    { "battle", { 5, 6 } },
    { "treasure", { 6, 6 } },  { "boss", { 7, 6 } },
  };

  lathe_flat_level_init (room, "trail", 10, 9, ' ');
  for (size_t i = 0; i < LATHE_COUNT (tiles); i++)
    {
      room->terrain[lathe_flat_level_index (room, tiles[i].cell)] = '.';
      lathe_value_append (&room->objects, lathe_object_new (tiles[i].type, tiles[i].cell));
    }
  lathe_value_append (lathe_value_edit (&room->settings, "party"), lathe_value_new_text ("knight"));
  lathe_value_append (lathe_value_edit (&room->settings, "party"), lathe_value_new_text ("mage"));
  lathe_value_append (lathe_value_edit (&room->settings, "gear"), lathe_value_new_text ("smite"));
  lathe_value_append (lathe_value_edit (&room->settings, "gear"), lathe_value_new_text ("mend"));
  *tables = lathe_expedition_new_tables ();
}

const LatheRuleSet lathe_rule_set_expedition = {
  .id = "expedition",
  .name = N_ ("Expedition"),
  .summary = N_ ("A party follows branching roads to a boss, and fights on the way."),
  .schema = &lathe_expedition_schema,
  .abilities = LATHE_CAN_SIMULATE | LATHE_CAN_GENERATE,
  .ticks_per_second = LATHE_BATTLE_TICKS_PER_SECOND,
  .move_separator = " ",
  .game_size = sizeof (LatheExpedition),
  .compile = compile,
  .start = start,
  .outcome = lathe_expedition_outcome,
  .list_moves = lathe_expedition_list_moves,
  .step = lathe_expedition_step,
  .parse_move = lathe_expedition_parse_move,
  .print_move = lathe_expedition_print_move,
  .draw = draw,
  .describe = lathe_expedition_describe,
  .locate = locate,
  .place = place,
  .conceal = conceal,
  .new_level = new_level,
};
