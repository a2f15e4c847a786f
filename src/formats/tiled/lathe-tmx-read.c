/* Reads Tiled's XML (maps, tilesets, templates) into the shape of its JSON, as a stream. */

#include <math.h>

#include "formats/exchange/lathe-tile-sink.h"
#include "formats/lathe-xml.h"
#include "formats/tiled/lathe-tiled.h"

#define MAX_ATTRIBUTES 256 /* that are kept */

typedef struct
{
  const char *name; /* the parser's, which lasts as long as it does */
  LatheValue *node;
  GString *text;
} Element;

typedef struct
{
  LatheTransfer *transfer;
  LatheAllowance *allowance;
  LatheMap *map;
  xmlParserCtxt *parser;
  Element open[LATHE_MAX_DEPTH];
  int depth;
  LatheTileSink *sink;
  int sink_depth;
  LatheValue *root;
  GError *error;
} Reader;

static const char numbers[] =
  "x y width height id gid firstgid tilewidth tileheight tilecount columns margin spacing hexsidelength nextlayerid nextobjectid compressionlevel opacity offsetx offsety parallaxx parallaxy parallaxoriginx parallaxoriginy rotation probability tile tileid duration pixelsize skewx skewy";
static const char truths[] =
  "infinite visible locked repeatx repeaty wrap bold italic underline strikeout kerning hflip vflip rotate preferuntransformed";

/* Where a finished element goes in its parent. */
static const struct
{
  const char *name;
  const char *list;
  const char *type;
} listed[] = {
  { "tileset", "tilesets" },
  { "layer", "layers", "tilelayer" },
  { "objectgroup", "layers", "objectgroup" },
  { "imagelayer", "layers", "imagelayer" },
  { "group", "layers", "group" },
  { "object", "objects" },
  { "property", "properties" },
  { "item", "items" },
  { "tile", "tiles" },
  { "frame", "animation" },
  { "wangset", "wangsets" },
  { "wangcolor", "colors" },
  { "wangedgecolor", "edgecolors" },
  { "wangcornercolor", "cornercolors" },
  { "wangtile", "wangtiles" },
  { "terrain", "terrains" },
  { "chunk", "chunks" },
};

static void
stop_on_error (Reader *self)
{
  if (self->error == NULL)
    return;

  g_prefix_error (&self->error, _ ("line %d: "), self->parser->input->line);
  xmlStopParser (self->parser);
}

/* Tools that print numbers in their user's locale write "1,5", which can mean nothing else. */
static LatheValue *
parse_number (const char *name, const char *text, GError **error)
{
  g_autofree char *copy = g_strstrip (g_strdelimit (g_strdup (text), ",", '.'));
  char *end = NULL;
  double number = g_ascii_strtod (copy, &end);

  if (*end == '\0' && isfinite (number))
    return lathe_map_new_number (number);

  lathe_malformed (error, _ ("“%s” must be a number, not “%.40s”"), name, text);
  return NULL;
}

static gboolean
parse_truth (const char *text)
{
  return g_str_equal (text, "1") || g_ascii_strcasecmp (text, "true") == 0;
}

static LatheValue *
parse_indices (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 9);
  LatheValue *indices = lathe_value_new_array ();

  for (char **part = parts; *part != NULL; part++)
    lathe_value_append (&indices,
                        lathe_value_new_int (**part ? g_ascii_strtoll (*part, NULL, 0) : -1));

  return indices;
}

