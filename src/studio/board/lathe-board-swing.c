/* The swing of a board that has been turned: its picture catches up with its view. */

#include "studio/board/lathe-board-swing.h"

#include <math.h>

#include "studio/board/lathe-board-private.h"

#define SWING_MS 380

/* The picture is this many quarters behind, and this many times as large as it will be. */
static double
get_lag (LatheBoard *self)
{
  return self->swing.left * self->swing.quarters;
}

static double
get_scale (LatheBoard *self)
{
  return 1 + self->swing.left * (self->swing.scale - 1);
}

static void
on_swung (double left, gpointer data)
{
  LatheBoard *self = data;

  self->swing.left = left;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lathe_board_swing_to (LatheBoard *self, int turns)
{
  /* By the shorter way, from wherever an earlier swing has got to. */
  double quarters = get_lag (self) + ((turns - self->turns + 1) & 3) - 1;
  double zoom = self->zoom * get_scale (self);

  if ((turns & 3) == self->turns)
    return;

  lathe_board_set_turns (self, turns);
  self->swing.quarters = quarters;
  self->swing.scale = zoom / self->zoom;
  self->swing.animation = adw_timed_animation_new (
    GTK_WIDGET (self), 1, 0, SWING_MS, adw_callback_animation_target_new (on_swung, self, NULL));
  on_swung (1, self);
  adw_animation_play (self->swing.animation);
}

void
lathe_board_end_swing (LatheBoard *self)
{
  if (self->swing.animation != NULL)
    adw_animation_skip (self->swing.animation);
  g_clear_object (&self->swing.animation);
}

double
lathe_board_get_angle (LatheBoard *self)
{
  return (self->turns - get_lag (self)) * G_PI_2;
}

graphene_rect_t
lathe_board_apply_swing (LatheBoard *self, GtkSnapshot *snapshot)
{
  float width = gtk_widget_get_width (GTK_WIDGET (self));
  float height = gtk_widget_get_height (GTK_WIDGET (self));
  float scale = get_scale (self);
  float reach = hypotf (width, height) / 2 / scale;

  if (self->swing.left == 0)
    return GRAPHENE_RECT_INIT (0, 0, width, height);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (width / 2, height / 2));
  gtk_snapshot_rotate (snapshot, -90 * get_lag (self));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-width / 2, -height / 2));
  return GRAPHENE_RECT_INIT (width / 2 - reach, height / 2 - reach, 2 * reach, 2 * reach);
}
