/* Verdicts, budgets and threads. */
#include "formats/lathe-format.h"
#include "document/lathe-catalog.h"
#include "support/lathe-test.h"
#include "solve/lathe-hard-levels.h"
#include "solve/lathe-parallel.h"
#include "solve/lathe-solve.h"
#include "solve/lathe-state-table.h"

static LatheVerdict *
solve_text (const char *rows, LatheSolveOptions options)
{
  g_autoptr (LatheLevel) level = lathe_test_maze (rows);
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);

  return lathe_solve (world, &options, NULL, NULL);
}

static LatheProject *
load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  LatheProject *project = lathe_project_load (file, NULL, &error);

  g_assert_no_error (error);
  return project;
}

static gboolean
collect (guint position, const LatheWorld *world, const LatheVerdict *verdict, gpointer verdicts)
{
  g_assert_cmpstr (
    verdict->level, ==,
    lathe_level_get_id (lathe_project_get_level (lathe_world_get_project (world), position)));
  if (verdict->kind == LATHE_VERDICT_SOLVABLE)
    g_assert_true (
      lathe_moves_win (verdict->moves.items, verdict->moves.count, lathe_world_get_game (world)));
  g_ptr_array_add (verdicts, lathe_verdict_ref (verdict));
  return TRUE;
}

static GPtrArray *
solve_all (const LatheProject *project, guint first, guint n_levels, LatheSolveOptions options)
{
  GPtrArray *verdicts = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_verdict_unref);

  g_assert_true (
    lathe_solve_project (project, first, n_levels, &options, collect, verdicts, NULL, NULL));
  return verdicts;
}

static void
test_conformance (gconstpointer name)
{
  g_autofree char *relative = g_strdup_printf ("tests/conformance/%s.lathe", (const char *) name);
  g_autofree char *path = lathe_test_source_path (relative);
  g_autoptr (LatheProject) project = load (path);
  g_autoptr (LatheValue) answers = lathe_test_conformance_answers (name);

  for (int eager = 0; eager < 2; eager++)
    {
      g_autoptr (GPtrArray) verdicts =
        solve_all (project, 0, G_MAXUINT, (LatheSolveOptions){ .eager = eager, .n_threads = 2 });

      g_assert_cmpuint (verdicts->len, ==, lathe_value_count (answers));
      for (guint i = 0; i < verdicts->len; i++)
        {
          const LatheVerdict *verdict = verdicts->pdata[i];
          const LatheValue *answer = lathe_value_at (answers, i);

          g_assert_cmpstr (verdict->level, ==, lathe_value_get_text (answer, "level", NULL));
          g_assert_cmpstr (lathe_verdict_kind_get_id (verdict->kind), ==,
                           lathe_value_get_text (answer, "verdict", NULL));
          g_assert_cmpint (verdict->moves.count, ==, lathe_value_get_int (answer, "moves", 0));
          g_assert_cmpint (verdict->optimal, ==, verdict->kind == LATHE_VERDICT_SOLVABLE);
        }
    }
}

static void
test_microban (void)
{
  g_autofree char *path = lathe_test_shared_path ("data/sokoban/Microban.txt");
  g_autofree char *table = lathe_test_shared_path ("data/sokoban/Microban.optimal.tsv");
  g_autoptr (LatheProject) project = NULL;
  g_autoptr (GPtrArray) verdicts = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) rows = NULL;
  guint n_proved = 0;

  if (path == NULL || table == NULL)
    return;
  project = load (path);
  g_assert_true (g_file_get_contents (table, &text, NULL, NULL));
  rows = g_strsplit (text, "\n", -1);

  verdicts = solve_all (project, 0, G_MAXUINT, (LatheSolveOptions){ .budget.states = 30000 });
  for (guint i = 0; i < verdicts->len; i++)
    {
      const LatheVerdict *verdict = verdicts->pdata[i];
      guint fewest = g_ascii_strtoull (strchr (rows[i + 1], '\t') + 1, NULL, 10);

      g_assert_cmpint (verdict->kind, !=, LATHE_VERDICT_UNSOLVABLE);
      if (verdict->optimal && fewest > 0)
        g_assert_cmpuint (verdict->moves.count, ==, fewest);
      n_proved += verdict->optimal;
    }
  g_assert_cmpuint (n_proved, >=, 120);
}

static void
test_words (void)
{
  static const char *const cases[][2] = {
    { LATHE_TEST_EASY, "Solvable in 2 moves" },
    { "####|#@*#|####", "Solvable in 0 moves" },
    { LATHE_TEST_STUCK, "No solution" },
  };
  g_autoptr (LatheVerdict) invalid = solve_text ("# $.#", (LatheSolveOptions){ 0 });

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LatheVerdict) verdict = solve_text (cases[i][0], (LatheSolveOptions){ 0 });
      g_autofree char *words = lathe_verdict_describe (verdict);

      g_assert_cmpstr (words, ==, cases[i][1]);
      g_assert_true (lathe_verdict_is_final (verdict));
    }
  g_assert_cmpint (invalid->kind, ==, LATHE_VERDICT_INVALID);
  g_assert_cmpstr (invalid->reason, ==, invalid->problems[0].text);
}

