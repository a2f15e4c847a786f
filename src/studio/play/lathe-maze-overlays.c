/* Draws the distance map, and what the last turn's events tell of chasers, movers and the beam. */

#include "studio/play/lathe-maze-overlays.h"

#include "rules/maze/lathe-maze.h"
#include "studio/board/lathe-overlay.h"

#define NEAR_COLOR 0x7057e389U
#define FAR_COLOR 0x709141acU
/* Below this many pixels a cell, the map is too fine to be worth drawing. */
#define LEAST_CELL_PIXELS 6

void
lathe_maze_draw_distances (cairo_t *cr, const LatheBoardView *view, const LatheWalkPlan *plan)
{
  double greatest = MAX (lathe_walk_plan_get_greatest_distance (plan), 1);

  if (view->pixel * LEAST_CELL_PIXELS > 1)
    return;

  for (int y = view->visible.y; y < view->visible.y + view->visible.height; y++)
    for (int x = view->visible.x; x < view->visible.x + view->visible.width; x++)
      {
        int distance = lathe_walk_plan_get_distance (plan, LATHE_CELL (x, y));
        LathePoint centre = lathe_grid_get_centre (view->grid, LATHE_CELL (x, y));

        if (distance <= 0)
          continue;
        lathe_overlay_tint_cell (cr, view, LATHE_CELL (x, y),
                                 lathe_color_mix (NEAR_COLOR, FAR_COLOR, distance / greatest));
        lathe_pen_number (cr, centre.x, centre.y, distance < 100 ? 0.32 : 0.22,
                          view->dark ? LATHE_RGB (0xffffff) : LATHE_PLAY_INK, distance);
      }
}

static gboolean
is_note (const LatheEvent *event, LatheMazeNote note)
{
  return event->kind == LATHE_EVENT_NOTED && event->value == (int) note;
}

/* Each rank has a corner of its own, since aims often share a cell. */
static void
draw_aim (cairo_t *cr, const LatheBoardView *view, LatheCell cell, int rank)
{
  static const LathePoint corners[] = { { -0.32, -0.32 }, { 0.32, -0.32 }, { -0.32, 0.32 } };
  LathePoint at = lathe_grid_get_centre (view->grid, cell);
  const char digit[] = { (char) ('1' + rank), '\0' };

  lathe_overlay_draw_label (cr, view,
                            (LathePoint){ at.x + corners[rank].x, at.y + corners[rank].y },
                            MAX (0.34, 13 * view->pixel), digit, LATHE_OVERLAY_ERROR);
}

void
lathe_maze_draw_chaser_plans (cairo_t *cr, const LatheBoardView *view, LatheSession *session)
{
  static const guint32 colors[] = { LATHE_PLAY_ORANGE, LATHE_PLAY_PURPLE, LATHE_OVERLAY_ERROR,
                                    LATHE_RGB (0x986a44) };
  const LatheEvents *events = lathe_session_get_events (session);
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (LatheCell));
  LatheCell aims[] = { LATHE_NO_CELL, LATHE_NO_CELL, LATHE_NO_CELL };
  guint n_paths = 0;

  for (size_t i = 0; i < events->count; i++)
    {
      const LatheEvent *event = &events->items[i];
      guint32 color = colors[n_paths % G_N_ELEMENTS (colors)];

      for (int rank = 0; rank < 3; rank++)
        if (is_note (event, LATHE_MAZE_NOTE_AIM_PREDICTED + rank))
          aims[rank] = event->to;
      if (!is_note (event, LATHE_MAZE_NOTE_PATH))
        continue;

      g_array_append_val (path, event->to);
      lathe_overlay_tint_cell (cr, view, event->to, lathe_color_fade (color, 0.25));
      if (i + 1 == events->count || !is_note (event + 1, LATHE_MAZE_NOTE_PATH)
          || event[1].sprite != event->sprite)
        {
          if (path->len > 1)
            lathe_overlay_draw_path (cr, view, (LatheCell *) path->data, path->len, color);
          g_array_set_size (path, 0);
          n_paths++;
        }
    }

  for (int rank = 0; rank < 3; rank++)
    if (aims[rank].x >= 0)
      draw_aim (cr, view, aims[rank], rank);
}

void
lathe_maze_draw_mover_checks (cairo_t *cr, const LatheBoardView *view, LatheSession *session)
{
  const LathePicture *picture = &lathe_session_get_animation (session)->picture;
  const LatheEvents *events = lathe_session_get_events (session);

  for (size_t i = 0; i < picture->n_sprites; i++)
    if (lathe_maze_get_kind (picture->sprites[i].type) == LATHE_MAZE_MOVER)
      {
        LatheRect next = lathe_maze_get_mover_checks (lathe_session_get_game (session),
                                                      lathe_session_get_position (session),
                                                      picture->sprites[i].id);

        if (lathe_rect_is_empty (next))
          continue;
        lathe_pen_box (cr, next.x + 0.1, next.y + 0.1, next.width - 0.2, next.height - 0.2, 0.12);
        lathe_overlay_stroke (cr, view, LATHE_PLAY_ORANGE, 2);
      }

  for (size_t i = 0; i < events->count; i++)
    if (is_note (&events->items[i], LATHE_MAZE_NOTE_CHECKED_BLOCKED))
      {
        LathePoint at = lathe_grid_get_centre (view->grid, events->items[i].to);

        lathe_overlay_draw_label (cr, view, (LathePoint){ at.x + 0.3, at.y + 0.3 },
                                  MAX (0.36, 13 * view->pixel), "×", LATHE_OVERLAY_ERROR);
      }
}

void
lathe_maze_draw_beam (cairo_t *cr, const LatheBoardView *view, LatheSession *session)
{
  const LatheEvents *events = lathe_session_get_events (session);

  for (size_t i = 0; i < events->count; i++)
    if (events->items[i].kind == LATHE_EVENT_SIGNAL)
      lathe_play_view_draw_signal (cr, view, &events->items[i], 1, 0.6);
}
