/* What the files of the oil game's play companion share. */

#pragma once

#include "render/oil/lathe-oil-art.h"
#include "solve/simulate/lathe-simulate.h"
#include "studio/editor/lathe-follow.h"
#include "studio/lathe-widgets.h"
#include "studio/play/lathe-play-companion.h"

G_BEGIN_DECLS

#define LATHE_OIL_OPTION_FACE "oil-face"

#define LATHE_TYPE_OIL_PLAY (lathe_oil_play_get_type ())
G_DECLARE_FINAL_TYPE (LatheOilPlay, lathe_oil_play, LATHE, OIL_PLAY, GObject)

typedef struct
{
  const LatheBotKind *kind; /* NULL for a person */
  LatheBot *bot;

  GtkWidget *corner;
  GtkWidget *emblem;
  GtkLabel *score;
  GtkLabel *caption;

  GtkWidget *row; /* on the set-up page */
  GtkWidget *row_emblem;
  GtkDropDown *who;
  GtkDropDown *color;
  int livery;
} LatheOilSeat;

struct _LatheOilPlay
{
  GObject parent_instance;

  LathePlayPane *pane;
  LatheSession *session;
  LatheBoard *board;
  LatheWorld *painted; /* as it came to the pane, before the set-up page had its say */
  gboolean is_dealing;
  LatheOilSeat seats[LATHE_MAX_SEATS];
  guint bot_timer;
  int seat_shown; /* whose turn the view was last readied for, or -1 */
  gboolean faces_player;
  LatheCell hovered;

  GtkWidget *turn_bar;
  GtkWidget *die;
  GtkLabel *turn_title;
  GtkLabel *turn_points;
  GtkButton *turn_button;

  GtkStack *pages;
  GtkDropDown *size;
  GtkWidget *players_row;
  GtkSpinButton *players;
  GtkSpinButton *points;
  GtkSpinButton *seed;
  GtkBox *rules;

  GArray *effects;
  guint tick;
  double last_drawn;
  gboolean is_animated;

  GtkEventController *swipes;
  struct
  {
    LathePoint from;
    guint32 time;
    gboolean was_fitted;
    gboolean is_possible;
    int n_fingers;
  } swipe;
};

static inline const LatheOil *
lathe_oil_play_get_game (LatheOilPlay *self)
{
  return LATHE_OIL (lathe_session_get_game (self->session));
}

static inline const LatheOilState *
lathe_oil_play_get_state (LatheOilPlay *self)
{
  return lathe_session_get_position (self->session);
}

/* lathe-oil-play.c */
void lathe_oil_play_update (LatheOilPlay *self);
/* Whether the game waits for a person. */
gboolean lathe_oil_play_takes_input (LatheOilPlay *self);
/* What the button under the board does: ends the turn, lets a bot go on, or leads to a new game. */
void lathe_oil_play_go_on (LatheOilPlay *self);

/* lathe-oil-bots.c. Bots play only at the end of the timeline, so that undo can pass their turns.
 */
void lathe_oil_bots_schedule (LatheOilPlay *self);
void lathe_oil_bots_move (LatheOilPlay *self);
void lathe_oil_bots_forget (LatheOilPlay *self);
gboolean lathe_oil_bots_are_held (LatheOilPlay *self);

/* lathe-oil-menu.c */
void lathe_oil_menu_open (LatheOilPlay *self, LatheCell cell);
/* Marks where the player can act, and the walk to the cell that is pointed at. */
void lathe_oil_menu_draw_reach (LatheOilPlay *self, cairo_t *cr, const LatheBoardView *view);

/* lathe-oil-scores.c */
void lathe_oil_scores_add (LatheOilPlay *self);
void lathe_oil_scores_remove (LatheOilPlay *self);
void lathe_oil_scores_update (LatheOilPlay *self);
GtkWidget *lathe_oil_emblem_new (void);
void lathe_oil_emblem_set (GtkWidget *emblem, int livery);

/* lathe-oil-pages.c. The pages are "setup", "pause" and "rules"; NULL is the game. */
void lathe_oil_pages_add (LatheOilPlay *self);
void lathe_oil_pages_show (LatheOilPlay *self, const char *name);
gboolean lathe_oil_pages_are_open (LatheOilPlay *self);
GtkWidget *lathe_oil_pages_get_main_button (LatheOilPlay *self);
/* A page under a title, with its main button always in sight. */
GtkWidget *lathe_oil_page_new (LatheOilPlay *self,
                               const char *title,
                               GtkWidget *content,
                               const char *button_label,
                               void (*clicked) (LatheOilPlay *self));

/* lathe-oil-setup.c */
GtkWidget *lathe_oil_setup_new (LatheOilPlay *self);
/* Fills the page in from `painted`. */
void lathe_oil_setup_reset (LatheOilPlay *self);

/* lathe-oil-effects.c */
void lathe_oil_effects_start (LatheOilPlay *self);
void lathe_oil_effects_follow (LatheOilPlay *self);
void lathe_oil_effects_stop (LatheOilPlay *self);
void lathe_oil_effects_draw (LatheOilPlay *self, cairo_t *cr, const LatheBoardView *view);

/* lathe-oil-view.c */
void lathe_oil_view_start (LatheOilPlay *self);
void lathe_oil_view_stop (LatheOilPlay *self);
void lathe_oil_view_face (LatheOilPlay *self, int seat);
gboolean lathe_oil_view_use_key (LatheOilPlay *self, guint keyval, gboolean shifted);

G_END_DECLS
