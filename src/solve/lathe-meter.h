/* Budgets, and the meter that tells a search when its budget is spent or it is cancelled. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define LATHE_DEFAULT_SECONDS 10.0

/* Zero means no limit. Only `states` stops a search at the same place on every machine. */
typedef struct
{
  double seconds;
  guint64 states;
  gboolean cpu_time;   /* count the thread's CPU time, not the clock's: for benchmarks */
  gboolean background; /* all such searches together get a quarter of the memory cap */
} LatheBudget;

typedef enum
{
  LATHE_STOP_NONE,
  LATHE_STOP_TIME,
  LATHE_STOP_STATES,
  LATHE_STOP_MEMORY,
  LATHE_STOP_CANCELLED,
} LatheStop;

/* Lives on the stack of one thread and needs no freeing. Once stopped, it stays stopped. */
typedef struct
{
  guint64 states;
  LatheStop stop;

  /*< private >*/
  LatheBudget budget;
  GCancellable *cancellable;
  gint64 started;
  gint64 last_poll;
  guint poll_interval;
  guint until_poll;
} LatheMeter;

/* `budget` and `cancellable` may be NULL. The cancellable is borrowed. */
void lathe_meter_init (LatheMeter *meter, const LatheBudget *budget, GCancellable *cancellable);

double lathe_meter_get_seconds (const LatheMeter *meter);

/* Looks at the budget and the cancellable now. FALSE means stop. */
gboolean lathe_meter_poll (LatheMeter *meter);

/* Call it before pieces of work that may take far longer than the last ones did. */
void lathe_meter_change_pace (LatheMeter *meter);

/* Call for each small piece of work, with the number of new states that it made (0 is fine).
 * FALSE means stop. It reads the clock a few times a millisecond, however long a piece takes. */
static inline gboolean
lathe_meter_count (LatheMeter *meter, guint states)
{
  meter->states += states;
  if (G_UNLIKELY (--meter->until_poll == 0 || meter->states > meter->budget.states))
    return lathe_meter_poll (meter);
  return meter->stop == LATHE_STOP_NONE;
}

/* A translated sentence that says why the meter stopped, or NULL while it has not. */
char *lathe_meter_dup_reason (const LatheMeter *meter);

G_END_DECLS
