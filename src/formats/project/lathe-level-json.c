/* Converts one level to and from the JSON object that a project file holds. */
#include <string.h>

#include "formats/art/lathe-art-file.h"
#include "formats/lathe-json.h"
#include "formats/lathe-transfer.h"
#include "formats/project/lathe-project-file-private.h"

/* The keys that are not among a level's fields. */
static const char *const structure[] = {
  "id", "rules", "terrain", "heights", "objects", "art", NULL
};

static gboolean
measure_rows (const LatheValue *rows, const char *key, gsize *width, GError **error)
{
  gboolean are_rows = lathe_value_get_kind (rows) == LATHE_VALUE_ARRAY;

  *width = 0;
  for (gsize y = 0; are_rows && y < lathe_value_count (rows); y++)
    {
      const char *row = lathe_value_as_text (lathe_value_at (rows, y), NULL);
      gsize x = 0;

      are_rows = row != NULL;
      for (; are_rows && row[x] != '\0'; x++)
        if (G_UNLIKELY ((guchar) row[x] > 0x7f))
          return lathe_malformed (error, _ ("“%s” has the unknown character U+%04X at %d, %d"), key,
                                  g_utf8_get_char (row + x), (int) x, (int) y);
      *width = MAX (*width, x);
    }

  if (!are_rows)
    return lathe_malformed (error, _ ("“%s” must be a list of strings, one for each row"), key);
  return lathe_format_check_side (MAX (*width, lathe_value_count (rows)), error);
}

static void
read_terrain (LatheLevel *level, const LatheValue *rows)
{
  LatheCells *cells = lathe_level_edit_terrain_cells (level);

  for (gsize y = 0; y < lathe_value_count (rows); y++)
    {
      const char *row = lathe_value_as_text (lathe_value_at (rows, y), "");

      /* NOLINTNEXTLINE(bugprone-not-null-terminated-result): cells are not a string */
      memcpy (lathe_cells_edit_row (cells, y), row, strlen (row));
    }
}

/* A place may be left at height 1 with a space, a dot, or its own terrain's symbol. */
static gboolean
read_heights (LatheLevel *level, const LatheValue *rows, GError **error)
{
  LatheCells *cells = lathe_level_edit_height_cells (level);
  int width = lathe_level_get_width (level);
  int height = MIN ((gsize) lathe_level_get_height (level), lathe_value_count (rows));

  for (int y = 0; y < height; y++)
    {
      const char *row = lathe_value_as_text (lathe_value_at (rows, y), "");
      guint8 *heights = lathe_cells_edit_row (cells, y);

      for (int x = 0; x < width && row[x] != '\0'; x++)
        if (row[x] >= '1' && row[x] <= '9')
          heights[x] = row[x] - '0';
        else if (row[x] != ' ' && row[x] != '.'
                 && row[x] != lathe_level_get_terrain (level, LATHE_CELL (x, y)))
          return lathe_malformed (error, _ ("The height at %d, %d must be a digit from 1 to 9"), x,
                                  y);
    }
  return TRUE;
}

static void
read_fields (LatheLevel *level, const LatheValue *value)
{
  LatheValue **fields = lathe_level_edit_fields (level);

  for (gsize i = 0; i < lathe_value_count (value); i++)
    if (!g_strv_contains (structure, lathe_value_key_at (value, i)))
      lathe_value_add_member (fields, lathe_value_key_at (value, i),
                              lathe_value_ref (lathe_value_at (value, i)));
}

static gboolean
check_shape (const LatheValue *value, gsize *width, GError **error)
{
  const LatheValue *id = lathe_value_get (value, "id");
  const LatheValue *heights = lathe_value_get (value, "heights");
  const LatheValue *objects = lathe_value_get (value, "objects");

  if (lathe_value_get_kind (value) != LATHE_VALUE_OBJECT)
    return lathe_malformed (error, _ ("A level must be a JSON object"));
  if (id != NULL && lathe_value_get_kind (id) != LATHE_VALUE_TEXT)
    return lathe_malformed (error, _ ("“%s” must be a string"), "id");
  if (lathe_value_get_text (value, "rules", NULL) == NULL)
    return lathe_malformed (error, _ ("“rules” must name a rule set, such as “maze”"));
  if (objects != NULL && lathe_value_get_kind (objects) != LATHE_VALUE_ARRAY)
    return lathe_malformed (error, _ ("“%s” must be a list"), "objects");
  if (lathe_value_get_kind (heights) != LATHE_VALUE_NULL
      && !measure_rows (heights, "heights", width, error))
    return FALSE;
  if (!measure_rows (lathe_value_get (value, "terrain"), "terrain", width, error))
    return FALSE;
  return *width > 0 || lathe_malformed (error, _ ("The level has no cells"));
}

