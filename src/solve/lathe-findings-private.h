/* What the threads of one solve have found out together. */
#pragma once

#include "solve/lathe-search.h"

#include <pthread.h>

struct _LatheFindings
{
  const LatheWorld *world; /* or NULL */

  /* Written under the lock, and read without it. */
  _Atomic guint shortest; /* the length of `solution`, or LATHE_NEVER */
  _Atomic guint min_moves;
  _Atomic gboolean concluded;
  _Atomic gboolean short_of_memory;

  pthread_mutex_t lock;
  LatheMoves solution;
  LatheVerdictKind kind;
  char *reason;
  LatheValue *details;
};

void lathe_findings_init (LatheFindings *self, const LatheWorld *world);
void lathe_findings_clear (LatheFindings *self);

/* The verdict as things stand. Hold the lock if another thread of the solve is running. */
LatheVerdict *lathe_solving_new_verdict (LatheSolving *self);
