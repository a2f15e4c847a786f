/* Compiles one room, and finds what is wrong within it. */

#include "frozen-maze-private.h"

#include <stdlib.h>
#include <string.h>

/* With more clocks than this, looking for those that others tell costs more than it saves. */
#define MAX_CLOCKS_COMPARED 64

typedef struct
{
  LathePool *pool;
  const LatheFlatLevel *level;
  LatheMazeRoom *room;
  int index;
  LatheProblems *problems;
} Compiler;

const LatheValue *
frozen_maze_get_object (const LatheMazeGame *game, int room, int id)
{
  return lathe_value_at (game->base.world->rooms[room].objects, (size_t) id);
}

static LathePlace
at (const Compiler *self, int id, uint32_t cell)
{
  return LATHE_AT_OBJECT (self->index, id, frozen_maze_to_cell (self->room, cell));
}

#define COMPLAIN(self, id, cell, message)                                                          \
  lathe_problems_add ((self)->problems, at ((self), (id), (cell)), (message))

static int
get_number (LatheMazeKind kind, const LatheValue *object, const char *id)
{
  return lathe_properties_get_number (frozen_maze_get_properties (kind), object, id);
}

static void
read_settings (const Compiler *self)
{
  const LatheProperty *list = lathe_maze_schema.settings;
  const LatheValue *values = self->level->settings;
  LatheMazeRoom *room = self->room;

  room->allow_wait = lathe_properties_get_number (list, values, "allow_wait");
  room->clear_chasers = lathe_properties_get_number (list, values, "clear_chasers");
  room->beam = lathe_properties_get_number (list, values, "beam");
  room->step_cost = (uint32_t) lathe_properties_get_number (list, values, "step_cost");
  room->priority_bonus = (uint32_t) lathe_properties_get_number (list, values, "priority_bonus");
  room->claimed_cost = (uint32_t) lathe_properties_get_number (list, values, "claimed_cost");

  if (room->step_cost <= 2 * room->priority_bonus)
    lathe_problems_add (self->problems, LATHE_IN_ROOM (self->index),
                        N_ ("The step cost must be more than twice the priority bonus"));
}

static void
read_terrain (const Compiler *self)
{
  const LatheFlatLevel *level = self->level;
  LatheMazeRoom *room = self->room;
  uint8_t kinds[256];

  room->width = level->width;
  room->height = level->height;
  room->n_cells = (uint32_t) level->width * (uint32_t) level->height;
  memcpy (room->offsets, (int[]){ -level->width, 1, level->width, -1 }, sizeof room->offsets);
  room->heights = level->heights;
  room->exits = LATHE_POOL_NEW (self->pool, uint8_t, room->n_cells);
  room->kinds = LATHE_POOL_NEW (self->pool, uint8_t, room->n_cells);
  room->slots = LATHE_POOL_NEW (self->pool, uint32_t, room->n_cells);

  memset (kinds, LATHE_MAZE_FLOOR, sizeof kinds);
  kinds['#'] = LATHE_MAZE_WALL;
  kinds[' '] = LATHE_MAZE_VOID;
  kinds['~'] = LATHE_MAZE_ICE;
  for (uint32_t cell = 0; cell < room->n_cells; cell++)
    room->kinds[cell] = kinds[(uint8_t) level->terrain[cell]];
}

/* LATHE_MAZE_N_KINDS for scenery. */
static LatheMazeKind
find_kind (const LatheValue *object)
{
  const LatheObjectType *type =
    lathe_schema_find_object_type (&lathe_maze_schema, lathe_object_get_type_id (object));

  return type != NULL ? frozen_maze_get_kind (type) : LATHE_MAZE_N_KINDS;
}

