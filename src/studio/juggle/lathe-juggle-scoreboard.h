/* A juggling game's figures under the board, its best score, and the card that ends it. */

#pragma once

#include "studio/play/lathe-play-pane.h"

G_BEGIN_DECLS

typedef struct _LatheJuggleScoreboard LatheJuggleScoreboard;

/* Adds its widgets to the pane, which has a juggling game. */
LatheJuggleScoreboard *lathe_juggle_scoreboard_new (LathePlayPane *pane);
void lathe_juggle_scoreboard_free (LatheJuggleScoreboard *self);

/* Shows the session's position. */
void lathe_juggle_scoreboard_update (LatheJuggleScoreboard *self);
/* After each move. Only a game that was played by hand from its start, never rewound and on one
 * board, can set the best score. */
void lathe_juggle_scoreboard_count_move (LatheJuggleScoreboard *self, gboolean by_hand);

G_END_DECLS
