/* The art of a rule set that has none: a colour for each terrain, and discs with initials. */

#include "render/lathe-scene-private.h"

static guint32
get_terrain_color (char symbol, int height, gboolean dark)
{
  guint32 ground = LATHE_RGB (dark ? 0x45474f : 0xe9e5dc);

  if (symbol == ' ')
    return 0;
  if (symbol == '#')
    return LATHE_RGB (dark ? 0x8b93a7 : 0x5b6478);
  if (symbol != '.')
    ground = lathe_color_mix (ground, lathe_mark_get_color ((char[]){ symbol, '\0' }), 0.45);

  return lathe_color_shade (ground, 0.06 * (height - 1));
}

static guint32
get_sprite_color (const LatheSprite *sprite, gboolean dark)
{
  return lathe_mark_get_color (sprite->type->id);
}

static void
draw_cell (const LatheScene *scene, cairo_t *cr, LatheCell cell)
{
  char symbol = lathe_scene_get_terrain (scene, cell);
  guint32 color = scene->painter.get_terrain_color (symbol, lathe_scene_get_height (scene, cell),
                                                    lathe_scene_is_dark (scene));

  if (color >> 24 == 0)
    return;

  if (scene->schema->grid == LATHE_GRID_HEX)
    lathe_pen_star (cr, 0, 0, 6, 0.55, 0);
  else
    lathe_pen_box (cr, -0.48, -0.48, 0.96, 0.96, 0.08);
  lathe_pen_fill (cr, color);

  if (symbol != '.' && symbol != '#' && g_ascii_isgraph (symbol))
    lathe_pen_label (cr, 0, 0, 0.4,
                     lathe_color_shade (color, lathe_scene_is_dark (scene) ? 0.5 : -0.4),
                     (char[]){ symbol, '\0' });
}

static void
draw_sprite (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  guint32 color = get_sprite_color (sprite, FALSE);
  LatheCell span = lathe_sprite_get_span (sprite);
  double radius = sprite->type->layer > 0 ? 0.3 : 0.38;
  g_autofree char *initial = g_utf8_substring (_ (sprite->type->name), 0, 1);

  lathe_pen_box (cr, -radius, -radius, span.x - 1 + 2 * radius, span.y - 1 + 2 * radius, radius);
  lathe_pen_fill_outlined (cr, color, lathe_color_shade (color, -0.5), 0.05);
  lathe_pen_label (cr, 0, 0, 0.4, lathe_color_shade (color, -0.8), initial);
}

static void
draw_signal (const LatheScene *scene, cairo_t *cr, LathePoint from, LathePoint to)
{
  static const struct
  {
    guint32 color;
    double width;
  } coats[] = { { 0x40ff4fa3, 0.36 }, { 0xffff3d98, 0.17 }, { 0xfffff2f8, 0.07 } };

  for (guint i = 0; i < G_N_ELEMENTS (coats); i++)
    {
      lathe_pen_line (cr, from.x, from.y, to.x, to.y);
      lathe_pen_stroke (cr, coats[i].color, coats[i].width);
    }
}

const LathePainter lathe_plain_painter = {
  .id = "",
  .draw_cell = draw_cell,
  .get_terrain_color = get_terrain_color,
  .get_sprite_color = get_sprite_color,
  .draw_sprite = draw_sprite,
  .draw_signal = draw_signal,
};