/* Leaves every span empty, at its place. */
static void
make_room_for_objects (const Compiler *self, const uint32_t *counts)
{
  LatheMazeRoom *room = self->room;

  for (int kind = 0; kind < LATHE_MAZE_N_KINDS; kind++)
    {
      uint32_t *total = kind < LATHE_MAZE_PLATFORM    ? &room->n_bodies
                        : kind == LATHE_MAZE_PLATFORM ? &room->n_platforms
                                                      : &room->n_fixtures;

      room->spans[kind] = (LatheMazeSpan){ *total, *total };
      *total += kind == LATHE_MAZE_PLAYER ? 1 : counts[kind];
    }

  room->bodies = LATHE_POOL_NEW (self->pool, LatheMazeBody, room->n_bodies);
  room->platforms = LATHE_POOL_NEW (self->pool, LatheMazeBody, room->n_platforms);
  room->fixtures = LATHE_POOL_NEW (self->pool, LatheMazeFixture, room->n_fixtures);
  room->bodies[room->spans[LATHE_MAZE_PLAYER].end++] =
    (LatheMazeBody){ LATHE_MAZE_PLAYER, LATHE_FIRST_SPAWNED_ID, LATHE_MAZE_GONE, 0, 1, 1 };
}

/* Returns the shortest period of the digits, so that "1010" makes no more positions than "10". */
static uint32_t
read_pattern (LatheMazeFixture *tempo, const char *digits)
{
  const size_t length = LATHE_MIN (strlen (digits), sizeof tempo->pattern);
  size_t period = 1;

  for (size_t i = 0; i < length; i++)
    tempo->pattern[i] = (uint8_t) (digits[i] - '0');
  while (period < length
         && (length % period != 0 || memcmp (digits, digits + period, length - period) != 0))
    period++;

  return (uint32_t) period;
}

/* Until the clocks are made, a `clock` holds its period. */
static void
add_fixture (const Compiler *self, LatheMazeKind kind, int id, uint32_t cell)
{
  const LatheValue *object = lathe_value_at (self->level->objects, (size_t) id);
  LatheMazeRoom *room = self->room;
  const uint32_t slot = room->spans[kind].end++;
  LatheMazeFixture *fixture = &room->fixtures[slot];

  *fixture = (LatheMazeFixture){ kind, id, cell };

  if (kind == LATHE_MAZE_CRUMBLE || kind == LATHE_MAZE_KEY || kind == LATHE_MAZE_DOOR)
    fixture->bit = room->n_marks++;
  else if (kind == LATHE_MAZE_AMP)
    fixture->facing = (uint8_t) get_number (kind, object, "facing");
  else if (kind == LATHE_MAZE_TEMPO)
    fixture->clock = read_pattern (
      fixture, lathe_properties_get_text (frozen_maze_get_properties (kind), object, "pattern"));
  else if (kind == LATHE_MAZE_PLATE)
    {
      fixture->hold = get_number (kind, object, "hold");
      fixture->teleport = !fixture->hold && get_number (kind, object, "teleport");
      room->has_hold_plates |= fixture->hold;
    }

  if (self->level->terrain[cell] != '.')
    COMPLAIN (self, id, cell, N_ ("This must lie on plain floor"));
  else if (room->kinds[cell] != LATHE_MAZE_FLOOR)
    COMPLAIN (self, id, cell, N_ ("Only one thing may lie on a cell’s floor"));
  else
    {
      room->kinds[cell] = (uint8_t) kind;
      room->slots[cell] = slot;
    }
}

static void
add_body (const Compiler *self, LatheMazeKind kind, int id, uint32_t cell)
{
  const LatheValue *object = lathe_value_at (self->level->objects, (size_t) id);
  LatheMazeRoom *room = self->room;
  LatheMazeBody body = { kind, id, cell, .clock = 1, .width = 1, .height = 1 };

  if (kind == LATHE_MAZE_CHASER || kind == LATHE_MAZE_MOVER)
    body.clock = (uint32_t) get_number (kind, object, "period");
  if (kind == LATHE_MAZE_MOVER)
    {
      body.width = get_number (kind, object, "width");
      body.height = get_number (kind, object, "height");
    }

  if ((kind == LATHE_MAZE_MOVER || kind == LATHE_MAZE_PLATFORM)
      && !frozen_maze_compile_route (self->pool, room, &body,
                                     lathe_value_get_text (object, "route", "")))
    {
      COMPLAIN (self, id, cell, N_ ("This route leaves the level"));
      body.route.length = 0;
      body.width = body.height = 1;
    }

  if (kind == LATHE_MAZE_PLATFORM)
    {
      body.clock = LATHE_MAX (body.route.length, 1);
      room->platforms[room->spans[kind].end++] = body;
    }
  else if (kind != LATHE_MAZE_PLAYER)
    room->bodies[room->spans[kind].end++] = body;
  else if (room->bodies[0].cell == LATHE_MAZE_GONE)
    room->bodies[0] = body;
  else
    COMPLAIN (self, id, cell, N_ ("There must be only one player"));
}

