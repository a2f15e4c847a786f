/* A window of the studio: the welcome page, or one open project. */

#include "studio/shell/lathe-window.h"

#include "studio/art/lathe-art-dialogs.h"
#include "studio/files/lathe-file-job.h"
#include "studio/files/lathe-saving.h"
#include "studio/lathe-actions.h"
#include "studio/lathe-settings.h"
#include "studio/lathe-widgets.h"
#include "studio/shell/lathe-opening.h"
#include "studio/shell/lathe-project-view.h"
#include "studio/shell/lathe-welcome.h"

#define RETRY_MS 100

struct _LatheWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *header_bar;
  AdwWindowTitle *title;
  GtkWidget *start_controls;
  GtkWidget *end_controls;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkMenuButton *menu_button;
  AdwToastOverlay *toasts;

  LatheOpenProject *project;
  gboolean opening;
  gboolean confirming;
  gboolean closed;
  guint close_timer;
  guint logout_inhibitor;
};

G_DEFINE_FINAL_TYPE (LatheWindow, lathe_window, ADW_TYPE_APPLICATION_WINDOW)

static GtkApplication *
get_application (void)
{
  return GTK_APPLICATION (g_application_get_default ());
}

static LatheWorkspace *
get_workspace (LatheWindow *self)
{
  return self->project != NULL ? lathe_open_project_get_workspace (self->project) : NULL;
}

static void
inhibit_logout (LatheWindow *self, gboolean inhibit)
{
  if (inhibit && self->logout_inhibitor == 0)
    self->logout_inhibitor =
      gtk_application_inhibit (get_application (), GTK_WINDOW (self),
                               GTK_APPLICATION_INHIBIT_LOGOUT, _ ("There are unsaved changes"));
  else if (!inhibit && self->logout_inhibitor != 0)
    {
      gtk_application_uninhibit (get_application (), self->logout_inhibitor);
      self->logout_inhibitor = 0;
    }
}

