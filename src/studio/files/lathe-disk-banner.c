/* The strip that says that a project's file has changed on disk, or is gone. */

#include "studio/files/lathe-disk-banner.h"

#include "studio/lathe-widgets.h"

static void
update (GtkBox *banner, LatheOpenProject *project)
{
  LatheDiskState state = lathe_open_project_get_disk_state (project);
  const char *name = lathe_open_project_get_origin (project)->name;
  g_autofree char *text = NULL;
  GtkWidget *label;
  GtkWidget *save_as;

  lathe_box_clear (banner);
  gtk_widget_set_visible (GTK_WIDGET (banner), state != LATHE_DISK_IN_STEP);
  if (state == LATHE_DISK_IN_STEP)
    return;

  text = g_strdup_printf (state == LATHE_DISK_CHANGED ? _ ("“%s” has changed on disk")
                                                      : _ ("“%s” is no longer on disk"),
                          name);
  label = lathe_text_new (text, "heading");
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (banner, gtk_image_new_from_icon_name ("dialog-warning-symbolic"));
  gtk_box_append (banner, label);

  if (state == LATHE_DISK_CHANGED)
    {
      GtkWidget *reload =
        g_object_new (GTK_TYPE_BUTTON, "label", _ ("Reload"), "valign", GTK_ALIGN_CENTER, NULL);

      g_signal_connect_object (reload, "clicked", G_CALLBACK (lathe_open_project_reload), project,
                               G_CONNECT_SWAPPED);
      gtk_box_append (banner, reload);
    }
  save_as = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Save As…"), "action-name", "win.save-as",
                          "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (banner, save_as);
}

GtkWidget *
lathe_disk_banner_new (LatheOpenProject *project)
{
  GtkWidget *banner =
    g_object_new (GTK_TYPE_BOX, "spacing", 9, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);

  gtk_widget_add_css_class (banner, "notice-banner");
  g_signal_connect_object (project, "changed", G_CALLBACK (update), banner, G_CONNECT_SWAPPED);
  update (GTK_BOX (banner), project);
  return banner;
}
