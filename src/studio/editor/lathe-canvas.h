/* The editor's board with its input: the pointer and the keyboard work the tool in hand. */

#pragma once

#include "studio/editor/lathe-editor-state.h"

G_BEGIN_DECLS

#define LATHE_TYPE_CANVAS (lathe_canvas_get_type ())
G_DECLARE_FINAL_TYPE (LatheCanvas, lathe_canvas, LATHE, CANVAS, AdwBin)

GtkWidget *lathe_canvas_new (LatheWorkspace *workspace);

G_END_DECLS
