/* The pinned cells of a level. */

#include "document/editing/lathe-pins.h"

static const char *
get_row (const LatheValue *rows, int y)
{
  return lathe_value_get_kind (rows) == LATHE_VALUE_ARRAY
           ? lathe_value_as_text (lathe_value_at (rows, y), "")
           : "";
}

gboolean
lathe_level_has_pins (const LatheLevel *self)
{
  const LatheValue *rows = lathe_level_get_field (self, "pins");

  for (guint y = 0; y < lathe_value_count (rows); y++)
    if (strchr (get_row (rows, y), 'x') != NULL)
      return TRUE;
  return FALSE;
}

gboolean
lathe_level_is_pinned (const LatheLevel *self, LatheCell cell)
{
  const char *row =
    cell.x >= 0 && cell.y >= 0 ? get_row (lathe_level_get_field (self, "pins"), cell.y) : "";

  return *row != '\0' && strnlen (row, cell.x + 1) > (gsize) cell.x && row[cell.x] == 'x';
}

void
lathe_level_set_pinned (LatheLevel *self, LatheCell cell, gboolean pinned)
{
  g_autoptr (GString) row = NULL;
  LatheValue **rows;
  gsize count;

  if (!lathe_rect_contains (lathe_level_get_bounds (self), cell)
      || lathe_level_is_pinned (self, cell) == !!pinned)
    return;

  rows = lathe_value_edit (lathe_level_edit_fields (self), "pins");
  while (lathe_value_get_kind (*rows) != LATHE_VALUE_ARRAY
         || lathe_value_count (*rows) <= (gsize) cell.y)
    lathe_value_append (rows, lathe_value_new_text (""));

  row = g_string_new (get_row (*rows, cell.y));
  while (row->len <= (gsize) cell.x)
    g_string_append_c (row, '.');
  row->str[cell.x] = pinned ? 'x' : '.';

  /* No trailing blanks are kept, so that taking a pin out again leaves no trace in the file. */
  while (row->len > 0 && row->str[row->len - 1] != 'x')
    g_string_truncate (row, row->len - 1);
  lathe_value_replace (rows, cell.y, lathe_value_new_text (row->str));

  for (count = lathe_value_count (*rows); count > 0 && *get_row (*rows, count - 1) == '\0'; count--)
    lathe_value_remove (rows, count - 1);
  if (count == 0)
    lathe_level_set_field (self, "pins", NULL);
}
