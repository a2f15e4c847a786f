/* Writes a zip whose bytes depend on nothing but the names and contents of its files. */
#include "formats/lathe-zip-writer.h"

#include <archive.h>
#include <archive_entry.h>

#include "formats/lathe-format.h"

struct _LatheZipWriter
{
  struct archive *archive;
  GOutputStream *stream;
  GCancellable *cancellable;
  guint64 unpacked_size;
  GError *error; /* from the stream */
};

/* libarchive leaks if a write fails, so it is never told: what follows the failure is dropped. */
static la_ssize_t
write_block (struct archive *archive, void *data, const void *block, size_t size)
{
  LatheZipWriter *self = data;

  if (self->stream != NULL
      && !g_output_stream_write_all (self->stream, block, size, NULL, self->cancellable,
                                     &self->error))
    self->stream = NULL;
  return size;
}

LatheZipWriter *
lathe_zip_writer_new (GOutputStream *stream, GCancellable *cancellable)
{
  LatheZipWriter *self = g_new0 (LatheZipWriter, 1);

  *self = (LatheZipWriter){ archive_write_new (), stream, cancellable };
  archive_write_set_format_zip (self->archive);
  archive_write_set_bytes_per_block (self->archive, 0);
  archive_write_open (self->archive, self, NULL, write_block, NULL);
  return self;
}

void
lathe_zip_writer_free (LatheZipWriter *self)
{
  self->stream = NULL;
  archive_write_free (self->archive);
  g_clear_error (&self->error);
  g_free (self);
}

static gboolean
check (LatheZipWriter *self, gboolean is_done, GError **error)
{
  const char *cause = archive_error_string (self->archive);

  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));
  else if (!is_done)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The zip could not be made: %s"),
                 cause != NULL ? cause : "");
  return is_done && self->error == NULL;
}

gboolean
lathe_zip_writer_add (LatheZipWriter *self, const char *name, GBytes *content, GError **error)
{
  gsize size;
  gconstpointer data = g_bytes_get_data (content, &size);
  struct archive_entry *header;
  gboolean is_done;

  self->unpacked_size += size;
  if (!lathe_format_check_unpacked_size (self->unpacked_size, error))
    return FALSE;

  /* With no time given, it is the earliest that a zip can hold, in every time zone. */
  header = archive_entry_new ();
  archive_entry_set_pathname (header, name);
  archive_entry_set_mode (header, AE_IFREG | 0644);
  archive_entry_set_size (header, size);
  is_done = archive_write_header (self->archive, header) == ARCHIVE_OK
            && archive_write_data (self->archive, data, size) == (la_ssize_t) size;
  archive_entry_free (header);
  return check (self, is_done, error);
}

gboolean
lathe_zip_writer_finish (LatheZipWriter *self, GError **error)
{
  return check (self, archive_write_close (self->archive) == ARCHIVE_OK, error);
}
