/* The maze rule set as painters and the play pane see it: kinds, sprite states and events. */

#pragma once

#include "core/lathe-rule-set.h"

extern const LatheRuleSet lathe_rule_set_maze;
extern const LatheSchema lathe_maze_schema;

/* A move is a direction, or this. */
#define LATHE_MAZE_WAIT 4

/* In the order of the schema's object types. */
typedef enum
{
  LATHE_MAZE_PLAYER,
  LATHE_MAZE_CRATE,
  LATHE_MAZE_CHASER,
  LATHE_MAZE_MOVER,
  LATHE_MAZE_PLATFORM,
  LATHE_MAZE_EXIT,
  LATHE_MAZE_TARGET,
  LATHE_MAZE_PASSAGE,
  LATHE_MAZE_TEMPO,
  LATHE_MAZE_CRUMBLE,
  LATHE_MAZE_PORTAL,
  LATHE_MAZE_KEY,
  LATHE_MAZE_DOOR,
  LATHE_MAZE_PLATE,
  LATHE_MAZE_LOCK,
  LATHE_MAZE_TRAP,
  LATHE_MAZE_AMP,
  LATHE_MAZE_RESONATOR,
  LATHE_MAZE_N_KINDS,
} LatheMazeKind;

/* @type is one of the schema's, as a sprite's always is. */
static inline LatheMazeKind
lathe_maze_get_kind (const LatheObjectType *type)
{
  return (LatheMazeKind) (type - lathe_maze_schema.object_types);
}

/* Sprites. A picture has one for each object that is still there, and never its own terrain.
 *
 *   player    facing: its last step, at first LATHE_DOWN. Outside the start room its id is
 *             LATHE_FIRST_SPAWNED_ID. It is gone once the level is lost.
 *   crate     state: 1 on a target
 *   mover     cell: its top left; "width" and "height" are among its properties
 *   exit      state: 1 while something else remains to be done before it wins
 *   target    state: 1 under a crate
 *   tempo     state: lathe_maze_tempo_* below
 *   crumble   state: 1 once it has fallen, and its cell is no ground
 *   door      state: 1 once open
 *   plate     state: 1 while lit
 *   lock      state: lathe_maze_lock_* below
 *   amp       facing: where it sends the beam
 *
 * All other states and facings are 0. */

/* The height of a tempo tile's cell, now and after the next turn; 0 means no ground. */
static inline int
lathe_maze_tempo_height (int state)
{
  return state & 15;
}

static inline int
lathe_maze_tempo_next_height (int state)
{
  return state >> 4;
}

#define LATHE_MAZE_MAX_INDICATORS 0x7fff

static inline bool
lathe_maze_lock_is_open (int state)
{
  return (state & 1) != 0;
}

/* One for each plate that it needs. An open lock shows them only with "keep_indicators". */
static inline int
lathe_maze_lock_count_indicators (int state)
{
  return (state >> 1) & LATHE_MAZE_MAX_INDICATORS;
}

static inline int
lathe_maze_lock_count_lit (int state)
{
  return state >> 16;
}

/* Events.
 *
 *   MOVED     a body or platform; a slide is one event
 *   JUMPED    the player, through a portal
 *   TURNED    the player
 *   CHANGED   any state above
 *   TAKEN     a key
 *   FELL      the player, a crate or a chaser, at `to`
 *   CAUGHT    the player by a chaser, or a chaser by a trap or the beam, at `to`
 *   SIGNAL    one straight stretch of the beam, in the direction `value`. `to` is the cell that
 *             stopped or turned it, which may lie just outside the grid. They come in an order in
 *             which each starts at the player or at the end of an earlier one.
 *   ENTERED   always the last of its turn; `to` is where the player arrives
 *   NOTED     `value` is a LatheMazeNote about the cell `to` */

typedef enum
{
  LATHE_MAZE_PHASE_PLAYER,  /* the step, push or slide */
  LATHE_MAZE_PHASE_ARRIVAL, /* keys, plates, portals and passages */
  LATHE_MAZE_PHASE_TIME,    /* tempo tiles, and platforms with their riders */
  LATHE_MAZE_PHASE_FALL,
  LATHE_MAZE_PHASE_MOVERS,
  LATHE_MAZE_PHASE_BEAM,
  LATHE_MAZE_PHASE_CHASERS,
  LATHE_MAZE_PHASE_CAPTURE, /* a chaser's step ended on the player or in a trap */
} LatheMazePhase;

typedef enum
{
  /* The three aims of the chaser `sprite`, by rank. */
  LATHE_MAZE_NOTE_AIM_PREDICTED,
  LATHE_MAZE_NOTE_AIM_CURRENT,
  LATHE_MAZE_NOTE_AIM_PREVIOUS,
  /* One step of its chosen path, from `from`, in order. It has claimed `to`. */
  LATHE_MAZE_NOTE_PATH,
  LATHE_MAZE_NOTE_STUNNED,
  /* A cell that the mover `sprite` checked. */
  LATHE_MAZE_NOTE_CHECKED_OPEN,
  LATHE_MAZE_NOTE_CHECKED_BLOCKED,
  /* The player is on or stepping onto a tempo tile, so moves before the world does. */
  LATHE_MAZE_NOTE_PLAYER_FIRST,
} LatheMazeNote;

/* Authored objects, which need not make a valid level. */

/* Gives a sprite that has its type, properties and authored cell the cell, facing and state that
 * it has after @turn turns with nothing in its way. A lock stays closed, with the indicators that
 * its "needs" names. */
void lathe_maze_pose (LatheSprite *sprite, uint64_t turn);

/* Appends a route's whole round, as bytes that are directions: "RRD" gives R R D U L L. */
void lathe_maze_expand_route (const char *route, LatheBuffer *directions);

/* Positions. */

/* For each cell of the room in play, the directions that are open now, as a LathePathGraph takes
 * them. The player is in nobody's way. */
void
lathe_maze_find_exits (const LatheGame *game, const void *state, void *scratch, uint8_t *exits);

/* The cells that the mover with this id will check next; empty if it is no mover. */
LatheRect lathe_maze_get_mover_checks (const LatheGame *game, const void *state, int id);

/* The colours of the room's keys and doors, NULL past the last, and how many of each are held. */
const char *lathe_maze_get_keys (const LatheGame *game, const void *state, size_t index, int *held);

/* For the map of a world. A state that was unpacked from a key has forgotten its travels. */
bool lathe_maze_room_is_visited (const LatheGame *game, const void *state, int room);
bool lathe_maze_room_is_solved (const LatheGame *game, const void *state, int room);
