/* Makes, frees and words verdicts. */
#include "solve/lathe-verdict.h"

G_DEFINE_BOXED_TYPE (LatheVerdict, lathe_verdict, lathe_verdict_ref, lathe_verdict_unref)

static void
copy_problems (LatheVerdict *self, const LatheWorld *world)
{
  const LatheProblems *problems = lathe_world_get_problems (world);

  self->n_problems = problems->count;
  self->problems = g_new0 (LatheVerdictProblem, problems->count);
  for (guint i = 0; i < problems->count; i++)
    {
      LathePlace place = problems->items[i].place;

      self->problems[i].text = lathe_world_describe_problem (world, &problems->items[i]);
      self->problems[i].object = place.object;
      self->problems[i].cell = place.cell;
      if (place.room >= 0)
        self->problems[i].level =
          g_strdup (lathe_level_get_id (lathe_world_get_room (world, place.room)));
    }
}

LatheVerdict *
lathe_verdict_new (const LatheWorld *world)
{
  LatheVerdict *self = g_new0 (LatheVerdict, 1);

  self->references = 1;
  if (world == NULL)
    return self;

  self->level = g_strdup (
    lathe_level_get_id (lathe_world_get_room (world, lathe_world_get_start_room (world))));
  self->n_scenery = lathe_world_count_scenery (world);
  if (lathe_world_get_game (world) == NULL)
    {
      self->kind = LATHE_VERDICT_INVALID;
      copy_problems (self, world);
      self->reason =
        g_strdup (self->n_problems > 0 ? self->problems[0].text : _ ("The level is not valid"));
    }
  return self;
}

LatheVerdict *
lathe_verdict_ref (const LatheVerdict *self)
{
  LatheVerdict *shared = (LatheVerdict *) self;

  g_atomic_int_inc (&shared->references);
  return shared;
}

void
lathe_verdict_unref (LatheVerdict *self)
{
  if (self == NULL || !g_atomic_int_dec_and_test (&self->references))
    return;

  for (guint i = 0; i < self->n_problems; i++)
    {
      g_free (self->problems[i].text);
      g_free (self->problems[i].level);
    }
  g_free (self->problems);
  g_free (self->level);
  g_free (self->reason);
  g_free (self->solution);
  lathe_moves_clear (&self->moves);
  g_clear_pointer (&self->details, lathe_value_unref);
  g_free (self);
}

const char *
lathe_verdict_kind_get_id (LatheVerdictKind kind)
{
  static const char *const ids[] = { "unknown", "solvable", "unsolvable", "invalid" };

  g_return_val_if_fail (kind < G_N_ELEMENTS (ids), NULL);

  return ids[kind];
}

gboolean
lathe_verdict_is_final (const LatheVerdict *self)
{
  return !self->provisional && (self->stop == LATHE_STOP_NONE || self->optimal);
}

static char *
describe_solvable (const LatheVerdict *self)
{
  guint n = self->moves.count;

  if (self->reason != NULL)
    return g_strdup (self->reason);
  if (self->solution == NULL)
    return g_strdup (_ ("Solvable"));
  if (self->optimal)
    return g_strdup_printf (ngettext ("Solvable in %u move", "Solvable in %u moves", n), n);
  return g_strdup_printf (
    ngettext ("Solvable in at most %u move", "Solvable in at most %u moves", n), n);
}

char *
lathe_verdict_describe (const LatheVerdict *self)
{
  switch (self->kind)
    {
    case LATHE_VERDICT_SOLVABLE:
      return describe_solvable (self);
    case LATHE_VERDICT_UNSOLVABLE:
      return g_strdup (self->reason != NULL ? self->reason : _ ("No solution"));
    default:
      if (self->stop == LATHE_STOP_TIME)
        return g_strdup_printf (_ ("Undecided after %.0f s"), MAX (self->seconds, 1));
      if (self->stop == LATHE_STOP_MEMORY)
        return g_strdup (_ ("Undecided: the search ran out of memory"));
      return g_strdup (self->reason);
    }
}
