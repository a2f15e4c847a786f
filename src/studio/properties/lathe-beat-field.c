/* The control for a pattern: a row of beats, each with a slider for its digit. */

#include "studio/lathe-widgets.h"
#include "studio/properties/lathe-field.h"

#define BEATS_A_LINE 8

enum
{
  GRID,
  FEWER,
  MORE,
};

static GtkRange *
get_slider (LatheField *field, int beat)
{
  return GTK_RANGE (gtk_grid_get_child_at (GTK_GRID (field->parts[GRID]), beat % BEATS_A_LINE,
                                           beat / BEATS_A_LINE));
}

static GString *
read_sliders (LatheField *field)
{
  GString *digits = g_string_new (NULL);
  GtkRange *slider;

  while ((slider = get_slider (field, digits->len)) != NULL)
    g_string_append_c (digits, '0' + (int) (gtk_range_get_value (slider) + 0.5));
  return digits;
}

static void
on_slid (LatheField *field)
{
  g_autoptr (GString) digits = read_sliders (field);

  lathe_field_set_by_designer (field, lathe_value_new_text (digits->str));
}

static void
on_length_changed (LatheField *field, GtkWidget *button)
{
  g_autoptr (GString) digits = read_sliders (field);

  if (button == field->parts[FEWER])
    g_string_truncate (digits, digits->len - 1);
  else
    g_string_append_c (digits, digits->len > 0 ? digits->str[digits->len - 1] : '1');
  lathe_field_offer (field, lathe_value_new_text (digits->str));
}

/* Typing a digit sets the beat and goes on to the next. */
static gboolean
on_key_pressed (GtkWidget *slider, guint key)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));

  if (digit < 0)
    return FALSE;

  gtk_range_set_value (GTK_RANGE (slider), digit);
  if (gtk_widget_get_next_sibling (slider) != NULL)
    gtk_widget_grab_focus (gtk_widget_get_next_sibling (slider));
  return TRUE;
}

static void
add_slider (LatheField *field, int beat)
{
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_VERTICAL, 0, 9, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  g_autofree char *name = g_strdup_printf (_ ("Beat %d"), beat);

  g_object_set (slider, "inverted", TRUE, "draw-value", TRUE, "value-pos", GTK_POS_BOTTOM,
                "round-digits", 0, "height-request", 104, NULL);
  gtk_range_set_increments (GTK_RANGE (slider), 1, 1);
  LATHE_FOLLOW (slider, "value-changed", on_slid, field);
  LATHE_FOLLOW (keys, "key-pressed", on_key_pressed, slider);
  gtk_widget_add_controller (slider, keys);
  gtk_grid_attach (GTK_GRID (field->parts[GRID]), lathe_field_adopt (field, slider, name),
                   beat % BEATS_A_LINE, beat / BEATS_A_LINE, 1, 1);
}

static GtkWidget *
create (LatheField *field)
{
  field->parts[GRID] =
    g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "halign", GTK_ALIGN_START, NULL);
  field->parts[FEWER] = lathe_icon_button_new ("list-remove-symbolic", _ ("Remove Beat"), NULL);
  field->parts[MORE] = lathe_icon_button_new ("list-add-symbolic", _ ("Add Beat"), NULL);
  gtk_widget_add_css_class (field->parts[GRID], "beats");

  for (int part = FEWER; part <= MORE; part++)
    {
      LATHE_FOLLOW (field->parts[part], "clicked", on_length_changed, field);
      lathe_field_add_button (field, field->parts[part]);
    }
  return field->parts[GRID];
}

static void
show (LatheField *field, const LatheValue *value)
{
  const char *digits = lathe_value_as_text (value, "");
  int length = MIN ((int) strlen (digits), field->property->maximum);

  for (int beat = 0; beat < field->property->maximum; beat++)
    {
      if (beat < length && get_slider (field, beat) == NULL)
        add_slider (field, beat);

      if (beat < length)
        gtk_range_set_value (get_slider (field, beat), MAX (g_ascii_digit_value (digits[beat]), 0));
      else if (get_slider (field, beat) != NULL)
        gtk_grid_remove (GTK_GRID (field->parts[GRID]), GTK_WIDGET (get_slider (field, beat)));
    }

  gtk_widget_set_sensitive (field->parts[FEWER], length > MAX (field->property->minimum, 1));
  gtk_widget_set_sensitive (field->parts[MORE], length < field->property->maximum);
}

const LatheFieldKind lathe_field_beats = { create, show, .is_wide = TRUE };
