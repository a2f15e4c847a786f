/* The oil game's painter. */

#include <math.h>

#include "render/oil/lathe-oil-art.h"

static guint32
get_sprite_color (const LatheSprite *sprite, gboolean dark)
{
  if (sprite->type == &lathe_oil_pipe_type)
    return sprite->state & LATHE_OIL_LOOK_FLOWING ? LATHE_OIL_GOLD : LATHE_RGB (0xeef1f6);
  return lathe_oil_livery_get_color (sprite->state);
}

static void
draw_sprite (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  if (sprite->type == &lathe_oil_pipe_type)
    lathe_oil_draw_pipe (cr, sprite->state, sprite->facing);
  else if (sprite->type == &lathe_oil_driller_type)
    lathe_oil_draw_driller (cr, sprite->state, sprite->facing);
  else
    lathe_oil_draw_home (cr, sprite->state);
}

/* A skin cannot say whose it is, nor show every shape of pipe. */
static gboolean
draw_badge (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  if (sprite->type == &lathe_oil_pipe_type)
    return FALSE;

  if (cr != NULL)
    {
      cairo_translate (cr, 0.28, 0.28);
      lathe_oil_draw_emblem (cr, sprite->state, 0.18);
    }
  return TRUE;
}

/* The barrel is on the stretch that is not whole yet, and leaves a streak on those behind it. */
static void
draw_signal (const LatheScene *scene, cairo_t *cr, LathePoint from, LathePoint to)
{
  lathe_pen_line (cr, from.x, from.y, to.x, to.y);
  lathe_pen_stroke (cr, LATHE_OIL_GOLD, 0.08);
  if (hypot (to.x - from.x, to.y - from.y) < 0.999)
    {
      cairo_translate (cr, to.x, to.y);
      lathe_oil_draw_barrel (cr);
    }
}

static void
dress (const LatheSceneSource *source, LatheSprite *sprites, size_t count)
{
  int n_homes = 0;

  for (size_t i = 0; i < count; i++)
    if (sprites[i].type != NULL)
      sprites[i].state = LATHE_OIL_LIVERY (n_homes++ % LATHE_MAX_SEATS,
                                           lathe_sprite_get_number (&sprites[i], "color") & 7);
}

const LathePainter lathe_painter_oil = {
  .id = "oil",
  .reach = 1,
  .draw_cell = lathe_oil_draw_ground,
  .get_cell_key = lathe_oil_get_ground_key,
  .get_terrain_color = lathe_oil_get_ground_color,
  .get_sprite_color = get_sprite_color,
  .draw_sprite = draw_sprite,
  .draw_badge = draw_badge,
  .draw_signal = draw_signal,
  .dress = dress,
};
