/* Figures, design checks, the puzzle's shape and the pack's report, against brute force. */
#include "document/editing/lathe-reshape.h"
#include "solve/insight/lathe-design-checks.h"
#include "solve/insight/lathe-pack-report.h"
#include "solve/insight/lathe-shape.h"
#include "solve/insight/lathe-shortest.h"
#include "solve/lathe-random-maze.h"
#include "support/lathe-test.h"

#define MAX_BRUTE_POSITIONS 250

static const LatheSolveOptions plain = { .plain = TRUE, .budget.states = 3000 };

/* Brute force knows nothing of events or keys: it looks at the picture of each position. */
typedef gboolean (*Meets) (const LathePicture *picture, LatheCell cell);

static gboolean
has_sprite (const LathePicture *picture, const char *type, LatheCell cell)
{
  for (size_t i = 0; i < picture->n_sprites; i++)
    if (g_str_equal (picture->sprites[i].type->id, type)
        && lathe_cell_equal (picture->sprites[i].cell, cell))
      return TRUE;
  return FALSE;
}

static gboolean
player_visits (const LathePicture *picture, LatheCell cell)
{
  return has_sprite (picture, "player", cell);
}

static gboolean
crate_leaves (const LathePicture *picture, LatheCell cell)
{
  return !has_sprite (picture, "crate", cell);
}

/* Depth first. Takes over @state. */
static gboolean
wins_without (const LatheGame *game, void *state, Meets meets, LatheCell cell, GHashTable *seen)
{
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_auto (LathePicture) picture = { 0 };
  g_autoptr (GBytes) bytes = g_bytes_new_take (state, game->state_size);

  game->rules->draw (game, state, scratch, LATHE_DESIGNER, &picture);
  if (meets (&picture, cell) || !g_hash_table_add (seen, g_bytes_ref (bytes)))
    return FALSE;
  if (game->rules->outcome (game, state) == LATHE_OUTCOME_WON)
    return TRUE;

  for (LatheMove move = 0; move < 5; move++)
    {
      g_autofree void *next = g_memdup2 (state, game->state_size);

      if (game->rules->step (game, next, scratch, move, NULL) <= LATHE_OUTCOME_WON
          && wins_without (game, g_steal_pointer (&next), meets, cell, seen))
        return TRUE;
    }
  return FALSE;
}

static LatheCheckReport *
judge (const LatheLevel *level, LatheValue *check, GArray **reports)
{
  g_autoptr (LatheLevel) checked = lathe_level_copy (level);
  g_autoptr (LatheWorld) world = NULL;
  g_autoptr (LatheVerdict) verdict = NULL;
  LatheCheckReport *report;
  LatheMeter meter;

  lathe_level_add_check (checked, check);
  world = lathe_world_new_alone (checked);
  verdict = lathe_solve (world, &(LatheSolveOptions){ .any = TRUE }, NULL, NULL);
  lathe_meter_init (&meter, NULL, NULL);
  g_clear_pointer (reports, g_array_unref);
  *reports = lathe_checks_run (world, verdict, NULL, &meter);

  report = &g_array_index (*reports, LatheCheckReport, 0);
  g_assert_cmpint (report->result, !=, LATHE_CHECK_UNSETTLED);
  if (report->result == LATHE_CHECK_FAILED
      && !g_str_equal (lathe_value_get_text (check, "check", ""), "no-softlock"))
    g_assert_true (lathe_text_wins (report->counter, lathe_world_get_game (world), NULL));
  return report;
}

static gboolean
passes (const LatheLevel *level, LatheValue *check)
{
  g_autoptr (GArray) reports = NULL;

  return judge (level, check, &reports)->result == LATHE_CHECK_PASSED;
}

static GHashTable *
new_seen (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
}

static gboolean
is_unavoidable (const LatheGame *game, Meets meets, LatheCell cell)
{
  g_autoptr (GHashTable) seen = new_seen ();
  g_autofree void *scratch = lathe_game_new_scratch (game);

  return !wins_without (game, lathe_game_new_state (game, scratch, 0), meets, cell, seen);
}

static LatheFigures *
new_figures (const LatheWorld *world, const LatheVerdict *verdict, guint64 states)
{
  LatheMeter meter;

  lathe_meter_init (&meter, &(LatheBudget){ .states = states }, NULL);
  return lathe_figures_new (world, verdict, &meter);
}

