/* What the editor asks about objects. */

#include "document/editing/lathe-objects.h"

const LatheSchema *
lathe_level_get_schema (const LatheLevel *self)
{
  static const LatheSchema nothing = { .blank = ' ', .floor = ' ' };
  const LatheRuleSet *rules = lathe_level_get_rules (self);

  return rules != NULL ? rules->schema : &nothing;
}

static const LatheValue *
find_custom_type (const LatheValue *object, const LatheProject *project)
{
  const char *id = lathe_object_get_type_id (object);

  return project != NULL && lathe_object_type_is_custom (id)
           ? lathe_project_find_custom_type (project, id)
           : NULL;
}

const LatheObjectType *
lathe_object_find_type (const LatheValue *object,
                        const LatheProject *project,
                        const LatheSchema *schema)
{
  const char *id = lathe_object_get_type_id (object);

  return project != NULL ? lathe_project_resolve_type (project, schema, id)
                         : lathe_schema_find_object_type (schema, id);
}

const char *
lathe_object_get_name (const LatheValue *object,
                       const LatheProject *project,
                       const LatheSchema *schema)
{
  const char *id = lathe_object_get_type_id (object);
  const LatheObjectType *type = lathe_schema_find_object_type (schema, id);

  return type != NULL ? _ (type->name)
                      : lathe_value_get_localized (find_custom_type (object, project), "name", id);
}

const LatheValue *
lathe_object_get_defaults (const LatheValue *object, const LatheProject *project)
{
  return lathe_value_get (find_custom_type (object, project), "defaults");
}

LatheValue *
lathe_object_dup_property (const LatheValue *object,
                           const LatheProject *project,
                           const LatheProperty *property)
{
  const LatheValue *value = lathe_value_get (object, property->id);

  if (value == NULL)
    value = lathe_value_get (lathe_object_get_defaults (object, project), property->id);
  return value != NULL ? lathe_value_ref (value) : lathe_property_new_default (property);
}

void
lathe_object_set_property (LatheValue **object,
                           const LatheProject *project,
                           const LatheProperty *property,
                           LatheValue *value)
{
  const LatheValue *inherited =
    lathe_value_get (lathe_object_get_defaults (*object, project), property->id);
  g_autoptr (LatheValue) fallback =
    inherited != NULL ? lathe_value_ref (inherited) : lathe_property_new_default (property);
  gboolean required = inherited == NULL && (property->flags & LATHE_PROPERTY_REQUIRED);

  if (value == NULL && required)
    value = g_steal_pointer (&fallback);
  else if (!required && value != NULL && fallback != NULL && lathe_value_equal (value, fallback))
    g_clear_pointer (&value, lathe_value_unref);
  lathe_value_set (object, property->id, value);
}

const LatheProperty *
lathe_object_find_property (const LatheValue *object,
                            const LatheProject *project,
                            const LatheSchema *schema,
                            LathePropertyKind kind)
{
  const LatheObjectType *type = lathe_object_find_type (object, project, schema);

  if (type != NULL)
    LATHE_EACH (property, type->properties)
      if (property->kind == kind)
        return property;
  return NULL;
}

LatheRect
lathe_object_get_footprint (const LatheValue *object,
                            const LatheProject *project,
                            const LatheSchema *schema)
{
  const LatheObjectType *type = lathe_object_find_type (object, project, schema);
  LatheCell cell = lathe_object_get_cell (object);
  LatheRect footprint = { cell.x, cell.y, 1, 1 };

  if (type == NULL)
    return footprint;

  LATHE_EACH (property, type->properties)
    if (property->flags & (LATHE_PROPERTY_SPANS_X | LATHE_PROPERTY_SPANS_Y))
      {
        g_autoptr (LatheValue) value = lathe_object_dup_property (object, project, property);
        gint64 span = lathe_value_as_int (value, 1);

        *((property->flags & LATHE_PROPERTY_SPANS_X) ? &footprint.width : &footprint.height) =
          CLAMP (span, 1, LATHE_MAX_SIDE);
      }
  return footprint;
}

LatheValue *
lathe_object_new_default (const char *type_id,
                          const LatheProject *project,
                          const LatheSchema *schema)
{
  LatheValue *object = lathe_object_new (type_id, LATHE_CELL (0, 0));
  const LatheObjectType *type = lathe_object_find_type (object, project, schema);

  if (type != NULL)
    LATHE_EACH (property, type->properties)
      lathe_object_set_property (&object, project, property, NULL);
  return object;
}

static int
compare_topmost (gconstpointer a, gconstpointer b, gpointer data)
{
  GHashTable *layers = data;
  guint first = *(const guint *) a;
  guint second = *(const guint *) b;
  int rise = GPOINTER_TO_INT (g_hash_table_lookup (layers, GUINT_TO_POINTER (second)))
             - GPOINTER_TO_INT (g_hash_table_lookup (layers, GUINT_TO_POINTER (first)));

  return rise != 0 ? rise : first < second ? 1 : -1;
}

GArray *
lathe_level_list_objects_at (const LatheLevel *self, const LatheProject *project, LatheCell cell)
{
  const LatheSchema *schema = lathe_level_get_schema (self);
  const LatheValue *objects = lathe_level_get_objects (self);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) layers = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < lathe_value_count (objects); i++)
    {
      const LatheValue *object = lathe_value_at (objects, i);
      LatheCell own = lathe_object_get_cell (object);

      if (own.x <= cell.x && own.y <= cell.y
          && lathe_rect_contains (lathe_object_get_footprint (object, project, schema), cell))
        {
          const LatheObjectType *type = lathe_object_find_type (object, project, schema);

          g_hash_table_insert (layers, GUINT_TO_POINTER (i),
                               GINT_TO_POINTER (type != NULL ? type->layer : -1));
          g_array_append_val (found, i);
        }
    }

  g_array_sort_with_data (found, compare_topmost, layers);
  return found;
}

GArray *
lathe_level_list_objects_in (const LatheLevel *self, const LatheRegion *region)
{
  const LatheValue *objects = lathe_level_get_objects (self);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; region != NULL && i < lathe_value_count (objects); i++)
    if (lathe_region_contains (region, lathe_object_get_cell (lathe_value_at (objects, i))))
      g_array_append_val (found, i);
  return found;
}

void
lathe_level_remove_objects (LatheLevel *self, const GArray *objects)
{
  LatheValue **slot;
  LatheValue *kept;
  guint next = 0;

  if (objects->len == 0)
    return;

  slot = lathe_level_edit_objects (self);
  kept = lathe_value_new_array ();
  for (guint i = 0; i < lathe_value_count (*slot); i++)
    if (next < objects->len && g_array_index (objects, guint, next) == i)
      next++;
    else
      lathe_value_append (&kept, lathe_value_ref (lathe_value_at (*slot, i)));

  lathe_value_unref (*slot);
  *slot = kept;
}

void
lathe_level_reorder_objects (LatheLevel *self, GArray *objects, int steps)
{
  LatheValue **all = lathe_level_edit_objects (self);
  gint64 count = lathe_value_count (*all);

  /* The one that is furthest ahead goes first, so that none overtakes another. */
  for (guint n = 0; n < objects->len; n++)
    {
      guint *position = &g_array_index (objects, guint, steps > 0 ? objects->len - 1 - n : n);
      gint64 wish = (gint64) *position + steps;
      guint target = steps > 0 ? MIN (wish, count - 1 - n) : MAX (wish, (gint64) n);
      LatheValue *object = lathe_value_ref (lathe_value_at (*all, *position));

      lathe_value_remove (all, *position);
      lathe_value_insert (all, target, object);
      *position = target;
    }
}
