/* The controls for values that are chosen among a field's options. */

#include "studio/lathe-widgets.h"
#include "studio/properties/lathe-field.h"

/* One of the options */

static void
set_up_option (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
    item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void
bind_option (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static GtkWidget *
new_drop_down (LatheField *field, const char *name, GCallback chosen)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkWidget *drop_down =
    gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)),
                       gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string"));

  /* The usual label would make the panel as wide as the longest name. */
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_option), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_option), NULL);
  gtk_drop_down_set_factory (GTK_DROP_DOWN (drop_down), factory);
  LATHE_FOLLOW (drop_down, "notify::selected", chosen, field);
  return lathe_field_adopt (field, drop_down, name);
}

/* Lists the options, and then @last if it is given. */
static void
list_options (LatheField *field, GtkWidget *drop_down, const char *last)
{
  GListModel *model = gtk_drop_down_get_model (GTK_DROP_DOWN (drop_down));
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  gboolean is_same;

  for (guint i = 0; i < lathe_value_count (field->options); i++)
    g_ptr_array_add (names,
                     (gpointer) lathe_value_as_text (lathe_value_at (field->options, i), ""));
  if (last != NULL)
    g_ptr_array_add (names, (gpointer) last);

  is_same = names->len == g_list_model_get_n_items (model);
  for (guint i = 0; is_same && i < names->len; i++)
    is_same =
      g_str_equal (names->pdata[i], gtk_string_list_get_string (GTK_STRING_LIST (model), i));

  gtk_drop_down_set_enable_search (GTK_DROP_DOWN (drop_down), names->len > 12);
  g_ptr_array_add (names, NULL);
  if (!is_same)
    gtk_string_list_splice (GTK_STRING_LIST (model), 0, g_list_model_get_n_items (model),
                            (const char *const *) names->pdata);
}

/* NULL for the entry after the options. */
static const char *
get_chosen (LatheField *field, GtkWidget *drop_down)
{
  guint position = gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down));

  return position < lathe_value_count (field->options)
           ? lathe_value_key_at (field->options, position)
           : NULL;
}

static void
on_option_chosen (LatheField *field)
{
  if (get_chosen (field, field->parts[0]) != NULL)
    lathe_field_set_by_designer (field, lathe_value_new_text (get_chosen (field, field->parts[0])));
}

static GtkWidget *
create_choice (LatheField *field)
{
  return field->parts[0] = new_drop_down (field, NULL, G_CALLBACK (on_option_chosen));
}

static void
show_choice (LatheField *field, const LatheValue *value)
{
  const char *id = lathe_value_as_text (value, "");
  guint count = lathe_value_count (field->options);
  g_autofree char *stranger = NULL;
  guint position = 0;

  while (position < count && !g_str_equal (lathe_value_key_at (field->options, position), id))
    position++;
  if (position == count)
    stranger = *id != '\0' ? g_strdup_printf (_ ("%s (missing)"), id) : g_strdup (_ ("None"));

  list_options (field, field->parts[0], stranger);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (field->parts[0]), position);
}

/* Some of the options, in order */

static void
on_entry_removed (LatheField *field, GtkWidget *button)
{
  LatheValue *entries = lathe_value_ref (field->value);
  guint index = 0;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    index++;
  lathe_value_remove (&entries, index);
  lathe_field_offer (field, entries);
  gtk_widget_grab_focus (field->parts[1]);
}

static void
on_entry_chosen (LatheField *field)
{
  const char *id = get_chosen (field, field->parts[1]);
  LatheValue *entries;

  if (id == NULL)
    return;

  entries = lathe_value_ref (field->value);
  lathe_value_append (&entries, lathe_value_new_text (id));
  lathe_field_offer (field, entries);
}

static GtkWidget *
create_entries (LatheField *field)
{
  GtkWidget *box;

  field->parts[0] = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  field->parts[1] = new_drop_down (field, NULL, G_CALLBACK (on_entry_chosen));
  box = lathe_field_line_new (field->parts[0], field->parts[1], NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (box), GTK_ORIENTATION_VERTICAL);
  return box;
}

static void
show_entries (LatheField *field, const LatheValue *value)
{
  int most = field->property->maximum;

  lathe_box_clear (GTK_BOX (field->parts[0]));
  for (guint i = 0; i < lathe_value_count (value); i++)
    {
      const char *id = lathe_value_as_text (lathe_value_at (value, i), "");
      const char *name = lathe_value_get_text (field->options, id, id);
      g_autofree char *deed = g_strdup_printf (_ ("Remove %s"), name);
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand",
                                       TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      GtkWidget *button = g_object_new (
        GTK_TYPE_BUTTON, "has-frame", FALSE, "child",
        lathe_field_line_new (label, gtk_image_new_from_icon_name ("list-remove-symbolic"), NULL),
        NULL);

      lathe_name_control (button, deed);
      LATHE_FOLLOW (button, "clicked", on_entry_removed, field);
      gtk_box_append (GTK_BOX (field->parts[0]), button);
    }

  list_options (field, field->parts[1], _ ("Add…"));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (field->parts[1]), lathe_value_count (field->options));
  gtk_widget_set_sensitive (field->parts[1], most <= 0 || (int) lathe_value_count (value) < most);
}

const LatheFieldKind lathe_field_choice = { create_choice, show_choice };
const LatheFieldKind lathe_field_entries = { create_entries, show_entries, .is_wide = TRUE };