static void
test_landmarks (void)
{
  guint outcomes[2][2] = { { 0 } };

  for (guint seed = 0; seed < 400; seed++)
    {
      g_autoptr (LatheWorld) world = lathe_test_random_crates (seed);
      g_autoptr (LatheVerdict) verdict = lathe_solve (world, &plain, NULL, NULL);
      g_autoptr (LatheFigures) figures =
        verdict->optimal ? new_figures (world, verdict, 1000) : NULL;
      const LatheLevel *level = lathe_world_get_room (world, 0);
      const LatheRect bounds = lathe_level_get_bounds (level);

      if (figures == NULL || figures->positions < 0)
        continue;

      LATHE_EACH_CELL (cell, bounds)
        if (lathe_level_get_terrain (level, cell) == '.' && (cell.x + cell.y + seed) % 3 == 0)
          {
            gboolean truth = is_unavoidable (lathe_world_get_game (world), player_visits, cell);

            g_assert_cmpint (passes (level, lathe_check_new_passes (cell)), ==, truth);
            outcomes[0][truth]++;
          }

      for (guint i = 0; i < lathe_value_count (lathe_level_get_objects (level)); i++)
        {
          const LatheValue *object = lathe_value_at (lathe_level_get_objects (level), i);
          g_autoptr (LatheLevel) named = lathe_level_copy (level);
          gboolean truth;

          if (!g_str_equal (lathe_object_get_type_id (object), "crate"))
            continue;
          truth = is_unavoidable (lathe_world_get_game (world), crate_leaves,
                                  lathe_object_get_cell (object));
          g_assert_cmpint (passes (named, lathe_check_new_uses (named, i)), ==, truth);
          outcomes[1][truth]++;
        }
    }
  g_assert_true (outcomes[0][0] > 5 && outcomes[0][1] > 5 && outcomes[1][0] > 5
                 && outcomes[1][1] > 5);
}

static gboolean
needs (const char *rules, const char *rows, const char *objects, const char *settings, guint object)
{
  g_autoptr (LatheLevel) level = lathe_test_level (rules, rows, objects);

  lathe_level_set_field (level, "settings", lathe_test_value (settings));
  return passes (level, lathe_check_new_uses (level, object));
}

static void
test_kinds_of_use (void)
{
#define ENDS "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'exit', 'x': 4, 'y': 0}, "
  const char *portals =
    ENDS "{'type': 'portal', 'x': 1, 'y': 0}, {'type': 'portal', 'x': 3, 'y': 0}]";
  const char *ferry = ENDS "{'type': 'platform', 'x': 1, 'y': 0, 'route': 'RR'}]";
  const char *weight =
    ENDS "{'type': 'plate', 'x': 1, 'y': 2, 'hold': true}, {'type': 'lock', 'x': 3, 'y': 0},"
         "{'type': 'mover', 'x': 0, 'y': 2, 'route': 'R'}]";
  const char *pipes =
    "[{'type': 'source', 'x': 0, 'y': 0, 'opening': 'R'}, {'type': 'sink', 'x': 2, 'y': 0, 'opening': 'L'},"
    "{'type': 'pipe', 'x': 1, 'y': 1, 'shape': 'LR'}, {'type': 'pipe', 'x': 0, 'y': 1, 'shape': 'UD'}]";
  g_autoptr (LatheLevel) slide = lathe_test_maze ("@~~ E");

  g_assert_true (passes (slide, lathe_check_new_passes (LATHE_CELL (1, 0))));
  g_assert_true (needs ("maze", "..#..", portals, "{}", 3));
  g_assert_false (needs ("maze", "..#..|.....", portals, "{}", 3));
  g_assert_true (needs ("maze", ".   .", ferry, "{'allow_wait': true}", 2));
  g_assert_false (needs ("maze", ".   .|.###.|.....", ferry, "{'allow_wait': true}", 2));
  g_assert_true (needs ("maze", ".....|#####|..###", weight, "{'allow_wait': true}", 2));
  g_assert_true (needs ("pipes", "...|...", pipes, "{}", 2));
  g_assert_false (needs ("pipes", "...|...", pipes, "{}", 3));
}

