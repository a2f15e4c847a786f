/* A* over pushes, each at its true cost in moves: the walk to it, and the push. */
#pragma once

#include "solve/crates/lathe-crate-board.h"

typedef struct _LathePushSearch LathePushSearch;

/* With a @weight of 1 it proves the shortest solution. Above that it is greedy, and ends with the
 * first. */
LathePushSearch *
lathe_push_search_new (LatheSolving *solving, const LatheCrateBoard *board, guint weight);
/* Looks for a shorter solution than the known one, among the positions that differ from one of its
 * own in where one crate is, by up to @radius steps. It proves nothing. */
LathePushSearch *
lathe_push_search_new_nearby (LatheSolving *solving, const LatheCrateBoard *board, int radius);
void lathe_push_search_free (LathePushSearch *self);

/* One slice, as a LatheStage's. */
gboolean lathe_push_search_advance (LathePushSearch *self);
