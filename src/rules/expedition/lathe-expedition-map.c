/* Compiles a map into its tree of stops, and finds each breach of the map rules. */

#include <stdlib.h>
#include <string.h>

#include "rules/expedition/lathe-expedition-private.h"

typedef struct
{
  int tile; /* an object, or -1 */
  int gate;
  int stop;
} Site;

typedef struct
{
  LatheExpeditionMap *map;
  const LatheGame *game;
  const LatheFlatLevel *level;
  int room;
  LatheProblems *problems;
  Site *sites;
  LatheCell start;
  bool has_boss;
} Survey;

static bool
is_road (const Survey *self, LatheCell cell)
{
  return lathe_flat_level_contains (self->level, cell)
         && self->level->terrain[lathe_flat_level_index (self->level, cell)] == '.';
}

static Site *
site_at (const Survey *self, LatheCell cell)
{
  return &self->sites[lathe_flat_level_index (self->level, cell)];
}

static LatheTileKind
kind_of (const Survey *self, int object)
{
  const char *id =
    lathe_object_get_type_id (lathe_value_at (self->level->objects, (size_t) object));
  const LatheObjectType *type = lathe_schema_find_object_type (&lathe_expedition_schema, id);

  return type != NULL ? (LatheTileKind) (type - lathe_expedition_schema.object_types)
                      : LATHE_TILE_ROAD;
}

static void
read_object (Survey *self, int object)
{
  LatheTileKind kind = kind_of (self, object);
  LatheCell cell = lathe_object_get_cell (lathe_value_at (self->level->objects, (size_t) object));
  LathePlace place = LATHE_AT_OBJECT (self->room, object, cell);
  int *slot = kind == LATHE_TILE_GATE ? &site_at (self, cell)->gate : &site_at (self, cell)->tile;

  if (kind == LATHE_TILE_ROAD)
    return;
  if (!is_road (self, cell))
    lathe_problems_add (self->problems, place, N_ ("A tile must lie on a road"));
  else if (*slot >= 0)
    lathe_problems_add (self->problems, place, N_ ("Two tiles share a cell"));
  else if (kind == LATHE_TILE_START && self->start.x >= 0)
    lathe_problems_add (self->problems, place, N_ ("A map has only one start"));

  *slot = object;
  self->has_boss = self->has_boss || kind == LATHE_TILE_BOSS;
  if (kind == LATHE_TILE_START)
    self->start = cell;
}

static void
check_cell (const Survey *self, LatheCell cell)
{
  const Site *site = site_at (self, cell);
  LathePlace place = LATHE_AT_CELL (self->room, cell);

  for (int direction = 0; direction < 6; direction++)
    if (is_road (self, lathe_grid_neighbour (LATHE_GRID_HEX, cell, direction))
        && is_road (self, lathe_grid_neighbour (LATHE_GRID_HEX, cell, (direction + 1) % 6)))
      {
        lathe_problems_add (self->problems, place, N_ ("Three tiles all touch each other"));
        break;
      }
  if (site->gate >= 0 && kind_of (self, site->tile) != LATHE_TILE_BOSS)
    lathe_problems_add (self->problems, place, N_ ("A gate must stand on a boss"));
}

static int
add_stop (Survey *self, LatheCell cell, int parent)
{
  Site *site = site_at (self, cell);
  const LatheValue *gate = lathe_value_at (self->level->objects, (size_t) site->gate);

  site->stop = self->map->n_stops++;
  self->map->stops[site->stop] = (LatheWaypoint){
    .cell = cell,
    .kind = kind_of (self, site->tile),
    .tile = lathe_value_at (self->level->objects, (size_t) site->tile),
    .object = site->tile,
    .parent = parent,
    .children = { -1, -1, -1, -1, -1, -1 },
    .next_map = gate != NULL ? lathe_flat_world_find_room (self->game->world,
                                                           lathe_value_get_text (gate, "to", ""))
                             : -1,
  };
  return site->stop;
}

