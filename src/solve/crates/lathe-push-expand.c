/* The inner loop of the search over pushes: from one node to its children. */
#include "solve/crates/lathe-push-search-private.h"

/* The crate of @a that @b lacks. */
static int
find_difference (const guint64 *a, const guint64 *b, int words)
{
  LatheBits difference;

  lathe_bits_subtract (difference, a, b, words);
  return lathe_bits_first (difference, words);
}

/* @last is where the player then walks. */
static void
offer_path (LathePushSearch *self, guint32 index, int last)
{
  const LatheCrateBoard *board = self->board;
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_auto (LatheMoves) moves = { 0 };
  LatheCratePosition position = board->start;

  for (; get_node (self, index)->parent != LATHE_NO_STATE; index = get_node (self, index)->parent)
    g_array_append_val (path, index);

  for (guint i = path->len; i > 0; i--)
    {
      const Node *node = get_node (self, g_array_index (path, guint32, i - 1));
      const guint64 *crates = lathe_state_table_get_key (&self->layouts, node->layout);
      int to = find_difference (crates, position.crates, board->words);
      int offset = to - node->visit.player;

      for (int from = find_difference (position.crates, crates, board->words); from != to;
           from += offset)
        lathe_crate_board_push (board, &position, from, from + offset, &moves);
    }
  lathe_crate_board_walk (board, &position, last, &moves);

  if (!lathe_solving_offer (self->solving, moves.items, moves.count))
    self->lowest_cut = 0;
  self->bound = MIN (self->bound, moves.count);
}

/* Floods @reach from the player, a step at a time, and notes how far the @wanted cells are. */
LATHE_INLINE void
measure_walks (LathePushSearch *self,
               int player,
               const guint64 *open,
               const guint64 *wanted,
               guint64 *reach,
               int words)
{
  int stride = self->board->stride;
  LatheBits wave, next;
  guint64 any = 1;

  LATHE_EACH_WORD (w, words)
    reach[w] = wave[w] = lathe_bits_only (player, w);

  for (int steps = 0; any != 0; steps++)
    {
      any = 0;
      LATHE_EACH_WORD (w, words)
        {
          for (guint64 hits = wave[w] & wanted[w]; hits != 0; hits &= hits - 1)
            self->walks[w * 64 + __builtin_ctzll (hits)] = steps;
          next[w] = lathe_bits_around (wave, w, stride, words) & open[w] & ~reach[w];
        }
      LATHE_EACH_WORD (w, words)
        {
          wave[w] = next[w];
          reach[w] |= next[w];
          any |= next[w];
        }
    }
}

/* Of two visits to one layout, one is of no use if the other can walk there in time. */
LATHE_INLINE gboolean
is_outdone (LathePushSearch *self, const Node *node, const guint64 *reach)
{
  Layout *layout = get_layout (self, node->layout);
  Visit *visits = get_visits (self, layout);

  for (Visit *other = visits; other < visits + layout->n_visits; other++)
    if (other->player != node->visit.player && lathe_bits_has (reach, other->player))
      {
        int walk = self->walks[other->player];

        if (other->cost + walk <= node->visit.cost)
          return TRUE;
        if (node->visit.cost + walk <= other->cost)
          other->closed = TRUE;
      }
  return FALSE;
}

static void
finish (LathePushSearch *self, guint32 index, const guint64 *reach)
{
  const LatheCrateBoard *board = self->board;
  const Node *node = get_node (self, index);
  int last = board->has_exits ? -1 : node->visit.player;

  LATHE_EACH_BIT (cell, board->exits, board->words)
    if (lathe_bits_has (reach, cell) && (last < 0 || self->walks[cell] < self->walks[last]))
      last = cell;
  if (last >= 0)
    offer_path (self, index, last);
}

LATHE_INLINE guint
judge (LathePushSearch *self,
       const guint64 *before,
       const guint64 *after,
       const Push *push,
       gboolean *matched,
       int words)
{
  const LatheCrateBoard *board = self->board;

  if (lathe_crates_are_jammed (board, after, push->to, words))
    return LATHE_NEVER;
  if (board->quartets != NULL)
    return lathe_crate_matching_solve_quartet (board, after, words);

  if (!*matched)
    lathe_crate_matching_solve (&self->matching, board, before);
  *matched = TRUE;
  return lathe_crate_matching_try_move (&self->matching, board, push->from, push->to);
}

