/* What the files of the maze rule set share: a position opened for a turn, and open cells. */

#pragma once

#include "frozen-path.h"
#include "frozen-maze-game.h"

typedef struct
{
  const LatheMazeGame *game;
  const LatheMazeRoom *room;
  LatheMazeState *state;
  uint32_t *cells;
  uint32_t *phases;
  uint32_t *marks;
  uint32_t *lit;
  /* For each cell, 1 more than the body that covers it, or 0. All 0 between turns. */
  uint32_t *occupants;
  char *scratch;
} LatheMazeTurn;

/* A stretch of the beam, from where it starts. */
typedef struct
{
  uint32_t cell;
  int direction;
} LatheMazeRay;

/* frozen-maze-room.c */
void frozen_maze_compile_room (LatheMazeGame *game, int index, LatheProblems *problems);
const LatheValue *frozen_maze_get_object (const LatheMazeGame *game, int room, int id);
/* Whether a body other than the player covers @cell when the room is entered. */
bool frozen_maze_starts_covered (const LatheMazeRoom *room, uint32_t cell);
bool frozen_maze_can_start_on (const LatheMazeRoom *room, uint32_t cell);

/* frozen-maze-route.c */
bool frozen_maze_compile_route (LathePool *pool,
                                const LatheMazeRoom *room,
                                LatheMazeBody *body,
                                const char *letters);
LatheRect frozen_maze_get_leading_edge (const LatheMazeRoom *room,
                                        const LatheMazeBody *mover,
                                        uint32_t cell,
                                        int direction);

/* frozen-maze-world.c */
void frozen_maze_compile (LatheGame *game, LatheProblems *problems);

/* frozen-maze-state.c */
void frozen_maze_start (const LatheGame *game, void *state, void *scratch, uint64_t seed);
void frozen_maze_enter (const LatheMazeGame *game, LatheMazeState *state, int index, uint32_t cell);
void frozen_maze_take_passage (const LatheMazeGame *game, LatheMazeState *state, uint32_t slot);
/* Works out `lit` and `keys` from the rest of the state. */
void frozen_maze_recount (const LatheMazeGame *game, LatheMazeState *state);
/* Whether all that a win needs is done, the exit aside. */
bool frozen_maze_errands_are_done (const LatheMazeTurn *turn);

/* frozen-maze-key.c */
void frozen_maze_compile_key (LatheMazeGame *game);
void frozen_maze_pack (const LatheGame *game, const void *state, uint8_t *key);
void frozen_maze_unpack (const LatheGame *game, const uint8_t *key, void *state);

/* frozen-maze-turn.c */
LatheOutcome frozen_maze_step (const LatheGame *game,
                               void *state,
                               void *scratch,
                               LatheMove move,
                               LatheEvents *events);

/* frozen-maze-beam.c: leaves the chasers that it touches marked in the scratch. */
void frozen_maze_fire_beam (LatheMazeTurn *turn, int direction);

/* frozen-maze-chasers.c */
void frozen_maze_move_chasers (LatheMazeTurn *turn, LatheMove move, uint32_t previous);

/* frozen-maze-planner.c */
#define LATHE_MAZE_N_AIMS 3

size_t frozen_maze_planner_size (const LatheMazeGame *game);
/* Forgets the claims of the last turn. */
void frozen_maze_begin_planning (LatheMazeTurn *turn);
/* Chooses a chaser's path and claims it. Returns how many cells it enters, and lends them. */
size_t frozen_maze_plan (LatheMazeTurn *turn,
                         uint32_t chaser,
                         const uint32_t aims[LATHE_MAZE_N_AIMS],
                         const uint32_t **path);

