/* The declared properties of the selected objects, or of the object on the brush. */

#include "studio/properties/lathe-object-form.h"

#include "document/editing/lathe-objects.h"
#include "studio/editor/lathe-object-edits.h"
#include "studio/editor/lathe-swatch.h"
#include "studio/lathe-widgets.h"
#include "studio/properties/lathe-form.h"

#define MOST_TYPES 24

struct _LatheObjectForm
{
  GtkBox parent_instance;

  LatheWorkspace *workspace;
  LatheEditorState *state;
  GtkWidget *swatch;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *help;
  GtkBox *types; /* a button for each type in a mixed selection */
  LatheForm *form;
  GArray *properties; /* of LatheProperty, as the form has them; it owns this */
};

G_DEFINE_FINAL_TYPE (LatheObjectForm, lathe_object_form, GTK_TYPE_BOX)

static const GArray *
get_selected (LatheObjectForm *self)
{
  return lathe_editor_state_get_selection (self->state)->objects;
}

static const LatheValue *
get_brush_object (LatheObjectForm *self)
{
  const LatheClip *brush = lathe_editor_state_get_brush (self->state);

  return brush != NULL && lathe_editor_state_get_tool (self->state) <= LATHE_TOOL_FILL
           ? lathe_clip_get_object (brush)
           : NULL;
}

static void
on_changed (LatheObjectForm *self, const char *id, const LatheValue *value)
{
  const LatheProperty *property =
    lathe_properties_find ((LatheProperty *) self->properties->data, id);
  /* The default is spelt out, since custom types among the objects may each have another. */
  g_autoptr (LatheValue) given =
    value != NULL ? lathe_value_ref (value) : lathe_property_new_default (property);
  g_autoptr (LatheValue) object = lathe_value_ref (get_brush_object (self));
  g_autoptr (LatheClip) brush = NULL;

  if (get_selected (self)->len > 0)
    lathe_set_selected_property (self->workspace, id, given);
  else if (object != NULL)
    {
      lathe_object_set_property (&object, lathe_workspace_get_project (self->workspace), property,
                                 g_steal_pointer (&given));
      brush = lathe_clip_new_object (lathe_workspace_get_rule_set (self->workspace), object);
      lathe_editor_state_set_brush (self->state, brush);
    }
}

static void
on_pick_requested (LatheObjectForm *self, const char *id)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  const LatheValue *first =
    lathe_value_at (lathe_level_get_objects (level), g_array_index (get_selected (self), guint, 0));
  const LatheObjectType *type = lathe_object_find_type (
    first, lathe_workspace_get_project (self->workspace), lathe_level_get_schema (level));

  lathe_pick_selected_property (self->workspace, lathe_properties_find (type->properties, id));
}

static GArray *
list_shared_properties (const GPtrArray *objects,
                        const LatheProject *project,
                        const LatheSchema *schema)
{
  GArray *shared = g_array_new (TRUE, TRUE, sizeof (LatheProperty));

  for (guint i = 0; i < objects->len; i++)
    {
      const LatheObjectType *type = lathe_object_find_type (objects->pdata[i], project, schema);
      const LatheProperty *list = type != NULL ? type->properties : NULL;

      if (i == 0)
        LATHE_EACH (property, list)
          g_array_append_vals (shared, property, 1);

      for (guint n = shared->len; n-- > 0;)
        {
          const LatheProperty *property = &g_array_index (shared, LatheProperty, n);
          const LatheProperty *twin = lathe_properties_find (list, property->id);

          if (twin == NULL || twin->kind != property->kind || twin->choices != property->choices)
            g_array_remove_index (shared, n);
        }
    }
  return shared;
}

static gboolean
are_alike (const GArray *a, const GArray *b)
{
  for (guint i = 0; a->len == b->len && i < a->len; i++)
    if (g_array_index (a, LatheProperty, i).id != g_array_index (b, LatheProperty, i).id
        || g_array_index (a, LatheProperty, i).help != g_array_index (b, LatheProperty, i).help
        || g_array_index (a, LatheProperty, i).default_number
             != g_array_index (b, LatheProperty, i).default_number)
      return FALSE;
  return a->len == b->len;
}