static LatheValue *
parse_points (Reader *self, const char *text)
{
  g_autoptr (LatheValue) points = lathe_value_new_array ();

  for (const char *at = text + strspn (text, " \t\r\n"); *at != '\0'; at += strspn (at, " \t\r\n"))
    {
      g_autofree char *pair = g_strndup (at, strcspn (at, " \t\r\n"));
      char *comma = strchr (pair, ',');
      char *second = comma != NULL ? strchr (comma + 1, ',') : NULL;
      LatheValue *point = NULL;

      at += strlen (pair);

      /* With decimal commas, "1,5,2,5" is clear but "1,5,2" is not. */
      if (comma == NULL || (second != NULL && strchr (second + 1, ',') == NULL))
        {
          lathe_malformed (
            &self->error,
            _ ("The point “%.40s” is not two numbers written as X,Y with decimal points"), pair);
          return NULL;
        }

      if (!lathe_allowance_spend (self->allowance, LATHE_COST_VALUES, 3, &self->error))
        return NULL;

      comma = second != NULL ? second : comma;
      *comma = '\0';
      lathe_value_set (&point, "x", parse_number ("x", pair, &self->error));
      if (self->error == NULL)
        lathe_value_set (&point, "y", parse_number ("y", comma + 1, &self->error));

      lathe_value_append (&points, point);
      if (self->error != NULL)
        return NULL;
    }

  return g_steal_pointer (&points);
}

static LatheValue *
parse_attribute (Reader *self, const char *name, const char *text)
{
  if (lathe_map_word_in (name, numbers))
    return parse_number (name, text, &self->error);

  if (lathe_map_word_in (name, truths))
    return lathe_value_new_bool (parse_truth (text));

  if (lathe_map_word_in (name, "wangid terrain"))
    return parse_indices (text);

  if (g_str_equal (name, "points"))
    return parse_points (self, text);

  /* These name parts of the tree that only elements may fill. */
  if (lathe_map_word_in (name, "data chunks layers"))
    return NULL;

  return lathe_value_new_text (text);
}

static void
read_listed_tile (Reader *self, int n_attributes, const xmlChar **attributes)
{
  guint64 gid = 0;

  for (const xmlChar **at = attributes; at < attributes + n_attributes * 5L; at += 5)
    if (g_str_equal (at[0], "gid"))
      {
        for (const xmlChar *digit = at[3]; digit < at[4] && self->error == NULL; digit++)
          if (g_ascii_isdigit (*digit))
            gid = MIN (gid, G_MAXUINT32) * 10 + (*digit - '0');
          else if (*digit != ' ')
            lathe_malformed (&self->error, _ ("A tile’s gid is not a number"));
      }

  if (self->error == NULL)
    lathe_tile_sink_put (self->sink, gid, &self->error);
}

static void
open_sink (Reader *self, const LatheValue *owner, const LatheValue *data)
{
  self->sink_depth = self->depth;
  self->sink =
    lathe_tile_sink_new (self->allowance, owner, lathe_value_get_text (data, "encoding", NULL),
                         lathe_value_get_text (data, "compression", NULL), &self->error);
}

static void
open_element (Reader *self, const char *name, int n_attributes, const xmlChar **attributes)
{
  Element *parent = self->depth > 0 ? &self->open[self->depth - 1] : NULL;
  Element *element;

  if (self->depth == LATHE_MAX_DEPTH)
    {
      g_set_error (&self->error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                   _ ("Elements are nested deeper than the limit of %d"), LATHE_MAX_DEPTH);
      return;
    }

  element = &self->open[self->depth++];
  *element = (Element){ name };
  if (self->sink != NULL)
    {
      if (g_str_equal (name, "tile"))
        read_listed_tile (self, n_attributes, attributes);
      else
        lathe_malformed (
          &self->error, _ ("A layer’s tiles hold an element <%s>; only an infinite map has chunks"),
          name);
      return;
    }

  element->node = lathe_value_new_object ();
  lathe_allowance_spend (self->allowance, LATHE_COST_VALUES,
                         n_attributes
                           + (lathe_map_word_in (name, "object layer objectgroup imagelayer group")
                                ? LATHE_NODE_COST
                                : 2),
                         &self->error);
  for (int i = 0; i < MIN (n_attributes, MAX_ATTRIBUTES) && self->error == NULL; i++)
    {
      const xmlChar **attribute = &attributes[i * 5L];
      const char *key = (const char *) attribute[0];
      g_autofree char *text = g_strndup ((const char *) attribute[3], attribute[4] - attribute[3]);

      lathe_value_set (&element->node, key, parse_attribute (self, key, text));
    }

  if (self->error != NULL || parent == NULL)
    return;

  if (g_str_equal (name, "data") && g_str_equal (parent->name, "layer"))
    {
      if (!lathe_value_get_bool (self->open[0].node, "infinite", FALSE))
        open_sink (self, parent->node, element->node);
    }
  else if (g_str_equal (name, "chunk"))
    open_sink (self, element->node, parent->node);
  else if (lathe_map_word_in (name, "property item text data"))
    element->text = g_string_new (NULL);
}

