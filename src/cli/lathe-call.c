/* What commands do alike: reading, writing, and choosing levels. */
#include <glib/gstdio.h>

#include "cli/lathe-options.h"
#include "cli/lathe-output.h"
#include "formats/lathe-prove.h"

LatheTransfer *
lathe_call_new_transfer (const LatheCall *call, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  LatheTransfer *transfer = lathe_transfer_new (file, NULL);

  transfer->progress = lathe_output_progress;
  if (call->settings != NULL)
    transfer->options = lathe_value_ref (call->settings);
  if (call->mapping != NULL)
    lathe_value_set (&transfer->options, "mapping", lathe_value_ref (call->mapping));
  return transfer;
}

static void
print_warnings (const LatheTransfer *transfer)
{
  for (guint i = 0; i < transfer->warnings->len; i++)
    lathe_output_message (_ ("warning: %s"), (char *) transfer->warnings->pdata[i]);
}

LatheProject *
lathe_call_read (const LatheCall *call, const char *path, GError **error)
{
  g_autoptr (LatheTransfer) transfer = lathe_call_new_transfer (call, path);
  LatheProject *project = lathe_transfer_read (transfer, error);
  GStatBuf status;

  if (g_stat (path, &status) == 0)
    lathe_call_spend_memory (status.st_size);
  print_warnings (transfer);
  return project;
}

gboolean
lathe_call_write (LatheTransfer *transfer, const LatheProject *project, GError **error)
{
  gboolean is_written = lathe_transfer_write (transfer, project, error);

  print_warnings (transfer);
  return is_written;
}

static void
list_unproved (const LatheProject *project, const GArray *unproved)
{
  for (guint i = 0; i < unproved->len; i++)
    {
      const LatheUnproved *level = &g_array_index (unproved, LatheUnproved, i);

      lathe_output_message (_ ("level %u, “%s”: %s"), level->index + 1,
                            lathe_level_get_id (lathe_project_get_level (project, level->index)),
                            level->reason);
    }
}

LatheExit
lathe_call_export (const LatheCall *call,
                   const LatheProject *project,
                   const char *path,
                   gboolean force,
                   GError **error)
{
  g_autoptr (LatheTransfer) transfer = lathe_call_new_transfer (call, path);
  g_autoptr (LatheProject) proved = NULL;
  g_autoptr (GArray) unproved = NULL;

  if (!lathe_transfer_prepare_write (transfer, project, error))
    return LATHE_EXIT_TROUBLE;

  if (transfer->format->flags & LATHE_FORMAT_FOR_PLAYERS)
    {
      project = proved = lathe_prove_for_players (project, &call->budget, call->n_threads, transfer,
                                                  &unproved, error);
      if (proved == NULL)
        return LATHE_EXIT_TROUBLE;

      list_unproved (project, unproved);
      if (unproved->len > 0 && !force)
        {
          lathe_output_message (
            ngettext (
              "Nothing was written, because %u level is not solvable. “lathe convert --force” exports it anyway.",
              "Nothing was written, because %u levels are not solvable. “lathe convert --force” exports them anyway.",
              unproved->len),
            unproved->len);
          return LATHE_EXIT_LEVEL;
        }
    }
  return lathe_call_write (transfer, project, error) ? LATHE_EXIT_OK : LATHE_EXIT_TROUBLE;
}

static gboolean
parse_range (const char *text, guint n_levels, guint64 *first, guint64 *last)
{
  g_auto (GStrv) ends = g_strsplit (text, "-", 2);

  return n_levels > 0 && ends[0] != NULL
         && g_ascii_string_to_unsigned (ends[0], 10, 1, n_levels, first, NULL)
         && g_ascii_string_to_unsigned (ends[ends[1] != NULL], 10, *first, n_levels, last, NULL);
}

GArray *
lathe_call_select_levels (const LatheCall *call, const LatheProject *project, GError **error)
{
  guint n_levels = lathe_project_count_levels (project);
  int named = call->level != NULL ? lathe_project_find_level (project, call->level) : -1;
  guint64 first = 1;
  guint64 last = n_levels;
  GArray *positions;

  if (named >= 0)
    first = last = named + 1;
  else if (call->level != NULL && !parse_range (call->level, n_levels, &first, &last))
    {
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
                   _ ("There is no level “%s”: give an id, or a position or range within 1-%u"),
                   call->level, n_levels);
      return NULL;
    }

  positions = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint position = first - 1; position < last; position++)
    g_array_append_val (positions, position);
  return positions;
}

int
lathe_call_select_level (const LatheCall *call, const LatheProject *project, GError **error)
{
  g_autoptr (GArray) positions = lathe_call_select_levels (call, project, error);

  if (positions != NULL && positions->len == 1)
    return g_array_index (positions, guint, 0);

  if (positions != NULL)
    g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_USAGE,
                         positions->len == 0 ? _ ("The file has no levels")
                                             : _ ("Choose one level with --level"));
  return -1;
}
