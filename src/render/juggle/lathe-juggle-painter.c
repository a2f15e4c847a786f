/* The juggling game's painter, with its spawners, paddles and baskets. */

#include "render/juggle/lathe-juggle-art.h"

#define INK LATHE_JUGGLE_INK
#define PADDLE LATHE_RGB (0x3d8ef0)
#define MIRRORED_PADDLE LATHE_RGB (0xf065a8)
#define SPOUT LATHE_RGB (0x3fae6a)
#define WICKER LATHE_RGB (0xe6b25e)
#define PADDLE_RADIUS 0.1 /* LATHE_PADDLE_RADIUS, in cells */
#define LONGEST_PADDLE 7

static double
get_paddle_reach (const LatheSprite *sprite)
{
  int length = lathe_sprite_get_number (sprite, "length");

  return CLAMP (length, 1, LONGEST_PADDLE) / 2.0;
}

static double
get_overhang (const LatheSprite *sprite)
{
  return lathe_sprite_is (sprite, "paddle") ? get_paddle_reach (sprite) + 2 * PADDLE_RADIUS - 0.5
                                            : 0;
}

static guint32
get_sprite_color (const LatheSprite *sprite, gboolean dark)
{
  if (lathe_sprite_is (sprite, "paddle"))
    return lathe_sprite_get_number (sprite, "mirrored") ? MIRRORED_PADDLE : PADDLE;
  if (lathe_sprite_is (sprite, "spawner"))
    return SPOUT;
  return lathe_sprite_is (sprite, "basket") ? WICKER : LATHE_RGB (0xed333b);
}

static void
draw_bar (cairo_t *cr, const LatheSprite *sprite)
{
  double reach = get_paddle_reach (sprite);
  guint32 color = get_sprite_color (sprite, FALSE);

  cairo_rotate (cr, sprite->facing * G_PI / 180);
  lathe_pen_box (cr, -reach - PADDLE_RADIUS, -PADDLE_RADIUS, 2 * (reach + PADDLE_RADIUS),
                 2 * PADDLE_RADIUS, PADDLE_RADIUS);
  lathe_pen_fill_outlined (cr, color, lathe_color_shade (color, -0.6), 0.04);
  lathe_pen_line (cr, -reach, 0, 0.15 - reach, 0);
  lathe_pen_line (cr, reach, 0, reach - 0.15, 0);
  lathe_pen_stroke (cr, 0xe0ffffff, 0.08);
}

/* A mirrored paddle has a diamond for a hub. */
static void
draw_paddle (cairo_t *cr, const LatheSprite *sprite)
{
  draw_bar (cr, sprite);
  if (lathe_sprite_get_number (sprite, "mirrored"))
    lathe_pen_star (cr, 0, 0, 4, 0.27, 0);
  else
    lathe_pen_circle (cr, 0, 0, 0.19);
  lathe_pen_fill_outlined (cr, LATHE_RGB (0xf6f5f4), INK, 0.04);
  lathe_pen_circle (cr, 0, 0, 0.06);
  lathe_pen_fill (cr, INK);
}

static void
draw_spawner (cairo_t *cr, const LatheSprite *sprite)
{
  lathe_pen_face (cr, lathe_sprite_get_number (sprite, "facing"));
  lathe_pen_box (cr, -0.37, -0.3, 0.74, 0.74, 0.24);
  lathe_pen_fill_outlined (cr, SPOUT, INK, 0.04);
  lathe_pen_box (cr, -0.46, -0.45, 0.92, 0.27, 0.07);
  lathe_pen_fill_outlined (cr, lathe_color_shade (SPOUT, 0.3), INK, 0.04);
  LATHE_PEN_LINES (cr, { -0.15, 0.2 }, { 0, 0.02 }, { 0.15, 0.2 });
  lathe_pen_stroke (cr, 0xffffffff, 0.09);
}

static void
draw_basket (cairo_t *cr, const LatheSprite *sprite)
{
  int width = MIN (lathe_sprite_get_span (sprite).x, LATHE_JUGGLE_MAX_SIDE);
  double right = width - 0.5;

  LATHE_PEN_POLYGON (cr, { -0.44, -0.35 }, { right - 0.06, -0.35 }, { right - 0.2, 0.47 },
                     { -0.3, 0.47 });
  lathe_pen_fill_outlined (cr, WICKER, INK, 0.04);
  for (int row = 0; row < 3; row++)
    for (int i = row % 2; i < 4 * width - 2; i += 2)
      lathe_pen_line (cr, -0.2 + 0.25 * i, -0.08 + 0.19 * row, -0.05 + 0.25 * i,
                      -0.08 + 0.19 * row);
  lathe_pen_stroke (cr, lathe_color_shade (WICKER, -0.32), 0.08);
  lathe_pen_box (cr, -0.48, -0.47, width - 0.04, 0.22, 0.11);
  lathe_pen_fill_outlined (cr, lathe_color_shade (WICKER, -0.2), INK, 0.04);
}

static void
draw_sprite (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  if (lathe_sprite_is (sprite, "paddle"))
    draw_paddle (cr, sprite);
  else if (lathe_sprite_is (sprite, "spawner"))
    draw_spawner (cr, sprite);
  else if (lathe_sprite_is (sprite, "basket"))
    draw_basket (cr, sprite);
  else
    {
      cairo_rotate (cr, sprite->facing * G_PI / 180);
      lathe_juggle_draw_fruit (cr, sprite->state);
    }
}

/* A paddle's skin is its hub: one tile cannot show every length and angle. */
static gboolean
draw_badge (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  if (cr != NULL && lathe_sprite_is (sprite, "paddle"))
    draw_bar (cr, sprite);
  return TRUE;
}

static int
get_skin_turns (const LatheSprite *sprite)
{
  return lathe_sprite_is (sprite, "spawner")
           ? (lathe_sprite_get_number (sprite, "facing") + 4 - LATHE_RIGHT) % 4
           : 0;
}

static void
dress (const LatheSceneSource *source, LatheSprite *sprites, size_t count)
{
  for (size_t i = 0; i < count; i++)
    if (lathe_sprite_is (&sprites[i], "paddle"))
      sprites[i].facing = lathe_sprite_get_number (&sprites[i], "angle");
}

const LathePainter lathe_painter_juggle = {
  .id = "juggle",
  .reach = 1,
  .draw_cell = lathe_juggle_draw_cell,
  .get_cell_key = lathe_juggle_get_cell_key,
  .get_terrain_color = lathe_juggle_get_terrain_color,
  .get_sprite_color = get_sprite_color,
  .draw_sprite = draw_sprite,
  .get_overhang = get_overhang,
  .draw_badge = draw_badge,
  .get_skin_turns = get_skin_turns,
  .dress = dress,
};
