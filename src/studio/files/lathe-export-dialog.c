/* The dialog that chooses a format to export to, and which levels. */

#include "studio/files/lathe-export.h"

#include "studio/lathe-dialogs.h"
#include "studio/lathe-settings.h"
#include "studio/lathe-widgets.h"

#define FORMAT_KEY "lathe-format"

typedef struct
{
  LatheOpenProject *opened;
  GtkWindow *window;
  GtkCheckButton *radios;
  const LatheFormat *format;
  GtkCheckButton *only_in_hand;
} Dialog;

static void
dialog_free (Dialog *dialog)
{
  g_object_unref (dialog->opened);
  g_free (dialog);
}

static LatheProject *
extract_level_in_hand (LatheWorkspace *workspace, const LatheFormat *format)
{
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (guint));
  guint position = lathe_workspace_get_level_index (workspace);

  g_array_append_val (chosen, position);
  return lathe_format_select_levels (format, lathe_workspace_get_project (workspace), chosen);
}

static void
on_accept (Dialog *dialog)
{
  g_autoptr (LatheOpenProject) opened = g_object_ref (dialog->opened);
  LatheWorkspace *workspace = lathe_open_project_get_workspace (opened);
  const LatheFormat *format = dialog->format;
  g_autoptr (LatheProject) project =
    gtk_check_button_get_active (dialog->only_in_hand)
      ? extract_level_in_hand (workspace, format)
      : lathe_project_ref (lathe_workspace_get_project (workspace));

  g_settings_set_string (lathe_settings_get (), "export-format", format->id);
  gtk_window_destroy (dialog->window);
  lathe_export (opened, project, format);
}

static void
on_format_toggled (GtkCheckButton *radio, Dialog *dialog)
{
  if (gtk_check_button_get_active (radio))
    dialog->format = g_object_get_data (G_OBJECT (radio), FORMAT_KEY);
}

static void
add_format (Dialog *dialog, AdwPreferencesGroup *group, const LatheFormat *format)
{
  g_autofree char *last_used = g_settings_get_string (lathe_settings_get (), "export-format");
  g_autofree char *extension = g_strconcat (".", format->extensions[0], NULL);
  AdwActionRow *row = lathe_radio_row_new (_ (format->name), NULL, &dialog->radios);
  GtkCheckButton *radio = GTK_CHECK_BUTTON (adw_action_row_get_activatable_widget (row));
  GtkWidget *suffix = gtk_label_new (extension);

  gtk_widget_add_css_class (suffix, "dim-label");
  gtk_widget_set_direction (suffix, GTK_TEXT_DIR_LTR);
  adw_action_row_set_title_lines (row, 2);
  adw_action_row_add_suffix (row, suffix);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (group), TRUE);

  g_object_set_data (G_OBJECT (radio), FORMAT_KEY, (gpointer) format);
  g_signal_connect (radio, "toggled", G_CALLBACK (on_format_toggled), dialog);
  if (g_str_equal (last_used, format->id))
    gtk_check_button_set_active (radio, TRUE);
  on_format_toggled (radio, dialog);
}

static GtkWidget *
list_formats (Dialog *dialog, const char *title, const char *description, LatheFormatFlags flags)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title,
                                             "description", description, "visible", FALSE, NULL);

  for (const LatheFormat *const *format = lathe_format_registry; *format != NULL; format++)
    if ((*format)->write != NULL
        && ((*format)->flags & (LATHE_FORMAT_NATIVE | LATHE_FORMAT_FOR_PLAYERS)) == flags)
      add_format (dialog, group, *format);
  return GTK_WIDGET (group);
}

static GtkWidget *
list_scopes (Dialog *dialog)
{
  LatheWorkspace *workspace = lathe_open_project_get_workspace (dialog->opened);
  AdwPreferencesGroup *group =
    g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Levels"), NULL);
  g_autofree char *only = g_strdup_printf (
    _ ("Only “%s”"), lathe_level_get_title (lathe_workspace_get_level (workspace)));
  GtkCheckButton *radios = NULL;
  AdwActionRow *all = lathe_radio_row_new (_ ("All Levels"), NULL, &radios);
  AdwActionRow *one = lathe_radio_row_new (only, NULL, &radios);

  adw_preferences_group_add (group, GTK_WIDGET (all));
  adw_preferences_group_add (group, GTK_WIDGET (one));
  gtk_widget_set_visible (GTK_WIDGET (group),
                          lathe_project_count_levels (lathe_workspace_get_project (workspace)) > 1);
  dialog->only_in_hand = GTK_CHECK_BUTTON (adw_action_row_get_activatable_widget (one));
  return GTK_WIDGET (group);
}

void
lathe_show_export_dialog (LatheOpenProject *opened)
{
  GtkBox *columns = g_object_new (GTK_TYPE_BOX, "spacing", 24, "homogeneous", TRUE, NULL);
  GtkBox *first = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  GtkWidget *accept = gtk_button_new_with_mnemonic (_ ("_Export"));
  GtkWidget *scroller = lathe_short_scroller_new (GTK_WIDGET (columns));
  Dialog *dialog = g_new0 (Dialog, 1);

  dialog->opened = g_object_ref (opened);
  gtk_box_append (first, list_formats (dialog, _ ("For Players"), _ ("Each level is solved first."),
                                       LATHE_FORMAT_FOR_PLAYERS));
  gtk_box_append (first, list_scopes (dialog));
  gtk_box_append (columns, GTK_WIDGET (first));
  gtk_box_append (columns, list_formats (dialog, _ ("For Other Tools"),
                                         _ ("Levels are written as they are."), 0));
  lathe_set_margins (GTK_WIDGET (columns), 18);
  gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (scroller), 480);

  g_signal_connect_swapped (accept, "clicked", G_CALLBACK (on_accept), dialog);
  dialog->window =
    lathe_dialog_new (lathe_workspace_get_window (lathe_open_project_get_workspace (opened)),
                      _ ("Export Levels"), scroller, accept);
  g_object_set_data_full (G_OBJECT (dialog->window), "lathe-dialog", dialog,
                          (GDestroyNotify) dialog_free);
  gtk_window_set_default_size (dialog->window, 760, -1);
  gtk_window_set_focus (dialog->window, accept);
  gtk_window_present (dialog->window);
}
