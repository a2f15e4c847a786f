/* Programmed play: a list of moves to edit, run or step through, and a ghost of where they lead.
 * A move leaves the list as it is made.
 *
 * Signals:
 *   changed ()                the end of the list is another position
 *   report (const char *)     what the list comes to, in words */

#pragma once

#include "studio/play/lathe-play-view.h"

G_BEGIN_DECLS

#define LATHE_TYPE_PROGRAM_BAR (lathe_program_bar_get_type ())
G_DECLARE_FINAL_TYPE (LatheProgramBar, lathe_program_bar, LATHE, PROGRAM_BAR, GtkBox)

void lathe_program_bar_join (LatheProgramBar *self, LatheSession *session, LatheBoard *board);

/* Leaves out a move that cannot be made at the end of the list. */
void lathe_program_bar_append (LatheProgramBar *self, LatheMove move);
/* FALSE if the list is empty. */
gboolean lathe_program_bar_drop_last (LatheProgramBar *self);
void lathe_program_bar_clear (LatheProgramBar *self);
void lathe_program_bar_run (LatheProgramBar *self);
void lathe_program_bar_step (LatheProgramBar *self);

/* Works the ghost out again, and reports. */
void lathe_program_bar_refresh (LatheProgramBar *self);
/* NULL while the bar is hidden. */
const LathePreview *lathe_program_bar_get_preview (LatheProgramBar *self);

G_END_DECLS
