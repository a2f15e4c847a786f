/* Named variants of a level. */

#include "studio/levels/lathe-variants.h"

#include "formats/project/lathe-project-file.h"

#define VARIANTS "variants"
#define OWN_NAME "variant"

/* These belong to the level, whichever variant is in use. */
static const char *const common_keys[] = { "title",        "hint",   "author",
                                           "translations", VARIANTS, OWN_NAME };

static const LatheValue *
get_entry (const LatheLevel *level, int index)
{
  return lathe_value_at (lathe_level_get_field (level, VARIANTS), index);
}

static LatheValue **
edit_entries (LatheLevel *level)
{
  return lathe_value_edit (lathe_level_edit_fields (level), VARIANTS);
}

int
lathe_level_count_variants (const LatheLevel *level)
{
  const LatheValue *variants = lathe_level_get_field (level, VARIANTS);

  return lathe_value_get_kind (variants) == LATHE_VALUE_ARRAY ? (int) lathe_value_count (variants)
                                                              : 0;
}

const char *
lathe_level_get_variant_name (const LatheLevel *level, int index)
{
  if (index == LATHE_VARIANT_IN_USE)
    return lathe_value_get_text (lathe_level_get_fields (level), OWN_NAME, _ ("Original"));
  return lathe_value_get_text (get_entry (level, index), "name", _ ("Original"));
}

const LatheValue *
lathe_level_get_variant_source (const LatheLevel *level, int index)
{
  return lathe_value_get (get_entry (level, index), "level");
}

LatheLevel *
lathe_level_dup_variant (const LatheLevel *level, int index)
{
  const LatheValue *source = lathe_level_get_variant_source (level, index);
  g_autoptr (LatheValue) value =
    source != NULL ? lathe_value_ref (source) : lathe_value_new_null ();
  LatheLevel *variant = lathe_level_new_from_value (value, lathe_level_get_id (level));

  lathe_level_set_id (variant, lathe_level_get_id (level));
  return variant;
}

static LatheValue *
make_entry (const LatheLevel *level)
{
  g_autoptr (LatheLevel) bare = lathe_level_copy (level);
  LatheValue *entry = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (common_keys); i++)
    lathe_level_set_field (bare, common_keys[i], NULL);
  lathe_value_set_text (&entry, "name", lathe_level_get_variant_name (level, LATHE_VARIANT_IN_USE));
  lathe_value_set (&entry, "level", lathe_level_to_value (bare));
  return entry;
}

static char *
make_name (const LatheLevel *level)
{
  int count = lathe_level_count_variants (level);

  for (int number = count + 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Variant %d"), number);
      gboolean taken = FALSE;

      for (int i = 0; i < count; i++)
        taken |= g_str_equal (name, lathe_level_get_variant_name (level, i));
      if (!taken)
        return g_steal_pointer (&name);
    }
}

void
lathe_workspace_keep_variant (LatheWorkspace *self)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (self));
  LatheValue *entry = make_entry (level);
  g_autofree char *name = NULL;

  lathe_value_append (edit_entries (level), entry);
  name = make_name (level);
  lathe_level_set_field (level, OWN_NAME, lathe_value_new_text (name));
  lathe_workspace_commit_level (self, level, _ ("Keep as Variant"));
}

void
lathe_workspace_use_variant (LatheWorkspace *self, int index)
{
  const LatheLevel *old = lathe_workspace_get_level (self);
  g_autoptr (LatheLevel) level = lathe_level_dup_variant (old, index);
  const char *damage = lathe_level_get_damage (level, NULL);

  /* A damaged level is saved as it came, which would drop all the other variants. */
  if (damage != NULL)
    {
      lathe_workspace_toast (self, "%s", damage);
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (common_keys); i++)
    {
      const LatheValue *value = lathe_level_get_field (old, common_keys[i]);

      lathe_level_set_field (level, common_keys[i], value != NULL ? lathe_value_ref (value) : NULL);
    }
  lathe_level_set_field (level, OWN_NAME,
                         lathe_value_new_text (lathe_level_get_variant_name (old, index)));
  lathe_value_replace (edit_entries (level), index, make_entry (old));
  lathe_workspace_commit_level (self, level, _ ("Switch Variant"));
}

void
lathe_workspace_rename_variant (LatheWorkspace *self, int index, const char *name)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (self));

  if (index == LATHE_VARIANT_IN_USE)
    lathe_level_set_field (level, OWN_NAME, lathe_value_new_text (name));
  else
    lathe_value_set_text (lathe_value_edit_at (edit_entries (level), index), "name", name);
  lathe_workspace_commit_level (self, level, _ ("Rename Variant"));
}

void
lathe_workspace_delete_variant (LatheWorkspace *self, int index)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (self));
  g_autofree char *message =
    g_strdup_printf (_ ("“%s” deleted"), lathe_level_get_variant_name (level, index));

  lathe_value_remove (edit_entries (level), index);
  if (lathe_level_count_variants (level) == 0)
    {
      lathe_level_set_field (level, VARIANTS, NULL);
      lathe_level_set_field (level, OWN_NAME, NULL);
    }
  lathe_workspace_commit_level (self, level, _ ("Delete Variant"));
  lathe_workspace_toast_undo (self, message);
}
