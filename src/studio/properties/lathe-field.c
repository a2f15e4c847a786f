/* The frame of a row that edits one value. */

#include "studio/properties/lathe-field.h"

#include "studio/lathe-widgets.h"

G_DEFINE_FINAL_TYPE (LatheField, lathe_field, GTK_TYPE_LIST_BOX_ROW)

static void
lathe_field_finalize (GObject *object)
{
  LatheField *self = LATHE_FIELD (object);

  g_free (self->name);
  lathe_value_unref (self->options);
  lathe_value_unref (self->value);

  G_OBJECT_CLASS (lathe_field_parent_class)->finalize (object);
}

/* A row that is no stop itself passes the focus to its controls. */
static gboolean
lathe_field_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (widget)), direction);
}

static void
lathe_field_class_init (LatheFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_field_finalize;
  GTK_WIDGET_CLASS (klass)->focus = lathe_field_focus;

  g_signal_new ("changed", LATHE_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("pick-requested", LATHE_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
lathe_field_init (LatheField *self)
{
  g_object_set (self, "activatable", FALSE, "selectable", FALSE, "focusable", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "field");
}

static void
apply_to_all (LatheField *self)
{
  lathe_field_set_by_designer (self, lathe_value_ref (self->value));
}

static void
request_pick (LatheField *self)
{
  g_signal_emit_by_name (self, "pick-requested");
}

static GtkWidget *
new_mixed_button (LatheField *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Mixed: Use This for All"),
                                    "halign", GTK_ALIGN_START, "visible", FALSE, NULL);

  gtk_widget_add_css_class (button, "mixed");
  gtk_widget_set_tooltip_text (button,
                               _ ("The selected objects differ. This is the first one’s value."));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (apply_to_all), self);
  return button;
}

LatheField *
lathe_field_new (const LatheFieldKind *kind, const LatheProperty *property, const char *name)
{
  LatheField *self = g_object_new (LATHE_TYPE_FIELD, NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  GtkWidget *label = lathe_text_new (name, NULL);
  GtkWidget *control;

  self->kind = kind;
  self->property = property;
  self->name = g_strdup (name);
  self->line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  self->mixed_button = new_mixed_button (self);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (self->line, label);

  self->is_showing = TRUE;
  control = kind->create (self);
  self->is_showing = FALSE;

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_box_append (box, GTK_WIDGET (self->line));
  gtk_box_append (kind->is_wide ? box : self->line, control);
  gtk_box_append (box, self->mixed_button);

  if (property->help != NULL && *property->help != '\0')
    {
      GtkWidget *help = lathe_text_new (_ (property->help), "caption");

      gtk_widget_add_css_class (help, "dim-label");
      gtk_label_set_max_width_chars (GTK_LABEL (help), 36);
      gtk_box_append (box, help);
    }
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), GTK_WIDGET (box));
  return self;
}

static void
show (LatheField *self)
{
  self->is_showing = TRUE;
  self->kind->show (self, self->value);
  self->is_showing = FALSE;
  self->is_shown = TRUE;
}

static gboolean
is_same (const LatheValue *a, const LatheValue *b)
{
  return a == NULL || b == NULL ? a == b : lathe_value_equal (a, b);
}

static void
take (LatheValue **slot, LatheValue *value)
{
  lathe_value_unref (*slot);
  *slot = value;
}

void
lathe_field_set_options (LatheField *self, const LatheValue *options)
{
  if (is_same (options, self->options))
    return;

  take (&self->options, lathe_value_ref (options));
  show (self);
}

void
lathe_field_set_value (LatheField *self, const LatheValue *value, gboolean is_mixed)
{
  self->is_mixed = is_mixed;
  gtk_widget_set_visible (self->mixed_button, is_mixed);
  if (self->is_shown && is_same (value, self->value))
    return;

  take (&self->value, lathe_value_ref (value));
  show (self);
}

void
lathe_field_set_by_designer (LatheField *self, LatheValue *value)
{
  g_autoptr (LatheValue) given = value;
  g_autoptr (GObject) held = NULL;

  if (self->is_showing || (!self->is_mixed && is_same (value, self->value)))
    return;

  /* The change may have the whole list made anew. */
  held = g_object_ref (G_OBJECT (self));
  take (&self->value, lathe_value_ref (given));
  self->is_shown = TRUE;
  lathe_field_set_value (self, given, FALSE);
  g_signal_emit_by_name (self, "changed", given);
}

void
lathe_field_offer (LatheField *self, LatheValue *value)
{
  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));

  lathe_field_set_by_designer (self, value);
  if (!self->is_showing)
    show (self);
}

void
lathe_field_add_button (LatheField *self, GtkWidget *button)
{
  gtk_box_append (self->line, button);
}

void
lathe_field_set_can_pick (LatheField *self, gboolean can_pick)
{
  gboolean is_route = self->property->kind == LATHE_PROPERTY_ROUTE;

  if (self->pick_button == NULL && can_pick)
    {
      self->pick_button = lathe_icon_button_new (
        is_route ? "lathe-route-symbolic" : "find-location-symbolic",
        is_route ? _ ("Draw on the Canvas") : _ ("Pick on the Canvas"), NULL);
      g_signal_connect_swapped (self->pick_button, "clicked", G_CALLBACK (request_pick), self);
      lathe_field_add_button (self, self->pick_button);
    }
  if (self->pick_button != NULL)
    gtk_widget_set_visible (self->pick_button, can_pick);
}

GtkWidget *
lathe_field_adopt (LatheField *self, GtkWidget *control, const char *name)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (control);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                    GTK_PHASE_NONE);
    }

  lathe_set_accessible_name (control, name != NULL ? name : self->name);
  if (GTK_IS_DROP_DOWN (control) || GTK_IS_MENU_BUTTON (control))
    lathe_set_accessible_name (gtk_widget_get_first_child (control),
                               name != NULL ? name : self->name);
  if (self->property->help != NULL && *self->property->help != '\0')
    gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    _ (self->property->help), -1);
  return control;
}

GtkListBox *
lathe_field_list_new (void)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  return list;
}

void
lathe_field_list_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    {
      /* A control that loses the focus as it goes must not report a change. */
      if (LATHE_IS_FIELD (row))
        LATHE_FIELD (row)->is_showing = TRUE;
      gtk_list_box_remove (list, GTK_WIDGET (row));
    }
}

GtkWidget *
lathe_field_line_new (GtkWidget *first, GtkWidget *second, const char *css_class)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, css_class != NULL ? 0 : 6);

  gtk_box_append (GTK_BOX (box), first);
  gtk_box_append (GTK_BOX (box), second);
  if (css_class != NULL)
    gtk_widget_add_css_class (box, css_class);
  return box;
}
