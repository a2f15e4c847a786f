/* Text decoding, the scan of JSON, and values on their way in and out. */
#include <string.h>

#include "core/lathe-random.h"
#include "formats/lathe-json.h"
#include "formats/lathe-text.h"

static void
assert_rewritten (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LatheValue) value = lathe_json_parse_string (text, &error);
  g_autofree char *written = lathe_json_to_string (value);

  g_assert_no_error (error);
  g_assert_cmpstr (written, ==, expected);
}

static void
assert_refused (const char *text, const char *message_start)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (lathe_json_parse_string (text, &error));
  g_assert_nonnull (error);
  if (!g_str_has_prefix (error->message, message_start))
    g_assert_cmpstr (error->message, ==, message_start);
}

static void
test_numbers (void)
{
  static const char *const kept[] = {
    "18446744073709551615",
    "9223372036854775807",
    "-9223372036854775808",
    "9223372036854775808",
    "1e400",
    "1e-400",
    "3.14159265358979323846",
    "0.1",
    "-0.5",
    "2.0",
    "0.30000000000000004",
    "-7",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kept); i++)
    {
      g_autofree char *nested = g_strdup_printf ("{\"a\": [1, {\"n\": %s}]}", kept[i]);

      assert_rewritten (kept[i], kept[i]);
      assert_rewritten (nested, nested);
    }
  assert_rewritten ("[1E+2, -25e-1]", "[100.0, -2.5]");
}

static void
test_strings (void)
{
  assert_rewritten ("[\"\\u00e9\\ud83d\\ude00\\/\\b\\n\\\"\\\\\"]", "[\"é😀/\\u0008\\n\\\"\\\\\"]");
  assert_rewritten ("{\"\": \"\", \"a\\tb\": \"1e5\"}", "{\"\": \"\", \"a\\tb\": \"1e5\"}");

  /* The second of each pair is taken apart by us, the first by json-glib. */
  assert_rewritten ("{\"a\": 1, \"b\": 2, \"a\": 3}", "{\"a\": 3, \"b\": 2}");
  assert_rewritten ("{\"a\": 1e0, \"b\": 2, \"a\": 3}", "{\"a\": 3, \"b\": 2}");
}

static void
test_errors (void)
{
  assert_refused (" \n", "The file is empty");
  assert_refused ("{\r\n  \"é\": 1,\r\n}", "line 3, column 1: A name in double quotes");
  assert_refused ("[\"é\" 2]", "line 1, column 6: A comma");
  assert_refused ("[01]", "line 1, column 3");
  assert_refused ("[1.]", "line 1, column 4");
  assert_refused ("[nul]", "line 1, column 2");
  assert_refused ("[\"\\ud800\"]", "line 1, column 3");
  assert_refused ("[\"a\\u0000\"]", "line 1, column 4");
  assert_refused ("[\"a\nb\"]", "line 1, column 4");
  assert_refused ("[\"\xe9\"]", "line 1, column 3");
  assert_refused ("{} {}", "line 1, column 4");
}

static void
test_every_cut (void)
{
  const char *text = "{\"a\": [true, null, -1.5e3, \"\\u00e9é\\n\"], \"b\": {\"c\": false}}";

  for (gsize length = 0; text[length] != '\0'; length++)
    {
      g_autoptr (GBytes) cut = g_bytes_new (text, length);
      g_autoptr (GError) error = NULL;

      g_assert_null (lathe_json_parse (cut, &error));
      g_assert_error (error, LATHE_ERROR, LATHE_ERROR_MALFORMED);
    }
}

static void
test_nesting (void)
{
  g_autofree char *opening = g_strnfill (LATHE_MAX_DEPTH, '[');
  g_autofree char *closing = g_strnfill (LATHE_MAX_DEPTH, ']');
  g_autofree char *deepest = g_strconcat (opening, closing, NULL);
  g_autofree char *too_deep = g_strconcat ("[", deepest, "]", NULL);

  assert_rewritten (deepest, deepest);
  assert_refused (too_deep, "line 1, column 65: The nesting is deeper than the limit of 64");
}

static LatheValue *
new_random_value (LatheRandom *random, int depth)
{
  static const char *const texts[] = {
    "", "a", "\"\\", "é\n\001", "1e9", "]}", "12345678901234567"
  };
  guint kind = lathe_random_below (random, depth > 0 ? 7 : 5);
  LatheValue *value;

  if (kind < 2)
    return kind == 0 ? lathe_value_new_null ()
                     : lathe_value_new_bool (lathe_random_chance (random, 50));
  if (kind == 2)
    return lathe_value_new_int ((gint64) lathe_random_next (random)
                                >> lathe_random_below (random, 64));
  if (kind == 3)
    return lathe_value_new_real (lathe_random_between (random, -9999, 9999) / 7.0);
  if (kind == 4)
    return lathe_value_new_text (texts[lathe_random_below (random, G_N_ELEMENTS (texts))]);

  value = kind == 5 ? lathe_value_new_array () : lathe_value_new_object ();
  for (guint i = lathe_random_below (random, 6); i > 0; i--)
    if (kind == 5)
      lathe_value_append (&value, new_random_value (random, depth - 1));
    else
      lathe_value_set (&value, texts[i], new_random_value (random, depth - 1));
  return value;
}

static void
test_round_trip (void)
{
  LatheRandom random = { 1 };

  for (guint i = 0; i < 2000; i++)
    {
      g_autoptr (LatheValue) value = new_random_value (&random, 4);
      g_autoptr (GString) lines = g_string_new (NULL);
      g_autofree char *line = lathe_json_to_string (value);
      g_autoptr (LatheValue) again = NULL;

      lathe_json_append_lines (lines, value, 0);
      again = lathe_json_parse_string (lines->str, NULL);
      g_assert_true (lathe_value_equal (value, again));
      assert_rewritten (lines->str, line);
    }
}

static void
assert_decoded (const char *data, gsize size, const char *expected)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GBytes) text = lathe_text_decode (bytes, LATHE_TEXT_LEGACY, NULL);

  g_assert_cmpint (text != NULL, ==, expected != NULL);
  if (text != NULL)
    g_assert_cmpmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), expected,
                     strlen (expected));
}

static void
test_encodings (void)
{
  static const char *const charsets[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (charsets); i++)
    {
      gsize size;
      g_autofree char *data =
        g_convert ("\xef\xbb\xbf{ é😀", -1, charsets[i], "UTF-8", NULL, &size, NULL);

      assert_decoded (data, size, "{ é😀");
    }

  assert_decoded ("{\0}\0", 4, "{}");
  assert_decoded ("\0{\0}", 4, "{}");
  assert_decoded ("\xe9 \x93", 3, "é “");
  assert_decoded ("\xe9\x81", 2, "é\xc2\x81");
  assert_decoded ("\xff\xfe{\0}", 5, NULL);
  assert_decoded ("ab\0c", 4, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/numbers", test_numbers);
  g_test_add_func ("/json/strings", test_strings);
  g_test_add_func ("/json/errors", test_errors);
  g_test_add_func ("/json/every-cut", test_every_cut);
  g_test_add_func ("/json/nesting", test_nesting);
  g_test_add_func ("/json/round-trip", test_round_trip);
  g_test_add_func ("/text/encodings", test_encodings);
  return g_test_run ();
}
