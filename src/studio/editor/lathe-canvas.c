/* The editor's board with its input. */

#include "studio/editor/lathe-canvas.h"

#include "document/editing/lathe-objects.h"
#include "studio/editor/lathe-edit-actions.h"
#include "studio/editor/lathe-hand.h"
#include "studio/editor/lathe-layer-shapes.h"
#include "studio/editor/lathe-marks.h"
#include "studio/editor/lathe-space-pan.h"
#include "studio/lathe-widgets.h"
#include "studio/properties/lathe-object-form.h"

typedef enum
{
  HELD_BY_POINTER,
  HELD_BY_SHIFT, /* until Shift is let go */
  HELD_BY_ENTER, /* until Enter comes again */
} Hold;

struct _LatheCanvas
{
  AdwBin parent_instance;

  LatheWorkspace *workspace;
  LatheEditorState *state;
  LatheBoard *board;
  LatheHand *hand;
  LatheMarks *marks;
  LatheSpacePan *pan;
  GtkWidget *popover;

  Hold hold;
  LatheCell hover; /* in the layer */
  gboolean double_clicked;
  LathePoint pointer;
  GdkModifierType held; /* with the last key */
  GPtrArray *controllers;
};

G_DEFINE_FINAL_TYPE (LatheCanvas, lathe_canvas, ADW_TYPE_BIN)

/* A cell is always asked for in the game. */
static int
get_layer (LatheCanvas *self)
{
  return lathe_editor_state_get_prompt (self->state) != NULL
           ? LATHE_GAME_LAYER
           : lathe_editor_state_get_layer (self->state);
}

static void
redraw (LatheCanvas *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->board));
}

static void
draw_selection (cairo_t *cr, const LatheBoardView *view, LatheCanvas *self)
{
  const LatheSelection *selection = lathe_editor_state_get_selection (self->state);
  const LatheValue *objects = lathe_level_get_objects (lathe_board_get_level (self->board));
  guint32 fill = lathe_color_fade (LATHE_OVERLAY_ACCENT, 0.2);

  lathe_layer_draw_region (cr, view, lathe_editor_state_get_layer (self->state), selection->cells,
                           fill, LATHE_OVERLAY_ACCENT);
  for (guint i = 0; selection->cells == NULL && i < selection->objects->len; i++)
    {
      const LatheValue *object =
        lathe_value_at (objects, g_array_index (selection->objects, guint, i));
      LatheRegion footprint = { lathe_object_get_footprint (
        object, lathe_scene_get_project (view->scene), lathe_level_get_schema (view->level)) };

      lathe_overlay_draw_region (cr, view, &footprint, fill, LATHE_OVERLAY_ACCENT);
    }
}

static void
draw_tools (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  LatheCanvas *self = data;
  LatheRegion hovered = { { self->hover.x, self->hover.y, 1, 1 } };
  gboolean is_picking = lathe_editor_state_get_prompt (self->state) != NULL;

  draw_selection (cr, view, self);
  lathe_layer_draw_region (cr, view, get_layer (self),
                           is_picking ? &hovered : lathe_hand_get_cover (self->hand), 0x18ffffff,
                           lathe_color_fade (LATHE_OVERLAY_ACCENT, 0.8));
}

static void
preview (LatheCanvas *self)
{
  gboolean paints =
    lathe_editor_state_get_prompt (self->state) == NULL && !lathe_space_pan_is_held (self->pan);

  lathe_hand_hover (self->hand, paints ? self->hover : LATHE_NO_CELL);
  redraw (self);
}

static void
move_to (LatheCanvas *self, LatheCell cell, LatheCell game_cell)
{
  const LatheLevel *level = lathe_board_get_level (self->board);
  gboolean inside =
    level != NULL && lathe_rect_contains (lathe_level_get_bounds (level), game_cell);

  lathe_editor_state_set_hover (self->state, inside ? game_cell : LATHE_NO_CELL);
  if (lathe_cell_equal (cell, self->hover))
    return;

  self->hover = cell;
  lathe_hand_drag (self->hand, cell);
  preview (self);
}

