/* A window that plays the whole pack in order, as a player would: with no solutions. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

/* Show it with gtk_window_present (). */
GtkWindow *lathe_pack_player_new (LatheWorkspace *workspace);

G_END_DECLS
