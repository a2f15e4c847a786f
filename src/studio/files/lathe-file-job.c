/* Reads and writes files off the main loop, with progress and a way to cancel. */

#include "studio/files/lathe-file-job.h"

#include "studio/lathe-dialogs.h"
#include "studio/lathe-widgets.h"

/* Quick work shows no dialog. */
#define QUIET_MS 500
#define REFRESH_MS 100
#define RUNNING_KEY "lathe-file-jobs"

typedef struct
{
  char *title;
  LatheTransfer *transfer;
  LatheFileWork work;
  gpointer data;
  GtkRoot *window;
  GtkWindow *dialog;
  GtkProgressBar *bar;
  guint timer;
  int permille; /* atomic; -1 until the work reports any */
} Job;

static void
job_free (Job *job)
{
  g_free (job->title);
  g_free (job);
}

static void
count_job (GtkRoot *window, int change)
{
  int count = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (window), RUNNING_KEY));

  g_object_set_data (G_OBJECT (window), RUNNING_KEY, GINT_TO_POINTER (count + change));
}

gboolean
lathe_file_job_is_running (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), RUNNING_KEY) != NULL;
}

static void
note_progress (gsize done, gsize total, gpointer data)
{
  Job *job = data;

  g_atomic_int_set (&job->permille, total > 0 ? (int) (1000.0 * MIN (done, total) / total) : -1);
}

static gboolean
refresh_progress (gpointer data)
{
  Job *job = data;
  int permille = g_atomic_int_get (&job->permille);

  if (permille < 0)
    gtk_progress_bar_pulse (job->bar);
  else
    gtk_progress_bar_set_fraction (job->bar, permille / 1000.0);
  return G_SOURCE_CONTINUE;
}

static gboolean
on_close_request (Job *job)
{
  g_cancellable_cancel (job->transfer->cancellable);
  return GDK_EVENT_STOP;
}

static gboolean
show_progress (gpointer data)
{
  Job *job = data;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  GtkWidget *cancel = gtk_button_new_with_mnemonic (_ ("_Cancel"));

  job->bar = g_object_ref_sink (GTK_PROGRESS_BAR (gtk_progress_bar_new ()));
  lathe_set_accessible_name (job->bar, job->title);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (cancel), "window.close");
  gtk_widget_set_halign (cancel, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (job->bar));
  gtk_box_append (GTK_BOX (box), cancel);
  lathe_set_margins (box, 24);

  job->dialog = g_object_ref (lathe_dialog_new (GTK_WIDGET (job->window), job->title, box, NULL));
  g_signal_connect_swapped (job->dialog, "close-request", G_CALLBACK (on_close_request), job);
  /* Keys that were meant for the canvas must not cancel a save. */
  gtk_widget_set_can_focus (cancel, FALSE);
  gtk_window_present (job->dialog);
  gtk_widget_set_can_focus (cancel, TRUE);

  job->timer = g_timeout_add (REFRESH_MS, refresh_progress, job);
  return G_SOURCE_REMOVE;
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (job->work (job->transfer, job->data, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_work_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);
  GError *error = NULL;

  g_source_remove (job->timer);
  if (job->dialog != NULL)
    gtk_window_destroy (job->dialog);
  g_clear_object (&job->bar);
  g_clear_object (&job->dialog);
  count_job (job->window, -1);
  g_clear_object (&job->window);
  job->transfer->progress = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
lathe_file_job_run_async (GtkWidget *parent,
                          const char *title,
                          LatheTransfer *transfer,
                          LatheFileWork work,
                          GAsyncReadyCallback callback,
                          gpointer data)
{
  GTask *task = g_task_new (parent, NULL, callback, data);
  /* The worker's task holds no widget, since it may be the last to let go. */
  g_autoptr (GTask) worker = g_task_new (NULL, NULL, on_work_done, task);
  Job *job = g_new (Job, 1);

  *job = (Job){
    .title = g_strdup (title),
    .transfer = transfer,
    .work = work,
    .data = data,
    .window = g_object_ref (gtk_widget_get_root (parent)),
    .timer = g_timeout_add (QUIET_MS, show_progress, job),
    .permille = -1,
  };
  if (transfer->cancellable == NULL)
    transfer->cancellable = g_cancellable_new ();
  transfer->progress = note_progress;
  transfer->progress_data = job;
  count_job (job->window, 1);

  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  g_task_set_task_data (worker, job, NULL);
  g_task_run_in_thread (worker, work_in_thread);
}

gboolean
lathe_file_job_finish (GAsyncResult *result, const char *heading, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &failure))
    return TRUE;
  if (heading != NULL && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    lathe_show_message (g_task_get_source_object (G_TASK (result)), heading, failure->message);
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

void
lathe_show_transfer_warnings (GtkWidget *parent, const char *heading, const LatheTransfer *transfer)
{
  const LatheAnswer answers[] = { { _ ("_Close") }, { NULL } };
  GtkWidget *list;

  if (transfer->warnings->len == 0)
    return;

  list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 9);
  for (guint i = 0; i < transfer->warnings->len; i++)
    gtk_box_append (GTK_BOX (list), lathe_text_new (transfer->warnings->pdata[i], NULL));
  lathe_ask_async (parent, heading, NULL, lathe_short_scroller_new (list), answers, NULL, NULL);
}

GtkFileFilter *
lathe_file_filter_new (const LatheFormat *format)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, format != NULL ? _ (format->name) : _ ("Levels and Projects"));
  for (const LatheFormat *const *each = lathe_format_registry; *each != NULL; each++)
    if (format != NULL ? *each == format : (*each)->read != NULL)
      for (const char *const *extension = (*each)->extensions; *extension != NULL; extension++)
        gtk_file_filter_add_suffix (filter, *extension);
  return filter;
}

char *
lathe_file_dup_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}

GFile *
lathe_file_with_extension (GFile *file, const LatheFormat *format)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *longer_name = g_strconcat (name, ".", format->extensions[0], NULL);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) longer = NULL;

  /* The portal grants only the very name that was chosen. */
  if (folder == NULL || lathe_is_sandboxed () || lathe_format_find_writer (file, NULL) == format)
    return g_object_ref (file);

  /* The user has not agreed to replace a file of the longer name. */
  longer = g_file_get_child (folder, longer_name);
  return g_object_ref (g_file_query_exists (longer, NULL) ? file : longer);
}

gboolean
lathe_is_sandboxed (void)
{
  return g_getenv ("FLATPAK_ID") != NULL;
}
