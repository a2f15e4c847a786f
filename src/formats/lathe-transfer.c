/* What a format is given besides the bytes: progress, warnings, options and neighbouring files. */
#include "formats/lathe-transfer.h"

#include <string.h>

#include "formats/lathe-save.h"

#define MAX_WARNINGS 100
#define MAX_FOLDED_DEPTH 8
#define READ_SIZE ((gsize) 4 << 20)

LatheTransfer *
lathe_transfer_new (GFile *file, GCancellable *cancellable)
{
  LatheTransfer *self = g_new0 (LatheTransfer, 1);

  g_set_object (&self->file, file);
  g_set_object (&self->cancellable, cancellable);
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  self->neighbour_saves = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_save_free);
  self->made_folders = g_ptr_array_new_with_free_func (g_object_unref);
  self->listings = g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref,
                                          (GDestroyNotify) g_hash_table_unref);
  return self;
}

void
lathe_transfer_free (LatheTransfer *self)
{
  lathe_transfer_drop_neighbours (self);
  g_ptr_array_unref (self->made_folders);
  g_ptr_array_unref (self->neighbour_saves);
  g_ptr_array_unref (self->warnings);
  g_hash_table_unref (self->listings);
  g_clear_pointer (&self->stand_ins, g_hash_table_unref);
  g_clear_pointer (&self->options, lathe_value_unref);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->folder);
  g_clear_object (&self->file);
  g_free (self->etag);
  g_free (self);
}

static GBytes *
refuse_size (GError **error)
{
  g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
               _ ("The file is larger than the limit of %d MiB"),
               (int) (LATHE_MAX_FILE_SIZE >> 20));
  return NULL;
}

/* EXPECTED is only a hint: a pipe has no size, and a file may grow. */
static GBytes *
read_all (GInputStream *stream, gsize expected, GCancellable *cancellable, GError **error)
{
  gsize room = expected + 1;
  g_autofree char *data = g_malloc (room);
  gsize size = 0;
  gssize n_read;

  while ((n_read = g_input_stream_read (stream, data + size, MIN (room - size, READ_SIZE),
                                        cancellable, error))
         > 0)
    {
      size += n_read;
      if (size > LATHE_MAX_FILE_SIZE)
        return refuse_size (error);
      if (size == room)
        {
          room = MIN (room * 2 + READ_SIZE, LATHE_MAX_FILE_SIZE + 1);
          data = g_realloc (data, room);
        }
    }
  return n_read == 0 ? g_bytes_new_take (g_steal_pointer (&data), size) : NULL;
}

GBytes *
lathe_file_load (GFile *file, char **etag, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GFileInfo) info = NULL;
  guint64 size = 0;

  if (stream == NULL)
    {
      lathe_file_reword_error (error);
      return NULL;
    }

  info = g_file_input_stream_query_info (
    stream, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_ETAG_VALUE, cancellable, NULL);
  if (info != NULL)
    size = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);
  if (size > LATHE_MAX_FILE_SIZE)
    return refuse_size (error);

  if (etag != NULL && info != NULL)
    {
      g_free (*etag);
      *etag = g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE));
    }
  return read_all (G_INPUT_STREAM (stream), size, cancellable, error);
}

/* GIO's own messages repeat the file's name, or speak of descriptors. */
static const char *
find_plain_cause (const GError *error)
{
  switch (error->domain == G_IO_ERROR ? error->code : G_IO_ERROR_FAILED)
    {
    case G_IO_ERROR_NOT_FOUND:
      return _ ("There is no such file or folder");
    case G_IO_ERROR_IS_DIRECTORY:
      return _ ("This is a folder, not a file");
    case G_IO_ERROR_PERMISSION_DENIED:
      return _ ("You do not have permission for this file or its folder");
    case G_IO_ERROR_READ_ONLY:
      return _ ("The disk is read-only");
    case G_IO_ERROR_NO_SPACE:
      return _ ("The disk is full");
    default:
      return NULL;
    }
}

void
lathe_file_reword_error (GError **error)
{
  const char *cause = error != NULL && *error != NULL ? find_plain_cause (*error) : NULL;

  if (cause != NULL)
    {
      g_free ((*error)->message);
      (*error)->message = g_strdup (cause);
    }
}

