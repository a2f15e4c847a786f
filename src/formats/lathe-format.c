/* Finds the format of a file, and reads or writes a project in it. */
#include "formats/lathe-format.h"

#include <string.h>

#include "formats/lathe-save.h"
#include "formats/lathe-text.h"

const LatheFormat *
lathe_format_find (const char *id)
{
  for (guint i = 0; lathe_format_registry[i] != NULL; i++)
    if (g_str_equal (lathe_format_registry[i]->id, id))
      return lathe_format_registry[i];
  return NULL;
}

LatheProject *
lathe_format_select_levels (const LatheFormat *self,
                            const LatheProject *project,
                            const GArray *chosen)
{
  guint n_levels = lathe_project_count_levels (project);
  g_autofree gboolean *is_kept = g_new0 (gboolean, n_levels);
  LatheProject *part = lathe_project_new ();
  LatheValue **fields = lathe_project_edit_fields (part);

  for (guint i = 0; i < chosen->len; i++)
    if (self->flags & LATHE_FORMAT_PICTURE)
      is_kept[g_array_index (chosen, guint, i)] = TRUE;
    else if (!is_kept[g_array_index (chosen, guint, i)])
      {
        g_autoptr (GArray) rooms =
          lathe_project_list_rooms (project, g_array_index (chosen, guint, i));

        for (guint k = 0; k < rooms->len; k++)
          is_kept[g_array_index (rooms, guint, k)] = TRUE;
      }

  lathe_value_unref (*fields);
  *fields = lathe_value_ref (lathe_project_get_fields (project));
  for (guint i = 0; i < n_levels; i++)
    if (is_kept[i])
      lathe_project_append_level (part, lathe_project_get_level (project, i));
  return part;
}

static gboolean
has_extension (const LatheFormat *format, GFile *file)
{
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;
  g_autofree char *extension = dot != NULL ? g_ascii_strdown (dot + 1, -1) : NULL;

  return extension != NULL && g_strv_contains (format->extensions, extension);
}

const LatheFormat *
lathe_format_find_writer (GFile *file, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; lathe_format_registry[i] != NULL; i++)
    {
      const LatheFormat *format = lathe_format_registry[i];

      if (format->write == NULL)
        continue;
      if (has_extension (format, file))
        return format;
      g_string_append_printf (known, "%s.%s", known->len > 0 ? " " : "", format->extensions[0]);
    }

  g_set_error (error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED,
               _ ("The name must end with the extension of a format that can be written: %s"),
               known->str);
  lathe_file_prefix_name (error, file);
  return NULL;
}

static const char *
skip_json_space (const char *text)
{
  return text + strspn (text, " \t\r\n");
}

gboolean
lathe_format_head_has_member (const char *head, const char *key, const char *value)
{
  g_autofree char *quoted_key = g_strconcat ("\"", key, "\"", NULL);
  g_autofree char *quoted_value = value != NULL ? g_strconcat ("\"", value, "\"", NULL) : NULL;

  if (*skip_json_space (head) != '{')
    return FALSE;

  for (const char *p = strstr (head, quoted_key); p != NULL; p = strstr (p + 1, quoted_key))
    {
      const char *colon = skip_json_space (p + strlen (quoted_key));

      if (*colon == ':'
          && (value == NULL || g_str_has_prefix (skip_json_space (colon + 1), quoted_value)))
        return TRUE;
    }
  return FALSE;
}

static const LatheFormat *
find_reader (GFile *file, GBytes *bytes, GError **error)
{
  g_autofree char *head = lathe_text_dup_head (bytes);
  const LatheFormat *best = NULL;
  guint best_score = 0;

  for (guint i = 0; lathe_format_registry[i] != NULL; i++)
    {
      const LatheFormat *format = lathe_format_registry[i];
      guint score;

      if (format->read == NULL)
        continue;

      score = 2 * (format->sniff != NULL ? format->sniff (bytes, head) : LATHE_FIT_NONE);
      score += has_extension (format, file);
      if (score > best_score)
        {
          best = format;
          best_score = score;
        }
    }

  if (best == NULL)
    g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED,
                         _ ("The file is not in any format that Puzzle Lathe reads"));
  return best;
}

LatheProject *
lathe_transfer_read_bytes (LatheTransfer *self, GBytes *bytes, GError **error)
{
  LatheProject *project = NULL;

  if (g_bytes_get_size (bytes) == 0)
    g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_MALFORMED, _ ("The file is empty"));
  else if (self->format != NULL || (self->format = find_reader (self->file, bytes, error)) != NULL)
    project = self->format->read (self, bytes, error);

  if (project == NULL)
    lathe_file_prefix_name (error, self->file);
  return project;
}

LatheProject *
lathe_transfer_read (LatheTransfer *self, GError **error)
{
  g_autoptr (GBytes) bytes = lathe_file_load (self->file, &self->etag, self->cancellable, error);

  if (bytes != NULL)
    return lathe_transfer_read_bytes (self, bytes, error);

  lathe_file_prefix_name (error, self->file);
  return NULL;
}

