/* Tries edits of one room against the level as it is. What one trial learns spares the next a
 * search: solutions are replayed, and where the game's hints allow, positions are reused. */
#pragma once

#include "solve/insight/lathe-inquiry.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_EFFECT_UNSETTLED,
  LATHE_EFFECT_NONE, /* the verdict and the shortest length stay */
  LATHE_EFFECT_LONGER,
  LATHE_EFFECT_SHORTER,
  LATHE_EFFECT_UNSOLVABLE,
  LATHE_EFFECT_SOLVABLE, /* and it was not known to be before */
  LATHE_EFFECT_INVALID,
} LatheEffect;

typedef struct
{
  LatheEffect effect;
  int moves; /* the shortest length afterwards, by proof; or -1 */
} LatheTrial;

typedef struct _LatheTrials LatheTrials;

/* @verdict is the world's. For one thread at a time. */
LatheTrials *lathe_trials_new (const LatheWorld *world, guint room, const LatheVerdict *verdict);
void lathe_trials_free (LatheTrials *self);

const LatheWorld *lathe_trials_get_world (const LatheTrials *self);
const LatheLevel *lathe_trials_get_level (const LatheTrials *self);
const LatheVerdict *lathe_trials_get_verdict (const LatheTrials *self);
/* The world with @edited in place of the room. */
LatheWorld *lathe_trials_new_world (const LatheTrials *self, const LatheLevel *edited);

/* @cell is where one terrain or one object was painted; after any other edit, LATHE_NO_CELL. */
LatheTrial lathe_trials_try (LatheTrials *self,
                             const LatheLevel *edited,
                             LatheCell cell,
                             guint64 max_states,
                             LatheMeter *meter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheTrials, lathe_trials_free)

G_END_DECLS
