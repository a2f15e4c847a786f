/* Compiles a maze: joins its rooms by their passages and channels, and lays out its states. */

#include "frozen-maze-private.h"

#include <stdlib.h>
#include <string.h>

/* A room, or a fixture in it, under a name that others may share. */
typedef struct
{
  const char *name;
  int room;
  LatheMazeFixture *fixture;
} Member;

typedef struct
{
  Member *items;
  size_t count;
  size_t capacity;
} Members;

static LathePlace
locate (const LatheMazeGame *game, int room, const LatheMazeFixture *fixture)
{
  return LATHE_AT_OBJECT (room, fixture->id,
                          frozen_maze_to_cell (&game->rooms[room], fixture->cell));
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (((const Member *) a)->name, ((const Member *) b)->name);
}

static int
compare_members (const void *a, const void *b)
{
  const Member *first = a;
  const Member *second = b;
  const int order = compare_names (a, b);

  if (order != 0 || first->room != second->room)
    return order != 0 ? order : first->room - second->room;
  return (first->fixture > second->fixture) - (first->fixture < second->fixture);
}

static void
gather (Members *members, LatheMazeGame *game, int index, LatheMazeKind kind, const char *property)
{
  const LatheMazeRoom *room = &game->rooms[index];

  LATHE_MAZE_EACH (i, room, kind)
    {
      const LatheValue *object = frozen_maze_get_object (game, index, room->fixtures[i].id);
      const char *name =
        lathe_properties_get_text (frozen_maze_get_properties (kind), object, property);

      LATHE_PUSH (members->items, members->count, members->capacity) =
        (Member){ name, index, &room->fixtures[i] };
    }
}

static void
sort (Members *members)
{
  if (members->count > 1)
    qsort (members->items, members->count, sizeof (Member), compare_members);
}

/* The end of the run of sorted members that share the name of the one at @first. */
static size_t
find_group_end (const Members *members, size_t first)
{
  size_t end = first + 1;

  while (end < members->count && compare_names (&members->items[first], &members->items[end]) == 0)
    end++;
  return end;
}

static void
number_colours (LatheMazeGame *game, int index)
{
  LatheMazeRoom *room = &game->rooms[index];
  Members members = { 0 };

  gather (&members, game, index, LATHE_MAZE_KEY, "color");
  gather (&members, game, index, LATHE_MAZE_DOOR, "color");
  sort (&members);

  room->colours = LATHE_POOL_NEW (&game->base.pool, const char *, members.count);
  for (size_t i = 0; i < members.count; i++)
    {
      if (i == 0 || compare_names (&members.items[i - 1], &members.items[i]) != 0)
        room->colours[room->n_colours++] = members.items[i].name;
      members.items[i].fixture->group = room->n_colours - 1;
    }

  free (members.items);
}

static void
pair_portals (LatheMazeGame *game, int index, LatheProblems *problems)
{
  Members members = { 0 };

  gather (&members, game, index, LATHE_MAZE_PORTAL, "channel");
  sort (&members);

  for (size_t first = 0, end; first < members.count; first = end)
    {
      const Member *group = &members.items[first];

      end = find_group_end (&members, first);
      if (end - first == 2)
        {
          group[0].fixture->to = group[1].fixture->cell;
          group[1].fixture->to = group[0].fixture->cell;
        }
      else
        lathe_problems_add (problems, locate (game, index, members.items[end - 1].fixture),
                            N_ ("The channel “%s” must have exactly two portals, but has %d"),
                            group->name, (int) (end - first));
    }

  free (members.items);
}

static void
add_channel (LatheMazeGame *game, const Member *group, size_t count, LatheProblems *problems)
{
  const uint32_t channel = game->n_channels++;
  int n_plates = 0;

  for (size_t i = 0; i < count; i++)
    n_plates += group[i].fixture->kind == LATHE_MAZE_PLATE;

  for (size_t i = 0; i < count; i++)
    {
      LatheMazeFixture *fixture = group[i].fixture;
      const LatheValue *object = frozen_maze_get_object (game, group[i].room, fixture->id);

      fixture->group = channel;
      if (fixture->kind == LATHE_MAZE_LOCK)
        fixture->needs = (uint32_t) lathe_value_get_int (object, "needs", n_plates);
      else if (!fixture->hold)
        {
          fixture->bit = game->n_latches++;
          game->latch_channels[fixture->bit] = channel;
        }

      if (fixture->needs > (uint32_t) n_plates)
        lathe_problems_add (problems, locate (game, group[i].room, fixture),
                            N_ ("This lock needs more plates (%d) than the channel “%s” has (%d)"),
                            (int) fixture->needs, group->name, n_plates);
    }
}

