/* Writes a map, tileset or template as XML. Tiles are CSV, so that a diff shows what changed. */

#include "formats/lathe-json.h"
#include "formats/tiled/lathe-tiled.h"

typedef struct
{
  LatheTransfer *transfer;
  const LatheMap *map;
  GOutputStream *stream;
  GString *out;
  int depth;
  gboolean childless; /* nothing has followed the last opening tag */
  GError *error;
} Writer;

/* The members of a node that become elements, in the order that Tiled writes them. */
static const struct
{
  const char *key;
  const char *element; /* of each item, for a list */
  const char *wrapper;
} parts[] = {
  { "editorsettings" },
  { "chunksize" },
  { "export" },
  { "tileoffset" },
  { "grid" },
  { "transformations" },
  { "tiles", "tile" },
  { "objectgroup" },
  { "animation", "frame", "animation" },
  { "wangsets", "wangset", "wangsets" },
  { "colors", "wangcolor" },
  { "wangtiles", "wangtile" },
  { "tilesets", "tileset" },
  { "objects", "object" },
};

/* XML 1.0 has no way to write the other control characters, or U+FFFE and U+FFFF. */
static void
append_escaped (GString *out, const char *text, gboolean keep_lines)
{
  for (const char *at = text; *at != '\0'; at++)
    {
      if (*at == '&')
        g_string_append (out, "&amp;");
      else if (*at == '<')
        g_string_append (out, "&lt;");
      else if (*at == '>')
        g_string_append (out, "&gt;");
      else if (*at == '"')
        g_string_append (out, "&quot;");
      else if (*at == '\r' || *at == '\t' || (*at == '\n' && !keep_lines))
        g_string_append_printf (out, "&#%d;", *at);
      else if ((guchar) *at < ' ' && *at != '\n')
        g_string_append (out, "\xef\xbf\xbd");
      else if ((guchar) *at >= 0xbe && at - text >= 2 && strncmp (at - 2, "\xef\xbf", 2) == 0)
        g_string_append_c (out, '\xbd');
      else
        g_string_append_c (out, *at);
    }
}

static void
begin (Writer *self, const char *name)
{
  g_string_append_printf (self->out, "%*s<%s", self->depth, "", name);
  self->childless = FALSE;
}

