/* Does many pieces of work on several threads, and hands over the results in order, so that the
 * output is the same for any number of threads. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct
{
  /* On any thread. @cancellable is cancelled when the run ends early; return NULL then. */
  gpointer (*work) (guint index, GCancellable *cancellable, gpointer data);
  /* On the caller's thread, in order. It borrows @result. FALSE ends the run. */
  gboolean (*deliver) (guint index, gpointer result, gpointer data);
  GDestroyNotify free_result; /* may be NULL; never given NULL */
} LatheParallelWork;

/* @n_threads is 0 for all cores. Blocks until all threads have ended. FALSE only if cancelled. */
gboolean lathe_parallel_run (const LatheParallelWork *work,
                             guint n_pieces,
                             guint n_threads,
                             gpointer data,
                             GCancellable *cancellable,
                             GError **error);

G_END_DECLS
