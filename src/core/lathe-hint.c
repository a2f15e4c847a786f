/* Breadth-first search from one position. If it runs out of room, the shortest way that it saw
 * onto the known solution serves instead. */

#include "core/lathe-hint.h"

#include <stdlib.h>
#include <string.h>

#define NONE UINT32_MAX
#define MAX_KEY_BYTES ((size_t) 64 << 20)

typedef struct
{
  uint32_t parent;
  LatheMove move;
} Link;

typedef struct
{
  const LatheGame *game;
  void *state;
  void *scratch;
  size_t limit;
  size_t count;
  uint8_t *keys; /* in the order found, with a spare one at `count` to look up */
  Link *links;
  uint32_t *slots; /* positions plus one, open-addressed */
  size_t n_slots;
} Search;

static uint8_t *
key_at (const Search *self, size_t position)
{
  return self->keys + position * self->game->key_size;
}

/* The slot that holds, or would hold, the current state. */
static uint32_t *
find_slot (Search *self)
{
  uint8_t *key = key_at (self, self->count);
  size_t size = self->game->key_size;
  uint32_t hash = 2166136261u;

  lathe_game_pack (self->game, self->state, key);
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ key[i]) * 16777619u;

  for (size_t slot = hash % self->n_slots;; slot = (slot + 1) % self->n_slots)
    if (self->slots[slot] == 0 || memcmp (key_at (self, self->slots[slot] - 1), key, size) == 0)
      return &self->slots[slot];
}

/* False if the current state is new and there is no room for it. */
static bool
visit (Search *self, uint32_t parent, LatheMove move)
{
  uint32_t *slot = find_slot (self);

  if (*slot != 0)
    return true;
  if (self->count == self->limit)
    return false;
  self->links[self->count++] = (Link){ parent, move };
  *slot = (uint32_t) self->count;
  return true;
}

static void
append_way_to (const Search *self, uint32_t position, LatheMoves *way)
{
  size_t first = way->count;

  for (; self->links[position].parent != NONE; position = self->links[position].parent)
    lathe_moves_append (way, self->links[position].move);
  lathe_moves_reverse (way, first);
}

static LatheHintResult
explore (Search *self, LatheMove *moves, LatheMoves *way)
{
  const LatheGame *game = self->game;

  for (uint32_t position = 0; position < self->count; position++)
    {
      size_t n_moves;

      lathe_game_unpack (game, key_at (self, position), self->state);
      n_moves = game->rules->list_moves (game, self->state, self->scratch, moves);
      for (size_t i = 0; i < n_moves; i++)
        {
          LatheOutcome outcome =
            game->rules->step (game, self->state, self->scratch, moves[i], NULL);

          if (outcome == LATHE_OUTCOME_ILLEGAL)
            continue;
          if (outcome == LATHE_OUTCOME_WON)
            {
              append_way_to (self, position, way);
              lathe_moves_append (way, moves[i]);
              return LATHE_HINT_FOUND;
            }
          if (outcome == LATHE_OUTCOME_PLAYING && !visit (self, position, moves[i]))
            return LATHE_HINT_UNKNOWN;
          lathe_game_unpack (game, key_at (self, position), self->state);
        }
    }
  return LATHE_HINT_HOPELESS;
}

static size_t
count_depth (const Search *self, uint32_t position)
{
  size_t depth = 0;

  for (; self->links[position].parent != NONE; position = self->links[position].parent)
    depth++;
  return depth;
}

static bool
join_known (Search *self, const LatheMoves *known, LatheMoves *way)
{
  const LatheGame *game = self->game;
  size_t best_length = SIZE_MAX;
  size_t best_turn = 0;
  uint32_t best_position = NONE;

  if (known == NULL || !lathe_moves_win (known->items, known->count, game))
    return false;

  memset (self->state, 0, game->state_size);
  game->rules->start (game, self->state, self->scratch, game->seed);
  for (size_t turn = 0; turn < known->count; turn++)
    {
      uint32_t found = *find_slot (self);

      if (found != 0 && count_depth (self, found - 1) + known->count - turn < best_length)
        {
          best_position = found - 1;
          best_turn = turn;
          best_length = count_depth (self, best_position) + known->count - turn;
        }
      game->rules->step (game, self->state, self->scratch, known->items[turn], NULL);
    }

  if (best_position == NONE)
    return false;
  append_way_to (self, best_position, way);
  lathe_moves_extend (way, known->items + best_turn, known->count - best_turn);
  return true;
}

LatheHintResult
lathe_hint_find (const LatheGame *game,
                 const void *state,
                 const LatheMoves *known,
                 size_t max_states,
                 LatheMoves *way)
{
  LatheOutcome outcome = game->rules->outcome (game, state);
  LatheHintResult result = LATHE_HINT_UNKNOWN;
  bool searchable = (game->rules->abilities & LATHE_CAN_SOLVE) != 0;
  LathePool pool = { 0 };
  Search self = { .game = game };

  if (outcome != LATHE_OUTCOME_PLAYING)
    return outcome == LATHE_OUTCOME_WON ? LATHE_HINT_FOUND : LATHE_HINT_HOPELESS;

  self.limit = searchable ? LATHE_MIN (max_states, MAX_KEY_BYTES / (game->key_size + 16)) : 0;
  self.limit = LATHE_MAX (self.limit, 1);
  self.n_slots = 2 * self.limit + 1;
  self.state = memcpy (lathe_pool_alloc (&pool, 1, game->state_size), state, game->state_size);
  self.scratch = lathe_pool_alloc (&pool, 1, game->scratch_size);
  self.keys = lathe_pool_alloc (&pool, self.limit + 1, game->key_size);
  self.links = LATHE_POOL_NEW (&pool, Link, self.limit);
  self.slots = LATHE_POOL_NEW (&pool, uint32_t, self.n_slots);

  visit (&self, NONE, 0);
  if (searchable)
    result = explore (&self, LATHE_POOL_NEW (&pool, LatheMove, game->max_moves), way);
  if (result == LATHE_HINT_UNKNOWN && join_known (&self, known, way))
    result = LATHE_HINT_FOUND;

  lathe_pool_clear (&pool);
  return result;
}
