/* Follows a Tiled map's references: external tilesets, templates and the paths of images. */

#include "formats/lathe-text.h"
#include "formats/tiled/lathe-tiled.h"

#define MAX_CHAIN 8
/* How many tiles a tileset has is known only once its image is, so leave room after the last. */
#define GID_ROOM (1 << 20)

struct _LatheTiledLoader
{
  LatheTransfer *transfer;
  LatheAllowance *allowance;
  GHashTable *loaded; /* from URI to tree, or to NULL while it is being read */
  int chain;
};

static gboolean follow_layer (LatheTiledLoader *self,
                              LatheValue **layer,
                              GFile *file,
                              LatheValue **tilesets,
                              GError **error);
static gboolean
follow_file (LatheTiledLoader *self, LatheValue **tree, GFile *file, GError **error);

static void
release_tree (gpointer tree)
{
  if (tree != NULL)
    lathe_value_unref (tree);
}

LatheTiledLoader *
lathe_tiled_loader_new (LatheTransfer *transfer, LatheAllowance *allowance)
{
  LatheTiledLoader *self = g_new0 (LatheTiledLoader, 1);

  self->transfer = transfer;
  self->allowance = allowance;
  self->loaded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, release_tree);
  return self;
}

void
lathe_tiled_loader_free (LatheTiledLoader *self)
{
  g_hash_table_unref (self->loaded);
  g_free (self);
}

static LatheValue *
parse (LatheTiledLoader *self, LatheMap *map, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) text = lathe_text_decode (bytes, LATHE_TEXT_LEGACY, error);
  g_autoptr (GBytes) trimmed = NULL;
  const char *data;
  gsize size;
  gsize start = 0;

  if (text == NULL)
    return NULL;

  data = g_bytes_get_data (text, &size);
  while (start < size && g_ascii_isspace (data[start]))
    start++;

  if (start == size || data[start] != '<')
    return lathe_tmj_parse (self->allowance, map, text, error);

  trimmed = g_bytes_new_from_bytes (text, start, size - start);
  return lathe_tmx_parse (self->transfer, self->allowance, map, trimmed, error);
}

/* The tileset or template at PATH, which the loader keeps. */
static const LatheValue *
load (LatheTiledLoader *self, GFile *referrer, const char *path, const char *type, GError **error)
{
  g_autoptr (GFile) file = lathe_transfer_resolve (self->transfer, referrer, path);
  g_autofree char *uri = g_file_get_uri (file);
  LatheValue *tree = NULL;

  if (!g_hash_table_lookup_extended (self->loaded, uri, NULL, (gpointer *) &tree)
      && self->chain < MAX_CHAIN)
    {
      g_autoptr (LatheMap) scratch = lathe_map_new (NULL);
      g_autoptr (GBytes) bytes =
        lathe_allowance_load (self->allowance, self->transfer, file, error);
      gboolean followed;

      if (bytes == NULL)
        return NULL;

      g_hash_table_insert (self->loaded, g_strdup (uri), NULL);
      scratch->tree = parse (self, scratch, bytes, error);
      self->chain++;
      followed = scratch->tree != NULL
                 && (!lathe_map_layer_is (scratch->tree, type)
                     || follow_file (self, &scratch->tree, file, error));
      self->chain--;
      if (!followed)
        {
          g_prefix_error (error, "%s: ", path);
          return NULL;
        }

      tree = g_steal_pointer (&scratch->tree);
      lathe_value_set_text (&tree, "uri", uri);
      g_hash_table_insert (self->loaded, g_strdup (uri), tree);
    }

  if (tree == NULL)
    lathe_malformed (error, _ ("Templates or tilesets refer to each other in a loop, through “%s”"),
                     path);
  else if (lathe_map_layer_is (tree, type))
    return tree;
  else if (g_str_equal (type, "tileset"))
    lathe_malformed (error, _ ("“%s” is not a Tiled tileset"), path);
  else
    lathe_malformed (error, _ ("“%s” is not a Tiled template"), path);

  return NULL;
}

