/* The verdict of an expedition. The bot plays under the level's seed, again and again with other
 * whims; after a defeat it tries the same map anew, and now and then goes further back. Only a
 * road that reaches no last boss proves that there is no way. */

#include "solve/expedition/lathe-expedition-bot.h"
#include "solve/lathe-search.h"

#define MAX_RUNS 3000
#define PERCENT_THAT_GO_FURTHER_BACK 25

static gboolean
can_reach_an_end (const LatheExpedition *self, const LatheExpeditionState *start)
{
  g_autofree gboolean *seen = g_new0 (gboolean, self->game.world->n_rooms);
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_val (rooms, start->room);
  for (guint i = 0; i < rooms->len; i++)
    {
      const LatheExpeditionMap *map = &self->maps[g_array_index (rooms, int, i)];

      for (const LatheWaypoint *stop = map->stops; stop < map->stops + map->n_stops; stop++)
        {
          if (stop->kind == LATHE_TILE_BOSS && stop->next_map < 0)
            return TRUE;
          if (stop->next_map >= 0 && !seen[stop->next_map])
            {
              seen[stop->next_map] = TRUE;
              g_array_append_val (rooms, stop->next_map);
            }
        }
    }
  return FALSE;
}

/* Plays on to the end, and notes in @gates the turn at which each further map is entered. */
static LatheOutcome
play_on (LatheSolving *solving, LathePlaythrough *play, LatheBot *bot, GArray *gates)
{
  const LatheExpeditionState *state = lathe_playthrough_get_state (play);
  LatheOutcome outcome = LATHE_OUTCOME_PLAYING;

  while (outcome == LATHE_OUTCOME_PLAYING && lathe_meter_count (&solving->meter, 1))
    {
      int room = state->room;
      gsize turn = lathe_playthrough_get_turn (play) + 1;

      outcome = lathe_playthrough_move (play, lathe_bot_choose (bot, state), NULL);
      if (state->room != room)
        g_array_append_val (gates, turn);
    }
  return outcome;
}

static gboolean
run (LatheSolving *solving)
{
  static const LatheBotKind kind = { NULL, NULL, lathe_expedition_bot_start,
                                     lathe_expedition_bot_choose };
  g_autoptr (LathePlaythrough) play = lathe_playthrough_new_from (solving->game, solving->start);
  g_autoptr (LatheBot) bot = lathe_bot_new (&kind, solving->game, 0);
  g_autoptr (GArray) gates = g_array_new (FALSE, FALSE, sizeof (gsize));
  const LatheMoves *moves = lathe_playthrough_get_moves (play);
  LatheRandom random = { 1 };

  if (!can_reach_an_end (LATHE_EXPEDITION (solving->game), solving->start))
    {
      lathe_solving_conclude (solving, LATHE_VERDICT_UNSOLVABLE,
                              _ ("No road leads from the start to an end"), NULL);
      return TRUE;
    }

  for (int i = 0; i < MAX_RUNS && !lathe_solving_has_solution (solving)
                  && solving->meter.stop == LATHE_STOP_NONE;
       i++)
    {
      if (play_on (solving, play, bot, gates) == LATHE_OUTCOME_WON)
        lathe_solving_offer (solving, moves->items, lathe_playthrough_get_turn (play));
      while (gates->len > 0 && lathe_random_chance (&random, PERCENT_THAT_GO_FURTHER_BACK))
        g_array_set_size (gates, gates->len - 1);
      lathe_playthrough_seek (play,
                              gates->len > 0 ? g_array_index (gates, gsize, gates->len - 1) : 0);
    }

  if (lathe_solving_has_solution (solving))
    lathe_solving_conclude (solving, LATHE_VERDICT_SOLVABLE, _ ("A winning run was found"), NULL);
  else if (solving->meter.stop == LATHE_STOP_NONE)
    lathe_solving_conclude (solving, LATHE_VERDICT_UNKNOWN,
                            _ ("The bot lost every run that it tried"), NULL);
  return TRUE;
}

const LatheSearch lathe_search_expedition = { "expedition", run };
