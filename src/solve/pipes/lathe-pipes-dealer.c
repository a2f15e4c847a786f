/* Lays out solved pipes boards at random, and shuffles boards by legal moves. */

#include "solve/pipes/lathe-pipes-dealer.h"

#include <string.h>

#define LOOSE_PIPE (LATHE_PIECE_PIPE | LATHE_PIECE_MOVABLE)
#define MAX_TRIES 200

typedef struct
{
  guint8 from;
  guint8 to; /* the same cell for a turn */
} Shift;

static LatheCell
to_cell (const LatheDeal *self, int index)
{
  return LATHE_CELL (index % self->width, index / self->width);
}

/* -1 off the board. */
static int
get_neighbour (const LatheDeal *self, int index, int direction)
{
  const LatheCell cell = lathe_grid_neighbour (LATHE_GRID_SQUARE, to_cell (self, index), direction);

  if (!lathe_rect_contains (LATHE_RECT (0, 0, self->width, self->height), cell))
    return -1;
  return cell.y * self->width + cell.x;
}

static void
begin (LatheDeal *self, int width, int height)
{
  *self = (LatheDeal){ width, height, .last_filled = -1, .last_emptied = -1 };
  for (int cell = 0; cell < width * height; cell++)
    self->homes[cell] = (guint8) cell;
}

/* One random walk that never crosses itself. Returns its pipes, or 0 if it got stuck. */
static int
wander (LatheDeal *self, int source, int sink, LatheRandom *dice)
{
  int n_pipes = -1;

  memset (self->pieces, LATHE_PIECE_GAP, sizeof self->pieces);
  self->pieces[source] = LATHE_PIECE_SOURCE;

  for (int cell = source; cell != sink; n_pipes++)
    {
      int directions[] = { 0, 1, 2, 3 };
      int next = -1, i;

      lathe_random_shuffle (dice, directions, 4, sizeof *directions);
      for (i = 0; i < 4 && (next < 0 || self->pieces[next] != LATHE_PIECE_GAP); i++)
        next = get_neighbour (self, cell, directions[i]);
      if (next < 0 || self->pieces[next] != LATHE_PIECE_GAP)
        return 0;

      self->pieces[cell] |= 1 << directions[i - 1];
      self->pieces[next] =
        (next == sink ? LATHE_PIECE_SINK : LOOSE_PIPE) | 1 << (directions[i - 1] ^ 2);
      cell = next;
    }

  return n_pipes;
}

static gboolean
is_on_rim (const LatheDeal *self, LatheCell cell)
{
  return cell.x == 0 || cell.y == 0 || cell.x == self->width - 1 || cell.y == self->height - 1;
}

static gboolean
lay_route (LatheDeal *self, const LatheDealRecipe *recipe, LatheRandom *dice)
{
  const int n_cells = self->width * self->height;
  const int most_pipes = n_cells - 2 - recipe->gaps - recipe->blanks;
  const int apart = (self->width + self->height) / 2;

  for (int i = 0; i < MAX_TRIES; i++)
    {
      const int source = recipe->corners ? 0 : (int) lathe_random_below (dice, (guint32) n_cells);
      const int sink =
        recipe->corners ? n_cells - 1 : (int) lathe_random_below (dice, (guint32) n_cells);
      const LatheCell from = to_cell (self, source), to = to_cell (self, sink);
      int n_pipes;

      /* A crowded board may have no room for a route between ends that are far apart. */
      if (!is_on_rim (self, from) || !is_on_rim (self, to)
          || lathe_grid_distance (LATHE_GRID_SQUARE, from, to) < MIN (apart, most_pipes + 1))
        continue;

      n_pipes = wander (self, source, sink, dice);
      if (n_pipes > 0 && n_pipes <= most_pipes)
        return TRUE;
    }

  return FALSE;
}

static LathePiece
pick_pipe (LatheRandom *dice)
{
  const guint32 first = lathe_random_below (dice, 4);

  return (LathePiece) (LOOSE_PIPE | 1 << first
                       | 1 << (first + 1 + lathe_random_below (dice, 3)) % 4);
}

/* Flips @flag on @count random pieces that are no ends and have the bits @needed. */
static gboolean
flip_some (LatheDeal *self, int count, int flag, int needed, const guint8 *order)
{
  for (int i = 0; i < self->width * self->height && count > 0; i++)
    {
      LathePiece *piece = &self->pieces[order[i]];

      if ((*piece & LATHE_PIECE_KIND) == LATHE_PIECE_PIPE && (*piece & needed))
        {
          *piece ^= flag;
          count--;
        }
    }

  return count == 0;
}

