/* A fruit's flight, in integers alone. Recorded games replay through this, so no result of it may
 * ever change.
 *
 * No fruit passes through a paddle: in one substep the two close in by less than the fruit's
 * radius, and a fruit that is pressed half way into anything is squashed. */

#include <stdlib.h>

#include "rules/juggle/lathe-juggle.h"

#define UNIT LATHE_JUGGLE_UNIT
#define SUBSTEPS 8
#define MOST_SPEED (UNIT / 2)
#define SQUASH_DEPTH (LATHE_FRUIT_RADIUS / 2)
#define TICKS_UNTIL_ROTTEN (15 * LATHE_JUGGLE_TICKS_PER_SECOND)
/* Below this speed a fruit rolls instead of trembling. */
#define LEAST_BOUNCING_SPEED (UNIT / 100)
/* π / 180, times 2^24. */
#define RADIANS_PER_DEGREE 292818

_Static_assert(SUBSTEPS == 8, "a substep turns a paddle by whole eighths of a degree");

static int64_t
dot (LatheVector a, LatheVector b)
{
  return (int64_t) a.x * b.x + (int64_t) a.y * b.y;
}

static LatheVector
subtract (LatheVector a, LatheVector b)
{
  return (LatheVector){ a.x - b.x, a.y - b.y };
}

/* @start, plus @amount along a @direction of length @per. */
static LatheVector
advance (LatheVector start, LatheVector direction, int64_t amount, int64_t per)
{
  return (LatheVector){ start.x + (int32_t) (direction.x * amount / per),
                        start.y + (int32_t) (direction.y * amount / per) };
}

static int32_t
length_of (LatheVector vector)
{
  int64_t square = dot (vector, vector);
  int64_t root = llabs (vector.x) + llabs (vector.y);

  while (root * root > square)
    root = (root + square / root) / 2;
  return (int32_t) root;
}

/* Of 0 to 90 degrees, by its Taylor series in 24 binary places. */
static int32_t
sine (int eighths)
{
  const int64_t one = 1 << 24;
  int64_t x = (int64_t) eighths * RADIANS_PER_DEGREE / 8;
  int64_t sum = one;

  for (int64_t n = 10; n >= 2; n -= 2)
    sum = one - x * x / one * sum / one / (n * (n + 1));
  return (int32_t) ((x * sum / one + 128) / 256);
}

LatheVector
lathe_juggle_get_direction (int eighths)
{
  const int quarter = 90 * 8;
  int angle = (eighths % (4 * quarter) + 4 * quarter) % (4 * quarter);
  LatheVector direction = { sine (quarter - angle % quarter), sine (angle % quarter) };

  for (; angle >= quarter; angle -= quarter)
    direction = (LatheVector){ -direction.y, direction.x };
  return direction;
}

/* The point of something solid that is nearest to a fruit. */
typedef struct
{
  LatheVector point;
  LatheVector velocity;
  int32_t clearance; /* how near the fruit's middle may come */
} Contact;

typedef struct
{
  LatheFruit *fruit;
  const LatheJuggle *juggle;
  int eighths; /* of a degree: the paddles' turn now */
  int turning;
  bool resolving;
  int32_t depth; /* the deepest overlap met */
} Flight;

static void
meet (Flight *flight, Contact contact)
{
  LatheFruit *fruit = flight->fruit;
  LatheVector away = subtract (fruit->position, contact.point);
  int32_t distance;
  int64_t closing;

  if (dot (away, away) >= (int64_t) contact.clearance * contact.clearance)
    return;
  distance = length_of (away);
  flight->depth = LATHE_MAX (flight->depth, contact.clearance - distance);
  if (!flight->resolving || distance == 0)
    return;

  fruit->position = advance (contact.point, away, contact.clearance, distance);
  closing = -dot (subtract (fruit->velocity, contact.velocity), away) / distance;
  if (closing > LEAST_BOUNCING_SPEED)
    closing += closing * flight->juggle->bounce / 100;
  if (closing > 0)
    fruit->velocity = advance (fruit->velocity, away, closing, distance);
}

static void
meet_paddle (Flight *flight, const LathePaddle *paddle)
{
  const int32_t clearance = LATHE_FRUIT_RADIUS + LATHE_PADDLE_RADIUS;
  LatheVector offset = subtract (flight->fruit->position, paddle->pivot);
  int64_t range = paddle->reach + clearance;
  LatheVector along;
  int64_t arm;

  if (dot (offset, offset) >= range * range)
    return;
  along = lathe_juggle_get_direction (8 * paddle->angle + paddle->sense * flight->eighths);
  arm = LATHE_MAX (LATHE_MIN (dot (offset, along) / UNIT, paddle->reach), -paddle->reach);
  meet (flight,
        (Contact){
          advance (paddle->pivot, along, arm, UNIT),
          advance ((LatheVector){ 0 }, (LatheVector){ -along.y, along.x },
                   arm * paddle->sense * flight->turning * RADIANS_PER_DEGREE / (1 << 24), UNIT),
          clearance,
        });
}

