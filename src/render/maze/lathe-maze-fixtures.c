/* A maze's goals, tricky ground, and what works against chasers. */

#include "render/maze/lathe-maze-art.h"

static gboolean
carries_own_ground (const LatheScene *scene)
{
  return (lathe_scene_get_flags (scene) & LATHE_SCENE_STILL_GROUND) != 0;
}

static void
stroke_dashed (cairo_t *cr, guint32 color, double width, double period)
{
  cairo_save (cr);
  cairo_set_dash (cr, (double[]){ period * 0.45, period * 0.55 }, 2, 0);
  lathe_pen_stroke (cr, color, width);
  cairo_restore (cr);
}

void
lathe_maze_draw_exit (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  gboolean waits = sprite->state != 0;
  guint32 color = waits ? 0xff8fa89a : LATHE_MAZE_GO;
  double top = waits ? -0.1 : -0.3;

  lathe_pen_box (cr, -0.41, -0.41, 0.82, 0.82, 0.18);
  lathe_pen_set_color (cr, lathe_color_fade (color, waits ? 0.55 : 1));
  cairo_fill_preserve (cr);
  if (waits)
    stroke_dashed (cr, lathe_color_shade (LATHE_MAZE_GO, -0.15), LATHE_MAZE_LINE, 0.185);
  else
    lathe_pen_stroke (cr, lathe_color_shade (color, -0.45), LATHE_MAZE_LINE);

  /* A chequered flag, at half mast while something else remains to be done. */
  cairo_rectangle (cr, -0.18, top, 0.45, 0.315);
  lathe_pen_fill_outlined (cr, LATHE_MAZE_PAPER, LATHE_MAZE_PAPER, 0.04);
  for (int i = 0; i < 12; i++)
    if ((i % 4 + i / 4) % 2 == 0)
      cairo_rectangle (cr, -0.18 + i % 4 * 0.1125, top + (i >> 2) * 0.105, 0.1125, 0.105);
  lathe_pen_fill (cr, LATHE_MAZE_INK);
  lathe_pen_line (cr, -0.215, -0.3, -0.215, 0.29);
  lathe_pen_stroke (cr, LATHE_MAZE_PAPER, 0.06);
}

void
lathe_maze_draw_target (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  guint32 color = lathe_scene_is_dark (scene) ? 0xff57d98b : 0xff1d9a55;

  /* The corners show around whatever stands on it. */
  for (int quarter = 0; quarter < 4; quarter++)
    {
      cairo_save (cr);
      lathe_pen_face (cr, quarter);
      cairo_move_to (cr, 0.24, -0.41);
      cairo_arc (cr, 0.33, -0.33, 0.08, -G_PI_2, 0);
      cairo_line_to (cr, 0.41, -0.24);
      cairo_restore (cr);
    }
  lathe_pen_stroke (cr, color, 0.055);
  lathe_pen_circle (cr, 0, 0, 0.2);
  lathe_pen_fill_outlined (cr, lathe_color_fade (color, 0.2), color, 0.06);
  lathe_pen_circle (cr, 0, 0, 0.08);
  lathe_pen_fill (cr, color);
}

void
lathe_maze_draw_passage (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  lathe_pen_box (cr, -0.41, -0.41, 0.82, 0.82, 0.1);
  lathe_pen_fill_outlined (cr, 0xffa9b1c7, LATHE_MAZE_INK, LATHE_MAZE_LINE);
  lathe_pen_box (cr, -0.32, -0.32, 0.64, 0.71, 0.04);
  lathe_pen_fill (cr, 0xff171927);

  for (int step = 0; step < 4; step++)
    {
      double half = 0.32 - 0.045 * step;

      cairo_rectangle (cr, -half, 0.245 - (0.175 - 0.01 * step) * step, 2 * half,
                       0.145 - 0.02 * step);
      lathe_pen_fill (cr, lathe_color_mix (0xfff3e3b8, 0xff2a2c44, 0.26 * step));
    }
}

/* The pattern as a little chart of heights. */
static void
draw_pattern (cairo_t *cr, const char *pattern, guint32 color)
{
  int count = (int) MIN (strlen (pattern), 16);
  double pitch = MIN (0.16, 0.56 / MAX (count, 1));
  int tallest = 1;

  for (int i = 0; i < count; i++)
    tallest = MAX (tallest, g_ascii_digit_value (pattern[i]));

  for (int i = 0; i < count; i++)
    {
      double width = pitch * 0.7;
      double height = MAX (0.3 * g_ascii_digit_value (pattern[i]) / tallest, 0.045);

      lathe_pen_box (cr, (i - (count - 1) / 2.0) * pitch - width / 2, 0.14 - height, width, height,
                     0.03);
    }
  lathe_pen_fill (cr, color);
}

void
lathe_maze_draw_next_beat (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  int now = lathe_maze_tempo_height (sprite->state),
      next = lathe_maze_tempo_next_height (sprite->state);

  if (now == next)
    return;

  cairo_save (cr);
  cairo_translate (cr, 0.31, -0.31);
  lathe_pen_circle (cr, 0, 0, 0.14);
  lathe_pen_fill_outlined (cr, next == 0 ? 0xffffc83d : LATHE_MAZE_PAPER, LATHE_MAZE_INK, 0.028);
  lathe_pen_face (cr, next > now ? LATHE_UP : LATHE_DOWN);
  LATHE_PEN_POLYGON (cr, { 0, -0.085 }, { 0.08, 0.05 }, { -0.08, 0.05 });
  lathe_pen_fill (cr, LATHE_MAZE_INK);
  cairo_restore (cr);
}