gboolean
lathe_deal_lay_out (LatheDeal *self, const LatheDealRecipe *recipe, LatheRandom *dice)
{
  const gsize n_cells = (gsize) recipe->width * (gsize) recipe->height;
  guint8 order[LATHE_DEAL_MAX_CELLS];
  int n_spare = 0;

  begin (self, recipe->width, recipe->height);
  if (!lay_route (self, recipe, dice))
    return FALSE;

  memcpy (order, self->homes, n_cells);
  lathe_random_shuffle (dice, order, n_cells, 1);
  for (gsize i = 0; i < n_cells; i++)
    if (self->pieces[order[i]] == LATHE_PIECE_GAP && n_spare++ >= recipe->gaps)
      self->pieces[order[i]] =
        n_spare <= recipe->gaps + recipe->blanks ? LOOSE_PIPE : pick_pipe (dice);

  lathe_random_shuffle (dice, order, n_cells, 1);
  if (!flip_some (self, recipe->fixed, LATHE_PIECE_MOVABLE, LATHE_PIECE_MOVABLE, order))
    return FALSE;

  /* A piece that is asked to be fixed does not turn either, unless no others are left. */
  for (gsize i = 0; i < n_cells / 2; i++)
    {
      const guint8 cell = order[i];

      order[i] = order[n_cells - 1 - i];
      order[n_cells - 1 - i] = cell;
    }
  return flip_some (self, recipe->rotatable, LATHE_PIECE_ROTATABLE, LATHE_PIECE_OPENINGS, order);
}

gboolean
lathe_deal_read (LatheDeal *self, const LatheFlatLevel *level)
{
  if (level->width * level->height > LATHE_DEAL_MAX_CELLS)
    return FALSE;

  begin (self, level->width, level->height);
  lathe_pipes_read_level (level, self->pieces);
  return TRUE;
}

void
lathe_deal_reshape (LatheDeal *self, int percent, LatheRandom *dice)
{
  for (int cell = 0; cell < self->width * self->height; cell++)
    if ((self->pieces[cell] & LATHE_PIECE_KIND) == LATHE_PIECE_PIPE && !(self->pinned >> cell & 1)
        && lathe_random_chance (dice, percent))
      self->pieces[cell] =
        (self->pieces[cell] & ~LATHE_PIECE_OPENINGS) | (pick_pipe (dice) & LATHE_PIECE_OPENINGS);
}

static guint32
list_shifts (const LatheDeal *self, Shift *shifts)
{
  guint32 count = 0;

  for (int cell = 0; cell < self->width * self->height; cell++)
    {
      if (self->pinned >> cell & 1)
        continue;
      if (self->pieces[cell] & LATHE_PIECE_ROTATABLE)
        shifts[count++] = (Shift){ (guint8) cell, (guint8) cell };

      for (int direction = 0; direction < 4 && self->pieces[cell] == LATHE_PIECE_GAP; direction++)
        {
          const int from = get_neighbour (self, cell, direction);

          if (from >= 0 && (self->pieces[from] & LATHE_PIECE_MOVABLE)
              && !(self->pinned >> from & 1))
            shifts[count++] = (Shift){ (guint8) from, (guint8) cell };
        }
    }

  return count;
}

gboolean
lathe_deal_shuffle (LatheDeal *self, int n_moves, LatheRandom *dice)
{
  Shift shifts[4 * LATHE_DEAL_MAX_CELLS];

  for (int move = 0; move < n_moves; move++)
    {
      const guint32 count = list_shifts (self, shifts);
      Shift shift;

      if (count == 0)
        return FALSE;

      do
        shift = shifts[lathe_random_below (dice, count)];
      while (count > 1 && shift.from == self->last_filled && shift.to == self->last_emptied);

      if (shift.from == shift.to)
        {
          self->pieces[shift.to] = lathe_piece_turn (self->pieces[shift.to]);
          continue;
        }

      self->pieces[shift.to] = self->pieces[shift.from];
      self->homes[shift.to] = self->homes[shift.from];
      self->pieces[shift.from] = LATHE_PIECE_GAP;
      self->last_filled = shift.to;
      self->last_emptied = shift.from;
    }

  return TRUE;
}

LatheFlatWorld *
lathe_deal_new_world (const LatheDeal *self)
{
  LatheFlatWorld *world = lathe_flat_world_new (lathe_rule_set_pipes.id, 1);

  lathe_flat_level_init (world->rooms, lathe_rule_set_pipes.id, self->width, self->height, '.');
  lathe_pipes_write_level (world->rooms, self->pieces);
  return world;
}
