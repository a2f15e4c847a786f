/* The slots and pieces of the pipes game. */

#include "rules/pipes/lathe-pipes.h"

static const LatheTerrain terrains[] = {
  { "slot", '.', N_ ("Slot"), N_ ("Holds one piece, or is a gap to slide one into."),
    LATHE_TERRAIN_GROUND },
  { "blocked", '#', N_ ("Blocked"), N_ ("No piece can enter it."), LATHE_TERRAIN_WALL },
  { NULL },
};

static const LatheChoice shapes[] = {
  { "LR", N_ ("Left and Right") }, { "UD", N_ ("Up and Down") },
  { "LU", N_ ("Left and Up") },    { "LD", N_ ("Left and Down") },
  { "RU", N_ ("Right and Up") },   { "RD", N_ ("Right and Down") },
  { "blank", N_ ("Blank") },       { NULL },
};

#define MOVABLE(truth)                                                                             \
  {                                                                                                \
    "movable", N_ ("Movable"), N_ ("The player can slide it into a gap."), LATHE_PROPERTY_BOOL,    \
      .default_number = (truth)                                                                    \
  }

#define ROTATABLE                                                                                  \
  {                                                                                                \
    "rotatable", N_ ("Rotatable"), N_ ("The player can turn it a quarter clockwise."),             \
      LATHE_PROPERTY_BOOL                                                                          \
  }

#define OPENING(direction)                                                                         \
  {                                                                                                \
    "opening", N_ ("Opening"), N_ ("The side that the signal passes through."),                    \
      LATHE_PROPERTY_DIRECTION, LATHE_PROPERTY_REQUIRED, .default_text = (direction)               \
  }

static const LatheProperty pipe_properties[] = {
  { "shape", N_ ("Shape"), N_ ("The two sides that it joins."), LATHE_PROPERTY_CHOICE,
    LATHE_PROPERTY_REQUIRED | LATHE_PROPERTY_TURNS, .default_text = "LR", .choices = shapes },
  MOVABLE (true),
  ROTATABLE,
  { NULL },
};

static const LatheProperty source_properties[] = { OPENING ("R"),
                                                   MOVABLE (false),
                                                   ROTATABLE,
                                                   { NULL } };

static const LatheProperty sink_properties[] = { OPENING ("L"),
                                                 MOVABLE (false),
                                                 ROTATABLE,
                                                 { NULL } };

static const LatheObjectType object_types[] = {
  { "pipe", N_ ("Pipe"), N_ ("Takes the signal at one opening, and sends it on through the other."),
    N_ ("Pieces"), .stands_on = ".", .properties = pipe_properties },
  { "source", N_ ("Source"), N_ ("Sends the signal after every move."), N_ ("Pieces"),
    .unique = true, .stands_on = ".", .properties = source_properties },
  { "sink", N_ ("Sink"), N_ ("The level is won when the signal enters its opening."), N_ ("Pieces"),
    .unique = true, .stands_on = ".", .properties = sink_properties },
  { NULL },
};

const LatheSchema lathe_pipes_schema = {
  .grid = LATHE_GRID_SQUARE,
  .blank = '#',
  .floor = '.',
  .terrains = terrains,
  .object_types = object_types,
};
