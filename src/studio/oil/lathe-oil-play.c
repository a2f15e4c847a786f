/* Playing oil round-robin on one screen: the companion, and its keys. */

#include "studio/oil/lathe-oil-play.h"

#include "studio/lathe-actions.h"

#define OPTION_NO_FOG "oil-no-fog"

G_DEFINE_FINAL_TYPE (LatheOilPlay, lathe_oil_play, G_TYPE_OBJECT)

gboolean
lathe_oil_play_takes_input (LatheOilPlay *self)
{
  return lathe_session_get_outcome (self->session) == LATHE_OUTCOME_PLAYING
         && !lathe_oil_pages_are_open (self)
         && self->seats[lathe_oil_play_get_state (self)->seat].kind == NULL;
}

/* Shows a person whose turn begins their driller, from their own side if they wish. */
static void
ready_view (LatheOilPlay *self)
{
  const LatheOilState *state = lathe_oil_play_get_state (self);
  LatheCell driller =
    lathe_oil_get_cell (lathe_oil_play_get_game (self), state->drillers[state->seat]);
  gboolean is_new_turn = self->seat_shown != state->seat;

  if (lathe_session_is_busy (self->session) || lathe_oil_pages_are_open (self))
    return;

  self->seat_shown = state->seat;
  if (!is_new_turn || !lathe_oil_play_takes_input (self))
    return;

  if (lathe_play_pane_get_option (self->pane, LATHE_OIL_OPTION_FACE))
    lathe_oil_view_face (self, state->seat);
  lathe_board_set_cursor (self->board, driller);
  lathe_board_reveal (self->board, driller);
}

void
lathe_oil_play_update (LatheOilPlay *self)
{
  /* Moves that are watched come from outside, and need no setting up. */
  if (lathe_session_is_running (self->session) && lathe_oil_pages_are_open (self))
    gtk_widget_set_visible (GTK_WIDGET (self->pages), FALSE);

  ready_view (self);
  lathe_oil_scores_update (self);
  lathe_oil_bots_schedule (self);
  lathe_oil_effects_follow (self);
}

void
lathe_oil_play_go_on (LatheOilPlay *self)
{
  /* A second press must not end the turn of whoever comes next before they have seen it. */
  if (lathe_oil_pages_are_open (self)
      || (lathe_session_is_busy (self->session)
          && self->seat_shown != lathe_oil_play_get_state (self)->seat))
    return;

  lathe_session_settle (self->session);
  if (lathe_session_get_outcome (self->session) != LATHE_OUTCOME_PLAYING)
    lathe_oil_pages_show (self, "setup");
  else if (lathe_oil_play_takes_input (self))
    lathe_session_move (self->session, LATHE_OIL_END_TURN);
  else if (lathe_oil_bots_are_held (self))
    {
      lathe_oil_bots_forget (self);
      lathe_oil_bots_move (self);
    }
}

static const char *
get_level_id (const LatheWorld *world)
{
  return lathe_level_get_id (lathe_world_get_room (world, 0));
}

static void
on_loaded (LatheOilPlay *self)
{
  const LatheWorld *world = lathe_session_get_world (self->session);
  gboolean is_another_level;

  lathe_oil_bots_forget (self);
  self->seat_shown = -1;
  if (self->is_dealing || world == self->painted)
    return;

  is_another_level =
    self->painted == NULL || !g_str_equal (get_level_id (world), get_level_id (self->painted));
  g_clear_pointer (&self->painted, lathe_world_unref);
  self->painted = lathe_world_ref (world);
  lathe_oil_setup_reset (self);
  if (is_another_level && lathe_session_get_length (self->session) == 0)
    lathe_oil_pages_show (self, "setup");
}

static void
follow_options (LatheOilPlay *self)
{
  if (!lathe_play_pane_is_for_player (self->pane))
    lathe_session_set_viewer (
      self->session, lathe_play_pane_get_option (self->pane, OPTION_NO_FOG) ? LATHE_DESIGNER : 0);
  if (lathe_play_pane_get_option (self->pane, LATHE_OIL_OPTION_FACE) != self->faces_player)
    {
      self->faces_player = !self->faces_player;
      self->seat_shown = -1;
    }
}

static void
changed (gpointer data)
{
  follow_options (data);
  lathe_oil_play_update (data);
}

static void
hovered (gpointer data, LathePlayPoint point)
{
  LatheOilPlay *self = data;

  if (!lathe_cell_equal (self->hovered, point.cell))
    gtk_widget_queue_draw (GTK_WIDGET (self->board));
  self->hovered = point.cell;
}

/* The board names what is on the cell, but cannot know where a pipe leads. */
static void
on_cursor_moved (LatheOilPlay *self)
{
  static const char *const outputs[] = { N_ ("This pipe leads up."), N_ ("This pipe leads right."),
                                         N_ ("This pipe leads down."),
                                         N_ ("This pipe leads left.") };
  LatheCell cursor = lathe_board_get_cursor (self->board);
  LatheOilCell cell = lathe_oil_play_get_state (self)
                        ->cells[cursor.y * lathe_oil_play_get_game (self)->width + cursor.x];

  hovered (self, (LathePlayPoint){ cursor });
  lathe_play_pane_say (
    self->pane,
    cell.has_pipe ? _ (outputs[(cell.output + lathe_board_get_turns (self->board)) & 3]) : "");
}

