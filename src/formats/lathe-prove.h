/* What comes before an export for players: finding a solution for every level. */
#pragma once

#include "document/lathe-world.h"
#include "formats/lathe-transfer.h"
#include "solve/lathe-meter.h"

G_BEGIN_DECLS

/* A level's budget in an export. It has no time limit, so that exports repeat. */
#define LATHE_EXPORT_STATES 5000000

typedef struct
{
  guint index; /* of the level, or of its world's start room */
  char *reason;
} LatheUnproved;

/* A copy of PROJECT in which each level that can be won has its best known "solution", and
 * "optimal" if that is proved shortest. *UNPROVED gets the others, as LatheUnproved: list them,
 * and write the copy only if there are none or the user insists.
 *
 * BUDGET may be NULL for LATHE_EXPORT_STATES, and N_THREADS 0 for all processors. TRANSFER gives
 * progress and cancellation, which is the only error. */
LatheProject *lathe_prove_for_players (const LatheProject *project,
                                       const LatheBudget *budget,
                                       guint n_threads,
                                       LatheTransfer *transfer,
                                       GArray **unproved,
                                       GError **error);

G_END_DECLS
