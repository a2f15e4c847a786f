/* Reads the tiles that LDtk's rules chose, as the looks of the cells that caused them. */

#include "document/art/lathe-auto-layer.h"
#include "formats/ldtk/lathe-ldtk.h"

/* No rule moves a tile further from its cell. */
#define MAX_SHIFT 2048

typedef struct
{
  LatheLdtkReader *reader;
  LatheRect bounds;
  int grid;
  gint64 tileset_uid;
  LatheTileset tileset;
  GHashTable *positions; /* of the rules, by uid */
  GArray *tiles;         /* of LatheLayerTile */
} Reading;

static LatheCell
find_cause (const Reading *self, const LatheValue *tile, LatheCell place)
{
  int named = lathe_ldtk_get_pair (tile, "d").y;
  LatheCell cell = { named % self->bounds.width, named / self->bounds.width };

  if (lathe_value_count (lathe_value_get (tile, "d")) > 1
      && lathe_rect_contains (self->bounds, cell)
      && ABS (place.x - cell.x * self->grid) <= MAX_SHIFT
      && ABS (place.y - cell.y * self->grid) <= MAX_SHIFT)
    return cell;

  return LATHE_CELL (CLAMP (place.x / self->grid, 0, self->bounds.width - 1),
                     CLAMP (place.y / self->grid, 0, self->bounds.height - 1));
}

static void
add_tile (Reading *self, const LatheValue *value)
{
  LatheCell place = lathe_ldtk_get_pair (value, "px");
  LatheCell source = lathe_ldtk_get_pair (value, "src");
  int flips = lathe_map_get_int (value, "f", 0);
  int side;
  guint32 gid = lathe_ldtk_find_gid (self->reader, self->tileset_uid, source.x, source.y, &side);
  guint id = (gid - 1) & LATHE_MAX_SLOT;
  LatheLayerTile tile = { find_cause (self, value, place) };

  if (gid == 0)
    {
      lathe_transfer_warn (self->reader->import->transfer,
                           _ ("Some tiles belong to no tileset, and were left out."));
      return;
    }

  tile.placed = (LathePlacedTile){
    LATHE_TILE (self->tileset.number,
                LATHE_SLOT (id % self->tileset.columns, id / self->tileset.columns))
      | (flips & 1 ? LATHE_TILE_FLIP_X : 0) | (flips & 2 ? LATHE_TILE_FLIP_Y : 0),
    { place.x - tile.cell.x * self->grid, place.y - tile.cell.y * self->grid },
    lathe_value_get_real (value, "a", 1),
    GPOINTER_TO_INT (
      g_hash_table_lookup (self->positions, GINT_TO_POINTER (lathe_ldtk_get_pair (value, "d").x))),
  };
  g_array_append_val (self->tiles, tile);
}

static gboolean
read_tiles (Reading *self, LatheJsonSpan instance, GError **error)
{
  LatheJsonSpan span;
  LatheJsonIter iter;

  if (!lathe_json_find (instance, "autoLayerTiles", &span))
    return TRUE;

  lathe_json_iter_init (&iter, span);
  while (lathe_json_iter_next (&iter))
    {
      g_autoptr (LatheValue) value = lathe_json_parse_span (iter.value, error);

      if (value == NULL
          || !lathe_allowance_spend (&self->reader->import->allowance, LATHE_COST_TILES, 16, error))
        return FALSE;

      add_tile (self, value);
    }

  return TRUE;
}

static int
compare_cells (gconstpointer first, gconstpointer second)
{
  LatheCell a = ((const LatheLayerTile *) first)->cell;
  LatheCell b = ((const LatheLayerTile *) second)->cell;

  return a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* Cells that look alike share an entry. */
static gboolean
list_looks (Reading *self, LatheCells *plane, LatheValue **looks, GError **error)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const LatheLayerTile *tiles = (const LatheLayerTile *) (gpointer) self->tiles->data;

  for (guint first = 0, end; first < self->tiles->len; first = end)
    {
      g_autoptr (LatheValue) look = NULL;
      g_autofree char *text = NULL;
      guint number;

      for (end = first; end < self->tiles->len && compare_cells (&tiles[first], &tiles[end]) == 0;
           end++)
        if (end - first < LATHE_MAX_PLACED)
          lathe_look_append (&look, &tiles[end].placed);

      if (end - first > LATHE_MAX_PLACED)
        lathe_transfer_warn (
          self->reader->import->transfer,
          _ ("Rules give some cells more than %d tiles. The rest were left out."),
          LATHE_MAX_PLACED);

      text = lathe_json_to_string (look);
      number = GPOINTER_TO_UINT (g_hash_table_lookup (known, text));
      if (number == 0)
        {
          /* This also keeps their count within what a plane can name. */
          if (!lathe_allowance_spend (&self->reader->import->allowance, LATHE_COST_VALUES,
                                      LATHE_NODE_COST + lathe_value_count (look), error))
            return FALSE;

          lathe_value_append (looks, g_steal_pointer (&look));
          number = lathe_value_count (*looks);
          g_hash_table_insert (known, g_steal_pointer (&text), GUINT_TO_POINTER (number));
        }

      lathe_cells_set (plane, tiles[first].cell, number);
    }

  return TRUE;
}

LatheCells *
lathe_ldtk_read_looks (LatheLdtkReader *self,
                       const LatheValue *instance,
                       LatheJsonSpan span,
                       LatheValue **art,
                       GError **error)
{
  const LatheProject *project = self->import->project;
  const LatheValue *set =
    lathe_project_find_art (project, LATHE_ART_AUTO_SETS, lathe_map_get_int (*art, "auto_set", 0));
  g_autoptr (GHashTable) positions = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (LatheLayerTile));
  g_autoptr (LatheCells) plane = NULL;
  Reading reading = {
    self,
    { 0, 0, lathe_map_get_int (instance, "__cWid", 1), lathe_map_get_int (instance, "__cHei", 1) },
    CLAMP (lathe_map_get_int (instance, "__gridSize", 16), 1, LATHE_MAX_SIDE),
    lathe_value_get_int (instance, "__tilesetDefUid", -1),
    .positions = positions,
    .tiles = tiles,
  };

  if (!lathe_allowance_spend (&self->import->allowance, LATHE_COST_VALUES,
                              lathe_value_count (lathe_value_get (set, "rules")), error))
    return NULL;

  lathe_tileset_read (&reading.tileset,
                      lathe_project_find_art (project, LATHE_ART_TILESETS,
                                              lathe_ldtk_find_tileset (self, reading.tileset_uid)));
  LATHE_EACH_VALUE (rule, lathe_value_get (set, "rules"))
    g_hash_table_insert (positions, GINT_TO_POINTER (lathe_map_get_int (rule, "salt", -1)),
                         GSIZE_TO_POINTER (rule_index + 1));

  if (!read_tiles (&reading, span, error))
    return NULL;

  g_array_sort (tiles, compare_cells);
  plane = lathe_cells_new (reading.bounds.width, reading.bounds.height, sizeof (guint32), 0);
  lathe_map_copy_member (art, "looks_for", lathe_value_get (set, LATHE_KEPT), "digest");
  lathe_value_set (art, "looks", lathe_value_new_array ());
  return list_looks (&reading, plane, lathe_value_edit (art, "looks"), error)
           ? g_steal_pointer (&plane)
           : NULL;
}
