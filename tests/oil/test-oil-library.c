/* A game of oil from a pack, through the shared library. */

#include <lathe.h>

#include "formats/lathe-format.h"
#include "support/lathe-test.h"

static GBytes *
make_pack (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level (
    "oil", ".*^.", "[{'type': 'home', 'x': 0, 'y': 0}, {'type': 'home', 'x': 3, 'y': 0}]");
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (NULL, NULL);
  g_autoptr (LatheProject) project = NULL;

  lathe_level_set_field (
    level, "settings", lathe_test_value ("{'die': 1, 'build_geyser_cost': 1, 'points_to_win': 1}"));
  project = lathe_test_project (level);
  transfer->format = lathe_format_find ("pack");
  return lathe_transfer_write_bytes (transfer, project, NULL);
}

static void
test_whole_game (void)
{
  static const char *const moves[] = { "E", "E", "B1,0L", "E" };
  g_autoptr (GBytes) bytes = make_pack ();
  LathePack *pack =
    lathe_pack_open_memory (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  LathePlay *play = lathe_play_start (pack, 0, &(uint64_t){ 7 }, NULL);

  g_assert_cmpint (lathe_play_count_seats (play), ==, 2);
  g_assert_cmpint ((guchar) lathe_play_get_terrain (play, 1, 0), ==, '?');
  g_assert_cmpint (lathe_play_get_number (play, "action_points", 0), ==, 1);
  g_assert_cmpint (lathe_play_move (play, "S1,0"), ==, LATHE_PLAY_PLAYING);
  g_assert_cmpint (lathe_play_get_number (play, "action_points", 0), ==, 0);
  g_assert_cmpint (lathe_play_get_number (play, "action_points", 1), ==, -1);
  g_assert_cmpint (lathe_play_get_number (play, "scores", 2), ==, -1);
  g_assert_null (lathe_play_get_text (play, "weather", 0));
  g_assert_cmpint ((guchar) lathe_play_get_terrain (play, 1, 0), ==, '*');
  g_assert_cmpint ((guchar) lathe_play_get_terrain (play, 2, 0), ==, '?');
  g_assert_cmpint (lathe_play_move (play, "B1,0L"), ==, LATHE_PLAY_ILLEGAL);

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    g_assert_cmpint (lathe_play_move (play, moves[i]), ==, LATHE_PLAY_PLAYING);
  g_assert_cmpint (lathe_play_get_seat (play), ==, 1);
  g_assert_cmpint (lathe_play_move (play, "E"), ==, LATHE_PLAY_WON);
  g_assert_cmpstr (lathe_play_get_event (play, 1)->kind, ==, "scored");
  g_assert_cmpint (lathe_play_get_score (play, 0), ==, 1);
  g_assert_cmpint (lathe_play_get_winner (play), ==, 0);

  lathe_play_free (play);
  lathe_pack_close (pack);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/oil/library/whole-game", test_whole_game);
  return g_test_run ();
}
