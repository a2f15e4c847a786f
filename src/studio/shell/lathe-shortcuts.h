/* The list of keyboard shortcuts, made from the action sets. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void lathe_show_shortcuts (GtkWidget *parent);

G_END_DECLS
