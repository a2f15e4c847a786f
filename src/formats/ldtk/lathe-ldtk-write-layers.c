/* Writes one layer instance of an LDtk level. Its cells and tiles are streamed. */

#include <math.h>

#include "formats/exchange/lathe-map-properties.h"
#include "formats/ldtk/lathe-ldtk.h"

#define INDENT 4
#define DRAIN_AT 65536

typedef struct
{
  LatheLdtkWriter *writer;
  const LatheMap *map;
  const LatheValue *level;
  const LatheValue *definition;
  LatheValue *instance;
  int grid;
  gboolean listed; /* something is in the array being written */
} Instance;

void
lathe_ldtk_open_object (GString *out, const LatheValue *node, guint indent)
{
  g_string_append (out, "{\n");
  LATHE_EACH_VALUE (member, node)
    {
      g_string_append_printf (out, "%*s", indent * 2 + 2, "");
      lathe_json_append_string (out, lathe_value_key_at (node, member_index), -1);
      g_string_append (out, ": ");
      lathe_json_append_lines (out, member, indent + 1);
      g_string_append (out, ",\n");
    }
}

static gboolean
belongs (const Instance *self, const LatheValue *layer)
{
  LATHE_EACH_VALUE (uid, lathe_value_get (layer, "uids"))
    if (lathe_value_equal (uid, lathe_value_get (self->definition, "uid")))
      return TRUE;

  return FALSE;
}

static void
begin_array (Instance *self, const char *key, gboolean first)
{
  g_string_append_printf (self->writer->out, "%s%*s\"%s\": [", first ? "" : "],\n", INDENT * 2 + 2,
                          "", key);
  self->listed = FALSE;
}

static GString *
begin_item (Instance *self)
{
  g_string_append_printf (self->writer->out, "%s\n%*s", self->listed ? "," : "", INDENT * 2 + 4,
                          "");
  self->listed = TRUE;
  return self->writer->out;
}

static void
put_tile (Instance *self, LatheCell place, LatheCell source, int flips, int id, double opacity)
{
  GString *out = begin_item (self);

  g_string_append_printf (
    out, "{\"px\": [%d, %d], \"src\": [%d, %d], \"f\": %d, \"t\": %d, \"a\": ", place.x, place.y,
    source.x, source.y, flips, id);
  lathe_json_append_number (out, opacity);
}

static guint32
subtract_first_gid (guint32 gid, gpointer map)
{
  const LatheValue *tree = ((const LatheMap *) map)->tree;

  return gid + 1
         - lathe_value_get_int (
           lathe_value_at (lathe_value_get (tree, "tilesets"), lathe_map_find_tileset (tree, gid)),
           "firstgid", 1);
}

static gboolean
put_numbers (Instance *self, const LatheValue *layer, GError **error)
{
  LatheRect area = { 0, 0, lathe_map_get_int (self->instance, "__cWid", 1),
                     lathe_map_get_int (self->instance, "__cHei", 1) };
  const LatheCells *block = lathe_map_get_block (self->map, layer);
  g_autoptr (LatheCells) numbers =
    block != NULL ? lathe_cells_new_cropped (block, area)
                  : lathe_cells_new (area.width, area.height, sizeof (guint32), 0);
  LatheMemo memo = { subtract_first_gid, (gpointer) self->map };

  if (lathe_value_get (layer, "palette") != NULL)
    lathe_memo_translate (&memo, numbers);

  g_string_append_c (self->writer->out, '\n');
  return lathe_map_write_gids (self->writer->export->transfer, numbers, self->writer->out,
                               self->writer->stream, error);
}

static gboolean
drain (Instance *self, GError **error)
{
  return self->writer->out->len <= DRAIN_AT
         || lathe_transfer_drain (self->writer->export->transfer, self->writer->out,
                                  self->writer->stream, error);
}

