/* The search for crate levels. Its exact stage is A* over pushes. Its quick stage grows guided
 * trees from both ends until they meet, and then shortens what they found. */
#include "solve/crates/lathe-feature-tree.h"
#include "solve/crates/lathe-push-search.h"
#include "solve/lathe-state-table.h"

#define GREEDY_WEIGHT 8
#define WIDEST_RADIUS 8

enum
{
  IN_ORDER,
  IN_ANY_ORDER,
  BACKWARD,
  N_TREES,
};

/* The moves that each tree plays in a slice. */
static const int shares[N_TREES] = { 48, 16, 16 };

typedef struct
{
  LatheSolving *solving;
  const LatheCrateBoard *board;
  LatheCrateBoard *reversed;
  LatheFeatureTree *trees[N_TREES];
  LathePushSearch *pushes;
  gboolean met;
  gboolean shortening;
  int radius;
  guint bound; /* when this round of shortening began */
} Quick;

static void
clear_searches (Quick *self)
{
  for (int i = 0; i < N_TREES; i++)
    g_clear_pointer (&self->trees[i], lathe_feature_tree_free);
  g_clear_pointer (&self->pushes, lathe_push_search_free);
}

static void
walk_to_exit (const LatheCrateBoard *board, LatheCratePosition *position, LatheMoves *moves)
{
  LatheBits exits;

  lathe_crate_board_reach (board, position, exits);
  LATHE_EACH_WORD (w, board->words)
    exits[w] &= board->exits[w];
  lathe_crate_board_walk (board, position, lathe_bits_first (exits, board->words), moves);
}

static void
offer_meeting (Quick *self, int forward_tree, guint32 forward, guint32 backward)
{
  LatheCratePosition position = self->board->start;
  g_auto (LatheMoves) moves = { 0 };

  lathe_feature_tree_play (self->trees[forward_tree], forward, &position, &moves);
  lathe_feature_tree_play (self->trees[BACKWARD], backward, &position, &moves);
  if (self->board->has_exits)
    walk_to_exit (self->board, &position, &moves);
  lathe_solving_offer (self->solving, moves.items, moves.count);
  self->met = TRUE;
}

static gboolean
meets_another (Quick *self, int tree, guint32 node)
{
  for (int other = 0; other < N_TREES; other++)
    {
      guint32 twin;

      if ((tree == BACKWARD) == (other == BACKWARD))
        continue;
      twin = lathe_feature_tree_find_in (self->trees[tree], node, self->trees[other]);
      if (twin == LATHE_NO_STATE)
        continue;
      if (tree == BACKWARD)
        offer_meeting (self, other, twin, node);
      else
        offer_meeting (self, tree, node, twin);
      return TRUE;
    }
  return FALSE;
}

static gboolean
grow_trees (Quick *self)
{
  const LatheMeter *meter = &self->solving->meter;

  for (int tree = 0; tree < N_TREES; tree++)
    for (int n = shares[tree]; n > 0 && meter->stop == LATHE_STOP_NONE; n--)
      {
        guint32 node;

        /* Each tree has the other end among its positions if there is a way between the two. */
        if (lathe_feature_tree_is_spent (self->trees[tree]))
          {
            lathe_solving_rule_out (self->solving, LATHE_NEVER);
            return FALSE;
          }
        node = lathe_feature_tree_grow (self->trees[tree]);
        if (node != LATHE_NO_STATE && meets_another (self, tree, node))
          return TRUE;
      }
  return TRUE;
}

static gboolean
shorten (Quick *self)
{
  if (!self->shortening)
    clear_searches (self);
  self->shortening = TRUE;
  if (self->pushes != NULL && lathe_push_search_advance (self->pushes))
    return TRUE;

  g_clear_pointer (&self->pushes, lathe_push_search_free);
  if (self->bound == lathe_solving_get_bound (self->solving))
    self->radius *= 2;
  if (self->radius > WIDEST_RADIUS)
    return FALSE;
  self->bound = lathe_solving_get_bound (self->solving);
  self->pushes = lathe_push_search_new_nearby (self->solving, self->board, self->radius);
  return TRUE;
}

static gboolean
advance_quick (gpointer stage)
{
  Quick *self = stage;

  if (lathe_solving_has_solution (self->solving))
    return shorten (self);
  if (self->pushes != NULL)
    return lathe_push_search_advance (self->pushes) || lathe_solving_has_solution (self->solving);
  return !self->met && grow_trees (self);
}

static gpointer
start_quick (LatheSolving *solving, gconstpointer data)
{
  const LatheCrateBoard *board = data;
  Quick *self = g_new (Quick, 1);

  *self = (Quick){ solving, board, .radius = 1 };
  if (lathe_solving_has_solution (solving))
    return self;

  if (board->n_spare > 0)
    {
      self->pushes = lathe_push_search_new (solving, board, GREEDY_WEIGHT);
      return self;
    }
  self->reversed = lathe_crate_board_new_reversed (board);
  for (int tree = 0; tree < N_TREES; tree++)
    self->trees[tree] = lathe_feature_tree_new (tree == BACKWARD ? self->reversed : board,
                                                tree != IN_ANY_ORDER, &solving->meter);

  /* Only the walk to an exit may be left. */
  if (solving->meter.stop == LATHE_STOP_NONE)
    meets_another (self, IN_ORDER, 0);
  return self;
}

static void
free_quick (gpointer stage)
{
  Quick *self = stage;

  clear_searches (self);
  g_clear_pointer (&self->reversed, lathe_crate_board_free);
  g_free (self);
}

static gpointer
start_exact (LatheSolving *solving, gconstpointer board)
{
  return lathe_push_search_new (solving, board, 1);
}

static gboolean
advance_exact (gpointer stage)
{
  return lathe_push_search_advance (stage);
}

static void
free_exact (gpointer stage)
{
  lathe_push_search_free (stage);
}

static gboolean
run (LatheSolving *solving)
{
  static const LatheStage quick = { start_quick, advance_quick, free_quick };
  static const LatheStage exact = { start_exact, advance_exact, free_exact };
  g_autoptr (LatheCrateBoard) board = lathe_crate_board_new (solving->game, solving->start);

  if (board == NULL)
    return FALSE;
  if (board->hopeless)
    lathe_solving_rule_out (solving, LATHE_NEVER);
  else
    lathe_solving_run_stages (solving, &quick, &exact, board);
  return TRUE;
}

const LatheSearch lathe_search_crates = { "maze", run };
