/* Playing juggle in real time: the clock, and the keys or the finger that turn the paddles. */

#include "studio/juggle/lathe-juggle-effects.h"
#include "studio/juggle/lathe-juggle-scoreboard.h"
#include "studio/lathe-widgets.h"
#include "studio/play/lathe-play-companion.h"

typedef struct
{
  LathePlayPane *pane;
  LatheSession *session;
  LatheJuggleScoreboard *scoreboard;
  LatheJuggleEffects effects;
  GtkWidget *start;
  GtkWidget *finish;

  gboolean is_held[LATHE_JUGGLE_RIGHT + 1]; /* by move; Space stands for WAIT */
  LatheMove latest;                         /* of two turns that are held, this one counts */
  gboolean is_latest_unseen;                /* a tap between two ticks still turns once */
  gboolean is_own_move;
} JugglePlay;

static LatheMove
get_held_move (JugglePlay *self)
{
  LatheMove other = self->latest == LATHE_JUGGLE_LEFT ? LATHE_JUGGLE_RIGHT : LATHE_JUGGLE_LEFT;

  if (self->is_latest_unseen || self->is_held[self->latest])
    return self->latest;
  return self->is_held[other] ? other : LATHE_JUGGLE_WAIT;
}

static gboolean
tick (LatheMove *move, gpointer data)
{
  JugglePlay *self = data;

  *move = get_held_move (self);
  self->is_latest_unseen = FALSE;
  self->is_own_move = TRUE;
  return TRUE;
}

static void
start_clock (JugglePlay *self)
{
  if (!lathe_session_is_ticking (self->session))
    lathe_session_start_clock (self->session, LATHE_JUGGLE_TICKS_PER_SECOND, tick, self);
}

static void
start_or_pause (JugglePlay *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->pane));
  if (lathe_session_get_outcome (self->session) != LATHE_OUTCOME_PLAYING)
    lathe_session_seek (self->session, 0);

  if (lathe_session_is_busy (self->session))
    lathe_session_stop (self->session);
  else
    start_clock (self);
}

static gboolean
can_finish (JugglePlay *self)
{
  const LatheJuggleState *state = lathe_session_get_position (self->session);

  return lathe_session_get_outcome (self->session) == LATHE_OUTCOME_PLAYING
         && state->score >= LATHE_JUGGLE (lathe_session_get_game (self->session))->target;
}

static void
finish (JugglePlay *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->pane));
  if (can_finish (self))
    lathe_session_move (self->session, LATHE_JUGGLE_END);
}

static void
hold (JugglePlay *self, LatheMove move)
{
  /* The keyboard repeats a key that is held. */
  if (self->is_held[move])
    return;

  self->is_held[move] = TRUE;
  if (move == LATHE_JUGGLE_WAIT)
    {
      start_or_pause (self);
    }
  else if (lathe_session_get_outcome (self->session) == LATHE_OUTCOME_PLAYING)
    {
      self->latest = move;
      self->is_latest_unseen = TRUE;
      start_clock (self);
    }
}

/* The move that holding this key stands for, or -1. */
static int
get_move_of_key (guint keyval)
{
  int direction = lathe_play_direction_from_key (keyval);

  if (direction == LATHE_LEFT || direction == LATHE_RIGHT)
    return direction == LATHE_LEFT ? LATHE_JUGGLE_LEFT : LATHE_JUGGLE_RIGHT;
  return keyval == GDK_KEY_space ? LATHE_JUGGLE_WAIT : -1;
}

static gboolean
key_pressed (gpointer data, guint keyval, GdkModifierType modifiers)
{
  int move = get_move_of_key (keyval);

  if ((modifiers & ~GDK_SHIFT_MASK) != 0)
    return FALSE;

  if (move >= 0)
    hold (data, move);
  else if ((keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) && can_finish (data))
    finish (data);
  else /* A slip onto Up or Down must not take the focus away. */
    return lathe_play_direction_from_key (keyval) >= 0;
  return TRUE;
}

static void
key_released (gpointer data, guint keyval)
{
  JugglePlay *self = data;
  int move = get_move_of_key (keyval);

  if (move >= 0)
    self->is_held[move] = FALSE;
}

static void
pressed (gpointer data, LathePlayPoint point)
{
  JugglePlay *self = data;
  int width = gtk_widget_get_width (GTK_WIDGET (lathe_play_pane_get_board (self->pane)));

  hold (self, 2 * point.x < width ? LATHE_JUGGLE_LEFT : LATHE_JUGGLE_RIGHT);
}