static void
move_to_point (LatheCanvas *self, double x, double y)
{
  move_to (self, lathe_layer_pick (self->board, get_layer (self), x, y),
           lathe_layer_pick (self->board, LATHE_GAME_LAYER, x, y));
}

/* On a layer with a grid of its own, the keyboard steps by that layer's cells, and the board's
 * cursor follows. FALSE on any other layer. @direction may be -1. */
static gboolean
step_in_own_grid (LatheCanvas *self, int direction)
{
  const LatheLevel *level = lathe_board_get_level (self->board);
  LatheRect bounds = lathe_level_get_layer_bounds (level, get_layer (self));
  GdkRectangle area = lathe_board_get_cell_area (self->board, lathe_board_get_cursor (self->board));
  LatheCell cell = self->hover;
  LathePoint middle;

  if (!lathe_rect_contains (bounds, cell))
    cell = lathe_layer_pick (self->board, get_layer (self), area.x + area.width / 2.0,
                             area.y + area.height / 2.0);
  if (direction >= 0)
    cell = lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, direction);
  cell = LATHE_CELL (CLAMP (cell.x, 0, bounds.width - 1), CLAMP (cell.y, 0, bounds.height - 1));
  if (!lathe_layer_locate (level, get_layer (self), cell, &middle))
    return FALSE;

  lathe_board_set_cursor (self->board,
                          lathe_grid_pick (lathe_level_get_schema (level)->grid, middle));
  lathe_board_reveal (self->board, lathe_board_get_cursor (self->board));
  move_to (self, cell, lathe_board_get_cursor (self->board));
  return TRUE;
}

static void
move_to_cursor (LatheCanvas *self)
{
  if (!step_in_own_grid (self, -1))
    move_to (self, lathe_board_get_cursor (self->board), lathe_board_get_cursor (self->board));
}

static void
on_cursor_moved (LatheCanvas *self)
{
  self->hover = LATHE_NO_CELL;
  move_to_cursor (self);
}

static void
press (LatheCanvas *self, Hold hold, LathePress how)
{
  LatheCell cell = lathe_editor_state_get_hover (self->state);

  if (lathe_editor_state_get_prompt (self->state) != NULL)
    {
      if (cell.x >= 0)
        lathe_editor_state_answer (self->state, cell);
      return;
    }

  self->hold = hold;
  lathe_hand_press (self->hand, self->hover, how);
  redraw (self);
}

static void
release (LatheCanvas *self)
{
  if (lathe_hand_is_pressed (self->hand))
    lathe_hand_release (self->hand);
  redraw (self);
}

static void
close_popover (LatheCanvas *self)
{
  if (self->popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (self->popover));
}

