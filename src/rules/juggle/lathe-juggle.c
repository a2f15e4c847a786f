/* The juggling game, tick by tick. */

#include <string.h>

#include "rules/juggle/lathe-juggle-private.h"

#define TICKS_BEFORE_FIRST_FRUIT LATHE_JUGGLE_TICKS_PER_SECOND
/* A day: the counters stay far from overflowing. */
#define MAX_TICKS (24 * 3600 * LATHE_JUGGLE_TICKS_PER_SECOND)

static const char move_letters[] = "WLRE";

static void
start (const LatheGame *game, void *data, void *scratch, uint64_t seed)
{
  LatheJuggleState *state = data;

  state->random.state = seed;
  state->lives = LATHE_JUGGLE (game)->lives;
}

static LatheOutcome
outcome (const LatheGame *game, const void *data)
{
  const LatheJuggleState *state = data;

  if (state->lives > 0 && !state->ended && state->tick < MAX_TICKS)
    return LATHE_OUTCOME_PLAYING;
  return state->score >= LATHE_JUGGLE (game)->target ? LATHE_OUTCOME_WON : LATHE_OUTCOME_LOST;
}

static LatheMove
get_last_move (const LatheGame *game, const LatheJuggleState *state)
{
  return state->score >= LATHE_JUGGLE (game)->target ? LATHE_JUGGLE_END : LATHE_JUGGLE_RIGHT;
}

static size_t
list_moves (const LatheGame *game, const void *state, void *scratch, LatheMove *moves)
{
  LatheMove move = 0;

  for (; move <= get_last_move (game, state); move++)
    moves[move] = move;
  return move;
}

static int
get_fruit_id (const LatheFruit *fruit)
{
  return LATHE_FIRST_SPAWNED_ID + fruit->number;
}

/* While the air is full, the spawner's turn is passed over. */
static void
spawn (const LatheJuggle *self, LatheJuggleState *state, LatheEvents *events)
{
  const LatheSpawner *spawner = &self->spawners[state->n_spawned % self->n_spawners];
  LatheFruit fruit = { spawner->position, spawner->velocity, 1, state->n_spawned++ };

  fruit.velocity.x += lathe_random_between (&state->random, -spawner->spread, spawner->spread);
  fruit.kind = (int32_t) lathe_random_below (&state->random, LATHE_JUGGLE_FRUIT_KINDS);
  for (int i = 0; i < LATHE_JUGGLE_MAX_FRUIT; i++)
    if (state->fruit[i].age == 0)
      {
        state->fruit[i] = fruit;
        LATHE_EMIT (events, .kind = LATHE_EVENT_NOTED, .sprite = get_fruit_id (&fruit),
                    .to = lathe_juggle_get_cell (fruit.position), .value = LATHE_JUGGLE_SPAWNED);
        return;
      }
}

static void
settle (LatheJuggleState *state, LatheFruit *fruit, LatheFruitFate fate, LatheEvents *events)
{
  LatheCell cell = lathe_juggle_get_cell (fruit->position);

  if (fate == LATHE_FRUIT_CAUGHT)
    {
      state->score++;
      LATHE_EMIT (events, .kind = LATHE_EVENT_SCORED, .to = cell, .value = 1);
    }
  else
    {
      state->lives = LATHE_MAX (state->lives - 1, 0);
      LATHE_EMIT (events, .kind = LATHE_EVENT_NOTED, .sprite = get_fruit_id (fruit), .to = cell,
                  .value = LATHE_JUGGLE_MISSED);
    }
  *fruit = (LatheFruit){ 0 };
}

static void
tick (const LatheJuggle *self, LatheJuggleState *state, int turning, LatheEvents *events)
{
  for (LatheFruit *fruit = state->fruit; fruit < state->fruit + LATHE_JUGGLE_MAX_FRUIT; fruit++)
    {
      LatheFruitFate fate =
        fruit->age > 0 ? lathe_fruit_fly (fruit, self, state->turn, turning) : LATHE_FRUIT_FLYING;

      if (fate != LATHE_FRUIT_FLYING)
        settle (state, fruit, fate, events);
    }

  state->turn = (state->turn + 360 + turning) % 360;
  state->tick++;
  if (state->tick >= TICKS_BEFORE_FIRST_FRUIT
      && (state->tick - TICKS_BEFORE_FIRST_FRUIT) % self->interval == 0)
    spawn (self, state, events);
}

