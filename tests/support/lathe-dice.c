/* "dice": two runners race to a flag on hexes. A turn is a roll, then as many steps, or a pass.
 * A runner does not see the other's roll. Moves: 0 to 5 for a direction, P to pass. */

#include "core/lathe-random.h"
#include "support/lathe-test.h"

#define PASS 6

typedef struct
{
  LatheGame game;
  int runners[2]; /* object positions */
  LatheCell flag;
  int sides;
} Dice;

typedef struct
{
  LatheRandom random;
  LatheCell cells[2];
  int32_t seat;
  int32_t steps_left;
} State;

static const LatheChoice hats[] = { { "cap", "Cap" }, { "crown", "Crown" }, { NULL } };

static const LatheProperty runner_properties[] = {
  { "seat", "Seat", "Who moves it.", LATHE_PROPERTY_INT, .default_number = 1, .minimum = 1,
    .maximum = 2 },
  { "hat", "Hat", "For looks alone.", LATHE_PROPERTY_CHOICE, .default_text = "cap",
    .choices = hats },
  { NULL },
};

static const LatheProperty settings[] = {
  { "sides", "Sides of the die", "The highest roll.", LATHE_PROPERTY_INT, .default_number = 3,
    .minimum = 1, .maximum = 20 },
  { "seed", "Seed", "Fixes the rolls.", LATHE_PROPERTY_SEED, .default_text = "1" },
  { NULL },
};

static const LatheTerrain terrains[] = {
  { "grass", '.', "Grass", "Runners cross it.", LATHE_TERRAIN_GROUND },
  { "pond", '~', "Pond", "Runners go round it.", LATHE_TERRAIN_WALL },
  { NULL },
};

static const LatheObjectType object_types[] = {
  { "runner", "Runner", "One for each seat.", "Race", 1, .stands_on = ".",
    .properties = runner_properties },
  { "flag", "Flag", "The first runner here wins.", "Race", 0, .unique = true, .stands_on = "." },
  { NULL },
};

static const LatheSchema schema = {
  .grid = LATHE_GRID_HEX,
  .blank = '~',
  .floor = '.',
  .terrains = terrains,
  .object_types = object_types,
  .settings = settings,
};

static void
compile (LatheGame *game, LatheProblems *problems)
{
  Dice *self = (Dice *) game;
  const LatheFlatLevel *level = &game->world->rooms[0];

  self->runners[0] = self->runners[1] = -1;
  self->flag = LATHE_NO_CELL;
  for (size_t i = 0; i < lathe_value_count (level->objects); i++)
    {
      const LatheValue *object = lathe_value_at (level->objects, i);

      if (g_str_equal (lathe_object_get_type_id (object), "runner"))
        self->runners[lathe_properties_get_number (runner_properties, object, "seat") - 1] =
          (int) i;
      else if (g_str_equal (lathe_object_get_type_id (object), "flag"))
        self->flag = lathe_object_get_cell (object);
    }
  if (self->runners[0] < 0 || self->runners[1] < 0 || self->flag.x < 0)
    lathe_problems_add (problems, LATHE_IN_ROOM (0),
                        "A race needs a flag and a runner for each seat");

  self->sides = lathe_properties_get_number (settings, level->settings, "sides");
  game->seed =
    lathe_random_parse_seed (lathe_properties_get_text (settings, level->settings, "seed"));
  game->n_seats = 2;
  game->state_size = sizeof (State);
  game->max_moves = PASS + 1;
}

static void
start (const LatheGame *game, void *data, void *scratch, uint64_t seed)
{
  const Dice *self = (const Dice *) game;
  State *state = data;

  for (int seat = 0; seat < 2; seat++)
    state->cells[seat] = lathe_object_get_cell (
      lathe_value_at (game->world->rooms[0].objects, (size_t) self->runners[seat]));
  state->random.state = seed;
  state->steps_left = lathe_random_between (&state->random, 1, self->sides);
}

static int
score (const LatheGame *game, const void *state, int seat)
{
  return lathe_cell_equal (((const State *) state)->cells[seat], ((const Dice *) game)->flag);
}

static int
winner (const LatheGame *game, const void *state)
{
  for (int seat = 0; seat < 2; seat++)
    if (score (game, state, seat) > 0)
      return seat;
  return -1;
}

