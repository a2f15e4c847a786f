/* A small picture of a brush or an object, in the project's own art. */

#pragma once

#include <gtk/gtk.h>

#include "document/editing/lathe-clip.h"

G_BEGIN_DECLS

GtkWidget *lathe_swatch_new (int size);

/* Either may be NULL, for an empty swatch. */
void lathe_swatch_show (GtkWidget *swatch, const LatheProject *project, const LatheClip *clip);
void lathe_swatch_show_object (GtkWidget *swatch,
                               const LatheProject *project,
                               const LatheRuleSet *rules,
                               const LatheValue *object);

G_END_DECLS
