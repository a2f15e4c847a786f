/* A list of fields, built from declarations. */

#include "studio/properties/lathe-form.h"

#include "studio/properties/lathe-field.h"

/* In a larger project levels are listed by id, as a title would load each of them. */
#define MOST_TITLES 300

struct _LatheForm
{
  AdwBin parent_instance;

  GPtrArray *fields;
  LatheValue *values;
  LatheValue *defaults;
};

G_DEFINE_FINAL_TYPE (LatheForm, lathe_form, ADW_TYPE_BIN)

static void
lathe_form_finalize (GObject *object)
{
  LatheForm *self = LATHE_FORM (object);

  g_ptr_array_unref (self->fields);
  lathe_value_unref (self->values);
  lathe_value_unref (self->defaults);

  G_OBJECT_CLASS (lathe_form_parent_class)->finalize (object);
}

static void
lathe_form_class_init (LatheFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_form_finalize;

  g_signal_new ("changed", LATHE_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_POINTER);
  g_signal_new ("pick-requested", LATHE_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
lathe_form_init (LatheForm *self)
{
  self->fields = g_ptr_array_new ();
}

static LatheValue *
dup_value (LatheForm *self, const LatheValue *values, const LatheProperty *property)
{
  const LatheValue *value = lathe_value_get (values, property->id);

  if (value == NULL)
    value = lathe_value_get (self->defaults, property->id);
  return value != NULL ? lathe_value_ref (value) : lathe_property_new_default (property);
}

static void
on_field_changed (LatheForm *self, const LatheValue *value, LatheField *field)
{
  const LatheProperty *property = field->property;
  g_autoptr (LatheValue) fallback = dup_value (self, NULL, property);

  if (!(property->flags & LATHE_PROPERTY_REQUIRED) && fallback != NULL
      && lathe_value_equal (value, fallback))
    value = NULL;
  lathe_value_set (&self->values, property->id, lathe_value_ref (value));
  g_signal_emit_by_name (self, "changed", property->id, value);
}

static void
on_pick_requested (LatheForm *self, LatheField *field)
{
  g_signal_emit_by_name (self, "pick-requested", field->property->id);
}

static LatheValue *
list_choices (const LatheProperty *property)
{
  LatheValue *options = NULL;

  LATHE_EACH (choice, property->choices)
    lathe_value_set_text (&options, choice->id, _ (choice->name));
  return options;
}

LatheForm *
lathe_form_new (const LatheProperty *properties)
{
  LatheForm *self = g_object_new (LATHE_TYPE_FORM, NULL);
  GtkListBox *list = lathe_field_list_new ();

  LATHE_EACH (property, properties)
    {
      LatheField *field =
        lathe_field_new (lathe_field_kind_for (property), property, _ (property->name));
      g_autoptr (LatheValue) options = list_choices (property);

      lathe_field_set_options (field, options);
      LATHE_FOLLOW (field, "changed", on_field_changed, self);
      LATHE_FOLLOW (field, "pick-requested", on_pick_requested, self);
      gtk_list_box_append (list, GTK_WIDGET (field));
      g_ptr_array_add (self->fields, field);
    }

  gtk_widget_set_visible (GTK_WIDGET (list), self->fields->len > 0);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (list));
  lathe_form_set_values (self, NULL);
  return self;
}

static LatheValue *
list_levels (const LatheProject *project)
{
  guint count = lathe_project_count_levels (project);
  LatheValue *options = NULL;

  for (guint i = 0; i < count; i++)
    {
      const LatheLevel *level = lathe_project_get_level (project, i);

      lathe_value_set_text (&options, lathe_level_get_id (level),
                            count <= MOST_TITLES ? lathe_level_get_title (level)
                                                 : lathe_level_get_id (level));
    }
  return options;
}

static LatheValue *
list_rows (const LatheProject *project, const LatheProperty *property)
{
  const LatheValue *rows =
    lathe_value_get (lathe_project_get_field (project, "tables"), property->links);
  LatheValue *options = NULL;

  if (property->kind == LATHE_PROPERTY_ENTRY)
    lathe_value_set_text (&options, "", _ ("None"));
  for (guint i = 0; i < lathe_value_count (rows); i++)
    {
      const char *id = lathe_value_get_text (lathe_value_at (rows, i), "id", "");

      lathe_value_set_text (&options, id,
                            lathe_value_get_localized (lathe_value_at (rows, i), "name", id));
    }
  return options;
}

void
lathe_form_set_project (LatheForm *self, const LatheProject *project)
{
  for (guint i = 0; i < self->fields->len; i++)
    {
      LatheField *field = g_ptr_array_index (self->fields, i);
      LathePropertyKind kind = field->property->kind;
      g_autoptr (LatheValue) options = NULL;

      if (kind != LATHE_PROPERTY_LEVEL && kind != LATHE_PROPERTY_ENTRY
          && kind != LATHE_PROPERTY_ENTRIES)
        continue;

      options =
        kind == LATHE_PROPERTY_LEVEL ? list_levels (project) : list_rows (project, field->property);
      lathe_field_set_options (field, options);
    }
}

void
lathe_form_set_can_pick (LatheForm *self, gboolean can_pick)
{
  for (guint i = 0; i < self->fields->len; i++)
    {
      LatheField *field = g_ptr_array_index (self->fields, i);

      if (field->property->kind == LATHE_PROPERTY_ROUTE
          || field->property->kind == LATHE_PROPERTY_CELL)
        lathe_field_set_can_pick (field, can_pick);
    }
}

void
lathe_form_set_defaults (LatheForm *self, const LatheValue *defaults)
{
  g_autoptr (LatheValue) before = self->defaults;

  self->defaults = lathe_value_ref (defaults);
}

void
lathe_form_set_many (LatheForm *self, const LatheValue *const *values, guint n_values)
{
  g_autoptr (LatheValue) before = self->values;

  self->values = n_values > 0 ? lathe_value_ref (values[0]) : NULL;
  for (guint i = 0; i < self->fields->len; i++)
    {
      LatheField *field = g_ptr_array_index (self->fields, i);
      g_autoptr (LatheValue) first = dup_value (self, self->values, field->property);
      gboolean is_mixed = FALSE;

      for (guint other = 1; other < n_values && !is_mixed; other++)
        {
          g_autoptr (LatheValue) value = dup_value (self, values[other], field->property);

          is_mixed = !lathe_value_equal (first, value);
        }
      lathe_field_set_value (field, first, is_mixed);
    }
}

void
lathe_form_set_values (LatheForm *self, const LatheValue *values)
{
  lathe_form_set_many (self, &values, 1);
}

const LatheValue *
lathe_form_get_values (LatheForm *self)
{
  return self->values;
}
