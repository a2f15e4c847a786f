/* Reads and writes files off the main loop. Work that takes a while shows its progress, and can be
 * cancelled. Each callback comes with `parent`, a widget in the window, as its source. */

#pragma once

#include <adwaita.h>

#include "formats/lathe-format.h"

G_BEGIN_DECLS

/* Runs on a worker thread. The transfer has a cancellable, and shows the progress it is told of. */
typedef gboolean (*LatheFileWork) (LatheTransfer *transfer, gpointer data, GError **error);

/* `transfer` and `data` are lent until the callback, and serve both it and `work`. */
void lathe_file_job_run_async (GtkWidget *parent,
                               const char *title,
                               LatheTransfer *transfer,
                               LatheFileWork work,
                               GAsyncReadyCallback callback,
                               gpointer data);

/* On failure, tells the user why under `heading`, unless they cancelled or `heading` is NULL. */
gboolean lathe_file_job_finish (GAsyncResult *result, const char *heading, GError **error);

/* Whether the window of `widget` has a job running. */
gboolean lathe_file_job_is_running (GtkWidget *widget);

/* Reads any format, asks for the file's folder if its neighbours are out of reach, and reports
 * failure. It takes over `transfer`, which lives as long as the result. finish () gives NULL if
 * nothing was read. */
void lathe_read_file_async (GtkWidget *parent,
                            LatheTransfer *transfer,
                            GAsyncReadyCallback callback,
                            gpointer data);
LatheProject *lathe_read_file_finish (GAsyncResult *result, LatheTransfer **transfer);
LatheTransfer *lathe_read_file_get_transfer (GAsyncResult *result);

/* Lists what the transfer left out or guessed, if anything. */
void lathe_show_transfer_warnings (GtkWidget *parent,
                                   const char *heading,
                                   const LatheTransfer *transfer);

/* Matches `format`, or with NULL everything that can be read. */
GtkFileFilter *lathe_file_filter_new (const LatheFormat *format);

char *lathe_file_dup_display_name (GFile *file);

/* `file` with the format's extension added, if it has none of them and that is safe. */
GFile *lathe_file_with_extension (GFile *file, const LatheFormat *format);

/* Whether files come through the portal, which hands over each without its folder. */
gboolean lathe_is_sandboxed (void);

G_END_DECLS
