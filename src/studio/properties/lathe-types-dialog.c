/* The dialog for a project's own object types: their names, behaviour and defaults. Each change is
 * made at once, and can be undone. */

#include "document/editing/lathe-objects.h"
#include "studio/art/lathe-art-dialogs.h"
#include "studio/editor/lathe-swatch.h"
#include "studio/lathe-actions.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-widgets.h"
#include "studio/properties/lathe-field.h"
#include "studio/properties/lathe-form.h"

#define LATHE_TYPE_TYPES_PAGE (lathe_types_page_get_type ())
G_DECLARE_FINAL_TYPE (LatheTypesPage, lathe_types_page, LATHE, TYPES_PAGE, GtkBox)

struct _LatheTypesPage
{
  GtkBox parent_instance;

  LatheWorkspace *workspace;
  const LatheRuleSet *rules;
  GtkListBox *types;
  GtkStack *stack;
  GtkWidget *remove;
  LatheField *name;
  LatheField *behaviour;
  GtkLabel *note;
  AdwBin *defaults;
  int chosen; /* its position among the project's types, or -1 */
};

G_DEFINE_FINAL_TYPE (LatheTypesPage, lathe_types_page, GTK_TYPE_BOX)

static const LatheValue *
get_types (LatheTypesPage *self)
{
  const LatheValue *types =
    lathe_project_get_field (lathe_workspace_get_project (self->workspace), "object_types");

  return lathe_value_get_kind (types) == LATHE_VALUE_ARRAY ? types : NULL;
}

static const LatheValue *
get_chosen (LatheTypesPage *self)
{
  return self->chosen >= 0 ? lathe_value_at (get_types (self), self->chosen) : NULL;
}

/* Takes over @types. */
static void
commit (LatheTypesPage *self, LatheValue *types, const char *label)
{
  g_autoptr (LatheProject) project =
    lathe_project_copy (lathe_workspace_get_project (self->workspace));

  if (lathe_value_count (types) == 0)
    g_clear_pointer (&types, lathe_value_unref);
  lathe_project_set_field (project, "object_types", types);
  lathe_document_commit (lathe_workspace_get_document (self->workspace), project, label);
}

/* Takes over @type, which replaces the chosen one. */
static void
change_chosen (LatheTypesPage *self, LatheValue *type, const char *what)
{
  g_autofree char *key = g_strdup_printf ("%s of %s", what, lathe_value_get_text (type, "id", ""));
  LatheValue *types = lathe_value_ref (get_types (self));

  lathe_value_replace (&types, self->chosen, type);
  lathe_document_merge_next (lathe_workspace_get_document (self->workspace), key);
  commit (self, types, _ ("Change Object Type"));
}

static void
on_default_changed (LatheTypesPage *self, const char *id, const LatheValue *value)
{
  LatheValue *type = lathe_value_ref (get_chosen (self));
  LatheValue **defaults = lathe_value_edit (&type, "defaults");

  lathe_value_set (defaults, id, lathe_value_ref (value));
  if (lathe_value_count (*defaults) == 0)
    lathe_value_set (&type, "defaults", NULL);
  change_chosen (self, type, id);
}

static void
show_defaults (LatheTypesPage *self)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  const LatheObjectType *base = lathe_project_resolve_type (
    project, self->rules->schema, lathe_value_get_text (get_chosen (self), "id", ""));
  LatheForm *form = lathe_form_new (base != NULL ? base->properties : NULL);

  if (adw_bin_get_child (self->defaults) != NULL)
    g_signal_handlers_disconnect_by_data (adw_bin_get_child (self->defaults), self);
  lathe_form_set_project (form, project);
  lathe_form_set_values (form, lathe_value_get (get_chosen (self), "defaults"));
  LATHE_FOLLOW (form, "changed", on_default_changed, self);
  adw_bin_set_child (self->defaults, GTK_WIDGET (form));
}

static void
show_row (LatheTypesPage *self, int index)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  const char *id = lathe_value_get_text (lathe_value_at (get_types (self), index), "id", "");
  g_autoptr (LatheValue) object = lathe_object_new_default (id, project, self->rules->schema);
  const char *name = lathe_object_get_name (object, project, self->rules->schema);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->types, index);
  GtkWidget *swatch = lathe_swatch_new (24);

  lathe_swatch_show_object (swatch, project, self->rules, object);
  gtk_list_box_row_set_child (
    row,
    lathe_field_line_new (
      swatch, g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
      NULL));
  lathe_set_accessible_name (row, name);
}

static void
on_name_changed (LatheTypesPage *self, const LatheValue *value)
{
  LatheValue *type = lathe_value_ref (get_chosen (self));

  lathe_value_set (&type, "name",
                   *lathe_value_as_text (value, "") != '\0' ? lathe_value_ref (value) : NULL);
  change_chosen (self, type, "name");
  show_row (self, self->chosen);
}

