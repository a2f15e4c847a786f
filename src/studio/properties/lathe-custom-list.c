/* The designer's own properties of a project, a level or some objects. */

#include "studio/properties/lathe-custom-list.h"

#include "document/editing/lathe-custom-properties.h"
#include "document/editing/lathe-objects.h"
#include "studio/editor/lathe-editor-state.h"
#include "studio/lathe-widgets.h"
#include "studio/properties/lathe-custom-dialog.h"
#include "studio/properties/lathe-field.h"

struct _LatheCustomList
{
  GtkBox parent_instance;

  LatheWorkspace *workspace;
  LatheOwner owner;
  GtkListBox *list;
  guint generation;
  LatheValue *shown; /* for each field by name, its property as the first owner has it */
};

G_DEFINE_FINAL_TYPE (LatheCustomList, lathe_custom_list, GTK_TYPE_BOX)

static const GArray *
get_objects (LatheCustomList *self)
{
  return lathe_editor_state_get_selection (lathe_editor_state_get (self->workspace))->objects;
}

static GPtrArray *
list_owners (LatheCustomList *self)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  GPtrArray *owners = g_ptr_array_new ();

  if (self->owner == LATHE_OWNER_PROJECT)
    g_ptr_array_add (
      owners, (gpointer) lathe_project_get_fields (lathe_workspace_get_project (self->workspace)));
  else if (self->owner == LATHE_OWNER_LEVEL && level != NULL)
    g_ptr_array_add (owners, (gpointer) lathe_level_get_fields (level));
  else
    for (guint i = 0; level != NULL && i < get_objects (self)->len; i++)
      g_ptr_array_add (owners,
                       (gpointer) lathe_value_at (lathe_level_get_objects (level),
                                                  g_array_index (get_objects (self), guint, i)));
  return owners;
}

/* Gives every owner the property, or with NULL takes it away. @level is a copy of the one in hand,
 * or NULL to have one made. */
static void
store (LatheCustomList *self,
       LatheLevel *level,
       const char *name,
       const LatheValue *property,
       const char *label)
{
  g_autoptr (LatheProject) project =
    lathe_project_copy (lathe_workspace_get_project (self->workspace));
  const LatheLevel *in_hand = lathe_workspace_get_level (self->workspace);
  g_autoptr (LatheLevel) edited = level != NULL ? lathe_level_ref (level)
                                  : in_hand != NULL && self->owner != LATHE_OWNER_PROJECT
                                    ? lathe_level_copy (in_hand)
                                    : NULL;

  if (self->owner == LATHE_OWNER_PROJECT)
    lathe_custom_properties_set (lathe_project_edit_fields (project), name,
                                 lathe_value_ref (property));
  else if (edited == NULL)
    return;
  else if (self->owner == LATHE_OWNER_LEVEL)
    lathe_custom_properties_set (lathe_level_edit_fields (edited), name,
                                 lathe_value_ref (property));
  else
    for (guint i = 0; i < get_objects (self)->len; i++)
      lathe_custom_properties_set (
        lathe_value_edit_at (lathe_level_edit_objects (edited),
                             g_array_index (get_objects (self), guint, i)),
        name, lathe_value_ref (property));

  if (edited != NULL)
    lathe_project_replace_level (project, lathe_workspace_get_level_index (self->workspace),
                                 edited);
  lathe_document_commit (lathe_workspace_get_document (self->workspace), project, label);
}

/* Takes over @value. */
static void
store_value (LatheCustomList *self, LatheLevel *level, const char *name, LatheValue *value)
{
  g_autoptr (LatheValue) property = lathe_value_ref (lathe_value_get (self->shown, name));

  lathe_value_set (&property, "value", value);
  store (self, level, name, property, _ ("Change Property"));
}

static void
on_field_changed (LatheCustomList *self, const LatheValue *value, LatheField *field)
{
  g_autofree char *key = g_strdup_printf ("%p %u %s", (void *) self, self->generation, field->name);

  if (lathe_value_get_kind (value) != LATHE_VALUE_BOOL)
    lathe_document_merge_next (lathe_workspace_get_document (self->workspace), key);
  store_value (self, NULL, field->name, lathe_value_ref (value));
}

