/* Recognises a crate level among mazes, and works out its distances and dead cells. */
#include "solve/crates/lathe-crate-board.h"

#include "rules/maze/lathe-maze-game.h"
#include "solve/crates/lathe-crate-trips.h"

#include <string.h>

static gboolean
has_only_crates (const LatheMazeGame *maze)
{
  const LatheMazeRoom *room = &maze->rooms[0];
  const char *terrain = maze->base.world->rooms[0].terrain;

  if (maze->n_rooms != 1 || lathe_maze_count (room, LATHE_MAZE_TARGET) == 0
      || room->n_cells > 16 * LATHE_MAX_BITS)
    return FALSE;

  for (int kind = LATHE_MAZE_CRATE; kind < LATHE_MAZE_N_KINDS; kind++)
    if (kind != LATHE_MAZE_CRATE && kind != LATHE_MAZE_TARGET && kind != LATHE_MAZE_EXIT
        && lathe_maze_count (room, kind) > 0)
      return FALSE;

  for (guint32 cell = 0; cell < room->n_cells; cell++)
    if (terrain[cell] != '#' && terrain[cell] != ' '
        && (terrain[cell] != '.' || (room->heights != NULL && room->heights[cell] != 1)))
      return FALSE;
  return TRUE;
}

/* Marks the cells that the player could reach with no crates, and returns their bounds. */
static LatheRect
find_floor (const LatheMazeRoom *room, guint32 player, guint8 *reached)
{
  g_autofree guint32 *queue = g_new (guint32, room->n_cells);
  LatheCell low = lathe_maze_to_cell (room, player), high = low;
  guint n_queued = 1;

  queue[0] = player;
  reached[player] = TRUE;
  for (guint i = 0; i < n_queued; i++)
    {
      LatheCell at = lathe_maze_to_cell (room, queue[i]);

      low = LATHE_CELL (MIN (low.x, at.x), MIN (low.y, at.y));
      high = LATHE_CELL (MAX (high.x, at.x), MAX (high.y, at.y));
      for (int direction = 0; direction < 4; direction++)
        {
          guint32 next = queue[i] + room->offsets[direction];

          if ((room->exits[queue[i]] >> direction & 1) && !reached[next])
            {
              reached[next] = TRUE;
              queue[n_queued++] = next;
            }
        }
    }
  return LATHE_RECT (low.x, low.y, high.x - low.x + 1, high.y - low.y + 1);
}

static void
copy_cells (LatheCrateBoard *self,
            const LatheMazeRoom *room,
            const LatheMazeState *state,
            const guint8 *reached,
            LatheRect bounds)
{
  g_autofree guint8 *has_crate = g_new0 (guint8, room->n_cells);

  LATHE_MAZE_EACH (body, room, LATHE_MAZE_CRATE)
    if (state->words[body] != LATHE_MAZE_GONE)
      has_crate[state->words[body]] = TRUE;

  for (guint32 index = 0; index < room->n_cells; index++)
    {
      LatheCell at = lathe_maze_to_cell (room, index);
      int cell = (at.y - bounds.y) * self->stride + at.x - bounds.x;

      if (!reached[index])
        {
          self->hopeless |= room->kinds[index] == LATHE_MAZE_TARGET && !has_crate[index];
          continue;
        }
      lathe_bits_add (self->floor, cell);
      if (room->kinds[index] == LATHE_MAZE_TARGET)
        lathe_bits_add (self->targets, cell);
      if (room->kinds[index] == LATHE_MAZE_EXIT)
        lathe_bits_add (self->exits, cell);
      if (has_crate[index])
        lathe_bits_add (self->start.crates, cell);
      if (index == state->words[0])
        self->start.player = cell;
    }
}