static guint
count_wins (const LatheGame *game, const void *state, void *scratch, guint n_moves)
{
  guint count = 0;

  if (n_moves == 0)
    return game->rules->outcome (game, state) == LATHE_OUTCOME_WON;
  for (LatheMove move = 0; move < 5; move++)
    {
      g_autofree void *next = g_memdup2 (state, game->state_size);

      if (game->rules->step (game, next, scratch, move, NULL) <= LATHE_OUTCOME_WON)
        count += count_wins (game, next, scratch, n_moves - 1);
    }
  return count;
}

static gboolean
can_win_after (const LatheWorld *world, const char *text)
{
  const LatheGame *game = lathe_world_get_game (world);
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree void *state = lathe_game_new_state (game, scratch, 0);
  g_autoptr (LatheVerdict) verdict = NULL;
  g_auto (LatheMoves) moves = { 0 };

  lathe_moves_parse (&moves, game, text);
  g_assert_cmpint (lathe_moves_replay (moves.items, moves.count, game, state, scratch, NULL), <=,
                   LATHE_OUTCOME_WON);
  verdict = lathe_solve (world, &(LatheSolveOptions){ .plain = TRUE, .state = state }, NULL, NULL);
  return verdict->kind == LATHE_VERDICT_SOLVABLE;
}

static void
assert_softlock (const LatheWorld *world, const LatheFigures *figures)
{
  g_autoptr (GArray) reports = NULL;
  const LatheCheckReport *report =
    judge (lathe_world_get_room (world, 0), lathe_check_new ("no-softlock"), &reports);
  gint64 n_winnable = 0;

  for (guint32 i = 0; i < figures->positions; i++)
    {
      g_autofree char *moves = lathe_space_dup_moves (figures->space, i);

      n_winnable += can_win_after (world, moves);
    }
  g_assert_cmpint (figures->winnable, ==, n_winnable);
  g_assert_cmpint (report->result == LATHE_CHECK_PASSED, ==, n_winnable == figures->positions);
  g_assert_true (report->result == LATHE_CHECK_PASSED || !can_win_after (world, report->counter));
}

static void
assert_shape (const LatheWorld *world, const LatheFigures *figures)
{
  g_autoptr (LatheShape) shape = lathe_shape_new (figures->space, G_MAXUINT);
  const LatheShapeNode *nodes = (LatheShapeNode *) shape->nodes->data;
  gint64 n_positions = 0;
  guint n_won = 0;

  for (guint i = 0; i < shape->nodes->len; i++)
    {
      n_positions += nodes[i].size;
      n_won += nodes[i].won;
      g_assert_cmpint (nodes[i].dead, !=, can_win_after (world, nodes[i].moves));
    }
  g_assert_cmpint (n_positions, ==, figures->positions);
  g_assert_cmpuint (n_won, ==, 1);
  g_assert_cmpuint (shape->n_hidden, ==, 0);
  for (guint i = 0; i < shape->edges->len; i++)
    {
      const LatheShapeEdge *edge = &g_array_index (shape->edges, LatheShapeEdge, i);

      g_assert_cmpuint (nodes[edge->from].layer, <, nodes[edge->to].layer);
    }
}

static void
test_whole_level_checks (void)
{
  guint n_levels = 0, n_stuck = 0, n_unique = 0;

  for (guint seed = 0; seed < 600; seed++)
    {
      g_autoptr (LatheWorld) world = lathe_test_random_maze (seed);
      g_autoptr (LatheVerdict) verdict = lathe_solve (world, &plain, NULL, NULL);
      g_autoptr (LatheFigures) figures =
        verdict->optimal ? new_figures (world, verdict, MAX_BRUTE_POSITIONS) : NULL;
      const LatheLevel *level = lathe_world_get_room (world, 0);
      const LatheGame *game = lathe_world_get_game (world);
      const guint length = verdict->moves.count;
      g_autofree void *scratch = NULL;
      g_autofree void *start = NULL;

      if (figures == NULL || figures->positions < 0 || length > 8
          || lathe_world_count_rooms (world) > 1)
        continue;

      scratch = lathe_game_new_scratch (game);
      start = lathe_game_new_state (game, scratch, 0);
      g_assert_cmpint (figures->optimal_solutions, ==, count_wins (game, start, scratch, length));
      g_assert_cmpint (passes (level, lathe_check_new ("unique")), ==,
                       figures->optimal_solutions == 1);
      g_assert_cmpint (figures->other_solution == NULL, ==, figures->optimal_solutions == 1);
      g_assert_cmpstr (figures->other_solution, !=, verdict->solution);
      g_assert_cmpint (passes (level, lathe_check_new_length (3, 5)), ==,
                       length >= 3 && length <= 5);
      assert_softlock (world, figures);
      assert_shape (world, figures);

      n_levels++;
      n_stuck += figures->softlock != NULL;
      n_unique += figures->optimal_solutions == 1;
    }
  g_assert_true (n_stuck > 5 && n_unique > 5 && n_levels > n_stuck + 5 && n_levels > n_unique + 5);
}

