/* The steps of an export: prove the levels, list those that fail, choose a place, write, and say
 * what to do with the file. */

#include "studio/files/lathe-export.h"

#include "formats/lathe-prove.h"
#include "formats/web/lathe-web.h"
#include "studio/files/lathe-file-job.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-widgets.h"

#define MAX_LISTED 100

typedef struct
{
  LatheOpenProject *opened;
  GtkWidget *window;
  LatheProject *project;
  LatheTransfer *transfer;
  GArray *unproved;
} Export;

static void
export_free (Export *export)
{
  g_object_unref (export->opened);
  g_object_unref (export->window);
  lathe_project_unref (export->project);
  lathe_transfer_free (export->transfer);
  g_clear_pointer (&export->unproved, g_array_unref);
  g_free (export);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Export, export_free)

static LatheWorkspace *
get_workspace (Export *export)
{
  return lathe_open_project_get_workspace (export->opened);
}

static void
on_snippet_answer (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autofree char *snippet = data;

  if (lathe_ask_finish (result) == 1)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), snippet);
}

static void
offer_snippet (Export *export, const char *heading, const char *name)
{
  char *snippet = lathe_web_dup_iframe (export->project, name);
  GtkWidget *label = lathe_text_new (snippet, "snippet");
  const LatheAnswer answers[] = { { _ ("_Close") },
                                  { _ ("C_opy HTML"), ADW_RESPONSE_SUGGESTED },
                                  { NULL } };

  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  lathe_ask_async (
    export->window, heading,
    _ (
      "The page plays in any browser, with no server. To show it inside another page, upload it beside that and paste this:"),
    label, answers, on_snippet_answer, snippet);
}

static void
on_written (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (Export) export = data;
  const LatheFormat *format = export->transfer->format;
  g_autofree char *name = lathe_file_dup_display_name (export->transfer->file);
  g_autofree char *done = g_strdup_printf (_ ("Exported “%s”"), name);

  if (!lathe_file_job_finish (result, _ ("Could Not Export"), NULL))
    return;

  if (format == &lathe_format_web)
    offer_snippet (export, done, name);
  else if (format == &lathe_format_itch)
    lathe_show_message (
      export->window, done,
      _ (
        "On itch.io, make a project of the kind HTML, upload this file, and mark it to be played in the browser."));
  else
    lathe_workspace_toast (get_workspace (export), "%s", done);
  lathe_show_transfer_warnings (export->window, _ ("Exported with Remarks"), export->transfer);
}

static gboolean
write_project (LatheTransfer *transfer, gpointer data, GError **error)
{
  return lathe_transfer_write (transfer, ((Export *) data)->project, error);
}

static void
start_writing (Export *export)
{
  g_autofree char *name = lathe_file_dup_display_name (export->transfer->file);
  g_autofree char *title = g_strdup_printf (_ ("Exporting “%s”"), name);

  lathe_file_job_run_async (export->window, title, export->transfer, write_project, on_written,
                            export);
}

static gboolean
needs_folder (Export *export)
{
  return lathe_is_sandboxed () && (export->transfer->format->flags & LATHE_FORMAT_SEVERAL_FILES);
}

static void
on_replace_answer (GObject *window, GAsyncResult *result, gpointer export)
{
  if (lathe_ask_finish (result) == 1)
    start_writing (export);
  else
    export_free (export);
}

static void
on_place_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (Export) export = data;
  g_autoptr (GFile) chosen = lathe_choose_file_finish (result);
  LatheTransfer *transfer = export->transfer;
  g_autofree char *name = lathe_open_project_suggest_name (export->opened, transfer->format);
  GFile *own_file = lathe_open_project_get_origin (export->opened)->file;

  if (chosen == NULL)
    return;
  g_object_unref (transfer->file);
  transfer->file = needs_folder (export) ? g_file_get_child (chosen, name)
                                         : lathe_file_with_extension (chosen, transfer->format);

  if (own_file != NULL && g_file_equal (own_file, transfer->file))
    lathe_show_message (export->window, _ ("Could Not Export"),
                        _ ("That is the project’s own file. Choose another name."));
  else if (needs_folder (export) && g_file_query_exists (transfer->file, NULL))
    {
      g_autofree char *body = g_strdup_printf (_ ("This folder already has “%s”."), name);
      const LatheAnswer answers[] = { { _ ("_Cancel") },
                                      { _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                                      { NULL } };

      lathe_ask_async (GTK_WIDGET (window), _ ("Replace the Earlier Export?"), body, NULL, answers,
                       on_replace_answer, g_steal_pointer (&export));
    }
  else
    start_writing (g_steal_pointer (&export));
}

