/* The sample boards in a pack, played through liblathe; and the web page that cannot hold them. */

#include <lathe.h>

#include "formats/lathe-format.h"
#include "support/lathe-test.h"

#define N_BOARDS 5

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LathePack, lathe_pack_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LathePlay, lathe_play_free)

static LatheProject *
read_samples (void)
{
  g_autofree char *path = lathe_test_source_path ("data/samples/orchard.lathe");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (file, NULL);

  transfer->format = lathe_format_find ("project");
  return lathe_transfer_read_bytes (transfer, bytes, NULL);
}

static GBytes *
export_as (const LatheProject *project, const char *format, GError **error)
{
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (NULL, NULL);

  transfer->format = lathe_format_find (format);
  return lathe_transfer_write_bytes (transfer, project, error);
}

static void
test_solutions_win_and_waiting_loses (void)
{
  g_autoptr (LatheProject) project = read_samples ();
  g_autoptr (GBytes) bytes = export_as (project, "pack", NULL);
  g_autoptr (LathePack) pack =
    lathe_pack_open_memory (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);

  g_assert_cmpuint (lathe_pack_count_levels (pack), ==, N_BOARDS);
  for (guint i = 0; i < N_BOARDS; i++)
    {
      const LatheValue *fields = lathe_level_get_fields (lathe_project_get_level (project, i));
      g_autoptr (LathePlay) play = lathe_play_start (pack, i, NULL, NULL);
      LathePlayStatus status = LATHE_PLAY_PLAYING;

      for (const char *move = lathe_value_get_text (fields, "solution", ""); *move != '\0'; move++)
        {
          g_assert_cmpint (status, ==, LATHE_PLAY_PLAYING);
          status = lathe_play_move (play, (char[]){ *move, '\0' });
        }
      g_assert_cmpint (status, ==, LATHE_PLAY_WON);
      g_assert_cmpint (lathe_play_get_score (play, 0), ==,
                       lathe_value_get_int (lathe_value_get (fields, "settings"), "target", -1));

      lathe_play_restart (play);
      do
        status = lathe_play_move (play, "W");
      while (status == LATHE_PLAY_PLAYING);
      g_assert_cmpint (status, ==, LATHE_PLAY_LOST);
    }
}

static void
test_web_page_refuses_by_name (void)
{
  g_autoptr (LatheProject) project = read_samples ();
  g_autoptr (GError) error = NULL;

  g_assert_null (export_as (project, "web", &error));
  g_assert_nonnull (strstr (error->message, "first-harvest (juggle)"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/juggle/pack/play", test_solutions_win_and_waiting_loses);
  g_test_add_func ("/juggle/pack/web-page", test_web_page_refuses_by_name);
  return g_test_run ();
}
