/* The things that move in a maze: player, crates, chasers, movers and platforms. */

#include "render/maze/lathe-maze-art.h"

cairo_rectangle_t
lathe_maze_draw_block (cairo_t *cr, cairo_rectangle_t box, double radius, guint32 color)
{
  const double front = 0.13;

  lathe_pen_box (cr, box.x + 0.02, box.y + 0.08, box.width + 0.04, box.height, radius + 0.02);
  lathe_pen_fill (cr, LATHE_MAZE_SHADOW);
  lathe_pen_box (cr, box.x, box.y, box.width, box.height, radius);
  lathe_pen_fill (cr, lathe_color_shade (color, -0.3));
  lathe_pen_box (cr, box.x, box.y, box.width, box.height - front, radius);
  lathe_pen_fill (cr, color);
  lathe_pen_box (cr, box.x, box.y, box.width, box.height, radius);
  lathe_pen_stroke (cr, lathe_color_shade (color, -0.62), LATHE_MAZE_LINE);
  box.height -= front;

  return box;
}

void
lathe_maze_draw_player (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  const guint32 blue = 0xff2f8df5, deep = 0xff123a73;
  LatheCell look = lathe_grid_neighbour (LATHE_GRID_SQUARE, LATHE_CELL (0, 0), sprite->facing & 3);
  double x = 0.085 * look.x, y = look.y < 0 ? -0.13 : -0.02;

  lathe_pen_ellipse (cr, 0.02, 0.36, 0.33, 0.1);
  lathe_pen_fill (cr, LATHE_MAZE_SHADOW);
  lathe_pen_box (cr, -0.23, 0.24, 0.18, 0.15, 0.07);
  lathe_pen_box (cr, 0.05, 0.24, 0.18, 0.15, 0.07);
  lathe_pen_fill_outlined (cr, 0xffffc83d, deep, LATHE_MAZE_LINE);

  lathe_pen_line (cr, 0, -0.3, -0.6 * x, -0.4);
  lathe_pen_stroke (cr, deep, LATHE_MAZE_LINE);
  lathe_pen_box (cr, -0.34, -0.31, 0.68, 0.62, 0.28);
  lathe_pen_fill (cr, lathe_color_shade (blue, -0.2));
  lathe_pen_box (cr, -0.34, -0.31, 0.68, 0.54, 0.27);
  lathe_pen_fill (cr, blue);
  lathe_pen_box (cr, -0.34, -0.31, 0.68, 0.62, 0.28);
  lathe_pen_stroke (cr, deep, LATHE_MAZE_LINE);
  lathe_pen_circle (cr, -0.6 * x, -0.41, 0.06);
  lathe_pen_fill_outlined (cr, 0xffffc83d, deep, 0.035);

  lathe_pen_box (cr, x - 0.23 + 0.02 * ABS (look.x), y - (look.y < 0 ? 0.12 : 0.15),
                 0.46 - 0.04 * ABS (look.x), look.y < 0 ? 0.22 : 0.31, 0.15);
  lathe_pen_fill (cr, LATHE_MAZE_PAPER);
  for (int side = -1; side <= 1; side += 2)
    lathe_pen_ellipse (cr, 1.4 * x + 0.09 * side, y + (look.y < 0 ? -0.035 : -0.01), 0.04, 0.062);
  lathe_pen_fill (cr, LATHE_MAZE_INK);

  if (look.y >= 0)
    {
      cairo_arc (cr, 1.4 * x, y + 0.045, 0.055, 0.2 * G_PI, 0.8 * G_PI);
      lathe_pen_stroke (cr, LATHE_MAZE_INK, 0.025);
    }
}

static void
trace_tick (cairo_t *cr, double x, double y, double size)
{
  LATHE_PEN_LINES (cr, { x - size, y }, { x - 0.3 * size, y + 0.7 * size },
                   { x + size, y - 0.7 * size });
}

void
lathe_maze_draw_crate (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  guint32 color = sprite->state != 0 ? 0xff4cc47a : 0xffe6a04e;

  lathe_maze_draw_block (cr, (cairo_rectangle_t){ -0.37, -0.39, 0.74, 0.78 }, 0.08, color);
  lathe_pen_box (cr, -0.25, -0.28, 0.5, 0.43, 0.03);
  lathe_pen_fill (cr, lathe_color_shade (color, -0.24));

  if (sprite->state != 0)
    {
      trace_tick (cr, 0, -0.065, 0.15);
      lathe_pen_stroke (cr, LATHE_MAZE_PAPER, 0.09);
      return;
    }

  lathe_pen_line (cr, -0.25, -0.28, 0.25, 0.15);
  lathe_pen_line (cr, 0.25, -0.28, -0.25, 0.15);
  lathe_pen_stroke (cr, color, 0.1);
  lathe_pen_box (cr, -0.25, -0.28, 0.5, 0.43, 0.03);
  lathe_pen_stroke (cr, lathe_color_shade (color, -0.45), 0.022);
}

void
lathe_maze_draw_tick (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  if (sprite->state == 0)
    return;

  lathe_pen_circle (cr, 0.3, -0.3, 0.16);
  lathe_pen_fill_outlined (cr, LATHE_MAZE_GO, LATHE_MAZE_INK, 0.03);
  trace_tick (cr, 0.3, -0.3, 0.075);
  lathe_pen_stroke (cr, LATHE_MAZE_PAPER, 0.05);
}

