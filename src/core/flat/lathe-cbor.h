/* Values and flat worlds as CBOR (RFC 8949), the form in which packs carry them. */

#pragma once

#include "core/lathe-flat.h"

void lathe_cbor_write (LatheBuffer *out, const LatheValue *value);
/* NULL if the bytes are not exactly one value of definite length within the limits. */
LatheValue *lathe_cbor_read (const void *bytes, size_t length);

/* {"rules", "rooms": [{"id", "terrain", "heights", "objects", "settings"}], "tables"}, where
 * terrain and heights are arrays of rows, as in a project file. */
LatheValue *lathe_flat_world_to_value (const LatheFlatWorld *self);
/* NULL if @value has another shape. */
LatheFlatWorld *lathe_flat_world_from_value (const LatheValue *value);
