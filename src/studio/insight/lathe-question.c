/* Runs a question as a job on a snapshot of the project. */
#include "studio/insight/lathe-question.h"

typedef struct
{
  const LatheQuestionKind *kind;
  LatheProject *project;
  guint position;
  LatheVerdict *verdict;
  gpointer data;
  gpointer owner;
} Asked;

gboolean
lathe_question_is_ripe (LatheWorkspace *workspace)
{
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (workspace);
  const LatheVerdict *verdict;

  if (rules == NULL || !(rules->abilities & LATHE_CAN_SOLVE)
      || lathe_workspace_get_verdicts (workspace) == NULL)
    return FALSE;
  verdict = lathe_workspace_get_verdict (workspace);
  return verdict != NULL && !verdict->provisional;
}

static void
free_asked (gpointer data)
{
  Asked *asked = data;

  if (asked->kind->free_data != NULL)
    g_clear_pointer (&asked->data, asked->kind->free_data);
  lathe_verdict_unref (asked->verdict);
  lathe_project_unref (asked->project);
  g_free (asked);
}

static gpointer
answer_in_thread (LatheJob *job, gpointer data, GCancellable *cancellable, GError **error)
{
  const Asked *asked = data;
  g_autoptr (LatheWorld) world = lathe_world_new (asked->project, asked->position);
  const guint room = lathe_world_find_room (world, asked->position);
  g_autoptr (LatheTrials) trials = lathe_trials_new (world, room, asked->verdict);
  LatheQuestion question = { world, room, asked->verdict, trials, .job = job, .data = asked->data };
  /* These run on spare time, of which a busy machine has little by the clock. */
  const gboolean background = asked->kind->priority >= LATHE_PRIORITY_VISIBLE;
  const LatheBudget budget = { asked->kind->seconds, .cpu_time = background,
                               .background = background };

  lathe_meter_init (&question.meter, &budget, cancellable);
  return asked->kind->answer (&question);
}

static void
deliver (GObject *source, GAsyncResult *result, gpointer data)
{
  const Asked *asked = data;
  gpointer answer = lathe_scheduler_finish (result, NULL);

  if (answer != NULL)
    asked->kind->answered (asked->owner, answer);
}

void
lathe_question_ask (LatheWorkspace *workspace,
                    const LatheQuestionKind *kind,
                    gpointer data,
                    GCancellable **pending,
                    gpointer owner)
{
  Asked *asked = g_new (Asked, 1);

  *asked = (Asked){ kind,
                    lathe_project_ref (lathe_workspace_get_project (workspace)),
                    lathe_workspace_get_level_index (workspace),
                    lathe_verdict_ref (lathe_workspace_get_verdict (workspace)),
                    data,
                    owner };
  lathe_question_cancel (pending);
  *pending = g_cancellable_new ();
  lathe_scheduler_run (kind->priority, answer_in_thread, asked, free_asked, kind->free_answer,
                       *pending, deliver, asked);
}

void
lathe_question_cancel (GCancellable **pending)
{
  g_cancellable_cancel (*pending);
  g_clear_object (pending);
}
