/* Sets of cells, and the shapes that tools make of them. */

#include "document/editing/lathe-region.h"

#include <math.h>

static gsize
count_cells (LatheRect rect)
{
  return lathe_rect_is_empty (rect) ? 0 : (gsize) rect.width * rect.height;
}

LatheRegion *
lathe_region_new_rect (LatheRect rect)
{
  LatheRegion *self = g_new0 (LatheRegion, 1);

  if (!lathe_rect_is_empty (rect))
    self->bounds = rect;
  return self;
}

LatheRegion *
lathe_region_new (LatheRect bounds)
{
  LatheRegion *self = lathe_region_new_rect (bounds);

  self->mask = g_malloc0 (count_cells (bounds));
  return self;
}

LatheRegion *
lathe_region_new_cell (LatheCell cell)
{
  return lathe_region_new_rect (LATHE_RECT (cell.x, cell.y, 1, 1));
}

LatheRegion *
lathe_region_new_ellipse (LatheRect rect)
{
  LatheRegion *self = lathe_region_new (rect);
  /* A little less than the whole, so that a small ellipse is no rectangle. */
  double radius_x = rect.width / 2.0 - 0.1;
  double radius_y = rect.height / 2.0 - 0.1;

  LATHE_EACH_CELL (cell, rect)
    {
      /* The two middle rows and columns count as the middle, so that it touches every side. */
      double x = fabs (cell.x - rect.x + 0.5 - rect.width / 2.0);
      double y = fabs (cell.y - rect.y + 0.5 - rect.height / 2.0);

      if (x < 1 || y < 1 || pow (x / radius_x, 2) + pow (y / radius_y, 2) <= 1)
        lathe_region_add (self, cell);
    }
  return self;
}

LatheRegion *
lathe_region_new_line (LatheGrid grid, LatheCell from, LatheCell to)
{
  g_autoptr (GArray) cells = lathe_grid_list_line (grid, from, to);
  LatheRegion *self =
    lathe_region_new (lathe_rect_grow (lathe_rect_between (from, to), grid == LATHE_GRID_HEX));

  for (guint i = 0; i < cells->len; i++)
    lathe_region_add (self, g_array_index (cells, LatheCell, i));
  return self;
}

static gboolean
is_surrounded (const LatheRegion *self, LatheGrid grid, LatheCell cell)
{
  for (int direction = 0; direction < lathe_grid_count_directions (grid); direction++)
    {
      LatheCell next = lathe_grid_neighbour (grid, cell, direction);

      if (!lathe_region_contains (self, next)
          || (grid == LATHE_GRID_SQUARE
              && !lathe_region_contains (self,
                                         lathe_grid_neighbour (grid, next, (direction + 1) & 3))))
        return FALSE;
    }
  return TRUE;
}

LatheRegion *
lathe_region_new_outline (const LatheRegion *self, LatheGrid grid)
{
  LatheRegion *outline = lathe_region_new (self->bounds);

  LATHE_EACH_CELL (cell, self->bounds)
    if (lathe_region_contains (self, cell) && !is_surrounded (self, grid, cell))
      lathe_region_add (outline, cell);
  return outline;
}

static gboolean
is_in_result (const LatheRegion *a, const LatheRegion *b, LatheCombine how, LatheCell cell)
{
  switch (how)
    {
    case LATHE_COMBINE_ADD:
      return lathe_region_contains (a, cell) || lathe_region_contains (b, cell);
    case LATHE_COMBINE_SUBTRACT:
      return lathe_region_contains (a, cell) && !lathe_region_contains (b, cell);
    case LATHE_COMBINE_INTERSECT:
      return lathe_region_contains (a, cell) && lathe_region_contains (b, cell);
    default:
      return lathe_region_contains (b, cell);
    }
}

