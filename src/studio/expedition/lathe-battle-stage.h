/* A battle, acted out. The stage plays each order on a copy of its own, so that it can take its
 * time over a move that the game has already made.
 *
 * Signals:
 *
 *   settled ()            it has shown all that it was given
 *   picked (int who)      a fighter was tapped */

#pragma once

#include <adwaita.h>

#include "rules/expedition/lathe-expedition.h"

G_BEGIN_DECLS

#define LATHE_TYPE_BATTLE_STAGE (lathe_battle_stage_get_type ())
G_DECLARE_FINAL_TYPE (LatheBattleStage, lathe_battle_stage, LATHE, BATTLE_STAGE, GtkDrawingArea)

LatheBattleStage *lathe_battle_stage_new (void);

/* Shows the battle of @state at once. @game must live until the next call, or until clear (). */
void lathe_battle_stage_show (LatheBattleStage *self,
                              const LatheExpedition *game,
                              const LatheExpeditionState *state);
void lathe_battle_stage_clear (LatheBattleStage *self);

/* Acts out an ACT, TICK or WAIT, @pace times as fast as usual. What was left of the last is
 * skipped. */
void lathe_battle_stage_play (LatheBattleStage *self, LatheOrder order, double pace);
gboolean lathe_battle_stage_is_busy (LatheBattleStage *self);

/* Marks the fighters that the next skill would reach; -1 for none. */
void lathe_battle_stage_set_targets (LatheBattleStage *self, int foe, int ally);

G_END_DECLS