static void
follow_image (LatheTiledLoader *self, LatheValue **owner, GFile *file)
{
  const char *path = lathe_value_get_text (*owner, "image", "");

  if (*path == '\0')
    lathe_value_set (owner, "image", NULL);
  else if (!g_str_has_prefix (path, "data:"))
    {
      g_autoptr (GFile) image = lathe_transfer_resolve (self->transfer, file, path);
      g_autofree char *uri = g_file_get_uri (image);

      lathe_value_set_text (owner, "image", uri);
    }
}

/* Tiled 1.9 alone calls it "class". */
static void
unify_class (LatheValue **node)
{
  if (*lathe_value_get_text (*node, "class", "") != '\0')
    lathe_map_copy_member (node, "type", *node, "class");

  lathe_value_set (node, "class", NULL);
}

static size_t
count_items (const LatheValue *owner, const char *key)
{
  const LatheValue *list = lathe_value_get (owner, key);

  return lathe_value_get_kind (list) == LATHE_VALUE_ARRAY ? lathe_value_count (list) : 0;
}

static LatheValue **
edit_item (LatheValue **owner, const char *key, size_t index)
{
  return lathe_value_edit_at (lathe_value_edit (owner, key), index);
}

static gboolean
follow_tileset (LatheTiledLoader *self, LatheValue **tileset, GFile *file, GError **error)
{
  const char *source = lathe_value_get_text (*tileset, "source", NULL);

  if (source != NULL)
    {
      const LatheValue *external = load (self, file, source, "tileset", error);
      gint64 first = lathe_value_get_int (*tileset, "firstgid", 1);

      if (external == NULL
          || !lathe_allowance_spend (self->allowance, LATHE_COST_VALUES,
                                     count_items (external, "tiles") + 1, error))
        return FALSE;

      lathe_value_unref (*tileset);
      *tileset = lathe_value_ref (external);
      lathe_value_set_int (tileset, "firstgid", first);
      return TRUE;
    }

  lathe_tiled_upgrade_tileset (tileset);
  follow_image (self, tileset, file);
  for (size_t i = 0; i < count_items (*tileset, "tiles"); i++)
    {
      LatheValue **tile = edit_item (tileset, "tiles", i);

      unify_class (tile);
      follow_image (self, tile, file);
      if (lathe_value_get (*tile, "objectgroup") != NULL
          && !follow_layer (self, lathe_value_edit (tile, "objectgroup"), file, NULL, error))
        return FALSE;
    }

  return TRUE;
}

/* Where TILESET starts among TILESETS, to which it is added if need be. */
static gint64
adopt_tileset (LatheValue **tilesets, const LatheValue *tileset)
{
  LatheValue *added;
  gint64 first = 1;

  LATHE_EACH_VALUE (known, *tilesets)
    {
      if (g_strcmp0 (lathe_value_get_text (known, "uri", ""),
                     lathe_value_get_text (tileset, "uri", NULL))
          == 0)
        return lathe_value_get_int (known, "firstgid", 1);

      first = MIN (lathe_value_get_int (known, "firstgid", 1), G_MAXINT32) + GID_ROOM;
    }

  added = lathe_value_ref (tileset);
  lathe_value_set_int (&added, "firstgid", first);
  lathe_value_append (tilesets, added);
  return first;
}

/* What OWN takes from TEMPLATE, for an export to make it an instance again. That is done for XML
 * templates only, which is what it writes. */
