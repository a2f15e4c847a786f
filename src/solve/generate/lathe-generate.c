/* Attempts are numbered, each has dice of its own, and they are judged in order. So the threads
 * that happen to make them leave no mark on the result. */

#include "solve/generate/lathe-generate.h"

#include "core/lathe-validate.h"
#include "solve/generate/lathe-likeness.h"
#include "solve/lathe-parallel.h"

#include <string.h>

/* The least that an attempt is charged, so that endless cheap failures use up the budget too. */
#define ATTEMPT_STATES 4000
#define MAX_BUDGETS_SAVED 4
#define MAX_ATTEMPTS (1u << 30)

typedef struct
{
  LatheCandidate *candidate;
  char *likeness;
  const char *failure;
  guint64 states;
} Outcome;

typedef struct
{
  const LatheGenerateRequest *request;
  LatheBudget budget;
  LatheWorld *source;
  GPtrArray *candidates;
  GHashTable *likenesses;

  /* Since the last result. */
  GHashTable *failures; /* how often each came up */
  const char *commonest;
  guint64 states_left;
  double seconds_left;
  gint64 last_seen;
} Run;

static void
clear_candidate (gpointer candidate)
{
  lathe_project_unref (((LatheCandidate *) candidate)->project);
}

LatheCandidate *
lathe_candidate_ref (const LatheCandidate *self)
{
  return g_atomic_rc_box_acquire ((LatheCandidate *) self);
}

void
lathe_candidate_unref (LatheCandidate *self)
{
  g_atomic_rc_box_release_full (self, clear_candidate);
}

/* Without levels. */
static LatheProject *
new_project_like (const LatheProject *model)
{
  LatheProject *project = lathe_project_new ();
  const LatheValue *fields = model != NULL ? lathe_project_get_fields (model) : NULL;

  for (gsize i = 0; i < lathe_value_count (fields); i++)
    lathe_project_set_field (project, lathe_value_key_at (fields, i),
                             lathe_value_ref (lathe_value_at (fields, i)));
  return project;
}

static gboolean
check_settings (const LatheGenerateRequest *request, GError **error)
{
  const LatheProperty *list = request->generator->settings;
  g_auto (LatheProblems) problems = { 0 };
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *message = NULL;

  LATHE_EACH (setting, list)
    g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", setting->id);

  for (gsize i = 0; i < lathe_value_count (request->settings) && message == NULL; i++)
    if (lathe_properties_find (list, lathe_value_key_at (request->settings, i)) == NULL)
      message = g_strdup_printf (_ ("There is no setting “%s”. The settings are: %s"),
                                 lathe_value_key_at (request->settings, i), known->str);

  lathe_validate_properties (list, request->settings, LATHE_IN_WORLD, &problems);
  if (message == NULL && problems.count > 0)
    message = lathe_problem_translate (problems.items);

  return message == NULL || lathe_attempt_refuse (error, message);
}

static LatheWorld *
open_source (const LatheGenerateRequest *request, GError **error)
{
  g_autoptr (LatheWorld) world = lathe_world_new (request->project, request->position);
  g_autoptr (LatheProject) alone = NULL;
  g_autofree char *problem = NULL;

  if (lathe_world_get_game (world) == NULL)
    {
      problem = lathe_world_describe_problem (world, lathe_world_get_problems (world)->items);
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE, _ ("The level is not valid: %s"),
                   problem);
      return NULL;
    }
  if (lathe_world_count_rooms (world) > 1)
    {
      lathe_attempt_refuse (error, _ ("A room that is joined to others cannot be varied"));
      return NULL;
    }

  alone = new_project_like (request->project);
  lathe_project_append_level (alone, lathe_world_get_room (world, 0));
  return lathe_world_new (alone, 0);
}

static gboolean
prepare (const LatheGenerateRequest *request, LatheWorld **source, GError **error)
{
  const LatheGenerator *generator = request->generator;

  if (!check_settings (request, error))
    return FALSE;
  if (generator->mode != LATHE_GENERATE_NEW && (*source = open_source (request, error)) == NULL)
    return FALSE;

  return generator->check == NULL
         || generator->check (&(LatheAttempt){ generator, request->settings, *source }, error);
}

gboolean
lathe_generate_check (const LatheGenerateRequest *request, GError **error)
{
  g_autoptr (LatheWorld) source = NULL;

  return prepare (request, &source, error);
}

static gpointer
make_attempt (guint index, GCancellable *cancellable, gpointer data)
{
  const Run *run = data;
  const LatheGenerateRequest *request = run->request;
  g_autoptr (LatheProject) project =
    new_project_like (run->source != NULL ? request->project : NULL);
  Outcome *outcome = g_new0 (Outcome, 1);
  LatheAttempt attempt = {
    .generator = request->generator,
    .settings = request->settings,
    .source = run->source,
    .dice = { lathe_random_derive (request->seed, index) },
    /* Steps of the golden ratio spread evenly over the range, however many are taken. */
    .ambition = (int) ((index % 1001 * 619 + 500) % 1001),
    .cancellable = cancellable,
    .project = project,
  };

  lathe_meter_init (&attempt.meter, &run->budget, cancellable);
  request->generator->attempt (&attempt);
  outcome->states = MAX (attempt.meter.states, ATTEMPT_STATES);
  outcome->failure = attempt.failure;

  if (lathe_project_count_levels (project) > 0)
    {
      outcome->likeness = lathe_level_dup_likeness (lathe_project_get_level (project, 0), project);
      outcome->candidate = g_atomic_rc_box_new (LatheCandidate);
      *outcome->candidate = (LatheCandidate){ g_steal_pointer (&project), attempt.moves };
    }

  return outcome;
}

