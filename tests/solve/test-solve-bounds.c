/* Every bound and pruning rule against plain search, on seeded random levels. With `-m thorough` it
 * tries ten times as many. */
#include "support/lathe-test.h"
#include "solve/crates/lathe-crate-deadlocks.h"
#include "solve/crates/lathe-crate-matching.h"
#include "solve/crates/lathe-feature-tree.h"
#include "solve/general/lathe-maze-bound.h"
#include "solve/general/lathe-relaxed-graph.h"
#include "solve/lathe-random-maze.h"

#define MOST_STATES (g_test_thorough () ? 12000 : 2000)
#define SAMPLES (g_test_thorough () ? 24 : 8)

/* All states of a level, with the true number of moves from each to a win. */
typedef struct
{
  const LatheGame *game;
  LatheStateTable states;
  LatheBlock moves_left;
  LatheMeter meter;
  void *scratch;
  void *from;
  void *to;
  guint8 *key;
} Truth;

static guint
count_seeds (guint quick)
{
  return g_test_thorough () ? 10 * quick : quick;
}

static guint32
add_state (Truth *truth, const void *state)
{
  gboolean is_new;

  lathe_game_pack (truth->game, state, truth->key);
  return lathe_state_table_add (&truth->states, truth->key, &is_new, &truth->meter);
}

static LatheOutcome
load_state (Truth *truth, guint32 state)
{
  lathe_game_unpack (truth->game, lathe_state_table_get_key (&truth->states, state), truth->from);
  return truth->game->rules->outcome (truth->game, truth->from);
}

static gboolean
follow_moves (LatheRelaxedGraph *graph, guint32 state, gconstpointer data)
{
  Truth *truth = (Truth *) data;
  LatheOutcome outcome = load_state (truth, state);

  for (LatheMove move = 0; move <= LATHE_MAZE_WAIT && outcome == LATHE_OUTCOME_PLAYING; move++)
    {
      guint32 next;

      memcpy (truth->to, truth->from, truth->game->state_size);
      if (truth->game->rules->step (truth->game, truth->to, truth->scratch, move, NULL)
          == LATHE_OUTCOME_ILLEGAL)
        continue;
      next = add_state (truth, truth->to);
      if (graph != NULL)
        lathe_relaxed_graph_lead_to (graph, next);
    }
  return outcome == LATHE_OUTCOME_WON;
}

/* FALSE if the level is invalid, starts won or is too large. */
static gboolean
find_truth (Truth *truth, const LatheWorld *world)
{
  const LatheGame *game = truth->game = lathe_world_get_game (world);

  if (game == NULL)
    return FALSE;
  lathe_meter_init (&truth->meter, NULL, NULL);
  lathe_state_table_init (&truth->states, game->key_size, 0);
  truth->scratch = lathe_game_new_scratch (game);
  truth->from = lathe_game_new_state (game, truth->scratch, 0);
  truth->to = g_malloc (game->state_size);
  truth->key = g_malloc (game->key_size);

  add_state (truth, truth->from);
  for (guint32 state = 0; state < truth->states.n_states; state++)
    if (truth->states.n_states > MOST_STATES || (follow_moves (NULL, state, truth) && state == 0))
      return FALSE;
  lathe_relaxed_graph_measure (truth->states.n_states, follow_moves, truth, &truth->moves_left,
                               &truth->meter);
  return TRUE;
}

static guint
get_moves_left (const Truth *truth, guint32 state)
{
  guint16 moves = lathe_block_index (&truth->moves_left, guint16, state);

  return moves == LATHE_RELAXED_NEVER ? LATHE_NEVER : moves;
}

static void
truth_clear (Truth *truth)
{
  lathe_state_table_clear (&truth->states);
  lathe_block_clear (&truth->moves_left);
  g_free (truth->scratch);
  g_free (truth->from);
  g_free (truth->to);
  g_free (truth->key);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Truth, truth_clear)

static void
expect_verdict (const LatheWorld *world, LatheSolveOptions options, guint fewest)
{
  g_autoptr (LatheVerdict) verdict = lathe_solve (world, &options, NULL, NULL);

  g_assert_cmpuint (verdict->min_moves, <=, fewest);
  if (options.max_moves > 0 && options.max_moves < fewest)
    g_assert_cmpuint (verdict->min_moves, >, options.max_moves);
  else if (fewest == LATHE_NEVER)
    g_assert_cmpint (verdict->kind, ==, LATHE_VERDICT_UNSOLVABLE);
  else
    {
      g_assert_cmpint (verdict->kind, ==, LATHE_VERDICT_SOLVABLE);
      g_assert_true (options.any || verdict->optimal);
      if (verdict->optimal)
        g_assert_cmpuint (verdict->moves.count, ==, fewest);
    }
}