LATHE_INLINE gboolean
make_pushes (LathePushSearch *self, guint32 parent, const guint64 *crates, int n_pushes, int words)
{
  gboolean matched = FALSE;
  LatheBits after;

  for (int i = 0; i < n_pushes; i++)
    {
      move_crate (after, crates, &self->pushes[i], words);
      self->pushes[i].hash = lathe_state_hash (after, words);
      lathe_state_table_prefetch (&self->layouts, self->pushes[i].hash);
    }

  for (int i = 0; i < n_pushes; i++)
    lathe_state_table_prefetch_state (&self->layouts, self->pushes[i].hash);

  for (int i = 0; i < n_pushes; i++)
    {
      const Push *push = &self->pushes[i];
      gboolean is_new = FALSE;
      guint32 layout;

      move_crate (after, crates, push, words);
      layout = self->nearby
                 ? lathe_state_table_find (&self->layouts, after)
                 : lathe_state_table_add_hashed (&self->layouts, after, words, push->hash, &is_new,
                                                 &self->solving->meter);
      if (is_new)
        *get_layout (self, layout) =
          make_layout (judge (self, crates, after, push, &matched, words));
      if (layout != LATHE_NO_STATE && !add_node (self, layout, push->player, push->cost, parent))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_fenced_in_vain (LathePushSearch *self,
                   const Node *node,
                   const guint64 *crates,
                   const guint64 *reach)
{
  const guint64 *before =
    lathe_state_table_get_key (&self->layouts, get_node (self, node->parent)->layout);

  return lathe_corrals_are_dead (self->corrals, crates, reach,
                                 find_difference (crates, before, self->board->words));
}

LATHE_INLINE gboolean
expand (LathePushSearch *self, guint32 index, int words)
{
  const LatheCrateBoard *board = self->board;
  const Node node = *get_node (self, index);
  LatheBits crates, open, room, pushable, wanted, reach;
  int n_pushes = 0;

  lathe_bits_copy (crates, lathe_state_table_get_key (&self->layouts, node.layout), words);
  lathe_bits_subtract (open, board->floor, crates, words);
  lathe_bits_subtract (room, board->live, crates, words);
  /* Whoever has just pushed stands next to a crate, so the other visits are among these. */
  LATHE_EACH_WORD (w, words)
    wanted[w] = lathe_bits_around (crates, w, board->stride, words) | board->exits[w]
                | lathe_bits_only (board->start.player, w);

  measure_walks (self, node.visit.player, open, wanted, reach, words);
  if (is_outdone (self, &node, reach))
    return TRUE;
  if (lathe_bits_within (board->targets, crates, words))
    finish (self, index, reach);
  if (self->corrals != NULL && self->n_nodes > self->corrals_after
      && !lathe_bits_within (open, reach, words) && is_fenced_in_vain (self, &node, crates, reach))
    return TRUE;

  _Pragma ("GCC unroll 4") for (int direction = 0; direction < 4; direction++)
  {
    int offset = board->offsets[direction];

    LATHE_EACH_WORD (w, words)
      pushable[w] = crates[w] & lathe_bits_moved (reach, w, direction, board->stride, words)
                    & lathe_bits_moved (room, w, direction ^ 2, board->stride, words);
    LATHE_EACH_BIT (from, pushable, words)
      {
        int to = from + offset;
        guint cost = node.visit.cost + self->walks[from - offset] + 1;

        for (; lathe_bits_has (board->tunnels[direction], to)
               && lathe_crate_board_has (board, room, to + offset);
             to += offset)
          cost++;
        self->pushes[n_pushes] = (Push){ from, to, to - offset, cost };
        n_pushes += !lathe_bits_has (board->tunnels[direction], to);
      }
  }
  self->slice_left -= n_pushes;
  return make_pushes (self, index, crates, n_pushes, words);
}

/* One copy for each short length of bitboard, and again for processors with AVX2 and BMI2. */
#define DEFINE_EXPAND(name, attributes)                                                            \
  attributes static gboolean name (LathePushSearch *self, guint32 index)                           \
  {                                                                                                \
    if (self->board->words == 1)                                                                   \
      return expand (self, index, 1);                                                              \
    if (self->board->words == 2)                                                                   \
      return expand (self, index, 2);                                                              \
    return expand (self, index, self->board->words);                                               \
  }

DEFINE_EXPAND (expand_anywhere, )
#ifdef __x86_64__
DEFINE_EXPAND (expand_with_avx2, __attribute__ ((target ("avx2,bmi,bmi2,popcnt"))))
#endif

Expand
lathe_push_search_choose_expand (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2"))
    return expand_with_avx2;
#endif
  return expand_anywhere;
}
