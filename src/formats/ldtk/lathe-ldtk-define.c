/* Makes the LDtk definitions that a map needs: its tilesets, layers, entities and fields. */

#include "document/lathe-catalog.h"
#include "formats/exchange/lathe-map-properties.h"
#include "formats/ldtk/lathe-ldtk.h"

static int
count_across (const LatheValue *tileset, const char *extent)
{
  int step =
    lathe_map_get_int (tileset, "tilewidth", 1) + lathe_map_get_int (tileset, "spacing", 0);

  return (lathe_map_get_int (tileset, extent, 0) - 2 * lathe_map_get_int (tileset, "margin", 0)
          + step - 1)
         / step;
}

static void
define_tileset (LatheLdtkWriter *self, LatheValue **tileset)
{
  LatheValue **list = lathe_ldtk_defs_edit (&self->defs, "tilesets");
  const char *name = lathe_value_get_text (*tileset, "name", "");
  gboolean is_palette = lathe_map_get_property (*tileset, LATHE_OWN ("palette")) != NULL;
  gboolean has_home =
    lathe_value_get (lathe_project_get_field (self->export->project, LATHE_KEPT), "ldtk") != NULL;
  g_autofree char *tag =
    is_palette ? g_strdup_printf ("lathe_%s_%d", name, lathe_map_get_int (*tileset, "tilewidth", 0))
               : g_strdup_printf (LATHE_LDTK_NUMBER_TAG "%d",
                                  (int) lathe_value_as_int (
                                    lathe_map_get_property (*tileset, LATHE_OWN ("number")), 0));
  size_t place = lathe_value_count (*list);
  LatheValue **definition;

  if (lathe_value_get (*tileset, "image") == NULL
      || lathe_map_get_int (*tileset, "tilewidth", 0)
           != lathe_map_get_int (*tileset, "tileheight", 0))
    {
      lathe_transfer_warn (
        self->export->transfer,
        _ ("LDtk has only sheets of square tiles, so the tiles of “%s” were left out."), name);
      return;
    }

  LATHE_EACH_VALUE (known, *list)
    if (lathe_ldtk_has_tag (known, tag)
        || (has_home
            && lathe_value_get_int (known, "uid", -1)
                 == lathe_value_get_int (*tileset, "ldtk", -2)))
      place = known_index;

  if (place == lathe_value_count (*list))
    {
      g_autofree char *identifier = lathe_ldtk_make_identifier (name, *list);
      LatheValue *made = lathe_ldtk_new (LATHE_LDTK_TILESET);

      lathe_value_set_text (&made, "identifier", identifier);
      lathe_value_set_int (&made, "uid", self->defs.next_uid++);
      if (is_palette)
        lathe_value_append (lathe_value_edit (&made, "tags"),
                            lathe_value_new_text (LATHE_LDTK_PALETTE_TAG));
      lathe_value_append (list, made);
    }

  definition = lathe_value_edit_at (list, place);
  if (!lathe_ldtk_has_tag (*definition, tag))
    lathe_value_append (lathe_value_edit (definition, "tags"), lathe_value_new_text (tag));

  lathe_map_copy_member (definition, "relPath", *tileset, "image");
  lathe_value_set_int (definition, "pxWid", lathe_map_get_int (*tileset, "imagewidth", 0));
  lathe_value_set_int (definition, "pxHei", lathe_map_get_int (*tileset, "imageheight", 0));
  lathe_value_set_int (definition, "tileGridSize", lathe_map_get_int (*tileset, "tilewidth", 1));
  lathe_value_set_int (definition, "spacing", lathe_map_get_int (*tileset, "spacing", 0));
  lathe_value_set_int (definition, "padding", lathe_map_get_int (*tileset, "margin", 0));
  lathe_value_set_int (definition, "__cWid", count_across (*tileset, "imagewidth"));
  lathe_value_set_int (definition, "__cHei", count_across (*tileset, "imageheight"));
  lathe_map_copy_member (tileset, "uid", *definition, "uid");
}

