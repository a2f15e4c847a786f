/* An expedition from a pack, through the shared library. */

#include <lathe.h>

#include "formats/lathe-format.h"
#include "support/lathe-test.h"

#define TABLES                                                                                     \
  "{'characters': [{'id': 'hero', 'hp': 900, 'attack': 90, 'skill': 'poke'}],"                     \
  " 'enemies': [{'id': 'rat', 'hp': 9, 'attack': 1, 'skills': ['poke']}],"                         \
  " 'skills': [{'id': 'poke'}], 'items': [{'id': 'pike'}], 'cards': [{'id': 'nap'}]}"

static GBytes *
make_pack (void)
{
  g_autoptr (LatheLevel) level =
    lathe_test_level ("expedition", "....",
                      "[{'type': 'start', 'x': 0, 'y': 0}, {'type': 'village', 'x': 1, 'y': 0},"
                      " {'type': 'event', 'x': 2, 'y': 0}, {'type': 'boss', 'x': 3, 'y': 0}]");
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (NULL, NULL);
  g_autoptr (LatheProject) project = NULL;

  lathe_level_set_field (level, "settings", lathe_test_value ("{'party': ['hero'], 'gold': 500}"));
  project = lathe_test_project (level);
  lathe_project_set_field (project, "tables", lathe_test_value (TABLES));
  transfer->format = lathe_format_find ("pack");
  return lathe_transfer_write_bytes (transfer, project, NULL);
}

static void
test_every_choice_can_be_seen (void)
{
  static const struct
  {
    const char *move;
    const char *field;
    size_t index;
    const char *text;
  } steps[] = {
    { "G2", "recruit", 0, "hero" }, { "B2", "wares", 1, "" },      { "E1,1,1", "worn", 0, "pike" },
    { "B1", "bag", 0, "pike" },     { "R", "party", 1, "hero" },   { "G2", "cards", 0, "nap" },
    { "C1", "cards", 0, NULL },     { "G2", "enemies", 0, "rat" }, { "W", "phase", 0, "battle" },
  };
  g_autoptr (GBytes) bytes = make_pack ();
  LathePack *pack =
    lathe_pack_open_memory (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  LathePlay *play = lathe_play_start (pack, 0, NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_assert_cmpint (lathe_play_move (play, steps[i].move), ==, LATHE_PLAY_PLAYING);
      g_assert_cmpstr (lathe_play_get_text (play, steps[i].field, steps[i].index), ==,
                       steps[i].text);
    }
  g_assert_cmpint (lathe_play_get_number (play, "enemy_hp", 0), ==, 9);
  g_assert_cmpint (lathe_play_move (play, "A1,1,5"), ==, LATHE_PLAY_WON);

  lathe_play_free (play);
  lathe_pack_close (pack);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/expedition/library/choices", test_every_choice_can_be_seen);
  return g_test_run ();
}
