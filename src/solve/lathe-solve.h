/* The solver: a verdict for one level, or for many. These calls block, and any thread may make
 * them; jobs/ runs them off the main loop. The memory cap is the process's: see lathe-memory.h. */
#pragma once

#include "solve/lathe-memory.h"
#include "solve/lathe-verdict.h"

G_BEGIN_DECLS

/* Told of each shorter solution while the search goes on, on a thread of the search. */
typedef void (*LatheSolveProgress) (const LatheVerdict *so_far, gpointer data);

/* All zero is a search for the shortest solution with no limit but memory. Everything is lent. */
typedef struct
{
  LatheBudget budget;
  gboolean any;   /* stop at the first solution */
  gboolean plain; /* breadth-first through `step` and nothing else: the oracle of the tests */
  gboolean eager; /* for tests: use at once the bounds and stages that only hard levels get */
  /* Unless 0, look only for solutions this short. Having none gives `unknown`, with `min_moves`
   * above this, or a longer solution that happened to be known. */
  guint max_moves;
  /* Above 1, both stages of a hard level run side by side, unless `budget.states` is set. */
  guint n_threads;

  const void *state;          /* where to start, or NULL for the level's start */
  const char *known_solution; /* replayed first; it may be wrong, or NULL */

  LatheSolveProgress progress;
  gpointer progress_data;
} LatheSolveOptions;

/* "No solution" and "undecided" are verdicts: the only error is G_IO_ERROR_CANCELLED. Unless
 * `state` or `plain` is set, the start room's "solution" and "intended" are replayed first. */
LatheVerdict *lathe_solve (const LatheWorld *world,
                           const LatheSolveOptions *options,
                           GCancellable *cancellable,
                           GError **error);

/* The same for a game that was compiled without a project, as a generator's trials are. */
LatheVerdict *lathe_solve_game (const LatheGame *game,
                                const LatheSolveOptions *options,
                                GCancellable *cancellable,
                                GError **error);

/* Called on the caller's thread, in file order, once for each world. @position is that of its start
 * room. Returning FALSE ends the run. */
typedef gboolean (*LatheVerdictFunc) (guint position,
                                      const LatheWorld *world,
                                      const LatheVerdict *verdict,
                                      gpointer data);

/* Solves the worlds that the @n_levels from @first belong to, on `options->n_threads` threads (0
 * for all cores). The budget is for each. FALSE only if it was cancelled. */
gboolean lathe_solve_project (const LatheProject *project,
                              guint first,
                              guint n_levels,
                              const LatheSolveOptions *options,
                              LatheVerdictFunc report,
                              gpointer data,
                              GCancellable *cancellable,
                              GError **error);

G_END_DECLS