static void
on_behaviour_changed (LatheTypesPage *self, const LatheValue *value)
{
  LatheValue *type = lathe_value_ref (get_chosen (self));

  lathe_value_set (&type, "behaves_as",
                   *lathe_value_as_text (value, "") != '\0' ? lathe_value_ref (value) : NULL);
  lathe_value_set (&type, "defaults", NULL);
  change_chosen (self, type, "behaviour");
  show_row (self, self->chosen);
  show_defaults (self);
}

static void
on_row_selected (LatheTypesPage *self, GtkListBoxRow *row)
{
  g_autoptr (LatheValue) name = NULL;
  g_autoptr (LatheValue) behaviour = NULL;
  g_autofree char *note = NULL;

  if (row == NULL)
    return;

  self->chosen = gtk_list_box_row_get_index (row);
  name = lathe_value_new_text (lathe_value_get_text (get_chosen (self), "name", ""));
  behaviour = lathe_value_new_text (lathe_value_get_text (get_chosen (self), "behaves_as", ""));
  note = g_strdup_printf (_ ("Files call this type “%s”."),
                          lathe_value_get_text (get_chosen (self), "id", ""));
  lathe_field_set_value (self->name, name, FALSE);
  lathe_field_set_value (self->behaviour, behaviour, FALSE);
  gtk_label_set_text (self->note, note);
  show_defaults (self);
}

static void
list_types (LatheTypesPage *self, int chosen)
{
  int count = lathe_value_count (get_types (self));

  self->chosen = -1;
  lathe_field_list_clear (self->types);
  for (int i = 0; i < count; i++)
    {
      gtk_list_box_append (self->types, gtk_list_box_row_new ());
      show_row (self, i);
    }
  gtk_list_box_select_row (self->types,
                           gtk_list_box_get_row_at_index (self->types, MIN (chosen, count - 1)));
  gtk_stack_set_visible_child_name (self->stack, count > 0 ? "type" : "empty");
  gtk_widget_set_sensitive (self->remove, count > 0);
}

static char *
make_id (const LatheProject *project, const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  g_autofree char *stem = g_strcanon (g_ascii_strdown (ascii, -1), G_CSET_a_2_z G_CSET_DIGITS, '-');
  gboolean is_readable = stem[strspn (stem, "-")] != '\0';
  char *id = g_strconcat ("x-", is_readable ? stem : "type", NULL);

  for (guint number = 2; lathe_project_find_custom_type (project, id) != NULL; number++)
    {
      g_free (id);
      id = g_strdup_printf ("x-%s-%u", is_readable ? stem : "type", number);
    }
  return id;
}

static void
on_named (GObject *source, GAsyncResult *result, gpointer data)
{
  LatheTypesPage *self = LATHE_TYPES_PAGE (source);
  g_autofree char *name = lathe_ask_text_finish (result);
  g_autofree char *id = NULL;
  LatheValue *types;
  LatheValue *type = NULL;

  if (name == NULL || *name == '\0')
    return;

  id = make_id (lathe_workspace_get_project (self->workspace), name);
  lathe_value_set_text (&type, "id", id);
  lathe_value_set_text (&type, "name", name);
  types = lathe_value_ref (get_types (self));
  lathe_value_append (&types, type);
  commit (self, types, _ ("Add Object Type"));
  list_types (self, G_MAXINT);
}

static void
on_add_clicked (LatheTypesPage *self)
{
  lathe_ask_text_async (GTK_WIDGET (self), _ ("Name of the New Type"), "", _ ("_Add"), on_named,
                        NULL);
}

static guint
count_uses (const LatheProject *project, const char *id)
{
  guint count = 0;

  for (guint i = 0; i < lathe_project_count_levels (project); i++)
    {
      g_autoptr (LatheLevel) level = lathe_level_peek (lathe_project_get_level (project, i));
      const LatheValue *objects = lathe_level_get_objects (level);

      for (guint object = 0; object < lathe_value_count (objects); object++)
        count += g_str_equal (lathe_object_get_type_id (lathe_value_at (objects, object)), id);
    }
  return count;
}

static void
remove_chosen (LatheTypesPage *self)
{
  LatheValue *types = lathe_value_ref (get_types (self));

  lathe_value_remove (&types, self->chosen);
  commit (self, types, _ ("Remove Object Type"));
  list_types (self, self->chosen);
}

static void
on_removal_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  if (lathe_ask_finish (result) == 1)
    remove_chosen (LATHE_TYPES_PAGE (source));
}

static void
on_remove_clicked (LatheTypesPage *self)
{
  const LatheAnswer answers[] = { { _ ("_Cancel") },
                                  { _ ("_Remove"), ADW_RESPONSE_DESTRUCTIVE },
                                  { NULL } };
  guint n_uses = count_uses (lathe_workspace_get_project (self->workspace),
                             lathe_value_get_text (get_chosen (self), "id", ""));
  g_autofree char *body = g_strdup_printf (
    ngettext ("%u object has this type, and its level will be invalid.",
              "%u objects have this type, and their levels will be invalid.", n_uses),
    n_uses);

  if (n_uses > 0)
    lathe_ask_async (GTK_WIDGET (self), _ ("Remove the Type?"), body, NULL, answers,
                     on_removal_answered, NULL);
  else
    remove_chosen (self);
}

