/* Chooses which relaxed levels to solve, and reads a state's bound from their tables. */
#include "solve/general/lathe-maze-bound.h"

#include "solve/general/lathe-relaxed-maze.h"

#define MOST_ENTRIES (1u << 20)
#define MOST_CRATES 64

static void
number_places (LatheMazeBound *self, gsize n_cells)
{
  const LatheMazeGame *maze = self->maze;

  self->places = g_new (LatheMazePlace, n_cells);
  self->numbers = g_new (guint32 *, maze->n_rooms);
  for (guint32 index = 0; index < maze->n_rooms; index++)
    {
      const LatheMazeRoom *room = &maze->rooms[index];

      self->numbers[index] = g_new0 (guint32, room->n_cells);
      for (guint32 cell = 0; cell < room->n_cells; cell++)
        if (room->kinds[cell] != LATHE_MAZE_WALL && room->kinds[cell] != LATHE_MAZE_VOID)
          {
            self->has_leaps |= room->kinds[cell] == LATHE_MAZE_ICE
                               || room->kinds[cell] == LATHE_MAZE_PORTAL
                               || room->kinds[cell] == LATHE_MAZE_PLATFORM;
            self->numbers[index][cell] = self->n_places;
            self->places[self->n_places++] = (LatheMazePlace){ index, cell };
          }
      self->has_exits |= lathe_maze_count (room, LATHE_MAZE_EXIT) > 0;
    }
}

static void
add_milestone (LatheMazeBound *self, gboolean is_key, guint32 index)
{
  for (guint i = 0; i < self->n_milestones; i++)
    if (self->milestones[i].is_key == is_key && self->milestones[i].index == index)
      return;
  if (self->n_milestones < LATHE_MAX_MILESTONES
      && self->n_places <= MOST_ENTRIES >> (self->n_milestones + 1))
    self->milestones[self->n_milestones++] = (LatheMilestone){ is_key, index };
}

/* Only what opens something is worth doubling the table for. */
static void
choose_milestones (LatheMazeBound *self)
{
  const LatheMazeGame *maze = self->maze;

  for (const LatheMazeRoom *room = maze->rooms; room < maze->rooms + maze->n_rooms; room++)
    {
      LATHE_MAZE_EACH (i, room, LATHE_MAZE_DOOR)
        add_milestone (self, TRUE, room->fixtures[i].group);
      LATHE_MAZE_EACH (i, room, LATHE_MAZE_LOCK)
        for (guint32 latch = 0;
             latch < maze->n_latches && self->n_milestones < LATHE_MAX_MILESTONES; latch++)
          if (maze->latch_channels[latch] == room->fixtures[i].group)
            add_milestone (self, FALSE, latch);
    }
}

static gboolean
can_start_over (const LatheMazeGame *maze)
{
  const LatheMazeRoom *room = &maze->rooms[0];

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_PLATE)
    if (room->fixtures[i].teleport && !room->fixtures[i].hold)
      return TRUE;
  return maze->n_rooms > 1 || lathe_maze_count (room, LATHE_MAZE_PASSAGE) > 0;
}

LatheMazeBound *
lathe_maze_bound_new (const LatheMazeGame *maze)
{
  const LatheMazeRoom *room = &maze->rooms[0];
  LatheMazeBound *self;
  gsize n_cells = 0;

  for (guint32 index = 0; index < maze->n_rooms; index++)
    n_cells += maze->rooms[index].n_cells;
  if (n_cells > MOST_ENTRIES)
    return NULL;

  self = g_new0 (LatheMazeBound, 1);
  self->maze = maze;
  number_places (self, n_cells);
  if (self->has_exits)
    choose_milestones (self);
  if (!can_start_over (maze) && lathe_maze_count (room, LATHE_MAZE_CRATE) <= MOST_CRATES)
    self->n_targets = lathe_maze_count (room, LATHE_MAZE_TARGET);

  self->chasers_stay = maze->n_rooms == 1 && room->clear_chasers && !room->beam
                       && lathe_maze_count (room, LATHE_MAZE_CHASER) > 0
                       && lathe_maze_count (room, LATHE_MAZE_TRAP) == 0
                       && lathe_maze_count (room, LATHE_MAZE_TEMPO) == 0;
  return self;
}

void
lathe_maze_bound_free (LatheMazeBound *self)
{
  for (guint32 index = 0; index < self->maze->n_rooms; index++)
    g_free (self->numbers[index]);
  g_free (self->numbers);
  g_free (self->places);
  lathe_block_clear (&self->to_exit);
  lathe_block_clear (&self->pushes);
  lathe_block_clear (&self->with_crate);
  g_free (self);
}

void
lathe_maze_bound_build_rough (LatheMazeBound *self, LatheMeter *meter)
{
  if (self->has_exits)
    lathe_relaxed_graph_measure (self->n_places, lathe_relaxed_maze_walk, self, &self->to_exit,
                                 meter);
  if (self->n_targets > 0 && self->maze->rooms[0].n_platforms == 0)
    lathe_relaxed_graph_measure (self->n_places, lathe_relaxed_maze_push, self, &self->pushes,
                                 meter);
}

static guint32
count_milestone_entries (const LatheMazeBound *self)
{
  return self->n_milestones > 0 ? self->n_places << self->n_milestones : 0;
}

