/* liblathe, through the shared library itself. */
#include <lathe.h>

#include "document/lathe-catalog.h"
#include "formats/lathe-format.h"
#include "support/lathe-test.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LathePack, lathe_pack_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LathePlay, lathe_play_free)

enum
{
  BEAT,
  HALL,
  FLOW,
};

static LathePack *
open_fixture (void)
{
  g_autofree char *path = lathe_test_source_path ("tests/fixtures/version-1.lathepack");
  LathePack *pack = lathe_pack_open (path, NULL);

  g_assert_nonnull (pack);
  return pack;
}

static const LatheThing *
find_thing (const LathePlay *play, const char *type)
{
  const LatheThing *thing;

  for (size_t i = 0; (thing = lathe_play_get_thing (play, i)) != NULL; i++)
    if (g_str_equal (thing->type, type))
      return thing;
  g_assert_not_reached ();
}

static void
test_texts (void)
{
  g_autoptr (LathePack) pack = open_fixture ();

  g_assert_cmpuint (lathe_pack_count_levels (pack), ==, 3);
  g_assert_cmpstr (lathe_pack_get_text (pack, "title", NULL), ==, "First steps");
  g_assert_cmpstr (lathe_pack_get_text (pack, "title", "fr_CA.UTF-8"), ==, "Premiers pas");
  g_assert_cmpstr (lathe_pack_get_level_text (pack, BEAT, "hint", "ko"), ==, "Wait once.");
  g_assert_null (lathe_pack_get_level_text (pack, 3, "id", NULL));
  g_assert_cmpint (lathe_pack_get_par (pack, BEAT), ==, 5);
  g_assert_cmpint (lathe_pack_get_par (pack, 3), ==, -1);
}

static void
test_moves (void)
{
  g_autoptr (LathePack) pack = open_fixture ();
  g_autoptr (LathePlay) play = lathe_play_start (pack, BEAT, NULL, NULL);
  const LathePlayEvent *event;

  g_clear_pointer (&pack, lathe_pack_close);
  g_assert_cmpint (lathe_play_get_width (play), ==, 7);
  g_assert_cmpint ((guchar) lathe_play_get_terrain (play, 0, 0), ==, '#');
  g_assert_cmpint ((guchar) lathe_play_get_terrain (play, 7, 0), ==, 0);
  g_assert_cmpint (lathe_play_get_tile (play, 2, 1), ==, 4 + 64);
  g_assert_cmpstr (lathe_play_get_thing_text (play, 1, "pattern"), ==, "0011");
  g_assert_cmpstr (lathe_play_get_legal_move (play, 0), ==, "R");
  g_assert_cmpstr (lathe_play_get_legal_move (play, 1), ==, "W");
  g_assert_null (lathe_play_get_legal_move (play, 2));

  g_assert_cmpint (lathe_play_move (play, "U"), ==, LATHE_PLAY_ILLEGAL);
  g_assert_cmpint (lathe_play_move (play, "RR"), ==, LATHE_PLAY_ILLEGAL);
  g_assert_cmpint (lathe_play_move (play, "R"), ==, LATHE_PLAY_PLAYING);
  for (size_t i = 0; !g_str_equal ((event = lathe_play_get_event (play, i))->kind, "moved"); i++)
    continue;
  g_assert_cmpint (event->thing, ==, find_thing (play, "player")->id);
  g_assert_cmpint (event->to_x, ==, 2);

  g_assert_true (lathe_play_undo (play));
  g_assert_false (lathe_play_undo (play));
  g_assert_cmpint (find_thing (play, "player")->x, ==, 1);
  g_assert_null (lathe_play_get_event (play, 0));
}

static void
test_rooms (void)
{
  g_autoptr (LathePack) pack = open_fixture ();
  g_autoptr (LathePlay) play = lathe_play_start (pack, HALL, NULL, NULL);

  g_assert_cmpint (lathe_play_get_elevation (play, 0, 0), ==, 2);
  lathe_play_move (play, "R");
  lathe_play_move (play, "R");
  g_assert_cmpstr (lathe_play_get_room (play), ==, "cellar");
  g_assert_cmpstr (lathe_play_get_thing_text (play, find_thing (play, "crate")->id, "x-type"), ==,
                   "x-barrel");
  lathe_play_restart (play);
  g_assert_cmpstr (lathe_play_get_room (play), ==, "hall");
}

static void
test_hints_lead_to_a_win (void)
{
  g_autoptr (LathePack) pack = open_fixture ();

  for (size_t level = BEAT; level <= FLOW; level++)
    {
      g_autoptr (LathePlay) play = lathe_play_start (pack, level, NULL, NULL);
      const char *move;

      while (lathe_play_find_hint (play, &move) == LATHE_PLAY_HINT_FOUND && move != NULL)
        g_assert_cmpint (lathe_play_move (play, move), !=, LATHE_PLAY_ILLEGAL);
      g_assert_cmpint (lathe_play_get_winner (play), ==, 0);
      g_assert_cmpint (lathe_play_count_turns (play), ==, lathe_pack_get_par (pack, level));
    }
}