void
lathe_maze_draw_tempo (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  int now = lathe_maze_tempo_height (sprite->state);
  const char *pattern = lathe_sprite_get_text (sprite, "pattern");

  if (now == 0)
    {
      lathe_pen_box (cr, -0.37, -0.38, 0.74, 0.72, 0.12);
      stroke_dashed (cr, LATHE_MAZE_BEAT, LATHE_MAZE_LINE, 0.1696);
      draw_pattern (cr, pattern, lathe_color_fade (LATHE_MAZE_BEAT, 0.55));
    }
  else
    {
      if (carries_own_ground (scene))
        lathe_maze_draw_slab (cr, now, lathe_scene_is_dark (scene));
      lathe_pen_box (cr, -0.39, -0.39, 0.78, 0.7, 0.11);
      lathe_pen_fill_outlined (cr, LATHE_MAZE_BEAT, lathe_color_shade (LATHE_MAZE_BEAT, -0.35),
                               0.035);
      draw_pattern (cr, pattern, 0xffe2fffb);
      if (now > 1)
        {
          lathe_pen_circle (cr, -0.31, -0.31, 0.14);
          lathe_pen_fill (cr, LATHE_MAZE_INK);
          lathe_pen_number (cr, -0.31, -0.31, 0.15, LATHE_MAZE_PAPER, now);
        }
    }
  lathe_maze_draw_next_beat (scene, cr, sprite);
}

void
lathe_maze_draw_crumble (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  gboolean dark = lathe_scene_is_dark (scene);
  guint32 stone = dark ? 0xff7d7166 : 0xffd3bd98, crack = dark ? 0xff1b1a22 : 0xff6b5138;

  if (sprite->state != 0)
    {
      lathe_pen_star (cr, -0.16, -0.08, 5, 0.06, 0);
      lathe_pen_star (cr, 0.14, 0.02, 4, 0.05, 0);
      lathe_pen_star (cr, -0.02, 0.2, 3, 0.045, 0);
      lathe_pen_fill (cr, lathe_color_fade (stone, 0.6));
      return;
    }

  if (carries_own_ground (scene))
    lathe_maze_draw_slab (cr, lathe_scene_get_height (scene, sprite->cell), dark);

  lathe_pen_box (cr, -0.39, -0.39, 0.78, 0.72, 0.1);
  lathe_pen_fill (cr, lathe_color_fade (stone, 0.75));
  LATHE_PEN_LINES (cr, { -0.08, -0.38 }, { -0.01, -0.22 }, { -0.1, -0.08 }, { 0.05, 0.04 },
                   { 0, 0.18 }, { 0.1, 0.32 });
  LATHE_PEN_LINES (cr, { -0.1, -0.08 }, { -0.22, 0.02 }, { -0.38, -0.02 });
  LATHE_PEN_LINES (cr, { 0.05, 0.04 }, { 0.2, -0.07 }, { 0.38, -0.04 });
  lathe_pen_stroke (cr, crack, 0.045);
  LATHE_PEN_LINES (cr, { -0.22, 0.02 }, { -0.2, 0.15 }, { -0.28, 0.23 });
  LATHE_PEN_LINES (cr, { 0.2, -0.07 }, { 0.19, -0.19 }, { 0.28, -0.27 });
  lathe_pen_stroke (cr, crack, 0.028);
}

void
lathe_maze_draw_trap (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  lathe_pen_circle (cr, 0, 0, 0.38);
  lathe_pen_fill_outlined (cr, 0xffcfd5e2, LATHE_MAZE_INK, LATHE_MAZE_LINE);
  lathe_pen_star (cr, 0, 0, 9, 0.31, 0.16);
  lathe_pen_fill (cr, 0xff231a2b);
  lathe_pen_circle (cr, 0, 0, 0.31);
  lathe_pen_stroke (cr, 0xff7b839b, 0.03);
  lathe_pen_circle (cr, 0, 0, 0.07);
  lathe_pen_fill (cr, 0xffec4450);
}

static void
draw_pedestal (cairo_t *cr)
{
  lathe_maze_draw_block (cr, (cairo_rectangle_t){ -0.41, -0.43, 0.82, 0.84 }, 0.24, 0xff554c7d);
  cairo_translate (cr, 0, -0.07);
}

void
lathe_maze_draw_amp (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  draw_pedestal (cr);
  lathe_pen_face (cr, sprite->facing);
  LATHE_PEN_POLYGON (cr, { 0, -0.27 }, { 0.22, 0 }, { 0.085, 0 }, { 0.085, 0.22 }, { -0.085, 0.22 },
                     { -0.085, 0 }, { -0.22, 0 });
  lathe_pen_fill_outlined (cr, LATHE_MAZE_BEAM, 0xffffd9ec, 0.04);
}

void
lathe_maze_draw_resonator (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  static const double facets[] = { 0.35, -0.22, 0, 0.7 };

  draw_pedestal (cr);
  for (int quarter = 0; quarter < 4; quarter++)
    {
      cairo_save (cr);
      lathe_pen_face (cr, quarter);
      LATHE_PEN_POLYGON (cr, { 0, 0 }, { 0, -0.28 }, { 0.28, 0 });
      lathe_pen_fill (cr, lathe_color_shade (LATHE_MAZE_BEAM, facets[quarter]));
      cairo_restore (cr);
    }
  lathe_pen_star (cr, 0, 0, 4, 0.28, 0);
  lathe_pen_stroke (cr, 0xffffd9ec, 0.035);
}
