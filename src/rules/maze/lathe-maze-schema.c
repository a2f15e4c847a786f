/* The maze's terrains, object types and settings. */

#include "rules/maze/lathe-maze.h"

#include <limits.h>

enum
{
  LAYER_FIXTURE,
  LAYER_PLATFORM,
  LAYER_BODY,
};

#define GROUP_ACTORS N_ ("Actors")
#define GROUP_GOALS N_ ("Goals")
#define GROUP_GROUND N_ ("Tricky Ground")
#define GROUP_GATES N_ ("Gates")
#define GROUP_DEFENCE N_ ("Against Chasers")

#define ONE_WAY(id, symbol, name, direction)                                                       \
  {                                                                                                \
    id, symbol, name, N_ ("Ground that cannot be entered against its arrow."),                     \
      LATHE_TERRAIN_GROUND | LATHE_TERRAIN_ARROW, direction                                        \
  }

static const LatheTerrain terrains[] = {
  { "wall", '#', N_ ("Wall"), N_ ("Stops everything, the beam too."), LATHE_TERRAIN_WALL },
  { "floor", '.', N_ ("Floor"), N_ ("Plain ground."), LATHE_TERRAIN_GROUND },
  { "void", ' ', N_ ("Void"), N_ ("No ground. Only platforms and the beam cross it.") },
  { "ice", '~', N_ ("Ice"), N_ ("The player and crates slide on until something stops them."),
    LATHE_TERRAIN_GROUND },
  ONE_WAY ("up", '^', N_ ("One-Way Up"), LATHE_UP),
  ONE_WAY ("right", '>', N_ ("One-Way Right"), LATHE_RIGHT),
  ONE_WAY ("down", 'v', N_ ("One-Way Down"), LATHE_DOWN),
  ONE_WAY ("left", '<', N_ ("One-Way Left"), LATHE_LEFT),
  { NULL },
};

#define PERIOD                                                                                     \
  {                                                                                                \
    "period", N_ ("Period"), N_ ("It acts once in this many turns."), LATHE_PROPERTY_INT,          \
      .default_number = 1, .minimum = 1, .maximum = INT_MAX                                        \
  }

#define ROUTE                                                                                      \
  {                                                                                                \
    "route", N_ ("Route"),                                                                         \
      N_ ("The steps that it repeats. A route that is no loop is walked there and back."),         \
      LATHE_PROPERTY_ROUTE, LATHE_PROPERTY_REQUIRED, .default_text = "R"                           \
  }

static const LatheProperty chaser_properties[] = { PERIOD, { NULL } };

static const LatheProperty mover_properties[] = {
  ROUTE,
  { "width", N_ ("Width"), N_ ("How many cells it covers from left to right."), LATHE_PROPERTY_INT,
    LATHE_PROPERTY_SPANS_X, .default_number = 1, .minimum = 1, .maximum = LATHE_MAX_SIDE },
  { "height", N_ ("Length"), N_ ("How many cells it covers from top to bottom."),
    LATHE_PROPERTY_INT, LATHE_PROPERTY_SPANS_Y, .default_number = 1, .minimum = 1,
    .maximum = LATHE_MAX_SIDE },
  PERIOD,
  { NULL },
};

static const LatheProperty platform_properties[] = { ROUTE, { NULL } };

static const LatheProperty passage_properties[] = {
  { "to", N_ ("Room"), N_ ("The level that it leads to."), LATHE_PROPERTY_LEVEL,
    LATHE_PROPERTY_REQUIRED, .default_text = "" },
  { "at", N_ ("Arrival"), N_ ("Where the player arrives: bare floor, or a passage."),
    LATHE_PROPERTY_CELL, LATHE_PROPERTY_REQUIRED },
  { NULL },
};

static const LatheProperty tempo_properties[] = {
  { "pattern", N_ ("Pattern"), N_ ("Its height on each beat; at 0 there is no ground."),
    LATHE_PROPERTY_PATTERN, .default_text = "10", .minimum = 1, .maximum = 16 },
  { NULL },
};