static LatheOutcome
outcome (const LatheGame *game, const void *state)
{
  return winner (game, state) >= 0 ? LATHE_OUTCOME_WON : LATHE_OUTCOME_PLAYING;
}

static size_t
list_moves (const LatheGame *game, const void *state, void *scratch, LatheMove *moves)
{
  for (LatheMove move = 0; move <= PASS; move++)
    moves[move] = move;
  return PASS + 1;
}

static LatheOutcome
step (const LatheGame *game, void *data, void *scratch, LatheMove move, LatheEvents *events)
{
  const Dice *self = (const Dice *) game;
  const LatheFlatLevel *level = &game->world->rooms[0];
  State *state = data;

  if (move > PASS || outcome (game, state) != LATHE_OUTCOME_PLAYING)
    return LATHE_OUTCOME_ILLEGAL;

  if (move != PASS)
    {
      LatheCell from = state->cells[state->seat];
      LatheCell to = lathe_grid_neighbour (LATHE_GRID_HEX, from, (int) move);

      if (!lathe_flat_level_contains (level, to)
          || level->terrain[lathe_flat_level_index (level, to)] != '.')
        return LATHE_OUTCOME_ILLEGAL;
      state->cells[state->seat] = to;
      LATHE_EMIT (events, .kind = LATHE_EVENT_MOVED, .sprite = self->runners[state->seat],
                  .from = from, .to = to);
    }

  state->steps_left = move == PASS ? 0 : state->steps_left - 1;
  if (state->steps_left <= 0)
    {
      state->seat = 1 - state->seat;
      state->steps_left = lathe_random_between (&state->random, 1, self->sides);
    }
  return outcome (game, state);
}

static const char move_letters[] = "012345P";

static size_t
parse_move (const LatheGame *game, const char *text, LatheMove *move)
{
  const char *letter = text[0] != '\0' ? strchr (move_letters, g_ascii_toupper (text[0])) : NULL;

  if (letter != NULL)
    *move = (LatheMove) (letter - move_letters);
  return letter != NULL;
}

static void
print_move (const LatheGame *game, LatheMove move, char text[LATHE_MOVE_TEXT_SIZE])
{
  text[0] = move_letters[MIN (move, PASS)];
  text[1] = '\0';
}

static void
draw (const LatheGame *game, const void *data, void *scratch, int viewer, LathePicture *picture)
{
  const Dice *self = (const Dice *) game;
  const State *state = data;

  lathe_picture_begin (picture, game->world, 0);
  lathe_picture_add_objects (picture, &schema);
  for (int seat = 0; seat < 2; seat++)
    lathe_picture_find (picture, self->runners[seat])->cell = state->cells[seat];
}

static int
seat_to_move (const LatheGame *game, const void *state)
{
  return ((const State *) state)->seat;
}

static void
conceal (const LatheGame *game, void *data, int seat)
{
  State *state = data;

  state->random.state = 0;
  if (state->seat != seat)
    state->steps_left = 0;
}

static void
new_level (LatheFlatLevel *room, LatheValue **tables)
{
  LatheValue *rival = lathe_object_new ("runner", LATHE_CELL (0, 2));

  lathe_flat_level_init (room, "race", 5, 3, '.');
  lathe_value_set_int (&rival, "seat", 2);
  lathe_value_append (&room->objects, lathe_object_new ("runner", LATHE_CELL (0, 0)));
  lathe_value_append (&room->objects, rival);
  lathe_value_append (&room->objects, lathe_object_new ("flag", LATHE_CELL (4, 1)));
}

const LatheRuleSet lathe_rule_set_dice = {
  .id = "dice",
  .name = "Dice race",
  .summary = "Two runners race to a flag.",
  .schema = &schema,
  .move_separator = " ",
  .game_size = sizeof (Dice),
  .compile = compile,
  .start = start,
  .outcome = outcome,
  .list_moves = list_moves,
  .step = step,
  .parse_move = parse_move,
  .print_move = print_move,
  .draw = draw,
  .seat_to_move = seat_to_move,
  .score = score,
  .winner = winner,
  .conceal = conceal,
  .new_level = new_level,
};
