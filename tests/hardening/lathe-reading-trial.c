/* What is read must save and open again unchanged, and be invalid or playable. */

#include "hardening/lathe-reading-trial.h"

#include "core/flat/lathe-cbor.h"
#include "core/lathe-random.h"
#include "document/lathe-catalog.h"
#include "document/lathe-world.h"
#include "formats/lathe-format.h"
#include "formats/project/lathe-project-file.h"
#include "library/lathe.h"

#define MAX_LEVELS_TRIED 4
/* A few bytes may rightly stand for a huge level, which would only slow the search down. */
#define MAX_CELLS_TRIED 10000
#define N_MOVES 12

static void
try_playing (const LatheGame *game)
{
  g_autoptr (LathePlaythrough) play = lathe_playthrough_new (game, game->seed);
  g_autofree LatheMove *moves = g_new (LatheMove, game->max_moves);
  g_auto (LathePicture) picture = { 0 };
  g_auto (LatheEvents) events = { 0 };
  LatheRandom random = { 0 };

  for (int i = 0; i < N_MOVES && lathe_playthrough_get_outcome (play) == LATHE_OUTCOME_PLAYING; i++)
    {
      gsize count = game->rules->list_moves (game, lathe_playthrough_get_state (play),
                                             lathe_playthrough_get_scratch (play), moves);

      if (count > 0)
        lathe_playthrough_move (play, moves[lathe_random_below (&random, (guint32) count)],
                                &events);
    }
  lathe_playthrough_draw (play, LATHE_DESIGNER, &picture);
}

static gboolean
is_small (const LatheProject *project)
{
  gint64 n_cells = 0;

  for (guint i = 0; i < lathe_project_count_levels (project); i++)
    {
      LatheRect bounds = lathe_level_get_bounds (lathe_project_get_level (project, i));

      n_cells += (gint64) bounds.width * bounds.height + 100;
    }
  return n_cells <= MAX_CELLS_TRIED;
}

static void
try_project (const LatheProject *project)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = lathe_project_to_bytes (project);
  g_autoptr (LatheProject) opened = lathe_project_new_from_bytes (saved, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (lathe_project_count_levels (opened), ==, lathe_project_count_levels (project));

  for (guint i = 0; i < MIN (lathe_project_count_levels (project), MAX_LEVELS_TRIED); i++)
    {
      g_autoptr (LatheWorld) world = lathe_world_new (project, i);
      const LatheLevel *level = lathe_project_get_level (opened, i);

      g_assert_true (
        lathe_cells_equal (lathe_level_get_terrain_cells (level),
                           lathe_level_get_terrain_cells (lathe_project_get_level (project, i))));
      if (lathe_world_get_game (world) != NULL)
        try_playing (lathe_world_get_game (world));
    }
}

static void
try_format (const LatheFormat *format, GBytes *bytes)
{
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (NULL, NULL);
  g_autoptr (LatheProject) project = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (format);
  transfer->format = format;
  project = lathe_transfer_read_bytes (transfer, bytes, &error);
  g_assert_true ((project == NULL) != (error == NULL));
  if (project != NULL && is_small (project))
    try_project (project);
}

static void
try_library (gconstpointer data, gsize size)
{
  LathePack *pack = lathe_pack_open_memory (data, size, NULL);

  for (gsize i = 0; pack != NULL && i < MIN (lathe_pack_count_levels (pack), MAX_LEVELS_TRIED); i++)
    lathe_play_free (lathe_play_start (pack, i, NULL, NULL));
  lathe_pack_close (pack);
}

static void
try_flat_level (gconstpointer data, gsize size)
{
  g_autoptr (LatheValue) value = lathe_cbor_read (data, size);
  g_autoptr (LatheFlatWorld) world = lathe_flat_world_from_value (value);
  const LatheRuleSet *rules = world != NULL ? lathe_catalog_find (world->rules) : NULL;
  g_autoptr (LatheGame) game = rules != NULL ? lathe_game_new (rules, world, NULL) : NULL;

  if (game != NULL)
    try_playing (game);
}

void
lathe_try_reading (const char *reader, GBytes *bytes)
{
  gsize size;
  gconstpointer data = g_bytes_get_data (bytes, &size);

  if (g_str_equal (reader, "library"))
    try_library (data, size);
  else if (g_str_equal (reader, "flat"))
    try_flat_level (data, size);
  else
    try_format (lathe_format_find (reader), bytes);
}
