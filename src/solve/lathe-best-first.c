/* A* through `step`, for any game with a lower bound. Weighted, it is the quick stage too. */
#include "solve/lathe-bucket-queue.h"
#include "solve/lathe-search.h"
#include "solve/lathe-state-table.h"

#define EXACT_SLICE 1024
/* The quick stage helps only some levels, so it takes a small share of the time. */
#define QUICK_SLICE 128
#define QUICK_WEIGHT 4
#define LARGEST_ESTIMATE (1u << 22)

typedef struct
{
  LatheEstimate estimate;
  gconstpointer data;
} Guide;

typedef struct
{
  guint32 parent;
  LatheMove move;
  guint32 cost;
  guint32 estimate : 31;
  guint32 expanded : 1;
} Node;

/* A state one move on, whose slot in the table is being fetched while its siblings are made. */
typedef struct
{
  LatheMove move;
  guint32 estimate;
  guint32 hash;
} Child;

typedef struct
{
  LatheSolving *solving;
  const Guide *guide;
  guint weight;
  guint proved;     /* no solution is shorter */
  guint lowest_cut; /* the least that a state left out for its length could have come to */
  LatheStateTable table;
  LatheBucketQueue open;
  void *scratch;
  void *from;
  void *to;
  LatheMove *moves;
  Child *children;
  guint64 *keys;
  guint key_words;
} BestFirst;

static Node *
get_node (BestFirst *self, guint32 state)
{
  return lathe_state_table_get_payload (&self->table, state);
}

static void
offer_path (BestFirst *self, guint32 state, LatheMove last)
{
  g_auto (LatheMoves) path = { 0 };

  lathe_moves_append (&path, last);
  for (Node *node = get_node (self, state); node->parent != LATHE_NO_STATE;
       node = get_node (self, node->parent))
    lathe_moves_append (&path, node->move);
  lathe_moves_reverse (&path, 0);
  if (!lathe_solving_offer (self->solving, path.items, path.count))
    self->lowest_cut = 0;
}

/* Packs @state as child @index, unless it is lost or too far from a win. */
static gboolean
make_child (BestFirst *self, const void *state, guint cost, guint bound, guint index)
{
  guint estimate = self->guide->estimate (state, self->guide->data);
  guint64 *key = self->keys + (gsize) index * self->key_words;
  Child *child = &self->children[index];

  if (estimate == LATHE_NEVER)
    return FALSE;
  estimate = CLAMP (estimate, 1, LARGEST_ESTIMATE);
  if (cost + estimate >= bound)
    {
      self->lowest_cut = MIN (self->lowest_cut, cost + estimate);
      return FALSE;
    }

  key[self->key_words - 1] = 0;
  lathe_game_pack (self->solving->game, state, (guint8 *) key);
  child->estimate = estimate;
  child->hash = lathe_state_hash (key, self->key_words);
  lathe_state_table_prefetch (&self->table, child->hash);
  return TRUE;
}

static gboolean
add_child (BestFirst *self, guint index, guint32 parent, guint cost)
{
  LatheMeter *meter = &self->solving->meter;
  const Child *child = &self->children[index];
  gboolean is_new;
  guint32 state =
    lathe_state_table_add_hashed (&self->table, self->keys + (gsize) index * self->key_words,
                                  self->key_words, child->hash, &is_new, meter);
  Node *node;

  if (!lathe_meter_count (meter, is_new))
    return FALSE;

  /* A bound need not be consistent, so the exact stage looks again at a state reached sooner. */
  node = get_node (self, state);
  if (!is_new && (cost >= node->cost || (node->expanded && self->weight > 1)))
    return TRUE;

  *node = (Node){ parent, child->move, cost, child->estimate };
  return lathe_bucket_queue_push (&self->open, cost + self->weight * child->estimate, state, meter);
}

static gboolean
expand (BestFirst *self, guint32 state, guint bound)
{
  const LatheGame *game = self->solving->game;
  guint cost = get_node (self, state)->cost + 1;
  guint n_children = 0;
  size_t n_moves;

  lathe_game_unpack (game, lathe_state_table_get_key (&self->table, state), self->from);
  n_moves = game->rules->list_moves (game, self->from, self->scratch, self->moves);
  for (size_t i = 0; i < n_moves; i++)
    {
      LatheOutcome outcome;

      memcpy (self->to, self->from, game->state_size);
      outcome = game->rules->step (game, self->to, self->scratch, self->moves[i], NULL);
      if (outcome == LATHE_OUTCOME_WON)
        {
          offer_path (self, state, self->moves[i]);
          return TRUE;
        }
      if (outcome == LATHE_OUTCOME_PLAYING && make_child (self, self->to, cost, bound, n_children))
        self->children[n_children++].move = self->moves[i];
    }

  for (guint i = 0; i < n_children; i++)
    if (!add_child (self, i, state, cost))
      return FALSE;
  return lathe_meter_count (&self->solving->meter, 0);
}

