/* New levels from a template, and the dialog that chooses one. */

#include "studio/levels/lathe-new-level.h"

#include "document/editing/lathe-layers.h"
#include "document/lathe-catalog.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-widgets.h"
#include "studio/levels/lathe-thumbnail.h"

#define LEAST_SIDE 3
#define TRIAL_SIDE 4

typedef struct
{
  GtkWindow *window;
  GPtrArray *radios; /* one for each rule set of the catalog */
  AdwComboRow *layout;
  GtkWidget *size_rows[2];
  GtkSpinButton *sizes[2];
  LatheTemplateChosen chosen;
  GObject *owner;
} Dialog;

static int
get_max_side (const LatheRuleSet *rules)
{
  return rules->schema->max_side > 0 ? rules->schema->max_side : LATHE_MAX_SIDE;
}

/* It has no wall in a game whose only wall is what lies around every level anyway. */
static void
lay_room (LatheLevel *level, const LatheSchema *schema)
{
  LatheCells *cells = lathe_level_edit_terrain_cells (level);
  int width = lathe_level_get_width (level);
  int height = lathe_level_get_height (level);
  char wall = schema->floor;

  LATHE_EACH (terrain, schema->terrains)
    if (terrain->flags & LATHE_TERRAIN_WALL && terrain->symbol != schema->blank)
      wall = terrain->symbol;

  for (int y = 0; y < height; y++)
    {
      char *row = lathe_cells_edit_row (cells, y);

      memset (row, y == 0 || y == height - 1 ? wall : schema->floor, width);
      row[0] = row[width - 1] = wall;
    }
}

/* Whether the rules let floor lie side by side, as they do not let an expedition's roads. */
static gboolean
allows_rooms (const LatheRuleSet *rules)
{
  g_autoptr (LatheLevel) room = lathe_level_new ("room", rules->id, TRIAL_SIDE, TRIAL_SIDE);
  g_autoptr (LatheWorld) world = NULL;
  const LatheProblems *problems;

  lay_room (room, rules->schema);
  world = lathe_world_new_alone (room);
  problems = lathe_world_get_problems (world);
  for (gsize i = 0; i < problems->count; i++)
    if (problems->items[i].place.cell.x >= 0)
      return FALSE;
  return TRUE;
}

void
lathe_project_insert_template (LatheProject *project, guint index, const LatheTemplate *template)
{
  const LatheRuleSet *rules = template->rules;
  guint number = lathe_project_count_levels (project) + 1;
  g_autofree char *wish = g_strdup_printf ("level-%u", number);
  g_autofree char *id = lathe_project_make_id (project, wish);
  g_autofree char *title = g_strdup_printf (_ ("Level %u"), number);
  g_autoptr (LatheValue) tables = NULL;
  g_autoptr (LatheLevel) level = lathe_level_new_starter (id, rules, &tables);

  if (template->layout != LATHE_LAYOUT_STARTER)
    {
      g_autoptr (LatheLevel) starter = level;

      level = lathe_level_new (id, rules->id, MIN (template->width, get_max_side (rules)),
                               MIN (template->height, get_max_side (rules)));
      /* Settings that name rows of a table, such as a party, have no default. */
      if (tables != NULL)
        lathe_level_set_field (level, "settings",
                               lathe_value_ref (lathe_level_get_field (starter, "settings")));
    }
  if (template->layout == LATHE_LAYOUT_ROOM && allows_rooms (rules))
    lay_room (level, rules->schema);
  if (index > 0 && lathe_level_get_rules (lathe_project_get_level (project, index - 1)) == rules)
    lathe_level_adopt_layers (level, lathe_project_get_level (project, index - 1));

  lathe_level_set_field (level, "title", lathe_value_new_text (title));
  if (tables != NULL)
    lathe_project_adopt_tables (project, tables);
  lathe_project_insert_level (project, index, level);
}

void
lathe_workspace_add_template (LatheWorkspace *self, const LatheTemplate *template)
{
  g_autoptr (LatheProject) project = lathe_project_copy (lathe_workspace_get_project (self));
  int index = lathe_workspace_get_level_index (self) + 1;

  if (!lathe_workspace_check_room (self, 1))
    return;
  lathe_project_insert_template (project, index, template);
  lathe_workspace_commit_and_select (self, project, index, _ ("New Level"));
}

static void
dialog_free (Dialog *dialog)
{
  g_ptr_array_unref (dialog->radios);
  g_object_unref (dialog->owner);
  g_free (dialog);
}

static const LatheRuleSet *
get_chosen_rules (Dialog *dialog)
{
  guint i = 0;

  while (i + 1 < dialog->radios->len && !gtk_check_button_get_active (dialog->radios->pdata[i]))
    i++;
  return lathe_catalog_get (i);
}

static void
update_size_rows (Dialog *dialog)
{
  for (gsize i = 0; i < G_N_ELEMENTS (dialog->sizes); i++)
    {
      gtk_widget_set_sensitive (dialog->size_rows[i], adw_combo_row_get_selected (dialog->layout)
                                                        != LATHE_LAYOUT_STARTER);
      gtk_spin_button_set_range (dialog->sizes[i], LEAST_SIDE,
                                 get_max_side (get_chosen_rules (dialog)));
    }
}

