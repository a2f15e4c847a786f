/* The dialog that asks for the name and the type of a new custom property. */

#include "studio/properties/lathe-custom-dialog.h"

#include "document/editing/lathe-custom-properties.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-widgets.h"
#include "studio/properties/lathe-field.h"

typedef struct
{
  GtkWidget *parent;
  LatheValue *taken;
  LatheCustomPropertyFunc made;
  GtkWindow *window;
  GtkEditable *name;
  AdwComboRow *kind;
  GtkEditable *choices;
  GtkWidget *accept;
} Dialog;

static void
free_dialog (gpointer data)
{
  Dialog *self = data;

  g_clear_weak_pointer (&self->parent);
  lathe_value_unref (self->taken);
  g_free (self);
}

static LatheValue *
read_choices (Dialog *self)
{
  g_auto (GStrv) words = g_strsplit (gtk_editable_get_text (self->choices), ",", -1);
  LatheValue *choices = NULL;

  for (char **word = words; *word != NULL; word++)
    if (*g_strstrip (*word) != '\0')
      lathe_value_append (&choices, lathe_value_new_text (*word));
  return choices;
}

static char *
dup_name (Dialog *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
}

static void
validate (Dialog *self)
{
  gboolean is_choice = adw_combo_row_get_selected (self->kind) == LATHE_CUSTOM_CHOICE;
  g_autoptr (LatheValue) choices = read_choices (self);
  g_autofree char *name = dup_name (self);
  gboolean is_taken = lathe_value_get (self->taken, name) != NULL;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->name),
                                 is_taken ? _ ("This Name Is Taken") : _ ("Name"));
  lathe_set_css_class (GTK_WIDGET (self->name), "error", is_taken);
  gtk_widget_set_visible (GTK_WIDGET (self->choices), is_choice);
  gtk_widget_set_sensitive (self->accept,
                            *name != '\0' && !is_taken && (!is_choice || choices != NULL));
}

static void
on_accepted (Dialog *self)
{
  LatheCustomKind kind = adw_combo_row_get_selected (self->kind);
  LatheValue *choices = kind == LATHE_CUSTOM_CHOICE ? read_choices (self) : NULL;
  g_autoptr (LatheValue) property =
    lathe_custom_property_new (kind, lathe_value_ref (lathe_value_at (choices, 0)));
  g_autofree char *name = dup_name (self);

  lathe_value_set (&property, "choices", choices);
  if (self->parent != NULL)
    self->made (self->parent, name, property);
  gtk_window_destroy (self->window);
}

static GtkEditable *
add_entry (Dialog *self, GtkListBox *list, const char *title)
{
  GtkWidget *row =
    g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, "activates-default", TRUE, NULL);

  lathe_set_accessible_name (gtk_editable_get_delegate (GTK_EDITABLE (row)), title);
  g_signal_connect_swapped (row, "changed", G_CALLBACK (validate), self);
  gtk_list_box_append (list, row);
  return GTK_EDITABLE (row);
}

void
lathe_ask_for_custom_property (GtkWidget *parent,
                               const LatheValue *taken,
                               LatheCustomPropertyFunc made)
{
  const char *kinds[LATHE_CUSTOM_UNKNOWN + 1] = {
    [LATHE_CUSTOM_BOOL] = _ ("Yes or No"),
    [LATHE_CUSTOM_INT] = _ ("Whole Number"),
    [LATHE_CUSTOM_FLOAT] = _ ("Decimal Number"),
    [LATHE_CUSTOM_TEXT] = _ ("Text"),
    [LATHE_CUSTOM_COLOR] = _ ("Colour"),
    [LATHE_CUSTOM_CHOICE] = _ ("Choice"),
    [LATHE_CUSTOM_CELL] = _ ("Cell"),
    [LATHE_CUSTOM_OBJECT] = _ ("Object"),
  };
  g_autoptr (GtkStringList) model = gtk_string_list_new (kinds);
  GtkListBox *list = lathe_field_list_new ();
  Dialog *self = g_new0 (Dialog, 1);

  g_set_weak_pointer (&self->parent, parent);
  self->taken = lathe_value_ref (taken);
  self->made = made;
  self->accept = gtk_button_new_with_mnemonic (_ ("_Add"));
  self->name = add_entry (self, list, _ ("Name"));
  self->kind = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Type"), "model", model, NULL);
  adw_combo_row_set_selected (self->kind, LATHE_CUSTOM_TEXT);
  gtk_list_box_append (list, GTK_WIDGET (self->kind));
  self->choices = add_entry (self, list, _ ("Choices, Apart by Commas"));
  g_signal_connect_swapped (self->kind, "notify::selected", G_CALLBACK (validate), self);
  g_signal_connect_swapped (self->accept, "clicked", G_CALLBACK (on_accepted), self);
  validate (self);

  lathe_set_margins (GTK_WIDGET (list), 18);
  gtk_widget_set_size_request (GTK_WIDGET (list), 340, -1);
  self->window = lathe_dialog_new (parent, _ ("New Property"), GTK_WIDGET (list), self->accept);
  g_object_set_data_full (G_OBJECT (self->window), "dialog", self, free_dialog);
  gtk_window_present (self->window);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}
