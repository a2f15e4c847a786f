/* Panning with Space held. */

#include "studio/editor/lathe-space-pan.h"

#include "studio/editor/lathe-follow.h"

struct _LatheSpacePan
{
  GObject parent_instance;

  LatheBoard *board;
  GtkEventController *keys; /* the window's, while the board is shown in one */
  gboolean pointed;
  gboolean held;
};

G_DEFINE_FINAL_TYPE (LatheSpacePan, lathe_space_pan, G_TYPE_OBJECT)

static void
set_held (LatheSpacePan *self, gboolean held)
{
  if (self->held == held)
    return;

  self->held = held;
  lathe_board_set_drag_pans (self->board, held);
  g_signal_emit_by_name (self, "changed");
}

static gboolean
moves_focus_or_cursor (guint key)
{
  return lathe_direction_from_arrow_key (key) >= 0 || key == GDK_KEY_Tab
         || key == GDK_KEY_ISO_Left_Tab || key == GDK_KEY_F6 || key == GDK_KEY_Home
         || key == GDK_KEY_End;
}

/* Typing and playing go on, wherever the pointer rests. */
static gboolean
focus_needs_space (LatheSpacePan *self)
{
  GtkWidget *board = GTK_WIDGET (self->board);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (board));

  return focus != NULL && focus != board
         && (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus) || LATHE_IS_BOARD (focus)
             || gtk_widget_get_native (focus) != gtk_widget_get_native (board));
}

static gboolean
on_key_pressed (LatheSpacePan *self, guint key, guint code, GdkModifierType modifiers)
{
  if (moves_focus_or_cursor (key) || (modifiers & GDK_ALT_MASK))
    self->pointed = FALSE;
  else if (key == GDK_KEY_space && self->pointed && !focus_needs_space (self))
    set_held (self, TRUE);
  return key == GDK_KEY_space && self->held;
}

static void
let_go (LatheSpacePan *self)
{
  set_held (self, FALSE);
}

static void
on_key_released (LatheSpacePan *self, guint key)
{
  if (key == GDK_KEY_space)
    let_go (self);
}

static void
leave_window (LatheSpacePan *self)
{
  GtkEventController *keys = g_steal_pointer (&self->keys);

  if (keys == NULL)
    return;

  g_signal_handlers_disconnect_by_data (gtk_event_controller_get_widget (keys), self);
  gtk_widget_remove_controller (gtk_event_controller_get_widget (keys), keys);
  self->held = FALSE;
  lathe_board_set_drag_pans (self->board, FALSE);
}

static void
join_window (LatheSpacePan *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self->board)));

  self->keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, self->keys);
  LATHE_FOLLOW (self->keys, "key-pressed", on_key_pressed, self);
  LATHE_FOLLOW (self->keys, "key-released", on_key_released, self);
  /* The release goes to whichever window has the focus by then. */
  LATHE_FOLLOW (window, "notify::is-active", let_go, self);
}

static void
lathe_space_pan_dispose (GObject *object)
{
  LatheSpacePan *self = LATHE_SPACE_PAN (object);

  leave_window (self);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (lathe_space_pan_parent_class)->dispose (object);
}

static void
lathe_space_pan_class_init (LatheSpacePanClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lathe_space_pan_dispose;
  g_signal_new ("changed", LATHE_TYPE_SPACE_PAN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
lathe_space_pan_init (LatheSpacePan *self)
{
}

LatheSpacePan *
lathe_space_pan_new (LatheBoard *board)
{
  LatheSpacePan *self = g_object_new (LATHE_TYPE_SPACE_PAN, NULL);

  self->board = g_object_ref (board);
  LATHE_FOLLOW (board, "map", join_window, self);
  LATHE_FOLLOW (board, "unmap", leave_window, self);
  return self;
}

void
lathe_space_pan_set_pointed (LatheSpacePan *self, gboolean pointed)
{
  self->pointed = pointed;
}

gboolean
lathe_space_pan_is_held (LatheSpacePan *self)
{
  return self->held;
}
