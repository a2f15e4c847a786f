/* Reads an LDtk project, a level at a time. */

#include "formats/exchange/lathe-map-properties.h"
#include "formats/lathe-format.h"
#include "formats/lathe-text.h"
#include "formats/ldtk/lathe-ldtk.h"

/* Definitions are searched one by one, for every instance. */
#define MAX_DEFINITIONS 1000

LatheValue *
lathe_ldtk_parse_without (LatheLdtkReader *self,
                          LatheJsonSpan span,
                          const char *keys,
                          GError **error)
{
  g_autoptr (LatheValue) node = lathe_value_new_object ();
  LatheJsonIter iter;

  if (*span.start != '{')
    {
      lathe_malformed (error, _ ("A project, level, layer or entity must be a JSON object"));
      return NULL;
    }

  if (!lathe_allowance_spend (&self->import->allowance, LATHE_COST_VALUES, LATHE_NODE_COST, error))
    return NULL;

  lathe_json_iter_init (&iter, span);
  while (lathe_json_iter_next (&iter))
    {
      g_autofree char *key = lathe_json_dup_string (iter.key);
      g_autoptr (LatheValue) value = NULL;

      if (lathe_map_word_in (key, keys))
        continue;

      value = lathe_json_parse_span (iter.value, error);
      if (value == NULL || !lathe_allowance_spend_tree (&self->import->allowance, value, error)
          || !lathe_allowance_spend_name (&self->import->allowance, lathe_value_count (node) + 1,
                                          error))
        return NULL;

      lathe_value_set (&node, key, g_steal_pointer (&value));
    }

  return g_steal_pointer (&node);
}

static void
set_image (LatheLdtkReader *self, LatheValue **owner, const char *path)
{
  g_autoptr (GFile) file = lathe_transfer_resolve (self->import->transfer, NULL, path);
  g_autofree char *uri = g_file_get_uri (file);

  lathe_value_set_text (owner, "image", uri);
}

static gboolean
read_tileset (LatheLdtkReader *self, const LatheValue *definition, GError **error)
{
  const char *path = lathe_value_get_text (definition, "relPath", NULL);
  size_t place = lathe_value_count (self->tilesets);
  g_autoptr (LatheValue) tileset = NULL;
  LatheTileset added;
  guint number;

  if (lathe_value_get_text (definition, "embedAtlas", NULL) != NULL)
    lathe_transfer_warn (
      self->import->transfer,
      _ (
        "LDtk’s built-in icons are not part of the project, so entities that use them are shown as outlines."));

  LATHE_EACH_VALUE (tag, lathe_value_get (definition, "tags"))
    {
      const char *text = lathe_value_as_text (tag, "");

      if (g_str_equal (text, LATHE_LDTK_PALETTE_TAG))
        return TRUE;

      if (g_str_has_prefix (text, LATHE_LDTK_NUMBER_TAG))
        lathe_map_add_property (
          &tileset, LATHE_OWN ("number"),
          lathe_value_new_int (g_ascii_strtoll (text + strlen (LATHE_LDTK_NUMBER_TAG), NULL, 10)));
    }

  if (path == NULL)
    return TRUE;

  lathe_value_set_int (&tileset, "firstgid", (gint64) place * (LATHE_MAX_SLOT + 1) + 1);
  lathe_map_copy_member (&tileset, "name", definition, "identifier");
  lathe_map_copy_member (&tileset, "tilewidth", definition, "tileGridSize");
  lathe_map_copy_member (&tileset, "tileheight", definition, "tileGridSize");
  lathe_map_copy_member (&tileset, "margin", definition, "padding");
  lathe_map_copy_member (&tileset, "spacing", definition, "spacing");
  lathe_map_copy_member (&tileset, "imagewidth", definition, "pxWid");
  lathe_map_copy_member (&tileset, "imageheight", definition, "pxHei");
  lathe_map_copy_member (&tileset, "ldtk", definition, "uid");
  set_image (self, &tileset, path);

  /* A tile's enum tag serves as its class. */
  LATHE_EACH_VALUE (tag, lathe_value_get (definition, "enumTags"))
    LATHE_EACH_VALUE (id, lathe_value_get (tag, "tileIds"))
      {
        LatheValue *tile = NULL;

        lathe_value_set (&tile, "id", lathe_value_ref (id));
        lathe_map_copy_member (&tile, "type", tag, "enumValueId");
        lathe_value_append (lathe_value_edit (&tileset, "tiles"), tile);
      }

  if ((number = lathe_import_add_tileset (self->import, tileset, error)) == 0)
    return FALSE;

  lathe_tileset_read (&added,
                      lathe_project_find_art (self->import->project, LATHE_ART_TILESETS, number));
  self->columns[place] = added.columns;
  self->numbers[place] = number;
  lathe_value_append (&self->tilesets, g_steal_pointer (&tileset));
  return TRUE;
}

