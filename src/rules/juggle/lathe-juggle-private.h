/* What the files of the juggling game share. */

#pragma once

#include "rules/juggle/lathe-juggle.h"

void lathe_juggle_compile (LatheGame *game, LatheProblems *problems);
void lathe_juggle_new_level (LatheFlatLevel *room, LatheValue **tables);
