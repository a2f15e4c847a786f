/* Which objects and floor cells of a room make no difference, and the room without them. */
#pragma once

#include "solve/insight/lathe-trials.h"
#include "solve/insight/lathe-tweak.h"

G_BEGIN_DECLS

typedef struct
{
  LatheTweak removal;
  LatheEffect effect; /* NONE if it does not matter */
} LatheMatter;

/* Of LatheMatter, in the order of lathe_tweaks_list_removals (). */
GArray *lathe_matters_find (LatheTrials *trials, LatheMeter *meter);

/* Each of @matters may go alone, but not always together. This takes away one after the other, each
 * time proving that the verdict and the shortest length stay. It spares pinned cells, what a design
 * check names, and what a working intended solution needs. */
LatheLevel *lathe_matters_trim (LatheTrials *trials,
                                const GArray *matters,
                                guint *n_removed,
                                LatheMeter *meter);

G_END_DECLS
