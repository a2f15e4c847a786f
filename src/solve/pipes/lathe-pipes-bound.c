/* A lower bound for any board: the cheapest way for the signal, where a cell costs the moves that
 * bring the nearest fitting piece to it. One piece may serve several cells, which only lowers it.
 */

#include "solve/pipes/lathe-pipes-search.h"

#include <string.h>

/* The rows of `costs`: the shapes of pipe, then the source's openings, then the sink's. */
#define SOURCE_ROWS LATHE_PIPES_N_SHAPES
#define SINK_ROWS (SOURCE_ROWS + 4)
#define N_ROWS (SINK_ROWS + 4)

/* A node is a cell with the direction in which the signal enters it. */
#define N_NODES (4 * LATHE_PIPES_MAX_CELLS)

typedef guint8 Row[LATHE_PIPES_MAX_CELLS];

typedef struct
{
  const LathePipesTable *table;
  guint8 reached[N_NODES];
  guint8 waiting[N_NODES];
  guint8 queue[N_NODES];
  guint head;
  guint tail;
  guint best;
} Flow;

static inline void
lower_row (guint8 *restrict row, const guint8 *restrict slides, guint8 turns)
{
  for (int cell = 0; cell < LATHE_PIPES_MAX_CELLS; cell++)
    {
      const guint8 cost = (guint8) (slides[cell] + turns);

      row[cell] = MIN (row[cell], cost);
    }
}

static void
price_cells (const LathePipesTable *table, const LathePiece *pieces, Row *costs)
{
  memset (costs, LATHE_PIPES_FAR, N_ROWS * sizeof (Row));

  for (int cell = 0; cell < table->n_cells; cell++)
    {
      LathePiece piece = pieces[cell];
      const int kind = piece & LATHE_PIECE_KIND;

      if (kind == 0 || (piece & LATHE_PIECE_OPENINGS) == 0)
        continue;

      for (guint8 turns = 0; turns == 0 || piece != pieces[cell]; turns++)
        {
          const int row = kind == LATHE_PIECE_PIPE     ? lathe_pipes_get_shape (piece)
                          : kind == LATHE_PIECE_SOURCE ? SOURCE_ROWS + __builtin_ctz (piece)
                                                       : SINK_ROWS + __builtin_ctz (piece);

          lower_row (costs[row], table->slides[cell], turns);
          piece = piece & LATHE_PIECE_ROTATABLE ? lathe_piece_turn (piece) : piece;
        }
    }
}

static inline void
send (Flow *self, int from, int direction, guint cost)
{
  const int cell = (int) self->table->neighbours[from][direction];
  const int node = 4 * cell + direction;

  if (cost >= self->best || cell < 0 || cost >= self->reached[node])
    return;

  self->reached[node] = (guint8) cost;
  if (!self->waiting[node])
    self->queue[self->tail++ % N_NODES] = (guint8) node;
  self->waiting[node] = TRUE;
}

/* A blank on the route must leave it, by a move that helps no other cell. */
static inline guint
count_blank (LathePiece piece)
{
  return (piece & (LATHE_PIECE_KIND | LATHE_PIECE_OPENINGS)) == LATHE_PIECE_PIPE;
}

guint
lathe_pipes_estimate (const void *state, gconstpointer data)
{
  const LathePipesTable *table = data;
  const LathePiece *pieces = lathe_pipes_get_board (table->game, state).pieces;
  Flow self = { table, .best = LATHE_PIPES_FAR };
  Row costs[N_ROWS];

  price_cells (table, pieces, costs);
  memset (self.reached, LATHE_PIPES_FAR, sizeof self.reached);

  for (int direction = 0; direction < 4; direction++)
    for (int cell = 0; cell < table->n_cells; cell++)
      send (&self, cell, direction, costs[SOURCE_ROWS + direction][cell]);

  while (self.head < self.tail)
    {
      const int node = self.queue[self.head++ % N_NODES];
      const int cell = node / 4;
      const int back = node % 4 ^ 2;
      const guint cost = self.reached[node] + count_blank (pieces[cell]);

      self.waiting[node] = FALSE;
      self.best = MIN (self.best, cost + costs[SINK_ROWS + back][cell]);
      for (int onward = 0; onward < 4; onward++)
        if (onward != back)
          send (&self, cell, onward,
                cost + costs[lathe_pipes_get_shape (1u << back | 1u << onward)][cell]);
    }

  return self.best;
}
