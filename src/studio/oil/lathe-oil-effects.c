/* What moves in a game of oil besides the walk and the barrel: fog that lifts, rigs at work,
 * drillers that stride and turn, pipes that are laid, and the "+1". None of it holds up play. */

#include <math.h>

#include "studio/board/lathe-board-swing.h"
#include "studio/board/lathe-overlay.h"
#include "studio/oil/lathe-oil-play.h"

#define FOG_SECONDS 0.55
#define TURN_SECONDS 0.16
#define LAYING_SECONDS 0.2
#define BARREL_SECONDS 0.17
#define POINT_SECONDS 1.3
#define STROKE_SECONDS 1.6
/* Rigs never rest, so they are drawn sparingly. */
#define RIG_FRAME_SECONDS 0.08
#define SHARED_CELL_SCALE 0.7

typedef struct
{
  LatheEvent event;
  double start;
  double seconds;
  int quarters; /* that a sprite has turned by */
} Effect;

static double
get_now (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

static double
get_progress (const Effect *effect)
{
  return (get_now () - effect->start) / effect->seconds;
}

static gboolean
has_working_rig (LatheOilPlay *self)
{
  const LathePicture *picture = &lathe_session_get_animation (self->session)->picture;

  for (size_t i = 0; i < picture->n_sprites && self->is_animated; i++)
    if (picture->sprites[i].type == &lathe_oil_pipe_type
        && (picture->sprites[i].state & LATHE_OIL_LOOK_RIG))
      return !lathe_oil_pages_are_open (self);
  return FALSE;
}

/* Drillers who share a cell each take a corner of it. */
static void
make_room (const LathePicture *picture, const LatheSprite *driller, LathePose *pose)
{
  int seat = LATHE_OIL_LIVERY_SEAT (driller->state);

  for (const LatheSprite *other = picture->sprites; other < picture->sprites + picture->n_sprites;
       other++)
    if (other->type == driller->type && other->id != driller->id
        && lathe_cell_equal (other->cell, driller->cell))
      {
        pose->centre.x += seat < 2 ? -0.22 : 0.22;
        pose->centre.y += seat == 1 || seat == 2 ? -0.22 : 0.22;
        pose->scale *= SHARED_CELL_SCALE;
        return;
      }
}

static gboolean
pose_sprite (LatheSprite *sprite, LathePose *pose, gpointer data)
{
  LatheOilPlay *self = data;
  const LatheAnimation *animation = lathe_session_get_animation (self->session);
  LathePoint rest = pose->centre;

  lathe_animation_pose (animation, lathe_board_get_scene (self->board), sprite, pose);
  if (sprite->type == &lathe_oil_driller_type)
    {
      sprite->state |= LATHE_OIL_FRAME (hypot (pose->centre.x - rest.x, pose->centre.y - rest.y));
      make_room (&animation->picture, sprite, pose);
    }
  else if (sprite->type == &lathe_oil_pipe_type && self->is_animated)
    sprite->state |= LATHE_OIL_FRAME (fmod (get_now () / STROKE_SECONDS, 1));

  /* Numbers stay upright, however the board is turned. */
  if (sprite->type != &lathe_oil_pipe_type)
    {
      pose->angle -= lathe_board_get_angle (self->board);
      sprite->facing = (sprite->facing + lathe_board_get_turns (self->board)) & 3;
    }

  for (guint i = 0; i < self->effects->len; i++)
    {
      const Effect *effect = &g_array_index (self->effects, Effect, i);
      double left = 1 - CLAMP (get_progress (effect), 0, 1);

      if (effect->event.sprite == sprite->id && effect->event.kind == LATHE_EVENT_TURNED)
        pose->angle -= effect->quarters * G_PI_2 * left * left;
      if (effect->event.sprite == sprite->id && effect->event.kind == LATHE_EVENT_APPEARED)
        pose->scale *= 1 + 0.5 * left * left;
    }
  return TRUE;
}

static gboolean
on_frame (GtkWidget *board, GdkFrameClock *clock, gpointer data)
{
  LatheOilPlay *self = data;

  if (self->effects->len > 0 || get_now () - self->last_drawn > RIG_FRAME_SECONDS)
    {
      self->last_drawn = get_now ();
      gtk_widget_queue_draw (board);
    }
  for (guint i = self->effects->len; i-- > 0;)
    if (get_progress (&g_array_index (self->effects, Effect, i)) >= 1)
      g_array_remove_index (self->effects, i);

  if (self->effects->len > 0 || (has_working_rig (self) && gtk_widget_get_mapped (board)))
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

/* Runs after the pane's own view has followed the session, and takes the posing over from it. */
void
lathe_oil_effects_follow (LatheOilPlay *self)
{
  self->is_animated = lathe_session_is_animated (self->session);
  lathe_board_set_pose_func (self->board, pose_sprite, self);
  if (self->tick == 0 && (self->effects->len > 0 || has_working_rig (self)))
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self->board), on_frame, self, NULL);
}

