/* The verdict of an oil map: whether each seat, alone on the board, can lay a pipeline home.
 *
 * The verdict's details are {"pipelines": [{"seat", "cost", "cells": [[x, y], …]}]}, with the
 * cells from the geyser to the home. Its solution is a game in which the first seat lays its
 * pipeline and wins while the others pass. */

#include "rules/oil/lathe-oil.h"
#include "solve/lathe-search.h"

typedef struct
{
  const LatheOil *oil;
  LathePlaythrough *play;
  const LatheOilState *state;
  void *survey; /* a scratch that holds the first seat's walks */
} Solo;

/* Passes turns until the first seat can make the move. FALSE once the game is over. */
static gboolean
perform (Solo *self, LatheMove move)
{
  while (lathe_playthrough_get_outcome (self->play) == LATHE_OUTCOME_PLAYING)
    {
      if (self->state->seat == 0
          && lathe_playthrough_move (self->play, move, NULL) != LATHE_OUTCOME_ILLEGAL)
        return TRUE;
      lathe_playthrough_move (self->play, LATHE_OIL_END_TURN, NULL);
    }
  return FALSE;
}

static gboolean
reveal (Solo *self, guint32 cell)
{
  return self->state->cells[cell].revealed
         || perform (self, lathe_oil_make_move (self->oil, LATHE_OIL_REVEAL, cell, 0));
}

static gboolean
is_on_way_to (const LatheCostMap *walks, guint32 cell, guint32 goal)
{
  while (goal != cell && walks->before[goal] != goal)
    goal = walks->before[goal];
  return goal == cell;
}

/* Along the tree of walks from the home, which holds only steps that a roll can pay for. */
static gboolean
walk_to (Solo *self, guint32 goal)
{
  const LatheCostMap *walks = lathe_oil_get_surveyed_walks (self->survey);

  while (self->state->drillers[0] != goal)
    {
      guint32 here = self->state->drillers[0];
      guint32 next = walks->before[here];

      if (lathe_grid_distance (LATHE_GRID_SQUARE, lathe_oil_get_cell (self->oil, here),
                               lathe_oil_get_cell (self->oil, goal))
          == 1)
        next = goal;
      else if (is_on_way_to (walks, here, goal))
        for (next = goal; walks->before[next] != here;)
          next = walks->before[next];
      if (!reveal (self, next)
          || !perform (self, lathe_oil_make_move (self->oil, LATHE_OIL_WALK, next, 0)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
build (Solo *self, guint32 cell, guint32 towards)
{
  const LatheOil *oil = self->oil;
  const guint32 *costs = lathe_oil_get_surveyed_walks (self->survey)->costs;
  guint32 stand = cell;

  for (int side = 0; side < 4 && costs[stand] == LATHE_PATH_BLOCKED; side++)
    if (lathe_oil_has_exit (oil, cell, side))
      stand = lathe_oil_next (oil, cell, side);

  return walk_to (self, stand) && reveal (self, cell)
         && perform (self, lathe_oil_make_move (oil, LATHE_OIL_BUILD, cell,
                                                lathe_oil_direction (oil, cell, towards)));
}

static void
offer_solo_game (LatheSolving *solving, void *scratch, guint32 *pipes)
{
  const LatheOil *oil = LATHE_OIL (solving->game);
  g_autoptr (LathePlaythrough) play = lathe_playthrough_new_from (solving->game, solving->start);
  Solo solo = { oil, play, lathe_playthrough_get_state (play), scratch };
  gsize length = lathe_oil_survey (oil, solo.state->cells, scratch, 0, pipes, NULL);
  const LatheMoves *moves = lathe_playthrough_get_moves (play);

  for (gsize i = 0; i < length; i++)
    if (!build (&solo, pipes[i], i > 0 ? pipes[i - 1] : oil->homes[0]))
      break;
  while (perform (&solo, LATHE_OIL_END_TURN))
    ;
  lathe_solving_offer (solving, moves->items, moves->count);
}

static LatheValue *
describe_pipeline (const LatheOil *oil, int seat, const guint32 *pipes, gsize length, int cost)
{
  LatheValue *pipeline = NULL;
  LatheValue *cells = NULL;

  while (length > 0)
    lathe_value_append (&cells, lathe_cell_to_value (lathe_oil_get_cell (oil, pipes[--length])));
  lathe_value_append (&cells, lathe_cell_to_value (lathe_oil_get_cell (oil, oil->homes[seat])));
  lathe_value_set_int (&pipeline, "seat", seat + 1);
  lathe_value_set_int (&pipeline, "cost", cost);
  lathe_value_set (&pipeline, "cells", cells);
  return pipeline;
}

/* The cause that a designer would mend first. */
static const char *
explain_failure (const LatheOil *oil)
{
  if (oil->n_geysers == 0)
    return _ ("The map has no geyser.");
  if (oil->reveal_cost > oil->die)
    return _ ("Revealing a cell costs more than the die can show.");
  if (oil->build_costs[LATHE_OIL_GEYSER] > oil->die)
    return _ ("Building on a geyser costs more than the die can show.");
  return _ ("Void, a rival’s home or a cost above the die cuts it off from every geyser.");
}

static gboolean
run (LatheSolving *solving)
{
  const LatheOil *oil = LATHE_OIL (solving->game);
  g_autofree void *scratch = lathe_game_new_scratch (solving->game);
  g_autofree guint32 *pipes = g_new (guint32, oil->n_cells);
  g_autoptr (GString) costs = g_string_new (NULL);
  g_autofree char *reason = NULL;
  LatheValue *details = NULL;
  LatheVerdictKind kind;

  /* The verdict is of a map; from the middle of a game with rivals nothing can be proved. */
  if (solving->options->state != NULL)
    return FALSE;

  for (int seat = 0; seat < solving->game->n_seats; seat++)
    {
      LatheCell home = lathe_oil_get_cell (oil, oil->homes[seat]);
      int cost;
      gsize length = lathe_oil_survey (oil, oil->painted, scratch, seat, pipes, &cost);

      if (length > 0)
        {
          lathe_value_append (lathe_value_edit (&details, "pipelines"),
                              describe_pipeline (oil, seat, pipes, length, cost));
          g_string_append_printf (costs, "%s%d", seat > 0 ? ", " : "", cost);
        }
      else if (reason == NULL)
        /* Translators: %s is a sentence that says why. */
        reason = g_strdup_printf (_ ("Seat %d cannot lay a pipeline to its home at %d, %d. %s"),
                                  seat + 1, home.x, home.y, explain_failure (oil));
    }

  kind = reason == NULL ? LATHE_VERDICT_SOLVABLE : LATHE_VERDICT_UNSOLVABLE;
  if (kind == LATHE_VERDICT_SOLVABLE)
    {
      offer_solo_game (solving, scratch, pipes);
      /* Translators: %s is a list of numbers, such as "9, 11, 8, 12". */
      reason = g_strdup_printf (_ ("Every seat can lay a pipeline (costs: %s)"), costs->str);
    }
  lathe_solving_conclude (solving, kind, reason, details);
  return TRUE;
}

const LatheSearch lathe_search_oil = { "oil", run };