static void
grow_tree (Survey *self)
{
  add_stop (self, self->start, -1);
  for (int i = 0; i < self->map->n_stops; i++)
    for (int direction = 0; direction < 6; direction++)
      {
        LatheWaypoint *stop = &self->map->stops[i];
        LatheCell next = lathe_grid_neighbour (LATHE_GRID_HEX, stop->cell, direction);

        if (!is_road (self, next))
          continue;
        if (site_at (self, next)->stop < 0)
          stop->children[direction] = add_stop (self, next, i);
        else if (site_at (self, next)->stop > i)
          lathe_problems_add (self->problems, LATHE_AT_CELL (self->room, next),
                              N_ ("The road closes a loop"));
      }
}

/* A start that is cut off from every boss is no breach: that map is unsolvable. */
static void
check_ends (const Survey *self)
{
  const LatheExpeditionMap *map = self->map;
  bool reaches_boss = false;

  for (int i = 0; i < map->n_stops; i++)
    reaches_boss = reaches_boss || map->stops[i].kind == LATHE_TILE_BOSS;

  for (int i = 0; reaches_boss && i < map->n_stops; i++)
    {
      LathePlace place = LATHE_AT_CELL (self->room, map->stops[i].cell);
      bool goes_on = false;

      for (int direction = 0; direction < 6; direction++)
        goes_on = goes_on || map->stops[i].children[direction] >= 0;
      if (goes_on && map->stops[i].kind == LATHE_TILE_BOSS)
        lathe_problems_add (self->problems, place, N_ ("The road goes on behind a boss"));
      else if (!goes_on && map->stops[i].kind != LATHE_TILE_BOSS)
        lathe_problems_add (self->problems, place, N_ ("The road ends without a boss"));
    }

  for (int y = 0; reaches_boss && y < self->level->height; y++)
    for (int x = 0; x < self->level->width; x++)
      if (is_road (self, LATHE_CELL (x, y)) && site_at (self, LATHE_CELL (x, y))->stop < 0)
        lathe_problems_add (self->problems, LATHE_AT_CELL (self->room, LATHE_CELL (x, y)),
                            N_ ("This road is not joined to the start"));
}

void
lathe_expedition_map_compile (LatheExpeditionMap *map,
                              LatheGame *game,
                              int room,
                              LatheProblems *problems)
{
  const LatheFlatLevel *level = &game->world->rooms[room];
  size_t n_cells = (size_t) level->width * (size_t) level->height;
  Survey self = { map,          game,
                  level,        room,
                  problems,     memset (LATHE_NEW (Site, n_cells), 0xff, n_cells * sizeof (Site)),
                  LATHE_NO_CELL };
  size_t n_problems = problems->count;
  size_t n_roads = 0;

  map->biome =
    lathe_properties_get_number (lathe_expedition_schema.settings, level->settings, "biome");
  map->difficulty =
    lathe_properties_get_number (lathe_expedition_schema.settings, level->settings, "difficulty");

  for (size_t i = 0; i < lathe_value_count (level->objects); i++)
    read_object (&self, (int) i);
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      if (is_road (&self, LATHE_CELL (x, y)))
        {
          check_cell (&self, LATHE_CELL (x, y));
          n_roads++;
        }
  if (self.start.x < 0)
    lathe_problems_add (problems, LATHE_IN_ROOM (room), N_ ("The map has no start"));
  if (!self.has_boss)
    lathe_problems_add (problems, LATHE_IN_ROOM (room), N_ ("The map has no boss"));

  if (problems->count == n_problems && problems->count < LATHE_MAX_PROBLEMS)
    {
      map->stops = LATHE_POOL_NEW (&game->pool, LatheWaypoint, n_roads);
      grow_tree (&self);
      if (problems->count == n_problems)
        check_ends (&self);
    }
  free (self.sites);
}

int
lathe_expedition_map_steer (const LatheExpeditionMap *map, int stop, int goal)
{
  while (goal > stop && map->stops[goal].parent != stop)
    goal = map->stops[goal].parent;
  return goal > stop
           ? lathe_grid_direction_to (LATHE_GRID_HEX, map->stops[stop].cell, map->stops[goal].cell)
           : -1;
}

int
lathe_expedition_map_find_stop (const LatheExpeditionMap *map, LatheCell cell)
{
  for (int i = 0; i < map->n_stops; i++)
    if (lathe_cell_equal (map->stops[i].cell, cell))
      return i;
  return -1;
}
