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
name_place (const LatheGame *game, int room, const LatheWaypoint *stop)
{
  const char *tile = _ (lathe_expedition_schema.object_types[stop->kind].name);

  if (game->world->n_rooms == 1)
    /* Translators: a kind of tile, and its cell. */
    return g_strdup_printf (_ ("%s at %d, %d"), tile, stop->cell.x, stop->cell.y);
  /* Translators: a map, a kind of tile, and its cell. */
  return g_strdup_printf (_ ("%s: %s at %d, %d"), game->world->rooms[room].id, tile, stop->cell.x,
                          stop->cell.y);
}

static void
report_map (const LatheGame *game,
            int room,
            const StopCounters *stops,
            LatheChart *routes,
            LatheChart *deaths,
            LatheBalance *balance)
{
  const LatheExpeditionMap *map = &LATHE_EXPEDITION (game)->maps[room];
  const LatheFlatLevel *level = &game->world->rooms[room];
  gsize n_cells = (gsize) level->width * (gsize) level->height;
  g_autofree gint64 *heat = g_new0 (gint64, n_cells);

  for (int i = 0; i < map->n_stops; i++)
    {
      const LatheWaypoint *stop = &map->stops[i];
      g_autofree char *name = stop->kind != LATHE_TILE_ROAD ? name_place (game, room, stop) : NULL;

      if (stop->kind == LATHE_TILE_BOSS)
        {
          LatheValue *route = new_place (game, room, stop);

          lathe_chart_add_share (routes, name, stops[i].route.won, stops[i].route.tried);
          lathe_value_set_int (&route, "games", stops[i].route.tried);
          lathe_value_set_int (&route, "wins", stops[i].route.won);
          lathe_value_append (lathe_value_edit (&balance->fields, "routes"), route);
        }
      if (stops[i].deaths > 0)
        {
          LatheValue *death = new_place (game, room, stop);

          lathe_chart_add_number (deaths, name, (double) stops[i].deaths);
          lathe_value_set_int (&death, "count", stops[i].deaths);
          lathe_value_append (lathe_value_edit (&balance->fields, "deaths"), death);
          heat[lathe_flat_level_index (level, stop->cell)] = stops[i].deaths;
        }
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
report (const LatheGame *game, const gint64 *counters, LatheBalance *balance)
{
  const LatheExpedition *self = LATHE_EXPEDITION (game);
  const Counters *counted = (const Counters *) counters;
  LatheChart *runs = lathe_balance_add_chart (balance, _ ("Runs won"), TRUE);
  LatheChart *routes = lathe_balance_add_chart (balance, _ ("Maps won, by the route’s end"), TRUE);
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

  for (int room = 0; room < (int) game->world->n_rooms; room++)
    report_map (game, room, counted->stops + count_stops_before (self, room), routes, deaths,
                balance);
  g_array_sort (deaths->bars, compare_bars);
  g_array_set_size (deaths->bars, MIN (deaths->bars->len, MAX_DEADLY_PLACES));

  lathe_expedition_report_duels (&self->tables, LATHE_TABLE_ITEMS, counted->items, balance);
  lathe_expedition_report_duels (&self->tables, LATHE_TABLE_SYNERGIES, counted->synergies, balance);
}

const LatheSimulator lathe_simulator_expedition = { "expedition", bots, count_counters, play,
                                                    report };
