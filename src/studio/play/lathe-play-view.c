/* Keeps a board showing a session's animation. */

#include "studio/play/lathe-play-view.h"

#include <adwaita.h>

#include "studio/board/lathe-overlay.h"

/* How far the view looks ahead of the avatar in a level that does not fit. */
#define LOOK_AHEAD_CELLS 3

typedef struct
{
  LatheSession *session;
  LatheWorld *shown_world; /* whose game the board's picture belongs to */
  int shown_room;
  guint tick;
  gint64 last_frame;
} View;

#define VIEW_KEY "lathe-play-view"

static View *
get_view (LatheBoard *board)
{
  return g_object_get_data (G_OBJECT (board), VIEW_KEY);
}

static void
free_view (gpointer data)
{
  View *view = data;

  g_clear_pointer (&view->shown_world, lathe_world_unref);
  g_object_unref (view->session);
  g_free (view);
}

static gboolean
may_animate (GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);
  int reduced_motion = 0;

  /* GTK 4.22 has a second setting. */
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings), "gtk-interface-reduced-motion"))
    g_object_get (settings, "gtk-interface-reduced-motion", &reduced_motion, NULL);
  return adw_get_enable_animations (widget) && reduced_motion == 0;
}

static gboolean
pose_sprite (LatheSprite *sprite, LathePose *pose, gpointer board)
{
  const LatheAnimation *animation = lathe_session_get_animation (get_view (board)->session);

  lathe_animation_pose (animation, lathe_board_get_scene (board), sprite, pose);
  return TRUE;
}

static void
follow_avatar (LatheBoard *board)
{
  View *view = get_view (board);
  const LatheGame *game = lathe_session_get_game (view->session);
  LatheCell cell;
  int room;

  if (game == NULL || game->rules->locate == NULL)
    return;

  cell = game->rules->locate (game, lathe_session_get_position (view->session), &room);
  if (room != view->shown_room || cell.x < 0)
    return;

  for (int side = -1; side <= 1; side += 2)
    lathe_board_reveal (
      board, LATHE_CELL (
               CLAMP (cell.x + side * LOOK_AHEAD_CELLS, 0, game->world->rooms[room].width - 1),
               CLAMP (cell.y + side * LOOK_AHEAD_CELLS, 0, game->world->rooms[room].height - 1)));
  lathe_board_reveal (board, cell);
}

static void
show_session (LatheBoard *board)
{
  View *view = get_view (board);
  const LatheWorld *world = lathe_session_get_world (view->session);
  const LatheAnimation *animation = lathe_session_get_animation (view->session);
  g_autoptr (LatheWorld) old_world = g_steal_pointer (&view->shown_world);
  const LatheLevel *before = lathe_board_get_level (board);
  const LatheLevel *level =
    animation != NULL ? lathe_world_get_room (world, animation->picture.room) : NULL;
  gboolean elsewhere =
    level != NULL
    && (before == NULL || !g_str_equal (lathe_level_get_id (before), lathe_level_get_id (level)));

  if (animation == NULL)
    {
      lathe_board_set_pose_func (board, NULL, NULL);
      lathe_board_show (board, NULL, NULL, NULL);
      return;
    }

  view->shown_world = lathe_world_ref (world);
  view->shown_room = animation->picture.room;
  lathe_board_set_pose_func (board, lathe_animation_count_cues (animation) > 0 ? pose_sprite : NULL,
                             board);
  lathe_board_show (board, lathe_world_get_project (world), level, &animation->picture);
  if (elsewhere)
    {
      lathe_board_fit (board);
      follow_avatar (board);
    }
  gtk_widget_queue_draw (GTK_WIDGET (board));
}

