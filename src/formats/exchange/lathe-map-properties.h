/* Settings and objects' properties as the typed properties of a map, and back. */
#pragma once

#include "formats/exchange/lathe-map.h"

G_BEGIN_DECLS

/* The names of our own properties, which are also valid in LDtk. */
#define LATHE_OWN(name) "lathe_" name

/* Gives OWNER a property for each of LIST, and for each custom property in VALUES. The other
 * members of VALUES, and those that no property could bring back, go in one of JSON. */
void lathe_map_encode_values (LatheValue **owner,
                              const LatheProperty *list,
                              const LatheValue *values,
                              gboolean with_defaults);
/* Sets them in *VALUES again. */
void lathe_map_decode_values (const LatheValue *owner,
                              const LatheProperty *list,
                              LatheValue **values,
                              gboolean with_defaults);

/* A property that holds VALUE as JSON text, unless VALUE is empty. */
void lathe_map_add_json_property (LatheValue **owner, const char *name, const LatheValue *value);
/* NULL unless it holds a JSON object. */
LatheValue *lathe_map_dup_json_property (const LatheValue *owner, const char *name);

/* NODE without our own properties. */
LatheValue *lathe_map_without_own_properties (const LatheValue *node);

G_END_DECLS
