/* Turns a position of a game into a level that starts there. */

#pragma once

#include "studio/play/lathe-session.h"

G_BEGIN_DECLS

/* The room in play, with its art and settings, under the id and title of the original and the
 * number of the move. NULL if the game is over, or its rules cannot do this. */
LatheLevel *lathe_capture_position (LatheSession *session);

G_END_DECLS
