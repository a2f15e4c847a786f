/* Writes a zip whose bytes depend on nothing but the names and contents of its files. */
#pragma once

#include "formats/lathe-transfer.h"

G_BEGIN_DECLS

typedef struct _LatheZipWriter LatheZipWriter;

LatheZipWriter *lathe_zip_writer_new (GOutputStream *stream, GCancellable *cancellable);
void lathe_zip_writer_free (LatheZipWriter *self);

/* Fails once the files add up to more than could be opened again. */
gboolean
lathe_zip_writer_add (LatheZipWriter *self, const char *name, GBytes *content, GError **error);
gboolean lathe_zip_writer_finish (LatheZipWriter *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheZipWriter, lathe_zip_writer_free)

G_END_DECLS
