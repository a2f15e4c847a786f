/* The oil game's terrains, objects and settings. */

#include "core/lathe-declare.h"
#include "rules/oil/lathe-oil.h"

#define COST(id, name, help, points) LATHE_NUMBER (id, name, help, points, 1, 20)

static const LatheTerrain terrains[] = {
  [LATHE_OIL_DESERT] = { "desert", '.', N_ ("Desert"), N_ ("Cheap to cross and to build on."),
                         LATHE_TERRAIN_GROUND },
  [LATHE_OIL_MOUNTAIN] = { "mountain", '^', N_ ("Mountain"),
                           N_ ("Dearer to cross and to build on."), LATHE_TERRAIN_GROUND },
  [LATHE_OIL_GEYSER] = { "geyser", '*', N_ ("Geyser"), N_ ("A pipe built here gives oil."),
                         LATHE_TERRAIN_GROUND },
  [LATHE_OIL_VOID] = { "void", ' ', N_ ("Void"), N_ ("No part of the board."), LATHE_TERRAIN_WALL },
  { NULL },
};

static const LatheChoice colors[LATHE_OIL_N_COLORS + 2] = {
  { "seat", N_ ("By seat") },  { "blue", N_ ("Blue") },
  { "red", N_ ("Red") },       { "green", N_ ("Green") },
  { "purple", N_ ("Purple") }, { "teal", N_ ("Teal") },
  { "pink", N_ ("Pink") },     { NULL },
};

static const LatheProperty home_properties[] = {
  { "color", N_ ("Colour"), N_ ("Of this home and its driller."), LATHE_PROPERTY_CHOICE,
    .default_text = "seat", .choices = colors },
  { NULL },
};

static const LatheObjectType object_types[] = {
  { "home", N_ ("Home"),
    N_ (
      "A player starts here, and oil must be brought here. Players take turns in the order of their homes."),
    N_ ("Players"), .stands_on = ".", .properties = home_properties },
  { NULL },
};

const LatheObjectType lathe_oil_pipe_type = { "pipe", N_ ("Pipe"), .layer = 1 };
const LatheObjectType lathe_oil_driller_type = { "driller", N_ ("Driller"), .layer = 2 };

static const LatheChoice scoring_times[] = {
  { "start", N_ ("Start of turn") },
  { "end", N_ ("End of turn") },
  { NULL },
};

static const LatheChoice reaches[] = {
  { "own", N_ ("Own cell") },
  { "neighbours", N_ ("Neighbours too") },
  { NULL },
};

static const LatheProperty settings[] = {
  { "points_to_win", N_ ("Points to win"), N_ ("The first player with this many wins."),
    LATHE_PROPERTY_INT, .default_number = 10, .minimum = 1, .maximum = 99 },
  { "die", N_ ("Sides of the die"), N_ ("A turn’s action points are one roll of it."),
    LATHE_PROPERTY_INT, .default_number = 6, .minimum = 1, .maximum = 20 },
  { "scoring", N_ ("Scoring"), N_ ("When a whole pipeline earns its point."), LATHE_PROPERTY_CHOICE,
    .default_text = "start", .choices = scoring_times },
  { "reach", N_ ("Building"), N_ ("Where a player may build and turn pipes."),
    LATHE_PROPERTY_CHOICE, .default_text = "neighbours", .choices = reaches },
  { "deal", N_ ("Deal afresh"), N_ ("Mountains and geysers are scattered anew for each game."),
    LATHE_PROPERTY_BOOL },
  COST ("reveal_cost",
        N_ ("Reveal a cell"),
        N_ ("Action points to lift the fog from a neighbouring cell."),
        1),
  COST ("move_desert_cost", N_ ("Move onto desert"), N_ ("Action points for one step."), 1),
  COST ("move_mountain_cost", N_ ("Move onto a mountain"), N_ ("Action points for one step."), 2),
  COST ("move_geyser_cost", N_ ("Move onto a geyser"), N_ ("Action points for one step."), 1),
  COST ("build_desert_cost", N_ ("Build on desert"), N_ ("Action points for one pipe."), 1),
  COST ("build_mountain_cost", N_ ("Build on a mountain"), N_ ("Action points for one pipe."), 2),
  COST ("build_geyser_cost", N_ ("Build on a geyser"), N_ ("Action points for one pipe."), 5),
  COST ("turn_cost",
        N_ ("Turn a pipe"),
        N_ ("Action points to point anyone’s pipe another way."),
        3),
  { "max_rounds", N_ ("Rounds until a draw"),
    N_ ("The game is a draw when no one has won by then."), LATHE_PROPERTY_INT,
    .default_number = 200, .minimum = 1, .maximum = 2000 },
  { "seed", N_ ("Seed"), N_ ("Fixes the dice and the deal of a recorded game."),
    LATHE_PROPERTY_SEED, .default_text = "0" },
  { NULL },
};

const LatheSchema lathe_oil_schema = {
  .grid = LATHE_GRID_SQUARE,
  .blank = ' ',
  .floor = '.',
  .max_side = LATHE_OIL_MAX_SIDE,
  .terrains = terrains,
  .object_types = object_types,
  .settings = settings,
};
