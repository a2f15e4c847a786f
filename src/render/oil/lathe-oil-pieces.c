/* What stands on the oil game's ground: homes, drillers, pipes, rigs and the barrel. */

#include <math.h>

#include "render/oil/lathe-oil-art.h"

#define WHITE 0xffffffff
#define STEEL 0xffc3cad6

int
lathe_oil_livery_get_choice (int livery)
{
  int choice = LATHE_OIL_LIVERY_COLOR (livery);

  return choice >= 1 && choice <= LATHE_OIL_N_COLORS ? choice : LATHE_OIL_LIVERY_SEAT (livery) + 1;
}

guint32
lathe_oil_livery_get_color (int livery)
{
  static const guint32 colors[LATHE_OIL_N_COLORS] = { 0x1c71d8, 0xd0242e, 0x1f8a4c,
                                                      0x8a3fb5, 0x0b8391, 0xd23c8c };

  return LATHE_RGB (colors[lathe_oil_livery_get_choice (livery) - 1]);
}

/* No quarter turn makes one of these into another. */
static void
trace_seat_shape (cairo_t *cr, int seat, double radius)
{
  if (seat == 0)
    lathe_pen_circle (cr, 0, 0, radius * 0.9);
  else if (seat == 1)
    lathe_pen_box (cr, -0.8 * radius, -0.8 * radius, 1.6 * radius, 1.6 * radius, 0.15 * radius);
  else if (seat == 2)
    lathe_pen_star (cr, 0, 0, 4, radius * 1.08, 0);
  else
    lathe_pen_star (cr, 0, 0, 6, radius * 1.08, radius * 0.76);
}

void
lathe_oil_draw_emblem (cairo_t *cr, int livery, double radius)
{
  int seat = LATHE_OIL_LIVERY_SEAT (livery);

  trace_seat_shape (cr, seat, radius);
  lathe_pen_stroke (cr, LATHE_OIL_INK, radius * 0.3);
  trace_seat_shape (cr, seat, radius);
  lathe_pen_fill_outlined (cr, lathe_oil_livery_get_color (livery), WHITE, radius * 0.12);
  lathe_pen_number (cr, 0, 0, radius * 0.8, WHITE, seat + 1);
}

/* A walled yard with a tank in each corner. */
void
lathe_oil_draw_home (cairo_t *cr, int livery)
{
  guint32 color = lathe_oil_livery_get_color (livery);

  lathe_pen_box (cr, -0.46, -0.46, 0.92, 0.92, 0.12);
  lathe_pen_fill_outlined (cr, color, lathe_color_shade (color, -0.5), 0.04);
  lathe_pen_box (cr, -0.36, -0.36, 0.72, 0.72, 0.06);
  lathe_pen_fill (cr, lathe_color_shade (color, 0.72));
  for (int corner = 0; corner < 4; corner++)
    lathe_pen_circle (cr, corner & 1 ? 0.34 : -0.34, corner & 2 ? 0.34 : -0.34, 0.1);
  lathe_pen_fill_outlined (cr, STEEL, lathe_color_shade (color, -0.5), 0.035);
  lathe_oil_draw_emblem (cr, livery, 0.24);
}

/* Boots, shoulders and hands turn; the emblem on the hard hat stays upright. */
void
lathe_oil_draw_driller (cairo_t *cr, int state, int facing)
{
  double stride = 0.11 * sin (LATHE_OIL_FRAME_ANGLE (state));

  /* Sets it off from its own home. */
  lathe_pen_circle (cr, 0, 0, 0.41);
  lathe_pen_fill (cr, lathe_color_fade (WHITE, 0.6));

  cairo_save (cr);
  lathe_pen_face (cr, facing);
  for (int side = -1; side <= 1; side += 2)
    lathe_pen_ellipse (cr, side * 0.11, -0.19 + side * stride, 0.07, 0.13);
  lathe_pen_fill (cr, LATHE_OIL_INK);
  for (int side = -1; side <= 1; side += 2)
    lathe_pen_circle (cr, side * 0.3, -0.13 - side * stride, 0.065);
  lathe_pen_fill_outlined (cr, 0xfff0bd90, LATHE_OIL_INK, 0.03);
  lathe_pen_box (cr, -0.37, -0.1, 0.74, 0.3, 0.15);
  lathe_pen_fill_outlined (cr, lathe_oil_livery_get_color (state), LATHE_OIL_INK, 0.035);
  LATHE_PEN_POLYGON (cr, { -0.17, -0.16 }, { 0, -0.39 }, { 0.17, -0.16 });
  lathe_pen_fill_outlined (cr, LATHE_OIL_GOLD, LATHE_OIL_INK, 0.035);
  cairo_restore (cr);

  lathe_oil_draw_emblem (cr, state, 0.21);
}

