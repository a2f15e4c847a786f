/* The interface of a game: one constant table of declarations and functions.
 *
 * A state is a flat block of `state_size` bytes with no pointers, which its caller owns and may
 * copy. So is the scratch, which starts zeroed, serves one game on one thread, and may keep
 * caches from step to step. Both are aligned as malloc () aligns. A compiled game never changes,
 * so threads may share it. */

#pragma once

#include "core/lathe-picture.h"
#include "core/lathe-problems.h"

typedef struct _LatheRuleSet LatheRuleSet;

/* Its meaning is the rule set's own. */
typedef uint32_t LatheMove;

#define LATHE_MOVE_TEXT_SIZE 64
#define LATHE_MAX_SEATS 4
/* As a viewer: one who sees what is hidden from the players too. */
#define LATHE_DESIGNER (-1)

typedef enum
{
  LATHE_OUTCOME_PLAYING,
  LATHE_OUTCOME_WON,  /* among several seats, by the one that `winner` names */
  LATHE_OUTCOME_LOST, /* among several seats, a draw */
  LATHE_OUTCOME_ILLEGAL,
} LatheOutcome;

typedef enum
{
  /* One seat, nothing hidden, no chance: trying every move in turn proves a verdict. */
  LATHE_CAN_SOLVE = 1 << 0,
  LATHE_CAN_SIMULATE = 1 << 1,
  LATHE_CAN_GENERATE = 1 << 2,
  LATHE_CAN_PLAY_ON_WEB = 1 << 3,
} LatheAbilities;

/* The first member of each rule set's own compiled game. */
typedef struct
{
  /* Set before `compile` is called. */
  const LatheRuleSet *rules;
  const LatheFlatWorld *world;
  LathePool pool; /* for all that the game allocates */

  /* Set by `compile`. */
  int start_room; /* whose id the verdict goes under */
  int n_seats;    /* 1 unless it is changed */
  uint64_t seed;  /* the level's own, under which its solution is recorded */
  size_t state_size;
  size_t scratch_size;
  size_t key_size; /* `state_size` unless the rule set has `pack` */
  size_t max_moves;
} LatheGame;

struct _LatheRuleSet
{
  const char *id; /* saved in files, so never renamed or translated */
  const char *name;
  const char *summary;
  const LatheSchema *schema;
  LatheAbilities abilities;
  int ticks_per_second;       /* of the moves that pass time; 0 if time goes by turns alone */
  const char *move_separator; /* "" or " " */
  size_t game_size;           /* of the struct that begins with a LatheGame */

  /* The world has passed its schema's checks (see lathe-validate.h). Adds what else is wrong to
   * @problems; if there is anything, the game is thrown away. */
  void (*compile) (LatheGame *game, LatheProblems *problems);

  /* @state is zeroed. A game of chance keeps its LatheRandom in it. */
  void (*start) (const LatheGame *game, void *state, void *scratch, uint64_t seed);
  LatheOutcome (*outcome) (const LatheGame *game, const void *state);
  /* At most `max_moves`, in a fixed order. It has every legal move, and may have illegal ones. */
  size_t (*list_moves) (const LatheGame *game, const void *state, void *scratch, LatheMove *moves);
  /* Any value is safe as @move. An illegal one changes and reports nothing. @events may be NULL. */
  LatheOutcome (
    *step) (const LatheGame *game, void *state, void *scratch, LatheMove move, LatheEvents *events);

  /* Reads one move from the start of @text, and returns the bytes that it took, or 0. */
  size_t (*parse_move) (const LatheGame *game, const char *text, LatheMove *move);
  void (*print_move) (const LatheGame *game, LatheMove move, char text[LATHE_MOVE_TEXT_SIZE]);

  /* Begins @picture and fills it with what the seat @viewer may see. */
  void (*draw) (const LatheGame *game,
                const void *state,
                void *scratch,
                int viewer,
                LathePicture *picture);

  /* All that follow may be NULL. */

  /* The canonical key: equal for positions that differ only in which twin is where. Unpacking
   * gives a state with the same future, in which every sequence of moves is spelt the same. */
  void (*pack) (const LatheGame *game, const void *state, uint8_t *key);
  void (*unpack) (const LatheGame *game, const uint8_t *key, void *state);

  /* Adds the game's own fields of `lathe play --json`, such as "player" and "room". */
  void (*describe) (const LatheGame *game, const void *state, LatheValue **fields);

  /* For a game with one avatar: where it is, how to put it elsewhere ("play from here"), and
   * the move that takes it one step, or waits if @direction is -1. */
  LatheCell (*locate) (const LatheGame *game, const void *state, int *room);
  bool (*place) (const LatheGame *game, void *state, void *scratch, int room, LatheCell cell);
  LatheMove (*walk) (const LatheGame *game, int direction);

  /* Rewrites @room, a copy of the room in play, so that it starts from this position. */
  void (*capture) (const LatheGame *game, const void *state, void *scratch, LatheFlatLevel *room);

  int (*seat_to_move) (const LatheGame *game, const void *state);
  int (*score) (const LatheGame *game, const void *state, int seat);
  int (*winner) (const LatheGame *game, const void *state); /* a seat, or -1 */
  /* Wipes from @state all that @seat may not know, future dice too. Bots get nothing else. */
  void (*conceal) (const LatheGame *game, void *state, int seat);

  /* Fills a zeroed @room as a new level, and may give the tables that it needs. */
  void (*new_level) (LatheFlatLevel *room, LatheValue **tables);
};

/* Validates and compiles. NULL if the world is invalid; @problems, empty or NULL, says why. @world
 * is lent, and must outlive the game. */
LatheGame *
lathe_game_new (const LatheRuleSet *rules, const LatheFlatWorld *world, LatheProblems *problems);
void lathe_game_free (LatheGame *self);

/* Release these with free (). */
void *lathe_game_new_scratch (const LatheGame *self);
void *lathe_game_new_state (const LatheGame *self, void *scratch, uint64_t seed);

/* These also serve a rule set without `pack`. */
void lathe_game_pack (const LatheGame *self, const void *state, uint8_t *key);
void lathe_game_unpack (const LatheGame *self, const uint8_t *key, void *state);

/* "playing", "won", "lost" or "illegal". */
const char *lathe_outcome_get_id (LatheOutcome outcome);
