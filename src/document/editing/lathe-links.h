/* What ties a level's objects to cells, to one another and to other rooms, for drawing it. */

#pragma once

#include "document/editing/lathe-objects.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_LINK_ROUTE,   /* through all its cells */
  LATHE_LINK_CHANNEL, /* between two objects of the channel `name` */
  LATHE_LINK_CELL,    /* from an object to a cell of the same level */
  LATHE_LINK_ROOM,    /* from its one cell to the level titled `name` */
  LATHE_LINK_ARRIVAL, /* to its one cell from that level */
} LatheLinkKind;

typedef struct
{
  LatheLinkKind kind;
  char *name;
  GArray *cells; /* of LatheCell */
  LatheRect bounds;
} LatheLink;

/* Both give an array of LatheLink. */
GArray *lathe_level_list_links (const LatheLevel *self, const LatheProject *project);
GArray *lathe_project_list_arrivals (const LatheProject *self, guint index);

G_END_DECLS
