/* Runs the two stages of a search, by turns on one thread or side by side on two. */
#include "solve/lathe-findings-private.h"

/* Slices in which the exact stage works alone. Most levels are proved within them. */
#define HEAD_START 12
/* Once some solution is known, the exact stage's slices for each one that shortens it. */
#define PROVING_SHARE 6

typedef struct
{
  const LatheStage *stage; /* NULL once it is over */
  LatheSolving *solving;
  gconstpointer data;
  gpointer search;
  gboolean starved; /* it ended for want of memory */
} Lane;

static void
end_lane (Lane *lane)
{
  if (lane->search != NULL)
    lane->stage->free (g_steal_pointer (&lane->search));
  lane->stage = NULL;
}

/* FALSE if the lane has no more to do. */
static gboolean
advance_lane (Lane *lane)
{
  LatheSolving *solving = lane->solving;

  if (lane->stage == NULL || solving->meter.stop != LATHE_STOP_NONE
      || lathe_solving_is_settled (solving))
    return FALSE;

  lathe_meter_change_pace (&solving->meter);
  if (lane->search == NULL)
    lane->search = lane->stage->start (solving, lane->data);
  if (solving->meter.stop == LATHE_STOP_NONE && lane->stage->advance (lane->search)
      && solving->meter.stop == LATHE_STOP_NONE)
    return TRUE;

  /* What this lane gives back may be enough for the other. */
  if (solving->meter.stop == LATHE_STOP_MEMORY)
    {
      solving->meter.stop = LATHE_STOP_NONE;
      solving->findings->short_of_memory = lane->starved = TRUE;
    }
  end_lane (lane);
  return FALSE;
}

static gpointer
finish_lane (gpointer lane)
{
  while (advance_lane (lane))
    continue;
  end_lane (lane);
  return NULL;
}

static gboolean
run_side_by_side (Lane *quick, Lane *exact)
{
  const LatheSolveOptions *options = exact->solving->options;
  LatheSolving *solving = exact->solving;
  LatheSolving beside = *solving;
  pthread_t thread;

  if (options->n_threads < 2 || options->budget.states > 0 || options->budget.cpu_time
      || quick->stage == NULL || exact->stage == NULL || lathe_solving_is_settled (solving))
    return FALSE;

  beside.meter.states = 0;
  quick->solving = &beside;
  if (pthread_create (&thread, NULL, finish_lane, quick) != 0)
    {
      quick->solving = solving;
      return FALSE;
    }
  finish_lane (exact);
  pthread_join (thread, NULL);

  quick->solving = solving;
  solving->meter.states += beside.meter.states;
  if (solving->meter.stop == LATHE_STOP_NONE)
    solving->meter.stop = beside.meter.stop;
  return TRUE;
}

void
lathe_solving_run_stages (LatheSolving *self,
                          const LatheStage *quick_stage,
                          const LatheStage *exact_stage,
                          gconstpointer data)
{
  Lane quick = { quick_stage, self, data };
  Lane exact = { exact_stage, self, data };
  gboolean shared_memory = FALSE;

  if (self->options->any)
    finish_lane (&quick);

  for (int slice = 0; slice < (self->options->eager ? 0 : HEAD_START) && advance_lane (&exact);
       slice++)
    continue;

  if (quick.stage != NULL && exact.stage != NULL)
    shared_memory = TRUE;
  if (!run_side_by_side (&quick, &exact))
    for (gboolean going = TRUE; going;)
      {
        going = advance_lane (&quick);
        for (int n = lathe_solving_has_solution (self) ? PROVING_SHARE : 1; n > 0; n--)
          going |= advance_lane (&exact);
      }
  end_lane (&quick);
  end_lane (&exact);

  /* Some solution is worth more than none, so the quick stage gets a turn with all the memory. */
  if (shared_memory && quick.starved && !lathe_solving_has_solution (self))
    finish_lane (&(Lane){ quick_stage, self, data });
}
