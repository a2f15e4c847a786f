/* Reads and writes the file of best scores. */

#include "studio/juggle/lathe-best-scores.h"

#define GROUP "Best Scores"

static char *
dup_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "puzzle-lathe", "best-scores.ini", NULL);
}

/* A missing or spoilt file has no scores. */
static GKeyFile *
load_scores (void)
{
  g_autofree char *path = dup_path ();
  GKeyFile *scores = g_key_file_new ();

  g_key_file_load_from_file (scores, path, G_KEY_FILE_NONE, NULL);
  return scores;
}

int
lathe_best_score_load (const char *digest)
{
  g_autoptr (GKeyFile) scores = load_scores ();
  int score = g_key_file_get_integer (scores, GROUP, digest, NULL);

  return MAX (score, 0);
}

gboolean
lathe_best_score_save (const char *digest, int score, GError **error)
{
  g_autoptr (GKeyFile) scores = load_scores ();
  g_autofree char *path = dup_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  if (score <= g_key_file_get_integer (scores, GROUP, digest, NULL))
    return TRUE;

  g_key_file_set_integer (scores, GROUP, digest, score);
  g_mkdir_with_parents (folder, 0700);
  return g_key_file_save_to_file (scores, path, error);
}
