/* A row for each object, layer and tile of a map, with a choice of what it is in the game.
 *
 * Signal "changed" (): the designer chose something. */

#pragma once

#include <adwaita.h>

#include "formats/exchange/lathe-mapping.h"

G_BEGIN_DECLS

#define LATHE_TYPE_MAPPING_LIST (lathe_mapping_list_get_type ())
G_DECLARE_FINAL_TYPE (LatheMappingList, lathe_mapping_list, LATHE, MAPPING_LIST, GtkBox)

/* SOURCES are of LatheMapSource. */
LatheMappingList *lathe_mapping_list_new (const LatheProject *project, GPtrArray *sources);

/* The mapping must name its "rules". */
void lathe_mapping_list_set_mapping (LatheMappingList *self, const LatheValue *mapping);
const LatheValue *lathe_mapping_list_get_mapping (LatheMappingList *self);

G_END_DECLS
