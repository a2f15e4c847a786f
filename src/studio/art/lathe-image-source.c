/* Choosing, reading and remembering image files. */

#include "studio/art/lathe-image-source.h"

#include "render/lathe-image.h"
#include "studio/files/lathe-file-job.h"
#include "studio/lathe-dialogs.h"

static const char *const suffixes[] = { "png", "jpg", "jpeg", "gif", "bmp" };

typedef struct
{
  LatheWorkspace *workspace;
  LatheImageFunc loaded;
  guint subject;
  gboolean is_reload;
  LatheTransfer *transfer;
  LatheValue *image;
} Request;

static void
free_request (Request *request)
{
  g_clear_pointer (&request->transfer, lathe_transfer_free);
  g_clear_pointer (&request->image, lathe_value_unref);
  g_object_unref (request->workspace);
  g_free (request);
}

static char *
dup_note_path (const LatheValue *image)
{
  g_autofree char *sum =
    g_compute_checksum_for_string (G_CHECKSUM_SHA256, lathe_value_get_text (image, "data", ""), -1);

  return g_build_filename (g_get_user_state_dir (), "puzzle-lathe", "image-sources", sum, NULL);
}

/* Without the note a reload asks for the file, so a failure here loses nothing. */
static void
remember (const LatheValue *image, GFile *file)
{
  g_autofree char *path = dup_note_path (image);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *uri = g_file_get_uri (file);

  if (g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents (path, uri, -1, NULL);
}

static GFile *
recall (const LatheValue *image)
{
  g_autofree char *path = dup_note_path (image);
  g_autofree char *uri = NULL;
  g_autoptr (GFile) file =
    g_file_get_contents (path, &uri, NULL, NULL) ? g_file_new_for_uri (uri) : NULL;

  return file != NULL && g_file_query_exists (file, NULL) ? g_steal_pointer (&file) : NULL;
}

static gboolean
read_image (LatheTransfer *transfer, gpointer data, GError **error)
{
  Request *request = data;
  g_autofree char *name = lathe_file_dup_display_name (transfer->file);
  g_autoptr (GBytes) bytes = lathe_transfer_load_neighbour (transfer, transfer->file, error);

  request->image = bytes != NULL ? lathe_image_new (name, bytes, error) : NULL;
  if (request->image != NULL)
    remember (request->image, transfer->file);

  return request->image != NULL;
}

static void
on_read (GObject *parent, GAsyncResult *result, gpointer data)
{
  Request *request = data;

  if (lathe_file_job_finish (
        result, request->is_reload ? _ ("The Old Image Stays") : _ ("Could Not Import the Image"),
        NULL)
      && lathe_workspace_get_window (request->workspace) != NULL)
    request->loaded (request->workspace, request->image, request->subject);
  free_request (request);
}

static void
start_reading (Request *request, GtkWidget *parent, GFile *file)
{
  request->transfer = lathe_transfer_new (file, NULL);
  lathe_file_job_run_async (parent, _ ("Reading the Image"), request->transfer, read_image, on_read,
                            request);
}

static void
on_chosen (GObject *parent, GAsyncResult *result, gpointer request)
{
  g_autoptr (GFile) file = lathe_choose_file_finish (result);

  if (file != NULL)
    start_reading (request, GTK_WIDGET (parent), file);
  else
    free_request (request);
}

void
lathe_image_source_load (LatheWorkspace *workspace,
                         const LatheValue *old,
                         LatheImageFunc loaded,
                         guint subject)
{
  Request *request = g_memdup2 (
    &(Request){ g_object_ref (workspace), loaded, subject, old != NULL }, sizeof (Request));
  GtkWidget *window = lathe_workspace_get_window (workspace);
  g_autoptr (GFile) file = old != NULL ? recall (old) : NULL;
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autofree char *title =
    old != NULL ? g_strdup_printf (_ ("Find “%s”"), lathe_value_get_text (old, "name", ""))
                : g_strdup (_ ("Choose an Image"));

  if (file != NULL)
    {
      start_reading (request, window, file);
      return;
    }

  gtk_file_filter_set_name (filter, _ ("Images"));
  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
  lathe_choose_file_async (window, &(LatheFileChoice){ LATHE_CHOOSE_OPEN, title, .filter = filter },
                           on_chosen, request);
}

gboolean
lathe_image_source_take (LatheWorkspace *workspace, GFile *file, LatheImageFunc loaded)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  for (guint i = 0; dot != NULL && i < G_N_ELEMENTS (suffixes); i++)
    if (g_ascii_strcasecmp (dot + 1, suffixes[i]) == 0)
      {
        start_reading (g_memdup2 (&(Request){ g_object_ref (workspace), loaded }, sizeof (Request)),
                       lathe_workspace_get_window (workspace), file);
        return TRUE;
      }
  return FALSE;
}
