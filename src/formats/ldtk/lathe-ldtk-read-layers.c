/* Reads the layer instances of an LDtk level into a map.
 *
 * An auto-layer gives two layers: the tiles that LDtk chose, and a hidden one that runs its rules.
 */

#include "formats/exchange/lathe-map-properties.h"
#include "formats/exchange/lathe-tile-sink.h"
#include "formats/ldtk/lathe-ldtk.h"

#define MAX_INSTANCES 256

typedef struct
{
  LatheLdtkReader *reader;
  LatheMap *map;
  LatheJsonSpan span;
  LatheValue *instance;
  const LatheValue *definition;
  LatheValue *note;
  LatheCells *numbers;
} Instance;

typedef struct
{
  LatheCell place;
  guint32 gid;
  double opacity;
} Tile;

static void
clear_instance (gpointer data)
{
  Instance *self = data;

  g_clear_pointer (&self->instance, lathe_value_unref);
  g_clear_pointer (&self->note, lathe_value_unref);
  g_clear_pointer (&self->numbers, lathe_cells_free);
}

static int
get_grid (const Instance *self)
{
  return CLAMP (lathe_map_get_int (self->instance, "__gridSize", 16), 1, LATHE_MAX_SIDE);
}

static LatheCell
get_pair (const LatheValue *owner, const char *key)
{
  const LatheValue *pair = lathe_value_get (owner, key);

  return LATHE_CELL ((int) CLAMP (lathe_value_as_real (lathe_value_at (pair, 0), 0), -1e7, 1e7),
                     (int) CLAMP (lathe_value_as_real (lathe_value_at (pair, 1), 0), -1e7, 1e7));
}

static LatheValue *
new_layer (Instance *self, const char *type)
{
  static const char *const noted[] = { "role", "stacked" };
  const char *identifier = lathe_value_get_text (self->instance, "__identifier", "");
  LatheValue *layer = NULL;

  lathe_value_set_text (&layer, "type", type);
  lathe_value_set_text (&layer, "name", lathe_value_get_text (self->note, "name", identifier));
  lathe_map_copy_member (&layer, "opacity", self->instance, "__opacity");
  lathe_map_copy_member (&layer, "visible", self->instance, "visible");
  lathe_map_copy_member (&layer, "offsetx", self->instance, "__pxTotalOffsetX");
  lathe_map_copy_member (&layer, "offsety", self->instance, "__pxTotalOffsetY");
  lathe_map_copy_member (&layer, "ldtk", self->instance, "layerDefUid");

  for (gsize i = 0; i < G_N_ELEMENTS (noted); i++)
    if (lathe_value_get (self->note, noted[i]) != NULL)
      {
        g_autofree char *name = g_strconcat (LATHE_OWN (""), noted[i], NULL);

        lathe_map_add_property (&layer, name,
                                lathe_value_ref (lathe_value_get (self->note, noted[i])));
      }

  if (g_str_equal (type, "tilelayer")
      && get_grid (self) != lathe_map_get_int (self->map->tree, "tilewidth", 0))
    {
      LatheValue **grid = lathe_value_edit (lathe_value_edit (&layer, "art"), "grid");

      lathe_value_set_int (grid, "width", get_grid (self));
      lathe_value_set_int (grid, "height", get_grid (self));
    }

  return layer;
}

static void
add_layer (Instance *self, LatheValue *layer, gboolean only_a_picture)
{
  if (only_a_picture)
    lathe_map_add_property (&layer, LATHE_OWN ("picture"), lathe_value_new_bool (TRUE));

  lathe_value_append (lathe_value_edit (&self->map->tree, "layers"), layer);
}