static void
number_channels (LatheMazeGame *game, LatheProblems *problems)
{
  Members members = { 0 };

  for (int room = 0; room < (int) game->n_rooms; room++)
    {
      gather (&members, game, room, LATHE_MAZE_PLATE, "channel");
      gather (&members, game, room, LATHE_MAZE_LOCK, "channel");
    }
  sort (&members);

  game->latch_channels = LATHE_POOL_NEW (&game->base.pool, uint32_t, members.count);
  for (size_t first = 0, end; first < members.count; first = end)
    {
      end = find_group_end (&members, first);
      add_channel (game, &members.items[first], end - first, problems);
    }

  free (members.items);
}

static bool
can_arrive_at (const LatheMazeGame *game, int index, LatheCell cell)
{
  const LatheFlatLevel *level = &game->base.world->rooms[index];
  const LatheMazeRoom *room = &game->rooms[index];
  uint32_t at;

  if (!lathe_flat_level_contains (level, cell))
    return false;

  at = frozen_maze_to_index (room, cell);
  return level->terrain[at] == '.'
         && (room->kinds[at] == LATHE_MAZE_FLOOR || room->kinds[at] == LATHE_MAZE_PASSAGE)
         && !frozen_maze_starts_covered (room, at);
}

static void
join_passages (LatheMazeGame *game, LatheProblems *problems)
{
  Members rooms = { 0 };
  Members passages = { 0 };

  for (int room = 0; room < (int) game->n_rooms; room++)
    {
      LATHE_PUSH (rooms.items, rooms.count, rooms.capacity) =
        (Member){ game->base.world->rooms[room].id, room };
      gather (&passages, game, room, LATHE_MAZE_PASSAGE, "to");
    }
  sort (&rooms);

  for (size_t i = 0; i < passages.count; i++)
    {
      const Member *passage = &passages.items[i];
      const Member *to = bsearch (passage, rooms.items, rooms.count, sizeof *to, compare_names);
      const LatheValue *object = frozen_maze_get_object (game, passage->room, passage->fixture->id);
      LatheCell at = LATHE_NO_CELL;

      lathe_cell_from_value (lathe_value_get (object, "at"), &at);
      if (to != NULL && can_arrive_at (game, to->room, at))
        {
          passage->fixture->room = to->room;
          passage->fixture->to = frozen_maze_to_index (&game->rooms[to->room], at);
        }
      else
        lathe_problems_add (
          problems, locate (game, passage->room, passage->fixture),
          N_ ("This passage must lead to bare floor or a passage, which %d,%d in “%s” is not"),
          at.x, at.y, passage->name);
    }

  free (rooms.items);
  free (passages.items);
}

static void
find_start (LatheMazeGame *game, LatheProblems *problems)
{
  bool can_be_won = false;

  game->start_cell = LATHE_MAZE_GONE;
  for (int index = 0; index < (int) game->n_rooms; index++)
    {
      const LatheMazeRoom *room = &game->rooms[index];
      const LatheMazeBody *player = &room->bodies[0];

      can_be_won |= room->can_be_won;
      if (player->cell == LATHE_MAZE_GONE)
        continue;

      if (game->start_cell != LATHE_MAZE_GONE)
        lathe_problems_add (
          problems, LATHE_AT_OBJECT (index, player->id, frozen_maze_to_cell (room, player->cell)),
          N_ ("There must be only one player in rooms that are joined by passages"));
      else
        {
          game->base.start_room = index;
          game->start_cell = player->cell;
        }
    }

  if (game->start_cell == LATHE_MAZE_GONE)
    lathe_problems_add (problems, LATHE_IN_WORLD, N_ ("There is no player"));

  if (!can_be_won && game->n_rooms > 1)
    lathe_problems_add (problems, LATHE_IN_WORLD, N_ ("None of the joined rooms has an exit"));
  else if (!can_be_won)
    lathe_problems_add (
      problems, LATHE_IN_WORLD,
      N_ ("There is no way to win: add an exit or a target, or have all chasers cleared"));
}

