/* lathe_solve () as a job of the scheduler. */
#include "solve/jobs/lathe-scheduler.h"

typedef struct
{
  LatheWorld *world;
  LatheSolveOptions options;
  void *state;
  char *known_solution;
  LatheJob *job;
} Request;

typedef struct
{
  const Request *request;
  LatheVerdict *so_far;
} Progress;

static void
free_request (gpointer data)
{
  Request *request = data;

  lathe_world_unref (request->world);
  g_free (request->state);
  g_free (request->known_solution);
  g_free (request);
}

static void
free_progress (gpointer data)
{
  lathe_verdict_unref (((Progress *) data)->so_far);
  g_free (data);
}

static void
show_progress (gpointer message, gpointer user_data)
{
  Progress *progress = message;

  progress->request->options.progress (progress->so_far, progress->request->options.progress_data);
}

static void
post_progress (const LatheVerdict *so_far, gpointer data)
{
  Request *request = data;
  Progress progress = { request, lathe_verdict_ref (so_far) };

  lathe_job_post (request->job, show_progress, g_memdup2 (&progress, sizeof progress),
                  free_progress);
}

static gpointer
solve_in_thread (LatheJob *job, gpointer data, GCancellable *cancellable, GError **error)
{
  Request *request = data;
  LatheSolveOptions options = request->options;

  request->job = job;
  options.state = request->state;
  options.known_solution = request->known_solution;
  options.progress = options.progress != NULL ? post_progress : NULL;
  options.progress_data = request;
  return lathe_solve (request->world, &options, cancellable, error);
}

void
lathe_solve_async (const LatheWorld *world,
                   const LatheSolveOptions *options,
                   LathePriority priority,
                   GCancellable *cancellable,
                   GAsyncReadyCallback done,
                   gpointer user_data)
{
  const LatheGame *game = lathe_world_get_game (world);
  Request *request = g_new0 (Request, 1);

  request->world = lathe_world_ref (world);
  request->options = *options;
  request->options.budget.background |= priority >= LATHE_PRIORITY_VISIBLE;
  request->known_solution = g_strdup (options->known_solution);
  if (game != NULL && options->state != NULL)
    request->state = g_memdup2 (options->state, game->state_size);

  lathe_scheduler_run (priority, solve_in_thread, request, free_request,
                       (GDestroyNotify) lathe_verdict_unref, cancellable, done, user_data);
}

LatheVerdict *
lathe_solve_finish (GAsyncResult *result, GError **error)
{
  return lathe_scheduler_finish (result, error);
}