static const LatheProperty portal_properties[] = {
  { "channel", N_ ("Channel"), N_ ("The two portals of a channel lead to each other."),
    LATHE_PROPERTY_CHANNEL, .default_text = "a", .links = "portals" },
  { NULL },
};

static const LatheChoice colours[] = {
  { "gold", N_ ("Gold") },
  { "silver", N_ ("Silver") },
  { "red", N_ ("Red") },
  { "green", N_ ("Green") },
  { "blue", N_ ("Blue") },
  { "purple", N_ ("Purple") },
  { NULL },
};

static const LatheProperty colour_properties[] = {
  { "color", N_ ("Colour"), N_ ("A key opens a door of its own colour."), LATHE_PROPERTY_TEXT,
    .default_text = "gold", .choices = colours },
  { NULL },
};

#define PLATE_CHANNEL                                                                              \
  {                                                                                                \
    "channel", N_ ("Channel"), N_ ("Plates open the locks of their channel, in every room."),      \
      LATHE_PROPERTY_CHANNEL, .default_text = "a", .links = "plates"                               \
  }

static const LatheProperty plate_properties[] = {
  PLATE_CHANNEL,
  { "hold", N_ ("Must Be Held"), N_ ("It is lit only while something stands on it."),
    LATHE_PROPERTY_BOOL },
  { "teleport", N_ ("Teleport"),
    N_ ("Lighting it sends the player back to the start. A held plate never does."),
    LATHE_PROPERTY_BOOL },
  { NULL },
};

static const LatheProperty lock_properties[] = {
  PLATE_CHANNEL,
  { "needs", N_ ("Plates Needed"), N_ ("How many plates of its channel must be lit."),
    LATHE_PROPERTY_INT, LATHE_PROPERTY_OPTIONAL, .default_number = 1, .default_text = N_ ("All"),
    .maximum = INT_MAX },
  { "keep_indicators", N_ ("Keep Indicators"),
    N_ ("Its indicators stay, glowing, once it is open."), LATHE_PROPERTY_BOOL,
    .default_number = true },
  { NULL },
};

static const LatheProperty amp_properties[] = {
  { "facing", N_ ("Facing"), N_ ("Where it sends the beam."), LATHE_PROPERTY_DIRECTION,
    .default_text = "R" },
  { NULL },
};

#define BODY(kind, id, name, help, ...)                                                            \
  [kind] = { id, name, help, GROUP_ACTORS, LAYER_BODY, __VA_ARGS__ }
#define FIXTURE(kind, id, name, group, help, properties)                                           \
  [kind] = { id, name, help, group, LAYER_FIXTURE, false, ".", properties }

/* Void is among a body's terrains because it may start on a platform. */
#define FOOTING ".~^>v< "