static void
read_objects (const Compiler *self)
{
  const LatheValue *objects = self->level->objects;
  const size_t count = lathe_value_count (objects);
  uint8_t *kinds = LATHE_NEW (uint8_t, count);
  uint32_t counts[LATHE_MAZE_N_KINDS + 1] = { 0 };

  for (size_t i = 0; i < count; i++)
    {
      kinds[i] = (uint8_t) find_kind (lathe_value_at (objects, i));
      counts[kinds[i]]++;
    }
  make_room_for_objects (self, counts);

  for (size_t i = 0; i < count; i++)
    {
      const LatheCell cell = lathe_object_get_cell (lathe_value_at (objects, i));

      if (kinds[i] <= LATHE_MAZE_PLATFORM)
        add_body (self, kinds[i], (int) i, frozen_maze_to_index (self->room, cell));
      else if (kinds[i] < LATHE_MAZE_N_KINDS)
        add_fixture (self, kinds[i], (int) i, frozen_maze_to_index (self->room, cell));
    }

  free (kinds);
}

static void
lay_platform_route (const Compiler *self, uint32_t slot)
{
  LatheMazeRoom *room = self->room;
  const LatheMazeBody *platform = &room->platforms[slot];

  for (uint32_t i = 0; i < platform->route.length; i++)
    {
      const uint32_t cell = platform->route.cells[i];

      if (room->kinds[cell] == LATHE_MAZE_VOID)
        {
          room->kinds[cell] = LATHE_MAZE_PLATFORM;
          room->slots[cell] = slot;
        }
      else if (room->kinds[cell] != LATHE_MAZE_PLATFORM || room->slots[cell] != slot)
        {
          COMPLAIN (self, platform->id, cell,
                    room->kinds[cell] == LATHE_MAZE_PLATFORM
                      ? N_ ("The routes of two platforms must not share a cell")
                      : N_ ("A platform’s route must cover only void"));
          return;
        }
    }
}

static LatheRect
get_footprint (const LatheMazeRoom *room, const LatheMazeBody *body)
{
  const LatheCell corner = frozen_maze_to_cell (room, body->cell);

  return LATHE_RECT (corner.x, corner.y, body->width, body->height);
}

static bool
check_mover_floor (const Compiler *self, const LatheMazeBody *mover, LatheRect rect)
{
  const uint8_t *kinds = self->room->kinds;

  LATHE_MAZE_EACH_CELL (cell, self->room, rect)
    {
      if (self->level->terrain[cell] == '.' && kinds[cell] != LATHE_MAZE_TEMPO
          && kinds[cell] != LATHE_MAZE_CRUMBLE)
        continue;

      COMPLAIN (
        self, mover->id, cell,
        N_ ("A mover must stay on plain floor that neither crumbles nor moves on the beat"));
      return false;
    }

  return true;
}

static void
check_mover_route (const Compiler *self, const LatheMazeBody *mover)
{
  const LatheMazeRoute *route = &mover->route;
  bool fine = check_mover_floor (self, mover, get_footprint (self->room, mover));

  for (uint32_t i = 0; i < route->length && fine; i++)
    fine = check_mover_floor (
      self, mover,
      frozen_maze_get_leading_edge (self->room, mover, route->cells[i], route->directions[i]));
}

