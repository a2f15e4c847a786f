/* The strip under the canvas that always tells the verdict of the level in hand. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

#define LATHE_TYPE_VERDICT_BAR (lathe_verdict_bar_get_type ())
G_DECLARE_FINAL_TYPE (LatheVerdictBar, lathe_verdict_bar, LATHE, VERDICT_BAR, GtkBox)

GtkWidget *lathe_verdict_bar_new (LatheWorkspace *workspace);

G_END_DECLS
