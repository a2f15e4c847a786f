/* Writes a map as Tiled's JSON. */

#include "formats/lathe-json.h"
#include "formats/tiled/lathe-tiled.h"

#define LAYER_DEFAULTS "{\"name\": \"\", \"x\": 0, \"y\": 0, \"opacity\": 1, \"visible\": true}"

/* TMX leaves these out, but readers of the JSON, Tiled among them, take a missing one for 0. */
static const struct
{
  const char *key;
  const char *members;
} defaults[] = {
  { "layers", LAYER_DEFAULTS },
  { "objectgroup", LAYER_DEFAULTS },
  { "objects",
    "{\"name\": \"\", \"type\": \"\", \"x\": 0, \"y\": 0, \"width\": 0, \"height\": 0, \"rotation\": 0, \"visible\": true}" },
  { "tilesets", "{\"margin\": 0, \"spacing\": 0}" },
  { "colors", "{\"probability\": 1, \"tile\": -1}" },
};

typedef struct
{
  LatheTransfer *transfer;
  const LatheMap *map;
  GOutputStream *stream;
  GString *out;
  LatheValue *defaults;
} Writer;

/* NODE, found under KEY, as the JSON format has it. */
static LatheValue *
complete (Writer *self, const char *key, const LatheValue *node)
{
  LatheValue *result = NULL;

  if (lathe_value_count (node) == 0)
    return lathe_value_ref (node);

  LATHE_EACH_VALUE (child, node)
    {
      const char *name = lathe_value_get_kind (node) == LATHE_VALUE_OBJECT
                           ? lathe_value_key_at (node, child_index)
                           : NULL;

      if (name == NULL)
        lathe_value_append (&result, complete (self, key, child));
      else if (!g_str_equal (name, "members") || !lathe_map_layer_is (node, "class"))
        lathe_value_set (&result, name, complete (self, name, child));
    }

  /* What refers to another file takes the rest from there. */
  if (lathe_value_get_kind (node) == LATHE_VALUE_OBJECT
      && lathe_value_get (node, "template") == NULL && lathe_value_get (node, "source") == NULL)
    lathe_map_underlay (&result, lathe_value_get (self->defaults, key));

  if (lathe_map_word_in (key, "layers objectgroup") && lathe_map_layer_is (node, "objectgroup")
      && lathe_value_get (node, "objects") == NULL)
    lathe_value_set (&result, "objects", lathe_value_new_array ());

  return result;
}

/* The map, a layer or a chunk. */
static gboolean
put_node (Writer *self, const LatheValue *node, int depth, GError **error)
{
  const LatheCells *cells = lathe_map_get_block (self->map, node);

  g_string_append_c (self->out, '{');
  LATHE_EACH_VALUE (member, node)
    {
      const char *key = lathe_value_key_at (node, member_index);

      g_string_append_printf (self->out, "%s\n%*s", member_index > 0 ? "," : "", depth * 2 + 2, "");
      lathe_json_append_string (self->out, key, -1);
      g_string_append (self->out, ": ");

      if (cells != NULL && g_str_equal (key, "data"))
        {
          g_string_append (self->out, "[\n");
          if (!lathe_map_write_gids (self->transfer, cells, self->out, self->stream, error))
            return FALSE;
          g_string_append_printf (self->out, "%*s]", depth * 2 + 2, "");
        }
      else if (lathe_map_word_in (key, "layers chunks"))
        {
          g_string_append_c (self->out, '[');
          LATHE_EACH_VALUE (child, member)
            {
              g_string_append (self->out, child_index > 0 ? ", " : "");
              if (!put_node (self, child, depth + 1, error))
                return FALSE;
            }
          g_string_append_c (self->out, ']');
        }
      else
        lathe_json_append_lines (self->out, member, depth + 1);
    }

  g_string_append_printf (self->out, "\n%*s}", depth * 2, "");
  return TRUE;
}

gboolean
lathe_tmj_write (LatheTransfer *transfer,
                 const LatheMap *map,
                 GOutputStream *stream,
                 GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (LatheValue) parsed = NULL;
  g_autoptr (LatheValue) tree = NULL;
  Writer self = { transfer, map, stream, out };

  for (gsize i = 0; i < G_N_ELEMENTS (defaults); i++)
    lathe_value_set (&parsed, defaults[i].key, lathe_json_parse_string (defaults[i].members, NULL));

  self.defaults = parsed;
  tree = complete (&self, "", map->tree);
  if (!put_node (&self, tree, 0, error))
    return FALSE;

  g_string_append_c (out, '\n');
  return lathe_transfer_drain (transfer, out, stream, error);
}