static void
on_create (Dialog *dialog)
{
  g_autoptr (GObject) owner = g_object_ref (dialog->owner);
  LatheTemplateChosen chosen = dialog->chosen;
  LatheTemplate template = { get_chosen_rules (dialog),
                             adw_combo_row_get_selected (dialog->layout) };

  gtk_spin_button_update (dialog->sizes[0]);
  gtk_spin_button_update (dialog->sizes[1]);
  template.width = gtk_spin_button_get_value_as_int (dialog->sizes[0]);
  template.height = gtk_spin_button_get_value_as_int (dialog->sizes[1]);
  gtk_window_destroy (dialog->window);
  chosen (&template, owner);
}

static GtkWidget *
list_rule_sets (Dialog *dialog, const LatheRuleSet *initial)
{
  GtkWidget *group =
    g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Game"), "hexpand", TRUE, NULL);
  GtkCheckButton *radios = NULL;

  for (guint i = 0; i < lathe_catalog_count (); i++)
    {
      const LatheRuleSet *rules = lathe_catalog_get (i);
      AdwActionRow *row = lathe_radio_row_new (
        _ (rules->name), rules->summary != NULL ? _ (rules->summary) : NULL, &radios);
      GtkWidget *radio = adw_action_row_get_activatable_widget (row);
      LatheThumbnail *thumbnail = lathe_thumbnail_new (64, 48);
      g_autoptr (LatheProject) sample = lathe_project_new ();

      lathe_project_insert_template (sample, 0, &(LatheTemplate){ rules });
      lathe_thumbnail_show (thumbnail, sample, lathe_project_get_level (sample, 0));
      g_object_set (thumbnail, "margin-top", 6, "margin-bottom", 6, NULL);
      adw_action_row_add_suffix (row, GTK_WIDGET (thumbnail));
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (row));
      if (rules == initial)
        gtk_check_button_set_active (GTK_CHECK_BUTTON (radio), TRUE);
      g_ptr_array_add (dialog->radios, radio);
    }
  return group;
}

static GtkWidget *
list_layouts (Dialog *dialog)
{
  const char *names[] = { _ ("Starter"), _ ("Empty Room"), _ ("Blank"), NULL };
  g_autoptr (GtkStringList) layouts = gtk_string_list_new (names);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Layout"),
                                             "width-request", 260, "hexpand", FALSE, NULL);

  dialog->layout =
    g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Template"), "model", layouts, NULL);
  dialog->size_rows[0] =
    lathe_spin_row_new (_ ("Width"), LEAST_SIDE, LATHE_MAX_SIDE, &dialog->sizes[0]);
  dialog->size_rows[1] =
    lathe_spin_row_new (_ ("Height"), LEAST_SIDE, LATHE_MAX_SIDE, &dialog->sizes[1]);
  gtk_spin_button_set_value (dialog->sizes[0], 12);
  gtk_spin_button_set_value (dialog->sizes[1], 9);
  adw_preferences_group_add (group, GTK_WIDGET (dialog->layout));
  adw_preferences_group_add (group, dialog->size_rows[0]);
  adw_preferences_group_add (group, dialog->size_rows[1]);
  return GTK_WIDGET (group);
}

void
lathe_choose_template (GtkWidget *parent,
                       const char *title,
                       const LatheRuleSet *initial,
                       LatheTemplateChosen chosen,
                       gpointer owner)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 24);
  GtkWidget *create = gtk_button_new_with_mnemonic (_ ("C_reate"));
  GtkWidget *scroller = lathe_short_scroller_new (content);
  Dialog *dialog = g_new (Dialog, 1);

  *dialog =
    (Dialog){ .radios = g_ptr_array_new (), .chosen = chosen, .owner = g_object_ref (owner) };
  gtk_box_append (GTK_BOX (content), list_rule_sets (dialog, initial));
  gtk_box_append (GTK_BOX (content), list_layouts (dialog));
  lathe_set_margins (content, 18);
  gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (scroller), 480);

  for (guint i = 0; i < dialog->radios->len; i++)
    g_signal_connect_swapped (dialog->radios->pdata[i], "toggled", G_CALLBACK (update_size_rows),
                              dialog);
  g_signal_connect_swapped (dialog->layout, "notify::selected", G_CALLBACK (update_size_rows),
                            dialog);
  g_signal_connect_swapped (create, "clicked", G_CALLBACK (on_create), dialog);
  update_size_rows (dialog);

  dialog->window = lathe_dialog_new (parent, title, scroller, create);
  g_object_set_data_full (G_OBJECT (dialog->window), "lathe-dialog", dialog,
                          (GDestroyNotify) dialog_free);
  gtk_window_set_default_size (dialog->window, 780, -1);
  gtk_window_set_focus (dialog->window, create);
  gtk_window_present (dialog->window);
}