static LatheValue *
note_inheritance (const LatheValue *own, const LatheValue *template)
{
  g_autoptr (LatheValue) model =
    lathe_map_without (lathe_value_get (template, "object"), "id x y properties template");
  g_autofree char *name = g_path_get_basename (lathe_value_get_text (template, "uri", ""));
  g_autofree char *plain = g_uri_unescape_string (name, NULL);
  LatheValue *note = NULL;

  if (plain == NULL || !g_utf8_validate (plain, -1, NULL) || !g_str_has_suffix (plain, ".tx"))
    return NULL;

  lathe_value_set (&note, "name",
                   lathe_value_new_text_sized (plain, strlen (plain) - strlen (".tx")));
  LATHE_EACH_VALUE (member, model)
    if (lathe_value_get (own, lathe_value_key_at (model, member_index)) == NULL)
      lathe_value_append (lathe_value_edit (&note, "members"),
                          lathe_value_new_text (lathe_value_key_at (model, member_index)));

  LATHE_EACH_VALUE (property, lathe_value_get (lathe_value_get (template, "object"), "properties"))
    if (lathe_map_get_property (own, lathe_value_get_text (property, "name", "")) == NULL)
      lathe_value_append (lathe_value_edit (&note, "properties"),
                          lathe_value_new_text (lathe_value_get_text (property, "name", "")));

  return note;
}

static gboolean
apply_template (LatheTiledLoader *self,
                LatheValue **object,
                const LatheValue *template,
                LatheValue **tilesets,
                GError **error)
{
  const LatheValue *model = lathe_value_get (template, "object");
  const LatheValue *inherited = lathe_value_get (model, "properties");
  const LatheValue *tileset = lathe_value_get (template, "tileset");
  guint32 gid = lathe_value_get_int (model, "gid", 0);
  g_autoptr (LatheValue) own = lathe_value_ref (*object);

  if (!lathe_allowance_spend_tree (self->allowance, model, error))
    return FALSE;

  if (gid != 0 && tileset != NULL && tilesets != NULL && lathe_value_get (own, "gid") == NULL)
    lathe_value_set_int (object, "gid",
                         (guint32) (gid - (guint32) lathe_value_get_int (tileset, "firstgid", 1)
                                    + adopt_tileset (tilesets, tileset)));

  LATHE_EACH_VALUE (property, inherited)
    if (lathe_map_get_property (own, lathe_value_get_text (property, "name", "")) == NULL)
      lathe_value_append (lathe_value_edit (object, "properties"), lathe_value_ref (property));

  lathe_map_underlay (object, model);
  lathe_value_set (object, "template", tilesets != NULL ? note_inheritance (own, template) : NULL);
  return TRUE;
}

static gboolean
follow_object (LatheTiledLoader *self,
               LatheValue **object,
               GFile *file,
               LatheValue **tilesets,
               GError **error)
{
  const char *path;
  const LatheValue *template;

  unify_class (object);
  path = lathe_value_get_text (*object, "template", "");
  if (*path == '\0')
    {
      lathe_value_set (object, "template", NULL);
      return TRUE;
    }

  template = load (self, file, path, "template", error);
  return template != NULL && apply_template (self, object, template, tilesets, error);
}

static gboolean
follow_layer (LatheTiledLoader *self,
              LatheValue **layer,
              GFile *file,
              LatheValue **tilesets,
              GError **error)
{
  follow_image (self, layer, file);

  for (size_t i = 0; i < count_items (*layer, "objects"); i++)
    if (!follow_object (self, edit_item (layer, "objects", i), file, tilesets, error))
      return FALSE;

  for (size_t i = 0; i < count_items (*layer, "layers"); i++)
    if (!follow_layer (self, edit_item (layer, "layers", i), file, tilesets, error))
      return FALSE;

  return TRUE;
}

