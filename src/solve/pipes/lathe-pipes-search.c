/* Picks the search for a pipes board. Equal pieces are one and the same in both. */

#include "solve/pipes/lathe-pipes-search.h"

#define MAX_ROUTES 20000

static gboolean
suits_deepening (const LathePipesTable *table)
{
  int n_gaps = 0;

  for (int cell = 0; cell < table->n_cells; cell++)
    {
      const LathePiece piece = table->start.pieces[cell];

      if ((piece & LATHE_PIECE_ROTATABLE)
          || ((piece & LATHE_PIECE_MOVABLE) && (piece & LATHE_PIECE_KIND) != LATHE_PIECE_PIPE))
        return FALSE;

      n_gaps += piece == LATHE_PIECE_GAP;
    }

  return n_gaps == 1;
}

static gboolean
run (LatheSolving *solving)
{
  const LathePipesBoard board = lathe_pipes_get_board (solving->game, solving->start);
  g_autoptr (GArray) routes = NULL;
  LathePipesTable table;
  gboolean deepens, complete;

  if (board.width * board.height > LATHE_PIPES_MAX_CELLS)
    return FALSE;

  lathe_pipes_table_init (&table, solving->game, solving->start);
  deepens = !solving->options->any && suits_deepening (&table);
  routes = g_array_new (FALSE, FALSE, sizeof (LathePipesRoute));
  complete = lathe_pipes_list_routes (&table, routes, deepens ? MAX_ROUTES : 1);

  if (complete && routes->len == 0)
    lathe_solving_rule_out (solving, LATHE_NEVER);
  else if (complete && deepens)
    lathe_pipes_deepen (solving, &table, routes);

  if (!lathe_solving_is_settled (solving) && solving->meter.stop == LATHE_STOP_NONE)
    lathe_search_best_first (solving, lathe_pipes_estimate, &table);

  return TRUE;
}

const LatheSearch lathe_search_pipes = { "pipes", run };
