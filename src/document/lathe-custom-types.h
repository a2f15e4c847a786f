/* A designer's own object types. The project declares them as
 *
 *   "object_types": [{"id": "x-bat", "name": "Bat", "behaves_as": "chaser", "defaults": {"period":
 * 2}}]
 *
 * and one without "behaves_as" is scenery. */

#pragma once

#include "document/lathe-project.h"

G_BEGIN_DECLS

/* The declaration, or NULL. */
const LatheValue *lathe_project_find_custom_type (const LatheProject *self, const char *id);

/* The built-in type that @type_id is, or behaves as; NULL for scenery and for an unknown type. */
const LatheObjectType *lathe_project_resolve_type (const LatheProject *self,
                                                   const LatheSchema *schema,
                                                   const char *type_id);

/* @object as the rules see it: with its type's defaults, under the type that it behaves as, and
 * with its own type's id as "x-type". A built-in object comes back as it is. */
LatheValue *lathe_project_resolve_object (const LatheProject *self, const LatheValue *object);

G_END_DECLS
