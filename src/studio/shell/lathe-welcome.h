/* The page of a window without a project: new, open, unsaved work, recent files and samples. */

#pragma once

#include "studio/shell/lathe-window.h"

G_BEGIN_DECLS

#define LATHE_TYPE_WELCOME (lathe_welcome_get_type ())
G_DECLARE_FINAL_TYPE (LatheWelcome, lathe_welcome, LATHE, WELCOME, AdwBin)

GtkWidget *lathe_welcome_new (LatheWindow *window);

G_END_DECLS