static void
finish_property (Reader *self, Element *element)
{
  g_autoptr (LatheValue) written = lathe_value_ref (element->node);
  const char *type = lathe_value_get_text (written, "type", "string");
  const char *text = lathe_value_get_text (written, "value", element->text->str);
  const LatheValue *members = lathe_value_get (written, "properties");
  const LatheValue *items = lathe_value_get (written, "items");
  LatheValue *value;

  if (lathe_map_word_in (type, "int float object"))
    value = parse_number (lathe_value_get_text (written, "name", type), text, &self->error);
  else if (g_str_equal (type, "bool"))
    value = lathe_value_new_bool (parse_truth (text));
  else if (g_str_equal (type, "list"))
    value = items != NULL ? lathe_value_ref (items) : lathe_value_new_array ();
  else if (g_str_equal (type, "class"))
    {
      value = lathe_value_new_object ();
      LATHE_EACH_VALUE (member, members)
        lathe_map_copy_member (&value, lathe_value_get_text (member, "name", ""), member, "value");
    }
  else
    value = lathe_value_new_text (text);

  /* JSON has no types for a class's members, so they are kept beside its value. */
  lathe_map_copy_member (&element->node, "members", written, "properties");
  lathe_value_set (&element->node, "properties", NULL);
  lathe_value_set (&element->node, "items", NULL);
  lathe_value_set_text (&element->node, "type", type);
  lathe_value_set (&element->node, "value", value);
}

static void
attach_image (const LatheValue *image, LatheValue **owner)
{
  const char *key = lathe_value_get_text (image, "trans", NULL);

  lathe_map_copy_member (owner, "image", image, "source");
  lathe_map_copy_member (owner, "imagewidth", image, "width");
  lathe_map_copy_member (owner, "imageheight", image, "height");
  if (key != NULL)
    {
      g_autofree char *color = g_strconcat (*key == '#' ? "" : "#", key, NULL);

      lathe_value_set_text (owner, "transparentcolor", color);
    }
}

static gboolean
attach_listed (Element *element, Element *parent)
{
  for (gsize i = 0; i < G_N_ELEMENTS (listed); i++)
    {
      if (!g_str_equal (listed[i].name, element->name))
        continue;

      if (listed[i].type != NULL)
        lathe_value_set_text (&element->node, "type", listed[i].type);

      if (g_str_equal (parent->name, "template")
          || (g_str_equal (parent->name, "tile") && listed[i].type != NULL))
        lathe_value_set (&parent->node, element->name, g_steal_pointer (&element->node));
      else
        lathe_value_append (lathe_value_edit (&parent->node, listed[i].list),
                            g_steal_pointer (&element->node));

      return TRUE;
    }

  return FALSE;
}

static void
attach (Reader *self, Element *element, Element *parent)
{
  const char *name = element->name;

  if (g_str_equal (name, "property")
      && !lathe_allowance_spend_name (
        self->allowance, lathe_value_count (lathe_value_get (parent->node, "properties")) + 1,
        &self->error))
    return;

  if (lathe_map_word_in (name, "property item"))
    finish_property (self, element);
  else if (g_str_equal (name, "text"))
    lathe_value_set_text (&element->node, "text", element->text->str);

  if (attach_listed (element, parent))
    return;

  if (g_str_equal (name, "data") && g_str_equal (parent->name, "image"))
    {
      g_string_prepend (element->text, "data:;base64,");
      lathe_value_set_text (&parent->node, "source", element->text->str);
    }
  else if (g_str_equal (name, "data"))
    lathe_map_copy_member (&parent->node, "chunks", element->node, "chunks");
  else if (lathe_map_word_in (name, "properties animation wangsets terraintypes"))
    lathe_map_overlay (&parent->node, element->node);
  else if (lathe_map_word_in (name, "ellipse point capsule"))
    lathe_value_set_bool (&parent->node, name, TRUE);
  else if (lathe_map_word_in (name, "polygon polyline"))
    lathe_map_copy_member (&parent->node, name, element->node, "points");
  else if (g_str_equal (name, "image"))
    attach_image (element->node, &parent->node);
  else if (lathe_map_word_in (
             name, "text tileoffset grid transformations editorsettings chunksize export"))
    lathe_value_set (&parent->node, name, g_steal_pointer (&element->node));
  else
    lathe_transfer_warn (self->transfer, _ ("The element <%s> is unknown, and was left out."),
                         name);
}

