/* Turns an infinite map into a bounded one, and back. */

#include "formats/tiled/lathe-tiled.h"

/* Tiled measures an infinite map in chunks of this side, whatever size it saves them in. */
#define CHUNK 16

static LatheRect
bounds_of_tiles (const LatheCells *cells, int left, int top)
{
  LatheRect bounds = { 0 };

  for (int y = 0; cells != NULL && y < lathe_cells_get_height (cells); y++)
    {
      const guint32 *row = lathe_cells_get_row (cells, y);

      for (int x = 0; x < lathe_cells_get_width (cells); x++)
        if (row[x] != 0 && !lathe_rect_contains (bounds, LATHE_CELL (left + x, top + y)))
          bounds = lathe_rect_union (
            bounds, LATHE_RECT ((left + x) & -CHUNK, (top + y) & -CHUNK, CHUNK, CHUNK));
    }

  return bounds;
}

static LatheRect
measure (const LatheMap *map, const LatheValue *node)
{
  LatheRect bounds =
    bounds_of_tiles (lathe_map_get_block (map, node), lathe_map_get_int (node, "x", 0),
                     lathe_map_get_int (node, "y", 0));
  const LatheValue *parts =
    lathe_value_get (node, lathe_map_layer_is (node, "tilelayer") ? "chunks" : "layers");

  LATHE_EACH_VALUE (part, parts)
    bounds = lathe_rect_union (bounds, measure (map, part));

  return bounds;
}

static void
add_to (LatheValue **node, const char *key, double amount)
{
  if (amount != 0)
    lathe_value_set (node, key,
                     lathe_map_new_number (lathe_value_get_real (*node, key, 0) + amount));
}

static void
shift_free_things (const LatheMap *map, LatheValue **layer, int columns, int rows)
{
  LatheMapGrid grid = lathe_map_grid_of (map->tree);

  if (lathe_map_layer_is (*layer, "imagelayer"))
    {
      add_to (layer, "offsetx", columns * grid.step_x);
      add_to (layer, "offsety", rows * grid.step_y);
    }

  for (size_t i = 0; i < lathe_value_count (lathe_value_get (*layer, "objects")); i++)
    {
      LatheValue **object = lathe_value_edit_at (lathe_value_edit (layer, "objects"), i);

      add_to (object, "x", columns * grid.step_x);
      add_to (object, "y", rows * grid.step_y);
    }
}

static void
paste (LatheCells *cells, const LatheMap *map, const LatheValue *part, LatheRect area)
{
  const LatheCells *block = lathe_map_get_block (map, part);
  int left = lathe_map_get_int (part, "x", 0) - area.x;
  int top = lathe_map_get_int (part, "y", 0) - area.y;

  for (int y = 0; block != NULL && y < lathe_cells_get_height (block); y++)
    {
      const guint32 *row = lathe_cells_get_row (block, y);

      for (int x = 0; x < lathe_cells_get_width (block); x++)
        if (row[x] != 0)
          lathe_cells_set (cells, LATHE_CELL (left + x, top + y), row[x]);
    }
}

static gboolean
join_layers (LatheMap *map,
             LatheValue **owner,
             LatheRect area,
             LatheAllowance *allowance,
             GError **error)
{
  for (size_t i = 0; i < lathe_value_count (lathe_value_get (*owner, "layers")); i++)
    {
      LatheValue **layer = lathe_value_edit_at (lathe_value_edit (owner, "layers"), i);

      shift_free_things (map, layer, -area.x, -area.y);
      if (lathe_map_layer_is (*layer, "tilelayer"))
        {
          const LatheValue *chunks = lathe_value_get (*layer, "chunks");
          LatheCells *cells;

          if (!lathe_allowance_spend_area (allowance, LATHE_COST_TILES, area.width, area.height,
                                           error))
            return FALSE;

          cells = lathe_cells_new (area.width, area.height, sizeof (guint32), 0);
          paste (cells, map, *layer, area);
          LATHE_EACH_VALUE (chunk, chunks)
            paste (cells, map, chunk, area);

          lathe_value_set (layer, "chunks", NULL);
          lathe_map_attach_block (map, layer, cells);
        }
      else if (!join_layers (map, layer, area, allowance, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
lathe_tiled_join_chunks (LatheMap *map, LatheAllowance *allowance, GError **error)
{
  LatheRect area = measure (map, map->tree);

  if (lathe_rect_is_empty (area))
    area = LATHE_RECT (0, 0, CHUNK, CHUNK);

  lathe_value_set_int (&map->tree, "width", area.width);
  lathe_value_set_int (&map->tree, "height", area.height);
  lathe_value_set (&map->tree, "origin", lathe_cell_to_value (LATHE_CELL (area.x, area.y)));
  lathe_value_set (&map->tree, "infinite", NULL);
  return join_layers (map, &map->tree, area, allowance, error);
}

static LatheValue *
cut_chunks (LatheMap *map, const LatheCells *cells, LatheCell origin)
{
  LatheValue *chunks = lathe_value_new_array ();

  for (int y = 0; y < lathe_cells_get_height (cells); y += CHUNK)
    for (int x = 0; x < lathe_cells_get_width (cells); x += CHUNK)
      {
        g_autoptr (LatheCells) part =
          lathe_cells_new_cropped (cells, LATHE_RECT (x, y, CHUNK, CHUNK));
        LatheValue *chunk = NULL;

        if (lathe_cells_is_blank (part))
          continue;

        lathe_value_set_int (&chunk, "x", origin.x + x);
        lathe_value_set_int (&chunk, "y", origin.y + y);
        lathe_map_attach_block (map, &chunk, g_steal_pointer (&part));
        lathe_value_append (&chunks, chunk);
      }

  return chunks;
}

static void
split_layers (LatheMap *map, LatheValue **owner, LatheCell origin)
{
  for (size_t i = 0; i < lathe_value_count (lathe_value_get (*owner, "layers")); i++)
    {
      LatheValue **layer = lathe_value_edit_at (lathe_value_edit (owner, "layers"), i);
      const LatheCells *cells = lathe_map_get_block (map, *layer);

      shift_free_things (map, layer, origin.x, origin.y);
      split_layers (map, layer, origin);
      if (cells != NULL)
        {
          lathe_value_set (layer, "chunks", cut_chunks (map, cells, origin));
          lathe_value_set (layer, "data", NULL);
        }
    }
}

void
lathe_tiled_split_chunks (LatheMap *map)
{
  LatheCell origin;
  gboolean was_infinite = lathe_cell_from_value (lathe_value_get (map->tree, "origin"), &origin);
  LatheRect area;

  lathe_value_set (&map->tree, "origin", NULL);
  if (!was_infinite || origin.x % CHUNK != 0 || origin.y % CHUNK != 0)
    return;

  area = measure (map, map->tree);
  if (area.x != 0 || area.y != 0 || area.width != lathe_map_get_int (map->tree, "width", 0)
      || area.height != lathe_map_get_int (map->tree, "height", 0))
    return;

  lathe_value_set_bool (&map->tree, "infinite", TRUE);
  split_layers (map, &map->tree, origin);
}