static void
choose_place (Export *export)
{
  g_autofree char *name =
    lathe_open_project_suggest_name (export->opened, export->transfer->format);
  g_autoptr (GFile) folder = lathe_open_project_suggest_folder (export->opened);
  g_autoptr (GtkFileFilter) filter = lathe_file_filter_new (export->transfer->format);
  LatheFileChoice choice = { LATHE_CHOOSE_SAVE, _ ("Export To"), name, folder, filter };

  if (needs_folder (export))
    choice = (LatheFileChoice){ LATHE_CHOOSE_FOLDER, _ ("Choose a Folder for the Exported Files") };
  lathe_choose_file_async (export->window, &choice, on_place_chosen, export);
}

static const LatheLevel *
get_unproved_level (Export *export, guint index)
{
  return lathe_project_get_level (export->project,
                                  g_array_index (export->unproved, LatheUnproved, index).index);
}

static void
on_unproved_answer (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (Export) export = data;
  LatheWorkspace *workspace = get_workspace (export);
  const char *first = lathe_level_get_id (get_unproved_level (export, 0));
  int answer = lathe_ask_finish (result);

  if (answer == 1)
    choose_place (g_steal_pointer (&export));
  else if (answer == 2)
    lathe_workspace_select_level (
      workspace, lathe_project_find_level (lathe_workspace_get_project (workspace), first));
}

static void
list_unproved (Export *export)
{
  guint count = export->unproved->len;
  g_autofree char *heading = g_strdup_printf (
    ngettext ("%u Level Is Not Proved Solvable", "%u Levels Are Not Proved Solvable", count),
    count);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  const LatheAnswer answers[] = {
    { _ ("_Cancel") },
    { _ ("_Export Anyway"), ADW_RESPONSE_DESTRUCTIVE },
    { _ ("_Show Level"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  for (guint i = 0; i < MIN (count, MAX_LISTED); i++)
    {
      AdwActionRow *row =
        lathe_link_row_new (lathe_level_get_title (get_unproved_level (export, i)),
                            g_array_index (export->unproved, LatheUnproved, i).reason, NULL);

      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
      gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (row));
    }
  gtk_widget_add_css_class (list, "boxed-list");
  lathe_set_margins (list, 3);
  lathe_ask_async (export->window, heading, _ ("Players could get stuck for good."),
                   lathe_short_scroller_new (list), answers, on_unproved_answer, export);
}

static gboolean
prepare (LatheTransfer *transfer, gpointer data, GError **error)
{
  Export *export = data;
  LatheProject *proved;

  if (!lathe_transfer_prepare_write (transfer, export->project, error))
    return FALSE;
  if (!(transfer->format->flags & LATHE_FORMAT_FOR_PLAYERS))
    return TRUE;

  proved = lathe_prove_for_players (export->project, NULL, 0, transfer, &export->unproved, error);
  if (proved == NULL)
    return FALSE;
  lathe_project_unref (export->project);
  export->project = proved;
  return TRUE;
}

static void
on_prepared (GObject *window, GAsyncResult *result, gpointer data)
{
  Export *export = data;

  if (!lathe_file_job_finish (result, _ ("Could Not Export"), NULL))
    export_free (export);
  else if (export->unproved != NULL && export->unproved->len > 0)
    list_unproved (export);
  else
    choose_place (export);
}

void
lathe_export (LatheOpenProject *opened, const LatheProject *project, const LatheFormat *format)
{
  g_autofree char *name = lathe_open_project_suggest_name (opened, format);
  /* Until a place is chosen, this only lends its name to messages. */
  g_autoptr (GFile) file = g_file_new_for_path (name);
  Export *export = g_new0 (Export, 1);

  export->opened = g_object_ref (opened);
  export->window = g_object_ref (lathe_workspace_get_window (get_workspace (export)));
  export->project = lathe_project_ref (project);
  export->transfer = lathe_transfer_new (file, NULL);
  export->transfer->format = format;
  lathe_file_job_run_async (export->window, _ ("Checking the Levels"), export->transfer, prepare,
                            on_prepared, export);
}