guint
lathe_ldtk_find_tileset (const LatheLdtkReader *self, gint64 uid)
{
  LATHE_EACH_VALUE (tileset, self->tilesets)
    if (lathe_value_get_int (tileset, "ldtk", -2) == uid)
      return self->numbers[tileset_index];

  return 0;
}

guint32
lathe_ldtk_find_gid (const LatheLdtkReader *self, gint64 tileset_uid, int x, int y, int *side)
{
  LATHE_EACH_VALUE (tileset, self->tilesets)
    {
      int margin, step, column, row;

      if (lathe_value_get_int (tileset, "ldtk", -2) != tileset_uid)
        continue;

      *side = lathe_map_get_int (tileset, "tilewidth", 1);
      margin = lathe_map_get_int (tileset, "margin", 0);
      step = *side + lathe_map_get_int (tileset, "spacing", 0);
      column = (x - margin) / step;
      row = (y - margin) / step;
      if (column < 0 || row < 0 || column >= (int) self->columns[tileset_index]
          || row >= LATHE_MAX_SHEET_SIDE)
        return 0;

      return tileset_index * (LATHE_MAX_SLOT + 1) + 1 + (gsize) row * self->columns[tileset_index]
             + column;
    }

  return 0;
}

/* A game's cell is that of our own terrain layer, else of the first IntGrid, else the usual one. */
static int
choose_grid (const LatheLdtkReader *self, const LatheValue *root, const LatheValue *tree)
{
  gint64 noted = lathe_value_as_int (lathe_map_get_property (tree, LATHE_OWN ("grid")), 0);
  int grid = lathe_map_get_int (root, "defaultGridSize", 16);

  LATHE_EACH_VALUE (layer, lathe_value_get (self->defs, "layers"))
    if (noted <= 0 && g_str_equal (lathe_value_get_text (layer, "type", ""), "IntGrid"))
      noted = lathe_map_get_int (layer, "gridSize", grid);

  return (int) CLAMP (noted > 0 ? noted : grid, 1, LATHE_MAX_SIDE);
}

static void
add_background (LatheLdtkReader *self, LatheMap *map, const LatheValue *level)
{
  const char *path = lathe_value_get_text (level, "bgRelPath", NULL);
  const LatheValue *placing = lathe_value_get (level, "__bgPos");
  LatheValue *layer = NULL;

  if (path == NULL)
    return;

  lathe_value_set_text (&layer, "type", "imagelayer");
  lathe_value_set_text (&layer, "name", "Background");
  lathe_value_set_real (
    &layer, "offsetx",
    lathe_value_as_real (lathe_value_at (lathe_value_get (placing, "topLeftPx"), 0), 0));
  lathe_value_set_real (
    &layer, "offsety",
    lathe_value_as_real (lathe_value_at (lathe_value_get (placing, "topLeftPx"), 1), 0));
  set_image (self, &layer, path);
  lathe_value_append (lathe_value_edit (&map->tree, "layers"), layer);
  if (!g_str_equal (lathe_value_get_text (level, "bgPos", "Unscaled"), "Unscaled"))
    lathe_transfer_warn (
      self->import->transfer,
      _ ("The background of “%s” is shown at its own size. How it is fitted is kept for export."),
      map->name);
}

static gboolean read_level (LatheLdtkReader *self,
                            const LatheValue *root,
                            LatheJsonSpan span,
                            gboolean may_be_outside,
                            GError **error);

