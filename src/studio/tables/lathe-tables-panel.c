/* The sidebar's page that edits a project's tables, one row at a time. It is built from the rule
 * set's declarations alone. */

#include "document/editing/lathe-table-rows.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-panel.h"
#include "studio/lathe-widgets.h"
#include "studio/levels/lathe-details.h"
#include "studio/properties/lathe-field.h"
#include "studio/properties/lathe-form.h"

#define LANGUAGE_KEY "lathe-language"

#define LATHE_TYPE_TABLES_PANEL (lathe_tables_panel_get_type ())
G_DECLARE_FINAL_TYPE (LatheTablesPanel, lathe_tables_panel, LATHE, TABLES_PANEL, AdwBin)

struct _LatheTablesPanel
{
  AdwBin parent_instance;

  LatheWorkspace *workspace;
  const LatheRuleSet *rules;
  const LatheTable *table; /* NULL while the level in hand has none */
  guint row;

  LatheField *table_field;
  LatheField *row_field;
  GtkWidget *help;
  GtkWidget *row_section;
  AdwBin *form;
  GtkWidget *language_section;
  GtkBox *translations; /* a heading and a form for each language */
};

G_DEFINE_FINAL_TYPE (LatheTablesPanel, lathe_tables_panel, ADW_TYPE_BIN)

static const LatheValue *
get_rows (LatheTablesPanel *self)
{
  return lathe_project_get_rows (lathe_workspace_get_project (self->workspace), self->table);
}

static const LatheValue *
get_row (LatheTablesPanel *self)
{
  return self->table != NULL ? lathe_value_at (get_rows (self), self->row) : NULL;
}

static const char *
get_id (const LatheValue *row)
{
  return lathe_value_get_text (row, "id", "");
}

static LatheProject *
copy_project (LatheTablesPanel *self)
{
  return lathe_project_copy (lathe_workspace_get_project (self->workspace));
}

static void
commit (LatheTablesPanel *self, const LatheProject *project, const char *label)
{
  lathe_document_commit (lathe_workspace_get_document (self->workspace), project, label);
}

static void
on_value_changed (LatheTablesPanel *self, const char *id, const LatheValue *value, GObject *form)
{
  const char *language = g_object_get_data (form, LANGUAGE_KEY);
  g_autoptr (LatheProject) project = copy_project (self);
  g_autofree char *key = NULL;
  LatheValue **row;

  if (get_row (self) == NULL)
    return;

  row = lathe_value_edit_at (lathe_project_edit_rows (project, self->table), self->row);
  if (language != NULL)
    lathe_set_text_in (row, language, id, lathe_value_as_text (value, NULL));
  else
    lathe_value_set (row, id, lathe_value_ref (value));

  key = g_strjoin (" ", "row", self->table->id, get_id (*row), id, language, NULL);
  if (lathe_properties_find (self->table->properties, id)->kind != LATHE_PROPERTY_BOOL)
    lathe_document_merge_next (lathe_workspace_get_document (self->workspace), key);
  commit (self, project, _ ("Change Row"));
}

/* Free it with g_free (). */
static LatheProperty *
list_texts (const LatheTable *table)
{
  GArray *texts = g_array_new (TRUE, TRUE, sizeof (LatheProperty));

  LATHE_EACH (property, table->properties)
    if (property->flags & LATHE_PROPERTY_TRANSLATED)
      {
        LatheProperty text = { property->id, property->name, NULL, property->kind,
                               property->flags };

        g_array_append_val (texts, text);
      }
  return (LatheProperty *) (gpointer) g_array_free (texts, FALSE);
}