static uint32_t
count_words (uint32_t n_bits)
{
  return (n_bits + 31) / 32;
}

/* Each part is as large as the room that needs most of it. */
static void
lay_out_state (LatheMazeGame *game)
{
  const uint32_t room_words = game->n_rooms > 1 ? count_words (game->n_rooms) : 0;
  LatheMazeLayout *layout = &game->layout;
  uint32_t bodies = 0, clocks = 0, movers = 0, colours = 0, marks = 0;

  for (const LatheMazeRoom *room = game->rooms; room < game->rooms + game->n_rooms; room++)
    {
      bodies = LATHE_MAX (bodies, room->n_bodies);
      clocks = LATHE_MAX (clocks, room->n_clocks);
      movers = LATHE_MAX (movers, frozen_maze_count (room, LATHE_MAZE_MOVER));
      colours = LATHE_MAX (colours, room->n_colours);
      marks = LATHE_MAX (marks, room->n_marks);
    }

  layout->phases = bodies;
  layout->strides = layout->phases + clocks;
  layout->keys = layout->strides + movers;
  layout->marks = layout->keys + colours;
  layout->latches = layout->marks + count_words (marks);
  layout->lit = layout->latches + count_words (game->n_latches);
  layout->entrance = layout->lit + game->n_channels;
  layout->visited = layout->entrance + (game->n_rooms > 1);
  layout->crossed = layout->visited + room_words;
  layout->end = layout->crossed + room_words;
  game->base.state_size = sizeof (LatheMazeState) + layout->end * sizeof (uint32_t);
}

static size_t
reserve_scratch (LatheMazeGame *game, size_t size)
{
  const size_t offset = game->base.scratch_size;

  game->base.scratch_size += (size + 15) & ~(size_t) 15;
  return offset;
}

static void
lay_out_scratch (LatheMazeGame *game)
{
  const size_t bodies = game->layout.phases;
  size_t cells = 0, fixtures = 0, optics = 0;

  for (const LatheMazeRoom *room = game->rooms; room < game->rooms + game->n_rooms; room++)
    {
      cells = LATHE_MAX (cells, room->n_cells);
      fixtures = LATHE_MAX (fixtures, room->n_fixtures);
      optics = LATHE_MAX (optics, room->n_fixtures - room->spans[LATHE_MAZE_AMP].first);
      if (frozen_maze_count (room, LATHE_MAZE_CHASER) > 0)
        game->max_hunted_cells = LATHE_MAX (game->max_hunted_cells, room->n_cells);
    }

  game->scratch.occupants = reserve_scratch (game, cells * sizeof (uint32_t));
  game->scratch.shown = reserve_scratch (game, (bodies + fixtures) * sizeof (int));
  game->scratch.stunned = reserve_scratch (game, bodies * sizeof (bool));
  game->scratch.optics = reserve_scratch (game, fixtures);
  game->scratch.rays = reserve_scratch (game, (4 * optics + 1) * sizeof (LatheMazeRay));
  game->scratch.planner = reserve_scratch (game, frozen_maze_planner_size (game));
}

void
frozen_maze_compile (LatheGame *game, LatheProblems *problems)
{
  LatheMazeGame *maze = (LatheMazeGame *) game;

  maze->n_rooms = (uint32_t) game->world->n_rooms;
  maze->rooms = LATHE_POOL_NEW (&game->pool, LatheMazeRoom, maze->n_rooms);
  for (int room = 0; room < (int) maze->n_rooms; room++)
    {
      frozen_maze_compile_room (maze, room, problems);
      number_colours (maze, room);
      pair_portals (maze, room, problems);
    }

  find_start (maze, problems);
  number_channels (maze, problems);
  join_passages (maze, problems);

  game->max_moves = LATHE_MAZE_WAIT + 1;
  lay_out_state (maze);
  lay_out_scratch (maze);
  frozen_maze_compile_key (maze);
}
