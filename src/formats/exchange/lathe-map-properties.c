/* Settings and objects' properties as the typed properties of a map, and back. */

#include "formats/exchange/lathe-map-properties.h"

#include "formats/lathe-json.h"

#define MORE LATHE_OWN ("more")

void
lathe_map_add_json_property (LatheValue **owner, const char *name, const LatheValue *value)
{
  g_autofree char *text = lathe_value_count (value) > 0 ? lathe_json_to_string (value) : NULL;

  if (text != NULL)
    lathe_map_add_property (owner, name, lathe_value_new_text (text));
}

LatheValue *
lathe_map_dup_json_property (const LatheValue *owner, const char *name)
{
  const char *text = lathe_map_get_text_property (owner, name);
  g_autoptr (LatheValue) value = text != NULL ? lathe_json_parse_string (text, NULL) : NULL;

  return lathe_value_get_kind (value) == LATHE_VALUE_OBJECT ? g_steal_pointer (&value) : NULL;
}

LatheValue *
lathe_map_without_own_properties (const LatheValue *node)
{
  const LatheValue *properties = lathe_value_get (node, "properties");
  LatheValue *rest = lathe_map_without (node, "properties");

  LATHE_EACH_VALUE (property, properties)
    if (!g_str_has_prefix (lathe_value_get_text (property, "name", ""), LATHE_OWN ("")))
      lathe_value_append (lathe_value_edit (&rest, "properties"), lathe_value_ref (property));

  return rest;
}

/* A cell or a list of ids as "a,b", which both editors can show. */
static LatheValue *
join_list (const LatheValue *list)
{
  g_autoptr (GString) text = g_string_new (NULL);

  LATHE_EACH_VALUE (item, list)
    {
      if (item_index > 0)
        g_string_append_c (text, ',');

      if (lathe_value_get_kind (item) == LATHE_VALUE_TEXT)
        g_string_append (text, lathe_value_as_text (item, ""));
      else
        lathe_json_append (text, item);
    }

  return lathe_value_new_text (text->str);
}

static LatheValue *
parse_whole (const char *text)
{
  gint64 number;

  if (g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &number, NULL))
    return lathe_value_new_int (number);

  return lathe_value_new_text (text);
}

static LatheValue *
split_list (const char *text, gboolean numbers)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", LATHE_MAX_SIDE);
  LatheValue *list = lathe_value_new_array ();

  for (char **part = parts; *part != NULL; part++)
    lathe_value_append (&list, numbers ? parse_whole (g_strstrip (*part))
                                       : lathe_value_new_text (g_strstrip (*part)));

  return list;
}

/* What a designer typed, as the kind of value that is wanted. What is not one stays as it is, for
 * validation to name. */
static LatheValue *
coerce (LathePropertyKind kind, const LatheValue *value)
{
  const char *text = lathe_value_as_text (value, NULL);
  g_autofree char *printed = NULL;

  switch (kind)
    {
    case LATHE_PROPERTY_BOOL:
      if (text != NULL && lathe_map_word_in (text, "true false"))
        return lathe_value_new_bool (*text == 't');
      return lathe_value_ref (value);

    case LATHE_PROPERTY_INT:
      return text != NULL ? parse_whole (text) : lathe_value_ref (value);

    case LATHE_PROPERTY_CELL:
    case LATHE_PROPERTY_ENTRIES:
      return text != NULL ? split_list (text, kind == LATHE_PROPERTY_CELL)
                          : lathe_value_ref (value);

    default:
      if (!lathe_value_is_whole (value))
        return lathe_value_ref (value);

      printed = lathe_json_to_string (value);
      return lathe_value_new_text (printed);
    }
}

/* Both editors hold ints in 32 bits, and XML cannot hold most control characters. */
static gboolean
travels (const LatheValue *value)
{
  gint64 number = lathe_value_as_int (value, 0);

  for (const char *at = lathe_value_as_text (value, ""); *at != '\0'; at++)
    if ((guchar) *at < ' ' && *at != '\n')
      return FALSE;

  return number == (gint32) number && lathe_value_get_kind (value) != LATHE_VALUE_NULL
         && lathe_value_get_kind (value) != LATHE_VALUE_NUMERAL;
}

static LatheValue *
flatten (const LatheValue *value)
{
  return lathe_value_get_kind (value) >= LATHE_VALUE_ARRAY ? join_list (value)
                                                           : lathe_value_ref (value);
}

/* Ours are #rrggbbaa, and Tiled's #aarrggbb. */
static LatheValue *
turn_color (const char *text, gboolean outwards)
{
  g_autofree char *turned = NULL;

  if (strlen (text) != 9 || !g_str_is_ascii (text))
    return lathe_value_new_text (text);

  turned = outwards ? g_strdup_printf ("#%s%.6s", text + 7, text + 1)
                    : g_strdup_printf ("#%s%.2s", text + 3, text + 1);
  return lathe_value_new_text (turned);
}

