/* The actions on the selection, the brush and the whole level. */

#pragma once

#include "studio/editor/lathe-editor-state.h"
#include "studio/lathe-actions.h"

G_BEGIN_DECLS

extern const LatheActionSet lathe_action_set_transform;

/* Transforms the selection, and shifts it by a cell unless @direction is -1. */
void lathe_move_selection (LatheWorkspace *workspace, LatheTransform transform, int direction);

/* lathe-clipboard.c */
void lathe_copy_selection (LatheWorkspace *workspace);
void lathe_paste (LatheWorkspace *workspace, int in_place);

/* lathe-resize-dialog.c */
void lathe_ask_for_size (LatheWorkspace *workspace, int data);
/* Commits @level, in which lathe_selection_move () took @from to @to, in place of the one in hand
 * in @before. What names the moved cells follows them. */
void lathe_commit_move (LatheWorkspace *workspace,
                        const LatheProject *before,
                        const LatheLevel *level,
                        const LatheSelection *from,
                        const LatheSelection *to,
                        LatheTransform transform);

G_END_DECLS
