/* What lathe-project.c and lathe-links.c share. */

#pragma once

#include "document/lathe-project.h"

G_BEGIN_DECLS

/* Which levels of one snapshot are rooms of one world. */
typedef struct _LatheLinks LatheLinks;

LatheLinks *lathe_links_new (const LatheProject *project);
void lathe_links_free (LatheLinks *self);
GArray *lathe_links_list_rooms (const LatheLinks *self, guint index);

G_END_DECLS
