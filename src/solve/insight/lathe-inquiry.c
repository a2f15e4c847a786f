/* Searches that share one budget, and the registry of games' hints. */
#include "solve/insight/lathe-inquiry.h"

#include "solve/lathe-meter-rest.h"

const LatheInsightHints *
lathe_insight_hints_find (const LatheRuleSet *rules)
{
  static const LatheInsightHints none;

  for (guint i = 0; lathe_insight_hints_registry[i] != NULL; i++)
    if (g_str_equal (lathe_insight_hints_registry[i]->rules, rules->id))
      return lathe_insight_hints_registry[i];
  return &none;
}

gboolean
lathe_world_has_insight (const LatheWorld *world)
{
  const LatheGame *game = lathe_world_get_game (world);

  return game != NULL && (game->rules->abilities & LATHE_CAN_SOLVE) != 0;
}

LatheVerdict *
lathe_solve_metered (const LatheWorld *world,
                     LatheSolveOptions options,
                     guint64 max_states,
                     LatheMeter *meter)
{
  LatheVerdict *verdict = NULL;

  if (lathe_meter_poll (meter))
    {
      options.budget = lathe_meter_get_rest (meter, max_states);
      verdict = lathe_solve (world, &options, meter->cancellable, NULL);
    }
  if (verdict == NULL)
    return lathe_verdict_new (world);

  meter->states += verdict->states + 1;
  lathe_meter_poll (meter);
  return verdict;
}

void
lathe_meter_split (const LatheMeter *meter, double share, guint64 max_states, LatheMeter *part)
{
  LatheBudget budget = lathe_meter_get_rest (meter, G_MAXUINT32);

  budget.seconds *= share;
  budget.states = CLAMP ((guint64) ((double) budget.states * share), 1, max_states);
  lathe_meter_init (part, &budget, meter->cancellable);
  part->stop = meter->stop;
}

gboolean
lathe_meter_join (LatheMeter *meter, const LatheMeter *part)
{
  meter->states += part->states;
  return lathe_meter_poll (meter);
}

gboolean
lathe_text_wins (const char *text, const LatheGame *game, guint *length)
{
  g_auto (LatheMoves) moves = { 0 };
  gboolean parsed = lathe_moves_parse (&moves, game, text) == NULL;

  if (length != NULL)
    *length = moves.count;
  return parsed && lathe_moves_win (moves.items, moves.count, game);
}
