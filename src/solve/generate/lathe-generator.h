/* How a game brings a generator: define `const LatheGenerator lathe_generator_NAME` and add NAME to
 * `generators` in its folder's meson.build. The dialog and `lathe generate` are built from it.
 *
 * A generator makes one attempt at a time, on any thread, from its dice and nothing else. Dropping
 * repeats, budgets, ids and order are not its business. */

#pragma once

#include "core/lathe-random.h"
#include "solve/lathe-solve.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_GENERATE_NEW,
  LATHE_GENERATE_SHUFFLE, /* the source, after random legal moves */
  LATHE_GENERATE_VARY,    /* the source, changed outside its pins */
} LatheGenerateMode;

typedef struct _LatheGenerator LatheGenerator;

typedef struct
{
  const LatheGenerator *generator;
  const LatheValue *settings; /* valid for its declarations; may be NULL */
  const LatheWorld *source;   /* a valid level on its own, unless the mode is NEW */
  LatheRandom dice;
  /* From 0 to 1000: how far up the range of difficulty to aim, so that a pack covers it. */
  int ambition;
  LatheMeter meter; /* count work on it, and give up once it stops */
  GCancellable *cancellable;

  /* What came of it. The project starts with the source's fields; add to it the levels that belong
   * together (most often one) and their tables. If none is added, say why. */
  LatheProject *project;
  guint moves;         /* of the shortest solution, or another measure that rises with difficulty */
  const char *failure; /* a sentence marked with N_() */
} LatheAttempt;

struct _LatheGenerator
{
  const char *rules;
  LatheGenerateMode mode;
  const char *name; /* marked with N_() */
  const LatheProperty *settings;

  /* Refuses, with LATHE_ERROR_USAGE, what no attempt could meet. May be NULL. */
  gboolean (*check) (const LatheAttempt *attempt, GError **error);
  void (*attempt) (LatheAttempt *attempt);
};

/* Ends with NULL. */
extern const LatheGenerator *const lathe_generator_registry[];

const LatheGenerator *lathe_generator_find (const char *rules, LatheGenerateMode mode);

/* The settings "min_moves" and "max_moves". */
#define LATHE_MOVES_SETTINGS(least, most)                                                          \
  { "min_moves",                                                                                   \
    N_ ("Fewest Moves"),                                                                           \
    N_ ("The shortest solution has at least this many."),                                          \
    LATHE_PROPERTY_INT,                                                                            \
    .default_number = (least),                                                                     \
    .minimum = 1,                                                                                  \
    .maximum = 999 },                                                                              \
  {                                                                                                \
    "max_moves", N_ ("Most Moves"), N_ ("The shortest solution has at most this many."),           \
      LATHE_PROPERTY_INT, .default_number = (most), .minimum = 1, .maximum = 999                   \
  }

typedef struct
{
  guint least;
  guint most;
  guint aim; /* by the attempt's ambition */
} LatheMoveRange;

int lathe_attempt_get_number (const LatheAttempt *self, const char *setting);
LatheMoveRange lathe_attempt_get_range (const LatheAttempt *self);
/* A `check` for those two settings. */
gboolean lathe_attempt_check_range (const LatheAttempt *self, GError **error);
/* Sets @error to a translated @message, and returns FALSE. */
gboolean lathe_attempt_refuse (GError **error, const char *message);

/* Looks for a solution of up to @max_moves, or any if that is 0, in up to @max_states, and counts
 * them on the meter. Never NULL: once the meter has stopped, the verdict is `unknown`. */
LatheVerdict *lathe_attempt_solve (LatheAttempt *self,
                                   const LatheGame *game,
                                   guint max_moves,
                                   guint64 max_states);

/* Adds a copy of @level to the project, with the verdict's solution. */
void lathe_attempt_keep (LatheAttempt *self, const LatheLevel *level, const LatheVerdict *verdict);

G_END_DECLS
