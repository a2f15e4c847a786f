/* Starts a search over pushes, and takes its nodes in order. */
#include "solve/crates/lathe-push-search-private.h"

#define SLICE_PUSHES 8192
/* Corrals cost more than they save in a search with fewer nodes. */
#define CORRALS_AFTER 6000
/* A node, its layout and its visits are three misses of the cache, one after the other. */
static inline void
prefetch_next (LathePushSearch *self, guint32 current)
{
  const Node *first = get_node (self, lathe_bucket_queue_guess (&self->open, 0, current));
  const Node *second = get_node (self, lathe_bucket_queue_guess (&self->open, 1, current));

  __builtin_prefetch (get_visits (self, get_layout (self, first->layout)));
  __builtin_prefetch (get_layout (self, second->layout));
  __builtin_prefetch (get_node (self, lathe_bucket_queue_guess (&self->open, 2, current)));
}

/* FALSE if a better node has come since this one was queued. */
static gboolean
close_node (LathePushSearch *self, guint32 index)
{
  const Node *node = get_node (self, index);
  Visit *visit = find_visit (self, get_layout (self, node->layout), node->visit.player);

  if (visit->closed || visit->cost != node->visit.cost)
    return FALSE;
  visit->closed = TRUE;
  return TRUE;
}

gboolean
lathe_push_search_advance (LathePushSearch *self)
{
  LatheSolving *solving = self->solving;
  gboolean exact = self->weight == 1 && !self->nearby;

  self->bound = MIN (self->bound, lathe_solving_get_bound (solving));
  for (self->slice_left = SLICE_PUSHES; self->slice_left > 0; self->slice_left--)
    {
      guint32 priority, index;

      if (self->weight > 1 && lathe_solving_has_solution (solving))
        return FALSE;
      if (!lathe_bucket_queue_pop (&self->open, &priority, &index))
        {
          if (exact)
            lathe_solving_rule_out (solving,
                                    MIN (lathe_solving_get_bound (solving), self->lowest_cut));
          return FALSE;
        }
      if (exact && priority > self->proved)
        {
          self->proved = MIN (priority, MIN (self->bound, self->lowest_cut));
          lathe_solving_rule_out (solving, self->proved);
        }
      if (self->weight == 1 && priority >= self->bound)
        return FALSE;

      prefetch_next (self, index);
      if (!close_node (self, index))
        continue;
      if (!self->expand (self, index) || !lathe_meter_count (&solving->meter, 0))
        return FALSE;
    }
  return TRUE;
}

static LathePushSearch *
allocate (LatheSolving *solving, const LatheCrateBoard *board, guint weight)
{
  LathePushSearch *self = g_new0 (LathePushSearch, 1);

  self->solving = solving;
  self->board = board;
  self->weight = weight;
  self->corrals_after = solving->options->eager ? 1 : CORRALS_AFTER;
  self->bound = MIN (lathe_solving_get_bound (solving), 1u << COST_BITS);
  self->lowest_cut = LATHE_NEVER;
  self->expand = lathe_push_search_choose_expand ();
  lathe_state_table_init (&self->layouts, board->words * sizeof (guint64), sizeof (Layout));
  return self;
}

static void
add_layout (LathePushSearch *self, const guint64 *crates, guint estimate)
{
  gboolean is_new;
  guint32 layout = lathe_state_table_add (&self->layouts, crates, &is_new, &self->solving->meter);

  if (is_new)
    *get_layout (self, layout) = make_layout (estimate);
}

LathePushSearch *
lathe_push_search_new (LatheSolving *solving, const LatheCrateBoard *board, guint weight)
{
  LathePushSearch *self = allocate (solving, board, weight);
  const guint64 *crates = board->start.crates;
  guint estimate = lathe_crate_matching_solve (&self->matching, board, crates);
  LatheBits frozen;

  if (lathe_crates_find_frozen (board, crates, frozen, board->words)
      && lathe_crates_are_walled_off (board, crates, frozen))
    estimate = LATHE_NEVER;
  if (board->n_spare == 0)
    self->corrals = lathe_corrals_new (board, &solving->meter);

  add_layout (self, crates, estimate);
  if (solving->meter.stop == LATHE_STOP_NONE)
    add_node (self, 0, board->start.player, 0, LATHE_NO_STATE);
  return self;
}

static void
add_layouts_near (LathePushSearch *self, const guint64 *crates, int radius)
{
  const LatheCrateBoard *board = self->board;
  int words = board->words;

  add_layout (self, crates, 0);
  LATHE_EACH_BIT (from, crates, words)
    {
      LatheBits near, next;

      LATHE_EACH_WORD (w, words)
        near[w] = lathe_bits_only (from, w);
      for (int step = 0; step < radius; step++)
        {
          LATHE_EACH_WORD (w, words)
            next[w] =
              near[w] | (lathe_bits_around (near, w, board->stride, words) & board->live[w]);
          lathe_bits_copy (near, next, words);
        }

      lathe_bits_subtract (near, near, crates, words);
      LATHE_EACH_BIT (to, near, words)
        {
          move_crate (next, crates, &(Push){ from, to }, words);
          add_layout (self, next, 0);
          if (!lathe_meter_count (&self->solving->meter, 0))
            return;
        }
    }
}

LathePushSearch *
lathe_push_search_new_nearby (LatheSolving *solving, const LatheCrateBoard *board, int radius)
{
  LathePushSearch *self = allocate (solving, board, 1);
  LatheCratePosition position = board->start;
  g_auto (LatheMoves) moves = { 0 };

  self->nearby = TRUE;
  add_layouts_near (self, position.crates, radius);
  lathe_solving_copy_solution (solving, &moves);
  for (gsize i = 0; i < moves.count && solving->meter.stop == LATHE_STOP_NONE; i++)
    {
      int offset = moves.items[i] < 4 ? board->offsets[moves.items[i]] : 0;

      position.player += offset;
      if (!lathe_bits_has (position.crates, position.player))
        continue;
      lathe_bits_flip (position.crates, position.player);
      lathe_bits_flip (position.crates, position.player + offset);
      add_layouts_near (self, position.crates, radius);
    }

  if (solving->meter.stop == LATHE_STOP_NONE)
    add_node (self, 0, board->start.player, 0, LATHE_NO_STATE);
  return self;
}

void
lathe_push_search_free (LathePushSearch *self)
{
  lathe_state_table_clear (&self->layouts);
  lathe_block_clear (&self->nodes);
  lathe_block_clear (&self->visits);
  lathe_bucket_queue_clear (&self->open);
  g_clear_pointer (&self->corrals, lathe_corrals_free);
  g_free (self);
}
