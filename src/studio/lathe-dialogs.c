/* Dialogs, and every call that differs between the oldest and the newest toolkit. */

#include "config.h"

#include "studio/lathe-dialogs.h"

#include <glib/gi18n.h>

#include "studio/lathe-widgets.h"

static GtkWindow *
window_of (GtkWidget *widget)
{
  return widget != NULL ? GTK_WINDOW (gtk_widget_get_root (widget)) : NULL;
}

static GListStore *
list_filters (GtkFileFilter *filter)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  if (filter != NULL)
    {
      g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

      gtk_file_filter_set_name (all, _ ("All Files"));
      gtk_file_filter_add_pattern (all, "*");
      g_list_store_append (filters, filter);
      g_list_store_append (filters, all);
    }
  return filters;
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  LatheChooseMode mode = GPOINTER_TO_INT (g_task_get_task_data (task));
  GFile *file;

  if (mode == LATHE_CHOOSE_OPEN)
    file = gtk_file_dialog_open_finish (dialog, result, NULL);
  else if (mode == LATHE_CHOOSE_SAVE)
    file = gtk_file_dialog_save_finish (dialog, result, NULL);
  else
    file = gtk_file_dialog_select_folder_finish (dialog, result, NULL);
  g_task_return_pointer (task, file, file != NULL ? g_object_unref : NULL);
}

static void
show_file_chooser (GtkWindow *window,
                   const LatheFileChoice *choice,
                   GListModel *filters,
                   GTask *task)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  g_task_set_task_data (task, GINT_TO_POINTER (choice->mode), NULL);
  gtk_file_dialog_set_title (dialog, choice->title);
  gtk_file_dialog_set_initial_folder (dialog, choice->folder);
  if (choice->filter != NULL)
    gtk_file_dialog_set_filters (dialog, filters);

  if (choice->mode == LATHE_CHOOSE_OPEN)
    gtk_file_dialog_open (dialog, window, NULL, on_file_chosen, task);
  else if (choice->mode == LATHE_CHOOSE_FOLDER)
    gtk_file_dialog_select_folder (dialog, window, NULL, on_file_chosen, task);
  else
    {
      gtk_file_dialog_set_initial_name (dialog, choice->name);
      gtk_file_dialog_save (dialog, window, NULL, on_file_chosen, task);
    }
}

#else

static void
on_file_chosen (GtkFileChooserNative *dialog, int response, gpointer data)
{
  g_autoptr (GTask) task = data;
  GFile *file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));
  g_object_unref (dialog);
  g_task_return_pointer (task, file, file != NULL ? g_object_unref : NULL);
}

static void
show_file_chooser (GtkWindow *window,
                   const LatheFileChoice *choice,
                   GListModel *filters,
                   GTask *task)
{
  static const GtkFileChooserAction actions[] = {
    [LATHE_CHOOSE_OPEN] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [LATHE_CHOOSE_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
    [LATHE_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };
  GtkFileChooserNative *dialog =
    gtk_file_chooser_native_new (choice->title, window, actions[choice->mode], NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (chooser, filter);
    }
  if (choice->folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, choice->folder, NULL);
  if (choice->mode == LATHE_CHOOSE_SAVE && choice->name != NULL)
    gtk_file_chooser_set_current_name (chooser, choice->name);

  g_signal_connect (dialog, "response", G_CALLBACK (on_file_chosen), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
lathe_choose_file_async (GtkWidget *parent,
                         const LatheFileChoice *choice,
                         GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr (GListStore) filters = list_filters (choice->filter);

  show_file_chooser (window_of (parent), choice, G_LIST_MODEL (filters),
                     g_task_new (parent, NULL, callback, data));
}

GFile *
lathe_choose_file_finish (GAsyncResult *result)
{
  g_autoptr (GFile) file = g_task_propagate_pointer (G_TASK (result), NULL);
  GtkWidget *parent = g_task_get_source_object (G_TASK (result));

  if (parent != NULL && window_of (parent) == NULL)
    return NULL;
  return g_steal_pointer (&file);
}

/* The two kinds of alert have the same calls under other names. */
#if ADW_CHECK_VERSION(1, 5, 0)
typedef AdwAlertDialog Alert;
#define ALERT(call) adw_alert_dialog_##call
#else
typedef AdwMessageDialog Alert;
#define ALERT(call) adw_message_dialog_##call
#endif

static void
return_answer (GTask *task, int answer)
{
  if (g_task_get_task_data (task) != NULL)
    return;
  g_task_set_task_data (task, GINT_TO_POINTER (TRUE), NULL);
  g_task_return_int (task, answer);
}

static void
on_answer (Alert *alert, const char *response, GTask *task)
{
  return_answer (task, (int) g_ascii_strtoll (response, NULL, 10));
}

static void
on_alert_gone (gpointer task, GClosure *closure)
{
  return_answer (task, 0);
  g_object_unref (task);
}

void
lathe_ask_async (GtkWidget *parent,
                 const char *heading,
                 const char *body,
                 GtkWidget *extra,
                 const LatheAnswer *answers,
                 GAsyncReadyCallback callback,
                 gpointer data)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  Alert *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));
#else
  Alert *alert = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window_of (parent), heading, body));