void
lathe_file_prefix_name (GError **error, GFile *file)
{
  g_autofree char *name = NULL;

  if (file == NULL || error == NULL || g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  name = g_file_is_native (file) ? g_filename_display_name (g_file_peek_path (file))
                                 : g_file_get_parse_name (file);
  g_prefix_error (error, "%s: ", name);
}

const LatheValue *
lathe_transfer_get_option (LatheTransfer *self, const char *name)
{
  return lathe_value_get (self->options, name);
}

void
lathe_transfer_warn (LatheTransfer *self, const char *format, ...)
{
  g_autofree char *warning = NULL;
  va_list arguments;

  if (self->warnings->len > MAX_WARNINGS)
    return;

  va_start (arguments, format);
  warning = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (g_ptr_array_find_with_equal_func (self->warnings, warning, g_str_equal, NULL))
    return;
  if (self->warnings->len == MAX_WARNINGS)
    g_ptr_array_add (self->warnings, g_strdup (_ ("Further warnings are not shown")));
  else
    g_ptr_array_add (self->warnings, g_steal_pointer (&warning));
}

gboolean
lathe_transfer_advance (LatheTransfer *self, gsize done, gsize total, GError **error)
{
  if (self->progress != NULL)
    self->progress (done, total, self->progress_data);
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

char *
lathe_transfer_dup_stem (LatheTransfer *self)
{
  g_autofree char *base = self->file != NULL ? g_file_get_basename (self->file) : NULL;
  char *stem = g_filename_display_name (base != NULL ? base : "untitled");
  char *dot = strrchr (stem, '.');

  if (dot != NULL && dot > stem)
    *dot = '\0';
  return stem;
}

static GFile *
dup_folder (LatheTransfer *self, GFile *referrer)
{
  GFile *folder = NULL;

  if (referrer != NULL && (self->file == NULL || !g_file_equal (referrer, self->file)))
    folder = g_file_get_parent (referrer);
  else if (self->folder != NULL)
    folder = g_object_ref (self->folder);
  else if (self->file != NULL)
    folder = g_file_get_parent (self->file);
  return folder != NULL ? folder : g_file_new_for_path (".");
}

/* A Mac also spells an accent as a mark of its own. */
static char *
fold_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

static GHashTable *
list_folder (LatheTransfer *self, GFile *folder)
{
  GHashTable *names = g_hash_table_lookup (self->listings, folder);
  g_autoptr (GFileEnumerator) files = NULL;
  GFileInfo *info;

  if (names != NULL)
    return names;

  names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  files = g_file_enumerate_children (folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE,
                                     self->cancellable, NULL);
  while (files != NULL && g_file_enumerator_iterate (files, &info, NULL, NULL, NULL)
         && info != NULL)
    g_hash_table_insert (names, fold_name (g_file_info_get_name (info)),
                         g_strdup (g_file_info_get_name (info)));

  g_hash_table_insert (self->listings, g_object_ref (folder), names);
  return names;
}

/* NULL if there is none. */
static GFile *
find_in_any_case (LatheTransfer *self, GFile *file, int depth)
{
  g_autoptr (GFile) parent = g_file_get_parent (file);
  g_autoptr (GFile) folder = NULL;
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *folded = NULL;
  const char *found;

  if (g_file_query_exists (file, self->cancellable))
    return g_object_ref (file);
  if (parent == NULL || depth == 0 || (folder = find_in_any_case (self, parent, depth - 1)) == NULL)
    return NULL;

  folded = fold_name (name);
  found = g_hash_table_lookup (list_folder (self, folder), folded);
  return found != NULL ? g_file_get_child (folder, found) : NULL;
}

GFile *
lathe_transfer_resolve (LatheTransfer *self, GFile *referrer, const char *path)
{
  g_autoptr (GFile) folder = dup_folder (self, referrer);
  g_autofree char *slashed = g_strdelimit (g_strdup (path), "\\", '/');
  gboolean has_drive = g_ascii_isalpha (*slashed) && g_str_has_prefix (slashed + 1, ":/");
  g_autoptr (GFile) file =
    g_file_resolve_relative_path (folder, has_drive ? strrchr (slashed, '/') + 1 : slashed);
  GFile *found = self->stand_ins == NULL ? find_in_any_case (self, file, MAX_FOLDED_DEPTH) : NULL;

  return found != NULL ? found : g_steal_pointer (&file);
}

GBytes *
lathe_transfer_load_neighbour (LatheTransfer *self, GFile *file, GError **error)
{
  GFile *stand_in = self->stand_ins != NULL ? g_hash_table_lookup (self->stand_ins, file) : NULL;
  GFile *source = stand_in != NULL ? stand_in : file;
  GFileType type = g_file_query_file_type (source, G_FILE_QUERY_INFO_NONE, self->cancellable);
  GBytes *bytes = NULL;

  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return NULL;

  if (type == G_FILE_TYPE_REGULAR)
    bytes = lathe_file_load (source, NULL, self->cancellable, error);
  else if (type == G_FILE_TYPE_UNKNOWN)
    {
      self->lacks_neighbour = TRUE;
      g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_OUT_OF_REACH,
                           _ ("The file is missing or out of reach"));
    }
  else
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                         _ ("This is not a regular file"));

  if (bytes == NULL)
    lathe_file_prefix_name (error, file);
  return bytes;
}