static GtkWidget *
add_language (LatheTablesPanel *self, const char *language)
{
  GtkWidget *form = gtk_widget_get_first_child (GTK_WIDGET (self->translations));
  LatheProperty *texts;

  for (; form != NULL; form = gtk_widget_get_next_sibling (form))
    if (g_strcmp0 (g_object_get_data (G_OBJECT (form), LANGUAGE_KEY), language) == 0)
      return form;

  texts = list_texts (self->table);
  form = GTK_WIDGET (lathe_form_new (texts));
  g_object_set_data_full (G_OBJECT (form), "lathe-texts", texts, g_free);
  g_object_set_data_full (G_OBJECT (form), LANGUAGE_KEY, g_strdup (language), g_free);
  LATHE_FOLLOW (form, "changed", on_value_changed, self);
  gtk_box_append (self->translations, lathe_text_new (language, "dim-label"));
  gtk_box_append (self->translations, form);
  return form;
}

/* Every row is offered the languages that any row of its table has. */
static void
show_translations (LatheTablesPanel *self)
{
  const LatheValue *own = lathe_value_get (get_row (self), "translations");

  for (size_t row = 0; row < lathe_value_count (get_rows (self)); row++)
    {
      const LatheValue *all =
        lathe_value_get (lathe_value_at (get_rows (self), row), "translations");

      for (size_t i = 0;
           lathe_value_get_kind (all) == LATHE_VALUE_OBJECT && i < lathe_value_count (all); i++)
        add_language (self, lathe_value_key_at (all, i));
    }
  for (GtkWidget *form = gtk_widget_get_first_child (GTK_WIDGET (self->translations)); form != NULL;
       form = gtk_widget_get_next_sibling (form))
    if (LATHE_IS_FORM (form))
      lathe_form_set_values (
        LATHE_FORM (form),
        lathe_value_get (own, g_object_get_data (G_OBJECT (form), LANGUAGE_KEY)));
}

static void
open_table (LatheTablesPanel *self, const LatheTable *table)
{
  g_autofree LatheProperty *texts = list_texts (table);

  self->table = NULL;
  lathe_box_clear (self->translations);
  adw_bin_set_child (self->form, GTK_WIDGET (lathe_form_new (table->properties)));
  LATHE_FOLLOW (adw_bin_get_child (self->form), "changed", on_value_changed, self);
  gtk_label_set_text (GTK_LABEL (self->help), table->help != NULL ? _ (table->help) : "");
  gtk_widget_set_visible (self->language_section, texts != NULL && texts->id != NULL);
  self->table = table;
  self->row = 0;
}

static void
show_choice (LatheField *field, const LatheValue *options, const char *id)
{
  g_autoptr (LatheValue) chosen = lathe_value_new_text (id);

  lathe_field_set_options (field, options);
  lathe_field_set_value (field, chosen, FALSE);
}

static void
show_choosers (LatheTablesPanel *self)
{
  g_autoptr (LatheValue) tables = NULL;
  g_autoptr (LatheValue) rows = NULL;
  g_autofree char *chosen = g_strdup_printf ("%u", self->row);

  LATHE_EACH (table, self->rules->schema->tables)
    lathe_value_set_text (&tables, table->id, _ (table->name));
  show_choice (self->table_field, tables, self->table->id);

  /* By position, as a faulty table may have an id twice. */
  for (guint i = 0; i < lathe_value_count (get_rows (self)); i++)
    {
      const LatheValue *row = lathe_value_at (get_rows (self), i);
      const char *name = lathe_value_get_localized (row, "name", NULL);
      g_autofree char *position = g_strdup_printf ("%u", i);
      g_autofree char *both = name != NULL ? g_strdup_printf ("%s (%s)", name, get_id (row)) : NULL;

      lathe_value_set_text (&rows, position, both != NULL ? both : get_id (row));
    }
  show_choice (self->row_field, rows, rows != NULL ? chosen : "");
}

static gboolean
has_tables (const LatheRuleSet *rules)
{
  return rules->schema->tables != NULL && rules->schema->tables->id != NULL;
}

