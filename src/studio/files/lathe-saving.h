/* Saving a project, with the questions that it may take. */

#pragma once

#include "studio/files/lathe-open-project.h"

G_BEGIN_DECLS

/* Asks for a file if there is none, or with `elsewhere`. The callback is optional. */
void lathe_open_project_save_async (LatheOpenProject *self,
                                    gboolean elsewhere,
                                    GAsyncReadyCallback callback,
                                    gpointer data);

/* Offers to save unsaved work, if there is any. */
void lathe_open_project_confirm_close_async (LatheOpenProject *self,
                                             GAsyncReadyCallback callback,
                                             gpointer data);

/* For both: whether the work is saved, or the user has given it up. */
gboolean lathe_open_project_save_finish (GAsyncResult *result);

G_END_DECLS
