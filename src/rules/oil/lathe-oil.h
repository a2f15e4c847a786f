/* The oil game, as docs/rules/oil.md defines it: what its painter, input and bots need to know.
 *
 * Pictures show fog as LATHE_OIL_FOG, and have three kinds of sprite:
 *
 *   home     `state` is a LATHE_OIL_LIVERY
 *   driller  `state` is its home's, `facing` the way it last walked or worked
 *   pipe     `facing` is its output, `state` a LatheOilPipeLook
 *
 * A move's own events come in phase 0. When a seat scores, the barrel's way follows as one SIGNAL
 * a phase, then SCORED. Each roll is NOTED, with the seat as `sprite` and the roll as `value`. */

#pragma once

#include "core/lathe-cost-map.h"
#include "core/lathe-moves.h"
#include "core/lathe-random.h"

#define LATHE_OIL_FOG '?'
#define LATHE_OIL_MAX_SIDE 33
#define LATHE_OIL_MAX_CELLS (LATHE_OIL_MAX_SIDE * LATHE_OIL_MAX_SIDE)
#define LATHE_OIL_DRILLER_ID(seat) (LATHE_FIRST_SPAWNED_ID + (seat))
#define LATHE_OIL_PIPE_ID(cell) (LATHE_FIRST_SPAWNED_ID + LATHE_MAX_SEATS + (int) (cell))

/* A seat, with the position of its home's `color` among the choices; 0 leaves that to the seat. */
#define LATHE_OIL_LIVERY(seat, color) ((seat) | (color) << 2)
#define LATHE_OIL_LIVERY_SEAT(livery) ((livery) &3)
#define LATHE_OIL_LIVERY_COLOR(livery) ((livery) >> 2 & 7)
#define LATHE_OIL_N_COLORS 6

extern const LatheRuleSet lathe_rule_set_oil;
extern const LatheSchema lathe_oil_schema;
extern const LatheObjectType lathe_oil_driller_type;
extern const LatheObjectType lathe_oil_pipe_type;

typedef enum
{
  LATHE_OIL_LOOK_INPUTS = 15,       /* a bit for each side on which a pipe feeds it */
  LATHE_OIL_LOOK_FLOWING = 1 << 4,  /* oil reaches it */
  LATHE_OIL_LOOK_BUILDER_SHIFT = 5, /* two bits: the seat that built or last turned it */
  LATHE_OIL_LOOK_RIG = 1 << 7,      /* it stands on a geyser */
} LatheOilPipeLook;

/* In the order of the schema's terrains. */
typedef enum
{
  LATHE_OIL_DESERT,
  LATHE_OIL_MOUNTAIN,
  LATHE_OIL_GEYSER,
  LATHE_OIL_VOID,
} LatheOilGround;

typedef struct
{
  uint8_t ground : 2; /* under fog, a concealed state has desert */
  uint8_t revealed : 1;
  uint8_t has_pipe : 1;
  uint8_t output : 2;
  uint8_t builder : 2;
} LatheOilCell;

/* Cells are indexes, y * width + x. */
typedef struct
{
  LatheRandom dice;
  uint32_t turns; /* that have ended */
  uint16_t drillers[LATHE_MAX_SEATS];
  uint8_t facings[LATHE_MAX_SEATS];
  uint8_t scores[LATHE_MAX_SEATS];
  uint8_t seat;
  uint8_t roll;
  uint8_t points; /* action points left */
  int16_t winner; /* or -1 */
  LatheOilCell cells[];
} LatheOilState;

/* All of this is known to every player, but for `painted`. */
typedef struct
{
  LatheGame game;
  int width;
  int height;
  uint32_t n_cells;
  uint8_t *exits;   /* of every cell that is not void, onto its like */
  int16_t *home_of; /* for each cell, the seat whose home it is, or -1 */
  uint32_t homes[LATHE_MAX_SEATS];
  int home_objects[LATHE_MAX_SEATS];
  int liveries[LATHE_MAX_SEATS];
  int n_geysers;
  int n_mountains;
  LatheOilCell *painted;

  int reveal_cost;
  int move_costs[LATHE_OIL_VOID];
  int build_costs[LATHE_OIL_VOID];
  int turn_cost;
  int die;
  int points_to_win;
  int max_rounds;
  bool scores_at_end;
  bool reaches_neighbours;
  bool deals_afresh;
} LatheOil;

