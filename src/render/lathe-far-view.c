/* Draws cells from far away, one colour each, at a cost that follows the pixels. */

#include "render/lathe-scene-private.h"

#define MAX_SAMPLES_A_SIDE 4096

static guint32
premultiply (guint32 color)
{
  guint32 alpha = color >> 24;

  if (alpha == 255)
    return color;

  return alpha << 24 | ((color & 0xff00ff) * alpha >> 8 & 0xff00ff)
         | ((color & 0xff00) * alpha >> 8 & 0xff00);
}

/* Four cells side by side, since one in every so many of a maze could be all wall. */
static guint32
sample_block (LatheSampler sample, gpointer data, LatheCell cell)
{
  guint32 red_blue = 0, alpha_green = 0;

  for (int i = 0; i < 4; i++)
    {
      guint32 color = premultiply (sample (data, LATHE_CELL (cell.x + i % 2, cell.y + i / 2)));

      red_blue += color & 0xff00ff;
      alpha_green += color >> 8 & 0xff00ff;
    }

  return (red_blue >> 2 & 0xff00ff) | (alpha_green >> 2 & 0xff00ff) << 8;
}

void
lathe_far_view_draw (cairo_t *cr,
                     LatheRect cells,
                     double opacity,
                     LatheSampler sample,
                     gpointer data)
{
  int stride = MAX (1, lathe_floor (1.001 / lathe_view_get_scale (cr)));
  cairo_surface_t *surface;
  LatheRect blocks;

  if (lathe_rect_is_empty (cells))
    return;

  /* Blocks are counted from the level's corner, so that neighbouring chunks agree. */
  stride = MIN (stride, MAX_SAMPLES_A_SIDE);
  blocks = LATHE_RECT (cells.x / stride, cells.y / stride, 0, 0);
  blocks.width = (cells.x + cells.width - 1) / stride + 1 - blocks.x;
  blocks.height = (cells.y + cells.height - 1) / stride + 1 - blocks.y;
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, blocks.width, blocks.height);

  for (int y = 0; y < cairo_image_surface_get_height (surface); y++)
    {
      guint32 *row = (guint32 *) cairo_image_surface_get_data (surface) + (gsize) y * blocks.width;

      for (int x = 0; x < blocks.width; x++)
        {
          LatheCell cell = LATHE_CELL ((blocks.x + x) * stride, (blocks.y + y) * stride);

          row[x] =
            stride > 1 ? sample_block (sample, data, cell) : premultiply (sample (data, cell));
        }
    }
  cairo_surface_mark_dirty (surface);

  cairo_save (cr);
  cairo_scale (cr, stride, stride);
  cairo_set_source_surface (cr, surface, blocks.x, blocks.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
  cairo_surface_destroy (surface);
}