static gboolean
read_level_file (LatheLdtkReader *self, const LatheValue *root, const char *path, GError **error)
{
  g_autoptr (GFile) file = lathe_transfer_resolve (self->import->transfer, NULL, path);
  g_autoptr (GBytes) bytes =
    lathe_allowance_load (&self->import->allowance, self->import->transfer, file, error);
  g_autoptr (GBytes) text = NULL;
  LatheJsonSpan span;

  if (bytes == NULL)
    return FALSE;

  text = lathe_text_decode (bytes, LATHE_TEXT_UNICODE, error);
  if (text != NULL && lathe_json_scan (text, &span, error)
      && read_level (self, root, span, FALSE, error))
    return TRUE;

  g_prefix_error (error, "%s: ", path);
  return FALSE;
}

static gboolean
read_level (LatheLdtkReader *self,
            const LatheValue *root,
            LatheJsonSpan span,
            gboolean may_be_outside,
            GError **error)
{
  g_autoptr (LatheValue) level =
    lathe_ldtk_parse_without (self, span, "layerInstances __header__", error);
  g_autoptr (LatheMap) map = lathe_map_new (lathe_value_get_text (level, "identifier", "level"));
  const char *path = lathe_value_get_text (level, "externalRelPath", NULL);
  g_autoptr (LatheValue) instances = NULL;
  LatheJsonSpan layers;
  int grid;

  if (level == NULL)
    return FALSE;

  if (!lathe_json_find (span, "layerInstances", &layers) || *layers.start != '[')
    {
      if (path != NULL && may_be_outside)
        return read_level_file (self, root, path, error);

      return lathe_malformed (error, _ ("The level “%s” has no “layerInstances”"), map->name);
    }

  lathe_value_set_text (&map->tree, "type", "map");
  lathe_ldtk_read_fields (&map->tree, lathe_value_get (level, "fieldInstances"),
                          lathe_value_get (self->defs, "levelFields"));
  grid = choose_grid (self, root, map->tree);
  lathe_value_set_int (&map->tree, "tilewidth", grid);
  lathe_value_set_int (&map->tree, "tileheight", grid);
  lathe_value_set_int (
    &map->tree, "width",
    (CLAMP (lathe_value_get_int (level, "pxWid", 0), 0, G_MAXINT64 / 2) + grid - 1) / grid);
  lathe_value_set_int (
    &map->tree, "height",
    (CLAMP (lathe_value_get_int (level, "pxHei", 0), 0, G_MAXINT64 / 2) + grid - 1) / grid);
  lathe_value_set (&map->tree, "tilesets", lathe_value_ref (self->tilesets));
  if (lathe_map_get_property (map->tree, LATHE_OWN ("rules")) == NULL
      || lathe_value_get_text (level, "bgColor", NULL) != NULL)
    lathe_map_copy_member (&map->tree, "backgroundcolor", level, "__bgColor");

  add_background (self, map, level);
  self->level = level;
  if (lathe_ldtk_read_layers (self, map, layers, &instances, error))
    {
      lathe_value_set (&level, "layerInstances", g_steal_pointer (&instances));
      lathe_value_set (&map->tree, "ldtk", g_steal_pointer (&level));
      if (lathe_import_add_map (self->import, map, error))
        return TRUE;
    }

  g_prefix_error (error, _ ("level “%s”: "), map->name);
  return FALSE;
}

/* OWNER is the project, or one of its worlds. */
static gboolean
read_levels (LatheLdtkReader *self, const LatheValue *root, LatheJsonSpan owner, GError **error)
{
  LatheJsonSpan levels;
  LatheJsonIter iter;
  gsize count = lathe_project_count_levels (self->import->project);

  if (!lathe_json_find (owner, "levels", &levels))
    return TRUE;

  for (lathe_json_iter_init (&iter, levels); lathe_json_iter_next (&iter);)
    if (!lathe_format_check_level_count (++count, error))
      return FALSE;

  lathe_json_iter_init (&iter, levels);
  while (lathe_json_iter_next (&iter))
    if (!lathe_transfer_advance (self->import->transfer, iter.value.start - levels.start,
                                 levels.end - levels.start, error)
        || !read_level (self, root, iter.value, TRUE, error))
      return FALSE;

  return TRUE;
}

