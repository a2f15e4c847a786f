/* Whatever goes wrong in a save, the old file stays whole and nothing is left beside it. */
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "formats/lathe-format.h"
#include "formats/lathe-save.h"
#include "support/lathe-test.h"

#define OLD "the old file"
#define STEP (32 * 1024) /* less than one write */

/* In a folder that is this test's alone. */
static GFile *
new_file (const char *name, const char *content)
{
  GFile *file = g_file_new_build_filename (lathe_test_get_folder (), name, NULL);

  if (content != NULL)
    g_assert_true (g_file_set_contents (g_file_peek_path (file), content, -1, NULL));
  return file;
}

static void
assert_holds (GFile *file, const char *start)
{
  g_autofree char *content = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &content, NULL, NULL, NULL));
  g_assert_true (g_str_has_prefix (content, start));
}

static guint
count_files (void)
{
  g_autoptr (GDir) folder = g_dir_open (lathe_test_get_folder (), 0, NULL);
  guint count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

/* It is large, and compresses badly, so that any format takes many writes. */
static LatheProject *
new_project (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("#####|#@$.#|#####");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) noise = g_string_new (NULL);
  LatheProject *project = lathe_test_project (level);

  while (noise->len < 500000)
    g_string_append_c (noise, g_rand_int_range (random, 'a', 'z'));
  lathe_project_set_field (project, "comment", lathe_value_new_text (noise->str));
  return project;
}

/* The kernel fails the write that would pass the limit, as it does on a full disk. */
static gboolean
save_within (const LatheProject *project, GFile *file, rlim_t size, GError **error)
{
  struct rlimit before;
  gboolean is_saved;

  getrlimit (RLIMIT_FSIZE, &before);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ size, before.rlim_max }), ==, 0);
  is_saved = lathe_project_save (project, file, NULL, error);
  setrlimit (RLIMIT_FSIZE, &before);
  return is_saved;
}