/* Offers the properties of the object at @cell right beside it. */
static void
edit_object (LatheCanvas *self, LatheCell cell)
{
  const LatheSelection *selection = lathe_editor_state_get_selection (self->state);
  g_autoptr (GArray) here = lathe_level_list_objects_at (
    lathe_board_get_level (self->board), lathe_workspace_get_project (self->workspace), cell);
  GdkRectangle area = lathe_board_get_cell_area (self->board, cell);
  gboolean is_selected = FALSE;

  if (here->len == 0)
    return;

  for (guint i = 0; i < here->len; i++)
    is_selected |= lathe_selection_has_object (selection, g_array_index (here, guint, i));
  if (!is_selected)
    lathe_editor_state_select_objects (self->state, (guint *) here->data, 1);

  if (self->popover == NULL)
    {
      GtkWidget *form = lathe_object_form_new (self->workspace);
      GtkWidget *scroller = lathe_scroller_new (form);

      lathe_set_margins (form, 6);
      g_object_set (scroller, "width-request", 290, "propagate-natural-height", TRUE, NULL);
      self->popover =
        g_object_new (GTK_TYPE_POPOVER, "position", GTK_POS_RIGHT, "child", scroller, NULL);
      gtk_widget_set_parent (self->popover, GTK_WIDGET (self->board));
    }
  gtk_popover_set_pointing_to (GTK_POPOVER (self->popover), &area);
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

static gboolean
is_in_popover (LatheCanvas *self)
{
  return self->popover != NULL && gtk_widget_get_visible (self->popover);
}

static LathePress
read_modifiers (GdkModifierType held)
{
  return ((held & GDK_SHIFT_MASK) ? LATHE_PRESS_SHIFT : 0)
         | ((held & GDK_CONTROL_MASK) ? LATHE_PRESS_CONTROL : 0);
}

static void
on_drag_begin (LatheCanvas *self, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  GdkModifierType held =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  if ((button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY) || is_in_popover (self)
      || lathe_space_pan_is_held (self->pan))
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  release (self);
  move_to_point (self, x, y);
  if (lathe_editor_state_get_hover (self->state).x >= 0)
    lathe_board_set_cursor (self->board, lathe_editor_state_get_hover (self->state));
  press (self, HELD_BY_POINTER,
         button == GDK_BUTTON_SECONDARY ? LATHE_PRESS_CAPTURE : read_modifiers (held));
}

static void
on_drag_update (LatheCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  LatheCell before = self->hover;
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  move_to_point (self, x + dx, y + dy);
  /* A click and then a quick drag is no double click. */
  self->double_clicked &= lathe_cell_equal (before, self->hover);
}

static void
on_drag_end (LatheCanvas *self)
{
  if (self->double_clicked)
    lathe_hand_cancel (self->hand);
  release (self);
  if (self->double_clicked)
    edit_object (self, lathe_board_get_cursor (self->board));
  self->double_clicked = FALSE;
}

static void
cancel (LatheCanvas *self)
{
  lathe_hand_cancel (self->hand);
  redraw (self);
}

static void
on_clicked (LatheCanvas *self, int n_presses)
{
  self->double_clicked = n_presses == 2
                         && lathe_editor_state_get_tool (self->state) == LATHE_TOOL_SELECT
                         && get_layer (self) == LATHE_GAME_LAYER;
}

static void
on_motion (LatheCanvas *self, double x, double y)
{
  /* GTK repeats the last motion after a new layout, which must not undo the keyboard's work. */
  if (x == self->pointer.x && y == self->pointer.y)
    return;

  self->pointer = (LathePoint){ x, y };
  lathe_space_pan_set_pointed (self->pan, TRUE);
  if (!lathe_hand_is_pressed (self->hand) && !is_in_popover (self))
    move_to_point (self, x, y);
}

static void
on_leave (LatheCanvas *self)
{
  lathe_space_pan_set_pointed (self->pan, FALSE);
  if (!lathe_hand_is_pressed (self->hand))
    move_to (self, LATHE_NO_CELL, LATHE_NO_CELL);
}

static void
on_focus_left (LatheCanvas *self)
{
  if (self->hold != HELD_BY_POINTER)
    release (self);
  on_leave (self);
}

static void
use_tool_at_cursor (LatheCanvas *self, GdkModifierType held)
{
  LatheTool tool = lathe_editor_state_get_tool (self->state);
  gboolean has_two_ends =
    tool == LATHE_TOOL_ROUTE || (tool >= LATHE_TOOL_LINE && tool <= LATHE_TOOL_ELLIPSE);

  if (lathe_hand_is_pressed (self->hand))
    {
      release (self);
      return;
    }

  move_to_cursor (self);
  press (self, HELD_BY_ENTER, read_modifiers (held));
  if (!has_two_ends)
    release (self);
}

static void
on_cell_activated (LatheCanvas *self)
{
  use_tool_at_cursor (self, self->held);
}

static gboolean
escape (LatheCanvas *self)
{
  if (lathe_hand_is_pressed (self->hand))
    cancel (self);
  else if (lathe_editor_state_get_prompt (self->state) != NULL)
    lathe_editor_state_answer (self->state, LATHE_NO_CELL);
  else if (!lathe_selection_is_empty (lathe_editor_state_get_selection (self->state)))
    lathe_editor_state_set_selection (self->state, NULL);
  else
    return FALSE;
  return TRUE;
}

/* This comes before the board's own keys, which move the cursor. */
static gboolean
on_key_pressed (LatheCanvas *self, guint key, guint code, GdkModifierType held)
{
  int direction = lathe_direction_from_arrow_key (key);

  if (!gtk_widget_is_focus (GTK_WIDGET (self->board))
      || lathe_board_get_level (self->board) == NULL)
    return FALSE;

  self->held = held;
  if (key == GDK_KEY_Escape)
    return escape (self);

  if ((held & GDK_ALT_MASK) ? direction >= 0 : key == GDK_KEY_F4 || key == GDK_KEY_Menu)
    {
      if (direction >= 0)
        lathe_move_selection (self->workspace, LATHE_TRANSFORM_NONE, direction);
      else
        edit_object (self, lathe_board_get_cursor (self->board));
      return TRUE;
    }

  if (direction >= 0 && (held & GDK_SHIFT_MASK) && !lathe_hand_is_pressed (self->hand)
      && lathe_editor_state_get_prompt (self->state) == NULL)
    {
      move_to_cursor (self);
      press (self, HELD_BY_SHIFT, LATHE_PRESS_IN_PLACE);
    }
  return direction >= 0 && !(held & GDK_CONTROL_MASK) && step_in_own_grid (self, direction);
}

static void
on_key_released (LatheCanvas *self, guint key)
{
  if (self->hold == HELD_BY_SHIFT && (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R))
    release (self);
}

/* No preview follows until the pointer moves on, since it would hide what an edit or undo did. */
static void
show_level (LatheCanvas *self)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);

  lathe_board_set_beat (self->board, lathe_editor_state_get_beat (self->state));
  lathe_board_show (self->board, lathe_workspace_get_project (self->workspace), level, NULL);
}

