/* Turns keys, pointers and fingers on the play board into calls of the companion. */

#include "studio/play/lathe-play-pane-private.h"

#include <math.h>

#define SWIPE_PIXELS 20

#define TELL(self, member, ...)                                                                    \
  ((self)->companion != NULL && (self)->companion->member != NULL                                  \
     ? (self)->companion->member ((self)->companion_data, ##__VA_ARGS__)                           \
     : (void) 0)

int
lathe_play_direction_from_key (guint keyval)
{
  static const guint keys[][3] = {
    [LATHE_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_w },
    [LATHE_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_d },
    [LATHE_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_s },
    [LATHE_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_a },
  };

  for (guint direction = 0; direction < G_N_ELEMENTS (keys); direction++)
    for (guint i = 0; i < G_N_ELEMENTS (keys[0]); i++)
      if (keys[direction][i] == gdk_keyval_to_lower (keyval))
        return (int) direction;
  return -1;
}

char *
lathe_play_pane_describe_move (LathePlayPane *self, LatheMove move)
{
  const LatheGame *game = lathe_session_get_game (self->session);
  char text[LATHE_MOVE_TEXT_SIZE];

  if (self->companion != NULL && self->companion->describe_move != NULL)
    return self->companion->describe_move (game, move);

  game->rules->print_move (game, move, text);
  return g_strdup (text);
}

static gboolean
activate (LathePlayPane *self, const char *name)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->actions), name, NULL);
  return TRUE;
}

/* Undo and redo go straight to the session, whose queue may hold what they will apply to. */
static gboolean
step_through_time (LathePlayPane *self, gboolean back)
{
  if (!lathe_play_pane_offers (self, LATHE_PLAY_UNDO))
    return TRUE;

  if (!back)
    lathe_session_redo (self->session);
  else if (!lathe_play_pane_is_programming (self) || !lathe_program_bar_drop_last (self->program))
    lathe_session_undo (self->session);
  return TRUE;
}

static gboolean
use_own_key (LathePlayPane *self, guint keyval, GdkModifierType modifiers)
{
  gboolean programming = lathe_play_pane_is_programming (self);

  keyval = gdk_keyval_to_lower (keyval);
  if ((modifiers & GDK_ALT_MASK) != 0
      || ((modifiers & GDK_CONTROL_MASK) != 0 && keyval != GDK_KEY_z && keyval != GDK_KEY_y))
    return FALSE;

  switch (keyval)
    {
    case GDK_KEY_z:
    case GDK_KEY_BackSpace:
      return step_through_time (self, (modifiers & GDK_SHIFT_MASK) == 0);
    case GDK_KEY_y:
      return step_through_time (self, FALSE);
    case GDK_KEY_r:
      return activate (self, "restart");
    case GDK_KEY_h:
      return activate (self, "hint");
    case GDK_KEY_p:
      gtk_toggle_button_set_active (
        self->program_button, !programming && lathe_play_pane_offers (self, LATHE_PLAY_PROGRAM));
      return TRUE;
    case GDK_KEY_n:
      if (programming)
        lathe_program_bar_step (self->program);
      return programming;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      if (lathe_session_get_outcome (self->session) == LATHE_OUTCOME_WON)
        return activate (self, "next");
      if (programming)
        lathe_program_bar_run (self->program);
      return programming;
    case GDK_KEY_Escape:
      if (!lathe_session_is_busy (self->session))
        return FALSE;
      lathe_session_stop (self->session);
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
key_pressed (LathePlayPane *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if (self->companion == NULL)
    return FALSE;

  modifiers &= gtk_accelerator_get_default_mod_mask ();
  if (self->companion->key_pressed != NULL
      && self->companion->key_pressed (self->companion_data, keyval, modifiers))
    return TRUE;
  return use_own_key (self, keyval, modifiers);
}

static void
key_released (LathePlayPane *self, guint keyval)
{
  TELL (self, key_released, keyval);
}

static void
focus_left (LathePlayPane *self)
{
  TELL (self, focus_lost);
}

static LathePlayPoint
pick (LathePlayPane *self, double x, double y)
{
  LathePlayPoint point = { .x = x, .y = y };

  if (!lathe_board_pick (self->board, x, y, &point.cell))
    point.cell = LATHE_NO_CELL;
  return point;
}

static void
pointer_moved (LathePlayPane *self, double x, double y)
{
  TELL (self, hovered, pick (self, x, y));
}

static void
pointer_left (LathePlayPane *self)
{
  TELL (self, hovered, (LathePlayPoint){ .cell = LATHE_NO_CELL });
}

static void
press_began (LathePlayPane *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  self->pressed_at = pick (self, x, y);
  self->press_is_spent = FALSE;
  TELL (self, pressed, self->pressed_at);
}

static void
press_moved (LathePlayPane *self, double dx, double dy)
{
  int across = dx > 0 ? LATHE_RIGHT : LATHE_LEFT;
  int along = dy > 0 ? LATHE_DOWN : LATHE_UP;

  if (self->press_is_spent || hypot (dx, dy) < SWIPE_PIXELS)
    return;

  self->press_is_spent = TRUE;
  TELL (self, swiped, self->pressed_at, fabs (dx) > fabs (dy) ? across : along);
}

static void
press_ended (LathePlayPane *self, double dx, double dy)
{
  press_moved (self, dx, dy);
  if (!self->press_is_spent)
    TELL (self, tapped, self->pressed_at);
  TELL (self, released);
}

static void
press_cancelled (LathePlayPane *self)
{
  self->press_is_spent = TRUE;
}

static void
press_held (LathePlayPane *self, double x, double y)
{
  if (self->companion == NULL || self->companion->long_pressed == NULL)
    return;

  self->press_is_spent = TRUE;
  self->companion->long_pressed (self->companion_data, pick (self, x, y));
}

static void
secondary_clicked (LathePlayPane *self, int n_presses, double x, double y)
{
  press_held (self, x, y);
}

static void
cell_activated (LathePlayPane *self, int x, int y)
{
  GdkRectangle area = lathe_board_get_cell_area (self->board, LATHE_CELL (x, y));

  TELL (self, tapped,
        (LathePlayPoint){ { x, y }, area.x + area.width / 2.0, area.y + area.height / 2.0 });
}

static gpointer
add_controller (LathePlayPane *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self->board), controller);
  return controller;
}

