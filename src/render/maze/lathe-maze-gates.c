/* What belongs together in a maze, by colour and by shape: portals, keys and doors, plates and
 * locks. */

#include <math.h>

#include "render/maze/lathe-maze-art.h"

/* More than this would be specks, and are given as numbers. */
#define MAX_DRAWN_INDICATORS 36

const char *
lathe_maze_get_mark (const LatheSprite *sprite)
{
  LatheMazeKind kind = lathe_maze_get_kind (sprite->type);

  return lathe_sprite_get_text (
    sprite, kind == LATHE_MAZE_KEY || kind == LATHE_MAZE_DOOR ? "color" : "channel");
}

static guint32
get_color (const LatheSprite *sprite)
{
  return lathe_mark_get_color (lathe_maze_get_mark (sprite));
}

static void
trace_mark (cairo_t *cr, const LatheSprite *sprite, double x, double y, double radius)
{
  lathe_mark_trace (cr, lathe_maze_get_mark (sprite), x, y, radius);
}

void
lathe_maze_draw_portal (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  guint32 color = get_color (sprite);

  lathe_pen_circle (cr, 0, 0, 0.41);
  lathe_pen_fill_outlined (cr, lathe_color_shade (color, -0.72), color, 0.06);
  for (int arm = 0; arm < 5; arm++)
    {
      cairo_save (cr);
      cairo_rotate (cr, arm * 2 * G_PI / 5);
      cairo_move_to (cr, 0.4, 0);
      cairo_curve_to (cr, 0.33, 0.16, 0.2, 0.23, 0.04, 0.22);
      cairo_curve_to (cr, 0.14, 0.28, 0.22, 0.28, 0.32, 0.24);
      cairo_curve_to (cr, 0.37, 0.17, 0.4, 0.1, 0.4, 0);
      cairo_restore (cr);
    }
  lathe_pen_fill (cr, color);
  trace_mark (cr, sprite, 0, 0, 0.135);
  lathe_pen_fill (cr, lathe_color_shade (color, 0.8));
}

static void
trace_key (cairo_t *cr, const LatheSprite *sprite, double x, double y)
{
  LATHE_PEN_POLYGON (cr, { x - 0.15, y - 0.05 }, { x + 0.38, y - 0.05 }, { x + 0.38, y + 0.18 },
                     { x + 0.295, y + 0.18 }, { x + 0.295, y + 0.05 }, { x + 0.23, y + 0.05 },
                     { x + 0.23, y + 0.14 }, { x + 0.145, y + 0.14 }, { x + 0.145, y + 0.05 },
                     { x - 0.15, y + 0.05 });
  trace_mark (cr, sprite, x - 0.18, y, 0.2);
}

void
lathe_maze_draw_key (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  guint32 color = get_color (sprite), outline = lathe_color_shade (color, -0.62);

  lathe_pen_ellipse (cr, 0.02, 0.3, 0.28, 0.06);
  lathe_pen_fill (cr, LATHE_MAZE_SHADOW);
  trace_key (cr, sprite, 0, -0.04);
  lathe_pen_stroke (cr, outline, 2 * 0.04);

  /* Filled one by one, since the two outlines may wind different ways. */
  trace_key (cr, sprite, 0, -0.04);
  lathe_pen_fill (cr, color);
  trace_mark (cr, sprite, -0.18, -0.04, 0.2);
  lathe_pen_fill (cr, color);
  lathe_pen_circle (cr, -0.18, -0.035, 0.055);
  lathe_pen_fill (cr, outline);
}

/* What is left of a door or a lock that is open. */
static void
draw_posts (cairo_t *cr, guint32 color)
{
  for (int corner = 0; corner < 4; corner++)
    lathe_pen_box (cr, corner % 2 == 0 ? -0.44 : 0.3, corner < 2 ? -0.44 : 0.3, 0.14, 0.14, 0.04);
  lathe_pen_fill_outlined (cr, color, lathe_color_shade (color, -0.55), 0.03);
}

void
lathe_maze_draw_door (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  guint32 color = get_color (sprite), deep = lathe_color_shade (color, -0.66);

  if (sprite->state != 0)
    {
      draw_posts (cr, color);
      return;
    }

  lathe_maze_draw_block (cr, (cairo_rectangle_t){ -0.44, -0.46, 0.88, 0.88 }, 0.09, color);
  lathe_pen_box (cr, -0.34, -0.37, 0.68, 0.58, 0.05);
  lathe_pen_stroke (cr, lathe_color_shade (color, 0.45), 0.03);

  /* A keyhole in the shape of its key. */
  LATHE_PEN_POLYGON (cr, { -0.025, -0.1 }, { 0.025, -0.1 }, { 0.07, 0.15 }, { -0.07, 0.15 });
  lathe_pen_fill (cr, deep);
  trace_mark (cr, sprite, 0, -0.15, 0.15);
  lathe_pen_fill (cr, deep);
}

static void
trace_plate (cairo_t *cr, gboolean is_square, double y, double radius)
{
  lathe_pen_box (cr, -radius, y - radius, 2 * radius, 2 * radius, is_square ? 0.07 : radius);
}

