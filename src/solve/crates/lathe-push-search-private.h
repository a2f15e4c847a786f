/* The tables of a search over pushes: layouts of crates, each judged once, and with each the places
 * where the player has stood in it. */
#pragma once

#include "solve/crates/lathe-crate-deadlocks.h"
#include "solve/crates/lathe-crate-matching.h"
#include "solve/crates/lathe-push-search.h"
#include "solve/lathe-bucket-queue.h"

#define COST_BITS 19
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
  guint16 player;
  guint32 cost;
  guint32 hash;
} Push;

/* Makes the children of a node. FALSE if memory ran out. */
typedef gboolean (*Expand) (LathePushSearch *self, guint32 index);

struct _LathePushSearch
{
  LatheSolving *solving;
  const LatheCrateBoard *board;
  Expand expand;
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

LATHE_INLINE void
move_crate (guint64 *after, const guint64 *before, const Push *push, int words)
{
  LATHE_EACH_WORD (w, words)
    after[w] = before[w] ^ lathe_bits_only (push->from, w) ^ lathe_bits_only (push->to, w);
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

/* The fastest that this processor can run. */
Expand lathe_push_search_choose_expand (void);
