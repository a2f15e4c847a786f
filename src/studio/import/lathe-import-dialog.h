/* The dialog that says what an imported map's tiles and objects are in the game. */

#pragma once

#include "formats/lathe-transfer.h"
#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

/* Shows it, with the transfer's warnings, if the workspace's project was just read from a map that
 * was not made here. Returns whether it does. */
gboolean lathe_import_dialog_offer (LatheWorkspace *workspace, const LatheTransfer *transfer);

G_END_DECLS
