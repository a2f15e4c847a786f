/* The list of a project's levels, with its search and its filter. It is a part of its workspace. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

#define LATHE_TYPE_LEVEL_LIST (lathe_level_list_get_type ())
G_DECLARE_FINAL_TYPE (LatheLevelList, lathe_level_list, LATHE, LEVEL_LIST, GtkBox)

GtkWidget *lathe_level_list_new (LatheWorkspace *workspace);

void lathe_level_list_start_search (LatheLevelList *self);

/* Takes in hand the next level that is listed, or with a `step` of -1 the one before. */
void lathe_level_list_step (LatheLevelList *self, int step);

G_END_DECLS
