/* The page of a window without a project: new, open, unsaved work, recent files and samples. */

#include "studio/shell/lathe-welcome.h"

#include "formats/project/lathe-project-file.h"
#include "studio/files/lathe-file-job.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-settings.h"
#include "studio/lathe-widgets.h"
#include "studio/levels/lathe-thumbnail.h"
#include "studio/shell/lathe-opening.h"

#define SAMPLES_PATH LATHE_RESOURCE_PATH "/samples/"
#define SUBJECT_KEY "lathe-subject"

struct _LatheWelcome
{
  AdwBin parent_instance;

  GtkWidget *new_button;
  AdwPreferencesGroup *drafts;
  AdwPreferencesGroup *recent;
  AdwPreferencesGroup *samples;

  LatheWindow *window;
};

G_DEFINE_FINAL_TYPE (LatheWelcome, lathe_welcome, ADW_TYPE_BIN)

/* The row takes over `subject`, which is what it stands for. */
static void
add_row (AdwPreferencesGroup *group, AdwActionRow *row, gpointer subject, GDestroyNotify release)
{
  g_object_set_data_full (G_OBJECT (row), SUBJECT_KEY, subject, release);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (group), TRUE);
}

static gpointer
get_subject (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_ancestor (widget, ADW_TYPE_ACTION_ROW)),
                            SUBJECT_KEY);
}

static void
on_restore (GtkWidget *button, LatheWelcome *self)
{
  lathe_window_open_draft (self->window, get_subject (button));
}

static void
on_discard_answer (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (LatheDraft) draft = data;

  if (lathe_ask_finish (result) != 1)
    return;
  if (lathe_draft_claim (draft))
    lathe_draft_discard (draft);
  lathe_window_set_opening (LATHE_WINDOW (window), FALSE);
}

static void
on_discard (GtkWidget *button, LatheWelcome *self)
{
  LatheDraft *draft = get_subject (button);
  g_autofree char *body = g_strdup_printf (_ ("The unsaved changes to “%s” will be lost for good."),
                                           lathe_draft_get_origin (draft)->name);
  const LatheAnswer answers[] = { { _ ("_Cancel") },
                                  { _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                  { NULL } };

  lathe_ask_async (GTK_WIDGET (self->window), _ ("Discard Unsaved Work?"), body, NULL, answers,
                   on_discard_answer, g_object_ref (draft));
}

static void
list_drafts (LatheWelcome *self)
{
  g_autoptr (GPtrArray) drafts = lathe_draft_list_orphans ();

  for (guint i = 0; i < drafts->len; i++)
    {
      LatheDraft *draft = drafts->pdata[i];
      g_autoptr (GDateTime) time = lathe_draft_dup_time (draft);
      g_autofree char *when = g_date_time_format (time, "%x %R");
      AdwActionRow *row =
        lathe_link_row_new (lathe_draft_get_origin (draft)->name, when, "document-revert-symbolic");
      GtkWidget *restore = gtk_button_new_with_label (_ ("Restore"));
      GtkWidget *discard =
        lathe_icon_button_new ("user-trash-symbolic", _ ("Discard Unsaved Work"), NULL);

      gtk_widget_set_valign (restore, GTK_ALIGN_CENTER);
      gtk_widget_add_css_class (restore, "suggested-action");
      adw_action_row_add_suffix (row, restore);
      adw_action_row_add_suffix (row, discard);
      g_signal_connect (row, "activated", G_CALLBACK (on_restore), self);
      g_signal_connect (restore, "clicked", G_CALLBACK (on_restore), self);
      g_signal_connect (discard, "clicked", G_CALLBACK (on_discard), self);
      add_row (self->drafts, row, g_object_ref (draft), g_object_unref);
    }
}

static void
on_recent_activated (GtkWidget *row, LatheWelcome *self)
{
  g_autoptr (GFile) file = g_object_ref (get_subject (row));

  lathe_window_open_file (self->window, file);
}

/* A portal's path would mean nothing to the user. */
static char *
describe_folder (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autofree char *below_home = NULL;
  g_autofree char *path = NULL;

  if (folder == NULL || lathe_is_sandboxed ())
    return NULL;
  below_home = g_file_get_relative_path (home, folder);
  if (below_home == NULL && !g_file_equal (home, folder))
    return g_file_get_parse_name (folder);
  path = g_build_filename ("~", below_home, NULL);
  return g_filename_display_name (path);
}

static void
list_recent_files (LatheWelcome *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (lathe_settings_get (), "recent-files");

  for (char **uri = uris; *uri != NULL; uri++)
    {
      GFile *file = g_file_new_for_uri (*uri);
      g_autofree char *name = lathe_file_dup_display_name (file);
      g_autofree char *folder = describe_folder (file);
      AdwActionRow *row = lathe_link_row_new (name, folder, "document-open-recent-symbolic");

      g_signal_connect (row, "activated", G_CALLBACK (on_recent_activated), self);
      add_row (self->recent, row, file, g_object_unref);
    }
}

static const char *
get_sample_title (const LatheProject *project)
{
  return lathe_value_get_localized (lathe_project_get_fields (project), "title",
                                    _ ("Untitled Project"));
}

static void
on_sample_activated (GtkWidget *row, LatheWelcome *self)
{
  g_autoptr (LatheProject) project = lathe_project_ref (get_subject (row));

  lathe_window_open_untitled (self->window, project, get_sample_title (project));
}

static void
add_sample (LatheWelcome *self, LatheProject *project)
{
  const char *description =
    lathe_value_get_localized (lathe_project_get_fields (project), "description", NULL);
  AdwActionRow *row = lathe_link_row_new (get_sample_title (project), description, NULL);
  LatheThumbnail *thumbnail = lathe_thumbnail_new (64, 48);

  lathe_thumbnail_show (
    thumbnail, project,
    lathe_project_get_level (project, lathe_project_count_levels (project) / 2));
  g_object_set (thumbnail, "margin-top", 6, "margin-bottom", 6, NULL);
  adw_action_row_add_prefix (row, GTK_WIDGET (thumbnail));
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  g_signal_connect (row, "activated", G_CALLBACK (on_sample_activated), self);
  add_row (self->samples, row, project, (GDestroyNotify) lathe_project_unref);
}

static void
list_samples (LatheWelcome *self)
{
  /* The build numbers them in the order of data/samples/meson.build. */
  for (guint number = 0;; number++)
    {
      g_autofree char *path = g_strdup_printf (SAMPLES_PATH "%u", number);
      g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
      LatheProject *project = bytes != NULL ? lathe_project_new_from_bytes (bytes, NULL) : NULL;

      if (project == NULL)
        return;
      add_sample (self, project);
    }
}

static gboolean
lathe_welcome_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LATHE_WELCOME (widget)->new_button);
}

static void
lathe_welcome_class_init (LatheWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = lathe_welcome_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LATHE_RESOURCE_PATH "/shell/lathe-welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, LatheWelcome, new_button);
  gtk_widget_class_bind_template_child (widget_class, LatheWelcome, drafts);
  gtk_widget_class_bind_template_child (widget_class, LatheWelcome, recent);
  gtk_widget_class_bind_template_child (widget_class, LatheWelcome, samples);
}

static void
lathe_welcome_init (LatheWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  list_drafts (self);
  list_recent_files (self);
  list_samples (self);
}

GtkWidget *
lathe_welcome_new (LatheWindow *window)
{
  LatheWelcome *self = g_object_new (LATHE_TYPE_WELCOME, NULL);

  self->window = window;
  return GTK_WIDGET (self);
}
