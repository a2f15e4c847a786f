/* Follows one crate over the floor. Two sides of a crate are joined exactly if the edges to them
 * lie in one biconnected block, so a single depth-first search answers for every cell at once. */
#include "solve/crates/lathe-crate-trips.h"

#include <string.h>

#define MARGIN (2 * LATHE_MAX_STRIDE)
#define NO_BLOCK (-1)

LatheCrateTrips *
lathe_crate_trips_new (const LatheCrateBoard *board)
{
  LatheCrateTrips *self = g_new0 (LatheCrateTrips, 1);

  self->board = board;
  self->stops = g_new (LatheCrateStop, 4 * board->n_cells);
  self->spots = g_new0 (LatheCrateSpot, board->n_cells + 2 * MARGIN) + MARGIN;
  self->visits = g_new (guint16, board->n_cells);
  return self;
}

void
lathe_crate_trips_free (LatheCrateTrips *self)
{
  g_free (self->stops);
  g_free (self->spots - MARGIN);
  g_free (self->visits);
  g_free (self);
}

static void
enter (LatheCrateTrips *self, int cell, int parent)
{
  self->visits[self->n_visits++] = cell;
  self->spots[cell] = (LatheCrateSpot){ self->n_visits, self->n_visits, parent, cell, 1 };
}

void
lathe_crate_trips_survey (LatheCrateTrips *self, const guint64 *open, int cell)
{
  const LatheCrateBoard *board = self->board;
  LatheCrateSpot *spots = self->spots;

  for (int i = 0; i < self->n_visits; i++)
    spots[self->visits[i]].order = 0;
  self->n_visits = self->n_stops = 0;

  enter (self, cell, cell);
  for (;;)
    {
      LatheCrateSpot *spot = &spots[cell];

      if (spot->next_direction < 4)
        {
          int next = cell + board->offsets[spot->next_direction++];

          if (spots[next].order != 0)
            spot->low = MIN (spot->low, spots[next].order);
          else if (lathe_crate_board_has (board, open, next))
            {
              enter (self, next, cell);
              cell = next;
            }
          continue;
        }
      if (spot->parent == cell)
        break;
      cell = spot->parent;
      spots[cell].low = MIN (spots[cell].low, spot->low);
      spots[cell].size += spot->size;
    }

  for (int i = 1; i < self->n_visits; i++)
    {
      LatheCrateSpot *spot = &spots[self->visits[i]];

      if (spot->low < spots[spot->parent].order)
        spot->block = spots[spot->parent].block;
    }
}

static inline int
get_block (const LatheCrateTrips *self, int cell, int side)
{
  const LatheCrateSpot *here = &self->spots[cell];
  const LatheCrateSpot *there = here + self->board->offsets[side];

  if (there->order == 0)
    return NO_BLOCK;
  return there->order > here->order ? there->block : here->block;
}

static inline guint
find_joined_sides (const LatheCrateTrips *self, int cell, int side)
{
  int block = get_block (self, cell, side);
  guint sides = 0;

  for (int other = 0; other < 4; other++)
    sides |= (guint) (get_block (self, cell, other) == block) << other;
  return sides;
}

static inline void
add_stop (LatheCrateTrips *self, LatheCrateStop stop)
{
  if (self->spots[stop.cell].sides_seen >> stop.side & 1)
    return;
  stop.sides = find_joined_sides (self, stop.cell, stop.side);
  self->spots[stop.cell].sides_seen |= stop.sides;
  self->stops[self->n_stops++] = stop;
}

void
lathe_crate_trips_explore (LatheCrateTrips *self,
                           int cell,
                           const guint64 *reach,
                           const guint64 *allowed,
                           gboolean pulling)
{
  const LatheCrateBoard *board = self->board;

  for (int i = 0; i < self->n_stops; i++)
    self->spots[self->stops[i].cell].sides_seen = 0;
  self->n_stops = 0;
  if (self->spots[cell].order == 0)
    return;

  for (int side = 0; side < 4; side++)
    if (get_block (self, cell, side) != NO_BLOCK
        && lathe_bits_has (reach, cell + board->offsets[side]))
      add_stop (self, (LatheCrateStop){ .cell = cell, .side = side });

  for (int i = 0; i < self->n_stops; i++)
    {
      LatheCrateStop stop = self->stops[i];

      for (guint sides = stop.sides; sides != 0; sides &= sides - 1)
        {
          int side = __builtin_ctz (sides);
          int offset = board->offsets[side];
          int to = pulling ? stop.cell + offset : stop.cell - offset;

          if (self->spots[pulling ? to + offset : to].order != 0 && lathe_bits_has (allowed, to))
            add_stop (self, (LatheCrateStop){ to, stop.n_pushes + 1, i, side });
        }
    }
}

int
lathe_crate_trips_count_pieces (const LatheCrateTrips *self, int cell)
{
  int n_pieces = self->spots[cell].parent != cell;

  for (int side = 0; side < 4; side++)
    {
      int next = cell + self->board->offsets[side];
      const LatheCrateSpot *spot = &self->spots[next];

      n_pieces += (spot->order != 0) & (spot->parent == cell) & (spot->block == next);
    }
  return n_pieces;
}

int
lathe_crate_trips_count_reach (const LatheCrateTrips *self, const LatheCrateStop *stop)
{
  int rest = self->n_visits - 1;

  for (int side = 0; side < 4; side++)
    {
      int next = stop->cell + self->board->offsets[side];
      const LatheCrateSpot *spot = &self->spots[next];

      if (spot->order == 0 || spot->parent != stop->cell || spot->block != next)
        continue;
      if (stop->sides >> side & 1)
        return spot->size;
      rest -= spot->size;
    }
  return rest;
}
