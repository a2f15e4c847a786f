/* Keeps what names a cell with that cell. */

#include "document/editing/lathe-mentions.h"

#include "document/editing/lathe-custom-properties.h"
#include "document/editing/lathe-pins.h"
#include "document/editing/lathe-reshape.h"

/* NULL unless @value is a cell that has moved. */
static LatheValue *
new_followed (const LatheValue *value, const LatheRelocation *relocation)
{
  LatheCell cell;

  return lathe_cell_from_value (value, &cell) && relocation->follow (relocation->data, &cell)
           ? lathe_cell_to_value (cell)
           : NULL;
}

static void
mend_custom_cells (LatheValue **owner, const LatheRelocation *relocation)
{
  g_autoptr (LatheValue) properties = lathe_value_ref (lathe_custom_properties_get (*owner));

  for (guint i = 0; i < lathe_value_count (properties); i++)
    {
      const LatheValue *property = lathe_value_at (properties, i);
      LatheValue *cell;

      if (lathe_custom_property_get_kind (property) == LATHE_CUSTOM_CELL
          && (cell = new_followed (lathe_value_get (property, "value"), relocation)) != NULL)
        lathe_value_set (lathe_value_edit (lathe_value_edit (owner, "properties"),
                                           lathe_value_key_at (properties, i)),
                         "value", cell);
    }
}

static size_t
count_items (const LatheValue *value)
{
  return lathe_value_get_kind (value) == LATHE_VALUE_ARRAY ? lathe_value_count (value) : 0;
}

static void
mend_checks (LatheValue **fields, const LatheRelocation *relocation)
{
  for (guint i = 0; i < count_items (lathe_value_get (*fields, "checks")); i++)
    {
      LatheValue *cell = new_followed (
        lathe_value_get (lathe_value_at (lathe_value_get (*fields, "checks"), i), "cell"),
        relocation);

      if (cell != NULL)
        lathe_value_set (lathe_value_edit_at (lathe_value_edit (fields, "checks"), i), "cell",
                         cell);
    }
}

/* @are_inside says whether @objects are those of the level that changed. */
static void
mend_objects (LatheValue **objects, gboolean are_inside, const LatheRelocation *relocation)
{
  const LatheProject *project = relocation->before;
  const LatheLevel *changed = lathe_project_get_level (project, relocation->index);
  const LatheSchema *schema = lathe_level_get_schema (changed);

  for (guint i = 0; i < count_items (*objects); i++)
    {
      g_autoptr (LatheValue) object = lathe_value_ref (lathe_value_at (*objects, i));
      const LatheObjectType *type = lathe_object_find_type (object, project, schema);
      const LatheProperty *link =
        lathe_object_find_property (object, project, schema, LATHE_PROPERTY_LEVEL);
      g_autoptr (LatheValue) target =
        link != NULL ? lathe_object_dup_property (object, project, link) : NULL;
      gboolean points_there =
        link != NULL ? g_str_equal (lathe_value_as_text (target, ""), lathe_level_get_id (changed))
                     : are_inside;

      if (are_inside)
        mend_custom_cells (&object, relocation);
      LATHE_EACH (property, type != NULL && points_there ? type->properties : NULL)
        if (property->kind == LATHE_PROPERTY_CELL)
          {
            g_autoptr (LatheValue) old = lathe_object_dup_property (object, project, property);
            LatheValue *cell = new_followed (old, relocation);

            if (cell != NULL)
              lathe_object_set_property (&object, project, property, cell);
          }
      if (object != lathe_value_at (*objects, i))
        lathe_value_replace (objects, i, g_steal_pointer (&object));
    }
}

/* A variant that was put aside still leads into the other rooms as they are now. */
static void
mend_variants (LatheValue **fields, const LatheRelocation *relocation)
{
  for (guint i = 0; i < count_items (lathe_value_get (*fields, "variants")); i++)
    {
      const LatheValue *variant = lathe_value_at (lathe_value_get (*fields, "variants"), i);
      const LatheValue *old = lathe_value_get (lathe_value_get (variant, "level"), "objects");
      g_autoptr (LatheValue) objects = lathe_value_ref (old);

      mend_objects (&objects, FALSE, relocation);
      if (objects != old)
        lathe_value_set (lathe_value_edit (
                           lathe_value_edit_at (lathe_value_edit (fields, "variants"), i), "level"),
                         "objects", g_steal_pointer (&objects));
    }
}

