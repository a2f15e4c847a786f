/* Rewrites what older versions of Tiled wrote as the present one would. */

#include "formats/tiled/lathe-tiled.h"

/* A Wang id goes clockwise from the top edge, and a terrain lists its corners row by row. */
static const int corner_places[4] = { 7, 1, 5, 3 };

static void
add_wang_tile (LatheValue **set, const LatheValue *id, const int colors[8])
{
  LatheValue *tile = NULL;

  lathe_value_set_int (&tile, "tileid", lathe_value_as_int (id, 0));
  for (int i = 0; i < 8; i++)
    lathe_value_append (lathe_value_edit (&tile, "wangid"), lathe_value_new_int (colors[i]));
  lathe_value_append (lathe_value_edit (set, "wangtiles"), tile);
}

static int
get_color (const LatheValue *list, size_t index, int fallback)
{
  gint64 color = lathe_value_as_int (lathe_value_at (list, index), fallback);

  return (int) CLAMP (color, fallback, 255);
}

/* Before 1.5. */
static void
upgrade_terrains (LatheValue **tileset)
{
  g_autoptr (LatheValue) tiles = lathe_value_ref (lathe_value_get (*tileset, "tiles"));
  LatheValue *set = NULL;

  if (lathe_value_count (lathe_value_get (*tileset, "terrains")) == 0)
    return;

  lathe_value_set_text (&set, "name", "Terrains"); /* untranslated */
  lathe_value_set_text (&set, "type", "corner");
  lathe_value_set_int (&set, "tile", -1);
  LATHE_EACH_VALUE (terrain, lathe_value_get (*tileset, "terrains"))
    {
      LatheValue *color = lathe_value_ref (terrain);

      lathe_value_set_text (&color, "color", "#3584e4");
      lathe_value_append (lathe_value_edit (&set, "colors"), color);
    }

  LATHE_EACH_VALUE (tile, lathe_value_get_kind (tiles) == LATHE_VALUE_ARRAY ? tiles : NULL)
    {
      int colors[8] = { 0 };

      if (lathe_value_get (tile, "terrain") == NULL)
        continue;

      for (int i = 0; i < 4; i++)
        colors[corner_places[i]] = get_color (lathe_value_get (tile, "terrain"), i, -1) + 1;
      add_wang_tile (&set, lathe_value_get (tile, "id"), colors);
      lathe_value_set (lathe_value_edit_at (lathe_value_edit (tileset, "tiles"), tile_index),
                       "terrain", NULL);
    }

  lathe_value_set (tileset, "terrains", NULL);
  lathe_value_append (lathe_value_edit (tileset, "wangsets"), set);
}

/* Before 1.5, edges and corners had colours of their own, and XML had an id in eight nibbles. */
static LatheValue *
upgrade_wang_set (const LatheValue *old)
{
  const LatheValue *edges = lathe_value_get (old, "edgecolors");
  const LatheValue *corners = lathe_value_get (old, "cornercolors");
  int n_edges = (int) MIN (lathe_value_count (edges), 255);
  LatheValue *set;

  if (edges == NULL && corners == NULL)
    return lathe_value_ref (old);

  set = lathe_map_without (old, "edgecolors cornercolors wangtiles");
  lathe_value_set_text (&set, "type",
                        n_edges == 0                       ? "corner"
                        : lathe_value_count (corners) == 0 ? "edge"
                                                           : "mixed");
  LATHE_EACH_VALUE (color, edges)
    lathe_value_append (lathe_value_edit (&set, "colors"), lathe_value_ref (color));
  LATHE_EACH_VALUE (color, corners)
    lathe_value_append (lathe_value_edit (&set, "colors"), lathe_value_ref (color));

  LATHE_EACH_VALUE (tile, lathe_value_get (old, "wangtiles"))
    {
      const LatheValue *id = lathe_value_get (tile, "wangid");
      guint32 nibbles = lathe_value_as_int (lathe_value_at (id, 0), 0);
      int colors[8];

      for (int i = 0; i < 8; i++)
        {
          colors[i] =
            lathe_value_count (id) == 1 ? (int) (nibbles >> 4 * i & 15) : get_color (id, i, 0);
          colors[i] += colors[i] > 0 && i % 2 == 1 ? n_edges : 0;
        }
      add_wang_tile (&set, lathe_value_get (tile, "tileid"), colors);
    }

  return set;
}

void
lathe_tiled_upgrade_tileset (LatheValue **tileset)
{
  LatheValue *sets = NULL;

  LATHE_EACH_VALUE (set, lathe_value_get (*tileset, "wangsets"))
    lathe_value_append (&sets, upgrade_wang_set (set));

  lathe_value_set (tileset, "wangsets", sets);
  upgrade_terrains (tileset);
}

static void
move_to_offset (LatheValue **layer, const char *place, const char *offset, double unit)
{
  double distance = lathe_value_get_real (*layer, place, 0) * unit;

  if (distance != 0)
    lathe_value_set (layer, offset,
                     lathe_map_new_number (lathe_value_get_real (*layer, offset, 0) + distance));
}

void
lathe_tiled_upgrade_layers (LatheValue **owner, const LatheMapGrid *grid)
{
  const LatheValue *layers = lathe_value_get (*owner, "layers");
  size_t count =
    lathe_value_get_kind (layers) == LATHE_VALUE_ARRAY ? lathe_value_count (layers) : 0;

  for (size_t i = 0; i < count; i++)
    {
      LatheValue **layer = lathe_value_edit_at (lathe_value_edit (owner, "layers"), i);
      gboolean is_image = lathe_map_layer_is (*layer, "imagelayer");

      if (is_image || lathe_map_get_int (*layer, "data", -1) >= 0)
        {
          move_to_offset (layer, "x", "offsetx", is_image ? 1 : grid->step_x);
          move_to_offset (layer, "y", "offsety", is_image ? 1 : grid->step_y);
        }

      lathe_tiled_upgrade_layers (layer, grid);
    }
}
