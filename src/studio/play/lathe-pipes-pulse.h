/* On the editor's board: after each edit of a pipes level, the signal is seen to travel. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

void lathe_pipes_pulse_attach (LatheWorkspace *workspace);

G_END_DECLS
