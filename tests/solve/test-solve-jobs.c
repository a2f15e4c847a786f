/* The scheduler, the live verdicts and their cache. */
#include "core/lathe-random.h"
#include "support/lathe-test.h"
#include "solve/jobs/lathe-live-verdicts.h"
#include "solve/jobs/lathe-scheduler.h"
#include "solve/jobs/lathe-verdict-cache.h"
#include "solve/lathe-hard-levels.h"

#include <stdio.h>

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static LatheWorld *
make_world (const char *rows)
{
  g_autoptr (LatheLevel) level = lathe_test_maze (rows);

  return lathe_world_new_alone (level);
}

/* The other searches never end, so the one in hand cannot have waited for them. */
static void
test_in_hand_goes_first (void)
{
  g_autoptr (LatheWorld) endless = make_world (LATHE_TEST_ROOMY);
  g_autoptr (LatheWorld) easy = make_world (LATHE_TEST_EASY);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (LatheVerdict) verdict = NULL;
  LatheSolveOptions options = { 0 };

  for (guint i = 0; i < 3 * (g_get_num_processors () + 4); i++)
    lathe_solve_async (endless, &options, LATHE_PRIORITY_ASKED + i % 3, cancellable, NULL, NULL);
  lathe_solve_async (easy, &options, LATHE_PRIORITY_IN_HAND, NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  verdict = lathe_solve_finish (result, NULL);
  g_assert_cmpstr (verdict->solution, ==, "RR");
  g_cancellable_cancel (cancellable);
  lathe_scheduler_drain ();
  g_assert_cmpuint (lathe_memory_get_used (), ==, 0);
}

static void
cancel_job (const LatheVerdict *so_far, gpointer cancellable)
{
  g_assert_true (g_main_context_is_owner (NULL));
  g_assert_false (g_cancellable_is_cancelled (cancellable));
  g_cancellable_cancel (cancellable);
}

static void
test_cancelled_result_is_not_seen (void)
{
  g_autoptr (LatheWorld) world = make_world (LATHE_TEST_EASY);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  LatheSolveOptions options = { .known_solution = "RLRR",
                                .progress = cancel_job,
                                .progress_data = cancellable };

  lathe_solve_async (world, &options, LATHE_PRIORITY_IN_HAND, cancellable, keep_result, &result);
  lathe_scheduler_drain ();
  g_assert_null (lathe_solve_finish (result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* A corridor with a few of a player, an exit and a passage, under one of a few ids. */
static LatheLevel *
make_room (LatheRandom *random)
{
  static const char *const ids[] = { "a", "b", "c", "d", "e", "f", "g", "h" };
  static const char *const rows[] = { "@   E", "@  E ", "    E", "@ # E", "@    " };
  LatheLevel *level = lathe_test_maze (rows[lathe_random_below (random, G_N_ELEMENTS (rows))]);

  lathe_level_set_id (level, ids[lathe_random_below (random, G_N_ELEMENTS (ids))]);
  if (lathe_random_chance (random, 30))
    {
      LatheValue *passage = lathe_test_value ("{'type': 'passage', 'x': 1, 'y': 0, 'at': [1, 0]}");

      lathe_value_set_text (&passage, "to", ids[lathe_random_below (random, G_N_ELEMENTS (ids))]);
      lathe_value_append (lathe_level_edit_objects (level), passage);
    }
  return level;
}

static void
edit_at_random (LatheDocument *document, LatheRandom *random)
{
  g_autoptr (LatheProject) project = lathe_project_copy (lathe_document_get_project (document));
  g_autoptr (LatheLevel) level = make_room (random);
  guint n_levels = lathe_project_count_levels (project);
  guint position = lathe_random_below (random, MAX (n_levels, 1));

  switch (n_levels < 2 ? 0 : lathe_random_between (random, n_levels > 4, 4))
    {
    case 0:
      lathe_project_insert_level (project, position, level);
      break;
    case 1:
      lathe_project_replace_level (project, position, level);
      break;
    case 2:
      lathe_project_remove_level (project, position);
      break;
    case 3:
      lathe_project_move_level (project, position, lathe_random_below (random, n_levels));
      break;
    default:
      lathe_document_undo (document);
      return;
    }
  lathe_document_commit (document, project, "Edit");
}

/* What a list of badges shows: it looks again only when it is told to. */
static void
refresh_badges (LatheLiveVerdicts *verdicts,
                guint position,
                guint n_levels,
                const LatheVerdict **badges)
{
  for (guint i = position; i < position + n_levels; i++)
    badges[i] = lathe_live_verdicts_get (verdicts, i);
}

static void
test_never_stale (void)
{
  g_autoptr (LatheProject) empty = lathe_project_new ();
  g_autoptr (LatheDocument) document = lathe_document_new (empty);
  g_autoptr (LatheLiveVerdicts) verdicts = lathe_live_verdicts_new (document);
  const LatheVerdict *badges[8] = { NULL };
  LatheRandom random = { 1 };

  g_signal_connect (verdicts, "changed", G_CALLBACK (refresh_badges), badges);
  for (int round = 0; round < 1500; round++)
    {
      gboolean settled = lathe_random_chance (&random, 50);
      const LatheProject *project;

      edit_at_random (document, &random);
      if (lathe_random_chance (&random, 30))
        lathe_live_verdicts_set_in_hand (verdicts, lathe_random_between (&random, -1, 3));
      if (settled)
        lathe_scheduler_drain ();

      project = lathe_document_get_project (document);
      for (guint i = 0; i < lathe_project_count_levels (project); i++)
        {
          g_autoptr (LatheWorld) world = lathe_world_new (project, i);
          g_autoptr (LatheVerdict) truth =
            lathe_solve (world, &(LatheSolveOptions){ 0 }, NULL, NULL);

          g_assert_true (badges[i] == lathe_live_verdicts_peek (verdicts, i));
          g_assert_true (badges[i] != NULL || !settled);
          if (badges[i] == NULL)
            continue;
          g_assert_cmpint (badges[i]->kind, ==, truth->kind);
          g_assert_cmpuint (badges[i]->moves.count, ==, truth->moves.count);
        }
    }
  g_clear_object (&verdicts);
  lathe_scheduler_drain ();
}

static const LatheVerdict *
wait_for_verdict (LatheLiveVerdicts *verdicts, guint position)
{
  while (lathe_live_verdicts_peek (verdicts, position) == NULL)
    g_main_context_iteration (NULL, TRUE);
  return lathe_live_verdicts_peek (verdicts, position);
}

static void
test_edit_replays_last_solution (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze (LATHE_TEST_ROOMY);
  g_autoptr (LatheLevel) other = lathe_test_maze (LATHE_TEST_EASY);
  g_autoptr (LatheLevel) edited = lathe_level_copy (level);
  g_autoptr (LatheProject) project = lathe_test_project (level);
  g_autoptr (LatheDocument) document = NULL;
  g_autoptr (LatheLiveVerdicts) verdicts = NULL;
  g_autofree char *solution = NULL;

  lathe_level_set_id (other, "other");
  lathe_project_append_level (project, other);
  document = lathe_document_new (project);
  verdicts = lathe_live_verdicts_new (document);
  lathe_live_verdicts_set_seconds (verdicts, 1000);
  lathe_live_verdicts_set_in_hand (verdicts, 0);
  g_assert_true (wait_for_verdict (verdicts, 0)->provisional);
  solution = g_strdup (wait_for_verdict (verdicts, 0)->solution);

  lathe_level_set_terrain (edited, LATHE_CELL (0, 0), ' ');
  lathe_document_commit_level (document, 0, edited, "Erase");
  g_assert_null (lathe_live_verdicts_peek (verdicts, 0));
  g_assert_cmpstr (wait_for_verdict (verdicts, 0)->solution, ==, solution);
  g_assert_cmpuint (wait_for_verdict (verdicts, 0)->states, ==, 0);

  g_assert_false (lathe_live_verdicts_is_busy (verdicts, 1));
  g_assert_null (lathe_live_verdicts_peek (verdicts, 1));
  lathe_live_verdicts_request_all (verdicts);
  g_assert_true (wait_for_verdict (verdicts, 1)->optimal);

  g_clear_object (&verdicts);
  lathe_scheduler_drain ();
}

static void
note_first_solution (const LatheVerdict *so_far, gpointer searched)
{
  *(gboolean *) searched = TRUE;
}

static void
spoil_solution (const char *path)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL));
  g_key_file_set_string (file, "Verdict", "Solution", "RRR");
  g_assert_true (g_key_file_save_to_file (file, path, NULL));
}

static void
remove_path (const char *path)
{
  g_assert_no_errno (remove (path));
}

/* Calls @on_file for each file below @folder, and then @on_folder, if any, for each folder. */
static void
walk (const char *folder, void (*on_file) (const char *), void (*on_folder) (const char *))
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (entries)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        walk (path, on_file, on_folder);
      else
        on_file (path);
    }
  if (on_folder != NULL)
    on_folder (folder);
}