static void
on_picked (LatheWorkspace *workspace, LatheCell cell, gpointer data)
{
  LatheField *field = data;
  LatheCustomList *self =
    LATHE_CUSTOM_LIST (gtk_widget_get_ancestor (GTK_WIDGET (field), LATHE_TYPE_CUSTOM_LIST));
  g_autoptr (LatheLevel) level = NULL;
  g_autoptr (GArray) here = NULL;

  if (self == NULL)
    return;

  if (field->property->kind == LATHE_PROPERTY_CELL)
    {
      store_value (self, NULL, field->name, lathe_cell_to_value (cell));
      return;
    }

  level = lathe_level_copy (lathe_workspace_get_level (workspace));
  here = lathe_level_list_objects_at (level, lathe_workspace_get_project (workspace), cell);
  if (here->len > 0)
    store_value (
      self, level, field->name,
      lathe_value_new_text (lathe_level_ensure_object_id (level, g_array_index (here, guint, 0))));
  else
    lathe_workspace_toast (workspace, "%s", _ ("There is no object in that cell"));
}

static void
on_pick_requested (LatheCustomList *self, LatheField *field)
{
  const char *prompt =
    field->property->kind == LATHE_PROPERTY_CELL ? _ ("Click a cell") : _ ("Click an object");

  lathe_editor_state_pick_cell (lathe_editor_state_get (self->workspace), prompt, FALSE, on_picked,
                                g_object_ref (field), g_object_unref);
}

static void
on_remove_clicked (LatheCustomList *self, GtkWidget *button)
{
  g_autofree char *name =
    g_strdup (LATHE_FIELD (gtk_widget_get_ancestor (button, LATHE_TYPE_FIELD))->name);

  store (self, NULL, name, NULL, _ ("Remove Property"));
}

static void
on_property_made (GtkWidget *widget, const char *name, const LatheValue *property)
{
  store (LATHE_CUSTOM_LIST (widget), NULL, name, property, _ ("Add Property"));
}

static void
on_add_clicked (LatheCustomList *self)
{
  lathe_ask_for_custom_property (GTK_WIDGET (self), self->shown, on_property_made);
}

static void
add_field (LatheCustomList *self, const char *name, LatheCustomKind kind)
{
  static const LatheProperty declarations[LATHE_CUSTOM_UNKNOWN] = {
    [LATHE_CUSTOM_BOOL] = { .kind = LATHE_PROPERTY_BOOL },
    [LATHE_CUSTOM_INT] = { .kind = LATHE_PROPERTY_INT, .minimum = G_MININT, .maximum = G_MAXINT },
    [LATHE_CUSTOM_TEXT] = { .kind = LATHE_PROPERTY_TEXT },
    [LATHE_CUSTOM_CHOICE] = { .kind = LATHE_PROPERTY_CHOICE },
    [LATHE_CUSTOM_CELL] = { .kind = LATHE_PROPERTY_CELL },
    [LATHE_CUSTOM_OBJECT] = { .kind = LATHE_PROPERTY_CHOICE },
  };
  const LatheProperty *declaration = &declarations[kind];
  const LatheFieldKind *control = kind == LATHE_CUSTOM_FLOAT   ? &lathe_field_real
                                  : kind == LATHE_CUSTOM_COLOR ? &lathe_field_color
                                                               : lathe_field_kind_for (declaration);
  LatheField *field = lathe_field_new (control, declaration, name);
  g_autofree char *deed = g_strdup_printf (_ ("Remove %s"), name);
  GtkWidget *remove = lathe_icon_button_new ("user-trash-symbolic", deed, NULL);

  lathe_field_set_can_pick (field, kind == LATHE_CUSTOM_CELL || kind == LATHE_CUSTOM_OBJECT);
  lathe_field_add_button (field, remove);
  LATHE_FOLLOW (field, "changed", on_field_changed, self);
  LATHE_FOLLOW (field, "pick-requested", on_pick_requested, self);
  LATHE_FOLLOW (remove, "clicked", on_remove_clicked, self);
  gtk_list_box_append (self->list, GTK_WIDGET (field));
}

static LatheValue *
list_options (LatheCustomList *self, const LatheValue *property)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  gboolean of_objects = lathe_custom_property_get_kind (property) == LATHE_CUSTOM_OBJECT;
  const LatheValue *items = of_objects && level != NULL ? lathe_level_get_objects (level)
                                                        : lathe_value_get (property, "choices");
  LatheValue *options = NULL;

  if (of_objects)
    lathe_value_set_text (&options, "", _ ("None"));
  for (guint i = 0; i < lathe_value_count (items); i++)
    {
      const char *id = of_objects ? lathe_value_get_text (lathe_value_at (items, i), "id", NULL)
                                  : lathe_value_as_text (lathe_value_at (items, i), NULL);

      if (id != NULL && *id != '\0')
        lathe_value_set_text (&options, id, id);
    }
  return options;
}

