/* A designer's own typed properties, which the rules ignore. The fields of a project or a level,
 * and an object, keep them alike:
 *
 *   "properties": {"speed": {"type": "float", "value": 1.5},
 *                  "mood": {"type": "choice", "value": "calm", "choices": ["calm", "wild"]}}
 *
 * A color is "#rrggbb" or "#rrggbbaa", and a cell [x, y]. An object is the text under "id" of an
 * object in the same level, or "" for none. */

#pragma once

#include "document/lathe-level.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_CUSTOM_BOOL,
  LATHE_CUSTOM_INT,
  LATHE_CUSTOM_FLOAT,
  LATHE_CUSTOM_TEXT,
  LATHE_CUSTOM_COLOR,
  LATHE_CUSTOM_CHOICE,
  LATHE_CUSTOM_CELL,
  LATHE_CUSTOM_OBJECT,
  LATHE_CUSTOM_UNKNOWN, /* kept as it is */
} LatheCustomKind;

/* "bool", "int", "float", "text", "color", "choice", "cell" or "object". */
const char *lathe_custom_kind_get_id (LatheCustomKind kind);

/* Takes over @value; NULL gives the kind's own default. */
LatheValue *lathe_custom_property_new (LatheCustomKind kind, LatheValue *value);
LatheCustomKind lathe_custom_property_get_kind (const LatheValue *property);

/* An object of properties by name, or NULL. */
const LatheValue *lathe_custom_properties_get (const LatheValue *owner);
/* Takes over @property; NULL removes it. */
void lathe_custom_properties_set (LatheValue **owner, const char *name, LatheValue *property);

/* The position of the object with this id, or -1. */
int lathe_level_find_object_by_id (const LatheLevel *self, const char *id);
/* Gives the object an id if it has none. */
const char *lathe_level_ensure_object_id (LatheLevel *self, guint object);

G_END_DECLS
