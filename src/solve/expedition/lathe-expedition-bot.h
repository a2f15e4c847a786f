/* The expedition's good bot; see LatheBotKind. It takes any fork as gladly as another. */

#pragma once

#include "rules/expedition/lathe-expedition.h"
#include "solve/simulate/lathe-bot.h"

G_BEGIN_DECLS

gpointer lathe_expedition_bot_start (const LatheGame *game, guint64 seed);
LatheMove
lathe_expedition_bot_choose (gpointer mind, const LatheGame *game, const void *view, void *scratch);

/* Fights to the end with the bot's tactics on both sides. Returns whether the first side won. */
gboolean lathe_expedition_duel (LatheBattle *battle, const LatheTables *tables);

G_END_DECLS