static void
on_project_changed (LatheCanvas *self)
{
  lathe_hand_forget_preview (self->hand);
  show_level (self);
}

static void
on_level_selected (LatheCanvas *self)
{
  close_popover (self);
  on_project_changed (self);
  lathe_board_fit (self->board);
}

static void
on_tool_changed (LatheCanvas *self)
{
  gboolean aims = lathe_editor_state_get_prompt (self->state) != NULL
                  || lathe_editor_state_get_tool (self->state) == LATHE_TOOL_PICKER;

  close_popover (self);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->board), lathe_space_pan_is_held (self->pan)
                                                               ? "grab"
                                                             : aims ? "crosshair"
                                                                    : NULL);
  lathe_hand_forget_preview (self->hand);
  preview (self);
}

static void
on_pan_changed (LatheCanvas *self)
{
  if (!lathe_hand_is_pressed (self->hand))
    on_tool_changed (self);
}

static void
on_reveal_cell (LatheCanvas *self, int x, int y)
{
  g_autoptr (LatheSelection) selection = NULL;

  lathe_editor_state_set_layer (self->state, LATHE_GAME_LAYER);
  selection = lathe_selection_new (lathe_workspace_get_level (self->workspace), LATHE_GAME_LAYER,
                                   &(LatheRegion){ { x, y, 1, 1 } });
  lathe_editor_state_set_selection (self->state, selection);
  lathe_board_set_cursor (self->board, LATHE_CELL (x, y));
  if (lathe_board_get_zoom (self->board) < 12)
    lathe_board_set_zoom (self->board, 24);
  lathe_board_reveal (self->board, lathe_board_get_cursor (self->board));
}

static void
lathe_canvas_dispose (GObject *object)
{
  LatheCanvas *self = LATHE_CANVAS (object);

  /* The board outlives the canvas, and must not call back while it is taken out. */
  for (guint i = 0; self->controllers != NULL && i < self->controllers->len; i++)
    {
      g_signal_handlers_disconnect_by_data (g_ptr_array_index (self->controllers, i), self);
      gtk_widget_remove_controller (GTK_WIDGET (self->board),
                                    g_ptr_array_index (self->controllers, i));
    }
  g_clear_pointer (&self->controllers, g_ptr_array_unref);
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  G_OBJECT_CLASS (lathe_canvas_parent_class)->dispose (object);

  g_clear_object (&self->marks);
  g_clear_object (&self->pan);
  g_clear_pointer (&self->hand, lathe_hand_free);
  g_clear_object (&self->workspace);
}

