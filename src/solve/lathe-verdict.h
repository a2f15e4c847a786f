/* What a search found out about a level. It never changes once it is handed over. */
#pragma once

#include "document/lathe-world.h"
#include "solve/lathe-meter.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_VERDICT_UNKNOWN,
  LATHE_VERDICT_SOLVABLE,
  LATHE_VERDICT_UNSOLVABLE,
  LATHE_VERDICT_INVALID,
} LatheVerdictKind;

typedef struct
{
  char *text;     /* translated, with its place */
  char *level;    /* the id of the room, or NULL */
  int object;     /* in that room, or -1 */
  LatheCell cell; /* or LATHE_NO_CELL */
} LatheVerdictProblem;

typedef struct
{
  LatheVerdictKind kind;
  char *level;  /* the id that it goes under; NULL if only a game was given */
  char *reason; /* translated; always for unknown and invalid, else if the game's search gave one */

  /* If solvable: a solution that was replayed, as text and as moves (`moves.count` of them). */
  char *solution;
  LatheMoves moves;
  gboolean optimal;
  /* No solution is shorter than this, by proof. Above a request's `max_moves`, it says that there
   * is none within them. */
  guint min_moves;

  gboolean provisional; /* a report of progress: the search goes on */
  LatheStop stop;       /* the budget that ran out, if one did */
  guint64 states;
  double seconds;

  LatheVerdictProblem *problems; /* if invalid */
  guint n_problems;
  guint n_scenery;     /* objects that the rules ignored */
  LatheValue *details; /* an object from the game's own search, or NULL */

  /*< private >*/
  int references;
} LatheVerdict;

#define LATHE_TYPE_VERDICT (lathe_verdict_get_type ())
GType lathe_verdict_get_type (void);

/* Says `unknown`, or `invalid` with the world's problems. @world may be NULL. */
LatheVerdict *lathe_verdict_new (const LatheWorld *world);
LatheVerdict *lathe_verdict_ref (const LatheVerdict *self);
void lathe_verdict_unref (LatheVerdict *self);

/* "unknown", "solvable", "unsolvable" or "invalid". */
const char *lathe_verdict_kind_get_id (LatheVerdictKind kind);

/* Whether a larger budget would add nothing. */
gboolean lathe_verdict_is_final (const LatheVerdict *self);

/* For the user: "Solvable in 23 moves", "Solvable in at most 61 moves", "No solution",
 * "Undecided after 10 s", or the first thing that is wrong with the level. */
char *lathe_verdict_describe (const LatheVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheVerdict, lathe_verdict_unref)

G_END_DECLS
