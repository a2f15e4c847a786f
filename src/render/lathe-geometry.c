/* Where the cells of square and hexagonal grids lie, in board units. */

#include <math.h>

#include "render/lathe-scene-private.h"

#define HEX_HEIGHT 1.1547005383792515
#define HEX_PITCH (HEX_HEIGHT * 0.75)

int
lathe_floor (double number)
{
  return number > -(1 << 28) ? (int) floor (MIN (number, 1 << 28)) : -(1 << 28);
}

LathePoint
lathe_grid_get_centre (LatheGrid grid, LatheCell cell)
{
  if (grid == LATHE_GRID_HEX)
    return (LathePoint){ cell.x + (cell.y & 1 ? 1 : 0.5), cell.y * HEX_PITCH + HEX_HEIGHT / 2 };

  return (LathePoint){ cell.x + 0.5, cell.y + 0.5 };
}

LatheCell
lathe_grid_pick (LatheGrid grid, LathePoint point)
{
  int row = lathe_floor (point.y / HEX_PITCH);
  LatheCell cells[2];
  double distances[2];

  if (grid != LATHE_GRID_HEX)
    return LATHE_CELL (lathe_floor (point.x), lathe_floor (point.y));

  for (int i = 0; i < 2; i++)
    {
      LathePoint centre;

      cells[i] = LATHE_CELL (lathe_floor (point.x - ((row - i) & 1 ? 0.5 : 0)), row - i);
      centre = lathe_grid_get_centre (grid, cells[i]);
      distances[i] = hypot (centre.x - point.x, centre.y - point.y);
    }

  return cells[distances[1] < distances[0]];
}

cairo_rectangle_t
lathe_grid_get_box (LatheGrid grid, LatheRect cells)
{
  cairo_rectangle_t box = { cells.x, cells.y, cells.width, cells.height };

  if (grid == LATHE_GRID_HEX && !lathe_rect_is_empty (cells))
    {
      box.y *= HEX_PITCH;
      box.height = (cells.height - 1) * HEX_PITCH + HEX_HEIGHT;
      if (cells.height > 1)
        box.width += 0.5;
      else if (cells.y & 1)
        box.x += 0.5;
    }

  return box;
}

LatheRect
lathe_grid_cover (LatheGrid grid, cairo_rectangle_t box)
{
  double left = box.x, right = box.x + box.width;
  double top = box.y, bottom = box.y + box.height;
  LatheCell first;

  if (grid == LATHE_GRID_HEX)
    {
      left -= 0.5;
      top = (top - HEX_HEIGHT / 4) / HEX_PITCH;
      bottom /= HEX_PITCH;
    }

  first = LATHE_CELL (lathe_floor (left), lathe_floor (top));

  return LATHE_RECT (first.x, first.y, -lathe_floor (-right) - first.x,
                     -lathe_floor (-bottom) - first.y);
}

void
lathe_grid_trace_cell (LatheGrid grid, cairo_t *cr, LatheCell cell, double inset)
{
  LathePoint centre = lathe_grid_get_centre (grid, cell);

  if (grid == LATHE_GRID_HEX)
    lathe_pen_star (cr, centre.x, centre.y, 6, (0.5 - inset) * HEX_HEIGHT, 0);
  else
    cairo_rectangle (cr, cell.x + inset, cell.y + inset, 1 - 2 * inset, 1 - 2 * inset);
}

cairo_rectangle_t
lathe_box_union (cairo_rectangle_t a, cairo_rectangle_t b)
{
  double x = MIN (a.x, b.x), y = MIN (a.y, b.y);

  return (cairo_rectangle_t){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                              MAX (a.y + a.height, b.y + b.height) - y };
}

cairo_rectangle_t
lathe_box_grow (cairo_rectangle_t box, double margin)
{
  return (cairo_rectangle_t){ box.x - margin, box.y - margin, box.width + 2 * margin,
                              box.height + 2 * margin };
}

cairo_rectangle_t
lathe_view_get_box (cairo_t *cr)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);

  return (cairo_rectangle_t){ left, top, right - left, bottom - top };
}

cairo_matrix_t
lathe_view_get_matrix (cairo_t *cr)
{
  cairo_matrix_t matrix, device;
  double x, y;

  cairo_get_matrix (cr, &matrix);
  cairo_surface_get_device_scale (cairo_get_target (cr), &x, &y);
  cairo_matrix_init_scale (&device, x, y);
  cairo_matrix_multiply (&matrix, &matrix, &device);

  return matrix;
}

void
lathe_view_use_pixels (cairo_t *cr)
{
  double x, y;

  cairo_surface_get_device_scale (cairo_get_target (cr), &x, &y);
  cairo_identity_matrix (cr);
  cairo_scale (cr, 1 / x, 1 / y);
}

double
lathe_view_get_scale (cairo_t *cr)
{
  cairo_matrix_t matrix = lathe_view_get_matrix (cr);

  return hypot (matrix.xx, matrix.yx);
}
