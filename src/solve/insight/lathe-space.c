/* Explores a level's positions breadth first, and groups them by Tarjan's algorithm. */
#include "solve/insight/lathe-space.h"

#define CANCEL_INTERVAL 0xffff

LatheSpace *
lathe_space_new (const LatheGame *game)
{
  LatheSpace *self = g_new0 (LatheSpace, 1);

  self->game = game;
  self->first_win = LATHE_NO_STATE;
  lathe_state_table_init (&self->table, game->key_size, sizeof (LathePosition));
  return self;
}

void
lathe_space_free (LatheSpace *self)
{
  lathe_state_table_clear (&self->table);
  lathe_block_clear (&self->edges);
  g_free (self);
}

/* @arrival is the position as it is if this is the first way there. */
static guint32
arrive (LatheSpace *self, const guint8 *key, LathePosition arrival, LatheMeter *meter)
{
  gboolean is_new;
  guint32 index = lathe_state_table_add (&self->table, key, &is_new, meter);
  LathePosition *position;

  if (index == LATHE_NO_STATE)
    return index;

  position = lathe_space_get (self, index);
  if (is_new)
    *position = arrival;
  else if (position->depth == arrival.depth)
    position->ways = MIN (position->ways + arrival.ways, LATHE_MAX_SOLUTIONS);

  if (arrival.won && self->first_win == LATHE_NO_STATE)
    self->first_win = index;
  meter->states += is_new;
  return index;
}

static gboolean
knows_all_shortest (const LatheSpace *self)
{
  return lathe_space_is_complete (self)
         || (self->first_win != LATHE_NO_STATE
             && lathe_space_get (self, self->n_expanded)->depth
                  >= lathe_space_get (self, self->first_win)->depth);
}

static void
explore (LatheSpace *self,
         gboolean until_won,
         LatheSieve sieve,
         gconstpointer data,
         LatheMeter *meter)
{
  const LatheGame *game = self->game;
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree void *from = lathe_game_new_state (game, scratch, game->seed);
  g_autofree void *to = g_malloc0 (game->state_size);
  g_autofree guint8 *key = g_malloc0 (game->key_size + 1);
  g_autofree LatheMove *moves = g_new (LatheMove, game->max_moves);
  LathePosition start = { .ways = 1,
                          .parent = LATHE_NO_STATE,
                          .won = game->rules->outcome (game, from) == LATHE_OUTCOME_WON };

  lathe_game_pack (game, from, key);
  arrive (self, key, start, meter);

  for (; self->n_expanded < lathe_space_count (self); self->n_expanded++)
    {
      const guint32 index = self->n_expanded;
      const guint32 first_edge = self->n_edges;
      const LathePosition here = *lathe_space_get (self, index);
      size_t n_moves = 0;

      if ((until_won && knows_all_shortest (self)) || !lathe_meter_count (meter, 0)
          || first_edge > G_MAXINT32
          || !lathe_block_reserve (&self->edges,
                                   (first_edge + game->max_moves + 1) * sizeof (LatheEdge), meter))
        return;

      if (!here.won)
        {
          LatheFate fate;

          lathe_space_unpack (self, index, from);
          fate = sieve != NULL ? sieve (from, here.depth, data, meter) : LATHE_FATE_ALIVE;
          if (fate == LATHE_FATE_UNSETTLED)
            return;
          if (fate == LATHE_FATE_ALIVE)
            n_moves = game->rules->list_moves (game, from, scratch, moves);
        }
      for (size_t i = 0; i < n_moves; i++)
        {
          LathePosition arrival = { here.ways, here.depth + 1, index, moves[i] };
          LatheOutcome outcome;
          guint32 next;

          memcpy (to, from, game->state_size);
          outcome = game->rules->step (game, to, scratch, moves[i], NULL);
          if (outcome == LATHE_OUTCOME_ILLEGAL || outcome == LATHE_OUTCOME_LOST)
            continue;

          arrival.won = outcome == LATHE_OUTCOME_WON;
          lathe_game_pack (game, to, key);
          if ((next = arrive (self, key, arrival, meter)) == LATHE_NO_STATE)
            return;
          lathe_block_index (&self->edges, LatheEdge, self->n_edges++) =
            (LatheEdge){ next, moves[i] };
        }
      lathe_space_get (self, index)->first_edge = first_edge;
      lathe_space_get (self, index)->end_edge = self->n_edges;
    }
}

void
lathe_space_explore (LatheSpace *self, gboolean until_won, LatheMeter *meter)
{
  explore (self, until_won, NULL, NULL, meter);
}

void
lathe_space_explore_sifted (LatheSpace *self,
                            LatheSieve sieve,
                            gconstpointer data,
                            LatheMeter *meter)
{
  explore (self, TRUE, sieve, data, meter);
}

/* Both of Tarjan's stacks are threaded through the positions, so settling needs no memory. */
typedef struct
{
  LatheSpace *space;
  guint32 n_entered;
  guint32 top;
} Grouping;

static void
enter (Grouping *self, guint32 index, guint32 caller)
{
  LathePosition *position = lathe_space_get (self->space, index);

  position->order = position->low = ++self->n_entered;
  position->group = LATHE_NO_STATE;
  position->caller = caller;
  position->below = self->top;
  position->cursor = position->first_edge;
  position->fate = position->won                      ? LATHE_FATE_ALIVE
                   : index >= self->space->n_expanded ? LATHE_FATE_UNSETTLED
                                                      : LATHE_FATE_DEAD;
  self->top = index;
}