static void
update_title (LatheWindow *self)
{
  g_autofree char *title = g_strdup (_ ("Puzzle Lathe"));
  const char *subtitle = "";
  gboolean modified = FALSE;

  if (self->project != NULL)
    {
      LatheWorkspace *workspace = get_workspace (self);

      modified = lathe_document_is_modified (lathe_workspace_get_document (workspace));
      g_free (title);
      title = g_strconcat (modified ? "• " : "",
                           lathe_open_project_get_origin (self->project)->name, NULL);
      if (lathe_workspace_get_level (workspace) != NULL)
        subtitle = lathe_level_get_title (lathe_workspace_get_level (workspace));
    }

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    {
      gtk_window_set_title (GTK_WINDOW (self), title);
      inhibit_logout (self, modified);
    }
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

static void
update_actions (LatheWindow *self)
{
  lathe_actions_update (GTK_APPLICATION_WINDOW (self), get_workspace (self));
}

static gboolean
name_undo_step (LatheWindow *self,
                int x,
                int y,
                gboolean keyboard,
                GtkTooltip *tooltip,
                GtkWidget *button)
{
  LatheDocument *document = lathe_workspace_get_document (get_workspace (self));
  gboolean undo = button == self->undo_button;
  const char *step =
    undo ? lathe_document_get_undo_label (document) : lathe_document_get_redo_label (document);
  g_autofree char *text = NULL;

  if (step == NULL)
    return FALSE;
  text = g_strdup_printf (undo ? _ ("Undo “%s”") : _ ("Redo “%s”"), step);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
append_menu (GMenu *parent, const char *submenu_label, LatheMenu which)
{
  g_autoptr (GMenuModel) items = lathe_actions_new_menu (which);

  if (g_menu_model_get_n_items (items) == 0)
    return;
  if (submenu_label != NULL)
    g_menu_append_submenu (parent, submenu_label, items);
  else
    g_menu_append_section (parent, NULL, items);
}

/* Made on first use, and in submenus, so that it fits a screen 600 pixels high. */
static void
create_main_menu (GtkMenuButton *button, gpointer data)
{
  LatheWindow *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) submenus = g_menu_new ();

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  append_menu (menu, NULL, LATHE_MENU_OPEN);
  if (self->project != NULL)
    {
      append_menu (menu, NULL, LATHE_MENU_FILE);
      append_menu (submenus, _ ("_Edit"), LATHE_MENU_EDIT);
      append_menu (submenus, _ ("_View"), LATHE_MENU_VIEW);
      append_menu (submenus, _ ("_Level"), LATHE_MENU_LEVEL);
      append_menu (submenus, _ ("_Project"), LATHE_MENU_PROJECT);
      g_menu_append_section (menu, NULL, G_MENU_MODEL (submenus));
    }
  append_menu (menu, NULL, LATHE_MENU_HELP);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_page (LatheWindow *self)
{
  GtkWidget *page;

  if (self->project != NULL)
    page = lathe_project_view_new (self->project);
  else if (self->opening || !gtk_widget_get_visible (GTK_WIDGET (self)))
    page = adw_bin_new ();
  else
    page = lathe_welcome_new (self);
  adw_toast_overlay_set_child (self->toasts, page);

  gtk_widget_set_visible (self->start_controls, self->project != NULL);
  gtk_widget_set_visible (self->end_controls, self->project != NULL);
  lathe_set_css_class (self->header_bar, "flat", self->project == NULL);
  gtk_menu_button_set_menu_model (self->menu_button, NULL);
  update_title (self);
  update_actions (self);
  gtk_widget_grab_focus (page);
}

static void
drop_project (LatheWindow *self)
{
  g_autoptr (LatheOpenProject) project = g_steal_pointer (&self->project);
  LatheWorkspace *workspace;

  if (project == NULL)
    return;

  workspace = lathe_open_project_get_workspace (project);
  g_signal_handlers_disconnect_by_data (project, self);
  g_signal_handlers_disconnect_by_data (workspace, self);
  g_signal_handlers_disconnect_by_data (lathe_workspace_get_document (workspace), self);
  update_actions (self);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  lathe_open_project_close (project);
  adw_toast_overlay_set_child (self->toasts, NULL);
}

static void
set_project (LatheWindow *self, LatheOpenProject *project)
{
  LatheWorkspace *workspace = project != NULL ? lathe_open_project_get_workspace (project) : NULL;

  drop_project (self);
  if (project != NULL)
    {
      self->project = g_object_ref (project);
      lathe_workspace_add_part (workspace, self);
      lathe_workspace_add_part (workspace, self->toasts);
      g_signal_connect_swapped (project, "changed", G_CALLBACK (update_title), self);
      g_signal_connect_swapped (workspace, "level-changed", G_CALLBACK (update_title), self);
      g_signal_connect_swapped (workspace, "update-actions", G_CALLBACK (update_actions), self);
      g_signal_connect_swapped (lathe_workspace_get_document (workspace), "notify::modified",
                                G_CALLBACK (update_title), self);
    }
  show_page (self);
  if (project == NULL)
    return;

  for (const LatheActionSet *const *set = lathe_action_set_registry; *set != NULL; set++)
    if ((*set)->attach != NULL)
      (*set)->attach (workspace);
  g_signal_emit_by_name (project, "shown");
}

static void
on_replace_confirmed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LatheOpenProject) project = data;
  LatheWindow *self = LATHE_WINDOW (
    lathe_workspace_get_window (lathe_open_project_get_workspace (LATHE_OPEN_PROJECT (source))));

  self->confirming = FALSE;
  if (lathe_open_project_save_finish (result))
    set_project (self, project);
}

static gboolean
has_unsaved_work (LatheWindow *self)
{
  return self->project != NULL
         && lathe_document_is_modified (lathe_workspace_get_document (get_workspace (self)));
}

void
lathe_window_replace_project (LatheWindow *self, LatheOpenProject *project)
{
  if (self->closed || self->confirming)
    return;

  if (has_unsaved_work (self))
    {
      self->confirming = TRUE;
      lathe_open_project_confirm_close_async (self->project, on_replace_confirmed,
                                              project != NULL ? g_object_ref (project) : NULL);
    }
  else
    set_project (self, project);
}

void
lathe_window_set_opening (LatheWindow *self, gboolean opening)
{
  self->opening = opening;
  if (self->project == NULL && !self->closed)
    show_page (self);
}

static void
close_for_good (LatheWindow *self)
{
  GSettings *settings = lathe_settings_get ();
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));

  self->closed = TRUE;
  g_clear_handle_id (&self->close_timer, g_source_remove);
  inhibit_logout (self, FALSE);
  drop_project (self);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_close_confirmed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LatheWindow) self = data;

  self->confirming = FALSE;
  if (lathe_open_project_save_finish (result))
    close_for_good (self);
}

