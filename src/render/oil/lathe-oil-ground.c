/* The oil game's ground: desert with its scenery, mesas, geysers and fog. */

#include <math.h>

#include "render/oil/lathe-oil-art.h"

typedef enum
{
  SCENERY_CACTUS,
  SCENERY_WHEEL,
  SCENERY_BARREL,
  SCENERY_SKULL,
  SCENERY_FENCE,
  SCENERY_RIPPLES,
  SCENERY_PEBBLES,
} Scenery;

/* Most of the desert is bare, so that what matters stands out. */
static const Scenery sceneries[16] = {
  SCENERY_CACTUS,  SCENERY_CACTUS,  SCENERY_WHEEL,   SCENERY_BARREL,
  SCENERY_SKULL,   SCENERY_FENCE,   SCENERY_RIPPLES, SCENERY_RIPPLES,
  SCENERY_RIPPLES, SCENERY_RIPPLES, SCENERY_RIPPLES, SCENERY_PEBBLES,
  SCENERY_PEBBLES, SCENERY_PEBBLES, SCENERY_PEBBLES, SCENERY_PEBBLES,
};

guint32
lathe_oil_get_ground_color (char symbol, int height, gboolean dark)
{
  switch (symbol)
    {
    case '.':
      return dark ? 0xffa88d5e : 0xfff1d9a2;
    case '^':
      return dark ? 0xff96522f : 0xffd9864f;
    case '*':
      return LATHE_OIL_CRUDE;
    case LATHE_OIL_FOG:
      return dark ? 0xff424a5c : 0xffbcc5d4;
    default:
      return 0;
    }
}

/* Four bits of kind, then two of turn. */
static guint
get_variety (LatheCell cell)
{
  return lathe_random_at (7, cell.x, cell.y) & 63;
}

/* A bit for each of the eight neighbours that is a mountain, clockwise from above. */
static guint
find_mountains (const LatheScene *scene, LatheCell cell)
{
  static const LatheCell steps[] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                     { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };
  guint mask = 0;

  for (int i = 0; i < 8; i++)
    if (lathe_scene_get_terrain (scene, LATHE_CELL (cell.x + steps[i].x, cell.y + steps[i].y))
        == '^')
      mask |= 1 << i;
  return mask;
}

guint64
lathe_oil_get_ground_key (const LatheScene *scene, LatheCell cell)
{
  char symbol = lathe_scene_get_terrain (scene, cell);
  guint64 key = (guchar) symbol << 16 | get_variety (cell);

  if (lathe_oil_get_ground_color (symbol, 1, FALSE) == 0)
    return 0;
  return symbol == '^' ? key | find_mountains (scene, cell) << 8 : key;
}

static void
draw_cactus (cairo_t *cr)
{
  for (int pass = 0; pass < 2; pass++)
    {
      lathe_pen_line (cr, 0, 0.2, 0, -0.2);
      LATHE_PEN_LINES (cr, { 0, 0.08 }, { -0.13, 0.06 }, { -0.14, -0.06 });
      LATHE_PEN_LINES (cr, { 0, 0.01 }, { 0.13, -0.01 }, { 0.14, -0.13 });
      lathe_pen_stroke (cr, pass == 0 ? 0xff3f6b3a : 0xff74a85a, pass == 0 ? 0.105 : 0.06);
    }
}

static void
draw_wheel (cairo_t *cr)
{
  for (int spoke = 0; spoke < 3; spoke++)
    {
      double x = 0.16 * cos (spoke * G_PI / 3), y = 0.16 * sin (spoke * G_PI / 3);

      lathe_pen_line (cr, -x, -y, x, y);
    }
  lathe_pen_stroke (cr, 0xff7a5634, 0.025);
  cairo_arc (cr, 0, 0, 0.17, 0.9, 0.2);
  lathe_pen_circle (cr, 0, 0, 0.02);
  lathe_pen_stroke (cr, 0xff7a5634, 0.045);
}

static void
draw_cask (cairo_t *cr)
{
  lathe_pen_box (cr, -0.115, -0.16, 0.23, 0.32, 0.08);
  lathe_pen_fill_outlined (cr, 0xffb98550, 0xff6e4c2c, 0.025);
  lathe_pen_line (cr, -0.11, -0.07, 0.11, -0.07);
  lathe_pen_line (cr, -0.11, 0.07, 0.11, 0.07);
  lathe_pen_stroke (cr, 0xff6e4c2c, 0.028);
}

