/* Writes values as JSON text, laid out for small diffs. */
#include "formats/lathe-json.h"

#include <math.h>
#include <string.h>

/* The most members of an object that stays on one line. */
#define SHORT_OBJECT 8

void
lathe_json_append_string (GString *out, const char *text, gssize length)
{
  const char *end = text + (length < 0 ? strlen (text) : (gsize) length);
  const char *plain = text;

  g_string_append_c (out, '"');
  for (const char *p = text; p < end; p++)
    {
      if (G_LIKELY ((guchar) *p >= ' ' && *p != '"' && *p != '\\'))
        continue;

      g_string_append_len (out, plain, p - plain);
      plain = p + 1;
      if (*p == '"' || *p == '\\')
        g_string_append_printf (out, "\\%c", *p);
      else if (*p == '\n' || *p == '\t')
        g_string_append (out, *p == '\n' ? "\\n" : "\\t");
      else
        g_string_append_printf (out, "\\u%04x", (guint) *p);
    }
  g_string_append_len (out, plain, end - plain);
  g_string_append_c (out, '"');
}

void
lathe_json_append_number (GString *out, double number)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char text[G_ASCII_DTOSTR_BUF_SIZE] = "null";

  /* The fewest digits that read back as the same number. */
  for (gsize i = 0; i < G_N_ELEMENTS (formats) && isfinite (number); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], number), NULL) == number)
      break;
  g_string_append (out, text);
}

static void
append_real (GString *out, double number)
{
  gsize start = out->len;

  lathe_json_append_number (out, number);
  if (strpbrk (out->str + start, ".en") == NULL)
    g_string_append (out, ".0");
}

static void
append_int (GString *out, gint64 number)
{
  char text[24];

  g_string_append_len (out, text, g_snprintf (text, sizeof text, "%" G_GINT64_FORMAT, number));
}

static gboolean
is_object (const LatheValue *value)
{
  return lathe_value_get_kind (value) == LATHE_VALUE_OBJECT;
}

static void
append_key (GString *out, const LatheValue *container, gsize index)
{
  if (is_object (container))
    {
      lathe_json_append_string (out, lathe_value_key_at (container, index), -1);
      g_string_append (out, ": ");
    }
}

void
lathe_json_append (GString *out, const LatheValue *value)
{
  switch (lathe_value_get_kind (value))
    {
    case LATHE_VALUE_NULL:
      g_string_append (out, "null");
      break;
    case LATHE_VALUE_BOOL:
      g_string_append (out, lathe_value_as_bool (value, FALSE) ? "true" : "false");
      break;
    case LATHE_VALUE_INT:
      append_int (out, lathe_value_as_int (value, 0));
      break;
    case LATHE_VALUE_REAL:
      append_real (out, lathe_value_as_real (value, 0));
      break;
    case LATHE_VALUE_NUMERAL:
      g_string_append (out, lathe_value_as_numeral (value));
      break;
    case LATHE_VALUE_TEXT:
      lathe_json_append_string (out, lathe_value_as_text (value, ""), -1);
      break;
    case LATHE_VALUE_ARRAY:
    case LATHE_VALUE_OBJECT:
      g_string_append_c (out, is_object (value) ? '{' : '[');
      for (gsize i = 0; i < lathe_value_count (value); i++)
        {
          g_string_append (out, i > 0 ? ", " : "");
          append_key (out, value, i);
          lathe_json_append (out, lathe_value_at (value, i));
        }
      g_string_append_c (out, is_object (value) ? '}' : ']');
      break;
    }
}

/* An array of rows or of containers needs lines, as does whatever holds one. The choice depends on
 * shape and never on length, so that an edit does not fold or unfold its surroundings. */
static gboolean
needs_lines (const LatheValue *value)
{
  gsize count = lathe_value_count (value);

  if (is_object (value) && count > SHORT_OBJECT)
    return TRUE;

  for (gsize i = 0; i < count; i++)
    {
      const LatheValue *item = lathe_value_at (value, i);

      if (is_object (value) ? needs_lines (item) : lathe_value_get_kind (item) >= LATHE_VALUE_TEXT)
        return TRUE;
    }
  return FALSE;
}

void
lathe_json_append_break (GString *out, guint indent)
{
  g_string_append_c (out, '\n');
  for (guint i = 0; i < indent; i++)
    g_string_append_len (out, "  ", 2);
}

void
lathe_json_append_lines (GString *out, const LatheValue *value, guint indent)
{
  if (!needs_lines (value))
    {
      lathe_json_append (out, value);
      return;
    }

  g_string_append_c (out, is_object (value) ? '{' : '[');
  for (gsize i = 0; i < lathe_value_count (value); i++)
    {
      g_string_append (out, i > 0 ? "," : "");
      lathe_json_append_break (out, indent + 1);
      append_key (out, value, i);
      lathe_json_append_lines (out, lathe_value_at (value, i), indent + 1);
    }
  lathe_json_append_break (out, indent);
  g_string_append_c (out, is_object (value) ? '}' : ']');
}

char *
lathe_json_to_string (const LatheValue *value)
{
  GString *out = g_string_new (NULL);

  lathe_json_append (out, value);
  return g_string_free (out, FALSE);
}
