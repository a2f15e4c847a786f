/* Balance figures for an expedition. On each map the party is sent down a route drawn evenly from
 * all of them, so that every route is tried alike; the bot does the rest. */

#include "solve/expedition/lathe-expedition-duels.h"
#include "solve/simulate/lathe-simulate.h"

/* The random bot could swap items for ever. */
#define MAX_MOVES_PER_RUN 200000
#define MAX_DEADLY_PLACES 8

typedef struct
{
  LatheTally route; /* of the route that ends here; it is won when its boss is beaten */
  gint64 deaths;
} StopCounters;

typedef struct
{
  gint64 wins;
  gint64 unfinished;
  gint64 turns;
  LatheTally items[LATHE_EXPEDITION_MAX_ROWS];
  LatheTally synergies[LATHE_EXPEDITION_MAX_ROWS];
  StopCounters stops[]; /* of each map in turn */
} Counters;

static const LatheBotKind bots[] = {
  { "planner", N_ ("Planner bot"), lathe_expedition_bot_start, lathe_expedition_bot_choose },
  LATHE_RANDOM_BOT,
  { NULL },
};

static gsize
count_stops_before (const LatheExpedition *self, int room)
{
  gsize count = 0;

  for (int i = 0; i < room; i++)
    count += (gsize) self->maps[i].n_stops;
  return count;
}

static gsize
count_counters (const LatheGame *game)
{
  gsize n_stops = count_stops_before (LATHE_EXPEDITION (game), (int) game->world->n_rooms);

  return (sizeof (Counters) + n_stops * sizeof (StopCounters)) / sizeof (gint64);
}

/* The start itself if no boss can be reached. */
static int
draw_route (const LatheExpeditionMap *map, LatheRandom *random)
{
  guint32 n_seen = 0;
  int boss = 0;

  for (int i = 0; i < map->n_stops; i++)
    if (map->stops[i].kind == LATHE_TILE_BOSS && lathe_random_below (random, ++n_seen) == 0)
      boss = i;
  return boss;
}

static void
play (const LatheTrial *trial, gint64 *counters)
{
  const LatheExpedition *self = LATHE_EXPEDITION (trial->game);
  g_autofree LatheExpeditionState *state = lathe_game_new_state (trial->game, NULL, trial->seed);
  g_autoptr (LatheBot) bot =
    lathe_bot_new (trial->bots[0], trial->game, lathe_random_derive (trial->seed, 100));
  LatheRandom random = { lathe_random_derive (trial->seed, 101) };
  LatheOutcome outcome = LATHE_OUTCOME_PLAYING;
  Counters *counted = (Counters *) counters;
  guint64 moves_left = MIN (trial->max_moves, MAX_MOVES_PER_RUN);

  while (outcome == LATHE_OUTCOME_PLAYING && moves_left > 0)
    {
      int room = state->room;
      int goal = draw_route (&self->maps[room], &random);
      StopCounters *stops = counted->stops + count_stops_before (self, room);

      for (; outcome == LATHE_OUTCOME_PLAYING && state->room == room && moves_left > 0;
           moves_left--)
        {
          LatheMove move = lathe_bot_choose (bot, state);

          if (lathe_order_decode (move).verb == LATHE_ORDER_GO)
            move =
              LATHE_ORDER (GO, lathe_expedition_map_steer (&self->maps[room], state->stop, goal));
          outcome = trial->game->rules->step (trial->game, state, NULL, move, NULL);
          counted->turns++;
        }

      stops[goal].route.tried++;
      stops[goal].route.won += outcome == LATHE_OUTCOME_WON || state->room != room;
      if (outcome == LATHE_OUTCOME_LOST)
        stops[state->stop].deaths++;
    }

  counted->wins += outcome == LATHE_OUTCOME_WON;
  counted->unfinished += outcome != LATHE_OUTCOME_WON && outcome != LATHE_OUTCOME_LOST;
  lathe_expedition_fight_duels (&self->tables, LATHE_TABLE_ITEMS, trial->seed, counted->items);
  lathe_expedition_fight_duels (&self->tables, LATHE_TABLE_SYNERGIES, trial->seed,
                                counted->synergies);
}

static LatheValue *
new_place (const LatheGame *game, int room, const LatheWaypoint *stop)
{
  LatheValue *place = NULL;

  lathe_value_set_text (&place, "room", game->world->rooms[room].id);
  lathe_value_set (&place, "cell", lathe_cell_to_value (stop->cell));
  return place;
}

static char *
name_stop (const LatheWaypoint *stop)
{
  /* Translators: a kind of tile, and its cell. */
  return g_strdup_printf (_ ("%s at %d, %d"),
                          _ (lathe_expedition_schema.object_types[stop->kind].name), stop->cell.x,
                          stop->cell.y);
}

/* In a campaign, @text needs its map's title. */
static char *
name_in_map (const LatheWorld *world, int room, const char *text)
{
  if (lathe_world_count_rooms (world) == 1)
    return g_strdup (text);
  /* Translators: a map's title, and something on that map. */
  return g_strdup_printf (_ ("%s: %s"), lathe_level_get_title (lathe_world_get_room (world, room)),
                          text);
}

