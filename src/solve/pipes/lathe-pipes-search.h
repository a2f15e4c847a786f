/* The parts of the search for pipes. It serves boards whose cells fit the bits of one word. */

#pragma once

#include "rules/pipes/lathe-pipes.h"
#include "solve/lathe-search.h"

#define LATHE_PIPES_MAX_CELLS 64
#define LATHE_PIPES_N_SHAPES 6
/* More moves than any piece needs to get anywhere, yet the sum of two fits a byte. */
#define LATHE_PIPES_FAR 120

#define LATHE_PIPES_BIT(cell) ((guint64) 1 << (cell))
#define LATHE_PIPES_FIRST(cells) __builtin_ctzll (cells)

/* There are seldom more than two, and the oldest processors have no instruction for it. */
static inline guint
lathe_pipes_count_cells (guint64 cells)
{
  guint count = 0;

  for (; cells != 0; cells &= cells - 1)
    count++;
  return count;
}

/* What never changes while a board is played. */
typedef struct
{
  const LatheGame *game;
  LathePipesBoard start;
  int n_cells;
  guint64 track; /* the cells that pieces slide over */
  int source;    /* its cell at the start */
  int sink;
  guint8 exits[LATHE_PIPES_MAX_CELLS];        /* along the track */
  gint8 neighbours[LATHE_PIPES_MAX_CELLS][4]; /* -1 off the board */
  /* The slides from one cell to another, or LATHE_PIPES_FAR. */
  guint8 slides[LATHE_PIPES_MAX_CELLS][LATHE_PIPES_MAX_CELLS];
} LathePipesTable;

void lathe_pipes_table_init (LathePipesTable *self, const LatheGame *game, const void *state);
/* For a board with one gap: whether its movable pieces can surely be put in any order. */
gboolean lathe_pipes_table_allows_all (const LathePipesTable *self);

/* Numbers the six pairs of openings; -1 for any other set. */
static inline int
lathe_pipes_get_shape (unsigned openings)
{
  static const gint8 shapes[16] = { -1, -1, -1, 0, -1, 1, 2, -1, -1, 3, 4, -1, 5, -1, -1, -1 };

  return shapes[openings & LATHE_PIECE_OPENINGS];
}

/* A way from source to sink for which there are pieces enough: the cells on the track that need
 * each shape. */
typedef struct
{
  guint64 cells[LATHE_PIPES_N_SHAPES];
  guint64 all;
} LathePipesRoute;

/* Appends routes to @routes until it has @max_routes. Returns TRUE if there are no others. */
gboolean lathe_pipes_list_routes (const LathePipesTable *table, GArray *routes, guint max_routes);

/* A LatheEstimate, whose data is a LathePipesTable. */
guint lathe_pipes_estimate (const void *state, gconstpointer data);

/* Searches a board with one gap, ends that stay put and nothing that turns, given all its routes.
 */
void lathe_pipes_deepen (LatheSolving *solving, const LathePipesTable *table, const GArray *routes);
