/* The dialog for the user's settings. */

#include "studio/shell/lathe-preferences.h"

#include <glib/gi18n.h>

#include "studio/lathe-dialogs.h"
#include "studio/lathe-settings.h"
#include "studio/lathe-widgets.h"

static const char *const color_schemes[] = { "system", "light", "dark" };

static gboolean
scheme_to_position (GValue *value, GVariant *setting, gpointer data)
{
  for (guint i = 0; i < G_N_ELEMENTS (color_schemes); i++)
    if (g_str_equal (g_variant_get_string (setting, NULL), color_schemes[i]))
      g_value_set_uint (value, i);
  return TRUE;
}

static GVariant *
position_to_scheme (const GValue *value, const GVariantType *type, gpointer data)
{
  guint position = g_value_get_uint (value);

  return position < G_N_ELEMENTS (color_schemes) ? g_variant_new_string (color_schemes[position])
                                                 : NULL;
}

static GtkWidget *
new_appearance_group (void)
{
  AdwPreferencesGroup *group =
    g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Appearance"), NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (
    (const char *[]){ _ ("Follow the System"), _ ("Light"), _ ("Dark"), NULL });
  GtkWidget *style = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Style"), "model", names, NULL);
  AdwActionRow *compact = lathe_link_row_new (_ ("Compact Level List"),
                                              _ ("More levels in sight, without thumbnails"), NULL);
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

  g_settings_bind_with_mapping (lathe_settings_get (), "color-scheme", style, "selected",
                                G_SETTINGS_BIND_DEFAULT, scheme_to_position, position_to_scheme,
                                NULL, NULL);
  g_settings_bind (lathe_settings_get (), "compact-level-list", toggle, "active",
                   G_SETTINGS_BIND_DEFAULT);
  lathe_set_accessible_name (toggle, _ ("Compact Level List"));
  adw_action_row_add_suffix (compact, toggle);
  adw_action_row_set_activatable_widget (compact, toggle);
  adw_preferences_group_add (group, style);
  adw_preferences_group_add (group, GTK_WIDGET (compact));
  return GTK_WIDGET (group);
}

static void
add_number_row (AdwPreferencesGroup *group, const char *title, const char *key, int step)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) declared = NULL;
  g_autoptr (GVariant) range = NULL;
  g_autoptr (GVariant) limits = NULL;
  GtkSpinButton *spin;
  int minimum, maximum;

  g_object_get (lathe_settings_get (), "settings-schema", &schema, NULL);
  declared = g_settings_schema_get_key (schema, key);
  range = g_settings_schema_key_get_range (declared);
  g_variant_get_child (range, 1, "v", &limits);
  g_variant_get (limits, "(ii)", &minimum, &maximum);

  adw_preferences_group_add (group, lathe_spin_row_new (title, minimum, maximum, &spin));
  gtk_spin_button_set_increments (spin, step, 10 * step);
  g_settings_bind (lathe_settings_get (), key, spin, "value", G_SETTINGS_BIND_DEFAULT);
}

static GtkWidget *
new_solver_group (void)
{
  AdwPreferencesGroup *group =
    g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Solver"), "description",
                  _ ("A level that needs more than this stays undecided."), NULL);

  add_number_row (group, _ ("Time for a Level (seconds)"), "solve-seconds", 1);
  add_number_row (group, _ ("Memory (MiB)"), "solve-memory-mib", 64);
  return GTK_WIDGET (group);
}

void
lathe_show_preferences (GtkWidget *parent)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);

  gtk_box_append (GTK_BOX (content), new_appearance_group ());
  gtk_box_append (GTK_BOX (content), new_solver_group ());
  lathe_set_margins (content, 18);
  gtk_window_present (lathe_dialog_new (parent, _ ("Preferences"), content, NULL));
}