static void
clear_element (Element *element)
{
  g_clear_pointer (&element->node, lathe_value_unref);
  if (element->text != NULL)
    g_string_free (element->text, TRUE);
}

static void
close_element (Reader *self)
{
  Element *element = &self->open[self->depth - 1];

  if (self->sink != NULL && self->depth == self->sink_depth)
    {
      g_autoptr (LatheTileSink) sink = g_steal_pointer (&self->sink);
      LatheCells *cells = lathe_tile_sink_finish (sink, &self->error);
      Element *owner = g_str_equal (element->name, "chunk") ? element : element - 1;

      if (cells != NULL)
        lathe_map_attach_block (self->map, &owner->node, cells);
    }

  if (self->depth == 1)
    {
      lathe_value_set_text (&element->node, "type", element->name);
      self->root = g_steal_pointer (&element->node);
    }
  else if (element->node != NULL && self->error == NULL)
    attach (self, element, element - 1);

  clear_element (element);
  self->depth--;
}

static void
on_start (void *data,
          const xmlChar *name,
          const xmlChar *prefix,
          const xmlChar *uri,
          int n_namespaces,
          const xmlChar **namespaces,
          int n_attributes,
          int n_defaulted,
          const xmlChar **attributes)
{
  open_element (data, (const char *) name, n_attributes, attributes);
  stop_on_error (data);
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  close_element (data);
  stop_on_error (data);
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  Reader *self = data;

  if (self->sink != NULL)
    lathe_tile_sink_feed (self->sink, (const char *) text, length, &self->error);
  else if (self->depth > 0 && self->open[self->depth - 1].text != NULL)
    g_string_append_len (self->open[self->depth - 1].text, (const char *) text, length);

  stop_on_error (self);
}

/* With no entity declared, none can be loaded from outside or multiplied. */
static void
on_entity (void *data,
           const xmlChar *name,
           int type,
           const xmlChar *public_id,
           const xmlChar *system_id,
           xmlChar *content)
{
  Reader *self = data;

  lathe_malformed (&self->error,
                   _ ("It declares the XML entity “%s”, and entities are never loaded"), name);
  stop_on_error (self);
}

static void
on_xml_error (void *data, const xmlError *cause)
{
  lathe_xml_note_fault (cause, &((Reader *) data)->error);
}

LatheValue *
lathe_tmx_parse (LatheTransfer *transfer,
                 LatheAllowance *allowance,
                 LatheMap *map,
                 GBytes *text,
                 GError **error)
{
  Reader self = { .transfer = transfer, .allowance = allowance, .map = map };
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = on_start,
    .endElementNs = on_end,
    .characters = on_text,
    .ignorableWhitespace = on_text,
    .cdataBlock = on_text,
    .entityDecl = on_entity,
    .serror = (xmlStructuredErrorFunc) on_xml_error,
  };

  lathe_xml_parse (transfer, text, &handler, &self, &self.parser, &self.error);

  while (self.depth > 0)
    clear_element (&self.open[--self.depth]);

  g_clear_pointer (&self.sink, lathe_tile_sink_free);

  if (self.error == NULL && self.root == NULL)
    lathe_malformed (&self.error, _ ("The XML ends before its first element is closed"));

  if (self.error == NULL)
    return self.root;

  g_clear_pointer (&self.root, lathe_value_unref);
  g_propagate_error (error, self.error);
  return NULL;
}