static LatheOutcome
step (const LatheGame *game, void *data, void *scratch, LatheMove move, LatheEvents *events)
{
  const LatheJuggle *self = LATHE_JUGGLE (game);
  LatheJuggleState *state = data;

  if (move > get_last_move (game, state) || outcome (game, state) != LATHE_OUTCOME_PLAYING)
    return LATHE_OUTCOME_ILLEGAL;

  if (move == LATHE_JUGGLE_END)
    state->ended = true;
  else
    tick (self, state,
          self->turn_speed * ((move == LATHE_JUGGLE_RIGHT) - (move == LATHE_JUGGLE_LEFT)), events);
  return outcome (game, state);
}

static size_t
parse_move (const LatheGame *game, const char *text, LatheMove *move)
{
  const char *letter = text[0] >= 'A' ? strchr (move_letters, text[0] & ~0x20) : NULL;

  if (letter != NULL)
    *move = (LatheMove) (letter - move_letters);
  return letter != NULL;
}

static void
print_move (const LatheGame *game, LatheMove move, char text[LATHE_MOVE_TEXT_SIZE])
{
  text[0] = move_letters[move & 3];
  text[1] = '\0';
}

static int
to_subcells (int32_t position, int cell)
{
  return (position - cell * LATHE_JUGGLE_UNIT - LATHE_JUGGLE_UNIT / 2)
         / (LATHE_JUGGLE_UNIT / LATHE_SUBCELLS);
}

static void
draw (const LatheGame *game, const void *data, void *scratch, int viewer, LathePicture *picture)
{
  const LatheJuggle *self = LATHE_JUGGLE (game);
  const LatheJuggleState *state = data;

  lathe_picture_begin (picture, game->world, 0);
  lathe_picture_add_objects (picture, &lathe_juggle_schema);
  for (const LathePaddle *paddle = self->paddles; paddle < self->paddles + self->n_paddles;
       paddle++)
    lathe_picture_find (picture, paddle->object)->facing =
      (720 + paddle->angle + paddle->sense * state->turn) % 360;

  for (const LatheFruit *fruit = state->fruit; fruit < state->fruit + LATHE_JUGGLE_MAX_FRUIT;
       fruit++)
    {
      LatheCell cell = lathe_juggle_get_cell (fruit->position);

      if (fruit->age > 0)
        lathe_picture_add (picture, (LatheSprite){
                                      get_fruit_id (fruit),
                                      &lathe_juggle_fruit_type,
                                      .cell = cell,
                                      .offset = { to_subcells (fruit->position.x, cell.x),
                                                  to_subcells (fruit->position.y, cell.y) },
                                      .facing = fruit->spin,
                                      .state = fruit->kind,
                                    });
    }
}

uint64_t
lathe_juggle_hash (const LatheJuggleState *state)
{
  int32_t words[(sizeof *state - sizeof state->random) / sizeof (int32_t)];
  uint64_t hash = state->random.state;

  memcpy (words, (const char *) state + sizeof state->random, sizeof words);
  for (size_t i = 0; i < LATHE_COUNT (words); i++)
    hash = lathe_random_derive (hash, (uint32_t) words[i]);
  return hash;
}

static void
describe (const LatheGame *game, const void *data, LatheValue **fields)
{
  const LatheJuggleState *state = data;
  uint64_t hash = lathe_juggle_hash (state);
  char digits[16];

  for (size_t i = sizeof digits; i > 0; i--, hash >>= 4)
    digits[i - 1] = "0123456789abcdef"[hash & 15];
  lathe_value_set_int (fields, "score", state->score);
  lathe_value_set_int (fields, "lives", state->lives);
  lathe_value_set (fields, "hash", lathe_value_new_text_sized (digits, sizeof digits));
}

static int
score (const LatheGame *game, const void *state, int seat)
{
  return ((const LatheJuggleState *) state)->score;
}

const LatheRuleSet lathe_rule_set_juggle = {
  .id = "juggle",
  .name = N_ ("Juggle"),
  .summary = N_ ("Turn the paddles to throw falling fruit into baskets."),
  .schema = &lathe_juggle_schema,
  .ticks_per_second = LATHE_JUGGLE_TICKS_PER_SECOND,
  .move_separator = "",
  .game_size = sizeof (LatheJuggle),
  .compile = lathe_juggle_compile,
  .start = start,
  .outcome = outcome,
  .list_moves = list_moves,
  .step = step,
  .parse_move = parse_move,
  .print_move = print_move,
  .draw = draw,
  .describe = describe,
  .score = score,
  .new_level = lathe_juggle_new_level,
};
