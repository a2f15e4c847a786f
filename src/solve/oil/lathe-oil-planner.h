/* The oil game's planning bot; see LatheBotKind. */

#pragma once

#include "solve/simulate/lathe-bot.h"

G_BEGIN_DECLS

gpointer lathe_oil_planner_start (const LatheGame *game, guint64 seed);
LatheMove
lathe_oil_planner_choose (gpointer mind, const LatheGame *game, const void *view, void *scratch);

G_END_DECLS