static void
free_outcome (gpointer data)
{
  Outcome *outcome = data;

  g_clear_pointer (&outcome->candidate, lathe_candidate_unref);
  g_free (outcome->likeness);
  g_free (outcome);
}

static void
note_failure (Run *run, const char *failure)
{
  const guint count = GPOINTER_TO_UINT (g_hash_table_lookup (run->failures, failure)) + 1;

  if (run->commonest == NULL
      || count > GPOINTER_TO_UINT (g_hash_table_lookup (run->failures, run->commonest)))
    run->commonest = failure;
  g_hash_table_insert (run->failures, (gpointer) failure, GUINT_TO_POINTER (count));
}

static void
grant_budget (Run *run)
{
  const guint64 states = MIN (run->budget.states, G_MAXUINT64 / (MAX_BUDGETS_SAVED + 1));

  run->states_left = MIN (run->states_left + states, MAX_BUDGETS_SAVED * states);
  run->seconds_left =
    MIN (MAX (run->seconds_left, 0) + run->budget.seconds, MAX_BUDGETS_SAVED * run->budget.seconds);
  run->commonest = NULL;
  g_hash_table_remove_all (run->failures);
}

static gboolean
judge_attempt (guint index, gpointer result, gpointer data)
{
  Run *run = data;
  const LatheGenerateRequest *request = run->request;
  const gint64 now = g_get_monotonic_time ();
  Outcome *outcome = result;

  run->states_left -= MIN (outcome->states, run->states_left);
  run->seconds_left -= (double) (now - run->last_seen) / G_USEC_PER_SEC;
  run->last_seen = now;

  if (outcome->candidate == NULL)
    note_failure (run, outcome->failure != NULL ? outcome->failure : N_ ("The attempts failed."));
  else if (!g_hash_table_add (run->likenesses, g_steal_pointer (&outcome->likeness)))
    note_failure (run, N_ ("New attempts only repeat the levels so far, turned or mirrored."));
  else
    {
      g_ptr_array_add (run->candidates, lathe_candidate_ref (outcome->candidate));
      if (request->found != NULL)
        request->found (outcome->candidate, run->candidates->len, request->data);
      grant_budget (run);
    }

  return run->candidates->len < request->count && run->states_left > 0
         && (run->budget.seconds == 0 || run->seconds_left > 0);
}

static char *
describe_shortfall (const Run *run)
{
  const guint count = run->request->count;
  g_autofree char *found =
    g_strdup_printf (ngettext ("The budget ran out with %u of %u level found.",
                               "The budget ran out with %u of %u levels found.", count),
                     run->candidates->len, count);

  return g_strjoin (" ", found, run->commonest != NULL ? _ (run->commonest) : NULL, NULL);
}

GPtrArray *
lathe_generate (const LatheGenerateRequest *request,
                char **shortfall,
                GCancellable *cancellable,
                GError **error)
{
  static const LatheParallelWork work = { make_attempt, judge_attempt, free_outcome };
  g_autoptr (GPtrArray) candidates =
    g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_candidate_unref);
  g_autoptr (GHashTable) likenesses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) failures = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (LatheWorld) source = NULL;
  Run run = { request, request->budget, NULL, candidates, likenesses, failures };

  *shortfall = NULL;
  if (!prepare (request, &source, error))
    return NULL;

  run.source = source;
  if (source != NULL)
    g_hash_table_add (
      likenesses, lathe_level_dup_likeness (lathe_world_get_room (source, 0), request->project));
  if (run.budget.states == 0)
    run.budget.states = LATHE_GENERATE_DEFAULT_STATES;
  run.last_seen = g_get_monotonic_time ();
  grant_budget (&run);

  if (request->count > 0
      && !lathe_parallel_run (&work, MAX_ATTEMPTS, request->n_threads, &run, cancellable, error))
    return NULL;

  if (candidates->len < request->count)
    *shortfall = describe_shortfall (&run);
  return g_steal_pointer (&candidates);
}

static int
compare_difficulty (gconstpointer a, gconstpointer b)
{
  const guint first = (*(LatheCandidate *const *) a)->moves;
  const guint second = (*(LatheCandidate *const *) b)->moves;

  return (first > second) - (first < second);
}

void
lathe_candidates_sort (GPtrArray *candidates)
{
  g_ptr_array_sort (candidates, compare_difficulty);
}

void
lathe_candidates_insert (const GPtrArray *candidates, LatheProject *project, guint position)
{
  g_autoptr (GPtrArray) levels =
    g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_level_unref);
  guint number = 0;

  for (guint i = 0; i < candidates->len; i++)
    {
      g_autoptr (LatheProject) part =
        lathe_project_copy (((const LatheCandidate *) candidates->pdata[i])->project);

      for (guint index = 0; index < lathe_project_count_levels (part); index++)
        {
          const char *own = lathe_level_get_id (lathe_project_get_level (part, index));
          /* The rooms of a world come numbered already. */
          g_autofree char *stem = g_strndup (own, strcspn (own, "-"));
          g_autofree char *id = NULL;

          do
            {
              g_free (id);
              id = g_strdup_printf ("%s-%u", stem, ++number);
            }
          while (lathe_project_find_level (project, id) >= 0
                 || (!g_str_equal (id, own) && lathe_project_find_level (part, id) >= 0));
          if (!g_str_equal (id, own))
            lathe_project_rename_level (part, index, id);
        }

      for (guint index = 0; index < lathe_project_count_levels (part); index++)
        g_ptr_array_add (levels, lathe_level_ref (lathe_project_get_level (part, index)));
      lathe_project_adopt_tables (project, lathe_project_get_field (part, "tables"));
    }

  for (guint i = 0; i < levels->len; i++)
    lathe_project_insert_level (project, position + i, levels->pdata[i]);
}