static void
test_cache (void)
{
  g_autoptr (LatheWorld) world = make_world (LATHE_TEST_ROOMY);
  g_autoptr (LatheVerdict) found =
    lathe_solve (world, &(LatheSolveOptions){ .any = TRUE }, NULL, NULL);
  gboolean searched;
  LatheSolveOptions options = { .budget.seconds = 0.03,
                                .known_solution = found->solution,
                                .progress = note_first_solution,
                                .progress_data = &searched };

  for (int round = 0; round < 3; round++)
    {
      g_autoptr (LatheVerdict) verdict = NULL;

      if (round == 2)
        walk (g_get_user_cache_dir (), spoil_solution, NULL);
      searched = FALSE;
      verdict = lathe_solve_cached (world, &options, NULL, NULL);
      g_assert_cmpint (searched, ==, round != 1);
      g_assert_cmpint (verdict->kind, ==, LATHE_VERDICT_SOLVABLE);
      g_assert_false (verdict->optimal);
    }
}

int
main (int argc, char **argv)
{
  g_autofree char *cache = g_dir_make_tmp ("lathe-cache-XXXXXX", NULL);
  int status;

  /* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks. */
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/jobs/in-hand-goes-first", test_in_hand_goes_first);
  g_test_add_func ("/jobs/cancelled-result-is-not-seen", test_cancelled_result_is_not_seen);
  g_test_add_func ("/jobs/never-stale", test_never_stale);
  g_test_add_func ("/jobs/edit-replays-last-solution", test_edit_replays_last_solution);
  g_test_add_func ("/jobs/cache", test_cache);
  status = g_test_run ();
  walk (cache, remove_path, remove_path);
  return status;
}