static void
check_verdicts (Truth *truth, const LatheWorld *world)
{
  guint fewest = get_moves_left (truth, 0);
  guint32 midway = truth->states.n_states / 3;

  expect_verdict (world, (LatheSolveOptions){ .plain = TRUE }, fewest);
  expect_verdict (world, (LatheSolveOptions){ 0 }, fewest);
  expect_verdict (world, (LatheSolveOptions){ .eager = TRUE }, fewest);
  expect_verdict (world, (LatheSolveOptions){ .eager = TRUE, .any = TRUE }, fewest);
  expect_verdict (world, (LatheSolveOptions){ .max_moves = 9 }, fewest);

  load_state (truth, midway);
  expect_verdict (world, (LatheSolveOptions){ .eager = TRUE, .state = truth->from },
                  get_moves_left (truth, midway));
}

/* Returns how many states the bound knew to be lost. */
static guint
check_maze_bound (Truth *truth, const LatheMazeBound *bound)
{
  guint n_lost = 0;

  for (guint32 state = 0; state < truth->states.n_states; state++)
    if (load_state (truth, state) == LATHE_OUTCOME_PLAYING)
      {
        guint estimate = lathe_maze_bound_estimate (truth->from, bound);

        g_assert_cmpuint (estimate, <=, get_moves_left (truth, state));
        n_lost += estimate == LATHE_NEVER;
      }
  return n_lost;
}

static void
test_mazes (void)
{
  guint n_checked = 0, n_solvable = 0, n_lost = 0;

  for (guint seed = 0; seed < count_seeds (3000); seed++)
    {
      g_autoptr (LatheWorld) world = lathe_test_random_maze (seed);
      g_autoptr (LatheMazeBound) bound = NULL;
      g_auto (Truth) truth = { 0 };

      if (!find_truth (&truth, world))
        continue;
      bound = lathe_maze_bound_new (lathe_maze_from_game (truth.game));
      lathe_maze_bound_build_rough (bound, &truth.meter);
      check_maze_bound (&truth, bound);
      lathe_maze_bound_build_fine (bound, &truth.meter);
      n_lost += check_maze_bound (&truth, bound);
      check_verdicts (&truth, world);
      n_checked++;
      n_solvable += get_moves_left (&truth, 0) != LATHE_NEVER;
    }

  g_test_message ("%u levels, %u solvable, %u states seen lost", n_checked, n_solvable, n_lost);
  g_assert_cmpuint (n_checked, >, 1500);
  g_assert_cmpuint (n_solvable, >, 700);
  g_assert_cmpuint (n_lost, >, 0);
}

typedef struct
{
  guint jammed;
  guint fenced;
  guint narrowed;
} Prunings;

static void
check_matching (const LatheCrateBoard *board, guint moves_left)
{
  const guint64 *crates = board->start.crates;
  int from = lathe_bits_first (crates, board->words), to = board->start.player;
  LatheCrateMatching matching, afresh;
  guint estimate = lathe_crate_matching_solve (&matching, board, crates);
  LatheBits moved;

  g_assert_cmpuint (estimate, <=, moves_left);
  if (board->quartets != NULL)
    g_assert_cmpuint (lathe_crate_matching_solve_quartet (board, crates, board->words), ==,
                      estimate);
  if (estimate == LATHE_NEVER || from < 0)
    return;

  lathe_bits_copy (moved, crates, board->words);
  lathe_bits_flip (moved, from);
  lathe_bits_flip (moved, to);
  g_assert_cmpuint (lathe_crate_matching_try_move (&matching, board, from, to), ==,
                    lathe_crate_matching_solve (&afresh, board, moved));
}

static void
check_deadlocks (Truth *truth, const LatheCrateBoard *board, guint moves_left, Prunings *prunings)
{
  const guint64 *crates = board->start.crates;
  LatheCorrals *corrals = lathe_corrals_new (board, &truth->meter);
  LatheBits reach, urgent;

  lathe_crate_board_reach (board, &board->start, reach);
  LATHE_EACH_BIT (crate, crates, board->words)
    {
      gboolean jammed = lathe_crates_are_jammed (board, crates, crate, board->words);
      gboolean fenced =
        board->n_spare == 0 && lathe_corrals_are_dead (corrals, crates, reach, crate);

      if (jammed || fenced || !lathe_bits_has (board->live, crate))
        g_assert_cmpuint (moves_left, ==, LATHE_NEVER);
      prunings->jammed += jammed;
      prunings->fenced += fenced && !jammed;
    }
  lathe_corrals_free (corrals);

  lathe_crates_find_urgent (board, crates, reach, urgent);
  prunings->narrowed +=
    moves_left != LATHE_NEVER && !lathe_bits_within (crates, urgent, board->words);
}

