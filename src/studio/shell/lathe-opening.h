/* The ways in which a window comes by a project. Each asks before it drops unsaved work. */

#pragma once

#include "studio/shell/lathe-window.h"

G_BEGIN_DECLS

void lathe_window_choose_file (LatheWindow *self);

/* Offers the file's draft first, if a crash left one. */
void lathe_window_open_file (LatheWindow *self, GFile *file);
void lathe_window_open_draft (LatheWindow *self, LatheDraft *draft);

/* Asks for the first level of an untitled project. */
void lathe_window_open_new (LatheWindow *self);

/* A project that has no file, such as a sample. */
void lathe_window_open_untitled (LatheWindow *self, const LatheProject *project, const char *name);

G_END_DECLS
