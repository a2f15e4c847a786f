/* Ordered parallel work. It uses POSIX locks because ThreadSanitizer cannot see GLib's. */
#include "solve/lathe-parallel.h"

#include <pthread.h>

/* How far the threads may get ahead of one slow piece. */
#define WINDOW 1024
#define MOST_THREADS 256

typedef struct
{
  const LatheParallelWork *work;
  gpointer data;
  GCancellable *stop;
  guint n_pieces;

  pthread_mutex_t lock;
  pthread_cond_t result_ready;
  pthread_cond_t window_moved;
  guint n_started;
  guint n_delivered;
  gpointer results[WINDOW];
  gboolean ready[WINDOW];
} Run;

static void
drop_result (const LatheParallelWork *work, gpointer result)
{
  if (result != NULL && work->free_result != NULL)
    work->free_result (result);
}

static gboolean
deliver (const Run *run, guint index, gpointer result)
{
  gboolean go_on =
    !g_cancellable_is_cancelled (run->stop) && run->work->deliver (index, result, run->data);

  drop_result (run->work, result);
  return go_on;
}

static gpointer
work_in_thread (gpointer data)
{
  Run *run = data;

  pthread_mutex_lock (&run->lock);
  while (run->n_started < run->n_pieces)
    {
      guint index = run->n_started;
      gpointer result;

      if (index - run->n_delivered >= WINDOW)
        {
          pthread_cond_wait (&run->window_moved, &run->lock);
          continue;
        }
      run->n_started++;
      pthread_mutex_unlock (&run->lock);

      result = run->work->work (index, run->stop, run->data);

      pthread_mutex_lock (&run->lock);
      run->results[index % WINDOW] = result;
      run->ready[index % WINDOW] = TRUE;
      if (index == run->n_delivered)
        pthread_cond_signal (&run->result_ready);
    }
  pthread_mutex_unlock (&run->lock);
  return NULL;
}

static void
deliver_from_threads (Run *run)
{
  gboolean go_on = TRUE;

  pthread_mutex_lock (&run->lock);
  while (go_on && run->n_delivered < run->n_pieces)
    {
      guint index = run->n_delivered;
      gpointer result;

      while (!run->ready[index % WINDOW])
        pthread_cond_wait (&run->result_ready, &run->lock);
      run->ready[index % WINDOW] = FALSE;
      result = g_steal_pointer (&run->results[index % WINDOW]);
      run->n_delivered++;
      pthread_cond_signal (&run->window_moved);
      pthread_mutex_unlock (&run->lock);

      go_on = deliver (run, index, result);

      pthread_mutex_lock (&run->lock);
    }
  run->n_started = run->n_pieces;
  pthread_cond_broadcast (&run->window_moved);
  pthread_mutex_unlock (&run->lock);
}

/* FALSE if no thread could be started. */
static gboolean
run_on_threads (Run *run, guint n_threads)
{
  pthread_t threads[MOST_THREADS];
  guint n_running = 0;

  pthread_mutex_init (&run->lock, NULL);
  pthread_cond_init (&run->result_ready, NULL);
  pthread_cond_init (&run->window_moved, NULL);

  while (n_running < n_threads
         && pthread_create (&threads[n_running], NULL, work_in_thread, run) == 0)
    n_running++;
  if (n_running > 0)
    {
      deliver_from_threads (run);
      g_cancellable_cancel (run->stop);
    }
  for (guint i = 0; i < n_running; i++)
    pthread_join (threads[i], NULL);
  for (guint i = 0; i < WINDOW; i++)
    drop_result (run->work, run->results[i]);

  pthread_cond_destroy (&run->window_moved);
  pthread_cond_destroy (&run->result_ready);
  pthread_mutex_destroy (&run->lock);
  return n_running > 0;
}

static void
pass_on_cancel (GCancellable *cancellable, gpointer stop)
{
  g_cancellable_cancel (stop);
}

gboolean
lathe_parallel_run (const LatheParallelWork *work,
                    guint n_pieces,
                    guint n_threads,
                    gpointer data,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  Run run = { work, data, stop, n_pieces };
  gulong handler = 0;

  if (cancellable != NULL)
    handler = g_cancellable_connect (cancellable, G_CALLBACK (pass_on_cancel), stop, NULL);

  if (n_threads == 0)
    n_threads = g_get_num_processors ();
  n_threads = MIN (n_threads, MIN (n_pieces, MOST_THREADS));
  if (n_threads < 2 || !run_on_threads (&run, n_threads))
    for (guint i = 0; i < n_pieces && deliver (&run, i, work->work (i, stop, data)); i++)
      continue;

  g_cancellable_disconnect (cancellable, handler);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