static void
ensure_form (LatheObjectForm *self, GArray *properties)
{
  if (self->form != NULL && are_alike (self->properties, properties))
    return;

  if (self->form != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->form, self);
      gtk_box_remove (GTK_BOX (self), GTK_WIDGET (self->form));
    }

  self->properties = properties;
  self->form = lathe_form_new ((LatheProperty *) properties->data);
  g_object_set_data_full (G_OBJECT (self->form), "properties", g_array_ref (properties),
                          (GDestroyNotify) g_array_unref);
  gtk_widget_set_visible (GTK_WIDGET (self->form), properties->len > 0);
  LATHE_FOLLOW (self->form, "changed", on_changed, self);
  LATHE_FOLLOW (self->form, "pick-requested", on_pick_requested, self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->form));
}

static void
on_type_clicked (LatheObjectForm *self, GtkWidget *button)
{
  const LatheValue *objects = lathe_level_get_objects (lathe_workspace_get_level (self->workspace));
  const GArray *selected = get_selected (self);
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < selected->len; i++)
    if (g_str_equal (
          lathe_object_get_type_id (lathe_value_at (objects, g_array_index (selected, guint, i))),
          gtk_widget_get_name (button)))
      g_array_append_val (kept, g_array_index (selected, guint, i));
  lathe_editor_state_select_objects (self->state, (guint *) kept->data, kept->len);
}

static void
add_type_button (LatheObjectForm *self, const LatheValue *sample, guint count)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (self->workspace);
  const char *type_name = lathe_object_get_name (sample, project, rules->schema);
  g_autofree char *text = g_strdup_printf ("%u × %s", count, type_name);
  g_autofree char *name = g_strdup_printf (_ ("Select Only “%s”"), type_name);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *swatch = lathe_swatch_new (24);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", row, "has-frame", FALSE, "name",
                                    lathe_object_get_type_id (sample), NULL);

  lathe_swatch_show_object (swatch, project, rules, sample);
  gtk_box_append (GTK_BOX (row), swatch);
  gtk_box_append (GTK_BOX (row), lathe_text_new (text, "body"));
  lathe_name_control (button, name);
  LATHE_FOLLOW (button, "clicked", on_type_clicked, self);
  gtk_box_append (self->types, button);
}

/* Objects of several types share few properties, so each type is offered on its own. Returns how
 * many types there are. */
static guint
show_types (LatheObjectForm *self, const GPtrArray *objects)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) samples = g_ptr_array_new ();

  for (guint i = 0; i < objects->len; i++)
    {
      const char *id = lathe_object_get_type_id (objects->pdata[i]);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, id));

      if (g_hash_table_insert (counts, (gpointer) id, GUINT_TO_POINTER (count + 1)))
        g_ptr_array_add (samples, objects->pdata[i]);
    }

  lathe_box_clear (self->types);
  gtk_widget_set_visible (GTK_WIDGET (self->types), samples->len > 1);
  for (guint i = 0; samples->len > 1 && i < MIN (samples->len, MOST_TYPES); i++)
    add_type_button (self, samples->pdata[i],
                     GPOINTER_TO_UINT (
                       g_hash_table_lookup (counts, lathe_object_get_type_id (samples->pdata[i]))));
  return samples->len;
}