static void
test_following_the_solver (void)
{
  guint n_several = 0;

  for (guint seed = 0; seed < (g_test_thorough () ? 20000 : 450); seed++)
    {
      g_autoptr (LatheWorld) world = lathe_test_random_world (seed);
      g_autoptr (LatheVerdict) verdict = lathe_solve (world, &plain, NULL, NULL);
      g_autoptr (LatheSpace) whole = NULL;
      g_autoptr (LatheSpace) followed = NULL;
      g_autofree char *other = NULL;
      guint64 truth, count;
      guint length;
      LatheMeter meter;

      if (!verdict->optimal)
        continue;

      lathe_meter_init (&meter, NULL, NULL);
      lathe_space_explore (whole = lathe_space_new (lathe_world_get_game (world)), TRUE, &meter);
      followed = lathe_shortest_follow (world, verdict, &meter);
      g_assert_true (lathe_space_count_shortest (whole, &truth));
      g_assert_true (lathe_space_count_shortest (followed, &count));
      g_assert_cmpuint (count, ==, truth);

      other = lathe_space_dup_other_shortest (followed, verdict->solution);
      g_assert_cmpint (other != NULL, ==, truth > 1);
      g_assert_cmpstr (other, !=, verdict->solution);
      g_assert_true (
        other == NULL
        || (lathe_text_wins (other, whole->game, &length) && length == verdict->moves.count));
      n_several += truth > 1;
    }
  g_assert_cmpuint (n_several, >, 20);
}

/* Depth first, among the moves that leave the piece on @cell alone. Takes over @state. */
static gboolean
wins_without_piece (const LatheGame *game, void *state, LatheCell cell, GHashTable *seen)
{
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree LatheMove *moves = g_new (LatheMove, game->max_moves);
  g_autofree char *name = g_strdup_printf ("%d,%d", cell.x, cell.y);
  g_autoptr (GBytes) bytes = g_bytes_new_take (state, game->state_size);

  if (!g_hash_table_add (seen, g_bytes_ref (bytes)))
    return FALSE;

  for (size_t i = game->rules->list_moves (game, state, scratch, moves); i-- > 0;)
    {
      g_autofree void *next = g_memdup2 (state, game->state_size);
      g_autofree char *text = lathe_moves_print (&moves[i], 1, game);
      g_auto (LatheEvents) events = { 0 };
      gboolean carries = FALSE;
      LatheOutcome outcome;

      if (g_str_has_prefix (text, name))
        continue;
      outcome = game->rules->step (game, next, scratch, moves[i], &events);
      for (size_t e = 0; e < events.count; e++)
        carries |= events.items[e].kind == LATHE_EVENT_SIGNAL
                   && lathe_cell_equal (events.items[e].from, cell);
      if (outcome == LATHE_OUTCOME_WON
            ? !carries
            : wins_without_piece (game, g_steal_pointer (&next), cell, seen))
        return TRUE;
    }
  return FALSE;
}

