/* One game being played: its moves, with undo, redo and a timeline to scrub. */

#pragma once

#include "core/lathe-moves.h"

typedef struct _LathePlaythrough LathePlaythrough;

/* @game is lent, and must outlive it. */
LathePlaythrough *lathe_playthrough_new (const LatheGame *game, uint64_t seed);
LathePlaythrough *lathe_playthrough_new_from (const LatheGame *game, const void *state);
void lathe_playthrough_free (LathePlaythrough *self);

const LatheGame *lathe_playthrough_get_game (const LathePlaythrough *self);
const void *lathe_playthrough_get_state (const LathePlaythrough *self);
void *lathe_playthrough_get_scratch (const LathePlaythrough *self);
LatheOutcome lathe_playthrough_get_outcome (const LathePlaythrough *self);
/* All of the timeline: the moves made, then those that were undone. */
const LatheMoves *lathe_playthrough_get_moves (const LathePlaythrough *self);
/* How many of them are made. */
size_t lathe_playthrough_get_turn (const LathePlaythrough *self);

/* Forgets the undone moves, unless @move is the next of them. @events, if given, is emptied first.
 */
LatheOutcome lathe_playthrough_move (LathePlaythrough *self, LatheMove move, LatheEvents *events);
bool lathe_playthrough_undo (LathePlaythrough *self);
bool lathe_playthrough_redo (LathePlaythrough *self, LatheEvents *events);
void lathe_playthrough_seek (LathePlaythrough *self, size_t turn);
/* Forgets the undone moves. */
void lathe_playthrough_truncate (LathePlaythrough *self);

void lathe_playthrough_draw (const LathePlaythrough *self, int viewer, LathePicture *picture);