LatheCell
lathe_juggle_get_cell (LatheVector position)
{
  return LATHE_CELL ((position.x - (position.x < 0 ? UNIT - 1 : 0)) / UNIT,
                     (position.y - (position.y < 0 ? UNIT - 1 : 0)) / UNIT);
}

static void
meet_wall (Flight *flight, LatheCell cell)
{
  const LatheFlatLevel *level = flight->juggle->level;
  LatheVector at = flight->fruit->position;

  if (lathe_flat_level_contains (level, cell)
      && level->terrain[lathe_flat_level_index (level, cell)] == '#')
    meet (flight, (Contact){
                    { LATHE_MAX (LATHE_MIN (at.x, (cell.x + 1) * UNIT), cell.x * UNIT),
                      LATHE_MAX (LATHE_MIN (at.y, (cell.y + 1) * UNIT), cell.y * UNIT) },
                    .clearance = LATHE_FRUIT_RADIUS,
                  });
}

/* Returns the deepest overlap. Faces come before corners, so that a seam in a wall is smooth. */
static int32_t
meet_all (Flight *flight, bool resolving)
{
  LatheVector at = flight->fruit->position;
  LatheCell cell = lathe_juggle_get_cell (at);
  int dx = at.x - cell.x * UNIT < UNIT / 2 ? -1 : 1;
  int dy = at.y - cell.y * UNIT < UNIT / 2 ? -1 : 1;

  flight->resolving = resolving;
  flight->depth = 0;
  for (int i = 0; i < flight->juggle->n_paddles; i++)
    meet_paddle (flight, &flight->juggle->paddles[i]);
  meet_wall (flight, cell);
  meet_wall (flight, LATHE_CELL (cell.x + dx, cell.y));
  meet_wall (flight, LATHE_CELL (cell.x, cell.y + dy));
  meet_wall (flight, LATHE_CELL (cell.x + dx, cell.y + dy));
  return flight->depth;
}

static void
limit_speed (LatheFruit *fruit)
{
  if (dot (fruit->velocity, fruit->velocity) > (int64_t) MOST_SPEED * MOST_SPEED)
    fruit->velocity =
      advance ((LatheVector){ 0 }, fruit->velocity, MOST_SPEED, length_of (fruit->velocity));
}

static LatheFruitFate
judge (const LatheFruit *fruit, const LatheJuggle *juggle)
{
  const LatheFlatLevel *level = juggle->level;
  LatheCell cell = lathe_juggle_get_cell (fruit->position);

  if (cell.x < 0 || cell.x >= level->width || cell.y >= level->height)
    return LATHE_FRUIT_MISSED;
  if (cell.y >= 0 && fruit->velocity.y >= 0
      && juggle->baskets[lathe_flat_level_index (level, cell)])
    return LATHE_FRUIT_CAUGHT;
  return LATHE_FRUIT_FLYING;
}

LatheFruitFate
lathe_fruit_fly (LatheFruit *fruit, const LatheJuggle *juggle, int turn, int turning)
{
  Flight flight = { fruit, juggle, 8 * turn, turning };
  LatheFruitFate fate = LATHE_FRUIT_FLYING;

  fruit->velocity.y += juggle->gravity;
  for (int i = 0; i < SUBSTEPS && fate == LATHE_FRUIT_FLYING; i++)
    {
      limit_speed (fruit);
      fruit->position = advance (fruit->position, fruit->velocity, 1, SUBSTEPS);
      flight.eighths += turning;
      if (meet_all (&flight, true) > 0 && meet_all (&flight, false) > SQUASH_DEPTH)
        return LATHE_FRUIT_MISSED;
      fate = judge (fruit, juggle);
    }

  fruit->spin = (fruit->spin + 360 + fruit->velocity.x * 60 / UNIT) % 360;
  return fate == LATHE_FRUIT_FLYING && ++fruit->age > TICKS_UNTIL_ROTTEN ? LATHE_FRUIT_MISSED
                                                                         : fate;
}

LatheFruitFate
lathe_juggle_trace (const LatheJuggle *self,
                    int spawner,
                    int luck,
                    LatheVector *points,
                    size_t *count)
{
  LatheFruit fruit = { self->spawners[spawner].position, self->spawners[spawner].velocity, 1 };
  LatheFruitFate fate = LATHE_FRUIT_FLYING;
  size_t room = *count;

  fruit.velocity.x += luck * self->spawners[spawner].spread;
  for (*count = 0; *count < room && fate == LATHE_FRUIT_FLYING; ++*count)
    {
      fate = lathe_fruit_fly (&fruit, self, 0, 0);
      points[*count] = fruit.position;
    }
  return fate;
}
