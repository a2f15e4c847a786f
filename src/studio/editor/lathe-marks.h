/* What the canvas draws over a level for the designer: the grid, mirror axes, pins,
 * problems, and the links between objects. */

#pragma once

#include "studio/editor/lathe-editor-state.h"

G_BEGIN_DECLS

#define LATHE_TYPE_MARKS (lathe_marks_get_type ())
G_DECLARE_FINAL_TYPE (LatheMarks, lathe_marks, LATHE, MARKS, GObject)

/* They are drawn on the editor's board while they live. @workspace must outlive them. */
LatheMarks *lathe_marks_new (LatheWorkspace *workspace);

G_END_DECLS
