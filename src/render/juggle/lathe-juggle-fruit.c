/* The five kinds of fruit. Each is lopsided, so that its spin shows. */

#include "render/juggle/lathe-juggle-art.h"

#define INK LATHE_JUGGLE_INK
#define LEAF LATHE_RGB (0x3fa83c)
#define OUTLINE 0.035

static void
draw_stalk (cairo_t *cr, double y)
{
  lathe_pen_line (cr, 0, y, -0.03, y - 0.14);
  lathe_pen_stroke (cr, LATHE_RGB (0x7a4d26), 0.05);
  lathe_pen_ellipse (cr, 0.11, y - 0.1, 0.11, 0.055);
  lathe_pen_fill_outlined (cr, LEAF, INK, 0.02);
}

static void
draw_shine (cairo_t *cr, double x, double y)
{
  lathe_pen_ellipse (cr, x, y, 0.045, 0.075);
  lathe_pen_fill (cr, 0x99ffffff);
}

static void
draw_apple (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.2);
  cairo_curve_to (cr, 0.42, -0.44, 0.36, 0.4, 0, 0.27);
  cairo_curve_to (cr, -0.36, 0.4, -0.42, -0.44, 0, -0.2);
  lathe_pen_fill_outlined (cr, LATHE_RGB (0xed333b), INK, OUTLINE);
  draw_shine (cr, -0.15, -0.06);
  draw_stalk (cr, -0.2);
}

static void
draw_orange (cairo_t *cr)
{
  lathe_pen_circle (cr, 0, 0, 0.29);
  lathe_pen_fill_outlined (cr, LATHE_RGB (0xff9419), INK, OUTLINE);
  lathe_pen_circle (cr, 0.15, 0.06, 0.02);
  lathe_pen_circle (cr, 0.07, 0.16, 0.02);
  lathe_pen_circle (cr, 0.16, 0.15, 0.02);
  lathe_pen_fill (cr, LATHE_RGB (0xc65f00));
  draw_shine (cr, -0.15, -0.06);
  lathe_pen_star (cr, 0, -0.22, 5, 0.1, 0.045);
  lathe_pen_fill (cr, LEAF);
}

static void
draw_pear (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.3);
  cairo_curve_to (cr, 0.14, -0.3, 0.11, -0.14, 0.21, -0.03);
  cairo_curve_to (cr, 0.44, 0.41, -0.44, 0.41, -0.21, -0.03);
  cairo_curve_to (cr, -0.11, -0.14, -0.14, -0.3, 0, -0.3);
  lathe_pen_fill_outlined (cr, LATHE_RGB (0xc4dc3c), INK, OUTLINE);
  draw_shine (cr, -0.12, 0.08);
  draw_stalk (cr, -0.28);
}

static void
draw_grapes (cairo_t *cr)
{
  static const LathePoint berries[] = {
    { 0, 0.2 }, { -0.1, 0.05 }, { 0.1, 0.05 }, { -0.18, -0.11 }, { 0.18, -0.11 }, { 0, -0.11 },
  };

  draw_stalk (cr, -0.2);
  for (gsize i = 0; i < G_N_ELEMENTS (berries); i++)
    {
      lathe_pen_circle (cr, berries[i].x, berries[i].y, 0.112);
      lathe_pen_fill_outlined (cr, LATHE_RGB (0xb061d6), INK, 0.025);
    }
}

static void
draw_lemon (cairo_t *cr)
{
  cairo_move_to (cr, -0.34, 0);
  cairo_curve_to (cr, -0.2, -0.34, 0.2, -0.34, 0.34, 0);
  cairo_curve_to (cr, 0.2, 0.34, -0.2, 0.34, -0.34, 0);
  cairo_close_path (cr);
  lathe_pen_fill_outlined (cr, LATHE_RGB (0xffdf33), INK, OUTLINE);
  draw_shine (cr, -0.13, -0.06);
}

void
lathe_juggle_draw_fruit (cairo_t *cr, int kind)
{
  static void (*const kinds[LATHE_JUGGLE_FRUIT_KINDS]) (cairo_t * cr) = {
    draw_apple, draw_orange, draw_pear, draw_grapes, draw_lemon,
  };

  kinds[(guint) kind % LATHE_JUGGLE_FRUIT_KINDS](cr);
}
