/* How good a maze's solution is to play. */

#pragma once

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

/* In points, which may be negative. @moves win @game, a maze of one room. */
int lathe_maze_rate_solution (const LatheGame *game, const LatheMoves *moves);

G_END_DECLS
