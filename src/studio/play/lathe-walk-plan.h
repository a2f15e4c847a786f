/* The safe ways from one position of a maze to each cell of its room.
 *
 * Where nothing moves, they come from a flood-filled distance map. Elsewhere they are planned
 * through time, by trying moves. A walk pushes no crate, leaves the room only with its last step,
 * and ends neither in a loss nor where every further move loses. */

#pragma once

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

typedef struct _LatheWalkPlan LatheWalkPlan;

/* Blocks for a second at most; cells that were not found by then count as out of reach. */
LatheWalkPlan *
lathe_walk_plan_new (const LatheGame *game, const void *position, GCancellable *cancellable);
void lathe_walk_plan_free (LatheWalkPlan *self);

/* The moves that it takes to get to a cell, or -1. */
int lathe_walk_plan_get_distance (const LatheWalkPlan *self, LatheCell cell);
int lathe_walk_plan_get_greatest_distance (const LatheWalkPlan *self);
/* Appends them to @moves. FALSE if there is no way. */
gboolean lathe_walk_plan_trace (const LatheWalkPlan *self, LatheCell cell, LatheMoves *moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheWalkPlan, lathe_walk_plan_free)

G_END_DECLS
