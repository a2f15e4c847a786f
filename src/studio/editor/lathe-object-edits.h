/* Changing the properties of the selected objects. */

#pragma once

#include "studio/editor/lathe-editor-state.h"

G_BEGIN_DECLS

/* Sets it on each of them, as one undo step; typing on joins that step. @value may be NULL. */
void
lathe_set_selected_property (LatheWorkspace *workspace, const char *id, const LatheValue *value);

/* Has a route drawn, or a cell picked, on the canvas. A cell beside a property that names a level
 * may be picked in any level, and sets that too. */
void lathe_pick_selected_property (LatheWorkspace *workspace, const LatheProperty *property);

G_END_DECLS
