/* An art layer as a project file holds it, in a level's "art_layers": its fields, and
 *
 *   "columns": 3, "planes": [["1:0,0 2*1:1,0", ". 1:0,1h"]]
 *
 * with a string for each row, in which N*TILE is a run and the empty cells at the end are left out.
 */

#pragma once

#include "document/art/lathe-layer-view.h"

G_BEGIN_DECLS

LatheValue *lathe_art_layer_to_value (const LatheArtLayer *layer);
/* The error names the row and the cause. */
LatheArtLayer *lathe_art_layer_new_from_value (const LatheValue *value, GError **error);

G_END_DECLS
