/* The pages on the right of the window, and the rail of buttons that chooses among them.
 *
 * Signal "toggled" (gboolean wanted): the user asks for the sidebar, or for it to go. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

#define LATHE_TYPE_SIDEBAR (lathe_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (LatheSidebar, lathe_sidebar, LATHE, SIDEBAR, GtkBox)

/* Fills `rail`, which stays in sight when the sidebar is hidden. */
LatheSidebar *lathe_sidebar_new (LatheWorkspace *workspace, GtkBox *rail);

G_END_DECLS
