/* Whether moves use an object or pass a cell, and the search for a solution that does not. Both are
 * read from pictures and the events of `step`, so they hold for any rule set. */
#pragma once

#include "solve/insight/lathe-inquiry.h"

G_BEGIN_DECLS

typedef struct
{
  int room;
  int object; /* its position in the room, or -1 for the cell */
  LatheCell cell;
} LatheLandmark;

/* Whether the moves, played from the start, use the object or pass the cell. */
gboolean
lathe_landmark_is_met (const LatheLandmark *self, const LatheGame *game, const LatheMoves *moves);

/* A solution that does without it. NULL if there is none, or if the meter stopped. */
char *
lathe_landmark_find_detour (const LatheLandmark *self, const LatheWorld *world, LatheMeter *meter);

G_END_DECLS
