/* The ways in which a window comes by a project. */

#include "studio/shell/lathe-opening.h"

#include "formats/project/lathe-project-file.h"
#include "studio/files/lathe-file-job.h"
#include "studio/import/lathe-import-dialog.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-settings.h"
#include "studio/levels/lathe-new-level.h"

void
lathe_window_open_untitled (LatheWindow *self, const LatheProject *project, const char *name)
{
  g_autoptr (LatheOpenProject) opened = lathe_open_project_new (project, name);

  lathe_window_replace_project (self, opened);
}

static void
on_template_chosen (const LatheTemplate *template, gpointer window)
{
  g_autoptr (LatheProject) project = lathe_project_new ();

  lathe_project_insert_template (project, 0, template);
  lathe_window_open_untitled (window, project, _ ("Untitled Project"));
}

void
lathe_window_open_new (LatheWindow *self)
{
  lathe_choose_template (GTK_WIDGET (self), _ ("New Project"), NULL, on_template_chosen, self);
}

static void
on_draft_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LatheDraft) draft = data;
  g_autoptr (LatheProject) project = lathe_read_file_finish (result, NULL);

  if (project != NULL)
    {
      g_autoptr (LatheOpenProject) opened = lathe_open_project_new_recovered (project, draft);

      lathe_window_replace_project (LATHE_WINDOW (source), opened);
    }
  g_clear_object (&draft);
  lathe_window_set_opening (LATHE_WINDOW (source), FALSE);
}

void
lathe_window_open_draft (LatheWindow *self, LatheDraft *draft)
{
  LatheTransfer *transfer;

  if (!lathe_draft_claim (draft))
    {
      lathe_show_message (GTK_WIDGET (self), _ ("Already Restored"),
                          _ ("This work is open in another window."));
      lathe_window_set_opening (self, FALSE);
      return;
    }

  transfer = lathe_transfer_new (lathe_draft_get_file (draft), NULL);
  transfer->format = &lathe_format_project;
  lathe_read_file_async (GTK_WIDGET (self), transfer, on_draft_read, g_object_ref (draft));
  lathe_window_set_opening (self, TRUE);
}

static void
show_drafts (void)
{
  gtk_window_present (GTK_WINDOW (lathe_window_new ()));
}

/* Someone who only ever opens files from outside never sees the welcome page. */
static void
mention_drafts_once (LatheWorkspace *workspace)
{
  static gboolean mentioned;
  g_autoptr (GPtrArray) drafts = mentioned ? NULL : lathe_draft_list_orphans ();
  AdwToast *toast;

  mentioned = TRUE;
  if (drafts == NULL || drafts->len == 0)
    return;

  toast = adw_toast_new (_ ("Unsaved work from an earlier run was found"));
  adw_toast_set_button_label (toast, _ ("_Show"));
  adw_toast_set_timeout (toast, 15);
  g_signal_connect (toast, "button-clicked", G_CALLBACK (show_drafts), NULL);
  lathe_workspace_add_toast (workspace, toast);
}

static void
on_file_shown (LatheOpenProject *opened, GAsyncResult *reading)
{
  LatheWorkspace *workspace = lathe_open_project_get_workspace (opened);
  LatheTransfer *transfer = lathe_read_file_get_transfer (reading);

  if (!lathe_import_dialog_offer (workspace, transfer))
    lathe_show_transfer_warnings (lathe_workspace_get_window (workspace), _ ("Opened with Remarks"),
                                  transfer);
  mention_drafts_once (workspace);
  g_signal_handlers_disconnect_by_data (opened, reading);
}

static void
on_file_read (GObject *source, GAsyncResult *result, gpointer data)
{
  LatheWindow *self = LATHE_WINDOW (source);
  LatheTransfer *transfer;
  g_autoptr (LatheProject) project = lathe_read_file_finish (result, &transfer);

  if (project != NULL)
    {
      g_autoptr (LatheOpenProject) opened = lathe_open_project_new_read (project, transfer);

      g_signal_connect_data (opened, "shown", G_CALLBACK (on_file_shown), g_object_ref (result),
                             (GClosureNotify) (GCallback) g_object_unref, 0);
      lathe_window_replace_project (self, opened);
    }
  else if (!g_file_query_exists (transfer->file, NULL))
    lathe_settings_remove_recent (transfer->file);
  lathe_window_set_opening (self, FALSE);
}

static void
read_file (LatheWindow *self, GFile *file)
{
  lathe_read_file_async (GTK_WIDGET (self), lathe_transfer_new (file, NULL), on_file_read, NULL);
}

static void
on_draft_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LatheDraft) draft = data;

  if (lathe_ask_finish (result) == 1)
    lathe_window_open_draft (LATHE_WINDOW (source), draft);
  else
    read_file (LATHE_WINDOW (source), lathe_draft_get_origin (draft)->file);
}

static gboolean
offer_draft (LatheWindow *self, GFile *file)
{
  g_autoptr (GPtrArray) drafts = lathe_draft_list_orphans ();
  const LatheAnswer answers[] = { { _ ("_Open Saved File") },
                                  { _ ("_Restore"), ADW_RESPONSE_SUGGESTED },
                                  { NULL } };

  for (guint i = 0; i < drafts->len; i++)
    {
      const LatheOrigin *origin = lathe_draft_get_origin (drafts->pdata[i]);
      g_autofree char *body = NULL;

      if (origin->file == NULL || !g_file_equal (origin->file, file))
        continue;
      body = g_strdup_printf (
        _ (
          "Changes to “%s” were not saved last time. If you do not restore them now, they stay on the welcome page."),
        origin->name);
      gtk_window_present (GTK_WINDOW (self));
      lathe_ask_async (GTK_WIDGET (self), _ ("Restore Unsaved Changes?"), body, NULL, answers,
                       on_draft_answer, g_object_ref (drafts->pdata[i]));
      return TRUE;
    }
  return FALSE;
}

void
lathe_window_open_file (LatheWindow *self, GFile *file)
{
  LatheWindow *holder = lathe_window_find_for_file (file);

  if (holder != NULL)
    {
      gtk_window_present (GTK_WINDOW (holder));
      return;
    }

  lathe_window_set_opening (self, TRUE);
  if (!offer_draft (self, file))
    read_file (self, file);
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = lathe_choose_file_finish (result);

  if (file != NULL)
    lathe_window_open_file (LATHE_WINDOW (source), file);
}

void
lathe_window_choose_file (LatheWindow *self)
{
  LatheOpenProject *project = lathe_window_get_project (self);
  g_autoptr (GFile) folder = project != NULL ? lathe_open_project_suggest_folder (project) : NULL;
  g_autoptr (GtkFileFilter) filter = lathe_file_filter_new (NULL);
  LatheFileChoice choice = { LATHE_CHOOSE_OPEN, _ ("Open Levels"), NULL, folder, filter };

  lathe_choose_file_async (GTK_WIDGET (self), &choice, on_file_chosen, NULL);
}