/* clang-format off */
static const LatheObjectType object_types[LATHE_MAZE_N_KINDS + 1] = {
  BODY (LATHE_MAZE_PLAYER, "player", N_ ("Player"),
        N_ ("Where the player starts. The world moves only when the player does."), true, FOOTING),
  BODY (LATHE_MAZE_CRATE, "crate", N_ ("Crate"),
        N_ ("The player pushes it, one at a time."), false, FOOTING),
  BODY (LATHE_MAZE_CHASER, "chaser", N_ ("Chaser"),
        N_ ("Hunts the player, and heads for where the player is going."), false, FOOTING,
        chaser_properties),
  BODY (LATHE_MAZE_MOVER, "mover", N_ ("Mover"),
        N_ ("An obstacle that follows its route, and waits while its way is blocked."), false, ".",
        mover_properties),
  [LATHE_MAZE_PLATFORM] = { "platform", N_ ("Platform"),
        N_ ("Ground that follows its route over the void, and carries what stands on it."),
        GROUP_ACTORS, LAYER_PLATFORM, false, " ", platform_properties },
  FIXTURE (LATHE_MAZE_EXIT, "exit", N_ ("Exit"), GROUP_GOALS,
           N_ ("The player must end here, or on another exit."), NULL),
  FIXTURE (LATHE_MAZE_TARGET, "target", N_ ("Target"), GROUP_GOALS,
           N_ ("Every target must hold a crate."), NULL),
  FIXTURE (LATHE_MAZE_PASSAGE, "passage", N_ ("Passage"), GROUP_GOALS,
           N_ ("Leads to another room, which starts afresh."), passage_properties),
  FIXTURE (LATHE_MAZE_TEMPO, "tempo", N_ ("Tempo Tile"), GROUP_GROUND,
           N_ ("Ground that appears, vanishes, rises or sinks on the beat."), tempo_properties),
  FIXTURE (LATHE_MAZE_CRUMBLE, "crumble", N_ ("Crumbling Floor"), GROUP_GROUND,
           N_ ("Falls away once the player steps off it."), NULL),
  FIXTURE (LATHE_MAZE_PORTAL, "portal", N_ ("Portal"), GROUP_GROUND,
           N_ ("Carries the player to its twin, unless something stands there."),
           portal_properties),
  FIXTURE (LATHE_MAZE_KEY, "key", N_ ("Key"), GROUP_GATES,
           N_ ("Opens one door of its colour."), colour_properties),
  FIXTURE (LATHE_MAZE_DOOR, "door", N_ ("Door"), GROUP_GATES,
           N_ ("Takes a key of its colour, then stays open."), colour_properties),
  FIXTURE (LATHE_MAZE_PLATE, "plate", N_ ("Plate"), GROUP_GATES,
           N_ ("Lights up when the player lands on it, to open the locks of its channel."),
           plate_properties),
  FIXTURE (LATHE_MAZE_LOCK, "lock", N_ ("Lock"), GROUP_GATES,
           N_ ("Closed until enough plates of its channel are lit."), lock_properties),
  FIXTURE (LATHE_MAZE_TRAP, "trap", N_ ("Trap"), GROUP_DEFENCE,
           N_ ("Removes a chaser that steps on it. Harmless to all else."), NULL),
  FIXTURE (LATHE_MAZE_AMP, "amp", N_ ("Amp"), GROUP_DEFENCE,
           N_ ("Takes the beam from any side, and sends it the way it faces."), amp_properties),
  FIXTURE (LATHE_MAZE_RESONATOR, "resonator", N_ ("Resonator"), GROUP_DEFENCE,
           N_ ("Splits the beam to both sides."), NULL),
};
/* clang-format on */

static const LatheProperty settings[] = {
  { "allow_wait", N_ ("Allow Waiting"), N_ ("The player may let a turn pass."),
    LATHE_PROPERTY_BOOL },
  { "clear_chasers", N_ ("Clear All Chasers"), N_ ("The level is won only once no chaser is left."),
    LATHE_PROPERTY_BOOL },
  { "beam", N_ ("Beam"),
    N_ ("Each step sends a beam ahead. It stuns chasers, and removes them if it touches them all."),
    LATHE_PROPERTY_BOOL },
  { "step_cost", N_ ("Step Cost"), N_ ("What a chaser counts for each step of a path."),
    LATHE_PROPERTY_INT, .default_number = 10, .maximum = INT_MAX },
  { "priority_bonus", N_ ("Priority Bonus"),
    N_ ("How much cheaper a chaser finds each step towards a better aim."), LATHE_PROPERTY_INT,
    .default_number = 2, .maximum = INT_MAX },
  { "claimed_cost", N_ ("Claimed Cost"),
    N_ ("What a chaser adds for a cell on another's path. Raise it to make them spread out."),
    LATHE_PROPERTY_INT, .default_number = 6, .maximum = INT_MAX },
  { NULL },
};

const LatheSchema lathe_maze_schema = {
  .grid = LATHE_GRID_SQUARE,
  .has_heights = true,
  .blank = ' ',
  .floor = '.',
  .terrains = terrains,
  .object_types = object_types,
  .settings = settings,
};
