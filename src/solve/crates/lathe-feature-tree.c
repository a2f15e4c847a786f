/* The tree of the guided search, and the cells that decide where it grows next. */
#include "solve/crates/lathe-feature-tree.h"

#include "solve/crates/lathe-crate-moves.h"

/* A position has hundreds of moves and few are ever played, so it keeps them in growing batches. */
#define FIRST_BATCH 4

typedef struct
{
  LatheCrateMove arrival;
  LatheCrateMove last_batched;
  guint32 parent;
  guint32 cell;
  guint32 weight; /* how many moves on the way here went against advice */
  guint32 next_move;
  guint16 n_advised; /* the first of those that are left */
  guint16 n_left;
  guint16 batch_size; /* 0 once the last batch is made */
} Node;

typedef struct
{
  guint64 priority;
  guint32 node;
} Candidate;

typedef struct
{
  LatheBlock heap; /* of Candidate */
  guint32 n_candidates;
} Cell;

struct _LatheFeatureTree
{
  const LatheCrateBoard *board;
  LatheMeter *meter;
  LatheCrateGuide *guide;
  LatheCrateMover *mover;

  LatheStateTable nodes; /* the crates, then the first cell of the player's region */
  LatheStateTable cells;
  LatheBlock moves;
  guint32 n_moves;
  guint32 turn;
  gsize n_candidates;
};

static Node *
get_node (const LatheFeatureTree *self, guint32 node)
{
  return lathe_state_table_get_payload (&self->nodes, node);
}

static Cell *
get_cell (const LatheFeatureTree *self, guint32 cell)
{
  return lathe_state_table_get_payload (&self->cells, cell);
}

static void
get_position (const LatheFeatureTree *self, guint32 node, LatheCratePosition *position)
{
  const guint64 *key = lathe_state_table_get_key (&self->nodes, node);

  lathe_bits_copy (position->crates, key, self->board->words);
  position->player = (int) key[self->board->words];
}

/* Puts a node's next move up for its cell's choice. */
static void
nominate (LatheFeatureTree *self, guint32 index)
{
  const Node *node = get_node (self, index);
  Cell *cell = get_cell (self, node->cell);
  guint64 weight = node->weight + (node->n_advised == 0);
  Candidate candidate = { .node = index }, *heap;
  guint32 place = cell->n_candidates;

  if (node->n_left == 0
      || !lathe_block_reserve (&cell->heap, ((gsize) place + 1) * sizeof *heap, self->meter))
    return;

  candidate.priority = weight << (64 - LATHE_CRATE_MOVE_FEATURES_SHIFT)
                       | lathe_block_index (&self->moves, LatheCrateMove, node->next_move)
                           >> LATHE_CRATE_MOVE_FEATURES_SHIFT;
  heap = cell->heap.data;
  for (; place > 0 && heap[(place - 1) / 2].priority > candidate.priority; place = (place - 1) / 2)
    heap[place] = heap[(place - 1) / 2];
  heap[place] = candidate;
  cell->n_candidates++;
  self->n_candidates++;
}

static guint32
elect (LatheFeatureTree *self)
{
  Candidate *heap, last;
  guint32 winner, place = 0;
  Cell *cell;

  do
    self->turn = (self->turn + 1) % self->cells.n_states;
  while (get_cell (self, self->turn)->n_candidates == 0);

  cell = get_cell (self, self->turn);
  heap = cell->heap.data;
  winner = heap[0].node;
  last = heap[--cell->n_candidates];
  for (guint32 child = 1; child < cell->n_candidates; child = 2 * place + 1)
    {
      child += child + 1 < cell->n_candidates && heap[child + 1].priority < heap[child].priority;
      if (heap[child].priority >= last.priority)
        break;
      heap[place] = heap[child];
      place = child;
    }
  heap[place] = last;
  self->n_candidates--;
  return winner;
}

/* Keeps the best @room of the moves that come after @after, in order. Returns how many. */
static guint
select_moves (const GArray *moves, LatheCrateMove after, LatheCrateMove *best, guint room)
{
  guint n_best = 0;

  for (guint i = 0; i < moves->len; i++)
    {
      LatheCrateMove move = g_array_index (moves, LatheCrateMove, i);
      guint place;

      if (move <= after || (n_best == room && move > best[room - 1]))
        continue;
      n_best = MIN (n_best + 1, room);
      for (place = n_best - 1; place > 0 && best[place - 1] > move; place--)
        best[place] = best[place - 1];
      best[place] = move;
    }
  return n_best;
}

/* From the moves that were just listed. */
static void
make_batch (LatheFeatureTree *self, Node *node, const LatheCratePosition *position)
{
  gsize size = (gsize) self->n_moves + LATHE_N_ADVISORS + node->batch_size;
  LatheCrateMove *batch;
  guint n_others;

  if (!lathe_block_reserve (&self->moves, size * sizeof *batch, self->meter))
    return;

  batch = &lathe_block_index (&self->moves, LatheCrateMove, self->n_moves);
  if (node->last_batched == 0)
    node->n_advised = lathe_crate_mover_advise (self->mover, position, batch);
  n_others = select_moves (self->mover->moves, node->last_batched, batch + node->n_advised,
                           node->batch_size);

  node->next_move = self->n_moves;
  node->n_left = node->n_advised + n_others;
  node->batch_size = n_others < node->batch_size ? 0 : MIN (node->batch_size * 4, 1024);
  if (n_others > 0)
    node->last_batched = batch[node->n_left - 1];
  self->n_moves += node->n_left;
}