static void
put_attribute (Writer *self, const char *name, const LatheValue *value)
{
  LatheValueKind kind = lathe_value_get_kind (value);
  gboolean indices = kind == LATHE_VALUE_ARRAY && g_str_equal (name, "wangid");

  /* A name comes from a file, so it must not be able to end the tag. */
  if (!g_ascii_isalpha (*name)
      || name[strspn (name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")] != '\0')
    return;

  if (!indices && (kind == LATHE_VALUE_NULL || kind >= LATHE_VALUE_ARRAY))
    return;

  g_string_append_printf (self->out, " %s=\"", name);
  if (kind == LATHE_VALUE_TEXT)
    append_escaped (self->out, lathe_value_as_text (value, ""), FALSE);
  else if (kind == LATHE_VALUE_BOOL && !g_str_equal (name, "value"))
    g_string_append_c (self->out, lathe_value_as_bool (value, FALSE) ? '1' : '0');
  else if (!indices)
    lathe_json_append (self->out, value);

  LATHE_EACH_VALUE (item, value)
    {
      if (item_index > 0)
        g_string_append_c (self->out, ',');
      if (lathe_value_as_int (item, -1) >= 0)
        lathe_json_append (self->out, item);
    }

  g_string_append_c (self->out, '"');
}

static void
put_attributes (Writer *self, const LatheValue *node, const char *except)
{
  if (lathe_value_get_kind (node) != LATHE_VALUE_OBJECT)
    return;

  LATHE_EACH_VALUE (member, node)
    if (!lathe_map_word_in (lathe_value_key_at (node, member_index), except))
      put_attribute (self, lathe_value_key_at (node, member_index), member);
}

static void
enter (Writer *self)
{
  g_string_append (self->out, ">\n");
  self->depth++;
  self->childless = TRUE;
}

static void
leave (Writer *self, const char *name)
{
  GString *out = self->out;

  self->depth--;
  if (self->childless)
    g_string_insert_c (out, (gssize) out->len - 2, '/');
  else
    g_string_append_printf (out, "%*s</%s>\n", self->depth, "", name);

  self->childless = FALSE;
}

static void
put_text (Writer *self, const char *name, const char *text)
{
  g_string_append_c (self->out, '>');
  append_escaped (self->out, text, TRUE);
  g_string_append_printf (self->out, "</%s>\n", name);
}

static void put_properties (Writer *self, const LatheValue *properties);

static void
put_property (Writer *self, const char *element, const LatheValue *property)
{
  const LatheValue *value = lathe_value_get (property, "value");
  const char *text = lathe_value_as_text (value, "");
  gboolean plain = g_str_equal (lathe_value_get_text (property, "type", ""), "string");
  g_autoptr (LatheValue) untyped = NULL;

  begin (self, element);
  put_attributes (self, property, plain ? "type value" : "value");
  if (strchr (text, '\n') != NULL)
    {
      put_text (self, element, text);
      return;
    }

  put_attribute (self, "value", value);
  enter (self);
  LATHE_EACH_VALUE (part, value)
    {
      if (lathe_value_get_kind (value) == LATHE_VALUE_ARRAY)
        put_property (self, "item", part);
      else
        lathe_map_add_property (&untyped, lathe_value_key_at (value, part_index),
                                lathe_value_ref (part));
    }

  if (lathe_value_get (property, "members") != NULL)
    put_properties (self, lathe_value_get (property, "members"));
  else
    put_properties (self, lathe_value_get (untyped, "properties"));

  leave (self, element);
}

static void
put_properties (Writer *self, const LatheValue *properties)
{
  if (lathe_value_count (properties) == 0)
    return;

  begin (self, "properties");
  enter (self);
  LATHE_EACH_VALUE (property, properties)
    put_property (self, "property", property);
  leave (self, "properties");
}

static void
put_image (Writer *self, const LatheValue *owner)
{
  const char *key = lathe_value_get_text (owner, "transparentcolor", NULL);
  g_autoptr (LatheValue) bare = key != NULL ? lathe_value_new_text (key + (*key == '#')) : NULL;

  if (*lathe_value_get_text (owner, "image", "") == '\0')
    return;

  begin (self, "image");
  put_attribute (self, "source", lathe_value_get (owner, "image"));
  put_attribute (self, "trans", bare);
  put_attribute (self, "width", lathe_value_get (owner, "imagewidth"));
  put_attribute (self, "height", lathe_value_get (owner, "imageheight"));
  g_string_append (self->out, "/>\n");
}

static void
put_shape (Writer *self, const LatheValue *object)
{
  static const char *const shapes[] = { "ellipse", "capsule", "point", "polygon", "polyline" };
  const LatheValue *text = lathe_value_get (object, "text");

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      const LatheValue *shape = lathe_value_get (object, shapes[i]);

      if (lathe_value_count (shape) == 0 && !lathe_value_as_bool (shape, FALSE))
        continue;

      begin (self, shapes[i]);
      LATHE_EACH_VALUE (point, shape)
        {
          g_string_append (self->out, point_index == 0 ? " points=\"" : " ");
          lathe_json_append_number (self->out, lathe_value_get_real (point, "x", 0));
          g_string_append_c (self->out, ',');
          lathe_json_append_number (self->out, lathe_value_get_real (point, "y", 0));
        }
      g_string_append (self->out, lathe_value_count (shape) > 0 ? "\"/>\n" : "/>\n");
    }

  if (text != NULL)
    {
      begin (self, "text");
      put_attributes (self, text, "text");
      put_text (self, "text", lathe_value_get_text (text, "text", ""));
    }
}

static void
put_gids (Writer *self, const LatheValue *owner)
{
  const LatheCells *cells = lathe_map_get_block (self->map, owner);

  if (cells != NULL && self->error == NULL)
    lathe_map_write_gids (self->transfer, cells, self->out, self->stream, &self->error);
}

static void
put_data (Writer *self, const LatheValue *layer)
{
  const LatheValue *chunks = lathe_value_get (layer, "chunks");

  begin (self, "data encoding=\"csv\">\n");
  put_gids (self, layer);
  LATHE_EACH_VALUE (chunk, chunks)
    {
      begin (self, "chunk");
      put_attributes (self, chunk, "data");
      g_string_append (self->out, ">\n");
      put_gids (self, chunk);
      g_string_append (self->out, "</chunk>\n");
    }
  g_string_append (self->out, "</data>\n");
}

static void
put_node (Writer *self, const char *name, const LatheValue *node)
{
  const LatheValue *layers = lathe_value_get (node, "layers");
  gboolean has_class = lathe_map_word_in (name, "object tile wangset");
  g_autofree char *except =
    g_strconcat ("data image imagewidth imageheight transparentcolor ellipse capsule point",
                 has_class ? "" : " type", NULL);

  begin (self, name);
  put_attributes (self, node, except);
  enter (self);
  put_properties (self, lathe_value_get (node, "properties"));
  put_image (self, node);
  if (g_str_equal (name, "object"))
    put_shape (self, node);
  else if (g_str_equal (name, "layer"))
    put_data (self, node);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      const LatheValue *part = lathe_value_get (node, parts[i].key);

      if (lathe_value_count (part) == 0)
        continue;

      if (parts[i].element == NULL)
        {
          put_node (self, parts[i].key, part);
          continue;
        }

      if (parts[i].wrapper != NULL)
        {
          begin (self, parts[i].wrapper);
          enter (self);
        }
      LATHE_EACH_VALUE (item, part)
        put_node (self, parts[i].element, item);
      if (parts[i].wrapper != NULL)
        leave (self, parts[i].wrapper);
    }

  LATHE_EACH_VALUE (layer, layers)
    {
      const char *type = lathe_value_get_text (layer, "type", "");

      put_node (self, lathe_map_word_in (type, "group objectgroup imagelayer") ? type : "layer",
                layer);
    }

  leave (self, name);
}

gboolean
lathe_tmx_write (LatheTransfer *transfer,
                 const LatheMap *map,
                 GOutputStream *stream,
                 GError **error)
{
  g_autoptr (GString) out = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  Writer self = { transfer, map, stream, out };

  put_node (&self, lathe_value_get_text (map->tree, "type", "map"), map->tree);
  if (self.error == NULL)
    return lathe_transfer_drain (transfer, out, stream, error);

  g_propagate_error (error, self.error);
  return FALSE;
}
