/* The juggling game's terrains, objects and settings. */

#include "core/lathe-declare.h"
#include "rules/juggle/lathe-juggle.h"

static const LatheTerrain terrains[] = {
  { "air", '.', N_ ("Air"), N_ ("Fruit flies through it."), LATHE_TERRAIN_GROUND },
  { "wall", '#', N_ ("Wall"), N_ ("Fruit bounces off it."), LATHE_TERRAIN_WALL },
  { NULL },
};

static const LatheProperty spawner_properties[] = {
  { "facing", N_ ("Facing"), N_ ("The way that it throws."), LATHE_PROPERTY_DIRECTION,
    .default_text = "D" },
  LATHE_NUMBER ("speed", N_ ("Speed"), N_ ("Of a new fruit, in cells a second."), 0, 0, 30),
  LATHE_NUMBER ("spread",
                N_ ("Spread"),
                N_ ("The most sideways speed that chance adds, in tenths of a cell a second."),
                3,
                0,
                50),
  { NULL },
};

static const LatheProperty paddle_properties[] = {
  LATHE_NUMBER ("length", N_ ("Length"), N_ ("In cells. It turns about its middle."), 3, 1, 7),
  LATHE_NUMBER ("angle",
                N_ ("Angle"),
                N_ ("At the start, in degrees clockwise from level."),
                0,
                -90,
                90),
  { "mirrored", N_ ("Mirrored"), N_ ("It turns against the other paddles."), LATHE_PROPERTY_BOOL },
  { NULL },
};

static const LatheProperty basket_properties[] = {
  { "width", N_ ("Width"), N_ ("In cells."), LATHE_PROPERTY_INT, LATHE_PROPERTY_SPANS_X, 2,
    .minimum = 1, .maximum = 16 },
  { NULL },
};

static const LatheObjectType object_types[] = {
  { "spawner", N_ ("Spawner"), N_ ("Fruit comes from each spawner in turn."), N_ ("Juggling"),
    .stands_on = ".", .properties = spawner_properties },
  { "paddle", N_ ("Paddle"), N_ ("The player turns all paddles together. A turning paddle throws."),
    N_ ("Juggling"), .stands_on = ".", .properties = paddle_properties },
  { "basket", N_ ("Basket"), N_ ("Each fruit that falls in scores a point."), N_ ("Juggling"),
    .stands_on = ".", .properties = basket_properties },
  { NULL },
};

const LatheObjectType lathe_juggle_fruit_type = { "fruit", N_ ("Fruit"), .layer = 1 };

static const LatheProperty settings[] = {
  LATHE_NUMBER ("target",
                N_ ("Target score"),
                N_ ("The level is won by a game that scores this much."),
                10,
                1,
                999),
  LATHE_NUMBER ("gravity", N_ ("Gravity"), N_ ("In cells a second, gained each second."), 8, 1, 60),
  LATHE_NUMBER ("bounce",
                N_ ("Bounce"),
                N_ ("Per cent of its speed that a fruit keeps when it hits something."),
                60,
                0,
                100),
  LATHE_NUMBER ("rate", N_ ("Fruit a minute"), N_ ("From all spawners together."), 20, 4, 240),
  LATHE_NUMBER ("turn_speed",
                N_ ("Turning speed"),
                N_ ("Degrees that a paddle turns in one tick, of which a second has 60."),
                2,
                1,
                12),
  LATHE_NUMBER ("lives", N_ ("Lives"), N_ ("Each miss costs one."), 10, 1, 99),
  { "seed", N_ ("Seed"), N_ ("Fixes all chance in a recorded game."), LATHE_PROPERTY_SEED,
    .default_text = "0" },
  { NULL },
};

const LatheSchema lathe_juggle_schema = {
  .grid = LATHE_GRID_SQUARE,
  .blank = '.',
  .floor = '.',
  .max_side = LATHE_JUGGLE_MAX_SIDE,
  .terrains = terrains,
  .object_types = object_types,
  .settings = settings,
};
