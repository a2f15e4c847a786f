/* Resolving a designer's own object types. */

#include "document/lathe-custom-types.h"

const LatheValue *
lathe_project_find_custom_type (const LatheProject *self, const char *id)
{
  const LatheValue *types;

  if (self == NULL || !lathe_object_type_is_custom (id))
    return NULL;
  types = lathe_project_get_field (self, "object_types");
  return lathe_value_at (types, (size_t) lathe_table_find_row (types, id));
}

static const char *
find_behaviour (const LatheValue *declaration)
{
  const char *id = lathe_value_get_text (declaration, "behaves_as", "");

  return id[0] != '\0' ? id : NULL;
}

const LatheObjectType *
lathe_project_resolve_type (const LatheProject *self,
                            const LatheSchema *schema,
                            const char *type_id)
{
  const char *behaviour = find_behaviour (lathe_project_find_custom_type (self, type_id));

  return lathe_schema_find_object_type (schema, behaviour != NULL ? behaviour : type_id);
}

LatheValue *
lathe_project_resolve_object (const LatheProject *self, const LatheValue *object)
{
  const char *id = lathe_object_get_type_id (object);
  const LatheValue *declaration = lathe_project_find_custom_type (self, id);
  const LatheValue *defaults = lathe_value_get (declaration, "defaults");
  const char *behaviour = find_behaviour (declaration);
  LatheValue *resolved = lathe_value_ref (object);

  for (gsize i = 0; i < lathe_value_count (defaults); i++)
    {
      const char *key = lathe_value_key_at (defaults, i);

      if (key != NULL && lathe_value_get (object, key) == NULL)
        lathe_value_set (&resolved, key, lathe_value_ref (lathe_value_at (defaults, i)));
    }
  if (behaviour != NULL)
    {
      lathe_value_set_text (&resolved, "type", behaviour);
      lathe_value_set_text (&resolved, "x-type", id);
    }
  return resolved;
}
