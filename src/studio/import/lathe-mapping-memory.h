/* Remembers the designer's choices from one import to the next, in their data folder. */

#pragma once

#include "formats/exchange/lathe-mapping.h"

G_BEGIN_DECLS

/* A mapping to these rules, with what was last chosen for any of SOURCES. */
LatheValue *lathe_mapping_recall (const LatheRuleSet *rules, const GPtrArray *sources);
/* The id of the rules that were chosen for a map with the same sources, or NULL. */
char *lathe_mapping_recall_rules (const GPtrArray *sources);
void lathe_mapping_remember (const LatheValue *mapping, const GPtrArray *sources);

G_END_DECLS
