/* The juggling game, as docs/rules/juggle.md defines it: what its painter, input and search need.
 *
 * One move is one tick. Things move freely, so a picture is drawn afresh after each tick, and
 * events only tell of what is worth a flourish: SCORED, and NOTED with a LatheJuggleNote as
 * `value`.
 *
 *   paddle  `facing` is its angle, in degrees clockwise from level
 *   fruit   `offset` places it within its cell, which may be above the board; `facing` is its
 *           spin in degrees, and `state` its kind */

#pragma once

#include "core/lathe-random.h"
#include "core/lathe-rule-set.h"

#define LATHE_JUGGLE_TICKS_PER_SECOND 60
#define LATHE_JUGGLE_MAX_SIDE 64
#define LATHE_JUGGLE_MAX_PADDLES 32
#define LATHE_JUGGLE_MAX_FRUIT 16
#define LATHE_JUGGLE_FRUIT_KINDS 5

/* Lengths are in these parts of a cell, from the board's top left corner. */
#define LATHE_JUGGLE_UNIT 65536
#define LATHE_FRUIT_RADIUS (LATHE_JUGGLE_UNIT * 3 / 10)
#define LATHE_PADDLE_RADIUS (LATHE_JUGGLE_UNIT / 10)

extern const LatheRuleSet lathe_rule_set_juggle;
extern const LatheSchema lathe_juggle_schema;
extern const LatheObjectType lathe_juggle_fruit_type;

typedef enum
{
  LATHE_JUGGLE_WAIT,
  LATHE_JUGGLE_LEFT, /* anticlockwise */
  LATHE_JUGGLE_RIGHT,
  LATHE_JUGGLE_END, /* stops the game once the target is reached; it takes no time */
} LatheJuggleMove;

typedef enum
{
  LATHE_JUGGLE_SPAWNED,
  LATHE_JUGGLE_MISSED,
} LatheJuggleNote;

typedef struct
{
  int32_t x;
  int32_t y;
} LatheVector;

typedef struct
{
  LatheVector position;
  LatheVector velocity; /* a tick */
  int32_t age;          /* in ticks, from 1; 0 is no fruit */
  int32_t number;       /* how many came before it */
  int32_t spin;
  int32_t kind;
} LatheFruit;

typedef struct
{
  LatheRandom random;
  int32_t tick;
  int32_t turn; /* of all paddles from their first angles, in degrees from 0 to 359 */
  int32_t score;
  int32_t lives;
  int32_t n_spawned;
  int32_t ended;
  LatheFruit fruit[LATHE_JUGGLE_MAX_FRUIT];
} LatheJuggleState;

typedef struct
{
  LatheVector pivot;
  int32_t reach; /* from the pivot to either tip */
  int32_t angle;
  int32_t sense; /* 1, or -1 if it is mirrored */
  int object;
} LathePaddle;

typedef struct
{
  LatheVector position;
  LatheVector velocity;
  int32_t spread; /* the most that chance adds to, or takes from, the sideways speed */
} LatheSpawner;

typedef struct
{
  LatheGame game;
  const LatheFlatLevel *level;
  bool *baskets; /* for each cell */
  LathePaddle *paddles;
  LatheSpawner *spawners;
  int n_paddles;
  int n_spawners;

  int32_t gravity; /* added to the velocity in each tick */
  int bounce;
  int turn_speed;
  int interval;
  int target;
  int lives;
} LatheJuggle;

#define LATHE_JUGGLE(game) ((const LatheJuggle *) (game))

typedef enum
{
  LATHE_FRUIT_FLYING,
  LATHE_FRUIT_CAUGHT,
  LATHE_FRUIT_MISSED,
} LatheFruitFate;

/* Moves one fruit through one tick, in which the paddles go on from @turn by @turning degrees. */
LatheFruitFate
lathe_fruit_fly (LatheFruit *fruit, const LatheJuggle *juggle, int turn, int turning);

LatheCell lathe_juggle_get_cell (LatheVector position);
/* The direction of an angle in eighths of a degree, LATHE_JUGGLE_UNIT long. */
LatheVector lathe_juggle_get_direction (int eighths);

/* For the editor: where a spawner's fruit is after each tick while no paddle turns, with @luck
 * (from -1 to 1) times its spread. Writes at most *@count points, and sets it to their number. */
LatheFruitFate lathe_juggle_trace (const LatheJuggle *self,
                                   int spawner,
                                   int luck,
                                   LatheVector *points,
                                   size_t *count);

/* Of the whole state, the same on every machine. */
uint64_t lathe_juggle_hash (const LatheJuggleState *state);