static gboolean
read_numbers (Instance *self, GError **error)
{
  g_autoptr (LatheValue) size = NULL;
  g_autoptr (LatheTileSink) sink = NULL;
  LatheJsonSpan csv;

  if (!g_str_equal (lathe_value_get_text (self->instance, "__type", ""), "IntGrid"))
    return TRUE;

  if (!lathe_json_find (self->span, "intGridCsv", &csv) || *csv.start != '[')
    return lathe_malformed (
      error, _ ("It has no “intGridCsv”. Save the project again with LDtk 1.0 or later"));

  lathe_map_copy_member (&size, "width", self->instance, "__cWid");
  lathe_map_copy_member (&size, "height", self->instance, "__cHei");
  sink = lathe_tile_sink_new (&self->reader->import->allowance, size, "csv", NULL, error);
  return sink != NULL && lathe_tile_sink_feed (sink, csv.start + 1, csv.end - csv.start - 2, error)
         && (self->numbers = lathe_tile_sink_finish (sink, error)) != NULL;
}

static guint32
add_first_gid (guint32 number, gpointer first_gid)
{
  return MIN (number, LATHE_MAX_SLOT) - 1 + GPOINTER_TO_UINT (first_gid);
}

/* The values of our terrain and height layers are named as a palette's tiles are. */
static void
add_painted (Instance *self)
{
  const LatheValue *tilesets = lathe_value_get (self->map->tree, "tilesets");
  guint32 first =
    lathe_value_get_int (lathe_value_at (tilesets, lathe_value_count (tilesets) - 1), "firstgid", 0)
    + LATHE_MAX_SLOT + 1;
  LatheMemo memo = { add_first_gid, GUINT_TO_POINTER (first) };
  LatheValue *layer = new_layer (self, "tilelayer");
  LatheValue *palette = NULL;

  lathe_value_set_int (&palette, "firstgid", first);
  lathe_map_add_property (&palette, LATHE_OWN ("palette"), lathe_value_new_bool (TRUE));
  LATHE_EACH_VALUE (value, lathe_value_get (self->definition, "intGridValues"))
    {
      LatheValue *tile = NULL;

      lathe_value_set_int (&tile, "id", lathe_map_get_int (value, "value", 0) - 1);
      lathe_map_copy_member (&tile, "type", value, "identifier");
      lathe_value_append (lathe_value_edit (&palette, "tiles"), tile);
    }

  lathe_value_append (lathe_value_edit (&self->map->tree, "tilesets"), palette);
  lathe_memo_translate (&memo, self->numbers);
  lathe_map_attach_block (self->map, &layer, lathe_cells_copy (self->numbers));
  add_layer (self, layer, FALSE);
}

static guint32
hold_number (guint32 number, gpointer data)
{
  return MIN (number, LATHE_MAX_SLOT);
}

/* The IntGrid of SOURCE, with this instance's rules on it. */
static void
add_numbers (Instance *self, const Instance *source)
{
  const char *name = lathe_value_get_text (self->instance, "__identifier", "");
  LatheMemo memo = { hold_number };
  LatheCells *numbers = lathe_cells_copy (source->numbers);
  LatheValue *layer = new_layer (self, "tilelayer");
  LatheValue *values = lathe_value_new_object ();

  LATHE_EACH_VALUE (value, lathe_value_get (source->definition, "intGridValues"))
    {
      g_autofree char *digits = g_strdup_printf ("%d", lathe_map_get_int (value, "value", 0));

      lathe_map_copy_member (&values, digits, value, "identifier");
    }

  lathe_value_set (&layer, "values", values);
  lathe_value_set_bool (&layer, "visible", FALSE);
  if (lathe_value_get (self->reader->auto_sets, name) != NULL)
    lathe_map_copy_member (lathe_value_edit (&layer, "art"), "auto_set", self->reader->auto_sets,
                           name);

  if (source != self)
    {
      g_autofree char *title = g_strconcat (name, " (rules)", NULL);

      lathe_value_set_text (&layer, "name", title);
    }

  lathe_memo_translate (&memo, numbers);
  lathe_map_attach_block (self->map, &layer, numbers);
  add_layer (self, layer, source != self);
}

