/* What comes before an export for players: finding a solution for every level. */
#include "formats/lathe-prove.h"

#include "solve/lathe-solve.h"

typedef struct
{
  LatheProject *proved;
  LatheTransfer *transfer;
  GArray *unproved;
} Proof;

static void
clear_unproved (gpointer unproved)
{
  g_free (((LatheUnproved *) unproved)->reason);
}

/* The designer's own solution stays while it wins and none is shorter. */
static const char *
choose_solution (const LatheLevel *level, const LatheGame *game, const LatheVerdict *verdict)
{
  const char *stored = lathe_value_as_text (lathe_level_get_field (level, "solution"), NULL);
  g_auto (LatheMoves) moves = { 0 };

  if (stored != NULL && lathe_moves_parse (&moves, game, stored) == NULL
      && moves.count <= verdict->moves.count && lathe_moves_win (moves.items, moves.count, game))
    return stored;
  return verdict->solution;
}

static gboolean
take_verdict (guint position, const LatheWorld *world, const LatheVerdict *verdict, gpointer data)
{
  Proof *self = data;
  const LatheLevel *start = lathe_world_get_room (world, lathe_world_get_start_room (world));
  g_autoptr (LatheLevel) level = lathe_level_copy (start);
  gboolean is_solvable = verdict->kind == LATHE_VERDICT_SOLVABLE;

  lathe_value_set_text (lathe_level_edit_fields (level), "solution",
                        is_solvable ? choose_solution (start, lathe_world_get_game (world), verdict)
                                    : NULL);
  lathe_level_set_field (level, "optimal",
                         is_solvable ? lathe_value_new_bool (verdict->optimal) : NULL);
  lathe_project_replace_level (self->proved, position, level);

  if (!is_solvable)
    {
      LatheUnproved unproved = { position, lathe_verdict_describe (verdict) };

      g_array_append_val (self->unproved, unproved);
    }
  return lathe_transfer_advance (self->transfer, position + 1,
                                 lathe_project_count_levels (self->proved), NULL);
}

LatheProject *
lathe_prove_for_players (const LatheProject *project,
                         const LatheBudget *budget,
                         guint n_threads,
                         LatheTransfer *transfer,
                         GArray **unproved,
                         GError **error)
{
  LatheSolveOptions options = { .budget.states = LATHE_EXPORT_STATES, .n_threads = n_threads };
  g_autoptr (LatheProject) proved = lathe_project_copy (project);
  g_autoptr (GArray) failures = g_array_new (FALSE, FALSE, sizeof (LatheUnproved));
  Proof proof = { proved, transfer, failures };

  if (budget != NULL)
    options.budget = *budget;
  g_array_set_clear_func (failures, clear_unproved);

  if (!lathe_solve_project (project, 0, lathe_project_count_levels (project), &options,
                            take_verdict, &proof, transfer->cancellable, error)
      || g_cancellable_set_error_if_cancelled (transfer->cancellable, error))
    return NULL;

  *unproved = g_steal_pointer (&failures);
  return g_steal_pointer (&proved);
}
