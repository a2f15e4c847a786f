/* `lathe convert`: imports and exports. */
#include "cli/lathe-command.h"

static gboolean is_forced;

static gboolean
check_settings (const LatheValue *settings, GError **error)
{
  for (size_t i = 0; i < lathe_value_count (settings); i++)
    if (!g_str_equal (lathe_value_key_at (settings, i), "separate_levels"))
      {
        g_set_error (error, LATHE_ERROR, LATHE_ERROR_USAGE,
                     _ ("There is no setting “%s”. The settings are: %s"),
                     lathe_value_key_at (settings, i), "separate_levels");
        return FALSE;
      }

  return TRUE;
}

static LatheExit
run_convert (const LatheCall *call, GError **error)
{
  g_autoptr (GFile) target = g_file_new_for_path (call->arguments[1]);
  g_autoptr (LatheProject) project = NULL;
  g_autoptr (LatheProject) part = NULL;
  g_autoptr (GArray) chosen = NULL;
  const LatheFormat *format = lathe_format_find_writer (target, error);

  if (format == NULL || !check_settings (call->settings, error)
      || (project = lathe_call_read (call, call->arguments[0], error)) == NULL
      || (chosen = lathe_call_select_levels (call, project, error)) == NULL)
    return LATHE_EXIT_TROUBLE;

  part = call->level != NULL ? lathe_format_select_levels (format, project, chosen)
                             : lathe_project_ref (project);
  return lathe_call_export (call, part, call->arguments[1], is_forced, error);
}

static const GOptionEntry options[] = {
  { "force", 0, 0, G_OPTION_ARG_NONE, &is_forced,
    N_ ("Export for players even if a level is not solvable") },
  G_OPTION_ENTRY_NULL,
};

const LatheCommand lathe_command_convert = {
  .name = "convert",
  .arguments = N_ ("IN OUT"),
  .summary = N_ ("Import or export levels"),
  .description = N_ (
    "IN is anything that the studio opens. The extension of OUT chooses the format: .lathe, .lathepack, .html, .zip (the web page, for itch.io), .xsb, .tmx, .tmj, .ldtk, .png or .svg. OUT is replaced only once all of it has been written.\n\n"
    "Before a pack or a page is written, every level is solved. If one is not solvable it is listed, nothing is written, and the exit status is 1."),
  .takes = LATHE_TAKES_LEVEL | LATHE_TAKES_BATCH_BUDGET | LATHE_TAKES_MAPPING | LATHE_TAKES_SET,
  .options = options,
  .run = run_convert,
};