static void
tapped (gpointer data, LathePlayPoint point)
{
  LatheOilPlay *self = data;

  if (point.cell.x < 0 || !lathe_oil_play_takes_input (self))
    return;

  lathe_session_settle (self->session);
  lathe_board_set_cursor (self->board, point.cell);
  if (lathe_oil_play_takes_input (self))
    lathe_oil_menu_open (self, point.cell);
}

static gboolean
key_pressed (gpointer data, guint keyval, GdkModifierType modifiers)
{
  LatheOilPlay *self = data;

  if ((modifiers & ~GDK_SHIFT_MASK) != 0)
    return FALSE;

  /* The board may have been given the focus behind a page. */
  if (lathe_oil_pages_are_open (self) && (keyval == GDK_KEY_Return || keyval == GDK_KEY_space))
    return gtk_widget_activate (lathe_oil_pages_get_main_button (self));

  switch (gdk_keyval_to_lower (keyval))
    {
    case GDK_KEY_e:
      lathe_oil_play_go_on (self);
      return TRUE;
    case GDK_KEY_p:
    case GDK_KEY_Pause:
      lathe_oil_pages_show (self, "pause");
      return TRUE;
    case GDK_KEY_Menu:
      tapped (self, (LathePlayPoint){ lathe_board_get_cursor (self->board) });
      return TRUE;
    default:
      return lathe_oil_view_use_key (self, keyval, modifiers != 0);
    }
}

static void
draw (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  LatheOilPlay *self = data;

  if (lathe_oil_play_takes_input (self) && !lathe_session_is_busy (self->session))
    lathe_oil_menu_draw_reach (self, cr, view);
  lathe_oil_effects_draw (self, cr, view);
}

static void
lathe_oil_play_finalize (GObject *object)
{
  LatheOilPlay *self = LATHE_OIL_PLAY (object);

  lathe_oil_bots_forget (self);
  lathe_oil_effects_stop (self);
  lathe_oil_view_stop (self);
  lathe_oil_scores_remove (self);
  g_clear_pointer (&self->painted, lathe_world_unref);

  G_OBJECT_CLASS (lathe_oil_play_parent_class)->finalize (object);
}

static void
lathe_oil_play_class_init (LatheOilPlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_oil_play_finalize;
}

static void
lathe_oil_play_init (LatheOilPlay *self)
{
  self->hovered = LATHE_NO_CELL;
}

static gpointer
attach (LathePlayPane *pane)
{
  LatheOilPlay *self = g_object_new (LATHE_TYPE_OIL_PLAY, NULL);

  self->pane = pane;
  self->session = lathe_play_pane_get_session (pane);
  self->board = lathe_play_pane_get_board (pane);

  lathe_board_set_cursor_enabled (self->board, TRUE);
  lathe_play_pane_hide_controls (pane, LATHE_PLAY_COUNTER | LATHE_PLAY_HINT | LATHE_PLAY_WATCH
                                         | LATHE_PLAY_PROGRAM | LATHE_PLAY_ENDING);
  lathe_play_pane_add_option (pane, LATHE_OIL_OPTION_FACE, _ ("Face the Player in Turn"), FALSE);
  if (!lathe_play_pane_is_for_player (pane))
    lathe_play_pane_add_option (pane, OPTION_NO_FOG, _ ("See Through the Fog"), FALSE);

  lathe_oil_view_start (self);
  lathe_oil_scores_add (self);
  lathe_oil_pages_add (self);
  lathe_oil_effects_start (self);

  LATHE_FOLLOW (self->session, "loaded", on_loaded, self);
  LATHE_FOLLOW (self->session, "state-changed", lathe_oil_play_update, self);
  LATHE_FOLLOW (self->board, "cursor-moved", on_cursor_moved, self);
  LATHE_FOLLOW (self->board, "map", lathe_oil_play_update, self);
  on_loaded (self);
  return self;
}

const LathePlayCompanion lathe_play_companion_oil = {
  .rules_id = "oil",
  .instructions =
    N_ ("Tap a cell, or press Enter on it, to see what can be done there. E ends the turn."),
  .attach = attach,
  .detach = g_object_unref,
  .changed = changed,
  .key_pressed = key_pressed,
  .hovered = hovered,
  .tapped = tapped,
  .long_pressed = tapped,
  .draw = draw,
};

/* The board handles these keys itself. */
static const LatheAction keys[] = {
  { "oil-menu", N_ ("Actions for the Cell"), "Return" },
  { "oil-end-turn", N_ ("End Turn"), "e" },
  { "oil-turn-board", N_ ("Turn the Board"), "t <Shift>t" },
  { "oil-face", N_ ("Face the Player in Turn"), "f" },
  { "oil-zoom", N_ ("Zoom In, Out or to Fit"), "plus minus 0" },
  { "oil-pan", N_ ("Pan the Board"), "w a s d" },
  { "oil-pause", N_ ("Pause"), "p" },
  { NULL },
};

const LatheActionSet lathe_action_set_oil = { N_ ("Playing Oil"), keys };