const LatheValue *
lathe_ldtk_locate (const LatheLdtkWriter *self,
                   const LatheMap *map,
                   guint32 gid,
                   int *id,
                   LatheCell *corner)
{
  const LatheValue *tileset = lathe_value_at (lathe_value_get (map->tree, "tilesets"),
                                              lathe_map_find_tileset (map->tree, gid));
  const LatheValue *definition = lathe_ldtk_find (lathe_ldtk_defs_get (&self->defs, "tilesets"),
                                                  lathe_value_get_int (tileset, "uid", -1));
  int columns = MAX (1, lathe_map_get_int (tileset, "columns", 1));
  int own = (int) ((gid & ~LATHE_GID_FLAGS) - lathe_value_get_int (tileset, "firstgid", 1));
  int step = lathe_map_get_int (definition, "tileGridSize", 1)
             + lathe_map_get_int (definition, "spacing", 0);
  int padding = lathe_map_get_int (definition, "padding", 0);

  if (definition == NULL)
    return NULL;

  *id = own / columns * lathe_map_get_int (definition, "__cWid", 1) + own % columns;
  *corner = LATHE_CELL (padding + own % columns * step, padding + own / columns * step);
  return definition;
}

LatheValue *
lathe_ldtk_new_tile_rect (const LatheLdtkWriter *self, const LatheMap *map, guint32 gid)
{
  LatheValue *rect = NULL;
  LatheCell corner;
  int id;
  const LatheValue *definition = lathe_ldtk_locate (self, map, gid, &id, &corner);

  if (definition == NULL)
    return lathe_value_new_null ();

  lathe_map_copy_member (&rect, "tilesetUid", definition, "uid");
  lathe_value_set_int (&rect, "x", corner.x);
  lathe_value_set_int (&rect, "y", corner.y);
  lathe_map_copy_member (&rect, "w", definition, "tileGridSize");
  lathe_map_copy_member (&rect, "h", definition, "tileGridSize");
  return rect;
}

/* LDtk draws an IntGrid in flat colours. */
static char *
choose_color (const LatheSchema *schema, guint32 code)
{
  static const char *const others[] = { "#99C1F1", "#F9F06B", "#FFBE6F", "#F66151",
                                        "#DC8ADD", "#8FF0A4", "#CDAB8F" };
  const LatheTerrain *terrain = lathe_schema_find_terrain (schema, (char) code);

  if (code > LATHE_PALETTE_HEIGHT)
    return g_strdup_printf ("#FF%02X00", 255 - (code - LATHE_PALETTE_HEIGHT) * 27);

  if (terrain->flags & LATHE_TERRAIN_WALL)
    return g_strdup ("#241F31");

  if (terrain->symbol == schema->floor || terrain->symbol == schema->blank)
    return g_strdup (terrain->symbol == schema->floor ? "#DEDDDA" : "#77767B");

  return g_strdup (others[(terrain - schema->terrains + 4) % G_N_ELEMENTS (others)]);
}

static const LatheValue *
find_palette (const LatheMap *map, const char *rules_id)
{
  LATHE_EACH_VALUE (tileset, lathe_value_get (map->tree, "tilesets"))
    if (g_strcmp0 (lathe_map_get_text_property (tileset, LATHE_OWN ("palette")), rules_id) == 0)
      return tileset;

  return NULL;
}

/* A value is its tile's place in the palette, from 1. */
static LatheValue *
list_values (LatheLdtkWriter *self,
             const LatheMap *map,
             const LatheValue *palette,
             gboolean heights)
{
  const LatheSchema *schema =
    lathe_catalog_find (lathe_map_get_text_property (palette, LATHE_OWN ("palette")))->schema;
  LatheValue *values = lathe_value_new_array ();

  LATHE_EACH_VALUE (tile, lathe_value_get (palette, "tiles"))
    {
      guint32 code = lathe_palette_read (schema, lathe_value_get_text (tile, "type", ""));
      g_autofree char *color = NULL;
      LatheValue *value = NULL;

      if (code == LATHE_PALETTE_OBJECT || (code > LATHE_PALETTE_HEIGHT) != heights)
        continue;

      color = heights || lathe_schema_find_terrain (schema, (char) code) != NULL
                ? choose_color (schema, code)
                : g_strdup ("#E01B24");
      lathe_value_set_int (&value, "value", (gint64) tile_index + 1);
      lathe_map_copy_member (&value, "identifier", tile, "type");
      lathe_value_set_text (&value, "color", color);
      lathe_value_set (&value, "tile",
                       lathe_ldtk_new_tile_rect (
                         self, map, lathe_value_get_int (palette, "firstgid", 1) + tile_index));
      lathe_value_set_int (&value, "groupUid", 0);
      lathe_value_append (&values, value);
    }

  return values;
}

