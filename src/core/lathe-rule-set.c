/* What is the same for the games of every rule set. */

#include "core/lathe-rule-set.h"

#include <stdlib.h>
#include <string.h>

#include "core/lathe-validate.h"

LatheGame *
lathe_game_new (const LatheRuleSet *rules, const LatheFlatWorld *world, LatheProblems *problems)
{
  LatheProblems unwanted = { 0 };
  LatheGame *self = lathe_alloc (1, LATHE_MAX (rules->game_size, sizeof (LatheGame)));

  if (problems == NULL)
    problems = &unwanted;
  self->rules = rules;
  self->world = world;
  self->n_seats = 1;

  lathe_validate_world (rules->schema, world, problems);
  if (problems->count == 0)
    rules->compile (self, problems);
  if (rules->pack == NULL)
    self->key_size = self->state_size;

  if (problems->count > 0)
    {
      lathe_game_free (self);
      self = NULL;
    }
  lathe_problems_clear (&unwanted);
  return self;
}

void
lathe_game_free (LatheGame *self)
{
  if (self != NULL)
    lathe_pool_clear (&self->pool);
  free (self);
}

void *
lathe_game_new_scratch (const LatheGame *self)
{
  return lathe_alloc (1, self->scratch_size);
}

void *
lathe_game_new_state (const LatheGame *self, void *scratch, uint64_t seed)
{
  void *state = lathe_alloc (1, self->state_size);

  self->rules->start (self, state, scratch, seed);
  return state;
}

void
lathe_game_pack (const LatheGame *self, const void *state, uint8_t *key)
{
  if (self->rules->pack != NULL)
    self->rules->pack (self, state, key);
  else
    memcpy (key, state, self->state_size);
}

void
lathe_game_unpack (const LatheGame *self, const uint8_t *key, void *state)
{
  if (self->rules->unpack != NULL)
    self->rules->unpack (self, key, state);
  else
    memcpy (state, key, self->state_size);
}

const char *
lathe_outcome_get_id (LatheOutcome outcome)
{
  static const char *const ids[] = { "playing", "won", "lost", "illegal" };

  return ids[outcome];
}