/* Walks down from the export's folder, making the folders on the way. A symbolic link could lead
 * out of it, so none is followed. */
static GFile *
prepare_neighbour (LatheTransfer *self, const char *name, GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (name, "/\\", -1);
  g_autoptr (GFile) file = dup_folder (self, NULL);
  gboolean is_inside = parts[0] != NULL;

  for (guint i = 0; is_inside && parts[i] != NULL; i++)
    {
      g_autoptr (GFile) child = NULL;

      is_inside = *parts[i] != '\0' && !g_str_equal (parts[i], "..");
      if (!is_inside)
        break;

      child = g_file_get_child (file, parts[i]);
      if (parts[i + 1] != NULL && g_file_make_directory (child, NULL, NULL))
        g_ptr_array_add (self->made_folders, g_object_ref (child));
      is_inside = g_file_query_file_type (child, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL)
                  != G_FILE_TYPE_SYMBOLIC_LINK;
      g_set_object (&file, child);
    }

  if (is_inside)
    return g_steal_pointer (&file);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
               _ ("The name “%s” could lead out of the export’s folder"), name);
  return NULL;
}

static gboolean
flush_last_neighbour (LatheTransfer *self, GError **error)
{
  GPtrArray *saves = self->neighbour_saves;

  return saves->len == 0
         || lathe_save_flush (saves->pdata[saves->len - 1], self->cancellable, error);
}

GOutputStream *
lathe_transfer_create_neighbour (LatheTransfer *self, const char *name, GError **error)
{
  g_autoptr (GFile) file = NULL;
  LatheSave *save;

  if (!flush_last_neighbour (self, error) || (file = prepare_neighbour (self, name, error)) == NULL)
    return NULL;

  save = lathe_save_begin (file, self->cancellable, error);
  if (save == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return NULL;
    }

  g_ptr_array_add (self->neighbour_saves, save);
  return lathe_save_get_stream (save);
}

LatheTransfer *
lathe_transfer_new_trial (LatheTransfer *self, GError **error)
{
  LatheTransfer *trial;

  if (!flush_last_neighbour (self, error))
    return NULL;

  trial = lathe_transfer_new (self->file, self->cancellable);
  trial->format = self->format;
  g_set_object (&trial->folder, self->folder);
  trial->stand_ins =
    g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, g_object_unref);
  for (guint i = 0; i < self->neighbour_saves->len; i++)
    {
      LatheSave *save = self->neighbour_saves->pdata[i];
      GFile *draft = lathe_save_dup_draft (save);

      if (draft != NULL)
        g_hash_table_insert (trial->stand_ins, g_object_ref (lathe_save_get_file (save)), draft);
    }

  return trial;
}

gboolean
lathe_transfer_commit_neighbours (LatheTransfer *self, GError **error)
{
  if (!flush_last_neighbour (self, error))
    return FALSE;

  /* Half of an export is worse than all of it, so this cannot be cancelled. */
  for (guint i = 0; i < self->neighbour_saves->len; i++)
    if (!lathe_save_commit (self->neighbour_saves->pdata[i], NULL, NULL, error))
      return FALSE;

  g_ptr_array_set_size (self->made_folders, 0);
  return TRUE;
}

void
lathe_transfer_drop_neighbours (LatheTransfer *self)
{
  g_ptr_array_set_size (self->neighbour_saves, 0);
  for (guint i = self->made_folders->len; i > 0; i--)
    g_file_delete (self->made_folders->pdata[i - 1], NULL, NULL);
  g_ptr_array_set_size (self->made_folders, 0);
}

gboolean
lathe_transfer_drain (LatheTransfer *self, GString *text, GOutputStream *stream, GError **error)
{
  gboolean is_written =
    g_output_stream_write_all (stream, text->str, text->len, NULL, self->cancellable, error);

  g_string_truncate (text, 0);
  return is_written;
}

gboolean
lathe_malformed (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (LATHE_ERROR, LATHE_ERROR_MALFORMED, format, arguments));
  va_end (arguments);
  return FALSE;
}
