/* Where each spawner's fruit goes while no paddle turns, and how far chance can take it to either
 * side. */

#pragma once

#include "document/lathe-project.h"
#include "rules/juggle/lathe-juggle.h"

G_BEGIN_DECLS

#define LATHE_FRUIT_PATH_TICKS (16 * LATHE_JUGGLE_TICKS_PER_SECOND)

typedef struct
{
  LatheVector points[LATHE_FRUIT_PATH_TICKS];
  size_t count;
  LatheFruitFate fate;
  int luck; /* -1, 0 or 1 times the spread */
} LatheFruitPath;

/* The LatheFruitPath of a project's juggling board. There are none if it is invalid for another
 * reason than that it has no basket yet. */
GArray *lathe_juggle_list_paths (const LatheProject *project, guint position);

G_END_DECLS
