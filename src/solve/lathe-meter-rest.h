/* The budget for a search within a search. */

#pragma once

#include "solve/lathe-meter.h"

/* What is left on a meter that has not stopped, but no more than @max_states. */
static inline LatheBudget
lathe_meter_get_rest (const LatheMeter *meter, guint64 max_states)
{
  LatheBudget rest = meter->budget;

  rest.states = CLAMP (rest.states - meter->states, 1, max_states);
  if (rest.seconds > 0)
    rest.seconds = MAX (rest.seconds - lathe_meter_get_seconds (meter), 0.001);
  return rest;
}