/* Adds the definition's uid to the layer's "uids". *PLACE is that of the one below it. */
static void
define_layer (LatheLdtkWriter *self,
              const LatheMap *map,
              LatheValue **layer,
              const char *type,
              gint64 tileset_uid,
              size_t *place)
{
  LatheValue **list = lathe_ldtk_defs_edit (&self->defs, "layers");
  const char *role = lathe_map_get_text_property (*layer, LATHE_OWN ("role"));
  const char *rules_id = lathe_value_get_text (*layer, "palette", NULL);
  int grid = lathe_map_get_int (*layer, "gridsize", lathe_map_get_int (map->tree, "tilewidth", 1));
  g_autoptr (LatheValue) note = NULL;
  LatheValue **definition;
  gboolean made;
  size_t found;

  lathe_map_copy_member (&note, "name", *layer, "name");
  lathe_value_set_text (&note, "role", role);
  lathe_value_set_text (&note, "rules", rules_id);
  lathe_value_set_text (&note, "type", type);
  lathe_value_set_int (&note, "grid", grid);
  lathe_map_copy_member (&note, "opacity", *layer, "opacity");
  if (lathe_map_get_property (*layer, LATHE_OWN ("stacked")) != NULL)
    lathe_value_set_bool (&note, "stacked", TRUE);
  if (tileset_uid >= 0)
    lathe_value_set_int (&note, "tileset", tileset_uid);
  if (lathe_value_get (*layer, "rules") != NULL)
    {
      g_autofree char *rules = lathe_json_to_string (lathe_value_get (*layer, "rules"));

      lathe_value_set_int (&note, "set", g_str_hash (rules));
    }

  /* Two layers of one level that are alike in all this still need a definition each. */
  for (int twin = 2;
       (found = lathe_ldtk_defs_ensure (&self->defs, list, LATHE_LDTK_LAYER, note, *place, &made))
         >= *place
       && !made;
       twin++)
    lathe_value_set_int (&note, "twin", twin);

  *place = found;
  definition = lathe_value_edit_at (list, found);
  lathe_value_append (lathe_value_edit (layer, "uids"),
                      lathe_value_ref (lathe_value_get (*definition, "uid")));
  if (!made)
    return;

  lathe_value_set_text (definition, "__type", type);
  lathe_value_set_text (definition, "type", type);
  lathe_value_set_int (definition, "gridSize", grid);
  lathe_value_set (definition, "displayOpacity",
                   lathe_map_new_number (g_strcmp0 (role, "heights") == 0
                                           ? 0.4
                                           : lathe_value_get_real (*layer, "opacity", 1)));
  if (tileset_uid >= 0)
    lathe_value_set_int (definition, "tilesetDefUid", tileset_uid);
  if (lathe_value_get (*layer, "rules") != NULL)
    lathe_ldtk_define_rules (self, *layer, definition);
  if (rules_id != NULL)
    lathe_value_set (
      definition, "intGridValues",
      list_values (self, map, find_palette (map, rules_id), g_strcmp0 (role, "heights") == 0));
}

/* An LDtk layer has one tileset, so a layer that mixes them becomes several. */
static void
define_tile_layers (LatheLdtkWriter *self, const LatheMap *map, LatheValue **layer, size_t *place)
{
  const LatheValue *tilesets = lathe_value_get (map->tree, "tilesets");
  const LatheCells *cells = lathe_map_get_block (map, *layer);
  g_autofree gboolean *used = g_new0 (gboolean, lathe_value_count (tilesets) + 1);
  const LatheValue *home = lathe_ldtk_find (lathe_ldtk_defs_get (&self->defs, "layers"),
                                            lathe_value_get_int (*layer, "ldtk", -1));
  gint64 home_tileset = lathe_value_get_int (home, "tilesetDefUid", -2);
  guint32 last = 0;

  LATHE_EACH_VALUE (instance,
                    lathe_value_get (lathe_value_get (map->tree, "ldtk"), "layerInstances"))
    if (home != NULL
        && lathe_value_get_int (instance, "layerDefUid", -1)
             == lathe_value_get_int (home, "uid", -2))
      home_tileset = lathe_value_get_int (instance, "overrideTilesetUid", home_tileset);

  for (int y = 0; y < lathe_cells_get_height (cells); y++)
    {
      const guint32 *row = lathe_cells_get_row (cells, y);

      for (int x = 0; x < lathe_cells_get_width (cells); x++)
        if (row[x] != 0 && row[x] != last)
          {
            last = row[x];
            used[lathe_map_find_tileset (map->tree, last)] = TRUE;
            if (last & (LATHE_GID_FLIP_DIAGONAL | LATHE_GID_TURN_HEX))
              lathe_transfer_warn (
                self->export->transfer,
                _ ("LDtk cannot turn a tile, so turned tiles are only flipped there."));
          }
    }

  LATHE_EACH_VALUE (tileset, tilesets)
    {
      gint64 uid = lathe_value_get_int (tileset, "uid", -1);

      if (used[tileset_index] && uid >= 0 && uid != home_tileset)
        define_layer (self, map, layer, "Tiles", uid, place);
    }
}