void
lathe_project_mend_mentions (LatheProject *self, const LatheRelocation *relocation)
{
  g_autoptr (GArray) rooms = lathe_project_list_rooms (relocation->before, relocation->index);

  for (guint i = 0; i < rooms->len; i++)
    {
      guint position = g_array_index (rooms, guint, i);
      g_autoptr (LatheLevel) room = lathe_level_copy (lathe_project_get_level (self, position));

      mend_objects (lathe_level_edit_objects (room), position == relocation->index, relocation);
      if (position == relocation->index)
        {
          mend_custom_cells (lathe_level_edit_fields (room), relocation);
          mend_checks (lathe_level_edit_fields (room), relocation);
        }
      else
        mend_variants (lathe_level_edit_fields (room), relocation);

      if (!lathe_level_equal (lathe_project_get_level (self, position), room))
        lathe_project_replace_level (self, position, room);
    }
  lathe_project_mend_recordings (self, relocation);
}

typedef struct
{
  const LatheProject *project;
  const LatheLevel *old;
  const LatheLevel *new;
  const LatheSelection *from;
  const LatheSelection *to;
  LatheMapping turn;
  LatheCell turned_first; /* the shift is the one from this */
  LatheCell landed_first; /* to this */
} Move;

/* The first in reading order, once they are mapped. */
static LatheCell
find_first (const LatheRegion *cells, const LatheMapping *mapping)
{
  LatheCell first = { G_MAXINT, G_MAXINT };

  LATHE_EACH_CELL (cell, cells->bounds)
    if (lathe_region_contains (cells, cell))
      {
        LatheCell image = mapping != NULL ? lathe_mapping_apply (mapping, cell) : cell;

        if (image.y < first.y || (image.y == first.y && image.x < first.x))
          first = image;
      }
  return first;
}

static gboolean
follow_cells (gconstpointer data, LatheCell *cell)
{
  const Move *move = data;

  if (!lathe_region_contains (move->from->cells, *cell))
    return FALSE;

  *cell = lathe_grid_shift (move->turn.grid, lathe_mapping_apply (&move->turn, *cell),
                            move->turned_first, move->landed_first);
  return TRUE;
}

static const LatheValue *
get_selected (const LatheLevel *level, const LatheSelection *selection, guint place)
{
  return lathe_value_at (lathe_level_get_objects (level),
                         g_array_index (selection->objects, guint, place));
}

/* Objects leave their cells behind, but for a passage: the way back arrives on it. */
static gboolean
follow_passages (gconstpointer data, LatheCell *cell)
{
  const Move *move = data;
  guint count = move->from->objects->len;

  for (guint i = 0; i < count && move->to->objects->len == count; i++)
    {
      const LatheValue *object = get_selected (move->old, move->from, i);

      if (lathe_cell_equal (lathe_object_get_cell (object), *cell)
          && lathe_object_find_property (object, move->project, lathe_level_get_schema (move->old),
                                         LATHE_PROPERTY_LEVEL)
               != NULL)
        {
          *cell = lathe_object_get_cell (get_selected (move->new, move->to, i));
          return TRUE;
        }
    }
  return FALSE;
}

static void
carry_pins (LatheLevel *level, const Move *move)
{
  if (!lathe_level_has_pins (move->old))
    return;

  LATHE_EACH_CELL (cell, move->from->cells->bounds)
    if (lathe_region_contains (move->from->cells, cell))
      lathe_level_set_pinned (level, cell, FALSE);
  LATHE_EACH_CELL (cell, move->from->cells->bounds)
    {
      LatheCell landed = cell;

      if (follow_cells (move, &landed))
        lathe_level_set_pinned (level, landed, lathe_level_is_pinned (move->old, cell));
    }
}

LatheProject *
lathe_project_new_moved (const LatheProject *self,
                         guint index,
                         const LatheLevel *level,
                         const LatheSelection *from,
                         const LatheSelection *to,
                         LatheTransform transform)
{
  LatheProject *moved = lathe_project_copy (self);
  g_autoptr (LatheLevel) changed = lathe_level_copy (level);
  Move move = { self, lathe_project_get_level (self, index), level, from, to };
  LatheRelocation relocation = { self, index, transform, FALSE, follow_passages, &move };

  if (from->cells != NULL)
    {
      move.turn =
        lathe_mapping_make (lathe_level_get_schema (level)->grid, transform,
                            lathe_level_get_width (level), lathe_level_get_height (level));
      move.turned_first = find_first (from->cells, &move.turn);
      move.landed_first = find_first (to->cells, NULL);
      relocation.follow = follow_cells;
      carry_pins (changed, &move);
    }

  if (!lathe_level_equal (move.old, changed))
    lathe_project_replace_level (moved, index, changed);
  lathe_project_mend_mentions (moved, &relocation);
  return moved;
}