static gboolean
advance (gpointer stage)
{
  BestFirst *self = stage;
  LatheSolving *solving = self->solving;
  gboolean exact = self->weight == 1;

  for (int n = exact ? EXACT_SLICE : QUICK_SLICE; n > 0; n--)
    {
      guint bound = lathe_solving_get_bound (solving);
      guint32 priority, state;
      Node *node;

      if (!exact && lathe_solving_has_solution (solving))
        return FALSE;
      if (!lathe_bucket_queue_pop (&self->open, &priority, &state))
        {
          if (exact || self->lowest_cut == LATHE_NEVER)
            lathe_solving_rule_out (solving, MIN (bound, self->lowest_cut));
          return FALSE;
        }
      if (exact && priority > self->proved)
        {
          self->proved = MIN (priority, MIN (bound, self->lowest_cut));
          lathe_solving_rule_out (solving, self->proved);
        }
      if (exact && self->proved >= bound)
        return FALSE;

      __builtin_prefetch (get_node (self, lathe_bucket_queue_guess (&self->open, 0, state)));
      node = get_node (self, state);
      if (node->expanded)
        continue;
      node->expanded = TRUE;
      if (!expand (self, state, bound))
        return FALSE;
    }
  return TRUE;
}

static gpointer
start_weighted (LatheSolving *solving, const Guide *guide, guint weight)
{
  const LatheGame *game = solving->game;
  BestFirst *self = g_new0 (BestFirst, 1);
  gsize n_children = MAX (game->max_moves, 1);

  self->solving = solving;
  self->guide = guide;
  self->weight = weight;
  self->lowest_cut = LATHE_NEVER;
  self->key_words = MAX ((game->key_size + 7) / 8, 1);
  self->scratch = lathe_game_new_scratch (game);
  self->from = g_malloc0 (game->state_size);
  self->to = g_malloc0 (game->state_size);
  self->moves = g_new (LatheMove, n_children);
  self->children = g_new0 (Child, n_children);
  self->keys = g_new0 (guint64, n_children * self->key_words);
  lathe_state_table_init (&self->table, game->key_size, sizeof (Node));

  if (make_child (self, solving->start, 0, lathe_solving_get_bound (solving), 0))
    add_child (self, 0, LATHE_NO_STATE, 0);
  return self;
}

static gpointer
start_quick (LatheSolving *solving, gconstpointer guide)
{
  return start_weighted (solving, guide, QUICK_WEIGHT);
}

static gpointer
start_exact (LatheSolving *solving, gconstpointer guide)
{
  return start_weighted (solving, guide, 1);
}

static void
free_stage (gpointer stage)
{
  BestFirst *self = stage;

  lathe_state_table_clear (&self->table);
  lathe_bucket_queue_clear (&self->open);
  g_free (self->scratch);
  g_free (self->from);
  g_free (self->to);
  g_free (self->moves);
  g_free (self->children);
  g_free (self->keys);
  g_free (self);
}

void
lathe_search_best_first (LatheSolving *solving, LatheEstimate estimate, gconstpointer data)
{
  static const LatheStage quick = { start_quick, advance, free_stage };
  static const LatheStage exact = { start_exact, advance, free_stage };
  Guide guide = { estimate, data };

  lathe_solving_run_stages (solving, &quick, &exact, &guide);
}

void
lathe_search_best_first_briefly (LatheSolving *solving,
                                 LatheEstimate estimate,
                                 gconstpointer data,
                                 guint64 n_states)
{
  Guide guide = { estimate, data };
  BestFirst *self = start_exact (solving, &guide);

  lathe_meter_change_pace (&solving->meter);
  while (solving->meter.stop == LATHE_STOP_NONE && !lathe_solving_is_settled (solving)
         && self->table.n_states < n_states && advance (self))
    continue;
  free_stage (self);
}
