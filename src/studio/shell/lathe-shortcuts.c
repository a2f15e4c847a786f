/* The list of keyboard shortcuts, made from the action sets. */

#include "studio/shell/lathe-shortcuts.h"

#include "studio/lathe-actions.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-widgets.h"

#define WORDS_KEY "lathe-words"

/* Each row is a child of the list that its group has as its last child. */
static void
on_search_changed (GtkEditable *entry, GtkWidget *groups)
{
  for (GtkWidget *group = gtk_widget_get_first_child (groups); group != NULL;
       group = gtk_widget_get_next_sibling (group))
    {
      gboolean any = FALSE;

      for (GtkWidget *row = gtk_widget_get_first_child (gtk_widget_get_last_child (group));
           row != NULL; row = gtk_widget_get_next_sibling (row))
        {
          gboolean matches = g_str_match_string (
            gtk_editable_get_text (entry), g_object_get_data (G_OBJECT (row), WORDS_KEY), TRUE);

          gtk_widget_set_visible (row, matches);
          any |= matches;
        }
      gtk_widget_set_visible (group, any);
    }
}

static GtkWidget *
new_row (const LatheActionSet *set, const LatheAction *action)
{
  g_autofree char *title = g_strdup (_ (action->label));
  GtkWidget *keys = lathe_keys_label_new (action->keys);
  AdwActionRow *row;

  if (g_str_has_suffix (title, "…"))
    title[strlen (title) - strlen ("…")] = '\0';
  row = lathe_link_row_new (title, NULL, NULL);
  g_object_set (row, "activatable", FALSE, "title-lines", 0, NULL);
  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, keys);
  g_object_set_data_full (G_OBJECT (row), WORDS_KEY,
                          g_strjoin (" ", _ (set->title), title, action->keys, NULL), g_free);
  return GTK_WIDGET (row);
}

static void
add_group (GtkBox *groups, const LatheActionSet *set)
{
  GtkWidget *group;
  GtkListBox *list = NULL;

  for (const LatheAction *action = set->actions; action != NULL && action->label != NULL; action++)
    {
      if (action->keys == NULL)
        continue;
      if (list == NULL)
        list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
      gtk_list_box_append (list, new_row (set, action));
    }
  if (list == NULL)
    return;

  group = gtk_box_new (GTK_ORIENTATION_VERTICAL, 9);
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  gtk_box_append (GTK_BOX (group), lathe_text_new (_ (set->title), "heading"));
  gtk_box_append (GTK_BOX (group), GTK_WIDGET (list));
  gtk_box_append (groups, group);
}

void
lathe_show_shortcuts (GtkWidget *parent)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *groups = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  GtkWidget *search =
    g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search shortcuts"), "margin-start",
                  18, "margin-end", 18, "margin-top", 12, "margin-bottom", 6, NULL);
  GtkWindow *dialog;

  for (const LatheActionSet *const *set = lathe_action_set_registry; *set != NULL; set++)
    add_group (GTK_BOX (groups), *set);
  lathe_set_margins (groups, 18);
  lathe_set_accessible_name (search, _ ("Search shortcuts"));
  gtk_box_append (GTK_BOX (content), search);
  gtk_box_append (GTK_BOX (content), lathe_scroller_new (groups));

  dialog = lathe_dialog_new (parent, _ ("Keyboard Shortcuts"), content, NULL);
  g_signal_connect_object (search, "search-changed", G_CALLBACK (on_search_changed), groups, 0);
  g_signal_connect_swapped (search, "stop-search", G_CALLBACK (gtk_window_close), dialog);
  gtk_window_set_default_size (dialog, 640, 560);
  gtk_window_present (dialog);
}