static void
test_using_pipes (void)
{
  guint outcomes[2] = { 0 };

  for (guint seed = 0; seed < 120; seed++)
    {
      g_autoptr (LatheWorld) world = lathe_test_random_pipes (seed);
      g_autoptr (LatheVerdict) verdict = lathe_solve (world, &plain, NULL, NULL);
      const LatheValue *objects = lathe_level_get_objects (lathe_world_get_room (world, 0));
      const LatheGame *game = lathe_world_get_game (world);

      for (guint i = 2; verdict->moves.count > 0 && i < lathe_value_count (objects); i++)
        {
          g_autoptr (LatheLevel) named = lathe_level_copy (lathe_world_get_room (world, 0));
          g_autoptr (GHashTable) seen = new_seen ();
          g_autofree void *scratch = lathe_game_new_scratch (game);
          const gboolean truth =
            !wins_without_piece (game, lathe_game_new_state (game, scratch, 0),
                                 lathe_object_get_cell (lathe_value_at (objects, i)), seen);

          g_assert_cmpint (passes (named, lathe_check_new_uses (named, i)), ==, truth);
          outcomes[truth]++;
        }
    }
  g_assert_true (outcomes[0] > 10 && outcomes[1] > 10);
}

static void
test_figures_of_a_partial_graph (void)
{
  guint n_stuck = 0, n_hot = 0;

  for (guint seed = 0; seed < 300; seed++)
    {
      g_autoptr (LatheWorld) world = lathe_test_random_crates (seed);
      g_autoptr (LatheVerdict) verdict = lathe_solve (world, &plain, NULL, NULL);
      g_autoptr (LatheFigures) whole = verdict->optimal ? new_figures (world, verdict, 6000) : NULL;
      const LatheRect bounds = lathe_level_get_bounds (lathe_world_get_room (world, 0));
      g_autoptr (LatheFigures) part = NULL;
      g_autofree guint *heat = NULL;
      g_autofree guint *truth = NULL;
      LatheMeter meter;

      if (whole == NULL || whole->positions < 20)
        continue;

      part = new_figures (world, verdict, whole->positions);
      g_assert_cmpint (part->positions, ==, LATHE_UNSETTLED);
      g_assert_true (part->softlock_moves == LATHE_UNSETTLED
                     || part->softlock_moves == whole->softlock_moves);
      g_assert_true (part->softlock == NULL || !can_win_after (world, part->softlock));
      n_stuck += part->softlock_moves > 0;

      lathe_meter_init (&meter, NULL, NULL);
      lathe_figures_probe (part, &meter);
      heat = lathe_figures_dup_heat (part, 0);
      truth = lathe_figures_dup_heat (whole, 0);
      for (int i = 0; heat != NULL && i < bounds.width * bounds.height; i++)
        g_assert_cmpuint (heat[i], <=, truth[i]);
      n_hot += heat != NULL;
    }
  g_assert_true (n_stuck > 10 && n_hot > 10);
}

static gint64
find_fatal_turn (const LatheWorld *world, const char *text)
{
  const LatheGame *game = lathe_world_get_game (world);
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree void *state = lathe_game_new_state (game, scratch, 0);
  g_auto (LatheMoves) moves = { 0 };
  LatheMeter meter;

  lathe_meter_init (&meter, NULL, NULL);
  lathe_moves_parse (&moves, game, text);
  return lathe_find_fatal_turn (world, state, &moves, &meter);
}

static void
test_fatal_moves (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("@ $. #|  ####");
  g_autoptr (LatheWorld) safe = lathe_world_new_alone (level);
  g_autoptr (LatheLevel) side = lathe_test_maze ("@   | $ .|    ");
  g_autoptr (LatheWorld) world = lathe_world_new_alone (side);
  g_autoptr (LatheVerdict) verdict = lathe_solve (world, &plain, NULL, NULL);
  g_autoptr (LatheFigures) figures = new_figures (world, verdict, 0);
  g_autofree guint *heat = lathe_figures_dup_heat (figures, 0);

  g_assert_cmpint (find_fatal_turn (safe, "DURR"), ==, LATHE_NO_SOFTLOCK);
  g_assert_cmpint (find_fatal_turn (world, "RLRDRULR"), ==, 4);
  g_assert_cmpstr (figures->softlock, ==, "RD");
  g_assert_cmpuint (heat[1], ==, 1);
  g_assert_cmpuint (heat[0], ==, 0);
}

/* Far too many positions to visit, and a crate against the left wall is plainly lost. */
static void
test_getting_stuck_in_a_large_level (void)
{
  g_autoptr (LatheLevel) level =
    lathe_test_maze ("@        | $ $ $   |   #   # | $   $   |  #    # | .....   ");
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
  g_autoptr (LatheVerdict) verdict =
    lathe_solve (world, &(LatheSolveOptions){ .any = TRUE }, NULL, NULL);
  g_autoptr (LatheFigures) figures = new_figures (world, verdict, 200000);

  g_assert_cmpint (figures->positions, ==, LATHE_UNSETTLED);
  g_assert_cmpint (figures->softlock_moves, ==, 4);
  g_assert_cmpint (find_fatal_turn (world, "RRDLR"), ==, 4);
}

