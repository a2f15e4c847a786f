/* An open project and its file: its draft, and changes on disk. */

#include "studio/files/lathe-open-project.h"

#include "formats/lathe-save.h"
#include "studio/files/lathe-file-job.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-settings.h"

/* Lets another program finish writing. */
#define SETTLE_MS 300

struct _LatheOpenProject
{
  GObject parent_instance;

  LatheWorkspace *workspace;
  LatheDocument *document;
  LatheOrigin origin;
  GFile *imported_file;
  const LatheFormat *imported_format;
  LatheDraft *draft;

  GFileMonitor *monitor;
  guint check_timer;
  LatheDiskState disk_state;
  gboolean closed;
};

G_DEFINE_FINAL_TYPE (LatheOpenProject, lathe_open_project, G_TYPE_OBJECT)

static guint changed_signal;

static void
update_draft (LatheOpenProject *self)
{
  if (self->closed)
    return;
  if (lathe_document_is_modified (self->document))
    lathe_draft_update (self->draft, lathe_document_get_project (self->document), &self->origin,
                        lathe_workspace_get_level_index (self->workspace));
  else
    lathe_draft_discard (self->draft);
}

static void
on_draft_failed (LatheOpenProject *self, const char *message)
{
  g_autofree char *body =
    g_strdup_printf (_ ("Unsaved work could be lost in a crash, so save it soon.\n\n%s"), message);

  lathe_show_message (lathe_workspace_get_window (self->workspace), _ ("Could Not Keep a Draft"),
                      body);
}

static gboolean
check_disk_now (gpointer data)
{
  LatheOpenProject *self = data;
  GtkWidget *window = lathe_workspace_get_window (self->workspace);
  g_autofree char *etag = NULL;
  LatheDiskState state = LATHE_DISK_IN_STEP;

  /* The change may be our own save. */
  if (window != NULL && lathe_file_job_is_running (window))
    return G_SOURCE_CONTINUE;

  self->check_timer = 0;
  etag = lathe_file_dup_etag (self->origin.file);
  if (etag == NULL)
    state = LATHE_DISK_MISSING;
  else if (g_strcmp0 (etag, self->origin.etag) != 0)
    state = LATHE_DISK_CHANGED;

  if (state != self->disk_state)
    {
      self->disk_state = state;
      /* What is in the window may now be the only copy of it. */
      if (state != LATHE_DISK_IN_STEP)
        lathe_document_set_saved (self->document, NULL);
      g_signal_emit (self, changed_signal, 0);
    }
  return G_SOURCE_REMOVE;
}

void
lathe_open_project_check_disk (LatheOpenProject *self)
{
  if (self->origin.file != NULL && self->check_timer == 0 && !self->closed)
    self->check_timer = g_timeout_add (SETTLE_MS, check_disk_now, self);
}

static void
watch_file (LatheOpenProject *self)
{
  g_clear_object (&self->monitor);
  if (self->origin.file != NULL)
    self->monitor = g_file_monitor_file (self->origin.file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (lathe_open_project_check_disk),
                             self, G_CONNECT_SWAPPED);
  lathe_open_project_check_disk (self);
}

static LatheOpenProject *
new_with_draft (const LatheProject *project, LatheDraft *draft)
{
  LatheOpenProject *self = g_object_new (LATHE_TYPE_OPEN_PROJECT, NULL);

  self->document = lathe_document_new (project);
  self->workspace = lathe_workspace_new (self->document);
  self->draft = g_object_ref (draft);
  lathe_workspace_add_part (self->workspace, self);
  g_signal_connect_object (self->workspace, "project-changed", G_CALLBACK (update_draft), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "notify::modified", G_CALLBACK (update_draft), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "failed", G_CALLBACK (on_draft_failed), self, G_CONNECT_SWAPPED);
  return self;
}

LatheOpenProject *
lathe_open_project_new (const LatheProject *project, const char *name)
{
  g_autoptr (LatheDraft) draft = lathe_draft_new ();
  LatheOpenProject *self = new_with_draft (project, draft);

  lathe_origin_set (&self->origin, name, NULL, NULL);
  return self;
}

LatheOpenProject *
lathe_open_project_new_read (const LatheProject *project, const LatheTransfer *transfer)
{
  g_autofree char *name = lathe_file_dup_display_name (transfer->file);
  LatheOpenProject *self = lathe_open_project_new (project, name);

  if (transfer->format->flags & LATHE_FORMAT_NATIVE)
    lathe_open_project_set_saved (self, project, transfer);
  else
    {
      self->imported_file = g_object_ref (transfer->file);
      self->imported_format = transfer->format;
      lathe_settings_add_recent (transfer->file);
    }
  return self;
}

