/* How a game brings a search of its own: define `const LatheSearch lathe_search_ID` and add ID to
 * `searches` in its folder's meson.build.
 *
 * A search never writes the verdict. It offers solutions, which are replayed through `step`, and
 * rules out lengths; "shortest" and "unsolvable" follow from those. */
#pragma once

#include "solve/lathe-solve.h"

G_BEGIN_DECLS

/* As a number of moves: more than any solution has. */
#define LATHE_NEVER G_MAXUINT32

typedef struct _LatheFindings LatheFindings;

/* One thread's view of a solve. */
typedef struct
{
  const LatheGame *game;
  const void *start; /* a state in play; not always the level's first */
  const LatheSolveOptions *options;
  LatheMeter meter;

  /*< private >*/
  LatheFindings *findings;
} LatheSolving;

typedef struct _LatheSearch
{
  const char *rules; /* the id of its rule set */
  /* Returns when lathe_solving_is_settled (), when the meter stops, or when it has nothing more to
   * try. FALSE declines the level: the next search for these rules gets it, and after the last,
   * plain search if the rule set has LATHE_CAN_SOLVE. */
  gboolean (*run) (LatheSolving *solving);
} LatheSearch;

/* Ends with NULL. */
extern const LatheSearch *const lathe_search_registry[];

/* Only solutions with fewer moves than this are still of interest. LATHE_NEVER at first. */
guint lathe_solving_get_bound (const LatheSolving *self);
gboolean lathe_solving_has_solution (const LatheSolving *self);
/* Appends the best solution so far, if there is one. */
void lathe_solving_copy_solution (const LatheSolving *self, LatheMoves *moves);
/* Whether all that was asked is known, perhaps from a stored solution. */
gboolean lathe_solving_is_settled (const LatheSolving *self);

/* Replays the moves from `start` up to a win, and keeps them if they are the shortest so far.
 * Returns whether they win. */
gboolean lathe_solving_offer (LatheSolving *self, const LatheMove *moves, gsize n_moves);

/* Records a proof that no solution has fewer than @n_moves; LATHE_NEVER, that there is none. */
void lathe_solving_rule_out (LatheSolving *self, guint n_moves);

/* For a game whose verdict has a meaning of its own: overrides the kind, with a translated @reason
 * and @details, which it takes over; either may be NULL. A `solvable` may go without a solution. */
void lathe_solving_conclude (LatheSolving *self,
                             LatheVerdictKind kind,
                             const char *reason,
                             LatheValue *details);

/* A search that works in slices, so that two can take turns or run side by side. */
typedef struct
{
  gpointer (*start) (LatheSolving *solving, gconstpointer data);
  /* About a millisecond of work, measured without a clock, so that `--states` repeats. FALSE when
   * it has nothing more to do, or the meter has stopped. */
  gboolean (*advance) (gpointer stage);
  void (*free) (gpointer stage);
} LatheStage;

/* @quick finds some solution and may shorten it; @exact proves. Easy levels never start @quick,
 * which may be NULL. @data is shared between threads. */
void lathe_solving_run_stages (LatheSolving *self,
                               const LatheStage *quick,
                               const LatheStage *exact,
                               gconstpointer data);

/* Plain search: every move of every state, through `step`, with no knowledge of the game. */
void lathe_search_breadth_first (LatheSolving *solving);

/* A lower bound on the moves from @state to a win, or LATHE_NEVER for a state that is surely lost.
 * @state is in play. It is called from several threads. */
typedef guint (*LatheEstimate) (const void *state, gconstpointer data);

/* Both stages of A* through `step`, for a game that has only a bound to add. */
void lathe_search_best_first (LatheSolving *solving, LatheEstimate estimate, gconstpointer data);
/* The exact stage alone, until it has made about @n_states: a try with a cheap bound. */
void lathe_search_best_first_briefly (LatheSolving *solving,
                                      LatheEstimate estimate,
                                      gconstpointer data,
                                      guint64 n_states);

G_END_DECLS
