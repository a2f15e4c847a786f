/* Runs a study's simulations as one job. */

#include "studio/balance/lathe-study.h"

#include "solve/jobs/lathe-scheduler.h"

#define PROGRESS_STEPS 200

typedef struct
{
  LatheStudy *study;
  GFunc progress;
  LatheJob *job;
  int steps_told;
} Run;

LatheStudy *
lathe_study_new (const LatheWorld *world)
{
  LatheStudy *self = g_atomic_rc_box_new0 (LatheStudy);

  self->world = lathe_world_ref (world);
  self->balances = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_balance_unref);
  return self;
}

static void
clear_study (gpointer data)
{
  LatheStudy *self = data;

  lathe_world_unref (self->world);
  lathe_value_unref (self->values);
  g_ptr_array_unref (self->balances);
}

void
lathe_study_unref (LatheStudy *self)
{
  g_atomic_rc_box_release_full (self, clear_study);
}

char *
lathe_study_name_value (const LatheStudy *self, guint index)
{
  const LatheProperty *setting = self->setting;
  const LatheValue *value = lathe_value_at (self->values, index);
  g_autofree char *number = g_strdup_printf ("%d", (int) lathe_value_as_int (value, 0));
  const char *text = number;

  if (setting->kind == LATHE_PROPERTY_BOOL)
    text = lathe_value_as_bool (value, FALSE) ? _ ("On") : _ ("Off");
  else if (setting->kind == LATHE_PROPERTY_CHOICE)
    text = _ (
      setting->choices[lathe_property_find_choice (setting, lathe_value_as_text (value, ""))].name);
  /* Translators: the name of a setting, and its value. */
  return g_strdup_printf (_ ("%s: %s"), _ (setting->name), text);
}

static guint
count_simulations (const LatheStudy *self)
{
  return self->setting != NULL ? lathe_value_count (self->values) : 1;
}

static void
tell_progress (gsize done, gsize total, gpointer data)
{
  Run *run = data;
  double share =
    (run->study->balances->len + (double) done / (double) total) / count_simulations (run->study);

  if ((int) (share * PROGRESS_STEPS) == run->steps_told)
    return;
  run->steps_told = (int) (share * PROGRESS_STEPS);
  lathe_job_post (run->job, run->progress, g_memdup2 (&share, sizeof share), g_free);
}

static gpointer
run_in_thread (LatheJob *job, gpointer data, GCancellable *cancellable, GError **error)
{
  Run *run = data;
  LatheStudy *self = run->study;
  LatheSimulation simulation = { self->n_games, .bots = self->bots, .progress = tell_progress,
                                 .progress_data = run };

  run->job = job;
  for (guint i = 0; i < count_simulations (self); i++)
    {
      g_autoptr (LatheValue) settings = NULL;
      LatheBalance *balance;

      if (self->setting != NULL)
        lathe_value_set (&settings, self->setting->id,
                         lathe_value_ref (lathe_value_at (self->values, i)));
      simulation.settings = settings;
      balance = lathe_simulate (self->world, &simulation, cancellable, error);
      if (balance == NULL)
        return NULL;
      g_ptr_array_add (self->balances, balance);
    }
  return g_atomic_rc_box_acquire (self);
}

static void
free_run (gpointer data)
{
  lathe_study_unref (((Run *) data)->study);
  g_free (data);
}

void
lathe_study_run (LatheStudy *self,
                 GCancellable *cancellable,
                 GFunc progress,
                 GAsyncReadyCallback done,
                 gpointer user_data)
{
  Run run = { g_atomic_rc_box_acquire (self), progress };

  lathe_scheduler_run (LATHE_PRIORITY_ASKED, run_in_thread, g_memdup2 (&run, sizeof run), free_run,
                       (GDestroyNotify) lathe_study_unref, cancellable, done, user_data);
}

LatheStudy *
lathe_study_finish (GAsyncResult *result, GError **error)
{
  return lathe_scheduler_finish (result, error);
}
