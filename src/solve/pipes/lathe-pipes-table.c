/* The track of a pipes board: where pieces can slide, and how far that is. */

#include "solve/pipes/lathe-pipes-search.h"

#include "core/path/lathe-path.h"

#include <string.h>

/* Returns how many cells it reached. */
static gsize
flood (const LathePipesTable *self, const guint8 *exits, int origin, guint32 *steps)
{
  const LathePathGraph graph = { LATHE_GRID_SQUARE, self->start.width, self->start.height, exits };
  guint32 reached[LATHE_PIPES_MAX_CELLS];

  return lathe_path_flood (&graph, LATHE_FLOOD_FROM, (guint32) origin, steps, reached);
}

static void
link_cell (LathePipesTable *self, int index)
{
  const int width = self->start.width;
  const LatheCell cell = LATHE_CELL (index % width, index / width);

  self->exits[index] = 0;
  for (int direction = 0; direction < 4; direction++)
    {
      const LatheCell ahead = lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, direction);
      const int next = lathe_flat_level_contains (self->game->world->rooms, ahead)
                         ? ahead.y * width + ahead.x
                         : -1;

      self->neighbours[index][direction] = (gint8) next;
      if (next >= 0 && (self->track >> index & self->track >> next & 1))
        self->exits[index] |= 1 << direction;
    }
}

void
lathe_pipes_table_init (LathePipesTable *self, const LatheGame *game, const void *state)
{
  const LathePipesBoard board = lathe_pipes_get_board (game, state);
  guint32 steps[LATHE_PIPES_MAX_CELLS];

  self->game = game;
  self->start = board;
  self->n_cells = board.width * board.height;
  self->track = 0;

  for (int cell = 0; cell < self->n_cells; cell++)
    {
      const LathePiece piece = board.pieces[cell];

      if (piece == LATHE_PIECE_GAP || (piece & LATHE_PIECE_MOVABLE))
        self->track |= LATHE_PIPES_BIT (cell);
      if ((piece & LATHE_PIECE_KIND) == LATHE_PIECE_SOURCE)
        self->source = cell;
      if ((piece & LATHE_PIECE_KIND) == LATHE_PIECE_SINK)
        self->sink = cell;
    }

  for (int cell = 0; cell < self->n_cells; cell++)
    link_cell (self, cell);

  memset (self->slides, LATHE_PIPES_FAR, (gsize) self->n_cells * sizeof self->slides[0]);
  for (int from = 0; from < self->n_cells; from++)
    {
      flood (self, self->exits, from, steps);
      for (int to = 0; to < self->n_cells; to++)
        self->slides[from][to] = (guint8) MIN (steps[to], LATHE_PIPES_FAR);
    }
}

/* Whether the track stays in one piece without any one of its cells, and is more than a ring. */
static gboolean
is_roomy (const LathePipesTable *self)
{
  const guint count = lathe_pipes_count_cells (self->track);
  guint32 steps[LATHE_PIPES_MAX_CELLS];
  guint8 exits[LATHE_PIPES_MAX_CELLS];
  guint n_exits = 0;

  memcpy (exits, self->exits, (gsize) self->n_cells);
  for (guint64 cells = self->track; cells != 0 && count > 1; cells &= cells - 1)
    {
      const int cell = LATHE_PIPES_FIRST (cells);

      /* The flood enters this cell, but does not pass through it. */
      exits[cell] = 0;
      if (flood (self, exits, LATHE_PIPES_FIRST (self->track ^ LATHE_PIPES_BIT (cell)), steps)
          < count)
        return FALSE;
      exits[cell] = self->exits[cell];
      n_exits += lathe_pipes_count_cells (exits[cell]);
    }

  return n_exits > 2 * count;
}

/* On a roomy track slides reach every even order (Wilson, 1974), and two twins make up the rest. */
gboolean
lathe_pipes_table_allows_all (const LathePipesTable *self)
{
  gboolean seen[256] = { FALSE };

  for (guint64 cells = self->track; cells != 0; cells &= cells - 1)
    {
      const LathePiece piece = self->start.pieces[LATHE_PIPES_FIRST (cells)];

      if (seen[piece])
        return is_roomy (self);
      seen[piece] = TRUE;
    }

  return FALSE;
}
