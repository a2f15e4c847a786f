/* Every reader survives the files in corpus/READER, whole and cut short. They are the fuzzer's
 * first seeds, and whatever it has found. */

#include "formats/lathe-format.h"
#include "hardening/lathe-reading-trial.h"
#include "support/lathe-test.h"

#define N_CUTS 40

static void
test_corpus (gconstpointer reader)
{
  g_autofree char *corpus = lathe_test_source_path ("tests/hardening/corpus");
  g_autofree char *folder = g_build_filename (corpus, reader, NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  g_assert_nonnull (files);
  for (const char *name = g_dir_read_name (files); name != NULL; name = g_dir_read_name (files))
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
      g_autoptr (GBytes) whole = g_file_load_bytes (file, NULL, NULL, NULL);

      g_test_message ("%s", name);
      for (gsize cut = 0; cut <= N_CUTS; cut++)
        {
          g_autoptr (GBytes) part =
            g_bytes_new (g_bytes_get_data (whole, NULL), g_bytes_get_size (whole) * cut / N_CUTS);

          lathe_try_reading (reader, part);
        }
    }
}

static void
add_reader (const char *reader)
{
  g_autofree char *path = g_strconcat ("/readers/", reader, NULL);

  g_test_add_data_func (path, reader, test_corpus);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_reader ("library");
  add_reader ("flat");
  for (const LatheFormat *const *format = lathe_format_registry; *format != NULL; format++)
    if ((*format)->read != NULL)
      add_reader ((*format)->id);
  return g_test_run ();
}