/* FALSE if the tile is not of this layer's tileset. The caller closes it. */
static gboolean
put_gid (Instance *self, guint32 gid, LatheCell place, double opacity, int *id)
{
  LatheCell source;

  if (gid == 0
      || lathe_value_get_int (lathe_ldtk_locate (self->writer, self->map, gid, id, &source), "uid",
                              -2)
           != lathe_value_get_int (self->instance, "__tilesetDefUid", -1))
    return FALSE;

  put_tile (self, place, source,
            (gid & LATHE_GID_FLIP_X ? 1 : 0) | (gid & LATHE_GID_FLIP_Y ? 2 : 0), *id, opacity);
  return TRUE;
}

/* For rules that we wrote: the uid of the first one that can place the tile. */
static guint32
find_rule (guint32 id_from_1, gpointer definition)
{
  LATHE_EACH_VALUE (group, lathe_value_get (definition, "autoRuleGroups"))
    LATHE_EACH_VALUE (rule, lathe_value_get (group, "rules"))
      LATHE_EACH_VALUE (ids, lathe_value_get (rule, "tileRectsIds"))
        LATHE_EACH_VALUE (id, ids)
          if (lathe_value_as_int (id, -1) == id_from_1 - 1)
            return lathe_map_get_int (rule, "uid", 0);

  return 0;
}