/* The board still shows the position before the move. */
static int
count_quarters (LatheOilPlay *self, const LatheEvent *event)
{
  const LatheScene *scene = lathe_board_get_scene (self->board);
  const LatheOilState *state = lathe_oil_play_get_state (self);
  gboolean is_pipe = event->sprite >= LATHE_OIL_PIPE_ID (0);
  LatheCell cell =
    is_pipe ? event->to
            : lathe_oil_get_cell (lathe_oil_play_get_game (self), state->drillers[state->seat]);

  for (int side = -1; side < 4; side++)
    {
      size_t count;
      const LatheSprite *sprites = lathe_scene_get_sprites_at (
        scene, side < 0 ? cell : lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, side), &count);

      for (size_t i = 0; i < count; i++)
        if (sprites[i].id == event->sprite)
          return ((event->value - sprites[i].facing + 1) & 3) - 1;
    }
  return 0;
}

static void
on_stepped (LatheOilPlay *self)
{
  const LatheEvents *events = lathe_session_get_events (self->session);

  for (const LatheEvent *event = events->items; event < events->items + events->count; event++)
    {
      Effect effect = { *event, get_now () };

      if (event->kind == LATHE_EVENT_SCORED)
        {
          effect.start += lathe_session_get_animation (self->session)->end;
          effect.seconds = POINT_SECONDS;
        }
      else if (event->kind == LATHE_EVENT_TERRAIN)
        effect.seconds = FOG_SECONDS;
      else if (event->kind == LATHE_EVENT_APPEARED)
        effect.seconds = LAYING_SECONDS;
      else if (event->kind == LATHE_EVENT_TURNED)
        {
          effect.seconds = TURN_SECONDS;
          effect.quarters = count_quarters (self, event);
        }

      if (effect.seconds > 0 && (self->is_animated || event->kind == LATHE_EVENT_SCORED))
        g_array_append_val (self->effects, effect);
    }
}

static void
draw_point (LatheOilPlay *self, cairo_t *cr, const LatheBoardView *view, int seat, double progress)
{
  guint32 color = lathe_oil_livery_get_color (lathe_oil_play_get_game (self)->liveries[seat]);
  double rise = self->is_animated ? 1 - pow (1 - progress, 3) : 1;
  double height = MAX (0.6, 24 * view->pixel);

  cairo_push_group (cr);
  cairo_translate (cr, 0, -0.6 * rise);
  lathe_pen_box (cr, -0.75 * height, -height / 2, 1.5 * height, height, height / 2);
  lathe_pen_fill_outlined (cr, color, LATHE_RGB (0xffffff), 2 * view->pixel);
  lathe_pen_label (cr, 0, 0, 0.75 * height, LATHE_RGB (0xffffff), "+1");
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, self->is_animated ? MIN (4 * (1 - progress), 1) : 1);
}

void
lathe_oil_effects_draw (LatheOilPlay *self, cairo_t *cr, const LatheBoardView *view)
{
  for (guint i = 0; i < self->effects->len; i++)
    {
      const Effect *effect = &g_array_index (self->effects, Effect, i);
      LathePoint centre = lathe_grid_get_centre (view->grid, effect->event.to);
      double progress = get_progress (effect);

      if (progress < 0 || progress >= 1)
        continue;

      cairo_save (cr);
      cairo_translate (cr, centre.x, centre.y);
      cairo_rectangle (cr, -2, -2, 4, 4);
      cairo_clip (cr);
      if (effect->event.kind == LATHE_EVENT_TERRAIN)
        lathe_oil_draw_lifting_fog (cr, effect->event.to, view->dark, progress);
      lathe_pen_face (cr, -view->turns);
      if (effect->event.kind == LATHE_EVENT_SCORED)
        draw_point (self, cr, view, effect->event.sprite, progress);
      cairo_restore (cr);
    }
}

static void
on_loaded (LatheOilPlay *self)
{
  g_array_set_size (self->effects, 0);
}

void
lathe_oil_effects_start (LatheOilPlay *self)
{
  self->effects = g_array_new (FALSE, FALSE, sizeof (Effect));
  lathe_session_set_signal_seconds (self->session, BARREL_SECONDS);
  LATHE_FOLLOW (self->session, "loaded", on_loaded, self);
  LATHE_FOLLOW (self->session, "stepped", on_stepped, self);
  LATHE_FOLLOW (self->session, "redraw", lathe_oil_effects_follow, self);
}

void
lathe_oil_effects_stop (LatheOilPlay *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->board), self->tick);
  lathe_board_set_pose_func (self->board, NULL, NULL);
  lathe_session_set_signal_seconds (self->session, 0);
  g_array_unref (self->effects);
}