/* A file from a later release holds what this one cannot write back. */
static gboolean
check_not_newer (LatheTransfer *self, GError **error)
{
  g_autoptr (LatheTransfer) trial = lathe_transfer_new (self->file, self->cancellable);
  g_autoptr (LatheProject) old = NULL;
  g_autoptr (GError) cause = NULL;

  /* With an entity tag, only the very file that was read can be replaced. */
  if (self->etag != NULL || (self->format->flags & LATHE_FORMAT_NATIVE) == 0
      || g_file_query_file_type (self->file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return TRUE;

  trial->format = self->format;
  old = lathe_transfer_read (trial, &cause);
  if (old != NULL || !g_error_matches (cause, LATHE_ERROR, LATHE_ERROR_TOO_NEW))
    return TRUE;

  g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_TOO_NEW,
                       _ ("The file is from a newer version of Puzzle Lathe, and is not replaced"));
  return FALSE;
}

gboolean
lathe_transfer_prepare_write (LatheTransfer *self, const LatheProject *project, GError **error)
{
  if (self->format == NULL && (self->format = lathe_format_find_writer (self->file, error)) == NULL)
    return FALSE;
  if (self->format->accepts == NULL || self->format->accepts (project, error))
    return TRUE;

  lathe_file_prefix_name (error, self->file);
  return FALSE;
}

/* Another editor's format spends far more on a level than ours, in ways that only reading can
 * count. An export that would be refused on its way back is refused now. */
static gboolean
check_way_back (LatheTransfer *self, LatheSave *save, GError **error)
{
  g_autoptr (GFile) draft = lathe_save_dup_draft (save);
  g_autoptr (LatheTransfer) trial = NULL;
  g_autoptr (LatheProject) project = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if ((self->format->flags & LATHE_FORMAT_SEVERAL_FILES) == 0 || self->format->read == NULL
      || draft == NULL)
    return TRUE;

  if ((trial = lathe_transfer_new_trial (self, error)) == NULL)
    return FALSE;

  bytes = lathe_file_load (draft, NULL, self->cancellable, error);
  project = bytes != NULL ? self->format->read (trial, bytes, error) : NULL;
  if (project == NULL && !g_cancellable_is_cancelled (self->cancellable))
    g_prefix_error (error, _ ("Nothing was written, as it could not be opened again: "));

  return project != NULL;
}

static gboolean
write_files (LatheTransfer *self, const LatheProject *project, GError **error)
{
  g_autoptr (LatheSave) save = lathe_save_begin (self->file, self->cancellable, error);

  return save != NULL && self->format->write (self, project, lathe_save_get_stream (save), error)
         && lathe_save_flush (save, self->cancellable, error) && check_way_back (self, save, error)
         && lathe_transfer_commit_neighbours (self, error)
         && lathe_save_commit (save, self->etag,
                               self->neighbour_saves->len == 0 ? self->cancellable : NULL, error);
}

gboolean
lathe_transfer_write (LatheTransfer *self, const LatheProject *project, GError **error)
{
  gboolean is_written;

  if (!lathe_transfer_prepare_write (self, project, error))
    return FALSE;

  is_written = check_not_newer (self, error) && write_files (self, project, error);
  lathe_transfer_drop_neighbours (self);
  if (!is_written)
    {
      lathe_file_reword_error (error);
      lathe_file_prefix_name (error, self->file);
      return FALSE;
    }

  g_free (self->etag);
  self->etag = lathe_file_dup_etag (self->file);
  return TRUE;
}

GBytes *
lathe_transfer_write_bytes (LatheTransfer *self, const LatheProject *project, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  if (!lathe_transfer_prepare_write (self, project, error)
      || !self->format->write (self, project, stream, error)
      || !g_output_stream_close (stream, NULL, error))
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

LatheProject *
lathe_project_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (file, cancellable);

  return lathe_transfer_read (transfer, error);
}

gboolean
lathe_project_save (const LatheProject *project,
                    GFile *file,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (file, cancellable);

  /* A draft, or a name without an extension, is a project file. */
  transfer->format = lathe_format_find_writer (file, NULL);
  if (transfer->format == NULL)
    transfer->format = lathe_format_find ("project");
  return lathe_transfer_write (transfer, project, error);
}

gboolean
lathe_format_check_side (gsize side, GError **error)
{
  if (side <= LATHE_MAX_SIDE)
    return TRUE;

  g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
               _ ("A level is larger than the limit of %d×%d cells"), LATHE_MAX_SIDE,
               LATHE_MAX_SIDE);
  return FALSE;
}

gboolean
lathe_format_check_level_count (gsize n_levels, GError **error)
{
  if (n_levels <= LATHE_MAX_LEVELS)
    return TRUE;

  g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                       _ ("There are more levels than the limit of 100,000"));
  return FALSE;
}

gboolean
lathe_format_check_unpacked_size (guint64 size, GError **error)
{
  if (size <= LATHE_MAX_FILE_SIZE)
    return TRUE;

  g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
               _ ("Uncompressed, the content is larger than the limit of %d MiB"),
               (int) (LATHE_MAX_FILE_SIZE >> 20));
  return FALSE;
}
