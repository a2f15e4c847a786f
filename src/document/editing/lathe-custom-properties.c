/* A designer's own typed properties. */

#include "document/editing/lathe-custom-properties.h"

static const char *const kind_ids[LATHE_CUSTOM_UNKNOWN] = {
  "bool", "int", "float", "text", "color", "choice", "cell", "object",
};

const char *
lathe_custom_kind_get_id (LatheCustomKind kind)
{
  g_return_val_if_fail (kind < LATHE_CUSTOM_UNKNOWN, "text");

  return kind_ids[kind];
}

static LatheValue *
new_default (LatheCustomKind kind)
{
  switch (kind)
    {
    case LATHE_CUSTOM_BOOL:
      return lathe_value_new_bool (FALSE);
    case LATHE_CUSTOM_INT:
    case LATHE_CUSTOM_FLOAT:
      return lathe_value_new_int (0);
    case LATHE_CUSTOM_COLOR:
      return lathe_value_new_text ("#3584e4");
    case LATHE_CUSTOM_CELL:
      return lathe_cell_to_value (LATHE_CELL (0, 0));
    default:
      return lathe_value_new_text ("");
    }
}

LatheValue *
lathe_custom_property_new (LatheCustomKind kind, LatheValue *value)
{
  LatheValue *property = NULL;

  lathe_value_set_text (&property, "type", lathe_custom_kind_get_id (kind));
  lathe_value_set (&property, "value", value != NULL ? value : new_default (kind));
  return property;
}

LatheCustomKind
lathe_custom_property_get_kind (const LatheValue *property)
{
  const char *id = lathe_value_get_text (property, "type", "");
  LatheCustomKind kind = 0;

  while (kind < LATHE_CUSTOM_UNKNOWN && !g_str_equal (id, kind_ids[kind]))
    kind++;
  return kind;
}

const LatheValue *
lathe_custom_properties_get (const LatheValue *owner)
{
  const LatheValue *properties = lathe_value_get (owner, "properties");

  return lathe_value_get_kind (properties) == LATHE_VALUE_OBJECT ? properties : NULL;
}

void
lathe_custom_properties_set (LatheValue **owner, const char *name, LatheValue *property)
{
  LatheValue **properties = lathe_value_edit (owner, "properties");

  lathe_value_set (properties, name, property);
  if (lathe_value_count (*properties) == 0)
    lathe_value_set (owner, "properties", NULL);
}

int
lathe_level_find_object_by_id (const LatheLevel *self, const char *id)
{
  const LatheValue *objects = lathe_level_get_objects (self);

  for (guint i = 0; *id != '\0' && i < lathe_value_count (objects); i++)
    if (g_str_equal (lathe_value_get_text (lathe_value_at (objects, i), "id", ""), id))
      return i;
  return -1;
}

const char *
lathe_level_ensure_object_id (LatheLevel *self, guint object)
{
  const LatheValue *value = lathe_value_at (lathe_level_get_objects (self), object);

  for (guint number = 1; *lathe_value_get_text (value, "id", "") == '\0'; number++)
    {
      g_autofree char *id = g_strdup_printf ("%s-%u", lathe_object_get_type_id (value), number);

      if (lathe_level_find_object_by_id (self, id) < 0)
        {
          LatheValue **slot = lathe_value_edit_at (lathe_level_edit_objects (self), object);

          lathe_value_set_text (slot, "id", id);
          value = *slot;
        }
    }
  return lathe_value_get_text (value, "id", "");
}