static gboolean
read_worlds (LatheLdtkReader *self, LatheValue **root, LatheJsonSpan span, GError **error)
{
  LatheJsonSpan worlds;
  LatheJsonIter iter;

  if (!lathe_json_find (span, "worlds", &worlds))
    return TRUE;

  lathe_json_iter_init (&iter, worlds);
  for (guint count = 0; lathe_json_iter_next (&iter); count++)
    {
      g_autoptr (LatheValue) world =
        lathe_ldtk_parse_without (self, iter.value, "levels identifier iid", error);

      if (world == NULL || !read_levels (self, *root, iter.value, error))
        return FALSE;

      if (count > 0)
        lathe_transfer_warn (
          self->import->transfer,
          _ ("The levels of all the worlds are in one list, and are exported as one world."));

      lathe_value_set (&world, "defs", NULL);
      lathe_map_overlay (root, world);
      lathe_value_set (root, "flags", NULL);
    }

  return TRUE;
}

static gboolean
read_definitions (LatheLdtkReader *self, GError **error)
{
  g_autoptr (LatheValue) carried = NULL;

  if (lathe_value_get_kind (self->defs) != LATHE_VALUE_OBJECT)
    return lathe_malformed (
      error,
      _ (
        "It is not an LDtk project: it has no “defs”. For a level file, open the .ldtk that lists it"));

  LATHE_EACH_VALUE (list, self->defs)
    if (lathe_value_count (list) > MAX_DEFINITIONS)
      {
        g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                     _ ("Its “%s” exceed the limit of %d definitions"),
                     lathe_value_key_at (self->defs, list_index), MAX_DEFINITIONS);
        return FALSE;
      }

  LATHE_EACH_VALUE (field, lathe_value_get (self->defs, "levelFields"))
    {
      g_autoptr (LatheValue) note = lathe_ldtk_dup_note (field);

      if (lathe_value_get (note, "project") != NULL)
        lathe_map_add_property (&carried, LATHE_OWN ("project"),
                                lathe_value_ref (lathe_value_get (note, "project")));
    }

  if (!lathe_import_take_project_fields (self->import, carried, error))
    return FALSE;

  LATHE_EACH_VALUE (tileset, lathe_value_get (self->defs, "tilesets"))
    if (!read_tileset (self, tileset, error))
      return FALSE;

  return TRUE;
}

static gboolean
read_project (LatheLdtkReader *self, LatheJsonSpan span, GError **error)
{
  g_autoptr (LatheValue) root = lathe_ldtk_parse_without (self, span, "levels worlds toc", error);
  LatheProject *project = self->import->project;

  self->defs = lathe_value_get (root, "defs");
  if (root == NULL || !read_definitions (self, error) || !read_levels (self, root, span, error)
      || !read_worlds (self, &root, span, error))
    return FALSE;

  /* Levels that were made in LDtk go back to it with its definitions. */
  for (guint i = 0; i < lathe_project_count_levels (project) && root != NULL; i++)
    if (lathe_level_is_mapped (lathe_project_get_level (project, i)))
      lathe_value_set (lathe_value_edit (lathe_project_edit_fields (project), LATHE_KEPT), "ldtk",
                       g_steal_pointer (&root));

  return TRUE;
}

LatheProject *
lathe_ldtk_read (LatheTransfer *transfer, GBytes *bytes, GError **error)
{
  g_autoptr (LatheImport) import = lathe_import_new (transfer);
  g_autoptr (GBytes) text = lathe_text_decode (bytes, LATHE_TEXT_UNICODE, error);
  LatheLdtkReader self = { import, NULL, lathe_value_new_array (), lathe_value_new_object () };
  LatheJsonSpan span;
  gboolean was_read =
    text != NULL && lathe_json_scan (text, &span, error) && read_project (&self, span, error);

  lathe_value_unref (self.tilesets);
  lathe_value_unref (self.auto_sets);
  return was_read ? lathe_import_finish (import) : NULL;
}
