/* Builds values from scanned JSON. json-glib parses it a small piece at a time; what is too big
 * for a piece, or has a number that json-glib would misread, is first taken apart. */
#include "formats/lathe-json.h"

#include <errno.h>
#include <json-glib/json-glib.h>
#include <string.h>

#include "formats/lathe-text.h"

#define PIECE_SIZE (64 * 1024)
#define EXACT_DIGITS 15 /* that any double keeps */
#define DOUBLE_DIGITS 17

static LatheValue *convert_node (JsonNode *node);

static void
convert_member (JsonObject *object, const char *name, JsonNode *node, gpointer result)
{
  lathe_value_add_member (result, name, convert_node (node));
}

static void
convert_element (JsonArray *array, guint index, JsonNode *node, gpointer result)
{
  lathe_value_append (result, convert_node (node));
}

static LatheValue *
convert_node (JsonNode *node)
{
  LatheValue *value;

  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      value = lathe_value_new_object ();
      json_object_foreach_member (json_node_get_object (node), convert_member, &value);
      return value;
    }
  if (JSON_NODE_HOLDS_ARRAY (node))
    {
      value = lathe_value_new_array ();
      json_array_foreach_element (json_node_get_array (node), convert_element, &value);
      return value;
    }

  switch (json_node_get_value_type (node))
    {
    case G_TYPE_STRING:
      return lathe_value_new_text (json_node_get_string (node));
    case G_TYPE_INT64:
      return lathe_value_new_int (json_node_get_int (node));
    case G_TYPE_DOUBLE:
      return lathe_value_new_real (json_node_get_double (node));
    case G_TYPE_BOOLEAN:
      return lathe_value_new_bool (json_node_get_boolean (node));
    default:
      return lathe_value_new_null ();
    }
}

static LatheValue *
parse_piece (LatheJsonSpan span)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (!json_parser_load_from_data (parser, span.start, span.end - span.start, NULL))
    return NULL;
  return convert_node (json_parser_get_root (parser));
}

/* It errs on the safe side, by looking into strings too. */
static gboolean
may_have_awkward_number (LatheJsonSpan span)
{
  guint n_digits = 0;

  for (const char *p = span.start; p < span.end; p++)
    {
      if (n_digits > EXACT_DIGITS || (n_digits > 0 && (*p == 'e' || *p == 'E')))
        return TRUE;
      if (*p != '.')
        n_digits = *p >= '0' && *p <= '9' ? n_digits + 1 : 0;
    }
  return FALSE;
}

static guint
count_significant_digits (const char *text)
{
  guint n_digits = 0;
  guint n_significant = 0;

  for (text += strspn (text, "-0."); *text != '\0' && *text != 'e' && *text != 'E'; text++)
    if (*text != '.')
      {
        n_digits++;
        n_significant = *text != '0' ? n_digits : n_significant;
      }
  return n_significant;
}

static LatheValue *
parse_number (LatheJsonSpan span)
{
  g_autofree char *text = g_strndup (span.start, span.end - span.start);
  gint64 whole;
  double real;

  if (strpbrk (text, ".eE") == NULL)
    return g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &whole, NULL)
             ? lathe_value_new_int (whole)
             : lathe_value_new_numeral (text);

  real = g_ascii_strtod (text, NULL);
  if (errno == ERANGE || count_significant_digits (text) > DOUBLE_DIGITS)
    return lathe_value_new_numeral (text);
  return lathe_value_new_real (real);
}

static gboolean
has_escape (LatheJsonSpan span)
{
  return memchr (span.start, '\\', span.end - span.start) != NULL;
}

static LatheValue *parse_value (LatheJsonSpan span);