static void
listen (LathePlayPane *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

void
lathe_play_pane_add_input (LathePlayPane *self)
{
  GtkEventController *keys = add_controller (self, gtk_event_controller_key_new ());
  GtkEventController *focus = add_controller (self, gtk_event_controller_focus_new ());
  GtkEventController *motion = add_controller (self, gtk_event_controller_motion_new ());
  GtkGestureSingle *drag = add_controller (self, gtk_gesture_drag_new ());
  GtkGestureSingle *hold = add_controller (self, gtk_gesture_long_press_new ());
  GtkGestureSingle *secondary = add_controller (self, gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  /* In a later phase than the board's pan, it would miss that release and lose the next tap. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  gtk_gesture_single_set_touch_only (hold, TRUE);
  gtk_gesture_single_set_button (secondary, GDK_BUTTON_SECONDARY);

  listen (self, keys, "key-pressed", G_CALLBACK (key_pressed));
  listen (self, keys, "key-released", G_CALLBACK (key_released));
  listen (self, focus, "leave", G_CALLBACK (focus_left));
  listen (self, motion, "enter", G_CALLBACK (pointer_moved));
  listen (self, motion, "motion", G_CALLBACK (pointer_moved));
  listen (self, motion, "leave", G_CALLBACK (pointer_left));
  listen (self, drag, "drag-begin", G_CALLBACK (press_began));
  listen (self, drag, "drag-update", G_CALLBACK (press_moved));
  listen (self, drag, "drag-end", G_CALLBACK (press_ended));
  listen (self, drag, "cancel", G_CALLBACK (press_cancelled));
  listen (self, drag, "sequence-state-changed", G_CALLBACK (press_cancelled));
  listen (self, hold, "pressed", G_CALLBACK (press_held));
  listen (self, secondary, "released", G_CALLBACK (secondary_clicked));
  listen (self, self->board, "cell-activated", G_CALLBACK (cell_activated));
}

static gboolean
take_focus_from_menu_button (gpointer pane)
{
  GtkRoot *root = gtk_widget_get_root (pane);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && GTK_IS_MENU_BUTTON (gtk_widget_get_parent (focus)))
    gtk_widget_grab_focus (pane);
  return G_SOURCE_REMOVE;
}

static void
popover_closed (GtkWidget *pane)
{
  gtk_widget_grab_focus (pane);
  /* Newer toolkits go on to focus the button that opened it. */
  g_idle_add_full (G_PRIORITY_HIGH, take_focus_from_menu_button, g_object_ref (pane),
                   g_object_unref);
}

void
lathe_play_pane_focus_after (LathePlayPane *self, GtkPopover *popover)
{
  g_signal_connect_object (popover, "closed", G_CALLBACK (popover_closed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
