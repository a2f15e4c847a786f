/* The built-in rule sets, followed by those that were added. */

#include "document/lathe-catalog.h"

#include "rules/lathe-rules.h"

static GPtrArray *
get_entries (void)
{
  static GPtrArray *entries;

  if (g_once_init_enter (&entries))
    {
      GPtrArray *built_in = g_ptr_array_new ();

      for (const LatheRuleSet *const *rules = lathe_rule_set_registry; *rules != NULL; rules++)
        g_ptr_array_add (built_in, (gpointer) *rules);
      g_once_init_leave (&entries, built_in);
    }
  return entries;
}

void
lathe_catalog_add (const LatheRuleSet *rules)
{
  if (lathe_catalog_find (rules->id) == NULL)
    g_ptr_array_add (get_entries (), (gpointer) rules);
}

guint
lathe_catalog_count (void)
{
  return get_entries ()->len;
}

const LatheRuleSet *
lathe_catalog_get (guint index)
{
  g_return_val_if_fail (index < lathe_catalog_count (), NULL);

  return g_ptr_array_index (get_entries (), index);
}

const LatheRuleSet *
lathe_catalog_find (const char *id)
{
  for (guint i = 0; i < lathe_catalog_count (); i++)
    if (g_strcmp0 (lathe_catalog_get (i)->id, id) == 0)
      return lathe_catalog_get (i);
  return NULL;
}
