/* The wall between a game's state and its bots, and the bot that plays at random. */

#include "solve/simulate/lathe-bot.h"

#include "core/lathe-random.h"

struct _LatheBot
{
  const LatheBotKind *kind;
  const LatheGame *game;
  gpointer mind;
  void *view;
  void *scratch; /* its own: the game's may hold traces of what is hidden */
};

typedef struct
{
  LatheRandom random;
  LatheMove moves[];
} RandomMind;

gpointer
lathe_random_bot_start (const LatheGame *game, guint64 seed)
{
  RandomMind *mind = g_malloc (sizeof (RandomMind) + game->max_moves * sizeof (LatheMove));

  mind->random.state = seed;
  return mind;
}

LatheMove
lathe_random_bot_choose (gpointer mind, const LatheGame *game, const void *view, void *scratch)
{
  RandomMind *self = mind;
  gsize count = game->rules->list_moves (game, view, scratch, self->moves);

  return count > 0 ? self->moves[lathe_random_below (&self->random, (guint32) count)] : 0;
}

LatheBot *
lathe_bot_new (const LatheBotKind *kind, const LatheGame *game, guint64 seed)
{
  LatheBot *self = g_new (LatheBot, 1);

  *self = (LatheBot){ kind, game, kind->start (game, seed), g_malloc (game->state_size),
                      lathe_game_new_scratch (game) };
  return self;
}

LatheMove
lathe_bot_choose (LatheBot *self, const void *state)
{
  const LatheGame *game = self->game;
  const LatheRuleSet *rules = game->rules;

  memcpy (self->view, state, game->state_size);
  if (rules->conceal != NULL)
    rules->conceal (game, self->view,
                    rules->seat_to_move != NULL ? rules->seat_to_move (game, state) : 0);
  return self->kind->choose (self->mind, game, self->view, self->scratch);
}

void
lathe_bot_free (LatheBot *self)
{
  if (self == NULL)
    return;
  g_free (self->mind);
  g_free (self->view);
  g_free (self->scratch);
  g_free (self);
}
