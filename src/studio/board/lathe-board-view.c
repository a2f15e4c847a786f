/* A board's view: zoom, pan and turns, and the gestures and scroll bars that change them. */

#include <math.h>

#include "studio/board/lathe-board-private.h"

#define FIT_MARGIN 20
#define LARGEST_FIT 72.0
#define LARGEST_ZOOM 256.0
#define SMALLEST_ZOOM (1.0 / 32)
#define ZOOM_STEP 1.25
#define SCROLL_STEP 48
#define DRAG_THRESHOLD 8

static LathePoint
turn (LathePoint point, int turns)
{
  for (int i = 0; i < (turns & 3); i++)
    point = (LathePoint){ -point.y, point.x };
  return point;
}

static LathePoint
get_size (LatheBoard *self)
{
  return (LathePoint){ gtk_widget_get_width (GTK_WIDGET (self)),
                       gtk_widget_get_height (GTK_WIDGET (self)) };
}

static cairo_rectangle_t
get_extents (LatheBoard *self)
{
  return self->scene != NULL ? lathe_scene_get_extents (self->scene)
                             : (cairo_rectangle_t){ 0, 0, 1, 1 };
}

static cairo_rectangle_t
box_between (LathePoint a, LathePoint b)
{
  return (cairo_rectangle_t){ MIN (a.x, b.x), MIN (a.y, b.y), fabs (a.x - b.x), fabs (a.y - b.y) };
}

static cairo_rectangle_t
box_to_widget (LatheBoard *self, cairo_rectangle_t box)
{
  return box_between (lathe_board_from_units (self, box.x, box.y),
                      lathe_board_from_units (self, box.x + box.width, box.y + box.height));
}

/* Whole pixels keep the edges of cells sharp. */
static double
snap_zoom (double zoom)
{
  return CLAMP (zoom >= 4 ? floor (zoom + 1e-6) : zoom, SMALLEST_ZOOM, LARGEST_ZOOM);
}

cairo_matrix_t
lathe_board_get_matrix (LatheBoard *self)
{
  LathePoint size = get_size (self);
  LathePoint across = turn ((LathePoint){ self->zoom, 0 }, self->turns);
  LathePoint centre = turn (self->centre, self->turns);

  return (cairo_matrix_t){ across.x,
                           across.y,
                           -across.y,
                           across.x,
                           round (size.x / 2 - centre.x * self->zoom),
                           round (size.y / 2 - centre.y * self->zoom) };
}

LathePoint
lathe_board_from_units (LatheBoard *self, double x, double y)
{
  cairo_matrix_t matrix = lathe_board_get_matrix (self);

  cairo_matrix_transform_point (&matrix, &x, &y);
  return (LathePoint){ x, y };
}

LathePoint
lathe_board_to_units (LatheBoard *self, double x, double y)
{
  cairo_matrix_t matrix = lathe_board_get_matrix (self);

  return turn ((LathePoint){ (x - matrix.x0) / self->zoom, (y - matrix.y0) / self->zoom },
               -self->turns);
}

cairo_rectangle_t
lathe_board_area_to_units (LatheBoard *self, const graphene_rect_t *area)
{
  return box_between (lathe_board_to_units (self, area->origin.x, area->origin.y),
                      lathe_board_to_units (self, area->origin.x + area->size.width,
                                            area->origin.y + area->size.height));
}

gboolean
lathe_board_pick (LatheBoard *self, double x, double y, LatheCell *cell)
{
  *cell = LATHE_NO_CELL;
  if (self->scene == NULL)
    return FALSE;

  *cell = lathe_grid_pick (lathe_scene_get_grid (self->scene), lathe_board_to_units (self, x, y));
  return lathe_rect_contains (lathe_level_get_bounds (lathe_board_get_level (self)), *cell);
}

GdkRectangle
lathe_board_get_cell_area (LatheBoard *self, LatheCell cell)
{
  LatheGrid grid = self->scene != NULL ? lathe_scene_get_grid (self->scene) : LATHE_GRID_SQUARE;
  LathePoint centre = lathe_grid_get_centre (grid, cell);
  cairo_rectangle_t box =
    box_to_widget (self, (cairo_rectangle_t){ centre.x - 0.5, centre.y - 0.5, 1, 1 });

  return (GdkRectangle){ round (box.x), round (box.y), MAX (1, round (box.width)),
                         MAX (1, round (box.height)) };
}