static void
measure_distances (LatheCrateBoard *self)
{
  g_autoptr (LatheCrateTrips) trips = lathe_crate_trips_new (self);
  int column = 0;

  self->distances = g_new0 (guint16, (gsize) self->n_cells * self->n_crates + 1);
  lathe_crate_trips_survey (trips, self->floor, self->start.player);

  LATHE_EACH_BIT (target, self->targets, self->words)
    {
      for (int cell = 0; cell < self->n_cells; cell++)
        self->distances[cell * self->n_crates + column] = LATHE_TOO_FAR;
      self->distances[target * self->n_crates + column] = 0;

      lathe_crate_trips_explore (trips, target, self->floor, self->floor, !self->pulling);
      for (int i = 0; i < trips->n_stops; i++)
        {
          guint16 *distance = &self->distances[trips->stops[i].cell * self->n_crates + column];

          *distance = MIN (*distance, MIN (trips->stops[i].n_pushes, LATHE_TOO_FAR / 4 - 1));
          lathe_bits_add (self->live, trips->stops[i].cell);
        }
      lathe_bits_add (self->live, target);
      column++;
    }

  if (self->n_spare > 0)
    lathe_bits_copy (self->live, self->floor, self->words);
}

static void
find_stuck_cells (LatheCrateBoard *self)
{
  LATHE_EACH_BIT (cell, self->floor, self->words)
    for (int axis = 0; axis < 2; axis++)
      {
        int a = cell - self->offsets[axis], b = cell + self->offsets[axis];

        if (!lathe_crate_board_has (self, self->floor, a)
            || !lathe_crate_board_has (self, self->floor, b)
            || (!lathe_bits_has (self->live, a) && !lathe_bits_has (self->live, b)))
          lathe_bits_add (self->stuck[axis], cell);
      }
}

static int
count_side_walls (const LatheCrateBoard *self, int cell, int direction)
{
  int across = self->offsets[direction ^ 1];

  return !lathe_crate_board_has (self, self->floor, cell + across)
         + !lathe_crate_board_has (self, self->floor, cell - across);
}

static void
find_tunnels (LatheCrateBoard *self)
{
  LATHE_EACH_BIT (cell, self->live, self->words)
    for (int direction = 0; direction < 4; direction++)
      if (!lathe_bits_has (self->targets, cell) && count_side_walls (self, cell, direction) > 0
          && count_side_walls (self, cell - self->offsets[direction], direction) == 2)
        lathe_bits_add (self->tunnels[direction], cell);
}

static void
fill_quartets (LatheCrateBoard *self)
{
  static const guint8 splits[8][4] = {
    { 0, 1, 2, 3 }, { 0, 2, 1, 3 }, { 0, 3, 1, 2 }, { 1, 2, 0, 3 },
    { 1, 3, 0, 2 }, { 2, 3, 0, 1 }, { 0, 1, 2, 3 }, { 0, 1, 2, 3 },
  };

  self->quartets = g_aligned_alloc (self->n_cells + 1, sizeof (LatheQuartet), sizeof (LatheLanes));
  for (int cell = 0; cell <= self->n_cells; cell++)
    {
      gint16 to[4];

      /* Crates that are not there go, for nothing, to targets that are not there. */
      for (int target = 0; target < 4; target++)
        if (cell < self->n_cells && target < self->n_crates)
          to[target] = (gint16) lathe_crate_board_get_distances (self, cell)[target];
        else
          to[target] = cell == self->n_cells && target >= self->n_crates ? 0 : LATHE_TOO_FAR;

      for (int place = 0; place < 4; place++)
        for (int lane = 0; lane < 8; lane++)
          self->quartets[cell].to[place][lane] = to[splits[lane][place]];
    }
}