static void
add_free_tiles (Instance *self, const GArray *tiles, int side, gboolean automatic)
{
  LatheValue *layer = new_layer (self, "objectgroup");

  lathe_value_set_text (&layer, "draworder", "index");
  for (guint i = 0; i < tiles->len; i++)
    {
      const Tile *tile = &g_array_index (tiles, Tile, i);
      LatheValue *object = NULL;

      lathe_value_set_int (&object, "gid", tile->gid);
      lathe_value_set_int (&object, "x", tile->place.x);
      lathe_value_set_int (&object, "y", tile->place.y + side);
      lathe_value_set_int (&object, "width", side);
      lathe_value_set_int (&object, "height", side);
      if (tile->opacity != 1)
        lathe_value_set_real (&object, "opacity", tile->opacity);

      lathe_value_append (lathe_value_edit (&layer, "objects"), object);
    }

  lathe_value_set_bool (&layer, "locked", automatic);
  add_layer (self, layer, automatic);
}

static gboolean
add_planes (Instance *self, const GArray *tiles, int side, gboolean automatic, GError **error)
{
  gint64 width = lathe_value_get_int (self->instance, "__cWid", 0);
  gint64 height = lathe_value_get_int (self->instance, "__cHei", 0);
  LatheCells *planes[LATHE_MAX_STACK];
  guint count = 0;

  for (guint i = 0; i < tiles->len || count == 0; i++)
    {
      Tile tile = i < tiles->len ? g_array_index (tiles, Tile, i) : (Tile){ { 0, 0 } };
      LatheCell cell = { tile.place.x / get_grid (self), tile.place.y / get_grid (self) };
      guint depth = 0;

      while (depth < count && depth < LATHE_MAX_STACK - 1
             && lathe_cells_get (planes[depth], cell) != 0)
        depth++;

      if (depth == count)
        {
          LatheValue *layer;

          if (!lathe_allowance_spend_area (&self->reader->import->allowance, LATHE_COST_TILES,
                                           width, height, error))
            return FALSE;

          /* LDtk hangs a large tile from its cell's top, where we stand it on the bottom. */
          layer = new_layer (self, "tilelayer");
          lathe_value_set_int (&layer, "offsety",
                               lathe_map_get_int (layer, "offsety", 0) + side - get_grid (self));
          lathe_value_set_bool (&layer, "locked", automatic);
          if (count > 0)
            lathe_map_add_property (&layer, LATHE_OWN ("stacked"), lathe_value_new_bool (TRUE));

          planes[count] = lathe_cells_new ((int) width, (int) height, sizeof (guint32), 0);
          lathe_map_attach_block (self->map, &layer, planes[count++]);
          add_layer (self, layer, automatic);
        }

      lathe_cells_set (planes[depth], cell, tile.gid);
    }

  return TRUE;
}

/* The tiles that rules chose go back to LDtk as they came, so they are kept as text: x, y, the
 * source's x and y, flips, id, opacity and the two numbers of "d". */
static void
remember_tile (GString *text, const LatheValue *tile)
{
  LatheCell place = get_pair (tile, "px");
  LatheCell source = get_pair (tile, "src");
  LatheCell cause = get_pair (tile, "d");

  g_string_append_printf (text, "%d %d %d %d %d %d ", place.x, place.y, source.x, source.y,
                          lathe_map_get_int (tile, "f", 0), lathe_map_get_int (tile, "t", 0));
  lathe_json_append_number (text, lathe_value_get_real (tile, "a", 1));
  g_string_append_printf (text, " %d %d;", cause.x, cause.y);
}

