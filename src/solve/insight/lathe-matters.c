/* Tries the room without each of its parts. */
#include "solve/insight/lathe-matters.h"

#include "document/editing/lathe-pins.h"
#include "solve/insight/lathe-design-checks.h"
#include "solve/insight/lathe-intended.h"

GArray *
lathe_matters_find (LatheTrials *trials, LatheMeter *meter)
{
  const LatheProject *project = lathe_world_get_project (lathe_trials_get_world (trials));
  const LatheLevel *level = lathe_trials_get_level (trials);
  g_autoptr (GArray) removals = lathe_tweaks_list_removals (level, project);
  GArray *matters = g_array_new (FALSE, FALSE, sizeof (LatheMatter));

  for (guint i = 0; i < removals->len; i++)
    g_array_append_vals (matters, &(LatheMatter){ g_array_index (removals, LatheTweak, i) }, 1);
  if (!lathe_verdict_is_final (lathe_trials_get_verdict (trials)))
    return matters;

  for (guint64 max_states = LATHE_FIRST_ROUND; max_states > 0;
       max_states = lathe_round_get_next (max_states))
    for (guint i = 0; i < matters->len && lathe_meter_poll (meter); i++)
      {
        LatheMatter *matter = &g_array_index (matters, LatheMatter, i);
        g_autoptr (LatheLevel) edited = NULL;

        if (matter->effect != LATHE_EFFECT_UNSETTLED)
          continue;
        edited = lathe_level_copy (level);
        lathe_tweak_apply (&matter->removal, edited, project);
        matter->effect =
          lathe_trials_try (trials, edited, lathe_tweak_get_painted_cell (&matter->removal),
                            max_states, meter)
            .effect;
      }
  return matters;
}

static gboolean
is_spared (const LatheLevel *level, const LatheTweak *removal)
{
  const LatheValue *object = removal->kind == LATHE_TWEAK_REMOVE
                               ? lathe_value_at (lathe_level_get_objects (level), removal->object)
                               : NULL;

  return lathe_level_is_pinned (level, removal->cell)
         || lathe_level_checks_mention (level, object, removal->cell);
}

static gboolean
keeps_intended (const LatheWorld *world)
{
  return lathe_world_get_intended (world) != NULL && lathe_world_get_game (world) != NULL
         && lathe_text_wins (lathe_world_get_intended (world), lathe_world_get_game (world), NULL);
}

LatheLevel *
lathe_matters_trim (LatheTrials *trials, const GArray *matters, guint *n_removed, LatheMeter *meter)
{
  const LatheWorld *world = lathe_trials_get_world (trials);
  const gboolean has_intended = keeps_intended (world);
  LatheLevel *trimmed = lathe_level_copy (lathe_trials_get_level (trials));

  /* Backwards, so that the positions of the objects still to go hold. */
  *n_removed = 0;
  for (guint i = matters->len; i-- > 0 && lathe_meter_poll (meter);)
    {
      const LatheMatter *matter = &g_array_index (matters, LatheMatter, i);
      g_autoptr (LatheLevel) edited = NULL;
      g_autoptr (LatheWorld) changed = NULL;

      if (matter->effect != LATHE_EFFECT_NONE || is_spared (trimmed, &matter->removal))
        continue;

      edited = lathe_level_copy (trimmed);
      lathe_tweak_apply (&matter->removal, edited, lathe_world_get_project (world));
      if (has_intended && !keeps_intended (changed = lathe_trials_new_world (trials, edited)))
        continue;
      if (lathe_trials_try (trials, edited, LATHE_NO_CELL, G_MAXUINT64, meter).effect
          != LATHE_EFFECT_NONE)
        continue;

      lathe_level_unref (trimmed);
      trimmed = g_steal_pointer (&edited);
      ++*n_removed;
    }
  return trimmed;
}
