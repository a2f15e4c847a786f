/* Routes as they are drawn on the canvas. */

#pragma once

#include "document/editing/lathe-objects.h"

G_BEGIN_DECLS

/* The LatheCell that an object's route passes, its own first; NULL if its type has no route. */
GArray *lathe_object_list_route (const LatheValue *object,
                                 const LatheProject *project,
                                 const LatheSchema *schema);

/* Leads a route, given as its cells, on to @cell. A step back undoes the step before. */
void lathe_route_lead (GArray *cells, LatheCell cell);
char *lathe_route_print (const GArray *cells);

G_END_DECLS
