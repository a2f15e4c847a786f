/* Lists of moves: their text, and replaying them. */

#pragma once

#include "core/lathe-rule-set.h"

/* Start it zeroed. */
typedef struct
{
  LatheMove *items;
  size_t count;
  size_t capacity;
} LatheMoves;

void lathe_moves_append (LatheMoves *self, LatheMove move);
void lathe_moves_extend (LatheMoves *self, const LatheMove *moves, size_t count);
/* Reverses the moves from @first on, for a path that was traced back from its end. */
void lathe_moves_reverse (LatheMoves *self, size_t first);
void lathe_moves_clear (LatheMoves *self);

/* Appends the moves in @text, ignoring white space between them. Returns NULL, or the place in
 * @text of the first thing that is no move. */
const char *lathe_moves_parse (LatheMoves *self, const LatheGame *game, const char *text);
/* Release the result with free (). */
char *lathe_moves_print (const LatheMove *moves, size_t count, const LatheGame *game);

/* Steps @state through the moves. Stops at an illegal one; @n_played, if given, counts the rest. */
LatheOutcome lathe_moves_replay (const LatheMove *moves,
                                 size_t count,
                                 const LatheGame *game,
                                 void *state,
                                 void *scratch,
                                 size_t *n_played);
/* Whether they lead from the start, under the level's own seed, to a win. */
bool lathe_moves_win (const LatheMove *moves, size_t count, const LatheGame *game);
