/* Draws the juggling game's passing marks. */

#include "studio/juggle/lathe-juggle-effects.h"

#include <adwaita.h>

#include "studio/board/lathe-overlay.h"

#define EFFECT_TICKS 50
#define CAUGHT_COLOR LATHE_RGB (0x1b8553)

void
lathe_juggle_effects_add (LatheJuggleEffects *self, const LatheEvents *events, int tick)
{
  for (const LatheEvent *event = events->items; event < events->items + events->count; event++)
    if (event->kind == LATHE_EVENT_SCORED || event->value == LATHE_JUGGLE_MISSED)
      {
        guint slot = self->n_added++ % G_N_ELEMENTS (self->items);

        self->items[slot].cell = event->to;
        self->items[slot].tick = tick;
        self->items[slot].is_miss = event->kind != LATHE_EVENT_SCORED;
      }
}

void
lathe_juggle_draw_fate (cairo_t *cr, const LatheBoardView *view, LathePoint at, gboolean is_miss)
{
  const double radius = 0.22;

  at.x = CLAMP (at.x, 0.4, lathe_level_get_width (view->level) - 0.4);
  at.y = CLAMP (at.y, 0.4, lathe_level_get_height (view->level) - 0.4);
  if (is_miss)
    {
      lathe_pen_line (cr, at.x - radius, at.y - radius, at.x + radius, at.y + radius);
      lathe_pen_line (cr, at.x - radius, at.y + radius, at.x + radius, at.y - radius);
    }
  else
    lathe_pen_circle (cr, at.x, at.y, radius);
  lathe_overlay_stroke (cr, view, is_miss ? LATHE_OVERLAY_ERROR : CAUGHT_COLOR,
                        MAX (2, 0.11 / view->pixel));
}

static void
draw_sparks (cairo_t *cr, LathePoint at, double age, guint32 color)
{
  for (int i = -2; i <= 2; i++)
    lathe_pen_star (cr, at.x + 0.6 * i * age, at.y - (4.4 - 0.4 * ABS (i)) * age + 3.2 * age * age,
                    4, 0.2, 0.08);
  lathe_pen_fill (cr, lathe_color_fade (color, 1 - age));
}

void
lathe_juggle_effects_draw (const LatheJuggleEffects *self,
                           cairo_t *cr,
                           const LatheBoardView *view,
                           int tick)
{
  gboolean moves = adw_get_enable_animations (GTK_WIDGET (view->board));

  for (gsize i = 0; i < G_N_ELEMENTS (self->items); i++)
    {
      double age = (double) (tick - self->items[i].tick) / EFFECT_TICKS;
      LathePoint at = lathe_grid_get_centre (view->grid, self->items[i].cell);
      gboolean is_miss = self->items[i].is_miss;

      if (self->items[i].tick == 0 || age < 0 || age >= 1)
        continue;

      if (moves)
        draw_sparks (cr, at, age, is_miss ? LATHE_OVERLAY_ERROR : LATHE_RGB (0xf5b211));
      if (is_miss)
        lathe_juggle_draw_fate (cr, view, at, TRUE);
      else
        lathe_overlay_draw_label (cr, view,
                                  (LathePoint){ at.x, at.y - 1 - (moves ? age * (2 - age) : 0) },
                                  MAX (0.8, 16 * view->pixel), "+1", CAUGHT_COLOR);
    }
}

/* Clockwise, about the origin and 40 across. */
static void
draw_turn_arrow (cairo_t *cr, gboolean is_lit)
{
  lathe_pen_circle (cr, 0, 0, 17);
  lathe_pen_fill (cr, is_lit ? LATHE_OVERLAY_ACCENT : 0x70000000);
  cairo_arc (cr, 0, 0, 8, G_PI / 4, 7 * G_PI / 4);
  LATHE_PEN_LINES (cr, { 7.5, -9.5 }, { 7.5, -4 }, { 2, -4 });
  lathe_pen_stroke (cr, 0xffffffff, 2.2);
}

/* In the top corners, where they seldom hide a paddle or a basket. */
void
lathe_juggle_draw_sides (cairo_t *cr, const LatheBoardView *view, LatheMove held)
{
  double margin = 22 * view->pixel;

  for (LatheMove side = LATHE_JUGGLE_LEFT; side <= LATHE_JUGGLE_RIGHT; side++)
    {
      gboolean is_left = side == LATHE_JUGGLE_LEFT;

      cairo_save (cr);
      cairo_translate (cr, is_left ? margin : lathe_level_get_width (view->level) - margin, margin);
      cairo_scale (cr, is_left ? -view->pixel : view->pixel, view->pixel);
      draw_turn_arrow (cr, held == side);
      cairo_restore (cr);
    }
}
