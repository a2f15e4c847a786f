/* A generator's results as thumbnails to choose among.
 *
 * Signal "chosen-changed" (): a candidate came, went, or was ticked or unticked. */

#pragma once

#include <adwaita.h>

#include "solve/generate/lathe-generate.h"

G_BEGIN_DECLS

#define LATHE_TYPE_CANDIDATE_GRID (lathe_candidate_grid_get_type ())
G_DECLARE_FINAL_TYPE (LatheCandidateGrid, lathe_candidate_grid, LATHE, CANDIDATE_GRID, AdwBin)

/* With @single, just one can be chosen, at first the first. Otherwise each arrives chosen. */
LatheCandidateGrid *lathe_candidate_grid_new (gboolean single);

void lathe_candidate_grid_add (LatheCandidateGrid *self, const LatheCandidate *candidate);
void lathe_candidate_grid_clear (LatheCandidateGrid *self);
/* From easy to hard, or else as they arrived. */
void lathe_candidate_grid_set_rising (LatheCandidateGrid *self, gboolean rising);

/* In the order shown. The candidates are lent. */
GPtrArray *lathe_candidate_grid_dup_chosen (LatheCandidateGrid *self);

G_END_DECLS
