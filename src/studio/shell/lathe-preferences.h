/* The dialog for the user's settings. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void lathe_show_preferences (GtkWidget *parent);

G_END_DECLS
