/* Reads Tiled's JSON (maps, tilesets, templates), streaming the tiles past the tree. */

#include "formats/lathe-json.h"
#include "formats/lathe-text.h"
#include "formats/exchange/lathe-tile-sink.h"
#include "formats/tiled/lathe-tiled.h"

typedef struct
{
  LatheAllowance *allowance;
  LatheMap *map;
  const char *text;
} Reader;

/* CODING is the layer, which says how its own and its chunks' tiles are written. */
static gboolean
read_tiles (Reader *self,
            LatheJsonSpan data,
            LatheValue **owner,
            const LatheValue *coding,
            GError **error)
{
  g_autofree char *base64 = lathe_json_dup_string (data);
  g_autoptr (LatheTileSink) sink =
    lathe_tile_sink_new (self->allowance, *owner, base64 != NULL ? "base64" : "csv",
                         lathe_value_get_text (coding, "compression", NULL), error);
  LatheCells *cells = NULL;

  if (sink != NULL && base64 == NULL && *data.start != '[')
    lathe_malformed (error, _ ("A layer’s “data” must be an array or base64 text"));
  else if (sink != NULL
           && (base64 != NULL
                 ? lathe_tile_sink_feed (sink, base64, strlen (base64), error)
                 : lathe_tile_sink_feed (sink, data.start + 1, data.end - data.start - 2, error)))
    cells = lathe_tile_sink_finish (sink, error);

  if (cells == NULL)
    {
      lathe_text_prefix_place (error, self->text, data.start);
      return FALSE;
    }

  lathe_map_attach_block (self->map, owner, cells);
  return TRUE;
}

/* Before Tiled 1.2, properties and a tileset's tiles were objects rather than arrays. */
static void
modernize (LatheValue **node)
{
  g_autoptr (LatheValue) old = lathe_value_ref (*node);
  const LatheValue *properties = lathe_value_get (old, "properties");
  const LatheValue *described = lathe_value_get (old, "tileproperties");
  g_autoptr (LatheValue) tiles = lathe_value_ref (lathe_value_get (old, "tiles"));

  LATHE_EACH_VALUE (own, lathe_value_get_kind (described) == LATHE_VALUE_OBJECT ? described : NULL)
    lathe_value_set (lathe_value_edit (&tiles, lathe_value_key_at (described, own_index)),
                     "properties", lathe_value_ref (own));

  lathe_value_set (node, "tileproperties", NULL);
  lathe_value_set (node, "tilepropertytypes", NULL);
  if (lathe_value_get_kind (properties) == LATHE_VALUE_OBJECT)
    {
      lathe_value_set (node, "properties", NULL);
      lathe_value_set (node, "propertytypes", NULL);
      LATHE_EACH_VALUE (value, properties)
        lathe_map_add_property (node, lathe_value_key_at (properties, value_index),
                                lathe_value_ref (value));
    }

  if (lathe_value_get_kind (tiles) == LATHE_VALUE_OBJECT)
    {
      lathe_value_set (node, "tiles", NULL);
      LATHE_EACH_VALUE (tile, tiles)
        {
          LatheValue *numbered = lathe_value_ref (tile);

          lathe_value_set_int (&numbered, "id",
                               g_ascii_strtoll (lathe_value_key_at (tiles, tile_index), NULL, 10));
          modernize (&numbered);
          lathe_value_append (lathe_value_edit (node, "tiles"), numbered);
        }
    }
}

static LatheValue *
read_node (Reader *self, LatheJsonSpan span, const LatheValue *layer, GError **error);

static gboolean
read_list (Reader *self,
           LatheJsonSpan span,
           const LatheValue *layer,
           LatheValue **list,
           GError **error)
{
  LatheJsonIter iter;

  lathe_json_iter_init (&iter, span);
  while (lathe_json_iter_next (&iter))
    {
      LatheValue *item = read_node (self, iter.value, layer, error);

      if (item == NULL)
        return FALSE;

      lathe_value_append (list, item);
    }

  return TRUE;
}

/* The root, or a layer, tileset or object; or else a chunk of LAYER. */
static LatheValue *
read_node (Reader *self, LatheJsonSpan span, const LatheValue *layer, GError **error)
{
  g_autoptr (LatheValue) node = lathe_value_new_object ();
  g_autoptr (LatheValue) chunks = NULL;
  LatheJsonSpan data_span = { 0 };
  LatheJsonSpan chunks_span = { 0 };
  LatheJsonIter iter;

  if (*span.start != '{')
    {
      lathe_malformed (error, _ ("A map, layer, tileset or object must be a JSON object"));
      lathe_text_prefix_place (error, self->text, span.start);
      return NULL;
    }

  if (!lathe_allowance_spend (self->allowance, LATHE_COST_VALUES, LATHE_NODE_COST, error))
    return NULL;

  lathe_json_iter_init (&iter, span);
  while (lathe_json_iter_next (&iter))
    {
      g_autofree char *key = lathe_json_dup_string (iter.key);
      g_autoptr (LatheValue) value = NULL;

      if (!lathe_allowance_spend_name (self->allowance, lathe_value_count (node) + 1, error))
        return NULL;

      if (g_str_equal (key, "data"))
        data_span = iter.value;
      else if (g_str_equal (key, "chunks"))
        chunks_span = iter.value;
      else if (lathe_map_word_in (key, "layers tilesets objects"))
        {
          if (!read_list (self, iter.value, NULL, &value, error))
            return NULL;
        }
      else if ((value = lathe_json_parse_span (iter.value, error)) == NULL
               || !lathe_allowance_spend_tree (self->allowance, value, error))
        return NULL;

      if (value != NULL)
        lathe_value_set (&node, key, g_steal_pointer (&value));
    }

  if (chunks_span.start != NULL)
    {
      if (!read_list (self, chunks_span, node, &chunks, error))
        return NULL;

      lathe_value_set (&node, "chunks", g_steal_pointer (&chunks));
    }
  else if (data_span.start != NULL
           && !read_tiles (self, data_span, &node, layer != NULL ? layer : node, error))
    return NULL;

  lathe_value_set (&node, "encoding", NULL);
  lathe_value_set (&node, "compression", NULL);
  modernize (&node);
  return g_steal_pointer (&node);
}

LatheValue *
lathe_tmj_parse (LatheAllowance *allowance, LatheMap *map, GBytes *text, GError **error)
{
  Reader self = { allowance, map, g_bytes_get_data (text, NULL) };
  LatheJsonSpan span;
  LatheValue *root;

  if (!lathe_json_scan (text, &span, error)
      || (root = read_node (&self, span, NULL, error)) == NULL)
    return NULL;

  /* Early files do not say what they are. */
  if (lathe_value_get (root, "type") == NULL && lathe_value_get (root, "tilewidth") != NULL)
    lathe_value_set_text (&root, "type", lathe_value_get (root, "orientation") ? "map" : "tileset");

  return root;
}
