/* Turning a board's view in a motion that the eye can follow. */

#pragma once

#include "studio/board/lathe-board.h"

G_BEGIN_DECLS

/* Like lathe_board_set_turns (), and as immediate for input: only the picture lags behind. */
void lathe_board_swing_to (LatheBoard *self, int turns);
/* In radians clockwise, as the board is drawn now. */
double lathe_board_get_angle (LatheBoard *self);

G_END_DECLS
