/* Checks and gathers what searches find, and draws the verdict from it. */
#include "solve/lathe-findings-private.h"

void
lathe_findings_init (LatheFindings *self, const LatheWorld *world)
{
  *self = (LatheFindings){ .world = world, .shortest = LATHE_NEVER };
  pthread_mutex_init (&self->lock, NULL);
}

void
lathe_findings_clear (LatheFindings *self)
{
  pthread_mutex_destroy (&self->lock);
  lathe_moves_clear (&self->solution);
  g_free (self->reason);
  g_clear_pointer (&self->details, lathe_value_unref);
}

guint
lathe_solving_get_bound (const LatheSolving *self)
{
  guint shortest = self->findings->shortest;
  guint max_moves = self->options->max_moves;

  return max_moves > 0 && max_moves < shortest ? max_moves + 1 : shortest;
}

gboolean
lathe_solving_has_solution (const LatheSolving *self)
{
  return self->findings->shortest != LATHE_NEVER;
}

void
lathe_solving_copy_solution (const LatheSolving *self, LatheMoves *moves)
{
  LatheFindings *findings = self->findings;

  pthread_mutex_lock (&findings->lock);
  if (findings->solution.count > 0)
    lathe_moves_extend (moves, findings->solution.items, findings->solution.count);
  pthread_mutex_unlock (&findings->lock);
}

gboolean
lathe_solving_is_settled (const LatheSolving *self)
{
  const LatheFindings *findings = self->findings;
  guint bound = lathe_solving_get_bound (self);
  guint max_moves = self->options->max_moves;

  if (findings->concluded || findings->min_moves >= bound)
    return TRUE;
  return self->options->any && bound != LATHE_NEVER && (max_moves == 0 || bound <= max_moves);
}

static void
fill_in_solution (LatheSolving *self, LatheVerdict *verdict)
{
  const LatheMoves *solution = &self->findings->solution;

  verdict->kind = LATHE_VERDICT_SOLVABLE;
  if (solution->count > 0)
    lathe_moves_extend (&verdict->moves, solution->items, solution->count);
  verdict->solution = lathe_moves_print (solution->items, solution->count, self->game);
  verdict->optimal = verdict->min_moves == solution->count;

  if (verdict->min_moves > solution->count)
    {
      g_critical ("A search ruled out a solution that replays; its proof is dropped");
      verdict->min_moves = 0;
    }
}

static char *
explain_unknown (LatheSolving *self)
{
  guint max_moves = self->options->max_moves;

  if (max_moves > 0 && self->findings->min_moves > max_moves)
    return g_strdup_printf (ngettext ("There is no solution within %u move",
                                      "There is no solution within %u moves", max_moves),
                            max_moves);
  if (self->meter.stop != LATHE_STOP_NONE)
    return lathe_meter_dup_reason (&self->meter);
  return g_strdup (_ ("No solution was found, and this game cannot be searched to the end"));
}

LatheVerdict *
lathe_solving_new_verdict (LatheSolving *self)
{
  LatheFindings *findings = self->findings;
  LatheVerdict *verdict = lathe_verdict_new (findings->world);

  verdict->states = self->meter.states;
  verdict->seconds = lathe_meter_get_seconds (&self->meter);
  verdict->stop = self->meter.stop;
  verdict->min_moves = findings->min_moves;

  if (lathe_solving_has_solution (self))
    fill_in_solution (self, verdict);
  else if (findings->min_moves == LATHE_NEVER)
    verdict->kind = LATHE_VERDICT_UNSOLVABLE;

  if (findings->concluded)
    {
      /* A win that replays outranks whatever a search thinks. */
      if (verdict->solution == NULL)
        verdict->kind = findings->kind;
      if (verdict->kind == findings->kind)
        verdict->reason = g_strdup (findings->reason);
      verdict->details = findings->details != NULL ? lathe_value_ref (findings->details) : NULL;
    }

  if (verdict->kind == LATHE_VERDICT_UNKNOWN && verdict->reason == NULL)
    verdict->reason = explain_unknown (self);
  return verdict;
}

static void
keep_solution (LatheSolving *self, const LatheMove *moves, gsize n_moves)
{
  LatheFindings *findings = self->findings;

  findings->solution.count = 0;
  if (n_moves > 0)
    lathe_moves_extend (&findings->solution, moves, n_moves);
  findings->shortest = n_moves;

  if (self->options->progress != NULL && !lathe_solving_is_settled (self))
    {
      g_autoptr (LatheVerdict) so_far = lathe_solving_new_verdict (self);

      so_far->provisional = TRUE;
      self->options->progress (so_far, self->options->progress_data);
    }
}

gboolean
lathe_solving_offer (LatheSolving *self, const LatheMove *moves, gsize n_moves)
{
  const LatheGame *game = self->game;
  g_autofree void *state = g_memdup2 (self->start, game->state_size);
  g_autofree void *scratch = lathe_game_new_scratch (game);
  LatheOutcome outcome = game->rules->outcome (game, state);
  gsize n_played = 0;

  while (outcome == LATHE_OUTCOME_PLAYING && n_played < n_moves)
    {
      if (g_cancellable_is_cancelled (self->meter.cancellable))
        return FALSE;
      outcome = game->rules->step (game, state, scratch, moves[n_played++], NULL);
    }
  if (outcome != LATHE_OUTCOME_WON)
    return FALSE;

  pthread_mutex_lock (&self->findings->lock);
  if (n_played < self->findings->shortest)
    keep_solution (self, moves, n_played);
  pthread_mutex_unlock (&self->findings->lock);
  return TRUE;
}

void
lathe_solving_rule_out (LatheSolving *self, guint n_moves)
{
  pthread_mutex_lock (&self->findings->lock);
  if (n_moves > self->findings->min_moves)
    self->findings->min_moves = n_moves;
  pthread_mutex_unlock (&self->findings->lock);
}

void
lathe_solving_conclude (LatheSolving *self,
                        LatheVerdictKind kind,
                        const char *reason,
                        LatheValue *details)
{
  LatheFindings *findings = self->findings;

  pthread_mutex_lock (&findings->lock);
  g_free (findings->reason);
  g_clear_pointer (&findings->details, lathe_value_unref);
  findings->kind = kind;
  findings->reason = g_strdup (reason);
  findings->details = details;
  findings->concluded = TRUE;
  pthread_mutex_unlock (&findings->lock);
}
