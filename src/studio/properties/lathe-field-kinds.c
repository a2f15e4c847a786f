/* The control for each kind of value. */

#include <math.h>

#include "studio/lathe-dialogs.h"
#include "studio/lathe-widgets.h"
#include "studio/properties/lathe-field.h"

/* Bool */

static void
on_switched (LatheField *field)
{
  lathe_field_set_by_designer (
    field, lathe_value_new_bool (gtk_switch_get_active (GTK_SWITCH (field->parts[0]))));
}

static GtkWidget *
create_bool (LatheField *field)
{
  field->parts[0] = lathe_field_adopt (field, gtk_switch_new (), NULL);
  LATHE_FOLLOW (field->parts[0], "notify::active", on_switched, field);
  return field->parts[0];
}

static void
show_bool (LatheField *field, const LatheValue *value)
{
  gtk_switch_set_active (GTK_SWITCH (field->parts[0]), lathe_value_as_bool (value, FALSE));
}

/* Int */

static GtkWidget *
new_spin (LatheField *field, const char *name, double minimum, double maximum, GCallback changed)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (minimum, MAX (minimum, maximum), 1);

  g_object_set (spin, "width-chars", 3, "max-width-chars", maximum > 999 ? 5 : 3, NULL);
  LATHE_FOLLOW (spin, "value-changed", changed, field);
  return lathe_field_adopt (field, spin, name);
}

static int
get_spin (LatheField *field, int part)
{
  return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (field->parts[part]));
}

static void
on_int_changed (LatheField *field)
{
  gboolean is_left_out =
    field->parts[1] != NULL && gtk_check_button_get_active (GTK_CHECK_BUTTON (field->parts[1]));

  gtk_widget_set_sensitive (field->parts[0], !is_left_out);
  lathe_field_set_by_designer (field,
                               is_left_out ? NULL : lathe_value_new_int (get_spin (field, 0)));
}

static GtkWidget *
create_int (LatheField *field)
{
  const LatheProperty *property = field->property;

  field->parts[0] =
    new_spin (field, NULL, property->minimum, property->maximum, G_CALLBACK (on_int_changed));
  if (!(property->flags & LATHE_PROPERTY_OPTIONAL))
    return field->parts[0];

  field->parts[1] = gtk_check_button_new_with_label (
    property->default_text != NULL ? _ (property->default_text) : _ ("Automatic"));
  gtk_widget_set_hexpand (field->parts[1], TRUE);
  LATHE_FOLLOW (field->parts[1], "toggled", on_int_changed, field);
  return lathe_field_line_new (field->parts[1], field->parts[0], NULL);
}

static void
show_int (LatheField *field, const LatheValue *value)
{
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (field->parts[0]),
                             lathe_value_as_real (value, field->property->default_number));
  if (field->parts[1] != NULL)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (field->parts[1]), value == NULL);
}

/* Cell */

static void
on_cell_changed (LatheField *field)
{
  lathe_field_set_by_designer (
    field, lathe_cell_to_value (LATHE_CELL (get_spin (field, 0), get_spin (field, 1))));
}

static GtkWidget *
create_cell (LatheField *field)
{
  g_autofree char *column = g_strdup_printf (_ ("Column of %s"), field->name);
  g_autofree char *row = g_strdup_printf (_ ("Row of %s"), field->name);
  GtkWidget *line;

  field->parts[0] = new_spin (field, column, 0, LATHE_MAX_SIDE - 1, G_CALLBACK (on_cell_changed));
  field->parts[1] = new_spin (field, row, 0, LATHE_MAX_SIDE - 1, G_CALLBACK (on_cell_changed));
  line = lathe_field_line_new (field->parts[0], field->parts[1], NULL);
  gtk_box_set_homogeneous (GTK_BOX (line), TRUE);
  return line;
}

static void
show_cell (LatheField *field, const LatheValue *value)
{
  LatheCell cell = { 0, 0 };

  lathe_cell_from_value (value, &cell);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (field->parts[0]), cell.x);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (field->parts[1]), cell.y);
}

/* Text, and a real number as text, which keeps all its digits */

static GtkWidget *
new_entry (LatheField *field, GCallback changed)
{
  field->parts[0] = g_object_new (GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", 11,
                                  "hexpand", field->kind->is_wide, NULL);
  LATHE_FOLLOW (field->parts[0], "changed", changed, field);
  return lathe_field_adopt (field, field->parts[0], NULL);
}

static void
on_text_changed (LatheField *field)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (field->parts[0]));
  g_autofree char *letters =
    field->property->kind == LATHE_PROPERTY_ROUTE ? g_ascii_strup (text, -1) : NULL;

  lathe_field_set_by_designer (field, lathe_value_new_text (letters != NULL ? letters : text));
}

static void
on_suggestion_chosen (LatheField *field, GVariant *id)
{
  gtk_editable_set_text (GTK_EDITABLE (field->parts[0]), g_variant_get_string (id, NULL));
}

static GtkWidget *
create_text (LatheField *field)
{
  GtkWidget *entry = new_entry (field, G_CALLBACK (on_text_changed));
  g_autoptr (GSimpleActionGroup) actions = NULL;
  g_autoptr (GSimpleAction) suggest = NULL;
  g_autoptr (GMenu) menu = NULL;
  GtkWidget *button;

  if (field->property->choices == NULL)
    return entry;

  menu = g_menu_new ();
  LATHE_EACH (choice, field->property->choices)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (choice->name), NULL);

      g_menu_item_set_action_and_target (item, "field.suggest", "s", choice->id);
      g_menu_append_item (menu, item);
    }

  actions = g_simple_action_group_new ();
  suggest = g_simple_action_new ("suggest", G_VARIANT_TYPE_STRING);
  LATHE_FOLLOW (suggest, "activate", on_suggestion_chosen, field);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (suggest));
  gtk_widget_insert_action_group (GTK_WIDGET (field), "field", G_ACTION_GROUP (actions));
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", menu, NULL);
  lathe_name_control (button, _ ("Suggestions"));
  gtk_editable_set_max_width_chars (GTK_EDITABLE (entry), 7);
  return lathe_field_line_new (entry, button, "linked");
}