static gboolean
add_tiles (Instance *self, gboolean automatic, GError **error)
{
  gint64 uid = lathe_value_get_int (self->instance, "__tilesetDefUid", -1);
  LatheAllowance *allowance = &self->reader->import->allowance;
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean on_grid = TRUE;
  int side = get_grid (self);
  LatheJsonSpan span;
  LatheJsonIter iter;

  if (!lathe_json_find (self->span, automatic ? "autoLayerTiles" : "gridTiles", &span))
    return TRUE;

  lathe_json_iter_init (&iter, span);
  while (lathe_json_iter_next (&iter))
    {
      g_autoptr (LatheValue) value = lathe_json_parse_span (iter.value, error);
      LatheCell source = get_pair (value, "src");
      int flips = lathe_map_get_int (value, "f", 0);
      Tile tile = { get_pair (value, "px"),
                    lathe_ldtk_find_gid (self->reader, uid, source.x, source.y, &side),
                    lathe_value_get_real (value, "a", 1) };

      if (value == NULL || !lathe_allowance_spend (allowance, LATHE_COST_TILES, 16, error))
        return FALSE;

      if (automatic)
        remember_tile (text, value);

      if (tile.gid == 0)
        {
          lathe_transfer_warn (self->reader->import->transfer,
                               _ ("Some tiles belong to no tileset, and were left out."));
          continue;
        }

      tile.gid |= (flips & 1 ? LATHE_GID_FLIP_X : 0) | (flips & 2 ? LATHE_GID_FLIP_Y : 0);
      on_grid = on_grid && tile.opacity == 1 && tile.place.x % get_grid (self) == 0
                && tile.place.y % get_grid (self) == 0;
      g_array_append_val (tiles, tile);
    }

  if (text->len > 0)
    lathe_value_set_text (&self->instance, "autoLayerTiles", text->str);

  /* Every level has an instance of the layers that an export made for any of them. */
  if (tiles->len == 0 && (automatic || self->note != NULL))
    return TRUE;

  if (on_grid || !automatic)
    return add_planes (self, tiles, side, automatic, error);

  if (!lathe_allowance_spend (allowance, LATHE_COST_VALUES, (guint64) tiles->len * LATHE_NODE_COST,
                              error))
    return FALSE;

  add_free_tiles (self, tiles, side, automatic);
  return TRUE;
}

static LatheValue *
read_entity (Instance *self, const LatheValue *entity, gboolean in_game)
{
  const LatheValue *definition = lathe_ldtk_find (lathe_value_get (self->reader->defs, "entities"),
                                                  lathe_value_get_int (entity, "defUid", -1));
  const LatheValue *pivot = lathe_value_get (entity, "__pivot");
  const LatheValue *picture = lathe_value_get (entity, "__tile");
  g_autoptr (LatheValue) note = lathe_ldtk_dup_note (definition);
  double width = lathe_map_get_int (entity, "width", get_grid (self));
  double height = lathe_map_get_int (entity, "height", get_grid (self));
  LatheCell place = get_pair (entity, "px");
  LatheValue *object = NULL;
  int side = 0;
  guint32 gid = lathe_ldtk_find_gid (self->reader, lathe_value_get_int (picture, "tilesetUid", -1),
                                     lathe_map_get_int (picture, "x", 0),
                                     lathe_map_get_int (picture, "y", 0), &side);

  if (in_game || lathe_map_get_int (picture, "w", 0) != side
      || lathe_map_get_int (picture, "h", 0) != side)
    gid = 0;

  lathe_value_set_text (
    &object, "type",
    lathe_value_get_text (note, "name", lathe_value_get_text (entity, "__identifier", "")));
  lathe_value_set (
    &object, "x",
    lathe_map_new_number (place.x - width * lathe_value_as_real (lathe_value_at (pivot, 0), 0)));
  lathe_value_set (
    &object, "y",
    lathe_map_new_number (place.y - height * lathe_value_as_real (lathe_value_at (pivot, 1), 0)
                          + (gid != 0 ? height : 0)));
  lathe_value_set (&object, "width", lathe_map_new_number (width));
  lathe_value_set (&object, "height", lathe_map_new_number (height));
  if (gid != 0)
    lathe_value_set_int (&object, "gid", gid);

  lathe_map_copy_member (&object, "color", entity, "__smartColor");
  lathe_ldtk_read_fields (&object, lathe_value_get (entity, "fieldInstances"),
                          lathe_value_get (definition, "fieldDefs"));
  if (!in_game)
    lathe_value_set (&object, "ldtk",
                     lathe_map_without (entity, "px __grid __worldX __worldY width height"));

  return object;
}

