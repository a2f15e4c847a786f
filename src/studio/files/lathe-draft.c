/* Unsaved work, kept in the user's data folder until it is saved or knowingly dropped. */

#include "studio/files/lathe-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "formats/lathe-format.h"

#define GROUP "Draft"
#define DELAY_MS 1000

struct _LatheDraft
{
  GObject parent_instance;

  char *stem; /* the path without an extension */
  GFile *file;
  int lock; /* a descriptor, or -1 */

  LatheOrigin origin;
  int level_index;
  gint64 time;

  LatheProject *waiting;
  guint timer;
  GCancellable *writing; /* while a write runs; cancelled if the draft was discarded meanwhile */
  gboolean failing;
};

/* What the worker thread owns. */
typedef struct
{
  LatheProject *project;
  GFile *file;
  char *note_path;
  GKeyFile *note;
} Write;

G_DEFINE_FINAL_TYPE (LatheDraft, lathe_draft, G_TYPE_OBJECT)

static guint failed_signal;

static void schedule_write (LatheDraft *self);

void
lathe_origin_set (LatheOrigin *self, const char *name, GFile *file, const char *etag)
{
  LatheOrigin copy = { g_strdup (name), file != NULL ? g_object_ref (file) : NULL,
                       g_strdup (etag) };

  lathe_origin_clear (self);
  *self = copy;
}

void
lathe_origin_clear (LatheOrigin *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_object (&self->file);
  g_clear_pointer (&self->etag, g_free);
}

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "puzzle-lathe", "drafts", NULL);
}

static char *
dup_path (LatheDraft *self, const char *extension)
{
  return g_strconcat (self->stem, extension, NULL);
}

static LatheDraft *
new_with_id (const char *id)
{
  LatheDraft *self = g_object_new (LATHE_TYPE_DRAFT, NULL);
  g_autofree char *folder = dup_folder ();
  g_autofree char *path = NULL;

  self->stem = g_build_filename (folder, id, NULL);
  path = dup_path (self, ".lathe");
  self->file = g_file_new_for_path (path);
  return self;
}

LatheDraft *
lathe_draft_new (void)
{
  g_autofree char *id = g_uuid_string_random ();

  return new_with_id (id);
}

static void
release (LatheDraft *self)
{
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
}

gboolean
lathe_draft_claim (LatheDraft *self)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *path = dup_path (self, ".lock");

  if (self->lock >= 0)
    return TRUE;

  /* Where locks do not work, offering a live draft is better than hiding a lost one. */
  g_mkdir_with_parents (folder, 0700);
  self->lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (self->lock < 0 || flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return TRUE;

  release (self);
  return FALSE;
}

/* A draft whose note is lost is still offered, as an untitled project. */
static void
read_note (LatheDraft *self)
{
  g_autofree char *path = dup_path (self, ".ini");
  g_autoptr (GKeyFile) note = g_key_file_new ();
  g_autofree char *uri = NULL;
  GStatBuf status;

  g_key_file_load_from_file (note, path, G_KEY_FILE_NONE, NULL);
  uri = g_key_file_get_string (note, GROUP, "Uri", NULL);
  self->origin.name = g_key_file_get_string (note, GROUP, "Name", NULL);
  self->origin.file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  self->origin.etag = g_key_file_get_string (note, GROUP, "Etag", NULL);
  self->level_index = g_key_file_get_integer (note, GROUP, "Level", NULL);
  if (self->origin.name == NULL)
    self->origin.name = g_strdup (_ ("Untitled Project"));
  if (g_stat (g_file_peek_path (self->file), &status) == 0)
    self->time = status.st_mtime;
}

static GKeyFile *
make_note (LatheDraft *self)
{
  GKeyFile *note = g_key_file_new ();

  g_key_file_set_string (note, GROUP, "Name", self->origin.name);
  g_key_file_set_integer (note, GROUP, "Level", self->level_index);
  if (self->origin.file != NULL)
    {
      g_autofree char *uri = g_file_get_uri (self->origin.file);

      g_key_file_set_string (note, GROUP, "Uri", uri);
    }
  if (self->origin.etag != NULL)
    g_key_file_set_string (note, GROUP, "Etag", self->origin.etag);
  return note;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(LatheDraft *const *) a)->time;
  gint64 second = (*(LatheDraft *const *) b)->time;

  return (first < second) - (first > second);
}

