/* Small widgets that the whole studio builds alike. */

#include "studio/lathe-widgets.h"

#include "studio/lathe-dialogs.h"
#include "studio/lathe-resources.h"
#include "studio/lathe-workspace.h"

void
lathe_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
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
  return page;
}

GtkWidget *
lathe_scroller_new (GtkWidget *child)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                       TRUE, "child", child, NULL);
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