/* Returns the sum over the map's routes. */
static LatheTally
report_routes (const LatheWorld *world,
               int room,
               const StopCounters *stops,
               LatheChart *chart,
               LatheBalance *balance)
{
  const LatheGame *game = lathe_world_get_game (world);
  const LatheExpeditionMap *map = &LATHE_EXPEDITION (game)->maps[room];
  LatheTally sum = { 0 };

  for (int i = 0; i < map->n_stops; i++)
    if (map->stops[i].kind == LATHE_TILE_BOSS)
      {
        g_autofree char *name = name_stop (&map->stops[i]);
        LatheValue *route = new_place (game, room, &map->stops[i]);

        lathe_chart_add_share (chart, name, stops[i].route.won, stops[i].route.tried);
        lathe_value_set_int (&route, "games", stops[i].route.tried);
        lathe_value_set_int (&route, "wins", stops[i].route.won);
        lathe_value_append (lathe_value_edit (&balance->fields, "routes"), route);
        sum.tried += stops[i].route.tried;
        sum.won += stops[i].route.won;
      }
  return sum;
}

static void
report_deaths (const LatheWorld *world,
               int room,
               const StopCounters *stops,
               LatheChart *chart,
               LatheBalance *balance)
{
  const LatheGame *game = lathe_world_get_game (world);
  const LatheExpeditionMap *map = &LATHE_EXPEDITION (game)->maps[room];
  const LatheFlatLevel *level = &game->world->rooms[room];
  gsize n_cells = (gsize) level->width * (gsize) level->height;
  g_autofree gint64 *heat = g_new0 (gint64, n_cells);

  for (int i = 0; i < map->n_stops; i++)
    if (stops[i].deaths > 0)
      {
        g_autofree char *tile = name_stop (&map->stops[i]);
        g_autofree char *name = name_in_map (world, room, tile);
        LatheValue *death = new_place (game, room, &map->stops[i]);

        lathe_chart_add_number (chart, name, (double) stops[i].deaths);
        lathe_value_set_int (&death, "count", stops[i].deaths);
        lathe_value_append (lathe_value_edit (&balance->fields, "deaths"), death);
        heat[lathe_flat_level_index (level, map->stops[i].cell)] = stops[i].deaths;
      }
  lathe_balance_add_heat_map (balance, _ ("Where parties die"), room, heat, n_cells);
}

static int
compare_bars (gconstpointer a, gconstpointer b)
{
  double left = ((const LatheBar *) a)->value;
  double right = ((const LatheBar *) b)->value;

  return (left < right) - (left > right);
}

static void
report (const LatheWorld *world, const gint64 *counters, LatheBalance *balance)
{
  const LatheExpedition *self = LATHE_EXPEDITION (lathe_world_get_game (world));
  int n_maps = (int) lathe_world_count_rooms (world);
  const Counters *counted = (const Counters *) counters;
  LatheChart *runs = lathe_balance_add_chart (balance, _ ("Runs won"), TRUE);
  LatheChart *overview = lathe_balance_add_chart (
    balance, n_maps > 1 ? _ ("Wins by map, of the parties that reach it") : _ ("Wins by route"),
    TRUE);
  LatheChart *deaths = lathe_balance_add_chart (balance, _ ("Deadliest places"), FALSE);
  double mean_turns = (double) counted->turns / balance->n_games;
  const LatheBar *won =
    lathe_chart_add_share (runs, _ ("From start to end"), counted->wins, balance->n_games);

  balance->headline = g_strdup_printf (_ ("The bot wins %.0f%% of its runs"), 100 * won->value);
  balance->summary = g_strdup_printf (_ ("A run takes %.0f moves on average."), mean_turns);
  lathe_value_set (&balance->fields, "wins", lathe_balance_list_counts (&counted->wins, 1));
  lathe_value_set_int (&balance->fields, "losses",
                       balance->n_games - counted->wins - counted->unfinished);
  lathe_value_set_int (&balance->fields, "draws", counted->unfinished);
  lathe_value_set (&balance->fields, "mean_turns", lathe_balance_round (mean_turns));
  lathe_value_set (&balance->fields, "routes", lathe_value_new_array ());
  lathe_value_set (&balance->fields, "deaths", lathe_value_new_array ());

  lathe_expedition_report_duels (&self->tables, LATHE_TABLE_ITEMS, counted->items, balance);
  lathe_expedition_report_duels (&self->tables, LATHE_TABLE_SYNERGIES, counted->synergies, balance);

  /* A campaign's many routes come last, so that they do not bury the rest. */
  for (int room = 0; room < n_maps; room++)
    {
      const StopCounters *stops = counted->stops + count_stops_before (self, room);
      g_autofree char *title = name_in_map (world, room, _ ("Wins by route"));
      LatheChart *routes = n_maps > 1 ? lathe_balance_add_chart (balance, title, TRUE) : overview;
      LatheTally sum = report_routes (world, room, stops, routes, balance);

      report_deaths (world, room, stops, deaths, balance);
      if (n_maps > 1)
        lathe_chart_add_share (overview, lathe_level_get_title (lathe_world_get_room (world, room)),
                               sum.won, sum.tried);
    }
  g_array_sort (deaths->bars, compare_bars);
  g_array_set_size (deaths->bars, MIN (deaths->bars->len, MAX_DEADLY_PLACES));
}

const LatheSimulator lathe_simulator_expedition = { "expedition", bots, count_counters, play,
                                                    report };