#define LATHE_OIL(game) ((const LatheOil *) (game))

typedef enum
{
  LATHE_OIL_END,
  LATHE_OIL_REVEAL,
  LATHE_OIL_WALK,
  LATHE_OIL_BUILD,
  LATHE_OIL_TURN,
} LatheOilVerb;

typedef struct
{
  LatheOilVerb verb;
  LatheCell cell;
  int output; /* of a pipe that is built or turned */
} LatheOilAction;

#define LATHE_OIL_END_TURN ((LatheMove) 0)

LatheMove lathe_oil_encode (LatheOilAction action);
LatheOilAction lathe_oil_decode (LatheMove move);
LatheMove lathe_oil_make_move (const LatheOil *oil, LatheOilVerb verb, uint32_t cell, int output);

static inline LatheCell
lathe_oil_get_cell (const LatheOil *oil, uint32_t index)
{
  return LATHE_CELL ((int) index % oil->width, (int) index / oil->width);
}

static inline bool
lathe_oil_has_exit (const LatheOil *oil, uint32_t cell, int direction)
{
  return oil->exits[cell] >> direction & 1;
}

static inline uint32_t
lathe_oil_next (const LatheOil *oil, uint32_t cell, int direction)
{
  const int offsets[] = { -oil->width, 1, oil->width, -1 };

  return cell + (uint32_t) offsets[direction];
}

/* From a cell to its neighbour. */
static inline int
lathe_oil_direction (const LatheOil *oil, uint32_t from, uint32_t to)
{
  if (to + (uint32_t) oil->width == from)
    return LATHE_UP;
  if (from + (uint32_t) oil->width == to)
    return LATHE_DOWN;
  return to > from ? LATHE_RIGHT : LATHE_LEFT;
}

/* What the move would cost the seat in turn, or -1 if no number of points would allow it. */
int lathe_oil_get_cost (const LatheOil *oil, const LatheOilState *state, LatheMove move);

/* Follows the oil from a geyser. Lists the pipes that it passes in @pipes, if given, and returns
 * their number. *@seat is whose home it reaches, or -1. */
size_t lathe_oil_follow (const LatheOil *oil,
                         const LatheOilState *state,
                         uint32_t geyser,
                         uint32_t *pipes,
                         int *seat);
/* The geyser of a whole pipeline to the seat's home, or LATHE_PATH_BLOCKED. */
uint32_t lathe_oil_find_supply (const LatheOil *oil, const LatheOilState *state, int seat);

/* Appends the cheapest walk over revealed cells for the seat in turn, and returns its cost, which
 * may be more than the seat can pay; or -1. */
int lathe_oil_plan_walk (const LatheOil *oil,
                         const LatheOilState *state,
                         void *scratch,
                         LatheCell goal,
                         LatheMoves *moves);

/* The pipeline that a seat alone on @board could build for the fewest points. Lists its cells
 * from the home outwards in @pipes, if given, and returns their number, or 0 if there is none. */
size_t lathe_oil_survey (const LatheOil *oil,
                         const LatheOilCell *board,
                         void *scratch,
                         int seat,
                         uint32_t *pipes,
                         int *cost);
/* Until the scratch is next used: the cells that the surveyed seat can walk to. */
const LatheCostMap *lathe_oil_get_surveyed_walks (void *scratch);

typedef struct
{
  int width;
  int height;
  int n_seats;
  int n_geysers;
} LatheOilMapSpec;

/* Fills a zeroed @room with a map under the map rules. False if the geysers do not fit. */
bool lathe_oil_make_map (const LatheOilMapSpec *spec, uint64_t seed, LatheFlatLevel *room);
