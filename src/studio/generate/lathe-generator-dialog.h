/* The dialog that runs a generator, and puts the chosen results in the project. */

#pragma once

#include "solve/generate/lathe-generator.h"
#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

/* Opens on the generator of this mode for the level in hand, if there is one. For SHUFFLE, one
 * result takes that level's place; otherwise any number are added after it. */
void lathe_generator_dialog_show (LatheWorkspace *workspace, LatheGenerateMode mode);

G_END_DECLS
