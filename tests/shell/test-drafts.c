/* What the studio stores for itself: drafts and settings, those of earlier releases too. */

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>

#include "studio/files/lathe-open-project.h"
#include "studio/lathe-settings.h"
#include "support/lathe-test.h"

static char *
dup_draft_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "puzzle-lathe", "drafts", name, NULL);
}

static guint
count_draft_files (const char *suffix)
{
  g_autofree char *path = dup_draft_path (NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;
  guint count = 0;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    count += g_str_has_suffix (name, suffix);
  return count;
}

static guint
count_orphans (void)
{
  g_autoptr (GPtrArray) orphans = lathe_draft_list_orphans ();

  return orphans->len;
}

static void
wait_for_draft (void)
{
  while (count_draft_files (".lathe") == 0)
    g_main_context_iteration (NULL, TRUE);
}

/* A write holds its draft until it has reported back. */
static void
drop_and_wait (LatheDraft *draft)
{
  g_object_add_weak_pointer (G_OBJECT (draft), (gpointer *) &draft);
  g_object_unref (draft);
  while (draft != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static LatheProject *
new_project (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("#@ E#");

  return lathe_test_project (level);
}

static void
test_offered_only_once_its_owner_is_gone (void)
{
  g_autoptr (LatheProject) project = new_project ();
  LatheDraft *draft = lathe_draft_new ();
  g_autoptr (GPtrArray) orphans = NULL;
  g_autoptr (GPtrArray) rival = NULL;

  lathe_draft_update (draft, project, &(LatheOrigin){ "Mine" }, 0);
  wait_for_draft ();
  g_assert_cmpuint (count_orphans (), ==, 0);

  drop_and_wait (draft);
  orphans = lathe_draft_list_orphans ();
  rival = lathe_draft_list_orphans ();
  g_assert_cmpuint (orphans->len, ==, 1);
  g_assert_cmpstr (lathe_draft_get_origin (orphans->pdata[0])->name, ==, "Mine");
  g_assert_null (lathe_draft_get_origin (orphans->pdata[0])->file);

  g_assert_true (lathe_draft_claim (orphans->pdata[0]));
  g_assert_false (lathe_draft_claim (rival->pdata[0]));
  lathe_draft_discard (orphans->pdata[0]);
  g_assert_cmpuint (count_draft_files (""), ==, 0);
}

static void
test_discarded_while_being_written (void)
{
  g_autoptr (LatheProject) project = new_project ();
  LatheDraft *draft = lathe_draft_new ();

  lathe_draft_update (draft, project, &(LatheOrigin){ "Mine" }, 0);
  while (count_draft_files (".lock") == 0)
    g_main_context_iteration (NULL, TRUE);
  lathe_draft_discard (draft);
  drop_and_wait (draft);
  g_assert_cmpuint (count_draft_files (""), ==, 0);
}

static void
install_fixture (const char *name)
{
  g_autofree char *relative = g_build_filename ("tests/shell/fixtures/drafts", name, NULL);
  g_autofree char *source = lathe_test_source_path (relative);
  g_autofree char *folder = dup_draft_path (NULL);
  g_autofree char *target = dup_draft_path (name);
  g_autofree char *text = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_get_contents (source, &text, NULL, NULL));
  g_assert_true (g_file_set_contents (target, text, -1, NULL));
}

static void
test_stored_draft (void)
{
  g_autoptr (GPtrArray) orphans = NULL;
  g_autoptr (LatheProject) project = NULL;
  g_autoptr (LatheOpenProject) opened = NULL;
  const LatheOrigin *origin;
  LatheWorkspace *workspace;

  install_fixture ("0.1.0.lathe");
  g_assert_cmpuint (count_orphans (), ==, 1); /* even without its note */
  install_fixture ("0.1.0.ini");

  orphans = lathe_draft_list_orphans ();
  g_assert_true (lathe_draft_claim (orphans->pdata[0]));
  project = lathe_project_load (lathe_draft_get_file (orphans->pdata[0]), NULL, NULL);
  opened = lathe_open_project_new_recovered (project, orphans->pdata[0]);
  origin = lathe_open_project_get_origin (opened);
  workspace = lathe_open_project_get_workspace (opened);

  g_assert_cmpstr (origin->name, ==, "Café.lathe");
  g_assert_cmpstr (g_file_peek_path (origin->file), ==, "/projects/Café.lathe");
  g_assert_cmpstr (origin->etag, ==, "1798214400:0:0");
  g_assert_cmpstr (lathe_level_get_id (lathe_workspace_get_level (workspace)), ==, "unsaved");
  g_assert_true (lathe_document_is_modified (lathe_workspace_get_document (workspace)));
  g_assert_cmpuint (count_draft_files (".lathe"), ==, 1);

  lathe_open_project_close (opened);
  g_assert_cmpuint (count_draft_files (""), ==, 0);
}

static void
test_stored_settings (void)
{
  g_autofree char *path = lathe_test_source_path ("tests/shell/fixtures/settings-0.1.0.ini");
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);
  g_autoptr (GKeyFile) stored = g_key_file_new ();
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettings) settings = NULL;
  g_autofree char *group = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (lathe_settings_get (), "settings-schema", &schema, NULL);
  settings = g_settings_new_full (schema, backend, NULL);
  g_assert_true (g_key_file_load_from_file (stored, path, G_KEY_FILE_NONE, NULL));
  group = g_key_file_get_start_group (stored);
  keys = g_key_file_get_keys (stored, group, NULL, NULL);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *wanted = g_key_file_get_value (stored, group, *key, NULL);
      g_autoptr (GVariant) value = g_settings_get_value (settings, *key);
      g_autofree char *found = g_variant_print (value, FALSE);

      g_assert_cmpstr (found, ==, wanted);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drafts/offered-only-once-its-owner-is-gone",
                   test_offered_only_once_its_owner_is_gone);
  g_test_add_func ("/drafts/discarded-while-being-written", test_discarded_while_being_written);
  g_test_add_func ("/drafts/stored", test_stored_draft);
  g_test_add_func ("/settings/stored", test_stored_settings);
  return g_test_run ();
}