GPtrArray *
lathe_draft_list_orphans (void)
{
  GPtrArray *orphans = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *folder = dup_folder ();
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    if (name[0] != '.' && g_str_has_suffix (name, ".lathe"))
      {
        g_autofree char *id = g_strndup (name, strlen (name) - strlen (".lathe"));
        g_autoptr (LatheDraft) draft = new_with_id (id);

        if (!lathe_draft_claim (draft))
          continue;
        release (draft);
        read_note (draft);
        g_ptr_array_add (orphans, g_steal_pointer (&draft));
      }
  g_ptr_array_sort (orphans, compare_newest_first);
  return orphans;
}

GFile *
lathe_draft_get_file (LatheDraft *self)
{
  return self->file;
}

const LatheOrigin *
lathe_draft_get_origin (LatheDraft *self)
{
  return &self->origin;
}

int
lathe_draft_get_level_index (LatheDraft *self)
{
  return self->level_index;
}

GDateTime *
lathe_draft_dup_time (LatheDraft *self)
{
  return g_date_time_new_from_unix_local (self->time);
}

static void
remove_files (LatheDraft *self)
{
  static const char *const extensions[] = { ".lathe", ".ini", ".lock" };

  for (gsize i = 0; i < G_N_ELEMENTS (extensions); i++)
    {
      g_autofree char *path = dup_path (self, extensions[i]);

      g_unlink (path);
    }
  release (self);
}

static void
write_free (Write *write)
{
  lathe_project_unref (write->project);
  g_object_unref (write->file);
  g_free (write->note_path);
  g_key_file_unref (write->note);
  g_free (write);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Write *write = data;
  GError *error = NULL;

  if (g_key_file_save_to_file (write->note, write->note_path, &error)
      && lathe_project_save (write->project, write->file, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LatheDraft) self = data;
  g_autoptr (GCancellable) writing = g_steal_pointer (&self->writing);
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (g_cancellable_is_cancelled (writing))
    remove_files (self);
  else
    {
      if (error != NULL && !self->failing)
        g_signal_emit (self, failed_signal, 0, error->message);
      self->failing = error != NULL;
    }

  schedule_write (self);
  if (g_application_get_default () != NULL)
    g_application_release (g_application_get_default ());
}

static gboolean
start_write (gpointer data)
{
  LatheDraft *self = data;
  Write *write = g_new (Write, 1);
  g_autoptr (GTask) task = NULL;

  self->timer = 0;
  self->writing = g_cancellable_new ();
  lathe_draft_claim (self);
  *write = (Write){ g_steal_pointer (&self->waiting), g_object_ref (self->file),
                    dup_path (self, ".ini"), make_note (self) };

  /* Quitting waits, or a draft that was discarded could come back. */
  if (g_application_get_default () != NULL)
    g_application_hold (g_application_get_default ());
  task = g_task_new (NULL, self->writing, on_written, g_object_ref (self));
  g_task_set_task_data (task, write, (GDestroyNotify) write_free);
  g_task_run_in_thread (task, write_in_thread);
  return G_SOURCE_REMOVE;
}

/* Later edits do not put the write off, so that steady painting is kept too. */
static void
schedule_write (LatheDraft *self)
{
  if (self->waiting != NULL && self->timer == 0 && self->writing == NULL)
    self->timer = g_timeout_add (DELAY_MS, start_write, self);
}

void
lathe_draft_update (LatheDraft *self,
                    const LatheProject *project,
                    const LatheOrigin *origin,
                    int level_index)
{
  g_clear_pointer (&self->waiting, lathe_project_unref);
  self->waiting = lathe_project_ref (project);
  lathe_origin_set (&self->origin, origin->name, origin->file, origin->etag);
  self->level_index = level_index;
  schedule_write (self);
}

void
lathe_draft_discard (LatheDraft *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->waiting, lathe_project_unref);
  g_cancellable_cancel (self->writing);
  remove_files (self);
}

static void
lathe_draft_finalize (GObject *object)
{
  LatheDraft *self = LATHE_DRAFT (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->waiting, lathe_project_unref);
  release (self);
  lathe_origin_clear (&self->origin);
  g_object_unref (self->file);
  g_free (self->stem);
  G_OBJECT_CLASS (lathe_draft_parent_class)->finalize (object);
}

static void
lathe_draft_class_init (LatheDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_draft_finalize;
  failed_signal = g_signal_new ("failed", LATHE_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
lathe_draft_init (LatheDraft *self)
{
  self->lock = -1;
}
