/* A compiled maze and the layout of its states. Outside this folder it is for reading only. */

#pragma once

#include "frozen-maze.h"

/* A cell is its index, y * width + x. This one is where a removed body is. */
#define LATHE_MAZE_GONE UINT32_MAX

/* What `kinds` holds for a cell without a fixture. LATHE_MAZE_PLATFORM marks a platform's route. */
enum
{
  LATHE_MAZE_FLOOR = LATHE_MAZE_N_KINDS, /* one-ways too: only `exits` tells them apart */
  LATHE_MAZE_ICE,
  LATHE_MAZE_VOID,
  LATHE_MAZE_WALL,
};

/* Whatever repeats counts its turns on a clock: the room has one for each different period. */
typedef struct
{
  uint32_t period;
  /* A clock whose period is a multiple of this one's, and so tells its phase; or itself. */
  uint32_t master;
} LatheMazeClock;

typedef struct
{
  uint32_t length;
  uint32_t *cells;     /* where it is after that many steps */
  uint8_t *directions; /* of the step from there */
} LatheMazeRoute;

typedef struct
{
  LatheMazeKind kind;
  int id;
  uint32_t cell;  /* as authored */
  uint32_t clock; /* chaser, mover and platform */
  int width;
  int height;
  LatheMazeRoute route; /* mover and platform */
} LatheMazeBody;

typedef struct
{
  LatheMazeKind kind;
  int id;
  uint32_t cell;
  /* Its bit. Crumble, key and door: among the state's marks. Plate without `hold`: its latches. */
  uint32_t bit;
  uint32_t group; /* key and door: the colour, in the room; plate and lock: the channel */
  uint32_t needs; /* lock */
  int room;       /* passage: the room that it leads to */
  uint32_t to;    /* passage: the cell there; portal: its twin's cell */
  uint32_t clock; /* tempo */
  uint8_t pattern[16];
  uint8_t facing; /* amp */
  bool hold;
  bool teleport;
} LatheMazeFixture;

typedef struct
{
  uint32_t first;
  uint32_t end;
} LatheMazeSpan;

typedef struct
{
  int width;
  int height;
  uint32_t n_cells;
  int offsets[4]; /* from a cell to its neighbours */

  /* The steps that are open in some position or other: doors and locks open, no body in the way,
   * platforms present and tempo tiles at their best. A LathePathGraph of the relaxed level. */
  uint8_t *exits;
  uint8_t *kinds;
  uint32_t *slots;        /* where `kinds` names a fixture or platform, its place in its array */
  const uint8_t *heights; /* or NULL if all are 1 */

  /* Sorted by kind, then in file order. The player is body 0 in every room. */
  LatheMazeBody *bodies;
  uint32_t n_bodies;
  LatheMazeBody *platforms;
  uint32_t n_platforms;
  LatheMazeFixture *fixtures;
  uint32_t n_fixtures;
  LatheMazeSpan spans[LATHE_MAZE_N_KINDS]; /* of each kind, in its array */

  LatheMazeClock *clocks;
  uint32_t n_clocks;
  const char **colours;
  uint32_t n_colours;
  uint32_t n_marks;

  bool can_be_won;
  bool has_hold_plates;
  bool chasers_alike; /* they all have one period */
  bool ground_moves;  /* there are tempo tiles or platforms */

  bool allow_wait;
  bool clear_chasers;
  bool beam;
  uint32_t step_cost;
  uint32_t priority_bonus;
  uint32_t claimed_cost;

  /* Keys name a cell by its rank among those that can be ground. NULL in a very large room. */
  uint16_t *ranks;
  uint16_t *ranked_cells;
  uint32_t n_ranks;
} LatheMazeRoom;

typedef struct
{
  uint8_t outcome;
  uint8_t facing;
  uint16_t unused;
  uint32_t room;
  /* The cell of each body of that room, then the parts that LatheMazeLayout places. */
  uint32_t words[];
} LatheMazeState;

/* Where in a state's words each part begins. Entering a room clears all before `latches`. */
typedef struct
{
  uint32_t phases;  /* for each clock */
  uint32_t strides; /* for each mover, its place on its route */
  uint32_t keys;    /* for each colour, how many are held */
  uint32_t marks;   /* bits: crumbles fallen, keys taken, doors opened */
  uint32_t latches; /* bits: the world's plates that are lit for good */
  uint32_t lit;     /* for each channel, how many plates are lit */
  /* In a world only, and no part of a key. */
  uint32_t entrance; /* the passage that the room was entered by, or LATHE_MAZE_GONE */
  uint32_t visited;  /* bits, for each room */
  uint32_t crossed;  /* bits: left by another passage than its entrance */
  uint32_t end;
} LatheMazeLayout;

/* Where in the scratch each part begins, in bytes. */
typedef struct
{
  size_t occupants;
  size_t shown;
  size_t stunned;
  size_t optics;
  size_t rays;
  size_t planner;
} LatheMazeScratchLayout;

typedef struct
{
  LatheGame base;
  LatheMazeRoom *rooms;
  uint32_t n_rooms;
  uint32_t start_cell;
  uint32_t n_channels;
  uint32_t n_latches;
  uint32_t *latch_channels;
  uint32_t max_hunted_cells; /* of the largest room with chasers */
  LatheMazeLayout layout;
  LatheMazeScratchLayout scratch;
} LatheMazeGame;

static inline uint32_t
frozen_maze_count (const LatheMazeRoom *room, LatheMazeKind kind)
{
  return room->spans[kind].end - room->spans[kind].first;
}

#define LATHE_MAZE_EACH(index, room, kind)                                                         \
  for (uint32_t index = (room)->spans[kind].first; index < (room)->spans[kind].end; index++)

static inline LatheCell
frozen_maze_to_cell (const LatheMazeRoom *room, uint32_t index)
{
  return LATHE_CELL ((int) (index % (uint32_t) room->width),
                     (int) (index / (uint32_t) room->width));
}

static inline bool
frozen_maze_test_bit (const uint32_t *bits, uint32_t bit)
{
  return (bits[bit / 32] >> (bit % 32) & 1) != 0;
}