/* The root has heard the fate of every member by now, as they are its descendants. */
static void
close_group (Grouping *self, const LathePosition *root)
{
  LathePosition *member;

  do
    {
      member = lathe_space_get (self->space, self->top);
      member->group = self->space->n_groups;
      member->fate = root->fate;
      self->top = member->below;
    }
  while (member != root);
  self->space->n_groups++;
}

gboolean
lathe_space_settle (LatheSpace *self, GCancellable *cancellable)
{
  Grouping grouping = { self, 0, LATHE_NO_STATE };
  guint32 index = 0;

  if (lathe_space_count (self) == 0)
    return TRUE;

  /* A position whose moves were cut short by lack of memory has children that no edge leads to. */
  for (guint32 i = 0; i < lathe_space_count (self); i++)
    {
      lathe_space_get (self, i)->fate = LATHE_FATE_UNSETTLED;
      lathe_space_get (self, i)->group = LATHE_NO_STATE;
    }

  enter (&grouping, 0, LATHE_NO_STATE);
  for (guint n_steps = 0; index != LATHE_NO_STATE; n_steps++)
    {
      LathePosition *here = lathe_space_get (self, index);
      const LathePosition *next;
      guint32 to;

      if ((n_steps & CANCEL_INTERVAL) == 0 && g_cancellable_is_cancelled (cancellable))
        return FALSE;

      if (here->cursor == here->end_edge)
        {
          if (here->low == here->order)
            close_group (&grouping, here);
          index = here->caller;
          continue;
        }

      to = lathe_block_index (&self->edges, LatheEdge, here->cursor).to;
      next = lathe_space_get (self, to);
      if (next->order == 0)
        {
          enter (&grouping, to, index);
          index = to;
          continue;
        }

      here->cursor++;
      here->fate = MAX (here->fate, next->fate);
      if (next->group == LATHE_NO_STATE)
        here->low = MIN (here->low, next->low);
    }
  return TRUE;
}

void
lathe_space_unpack (const LatheSpace *self, guint32 position, void *state)
{
  lathe_game_unpack (self->game, lathe_state_table_get_key (&self->table, position), state);
}

void
lathe_space_trace (const LatheSpace *self, guint32 position, LatheMoves *moves)
{
  size_t first = moves->count;

  for (; position != 0; position = lathe_space_get (self, position)->parent)
    lathe_moves_append (moves, lathe_space_get (self, position)->move);
  lathe_moves_reverse (moves, first);
}

char *
lathe_space_dup_moves (const LatheSpace *self, guint32 position)
{
  g_auto (LatheMoves) moves = { 0 };

  lathe_space_trace (self, position, &moves);
  return lathe_moves_print (moves.items, moves.count, self->game);
}

/* The next position after @index that is won as early as the first, or LATHE_NO_STATE. */
static guint32
find_next_win (const LatheSpace *self, guint32 index)
{
  const guint32 depth = lathe_space_get (self, index)->depth;

  while (++index < lathe_space_count (self) && lathe_space_get (self, index)->depth == depth)
    if (lathe_space_get (self, index)->won)
      return index;
  return LATHE_NO_STATE;
}

gboolean
lathe_space_count_shortest (const LatheSpace *self, guint64 *count)
{
  *count = 0;
  if (!knows_all_shortest (self))
    return FALSE;

  for (guint32 win = self->first_win; win != LATHE_NO_STATE; win = find_next_win (self, win))
    *count = MIN (*count + lathe_space_get (self, win)->ways, LATHE_MAX_SOLUTIONS);
  return TRUE;
}

/* The first solution, but for another way to the earliest of its positions that has two. */
static char *
dup_forked (const LatheSpace *self)
{
  g_auto (LatheMoves) first = { 0 };
  g_auto (LatheMoves) moves = { 0 };
  const LathePosition *join;
  guint32 index = self->first_win;

  while (lathe_space_get (self, lathe_space_get (self, index)->parent)->ways > 1)
    index = lathe_space_get (self, index)->parent;
  join = lathe_space_get (self, index);
  lathe_space_trace (self, self->first_win, &first);

  for (guint32 from = join->parent; lathe_space_get (self, from)->depth < join->depth; from++)
    for (const LatheEdge *edge = lathe_space_get_edges (self, from);
         edge < lathe_space_get_end (self, from); edge++)
      {
        if (edge->to != index || (from == join->parent && edge->move == join->move))
          continue;

        lathe_space_trace (self, from, &moves);
        lathe_moves_append (&moves, edge->move);
        for (size_t i = join->depth; i < first.count; i++)
          lathe_moves_append (&moves, first.items[i]);
        return lathe_moves_print (moves.items, moves.count, self->game);
      }
  return NULL;
}

char *
lathe_space_dup_other_shortest (const LatheSpace *self, const char *known)
{
  g_autofree char *first = NULL;
  guint32 second;

  if (self->first_win == LATHE_NO_STATE)
    return NULL;

  first = lathe_space_dup_moves (self, self->first_win);
  if (!g_str_equal (first, known))
    return g_steal_pointer (&first);
  if ((second = find_next_win (self, self->first_win)) != LATHE_NO_STATE)
    return lathe_space_dup_moves (self, second);
  return lathe_space_get (self, self->first_win)->ways > 1 ? dup_forked (self) : NULL;
}