/* Those that any of the owners has, of a kind that we know. */
static LatheValue *
gather (const GPtrArray *owners)
{
  LatheValue *all = NULL;

  for (guint owner = 0; owner < owners->len; owner++)
    {
      const LatheValue *properties = lathe_custom_properties_get (owners->pdata[owner]);

      for (guint i = 0; i < lathe_value_count (properties); i++)
        if (lathe_value_get (all, lathe_value_key_at (properties, i)) == NULL
            && lathe_custom_property_get_kind (lathe_value_at (properties, i))
                 != LATHE_CUSTOM_UNKNOWN)
          lathe_value_set (&all, lathe_value_key_at (properties, i),
                           lathe_value_ref (lathe_value_at (properties, i)));
    }
  return all;
}

static gboolean
need_same_fields (const LatheValue *a, const LatheValue *b)
{
  for (guint i = 0; lathe_value_count (a) == lathe_value_count (b); i++)
    {
      if (i == lathe_value_count (a))
        return TRUE;
      if (!g_str_equal (lathe_value_key_at (a, i), lathe_value_key_at (b, i))
          || lathe_custom_property_get_kind (lathe_value_at (a, i))
               != lathe_custom_property_get_kind (lathe_value_at (b, i)))
        break;
    }
  return FALSE;
}

static void
refresh (LatheCustomList *self)
{
  g_autoptr (GPtrArray) owners = NULL;
  g_autoptr (LatheValue) before = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  owners = list_owners (self);
  before = self->shown;
  self->shown = gather (owners);
  if (!need_same_fields (before, self->shown))
    {
      lathe_field_list_clear (self->list);
      for (guint i = 0; i < lathe_value_count (self->shown); i++)
        add_field (self, lathe_value_key_at (self->shown, i),
                   lathe_custom_property_get_kind (lathe_value_at (self->shown, i)));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->shown != NULL);

  for (guint i = 0; i < lathe_value_count (self->shown); i++)
    {
      LatheField *field = LATHE_FIELD (gtk_list_box_get_row_at_index (self->list, i));
      const LatheValue *property = lathe_value_at (self->shown, i);
      g_autoptr (LatheValue) options = list_options (self, property);
      gboolean is_mixed = FALSE;

      for (guint owner = 0; owner < owners->len; owner++)
        is_mixed |= !lathe_value_equal (
          property,
          lathe_value_get (lathe_custom_properties_get (owners->pdata[owner]), field->name));
      lathe_field_set_options (field, options);
      lathe_field_set_value (field, lathe_value_get (property, "value"), is_mixed);
    }
}

/* What is typed for another owner is another undo step. */
static void
on_owner_changed (LatheCustomList *self)
{
  self->generation++;
  refresh (self);
}

static void
lathe_custom_list_finalize (GObject *object)
{
  LatheCustomList *self = LATHE_CUSTOM_LIST (object);

  lathe_value_unref (self->shown);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (lathe_custom_list_parent_class)->finalize (object);
}

static void
lathe_custom_list_class_init (LatheCustomListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_custom_list_finalize;
}

static void
lathe_custom_list_init (LatheCustomList *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  self->list = lathe_field_list_new ();
  gtk_widget_set_visible (GTK_WIDGET (self->list), FALSE);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
}

GtkWidget *
lathe_custom_list_new (LatheWorkspace *workspace, LatheOwner owner)
{
  const char *labels[] = { _ ("Add Pack Property…"), _ ("Add Level Property…"),
                           _ ("Add Object Property…") };
  LatheCustomList *self = g_object_new (LATHE_TYPE_CUSTOM_LIST, NULL);
  GtkWidget *label = lathe_text_new (labels[owner], NULL);
  GtkWidget *add = g_object_new (
    GTK_TYPE_BUTTON, "has-frame", FALSE, "child",
    lathe_field_line_new (gtk_image_new_from_icon_name ("list-add-symbolic"), label, NULL), NULL);

  self->workspace = g_object_ref (workspace);
  self->owner = owner;
  lathe_set_accessible_name (add, labels[owner]);
  gtk_widget_add_css_class (add, "add-row");
  gtk_box_append (GTK_BOX (self), add);

  LATHE_FOLLOW (add, "clicked", on_add_clicked, self);
  LATHE_FOLLOW (workspace, "project-changed", refresh, self);
  LATHE_FOLLOW (workspace, "level-selected", on_owner_changed, self);
  if (owner == LATHE_OWNER_OBJECTS)
    LATHE_FOLLOW (lathe_editor_state_get (workspace), "selection-changed", on_owner_changed, self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}
