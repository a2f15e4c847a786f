/* Reads a file for the window, asking for its folder when the sandbox hides the files beside it. */

#include "studio/files/lathe-file-job.h"

#include "formats/lathe-locate.h"
#include "studio/lathe-dialogs.h"

typedef struct
{
  LatheTransfer *transfer;
  LatheProject *project;
  GError *error;
} Reading;

static void start_reading (GTask *task);

static void
reading_free (Reading *reading)
{
  lathe_transfer_free (reading->transfer);
  g_clear_pointer (&reading->project, lathe_project_unref);
  g_clear_error (&reading->error);
  g_free (reading);
}

/* A map that reaches its images through ".." lies somewhere below the folder that was chosen. */
static void
descend_to_own_folder (LatheTransfer *transfer)
{
  g_autoptr (GFile) own =
    lathe_locate_folder (transfer->file, transfer->folder, transfer->cancellable);

  if (own != NULL)
    g_set_object (&transfer->folder, own);
}

static gboolean
read_project (LatheTransfer *transfer, gpointer task, GError **error)
{
  Reading *reading = g_task_get_task_data (task);

  if (transfer->folder != NULL)
    descend_to_own_folder (transfer);
  reading->project = lathe_transfer_read (transfer, error);
  return reading->project != NULL;
}

static void
conclude (GTask *task)
{
  Reading *reading = g_task_get_task_data (task);

  if (reading->error != NULL && !g_error_matches (reading->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    lathe_show_message (g_task_get_source_object (task), _ ("Could Not Open the File"),
                        reading->error->message);
  g_task_return_boolean (task, TRUE);
  g_object_unref (task);
}

static void
on_folder_chosen (GObject *parent, GAsyncResult *result, gpointer task)
{
  Reading *reading = g_task_get_task_data (task);
  GFile *folder = lathe_choose_file_finish (result);

  if (folder == NULL)
    {
      conclude (task);
      return;
    }

  g_clear_pointer (&reading->project, lathe_project_unref);
  g_clear_error (&reading->error);
  g_ptr_array_set_size (reading->transfer->warnings, 0);
  reading->transfer->lacks_neighbour = FALSE;
  reading->transfer->folder = folder;
  start_reading (task);
}

static void
on_folder_answer (GObject *parent, GAsyncResult *result, gpointer task)
{
  LatheFileChoice choice = { LATHE_CHOOSE_FOLDER, _ ("Choose the Folder") };

  if (lathe_ask_finish (result) == 1)
    lathe_choose_file_async (GTK_WIDGET (parent), &choice, on_folder_chosen, task);
  else
    conclude (task);
}

static void
ask_for_folder (GTask *task)
{
  Reading *reading = g_task_get_task_data (task);
  g_autofree char *name = lathe_file_dup_display_name (reading->transfer->file);
  g_autofree char *body = g_strdup_printf (
    _ (
      "“%s” uses other files, such as images. To let Puzzle Lathe read them, choose the folder that holds them all."),
    name);
  const LatheAnswer answers[] = {
    { _ ("_Skip") },
    { _ ("_Choose Folder…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  lathe_ask_async (g_task_get_source_object (task), _ ("Open the Files Beside It?"), body, NULL,
                   answers, on_folder_answer, task);
}

static void
on_read (GObject *parent, GAsyncResult *result, gpointer task)
{
  Reading *reading = g_task_get_task_data (task);
  LatheTransfer *transfer = reading->transfer;

  lathe_file_job_finish (result, NULL, &reading->error);
  if (transfer->lacks_neighbour && transfer->folder == NULL && lathe_is_sandboxed ()
      && !g_cancellable_is_cancelled (transfer->cancellable))
    ask_for_folder (task);
  else
    conclude (task);
}

static void
start_reading (GTask *task)
{
  Reading *reading = g_task_get_task_data (task);
  g_autofree char *name = lathe_file_dup_display_name (reading->transfer->file);
  g_autofree char *title = g_strdup_printf (_ ("Opening “%s”"), name);

  lathe_file_job_run_async (g_task_get_source_object (task), title, reading->transfer, read_project,
                            on_read, task);
}

void
lathe_read_file_async (GtkWidget *parent,
                       LatheTransfer *transfer,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  GTask *task = g_task_new (parent, NULL, callback, data);
  Reading *reading = g_new0 (Reading, 1);

  reading->transfer = transfer;
  g_task_set_task_data (task, reading, (GDestroyNotify) reading_free);
  start_reading (task);
}

LatheProject *
lathe_read_file_finish (GAsyncResult *result, LatheTransfer **transfer)
{
  Reading *reading = g_task_get_task_data (G_TASK (result));

  if (transfer != NULL)
    *transfer = reading->transfer;
  return g_steal_pointer (&reading->project);
}

LatheTransfer *
lathe_read_file_get_transfer (GAsyncResult *result)
{
  return ((Reading *) g_task_get_task_data (G_TASK (result)))->transfer;
}