static gboolean
advance_frame (GtkWidget *board, GdkFrameClock *clock, gpointer data)
{
  View *view = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = (double) MAX (now - view->last_frame, 0) / G_USEC_PER_SEC;

  view->last_frame = now;
  if (lathe_session_advance (view->session, seconds))
    return G_SOURCE_CONTINUE;

  view->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
start_frames (LatheBoard *board)
{
  View *view = get_view (board);

  if (view->tick != 0 || !lathe_session_is_busy (view->session))
    return;

  view->last_frame = g_get_monotonic_time ();
  view->tick = gtk_widget_add_tick_callback (GTK_WIDGET (board), advance_frame, view, NULL);
}

static void
follow_settings (LatheBoard *board)
{
  lathe_session_set_animated (get_view (board)->session, may_animate (GTK_WIDGET (board)));
}

void
lathe_play_view_draw_signal (cairo_t *cr,
                             const LatheBoardView *view,
                             const LatheEvent *event,
                             double progress,
                             double opacity)
{
  LathePoint from = lathe_grid_get_centre (view->grid, event->from);
  LathePoint to = lathe_grid_get_centre (view->grid, event->to);

  to.x = from.x + (to.x - from.x) * progress;
  to.y = from.y + (to.y - from.y) * progress;
  lathe_scene_draw_signal (view->scene, cr, from, to, opacity);
}

static void
draw_signals (cairo_t *cr, const LatheBoardView *view, gpointer board)
{
  const LatheAnimation *animation = lathe_session_get_animation (get_view (board)->session);

  for (guint i = 0; animation != NULL && i < lathe_animation_count_cues (animation); i++)
    {
      const LatheCue *cue = lathe_animation_get_cue (animation, i);
      double progress = lathe_animation_get_progress (animation, cue);

      if (cue->event.kind == LATHE_EVENT_SIGNAL && progress > 0)
        lathe_play_view_draw_signal (cr, view, &cue->event, progress, 1);
    }
}

static void
draw_pauses (cairo_t *cr, const LatheBoardView *view, const GArray *pauses, guint32 color)
{
  const LatheCell *cells = (const LatheCell *) pauses->data;

  for (guint first = 0, next = 1; first < pauses->len; first = next++)
    {
      LathePoint at = lathe_grid_get_centre (view->grid, cells[first]);
      g_autofree char *text = NULL;

      while (next < pauses->len && lathe_cell_equal (cells[next], cells[first]))
        next++;
      /* Translators: a tiny label on a path, where the walker waits for this many turns. */
      text = g_strdup_printf (_ ("wait %u"), next - first);
      at.y -= 0.42;
      lathe_overlay_draw_label (cr, view, at, MAX (0.32, 14 * view->pixel), text, color);
    }
}

void
lathe_play_view_draw_trail (cairo_t *cr,
                            const LatheBoardView *view,
                            const LathePreview *preview,
                            guint32 color)
{
  const LatheCell *cells = (const LatheCell *) preview->trail->data;
  guint first = 0;

  for (guint i = 0; i <= preview->trail->len; i++)
    if (i == preview->trail->len || cells[i].x < 0)
      {
        if (i - first > 1)
          lathe_overlay_draw_path (cr, view, cells + first, i - first, color);
        first = i + 1;
      }
  if (lathe_level_get_rules (view->level)->walk != NULL)
    draw_pauses (cr, view, preview->pauses, color);
}

void
lathe_play_view_join (LatheBoard *board, LatheSession *session)
{
  View *view = g_new0 (View, 1);

  view->session = g_object_ref (session);
  g_object_set_data_full (G_OBJECT (board), VIEW_KEY, view, free_view);
  lathe_board_set_least_fit (board, LATHE_PLAY_LEAST_CELL_PIXELS);
  lathe_board_add_overlay (board, LATHE_OVERLAY_LINES, draw_signals, board);

  g_signal_connect_object (session, "redraw", G_CALLBACK (show_session), board, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_avatar), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "state-changed", G_CALLBACK (start_frames), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (board)), "notify",
                           G_CALLBACK (follow_settings), board, G_CONNECT_SWAPPED);
  follow_settings (board);
}
