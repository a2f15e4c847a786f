/* Cells, directions and symmetries. */

#include "core/lathe-grid.h"

#include <limits.h>
#include <stdlib.h>

LatheRect
lathe_rect_union (LatheRect a, LatheRect b)
{
  int x = LATHE_MIN (a.x, b.x);
  int y = LATHE_MIN (a.y, b.y);

  if (lathe_rect_is_empty (a))
    return b;
  if (lathe_rect_is_empty (b))
    return a;
  return LATHE_RECT (x, y, LATHE_MAX (a.x + a.width, b.x + b.width) - x,
                     LATHE_MAX (a.y + a.height, b.y + b.height) - y);
}

LatheRect
lathe_rect_intersect (LatheRect a, LatheRect b)
{
  int x = LATHE_MAX (a.x, b.x);
  int y = LATHE_MAX (a.y, b.y);
  LatheRect both = { x, y, LATHE_MIN (a.x + a.width, b.x + b.width) - x,
                     LATHE_MIN (a.y + a.height, b.y + b.height) - y };

  return lathe_rect_is_empty (both) ? (LatheRect){ 0 } : both;
}

LatheRect
lathe_rect_grow (LatheRect rect, int margin)
{
  if (lathe_rect_is_empty (rect))
    return rect;
  return LATHE_RECT (rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                     rect.height + 2 * margin);
}

int
lathe_grid_count_directions (LatheGrid grid)
{
  return grid == LATHE_GRID_HEX ? 6 : 4;
}

int
lathe_grid_opposite (LatheGrid grid, int direction)
{
  int count = lathe_grid_count_directions (grid);

  return (direction + count / 2) % count;
}

LatheCell
lathe_grid_neighbour (LatheGrid grid, LatheCell cell, int direction)
{
  static const LatheCell square[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  static const LatheCell even_hex[] = { { 0, -1 }, { 1, 0 },  { 0, 1 },
                                        { -1, 1 }, { -1, 0 }, { -1, -1 } };
  LatheCell step = grid == LATHE_GRID_HEX ? even_hex[direction] : square[direction];

  if (grid == LATHE_GRID_HEX && step.y != 0)
    step.x += cell.y & 1;
  return LATHE_CELL (cell.x + step.x, cell.y + step.y);
}

int
lathe_grid_direction_to (LatheGrid grid, LatheCell from, LatheCell to)
{
  for (int direction = 0; direction < lathe_grid_count_directions (grid); direction++)
    if (lathe_cell_equal (lathe_grid_neighbour (grid, from, direction), to))
      return direction;
  return -1;
}

static int
axial_column (LatheCell cell)
{
  return cell.x - (cell.y - (cell.y & 1)) / 2;
}

int
lathe_grid_distance (LatheGrid grid, LatheCell a, LatheCell b)
{
  int rows = a.y - b.y;
  int columns = axial_column (a) - axial_column (b);

  if (grid == LATHE_GRID_SQUARE)
    return abs (a.x - b.x) + abs (rows);
  return (abs (columns) + abs (rows) + abs (columns + rows)) / 2;
}

int
lathe_direction_from_letter (char letter)
{
  for (int direction = 0; direction < 4; direction++)
    if (letter == "URDL"[direction] || letter == "urdl"[direction])
      return direction;
  return -1;
}

char
lathe_direction_to_letter (int direction)
{
  return "URDL"[direction & 3];
}

LatheValue *
lathe_cell_to_value (LatheCell cell)
{
  LatheValue *pair = NULL;

  lathe_value_append (&pair, lathe_value_new_int (cell.x));
  lathe_value_append (&pair, lathe_value_new_int (cell.y));
  return pair;
}

bool
lathe_cell_from_coordinates (const LatheValue *x, const LatheValue *y, LatheCell *cell)
{
  /* Far beyond any level, yet safe to add sizes and offsets to. */
  const int64_t limit = INT_MAX / 4;
  int64_t column = lathe_value_as_int (x, INT64_MAX);
  int64_t row = lathe_value_as_int (y, INT64_MAX);

  if (column < -limit || column > limit || row < -limit || row > limit)
    return false;
  *cell = LATHE_CELL ((int) column, (int) row);
  return true;
}

bool
lathe_cell_from_value (const LatheValue *value, LatheCell *cell)
{
  return lathe_value_get_kind (value) == LATHE_VALUE_ARRAY && lathe_value_count (value) == 2
         && lathe_cell_from_coordinates (lathe_value_at (value, 0), lathe_value_at (value, 1),
                                         cell);
}

LatheCell
lathe_transform_cell (LatheTransform transform, LatheCell cell, int width, int height)
{
  if (transform & LATHE_TRANSFORM_FLIP_X)
    cell.x = width - 1 - cell.x;

  switch (transform & 3)
    {
    case LATHE_TRANSFORM_TURN_RIGHT:
      return LATHE_CELL (height - 1 - cell.y, cell.x);
    case LATHE_TRANSFORM_TURN_HALF:
      return LATHE_CELL (width - 1 - cell.x, height - 1 - cell.y);
    case LATHE_TRANSFORM_TURN_LEFT:
      return LATHE_CELL (cell.y, width - 1 - cell.x);
    default:
      return cell;
    }
}

int
lathe_transform_direction (LatheTransform transform, int direction)
{
  if (transform & LATHE_TRANSFORM_FLIP_X)
    direction = 4 - direction;
  return (direction + (int) transform) & 3;
}
