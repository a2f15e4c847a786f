/* The registry of rule sets. */

#pragma once

#include "core/lathe-rule-set.h"

/* Ends with NULL. A game joins by adding its id to `rule_sets` in its folder's meson.build and
 * defining `const LatheRuleSet lathe_rule_set_ID`. */
extern const LatheRuleSet *const lathe_rule_set_registry[];

const LatheRuleSet *lathe_rules_find (const char *id);
