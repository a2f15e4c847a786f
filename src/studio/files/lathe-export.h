/* Exporting from the window: the choice of a format, the proof, the file and what to do next. */

#pragma once

#include "studio/files/lathe-open-project.h"

G_BEGIN_DECLS

void lathe_show_export_dialog (LatheOpenProject *opened);

/* Exports `project`, which is all or part of `opened`. */
void
lathe_export (LatheOpenProject *opened, const LatheProject *project, const LatheFormat *format);

G_END_DECLS
