/* A random tree of tiles, laid out on hexes so that each touches only its parent and children. */

#pragma once

#include "core/lathe-random.h"
#include "document/lathe-level.h"
#include "solve/lathe-meter.h"

G_BEGIN_DECLS

typedef struct
{
  const GPtrArray *tiles; /* type ids; the start and the bosses come on top */
  int fork_percent;
  int max_side;
} LatheTrailSpec;

/* A level with roads and tiles, and nothing else. NULL if the tree found no room. */
LatheLevel *lathe_trail_make (const LatheTrailSpec *spec, LatheRandom *random, LatheMeter *meter);

G_END_DECLS