static LatheLevel *
read_level (const LatheValue *value, const char *id, GError **error)
{
  const LatheValue *terrain = lathe_value_get (value, "terrain");
  const LatheValue *heights = lathe_value_get (value, "heights");
  const LatheValue *objects = lathe_value_get (value, "objects");
  const LatheValue *art = lathe_value_get (value, "art");
  g_autoptr (LatheLevel) level = NULL;
  gsize width = 0;

  if (!check_shape (value, &width, error))
    return NULL;

  level = lathe_level_new (id, lathe_value_get_text (value, "rules", NULL), width,
                           lathe_value_count (terrain));
  read_terrain (level, terrain);
  if ((heights != NULL && !read_heights (level, heights, error))
      || (art != NULL && !lathe_art_layers_from_value (level, art, error)))
    return NULL;

  if (objects != NULL)
    {
      LatheValue **slot = lathe_level_edit_objects (level);

      lathe_value_unref (*slot);
      *slot = lathe_value_ref (objects);
    }

  read_fields (level, value);

  return g_steal_pointer (&level);
}

static GBytes *
print_value (const LatheValue *value)
{
  GString *text = g_string_new (NULL);

  lathe_json_append_lines (text, value, 2);
  return g_string_free_to_bytes (text);
}

static LatheLevel *
new_level (const LatheValue *value, const char *fallback_id, GBytes *source)
{
  const char *id = lathe_value_get_text (value, "id", fallback_id);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = NULL;
  LatheLevel *level = read_level (value, id, &error);

  if (level != NULL)
    return level;

  text = source != NULL ? g_bytes_ref (source) : print_value (value);
  level = lathe_level_new (id, lathe_value_get_text (value, "rules", ""), 1, 1);
  lathe_value_set_text (lathe_level_edit_fields (level), "title",
                        lathe_value_get_text (value, "title", NULL));
  lathe_level_set_damage (level, error->message, text);
  return level;
}

LatheLevel *
lathe_level_new_from_value (const LatheValue *value, const char *fallback_id)
{
  return new_level (value, fallback_id, NULL);
}

static LatheJsonSpan
span_all (GBytes *source)
{
  const char *start = g_bytes_get_data (source, NULL);

  return (LatheJsonSpan){ start, start + g_bytes_get_size (source) };
}

LatheLevel *
lathe_level_parse_json (GBytes *source)
{
  g_autoptr (LatheValue) value = lathe_json_parse_span (span_all (source), NULL);

  return new_level (value, "", source);
}

char *
lathe_level_dup_damaged_json (const LatheLevel *level)
{
  GBytes *source = NULL;
  LatheJsonSpan all;
  LatheJsonSpan id;
  GString *text;

  if (lathe_level_get_damage (level, &source) == NULL || source == NULL)
    return NULL;

  all = span_all (source);
  if (!lathe_json_find (all, "id", &id) || *id.start != '"'
      || lathe_json_span_is (id, lathe_level_get_id (level)))
    return g_strndup (all.start, all.end - all.start);

  text = g_string_new_len (all.start, id.start - all.start);
  lathe_json_append_string (text, lathe_level_get_id (level), -1);
  g_string_append_len (text, id.end, all.end - id.end);
  return g_string_free (text, FALSE);
}

/* Each cell's number, plus OFFSET, is its character. */
static LatheValue *
new_rows (const LatheCells *cells, char offset)
{
  LatheValue *rows = lathe_value_new_array ();
  int width = lathe_cells_get_width (cells);
  g_autofree char *text = g_malloc (width + 1);

  for (int y = 0; y < lathe_cells_get_height (cells); y++)
    {
      const guint8 *row = lathe_cells_get_row (cells, y);

      for (int x = 0; x < width; x++)
        text[x] = row[x] + offset;
      lathe_value_append (&rows, lathe_value_new_text_sized (text, width));
    }
  return rows;
}

static void
add_other_fields (LatheValue **value, const LatheValue *fields)
{
  for (gsize i = 0; i < lathe_value_count (fields); i++)
    {
      const char *key = lathe_value_key_at (fields, i);

      if (!g_strv_contains (structure, key) && !g_str_equal (key, "title")
          && !g_str_equal (key, "settings"))
        lathe_value_add_member (value, key, lathe_value_ref (lathe_value_at (fields, i)));
    }
}

LatheValue *
lathe_level_to_value (const LatheLevel *level)
{
  const LatheValue *fields = lathe_level_get_fields (level);
  const LatheCells *heights = lathe_level_get_height_cells (level);
  g_autofree char *damaged = lathe_level_dup_damaged_json (level);
  LatheValue *value = NULL;

  if (damaged != NULL)
    return lathe_json_parse_string (damaged, NULL);

  lathe_value_set_text (&value, "id", lathe_level_get_id (level));
  lathe_value_set (&value, "title", lathe_value_ref (lathe_value_get (fields, "title")));
  lathe_value_set_text (&value, "rules", lathe_level_get_rules_id (level));
  lathe_value_set (&value, "settings", lathe_value_ref (lathe_value_get (fields, "settings")));
  add_other_fields (&value, fields);

  lathe_value_set (&value, "terrain", new_rows (lathe_level_get_terrain_cells (level), 0));
  if (!lathe_cells_is_blank (heights))
    lathe_value_set (&value, "heights", new_rows (heights, '0'));
  lathe_value_set (&value, "objects", lathe_value_ref (lathe_level_get_objects (level)));
  lathe_value_set (&value, "art", lathe_art_layers_to_value (level));
  return value;
}
