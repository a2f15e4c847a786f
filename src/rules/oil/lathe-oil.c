/* The oil rule set: compiling a map, and what may be asked of a position. */

#include <string.h>

#include "rules/oil/lathe-oil-private.h"

/* Four neighbours to reveal or walk to, four outputs on each of five cells, and ending the turn. */
#define MAX_MOVES (4 + 5 * 4 + 1)

static void
read_settings (LatheOil *self, const LatheValue *values)
{
  static const char *const move_costs[] = { "move_desert_cost", "move_mountain_cost",
                                            "move_geyser_cost" };
  static const char *const build_costs[] = { "build_desert_cost", "build_mountain_cost",
                                             "build_geyser_cost" };
  const LatheProperty *list = lathe_oil_schema.settings;

  for (int ground = 0; ground < LATHE_OIL_VOID; ground++)
    {
      self->move_costs[ground] = lathe_properties_get_number (list, values, move_costs[ground]);
      self->build_costs[ground] = lathe_properties_get_number (list, values, build_costs[ground]);
    }
  self->reveal_cost = lathe_properties_get_number (list, values, "reveal_cost");
  self->turn_cost = lathe_properties_get_number (list, values, "turn_cost");
  self->die = lathe_properties_get_number (list, values, "die");
  self->points_to_win = lathe_properties_get_number (list, values, "points_to_win");
  self->max_rounds = lathe_properties_get_number (list, values, "max_rounds");
  self->scores_at_end = strcmp (lathe_properties_get_text (list, values, "scoring"), "end") == 0;
  self->reaches_neighbours =
    strcmp (lathe_properties_get_text (list, values, "reach"), "neighbours") == 0;
  self->deals_afresh = lathe_properties_get_number (list, values, "deal");
  self->game.seed = lathe_random_parse_seed (lathe_properties_get_text (list, values, "seed"));
}

static void
read_terrain (LatheOil *self, const LatheFlatLevel *level)
{
  LatheFlatLevel flat = *level;

  for (uint32_t cell = 0; cell < self->n_cells; cell++)
    {
      const LatheTerrain *terrain =
        lathe_schema_find_terrain (&lathe_oil_schema, level->terrain[cell]);
      LatheOilGround ground = (LatheOilGround) (terrain - lathe_oil_schema.terrains);

      self->painted[cell] =
        (LatheOilCell){ .ground = ground, .revealed = ground == LATHE_OIL_VOID };
      self->home_of[cell] = -1;
      self->n_geysers += ground == LATHE_OIL_GEYSER;
      self->n_mountains += ground == LATHE_OIL_MOUNTAIN;
    }

  /* Heights that a pasted level brought along mean nothing here. */
  flat.heights = NULL;
  lathe_path_find_exits (&lathe_oil_schema, &flat, self->exits);
}

static void
read_homes (LatheOil *self, const LatheFlatLevel *level, LatheProblems *problems)
{
  int n_homes = 0;

  for (size_t i = 0; i < lathe_value_count (level->objects); i++)
    {
      const LatheValue *object = lathe_value_at (level->objects, i);
      LathePlace place = LATHE_AT_OBJECT (0, i, lathe_object_get_cell (object));
      size_t cell = lathe_flat_level_index (level, place.cell);

      if (strcmp (lathe_object_get_type_id (object), "home") != 0)
        continue;
      if (self->painted[cell].ground != LATHE_OIL_DESERT)
        lathe_problems_add (problems, place, N_ ("A home must stand on desert"));
      else if (self->home_of[cell] >= 0)
        lathe_problems_add (problems, place, N_ ("Two homes share a cell"));
      else if (n_homes == LATHE_MAX_SEATS)
        lathe_problems_add (problems, place, N_ ("A map has at most four homes"));
      else
        {
          self->painted[cell].revealed = true;
          self->home_of[cell] = (int16_t) n_homes;
          self->home_objects[n_homes] = (int) i;
          self->liveries[n_homes] = LATHE_OIL_LIVERY (
            n_homes, lathe_properties_get_number (lathe_oil_schema.object_types[0].properties,
                                                  object, "color"));
          self->homes[n_homes++] = (uint32_t) cell;
        }
    }

  if (n_homes < 2)
    lathe_problems_add (problems, LATHE_IN_ROOM (0), N_ ("A map needs at least two homes"));
  self->game.n_seats = n_homes;
}