#endif

  for (int i = 0; answers[i].label != NULL; i++)
    {
      g_autofree char *id = g_strdup_printf ("%d", i);

      ALERT (add_response) (alert, id, answers[i].label);
      ALERT (set_response_appearance) (alert, id, answers[i].appearance);
      if (i == 0 || answers[i].appearance == ADW_RESPONSE_SUGGESTED)
        ALERT (set_default_response) (alert, id);
    }
  ALERT (set_close_response) (alert, "0");
  ALERT (set_extra_child) (alert, extra);
  g_signal_connect_data (alert, "response", G_CALLBACK (on_answer),
                         g_task_new (parent, NULL, callback, data), on_alert_gone, 0);

#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (ADW_DIALOG (alert), parent);
#else
  gtk_window_present (GTK_WINDOW (alert));
#endif
  if (extra != NULL && GTK_IS_EDITABLE (extra))
    gtk_widget_grab_focus (extra);
}

int
lathe_ask_finish (GAsyncResult *result)
{
  return (int) g_task_propagate_int (G_TASK (result), NULL);
}

static void
on_text_answer (GObject *parent, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const char *text = gtk_editable_get_text (g_task_get_task_data (task));

  g_task_return_pointer (task, lathe_ask_finish (result) != 0 ? g_strstrip (g_strdup (text)) : NULL,
                         g_free);
}

void
lathe_ask_text_async (GtkWidget *parent,
                      const char *heading,
                      const char *initial,
                      const char *accept,
                      GAsyncReadyCallback callback,
                      gpointer data)
{
  GtkWidget *entry =
    g_object_new (GTK_TYPE_ENTRY, "text", initial, "activates-default", TRUE, NULL);
  const LatheAnswer answers[] = { { _ ("_Cancel") }, { accept, ADW_RESPONSE_SUGGESTED }, { NULL } };
  GTask *task = g_task_new (parent, NULL, callback, data);

  lathe_set_accessible_name (entry, heading);
  g_task_set_task_data (task, g_object_ref_sink (entry), g_object_unref);
  lathe_ask_async (parent, heading, NULL, entry, answers, on_text_answer, task);
}

char *
lathe_ask_text_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
lathe_show_message (GtkWidget *parent, const char *heading, const char *body)
{
  const LatheAnswer answers[] = { { _ ("_Close") }, { NULL } };

  lathe_ask_async (parent, heading, body, NULL, answers, NULL, NULL);
}

void
lathe_show_about (GtkWidget *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  GType type = ADW_TYPE_ABOUT_DIALOG;
#else
  GType type = ADW_TYPE_ABOUT_WINDOW;
#endif
  gpointer about =
    g_object_new (type, "application-name", _ ("Puzzle Lathe"), "application-icon", LATHE_APP_ID,
                  "version", LATHE_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
                  _ ("Design puzzle levels, and know at once whether they can be solved."), NULL);

#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (about, parent);
#else
  gtk_window_set_transient_for (about, window_of (parent));
  gtk_window_present (about);
#endif
}

GtkWindow *
lathe_dialog_new (GtkWidget *parent, const char *title, GtkWidget *content, GtkWidget *accept)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  AdwHeaderBar *bar = ADW_HEADER_BAR (adw_header_bar_new ());
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWindow *dialog =
    g_object_new (ADW_TYPE_WINDOW, "title", title, "modal", TRUE, "destroy-with-parent", TRUE,
                  "transient-for", window_of (parent), "default-width", 480, "content", box, NULL);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (bar));
  gtk_box_append (GTK_BOX (box), content);
  gtk_widget_set_vexpand (content, TRUE);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                      gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);

  if (accept != NULL)
    {
      GtkWidget *cancel = gtk_button_new_with_mnemonic (_ ("_Cancel"));

      gtk_actionable_set_action_name (GTK_ACTIONABLE (cancel), "window.close");
      gtk_widget_add_css_class (accept, "suggested-action");
      adw_header_bar_set_show_start_title_buttons (bar, FALSE);
      adw_header_bar_set_show_end_title_buttons (bar, FALSE);
      adw_header_bar_pack_start (bar, cancel);
      adw_header_bar_pack_end (bar, accept);
      gtk_window_set_default_widget (dialog, accept);
    }
  return dialog;
}

GtkWidget *
lathe_color_button_new (const char *accessible_name)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  GtkWidget *button = gtk_color_dialog_button_new (gtk_color_dialog_new ());
#else
  GtkWidget *button = g_object_new (GTK_TYPE_COLOR_BUTTON, "use-alpha", TRUE, "modal", TRUE, NULL);
#endif

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  lathe_set_accessible_name (button, accessible_name);
  lathe_set_accessible_name (gtk_widget_get_first_child (button), accessible_name);
  return button;
}

GtkWidget *
lathe_keys_label_new (const char *keys)
{
#if ADW_CHECK_VERSION(1, 8, 0)
  return adw_shortcut_label_new (keys);
#else
  /* GTK gave this up one release before libadwaita took it over. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gtk_shortcut_label_new (keys);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

void
lathe_announce (GtkWidget *widget, const char *message)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), message,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_LOW);
#endif
}

void
lathe_widget_get_color (GtkWidget *widget, GdkRGBA *color)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), color);
#endif
}

void
lathe_add_style_sheet (const char *resource_path)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, resource_path);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
lathe_open_uri (GtkWidget *parent, const char *uri)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkUriLauncher) launcher = gtk_uri_launcher_new (uri);

  gtk_uri_launcher_launch (launcher, window_of (parent), NULL, NULL, NULL);
#else
  gtk_show_uri (window_of (parent), uri, GDK_CURRENT_TIME);
#endif
}
