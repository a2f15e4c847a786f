/* The lists and rows of the Insight panel, and the frame of its dialogs. */
#include "studio/insight/lathe-insight-parts.h"
#include "studio/insight/lathe-question.h"
#include "studio/lathe-dialogs.h"

#define DIALOG_HEIGHT 560

GtkListBox *
lathe_insight_add_list (GtkBox *box, const char *title, GtkWidget *button)
{
  GtkWidget *header = g_object_new (GTK_TYPE_BOX, "margin-top", button != NULL ? 4 : 10, NULL);
  GtkWidget *heading = lathe_text_new (title, "heading");
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_set_hexpand (heading, TRUE);
  gtk_box_append (GTK_BOX (header), heading);
  if (button != NULL)
    gtk_box_append (GTK_BOX (header), button);
  gtk_widget_add_css_class (list, "boxed-list");
  lathe_set_accessible_name (list, title);
  gtk_box_append (box, header);
  gtk_box_append (box, list);
  return GTK_LIST_BOX (list);
}

void
lathe_insight_clear_list (GtkListBox *list, gboolean waiting)
{
  gtk_widget_set_size_request (GTK_WIDGET (list), -1,
                               waiting ? gtk_widget_get_height (GTK_WIDGET (list)) : -1);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

AdwActionRow *
lathe_insight_add_row (GtkListBox *list, const char *title, const char *subtitle)
{
  AdwActionRow *row = lathe_link_row_new (title, subtitle, NULL);

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  adw_action_row_set_title_lines (row, 0);
  adw_action_row_set_subtitle_lines (row, 0);
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

static void
add_mark (AdwActionRow *row, const char *icon_name, const char *css_class, const char *name)
{
  GtkWidget *icon = gtk_image_new_from_icon_name (icon_name);

  gtk_widget_add_css_class (icon, css_class);
  lathe_name_control (icon, name);
  adw_action_row_add_prefix (row, icon);
}

void
lathe_insight_mark_row (AdwActionRow *row, LatheCheckResult result)
{
  static const char *const looks[][3] = {
    [LATHE_CHECK_UNSETTLED] = { "lathe-undecided-symbolic", "dim-label", N_ ("Unsettled") },
    [LATHE_CHECK_PASSED] = { "lathe-solvable-symbolic", "success", N_ ("Passed") },
    [LATHE_CHECK_FAILED] = { "lathe-unsolvable-symbolic", "error", N_ ("Failed") },
  };

  add_mark (row, looks[result][0], looks[result][1], _ (looks[result][2]));
}

void
lathe_insight_mark_waiting (AdwActionRow *row)
{
  add_mark (row, "content-loading-symbolic", "dim-label", _ ("Working…"));
}

GtkWidget *
lathe_insight_add_button (AdwActionRow *row, const char *icon_name, const char *name)
{
  GtkWidget *button = lathe_icon_button_new (icon_name, name, NULL);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, button);
  return button;
}

static void
watch (LatheWorkspace *workspace, GObject *button)
{
  g_autofree char *moves = g_strdup (g_object_get_data (button, "moves"));

  lathe_workspace_watch (workspace, moves);
}

void
lathe_insight_add_watch (AdwActionRow *row,
                         LatheWorkspace *workspace,
                         const char *name,
                         const char *moves)
{
  GtkWidget *button;

  if (moves == NULL || *moves == '\0')
    return;

  button = lathe_insight_add_button (row, "media-playback-start-symbolic", name);
  g_object_set_data_full (G_OBJECT (button), "moves", g_strdup (moves), g_free);
  LATHE_FOLLOW (button, "clicked", watch, workspace);
}

GtkWidget *
lathe_insight_waiting_new (const char *text)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, "valign",
                              GTK_ALIGN_CENTER, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  gtk_box_append (box, gtk_label_new (text));
  return GTK_WIDGET (box);
}

LatheAnswerDialog *
lathe_answer_dialog_present (LatheWorkspace *workspace,
                             const char *title,
                             GtkWidget *waiting,
                             int width)
{
  LatheAnswerDialog *self = g_new0 (LatheAnswerDialog, 1);

  self->workspace = workspace;
  self->content = g_object_new (ADW_TYPE_BIN, "child", waiting, NULL);
  self->window = lathe_dialog_new (lathe_workspace_get_window (workspace), title,
                                   GTK_WIDGET (self->content), NULL);
  g_object_set_data_full (G_OBJECT (self->window), "dialog", self, g_free);
  g_signal_connect_swapped (self->window, "unrealize", G_CALLBACK (lathe_question_cancel),
                            &self->pending);
  LATHE_FOLLOW (workspace, "project-changed", gtk_window_destroy, self->window);
  LATHE_FOLLOW (workspace, "level-selected", gtk_window_destroy, self->window);
  LATHE_FOLLOW (workspace, "closing", gtk_window_destroy, self->window);
  gtk_window_set_default_size (self->window, width, DIALOG_HEIGHT);
  gtk_window_present (self->window);
  return self;
}