static void
on_art_clicked (LatheTypesPage *self)
{
  g_autoptr (LatheWorkspace) workspace = g_object_ref (self->workspace);
  g_autofree char *id = g_strdup (lathe_value_get_text (get_chosen (self), "id", NULL));

  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  lathe_skins_edit (workspace, id);
}

static GtkWidget *
new_details (LatheTypesPage *self)
{
  static const LatheProperty name = { .kind = LATHE_PROPERTY_TEXT };
  static const LatheProperty behaviour = {
    .kind = LATHE_PROPERTY_CHOICE,
    .help = N_ ("The rules treat it as this type, with the defaults below. They ignore scenery.")
  };
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  GtkListBox *list = lathe_field_list_new ();
  GtkWidget *art =
    g_object_new (GTK_TYPE_BUTTON, "label", _ ("Choose Art…"), "halign", GTK_ALIGN_START, NULL);
  g_autoptr (LatheValue) options = NULL;

  lathe_value_set_text (&options, "", _ ("Scenery"));
  LATHE_EACH (type, self->rules->schema->object_types)
    lathe_value_set_text (&options, type->id, _ (type->name));

  self->name = lathe_field_new (lathe_field_kind_for (&name), &name, _ ("Name"));
  self->behaviour = lathe_field_new (&lathe_field_choice, &behaviour, _ ("Behaves As"));
  self->defaults = ADW_BIN (adw_bin_new ());
  self->note = GTK_LABEL (lathe_text_new ("", "dim-label"));
  lathe_field_set_options (self->behaviour, options);
  LATHE_FOLLOW (self->name, "changed", on_name_changed, self);
  LATHE_FOLLOW (self->behaviour, "changed", on_behaviour_changed, self);
  LATHE_FOLLOW (art, "clicked", on_art_clicked, self);

  gtk_list_box_append (list, GTK_WIDGET (self->name));
  gtk_list_box_append (list, GTK_WIDGET (self->behaviour));
  gtk_box_append (page, GTK_WIDGET (list));
  gtk_box_append (page, GTK_WIDGET (self->defaults));
  gtk_box_append (page, art);
  gtk_box_append (page, GTK_WIDGET (self->note));
  lathe_set_margins (GTK_WIDGET (page), 14);
  return lathe_scroller_new (GTK_WIDGET (page));
}

static GtkWidget *
new_sidebar (LatheTypesPage *self)
{
  GtkBox *sidebar = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "width-request", 190, "hexpand", FALSE, NULL);
  GtkWidget *add = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Add Type…"), "hexpand", TRUE, NULL);
  GtkWidget *buttons;

  self->types = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
  self->remove = lathe_icon_button_new ("user-trash-symbolic", _ ("Remove Type"), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->types), "navigation-sidebar");
  lathe_set_accessible_name (self->types, _ ("Own Types"));
  LATHE_FOLLOW (self->types, "row-selected", on_row_selected, self);
  LATHE_FOLLOW (add, "clicked", on_add_clicked, self);
  LATHE_FOLLOW (self->remove, "clicked", on_remove_clicked, self);

  buttons = lathe_field_line_new (add, self->remove, NULL);
  lathe_set_margins (buttons, 8);
  gtk_box_append (sidebar, lathe_scroller_new (GTK_WIDGET (self->types)));
  gtk_box_append (sidebar, buttons);
  return GTK_WIDGET (sidebar);
}

static void
lathe_types_page_finalize (GObject *object)
{
  g_object_unref (LATHE_TYPES_PAGE (object)->workspace);
  G_OBJECT_CLASS (lathe_types_page_parent_class)->finalize (object);
}

static void
lathe_types_page_class_init (LatheTypesPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_types_page_finalize;
}

static void
lathe_types_page_init (LatheTypesPage *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), 600, 420);
}

static void
edit_types (LatheWorkspace *workspace, int data)
{
  LatheTypesPage *self = g_object_new (LATHE_TYPE_TYPES_PAGE, NULL);

  self->workspace = g_object_ref (workspace);
  self->rules = lathe_workspace_get_rule_set (workspace);
  self->stack = g_object_new (GTK_TYPE_STACK, "hexpand", TRUE, NULL);
  gtk_stack_add_named (
    self->stack,
    lathe_empty_state_new (
      "list-add-symbolic", _ ("No Own Types"),
      _ (
        "A type of your own is scenery, or behaves as a built-in type with its own art and defaults.")),
    "empty");
  gtk_stack_add_named (self->stack, new_details (self), "type");

  gtk_box_append (GTK_BOX (self), new_sidebar (self));
  gtk_box_append (GTK_BOX (self), gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->stack));
  list_types (self, 0);
  gtk_window_present (lathe_dialog_new (lathe_workspace_get_window (workspace),
                                        _ ("Own Object Types"), GTK_WIDGET (self), NULL));
}

static const LatheAction actions[] = {
  { "object-types", N_ ("Own Object Types…"), NULL, LATHE_MENU_PROJECT, edit_types,
    lathe_action_needs_level },
  { NULL },
};

const LatheActionSet lathe_action_set_types = { N_ ("Pack"), actions };
