/* Compiles a juggling board from cells and seconds into lengths and ticks. */

#include <string.h>

#include "rules/juggle/lathe-juggle-private.h"

#define UNIT LATHE_JUGGLE_UNIT
#define TICKS LATHE_JUGGLE_TICKS_PER_SECOND

typedef struct
{
  const LatheProperty *list;
  const LatheValue *values;
} Properties;

static int
number (Properties properties, const char *id)
{
  return lathe_properties_get_number (properties.list, properties.values, id);
}

static LatheVector
middle_of (LatheCell cell)
{
  return (LatheVector){ cell.x * UNIT + UNIT / 2, cell.y * UNIT + UNIT / 2 };
}

static LatheSpawner
read_spawner (Properties properties, LatheCell cell)
{
  LatheCell way =
    lathe_grid_neighbour (LATHE_GRID_SQUARE, LATHE_CELL (0, 0), number (properties, "facing"));
  int32_t speed = number (properties, "speed") * UNIT / TICKS;

  return (LatheSpawner){ middle_of (cell),
                         { way.x * speed, way.y * speed },
                         number (properties, "spread") * UNIT / (10 * TICKS) };
}

static bool
add_basket (LatheJuggle *self, LatheCell cell, int width)
{
  for (; width > 0; width--, cell.x++)
    {
      if (!lathe_flat_level_contains (self->level, cell)
          || self->level->terrain[lathe_flat_level_index (self->level, cell)] != '.')
        return false;
      self->baskets[lathe_flat_level_index (self->level, cell)] = true;
    }
  return true;
}

/* Returns whether it is a basket. */
static bool
read_object (LatheJuggle *self, size_t index, LatheProblems *problems)
{
  const LatheValue *object = lathe_value_at (self->level->objects, index);
  const LatheObjectType *type =
    lathe_schema_find_object_type (&lathe_juggle_schema, lathe_object_get_type_id (object));
  LatheCell cell = lathe_object_get_cell (object);
  LathePlace place = LATHE_AT_OBJECT (0, index, cell);
  Properties properties;

  if (type == NULL)
    return false;
  properties = (Properties){ type->properties, object };

  if (strcmp (type->id, "basket") == 0)
    {
      if (!add_basket (self, cell, number (properties, "width")))
        lathe_problems_add (problems, place,
                            N_ ("A basket must lie wholly in the air of the board"));
      return true;
    }

  if (self->level->terrain[lathe_flat_level_index (self->level, cell)] != '.')
    lathe_problems_add (problems, place, N_ ("The “%s” is inside a wall"), type->id);
  else if (strcmp (type->id, "spawner") == 0)
    self->spawners[self->n_spawners++] = read_spawner (properties, cell);
  else if (self->n_paddles == LATHE_JUGGLE_MAX_PADDLES)
    lathe_problems_add (problems, place, N_ ("A board has at most %d paddles"),
                        LATHE_JUGGLE_MAX_PADDLES);
  else
    self->paddles[self->n_paddles++] =
      (LathePaddle){ middle_of (cell), number (properties, "length") * UNIT / 2,
                     number (properties, "angle"), number (properties, "mirrored") ? -1 : 1,
                     (int) index };
  return false;
}

void
lathe_juggle_compile (LatheGame *game, LatheProblems *problems)
{
  LatheJuggle *self = (LatheJuggle *) game;
  const LatheFlatLevel *level = &game->world->rooms[0];
  Properties settings = { lathe_juggle_schema.settings, level->settings };
  bool has_basket = false;

  self->level = level;
  self->baskets = LATHE_POOL_NEW (&game->pool, bool, (size_t) level->width *(size_t) level->height);
  self->paddles = LATHE_POOL_NEW (&game->pool, LathePaddle, LATHE_JUGGLE_MAX_PADDLES);
  self->spawners = LATHE_POOL_NEW (&game->pool, LatheSpawner, lathe_value_count (level->objects));
  for (size_t i = 0; i < lathe_value_count (level->objects); i++)
    has_basket = read_object (self, i, problems) || has_basket;

  if (self->n_spawners == 0)
    lathe_problems_add (problems, LATHE_IN_ROOM (0), N_ ("The board has no spawner"));
  if (!has_basket)
    lathe_problems_add (problems, LATHE_IN_ROOM (0), N_ ("The board has no basket"));

  self->gravity = number (settings, "gravity") * UNIT / (TICKS * TICKS);
  self->bounce = number (settings, "bounce");
  self->turn_speed = number (settings, "turn_speed");
  self->interval = 60 * TICKS / number (settings, "rate");
  self->target = number (settings, "target");
  self->lives = number (settings, "lives");
  game->seed =
    lathe_random_parse_seed (lathe_properties_get_text (settings.list, settings.values, "seed"));
  game->state_size = sizeof (LatheJuggleState);
  game->max_moves = LATHE_JUGGLE_END + 1;
}

void
lathe_juggle_new_level (LatheFlatLevel *room, LatheValue **tables)
{
  LatheValue *basket = lathe_object_new ("basket", LATHE_CELL (9, 10));

  lathe_flat_level_init (room, "orchard", 14, 12, '.');
  for (int y = 0; y < room->height; y++)
    {
      room->terrain[lathe_flat_level_index (room, LATHE_CELL (0, y))] = '#';
      room->terrain[lathe_flat_level_index (room, LATHE_CELL (room->width - 1, y))] = '#';
    }
  lathe_value_set_int (&basket, "width", 3);
  lathe_value_append (&room->objects, lathe_object_new ("spawner", LATHE_CELL (4, 1)));
  lathe_value_append (&room->objects, lathe_object_new ("paddle", LATHE_CELL (4, 7)));
  lathe_value_append (&room->objects, basket);
}
