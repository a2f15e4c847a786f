/* The worker threads, and the way back to the main loop. GThreadPool and GTask's own hand-over are
 * not used, because ThreadSanitizer cannot see GLib's locks and so could check nothing. */
#define _GNU_SOURCE

#include "solve/jobs/lathe-scheduler.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#define SPARE_TIME_NICENESS 10

struct _LatheJob
{
  GTask *task;
  GCancellable *cancellable;
  LatheJobFunc func;
  gpointer data;
  GAsyncReadyCallback done;
  gpointer user_data;
  gpointer result;
  GDestroyNotify free_result;
  GError *error;
};

/* Without `func`, it says that the job has ended. */
typedef struct
{
  LatheJob *job;
  GFunc func;
  gpointer message;
  GDestroyNotify free_message;
} Letter;

typedef struct
{
  GQueue jobs;
  pthread_cond_t has_jobs;
  guint n_threads;
  guint n_idle;
} Crew;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Crew crews[] = {
  [LATHE_PRIORITY_IN_HAND] = { .has_jobs = PTHREAD_COND_INITIALIZER },
  [LATHE_PRIORITY_ASKED] = { .has_jobs = PTHREAD_COND_INITIALIZER },
  [LATHE_PRIORITY_VISIBLE] = { .has_jobs = PTHREAD_COND_INITIALIZER },
};
static GQueue letters;
static GSource *letterbox;
static guint n_jobs; /* main thread only */

static void
send_letter (Letter letter)
{
  pthread_mutex_lock (&lock);
  g_queue_push_tail (&letters, g_memdup2 (&letter, sizeof letter));
  g_source_set_ready_time (letterbox, 0);
  pthread_mutex_unlock (&lock);
}

static void
end_job (LatheJob *job)
{
  g_autoptr (GTask) task = job->task;

  if (job->error == NULL)
    g_task_return_pointer (task, job->result, job->result != NULL ? job->free_result : NULL);
  else
    g_task_return_error (task, job->error);
}

/* GTask may put this off to a later turn of the main loop. */
static void
call_back (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree LatheJob *job = data;

  n_jobs--;
  if (job->done != NULL)
    job->done (source, result, job->user_data);
}

/* One letter a turn of the main loop, so that a flood of them never holds up a frame. */
static gboolean
open_letter (GSource *source, GSourceFunc callback, gpointer data)
{
  g_autofree Letter *letter = NULL;

  pthread_mutex_lock (&lock);
  letter = g_queue_pop_head (&letters);
  if (g_queue_is_empty (&letters))
    g_source_set_ready_time (source, -1);
  pthread_mutex_unlock (&lock);

  if (letter == NULL)
    return G_SOURCE_CONTINUE;
  if (letter->func == NULL)
    end_job (letter->job);
  else if (!g_cancellable_is_cancelled (letter->job->cancellable))
    letter->func (letter->message, letter->job->user_data);
  if (letter->free_message != NULL)
    letter->free_message (letter->message);
  return G_SOURCE_CONTINUE;
}

static void
run_job (LatheJob *job)
{
  if (!g_cancellable_set_error_if_cancelled (job->cancellable, &job->error))
    job->result = job->func (job, job->data, job->cancellable, &job->error);
  send_letter ((Letter){ job });
}

static gpointer
work (gpointer data)
{
  Crew *crew = data;

#ifdef __linux__
  if (crew == &crews[LATHE_PRIORITY_VISIBLE])
    setpriority (PRIO_PROCESS, gettid (), MAX (getpriority (PRIO_PROCESS, 0), SPARE_TIME_NICENESS));
#endif

  for (;;)
    {
      LatheJob *job;

      pthread_mutex_lock (&lock);
      while ((job = g_queue_pop_head (&crew->jobs)) == NULL)
        {
          crew->n_idle++;
          pthread_cond_wait (&crew->has_jobs, &lock);
          crew->n_idle--;
        }
      pthread_mutex_unlock (&lock);
      run_job (job);
    }
  return NULL;
}

static void
enqueue (LatheJob *job, LathePriority priority)
{
  Crew *crew = &crews[MIN (priority, LATHE_PRIORITY_VISIBLE)];
  guint most_threads = MAX (g_get_num_processors (), priority < LATHE_PRIORITY_VISIBLE ? 4 : 2);
  gboolean hire;

  pthread_mutex_lock (&lock);
  if (priority == LATHE_PRIORITY_VISIBLE)
    g_queue_push_head (&crew->jobs, job);
  else
    g_queue_push_tail (&crew->jobs, job);
  hire = crew->jobs.length > crew->n_idle && crew->n_threads < most_threads;
  crew->n_threads += hire;
  pthread_cond_signal (&crew->has_jobs);
  pthread_mutex_unlock (&lock);

  if (hire)
    g_thread_unref (g_thread_new ("lathe-worker", work, crew));
}

void
lathe_scheduler_run (LathePriority priority,
                     LatheJobFunc func,
                     gpointer data,
                     GDestroyNotify free_data,
                     GDestroyNotify free_result,
                     GCancellable *cancellable,
                     GAsyncReadyCallback done,
                     gpointer user_data)
{
  static GSourceFuncs letterbox_funcs = { .dispatch = open_letter };
  LatheJob *job;

  g_return_if_fail (func != NULL);

  if (letterbox == NULL)
    {
      letterbox = g_source_new (&letterbox_funcs, sizeof (GSource));
      g_source_set_priority (letterbox, G_PRIORITY_DEFAULT_IDLE);
      g_source_set_can_recurse (letterbox, TRUE);
      g_source_attach (letterbox, NULL);
    }

  job = g_new (LatheJob, 1);
  *job = (LatheJob){
    .task = g_task_new (NULL, cancellable, call_back, job),
    .cancellable = cancellable,
    .func = func,
    .data = data,
    .done = done,
    .user_data = user_data,
    .free_result = free_result,
  };
  g_task_set_task_data (job->task, data, free_data);
  n_jobs++;
  enqueue (job, priority);
}

gpointer
lathe_scheduler_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
lathe_job_post (LatheJob *job, GFunc func, gpointer message, GDestroyNotify free_message)
{
  g_return_if_fail (func != NULL);

  send_letter ((Letter){ job, func, message, free_message });
}

void
lathe_scheduler_drain (void)
{
  while (n_jobs > 0)
    g_main_context_iteration (NULL, TRUE);
}
