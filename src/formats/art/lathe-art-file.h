/* Art layers as a project file holds them. A level's "art" is an array; each has its fields, and
 *
 *   "width": 3, "height": 2, "planes": [["1:0,0 2*1:1,0", ". 1:0,1h"]]
 *
 * with a string for each row. N*TILE is a run, and the empty cells at the end are left out. */

#pragma once

#include "document/art/lathe-layer-view.h"
#include "formats/lathe-json.h"

G_BEGIN_DECLS

/* NULL if the level has no layers. */
LatheValue *lathe_art_layers_to_value (const LatheLevel *level);
/* Adds the layers to @level. The error names the layer, the row and the cause. */
gboolean lathe_art_layers_from_value (LatheLevel *level, const LatheValue *value, GError **error);

/* A run of a few bytes can stand for a whole row. This adds what the text of a layer, or of a whole
 * level, unpacks to, and fails once a file's *@total passes the limit. */
gboolean lathe_art_measure_layer (LatheJsonSpan layer, guint64 *total, GError **error);
gboolean lathe_art_measure_level (LatheJsonSpan level, guint64 *total, GError **error);

G_END_DECLS
