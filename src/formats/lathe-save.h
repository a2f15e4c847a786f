/* Replaces a file all at once or not at all. g_file_replace () is not enough: where it cannot
 * make a temporary file, or the file has other links, it truncates the old one. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct _LatheSave LatheSave;

/* Starts a temporary file beside FILE, which the Flatpak document portal allows. */
LatheSave *lathe_save_begin (GFile *file, GCancellable *cancellable, GError **error);

/* Buffered. Do not close it. */
GOutputStream *lathe_save_get_stream (LatheSave *self);

/* Gets all that was written onto the disk, leaving only the rename to be done. */
gboolean lathe_save_flush (LatheSave *self, GCancellable *cancellable, GError **error);

GFile *lathe_save_get_file (LatheSave *self);
/* Where what was flushed can be read before it is in place; NULL for a device or a remote file. */
GFile *lathe_save_dup_draft (LatheSave *self);

/* Flushes, and puts the new file in place. Unless ETAG is NULL, a file that exists with another
 * entity tag stays, and the error is G_IO_ERROR_WRONG_ETAG. */
gboolean
lathe_save_commit (LatheSave *self, const char *etag, GCancellable *cancellable, GError **error);

/* Drops the temporary file, if it was not committed. */
void lathe_save_free (LatheSave *self);

gboolean lathe_save_bytes (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);

/* NULL if there is no such file. */
char *lathe_file_dup_etag (GFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheSave, lathe_save_free)

G_END_DECLS