static gboolean
follow_map (LatheTiledLoader *self, LatheValue **tree, GFile *file, GError **error)
{
  g_autoptr (LatheValue) tilesets = lathe_value_new_array ();
  gint64 last = 0;

  if (count_items (*tree, "tilesets") > LATHE_MAX_TILESET_NUMBER)
    {
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                   _ ("A map exceeds the limit of %d tilesets"), LATHE_MAX_TILESET_NUMBER);
      return FALSE;
    }

  for (size_t i = 0; i < count_items (*tree, "tilesets"); i++)
    {
      LatheValue **tileset = edit_item (tree, "tilesets", i);
      gint64 first = lathe_value_get_int (*tileset, "firstgid", 1);
      size_t place = i;

      if (first < 1 || first > ~LATHE_GID_FLAGS)
        return lathe_malformed (error, _ ("A tileset’s firstgid is out of range"));

      if (!follow_tileset (self, tileset, file, error))
        return FALSE;

      while (first < last && place > 0
             && lathe_value_get_int (lathe_value_at (tilesets, place - 1), "firstgid", 1) > first)
        place--;

      lathe_value_insert (&tilesets, place, lathe_value_ref (*tileset));
      last = MAX (last, first);
    }

  if (!follow_layer (self, tree, file, &tilesets, error))
    return FALSE;

  lathe_value_set (tree, "tilesets", g_steal_pointer (&tilesets));
  return TRUE;
}

static gboolean
follow_file (LatheTiledLoader *self, LatheValue **tree, GFile *file, GError **error)
{
  if (lathe_map_layer_is (*tree, "tileset"))
    return follow_tileset (self, tree, file, error);

  if (lathe_value_get (*tree, "tileset") != NULL
      && !follow_tileset (self, lathe_value_edit (tree, "tileset"), file, error))
    return FALSE;

  return follow_object (self, lathe_value_edit (tree, "object"), file, NULL, error);
}

static gboolean
check_map (const LatheValue *tree, GError **error)
{
  const char *orientation = lathe_value_get_text (tree, "orientation", "orthogonal");

  if (!lathe_map_layer_is (tree, "map"))
    return lathe_malformed (error, _ ("It is not a Tiled map, tileset or template"));

  if (!lathe_map_word_in (orientation, "orthogonal hexagonal"))
    {
      g_set_error (
        error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED,
        _ ("The map’s orientation is “%s”; only orthogonal and hexagonal maps can be edited"),
        orientation);
      return FALSE;
    }

  if (MIN (lathe_map_get_int (tree, "tilewidth", 0), lathe_map_get_int (tree, "tileheight", 0)) < 1
      || MAX (lathe_map_get_int (tree, "tilewidth", 0), lathe_map_get_int (tree, "tileheight", 0))
           > LATHE_MAX_SIDE)
    return lathe_malformed (
      error, _ ("The map’s tile width and height must be from 1 to %d pixels"), LATHE_MAX_SIDE);

  return TRUE;
}

LatheMap *
lathe_tiled_loader_read (LatheTiledLoader *self,
                         const char *name,
                         GFile *file,
                         GBytes *bytes,
                         GError **error)
{
  g_autoptr (LatheMap) map = lathe_map_new (name);
  g_autoptr (LatheValue) tree = parse (self, map, bytes, error);
  LatheMapGrid grid;

  if (tree == NULL)
    return NULL;

  if (lathe_map_word_in (lathe_value_get_text (tree, "type", ""), "tileset template"))
    {
      const LatheValue *tileset;

      if (!follow_file (self, &tree, file, error))
        return NULL;

      tileset = lathe_map_layer_is (tree, "tileset") ? tree : lathe_value_get (tree, "tileset");
      lathe_value_set_text (&map->tree, "type", "tileset");
      if (tileset != NULL)
        lathe_value_append (lathe_value_edit (&map->tree, "tilesets"), lathe_value_ref (tileset));

      return g_steal_pointer (&map);
    }

  map->tree = g_steal_pointer (&tree);
  if (!check_map (map->tree, error) || !follow_map (self, &map->tree, file, error))
    return NULL;

  grid = lathe_map_grid_of (map->tree);
  lathe_tiled_upgrade_layers (&map->tree, &grid);
  if (lathe_value_get_bool (map->tree, "infinite", FALSE)
      && !lathe_tiled_join_chunks (map, self->allowance, error))
    return NULL;

  return g_steal_pointer (&map);
}
