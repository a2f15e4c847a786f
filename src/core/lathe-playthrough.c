/* Going back in a game replays from the nearest kept state, so a long game of large states takes
 * little memory, and no rule set needs an inverse of its step. */

#include "core/lathe-playthrough.h"

#include <stdlib.h>
#include <string.h>

#define TURNS_PER_CHECKPOINT 32

struct _LathePlaythrough
{
  const LatheGame *game;
  void *state;
  void *scratch;
  LatheMoves moves;
  size_t turn;
  LatheBuffer checkpoints; /* the states at turn 0 and at each TURNS_PER_CHECKPOINT after it */
};

LathePlaythrough *
lathe_playthrough_new_from (const LatheGame *game, const void *state)
{
  LathePlaythrough *self = LATHE_NEW (LathePlaythrough, 1);

  self->game = game;
  self->state = lathe_copy_bytes (state, game->state_size);
  self->scratch = lathe_game_new_scratch (game);
  lathe_buffer_append (&self->checkpoints, state, game->state_size);
  return self;
}

LathePlaythrough *
lathe_playthrough_new (const LatheGame *game, uint64_t seed)
{
  void *scratch = lathe_game_new_scratch (game);
  void *state = lathe_game_new_state (game, scratch, seed);
  LathePlaythrough *self = lathe_playthrough_new_from (game, state);

  free (state);
  free (scratch);
  return self;
}

void
lathe_playthrough_free (LathePlaythrough *self)
{
  if (self == NULL)
    return;
  lathe_moves_clear (&self->moves);
  free (self->checkpoints.data);
  free (self->scratch);
  free (self->state);
  free (self);
}

const LatheGame *
lathe_playthrough_get_game (const LathePlaythrough *self)
{
  return self->game;
}

const void *
lathe_playthrough_get_state (const LathePlaythrough *self)
{
  return self->state;
}

void *
lathe_playthrough_get_scratch (const LathePlaythrough *self)
{
  return self->scratch;
}

LatheOutcome
lathe_playthrough_get_outcome (const LathePlaythrough *self)
{
  return self->game->rules->outcome (self->game, self->state);
}

const LatheMoves *
lathe_playthrough_get_moves (const LathePlaythrough *self)
{
  return &self->moves;
}

size_t
lathe_playthrough_get_turn (const LathePlaythrough *self)
{
  return self->turn;
}

void
lathe_playthrough_truncate (LathePlaythrough *self)
{
  self->moves.count = self->turn;
  self->checkpoints.length = (self->turn / TURNS_PER_CHECKPOINT + 1) * self->game->state_size;
}

LatheOutcome
lathe_playthrough_move (LathePlaythrough *self, LatheMove move, LatheEvents *events)
{
  LatheOutcome outcome = LATHE_OUTCOME_ILLEGAL;

  if (events != NULL)
    events->count = 0;
  if (lathe_playthrough_get_outcome (self) == LATHE_OUTCOME_PLAYING)
    outcome = self->game->rules->step (self->game, self->state, self->scratch, move, events);
  if (outcome == LATHE_OUTCOME_ILLEGAL)
    return outcome;

  if (self->turn == self->moves.count || self->moves.items[self->turn] != move)
    {
      lathe_playthrough_truncate (self);
      lathe_moves_append (&self->moves, move);
      if (self->moves.count % TURNS_PER_CHECKPOINT == 0)
        lathe_buffer_append (&self->checkpoints, self->state, self->game->state_size);
    }
  self->turn++;
  return outcome;
}

void
lathe_playthrough_seek (LathePlaythrough *self, size_t turn)
{
  size_t size = self->game->state_size;
  size_t checkpoint;

  self->turn = LATHE_MIN (turn, self->moves.count);
  checkpoint = self->turn / TURNS_PER_CHECKPOINT;
  memcpy (self->state, self->checkpoints.data + checkpoint * size, size);
  for (size_t i = checkpoint * TURNS_PER_CHECKPOINT; i < self->turn; i++)
    self->game->rules->step (self->game, self->state, self->scratch, self->moves.items[i], NULL);
}

bool
lathe_playthrough_undo (LathePlaythrough *self)
{
  if (self->turn == 0)
    return false;
  lathe_playthrough_seek (self, self->turn - 1);
  return true;
}

bool
lathe_playthrough_redo (LathePlaythrough *self, LatheEvents *events)
{
  if (self->turn == self->moves.count)
    return false;
  lathe_playthrough_move (self, self->moves.items[self->turn], events);
  return true;
}

void
lathe_playthrough_draw (const LathePlaythrough *self, int viewer, LathePicture *picture)
{
  self->game->rules->draw (self->game, self->state, self->scratch, viewer, picture);
}
