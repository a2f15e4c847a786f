/* Draws figures from their shapes. */

#include "render/expedition/lathe-figure.h"

#define OUTLINE_WIDTH 2.6
#define LINE_WIDTH 3.6

static void
curve_through (cairo_t *cr, const double *n)
{
  double x, y;

  cairo_get_current_point (cr, &x, &y);
  cairo_curve_to (cr, (x + 2 * n[0]) / 3, (y + 2 * n[1]) / 3, (n[2] + 2 * n[0]) / 3,
                  (n[3] + 2 * n[1]) / 3, n[2], n[3]);
}

static void
trace (cairo_t *cr, const char *path)
{
  char command = 'M';

  while (*path != '\0')
    {
      double n[4] = { 0 };
      int count;

      if (g_ascii_isalpha (*path))
        command = *path++;
      count = command == 'Z' ? 0 : command == 'O' ? 3 : command == 'M' || command == 'L' ? 2 : 4;
      for (int i = 0; i < count; i++)
        n[i] = (double) g_ascii_strtoll (path, (char **) &path, 10);
      while (*path == ' ')
        path++;

      switch (command)
        {
        case 'M':
          cairo_move_to (cr, n[0], n[1]);
          command = 'L';
          break;
        case 'L':
          cairo_line_to (cr, n[0], n[1]);
          break;
        case 'Q':
          curve_through (cr, n);
          break;
        case 'O':
          lathe_pen_circle (cr, n[0], n[1], n[2]);
          break;
        case 'E':
          lathe_pen_ellipse (cr, n[0], n[1], n[2], n[3]);
          break;
        case 'R':
          lathe_pen_box (cr, n[0], n[1], n[2], n[3], 2);
          break;
        default:
          cairo_close_path (cr);
          break;
        }
    }
}

static guint32
apply_wash (guint32 rgb, guint32 wash)
{
  return lathe_color_mix (LATHE_RGB (rgb), LATHE_RGB (wash), (wash >> 24) / 255.0);
}

void
lathe_figure_draw (const LatheShape *shapes, cairo_t *cr, guint32 wash)
{
  for (const LatheShape *shape = shapes; shape->path != NULL; shape++)
    for (int side = (shape->style & LATHE_SHAPE_PAIRED) ? -1 : 1; side <= 1; side += 2)
      {
        guint32 color = apply_wash (shape->rgb, wash);

        cairo_save (cr);
        cairo_scale (cr, side * 0.01, 0.01);
        trace (cr, shape->path);
        if (shape->style & LATHE_SHAPE_LINE)
          lathe_pen_stroke (cr, color, LINE_WIDTH);
        else if (shape->style & LATHE_SHAPE_FLAT)
          lathe_pen_fill (cr, color);
        else
          lathe_pen_fill_outlined (cr, color, apply_wash (LATHE_FIGURE_INK, wash), OUTLINE_WIDTH);
        cairo_restore (cr);
      }
}
