/* A bot in one seat of a game. It is handed only what `conceal` leaves of the state. */

#pragma once

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

typedef struct
{
  const char *id;
  const char *name; /* marked with N_() */
  /* The bot's own memory, freed with g_free (). All of its chance comes from @seed. */
  gpointer (*start) (const LatheGame *game, guint64 seed);
  /* A legal move for the seat in turn. */
  LatheMove (*choose) (gpointer mind, const LatheGame *game, const void *view, void *scratch);
} LatheBotKind;

/* Picks evenly among the moves that the rule set lists, so it serves any game that lists only
 * legal ones. */
gpointer lathe_random_bot_start (const LatheGame *game, guint64 seed);
LatheMove
lathe_random_bot_choose (gpointer mind, const LatheGame *game, const void *view, void *scratch);

#define LATHE_RANDOM_BOT                                                                           \
  {                                                                                                \
    "random", N_ ("Random bot"), lathe_random_bot_start, lathe_random_bot_choose                   \
  }

typedef struct _LatheBot LatheBot;

LatheBot *lathe_bot_new (const LatheBotKind *kind, const LatheGame *game, guint64 seed);
LatheMove lathe_bot_choose (LatheBot *self, const void *state);
void lathe_bot_free (LatheBot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheBot, lathe_bot_free)

G_END_DECLS