void
lathe_maze_draw_plate (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  guint32 color = get_color (sprite), deep = lathe_color_shade (color, -0.55);
  gboolean holds = lathe_sprite_get_number (sprite, "hold") != 0;
  gboolean is_lit = sprite->state != 0;
  double y = is_lit ? 0 : -0.04;

  /* A plate that must be held is square, like the crate that will hold it. */
  if (is_lit)
    {
      trace_plate (cr, holds, 0, 0.47);
      lathe_pen_fill (cr, lathe_color_fade (color, 0.4));
    }
  trace_plate (cr, holds, 0, 0.37);
  lathe_pen_fill_outlined (cr, is_lit ? lathe_color_shade (color, 0.65) : 0xff6d748c,
                           is_lit ? color : LATHE_MAZE_INK, 0.035);
  trace_plate (cr, holds, 0.02, 0.28);
  lathe_pen_fill (cr, is_lit ? color : 0xff3e4358);
  trace_plate (cr, holds, y, 0.28);
  lathe_pen_fill (cr, is_lit ? color : 0xffd9dde8);

  trace_mark (cr, sprite, 0, y, 0.16);
  lathe_pen_fill_outlined (cr, is_lit ? LATHE_MAZE_PAPER : color, is_lit ? LATHE_MAZE_PAPER : deep,
                           0.028);

  if (!holds && lathe_sprite_get_number (sprite, "teleport") != 0)
    {
      lathe_pen_circle (cr, 0.31, 0.31, 0.16);
      lathe_pen_fill_outlined (cr, LATHE_MAZE_PAPER, LATHE_MAZE_INK, 0.03);
      LATHE_PEN_POLYGON (cr, { 0.31, 0.2 }, { 0.42, 0.31 }, { 0.38, 0.31 }, { 0.38, 0.39 },
                         { 0.24, 0.39 }, { 0.24, 0.31 }, { 0.2, 0.31 });
      lathe_pen_fill (cr, LATHE_MAZE_INK);
    }
}

/* One for each plate that the lock needs, within @box; an unlit one is hollow. */
static void
draw_indicators (cairo_t *cr, const LatheSprite *sprite, cairo_rectangle_t box)
{
  int count = lathe_maze_lock_count_indicators (sprite->state),
      lit = lathe_maze_lock_count_lit (sprite->state);
  int rows = count <= 4 ? 1 : (int) ceil (sqrt (count / 4.0));
  int columns = (count + rows - 1) / rows;
  double pitch = MIN (box.width / MAX (columns, 1), box.height / rows);
  guint32 color = get_color (sprite);

  if (count > MAX_DRAWN_INDICATORS)
    {
      lathe_pen_number (cr, box.x + box.width / 2, box.y + box.height / 2, 0.14, color,
                        MAX (count - lit, 0));
      return;
    }

  for (int i = 0; i < count; i++)
    {
      int row = i / columns, in_row = MIN (columns, count - row * columns);
      double x = box.x + box.width / 2 + (i % columns - (in_row - 1) / 2.0) * pitch;
      double y = box.y + box.height / 2 + (row - (rows - 1) / 2.0) * pitch;

      if (i < lit)
        {
          lathe_pen_circle (cr, x, y, pitch * 0.62);
          lathe_pen_fill (cr, lathe_color_fade (color, 0.5));
        }
      lathe_pen_circle (cr, x, y, pitch * 0.35);
      lathe_pen_fill_outlined (cr, i < lit ? LATHE_MAZE_PAPER : 0xff151724,
                               i < lit ? color : 0xff8d94ab, pitch * 0.15);
    }
}

void
lathe_maze_draw_lock (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  guint32 color = get_color (sprite);

  if (lathe_maze_lock_is_open (sprite->state))
    {
      draw_posts (cr, color);
      if (lathe_sprite_get_number (sprite, "keep_indicators") != 0)
        draw_indicators (cr, sprite, (cairo_rectangle_t){ -0.36, -0.125, 0.72, 0.25 });
      return;
    }

  lathe_maze_draw_block (cr, (cairo_rectangle_t){ -0.44, -0.46, 0.88, 0.88 }, 0.09, 0xff3b4057);
  for (int bar = 0; bar < 5; bar++)
    lathe_pen_line (cr, -0.32 + 0.16 * bar, -0.36, -0.32 + 0.16 * bar, -0.04);
  lathe_pen_stroke (cr, color, 0.065);
  lathe_pen_circle (cr, 0, -0.2, 0.215);
  lathe_pen_fill (cr, 0xff3b4057);
  trace_mark (cr, sprite, 0, -0.2, 0.145);
  lathe_pen_fill_outlined (cr, color, lathe_color_shade (color, 0.6), 0.025);
  lathe_pen_box (cr, -0.44, -0.46, 0.88, 0.88, 0.09);
  lathe_pen_stroke (cr, lathe_color_shade (color, -0.15), LATHE_MAZE_LINE);
  draw_indicators (cr, sprite, (cairo_rectangle_t){ -0.39, 0.055, 0.78, 0.25 });
}

void
lathe_maze_draw_tag (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  LatheMazeKind kind = lathe_maze_get_kind (sprite->type);

  if (kind == LATHE_MAZE_PLATE && sprite->state != 0)
    {
      trace_plate (cr, TRUE, 0, 0.44);
      lathe_pen_stroke (cr, get_color (sprite), 0.08);
    }
  if (kind == LATHE_MAZE_LOCK)
    draw_indicators (cr, sprite, (cairo_rectangle_t){ -0.39, 0.2, 0.78, 0.25 });

  trace_mark (cr, sprite, 0.31, -0.31, 0.13);
  lathe_pen_fill_outlined (cr, get_color (sprite), LATHE_MAZE_INK, 0.035);
}
