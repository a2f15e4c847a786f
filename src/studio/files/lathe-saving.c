/* Saving a project, with the questions that it may take. */

#include "studio/files/lathe-saving.h"

#include "formats/project/lathe-project-file.h"
#include "studio/files/lathe-file-job.h"
#include "studio/lathe-dialogs.h"

/* The answers of each question here, in the order of their buttons. */
enum
{
  ANSWER_CANCEL,
  ANSWER_DESTROY,
  ANSWER_SAVE,
};

typedef struct
{
  LatheOpenProject *opened;
  GtkWidget *window;
  LatheProject *project;
  LatheTransfer *transfer;
  gboolean before_closing;
} Saving;

static void choose_file (GTask *task);
static void save_in_place (GTask *task);

static void
saving_free (Saving *saving)
{
  g_clear_pointer (&saving->project, lathe_project_unref);
  g_clear_pointer (&saving->transfer, lathe_transfer_free);
  g_object_unref (saving->window);
  g_free (saving);
}

static GTask *
saving_new (LatheOpenProject *opened, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (opened, NULL, callback, data);
  Saving *saving = g_new0 (Saving, 1);

  saving->opened = opened;
  saving->window =
    g_object_ref (lathe_workspace_get_window (lathe_open_project_get_workspace (opened)));
  g_task_set_task_data (task, saving, (GDestroyNotify) saving_free);
  return task;
}

static LatheDocument *
get_document (Saving *saving)
{
  return lathe_workspace_get_document (lathe_open_project_get_workspace (saving->opened));
}

static void
conclude (GTask *task, gboolean safe)
{
  g_task_return_boolean (task, safe);
  g_object_unref (task);
}

static gboolean
write_project (LatheTransfer *transfer, gpointer task, GError **error)
{
  Saving *saving = g_task_get_task_data (task);

  return lathe_transfer_write (transfer, saving->project, error);
}

static void on_written (GObject *window, GAsyncResult *result, gpointer task);

static void
write_file (GTask *task, GFile *file, const char *etag)
{
  Saving *saving = g_task_get_task_data (task);
  g_autofree char *name = lathe_file_dup_display_name (file);
  g_autofree char *title = g_strdup_printf (_ ("Saving “%s”"), name);

  g_clear_pointer (&saving->project, lathe_project_unref);
  g_clear_pointer (&saving->transfer, lathe_transfer_free);
  saving->project = lathe_project_ref (lathe_document_get_project (get_document (saving)));
  saving->transfer = lathe_transfer_new (file, NULL);
  saving->transfer->format = &lathe_format_project;
  saving->transfer->etag = g_strdup (etag);
  lathe_file_job_run_async (saving->window, title, saving->transfer, write_project, on_written,
                            task);
}

static void
on_conflict_answer (GObject *window, GAsyncResult *result, gpointer task)
{
  Saving *saving = g_task_get_task_data (task);
  int answer = lathe_ask_finish (result);

  if (answer == ANSWER_SAVE)
    choose_file (task);
  else if (answer == ANSWER_DESTROY)
    write_file (task, lathe_open_project_get_origin (saving->opened)->file, NULL);
  else
    conclude (task, FALSE);
}

static void
ask_about_conflict (GTask *task)
{
  Saving *saving = g_task_get_task_data (task);
  g_autofree char *body = g_strdup_printf (
    _ ("Another program has changed “%s”. Save under another name to keep both versions."),
    lathe_open_project_get_origin (saving->opened)->name);
  const LatheAnswer answers[] = {
    { _ ("_Cancel") },
    { _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  lathe_ask_async (saving->window, _ ("Overwrite the Other Changes?"), body, NULL, answers,
                   on_conflict_answer, task);
}

static void
on_failure_answer (GObject *window, GAsyncResult *result, gpointer task)
{
  if (lathe_ask_finish (result) != ANSWER_CANCEL)
    choose_file (task);
  else
    conclude (task, FALSE);
}

static void
report_failure (GTask *task, const GError *error)
{
  Saving *saving = g_task_get_task_data (task);
  g_autofree char *body = g_strdup_printf (
    _ ("%s\n\nNothing on disk was changed, and your work is still open."), error->message);
  const LatheAnswer answers[] = { { _ ("_Close") },
                                  { _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
                                  { NULL } };

  lathe_ask_async (saving->window, _ ("Could Not Save"), body, NULL, answers, on_failure_answer,
                   task);
}

static void
on_written (GObject *window, GAsyncResult *result, gpointer task)
{
  Saving *saving = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;

  if (lathe_file_job_finish (result, NULL, &error))
    {
      lathe_open_project_set_saved (saving->opened, saving->project, saving->transfer);
      if (saving->before_closing && lathe_document_is_modified (get_document (saving)))
        save_in_place (task);
      else
        conclude (task, TRUE);
    }
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    conclude (task, FALSE);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_about_conflict (task);
  else
    report_failure (task, error);
}

static void
on_file_chosen (GObject *window, GAsyncResult *result, gpointer task)
{
  g_autoptr (GFile) chosen = lathe_choose_file_finish (result);
  g_autoptr (GFile) file =
    chosen != NULL ? lathe_file_with_extension (chosen, &lathe_format_project) : NULL;

  if (file != NULL)
    write_file (task, file, NULL);
  else
    conclude (task, FALSE);
}

static void
choose_file (GTask *task)
{
  Saving *saving = g_task_get_task_data (task);
  g_autofree char *name = lathe_open_project_suggest_name (saving->opened, &lathe_format_project);
  g_autoptr (GFile) folder = lathe_open_project_suggest_folder (saving->opened);
  g_autoptr (GtkFileFilter) filter = lathe_file_filter_new (&lathe_format_project);
  LatheFileChoice choice = { LATHE_CHOOSE_SAVE, _ ("Save Project"), name, folder, filter };

  lathe_choose_file_async (saving->window, &choice, on_file_chosen, task);
}

static void
save_in_place (GTask *task)
{
  Saving *saving = g_task_get_task_data (task);
  const LatheOrigin *origin = lathe_open_project_get_origin (saving->opened);

  if (origin->file != NULL)
    write_file (task, origin->file, origin->etag);
  else
    choose_file (task);
}

void
lathe_open_project_save_async (LatheOpenProject *self,
                               gboolean elsewhere,
                               GAsyncReadyCallback callback,
                               gpointer data)
{
  GTask *task = saving_new (self, callback, data);

  if (elsewhere)
    choose_file (task);
  else
    save_in_place (task);
}

static void
on_close_answer (GObject *window, GAsyncResult *result, gpointer task)
{
  int answer = lathe_ask_finish (result);

  if (answer == ANSWER_SAVE)
    save_in_place (task);
  else
    conclude (task, answer == ANSWER_DESTROY);
}

void
lathe_open_project_confirm_close_async (LatheOpenProject *self,
                                        GAsyncReadyCallback callback,
                                        gpointer data)
{
  GTask *task = saving_new (self, callback, data);
  Saving *saving = g_task_get_task_data (task);
  g_autofree char *body =
    g_strdup_printf (_ ("“%s” has changes that will be lost unless you save them."),
                     lathe_open_project_get_origin (self)->name);
  const LatheAnswer answers[] = {
    { _ ("_Cancel") },
    { _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  saving->before_closing = TRUE;
  if (lathe_document_is_modified (get_document (saving)))
    lathe_ask_async (saving->window, _ ("Save Changes?"), body, NULL, answers, on_close_answer,
                     task);
  else
    conclude (task, TRUE);
}

gboolean
lathe_open_project_save_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}