static void
define_entity (LatheLdtkWriter *self,
               const LatheMap *map,
               LatheValue **object,
               const LatheSchema *schema)
{
  LatheValue **list = lathe_ldtk_defs_edit (&self->defs, "entities");
  const char *name = lathe_value_get_text (*object, "type", "");
  const LatheObjectType *type =
    schema != NULL ? lathe_schema_find_object_type (schema, name) : NULL;
  gint64 home = lathe_value_get_int (lathe_value_get (*object, "ldtk"), "defUid", -1);
  guint32 gid = lathe_value_get_int (*object, "gid", 0) & ~LATHE_GID_FLAGS;
  g_autoptr (LatheValue) note = NULL;
  size_t place = G_MAXSIZE;
  LatheValue **definition;
  gboolean made = FALSE;

  LATHE_EACH_VALUE (known, *list)
    if (lathe_value_get_int (known, "uid", -2) == home)
      place = known_index;

  if (lathe_value_get (*object, "polygon") != NULL || lathe_value_get (*object, "polyline") != NULL
      || lathe_value_get (*object, "text") != NULL
      || lathe_value_get_real (*object, "rotation", 0) != 0)
    lathe_transfer_warn (
      self->export->transfer,
      _ ("LDtk has no polygons, text or rotation, so such objects are plain entities there."));

  lathe_value_set_text (&note, "name", name);
  if (schema == NULL && gid != 0)
    lathe_value_set_int (&note, "tile", gid);
  if (place == G_MAXSIZE)
    place = lathe_ldtk_defs_ensure (&self->defs, list, LATHE_LDTK_ENTITY, note, G_MAXSIZE, &made);

  definition = lathe_value_edit_at (list, place);
  if (made)
    {
      LatheValue *rect = lathe_ldtk_new_tile_rect (self, map, gid);

      lathe_map_copy_member (definition, "width", map->tree, "tilewidth");
      lathe_map_copy_member (definition, "height", map->tree, "tileheight");
      lathe_map_copy_member (definition, "tilesetId", rect, "tilesetUid");
      lathe_value_set_text (definition, "renderMode",
                            lathe_value_count (rect) > 0 ? "Tile" : "Rectangle");
      lathe_value_set_int (definition, "lineOpacity", lathe_value_count (rect) == 0);
      lathe_value_set (definition, "tileRect", rect);
    }

  lathe_ldtk_define_fields (&self->defs, lathe_value_edit (definition, "fieldDefs"), *object,
                            type != NULL ? type->properties : NULL);
  lathe_map_copy_member (object, "uid", *definition, "uid");
}

static void
define_objects (LatheLdtkWriter *self,
                const LatheMap *map,
                LatheValue **layer,
                gboolean at_home,
                size_t *place)
{
  gboolean in_game = lathe_map_get_property (*layer, LATHE_OWN ("role")) != NULL;
  const LatheRuleSet *rules =
    lathe_catalog_find (lathe_map_get_text_property (map->tree, LATHE_OWN ("rules")));

  if (!at_home)
    define_layer (self, map, layer, "Entities", -1, place);

  for (size_t i = 0; i < lathe_value_count (lathe_value_get (*layer, "objects")); i++)
    define_entity (self, map, lathe_value_edit_at (lathe_value_edit (layer, "objects"), i),
                   in_game ? rules->schema : NULL);
}

/* LDtk draws an auto-layer again once its rules are marked so. */
static void
invalidate_rules (LatheLdtkWriter *self)
{
  LatheValue **layers = lathe_ldtk_defs_edit (&self->defs, "layers");

  for (size_t i = 0; i < lathe_value_count (*layers); i++)
    for (size_t j = 0;
         j < lathe_value_count (lathe_value_get (lathe_value_at (*layers, i), "autoRuleGroups"));
         j++)
      {
        LatheValue **group = lathe_value_edit_at (
          lathe_value_edit (lathe_value_edit_at (layers, i), "autoRuleGroups"), j);

        for (size_t k = 0; k < lathe_value_count (lathe_value_get (*group, "rules")); k++)
          lathe_value_set_bool (lathe_value_edit_at (lathe_value_edit (group, "rules"), k),
                                "invalidated", TRUE);
      }
}

