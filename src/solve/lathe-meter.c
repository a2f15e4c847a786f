/* Measures a search against its budget. */
#include "solve/lathe-meter.h"

#include "solve/lathe-memory.h"

#include <glib/gi18n.h>
#include <time.h>

#define POLL_MICROSECONDS 250
#define LONGEST_POLL_INTERVAL 256

static gint64
read_clock (const LatheMeter *meter)
{
  struct timespec now;

  if (!meter->budget.cpu_time)
    return g_get_monotonic_time ();

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (gint64) now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

void
lathe_meter_init (LatheMeter *meter, const LatheBudget *budget, GCancellable *cancellable)
{
  *meter = (LatheMeter){ .cancellable = cancellable, .poll_interval = 1, .until_poll = 1 };
  if (budget != NULL)
    meter->budget = *budget;
  if (meter->budget.states == 0)
    meter->budget.states = G_MAXUINT64;
  meter->started = meter->last_poll = read_clock (meter);
}

double
lathe_meter_get_seconds (const LatheMeter *meter)
{
  return (double) (read_clock (meter) - meter->started) / G_USEC_PER_SEC;
}

void
lathe_meter_change_pace (LatheMeter *meter)
{
  meter->poll_interval = meter->until_poll = 1;
}

gboolean
lathe_meter_poll (LatheMeter *meter)
{
  gint64 now = read_clock (meter);

  /* A step takes nanoseconds in a small level and milliseconds in a huge one. */
  if (now - meter->last_poll > POLL_MICROSECONDS)
    meter->poll_interval = MAX (meter->poll_interval / 4, 1);
  else if (meter->until_poll == 0)
    meter->poll_interval = MIN (meter->poll_interval * 2, LONGEST_POLL_INTERVAL);
  meter->until_poll = meter->poll_interval;
  meter->last_poll = now;

  if (g_cancellable_is_cancelled (meter->cancellable))
    meter->stop = LATHE_STOP_CANCELLED;
  else if (meter->stop != LATHE_STOP_NONE)
    return FALSE;
  else if (meter->states > meter->budget.states)
    meter->stop = LATHE_STOP_STATES;
  else if (meter->budget.seconds > 0
           && (double) (now - meter->started) >= meter->budget.seconds * G_USEC_PER_SEC)
    meter->stop = LATHE_STOP_TIME;

  return meter->stop == LATHE_STOP_NONE;
}

char *
lathe_meter_dup_reason (const LatheMeter *meter)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  switch (meter->stop)
    {
    case LATHE_STOP_TIME:
      g_ascii_formatd (number, sizeof number, "%g", meter->budget.seconds);
      return g_strdup_printf (_ ("The time budget of %s s ran out"), number);
    case LATHE_STOP_STATES:
      g_snprintf (number, sizeof number, "%" G_GUINT64_FORMAT, meter->budget.states);
      return g_strdup_printf (_ ("The budget of states (%s) ran out"), number);
    case LATHE_STOP_MEMORY:
      return g_strdup_printf (_ ("The memory budget of %lu MiB ran out"),
                              (gulong) (lathe_memory_get_limit () / LATHE_MIB));
    case LATHE_STOP_CANCELLED:
      return g_strdup (_ ("The search was cancelled"));
    default:
      return NULL;
    }
}