#define LATHE_MAZE_EACH_CELL(cell, room, rect)                                                     \
  for (int cell##_y = (rect).y; cell##_y < (rect).y + (rect).height; cell##_y++)                   \
    for (uint32_t cell = (uint32_t) (cell##_y * (room)->width + (rect).x),                         \
                  cell##_end = cell + (uint32_t) (rect).width;                                     \
         cell < cell##_end; cell++)

static inline void
frozen_maze_set_bit (uint32_t *bits, uint32_t bit)
{
  bits[bit / 32] |= 1u << (bit % 32);
}

static inline uint32_t
frozen_maze_to_index (const LatheMazeRoom *room, LatheCell cell)
{
  return (uint32_t) (cell.y * room->width + cell.x);
}

static inline const LatheProperty *
frozen_maze_get_properties (LatheMazeKind kind)
{
  return lathe_maze_schema.object_types[kind].properties;
}

static inline LatheMazeFixture *
frozen_maze_get_fixture (const LatheMazeRoom *room, uint32_t cell)
{
  return &room->fixtures[room->slots[cell]];
}

static inline int
frozen_maze_get_authored_height (const LatheMazeRoom *room, uint32_t cell)
{
  return room->heights != NULL ? room->heights[cell] : 1;
}

/* Writes @value into every cell that a body with its top left at @cell covers. */
static inline void
frozen_maze_stamp (const LatheMazeTurn *turn,
                   const LatheMazeBody *body,
                   uint32_t cell,
                   uint32_t value)
{
  for (int y = 0; y < body->height; y++, cell += (uint32_t) turn->room->width)
    for (int x = 0; x < body->width; x++)
      turn->occupants[cell + (uint32_t) x] = value;
}

static inline void
frozen_maze_stamp_bodies (const LatheMazeTurn *turn, uint32_t mask)
{
  const LatheMazeRoom *room = turn->room;
  const uint32_t n_small = room->spans[LATHE_MAZE_MOVER].first;

  for (uint32_t i = 0; i < n_small; i++)
    if (turn->cells[i] != LATHE_MAZE_GONE)
      turn->occupants[turn->cells[i]] = (i + 1) & mask;

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_MOVER)
    frozen_maze_stamp (turn, &room->bodies[i], turn->cells[i], (i + 1) & mask);
}

/* Only those who open a state to make a move change it. Each opening needs its closing. */
static inline void
frozen_maze_open (LatheMazeTurn *turn, const LatheGame *game, const void *state, void *scratch)
{
  const LatheMazeGame *maze = (const LatheMazeGame *) game;
  LatheMazeState *now = (LatheMazeState *) state;

  *turn = (LatheMazeTurn){
    .game = maze,
    .room = &maze->rooms[now->room],
    .state = now,
    .cells = now->words,
    .phases = now->words + maze->layout.phases,
    .marks = now->words + maze->layout.marks,
    .lit = now->words + maze->layout.lit,
    .occupants = (uint32_t *) ((char *) scratch + maze->scratch.occupants),
    .scratch = scratch,
  };
  frozen_maze_stamp_bodies (turn, UINT32_MAX);
}

static inline void
frozen_maze_close (const LatheMazeTurn *turn)
{
  frozen_maze_stamp_bodies (turn, 0);
}

static inline bool
frozen_maze_is_marked (const LatheMazeTurn *turn, uint32_t cell)
{
  return frozen_maze_test_bit (turn->marks, frozen_maze_get_fixture (turn->room, cell)->bit);
}

/* Whether @cell is covered by a body of this kind. */
static inline bool
frozen_maze_holds (const LatheMazeTurn *turn, uint32_t cell, LatheMazeKind kind)
{
  return turn->occupants[cell] - 1 - turn->room->spans[kind].first
         < frozen_maze_count (turn->room, kind);
}

/* 0 where there is no ground. */
static inline int
frozen_maze_get_height (const LatheMazeTurn *turn, uint32_t cell)
{
  const LatheMazeRoom *room = turn->room;
  const LatheMazeFixture *tempo;
  const LatheMazeBody *platform;

  switch (room->kinds[cell])
    {
    case LATHE_MAZE_VOID:
    case LATHE_MAZE_WALL:
      return 0;

    case LATHE_MAZE_TEMPO:
      tempo = frozen_maze_get_fixture (room, cell);
      return tempo->pattern[turn->phases[tempo->clock]];

    case LATHE_MAZE_CRUMBLE:
      return frozen_maze_is_marked (turn, cell) ? 0 : frozen_maze_get_authored_height (room, cell);

    case LATHE_MAZE_PLATFORM:
      platform = &room->platforms[room->slots[cell]];
      if (platform->route.cells[turn->phases[platform->clock]] != cell)
        return 0;
      return frozen_maze_get_authored_height (room, cell);

    default:
      return frozen_maze_get_authored_height (room, cell);
    }
}

/* Whether @cell holds a closed door or lock. */
static inline bool
frozen_maze_is_shut (const LatheMazeTurn *turn, uint32_t cell)
{
  const LatheMazeFixture *lock;

  if (turn->room->kinds[cell] == LATHE_MAZE_DOOR)
    return !frozen_maze_is_marked (turn, cell);
  if (turn->room->kinds[cell] != LATHE_MAZE_LOCK)
    return false;

  lock = frozen_maze_get_fixture (turn->room, cell);
  return turn->lit[lock->group] < lock->needs;
}

/* For a step among the room's `exits`: whether the ground allows it now. */
static inline bool
frozen_maze_ground_allows (const LatheMazeTurn *turn, uint32_t from, uint32_t to)
{
  const unsigned restless =
    1u << LATHE_MAZE_TEMPO | 1u << LATHE_MAZE_CRUMBLE | 1u << LATHE_MAZE_PLATFORM;
  const uint8_t *kinds = turn->room->kinds;
  int height;

  if (!(restless >> kinds[to] & 1) && kinds[from] != LATHE_MAZE_TEMPO)
    return true;

  height = frozen_maze_get_height (turn, to);
  if (height == 0 || (kinds[from] != LATHE_MAZE_TEMPO && kinds[to] != LATHE_MAZE_TEMPO))
    return height != 0;
  return (unsigned) (frozen_maze_get_height (turn, from) - height) <= 1;
}

/* Whether the cell beyond @from would be open with no body on it. */
static inline bool
frozen_maze_leads_on (const LatheMazeTurn *turn, uint32_t from, int direction)
{
  const uint32_t to = from + (uint32_t) turn->room->offsets[direction];

  return (turn->room->exits[from] >> direction & 1) && frozen_maze_ground_allows (turn, from, to)
         && !frozen_maze_is_shut (turn, to);
}

static inline bool
frozen_maze_is_open (const LatheMazeTurn *turn, uint32_t from, int direction)
{
  return frozen_maze_leads_on (turn, from, direction)
         && turn->occupants[from + (uint32_t) turn->room->offsets[direction]] == 0;
}

/* For a step among the room's `exits`: whether a chaser may plan it. */
static inline bool
frozen_maze_is_passable (const LatheMazeTurn *turn, uint32_t from, uint32_t to)
{
  return (turn->occupants[to] <= 1 || frozen_maze_holds (turn, to, LATHE_MAZE_CHASER))
         && frozen_maze_ground_allows (turn, from, to) && !frozen_maze_is_shut (turn, to);
}

/* Covers a bare cell with @occupant, or bares a covered one with 0. */
static inline void
frozen_maze_occupy (LatheMazeTurn *turn, uint32_t cell, uint32_t occupant)
{
  const LatheMazeRoom *room = turn->room;

  turn->occupants[cell] = occupant;
  if (room->kinds[cell] == LATHE_MAZE_PLATE && frozen_maze_get_fixture (room, cell)->hold)
    turn->lit[frozen_maze_get_fixture (room, cell)->group] += occupant != 0 ? 1 : UINT32_MAX;
}

/* For a body of one cell. @to may be LATHE_MAZE_GONE. */
static inline void
frozen_maze_relocate (LatheMazeTurn *turn, uint32_t body, uint32_t to)
{
  frozen_maze_occupy (turn, turn->cells[body], 0);
  turn->cells[body] = to;
  if (to != LATHE_MAZE_GONE)
    frozen_maze_occupy (turn, to, body + 1);
}

static inline bool
frozen_maze_is_won (const LatheMazeTurn *turn)
{
  return turn->room->can_be_won
         && (frozen_maze_count (turn->room, LATHE_MAZE_EXIT) == 0
             || turn->room->kinds[turn->cells[0]] == LATHE_MAZE_EXIT)
         && frozen_maze_errands_are_done (turn);
}
