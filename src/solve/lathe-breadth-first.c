/* Plain search: every move of every state, nearest first. It is the oracle of the tests, so it
 * stays simple. */
#include "solve/lathe-search.h"
#include "solve/lathe-state-table.h"

typedef struct
{
  guint32 parent;
  LatheMove move;
} Arrival;

static void
offer_path (LatheSolving *solving, const LatheStateTable *table, Arrival last)
{
  g_auto (LatheMoves) path = { 0 };

  for (; last.parent != LATHE_NO_STATE;
       last = *(Arrival *) lathe_state_table_get_payload (table, last.parent))
    lathe_moves_append (&path, last.move);
  lathe_moves_reverse (&path, 0);
  lathe_solving_offer (solving, path.items, path.count);
}

static gboolean
visit (LatheSolving *solving, LatheStateTable *table, const guint8 *key, Arrival arrival)
{
  gboolean is_new;
  guint32 state = lathe_state_table_add (table, key, &is_new, &solving->meter);

  if (is_new)
    *(Arrival *) lathe_state_table_get_payload (table, state) = arrival;
  return lathe_meter_count (&solving->meter, is_new);
}

void
lathe_search_breadth_first (LatheSolving *solving)
{
  const LatheGame *game = solving->game;
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree void *from = g_malloc0 (game->state_size);
  g_autofree void *to = g_malloc0 (game->state_size);
  g_autofree guint8 *key = g_malloc0 (game->key_size + 1);
  g_autofree LatheMove *moves = g_new (LatheMove, game->max_moves);
  g_auto (LatheStateTable) table = { 0 };
  guint32 layer_end = 0;
  guint depth = 0;

  lathe_state_table_init (&table, game->key_size, sizeof (Arrival));
  lathe_game_pack (game, solving->start, key);
  if (!visit (solving, &table, key, (Arrival){ LATHE_NO_STATE }))
    return;

  for (guint32 state = 0; state < table.n_states; state++)
    {
      size_t n_moves;

      if (state == layer_end)
        {
          layer_end = table.n_states;
          lathe_solving_rule_out (solving, ++depth);
          if (lathe_solving_is_settled (solving))
            return;
        }

      lathe_game_unpack (game, lathe_state_table_get_key (&table, state), from);
      n_moves = game->rules->list_moves (game, from, scratch, moves);
      for (size_t i = 0; i < n_moves; i++)
        {
          Arrival arrival = { state, moves[i] };
          LatheOutcome outcome;

          memcpy (to, from, game->state_size);
          outcome = game->rules->step (game, to, scratch, moves[i], NULL);
          if (outcome == LATHE_OUTCOME_WON)
            {
              offer_path (solving, &table, arrival);
              return;
            }
          if (outcome != LATHE_OUTCOME_PLAYING)
            continue;

          lathe_game_pack (game, to, key);
          if (!visit (solving, &table, key, arrival))
            return;
        }
      if (!lathe_meter_count (&solving->meter, 0))
        return;
    }

  lathe_solving_rule_out (solving, LATHE_NEVER);
}
