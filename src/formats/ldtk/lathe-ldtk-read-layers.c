/* Reads the layer instances of an LDtk level into a map. */

#include "document/art/lathe-auto-layer.h"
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
  lathe_map_attach_block (self->map, &layer, lathe_cells_copy (self->numbers));
  lathe_memo_translate (&memo, lathe_map_get_block (self->map, layer));
  add_layer (self, layer, FALSE);
}

static guint32
hold_number (guint32 number, gpointer data)
{
  return MIN (number, LATHE_MAX_SLOT);
}

static LatheCells *
copy_numbers (const Instance *self)
{
  LatheMemo memo = { hold_number };
  LatheCells *numbers = lathe_cells_copy (self->numbers);

  lathe_memo_translate (&memo, numbers);
  return numbers;
}

static LatheValue *
name_values (const Instance *self)
{
  LatheValue *values = lathe_value_new_object ();

  LATHE_EACH_VALUE (value, lathe_value_get (self->definition, "intGridValues"))
    if (value_index < LATHE_FIRST_GROUP)
      {
        g_autofree char *digits = g_strdup_printf ("%d", lathe_map_get_int (value, "value", 0));

        lathe_value_set (&values, digits, lathe_value_new_null ());
        lathe_map_copy_member (&values, digits, value, "identifier");
      }

  return values;
}

static void
add_numbers (Instance *self)
{
  LatheValue *layer = new_layer (self, "tilelayer");

  lathe_value_set (&layer, "values", name_values (self));
  lathe_value_set_bool (&layer, "visible", FALSE);
  lathe_map_attach_block (self->map, &layer, copy_numbers (self));
  add_layer (self, layer, FALSE);
}

static gboolean
charge_for_plane (Instance *self, GError **error)
{
  return lathe_allowance_spend_area (&self->reader->import->allowance, LATHE_COST_TILES,
                                     lathe_value_get_int (self->instance, "__cWid", 0),
                                     lathe_value_get_int (self->instance, "__cHei", 0), error);
}

static LatheCells *
new_plane (const Instance *self)
{
  return lathe_cells_new (lathe_map_get_int (self->instance, "__cWid", 1),
                          lathe_map_get_int (self->instance, "__cHei", 1), sizeof (guint32), 0);
}

/* LDtk hangs a large tile from its cell's top, where we stand it on the bottom. */
static LatheValue *
new_tile_layer (Instance *self)
{
  LatheValue *layer = new_layer (self, "tilelayer");
  int side = get_grid (self);

  lathe_ldtk_find_gid (self->reader, lathe_value_get_int (self->instance, "__tilesetDefUid", -1), 0,
                       0, &side);
  lathe_value_set_int (&layer, "offsety",
                       lathe_map_get_int (layer, "offsety", 0) + side - get_grid (self));
  return layer;
}

static void
add_plane (Instance *self, const LatheValue *model, LatheCells *plane, gboolean stacked)
{
  LatheValue *layer = lathe_value_ref (model);

  if (stacked)
    lathe_map_add_property (&layer, LATHE_OWN ("stacked"), lathe_value_new_bool (TRUE));

  lathe_map_attach_block (self->map, &layer, plane);
  add_layer (self, layer, lathe_value_get (model, "source") != NULL);
}

/* The cell that a tile is in takes it on top of those that it has. */
static gboolean
stack_tile (Instance *self, GPtrArray *planes, const Tile *tile, GError **error)
{
  LatheCell cell = { tile->place.x / get_grid (self), tile->place.y / get_grid (self) };
  guint depth = 0;

  while (depth < planes->len && depth < LATHE_MAX_STACK - 1
         && lathe_cells_get (planes->pdata[depth], cell) != 0)
    depth++;

  if (depth == planes->len)
    {
      if (!charge_for_plane (self, error))
        return FALSE;

      g_ptr_array_add (planes, new_plane (self));
    }

  lathe_cells_set (planes->pdata[depth], cell, tile->gid);
  return TRUE;
}

static gboolean
add_tiles (Instance *self, GError **error)
{
  gint64 uid = lathe_value_get_int (self->instance, "__tilesetDefUid", -1);
  g_autoptr (GPtrArray) planes = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_cells_free);
  g_autoptr (LatheValue) model = new_tile_layer (self);
  LatheJsonSpan span;
  LatheJsonIter iter;

  if (!lathe_json_find (self->span, "gridTiles", &span))
    return TRUE;

  lathe_json_iter_init (&iter, span);
  while (lathe_json_iter_next (&iter))
    {
      g_autoptr (LatheValue) value = lathe_json_parse_span (iter.value, error);
      LatheCell source = lathe_ldtk_get_pair (value, "src");
      int flips = lathe_map_get_int (value, "f", 0);
      int side;
      Tile tile = { lathe_ldtk_get_pair (value, "px"),
                    lathe_ldtk_find_gid (self->reader, uid, source.x, source.y, &side) };

      if (value == NULL
          || !lathe_allowance_spend (&self->reader->import->allowance, LATHE_COST_TILES, 16, error))
        return FALSE;

      if (tile.gid == 0)
        {
          lathe_transfer_warn (self->reader->import->transfer,
                               _ ("Some tiles belong to no tileset, and were left out."));
          continue;
        }

      tile.gid |= (flips & 1 ? LATHE_GID_FLIP_X : 0) | (flips & 2 ? LATHE_GID_FLIP_Y : 0);
      if (!stack_tile (self, planes, &tile, error))
        return FALSE;
    }

  /* Every level has an instance of the layers that an export made for any of them. */
  if (planes->len == 0 && self->note == NULL && !stack_tile (self, planes, &(Tile){ 0 }, error))
    return FALSE;

  for (guint i = 0; i < planes->len; i++)
    add_plane (self, model, lathe_cells_copy (planes->pdata[i]), i > 0);

  return TRUE;
}