static void
test_each_write_fails (gconstpointer name)
{
  g_autoptr (LatheProject) project = new_project ();
  g_autoptr (GFile) file = new_file (name, OLD);
  g_autoptr (LatheProject) saved = NULL;
  GError *error = NULL;
  rlim_t size = 0;

  for (; !save_within (project, file, size, &error); size += STEP)
    {
      g_assert_true (g_str_has_prefix (error->message, g_file_peek_path (file)));
      g_clear_error (&error);
      assert_holds (file, OLD);
      g_assert_cmpuint (count_files (), ==, 1);
    }

  g_assert_cmpuint (size, >, 10 * STEP);
  saved = lathe_project_load (file, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (lathe_value_equal (lathe_project_get_field (saved, "comment"),
                                    lathe_project_get_field (project, "comment")));
}

static void
cancel (gsize done, gsize total, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancelled (void)
{
  g_autoptr (LatheProject) project = new_project ();
  g_autoptr (GFile) file = new_file ("a.lathe", OLD);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (file, cancellable);
  g_autoptr (GError) error = NULL;

  transfer->progress = cancel;
  transfer->progress_data = cancellable;
  g_assert_false (lathe_transfer_write (transfer, project, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_holds (file, OLD);
  g_assert_cmpuint (count_files (), ==, 1);
}

static void
test_changed_on_disk (void)
{
  g_autoptr (LatheProject) project = new_project ();
  g_autoptr (GFile) file = new_file ("a.lathe", NULL);
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (file, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (lathe_transfer_write (transfer, project, NULL));
  g_assert_true (lathe_transfer_write (transfer, project, NULL));

  g_object_unref (new_file ("a.lathe", OLD));
  g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, NULL, NULL);
  g_assert_false (lathe_transfer_write (transfer, project, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_holds (file, OLD);
}

static void
test_newer_version (void)
{
  const char *newer = "{\"levels\": {}, \"format\": \"puzzle-lathe\", \"version\": 2}";
  g_autoptr (LatheProject) project = new_project ();
  g_autoptr (GFile) file = new_file ("a.lathe", newer);
  g_autoptr (GError) error = NULL;

  g_assert_false (lathe_project_save (project, file, NULL, &error));
  g_assert_error (error, LATHE_ERROR, LATHE_ERROR_TOO_NEW);
  assert_holds (file, newer);
}

static void
test_too_big_to_reopen (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("@$.");
  g_autoptr (LatheValue) crowd = lathe_value_new_null ();
  g_autoptr (GFile) file = new_file ("a.lathe", OLD);
  g_autoptr (LatheProject) project = NULL;
  g_autoptr (GError) error = NULL;

  /* 2^23 values, nearly all shared. */
  for (guint i = 0; i < 22; i++)
    {
      g_autoptr (LatheValue) half = g_steal_pointer (&crowd);

      lathe_value_append (&crowd, lathe_value_ref (half));
      lathe_value_append (&crowd, lathe_value_ref (half));
    }
  lathe_level_set_field (level, "crowd", g_steal_pointer (&crowd));
  project = lathe_test_project (level);

  g_assert_false (lathe_project_save (project, file, NULL, &error));
  g_assert_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG);
  assert_holds (file, OLD);
}

static void
test_link_and_mode (void)
{
  g_autoptr (LatheProject) project = new_project ();
  g_autoptr (GFile) file = new_file ("a.lathe", OLD);
  g_autoptr (GFile) link = new_file ("link.lathe", NULL);
  GStatBuf status;

  g_chmod (g_file_peek_path (file), 0640);
  g_assert_true (g_file_make_symbolic_link (link, "a.lathe", NULL, NULL));
  g_assert_true (lathe_project_save (project, link, NULL, NULL));

  assert_holds (file, "{");
  g_assert_true (g_file_test (g_file_peek_path (link), G_FILE_TEST_IS_SYMLINK));
  g_stat (g_file_peek_path (file), &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);
}

static void
test_read_only_folder (void)
{
  g_autoptr (GFile) file = new_file ("a.lathe", OLD);
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (GError) error = NULL;

  if (geteuid () == 0)
    {
      g_test_skip ("No folder is read-only to root");
      return;
    }

  g_chmod (lathe_test_get_folder (), 0500);
  g_assert_false (lathe_save_bytes (file, bytes, NULL, &error));
  g_chmod (lathe_test_get_folder (), 0700);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  assert_holds (file, OLD);
}

static gboolean
write_neighbours (LatheTransfer *transfer,
                  const LatheProject *project,
                  GOutputStream *stream,
                  GError **error)
{
  const char *names[] = { "parts/one", lathe_value_get_text (transfer->options, "second", NULL) };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      GOutputStream *part = lathe_transfer_create_neighbour (transfer, names[i], error);

      if (part == NULL || !g_output_stream_write_all (part, "part", 4, NULL, NULL, error))
        return FALSE;
    }
  return TRUE;
}

static void
test_several_files (void)
{
  static const LatheFormat format = { "parts", .write = write_neighbours };
  static const char *const escapes[] = { "../out", "/out", "parts\\..\\..\\out", "", "link/out" };
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (GFile) file = new_file ("whole", OLD);
  g_autoptr (GFile) link = new_file ("link", NULL);
  g_autoptr (GFile) part = new_file ("parts/one", NULL);
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (file, NULL);

  g_assert_true (g_file_make_symbolic_link (link, "..", NULL, NULL));
  transfer->format = &format;
  for (gsize i = 0; i < G_N_ELEMENTS (escapes); i++)
    {
      g_autoptr (GError) error = NULL;

      lathe_value_set_text (&transfer->options, "second", escapes[i]);
      g_assert_false (lathe_transfer_write (transfer, project, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME);
      assert_holds (file, OLD);
      g_assert_cmpuint (count_files (), ==, 2);
    }

  lathe_value_set_text (&transfer->options, "second", "two");
  g_assert_true (lathe_transfer_write (transfer, project, NULL));
  assert_holds (part, "part");
  g_assert_cmpuint (count_files (), ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  signal (SIGXFSZ, SIG_IGN);
  g_test_add_data_func ("/save/each-write-fails/project", "a.lathe", test_each_write_fails);
  g_test_add_data_func ("/save/each-write-fails/pack", "a.lathepack", test_each_write_fails);
  g_test_add_data_func ("/save/each-write-fails/sokoban", "a.xsb", test_each_write_fails);
  g_test_add_func ("/save/cancelled", test_cancelled);
  g_test_add_func ("/save/changed-on-disk", test_changed_on_disk);
  g_test_add_func ("/save/newer-version", test_newer_version);
  g_test_add_func ("/save/too-big-to-reopen", test_too_big_to_reopen);
  g_test_add_func ("/save/link-and-mode", test_link_and_mode);
  g_test_add_func ("/save/read-only-folder", test_read_only_folder);
  g_test_add_func ("/save/several-files", test_several_files);
  return g_test_run ();
}