static void
lathe_canvas_class_init (LatheCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lathe_canvas_dispose;
}

static void
lathe_canvas_init (LatheCanvas *self)
{
  self->hover = LATHE_NO_CELL;
  self->controllers = g_ptr_array_new ();
}

static gpointer
add_controller (LatheCanvas *self, gpointer controller, GtkPropagationPhase phase)
{
  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (GTK_WIDGET (self->board), controller);
  g_ptr_array_add (self->controllers, controller);
  return controller;
}

static void
add_controllers (LatheCanvas *self)
{
  gpointer click = add_controller (self, gtk_gesture_click_new (), GTK_PHASE_CAPTURE);
  /* In a later phase than the board's pan, it would miss that release and lose the next press. */
  gpointer drag = add_controller (self, gtk_gesture_drag_new (), GTK_PHASE_CAPTURE);
  gpointer motion = add_controller (self, gtk_event_controller_motion_new (), GTK_PHASE_BUBBLE);
  gpointer keys = add_controller (self, gtk_event_controller_key_new (), GTK_PHASE_CAPTURE);
  gpointer focus = add_controller (self, gtk_event_controller_focus_new (), GTK_PHASE_BUBBLE);

  gtk_gesture_single_set_button (drag, 0);
  LATHE_FOLLOW (click, "pressed", on_clicked, self);
  LATHE_FOLLOW (drag, "drag-begin", on_drag_begin, self);
  LATHE_FOLLOW (drag, "drag-update", on_drag_update, self);
  LATHE_FOLLOW (drag, "drag-end", on_drag_end, self);
  LATHE_FOLLOW (drag, "cancel", cancel, self);
  LATHE_FOLLOW (motion, "motion", on_motion, self);
  LATHE_FOLLOW (motion, "leave", on_leave, self);
  LATHE_FOLLOW (keys, "key-pressed", on_key_pressed, self);
  LATHE_FOLLOW (keys, "key-released", on_key_released, self);
  LATHE_FOLLOW (focus, "leave", on_focus_left, self);
}

GtkWidget *
lathe_canvas_new (LatheWorkspace *workspace)
{
  LatheCanvas *self = g_object_new (LATHE_TYPE_CANVAS, NULL);

  self->workspace = g_object_ref (workspace);
  self->state = lathe_editor_state_get (workspace);
  self->board = lathe_editor_state_get_board (self->state);
  self->hand = lathe_hand_new (workspace);
  self->marks = lathe_marks_new (workspace);
  self->pan = lathe_space_pan_new (self->board);

  /* One finger paints, so the scroller must not take it to pan. */
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "kinetic-scrolling", FALSE, "vexpand",
                                   TRUE, "child", self->board, NULL));
  gtk_widget_set_direction (adw_bin_get_child (ADW_BIN (self)), GTK_TEXT_DIR_LTR);
  lathe_board_add_overlay (self->board, LATHE_OVERLAY_TOOLS, draw_tools, self);
  add_controllers (self);

  LATHE_FOLLOW (self->board, "cursor-moved", on_cursor_moved, self);
  LATHE_FOLLOW (self->board, "cell-activated", on_cell_activated, self);
  LATHE_FOLLOW (self->pan, "changed", on_pan_changed, self);
  LATHE_FOLLOW (self->state, "tool-changed", on_tool_changed, self);
  LATHE_FOLLOW (self->state, "brush-changed", on_tool_changed, self);
  LATHE_FOLLOW (self->state, "beat-changed", show_level, self);
  LATHE_FOLLOW (self->state, "selection-changed", redraw, self);
  LATHE_FOLLOW (workspace, "level-selected", on_level_selected, self);
  LATHE_FOLLOW (workspace, "project-changed", on_project_changed, self);
  LATHE_FOLLOW (workspace, "reveal-cell", on_reveal_cell, self);
  show_level (self);
  return GTK_WIDGET (self);
}
