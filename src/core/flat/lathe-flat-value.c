/* A flat world as a value, and back. */

#include <stdlib.h>
#include <string.h>

#include "core/flat/lathe-cbor.h"

/* @shift turns the numbers that are heights into digits. */
static LatheValue *
rows_to_value (const LatheFlatLevel *level, const void *cells, char shift)
{
  LatheValue *rows = lathe_value_new_array ();
  char *row = LATHE_NEW (char, (size_t) level->width + 1);
  const char *cell = cells;

  for (int y = 0; y < level->height; y++)
    {
      for (int x = 0; x < level->width; x++)
        row[x] = (char) (*cell++ + shift);
      lathe_value_append (&rows, lathe_value_new_text (row));
    }
  free (row);
  return rows;
}

LatheValue *
lathe_flat_world_to_value (const LatheFlatWorld *self)
{
  LatheValue *world = NULL;
  LatheValue *rooms = lathe_value_new_array ();

  for (size_t i = 0; i < self->n_rooms; i++)
    {
      const LatheFlatLevel *level = &self->rooms[i];
      LatheValue *room = NULL;

      lathe_value_set_text (&room, "id", level->id);
      lathe_value_set (&room, "terrain", rows_to_value (level, level->terrain, 0));
      if (level->heights != NULL)
        lathe_value_set (&room, "heights", rows_to_value (level, level->heights, '0'));
      lathe_value_set (&room, "objects", lathe_value_ref (level->objects));
      lathe_value_set (&room, "settings", lathe_value_ref (level->settings));
      lathe_value_append (&rooms, room);
    }

  lathe_value_set_text (&world, "rules", self->rules);
  lathe_value_set (&world, "rooms", rooms);
  lathe_value_set (&world, "tables", lathe_value_ref (self->tables));
  return world;
}

static const char *
row_at (const LatheValue *rows, size_t y)
{
  return lathe_value_as_text (lathe_value_at (rows, y), "");
}

static bool
rows_fit (const LatheValue *rows, size_t width, size_t height)
{
  for (size_t y = 0; y < height; y++)
    if (strlen (row_at (rows, y)) != width)
      return false;
  return lathe_value_get_kind (rows) == LATHE_VALUE_ARRAY && lathe_value_count (rows) == height;
}

static void
read_rows (const LatheValue *rows, void *cells, char shift)
{
  char *cell = cells;

  for (size_t y = 0; y < lathe_value_count (rows); y++)
    for (const char *symbol = row_at (rows, y); *symbol != '\0'; symbol++)
      *cell++ = (char) (*symbol - shift);
}

static bool
read_room (const LatheValue *room, LatheFlatLevel *level)
{
  const char *id = lathe_value_get_text (room, "id", NULL);
  const LatheValue *terrain = lathe_value_get (room, "terrain");
  const LatheValue *heights = lathe_value_get (room, "heights");
  const LatheValue *objects = lathe_value_get (room, "objects");
  size_t width = strlen (row_at (terrain, 0));
  size_t height = lathe_value_count (terrain);

  if (id == NULL || width > LATHE_MAX_SIDE || height > LATHE_MAX_SIDE
      || !rows_fit (terrain, width, height)
      || (heights != NULL && !rows_fit (heights, width, height))
      || lathe_value_get_kind (objects) != LATHE_VALUE_ARRAY)
    return false;

  lathe_flat_level_init (level, id, (int) width, (int) height, ' ');
  read_rows (terrain, level->terrain, 0);
  if (heights != NULL)
    {
      level->heights = LATHE_NEW (uint8_t, width * height);
      read_rows (heights, level->heights, '0');
    }
  lathe_value_unref (level->objects);
  level->objects = lathe_value_ref (objects);
  level->settings = lathe_value_ref (lathe_value_get (room, "settings"));
  return true;
}

LatheFlatWorld *
lathe_flat_world_from_value (const LatheValue *value)
{
  const char *rules = lathe_value_get_text (value, "rules", NULL);
  const LatheValue *rooms = lathe_value_get (value, "rooms");
  size_t n_rooms = lathe_value_count (rooms);
  LatheFlatWorld *self;

  if (rules == NULL || n_rooms == 0 || n_rooms > LATHE_MAX_LEVELS)
    return NULL;

  self = lathe_flat_world_new (rules, n_rooms);
  self->tables = lathe_value_ref (lathe_value_get (value, "tables"));
  for (size_t i = 0; i < n_rooms; i++)
    if (!read_room (lathe_value_at (rooms, i), &self->rooms[i]))
      {
        lathe_flat_world_free (self);
        return NULL;
      }
  return self;
}
