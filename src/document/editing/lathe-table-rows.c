/* Edits to the rows of a project's tables. */

#include "document/editing/lathe-table-rows.h"

typedef struct
{
  const char *table;
  const char *from;
  const char *to;
} Renaming;

const LatheValue *
lathe_project_get_rows (const LatheProject *self, const LatheTable *table)
{
  const LatheValue *rows = lathe_value_get (lathe_project_get_field (self, "tables"), table->id);

  return lathe_value_get_kind (rows) == LATHE_VALUE_ARRAY ? rows : NULL;
}

LatheValue **
lathe_project_edit_rows (LatheProject *self, const LatheTable *table)
{
  return lathe_value_edit (lathe_value_edit (lathe_project_edit_fields (self), "tables"),
                           table->id);
}

void
lathe_project_insert_row (LatheProject *self,
                          const LatheTable *table,
                          guint index,
                          const LatheValue *model,
                          const char *wish)
{
  g_autofree char *id = g_strdup (wish);
  LatheValue *row = lathe_value_ref (model);

  for (guint n = 2; lathe_table_find_row (lathe_project_get_rows (self, table), id) >= 0; n++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%u", wish, n);
    }
  lathe_value_set_text (&row, "id", id);
  lathe_value_insert (lathe_project_edit_rows (self, table), index, row);
}

static gboolean
is_old_id (const LatheValue *value, const Renaming *renaming)
{
  return g_strcmp0 (lathe_value_as_text (value, NULL), renaming->from) == 0;
}

/* @values with the new id for the old, or NULL if they do not name it. */
static LatheValue *
mend (const LatheValue *values, const LatheProperty *properties, const Renaming *renaming)
{
  g_autoptr (LatheValue) mended = lathe_value_ref (values);

  LATHE_EACH (property, properties)
    {
      const LatheValue *value = lathe_value_get (values, property->id);

      if (g_strcmp0 (property->links, renaming->table) != 0)
        continue;
      if (property->kind == LATHE_PROPERTY_ENTRY && is_old_id (value, renaming))
        lathe_value_set_text (&mended, property->id, renaming->to);
      for (size_t i = 0; property->kind == LATHE_PROPERTY_ENTRIES && i < lathe_value_count (value)
                         && lathe_value_get_kind (value) == LATHE_VALUE_ARRAY;
           i++)
        if (is_old_id (lathe_value_at (value, i), renaming))
          lathe_value_replace (lathe_value_edit (&mended, property->id), i,
                               lathe_value_new_text (renaming->to));
    }
  return mended != values ? g_steal_pointer (&mended) : NULL;
}

static void
mend_level (LatheProject *self, guint index, const LatheRuleSet *rules, const Renaming *renaming)
{
  g_autoptr (LatheLevel) level = lathe_level_peek (lathe_project_get_level (self, index));
  const LatheValue *objects = lathe_level_get_objects (level);
  g_autoptr (LatheLevel) copy = NULL;
  LatheValue *mended;

  if (lathe_level_get_rules (level) != rules)
    return;

  copy = lathe_level_copy (level);
  mended = mend (lathe_level_get_field (level, "settings"), rules->schema->settings, renaming);
  if (mended != NULL)
    lathe_level_set_field (copy, "settings", mended);
  for (size_t i = 0; i < lathe_value_count (objects); i++)
    {
      const LatheObjectType *type = lathe_schema_find_object_type (
        rules->schema, lathe_object_get_type_id (lathe_value_at (objects, i)));

      mended = type != NULL ? mend (lathe_value_at (objects, i), type->properties, renaming) : NULL;
      if (mended != NULL)
        lathe_value_replace (lathe_level_edit_objects (copy), i, mended);
    }
  if (!lathe_level_equal (copy, level))
    lathe_project_replace_level (self, index, copy);
}

gboolean
lathe_project_rename_row (LatheProject *self,
                          const LatheRuleSet *rules,
                          const LatheTable *table,
                          guint index,
                          const char *id)
{
  const LatheValue *rows = lathe_project_get_rows (self, table);
  g_autofree char *from = g_strdup (lathe_value_get_text (lathe_value_at (rows, index), "id", ""));
  const Renaming renaming = { table->id, from, id };

  g_return_val_if_fail (index < lathe_value_count (rows), FALSE);

  if (*id == '\0' || lathe_table_find_row (rows, id) >= 0)
    return g_str_equal (id, from);
  lathe_value_set_text (lathe_value_edit_at (lathe_project_edit_rows (self, table), index), "id",
                        id);
  /* An empty id names no row, and a twin of the old one keeps what named it. */
  if (*from == '\0' || lathe_table_find_row (lathe_project_get_rows (self, table), from) >= 0)
    return TRUE;

  LATHE_EACH (other, rules->schema->tables)
    for (size_t i = 0; i < lathe_value_count (lathe_project_get_rows (self, other)); i++)
      {
        LatheValue *mended = mend (lathe_value_at (lathe_project_get_rows (self, other), i),
                                   other->properties, &renaming);

        if (mended != NULL)
          lathe_value_replace (lathe_project_edit_rows (self, other), i, mended);
      }
  for (guint i = 0; i < lathe_project_count_levels (self); i++)
    mend_level (self, i, rules, &renaming);
  return TRUE;
}