static guint32
count_crate_entries (const LatheMazeBound *self)
{
  guint64 n_entries = (guint64) self->n_places * self->n_places;

  return self->n_targets > 0 && n_entries <= MOST_ENTRIES ? n_entries : 0;
}

guint32
lathe_maze_bound_measure_fine (const LatheMazeBound *self)
{
  return count_milestone_entries (self) + count_crate_entries (self);
}

void
lathe_maze_bound_build_fine (LatheMazeBound *self, LatheMeter *meter)
{
  if (count_milestone_entries (self) > 0)
    {
      lathe_block_clear (&self->to_exit);
      self->n_tracked = self->n_milestones;
      lathe_relaxed_graph_measure (count_milestone_entries (self), lathe_relaxed_maze_walk, self,
                                   &self->to_exit, meter);
    }
  if (count_crate_entries (self) > 0)
    lathe_relaxed_graph_measure (count_crate_entries (self), lathe_relaxed_maze_walk_with_crate,
                                 self, &self->with_crate, meter);
}

static gboolean
has_had_key (const LatheMazeGame *maze, const LatheMazeState *state, guint32 colour)
{
  const LatheMazeRoom *room = &maze->rooms[state->room];

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_KEY)
    if (room->fixtures[i].group == colour
        && lathe_maze_test_bit (state->words + maze->layout.marks, room->fixtures[i].bit))
      return TRUE;
  return FALSE;
}

static guint
estimate_walk (const LatheMazeBound *self, const LatheMazeState *state)
{
  const guint32 *latches = state->words + self->maze->layout.latches;
  guint reached = 0;

  for (guint i = 0; i < self->n_tracked; i++)
    {
      guint32 index = self->milestones[i].index;

      reached |= (guint) (self->milestones[i].is_key ? has_had_key (self->maze, state, index)
                                                     : lathe_maze_test_bit (latches, index))
                 << i;
    }
  return lathe_block_index (&self->to_exit, guint16,
                            reached * self->n_places + self->numbers[state->room][state->words[0]]);
}

/* Looks each crate up in @table, at its place * @stride, and gives the values in rising order.
 * FALSE if fewer crates than targets have one. */
static gboolean
rate_crates (const LatheMazeBound *self,
             const LatheMazeState *state,
             const guint16 *table,
             guint32 stride,
             guint16 *values)
{
  guint n_values = 0;

  LATHE_MAZE_EACH (i, &self->maze->rooms[0], LATHE_MAZE_CRATE)
    {
      guint16 value = state->words[i] == LATHE_MAZE_GONE
                        ? LATHE_RELAXED_NEVER
                        : table[self->numbers[0][state->words[i]] * stride];
      guint place = n_values;

      if (value == LATHE_RELAXED_NEVER)
        continue;
      for (; place > 0 && values[place - 1] > value; place--)
        values[place] = values[place - 1];
      values[place] = value;
      n_values++;
    }
  return n_values >= self->n_targets;
}

/* For want of the finer table: the player must come to some crate before the first of @n_pushes,
 * and to each that lacks a target before its own. */
static guint
add_walk_to_crates (const LatheMazeBound *self, const LatheMazeState *state, guint n_pushes)
{
  const LatheMazeRoom *room = &self->maze->rooms[0];
  LatheCell player = lathe_maze_to_cell (room, state->words[0]);
  gboolean all_needed = lathe_maze_count (room, LATHE_MAZE_CRATE) == self->n_targets;
  guint nearest = G_MAXUINT, longest = 0;

  LATHE_MAZE_EACH (i, room, LATHE_MAZE_CRATE)
    if (state->words[i] != LATHE_MAZE_GONE)
      {
        guint own = lathe_block_index (&self->pushes, guint16, self->numbers[0][state->words[i]]);
        guint walk = lathe_grid_distance (LATHE_GRID_SQUARE, player,
                                          lathe_maze_to_cell (room, state->words[i]))
                     - 1;

        nearest = MIN (nearest, walk);
        if (all_needed && own > 0)
          longest = MAX (longest, walk + own);
      }
  return MAX (nearest + n_pushes, longest);
}

guint
lathe_maze_bound_estimate (const void *position, gconstpointer bound)
{
  const LatheMazeBound *self = bound;
  const LatheMazeState *state = position;
  guint16 values[MOST_CRATES];
  guint estimate = 0;

  if (self->to_exit.size > 0)
    estimate = estimate_walk (self, state);
  if (estimate == LATHE_RELAXED_NEVER || self->chasers_stay)
    return LATHE_NEVER;

  /* A win takes as many crates as there are targets, so at best the easiest ones. */
  if (self->with_crate.size > 0)
    {
      const guint16 *table = self->with_crate.data;

      if (!rate_crates (self, state, table + self->numbers[0][state->words[0]], self->n_places,
                        values))
        return LATHE_NEVER;
      estimate = MAX (estimate, values[self->n_targets - 1]);
    }

  /* A turn pushes one crate at most. */
  if (self->pushes.size > 0)
    {
      guint n_pushes = 0;

      if (!rate_crates (self, state, self->pushes.data, 1, values))
        return LATHE_NEVER;
      for (guint32 i = 0; i < self->n_targets; i++)
        n_pushes += values[i];
      if (n_pushes > 0 && !self->has_leaps && self->with_crate.size == 0)
        n_pushes = add_walk_to_crates (self, state, n_pushes);
      estimate = MAX (estimate, n_pushes);
    }
  return estimate;
}
