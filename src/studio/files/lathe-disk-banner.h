/* The strip that says that a project's file has changed on disk, or is gone. */

#pragma once

#include "studio/files/lathe-open-project.h"

G_BEGIN_DECLS

GtkWidget *lathe_disk_banner_new (LatheOpenProject *project);

G_END_DECLS