static gboolean
add_entities (Instance *self, GError **error)
{
  g_autoptr (LatheValue) layer = new_layer (self, "objectgroup");
  gboolean in_game = lathe_value_get (self->note, "role") != NULL;
  LatheJsonSpan span;
  LatheJsonIter iter;

  if (!lathe_json_find (self->span, "entityInstances", &span))
    return TRUE;

  lathe_json_iter_init (&iter, span);
  while (lathe_json_iter_next (&iter))
    {
      g_autoptr (LatheValue) entity =
        lathe_ldtk_parse_without (self->reader, iter.value, "", error);

      if (entity == NULL)
        return FALSE;

      lathe_value_append (lathe_value_edit (&layer, "objects"),
                          read_entity (self, entity, in_game));
    }

  if (self->note == NULL || in_game || lathe_value_get (layer, "objects") != NULL)
    add_layer (self, g_steal_pointer (&layer), FALSE);

  return TRUE;
}

static gboolean
add_instance (Instance *self, const GArray *all, GError **error)
{
  const char *type = lathe_value_get_text (self->instance, "__type", "");
  const char *name = lathe_value_get_text (self->instance, "__identifier", "");
  gint64 source = lathe_value_get_int (self->definition, "autoSourceLayerDefUid", -1);

  if (lathe_value_get_real (self->definition, "parallaxFactorX", 0) != 0
      || lathe_value_get_real (self->definition, "parallaxFactorY", 0) != 0)
    lathe_transfer_warn (self->reader->import->transfer,
                         _ ("The parallax of the layer “%s” is not shown. It is kept for export."),
                         name);

  if (g_str_equal (type, "Entities"))
    return add_entities (self, error);

  if (self->numbers != NULL && lathe_value_get (self->note, "role") != NULL)
    {
      add_painted (self);
      return TRUE;
    }

  if (self->numbers != NULL)
    add_numbers (self, self);

  for (guint i = 0; i < all->len && self->numbers == NULL
                    && lathe_value_get (self->reader->auto_sets, name) != NULL;
       i++)
    {
      const Instance *other = &g_array_index (all, Instance, i);

      if (other->numbers == NULL || lathe_value_get (other->note, "role") != NULL
          || lathe_value_get_int (other->instance, "layerDefUid", -2) != source)
        continue;

      if (!lathe_allowance_spend_area (&self->reader->import->allowance, LATHE_COST_TILES,
                                       lathe_cells_get_width (other->numbers),
                                       lathe_cells_get_height (other->numbers), error))
        return FALSE;

      add_numbers (self, other);
    }

  return add_tiles (self, !g_str_equal (type, "Tiles"), error);
}

static gboolean
name_failure (const Instance *self, GError **error)
{
  g_prefix_error (error, _ ("layer “%s”: "),
                  lathe_value_get_text (self->instance, "__identifier", ""));
  return FALSE;
}

gboolean
lathe_ldtk_read_layers (LatheLdtkReader *self,
                        LatheMap *map,
                        LatheJsonSpan span,
                        LatheValue **kept,
                        GError **error)
{
  g_autoptr (GArray) all = g_array_new (FALSE, TRUE, sizeof (Instance));
  LatheJsonIter iter;

  g_array_set_clear_func (all, clear_instance);
  lathe_json_iter_init (&iter, span);
  while (lathe_json_iter_next (&iter))
    {
      Instance one = { self, map, iter.value };

      if (all->len == MAX_INSTANCES)
        {
          g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                       _ ("A map exceeds the limit of %d layers"), MAX_INSTANCES);
          return FALSE;
        }

      one.instance = lathe_ldtk_parse_without (
        self, iter.value, "intGridCsv intGrid autoLayerTiles gridTiles entityInstances", error);
      if (one.instance == NULL)
        return FALSE;

      one.definition = lathe_ldtk_find (lathe_value_get (self->defs, "layers"),
                                        lathe_value_get_int (one.instance, "layerDefUid", -1));
      one.note = lathe_ldtk_dup_note (one.definition);
      g_array_append_val (all, one);
      if (!read_numbers (&g_array_index (all, Instance, all->len - 1), error))
        return name_failure (&one, error);
    }

  /* LDtk lists the top layer first. */
  for (guint i = all->len; i-- > 0;)
    {
      Instance *one = &g_array_index (all, Instance, i);

      if (!add_instance (one, all, error))
        return name_failure (one, error);

      lathe_value_append (kept, lathe_value_ref (one->instance));
    }

  return TRUE;
}