static void
refresh (LatheTablesPanel *self)
{
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (self->workspace);
  LatheForm *form;

  if (rules == NULL || !has_tables (rules) || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (rules != self->rules)
    open_table (self, rules->schema->tables);
  self->rules = rules;
  self->row = MIN (self->row, MAX (lathe_value_count (get_rows (self)), 1) - 1);

  show_choosers (self);
  form = LATHE_FORM (adw_bin_get_child (self->form));
  lathe_form_set_project (form, lathe_workspace_get_project (self->workspace));
  lathe_form_set_values (form, get_row (self));
  show_translations (self);

  gtk_widget_set_visible (self->row_section, get_row (self) != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tables.duplicate", get_row (self) != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tables.rename", get_row (self) != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tables.delete", get_row (self) != NULL);
}

static void
on_table_chosen (LatheTablesPanel *self, const LatheValue *id)
{
  open_table (self, lathe_schema_find_table (self->rules->schema, lathe_value_as_text (id, "")));
  refresh (self);
}

static void
on_row_chosen (LatheTablesPanel *self, const LatheValue *position)
{
  self->row = (guint) g_ascii_strtoull (lathe_value_as_text (position, "0"), NULL, 10);
  refresh (self);
}

static void
add_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LatheTablesPanel *self = LATHE_TABLES_PANEL (widget);
  g_autoptr (LatheProject) project = copy_project (self);
  const LatheValue *model = g_str_equal (action, "tables.duplicate") ? get_row (self) : NULL;

  self->row = model != NULL ? self->row + 1 : lathe_value_count (get_rows (self));
  lathe_project_insert_row (project, self->table, self->row, model,
                            model != NULL ? get_id (model) : "new");
  commit (self, project, model != NULL ? _ ("Duplicate Row") : _ ("Add Row"));
}

static void
delete_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LatheTablesPanel *self = LATHE_TABLES_PANEL (widget);
  g_autoptr (LatheProject) project = copy_project (self);
  g_autofree char *message = g_strdup_printf (_ ("Deleted the row “%s”"), get_id (get_row (self)));

  lathe_value_remove (lathe_project_edit_rows (project, self->table), self->row);
  commit (self, project, _ ("Delete Row"));
  lathe_workspace_toast_undo (self->workspace, message);
}

static void
on_id_entered (GObject *source, GAsyncResult *result, gpointer data)
{
  LatheTablesPanel *self = LATHE_TABLES_PANEL (source);
  g_autofree char *id = lathe_ask_text_finish (result);
  g_autoptr (LatheProject) project = NULL;

  if (id == NULL || get_row (self) == NULL || g_str_equal (id, get_id (get_row (self))))
    return;

  project = copy_project (self);
  if (lathe_project_rename_row (project, self->rules, self->table, self->row, id))
    commit (self, project, _ ("Change Row ID"));
  else
    lathe_workspace_toast (self->workspace, "%s", _ ("A row needs an ID that no other has"));
}

static void
rename_row (GtkWidget *widget, const char *action, GVariant *parameter)
{
  lathe_ask_text_async (widget, _ ("Change Row ID"), get_id (get_row (LATHE_TABLES_PANEL (widget))),
                        _ ("_Rename"), on_id_entered, NULL);
}

static void
on_language_entered (LatheTablesPanel *self, const char *code)
{
  gtk_widget_child_focus (add_language (self, code), GTK_DIR_TAB_FORWARD);
}

static void
lathe_tables_panel_finalize (GObject *object)
{
  g_object_unref (LATHE_TABLES_PANEL (object)->workspace);
  G_OBJECT_CLASS (lathe_tables_panel_parent_class)->finalize (object);
}

static void
lathe_tables_panel_class_init (LatheTablesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lathe_tables_panel_finalize;
  gtk_widget_class_install_action (widget_class, "tables.add", NULL, add_row);
  gtk_widget_class_install_action (widget_class, "tables.duplicate", NULL, add_row);
  gtk_widget_class_install_action (widget_class, "tables.rename", NULL, rename_row);
  gtk_widget_class_install_action (widget_class, "tables.delete", NULL, delete_row);
}