LatheValue *
lathe_json_parse_members (const GArray *members)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  LatheValue *object = lathe_value_new_object ();

  /* A name that comes again keeps its first place and takes its last value, as in json-glib. */
  for (guint i = 0; i < members->len; i++)
    {
      LatheJsonMember *member = &g_array_index (members, LatheJsonMember, i);
      char *key = lathe_json_dup_string (member->key);

      if (g_hash_table_insert (seen, key, member))
        g_ptr_array_add (keys, key);
    }

  for (guint i = 0; i < keys->len; i++)
    {
      const LatheJsonMember *member = g_hash_table_lookup (seen, keys->pdata[i]);

      lathe_value_add_member (&object, keys->pdata[i], parse_value (member->value));
    }
  return object;
}

static LatheValue *
parse_in_parts (LatheJsonSpan container)
{
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (LatheJsonMember));
  g_autoptr (LatheValue) array = lathe_value_new_array ();
  LatheJsonIter iter;

  lathe_json_iter_init (&iter, container);
  while (lathe_json_iter_next (&iter))
    if (iter.key.start != NULL)
      g_array_append_vals (members, &(LatheJsonMember){ iter.key, iter.value }, 1);
    else
      lathe_value_append (&array, parse_value (iter.value));
  return *container.start == '{' ? lathe_json_parse_members (members) : g_steal_pointer (&array);
}

static LatheValue *
parse_value (LatheJsonSpan span)
{
  gsize size = span.end - span.start;
  LatheValue *value = NULL;

  switch (*span.start)
    {
    case '{':
    case '[':
      if (size <= PIECE_SIZE && !may_have_awkward_number (span))
        value = parse_piece (span);
      return value != NULL ? value : parse_in_parts (span);
    case '"':
      if (has_escape (span))
        value = parse_piece (span);
      return value != NULL ? value : lathe_value_new_text_sized (span.start + 1, size - 2);
    case 't':
    case 'f':
      return lathe_value_new_bool (*span.start == 't');
    case 'n':
      return lathe_value_new_null ();
    default:
      return parse_number (span);
    }
}

char *
lathe_json_dup_string (LatheJsonSpan span)
{
  g_autoptr (LatheValue) value = NULL;

  if (span.start == NULL || *span.start != '"')
    return NULL;
  if (!has_escape (span))
    return g_strndup (span.start + 1, span.end - span.start - 2);

  value = parse_value (span);
  return g_strdup (lathe_value_as_text (value, ""));
}

gboolean
lathe_json_span_is (LatheJsonSpan span, const char *text)
{
  gsize size = span.end - span.start;
  g_autofree char *unescaped = NULL;
  gsize length;

  if (size < 2 || *span.start != '"'
      || (size > 2 && span.start[1] != *text && span.start[1] != '\\'))
    return FALSE;

  length = strlen (text);
  if (size < length + 2)
    return FALSE;
  if (size == length + 2)
    return memcmp (span.start + 1, text, length) == 0 && !has_escape (span);
  if (size > 6 * length + 2 || !has_escape (span))
    return FALSE;

  unescaped = lathe_json_dup_string (span);
  return g_str_equal (unescaped, text);
}

gboolean
lathe_json_check_size (const LatheJsonVisit *visit, gpointer unused, GError **error)
{
  if (visit->n_values <= LATHE_MAX_VALUES)
    return TRUE;

  g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
               _ ("This holds more values than the limit of %d"), LATHE_MAX_VALUES);
  return FALSE;
}

LatheValue *
lathe_json_parse_span (LatheJsonSpan span, GError **error)
{
  /* A value takes two bytes at least, so only a long text has to be counted. */
  if (span.end - span.start > 2 * LATHE_MAX_VALUES)
    {
      g_autoptr (GBytes) text = g_bytes_new_static (span.start, span.end - span.start);

      if (!lathe_json_scan_full (text, 0, lathe_json_check_size, NULL, &span, error))
        return NULL;
    }
  return parse_value (span);
}

LatheValue *
lathe_json_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) text = lathe_text_decode (bytes, LATHE_TEXT_UNICODE, error);
  LatheJsonSpan root;

  if (text == NULL || !lathe_json_scan_full (text, 0, lathe_json_check_size, NULL, &root, error))
    return NULL;
  return parse_value (root);
}

LatheValue *
lathe_json_parse_string (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return lathe_json_parse (bytes, error);
}
