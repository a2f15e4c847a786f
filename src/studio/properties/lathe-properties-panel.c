/* The sidebar's page of properties: those of the selected objects, or else of the brush, the level
 * and the pack. */

#include "studio/editor/lathe-editor-state.h"
#include "studio/lathe-panel.h"
#include "studio/lathe-widgets.h"
#include "studio/properties/lathe-custom-list.h"
#include "studio/properties/lathe-field.h"
#include "studio/properties/lathe-form.h"
#include "studio/properties/lathe-object-form.h"

#define LATHE_TYPE_PROPERTIES_PANEL (lathe_properties_panel_get_type ())
G_DECLARE_FINAL_TYPE (LathePropertiesPanel, lathe_properties_panel, LATHE, PROPERTIES_PANEL, AdwBin)

struct _LathePropertiesPanel
{
  AdwBin parent_instance;

  LatheWorkspace *workspace;
  const LatheRuleSet *rules;
  GtkWidget *object_properties;
  GtkWidget *level_section;
  GtkWidget *pack_section;
  AdwActionRow *title_row;
  AdwActionRow *size_row;
  AdwBin *settings;
};

G_DEFINE_FINAL_TYPE (LathePropertiesPanel, lathe_properties_panel, ADW_TYPE_BIN)

static void
on_setting_changed (LathePropertiesPanel *self, const char *id, const LatheValue *value)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (self->workspace));
  LatheValue **settings = lathe_value_edit (lathe_level_edit_fields (level), "settings");
  g_autofree char *key = g_strjoin (" ", "setting", id, lathe_level_get_id (level), NULL);

  lathe_value_set (settings, id, lathe_value_ref (value));
  if (lathe_value_count (*settings) == 0)
    lathe_level_set_field (level, "settings", NULL);

  if (lathe_properties_find (self->rules->schema->settings, id)->kind != LATHE_PROPERTY_BOOL)
    lathe_document_merge_next (lathe_workspace_get_document (self->workspace), key);
  lathe_workspace_commit_level (self->workspace, level, _ ("Change Setting"));
}

static void
show_settings (LathePropertiesPanel *self, const LatheLevel *level)
{
  const LatheRuleSet *rules = lathe_level_get_rules (level);
  GtkWidget *form = adw_bin_get_child (self->settings);

  if (rules != self->rules)
    {
      if (form != NULL)
        g_signal_handlers_disconnect_by_data (form, self);
      self->rules = rules;
      form = rules != NULL && rules->schema->settings != NULL
               ? GTK_WIDGET (lathe_form_new (rules->schema->settings))
               : NULL;
      if (form != NULL)
        LATHE_FOLLOW (form, "changed", on_setting_changed, self);
      adw_bin_set_child (self->settings, form);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->settings), form != NULL);
  if (form != NULL)
    {
      lathe_form_set_project (LATHE_FORM (form), lathe_workspace_get_project (self->workspace));
      lathe_form_set_values (LATHE_FORM (form), lathe_level_get_field (level, "settings"));
    }
}

static void
set_subtitle (AdwActionRow *row, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_action_row_set_subtitle (row, markup);
}

static void
refresh (LathePropertiesPanel *self)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  gboolean has_objects =
    lathe_editor_state_get_selection (lathe_editor_state_get (self->workspace))->objects->len > 0;
  g_autofree char *size = NULL;

  gtk_widget_set_visible (self->object_properties, has_objects);
  gtk_widget_set_visible (self->level_section, level != NULL && !has_objects);
  gtk_widget_set_visible (self->pack_section, !has_objects);
  if (level == NULL)
    return;

  size =
    g_strdup_printf (_ ("%d × %d"), lathe_level_get_width (level), lathe_level_get_height (level));
  set_subtitle (self->size_row, size);
  set_subtitle (self->title_row, lathe_level_get_title (level));
  gtk_widget_set_sensitive (self->level_section, lathe_level_get_damage (level, NULL) == NULL);
  show_settings (self, level);
}

static GtkWidget *
add_section (GtkBox *page, const char *heading, GtkListBox **links)
{
  GtkWidget *section = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  *links = lathe_field_list_new ();
  gtk_box_append (GTK_BOX (section), lathe_text_new (heading, "heading"));
  gtk_box_append (GTK_BOX (section), GTK_WIDGET (*links));
  gtk_box_append (page, section);
  return section;
}

static AdwActionRow *
add_link (GtkListBox *links, const char *title, const char *action)
{
  AdwActionRow *row = lathe_link_row_new (title, NULL, NULL);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("document-edit-symbolic"));
  gtk_list_box_append (links, GTK_WIDGET (row));
  return row;
}

static void
lathe_properties_panel_class_init (LathePropertiesPanelClass *klass)
{
}

static void
lathe_properties_panel_init (LathePropertiesPanel *self)
{
}

static GtkWidget *
create (LatheWorkspace *workspace)
{
  LathePropertiesPanel *self = g_object_new (LATHE_TYPE_PROPERTIES_PANEL, NULL);
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 14));
  GtkListBox *links;

  /* The lists within keep the workspace alive. */
  self->workspace = workspace;
  self->object_properties = lathe_custom_list_new (workspace, LATHE_OWNER_OBJECTS);
  gtk_box_append (page, lathe_object_form_new (workspace));
  gtk_box_append (page, self->object_properties);

  self->level_section = add_section (page, _ ("Level"), &links);
  self->title_row = add_link (links, _ ("Title and Hint"), "win.level-details");
  self->size_row = add_link (links, _ ("Size"), "win.resize-level");
  self->settings = ADW_BIN (adw_bin_new ());
  gtk_box_append (GTK_BOX (self->level_section), GTK_WIDGET (self->settings));
  gtk_box_append (GTK_BOX (self->level_section),
                  lathe_custom_list_new (workspace, LATHE_OWNER_LEVEL));

  self->pack_section = add_section (page, _ ("Pack"), &links);
  add_link (links, _ ("Title and Author"), "win.project-details");
  add_link (links, _ ("Own Object Types"), "win.object-types");
  gtk_box_append (GTK_BOX (self->pack_section),
                  lathe_custom_list_new (workspace, LATHE_OWNER_PROJECT));

  lathe_set_margins (GTK_WIDGET (page), 10);
  adw_bin_set_child (ADW_BIN (self), lathe_scroller_new (GTK_WIDGET (page)));
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);

  LATHE_FOLLOW (lathe_editor_state_get (workspace), "selection-changed", refresh, self);
  LATHE_FOLLOW (workspace, "level-selected", refresh, self);
  LATHE_FOLLOW (workspace, "project-changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

const LathePanel lathe_panel_properties = { "properties", LATHE_PLACE_SIDEBAR, N_ ("Properties"),
                                            "document-properties-symbolic", .create = create };