LatheOpenProject *
lathe_open_project_new_recovered (const LatheProject *project, LatheDraft *draft)
{
  const LatheOrigin *origin = lathe_draft_get_origin (draft);
  LatheOpenProject *self = new_with_draft (project, draft);

  lathe_origin_set (&self->origin, origin->name, origin->file, origin->etag);
  lathe_workspace_select_level (self->workspace, lathe_draft_get_level_index (draft));
  lathe_document_set_saved (self->document, NULL);
  watch_file (self);
  return self;
}

void
lathe_open_project_close (LatheOpenProject *self)
{
  self->closed = TRUE;
  g_clear_handle_id (&self->check_timer, g_source_remove);
  g_clear_object (&self->monitor);
  lathe_draft_discard (self->draft);
  lathe_workspace_close (self->workspace);
}

LatheWorkspace *
lathe_open_project_get_workspace (LatheOpenProject *self)
{
  return self->workspace;
}

const LatheOrigin *
lathe_open_project_get_origin (LatheOpenProject *self)
{
  return &self->origin;
}

GFile *
lathe_open_project_get_imported_file (LatheOpenProject *self, const LatheFormat **format)
{
  if (format != NULL)
    *format = self->imported_format;
  return self->imported_file;
}

char *
lathe_open_project_suggest_name (LatheOpenProject *self, const LatheFormat *format)
{
  g_autofree char *stem = g_strdelimit (g_strdup (self->origin.name), "/", '-');
  char *dot = strrchr (stem, '.');

  if (dot != NULL && dot != stem && strchr (dot, ' ') == NULL)
    *dot = '\0';
  return g_strconcat (stem, ".", format->extensions[0], NULL);
}

GFile *
lathe_open_project_suggest_folder (LatheOpenProject *self)
{
  GFile *file = self->origin.file != NULL ? self->origin.file : self->imported_file;

  return file != NULL && !lathe_is_sandboxed () ? g_file_get_parent (file) : NULL;
}

void
lathe_open_project_set_saved (LatheOpenProject *self,
                              const LatheProject *project,
                              const LatheTransfer *transfer)
{
  g_autofree char *name = lathe_file_dup_display_name (transfer->file);

  lathe_origin_set (&self->origin, name, transfer->file, transfer->etag);
  self->disk_state = LATHE_DISK_IN_STEP;
  lathe_document_set_saved (self->document, project);
  update_draft (self);
  watch_file (self);
  lathe_settings_add_recent (transfer->file);
  g_signal_emit (self, changed_signal, 0);
}

LatheDiskState
lathe_open_project_get_disk_state (LatheOpenProject *self)
{
  return self->disk_state;
}

static void
on_reloaded (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (LatheOpenProject) self = data;
  LatheTransfer *transfer;
  g_autoptr (LatheProject) project = lathe_read_file_finish (result, &transfer);

  if (project == NULL || self->closed)
    return;
  lathe_document_commit (self->document, project, _ ("Reload"));
  lathe_open_project_set_saved (self, lathe_document_get_project (self->document), transfer);
  lathe_workspace_toast_undo (self->workspace, _ ("Reloaded from disk"));
}

void
lathe_open_project_reload (LatheOpenProject *self)
{
  g_return_if_fail (self->origin.file != NULL);

  lathe_read_file_async (lathe_workspace_get_window (self->workspace),
                         lathe_transfer_new (self->origin.file, NULL), on_reloaded,
                         g_object_ref (self));
}

static void
lathe_open_project_finalize (GObject *object)
{
  LatheOpenProject *self = LATHE_OPEN_PROJECT (object);

  g_clear_handle_id (&self->check_timer, g_source_remove);
  g_clear_object (&self->monitor);
  g_clear_object (&self->imported_file);
  g_object_unref (self->draft);
  g_object_unref (self->workspace);
  g_object_unref (self->document);
  lathe_origin_clear (&self->origin);
  G_OBJECT_CLASS (lathe_open_project_parent_class)->finalize (object);
}

static void
lathe_open_project_class_init (LatheOpenProjectClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_open_project_finalize;
  g_signal_new ("shown", LATHE_TYPE_OPEN_PROJECT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", LATHE_TYPE_OPEN_PROJECT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
lathe_open_project_init (LatheOpenProject *self)
{
}
