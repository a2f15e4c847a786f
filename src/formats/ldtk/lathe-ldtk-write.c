/* Writes an LDtk project. Its definitions come first and depend on every level, so the levels are
 * gone through twice. */

#include "formats/exchange/lathe-map-properties.h"
#include "formats/ldtk/lathe-ldtk.h"

#define LEVEL_INDENT 2

static gboolean
claim (LatheLdtkWriter *self, const char *kind, const char *name)
{
  g_autofree char *folded = g_ascii_strdown (name, -1);

  return g_hash_table_add (self->defs.names, g_strconcat (kind, "/", folded, NULL));
}

static void
set_background (LatheLdtkWriter *self, const LatheMap *map, LatheValue **level)
{
  const char *color = lathe_value_get_text (map->tree, "backgroundcolor", NULL);
  guint images = 0;

  if (color != NULL
      && g_ascii_strcasecmp (color, lathe_value_get_text (*level, "__bgColor", "")) != 0)
    {
      g_autofree char *plain = g_strdup_printf ("#%06X", lathe_color_parse (color, 0) & 0xffffff);

      lathe_value_set_text (level, "__bgColor", plain);
      lathe_value_set_text (level, "bgColor", plain);
    }

  lathe_value_set (level, "bgRelPath", lathe_value_new_null ());
  LATHE_EACH_VALUE (layer, lathe_value_get (map->tree, "layers"))
    {
      if (lathe_value_get (layer, "image") == NULL)
        continue;

      if (images++ > 0)
        {
          lathe_transfer_warn (self->export->transfer,
                               _ ("An LDtk level has one image, so the layer “%s” was left out."),
                               lathe_value_get_text (layer, "name", ""));
          continue;
        }

      lathe_map_copy_member (level, "bgRelPath", layer, "image");
      lathe_value_set_text (level, "bgPos",
                            lathe_value_get_text (*level, "bgPos", NULL) == NULL
                              ? "Unscaled"
                              : lathe_value_get_text (*level, "bgPos", NULL));
    }
}

/* Its size in pixels stays as it came, unless that is no longer its number of cells. */
static void
set_extent (LatheValue **level, const char *key, int cells, int grid)
{
  if ((lathe_map_get_int (*level, key, 0) + grid - 1) / grid != cells)
    lathe_value_set_int (level, key, (gint64) cells * grid);
}

static LatheValue *
new_level (LatheLdtkWriter *self, const LatheMap *map)
{
  const LatheValue *kept = lathe_value_get (map->tree, "ldtk");
  int grid = lathe_map_get_int (map->tree, "tilewidth", 1);
  g_autoptr (LatheValue) model = lathe_ldtk_new (LATHE_LDTK_LEVEL);
  g_autofree char *base =
    lathe_ldtk_make_identifier (lathe_value_get_text (kept, "identifier", map->name), NULL);
  g_autofree char *identifier = g_strdup (base);
  g_autofree char *uid = g_strdup_printf ("%d", lathe_map_get_int (kept, "uid", -1));
  LatheValue *level = lathe_map_without (kept, "layerInstances externalRelPath");

  while (!claim (self, "level", identifier))
    {
      g_free (identifier);
      identifier = g_strdup_printf (
        "%s_%u", base, g_hash_table_size (self->defs.names) + (guint) self->defs.next_uid++);
    }

  lathe_value_set_text (&level, "identifier", identifier);
  lathe_ldtk_claim_iid (&self->defs, &level, "iid", map->name);
  if (*uid == '-' || !claim (self, "uid", uid))
    lathe_value_set_int (&level, "uid", self->defs.next_uid++);

  set_extent (&level, "pxWid", lathe_map_get_int (map->tree, "width", 1), grid);
  set_extent (&level, "pxHei", lathe_map_get_int (map->tree, "height", 1), grid);
  lathe_map_underlay (&level, model);
  set_background (self, map, &level);
  lathe_value_set (&level, "fieldInstances",
                   lathe_ldtk_write_fields (self->export->transfer,
                                            lathe_ldtk_defs_get (&self->defs, "levelFields"),
                                            map->tree, lathe_value_get (kept, "fieldInstances")));
  return level;
}

static gboolean
put_level (LatheLdtkWriter *self, const LatheMap *map, const LatheValue *level, GError **error)
{
  lathe_ldtk_open_object (self->out, level, LEVEL_INDENT);
  g_string_append (self->out, "      \"layerInstances\": [");
  LATHE_EACH_VALUE (definition, lathe_ldtk_defs_get (&self->defs, "layers"))
    {
      g_string_append (self->out, definition_index > 0 ? ",\n        " : "\n        ");
      if (!lathe_ldtk_write_layer (self, map, level, definition, error))
        return FALSE;
    }

  g_string_append (self->out, "\n      ]\n    }");
  return lathe_transfer_drain (self->export->transfer, self->out, self->stream, error);
}

