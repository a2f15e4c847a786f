/* The user's settings; data/ has their schema. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

GSettings *lathe_settings_get (void);

/* Puts a file first in "recent-files", or takes it out. */
void lathe_settings_add_recent (GFile *file);
void lathe_settings_remove_recent (GFile *file);

G_END_DECLS
