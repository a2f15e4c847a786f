/* What can be done to a level as a whole: add, duplicate, rename, move and delete. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

/* Moves the level in hand to `position`, or as near as it can go. */
void lathe_workspace_move_level (LatheWorkspace *self, int position);

G_END_DECLS
