/* The Hungarian method, by shortest augmenting paths. */
#include "solve/crates/lathe-crate-matching.h"

#include <string.h>

#define UNMATCHED (-1)
#define NO_WAY (G_MAXINT / 2)

/* Finds a column for @row, moving others as needed. FALSE if there is none. */
static gboolean
augment (LatheMatchingLine *lines, const LatheCrateBoard *board, int row)
{
  int n = board->n_crates;
  int slack[LATHE_MAX_CRATES];
  gint16 came_from[LATHE_MAX_CRATES];
  guint8 columns[LATHE_MAX_CRATES]; /* the settled ones first */
  int n_settled = 0, column = UNMATCHED, length = 0;

  for (int j = 0; j < n; j++)
    {
      slack[j] = NO_WAY;
      columns[j] = j;
    }
  lines[row].row_price = 0;

  for (int i = row; i != UNMATCHED; i = lines[column].row_of_column)
    {
      const guint16 *costs = lathe_crate_board_get_distances (board, lines[i].cell);
      int base = length - lines[i].row_price, nearest = n_settled;

      length = NO_WAY;
      for (int k = n_settled; k < n; k++)
        {
          int j = columns[k];
          int reduced = base + costs[j] - lines[j].column_price;

          if (costs[j] != LATHE_TOO_FAR && reduced < slack[j])
            {
              slack[j] = reduced;
              came_from[j] = column;
            }
          if (slack[j] < length || (slack[j] == length && lines[j].row_of_column == UNMATCHED))
            {
              length = slack[j];
              nearest = k;
            }
        }
      if (length == NO_WAY)
        return FALSE;
      column = columns[nearest];
      columns[nearest] = columns[n_settled];
      columns[n_settled++] = column;
    }

  lines[row].row_price = length;
  for (int k = 0; k < n_settled - 1; k++)
    {
      int j = columns[k];

      lines[j].column_price -= length - slack[j];
      lines[lines[j].row_of_column].row_price += length - slack[j];
    }
  for (; came_from[column] != UNMATCHED; column = came_from[column])
    lines[column].row_of_column = lines[came_from[column]].row_of_column;
  lines[column].row_of_column = row;
  return TRUE;
}

static guint
sum_prices (const LatheMatchingLine *lines, int n)
{
  int total = 0;

  for (int i = 0; i < n; i++)
    total += lines[i].row_price + lines[i].column_price;
  return total;
}

guint
lathe_crate_matching_solve (LatheCrateMatching *self,
                            const LatheCrateBoard *board,
                            const guint64 *crates)
{
  int n = 0;

  LATHE_EACH_BIT (cell, crates, board->words)
    self->lines[n++] = (LatheMatchingLine){ cell, UNMATCHED };
  for (int row = 0; row < n; row++)
    if (!augment (self->lines, board, row))
      return LATHE_NEVER;
  return sum_prices (self->lines, n);
}

guint
lathe_crate_matching_try_move (const LatheCrateMatching *self,
                               const LatheCrateBoard *board,
                               int from,
                               int to)
{
  LatheMatchingLine lines[LATHE_MAX_CRATES];
  int row = 0;

  memcpy (lines, self->lines, board->n_crates * sizeof lines[0]);
  for (int j = 0; j < board->n_crates; j++)
    if (lines[lines[j].row_of_column].cell == from)
      {
        row = lines[j].row_of_column;
        lines[j].row_of_column = UNMATCHED;
      }
  lines[row].cell = to;
  return augment (lines, board, row) ? sum_prices (lines, board->n_crates) : LATHE_NEVER;
}
