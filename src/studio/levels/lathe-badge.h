/* A verdict at a glance: an icon whose shape and colour both tell it, and a few words. */

#pragma once

#include <gtk/gtk.h>

#include "solve/lathe-verdict.h"

G_BEGIN_DECLS

/* A NULL verdict is one that is not known yet. */
void lathe_verdict_icon_set (GtkImage *icon, const LatheVerdict *verdict);

GtkWidget *lathe_badge_new (void);
void lathe_badge_set (GtkWidget *badge, const LatheVerdict *verdict);
void lathe_badge_show_text (GtkWidget *badge, gboolean shown);
const char *lathe_badge_get_text (GtkWidget *badge);

G_END_DECLS