static void
draw_skull (cairo_t *cr)
{
  for (int pass = 0; pass < 2; pass++)
    {
      cairo_move_to (cr, -0.19, -0.19);
      cairo_curve_to (cr, -0.2, -0.03, 0.2, -0.03, 0.19, -0.19);
      lathe_pen_stroke (cr, pass == 0 ? 0xff8a7350 : 0xfffffaec, pass == 0 ? 0.07 : 0.035);
    }
  LATHE_PEN_POLYGON (cr, { -0.09, -0.1 }, { 0.09, -0.1 }, { 0.1, 0.02 }, { 0.045, 0.18 },
                     { -0.045, 0.18 }, { -0.1, 0.02 });
  lathe_pen_fill_outlined (cr, 0xfffffaec, 0xff8a7350, 0.02);
  lathe_pen_circle (cr, -0.045, 0, 0.026);
  lathe_pen_circle (cr, 0.045, 0, 0.026);
  lathe_pen_fill (cr, 0xff5c4a30);
}

static void
draw_fence (cairo_t *cr)
{
  lathe_pen_line (cr, -0.25, -0.045, 0.25, -0.045);
  lathe_pen_line (cr, -0.25, 0.05, 0.2, 0.1);
  lathe_pen_stroke (cr, 0xff96703f, 0.035);
  for (int post = -1; post <= 1; post++)
    lathe_pen_line (cr, 0.17 * post, -0.12, 0.18 * post, 0.13);
  lathe_pen_stroke (cr, 0xff6e4c2c, 0.048);
}

static void
draw_ripples (cairo_t *cr, guint32 ground)
{
  for (int i = 0; i < 2; i++)
    {
      cairo_move_to (cr, -0.2 + 0.1 * i, 0.13 * i);
      cairo_rel_curve_to (cr, 0.1, -0.09, 0.16, 0.06, 0.27, -0.03);
    }
  lathe_pen_stroke (cr, lathe_color_shade (ground, -0.1), 0.03);
}

static void
draw_pebbles (cairo_t *cr, guint32 ground)
{
  lathe_pen_ellipse (cr, 0.13, 0.1, 0.04, 0.03);
  lathe_pen_circle (cr, 0.04, 0.17, 0.02);
  lathe_pen_circle (cr, -0.17, -0.14, 0.024);
  lathe_pen_fill (cr, lathe_color_shade (ground, -0.13));
}

static void
draw_scenery (cairo_t *cr, guint variety, guint32 sand)
{
  static void (*const props[]) (cairo_t * cr) = { draw_cactus, draw_wheel, draw_cask, draw_skull,
                                                  draw_fence };
  Scenery scenery = sceneries[variety & 15];
  int turn = (int) (variety >> 4);

  cairo_translate (cr, turn & 1 ? 0.1 : -0.1, turn & 2 ? 0.09 : -0.09);
  cairo_rotate (cr, (turn - 1.5) * (scenery == SCENERY_CACTUS ? 0.2 : 0.7));
  if (scenery == SCENERY_RIPPLES)
    draw_ripples (cr, sand);
  else if (scenery == SCENERY_PEBBLES)
    draw_pebbles (cr, sand);
  else
    props[scenery](cr);
}

/* Terraces, from the foot to the top. */
static void
draw_mesa (cairo_t *cr, guint mountains, guint variety, gboolean dark)
{
  static const struct
  {
    double inset;
    double shade;
  } terraces[] = { { 0.04, -0.42 }, { 0.085, -0.26 }, { 0.15, 0.22 }, { 0.18, 0 } };
  guint32 rock = lathe_oil_get_ground_color ('^', 1, dark);

  for (guint t = 0; t < G_N_ELEMENTS (terraces); t++)
    {
      LathePoint insets[8];

      for (int i = 0; i < 8; i++)
        insets[i].x = insets[i].y = mountains >> i & 1 ? -1 : terraces[t].inset;
      lathe_pen_blob (cr, insets, 0.32 - terraces[t].inset);
      lathe_pen_fill (cr, lathe_color_shade (rock, terraces[t].shade));
    }

  cairo_save (cr);
  cairo_rotate (cr, variety);
  LATHE_PEN_LINES (cr, { -0.17, -0.05 }, { -0.05, 0.01 }, { 0.03, -0.05 }, { 0.16, 0.02 });
  lathe_pen_line (cr, -0.05, 0.01, -0.03, 0.12);
  lathe_pen_stroke (cr, lathe_color_shade (rock, -0.18), 0.028);
  cairo_restore (cr);
}

