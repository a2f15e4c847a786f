/* Flat levels and worlds, and the keys that every object has. */

#include "core/lathe-flat.h"

#include <stdlib.h>
#include <string.h>

LatheFlatWorld *
lathe_flat_world_new (const char *rules, size_t n_rooms)
{
  LatheFlatWorld *self = LATHE_NEW (LatheFlatWorld, 1);

  self->rules = lathe_copy_text (rules);
  self->rooms = LATHE_NEW (LatheFlatLevel, n_rooms);
  self->n_rooms = n_rooms;
  return self;
}

LatheFlatWorld *
lathe_flat_world_copy (const LatheFlatWorld *self)
{
  LatheFlatWorld *copy = lathe_flat_world_new (self->rules, self->n_rooms);

  for (size_t i = 0; i < self->n_rooms; i++)
    lathe_flat_level_copy (&copy->rooms[i], &self->rooms[i]);
  copy->tables = lathe_value_ref (self->tables);
  return copy;
}

void
lathe_flat_world_free (LatheFlatWorld *self)
{
  if (self == NULL)
    return;
  for (size_t i = 0; i < self->n_rooms; i++)
    lathe_flat_level_clear (&self->rooms[i]);
  lathe_value_unref (self->tables);
  free (self->rooms);
  free (self->rules);
  free (self);
}

int
lathe_flat_world_find_room (const LatheFlatWorld *self, const char *id)
{
  for (size_t i = 0; i < self->n_rooms; i++)
    if (strcmp (self->rooms[i].id, id) == 0)
      return (int) i;
  return -1;
}

void
lathe_flat_level_init (LatheFlatLevel *self, const char *id, int width, int height, char fill)
{
  size_t n_cells = (size_t) width * (size_t) height;

  self->id = lathe_copy_text (id);
  self->width = width;
  self->height = height;
  self->terrain = memset (lathe_resize (NULL, n_cells, 1), fill, n_cells);
  self->objects = lathe_value_new_array ();
}

void
lathe_flat_level_copy (LatheFlatLevel *self, const LatheFlatLevel *source)
{
  size_t n_cells = (size_t) source->width * (size_t) source->height;

  *self = *source;
  self->id = lathe_copy_text (source->id);
  self->terrain = lathe_copy_bytes (source->terrain, n_cells);
  self->heights = lathe_copy_bytes (source->heights, n_cells);
  lathe_value_ref (self->objects);
  lathe_value_ref (self->settings);
}

void
lathe_flat_level_clear (LatheFlatLevel *self)
{
  free (self->id);
  free (self->terrain);
  free (self->heights);
  lathe_value_unref (self->objects);
  lathe_value_unref (self->settings);
  *self = (LatheFlatLevel){ 0 };
}

LatheValue *
lathe_object_new (const char *type, LatheCell cell)
{
  LatheValue *object = NULL;

  lathe_value_set_text (&object, "type", type);
  lathe_object_set_cell (&object, cell);
  return object;
}

const char *
lathe_object_get_type_id (const LatheValue *object)
{
  return lathe_value_get_text (object, "type", "");
}

LatheCell
lathe_object_get_cell (const LatheValue *object)
{
  LatheCell cell = LATHE_NO_CELL;

  lathe_cell_from_coordinates (lathe_value_get (object, "x"), lathe_value_get (object, "y"), &cell);
  return cell;
}

void
lathe_object_set_cell (LatheValue **object, LatheCell cell)
{
  lathe_value_set_int (object, "x", cell.x);
  lathe_value_set_int (object, "y", cell.y);
}

bool
lathe_object_type_is_custom (const char *type)
{
  return strncmp (type, "x-", 2) == 0;
}
