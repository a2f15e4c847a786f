/* A window of the studio: the welcome page, or one open project. */

#pragma once

#include "studio/files/lathe-open-project.h"

G_BEGIN_DECLS

#define LATHE_TYPE_WINDOW (lathe_window_get_type ())
G_DECLARE_FINAL_TYPE (LatheWindow, lathe_window, LATHE, WINDOW, AdwApplicationWindow)

/* A window of the default application, on the welcome page. */
LatheWindow *lathe_window_new (void);

/* These may give NULL. */
LatheWindow *lathe_window_get_active (void);
LatheWindow *lathe_window_find_for_file (GFile *file);
LatheOpenProject *lathe_window_get_project (LatheWindow *self);

/* Shows `project` (NULL for the welcome page) once the work in the window is saved or given up. */
void lathe_window_replace_project (LatheWindow *self, LatheOpenProject *project);

/* Keeps the welcome page away while a file is being read. */
void lathe_window_set_opening (LatheWindow *self, gboolean opening);

G_END_DECLS
