/* Finding a rule set by its id. */

#include "rules/lathe-rules.h"

#include <string.h>

const LatheRuleSet *
lathe_rules_find (const char *id)
{
  for (const LatheRuleSet *const *rules = lathe_rule_set_registry; *rules != NULL; rules++)
    if (strcmp ((*rules)->id, id) == 0)
      return *rules;
  return NULL;
}
