/* Asks something about the level in hand, off the main loop. */
#pragma once

#include "solve/insight/lathe-trials.h"
#include "solve/jobs/lathe-scheduler.h"
#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

/* What the worker thread is given. */
typedef struct
{
  LatheWorld *world;
  guint room;
  LatheVerdict *verdict;
  LatheTrials *trials;
  LatheMeter meter;
  LatheJob *job;
  gpointer data;
} LatheQuestion;

typedef struct
{
  LathePriority priority;
  double seconds;
  gpointer (*answer) (LatheQuestion *question); /* on the worker thread; never gives NULL */
  GDestroyNotify free_data;
  GDestroyNotify free_answer;
  /* Takes over @answer. It is not called once the question is cancelled. */
  void (*answered) (gpointer owner, gpointer answer);
} LatheQuestionKind;

/* Whether a level that can be searched is in hand, and the search for its verdict has ended. */
gboolean lathe_question_is_ripe (LatheWorkspace *workspace);

/* Cancels the question in *@pending, and puts this one there. The level must be ripe. @owner has to
 * cancel it before it goes. */
void lathe_question_ask (LatheWorkspace *workspace,
                         const LatheQuestionKind *kind,
                         gpointer data,
                         GCancellable **pending,
                         gpointer owner);
void lathe_question_cancel (GCancellable **pending);

G_END_DECLS
