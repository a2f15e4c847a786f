/* Space and a drag pan a board, wherever the focus is. Space keeps its other uses unless it was the
 * pointer, and not the keyboard, that last went somewhere.
 *
 * Signal "changed" (): Space was pressed or let go. */

#pragma once

#include "studio/board/lathe-board.h"

G_BEGIN_DECLS

#define LATHE_TYPE_SPACE_PAN (lathe_space_pan_get_type ())
G_DECLARE_FINAL_TYPE (LatheSpacePan, lathe_space_pan, LATHE, SPACE_PAN, GObject)

LatheSpacePan *lathe_space_pan_new (LatheBoard *board);
/* Tell it when the pointer moves over the board, and when it leaves. */
void lathe_space_pan_set_pointed (LatheSpacePan *self, gboolean pointed);
gboolean lathe_space_pan_is_held (LatheSpacePan *self);

G_END_DECLS