/* A position that is no better than the best on the way to it stays in that one's cell. */
static guint32
choose_cell (LatheFeatureTree *self, guint32 parent)
{
  const LatheCrateFeatures *features = &self->mover->features;
  guint64 key = (guint64) features->stranded << 32 | features->unpacked << 16 | features->regions;
  gboolean is_new;
  guint32 cell;

  if (parent != LATHE_NO_STATE)
    key = MIN (
      key, *(guint64 *) lathe_state_table_get_key (&self->cells, get_node (self, parent)->cell));
  cell = lathe_state_table_add (&self->cells, &key, &is_new, self->meter);
  if (is_new)
    *get_cell (self, cell) = (Cell){ 0 };
  return cell;
}

static guint32
add_node (LatheFeatureTree *self, const LatheCratePosition *position, Node node)
{
  guint64 key[LATHE_MAX_WORDS + 1];
  gboolean is_new;
  guint32 index;

  lathe_bits_copy (key, position->crates, self->board->words);
  key[self->board->words] = position->player;
  index = lathe_state_table_add (&self->nodes, key, &is_new, self->meter);
  if (!is_new)
    return LATHE_NO_STATE;

  lathe_crate_mover_list (self->mover, position);
  node.cell = choose_cell (self, node.parent);
  node.batch_size = FIRST_BATCH;
  make_batch (self, &node, position);
  *get_node (self, index) = node;

  /* Rating eight moves is about as much work as one state of the exact search. */
  if (lathe_meter_count (self->meter, 1 + self->mover->moves->len / 8))
    nominate (self, index);
  return index;
}

LatheFeatureTree *
lathe_feature_tree_new (const LatheCrateBoard *board, gboolean ordered, LatheMeter *meter)
{
  LatheFeatureTree *self = g_new0 (LatheFeatureTree, 1);
  LatheCratePosition root = board->start;
  LatheBits unseen, region;

  self->board = board;
  self->meter = meter;
  self->guide = lathe_crate_guide_new (board, ordered, meter);
  self->mover = lathe_crate_mover_new (self->guide, meter);
  lathe_state_table_init (&self->nodes, (board->words + 1) * sizeof (guint64), sizeof (Node));
  lathe_state_table_init (&self->cells, sizeof (guint64), sizeof (Cell));

  /* A level may end with the player in any region, or in any with an exit. */
  if (board->pulling)
    lathe_bits_subtract (unseen, board->floor, root.crates, board->words);
  else
    lathe_crate_board_reach (board, &root, unseen);
  while (meter->stop == LATHE_STOP_NONE
         && (root.player = lathe_bits_first (unseen, board->words)) >= 0)
    {
      lathe_crate_board_reach (board, &root, region);
      if (!board->pulling || !board->has_exits
          || lathe_bits_meet (region, board->exits, board->words))
        add_node (self, &root, (Node){ .parent = LATHE_NO_STATE });
      lathe_bits_subtract (unseen, unseen, region, board->words);
    }
  return self;
}

void
lathe_feature_tree_free (LatheFeatureTree *self)
{
  for (guint32 cell = 0; cell < self->cells.n_states; cell++)
    lathe_block_clear (&get_cell (self, cell)->heap);
  lathe_state_table_clear (&self->cells);
  lathe_state_table_clear (&self->nodes);
  lathe_block_clear (&self->moves);
  lathe_crate_mover_free (self->mover);
  lathe_crate_guide_free (self->guide);
  g_free (self);
}

gboolean
lathe_feature_tree_is_spent (const LatheFeatureTree *self)
{
  return self->n_candidates == 0;
}

guint32
lathe_feature_tree_grow (LatheFeatureTree *self)
{
  guint32 index = elect (self);
  Node *node = get_node (self, index);
  Node child = {
    .arrival = lathe_block_index (&self->moves, LatheCrateMove, node->next_move++),
    .parent = index,
    .weight = node->weight + (node->n_advised == 0),
  };
  LatheCratePosition position;

  get_position (self, index, &position);
  node->n_advised -= node->n_advised > 0;
  if (--node->n_left == 0 && node->batch_size > 0)
    {
      lathe_crate_mover_list (self->mover, &position);
      make_batch (self, node, &position);
    }
  nominate (self, index);

  if (!lathe_meter_count (self->meter, 0)
      || !lathe_crate_mover_play (self->mover, &position, child.arrival))
    return LATHE_NO_STATE;
  return add_node (self, &position, child);
}

guint32
lathe_feature_tree_find_in (const LatheFeatureTree *self,
                            guint32 node,
                            const LatheFeatureTree *other)
{
  return lathe_state_table_find (&other->nodes, lathe_state_table_get_key (&self->nodes, node));
}

void
lathe_feature_tree_play (LatheFeatureTree *self,
                         guint32 node,
                         LatheCratePosition *position,
                         LatheMoves *moves)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (guint16));
  gboolean pulling = self->board->pulling;

  for (; get_node (self, node)->parent != LATHE_NO_STATE; node = get_node (self, node)->parent)
    g_array_append_val (path, node);

  /* Both lists run back in time, which for pulls is the order of the pushes. */
  for (guint i = 0; i < path->len; i++)
    {
      const Node *step =
        get_node (self, g_array_index (path, guint32, pulling ? i : path->len - 1 - i));
      LatheCratePosition before;

      get_position (self, step->parent, &before);
      g_array_set_size (cells, 0);
      lathe_crate_mover_trace (self->mover, &before, step->arrival, cells);
      for (guint k = 1, last = cells->len - 1; k <= last; k++)
        lathe_crate_board_push (self->board, position,
                                g_array_index (cells, guint16, pulling ? k - 1 : last - k + 1),
                                g_array_index (cells, guint16, pulling ? k : last - k), moves);
    }
}
