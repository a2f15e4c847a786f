/* A small bounded search, for hints in games that embed the runtime. */

#pragma once

#include "core/lathe-moves.h"

typedef enum
{
  LATHE_HINT_FOUND,
  LATHE_HINT_HOPELESS, /* proved: the game can no longer be won */
  LATHE_HINT_UNKNOWN,
} LatheHintResult;

/* Appends a way to win from @state to @way, looking at no more than @max_states positions. It is
 * a shortest one, or else one that joins @known, a solution from the start, which may be NULL. */
LatheHintResult lathe_hint_find (const LatheGame *game,
                                 const void *state,
                                 const LatheMoves *known,
                                 size_t max_states,
                                 LatheMoves *way);
