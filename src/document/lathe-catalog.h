/* The rule sets that this process knows: the built-in ones, and any that were added. */

#pragma once

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

/* Call it before any thread starts. */
void lathe_catalog_add (const LatheRuleSet *rules);

guint lathe_catalog_count (void);
const LatheRuleSet *lathe_catalog_get (guint index);
const LatheRuleSet *lathe_catalog_find (const char *id);

G_END_DECLS