static void
compile (LatheGame *game, LatheProblems *problems)
{
  LatheOil *self = (LatheOil *) game;
  const LatheFlatLevel *level = &game->world->rooms[0];

  self->width = level->width;
  self->height = level->height;
  self->n_cells = (uint32_t) (level->width * level->height);
  self->exits = LATHE_POOL_NEW (&game->pool, uint8_t, self->n_cells);
  self->home_of = LATHE_POOL_NEW (&game->pool, int16_t, self->n_cells);
  self->painted = LATHE_POOL_NEW (&game->pool, LatheOilCell, self->n_cells);

  read_settings (self, level->settings);
  read_terrain (self, level);
  read_homes (self, level, problems);

  game->state_size = sizeof (LatheOilState) + self->n_cells * sizeof (LatheOilCell);
  game->scratch_size = sizeof (LatheOilScratch) + lathe_path_search_size (self->n_cells);
  game->max_moves = MAX_MOVES;
}

static void
describe (const LatheGame *game, const void *data, LatheValue **fields)
{
  const LatheOilState *state = data;

  lathe_value_set_int (fields, "seat", state->seat + 1);
  lathe_value_set_int (fields, "action_points", state->points);
  for (int seat = 0; seat < game->n_seats; seat++)
    {
      lathe_value_append (lathe_value_edit (fields, "scores"),
                          lathe_value_new_int (state->scores[seat]));
      lathe_value_append (
        lathe_value_edit (fields, "drillers"),
        lathe_cell_to_value (lathe_oil_get_cell (LATHE_OIL (game), state->drillers[seat])));
    }
  if (state->winner >= 0)
    lathe_value_set_int (fields, "winner", state->winner + 1);
}

static int
seat_to_move (const LatheGame *game, const void *state)
{
  return ((const LatheOilState *) state)->seat;
}

static int
score (const LatheGame *game, const void *state, int seat)
{
  return ((const LatheOilState *) state)->scores[seat];
}

static int
winner (const LatheGame *game, const void *state)
{
  return ((const LatheOilState *) state)->winner;
}

static void
conceal (const LatheGame *game, void *data, int seat)
{
  LatheOilState *state = data;

  state->dice.state = 0;
  for (uint32_t cell = 0; cell < LATHE_OIL (game)->n_cells; cell++)
    if (!state->cells[cell].revealed)
      state->cells[cell].ground = LATHE_OIL_DESERT;
}

static void
new_level (LatheFlatLevel *room, LatheValue **tables)
{
  lathe_oil_make_map (&(LatheOilMapSpec){ 9, 9, 4, 3 }, 1, room);
}

const LatheRuleSet lathe_rule_set_oil = {
  .id = "oil",
  .name = N_ ("Oil"),
  .summary = N_ ("Two to four rivals explore a desert and pipe its oil home."),
  .schema = &lathe_oil_schema,
  .abilities = LATHE_CAN_SIMULATE | LATHE_CAN_GENERATE,
  .move_separator = " ",
  .game_size = sizeof (LatheOil),
  .compile = compile,
  .start = lathe_oil_start,
  .outcome = lathe_oil_outcome,
  .list_moves = lathe_oil_list_moves,
  .step = lathe_oil_step,
  .parse_move = lathe_oil_parse_move,
  .print_move = lathe_oil_print_move,
  .draw = lathe_oil_draw,
  .describe = describe,
  .seat_to_move = seat_to_move,
  .score = score,
  .winner = winner,
  .conceal = conceal,
  .new_level = new_level,
};