/* Each tree must reach the other end by itself, or running out of moves would be no proof. */
static void
check_trees (Truth *truth, const LatheCrateBoard *board, guint moves_left)
{
  g_autoptr (LatheCrateBoard) reversed = lathe_crate_board_new_reversed (board);

  for (int backward = 0; backward < 2; backward++)
    {
      LatheFeatureTree *tree =
        lathe_feature_tree_new (backward ? reversed : board, TRUE, &truth->meter);
      LatheFeatureTree *end =
        lathe_feature_tree_new (backward ? board : reversed, FALSE, &truth->meter);
      gboolean arrived =
        lathe_feature_tree_find_in (backward ? end : tree, 0, backward ? tree : end)
        != LATHE_NO_STATE;

      while (!arrived && !lathe_feature_tree_is_spent (tree))
        {
          guint32 node = lathe_feature_tree_grow (tree);

          arrived = node != LATHE_NO_STATE
                    && lathe_feature_tree_find_in (tree, node, end) != LATHE_NO_STATE;
        }
      g_assert_cmpint (arrived, ==, moves_left != LATHE_NEVER);
      lathe_feature_tree_free (tree);
      lathe_feature_tree_free (end);
    }
}

/* Half of the samples can still be won, since only those can show a rule to be wrong. */
static void
check_crate_rules (Truth *truth, Prunings *prunings)
{
  guint32 n_states = truth->states.n_states, stride = n_states / SAMPLES + 1;

  for (guint32 sample = 0; sample * stride < n_states; sample++)
    {
      g_autoptr (LatheCrateBoard) board = NULL;
      guint32 state = sample * stride;

      while (sample % 2 == 1 && state + 1 < MIN (n_states, (sample + 2) * stride)
             && get_moves_left (truth, state) == LATHE_NEVER)
        state++;
      if (load_state (truth, state) != LATHE_OUTCOME_PLAYING)
        continue;

      board = lathe_crate_board_new (truth->game, truth->from);
      g_assert_nonnull (board);
      if (board->hopeless)
        {
          g_assert_cmpuint (get_moves_left (truth, state), ==, LATHE_NEVER);
          continue;
        }
      check_matching (board, get_moves_left (truth, state));
      check_deadlocks (truth, board, get_moves_left (truth, state), prunings);
      if (board->n_spare == 0 && sample % 4 == 1)
        check_trees (truth, board, get_moves_left (truth, state));
    }
}

static void
test_crates (void)
{
  guint n_checked = 0, n_solvable = 0;
  Prunings prunings = { 0 };

  for (guint seed = 0; seed < count_seeds (2000); seed++)
    {
      g_autoptr (LatheWorld) world = lathe_test_random_crates (seed);
      g_auto (Truth) truth = { 0 };

      if (!find_truth (&truth, world))
        continue;
      check_crate_rules (&truth, &prunings);
      check_verdicts (&truth, world);
      n_checked++;
      n_solvable += get_moves_left (&truth, 0) != LATHE_NEVER;
    }

  g_test_message ("%u levels, %u solvable; %u jammed, %u fenced, %u narrowed", n_checked,
                  n_solvable, prunings.jammed, prunings.fenced, prunings.narrowed);
  g_assert_cmpuint (n_checked, >, 900);
  g_assert_cmpuint (n_solvable, >, 250);
  g_assert_cmpuint (MIN (prunings.jammed, MIN (prunings.fenced, prunings.narrowed)), >, 20);
}

/* The quick stage alone would try every layout of the other crates. */
static void
test_crate_that_starts_lost (void)
{
  g_autoptr (LatheLevel) level =
    lathe_test_maze ("@        |$  $ $   |   #   # | $   $   |  #    # | .....   ");
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);

  expect_verdict (world, (LatheSolveOptions){ .any = TRUE, .budget.states = 100 }, LATHE_NEVER);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve/bounds/mazes", test_mazes);
  g_test_add_func ("/solve/bounds/crates", test_crates);
  g_test_add_func ("/solve/bounds/crate-that-starts-lost", test_crate_that_starts_lost);
  return g_test_run ();
}