static gboolean
has_auto_tiles (const Instance *self)
{
  LatheJsonSpan span;
  LatheJsonIter iter;

  if (!lathe_json_find (self->span, "autoLayerTiles", &span))
    return FALSE;

  lathe_json_iter_init (&iter, span);
  return lathe_json_iter_next (&iter);
}

/* SOURCE is the IntGrid that its rules read, or NULL. */
static gboolean
add_auto_layer (Instance *self, const Instance *source, GError **error)
{
  g_autoptr (LatheValue) model = new_tile_layer (self);
  g_autoptr (LatheCells) numbers = NULL;
  LatheValue **named;
  LatheCells *looks;
  guint set = 0;

  if (self->note != NULL && self->numbers == NULL
      && (lathe_value_get (self->note, "role") != NULL || !has_auto_tiles (self)))
    return TRUE;

  if (source != NULL
      && !lathe_ldtk_find_auto_set (self->reader, self->definition, self->instance, &set, error))
    return FALSE;

  if (set == 0 && !has_auto_tiles (self))
    return TRUE;

  for (int i = 0; i < LATHE_AUTO_N_PLANES; i++)
    if (!charge_for_plane (self, error))
      return FALSE;

  if (lathe_value_get_int (self->definition, "autoTilesKilledByOtherLayerUid", -1) >= 0)
    lathe_transfer_warn (
      self->reader->import->transfer,
      _ (
        "Where you paint here, no other layer hides the tiles of “%s”. The setting is kept for export."),
      lathe_value_get_text (model, "name", ""));

  if (set != 0)
    lathe_value_set_int (lathe_value_edit (&model, "art"), "auto_set", set);

  looks = lathe_ldtk_read_looks (self->reader, self->instance, self->span,
                                 lathe_value_edit (&model, "art"), error);
  if (looks == NULL)
    return FALSE;

  /* Rules that were added to our own Terrain layer are art like any other. */
  lathe_value_set (&model, "properties", NULL);
  lathe_value_set_bool (&model, "locked", TRUE);
  named = lathe_value_edit (&model, "source");
  lathe_map_copy_member (named, "name", source != NULL ? source->instance : NULL, "__identifier");
  lathe_value_set (lathe_value_edit (named, LATHE_KEPT), "values",
                   source != NULL ? name_values (source) : lathe_value_new_object ());
  numbers = source != NULL ? copy_numbers (source) : new_plane (self);
  add_plane (self, model,
             lathe_cells_new_cropped (numbers, LATHE_RECT (0, 0, lathe_cells_get_width (looks),
                                                           lathe_cells_get_height (looks))),
             FALSE);
  add_plane (self, model, looks, TRUE);
  add_plane (self, model, new_plane (self), TRUE);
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
  LatheCell place = lathe_ldtk_get_pair (entity, "px");
  LatheValue *object = NULL;
  int side = 0;
  guint32 gid = lathe_ldtk_find_gid (self->reader, lathe_value_get_int (picture, "tilesetUid", -1),
                                     lathe_map_get_int (picture, "x", 0),
                                     lathe_map_get_int (picture, "y", 0), &side);

  if (in_game)
    gid = 0;

  if (gid != 0
      && (lathe_map_get_int (picture, "w", 0) != side
          || lathe_map_get_int (picture, "h", 0) != side))
    {
      lathe_transfer_warn (
        self->reader->import->transfer,
        _ (
          "The picture of “%s” is not one tile, so it is shown as an outline. It is kept for export."),
        lathe_value_get_text (entity, "__identifier", ""));
      gid = 0;
    }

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

  lathe_value_set_text (&layer, "draworder", "index");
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
  gint64 source_uid = lathe_value_get_int (self->definition, "autoSourceLayerDefUid", -1);
  const Instance *source = self->numbers != NULL ? self : NULL;

  if (lathe_value_get_real (self->definition, "parallaxFactorX", 0) != 0
      || lathe_value_get_real (self->definition, "parallaxFactorY", 0) != 0)
    lathe_transfer_warn (self->reader->import->transfer,
                         _ ("The parallax of the layer “%s” is not shown. It is kept for export."),
                         name);

  if (g_str_equal (type, "Entities"))
    return add_entities (self, error);

  if (g_str_equal (type, "Tiles"))
    return add_tiles (self, error);

  if (self->numbers != NULL && lathe_value_get (self->note, "role") != NULL)
    add_painted (self);
  else if (self->numbers != NULL)
    add_numbers (self);

  for (guint i = 0; i < all->len && source == NULL; i++)
    {
      const Instance *other = &g_array_index (all, Instance, i);

      if (other->numbers != NULL
          && lathe_value_get_int (other->instance, "layerDefUid", -2) == source_uid)
        source = other;
    }

  return add_auto_layer (self, source, error);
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