bool
frozen_maze_can_start_on (const LatheMazeRoom *room, uint32_t cell)
{
  switch (room->kinds[cell])
    {
    case LATHE_MAZE_WALL:
    case LATHE_MAZE_VOID:
    case LATHE_MAZE_DOOR:
    case LATHE_MAZE_AMP:
    case LATHE_MAZE_RESONATOR:
      return false;
    case LATHE_MAZE_TEMPO:
      return frozen_maze_get_fixture (room, cell)->pattern[0] != 0;
    case LATHE_MAZE_PLATFORM:
      return room->platforms[room->slots[cell]].cell == cell;
    default:
      return true;
    }
}

bool
frozen_maze_starts_covered (const LatheMazeRoom *room, uint32_t cell)
{
  for (uint32_t i = 1; i < room->n_bodies; i++)
    if (room->bodies[i].kind == LATHE_MAZE_MOVER ? lathe_rect_contains (
          get_footprint (room, &room->bodies[i]), frozen_maze_to_cell (room, cell))
                                                 : room->bodies[i].cell == cell)
      return true;

  return false;
}

static void
check_footing (const Compiler *self, const LatheMazeBody *body, bool *covered)
{
  const LatheMazeRoom *room = self->room;
  const LatheRect footprint = get_footprint (room, body);

  LATHE_MAZE_EACH_CELL (cell, room, footprint)
    {
      const int kind = room->kinds[cell];

      if (kind == LATHE_MAZE_DOOR || kind == LATHE_MAZE_AMP || kind == LATHE_MAZE_RESONATOR)
        COMPLAIN (self, body->id, cell, N_ ("Nothing may start on a door, an amp or a resonator"));
      else if (!frozen_maze_can_start_on (room, cell))
        COMPLAIN (self, body->id, cell, N_ ("This has no ground to stand on at the start"));
      else if (covered[cell])
        COMPLAIN (self, body->id, cell, N_ ("Only one thing may stand on a cell"));
      else
        {
          covered[cell] = true;
          continue;
        }
      return;
    }
}

static void
check_bodies (const Compiler *self)
{
  const LatheMazeRoom *room = self->room;
  bool *covered = LATHE_NEW (bool, room->n_cells);

  for (uint32_t i = 0; i < room->n_bodies; i++)
    {
      if (room->bodies[i].kind == LATHE_MAZE_MOVER)
        check_mover_route (self, &room->bodies[i]);
      if (room->bodies[i].cell != LATHE_MAZE_GONE)
        check_footing (self, &room->bodies[i], covered);
    }

  free (covered);
}

static int
compare_periods (const void *a, const void *b)
{
  const uint32_t first = **(uint32_t *const *) a;
  const uint32_t second = **(uint32_t *const *) b;

  return (first > second) - (first < second);
}

/* One clock for each period, not one for their common period, which may fit no number. */
static void
make_clocks (const Compiler *self)
{
  LatheMazeRoom *room = self->room;
  uint32_t **users = LATHE_NEW (uint32_t *, room->n_bodies + room->n_platforms + room->n_fixtures);
  size_t n_users = 0;

  for (uint32_t i = room->spans[LATHE_MAZE_CHASER].first; i < room->n_bodies; i++)
    users[n_users++] = &room->bodies[i].clock;
  for (uint32_t i = 0; i < room->n_platforms; i++)
    users[n_users++] = &room->platforms[i].clock;
  LATHE_MAZE_EACH (i, room, LATHE_MAZE_TEMPO)
    users[n_users++] = &room->fixtures[i].clock;

  qsort (users, n_users, sizeof *users, compare_periods);
  room->clocks = LATHE_POOL_NEW (self->pool, LatheMazeClock, n_users);
  for (size_t i = 0; i < n_users; i++)
    {
      if (room->n_clocks == 0 || room->clocks[room->n_clocks - 1].period != *users[i])
        {
          room->clocks[room->n_clocks] = (LatheMazeClock){ *users[i], room->n_clocks };
          room->n_clocks++;
        }
      *users[i] = room->n_clocks - 1;
    }
  free (users);

  for (uint32_t i = 0; i < room->n_clocks && room->n_clocks <= MAX_CLOCKS_COMPARED; i++)
    for (uint32_t longer = i + 1; longer < room->n_clocks; longer++)
      if (room->clocks[longer].period % room->clocks[i].period == 0)
        room->clocks[i].master = longer;
}