static void
test_known_solution (void)
{
  LatheSolveOptions options = { .any = TRUE, .known_solution = "rlrrLL" };
  g_autoptr (LatheVerdict) replayed = solve_text (LATHE_TEST_EASY, options);
  g_autoptr (LatheVerdict) shortened = NULL;
  g_autoptr (LatheVerdict) not_believed = solve_text (LATHE_TEST_STUCK, options);

  g_assert_cmpstr (replayed->solution, ==, "RLRR");
  g_assert_false (replayed->optimal);
  g_assert_cmpuint (replayed->states, ==, 0);
  g_assert_cmpint (not_believed->kind, ==, LATHE_VERDICT_UNSOLVABLE);

  options.any = FALSE;
  shortened = solve_text (LATHE_TEST_EASY, options);
  g_assert_cmpstr (shortened->solution, ==, "RR");
  g_assert_true (shortened->optimal);
}

static void
test_game_without_search (void)
{
  g_autoptr (LatheValue) tables = NULL;
  g_autoptr (LatheLevel) level = lathe_level_new_starter ("race", &lathe_rule_set_dice, &tables);
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);
  g_autoptr (LatheVerdict) verdict = lathe_solve (world, &(LatheSolveOptions){ 0 }, NULL, NULL);

  g_assert_cmpint (verdict->kind, ==, LATHE_VERDICT_UNKNOWN);
  g_assert_nonnull (verdict->reason);
}

static void
test_budgets (void)
{
  static const char *const reasons[] = { NULL, "time", "states", "memory" };

  for (LatheStop stop = LATHE_STOP_TIME; stop <= LATHE_STOP_MEMORY; stop++)
    {
      LatheSolveOptions options = { .plain = TRUE };
      g_autoptr (LatheVerdict) verdict = NULL;

      options.budget.seconds = stop == LATHE_STOP_TIME ? 0.005 : 0;
      options.budget.states = stop == LATHE_STOP_STATES ? 1000 : 0;
      lathe_memory_set_limit (stop == LATHE_STOP_MEMORY ? LATHE_MIB : LATHE_DEFAULT_MEMORY);
      verdict = solve_text (LATHE_TEST_ROOMY, options);

      g_assert_cmpint (verdict->kind, ==, LATHE_VERDICT_UNKNOWN);
      g_assert_cmpint (verdict->stop, ==, stop);
      g_assert_nonnull (strstr (verdict->reason, reasons[stop]));
      g_assert_cmpuint (lathe_memory_get_used (), ==, 0);
    }
  lathe_memory_set_limit (LATHE_DEFAULT_MEMORY);
}

static void
test_background_share (void)
{
  g_auto (LatheBlock) in_hand = { 0 };
  g_auto (LatheBlock) badge = { 0 };
  LatheMeter foreground, background;

  lathe_memory_set_limit (8 * LATHE_MIB);
  lathe_meter_init (&foreground, NULL, NULL);
  lathe_meter_init (&background, &(LatheBudget){ .background = TRUE }, NULL);

  g_assert_true (lathe_block_reserve (&in_hand, 5 * LATHE_MIB, &foreground));
  g_assert_true (lathe_block_reserve (&badge, 2 * LATHE_MIB, &background));
  g_assert_false (lathe_block_reserve (&badge, 2 * LATHE_MIB + 1, &background));
  g_assert_true (lathe_block_reserve (&in_hand, 6 * LATHE_MIB, &foreground));
  g_assert_false (lathe_block_reserve (&in_hand, 6 * LATHE_MIB + 1, &foreground));
  lathe_memory_set_limit (LATHE_DEFAULT_MEMORY);
}

/* Whichever allocation is the one that fails, the verdict claims nothing false. */
static void
test_little_memory (void)
{
  static const char *const levels[] = { LATHE_TEST_ROOMY, "@ ~  |  $  | $  .|.   E",
                                        "@    |  $  | $  .|.   E" };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    for (gsize limit = 0; limit < 400000; limit += limit / 8 + 4096)
      {
        g_autoptr (LatheVerdict) verdict = NULL;

        lathe_memory_set_limit (limit);
        verdict = solve_text (levels[i], (LatheSolveOptions){ .eager = TRUE });
        g_assert_cmpint (verdict->kind, !=, LATHE_VERDICT_UNSOLVABLE);
        g_assert_true (verdict->optimal || verdict->stop == LATHE_STOP_MEMORY);
        g_assert_cmpuint (lathe_memory_get_used (), ==, 0);
      }
  lathe_memory_set_limit (LATHE_DEFAULT_MEMORY);
}

typedef struct
{
  GCancellable *cancellable;
  guint n_reports;
  gsize last_length;
} Watcher;

static void
cancel_on_second_report (const LatheVerdict *so_far, gpointer data)
{
  Watcher *watcher = data;

  g_assert_true (so_far->provisional && !so_far->optimal);
  g_assert_cmpuint (so_far->moves.count, <, watcher->last_length);
  watcher->last_length = so_far->moves.count;
  if (++watcher->n_reports == 2)
    g_cancellable_cancel (watcher->cancellable);
}

