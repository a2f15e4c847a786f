/* Runs a generator until it has made enough different levels. One seed gives one result, on every
 * machine and for any number of threads, unless a time limit cuts it short. */

#pragma once

#include "solve/generate/lathe-generator.h"

G_BEGIN_DECLS

#define LATHE_GENERATE_DEFAULT_STATES 5000000

/* One result. It never changes, so threads may share it. */
typedef struct
{
  LatheProject *project; /* its levels, most often one, and its tables */
  guint moves;
} LatheCandidate;

LatheCandidate *lathe_candidate_ref (const LatheCandidate *self);
void lathe_candidate_unref (LatheCandidate *self);

/* Everything is lent. */
typedef struct
{
  const LatheGenerator *generator;
  const LatheValue *settings;
  const LatheProject *project; /* with the source at `position`, unless the mode is NEW */
  guint position;
  guint64 seed;
  guint count;
  /* For each result; what earlier ones left over is added, up to three times as much. */
  LatheBudget budget;
  guint n_threads; /* 0 for all cores */

  /* May be NULL. Told of each result as it arrives, on the caller's thread. */
  void (*found) (const LatheCandidate *candidate, guint number, gpointer data);
  gpointer data;
} LatheGenerateRequest;

/* Whether the settings and the source make sense. If not, the error is LATHE_ERROR_USAGE. */
gboolean lathe_generate_check (const LatheGenerateRequest *request, GError **error);

/* The candidates. If there are too few, *@shortfall says why, in the user's language. The errors
 * are those of the check, and G_IO_ERROR_CANCELLED. */
GPtrArray *lathe_generate (const LatheGenerateRequest *request,
                           char **shortfall,
                           GCancellable *cancellable,
                           GError **error);

/* Sorts them by rising difficulty; equals keep their order. */
void lathe_candidates_sort (GPtrArray *candidates);

/* Inserts their levels at @position, numbered in order under ids that are free, and adds the tables
 * that @project lacks. */
void lathe_candidates_insert (const GPtrArray *candidates, LatheProject *project, guint position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheCandidate, lathe_candidate_unref)

G_END_DECLS