static void
show_text (LatheField *field, const LatheValue *value)
{
  gtk_editable_set_text (GTK_EDITABLE (field->parts[0]), lathe_value_as_text (value, ""));
}

static void
on_real_changed (LatheField *field)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (field->parts[0]));
  char *end;
  double number = g_strtod (text, &end);
  gboolean is_number = end != text && *end == '\0' && isfinite (number);

  lathe_set_css_class (field->parts[0], "error", !is_number);
  if (is_number)
    lathe_field_set_by_designer (field, lathe_value_new_real (number));
}

static GtkWidget *
create_real (LatheField *field)
{
  return new_entry (field, G_CALLBACK (on_real_changed));
}

static void
show_real (LatheField *field, const LatheValue *value)
{
  g_autofree char *text = g_strdup_printf ("%.15g", lathe_value_as_real (value, 0));

  gtk_editable_set_text (GTK_EDITABLE (field->parts[0]), text);
}

/* Colour */

static guint
to_byte (float channel)
{
  return (guint) lroundf (channel * 255);
}

static void
on_color_changed (LatheField *field)
{
  g_autoptr (GdkRGBA) color = NULL;
  g_autofree char *text = NULL;

  g_object_get (field->parts[0], "rgba", &color, NULL);
  text = g_strdup_printf ("#%02x%02x%02x%02x", to_byte (color->red), to_byte (color->green),
                          to_byte (color->blue), to_byte (color->alpha));
  lathe_field_set_by_designer (
    field, lathe_value_new_text_sized (text, to_byte (color->alpha) == 255 ? 7 : 9));
}

static GtkWidget *
create_color (LatheField *field)
{
  field->parts[0] = lathe_color_button_new (field->name);
  LATHE_FOLLOW (field->parts[0], "notify::rgba", on_color_changed, field);
  return field->parts[0];
}

static void
show_color (LatheField *field, const LatheValue *value)
{
  GdkRGBA color = { 0, 0, 0, 1 };

  gdk_rgba_parse (&color, lathe_value_as_text (value, "#000000"));
  g_object_set (field->parts[0], "rgba", &color, NULL);
}

/* Direction */

static void
on_direction_clicked (LatheField *field, GtkWidget *button)
{
  lathe_field_set_by_designer (field, lathe_value_new_text (gtk_widget_get_name (button)));
}

static GtkWidget *
create_direction (LatheField *field)
{
  const char *const buttons[][3] = {
    { "L", "pan-start-symbolic", _ ("Left") },
    { "U", "pan-up-symbolic", _ ("Up") },
    { "D", "pan-down-symbolic", _ ("Down") },
    { "R", "pan-end-symbolic", _ ("Right") },
  };
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (box, "linked");
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      GtkWidget *button =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", buttons[i][0], "icon-name", buttons[i][1],
                      "group", gtk_widget_get_first_child (box), NULL);

      gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
      lathe_name_control (button, buttons[i][2]);
      LATHE_FOLLOW (button, "clicked", on_direction_clicked, field);
      gtk_box_append (GTK_BOX (box), button);
    }
  return field->parts[0] = lathe_field_adopt (field, box, NULL);
}

static void
show_direction (LatheField *field, const LatheValue *value)
{
  for (GtkWidget *button = gtk_widget_get_first_child (field->parts[0]); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_toggle_button_set_active (
      GTK_TOGGLE_BUTTON (button),
      g_ascii_strcasecmp (gtk_widget_get_name (button), lathe_value_as_text (value, "")) == 0);
}

const LatheFieldKind lathe_field_real = { create_real, show_real };
const LatheFieldKind lathe_field_color = { create_color, show_color };

const LatheFieldKind *
lathe_field_kind_for (const LatheProperty *property)
{
  static const LatheFieldKind truth = { create_bool, show_bool };
  static const LatheFieldKind number = { create_int, show_int };
  static const LatheFieldKind optional_number = { create_int, show_int, .is_wide = TRUE };
  static const LatheFieldKind word = { create_text, show_text };
  static const LatheFieldKind prose = { create_text, show_text, .is_wide = TRUE };
  static const LatheFieldKind direction = { create_direction, show_direction };
  static const LatheFieldKind cell = { create_cell, show_cell, .is_wide = TRUE };

  switch (property->kind)
    {
    case LATHE_PROPERTY_BOOL:
      return &truth;
    case LATHE_PROPERTY_INT:
      return (property->flags & LATHE_PROPERTY_OPTIONAL) ? &optional_number : &number;
    case LATHE_PROPERTY_DIRECTION:
      return &direction;
    case LATHE_PROPERTY_CELL:
      return &cell;
    case LATHE_PROPERTY_PATTERN:
      return &lathe_field_beats;
    case LATHE_PROPERTY_CHOICE:
    case LATHE_PROPERTY_LEVEL:
    case LATHE_PROPERTY_ENTRY:
      return &lathe_field_choice;
    case LATHE_PROPERTY_ENTRIES:
      return &lathe_field_entries;
    default:
      return (property->flags & LATHE_PROPERTY_TRANSLATED) ? &prose : &word;
    }
}