static gboolean
put_level_file (LatheLdtkWriter *self, const LatheMap *map, LatheValue **level, GError **error)
{
  g_autofree char *wish =
    g_strdup_printf ("%s-%d.ldtkl", lathe_value_get_text (*level, "identifier", ""),
                     lathe_map_get_int (*level, "uid", 0));
  g_autofree char *name = lathe_export_name_file (self->export, wish);
  GOutputStream *project = self->stream;
  gboolean written;

  if (!lathe_transfer_drain (self->export->transfer, self->out, project, error))
    return FALSE;

  self->stream = lathe_transfer_create_neighbour (self->export->transfer, name, error);
  written = self->stream != NULL && put_level (self, map, *level, error);
  self->stream = project;
  lathe_value_set_text (level, "externalRelPath", name);
  lathe_value_set (level, "layerInstances", lathe_value_new_null ());
  lathe_json_append_lines (self->out, *level, LEVEL_INDENT);
  return written;
}

/* What belongs to the whole project goes in the note of a level field, since any one level may be
 * deleted or moved. */
static void
note_project (LatheLdtkWriter *self, LatheMap *first)
{
  LatheValue **fields = lathe_ldtk_defs_edit (&self->defs, "levelFields");
  g_autoptr (LatheValue) properties = lathe_value_ref (lathe_value_get (first->tree, "properties"));
  g_autoptr (LatheValue) note = NULL;
  size_t place = lathe_value_count (*fields);
  LatheValue **field;
  gboolean made;

  LATHE_EACH_VALUE (known, *fields)
    if (g_str_equal (lathe_value_get_text (known, "identifier", ""), LATHE_OWN ("project")))
      place = known_index;

  if (place < lathe_value_count (*fields))
    lathe_value_remove (fields, place);

  LATHE_EACH_VALUE (property, properties)
    if (g_str_equal (lathe_value_get_text (property, "name", ""), LATHE_OWN ("project")))
      {
        lathe_value_set_text (&note, "name", LATHE_OWN ("project"));
        lathe_map_copy_member (&note, "project", property, "value");
        lathe_value_remove (lathe_value_edit (&first->tree, "properties"), property_index);
        field = lathe_value_edit_at (
          fields,
          lathe_ldtk_defs_ensure (&self->defs, fields, LATHE_LDTK_FIELD, note, G_MAXSIZE, &made));
        lathe_value_set_text (field, "__type", "String");
        lathe_value_set_text (field, "type", "F_String");
        return;
      }
}

static gboolean
wants_level_files (LatheLdtkWriter *self)
{
  const LatheValue *option = lathe_transfer_get_option (self->export->transfer, "separate_levels");

  if (option == NULL)
    return lathe_value_get_bool (self->defs.root, "externalLevels", FALSE);

  return lathe_value_as_bool (option, g_str_equal (lathe_value_as_text (option, ""), "true"));
}

static gboolean
put_project (LatheLdtkWriter *self, const GPtrArray *maps, GError **error)
{
  g_autoptr (LatheValue) levels = NULL;
  gboolean separate = wants_level_files (self);

  for (guint i = 0; i < maps->len; i++)
    lathe_value_append (&levels, new_level (self, maps->pdata[i]));

  lathe_value_set_int (&self->defs.root, "nextUid", self->defs.next_uid);
  lathe_value_set_bool (&self->defs.root, "externalLevels", separate);
  lathe_value_set (&self->defs.root, "worlds", lathe_value_new_array ());
  lathe_ldtk_open_object (self->out, self->defs.root, 0);
  g_string_append (self->out, "  \"levels\": [");
  for (guint i = 0; i < maps->len; i++)
    {
      LatheValue **level = lathe_value_edit_at (&levels, i);

      g_string_append (self->out, i > 0 ? ",\n    " : "\n    ");
      if (separate ? !put_level_file (self, maps->pdata[i], level, error)
                   : !put_level (self, maps->pdata[i], *level, error))
        return FALSE;
    }

  g_string_append (self->out, "\n  ]\n}\n");
  return lathe_transfer_drain (self->export->transfer, self->out, self->stream, error);
}

gboolean
lathe_ldtk_write (LatheTransfer *transfer,
                  const LatheProject *project,
                  GOutputStream *stream,
                  GError **error)
{
  g_autoptr (LatheExport) export = lathe_export_new (transfer, project, LATHE_EDITOR_LDTK);
  g_autoptr (GPtrArray) maps = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_map_free);
  g_autoptr (GString) out = g_string_new (NULL);
  LatheLdtkWriter self = { .export = export, .out = out, .stream = stream };
  gboolean written;

  for (guint i = 0; i < lathe_project_count_levels (project); i++)
    {
      LatheMap *map = lathe_export_make_map (export, i, 1, error);

      if (map == NULL)
        return FALSE;

      lathe_map_add_property (&map->tree, LATHE_OWN ("grid"),
                              lathe_value_ref (lathe_value_get (map->tree, "tilewidth")));
      g_ptr_array_add (maps, map);
    }

  lathe_ldtk_defs_init (&self.defs,
                        lathe_value_get (lathe_project_get_field (project, LATHE_KEPT), "ldtk"),
                        lathe_map_get_int (((LatheMap *) maps->pdata[0])->tree, "tilewidth", 16));
  note_project (&self, maps->pdata[0]);
  for (guint i = 0; i < maps->len; i++)
    lathe_ldtk_define_map (&self, maps->pdata[i]);

  written = put_project (&self, maps, error) && lathe_export_write_images (export, error);
  lathe_ldtk_defs_clear (&self.defs);
  return written;
}
