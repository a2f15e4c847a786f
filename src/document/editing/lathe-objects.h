/* What the editor asks about objects, custom types and unknown ones included. A project may be
 * NULL wherever one is taken. */

#pragma once

#include "document/editing/lathe-region.h"
#include "document/lathe-custom-types.h"

G_BEGIN_DECLS

/* Never NULL: unknown rules declare nothing. */
const LatheSchema *lathe_level_get_schema (const LatheLevel *self);

/* The type whose rules the object obeys; NULL for scenery and for an unknown type. */
const LatheObjectType *lathe_object_find_type (const LatheValue *object,
                                               const LatheProject *project,
                                               const LatheSchema *schema);
/* Its type's name, translated. */
const char *lathe_object_get_name (const LatheValue *object,
                                   const LatheProject *project,
                                   const LatheSchema *schema);
/* The defaults of its custom type, or NULL. */
const LatheValue *lathe_object_get_defaults (const LatheValue *object, const LatheProject *project);
/* Its own value, else its custom type's default, else the declared one; may be NULL. */
LatheValue *lathe_object_dup_property (const LatheValue *object,
                                       const LatheProject *project,
                                       const LatheProperty *property);
/* Takes over @value, and leaves it out if it is what the object would have anyway. */
void lathe_object_set_property (LatheValue **object,
                                const LatheProject *project,
                                const LatheProperty *property,
                                LatheValue *value);
/* The first of its properties of this kind, or NULL. */
const LatheProperty *lathe_object_find_property (const LatheValue *object,
                                                 const LatheProject *project,
                                                 const LatheSchema *schema,
                                                 LathePropertyKind kind);
LatheRect lathe_object_get_footprint (const LatheValue *object,
                                      const LatheProject *project,
                                      const LatheSchema *schema);

/* An object of a type, with all that a file must give. */
LatheValue *lathe_object_new_default (const char *type_id,
                                      const LatheProject *project,
                                      const LatheSchema *schema);

/* Positions as guint: of the objects that cover a cell, topmost first; and of those whose own cell
 * is in a region, rising. */
GArray *
lathe_level_list_objects_at (const LatheLevel *self, const LatheProject *project, LatheCell cell);
GArray *lathe_level_list_objects_in (const LatheLevel *self, const LatheRegion *region);

/* @objects are rising positions. */
void lathe_level_remove_objects (LatheLevel *self, const GArray *objects);
/* Moves each of @objects up to @steps places later in the order of acting, or earlier if it is
 * negative, and updates their positions. */
void lathe_level_reorder_objects (LatheLevel *self, GArray *objects, int steps);

G_END_DECLS
