/* What lathe-project.c and lathe-links.c share. */

#pragma once

#include "document/lathe-project.h"

G_BEGIN_DECLS

/* Which levels are rooms of one world. It never changes, so snapshots share it. */
typedef struct _LatheLinks LatheLinks;

LatheLinks *lathe_links_new (const LatheProject *project);
LatheLinks *lathe_links_ref (LatheLinks *self);
void lathe_links_unref (LatheLinks *self);
/* Whether all worlds keep their rooms when @after takes the place of @before. */
gboolean lathe_links_survive (const LatheProject *project,
                              const LatheLevel *before,
                              const LatheLevel *after);
GArray *lathe_links_list_rooms (const LatheLinks *self, guint index);

G_END_DECLS
