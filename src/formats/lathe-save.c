/* Replaces a file all at once or not at all: write beside it, sync, rename. */
#include "formats/lathe-save.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define BUFFER_SIZE (128 * 1024)
#define MAX_LINKS 40

struct _LatheSave
{
  GFile *file;
  GOutputStream *stream; /* NULL once flushed */
  GOutputStream *base;

  /* For a regular local file. Anything else is left to GIO. */
  char *path;
  char *temporary_path;
};

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* Saving through a symbolic link replaces what it points to, even if that is not there yet. */
static char *
follow_links (const char *start)
{
  char *path = g_strdup (start);
  char *target;

  for (guint i = 0; i < MAX_LINKS && (target = g_file_read_link (path, NULL)) != NULL; i++)
    {
      g_autofree char *folder = g_path_get_dirname (path);

      g_free (path);
      path =
        g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
      g_free (target);
    }
  return path;
}

static gboolean
open_temporary (LatheSave *self, const GStatBuf *old, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *pattern = g_build_filename (folder, ".lathe-save-XXXXXX", NULL);
  int fd;

  if (old != NULL && g_access (self->path, W_OK) != 0)
    return fail_with_errno (error);

  fd = g_mkstemp_full (pattern, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  if (fd < 0)
    return fail_with_errno (error);

  /* The portal and some file systems refuse these, which is no reason to lose the work. */
  if (old != NULL && fchown (fd, old->st_uid, old->st_gid) != 0)
    g_debug ("The owner of %s is not kept: %s", self->path, g_strerror (errno));
  if (old != NULL && fchmod (fd, old->st_mode & 0777) != 0)
    g_debug ("The mode of %s is not kept: %s", self->path, g_strerror (errno));

  self->temporary_path = g_steal_pointer (&pattern);
  self->base = g_unix_output_stream_new (fd, TRUE);
  return TRUE;
}

static gboolean
open_base (LatheSave *self, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_is_native (self->file) ? g_file_peek_path (self->file) : NULL;
  GStatBuf old;

  if (path == NULL)
    {
      self->base = G_OUTPUT_STREAM (
        g_file_replace (self->file, NULL, FALSE, G_FILE_CREATE_NONE, cancellable, error));
      return self->base != NULL;
    }

  if (g_stat (path, &old) != 0)
    {
      if (errno != ENOENT)
        return fail_with_errno (error);
      self->path = follow_links (path);
      return open_temporary (self, NULL, error);
    }

  /* A device or a pipe must not be replaced by a file. */
  if (!S_ISREG (old.st_mode))
    {
      int fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);

      if (fd < 0)
        return fail_with_errno (error);
      self->base = g_unix_output_stream_new (fd, TRUE);
      return TRUE;
    }

  self->path = follow_links (path);
  return open_temporary (self, &old, error);
}

LatheSave *
lathe_save_begin (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (LatheSave) self = g_new0 (LatheSave, 1);

  self->file = g_object_ref (file);
  if (!open_base (self, cancellable, error))
    return NULL;

  self->stream = g_buffered_output_stream_new_sized (self->base, BUFFER_SIZE);
  g_filter_output_stream_set_close_base_stream (G_FILTER_OUTPUT_STREAM (self->stream), FALSE);
  return g_steal_pointer (&self);
}

GOutputStream *
lathe_save_get_stream (LatheSave *self)
{
  return self->stream;
}

gboolean
lathe_save_flush (LatheSave *self, GCancellable *cancellable, GError **error)
{
  if (self->stream == NULL)
    return TRUE;
  if (!g_output_stream_close (self->stream, cancellable, error))
    return FALSE;

  if (self->temporary_path != NULL)
    {
      int fd = g_unix_output_stream_get_fd (G_UNIX_OUTPUT_STREAM (self->base));

      if (g_fsync (fd) != 0 && errno != EINVAL && errno != ENOSYS)
        return fail_with_errno (error);
      if (!g_output_stream_close (self->base, cancellable, error))
        return FALSE;
    }

  g_clear_object (&self->stream);
  return TRUE;
}

GFile *
lathe_save_get_file (LatheSave *self)
{
  return self->file;
}

GFile *
lathe_save_dup_draft (LatheSave *self)
{
  return self->temporary_path != NULL ? g_file_new_for_path (self->temporary_path) : NULL;
}

/* Makes the rename itself survive a power cut, where the file system can. */
static void
sync_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = g_open (folder, O_RDONLY | O_CLOEXEC, 0);

  if (fd >= 0)
    {
      g_fsync (fd);
      close (fd);
    }
}

gboolean
lathe_save_commit (LatheSave *self, const char *etag, GCancellable *cancellable, GError **error)
{
  g_autofree char *present_etag = NULL;

  if (!lathe_save_flush (self, cancellable, error)
      || g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  present_etag = etag != NULL ? lathe_file_dup_etag (self->file) : NULL;
  if (present_etag != NULL && !g_str_equal (present_etag, etag))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                           _ ("The file was changed by another program"));
      return FALSE;
    }

  if (self->temporary_path == NULL)
    return g_output_stream_close (self->base, cancellable, error);

  if (g_rename (self->temporary_path, self->path) != 0)
    return fail_with_errno (error);
  g_clear_pointer (&self->temporary_path, g_free);
  sync_folder (self->path);
  return TRUE;
}

void
lathe_save_free (LatheSave *self)
{
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  /* A stream from g_file_replace () keeps the old file only if its closing is cancelled. */
  g_cancellable_cancel (abandon);
  if (self->stream != NULL)
    g_output_stream_close (self->stream, abandon, NULL);
  if (self->base != NULL)
    g_output_stream_close (self->base, abandon, NULL);
  if (self->temporary_path != NULL)
    g_unlink (self->temporary_path);

  g_clear_object (&self->stream);
  g_clear_object (&self->base);
  g_object_unref (self->file);
  g_free (self->temporary_path);
  g_free (self->path);
  g_free (self);
}

gboolean
lathe_save_bytes (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (LatheSave) save = lathe_save_begin (file, cancellable, error);
  gsize size;
  gconstpointer data = g_bytes_get_data (bytes, &size);

  return save != NULL
         && g_output_stream_write_all (save->stream, data, size, NULL, cancellable, error)
         && lathe_save_commit (save, NULL, cancellable, error);
}

char *
lathe_file_dup_etag (GFile *file)
{
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL)
    return NULL;
  return g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE));
}
