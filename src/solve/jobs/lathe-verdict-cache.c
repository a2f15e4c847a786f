/* Keeps slow verdicts in small key files. A file is named by the start of its checksum, so newer
 * verdicts replace older ones and the folder needs no pruning. */
#include "config.h"

#include "solve/jobs/lathe-verdict-cache.h"

/* Raise it with any change that mends a verdict. */
#define ENGINE_VERSION LATHE_VERSION "-1"
#define GROUP "Verdict"
#define NAME_DIGITS 4
/* A quicker search is not worth a file. */
#define WORTH_KEEPING_SECONDS 0.02

static char *
dup_checksum (const LatheWorld *world)
{
  g_autofree char *digest = lathe_world_dup_digest (world);
  g_autofree char *text = g_strconcat (ENGINE_VERSION, " ", digest, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

static char *
dup_path (const char *checksum)
{
  g_autofree char *name = g_strndup (checksum, NAME_DIGITS);

  return g_build_filename (g_get_user_cache_dir (), "puzzle-lathe", "verdicts", name, NULL);
}

/* NULL unless the file is about this content. */
static GKeyFile *
load (const char *checksum)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *path = dup_path (checksum);
  g_autofree char *stored = NULL;

  if (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    stored = g_key_file_get_string (file, GROUP, "Checksum", NULL);
  return g_strcmp0 (stored, checksum) == 0 ? g_steal_pointer (&file) : NULL;
}

/* A cache that cannot be written only costs time. */
static void
store (const char *checksum, const LatheVerdict *verdict)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *path = dup_path (checksum);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *text = NULL;

  g_key_file_set_string (file, GROUP, "Checksum", checksum);
  if (verdict->solution != NULL)
    g_key_file_set_string (file, GROUP, "Solution", verdict->solution);
  g_key_file_set_uint64 (file, GROUP, "MinMoves", verdict->min_moves);
  g_key_file_set_boolean (file, GROUP, "Unsolvable", verdict->kind == LATHE_VERDICT_UNSOLVABLE);
  g_key_file_set_double (file, GROUP, "Seconds", verdict->seconds);
  g_key_file_set_uint64 (file, GROUP, "States", verdict->states);
  g_key_file_set_boolean (file, GROUP, "OutOfTime", verdict->stop == LATHE_STOP_TIME);

  text = g_key_file_to_data (file, NULL, NULL);
  if (g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

static gboolean
wins (const char *solution, const LatheGame *game)
{
  g_auto (LatheMoves) moves = { 0 };

  return lathe_moves_parse (&moves, game, solution) == NULL
         && lathe_moves_win (moves.items, moves.count, game);
}

/* NULL if a search could do better than the file. */
static LatheVerdict *
recall (GKeyFile *file,
        const char *solution,
        const LatheWorld *world,
        const LatheSolveOptions *options)
{
  const LatheGame *game = lathe_world_get_game (world);
  g_autoptr (LatheVerdict) verdict = lathe_verdict_new (world);

  verdict->min_moves = g_key_file_get_uint64 (file, GROUP, "MinMoves", NULL);
  verdict->seconds = g_key_file_get_double (file, GROUP, "Seconds", NULL);
  verdict->states = g_key_file_get_uint64 (file, GROUP, "States", NULL);

  if (solution == NULL)
    {
      verdict->kind = LATHE_VERDICT_UNSOLVABLE;
      return g_key_file_get_boolean (file, GROUP, "Unsolvable", NULL) ? g_steal_pointer (&verdict)
                                                                      : NULL;
    }

  lathe_moves_parse (&verdict->moves, game, solution);
  verdict->kind = LATHE_VERDICT_SOLVABLE;
  verdict->solution = g_strdup (solution);
  verdict->optimal = verdict->min_moves == verdict->moves.count;
  if (verdict->optimal)
    return g_steal_pointer (&verdict);

  verdict->stop = LATHE_STOP_TIME;
  if (g_key_file_get_boolean (file, GROUP, "OutOfTime", NULL) && options->budget.seconds > 0
      && verdict->seconds >= options->budget.seconds)
    return g_steal_pointer (&verdict);
  return NULL;
}

LatheVerdict *
lathe_solve_cached (const LatheWorld *world,
                    const LatheSolveOptions *options,
                    GCancellable *cancellable,
                    GError **error)
{
  const LatheGame *game = lathe_world_get_game (world);
  LatheSolveOptions informed = *options;
  g_autoptr (GKeyFile) file = NULL;
  g_autofree char *checksum = NULL;
  g_autofree char *solution = NULL;
  LatheVerdict *verdict;

  /* Verdicts with a meaning of their own carry words and details, which the files do not. */
  if (game == NULL || (game->rules->abilities & LATHE_CAN_SOLVE) == 0)
    return lathe_solve (world, options, cancellable, error);

  checksum = dup_checksum (world);
  file = load (checksum);
  if (file != NULL)
    solution = g_key_file_get_string (file, GROUP, "Solution", NULL);
  if (file != NULL && (solution == NULL || wins (solution, game)))
    {
      verdict = recall (file, solution, world, options);
      if (verdict != NULL)
        return verdict;
      if (solution != NULL)
        informed.known_solution = solution;
    }

  verdict = lathe_solve (world, &informed, cancellable, error);
  if (verdict != NULL && verdict->kind != LATHE_VERDICT_UNKNOWN && verdict->reason == NULL
      && verdict->seconds >= WORTH_KEEPING_SECONDS)
    store (checksum, verdict);
  return verdict;
}