LatheRegion *
lathe_region_combine (const LatheRegion *a, const LatheRegion *b, LatheCombine how)
{
  LatheRect first = a != NULL && how != LATHE_COMBINE_REPLACE ? a->bounds : (LatheRect){ 0 };
  LatheRect second = b != NULL ? b->bounds : (LatheRect){ 0 };
  LatheRect reach = how == LATHE_COMBINE_INTERSECT ? lathe_rect_intersect (first, second)
                                                   : lathe_rect_union (first, second);
  LatheCell least = { G_MAXINT, G_MAXINT };
  LatheCell most = { G_MININT, G_MININT };
  LatheRegion *result;
  gsize count = 0;

  LATHE_EACH_CELL (cell, reach)
    if (is_in_result (a, b, how, cell))
      {
        least = LATHE_CELL (MIN (least.x, cell.x), MIN (least.y, cell.y));
        most = LATHE_CELL (MAX (most.x, cell.x), cell.y);
        count++;
      }

  if (count == 0)
    return NULL;

  reach = lathe_rect_between (least, most);
  if (count == count_cells (reach))
    return lathe_region_new_rect (reach);

  result = lathe_region_new (reach);
  LATHE_EACH_CELL (cell, reach)
    if (is_in_result (a, b, how, cell))
      lathe_region_add (result, cell);
  return result;
}

LatheRegion *
lathe_region_new_clipped (const LatheRegion *self, LatheRect bounds)
{
  return lathe_region_combine (self, &(LatheRegion){ bounds }, LATHE_COMBINE_INTERSECT);
}

LatheRegion *
lathe_region_copy (const LatheRegion *self)
{
  LatheRegion *copy;

  if (self == NULL)
    return NULL;

  copy = lathe_region_new_rect (self->bounds);
  copy->mask = g_memdup2 (self->mask, count_cells (self->bounds));
  return copy;
}

void
lathe_region_free (LatheRegion *self)
{
  if (self != NULL)
    g_free (self->mask);
  g_free (self);
}

void
lathe_region_add (LatheRegion *self, LatheCell cell)
{
  if (lathe_rect_contains (self->bounds, cell))
    self->mask[(gsize) (cell.y - self->bounds.y) * self->bounds.width + (cell.x - self->bounds.x)] =
      1;
}

gsize
lathe_region_count (const LatheRegion *self)
{
  gsize count = 0;

  if (self == NULL)
    return 0;
  if (self->mask == NULL)
    return count_cells (self->bounds);

  for (gsize i = count_cells (self->bounds); i-- > 0;)
    count += self->mask[i];
  return count;
}

LatheRect
lathe_rect_between (LatheCell a, LatheCell b)
{
  return LATHE_RECT (MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1);
}

/* Hexes in axial coordinates, where a shift is an addition. */
static int
slant (LatheGrid grid, int y)
{
  return grid == LATHE_GRID_HEX ? (y - (y & 1)) / 2 : 0;
}

LatheCell
lathe_grid_shift (LatheGrid grid, LatheCell cell, LatheCell from, LatheCell to)
{
  int y = cell.y + to.y - from.y;

  return LATHE_CELL (cell.x + to.x - from.x + slant (grid, y) - slant (grid, cell.y)
                       - slant (grid, to.y) + slant (grid, from.y),
                     y);
}

static LatheCell
round_hex (double q, double r)
{
  double s = -q - r;
  double whole_q = round (q);
  double whole_r = round (r);
  double whole_s = round (s);

  if (fabs (whole_q - q) > fabs (whole_r - r) && fabs (whole_q - q) > fabs (whole_s - s))
    whole_q = -whole_r - whole_s;
  else if (fabs (whole_r - r) > fabs (whole_s - s))
    whole_r = -whole_q - whole_s;
  return LATHE_CELL ((int) whole_q + slant (LATHE_GRID_HEX, (int) whole_r), (int) whole_r);
}

GArray *
lathe_grid_list_line (LatheGrid grid, LatheCell from, LatheCell to)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (LatheCell));
  int steps = grid == LATHE_GRID_HEX ? lathe_grid_distance (grid, from, to)
                                     : MAX (ABS (to.x - from.x), ABS (to.y - from.y));
  int start = from.x - slant (grid, from.y);
  int end = to.x - slant (grid, to.y);

  for (int i = 0; i <= steps; i++)
    {
      double share = steps > 0 ? (double) i / steps : 0;
      /* The nudge settles a point between two cells always the same way. */
      double x = start + (end - start) * share + 1e-6;
      double y = from.y + (to.y - from.y) * share + 2e-6;
      LatheCell cell =
        grid == LATHE_GRID_HEX ? round_hex (x, y) : LATHE_CELL (lround (x), lround (y));

      g_array_append_val (cells, cell);
    }
  return cells;
}
