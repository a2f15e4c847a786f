/* Runs slow work off the main loop, the level in hand first. There is one scheduler a process.
 * Jobs are started on the main thread, and report back to it. */
#pragma once

#include "solve/lathe-solve.h"

G_BEGIN_DECLS

/* Each of these has threads of its own, so that none waits for a long job of another. */
typedef enum
{
  LATHE_PRIORITY_IN_HAND,    /* the live verdict, a hint: the user is waiting */
  LATHE_PRIORITY_ASKED,      /* opening, saving, exporting, generating, simulating */
  LATHE_PRIORITY_VISIBLE,    /* badges, thumbnails, insight; the newest first, on spare CPU time */
  LATHE_PRIORITY_BACKGROUND, /* on the same threads, when nothing visible waits; the oldest first */
} LathePriority;

typedef struct _LatheJob LatheJob;

/* Runs on a worker thread. It returns the result, or sets @error. */
typedef gpointer (*LatheJobFunc) (LatheJob *job,
                                  gpointer data,
                                  GCancellable *cancellable,
                                  GError **error);

/* @done is always called, and @free_data after it, both on the main thread. A job that is
 * cancelled at any time before @done gives G_IO_ERROR_CANCELLED, so a stale result is never seen.
 * The destroy functions, @cancellable and @done may be NULL. */
void lathe_scheduler_run (LathePriority priority,
                          LatheJobFunc func,
                          gpointer data,
                          GDestroyNotify free_data,
                          GDestroyNotify free_result,
                          GCancellable *cancellable,
                          GAsyncReadyCallback done,
                          gpointer user_data);
gpointer lathe_scheduler_finish (GAsyncResult *result, GError **error);

/* From a running job, on any thread: calls @func (@message, the job's `user_data`) on the main
 * thread, in order and before `done`, unless the job is cancelled by then. */
void lathe_job_post (LatheJob *job, GFunc func, gpointer message, GDestroyNotify free_message);

/* Iterates the main context until every job has called back: for tests, and before exit. */
void lathe_scheduler_drain (void);

/* lathe_solve () as a job. It copies `state` and `known_solution`, and calls `progress` on the main
 * thread. */
void lathe_solve_async (const LatheWorld *world,
                        const LatheSolveOptions *options,
                        LathePriority priority,
                        GCancellable *cancellable,
                        GAsyncReadyCallback done,
                        gpointer user_data);
LatheVerdict *lathe_solve_finish (GAsyncResult *result, GError **error);

G_END_DECLS