static GBytes *
write_pack (const LatheProject *project)
{
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (NULL, NULL);

  transfer->format = lathe_format_find ("pack");
  return lathe_transfer_write_bytes (transfer, project, NULL);
}

static LathePack *
open_bytes (GBytes *bytes)
{
  return lathe_pack_open_memory (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
}

static guint
count_legal_moves (LathePlaythrough *studio)
{
  const LatheGame *game = lathe_playthrough_get_game (studio);
  g_autofree LatheMove *moves = g_new (LatheMove, game->max_moves + 1);
  size_t n_moves = game->rules->list_moves (game, lathe_playthrough_get_state (studio),
                                            lathe_playthrough_get_scratch (studio), moves);
  guint count = 0;

  for (size_t i = 0; i < n_moves; i++)
    if (lathe_playthrough_move (studio, moves[i], NULL) != LATHE_OUTCOME_ILLEGAL)
      count += lathe_playthrough_undo (studio);
  return count;
}

/* Random legal moves must come out in the library as they do in the studio. */
static void
play_alongside (LathePlay *play, const LatheGame *game, guint64 seed)
{
  g_autoptr (LathePlaythrough) studio = lathe_playthrough_new (game, seed);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  for (guint turn = 0; turn < 20; turn++)
    {
      g_auto (LatheMoves) moves = { 0 };
      g_auto (LathePicture) picture = { 0 };
      const char *move;
      guint n_moves = count_legal_moves (studio);
      LatheOutcome outcome;

      g_assert_null (lathe_play_get_legal_move (play, n_moves));
      if (n_moves == 0)
        return;

      g_assert_nonnull (lathe_play_get_legal_move (play, n_moves - 1));
      move = lathe_play_get_legal_move (play, g_rand_int_range (random, 0, n_moves));
      g_assert_null (lathe_moves_parse (&moves, game, move));
      outcome = lathe_playthrough_move (studio, moves.items[0], NULL);
      g_assert_cmpint (outcome, !=, LATHE_OUTCOME_ILLEGAL);
      g_assert_cmpint (lathe_play_move (play, move), ==, (int) outcome);

      lathe_playthrough_draw (studio, lathe_play_get_seat (play), &picture);
      g_assert_null (lathe_play_get_thing (play, picture.n_sprites));
      for (size_t i = 0; i < picture.n_sprites; i++)
        {
          const LatheThing *thing = lathe_play_get_thing (play, i);
          const LatheSprite *sprite = lathe_picture_find (&picture, thing->id);

          g_assert_true (lathe_cell_equal (sprite->cell, LATHE_CELL (thing->x, thing->y)));
          g_assert_cmpint (sprite->state, ==, thing->state);
        }
    }
}

static void
test_every_rule_set (void)
{
  for (guint i = 0; i < lathe_catalog_count (); i++)
    {
      g_autoptr (LatheValue) tables = NULL;
      g_autoptr (LatheLevel) level = lathe_level_new_starter ("a", lathe_catalog_get (i), &tables);
      g_autoptr (LatheProject) project = lathe_test_project (level);
      g_autoptr (LatheWorld) world = NULL;
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (LathePack) pack = NULL;

      lathe_project_adopt_tables (project, tables);
      world = lathe_world_new (project, 0);
      bytes = write_pack (project);
      pack = open_bytes (bytes);
      for (guint64 seed = 1; seed <= 2; seed++)
        {
          g_autoptr (LathePlay) play = lathe_play_start (pack, 0, &seed, NULL);

          g_assert_nonnull (play);
          play_alongside (play, lathe_world_get_game (world), seed);
        }
    }
}

static void
test_refusals (void)
{
  g_autoptr (LatheLevel) level = lathe_test_maze ("# #");
  g_autoptr (LatheProject) project = lathe_test_project (level);
  g_autoptr (GBytes) bytes = write_pack (project);
  g_autoptr (LathePack) pack = open_bytes (bytes);
  const char *error = NULL;

  g_assert_null (lathe_play_start (pack, 0, NULL, &error));
  g_assert_cmpstr (error, ==, "The level is invalid");
  g_assert_null (lathe_play_start (pack, 1, NULL, &error));
  g_assert_cmpstr (error, ==, "The pack has no such level");
  g_assert_null (lathe_pack_open ("", &error));
  g_assert_cmpstr (error, ==, "The file cannot be opened");

  for (gsize size = 0; size + 32 < g_bytes_get_size (bytes); size += 13)
    g_assert_null (lathe_pack_open_memory (g_bytes_get_data (bytes, NULL), size, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/texts", test_texts);
  g_test_add_func ("/library/moves", test_moves);
  g_test_add_func ("/library/rooms", test_rooms);
  g_test_add_func ("/library/hints-lead-to-a-win", test_hints_lead_to_a_win);
  g_test_add_func ("/library/every-rule-set", test_every_rule_set);
  g_test_add_func ("/library/refusals", test_refusals);
  return g_test_run ();
}
