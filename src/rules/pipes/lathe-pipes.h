/* The pipes rule set as painters, the play pane and its search see it. */

#pragma once

#include "core/lathe-rule-set.h"

extern const LatheRuleSet lathe_rule_set_pipes;
extern const LatheSchema lathe_pipes_schema;

/* All that the rules know of a cell, in one byte. Pieces with equal bytes are interchangeable. */
typedef uint8_t LathePiece;

enum
{
  LATHE_PIECE_OPENINGS = 0x0f, /* bit d: open towards direction d */
  LATHE_PIECE_MOVABLE = 0x10,
  LATHE_PIECE_ROTATABLE = 0x20,

  LATHE_PIECE_KIND = 0xc0,
  LATHE_PIECE_PIPE = 0x40,
  LATHE_PIECE_SOURCE = 0x80,
  LATHE_PIECE_SINK = 0xc0,

  /* Whole bytes, of no kind. */
  LATHE_PIECE_GAP = 0x00,
  LATHE_PIECE_BLOCKED = 0x0f,

  /* A sprite's state is its piece as it lies now, with this bit if the signal has reached it. The
   * source always has it. Its facing is always 0. */
  LATHE_PIECE_LIT = 0x100,
};

/* A quarter clockwise. */
static inline LathePiece
lathe_piece_turn (LathePiece piece)
{
  return (LathePiece) ((piece & 0xf0) | (piece << 1 & 0x0e) | (piece >> 3 & 1));
}

/* One byte for all the pieces that can stand in for this one, if need be after turning. */
static inline LathePiece
lathe_piece_get_family (LathePiece piece)
{
  LathePiece least = piece;

  for (int i = 0; i < 3 && (piece & LATHE_PIECE_ROTATABLE); i++)
    {
      piece = lathe_piece_turn (piece);
      least = LATHE_MIN (least, piece);
    }
  return least;
}

/* The schema lists its object types in the order of the kinds. */
static inline const LatheObjectType *
lathe_piece_get_type (LathePiece piece)
{
  return &lathe_pipes_schema.object_types[piece / LATHE_PIECE_PIPE - 1];
}

/* LATHE_PIECE_GAP for an object that is no piece. */
LathePiece lathe_piece_from_object (const LatheValue *object);
LatheValue *lathe_piece_to_object (LathePiece piece, LatheCell cell);
/* Moves and turns an object to lie as @piece does, and keeps all else about it. */
void lathe_piece_update_object (LathePiece piece, LatheCell cell, LatheValue **object);

/* A move is an action on a cell: a direction to slide in, or this. */
#define LATHE_PIPES_TURN 4
#define LATHE_PIPES_MAX_COORDINATE 0x3fff

static inline LatheMove
lathe_pipes_move (LatheCell cell, int action)
{
  return (LatheMove) cell.y << 17 | (LatheMove) cell.x << 3 | (LatheMove) action;
}

static inline LatheCell
lathe_pipes_move_get_cell (LatheMove move)
{
  return LATHE_CELL ((int) (move >> 3 & LATHE_PIPES_MAX_COORDINATE), (int) (move >> 17));
}

static inline int
lathe_pipes_move_get_action (LatheMove move)
{
  return (int) (move & 7);
}

/* Events. In the first phase:
 *   MOVED    the piece that slid
 *   NOTED    the piece that turned a quarter clockwise, at `to`
 *   CHANGED  its new openings, and each piece that was lit going dark
 * In the second, for each cell that the signal is sent to, in order:
 *   SIGNAL   from `from` to `to`, which may lie just outside the board; `value` is 1 if accepted
 *   CHANGED  the piece that accepted, now lit */
typedef enum
{
  LATHE_PIPES_PHASE_MOVE,
  LATHE_PIPES_PHASE_SIGNAL,
} LathePipesPhase;

typedef struct
{
  int width;
  int height;
  const LathePiece *pieces; /* row by row */
} LathePipesBoard;

/* Lent by the state. */
LathePipesBoard lathe_pipes_get_board (const LatheGame *game, const void *state);

/* Fills @pieces, one for each cell, from a level that need not be valid. */
void lathe_pipes_read_level (const LatheFlatLevel *level, LathePiece *pieces);
/* Replaces a level's terrain and objects by those of @pieces. */
void lathe_pipes_write_level (LatheFlatLevel *level, const LathePiece *pieces);

/* Fills a zeroed level with a solved board of @side by @side, from 2 up, that has one gap. */
void lathe_pipes_init_template (LatheFlatLevel *level, int side);

/* Sends the signal from the source at the index @source, and tells whether a sink accepts it.
 * @events, if given, gets the SIGNAL events. */
bool lathe_pipes_send (LathePipesBoard board, size_t source, LatheEvents *events);

/* For a picture of authored objects, valid or not: gives every sprite its state, lit or dark, and
 * reports the SIGNAL events to @events, if given. */
void lathe_pipes_pose (LathePicture *picture, LatheEvents *events);
/* The same, where each sprite's state already is its piece. */
void lathe_pipes_light (LathePicture *picture, LatheEvents *events);
