/* What the files of the play pane share. */

#pragma once

#include "solve/lathe-verdict.h"
#include "studio/play/lathe-play-companion.h"
#include "studio/play/lathe-play-view.h"
#include "studio/play/lathe-program-bar.h"
#include "studio/play/lathe-timeline.h"

G_BEGIN_DECLS

struct _LathePlayPane
{
  GtkWidget parent_instance;

  LatheWorkspace *workspace;
  LatheSession *session;
  gboolean for_player;
  GSimpleActionGroup *actions;

  GtkStack *pages;
  GtkLabel *problem;
  GtkLabel *counter;
  GtkLabel *shortest;
  GtkWidget *hint_button;
  GtkWidget *watch_button;
  GtkToggleButton *program_button;
  GtkWidget *menu_button;
  GMenu *options_menu;
  GMenu *designer_menu;
  GtkOverlay *overlay;
  GtkBox *toolbar_slot;
  GtkBox *beside_slot;
  GtkBox *under_slot;
  GtkWidget *ending;
  GtkLabel *ending_title;
  GtkWidget *ending_undo;
  GtkWidget *ending_next;
  GtkLabel *message;
  gboolean has_news; /* the message is more than the usual one */
  LatheProgramBar *program;
  LatheTimeline *timeline;
  LatheBoard *board;
  GtkPopover *popover;

  const LatheRuleSet *rules; /* those that the companion is attached for */
  const LathePlayCompanion *companion;
  gpointer companion_data;
  GPtrArray *companion_widgets;
  LathePlayControls hidden;

  /* The press that is under way. */
  LathePlayPoint pressed_at;
  gboolean press_is_spent;

  /* Keeping up with the workspace. */
  gboolean is_behind;
  gboolean level_was_switched;
  guint catch_up_source;
  GCancellable *compiling;
  char *asked_moves; /* to replay once it has caught up */
  gboolean asked_to_watch;
  char *asked_room; /* where to put the avatar then */
  LatheCell asked_cell;

  GCancellable *hint_search;
  LathePreview *hint;
};

/* Plays any game from a menu of its legal moves. */
extern const LathePlayCompanion lathe_play_any_game;

/* lathe-play-pane.c */
void lathe_play_pane_update (LathePlayPane *self);
gboolean lathe_play_pane_offers (LathePlayPane *self, LathePlayControls control);

/* lathe-play-follow.c */
void lathe_play_pane_follow_workspace (LathePlayPane *self);
void lathe_play_pane_stop_following (LathePlayPane *self);
/* Plays from a cell of the level in hand. */
void lathe_play_pane_start_at (LathePlayPane *self, LatheCell cell);

/* lathe-play-input.c */
void lathe_play_pane_add_input (LathePlayPane *self);

/* lathe-play-actions.c */
void lathe_play_pane_add_actions (LathePlayPane *self);
void lathe_play_pane_update_actions (LathePlayPane *self);
/* Starts again and lays @moves on the timeline, to watch them or to go on after them. */
void lathe_play_pane_replay (LathePlayPane *self, const char *moves, gboolean watch);

/* lathe-play-hint.c */
/* The workspace's verdict, if it is a solution of the game in play. */
const LatheVerdict *lathe_play_pane_get_solved_verdict (LathePlayPane *self);
void lathe_play_pane_show_hint (LathePlayPane *self);
void lathe_play_pane_drop_hint (LathePlayPane *self);
void lathe_play_pane_draw_hint (cairo_t *cr, const LatheBoardView *view, gpointer pane);

G_END_DECLS
