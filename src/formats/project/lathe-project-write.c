/* Writes a project file a level at a time, with one row, and one object, on a line. */
#include "formats/art/lathe-art-file.h"
#include "formats/lathe-json.h"
#include "formats/project/lathe-project-file-private.h"

static void
append_key (GString *out, const char *key, guint indent)
{
  lathe_json_append_break (out, indent);
  lathe_json_append_string (out, key, -1);
  g_string_append (out, ": ");
}

static void
append_objects (GString *out, const LatheValue *objects)
{
  gsize count = lathe_value_count (objects);

  g_string_append_c (out, '[');
  for (gsize i = 0; i < count; i++)
    {
      g_string_append (out, i > 0 ? "," : "");
      lathe_json_append_break (out, 4);
      lathe_json_append (out, lathe_value_at (objects, i));
    }
  if (count > 0)
    lathe_json_append_break (out, 3);
  g_string_append_c (out, ']');
}

static gsize
count_values (const LatheValue *value)
{
  gsize count = 1;

  for (gsize i = 0; i < lathe_value_count (value); i++)
    count += count_values (lathe_value_at (value, i));
  return count;
}

static gboolean
append_level (GString *out, const LatheLevel *stored, guint64 *art_size, GError **error)
{
  g_autoptr (LatheLevel) level = lathe_level_peek (stored);
  g_autofree char *damaged = lathe_level_dup_damaged_json (level);
  g_autoptr (LatheValue) value = NULL;
  gsize start;

  lathe_json_append_break (out, 2);
  start = out->len;
  if (damaged != NULL)
    {
      g_string_append (out, damaged);
      return TRUE;
    }

  value = lathe_level_to_value (level);
  if (!lathe_json_check_size (&(LatheJsonVisit){ .n_values = count_values (value) }, NULL, error))
    {
      g_prefix_error (error, _ ("level “%s”: "), lathe_level_get_id (level));
      return FALSE;
    }

  for (gsize i = 0; i < lathe_value_count (value); i++)
    {
      const char *key = lathe_value_key_at (value, i);

      g_string_append_c (out, i > 0 ? ',' : '{');
      append_key (out, key, 3);
      if (g_str_equal (key, "objects"))
        append_objects (out, lathe_value_at (value, i));
      else
        lathe_json_append_lines (out, lathe_value_at (value, i), 3);
    }
  lathe_json_append_break (out, 2);
  g_string_append_c (out, '}');
  return lathe_level_get_art_layers (level)->len == 0
         || lathe_art_measure_level ((LatheJsonSpan){ out->str + start, out->str + out->len },
                                     art_size, error);
}

static void
append_head (GString *out, const LatheValue *fields)
{
  static const char *const structure[] = { "format", "version", "levels", NULL };

  g_string_append_printf (out, "{\n  \"format\": \"%s\",\n  \"version\": %d,",
                          LATHE_PROJECT_FILE_FORMAT, LATHE_PROJECT_FILE_VERSION);
  for (gsize i = 0; i < lathe_value_count (fields); i++)
    if (!g_strv_contains (structure, lathe_value_key_at (fields, i)))
      {
        append_key (out, lathe_value_key_at (fields, i), 1);
        lathe_json_append_lines (out, lathe_value_at (fields, i), 1);
        g_string_append_c (out, ',');
      }
  g_string_append (out, "\n  \"levels\": [");
}

gboolean
lathe_project_file_write (LatheTransfer *transfer,
                          const LatheProject *project,
                          GOutputStream *stream,
                          GError **error)
{
  guint n_levels = lathe_project_count_levels (project);
  g_autoptr (GString) out = g_string_new (NULL);
  guint64 size = 0;
  guint64 art_size = 0;

  /* A file past a limit could never be opened again, so it must not replace one that can. */
  if (!lathe_format_check_level_count (n_levels, error))
    return FALSE;

  append_head (out, lathe_project_get_fields (project));
  for (guint i = 0; i <= n_levels; i++)
    {
      if (i < n_levels)
        {
          g_string_append (out, i > 0 ? "," : "");
          if (!append_level (out, lathe_project_get_level (project, i), &art_size, error))
            return FALSE;
        }
      else
        g_string_append (out, n_levels > 0 ? "\n  ]\n}\n" : "]\n}\n");

      size += out->len;
      if (!lathe_format_check_unpacked_size (size, error)
          || !lathe_transfer_drain (transfer, out, stream, error)
          || !lathe_transfer_advance (transfer, i, n_levels, error))
        return FALSE;
    }
  return TRUE;
}

GBytes *
lathe_project_to_bytes (const LatheProject *project)
{
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (NULL, NULL);

  transfer->format = &lathe_format_project;
  return lathe_transfer_write_bytes (transfer, project, NULL);
}