static gboolean
put_chosen_tiles (Instance *self, const LatheValue *layer, GError **error)
{
  const GArray *tiles = self->map->chosen->pdata[lathe_value_get_int (layer, "chosen", 0)];
  const LatheValue *rules =
    lathe_value_get_bool (layer, "edited", TRUE) ? NULL : lathe_value_get (layer, "rules");
  int columns = lathe_map_get_int (self->instance, "__cWid", 1);
  LatheMemo gids = { lathe_export_find_gid, self->writer->export };
  LatheMemo uids = { find_rule, (gpointer) self->definition };

  for (guint i = 0; i < tiles->len; i++)
    {
      const LatheLayerTile *tile = &g_array_index (tiles, LatheLayerTile, i);
      const LatheValue *rule = lathe_value_at (rules, (size_t) tile->placed.rule - 1);
      int id;

      if (!put_gid (self, lathe_memo_get (&gids, tile->placed.tile),
                    LATHE_CELL (tile->cell.x * self->grid + tile->placed.offset.x,
                                tile->cell.y * self->grid + tile->placed.offset.y),
                    tile->placed.opacity, &id))
        continue;

      g_string_append_printf (self->writer->out, ", \"d\": [%d, %d]}",
                              rule != NULL ? lathe_map_get_int (rule, "salt", 0)
                                           : (int) lathe_memo_get (&uids, id + 1),
                              tile->cell.y * columns + tile->cell.x);
      if (!drain (self, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
put_grid_tiles (Instance *self, const LatheCells *cells, GError **error)
{
  int columns = lathe_map_get_int (self->instance, "__cWid", 1);
  int rows = MIN (lathe_map_get_int (self->instance, "__cHei", 1), lathe_cells_get_height (cells));

  for (int y = 0; y < rows; y++)
    {
      const guint32 *row = lathe_cells_get_row (cells, y);

      for (int x = 0; x < MIN (columns, lathe_cells_get_width (cells)); x++)
        {
          int id;

          if (put_gid (self, row[x], LATHE_CELL (x * self->grid, y * self->grid), 1, &id))
            g_string_append_printf (self->writer->out, ", \"d\": [%d]}", y * columns + x);
        }

      if (!drain (self, error))
        return FALSE;
    }

  return TRUE;
}

static LatheValue *
new_entity (Instance *self, const LatheValue *object)
{
  LatheLdtkDefs *defs = &self->writer->defs;
  const LatheValue *definition = lathe_ldtk_find (lathe_ldtk_defs_get (defs, "entities"),
                                                  lathe_value_get_int (object, "uid", -1));
  const LatheValue *kept = lathe_value_get (object, "ldtk");
  double pivot_x = CLAMP (lathe_value_get_real (definition, "pivotX", 0), 0, 1);
  double pivot_y = CLAMP (lathe_value_get_real (definition, "pivotY", 0), 0, 1);
  int width = MAX (1, lathe_map_get_int (object, "width", 0));
  int height = MAX (1, lathe_map_get_int (object, "height", 0));
  double top =
    lathe_value_get_real (object, "y", 0) - (lathe_value_get (object, "gid") != NULL ? height : 0);
  LatheCell place = { (int) lround (CLAMP (lathe_value_get_real (object, "x", 0), -1e8, 1e8)
                                    + pivot_x * width),
                      (int) lround (CLAMP (top, -1e8, 1e8) + pivot_y * height) };
  gboolean has_place = lathe_map_get_int (self->level, "worldX", -1) != -1
                       || lathe_map_get_int (self->level, "worldY", -1) != -1;
  LatheValue *entity = NULL;

  lathe_map_copy_member (&entity, "__identifier", definition, "identifier");
  lathe_value_set (&entity, "__grid",
                   lathe_cell_to_value (LATHE_CELL (place.x / self->grid, place.y / self->grid)));
  lathe_value_append (lathe_value_edit (&entity, "__pivot"), lathe_map_new_number (pivot_x));
  lathe_value_append (lathe_value_edit (&entity, "__pivot"), lathe_map_new_number (pivot_y));
  lathe_map_copy_member (&entity, "__tags", definition, "tags");
  lathe_value_set (
    &entity, "__tile",
    lathe_ldtk_new_tile_rect (self->writer, self->map, lathe_value_get_int (object, "gid", 0)));
  lathe_map_copy_member (&entity, "__smartColor", definition, "color");
  lathe_map_overlay (&entity, kept);
  lathe_ldtk_claim_iid (defs, &entity, "iid", self->map->name);
  lathe_value_set_int (&entity, "width", width);
  lathe_value_set_int (&entity, "height", height);
  lathe_map_copy_member (&entity, "defUid", definition, "uid");
  lathe_value_set (&entity, "px", lathe_cell_to_value (place));
  lathe_value_set (&entity, "fieldInstances",
                   lathe_ldtk_write_fields (self->writer->export->transfer,
                                            lathe_value_get (definition, "fieldDefs"), object,
                                            lathe_value_get (kept, "fieldInstances")));
  if (has_place)
    {
      lathe_value_set_int (&entity, "__worldX",
                           lathe_map_get_int (self->level, "worldX", 0) + place.x);
      lathe_value_set_int (&entity, "__worldY",
                           lathe_map_get_int (self->level, "worldY", 0) + place.y);
    }

  return entity;
}

static void
set_offset (Instance *self,
            const LatheValue *layer,
            const char *from,
            const char *own,
            const char *total,
            int shift)
{
  int defined = lathe_map_get_int (self->definition, own, 0);
  int offset = layer != NULL ? lathe_map_get_int (layer, from, 0) - shift
                             : defined + lathe_map_get_int (self->instance, own, 0);

  lathe_value_set_int (&self->instance, own, offset - defined);
  lathe_value_set_int (&self->instance, total, offset);
}

/* LAYER is the first of the map's that goes into it, or NULL. */
static void
describe (Instance *self, const LatheValue *layer, gboolean has_tiles)
{
  LatheLdtkDefs *defs = &self->writer->defs;
  gint64 uid = lathe_value_get_int (self->instance, "overrideTilesetUid",
                                    lathe_value_get_int (self->definition, "tilesetDefUid", -1));
  const LatheValue *tileset = lathe_ldtk_find (lathe_ldtk_defs_get (defs, "tilesets"), uid);

  lathe_map_copy_member (&self->instance, "__identifier", self->definition, "identifier");
  lathe_map_copy_member (&self->instance, "__type", self->definition, "type");
  lathe_value_set_int (
    &self->instance, "__cWid",
    CLAMP ((lathe_map_get_int (self->level, "pxWid", 1) + self->grid - 1) / self->grid, 1,
           LATHE_MAX_SIDE));
  lathe_value_set_int (
    &self->instance, "__cHei",
    CLAMP ((lathe_map_get_int (self->level, "pxHei", 1) + self->grid - 1) / self->grid, 1,
           LATHE_MAX_SIDE));
  lathe_value_set_int (&self->instance, "__gridSize", self->grid);
  lathe_map_copy_member (&self->instance, "__opacity", self->definition, "displayOpacity");
  lathe_value_set (&self->instance, "__tilesetDefUid", lathe_value_new_null ());
  lathe_value_set (&self->instance, "__tilesetRelPath", lathe_value_new_null ());
  lathe_map_copy_member (&self->instance, "__tilesetDefUid", tileset, "uid");
  lathe_map_copy_member (&self->instance, "__tilesetRelPath", tileset, "relPath");
  lathe_map_copy_member (&self->instance, "levelId", self->level, "uid");
  lathe_map_copy_member (&self->instance, "layerDefUid", self->definition, "uid");
  lathe_ldtk_claim_iid (defs, &self->instance, "iid", self->map->name);
  set_offset (self, layer, "offsetx", "pxOffsetX", "__pxTotalOffsetX", 0);
  set_offset (self, layer, "offsety", "pxOffsetY", "__pxTotalOffsetY",
              has_tiles ? lathe_map_get_int (tileset, "tileGridSize", self->grid) - self->grid : 0);
  if (layer != NULL && lathe_value_get (layer, "values") == NULL)
    lathe_value_set_bool (&self->instance, "visible",
                          lathe_value_get_bool (layer, "visible", TRUE));
}

static gboolean
put_contents (Instance *self, GError **error)
{
  const LatheValue *layers = lathe_value_get (self->map->tree, "layers");
  const char *type = lathe_value_get_text (self->definition, "type", "");
  const LatheValue *first = NULL;
  const LatheValue *ruled = NULL;

  LATHE_EACH_VALUE (layer, layers)
    {
      if (belongs (self, layer) && lathe_map_layer_is (layer, "autolayer"))
        ruled = layer;
      else if (belongs (self, layer) && first == NULL)
        first = layer;
    }

  describe (self, ruled != NULL ? ruled : first, ruled != NULL || g_str_equal (type, "Tiles"));
  lathe_ldtk_open_object (self->writer->out, self->instance, INDENT);
  begin_array (self, "intGridCsv", TRUE);
  if (g_str_equal (type, "IntGrid") && !put_numbers (self, first, error))
    return FALSE;

  begin_array (self, "autoLayerTiles", FALSE);
  if (ruled != NULL && !put_chosen_tiles (self, ruled, error))
    return FALSE;

  begin_array (self, "gridTiles", FALSE);
  LATHE_EACH_VALUE (layer, layers)
    if (g_str_equal (type, "Tiles") && belongs (self, layer)
        && lathe_map_get_block (self->map, layer) != NULL
        && !put_grid_tiles (self, lathe_map_get_block (self->map, layer), error))
      return FALSE;

  begin_array (self, "entityInstances", FALSE);
  LATHE_EACH_VALUE (layer, layers)
    LATHE_EACH_VALUE (object, belongs (self, layer) ? lathe_value_get (layer, "objects") : NULL)
      {
        g_autoptr (LatheValue) entity = new_entity (self, object);

        lathe_json_append (begin_item (self), entity);
      }

  g_string_append_printf (self->writer->out, "]\n%*s}", INDENT * 2, "");
  return TRUE;
}

gboolean
lathe_ldtk_write_layer (LatheLdtkWriter *self,
                        const LatheMap *map,
                        const LatheValue *level,
                        const LatheValue *definition,
                        GError **error)
{
  Instance one = { self,
                   map,
                   level,
                   definition,
                   lathe_ldtk_new (LATHE_LDTK_LAYER_INSTANCE),
                   MAX (1, lathe_map_get_int (definition, "gridSize", 16)) };
  const LatheValue *kept = NULL;
  gboolean written;

  LATHE_EACH_VALUE (instance,
                    lathe_value_get (lathe_value_get (map->tree, "ldtk"), "layerInstances"))
    if (lathe_value_equal (lathe_value_get (instance, "layerDefUid"),
                           lathe_value_get (definition, "uid")))
      kept = instance;

  lathe_map_overlay (&one.instance, kept);
  lathe_value_set (&one.instance, "autoLayerTiles", NULL);
  written = put_contents (&one, error);
  lathe_value_unref (one.instance);
  return written;
}