static void
test_two_stages (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze (LATHE_TEST_ROOMY);
  g_autoptr (LatheWorld) world = lathe_world_new_alone (level);

  for (guint n_threads = 1; n_threads <= 2; n_threads++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;
      Watcher watcher = { cancellable, 0, G_MAXSIZE };
      LatheSolveOptions options = { .n_threads = n_threads,
                                    .progress = cancel_on_second_report,
                                    .progress_data = &watcher };

      g_assert_null (lathe_solve (world, &options, cancellable, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void
test_states_repeat (void)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (GPtrArray) alone = NULL;

  for (int i = 0; i < 3; i++)
    {
      g_autoptr (LatheLevel) level = lathe_test_maze (i == 1 ? LATHE_TEST_EASY : LATHE_TEST_ROOMY);

      lathe_level_set_id (level, &"abc"[i]);
      lathe_project_append_level (project, level);
    }

  /* One search fits in this, and two at a time do not. */
  lathe_memory_set_limit (10 * LATHE_MIB);
  alone = solve_all (project, 0, 3, (LatheSolveOptions){ .budget.states = 150000, .n_threads = 1 });
  for (guint n_levels = 1; n_levels <= 3; n_levels += 2)
    {
      g_autoptr (GPtrArray) together = solve_all (
        project, 0, n_levels, (LatheSolveOptions){ .budget.states = 150000, .n_threads = 4 });

      for (guint i = 0; i < n_levels; i++)
        {
          const LatheVerdict *a = alone->pdata[i], *b = together->pdata[i];

          g_assert_nonnull (a->solution);
          g_assert_cmpstr (a->solution, ==, b->solution);
          g_assert_cmpint (a->stop, ==, b->stop);
        }
    }
  lathe_memory_set_limit (LATHE_DEFAULT_MEMORY);
}

static void
test_any_room_gives_its_world (void)
{
  g_autofree char *path = lathe_test_source_path ("tests/conformance/worlds.lathe");
  g_autoptr (LatheProject) project = load (path);
  g_autoptr (GPtrArray) verdicts = solve_all (project, 1, 1, (LatheSolveOptions){ 0 });

  g_assert_cmpuint (verdicts->len, ==, 1);
  g_assert_cmpstr (((LatheVerdict *) verdicts->pdata[0])->level, ==,
                   lathe_level_get_id (lathe_project_get_level (project, 0)));
}

static void
test_state_table (void)
{
  g_auto (LatheStateTable) table = { 0 };
  LatheMeter meter;
  gboolean is_new;

  lathe_meter_init (&meter, NULL, NULL);
  lathe_state_table_init (&table, 11, sizeof (guint32));
  for (guint32 i = 0; i < 200000; i++)
    {
      guint32 key[3] = { i % 100000 % 7, i % 100000, 0x55 };

      g_assert_cmpuint (lathe_state_table_find (&table, key), ==,
                        i < 100000 ? LATHE_NO_STATE : key[1]);
      g_assert_cmpuint (lathe_state_table_add (&table, key, &is_new, &meter), ==, key[1]);
      g_assert_cmpint (is_new, ==, i < 100000);
    }
}

static gpointer
copy_index (guint index, GCancellable *cancellable, gpointer data)
{
  return g_memdup2 (&index, sizeof index);
}

static gboolean
count_up (guint index, gpointer result, gpointer n_delivered)
{
  g_assert_cmpuint (*(guint *) result, ==, (*(guint *) n_delivered)++);
  return index < 2999;
}

static void
test_parallel (void)
{
  static const LatheParallelWork work = { copy_index, count_up, g_free };
  guint n_delivered = 0;

  g_assert_true (lathe_parallel_run (&work, G_MAXUINT, 4, &n_delivered, NULL, NULL));
  g_assert_cmpuint (n_delivered, ==, 3000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  lathe_catalog_add (&lathe_rule_set_dice);

  for (const char *const *name = lathe_test_conformance_names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat ("/solve/conformance/", *name, NULL);

      g_test_add_data_func (path, *name, test_conformance);
    }
  g_test_add_func ("/solve/microban", test_microban);
  g_test_add_func ("/solve/words", test_words);
  g_test_add_func ("/solve/known-solution", test_known_solution);
  g_test_add_func ("/solve/game-without-search", test_game_without_search);
  g_test_add_func ("/solve/budgets", test_budgets);
  g_test_add_func ("/solve/background-share", test_background_share);
  g_test_add_func ("/solve/little-memory", test_little_memory);
  g_test_add_func ("/solve/two-stages", test_two_stages);
  g_test_add_func ("/solve/states-repeat", test_states_repeat);
  g_test_add_func ("/solve/any-room-gives-its-world", test_any_room_gives_its_world);
  g_test_add_func ("/solve/state-table", test_state_table);
  g_test_add_func ("/solve/parallel", test_parallel);
  return g_test_run ();
}