static void
define_auto_layer (LatheLdtkWriter *self,
                   const LatheMap *map,
                   LatheValue **layer,
                   gboolean at_home,
                   size_t *place)
{
  const LatheValue *tileset =
    lathe_value_at (lathe_value_get (map->tree, "tilesets"),
                    lathe_map_find_tileset (map->tree, lathe_value_get_int (*layer, "tileset", 0)));

  if (!at_home && lathe_value_get (*layer, "tileset") != NULL)
    define_layer (self, map, layer, "AutoLayer", lathe_value_get_int (tileset, "uid", -1), place);
  else if (at_home && lathe_value_get_bool (*layer, "edited", FALSE)
           && g_hash_table_add (
             self->defs.names, g_strdup_printf ("rules/%d", lathe_map_get_int (*layer, "ldtk", 0))))
    lathe_ldtk_define_rules (
      self, *layer, lathe_value_edit_at (lathe_ldtk_defs_edit (&self->defs, "layers"), *place));
}

/* Our own auto-layers read the Terrain layer, which may be defined after them. */
static void
connect_auto_layers (LatheLdtkWriter *self, const LatheMap *map)
{
  LatheValue **list = lathe_ldtk_defs_edit (&self->defs, "layers");
  const LatheValue *terrain = NULL;

  LATHE_EACH_VALUE (layer, lathe_value_get (map->tree, "layers"))
    if (g_strcmp0 (lathe_map_get_text_property (layer, LATHE_OWN ("role")), "terrain") == 0)
      terrain = lathe_value_at (lathe_value_get (layer, "uids"), 0);

  for (size_t i = 0; terrain != NULL && i < lathe_value_count (*list); i++)
    if (lathe_map_layer_is (lathe_value_at (*list, i), "AutoLayer")
        && lathe_value_get_int (lathe_value_at (*list, i), "autoSourceLayerDefUid", -1) < 0
        && lathe_value_get_text (lathe_value_at (*list, i), "doc", NULL) != NULL)
      lathe_value_set (lathe_value_edit_at (list, i), "autoSourceLayerDefUid",
                       lathe_value_ref (terrain));
}

static void
define_one (LatheLdtkWriter *self, const LatheMap *map, LatheValue **layer, size_t *place)
{
  const char *type = lathe_map_layer_is (*layer, "objectgroup")   ? "Entities"
                     : lathe_value_get (*layer, "values") != NULL ? "IntGrid"
                                                                  : "Tiles";
  gboolean at_home = FALSE;

  LATHE_EACH_VALUE (known, lathe_ldtk_defs_get (&self->defs, "layers"))
    if (lathe_value_get_int (known, "uid", -2) == lathe_value_get_int (*layer, "ldtk", -1))
      {
        at_home = lathe_map_layer_is (*layer, "autolayer")
                  || g_str_equal (lathe_value_get_text (known, "type", ""), type);
        *place = known_index;
      }

  if (at_home)
    lathe_value_append (lathe_value_edit (layer, "uids"),
                        lathe_value_ref (lathe_value_get (*layer, "ldtk")));

  if (lathe_value_get_bool (*layer, "changed", FALSE))
    invalidate_rules (self);

  if (lathe_map_layer_is (*layer, "objectgroup"))
    define_objects (self, map, layer, at_home, place);
  else if (lathe_map_layer_is (*layer, "autolayer"))
    define_auto_layer (self, map, layer, at_home, place);
  else if (lathe_value_get (*layer, "palette") != NULL)
    define_layer (self, map, layer, "IntGrid", -1, place);
  else if (lathe_map_get_block (map, *layer) != NULL && lathe_value_get (*layer, "values") == NULL)
    define_tile_layers (self, map, layer, place);
}

void
lathe_ldtk_define_map (LatheLdtkWriter *self, LatheMap *map)
{
  size_t place = lathe_value_count (lathe_ldtk_defs_get (&self->defs, "layers"));

  for (size_t i = 0; i < lathe_value_count (lathe_value_get (map->tree, "tilesets")); i++)
    define_tileset (self, lathe_value_edit_at (lathe_value_edit (&map->tree, "tilesets"), i));

  for (size_t i = 0; i < lathe_value_count (lathe_value_get (map->tree, "layers")); i++)
    define_one (self, map, lathe_value_edit_at (lathe_value_edit (&map->tree, "layers"), i),
                &place);

  connect_auto_layers (self, map);
  lathe_ldtk_define_fields (&self->defs, lathe_ldtk_defs_edit (&self->defs, "levelFields"),
                            map->tree, NULL);
}
