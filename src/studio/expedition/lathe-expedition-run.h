/* What the files of the expedition's play companion share. */

#pragma once

#include "solve/expedition/lathe-expedition-bot.h"
#include "studio/expedition/lathe-battle-stage.h"
#include "studio/expedition/lathe-expedition-deck.h"
#include "studio/play/lathe-play-companion.h"

G_BEGIN_DECLS

#define LATHE_REAL_TIME_OPTION "real-time-battles"

/* How much the bot was asked to do. */
typedef enum
{
  LATHE_ERRAND_NONE,
  LATHE_ERRAND_STEP,
  LATHE_ERRAND_BATTLE, /* the present one, or all up to the end of the next */
  LATHE_ERRAND_ALL,
} LatheErrand;

typedef struct
{
  LathePlayPane *pane;
  LatheSession *session;
  LatheBoard *board;
  graphene_size_t board_size; /* as last seen */
  gboolean is_deck_beside;
  LatheBattleStage *stage;
  LatheDeck *deck;
  GtkLabel *purse;

  LatheDeckView view;
  LatheExpeditionState before; /* the position as it was last seen */
  gboolean has_stepped;        /* the next change is a move, and no jump in time */
  GArray *log;
  guint update_source;

  int goal; /* the stop that the party walks to, or -1 */
  LatheErrand errand;
  LatheRandom whims; /* the bot's */
} LatheExpeditionRun;

/* The player's own order, which takes over from the bot and lets time run. */
void lathe_expedition_run_give (LatheExpeditionRun *self, LatheMove move);
void lathe_expedition_run_send_bot (LatheExpeditionRun *self, LatheErrand errand);
void lathe_expedition_run_set_halted (LatheExpeditionRun *self, gboolean halted);
void lathe_expedition_run_aim (LatheExpeditionRun *self, int who);
/* Finishes the bot's errand at once. */
void lathe_expedition_run_skip (LatheExpeditionRun *self);

/* In lathe-expedition-input.c; the first adds the actions "expedition.*", and returns their menu.
 */
GMenuModel *lathe_expedition_run_add_actions (LatheExpeditionRun *self);
gboolean lathe_expedition_run_press_key (gpointer data, guint keyval, GdkModifierType modifiers);
void lathe_expedition_run_take_deck_keys (LatheExpeditionRun *self);
void lathe_expedition_run_tap (gpointer data, LathePlayPoint point);
void lathe_expedition_run_draw_ways (cairo_t *cr, const LatheBoardView *view, gpointer data);

G_END_DECLS
