/* Bots play a level many times. One seed gives one result, on any number of threads.
 *
 * A game joins by defining `const LatheSimulator lathe_simulator_ID` and adding ID to `simulators`
 * in its folder's meson.build. */

#pragma once

#include "document/lathe-world.h"
#include "solve/lathe-meter.h"
#include "solve/simulate/lathe-balance.h"
#include "solve/simulate/lathe-bot.h"

G_BEGIN_DECLS

/* One game of a simulation. */
typedef struct
{
  const LatheGame *game;
  guint index; /* from 0 */
  guint64 seed;
  const LatheBotKind *bots[LATHE_MAX_SEATS];
  guint64 max_moves; /* after which it is given up as a draw */
} LatheTrial;

typedef struct _LatheSimulator
{
  const char *rules;
  const LatheBotKind *bots; /* the strongest first; ends with a NULL id */
  /* All that a game leaves behind is counted, and counts add up alike in any order. */
  gsize (*count_counters) (const LatheGame *game);
  void (*play) (const LatheTrial *trial, gint64 *counters);
  /* `n_games` is set, and `fields` has "level", "games" and "bots". */
  void (*report) (const LatheWorld *world, const gint64 *counters, LatheBalance *balance);
} LatheSimulator;

extern const LatheSimulator *const lathe_simulator_registry[];

/* NULL for a game that bots do not play. */
const LatheSimulator *lathe_simulator_find (const char *rules);
const LatheBotKind *lathe_simulator_find_bot (const LatheSimulator *self, const char *id);

typedef struct
{
  guint n_games;
  guint64 seed;
  guint n_threads; /* 0 for all cores */
  /* `states` bounds the moves of one game. When `seconds` are over, the report is of the games
   * played so far. */
  LatheBudget budget;
  /* Bots' ids by seat, ending with NULL; the last fills the remaining seats. NULL for the
   * strongest in all. */
  const char *const *bots;
  const LatheValue *settings; /* in place of the level's own, or NULL */

  void (*progress) (gsize done, gsize total, gpointer data); /* on the caller's thread */
  gpointer progress_data;
} LatheSimulation;

/* Blocks. An invalid level is LATHE_ERROR_NOT_SOLVABLE, and a game without bots
 * LATHE_ERROR_UNSUPPORTED. */
LatheBalance *lathe_simulate (const LatheWorld *world,
                              const LatheSimulation *simulation,
                              GCancellable *cancellable,
                              GError **error);

G_END_DECLS