static LatheField *
add_chooser (GtkListBox *list, const char *name)
{
  static const LatheProperty choice = { "choice", .kind = LATHE_PROPERTY_CHOICE };
  LatheField *field = lathe_field_new (&lathe_field_choice, &choice, name);

  gtk_list_box_append (list, GTK_WIDGET (field));
  return field;
}

static GtkWidget *
new_column (int spacing)
{
  return gtk_box_new (GTK_ORIENTATION_VERTICAL, spacing);
}

static GtkWidget *
new_head (LatheTablesPanel *self)
{
  GtkBox *head = GTK_BOX (new_column (4));
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkListBox *choosers = lathe_field_list_new ();

  self->table_field = add_chooser (choosers, _ ("Table"));
  self->row_field = add_chooser (choosers, C_ ("of a table", "Row"));
  gtk_box_append (buttons,
                  lathe_icon_button_new ("list-add-symbolic", _ ("Add Row"), "tables.add"));
  gtk_box_append (
    buttons, lathe_icon_button_new ("edit-copy-symbolic", _ ("Duplicate Row"), "tables.duplicate"));
  gtk_box_append (buttons, lathe_icon_button_new ("document-edit-symbolic", _ ("Change Row ID"),
                                                  "tables.rename"));
  gtk_box_append (buttons,
                  lathe_icon_button_new ("user-trash-symbolic", _ ("Delete Row"), "tables.delete"));
  gtk_box_append (head, GTK_WIDGET (choosers));
  gtk_box_append (head, GTK_WIDGET (buttons));
  lathe_set_margins (GTK_WIDGET (head), 10);
  gtk_widget_set_margin_bottom (GTK_WIDGET (head), 4);
  return GTK_WIDGET (head);
}

static void
lathe_tables_panel_init (LatheTablesPanel *self)
{
  GtkBox *page = GTK_BOX (new_column (0));
  GtkBox *body = GTK_BOX (new_column (8));
  GtkListBox *adder = lathe_field_list_new ();
  GtkWidget *scroller = lathe_scroller_new (GTK_WIDGET (body));

  self->translations = GTK_BOX (new_column (6));
  self->language_section = new_column (8);
  gtk_list_box_append (adder,
                       lathe_language_row_new ((LatheLanguageFunc) on_language_entered, self));
  gtk_box_append (GTK_BOX (self->language_section),
                  lathe_text_new (_ ("Other Languages"), "heading"));
  gtk_box_append (GTK_BOX (self->language_section), GTK_WIDGET (self->translations));
  gtk_box_append (GTK_BOX (self->language_section), GTK_WIDGET (adder));

  self->form = ADW_BIN (adw_bin_new ());
  self->row_section = new_column (14);
  gtk_box_append (GTK_BOX (self->row_section), GTK_WIDGET (self->form));
  gtk_box_append (GTK_BOX (self->row_section), self->language_section);

  self->help = lathe_text_new ("", "dim-label");
  gtk_box_append (body, self->help);
  gtk_box_append (body, self->row_section);
  lathe_set_margins (GTK_WIDGET (body), 10);
  gtk_widget_set_vexpand (scroller, TRUE);

  gtk_box_append (page, new_head (self));
  gtk_box_append (page, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (page, scroller);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (page));
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);

  LATHE_FOLLOW (self->table_field, "changed", on_table_chosen, self);
  LATHE_FOLLOW (self->row_field, "changed", on_row_chosen, self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}

static GtkWidget *
create (LatheWorkspace *workspace)
{
  LatheTablesPanel *self = g_object_new (LATHE_TYPE_TABLES_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  LATHE_FOLLOW (workspace, "level-selected", refresh, self);
  LATHE_FOLLOW (workspace, "project-changed", refresh, self);
  return GTK_WIDGET (self);
}

const LathePanel lathe_panel_tables = {
  .id = "tables",
  .place = LATHE_PLACE_SIDEBAR,
  .title = N_ ("Tables"),
  .icon_name = "lathe-tables-symbolic",
  .order = 10,
  .applies = has_tables,
  .create = create,
};