/* A choice, a cell or an object is text in a map, so what it is goes in *MORE. */
static void
encode_custom (LatheValue **owner,
               const char *name,
               const LatheValue *custom,
               gboolean shown,
               LatheValue **more)
{
  const char *type = lathe_value_get_text (custom, "type", "");
  const LatheValue *value = lathe_value_get (custom, "value");
  gboolean shared =
    lathe_map_word_in (type, "bool int float text color file class list tiled-object");
  LatheValue *property = NULL;

  shown = shown && travels (value);
  if (!shared || !shown)
    lathe_value_set (lathe_value_edit (more, "properties"), name, lathe_value_ref (custom));

  if (!shown)
    return;

  if (!shared)
    {
      lathe_map_add_property (owner, name, flatten (value));
      return;
    }

  lathe_value_set_text (&property, "name", name);
  lathe_map_underlay (&property, custom);
  if (g_str_equal (type, "color"))
    lathe_value_set (&property, "value", turn_color (lathe_value_as_text (value, ""), TRUE));
  else if (lathe_map_word_in (type, "text tiled-object"))
    lathe_value_set_text (&property, "type", g_str_equal (type, "text") ? "string" : "object");

  lathe_value_append (lathe_value_edit (owner, "properties"), property);
}

static void
decode_custom (LatheValue **values, const char *name, const LatheValue *property)
{
  const LatheValue *value = lathe_value_get (property, "value");
  const char *type = lathe_value_get_text (property, "type", "string");
  LatheValue **custom = lathe_value_edit (lathe_value_edit (values, "properties"), name);
  const char *known = lathe_value_get_text (*custom, "type", "");

  if (lathe_map_word_in (known, "choice cell object"))
    {
      lathe_value_set (
        custom, "value",
        coerce (g_str_equal (known, "cell") ? LATHE_PROPERTY_CELL : LATHE_PROPERTY_TEXT, value));
      return;
    }

  lathe_map_overlay (custom, property);
  lathe_value_set (custom, "name", NULL);
  if (g_str_equal (type, "color"))
    lathe_value_set (custom, "value", turn_color (lathe_value_as_text (value, ""), FALSE));
  else if (lathe_map_word_in (type, "string object"))
    lathe_value_set_text (custom, "type", g_str_equal (type, "string") ? "text" : "tiled-object");
}

void
lathe_map_encode_values (LatheValue **owner,
                         const LatheProperty *list,
                         const LatheValue *values,
                         gboolean with_defaults)
{
  const LatheValue *customs = lathe_value_get (values, "properties");
  g_autoptr (LatheValue) more = lathe_map_without (values, "properties");

  LATHE_EACH (property, list)
    {
      const LatheValue *given = lathe_value_get (values, property->id);
      g_autoptr (LatheValue) value = NULL;
      g_autoptr (LatheValue) flat = NULL;
      g_autoptr (LatheValue) back = NULL;

      if (given != NULL)
        value = lathe_value_ref (given);
      else if (with_defaults && !(property->flags & LATHE_PROPERTY_REQUIRED))
        value = lathe_property_new_default (property);

      if (value == NULL || !travels (value))
        continue;

      flat = flatten (value);
      back = coerce (property->kind, flat);
      if (lathe_value_equal (back, value))
        {
          lathe_map_add_property (owner, property->id, g_steal_pointer (&flat));
          lathe_value_set (&more, property->id, NULL);
        }
    }

  if (lathe_value_get_kind (customs) != LATHE_VALUE_OBJECT)
    customs = NULL;

  LATHE_EACH_VALUE (custom, customs)
    {
      const char *name = lathe_value_key_at (customs, custom_index);

      encode_custom (owner, name, custom,
                     lathe_properties_find (list, name) == NULL
                       && !g_str_has_prefix (name, LATHE_OWN ("")),
                     &more);
    }

  lathe_map_add_json_property (owner, MORE, more);
}

void
lathe_map_decode_values (const LatheValue *owner,
                         const LatheProperty *list,
                         LatheValue **values,
                         gboolean with_defaults)
{
  const LatheValue *properties = lathe_value_get (owner, "properties");
  g_autoptr (LatheValue) more = lathe_map_dup_json_property (owner, MORE);

  lathe_map_overlay (values, more);
  LATHE_EACH_VALUE (given, properties)
    {
      const char *name = lathe_value_get_text (given, "name", "");
      const LatheProperty *property = lathe_properties_find (list, name);
      g_autoptr (LatheValue) value = NULL;
      g_autoptr (LatheValue) usual = NULL;

      if (g_str_has_prefix (name, LATHE_OWN ("")) || lathe_value_get (given, "value") == NULL)
        continue;

      if (property == NULL)
        {
          decode_custom (values, name, given);
          continue;
        }

      value = coerce (property->kind, lathe_value_get (given, "value"));
      if (with_defaults && !(property->flags & LATHE_PROPERTY_REQUIRED))
        usual = lathe_property_new_default (property);

      lathe_value_set (
        values, name,
        usual != NULL && lathe_value_equal (value, usual) ? NULL : g_steal_pointer (&value));
    }
}