static void
add_level (LatheProject *project, const char *id, const char *rows)
{
  g_autoptr (LatheLevel) level = lathe_test_maze (rows);

  lathe_level_set_id (level, id);
  lathe_project_append_level (project, level);
}

static void
test_pack_report (void)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheProject) sorted = NULL;
  g_autoptr (GArray) rows = NULL;
  g_autofree char *csv = NULL;

  add_level (project, "walk", "@    E");
  add_level (project, "hall", "@       |        |        |        |       E");
  add_level (project, "shut", "@#E");
  add_level (project, "=\"a\"", "E|~| | | |@");
  rows = lathe_pack_report_new (project, &plain.budget, NULL, NULL, NULL, NULL);
  g_array_index (rows, LathePackRow, 1).difficulty = 17;
  csv = lathe_pack_report_dup_csv (rows);
  g_assert_cmpstr (strchr (csv, '\n') + 1, ==,
                   "1,\"walk\",\"walk\",solvable,5,0.5,false,,\"Exit\"\r\n"
                   "2,\"hall\",\"hall\",solvable,11,17.0,true,,\"\"\r\n"
                   "3,\"shut\",\"shut\",unsolvable,,,false,,\"\"\r\n"
                   "4,\"'=\"\"a\"\"\",\"'=\"\"a\"\"\",solvable,4,0.4,false,1,\"Ice\"\r\n");

  sorted = lathe_pack_report_sort (rows, project);
  g_assert_cmpint (lathe_project_find_level (sorted, "walk"), ==, 1);
  g_assert_cmpint (lathe_project_find_level (sorted, "hall"), ==, 2);
  g_assert_cmpint (lathe_project_find_level (sorted, "shut"), ==, 3);
}

static void
test_no_spike_beside_the_unsettled (void)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (GArray) rows = NULL;

  add_level (project, "walk", "@ E");
  add_level (project, "hall", "@     |      |      |      |      |     E");
  add_level (project, "yard", "@       | $ $ $  |  $ $ $ |        |.. .. ..|        ");
  rows = lathe_pack_report_new (project, &(LatheBudget){ .states = 60 }, NULL, NULL, NULL, NULL);
  g_assert_cmpfloat (g_array_index (rows, LathePackRow, 1).difficulty, >, 8);
  g_assert_true (g_array_index (rows, LathePackRow, 2).unsettled);
  g_assert_false (g_array_index (rows, LathePackRow, 1).spike);
}

static void
test_check_turns_with_its_level (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("@ E  ");
  g_autoptr (LatheProject) project = NULL;

  lathe_level_add_check (level, lathe_check_new_passes (LATHE_CELL (1, 0)));
  project = lathe_test_project (level);
  lathe_project_transform_level (project, 0, LATHE_TRANSFORM_FLIP_X);
  g_assert_true (
    lathe_level_checks_mention (lathe_project_get_level (project, 0), NULL, LATHE_CELL (3, 0)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/insight/landmarks", test_landmarks);
  g_test_add_func ("/insight/kinds-of-use", test_kinds_of_use);
  g_test_add_func ("/insight/whole-level-checks", test_whole_level_checks);
  g_test_add_func ("/insight/following-the-solver", test_following_the_solver);
  g_test_add_func ("/insight/using-pipes", test_using_pipes);
  g_test_add_func ("/insight/no-spike-beside-the-unsettled", test_no_spike_beside_the_unsettled);
  g_test_add_func ("/insight/figures-of-a-partial-graph", test_figures_of_a_partial_graph);
  g_test_add_func ("/insight/getting-stuck-in-a-large-level", test_getting_stuck_in_a_large_level);
  g_test_add_func ("/insight/fatal-moves", test_fatal_moves);
  g_test_add_func ("/insight/pack-report", test_pack_report);
  g_test_add_func ("/insight/check-turns-with-its-level", test_check_turns_with_its_level);
  return g_test_run ();
}
