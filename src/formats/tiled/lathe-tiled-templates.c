/* Makes objects that came from a template instances of one again.
 *
 * An import applies templates, and leaves each object with "template": {"name": FILE, "members":
 * [KEY…], "properties": [NAME…]}, which says what it inherited. A template is rebuilt from that. */

#include "formats/tiled/lathe-tiled.h"

typedef struct
{
  LatheExport *export;
  LatheMap *map;
  const char *prefix;
  LatheValue *models; /* each template's object, by name */
  LatheValue *files;  /* the name that each was written under */
} Templates;

typedef void (*ObjectFunc) (Templates *self, LatheValue **object, const char *name);

static void
walk (Templates *self, LatheValue **owner, ObjectFunc func)
{
  for (size_t i = 0; i < lathe_value_count (lathe_value_get (*owner, "objects")); i++)
    {
      g_autoptr (LatheValue) note = NULL;
      const LatheValue *found =
        lathe_value_get (lathe_value_at (lathe_value_get (*owner, "objects"), i), "template");

      if (found == NULL)
        continue;

      note = lathe_value_ref (found);
      func (self, lathe_value_edit_at (lathe_value_edit (owner, "objects"), i),
            lathe_value_get_text (note, "name", ""));
    }

  for (size_t i = 0; i < lathe_value_count (lathe_value_get (*owner, "layers")); i++)
    walk (self, lathe_value_edit_at (lathe_value_edit (owner, "layers"), i), func);
}

static gboolean
inherits (const LatheValue *object, const char *list, const char *name)
{
  LATHE_EACH_VALUE (item, lathe_value_get (lathe_value_get (object, "template"), list))
    if (g_strcmp0 (lathe_value_as_text (item, NULL), name) == 0)
      return TRUE;

  return FALSE;
}

static void
add_to_model (Templates *self, LatheValue **object, const char *name)
{
  LatheValue **model = lathe_value_edit (&self->models, name);

  LATHE_EACH_VALUE (member, *object)
    {
      const char *key = lathe_value_key_at (*object, member_index);

      if (inherits (*object, "members", key) && lathe_value_get (*model, key) == NULL)
        lathe_value_set (model, key, lathe_value_ref (member));
    }

  LATHE_EACH_VALUE (property, lathe_value_get (*object, "properties"))
    {
      const char *key = lathe_value_get_text (property, "name", "");

      if (inherits (*object, "properties", key) && lathe_map_get_property (*model, key) == NULL)
        lathe_value_append (lathe_value_edit (model, "properties"), lathe_value_ref (property));
    }
}

/* An instance cannot do without something that its template has. */
static gboolean
covers (const LatheValue *object, const LatheValue *model)
{
  LATHE_EACH_VALUE (member, model)
    if (lathe_value_get (object, lathe_value_key_at (model, member_index)) == NULL)
      return FALSE;

  LATHE_EACH_VALUE (property, lathe_value_get (model, "properties"))
    if (lathe_map_get_property (object, lathe_value_get_text (property, "name", "")) == NULL)
      return FALSE;

  return TRUE;
}

static void
make_instance (Templates *self, LatheValue **object, const char *name)
{
  const LatheValue *model = lathe_value_get (self->models, name);
  g_autoptr (LatheValue) whole = lathe_value_ref (*object);

  lathe_value_set (object, "template", NULL);
  if (!covers (whole, model))
    return;

  lathe_map_copy_member (object, "template", self->files, name);
  LATHE_EACH_VALUE (member, model)
    {
      const char *key = lathe_value_key_at (model, member_index);

      if (inherits (whole, "members", key)
          && lathe_value_equal (member, lathe_value_get (whole, key)))
        lathe_value_set (object, key, NULL);
    }

  /* Tiled takes a size from the template only if the instance gives neither side. */
  if (lathe_value_get (*object, "width") != NULL || lathe_value_get (*object, "height") != NULL)
    {
      lathe_map_copy_member (object, "width", whole, "width");
      lathe_map_copy_member (object, "height", whole, "height");
    }

  lathe_value_set (object, "properties", NULL);
  LATHE_EACH_VALUE (property, lathe_value_get (whole, "properties"))
    {
      const char *key = lathe_value_get_text (property, "name", "");

      if (!inherits (whole, "properties", key)
          || !lathe_value_equal (lathe_value_get (property, "value"),
                                 lathe_map_get_property (model, key)))
        lathe_value_append (lathe_value_edit (object, "properties"), lathe_value_ref (property));
    }
}

/* Takes over TREE, and returns the name of its file. */
static char *
write_file (Templates *self, LatheValue *tree, const char *type, const char *ending, GError **error)
{
  g_autofree char *wish = g_strconcat (self->prefix, ending, NULL);
  g_autofree char *name = lathe_export_name_file (self->export, wish);
  GOutputStream *stream = lathe_transfer_create_neighbour (self->export->transfer, name, error);
  g_autoptr (LatheMap) file = lathe_map_new (name);

  file->tree = tree;
  lathe_value_set_text (&file->tree, "type", type);
  return stream != NULL && lathe_tmx_write (self->export->transfer, file, stream, error)
           ? g_steal_pointer (&name)
           : NULL;
}

/* A template can only name a tileset that is a file, which the map then shares. */
static gboolean
move_out (Templates *self, LatheValue **tileset, GError **error)
{
  g_autofree char *ending =
    g_strdup_printf ("%s-%d.tsx", lathe_value_get_text (*tileset, "name", ""),
                     lathe_map_get_int (*tileset, "firstgid", 1));
  g_autofree char *name =
    write_file (self, lathe_map_without (*tileset, "firstgid"), "tileset", ending, error);
  LatheValue *reference = NULL;

  lathe_map_copy_member (&reference, "firstgid", *tileset, "firstgid");
  lathe_value_set_text (&reference, "source", name);
  lathe_value_unref (*tileset);
  *tileset = reference;
  return name != NULL;
}

static gboolean
write_template (Templates *self, size_t index, GError **error)
{
  const LatheValue *model = lathe_value_at (self->models, index);
  const char *key = lathe_value_key_at (self->models, index);
  int place = lathe_map_find_tileset (self->map->tree, lathe_value_get_int (model, "gid", 0));
  g_autofree char *ending = g_strdup_printf ("%s-%u.tx", key, (guint) index + 1);
  g_autofree char *name = NULL;
  LatheValue *tree = NULL;

  if (place >= 0)
    {
      LatheValue **tileset =
        lathe_value_edit_at (lathe_value_edit (&self->map->tree, "tilesets"), place);

      if (lathe_value_get (*tileset, "source") == NULL && !move_out (self, tileset, error))
        return FALSE;

      lathe_value_append (lathe_value_edit (&tree, "tilesets"), lathe_value_ref (*tileset));
    }

  lathe_value_append (lathe_value_edit (&tree, "objects"), lathe_value_ref (model));
  name = write_file (self, tree, "template", ending, error);
  lathe_value_set_text (&self->files, key, name);
  return name != NULL;
}

gboolean
lathe_tiled_finish_map (LatheExport *export, LatheMap *map, const char *prefix, GError **error)
{
  Templates self = { export, map, prefix, lathe_value_new_object (), lathe_value_new_object () };
  gboolean written = TRUE;

  lathe_value_set (&map->tree, "world", NULL);
  lathe_tiled_split_chunks (map);
  walk (&self, &map->tree, add_to_model);
  for (size_t i = 0; written && i < lathe_value_count (self.models); i++)
    written = write_template (&self, i, error);

  walk (&self, &map->tree, make_instance);
  lathe_value_unref (self.models);
  lathe_value_unref (self.files);
  return written;
}
