/* A small picture of a level, drawn off the main loop. */

#pragma once

#include <adwaita.h>

#include "document/lathe-project.h"

G_BEGIN_DECLS

#define LATHE_TYPE_THUMBNAIL (lathe_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (LatheThumbnail, lathe_thumbnail, LATHE, THUMBNAIL, GtkWidget)

LatheThumbnail *lathe_thumbnail_new (int width, int height);

/* Costs nothing if the level looks as it did. `project` gives its art, and may be NULL. */
void
lathe_thumbnail_show (LatheThumbnail *self, const LatheProject *project, const LatheLevel *level);

G_END_DECLS