static void
stroke_arms (cairo_t *cr, int sides, guint32 color, double width)
{
  for (int side = 0; side < 4; side++)
    if (sides >> side & 1)
      {
        LatheCell step = lathe_grid_neighbour (LATHE_GRID_SQUARE, LATHE_CELL (0, 0), side);

        lathe_pen_line (cr, 0, 0, step.x / 2.0, step.y / 2.0);
      }
  lathe_pen_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_stroke (cr);
  lathe_pen_circle (cr, 0, 0, width / 2);
  cairo_fill (cr);
}

/* A pumpjack on its platform: the crank goes round, and the beam nods. */
static void
draw_rig (cairo_t *cr, double stroke)
{
  LathePoint crank = { -0.16 + 0.055 * cos (stroke), 0.1 + 0.055 * sin (stroke) };
  LathePoint arm = { 0.18, -0.075 * sin (stroke) };
  LathePoint pivot = { 0, -0.1 };

  lathe_pen_circle (cr, 0, 0, 0.33);
  lathe_pen_fill_outlined (cr, LATHE_OIL_GOLD, LATHE_OIL_INK, 0.04);
  LATHE_PEN_POLYGON (cr, { -0.07, 0.2 }, pivot, { 0.07, 0.2 });
  lathe_pen_line (cr, -0.19, 0.2, 0.19, 0.2);
  lathe_pen_line (cr, crank.x, crank.y, -arm.x, pivot.y - arm.y);
  lathe_pen_line (cr, arm.x, pivot.y + arm.y, arm.x, 0.2);
  lathe_pen_stroke (cr, LATHE_OIL_INK, 0.032);
  lathe_pen_line (cr, -arm.x, pivot.y - arm.y, arm.x, pivot.y + arm.y);
  lathe_pen_stroke (cr, LATHE_OIL_INK, 0.06);
  lathe_pen_circle (cr, crank.x, crank.y, 0.05);
  lathe_pen_ellipse (cr, arm.x, pivot.y + arm.y + 0.02, 0.048, 0.09);
  lathe_pen_fill (cr, LATHE_OIL_INK);
}

/* It has an arm for each side that feeds it, and an arrow on its output. A dry one is pale. */
void
lathe_oil_draw_pipe (cairo_t *cr, int look, int output)
{
  gboolean flows = (look & LATHE_OIL_LOOK_FLOWING) != 0;
  int sides = (look & LATHE_OIL_LOOK_INPUTS) | 1 << (output & 3);

  stroke_arms (cr, sides, LATHE_OIL_INK, 0.32);
  stroke_arms (cr, sides, STEEL, 0.25);
  stroke_arms (cr, sides, flows ? LATHE_OIL_CRUDE : 0xffeef1f6, flows ? 0.18 : 0.1);

  if (look & LATHE_OIL_LOOK_RIG)
    draw_rig (cr, LATHE_OIL_FRAME_ANGLE (look));
  else
    {
      lathe_pen_circle (cr, 0, 0, 0.2);
      lathe_pen_fill_outlined (cr, STEEL, LATHE_OIL_INK, 0.035);
      lathe_pen_circle (cr, 0, 0, 0.125);
      lathe_pen_fill (cr, flows ? LATHE_OIL_CRUDE : 0xffeef1f6);
    }

  lathe_pen_face (cr, output);
  cairo_translate (cr, 0, look & LATHE_OIL_LOOK_RIG ? -0.31 : -0.25);
  LATHE_PEN_POLYGON (cr, { -0.2, 0 }, { 0, -0.2 }, { 0.2, 0 });
  lathe_pen_fill_outlined (cr, flows ? LATHE_OIL_GOLD : WHITE, LATHE_OIL_INK, 0.035);
}

void
lathe_oil_draw_barrel (cairo_t *cr)
{
  lathe_pen_circle (cr, 0, 0, 0.36);
  lathe_pen_fill (cr, lathe_color_fade (LATHE_OIL_GOLD, 0.55));
  lathe_pen_box (cr, -0.18, -0.24, 0.36, 0.48, 0.07);
  lathe_pen_fill_outlined (cr, LATHE_OIL_CRUDE, WHITE, 0.035);
  cairo_rectangle (cr, -0.163, -0.075, 0.326, 0.15);
  lathe_pen_fill (cr, LATHE_OIL_GOLD);
}