/* Bit h is set if something can ever stand on @cell at the height h. */
static unsigned
list_heights (const LatheMazeRoom *room, uint32_t cell)
{
  const int kind = room->kinds[cell];
  unsigned heights = 0;

  if (kind == LATHE_MAZE_WALL || kind == LATHE_MAZE_VOID || kind == LATHE_MAZE_AMP
      || kind == LATHE_MAZE_RESONATOR)
    return 0;
  if (kind != LATHE_MAZE_TEMPO)
    return 1u << frozen_maze_get_authored_height (room, cell);

  for (size_t i = 0; i < sizeof room->fixtures->pattern; i++)
    heights |= 1u << frozen_maze_get_fixture (room, cell)->pattern[i];
  return heights & ~1u;
}

static void
mend_exit (const Compiler *self, uint32_t from, uint32_t to, int direction)
{
  const unsigned ahead = list_heights (self->room, to);
  const bool against_arrow = self->level->terrain[to] == "v<^>"[direction];

  self->room->exits[from] &= (uint8_t) ~(1 << direction);
  if (!against_arrow && (list_heights (self->room, from) & (ahead | ahead << 1)))
    self->room->exits[from] |= (uint8_t) (1 << direction);
}

/* Corrects the terrain's exits around a cell whose object changes them. */
static void
mend_exits_around (const Compiler *self, uint32_t cell)
{
  const LatheCell middle = frozen_maze_to_cell (self->room, cell);

  for (int direction = 0; direction < 4; direction++)
    if (lathe_flat_level_contains (self->level,
                                   lathe_grid_neighbour (LATHE_GRID_SQUARE, middle, direction)))
      {
        const uint32_t next = cell + (uint32_t) self->room->offsets[direction];

        mend_exit (self, cell, next, direction);
        mend_exit (self, next, cell, lathe_grid_opposite (LATHE_GRID_SQUARE, direction));
      }
}

static void
find_exits (const Compiler *self)
{
  const LatheMazeRoom *room = self->room;

  frozen_path_find_exits (&lathe_maze_schema, self->level, room->exits);

  for (const LatheMazeFixture *f = room->fixtures; f < room->fixtures + room->n_fixtures; f++)
    if (f->kind == LATHE_MAZE_TEMPO || f->kind == LATHE_MAZE_AMP || f->kind == LATHE_MAZE_RESONATOR)
      mend_exits_around (self, f->cell);

  for (uint32_t i = 0; i < room->n_platforms; i++)
    for (uint32_t step = 0; step < room->platforms[i].route.length; step++)
      mend_exits_around (self, room->platforms[i].route.cells[step]);
}

void
frozen_maze_compile_room (LatheMazeGame *game, int index, LatheProblems *problems)
{
  LatheMazeRoom *room = &game->rooms[index];
  const Compiler self = { &game->base.pool, &game->base.world->rooms[index], room, index,
                          problems };

  read_settings (&self);
  read_terrain (&self);
  read_objects (&self);
  for (uint32_t i = 0; i < room->n_platforms; i++)
    lay_platform_route (&self, i);
  check_bodies (&self);
  make_clocks (&self);
  find_exits (&self);

  room->ground_moves = room->n_platforms + frozen_maze_count (room, LATHE_MAZE_TEMPO) > 0;
  room->can_be_won =
    frozen_maze_count (room, LATHE_MAZE_EXIT) > 0
    || (game->n_rooms == 1
        && (frozen_maze_count (room, LATHE_MAZE_TARGET) > 0 || room->clear_chasers));
  room->chasers_alike = true;
  LATHE_MAZE_EACH (i, room, LATHE_MAZE_CHASER)
    room->chasers_alike &=
      room->bodies[i].clock == room->bodies[room->spans[LATHE_MAZE_CHASER].first].clock;
}
