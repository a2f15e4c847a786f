/* Small widgets that the whole studio builds alike. */

#include "studio/lathe-widgets.h"

#include "studio/lathe-dialogs.h"
#include "studio/lathe-resources.h"
#include "studio/lathe-workspace.h"

void
lathe_set_accessible_name (gpointer widget, const char *name)
{
  /* GTK 4.8 would add the text of a button's label to the name. */
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  /* It is a drop-down's inner button that takes the focus. */
  if (GTK_IS_DROP_DOWN (widget))
    lathe_set_accessible_name (gtk_widget_get_first_child (widget), name);
}

void
lathe_name_control (gpointer widget, const char *name)
{
  gtk_widget_set_tooltip_text (widget, name);
  lathe_set_accessible_name (widget, name);
  if (GTK_IS_MENU_BUTTON (widget))
    lathe_set_accessible_name (gtk_widget_get_first_child (widget), name);
}

GtkWidget *
lathe_icon_button_new (const char *icon_name, const char *name, const char *action)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon_name);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  lathe_name_control (button, name);
  if (action != NULL)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

GtkWidget *
lathe_text_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWidget *
lathe_empty_state_new (const char *icon_name, const char *title, const char *description)
{
  g_autofree char *markup = g_markup_escape_text (description != NULL ? description : "", -1);
  GtkWidget *page = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", icon_name, "title", title,
                                  "description", markup, "vexpand", TRUE, NULL);

  gtk_widget_add_css_class (page, "compact");
  g_object_set (page, "margin-start", 6, "margin-end", 6, NULL);
  return page;
}

GtkWidget *
lathe_scroller_new (GtkWidget *child)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                       TRUE, "child", child, NULL);
}

GtkWidget *
lathe_short_scroller_new (GtkWidget *child)
{
  GtkWidget *scroller = lathe_scroller_new (child);

  g_object_set (scroller, "propagate-natural-height", TRUE, "max-content-height", 220, NULL);
  return scroller;
}

/* GTK 4.8 warns about a wrapping label whose text is narrower than an ellipsis. */
static void
widen_labels (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    gtk_label_set_width_chars (GTK_LABEL (widget), 3);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    widen_labels (child);
}

AdwActionRow *
lathe_link_row_new (const char *title, const char *subtitle, const char *icon_name)
{
  /* Rows take markup, and libadwaita 1.2 parses it before it can be told not to. */
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle != NULL ? subtitle : "", -1);
  AdwActionRow *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                  "activatable", TRUE, "title-lines", 1, "subtitle-lines", 2, NULL);

  widen_labels (GTK_WIDGET (row));
  if (icon_name != NULL)
    adw_action_row_add_prefix (row, gtk_image_new_from_icon_name (icon_name));
  return row;
}

AdwActionRow *
lathe_radio_row_new (const char *title, const char *subtitle, GtkCheckButton **group)
{
  AdwActionRow *row = lathe_link_row_new (title, subtitle, NULL);
  GtkWidget *radio = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group",
                                   *group, "active", *group == NULL, NULL);

  if (*group == NULL)
    *group = GTK_CHECK_BUTTON (radio);
  lathe_set_accessible_name (radio, title);
  adw_action_row_add_prefix (row, radio);
  adw_action_row_set_activatable_widget (row, radio);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  return row;
}

GtkWidget *
lathe_spin_row_new (const char *title, int minimum, int maximum, GtkSpinButton **spin)
{
  AdwActionRow *row = lathe_link_row_new (title, NULL, NULL);
  GtkWidget *button = gtk_spin_button_new_with_range (minimum, maximum, 1);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  lathe_set_accessible_name (button, title);
  adw_action_row_add_suffix (row, button);
  adw_action_row_set_activatable_widget (row, button);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  *spin = GTK_SPIN_BUTTON (button);
  return GTK_WIDGET (row);
}

void
lathe_name_controls_by_tooltip (GtkWidget *widget)
{
  g_autofree char *tooltip = g_strdup (gtk_widget_get_tooltip_text (widget));

  if (tooltip != NULL)
    lathe_name_control (widget, tooltip);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    lathe_name_controls_by_tooltip (child);
}

void
lathe_set_margins (GtkWidget *widget, int margin)
{
  g_object_set (widget, "margin-start", margin, "margin-end", margin, "margin-top", margin,
                "margin-bottom", margin, NULL);
}

void
lathe_set_css_class (GtkWidget *widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
lathe_box_clear (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

static void
add_style_sheets_below (const char *folder)
{
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);

  for (char **name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);

      if (g_str_has_suffix (path, "/"))
        add_style_sheets_below (path);
      else if (g_str_has_suffix (path, ".css"))
        lathe_add_style_sheet (path);
    }
}

void
lathe_widgets_init (void)
{
  adw_init ();
  lathe_register_resource ();
  gtk_icon_theme_add_resource_path (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                    LATHE_RESOURCE_PATH "/icons");
  add_style_sheets_below (LATHE_RESOURCE_PATH "/");
}