static gboolean
is_all_in_sight (LatheBoard *self, GtkOrientation orientation)
{
  cairo_rectangle_t box = box_to_widget (self, get_extents (self));
  LathePoint size = get_size (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return box.x >= 0 && box.x + box.width <= size.x;
  return box.y >= 0 && box.y + box.height <= size.y;
}

/* Either edge of the level can be scrolled to the middle of the widget. */
static void
update_adjustment (LatheBoard *self, GtkOrientation orientation)
{
  cairo_rectangle_t box = box_to_widget (self, get_extents (self));
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
  double page = across ? get_size (self).x : get_size (self).y;
  double range = is_all_in_sight (self, orientation) ? 0 : across ? box.width : box.height;

  if (self->adjustments[orientation] == NULL)
    return;

  self->adjusting = TRUE;
  gtk_adjustment_configure (self->adjustments[orientation], page / 2 - (across ? box.x : box.y), 0,
                            range + page, SCROLL_STEP, page * 0.9, page);
  self->adjusting = FALSE;
}

static double
find_fitting_zoom (LatheBoard *self)
{
  cairo_rectangle_t extents = get_extents (self);
  LathePoint size = turn (get_size (self), self->turns);
  double across = MAX (fabs (size.x) - 2 * FIT_MARGIN, 1) / MAX (extents.width, 1);
  double down = MAX (fabs (size.y) - 2 * FIT_MARGIN, 1) / MAX (extents.height, 1);

  return snap_zoom (MIN (MIN (across, down), LARGEST_FIT));
}

/* Along one axis: the centre nearest to @centre that wastes none of a view @span cells long. */
static double
fill_view (double centre, double start, double length, double span)
{
  if (length <= span)
    return start + length / 2;
  return CLAMP (centre, start + span / 2, start + length - span / 2);
}

void
lathe_board_settle_view (LatheBoard *self)
{
  cairo_rectangle_t extents = get_extents (self);

  if (self->fitted)
    {
      LathePoint size = turn (get_size (self), self->turns);

      self->zoom = MAX (find_fitting_zoom (self), self->least_fit);
      self->centre.x = fill_view (self->centre.x, extents.x, extents.width,
                                  (fabs (size.x) - 2 * FIT_MARGIN) / self->zoom);
      self->centre.y = fill_view (self->centre.y, extents.y, extents.height,
                                  (fabs (size.y) - 2 * FIT_MARGIN) / self->zoom);
    }

  self->centre.x = CLAMP (self->centre.x, extents.x, extents.x + extents.width);
  self->centre.y = CLAMP (self->centre.y, extents.y, extents.y + extents.height);
  update_adjustment (self, GTK_ORIENTATION_HORIZONTAL);
  update_adjustment (self, GTK_ORIENTATION_VERTICAL);
  g_signal_emit_by_name (self, "view-changed");
}

static void
view_changed (LatheBoard *self)
{
  lathe_board_settle_view (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
move_centre (LatheBoard *self, double dx, double dy)
{
  LathePoint step = turn ((LathePoint){ dx / self->zoom, dy / self->zoom }, -self->turns);

  self->centre.x += step.x;
  self->centre.y += step.y;
}

void
lathe_board_pan_by (LatheBoard *self, double dx, double dy)
{
  self->fitted = FALSE;
  move_centre (self, dx, dy);
  view_changed (self);
}

/* The point of the level under @anchor stays there. */
static void
zoom_about (LatheBoard *self, double zoom, LathePoint anchor)
{
  LathePoint held = lathe_board_to_units (self, anchor.x, anchor.y);
  LathePoint moved;

  self->zoom = CLAMP (zoom, MIN (find_fitting_zoom (self) / 2, 4), LARGEST_ZOOM);
  moved = lathe_board_from_units (self, held.x, held.y);
  lathe_board_pan_by (self, moved.x - anchor.x, moved.y - anchor.y);
}

static LathePoint
get_middle (LatheBoard *self)
{
  return (LathePoint){ get_size (self).x / 2, get_size (self).y / 2 };
}

static double
step_zoom (double zoom, int steps)
{
  return snap_zoom (zoom * pow (ZOOM_STEP, steps) + (zoom >= 4 ? 0.5 : 0));
}

void
lathe_board_set_zoom (LatheBoard *self, double zoom)
{
  zoom_about (self, snap_zoom (zoom), get_middle (self));
}

void
lathe_board_zoom_by (LatheBoard *self, int steps)
{
  lathe_board_set_zoom (self, step_zoom (self->zoom, steps));
}

double
lathe_board_get_zoom (LatheBoard *self)
{
  return self->zoom;
}

void
lathe_board_fit (LatheBoard *self)
{
  self->fitted = TRUE;
  view_changed (self);
}

gboolean
lathe_board_is_fitted (LatheBoard *self)
{
  return self->fitted;
}

void
lathe_board_set_least_fit (LatheBoard *self, double zoom)
{
  self->least_fit = zoom;
  view_changed (self);
}

void
lathe_board_set_turns (LatheBoard *self, int turns)
{
  lathe_board_end_swing (self);
  self->turns = turns & 3;
  view_changed (self);
}

int
lathe_board_get_turns (LatheBoard *self)
{
  return self->turns;
}

void
lathe_board_set_drag_pans (LatheBoard *self, gboolean pans)
{
  self->drag_pans = pans;
}

/* How far to pan so that a stretch, with two more of its length on each side, is in sight. */
static double
measure_overhang (double start, double length, double room)
{
  double margin = MIN (2 * length, MAX (room - length, 0) / 2);

  return MIN (start - margin, 0) + MAX (start + length + margin - room, 0);
}

void
lathe_board_reveal (LatheBoard *self, LatheCell cell)
{
  GdkRectangle area = lathe_board_get_cell_area (self, cell);
  LathePoint size = get_size (self);
  double dx = is_all_in_sight (self, GTK_ORIENTATION_HORIZONTAL)
                ? 0
                : measure_overhang (area.x, area.width, size.x);
  double dy = is_all_in_sight (self, GTK_ORIENTATION_VERTICAL)
                ? 0
                : measure_overhang (area.y, area.height, size.y);

  if (dx != 0 || dy != 0)
    {
      move_centre (self, dx, dy);
      view_changed (self);
    }
}

static void
on_adjusted (GtkAdjustment *adjustment, LatheBoard *self)
{
  cairo_rectangle_t box = box_to_widget (self, get_extents (self));
  double value = gtk_adjustment_get_value (adjustment);

  if (self->adjusting)
    return;

  if (adjustment == self->adjustments[GTK_ORIENTATION_HORIZONTAL])
    lathe_board_pan_by (self, value + box.x - get_middle (self).x, 0);
  else
    lathe_board_pan_by (self, 0, value + box.y - get_middle (self).y);
}

void
lathe_board_set_adjustment (LatheBoard *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[orientation], self);
  g_clear_object (&self->adjustments[orientation]);
  if (adjustment == NULL)
    return;

  self->adjustments[orientation] = g_object_ref_sink (adjustment);
  g_signal_connect (adjustment, "value-changed", G_CALLBACK (on_adjusted), self);
  update_adjustment (self, orientation);
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, LatheBoard *self)
{
  GdkModifierType held =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  double pixels =
    gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? SCROLL_STEP : 2;
  LathePoint step = (held & GDK_SHIFT_MASK) ? (LathePoint){ dy, dx } : (LathePoint){ dx, dy };

  if (held & GDK_CONTROL_MASK)
    {
      int steps;

      self->scrolled -= dy * pixels / SCROLL_STEP;
      steps = (int) self->scrolled;
      self->scrolled -= steps;
      if (steps != 0)
        zoom_about (self, step_zoom (self->zoom, steps), self->pointer);
      return TRUE;
    }

  step.x *= is_all_in_sight (self, GTK_ORIENTATION_HORIZONTAL) ? 0 : pixels;
  step.y *= is_all_in_sight (self, GTK_ORIENTATION_VERTICAL) ? 0 : pixels;
  if (step.x != 0 || step.y != 0)
    lathe_board_pan_by (self, step.x, step.y);
  return TRUE;
}

static void
on_motion (LatheBoard *self, double x, double y)
{
  self->pointer = (LathePoint){ x, y };
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, LatheBoard *self)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  self->dragged = (LathePoint){ 0, 0 };
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (button != GDK_BUTTON_MIDDLE && !(self->drag_pans && button == GDK_BUTTON_PRIMARY))
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_DENIED);
}

