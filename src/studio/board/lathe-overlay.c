/* Shapes for a board's overlays. */

#include "studio/board/lathe-overlay.h"

#include <math.h>

#define SMALLEST_LABEL 10 /* pixels */

void
lathe_overlay_trace_arrowhead (cairo_t *cr, LathePoint from, LathePoint tip, double size)
{
  double back = atan2 (from.y - tip.y, from.x - tip.x);

  LATHE_PEN_LINES (cr, { tip.x + size * cos (back - 0.6), tip.y + size * sin (back - 0.6) }, tip,
                   { tip.x + size * cos (back + 0.6), tip.y + size * sin (back + 0.6) });
}

void
lathe_overlay_stroke (cairo_t *cr, const LatheBoardView *view, guint32 color, double pixels)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, (pixels + 2) * view->pixel);
  lathe_pen_set_color (
    cr, lathe_color_fade (LATHE_RGB (view->dark ? 0x000000 : 0xffffff), 0.8 * (color >> 24) / 255));
  cairo_stroke_preserve (cr);
  lathe_pen_stroke (cr, color, pixels * view->pixel);
}

void
lathe_overlay_tint_cell (cairo_t *cr, const LatheBoardView *view, LatheCell cell, guint32 color)
{
  lathe_grid_trace_cell (view->grid, cr, cell, 0);
  lathe_pen_fill (cr, color);
}

void
lathe_overlay_draw_path (cairo_t *cr,
                         const LatheBoardView *view,
                         const LatheCell *cells,
                         gsize n_cells,
                         guint32 color)
{
  if (n_cells < 2)
    return;

  cairo_new_path (cr);
  for (gsize i = 0; i < n_cells; i++)
    {
      LathePoint centre = lathe_grid_get_centre (view->grid, cells[i]);

      cairo_line_to (cr, centre.x, centre.y);
    }
  lathe_overlay_trace_arrowhead (cr, lathe_grid_get_centre (view->grid, cells[n_cells - 2]),
                                 lathe_grid_get_centre (view->grid, cells[n_cells - 1]), 0.22);
  lathe_overlay_stroke (cr, view, color, CLAMP (0.07 / view->pixel, 1.5, 4));
}

static int
count_columns (const char *text)
{
  int count = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    count += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return count;
}

void
lathe_overlay_draw_label (cairo_t *cr,
                          const LatheBoardView *view,
                          LathePoint at,
                          double height,
                          const char *text,
                          guint32 color)
{
  double width, left, top, right, bottom;

  if (height / view->pixel < SMALLEST_LABEL)
    return;

  width = height * MAX (1, 0.45 + 0.42 * count_columns (text));
  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  if (view->turns == 0 && at.x > left && at.x < right && width < right - left)
    at.x = CLAMP (at.x, left + width / 2, right - width / 2);

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, -view->turns * G_PI_2);
  lathe_pen_box (cr, -width / 2, -height / 2, width, height, height / 2);
  lathe_pen_fill (cr, color);
  lathe_pen_label (cr, 0, 0, height * 0.7, LATHE_RGB (0xffffff), text);
  cairo_restore (cr);
}

static void
trace_hex_side (cairo_t *cr, LatheCell cell, LatheCell neighbour)
{
  LathePoint a = lathe_grid_get_centre (LATHE_GRID_HEX, cell);
  LathePoint b = lathe_grid_get_centre (LATHE_GRID_HEX, neighbour);
  LathePoint middle = { (a.x + b.x) / 2, (a.y + b.y) / 2 };
  double half = 0.5 / sqrt (3);

  lathe_pen_line (cr, middle.x - (b.y - a.y) * half, middle.y + (b.x - a.x) * half,
                  middle.x + (b.y - a.y) * half, middle.y - (b.x - a.x) * half);
}

static void
draw_hexes (cairo_t *cr, const LatheRegion *region, LatheRect area, guint32 fill)
{
  LATHE_EACH_CELL (cell, area)
    if (lathe_region_contains (region, cell))
      lathe_grid_trace_cell (LATHE_GRID_HEX, cr, cell, 0);
  lathe_pen_fill (cr, fill);

  LATHE_EACH_CELL (cell, area)
    for (int direction = 0; direction < 6 && lathe_region_contains (region, cell); direction++)
      {
        LatheCell neighbour = lathe_grid_neighbour (LATHE_GRID_HEX, cell, direction);

        if (!lathe_region_contains (region, neighbour))
          trace_hex_side (cr, cell, neighbour);
      }
}

/* Traces the borders along one axis, each straight run as one line. */
static void
trace_borders (cairo_t *cr, const LatheRegion *region, LatheRect area, int step, gboolean upright)
{
  if (upright)
    area = LATHE_RECT (area.y, area.x, area.height, area.width);

  for (int v = area.y; v < area.y + area.height + step; v += step)
    for (int u = area.x, start = G_MININT; u < area.x + area.width + step; u += step)
      {
        gboolean border =
          u < area.x + area.width
          && lathe_region_contains (region, upright ? LATHE_CELL (v, u) : LATHE_CELL (u, v))
               != lathe_region_contains (region, upright ? LATHE_CELL (v - step, u)
                                                         : LATHE_CELL (u, v - step));

        if (border && start == G_MININT)
          start = u;
        if (border || start == G_MININT)
          continue;

        if (upright)
          lathe_pen_line (cr, v, start, v, u);
        else
          lathe_pen_line (cr, start, v, u, v);
        start = G_MININT;
      }
}

/* From far away, one cell in @step stands for its block. */
static void
draw_squares (cairo_t *cr, const LatheRegion *region, LatheRect area, int step, guint32 fill)
{
  for (int y = area.y; y < area.y + area.height; y += step)
    for (int x = area.x; x < area.x + area.width; x += step)
      {
        int start = x;

        while (x < area.x + area.width && lathe_region_contains (region, LATHE_CELL (x, y)))
          x += step;
        if (x > start)
          cairo_rectangle (cr, start, y, x - start, step);
      }
  lathe_pen_fill (cr, fill);

  trace_borders (cr, region, area, step, FALSE);
  trace_borders (cr, region, area, step, TRUE);
}

void
lathe_overlay_draw_region (cairo_t *cr,
                           const LatheBoardView *view,
                           const LatheRegion *region,
                           guint32 fill,
                           guint32 outline)
{
  LatheRect area =
    region != NULL ? lathe_rect_intersect (region->bounds, view->visible) : (LatheRect){ 0 };
  int step = (int) ceil (4 * view->pixel);

  if (lathe_rect_is_empty (area))
    return;

  if (view->grid == LATHE_GRID_HEX && step == 1)
    draw_hexes (cr, region, area, fill);
  else if (view->grid == LATHE_GRID_HEX || region->mask == NULL)
    {
      cairo_rectangle_t box = lathe_grid_get_box (view->grid, region->bounds);

      cairo_rectangle (cr, box.x, box.y, box.width, box.height);
      lathe_pen_set_color (cr, fill);
      cairo_fill_preserve (cr);
    }
  else
    draw_squares (cr, region, area, step, fill);

  lathe_overlay_stroke (cr, view, outline, 2);
}
