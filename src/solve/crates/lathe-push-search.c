/* The search that proves crate levels. The table holds layouts of crates, each judged once, and
 * with each the places where the player has stood in it. */
#include "solve/crates/lathe-push-search.h"

#include "solve/crates/lathe-crate-deadlocks.h"
#include "solve/crates/lathe-crate-matching.h"
#include "solve/lathe-bucket-queue.h"

#define SLICE_PUSHES 8192
#define COST_BITS 19
/* Corrals cost more than they save in a search with fewer nodes. */
#define CORRALS_AFTER 20000
#define LOST G_MAXUINT16
#define INLINE_VISITS 3

/* The soonest that the player has been on a cell. */
typedef struct
{
  guint32 cost : COST_BITS;
  guint32 player : 12;
  guint32 closed : 1;
} Visit;

/* Its visits lie side by side, since following a list of them was most of the search's time. */
typedef struct
{
  guint16 estimate;
  guint16 n_visits;
  union
  {
    Visit visits[INLINE_VISITS];
    guint32 first_visit; /* if there are more: in the pool, with room for a power of two */
  };
} Layout;

typedef struct
{
  guint32 layout;
  guint32 parent;
  Visit visit;
} Node;

typedef struct
{
  guint16 from;
  guint16 to;
  guint32 cost;
  guint32 hash;
} Push;

struct _LathePushSearch
{
  LatheSolving *solving;
  const LatheCrateBoard *board;
  gboolean (*expand) (LathePushSearch *self, guint32 index);
  guint weight;
  gboolean nearby; /* the table has all the layouts that may be visited */
  int slice_left;
  guint proved; /* no solution is shorter */
  guint bound;
  guint lowest_cut; /* the least that a node left out for its length could have come to */

  LatheStateTable layouts;
  LatheBlock nodes;
  guint32 n_nodes;
  LatheBlock visits;
  guint32 n_visits;
  LatheBucketQueue open;
  LatheCorrals *corrals;
  guint32 corrals_after;

  LatheCrateMatching matching;
  Push pushes[4 * LATHE_MAX_CRATES];
  guint16 walks[LATHE_MAX_BITS];
};

static inline Node *
get_node (const LathePushSearch *self, guint32 index)
{
  return &lathe_block_index (&self->nodes, Node, index);
}

static inline Layout *
get_layout (const LathePushSearch *self, guint32 index)
{
  return lathe_state_table_get_payload (&self->layouts, index);
}

static inline Visit *
get_visits (const LathePushSearch *self, Layout *layout)
{
  if (layout->n_visits <= INLINE_VISITS)
    return layout->visits;
  return &lathe_block_index (&self->visits, Visit, layout->first_visit);
}

static inline Visit *
find_visit (const LathePushSearch *self, Layout *layout, int player)
{
  Visit *visits = get_visits (self, layout);

  for (int i = 0; i < layout->n_visits; i++)
    if (visits[i].player == player)
      return &visits[i];
  return NULL;
}

static inline Visit *
append_visit (LathePushSearch *self, Layout *layout)
{
  guint n = layout->n_visits;

  if (n == INLINE_VISITS || (n >= 8 && (n & (n - 1)) == 0))
    {
      guint room = MAX (2 * n, 8);

      if (!lathe_block_reserve (&self->visits, ((gsize) self->n_visits + room) * sizeof (Visit),
                                &self->solving->meter))
        return NULL;
      memcpy (&lathe_block_index (&self->visits, Visit, self->n_visits), get_visits (self, layout),
              n * sizeof (Visit));
      layout->first_visit = self->n_visits;
      self->n_visits += room;
    }
  layout->n_visits++;
  return &get_visits (self, layout)[n];
}

static inline Layout
make_layout (guint estimate)
{
  return (Layout){ estimate == LATHE_NEVER ? LOST : MIN (estimate, LOST - 1) };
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
      LatheBits arrived;

      lathe_bits_subtract (arrived, lathe_state_table_get_key (&self->layouts, node->layout),
                           position.crates, board->words);
      lathe_crate_board_push (board, &position, node->visit.player,
                              lathe_bits_first (arrived, board->words), &moves);
    }
  lathe_crate_board_walk (board, &position, last, &moves);

  if (!lathe_solving_offer (self->solving, moves.items, moves.count))
    self->lowest_cut = 0;
  self->bound = MIN (self->bound, moves.count);
}

LATHE_INLINE gboolean
add_node (LathePushSearch *self, guint32 layout_index, int player, guint cost, guint32 parent)
{
  LatheMeter *meter = &self->solving->meter;
  Layout *layout = get_layout (self, layout_index);
  guint32 index = self->n_nodes;
  Visit *visit;

  if (layout->estimate == LOST)
    return TRUE;
  visit = find_visit (self, layout, player);
  if (visit != NULL && (cost >= visit->cost || self->weight > 1))
    return TRUE;
  if (cost + layout->estimate >= self->bound)
    {
      self->lowest_cut = MIN (self->lowest_cut, cost + layout->estimate);
      return TRUE;
    }

  if ((visit == NULL && (visit = append_visit (self, layout)) == NULL)
      || !lathe_block_reserve (&self->nodes, ((gsize) index + 1) * sizeof (Node), meter))
    return FALSE;
  *visit = (Visit){ cost, player };
  *get_node (self, self->n_nodes++) = (Node){ layout_index, parent, *visit };
  meter->states++;
  return lathe_bucket_queue_push (&self->open, cost + self->weight * layout->estimate, index,
                                  meter);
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

LATHE_INLINE void
move_crate (guint64 *after, const guint64 *before, const Push *push, int words)
{
  LATHE_EACH_WORD (w, words)
    after[w] = before[w] ^ lathe_bits_only (push->from, w) ^ lathe_bits_only (push->to, w);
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
      if (layout != LATHE_NO_STATE && !add_node (self, layout, push->from, push->cost, parent))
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
  LatheBits arrived;
  guint32 before = get_node (self, node->parent)->layout;

  lathe_bits_subtract (arrived, crates, lathe_state_table_get_key (&self->layouts, before),
                       self->board->words);
  return lathe_corrals_are_dead (self->corrals, crates, reach,
                                 lathe_bits_first (arrived, self->board->words));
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
      self->pushes[n_pushes++] =
        (Push){ from, from + offset, node.visit.cost + self->walks[from - offset] + 1 };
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
  self->expand = expand_anywhere;
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2"))
    self->expand = expand_with_avx2;
#endif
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
