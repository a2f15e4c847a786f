/* Where a layer's cells lie on the board. */

#include "studio/editor/lathe-layer-shapes.h"

#include "document/editing/lathe-clip.h"

/* Finer grids are not drawn. */
#define SMALLEST_GRID 10 /* pixels */

/* An art layer, with the art pixels that make a board unit. */
typedef struct
{
  LatheLayerView view;
  LathePoint scale;
} Sheet;

/* FALSE if the layer's cells are just the game's. */
static gboolean
read_sheet (Sheet *sheet, const LatheLevel *level, int layer)
{
  LatheCell pixels = lathe_level_get_cell_pixels (level);

  if (layer == LATHE_GAME_LAYER || layer >= (int) lathe_level_get_art_layers (level)->len)
    return FALSE;

  lathe_layer_view_init (&sheet->view, level, layer);
  sheet->scale = (LathePoint){ pixels.x, pixels.y };
  return lathe_value_get (sheet->view.layer->fields, "grid") != NULL || sheet->view.offset.x != 0
         || sheet->view.offset.y != 0;
}

static LatheCell
pick_in_sheet (const Sheet *sheet, double x, double y)
{
  return lathe_layer_view_pick (&sheet->view,
                                (LathePoint){ x * sheet->scale.x, y * sheet->scale.y });
}

LatheCell
lathe_layer_pick (LatheBoard *board, int layer, double x, double y)
{
  LathePoint point = lathe_board_to_units (board, x, y);
  LatheCell cell;
  Sheet sheet;

  if (lathe_board_get_level (board) != NULL
      && read_sheet (&sheet, lathe_board_get_level (board), layer))
    return pick_in_sheet (&sheet, point.x, point.y);

  lathe_board_pick (board, x, y, &cell);
  return cell;
}

gboolean
lathe_layer_locate (const LatheLevel *level, int layer, LatheCell cell, LathePoint *middle)
{
  LathePoint corner;
  Sheet sheet;

  if (!read_sheet (&sheet, level, layer))
    return FALSE;

  corner = lathe_layer_view_locate (&sheet.view, cell);
  *middle = (LathePoint){ (corner.x + sheet.view.grid.width / 2.0) / sheet.scale.x,
                          (corner.y + sheet.view.grid.height / 2.0) / sheet.scale.y };
  return TRUE;
}

static LatheRect
find_visible (cairo_t *cr, const Sheet *sheet)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return lathe_rect_intersect (
    lathe_rect_grow (
      lathe_rect_between (pick_in_sheet (sheet, left, top), pick_in_sheet (sheet, right, bottom)),
      1),
    LATHE_RECT (0, 0, sheet->view.columns, sheet->view.rows));
}

static gboolean
is_too_fine (const Sheet *sheet, const LatheBoardView *view)
{
  return sheet->view.grid.width / sheet->scale.x / view->pixel < SMALLEST_GRID;
}

static void
trace_cell (cairo_t *cr, const Sheet *sheet, LatheCell cell)
{
  LathePoint corners[6];
  int count = lathe_layer_view_outline (&sheet->view, cell, corners);

  for (int i = 0; i < count; i++)
    corners[i] = (LathePoint){ corners[i].x / sheet->scale.x, corners[i].y / sheet->scale.y };
  lathe_pen_polyline (cr, corners, count);
  cairo_close_path (cr);
}

void
lathe_layer_draw_region (cairo_t *cr,
                         const LatheBoardView *view,
                         int layer,
                         const LatheRegion *region,
                         guint32 fill,
                         guint32 outline)
{
  LatheRect area;
  Sheet sheet;

  if (region == NULL || !read_sheet (&sheet, view->level, layer))
    {
      lathe_overlay_draw_region (cr, view, region, fill, outline);
      return;
    }

  area = lathe_rect_intersect (find_visible (cr, &sheet), region->bounds);
  if (is_too_fine (&sheet, view) && !lathe_rect_is_empty (area))
    {
      LathePoint from = lathe_layer_view_locate (&sheet.view, LATHE_CELL (area.x, area.y));
      LathePoint to = lathe_layer_view_locate (
        &sheet.view, LATHE_CELL (area.x + area.width, area.y + area.height));

      cairo_rectangle (cr, from.x / sheet.scale.x, from.y / sheet.scale.y,
                       (to.x - from.x) / sheet.scale.x, (to.y - from.y) / sheet.scale.y);
    }
  else
    LATHE_EACH_CELL (cell, area)
      if (lathe_region_contains (region, cell))
        trace_cell (cr, &sheet, cell);

  lathe_pen_set_color (cr, fill);
  cairo_fill_preserve (cr);
  lathe_pen_stroke (cr, outline, 1.5 * view->pixel);
}

void
lathe_layer_draw_grid (cairo_t *cr, const LatheBoardView *view, int layer)
{
  guint32 color = view->dark ? 0x1cffffff : 0x16000000;
  LatheRect area = view->visible;
  Sheet sheet;

  if (read_sheet (&sheet, view->level, layer))
    {
      area = is_too_fine (&sheet, view) ? (LatheRect){ 0 } : find_visible (cr, &sheet);
      LATHE_EACH_CELL (cell, area)
        trace_cell (cr, &sheet, cell);
    }
  else if (1 / view->pixel < SMALLEST_GRID || lathe_rect_is_empty (area))
    return;
  else if (view->grid == LATHE_GRID_HEX)
    {
      LATHE_EACH_CELL (cell, area)
        lathe_grid_trace_cell (view->grid, cr, cell, 0);
    }
  else
    {
      /* Boxes on whole pixels are sharp, and much quicker than strokes. */
      for (int x = area.x; x <= area.x + area.width; x++)
        cairo_rectangle (cr, x, area.y, view->pixel, area.height);
      for (int y = area.y; y <= area.y + area.height; y++)
        cairo_rectangle (cr, area.x, y, area.width, view->pixel);
      lathe_pen_fill (cr, color);
      return;
    }
  lathe_pen_stroke (cr, color, view->pixel);
}
