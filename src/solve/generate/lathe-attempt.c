/* What the attempts of all generators share. */

#include "solve/generate/lathe-generator.h"

#include "solve/lathe-meter-rest.h"

/* What a trial costs before its first state: building and compiling it. */
#define TRIAL_STATES 100

const LatheGenerator *
lathe_generator_find (const char *rules, LatheGenerateMode mode)
{
  for (const LatheGenerator *const *each = lathe_generator_registry; *each != NULL; each++)
    if (g_str_equal ((*each)->rules, rules) && (*each)->mode == mode)
      return *each;

  return NULL;
}

int
lathe_attempt_get_number (const LatheAttempt *self, const char *setting)
{
  return lathe_properties_get_number (self->generator->settings, self->settings, setting);
}

LatheMoveRange
lathe_attempt_get_range (const LatheAttempt *self)
{
  const guint least = (guint) lathe_attempt_get_number (self, "min_moves");
  const guint most = (guint) lathe_attempt_get_number (self, "max_moves");

  return (LatheMoveRange){ least, most,
                           least + ((most - least) * (guint) self->ambition + 500) / 1000 };
}

gboolean
lathe_attempt_refuse (GError **error, const char *message)
{
  g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_USAGE, message);
  return FALSE;
}

gboolean
lathe_attempt_check_range (const LatheAttempt *self, GError **error)
{
  const LatheMoveRange range = lathe_attempt_get_range (self);

  if (range.least > range.most)
    g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
                 _ ("The fewest moves (%u) must not exceed the most moves (%u)"), range.least,
                 range.most);
  return range.least <= range.most;
}

LatheVerdict *
lathe_attempt_solve (LatheAttempt *self, const LatheGame *game, guint max_moves, guint64 max_states)
{
  const LatheSolveOptions options = { lathe_meter_get_rest (&self->meter, max_states),
                                      .max_moves = max_moves };
  LatheVerdict *verdict = lathe_meter_poll (&self->meter)
                            ? lathe_solve_game (game, &options, self->cancellable, NULL)
                            : NULL;

  if (verdict == NULL)
    return lathe_verdict_new (NULL);

  lathe_meter_count (&self->meter, (guint) MIN (verdict->states + TRIAL_STATES, G_MAXUINT));
  return verdict;
}

void
lathe_attempt_keep (LatheAttempt *self, const LatheLevel *level, const LatheVerdict *verdict)
{
  g_autoptr (LatheLevel) kept = lathe_level_copy (level);

  lathe_level_set_field (kept, "solution", lathe_value_new_text (verdict->solution));
  lathe_project_append_level (self->project, kept);
  /* The length of a game that a bot happened to play says nothing of the level. */
  self->moves =
    lathe_level_get_rules (level)->abilities & LATHE_CAN_SOLVE ? (guint) verdict->moves.count : 0;
}
