/* Turning, zooming and panning the board of a game of oil, by swipe, button and key. */

#include <math.h>

#include "studio/board/lathe-board-swing.h"
#include "studio/oil/lathe-oil-play.h"

/* A drag this short in time and this long in space is a swipe. */
#define SWIPE_MS 280
#define SWIPE_PIXELS 60
#define PAN_PIXELS 48

static void
turn_to (LatheOilPlay *self, int turns)
{
  if (lathe_session_is_animated (self->session))
    lathe_board_swing_to (self->board, turns);
  else
    lathe_board_set_turns (self->board, turns);
}

static void
turn_board (LatheOilPlay *self, int quarters)
{
  turn_to (self, lathe_board_get_turns (self->board) + quarters);
}

static void
turn_clockwise (LatheOilPlay *self)
{
  turn_board (self, 1);
}

/* Puts the side of the board that is nearest to the seat's home at the bottom. */
void
lathe_oil_view_face (LatheOilPlay *self, int seat)
{
  const LatheOil *oil = lathe_oil_play_get_game (self);
  LatheCell home = lathe_oil_get_cell (oil, oil->homes[seat]);
  const int gaps[] = { oil->height - 1 - home.y, oil->width - 1 - home.x, home.y, home.x };
  int turns = 0;

  for (int i = 1; i < 4; i++)
    if (gaps[i] < gaps[turns])
      turns = i;
  turn_to (self, turns);
}

gboolean
lathe_oil_view_use_key (LatheOilPlay *self, guint keyval, gboolean shifted)
{
  int direction = lathe_play_direction_from_key (keyval);
  gunichar character = g_unichar_tolower (gdk_keyval_to_unicode (keyval));

  /* Plain arrows are left to the board's cursor. */
  if (direction >= 0 && (character != 0 || shifted))
    {
      LatheCell step = lathe_grid_neighbour (LATHE_GRID_SQUARE, LATHE_CELL (0, 0), direction);

      lathe_board_pan_by (self->board, step.x * PAN_PIXELS, step.y * PAN_PIXELS);
    }
  else if (character == 't')
    turn_board (self, shifted ? -1 : 1);
  else if (character == 'f')
    gtk_widget_activate_action (GTK_WIDGET (self->pane), "play." LATHE_OIL_OPTION_FACE, NULL);
  else if (character == '+' || character == '=' || character == '-')
    lathe_board_zoom_by (self->board, character == '-' ? -1 : 1);
  else if (character == '0')
    lathe_board_fit (self->board);
  else
    return FALSE;
  return TRUE;
}

/* From the middle of the board. */
static LathePoint
locate (LatheOilPlay *self, GdkEvent *event)
{
  GtkWidget *board = GTK_WIDGET (self->board);
  GtkNative *native = gtk_widget_get_native (board);
  graphene_point_t point = GRAPHENE_POINT_INIT (0, 0);
  double x = 0, y = 0, left, top;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (native, &left, &top);
  if (!gtk_widget_compute_point (GTK_WIDGET (native), board,
                                 &GRAPHENE_POINT_INIT (x - left, y - top), &point))
    return (LathePoint){ 0, 0 };
  return (LathePoint){ point.x - gtk_widget_get_width (board) / 2.0,
                       point.y - gtk_widget_get_height (board) / 2.0 };
}

static void
begin_swipe (LatheOilPlay *self, GdkEvent *event, gboolean is_possible)
{
  self->swipe.from = locate (self, event);
  self->swipe.time = gdk_event_get_time (event);
  self->swipe.was_fitted = lathe_board_is_fitted (self->board);
  self->swipe.is_possible = is_possible;
}

/* The board turns the way that the swipe would spin it, and the pan that it made is taken back. */
static void
end_swipe (LatheOilPlay *self, GdkEvent *event)
{
  LathePoint from = self->swipe.from, to = locate (self, event);
  gboolean is_swipe = self->swipe.is_possible
                      && gdk_event_get_time (event) - self->swipe.time <= SWIPE_MS
                      && hypot (to.x - from.x, to.y - from.y) >= SWIPE_PIXELS;

  self->swipe.is_possible = FALSE;
  if (!is_swipe)
    return;

  lathe_board_pan_by (self->board, to.x - from.x, to.y - from.y);
  if (self->swipe.was_fitted)
    lathe_board_fit (self->board);
  turn_board (self, from.x * to.y - from.y * to.x >= 0 ? 1 : -1);
}

/* A gesture would be cancelled as soon as the board began to pan, so this reads the events. */
static gboolean
on_event (LatheOilPlay *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS)
    begin_swipe (self, event, gdk_button_event_get_button (event) == GDK_BUTTON_PRIMARY);
  else if (type == GDK_TOUCH_BEGIN)
    begin_swipe (self, event, self->swipe.n_fingers++ == 0);
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)
    end_swipe (self, event);

  if (type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL)
    self->swipe.n_fingers = MAX (self->swipe.n_fingers - 1, 0);
  return GDK_EVENT_PROPAGATE;
}

void
lathe_oil_view_start (LatheOilPlay *self)
{
  GtkWidget *button =
    lathe_icon_button_new ("object-rotate-right-symbolic", _ ("Turn the Board"), NULL);

  gtk_widget_set_focus_on_click (button, FALSE);
  LATHE_FOLLOW (button, "clicked", turn_clockwise, self);
  lathe_play_pane_add_widget (self->pane, LATHE_PLAY_TOOLBAR, button);

  self->swipes = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (self->swipes, GTK_PHASE_CAPTURE);
  LATHE_FOLLOW (self->swipes, "event", on_event, self);
  gtk_widget_add_controller (GTK_WIDGET (self->board), self->swipes);
}

void
lathe_oil_view_stop (LatheOilPlay *self)
{
  gtk_widget_remove_controller (GTK_WIDGET (self->board), self->swipes);
}
