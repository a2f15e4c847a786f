/* Solves one level: replays what is known, then picks the search. */
#include "solve/lathe-findings-private.h"

static void
replay_known (LatheSolving *solving, const char *text)
{
  g_auto (LatheMoves) moves = { 0 };

  if (text == NULL)
    return;
  lathe_moves_parse (&moves, solving->game, text);
  lathe_solving_offer (solving, moves.items, moves.count);
}

static gboolean
run_own_search (LatheSolving *solving)
{
  for (const LatheSearch *const *search = lathe_search_registry; *search != NULL; search++)
    if (g_str_equal ((*search)->rules, solving->game->rules->id) && (*search)->run (solving))
      return TRUE;
  return FALSE;
}

static void
find_out (LatheSolving *solving, const LatheValue *fields)
{
  const LatheRuleSet *rules = solving->game->rules;
  gboolean searchable = (rules->abilities & LATHE_CAN_SOLVE) != 0;

  switch (rules->outcome (solving->game, solving->start))
    {
    case LATHE_OUTCOME_WON:
      lathe_solving_offer (solving, NULL, 0);
      return;
    case LATHE_OUTCOME_LOST:
      lathe_solving_rule_out (solving, LATHE_NEVER);
      return;
    default:
      lathe_solving_rule_out (solving, 1);
    }

  /* Of two that are equally short, the designer's own is kept. */
  replay_known (solving, lathe_value_get_text (fields, "solution", NULL));
  replay_known (solving, lathe_value_get_text (fields, "intended", NULL));
  replay_known (solving, solving->options->known_solution);

  if (searchable && lathe_solving_is_settled (solving))
    return;
  if (!solving->options->plain && run_own_search (solving))
    return;
  if (searchable)
    lathe_search_breadth_first (solving);
}

static LatheVerdict *
solve (const LatheWorld *world,
       const LatheGame *game,
       const LatheSolveOptions *options,
       GCancellable *cancellable,
       GError **error)
{
  LatheFindings findings;
  LatheSolving solving = { game, options->state, options, .findings = &findings };
  g_autofree void *first_state = NULL;
  const LatheValue *fields = NULL;
  LatheVerdict *verdict = NULL;

  lathe_findings_init (&findings, world);
  lathe_meter_init (&solving.meter, &options->budget, cancellable);

  if (options->state == NULL)
    {
      g_autofree void *scratch = lathe_game_new_scratch (game);

      solving.start = first_state = lathe_game_new_state (game, scratch, game->seed);
      if (world != NULL && !options->plain)
        fields =
          lathe_level_get_fields (lathe_world_get_room (world, lathe_world_get_start_room (world)));
    }

  find_out (&solving, fields);

  if (findings.short_of_memory)
    solving.meter.stop = LATHE_STOP_MEMORY;
  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    verdict = lathe_solving_new_verdict (&solving);
  lathe_findings_clear (&findings);
  return verdict;
}

LatheVerdict *
lathe_solve (const LatheWorld *world,
             const LatheSolveOptions *options,
             GCancellable *cancellable,
             GError **error)
{
  g_return_val_if_fail (world != NULL && options != NULL, NULL);

  if (lathe_world_get_game (world) == NULL)
    return lathe_verdict_new (world);
  return solve (world, lathe_world_get_game (world), options, cancellable, error);
}

LatheVerdict *
lathe_solve_game (const LatheGame *game,
                  const LatheSolveOptions *options,
                  GCancellable *cancellable,
                  GError **error)
{
  g_return_val_if_fail (game != NULL && options != NULL, NULL);

  return solve (NULL, game, options, cancellable, error);
}
