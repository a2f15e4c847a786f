/* Routes as they are drawn on the canvas. */

#include "document/editing/lathe-route.h"

GArray *
lathe_object_list_route (const LatheValue *object,
                         const LatheProject *project,
                         const LatheSchema *schema)
{
  const LatheProperty *property =
    lathe_object_find_property (object, project, schema, LATHE_PROPERTY_ROUTE);
  g_autoptr (LatheValue) route = NULL;
  LatheCell cell = lathe_object_get_cell (object);
  GArray *cells;

  if (property == NULL)
    return NULL;

  route = lathe_object_dup_property (object, project, property);
  cells = g_array_new (FALSE, FALSE, sizeof (LatheCell));
  g_array_append_val (cells, cell);
  for (const char *letter = lathe_value_as_text (route, "");
       lathe_direction_from_letter (*letter) >= 0; letter++)
    {
      cell = lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, lathe_direction_from_letter (*letter));
      g_array_append_val (cells, cell);
    }
  return cells;
}

void
lathe_route_lead (GArray *cells, LatheCell cell)
{
  for (;;)
    {
      LatheCell end = g_array_index (cells, LatheCell, cells->len - 1);
      int dx = cell.x - end.x;
      int dy = cell.y - end.y;

      if (dx == 0 && dy == 0)
        return;

      if (ABS (dx) >= ABS (dy))
        end.x += dx > 0 ? 1 : -1;
      else
        end.y += dy > 0 ? 1 : -1;

      if (cells->len > 1
          && lathe_cell_equal (end, g_array_index (cells, LatheCell, cells->len - 2)))
        g_array_set_size (cells, cells->len - 1);
      else
        g_array_append_val (cells, end);
    }
}

char *
lathe_route_print (const GArray *cells)
{
  char *letters = g_malloc0 (cells->len);

  for (guint i = 1; i < cells->len; i++)
    letters[i - 1] = lathe_direction_to_letter (
      lathe_grid_direction_to (LATHE_GRID_SQUARE, g_array_index (cells, LatheCell, i - 1),
                               g_array_index (cells, LatheCell, i)));
  return letters;
}
