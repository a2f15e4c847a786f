/* Looking things up in a schema, and reading properties with their defaults. */

#include "core/lathe-schema.h"

#include <string.h>

const LatheTerrain *
lathe_schema_find_terrain (const LatheSchema *self, char symbol)
{
  LATHE_EACH (terrain, self->terrains)
    if (terrain->symbol == symbol)
      return terrain;
  return NULL;
}

const LatheObjectType *
lathe_schema_find_object_type (const LatheSchema *self, const char *id)
{
  LATHE_EACH (type, self->object_types)
    if (strcmp (type->id, id) == 0)
      return type;
  return NULL;
}

const LatheTable *
lathe_schema_find_table (const LatheSchema *self, const char *id)
{
  LATHE_EACH (table, self->tables)
    if (strcmp (table->id, id) == 0)
      return table;
  return NULL;
}

const LatheProperty *
lathe_properties_find (const LatheProperty *list, const char *id)
{
  LATHE_EACH (property, list)
    if (strcmp (property->id, id) == 0)
      return property;
  return NULL;
}

const LatheProperty *
lathe_properties_find_kind (const LatheProperty *list, LathePropertyKind kind)
{
  LATHE_EACH (property, list)
    if (property->kind == kind)
      return property;
  return NULL;
}

int
lathe_property_find_choice (const LatheProperty *self, const char *id)
{
  LATHE_EACH (choice, self->choices)
    if (strcmp (choice->id, id) == 0)
      return (int) (choice - self->choices);
  return -1;
}

static const char *
default_text (const LatheProperty *self)
{
  if (self->default_text != NULL)
    return self->default_text;
  return self->kind == LATHE_PROPERTY_CHOICE ? self->choices[0].id : "";
}

LatheValue *
lathe_property_new_default (const LatheProperty *self)
{
  if (self->flags & LATHE_PROPERTY_OPTIONAL)
    return NULL;

  switch (self->kind)
    {
    case LATHE_PROPERTY_BOOL:
      return lathe_value_new_bool (self->default_number != 0);
    case LATHE_PROPERTY_INT:
      return lathe_value_new_int (self->default_number);
    case LATHE_PROPERTY_CELL:
      return lathe_cell_to_value (LATHE_CELL (0, 0));
    case LATHE_PROPERTY_ENTRIES:
      return lathe_value_new_array ();
    default:
      return lathe_value_new_text (default_text (self));
    }
}

const char *
lathe_properties_get_text (const LatheProperty *list, const LatheValue *values, const char *id)
{
  const LatheProperty *property = lathe_properties_find (list, id);

  return lathe_value_get_text (values, id, property != NULL ? default_text (property) : "");
}

int
lathe_properties_get_number (const LatheProperty *list, const LatheValue *values, const char *id)
{
  const LatheProperty *property = lathe_properties_find (list, id);

  if (property == NULL)
    return 0;

  switch (property->kind)
    {
    case LATHE_PROPERTY_BOOL:
      return lathe_value_get_bool (values, id, property->default_number != 0);
    case LATHE_PROPERTY_CHOICE:
      return lathe_property_find_choice (property, lathe_properties_get_text (list, values, id));
    case LATHE_PROPERTY_DIRECTION:
      return lathe_direction_from_letter (lathe_properties_get_text (list, values, id)[0]);
    default:
      return (int) lathe_value_get_int (values, id, property->default_number);
    }
}

int
lathe_table_find_row (const LatheValue *rows, const char *id)
{
  for (size_t i = 0; i < lathe_value_count (rows); i++)
    {
      const char *found = lathe_value_get_text (lathe_value_at (rows, i), "id", NULL);

      if (found != NULL && strcmp (found, id) == 0)
        return (int) i;
    }
  return -1;
}
