/* Solves the levels of a project on several threads, with the verdicts in file order. */
#define _GNU_SOURCE

#include "solve/lathe-parallel.h"
#include "solve/lathe-solve.h"

#include <pthread.h>

typedef struct
{
  const LatheProject *project;
  GArray *positions;
  LatheSolveOptions options;
  gboolean shares_memory;
  pthread_rwlock_t memory; /* held for writing by a search that must have all of it */
  LatheVerdictFunc report;
  gpointer data;
} Batch;

typedef struct
{
  LatheWorld *world;
  LatheVerdict *verdict;
} Solved;

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

static GArray *
list_start_rooms (const LatheProject *project, guint first, guint end)
{
  g_autofree guint8 *covered = g_new0 (guint8, lathe_project_count_levels (project));
  GArray *positions = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = first; i < end; i++)
    {
      g_autoptr (GArray) rooms = NULL;
      guint start = i;

      if (covered[i])
        continue;
      rooms = lathe_project_list_rooms (project, i);
      if (rooms->len > 1)
        {
          g_autoptr (LatheWorld) world = lathe_world_new (project, i);

          start = lathe_world_get_room_position (world, lathe_world_get_start_room (world));
          for (guint k = 0; k < rooms->len; k++)
            covered[g_array_index (rooms, guint, k)] = TRUE;
        }
      g_array_append_val (positions, start);
    }
  g_array_sort (positions, compare_positions);
  return positions;
}

static gpointer
solve_one (guint index, GCancellable *cancellable, gpointer data)
{
  Batch *batch = data;
  Solved *solved = g_new0 (Solved, 1);

  solved->world = lathe_world_new (batch->project, g_array_index (batch->positions, guint, index));

  pthread_rwlock_rdlock (&batch->memory);
  solved->verdict = lathe_solve (solved->world, &batch->options, cancellable, NULL);
  pthread_rwlock_unlock (&batch->memory);

  /* A verdict must not depend on what the other threads happened to hold. */
  if (batch->shares_memory && solved->verdict != NULL && solved->verdict->stop == LATHE_STOP_MEMORY
      && (batch->options.budget.states > 0 || solved->verdict->kind == LATHE_VERDICT_UNKNOWN))
    {
      lathe_verdict_unref (solved->verdict);
      pthread_rwlock_wrlock (&batch->memory);
      solved->verdict = lathe_solve (solved->world, &batch->options, cancellable, NULL);
      pthread_rwlock_unlock (&batch->memory);
    }
  return solved;
}

static gboolean
report_one (guint index, gpointer result, gpointer data)
{
  Batch *batch = data;
  Solved *solved = result;

  return batch->report (g_array_index (batch->positions, guint, index), solved->world,
                        solved->verdict, batch->data);
}

static void
free_solved (gpointer data)
{
  Solved *solved = data;

  lathe_verdict_unref (solved->verdict);
  lathe_world_unref (solved->world);
  g_free (solved);
}

gboolean
lathe_solve_project (const LatheProject *project,
                     guint first,
                     guint n_levels,
                     const LatheSolveOptions *options,
                     LatheVerdictFunc report,
                     gpointer data,
                     GCancellable *cancellable,
                     GError **error)
{
  static const LatheParallelWork work = { solve_one, report_one, free_solved };
  guint n_threads = options->n_threads > 0 ? options->n_threads : g_get_num_processors ();
  guint total = lathe_project_count_levels (project);
  g_autoptr (GArray) positions = NULL;
  Batch batch = { project, .options = *options, .report = report, .data = data };
  pthread_rwlockattr_t attributes;
  gboolean finished;

  g_return_val_if_fail (first <= total && options->state == NULL, FALSE);

  batch.positions = positions =
    list_start_rooms (project, first, first + MIN (n_levels, total - first));
  batch.shares_memory = n_threads > 1 && positions->len > 1;
  batch.options.n_threads = MAX (n_threads / MAX (positions->len, 1), 1);

  pthread_rwlockattr_init (&attributes);
#ifdef __GLIBC__
  pthread_rwlockattr_setkind_np (&attributes, PTHREAD_RWLOCK_PREFER_WRITER_NONRECURSIVE_NP);
#endif
  pthread_rwlock_init (&batch.memory, &attributes);
  pthread_rwlockattr_destroy (&attributes);

  finished = lathe_parallel_run (&work, positions->len, n_threads, &batch, cancellable, error);
  pthread_rwlock_destroy (&batch.memory);
  return finished;
}