static void
draw_geyser (cairo_t *cr, guint variety, guint32 sand)
{
  lathe_pen_circle (cr, 0, 0, 0.45);
  lathe_pen_fill (cr, lathe_color_shade (sand, -0.2));

  cairo_save (cr);
  cairo_rotate (cr, variety);
  for (int lobe = 0; lobe < 7; lobe++)
    {
      cairo_rotate (cr, 2 * G_PI / 7);
      lathe_pen_ellipse (cr, 0.2, 0, lobe % 2 ? 0.13 : 0.17, 0.095);
      lathe_pen_circle (cr, 0.37, 0.15, lobe % 2 ? 0.04 : 0.025);
    }
  lathe_pen_circle (cr, 0, 0, 0.24);
  lathe_pen_fill (cr, LATHE_OIL_CRUDE);
  cairo_restore (cr);

  cairo_move_to (cr, 0, -0.18);
  cairo_arc (cr, 0, 0.045, 0.11, -0.5, G_PI + 0.5);
  cairo_close_path (cr);
  lathe_pen_fill (cr, LATHE_OIL_GOLD);
}

static void
draw_cloud (cairo_t *cr, guint variety, gboolean dark)
{
  guint32 fog = lathe_oil_get_ground_color (LATHE_OIL_FOG, 1, dark);

  cairo_rotate (cr, variety);
  lathe_pen_circle (cr, 0, -0.08, 0.17);
  lathe_pen_circle (cr, -0.18, 0.02, 0.12);
  lathe_pen_circle (cr, 0.19, 0.01, 0.11);
  lathe_pen_circle (cr, -0.06, 0.11, 0.12);
  lathe_pen_circle (cr, 0.1, 0.11, 0.1);
  lathe_pen_fill (cr, lathe_color_shade (fog, dark ? 0.08 : 0.3));
}

static void
draw_tile (cairo_t *cr, guint32 color)
{
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  lathe_pen_fill (cr, color);
}

/* Drawn last, so that the cells of a mesa can be counted too. */
static void
draw_seams (cairo_t *cr)
{
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  lathe_pen_stroke (cr, 0x1a000000, 0.03);
}

void
lathe_oil_draw_lifting_fog (cairo_t *cr, LatheCell cell, gboolean dark, double lifted)
{
  guint32 fog = lathe_oil_get_ground_color (LATHE_OIL_FOG, 1, dark);

  draw_tile (cr, lathe_color_fade (fog, 1 - 1.6 * lifted));
  cairo_push_group (cr);
  cairo_translate (cr, 0, -0.4 * lifted);
  cairo_scale (cr, 1 + lifted, 1 + lifted);
  draw_cloud (cr, get_variety (cell), dark);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 1 - lifted * lifted);
}

void
lathe_oil_draw_ground (const LatheScene *scene, cairo_t *cr, LatheCell cell)
{
  gboolean dark = lathe_scene_is_dark (scene);
  char symbol = lathe_scene_get_terrain (scene, cell);
  guint32 base = lathe_oil_get_ground_color (symbol == LATHE_OIL_FOG ? symbol : '.', 1, dark);
  guint variety = get_variety (cell);

  if (lathe_oil_get_ground_key (scene, cell) == 0)
    return;

  draw_tile (cr, base);
  cairo_save (cr);
  if (symbol == LATHE_OIL_FOG)
    draw_cloud (cr, variety, dark);
  else if (symbol == '^')
    draw_mesa (cr, find_mountains (scene, cell), variety, dark);
  else if (symbol == '*')
    draw_geyser (cr, variety, base);
  else
    draw_scenery (cr, variety, base);
  cairo_restore (cr);
  draw_seams (cr);
}