static void
show_heading (LatheObjectForm *self, const GPtrArray *objects, const LatheRuleSet *rules)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  const LatheValue *first = objects->pdata[0];
  const LatheObjectType *type = lathe_object_find_type (first, project, rules->schema);
  LatheCell cell = lathe_object_get_cell (first);
  g_autofree char *subtitle = NULL;
  gboolean is_one_type = show_types (self, objects) == 1;

  if (get_selected (self)->len == 0)
    subtitle = g_strdup (_ ("On the brush"));
  else if (objects->len == 1)
    subtitle = g_strdup_printf (_ ("At %d, %d"), cell.x, cell.y);
  else
    subtitle =
      g_strdup_printf (ngettext ("%u selected", "%u selected", objects->len), objects->len);

  gtk_label_set_text (self->title, is_one_type
                                     ? lathe_object_get_name (first, project, rules->schema)
                                     : _ ("Several Types"));
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_label_set_text (self->help, type == NULL         ? _ ("The rules do not know this type.")
                                  : type->help != NULL ? _ (type->help)
                                                       : "");
  if (type == NULL
      && lathe_project_find_custom_type (project, lathe_object_get_type_id (first)) != NULL)
    gtk_label_set_text (self->help, _ ("Scenery, which the rules ignore."));
  gtk_widget_set_visible (GTK_WIDGET (self->help), is_one_type);
  lathe_swatch_show_object (self->swatch, project, rules, first);
}

static void
refresh (LatheObjectForm *self)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (self->workspace);
  const GArray *selected = get_selected (self);
  g_autoptr (GPtrArray) objects = g_ptr_array_new ();
  g_autoptr (GPtrArray) resolved =
    g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_value_unref);
  g_autoptr (GArray) properties = NULL;

  for (guint i = 0; rules != NULL && i < selected->len; i++)
    g_ptr_array_add (objects,
                     (gpointer) lathe_value_at (
                       lathe_level_get_objects (lathe_workspace_get_level (self->workspace)),
                       g_array_index (selected, guint, i)));
  if (rules != NULL && selected->len == 0 && get_brush_object (self) != NULL)
    g_ptr_array_add (objects, (gpointer) get_brush_object (self));

  gtk_widget_set_visible (GTK_WIDGET (self), objects->len > 0);
  if (objects->len == 0)
    return;

  for (guint i = 0; i < objects->len; i++)
    g_ptr_array_add (resolved, lathe_project_resolve_object (project, objects->pdata[i]));

  properties = list_shared_properties (objects, project, rules->schema);
  show_heading (self, objects, rules);
  ensure_form (self, properties);
  lathe_form_set_project (self->form, project);
  lathe_form_set_can_pick (self->form, selected->len > 0);
  lathe_form_set_many (self->form, (const LatheValue *const *) resolved->pdata, resolved->len);
}

static void
lathe_object_form_finalize (GObject *object)
{
  g_object_unref (LATHE_OBJECT_FORM (object)->workspace);
  G_OBJECT_CLASS (lathe_object_form_parent_class)->finalize (object);
}

static void
lathe_object_form_class_init (LatheObjectFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_object_form_finalize;
}

static void
lathe_object_form_init (LatheObjectForm *self)
{
  GtkBox *heading = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);

  self->swatch = lathe_swatch_new (36);
  self->title = GTK_LABEL (lathe_text_new ("", "heading"));
  self->subtitle = GTK_LABEL (lathe_text_new ("", "caption"));
  self->help = GTK_LABEL (lathe_text_new ("", "caption"));
  gtk_label_set_max_width_chars (self->help, 36);
  gtk_widget_add_css_class (GTK_WIDGET (self->subtitle), "dim-label");

  gtk_box_append (words, GTK_WIDGET (self->title));
  gtk_box_append (words, GTK_WIDGET (self->subtitle));
  gtk_box_append (heading, self->swatch);
  gtk_box_append (heading, GTK_WIDGET (words));
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (heading));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->help));
  self->types = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->types));
}

GtkWidget *
lathe_object_form_new (LatheWorkspace *workspace)
{
  LatheObjectForm *self = g_object_new (LATHE_TYPE_OBJECT_FORM, NULL);

  self->workspace = g_object_ref (workspace);
  self->state = lathe_editor_state_get (workspace);
  LATHE_FOLLOW (self->state, "selection-changed", refresh, self);
  LATHE_FOLLOW (self->state, "brush-changed", refresh, self);
  LATHE_FOLLOW (self->state, "tool-changed", refresh, self);
  LATHE_FOLLOW (workspace, "project-changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}