static void
on_drag_update (GtkGestureDrag *gesture, double x, double y, LatheBoard *self)
{
  if (self->dragged.x == 0 && self->dragged.y == 0 && hypot (x, y) < DRAG_THRESHOLD)
    return;

  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  lathe_board_pan_by (self, self->dragged.x - x, self->dragged.y - y);
  self->dragged = (LathePoint){ x, y };
}

static void
on_pinch_begin (GtkGesture *gesture, GdkEventSequence *sequence, LatheBoard *self)
{
  self->pinch_zoom = self->zoom;
  gtk_gesture_get_bounding_box_center (gesture, &self->pointer.x, &self->pointer.y);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (GtkGesture *gesture, double scale, LatheBoard *self)
{
  LathePoint middle = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &middle.x, &middle.y);
  move_centre (self, self->pointer.x - middle.x, self->pointer.y - middle.y);
  self->pointer = middle;
  zoom_about (self, self->pinch_zoom * scale, middle);
}

static void
on_pinch_end (LatheBoard *self)
{
  self->pinch_zoom = 0;
  zoom_about (self, snap_zoom (self->zoom), self->pointer);
}

void
lathe_board_init_view (LatheBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  self->zoom = 32;
  self->fitted = TRUE;

  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (widget, scroll);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  gtk_widget_add_controller (widget, motion);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  g_signal_connect (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (pinch, "end", G_CALLBACK (on_pinch_end), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
}