static void
close_again (gpointer data)
{
  LatheWindow *self = data;

  self->close_timer = 0;
  gtk_window_close (GTK_WINDOW (self));
}

static gboolean
awaits_answer (GtkWindow *window)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (GList *link = toplevels; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window && gtk_window_get_modal (link->data)
        && gtk_widget_get_visible (link->data))
      return TRUE;
  return FALSE;
}

static gboolean
lathe_window_close_request (GtkWindow *window)
{
  LatheWindow *self = LATHE_WINDOW (window);

  if (self->confirming || self->close_timer != 0)
    return GDK_EVENT_STOP;

  if (lathe_file_job_is_running (GTK_WIDGET (self)))
    self->close_timer = g_timeout_add_once (RETRY_MS, close_again, self);
  else if (awaits_answer (window))
    gtk_window_present (window);
  else if (has_unsaved_work (self))
    {
      self->confirming = TRUE;
      lathe_open_project_confirm_close_async (self->project, on_close_confirmed,
                                              g_object_ref (self));
    }
  else
    close_for_good (self);
  return GDK_EVENT_STOP;
}

static void
on_active_changed (LatheWindow *self)
{
  if (self->project != NULL && gtk_window_is_active (GTK_WINDOW (self)))
    lathe_open_project_check_disk (self->project);
}

static void
on_visible_changed (LatheWindow *self)
{
  lathe_window_set_opening (self, self->opening);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, LatheWindow *self)
{
  GSList *files = g_value_get_boxed (value);

  if (files == NULL)
    return FALSE;
  if (get_workspace (self) != NULL && lathe_tileset_import_file (get_workspace (self), files->data))
    return TRUE;
  lathe_window_open_file (self, files->data);
  for (GSList *other = files->next; other != NULL; other = other->next)
    g_application_open (g_application_get_default (), (GFile **) &other->data, 1, "");
  return TRUE;
}

static void
lathe_window_dispose (GObject *object)
{
  drop_project (LATHE_WINDOW (object));
  G_OBJECT_CLASS (lathe_window_parent_class)->dispose (object);
}

static void
lathe_window_class_init (LatheWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lathe_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = lathe_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LATHE_RESOURCE_PATH "/shell/lathe-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LatheWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, LatheWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LatheWindow, start_controls);
  gtk_widget_class_bind_template_child (widget_class, LatheWindow, end_controls);
  gtk_widget_class_bind_template_child (widget_class, LatheWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, LatheWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, LatheWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LatheWindow, toasts);
}

static void
lathe_window_init (LatheWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  lathe_name_controls_by_tooltip (self->header_bar);
  lathe_actions_install (GTK_APPLICATION_WINDOW (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_main_menu, self, NULL);

  /* A question in one window leaves the others usable. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));

  g_signal_connect (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  g_signal_connect (self, "notify::visible", G_CALLBACK (on_visible_changed), NULL);
  g_signal_connect_swapped (self->undo_button, "query-tooltip", G_CALLBACK (name_undo_step), self);
  g_signal_connect_swapped (self->redo_button, "query-tooltip", G_CALLBACK (name_undo_step), self);
}

LatheWindow *
lathe_window_new (void)
{
  GSettings *settings = lathe_settings_get ();

  return g_object_new (LATHE_TYPE_WINDOW, "application", get_application (), "default-width",
                       g_settings_get_int (settings, "window-width"), "default-height",
                       g_settings_get_int (settings, "window-height"), "maximized",
                       g_settings_get_boolean (settings, "window-maximized"), NULL);
}

LatheWindow *
lathe_window_get_active (void)
{
  for (GList *link = gtk_application_get_windows (get_application ()); link != NULL;
       link = link->next)
    if (LATHE_IS_WINDOW (link->data))
      return link->data;
  return NULL;
}

LatheWindow *
lathe_window_find_for_file (GFile *file)
{
  for (GList *link = gtk_application_get_windows (get_application ()); link != NULL;
       link = link->next)
    {
      LatheOpenProject *project =
        LATHE_IS_WINDOW (link->data) ? lathe_window_get_project (link->data) : NULL;
      GFile *open = project != NULL ? lathe_open_project_get_origin (project)->file : NULL;

      if (open != NULL && g_file_equal (open, file))
        return link->data;
    }
  return NULL;
}

LatheOpenProject *
lathe_window_get_project (LatheWindow *self)
{
  return self->project;
}