void
lathe_maze_draw_period (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  int period = lathe_sprite_get_number (sprite, "period");
  LatheCell span = lathe_sprite_get_span (sprite);

  if (period <= 1)
    return;

  lathe_pen_circle (cr, span.x - 0.69, span.y - 0.69, 0.16);
  lathe_pen_fill_outlined (cr, LATHE_MAZE_PAPER, LATHE_MAZE_INK, 0.035);
  lathe_pen_number (cr, span.x - 0.69, span.y - 0.69,
                    period < 10    ? 0.16
                    : period < 100 ? 0.12
                                   : 0.07,
                    LATHE_MAZE_INK, period);
}

static void
trace_chaser (cairo_t *cr)
{
  cairo_move_to (cr, -0.34, 0);
  cairo_curve_to (cr, -0.34, -0.1, -0.33, -0.2, -0.33, -0.43);
  cairo_line_to (cr, -0.15, -0.29);
  cairo_curve_to (cr, -0.06, -0.32, 0.06, -0.32, 0.15, -0.29);
  cairo_line_to (cr, 0.33, -0.43);
  cairo_curve_to (cr, 0.33, -0.2, 0.34, -0.1, 0.34, 0);
  for (int i = 0; i <= 6; i++)
    cairo_line_to (cr, 0.34 - i * 0.68 / 6, i % 2 == 0 ? 0.36 : 0.25);
  cairo_close_path (cr);
}

void
lathe_maze_draw_chaser (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  const guint32 deep = 0xff66101e;

  lathe_pen_ellipse (cr, 0.02, 0.37, 0.36, 0.09);
  lathe_pen_fill (cr, LATHE_MAZE_SHADOW);
  trace_chaser (cr);
  lathe_pen_fill_outlined (cr, 0xffec4450, deep, LATHE_MAZE_LINE);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_save (cr);
      cairo_scale (cr, side, 1);
      cairo_move_to (cr, 0.035, -0.07);
      cairo_line_to (cr, 0.25, -0.17);
      cairo_curve_to (cr, 0.29, 0.07, 0.06, 0.09, 0.035, -0.07);
      lathe_pen_fill (cr, LATHE_MAZE_PAPER);
      lathe_pen_circle (cr, 0.135, -0.06, 0.048);
      lathe_pen_fill (cr, LATHE_MAZE_INK);
      lathe_pen_line (cr, 0.035, -0.08, 0.25, -0.18);
      lathe_pen_stroke (cr, deep, 0.04);
      cairo_restore (cr);
    }

  cairo_arc (cr, 0, 0.24, 0.12, 1.27 * G_PI, 1.73 * G_PI);
  lathe_pen_stroke (cr, deep, 0.035);
  lathe_maze_draw_period (scene, cr, sprite);
}

static void
draw_stripes (cairo_t *cr, cairo_rectangle_t box)
{
  const double pitch = 1.0 / 3;
  double left, top, right, bottom;

  cairo_save (cr);
  lathe_pen_box (cr, box.x + 0.022, box.y + 0.022, box.width - 0.044, box.height - 0.022, 0.1);
  cairo_clip (cr);
  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  for (int i = (int) ((left + top) / pitch) - 2; i * pitch < right + bottom + pitch; i++)
    lathe_pen_line (cr, i * pitch - top + 1, top - 1, i * pitch - bottom - 1, bottom + 1);
  lathe_pen_stroke (cr, LATHE_MAZE_INK, 0.11);
  cairo_restore (cr);
}

void
lathe_maze_draw_mover (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  LatheCell span = lathe_sprite_get_span (sprite);
  const char *route = lathe_sprite_get_text (sprite, "route");
  cairo_rectangle_t top = lathe_maze_draw_block (
    cr, (cairo_rectangle_t){ -0.42, -0.44, span.x - 0.16, span.y - 0.15 }, 0.12, 0xfff7c62f);

  draw_stripes (cr, top);
  lathe_pen_box (cr, top.x + 0.13, top.y + 0.12, top.width - 0.26, top.height - 0.23, 0.06);
  lathe_pen_fill_outlined (cr, 0xff575e75, LATHE_MAZE_INK, 0.03);

  /* Arrows for the ways that it goes. */
  for (int direction = 0; direction < 4; direction++)
    if (strpbrk (route, direction % 2 == 0 ? "UDud" : "LRlr") != NULL)
      {
        cairo_save (cr);
        cairo_translate (cr, top.x + top.width / 2, top.y + top.height / 2);
        lathe_pen_face (cr, direction);
        LATHE_PEN_POLYGON (cr, { 0, -0.2 }, { 0.08, -0.085 }, { -0.08, -0.085 });
        lathe_pen_line (cr, 0, -0.1, 0, 0);
        lathe_pen_fill_outlined (cr, LATHE_MAZE_PAPER, LATHE_MAZE_PAPER, 0.035);
        cairo_restore (cr);
      }
  lathe_maze_draw_period (scene, cr, sprite);
}

void
lathe_maze_draw_platform (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  const guint32 wood = 0xffb08a62;

  lathe_pen_box (cr, -0.46, -0.44, 0.92, 0.91, 0.1);
  lathe_pen_fill_outlined (cr, lathe_color_shade (wood, -0.42), lathe_color_shade (wood, -0.62),
                           0.035);
  for (int plank = 0; plank < 4; plank++)
    {
      lathe_pen_box (cr, -0.44, -0.425 + plank * 0.2, 0.88, 0.18, 0.06);
      lathe_pen_fill (cr, lathe_color_shade (wood, plank % 2 == 0 ? 0.16 : 0.04));
      lathe_pen_circle (cr, -0.34, -0.335 + plank * 0.2, 0.024);
      lathe_pen_circle (cr, 0.34, -0.335 + plank * 0.2, 0.024);
      lathe_pen_fill (cr, lathe_color_shade (wood, -0.5));
    }
}