static void
released (gpointer data)
{
  JugglePlay *self = data;

  memset (self->is_held, 0, sizeof self->is_held);
}

static void
focus_lost (gpointer data)
{
  JugglePlay *self = data;

  released (self);
  if (lathe_session_is_ticking (self->session))
    lathe_session_stop (self->session);
}

static void
stepped (JugglePlay *self)
{
  const LatheJuggleState *state = lathe_session_get_position (self->session);

  lathe_juggle_effects_add (&self->effects, lathe_session_get_events (self->session), state->tick);
  lathe_juggle_scoreboard_count_move (self->scoreboard, self->is_own_move);
  self->is_own_move = FALSE;
}

static void
update (JugglePlay *self)
{
  gboolean is_busy = lathe_session_is_busy (self->session);
  gboolean is_over = lathe_session_get_outcome (self->session) != LATHE_OUTCOME_PLAYING;
  const char *label = is_busy ? _ ("Pause") : _ ("Resume");

  if (lathe_session_get_turn (self->session) == 0 && !is_busy)
    label = _ ("Start Game");
  if (g_strcmp0 (label, gtk_button_get_label (GTK_BUTTON (self->start))) != 0)
    gtk_button_set_label (GTK_BUTTON (self->start), label);
  gtk_widget_set_sensitive (self->start, !is_over);
  lathe_set_css_class (self->start, "suggested-action", !is_busy && !is_over);
  gtk_widget_set_visible (self->finish, can_finish (self));
  lathe_juggle_scoreboard_update (self->scoreboard);
}

/* After a jump on the timeline, they may tell of what no longer happens. */
static void
changed (gpointer data)
{
  JugglePlay *self = data;

  if (!lathe_session_is_busy (self->session))
    self->effects = (LatheJuggleEffects){ 0 };
}

static void
draw (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  JugglePlay *self = data;
  const LatheJuggleState *state = lathe_session_get_position (self->session);

  if (lathe_session_get_outcome (self->session) == LATHE_OUTCOME_PLAYING)
    lathe_juggle_draw_sides (cr, view, get_held_move (self));
  lathe_juggle_effects_draw (&self->effects, cr, view, state->tick);
}

static GtkWidget *
add_button (JugglePlay *self, const char *label, GCallback clicked)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_set_margin_end (button, 6);
  g_signal_connect_swapped (button, "clicked", clicked, self);
  lathe_play_pane_add_widget (self->pane, LATHE_PLAY_TOOLBAR, button);
  return button;
}

static gpointer
attach (LathePlayPane *pane)
{
  JugglePlay *self = g_new0 (JugglePlay, 1);

  self->pane = pane;
  self->session = lathe_play_pane_get_session (pane);
  self->scoreboard = lathe_juggle_scoreboard_new (pane);
  self->latest = LATHE_JUGGLE_LEFT;
  self->finish = add_button (self, _ ("Finish Game"), G_CALLBACK (finish));
  /* It comes in the middle of a game, and must not widen the pane. */
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->finish))),
                           PANGO_ELLIPSIZE_END);
  self->start = add_button (self, _ ("Start Game"), G_CALLBACK (start_or_pause));

  lathe_board_set_drag_pans (lathe_play_pane_get_board (pane), FALSE);
  lathe_play_pane_hide_controls (pane, LATHE_PLAY_COUNTER | LATHE_PLAY_UNDO | LATHE_PLAY_HINT
                                         | LATHE_PLAY_PROGRAM | LATHE_PLAY_ENDING);
  g_signal_connect_swapped (self->session, "stepped", G_CALLBACK (stepped), self);
  g_signal_connect_swapped (self->session, "state-changed", G_CALLBACK (update), self);
  return self;
}

static void
detach (gpointer data)
{
  JugglePlay *self = data;

  g_signal_handlers_disconnect_by_data (self->session, self);
  if (lathe_session_is_ticking (self->session))
    lathe_session_stop (self->session);
  lathe_juggle_scoreboard_free (self->scoreboard);
  g_free (self);
}

const LathePlayCompanion lathe_play_companion_juggle = {
  .rules_id = "juggle",
  .instructions = N_ ("Hold Left or Right, or either half of the board, to turn the paddles. "
                      "Space starts and pauses."),
  .attach = attach,
  .detach = detach,
  .changed = changed,
  .key_pressed = key_pressed,
  .key_released = key_released,
  .focus_lost = focus_lost,
  .pressed = pressed,
  .released = released,
  .draw = draw,
};