LatheCrateBoard *
lathe_crate_board_new (const LatheGame *game, const void *state)
{
  const LatheMazeGame *maze = lathe_maze_from_game (game);
  g_autoptr (LatheCrateBoard) self = NULL;
  g_autofree guint8 *reached = NULL;
  LatheRect bounds;

  if (maze == NULL || !has_only_crates (maze))
    return NULL;

  reached = g_new0 (guint8, maze->rooms[0].n_cells);
  bounds = find_floor (&maze->rooms[0], ((const LatheMazeState *) state)->words[0], reached);
  if (bounds.width + 1 > LATHE_MAX_STRIDE || (bounds.width + 1) * bounds.height > LATHE_MAX_BITS)
    return NULL;

  self = g_new0 (LatheCrateBoard, 1);
  self->stride = bounds.width + 1;
  self->n_cells = self->stride * bounds.height - 1;
  self->words = (self->n_cells + 63) / 64;
  memcpy (self->offsets, (int[]){ -self->stride, 1, self->stride, -1 }, sizeof self->offsets);
  copy_cells (self, &maze->rooms[0], state, reached, bounds);

  self->n_crates = lathe_bits_count (self->start.crates, self->words);
  self->n_spare = self->n_crates - lathe_bits_count (self->targets, self->words);
  self->has_exits = lathe_maze_count (&maze->rooms[0], LATHE_MAZE_EXIT) > 0;
  self->hopeless |=
    self->n_spare < 0 || (self->has_exits && lathe_bits_first (self->exits, self->words) < 0);
  if (self->hopeless)
    return g_steal_pointer (&self);
  if (self->n_crates > LATHE_MAX_CRATES)
    return NULL;

  measure_distances (self);
  self->hopeless = !lathe_bits_within (self->start.crates, self->live, self->words);
  find_stuck_cells (self);
  if (self->n_spare == 0)
    find_tunnels (self);
  if (self->n_crates <= 4)
    fill_quartets (self);
  return g_steal_pointer (&self);
}

LatheCrateBoard *
lathe_crate_board_new_reversed (const LatheCrateBoard *board)
{
  LatheCrateBoard *self = g_memdup2 (board, sizeof *board);

  self->pulling = TRUE;
  self->quartets = NULL;
  lathe_bits_copy (self->targets, board->start.crates, self->words);
  lathe_bits_copy (self->start.crates, board->targets, self->words);
  memset (self->live, 0, sizeof self->live);
  measure_distances (self);
  return self;
}

void
lathe_crate_board_free (LatheCrateBoard *self)
{
  g_free (self->distances);
  g_aligned_free (self->quartets);
  g_free (self);
}

void
lathe_crate_board_flood (const LatheCrateBoard *self,
                         int cell,
                         const guint64 *open,
                         guint64 *reached)
{
  switch (self->words)
    {
    case 1:
      lathe_bits_flood (reached, cell, open, self->stride, 1);
      break;
    case 2:
      lathe_bits_flood (reached, cell, open, self->stride, 2);
      break;
    case 3:
      lathe_bits_flood (reached, cell, open, self->stride, 3);
      break;
    default:
      lathe_bits_flood (reached, cell, open, self->stride, self->words);
    }
}

void
lathe_crate_board_reach (const LatheCrateBoard *self,
                         const LatheCratePosition *position,
                         guint64 *reached)
{
  LatheBits open;

  lathe_bits_subtract (open, self->floor, position->crates, self->words);
  lathe_crate_board_flood (self, position->player, open, reached);
}

void
lathe_crate_board_walk (const LatheCrateBoard *self,
                        LatheCratePosition *position,
                        int cell,
                        LatheMoves *moves)
{
  guint16 queue[LATHE_MAX_BITS];
  guint8 onward[LATHE_MAX_BITS];
  LatheBits unseen;
  int n_queued = 1;

  lathe_bits_subtract (unseen, self->floor, position->crates, self->words);
  lathe_bits_flip (unseen, cell);
  queue[0] = cell;
  for (int i = 0; i < n_queued && lathe_bits_has (unseen, position->player); i++)
    for (int direction = 0; direction < 4; direction++)
      {
        int before = queue[i] - self->offsets[direction];

        if (lathe_crate_board_has (self, unseen, before))
          {
            lathe_bits_flip (unseen, before);
            onward[before] = direction;
            queue[n_queued++] = before;
          }
      }
  g_return_if_fail (!lathe_bits_has (unseen, position->player));

  for (; position->player != cell; position->player += self->offsets[onward[position->player]])
    lathe_moves_append (moves, onward[position->player]);
}

void
lathe_crate_board_push (const LatheCrateBoard *self,
                        LatheCratePosition *position,
                        int from,
                        int to,
                        LatheMoves *moves)
{
  int direction = 0;

  while (direction < 3 && from + self->offsets[direction] != to)
    direction++;
  lathe_crate_board_walk (self, position, from - self->offsets[direction], moves);
  lathe_moves_append (moves, direction);
  lathe_bits_flip (position->crates, from);
  lathe_bits_flip (position->crates, to);
  position->player = from;
}
