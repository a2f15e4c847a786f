/* The juggling game's ground: a sky by day or night, and brick walls with grass on top. */

#include "core/tiling/lathe-tiling.h"
#include "render/juggle/lathe-juggle-art.h"

#define CLOUD_CELLS 3
#define STAR_PLACES 9
#define GRASS LATHE_RGB (0x5cb849)

/* All that a cell's picture depends on. */
typedef struct
{
  guint8 row;
  guint8 n_rows;
  guint8 ornament; /* from 1: a part of a cloud, or where a star is */
  guint8 is_wall;
  guint8 joins; /* a bit for each neighbour, clockwise from above */
} Look;

static gboolean
joins_wall (const LatheScene *scene, LatheCell cell)
{
  if (lathe_scene_contains (scene, cell))
    return lathe_scene_get_terrain (scene, cell) == '#';
  return cell.y >= 0;
}

static Look
get_look (const LatheScene *scene, LatheCell cell)
{
  int n_rows = MIN (lathe_level_get_height (lathe_scene_get_level (scene)), LATHE_JUGGLE_MAX_SIDE);
  Look look = { MIN (cell.y, n_rows - 1), n_rows, .is_wall = joins_wall (scene, cell) };
  int along = cell.x + cell.y;

  if (lathe_scene_is_dark (scene))
    {
      int place = (int) (lathe_tiling_roll (1, cell) * STAR_PLACES * 6);

      look.ornament = place < STAR_PLACES ? place + 1 : 0;
    }
  else if (cell.y % 2 == 1 && 3 * cell.y < 2 * n_rows
           && lathe_tiling_roll (5, LATHE_CELL (along / CLOUD_CELLS, cell.y)) < 0.25)
    {
      look.ornament = along % CLOUD_CELLS + 1;
    }

  for (int i = 0; i < 8 && look.is_wall; i++)
    look.joins |= joins_wall (scene, lathe_tiling_neighbour (cell, i)) << i;
  return look;
}

guint64
lathe_juggle_get_cell_key (const LatheScene *scene, LatheCell cell)
{
  Look look = get_look (scene, cell);
  guint64 key = 0;

  memcpy (&key, &look, sizeof look);
  return key;
}

static guint32
get_sky_color (double depth, gboolean dark)
{
  return dark ? lathe_color_mix (LATHE_RGB (0x141c3a), LATHE_RGB (0x35406e), depth)
              : lathe_color_mix (LATHE_RGB (0xa5d8f7), LATHE_RGB (0xeaf6f4), depth);
}

guint32
lathe_juggle_get_terrain_color (char symbol, int height, gboolean dark)
{
  if (symbol != '#')
    return get_sky_color (0.5, dark);
  return dark ? LATHE_RGB (0x84594a) : LATHE_RGB (0xc08562);
}

static void
draw_sky (cairo_t *cr, Look look, gboolean dark)
{
  const int bands = 6;

  for (int i = 0; i < bands; i++)
    {
      cairo_rectangle (cr, -1, i == 0 ? -1 : -0.5 + (double) i / bands, 2, 2);
      lathe_pen_fill (cr, get_sky_color ((look.row + (i + 0.5) / bands) / look.n_rows, dark));
    }

  if (look.ornament > 0 && dark)
    {
      int column = (look.ornament - 1) % 3, row = (look.ornament - 1) / 3;

      lathe_pen_star (cr, 0.3 * (column - 1), 0.3 * (row - 1), 4, 0.05 + 0.02 * column, 0.025);
      lathe_pen_fill (cr, 0x70ffffff);
    }
  else if (look.ornament > 0)
    {
      double x = 2 - look.ornament;

      lathe_pen_box (cr, x - 1.1, 0.02, 2.2, 0.42, 0.21);
      lathe_pen_circle (cr, x - 0.42, 0.06, 0.32);
      lathe_pen_circle (cr, x + 0.18, -0.02, 0.43);
      lathe_pen_fill (cr, 0x80ffffff);
    }
}

static void
draw_bricks (cairo_t *cr, guint32 color)
{
  lathe_pen_set_color (cr, lathe_color_shade (color, -0.2));
  cairo_paint (cr);
  lathe_pen_box (cr, -0.475, -0.475, 0.95, 0.45, 0.06);
  lathe_pen_fill (cr, color);
  lathe_pen_box (cr, -0.975, 0.025, 0.95, 0.45, 0.06);
  lathe_pen_box (cr, 0.025, 0.025, 0.95, 0.45, 0.06);
  lathe_pen_fill (cr, lathe_color_shade (color, 0.08));
}

static void
draw_wall (cairo_t *cr, Look look, gboolean dark)
{
  guint32 color = lathe_juggle_get_terrain_color ('#', 1, dark);
  LathePoint insets[8];

  for (int i = 0; i < 8; i++)
    insets[i] = look.joins >> i & 1 ? (LathePoint){ -1, -1 } : (LathePoint){ 0, 0 };

  lathe_pen_blob (cr, insets, 0.14);
  cairo_clip (cr);
  draw_bricks (cr, color);
  if ((look.joins & 1) == 0)
    {
      cairo_rectangle (cr, -1, -1, 2, 0.68);
      for (int i = -2; i <= 2; i++)
        lathe_pen_circle (cr, 0.25 * i, -0.34, 0.13);
      lathe_pen_fill (cr, lathe_color_shade (GRASS, dark ? -0.25 : 0));
    }
  lathe_pen_blob (cr, insets, 0.14);
  lathe_pen_stroke (cr, lathe_color_shade (color, -0.55), 0.08);
}

void
lathe_juggle_draw_cell (const LatheScene *scene, cairo_t *cr, LatheCell cell)
{
  Look look = get_look (scene, cell);

  draw_sky (cr, look, lathe_scene_is_dark (scene));
  if (look.is_wall)
    draw_wall (cr, look, lathe_scene_is_dark (scene));
}
