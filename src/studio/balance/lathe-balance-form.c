/* The Balance panel's form, built from a game's bots and settings. */

#include "studio/balance/lathe-balance-parts.h"

#define DEFAULT_GAMES 1000
#define MAX_GAMES 1000000
#define MAX_VALUES 8

struct _LatheBalanceForm
{
  GtkBox parent_instance;

  const LatheRuleSet *rules;
  LatheValue *level_settings;
  GPtrArray *sweepable; /* of LatheProperty, after a NULL for no sweep */
  GtkGrid *grid;
  int n_rows;
  GtkWidget *games;
  GtkWidget *first_bot;
  GtkWidget *other_bots;
  GtkWidget *sweep;
  GtkWidget *values;
};

G_DEFINE_FINAL_TYPE (LatheBalanceForm, lathe_balance_form, GTK_TYPE_BOX)

static guint
get_selected (GtkWidget *drop_down)
{
  return gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down));
}

static const LatheProperty *
get_swept (LatheBalanceForm *self)
{
  return get_selected (self->sweep) < self->sweepable->len
           ? self->sweepable->pdata[get_selected (self->sweep)]
           : NULL;
}

/* The level's own value, and one on each side of it. */
static void
suggest_values (LatheBalanceForm *self)
{
  const LatheProperty *setting = get_swept (self);
  gboolean is_number = setting != NULL && setting->kind == LATHE_PROPERTY_INT;
  g_autoptr (GString) text = g_string_new (NULL);
  int own, step;

  gtk_widget_set_visible (self->values, is_number);
  if (!is_number)
    return;

  own =
    lathe_properties_get_number (self->rules->schema->settings, self->level_settings, setting->id);
  own = CLAMP (own, setting->minimum, setting->maximum);
  step = MAX (own / 4, 1);
  for (int value = own - step; value <= own + step; value += step)
    if (value >= setting->minimum && value <= setting->maximum)
      g_string_append_printf (text, "%s%d", text->len > 0 ? ", " : "", value);
  gtk_editable_set_text (GTK_EDITABLE (self->values), text->str);
}

static void
list_bots (LatheBalanceForm *self, GtkWidget *drop_down)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  LATHE_EACH (bot, lathe_simulator_find (self->rules->id)->bots)
    gtk_string_list_append (names, _ (bot->name));
  gtk_drop_down_set_model (GTK_DROP_DOWN (drop_down), G_LIST_MODEL (names));
}

static void
list_settings (LatheBalanceForm *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *[]){ _ ("Nothing"), NULL });

  g_ptr_array_set_size (self->sweepable, 1);
  LATHE_EACH (setting, self->rules->schema->settings)
    if (setting->kind == LATHE_PROPERTY_INT || setting->kind == LATHE_PROPERTY_BOOL
        || setting->kind == LATHE_PROPERTY_CHOICE)
      {
        g_ptr_array_add (self->sweepable, (gpointer) setting);
        gtk_string_list_append (names, _ (setting->name));
      }
  gtk_drop_down_set_model (GTK_DROP_DOWN (self->sweep), G_LIST_MODEL (names));
}

void
lathe_balance_form_set_level (LatheBalanceForm *self, const LatheLevel *level)
{
  lathe_value_unref (self->level_settings);
  self->level_settings = lathe_value_ref (lathe_level_get_field (level, "settings"));
  if (self->rules == lathe_level_get_rules (level))
    return;

  self->rules = lathe_level_get_rules (level);
  list_settings (self);
  list_bots (self, self->first_bot);
  list_bots (self, self->other_bots);
  gtk_widget_set_visible (self->other_bots, self->rules->seat_to_move != NULL);
  suggest_values (self);
}

static gboolean
read_numbers (const char *text, LatheStudy *study, GError **error)
{
  const LatheProperty *setting = study->setting;
  g_auto (GStrv) words = g_strsplit_set (text, ",; ", -1);
  gboolean is_sound = TRUE;

  for (char **word = words; *word != NULL && is_sound; word++)
    {
      gint64 number;

      if (**word == '\0')
        continue;
      is_sound =
        g_ascii_string_to_signed (*word, 10, setting->minimum, setting->maximum, &number, NULL);
      if (is_sound)
        lathe_value_append (&study->values, lathe_value_new_int (number));
    }

  if (is_sound && study->values != NULL && lathe_value_count (study->values) <= MAX_VALUES)
    return TRUE;
  g_set_error (
    error, LATHE_ERROR, LATHE_ERROR_USAGE,
    _ (
      "The values must be whole numbers from %d to %d, with commas between them, and no more than %d."),
    setting->minimum, setting->maximum, MAX_VALUES);
  return FALSE;
}

gboolean
lathe_balance_form_fill (LatheBalanceForm *self, LatheStudy *study, GError **error)
{
  const LatheBotKind *bots = lathe_simulator_find (self->rules->id)->bots;

  gtk_spin_button_update (GTK_SPIN_BUTTON (self->games));
  study->n_games = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->games));
  study->bots[0] = bots[get_selected (self->first_bot)].id;
  study->bots[1] = bots[get_selected (self->other_bots)].id;
  study->setting = get_swept (self);
  if (study->setting == NULL)
    return TRUE;
  if (study->setting->kind == LATHE_PROPERTY_INT)
    return read_numbers (gtk_editable_get_text (GTK_EDITABLE (self->values)), study, error);

  LATHE_EACH (choice, study->setting->choices)
    lathe_value_append (&study->values, lathe_value_new_text (choice->id));
  for (int truth = 0; truth < 2 && study->setting->kind == LATHE_PROPERTY_BOOL; truth++)
    lathe_value_append (&study->values, lathe_value_new_bool (truth));
  return TRUE;
}

/* Without a @control, it is a drop-down. */
static GtkWidget *
add_row (LatheBalanceForm *self, const char *title, GtkWidget *control)
{
  GtkWidget *label = lathe_text_new (title, NULL);

  control = control != NULL ? control : lathe_art_drop_down_new (title);
  gtk_label_set_max_width_chars (GTK_LABEL (label), 10);
  gtk_label_set_width_chars (GTK_LABEL (label), 9);
  gtk_widget_set_hexpand (control, TRUE);
  lathe_set_accessible_name (control, title);
  g_object_bind_property (control, "visible", label, "visible", G_BINDING_DEFAULT);
  gtk_grid_attach (self->grid, label, 0, self->n_rows, 1, 1);
  gtk_grid_attach (self->grid, control, 1, self->n_rows++, 1, 1);
  return control;
}

static void
lathe_balance_form_finalize (GObject *object)
{
  LatheBalanceForm *self = LATHE_BALANCE_FORM (object);

  lathe_value_unref (self->level_settings);
  g_ptr_array_unref (self->sweepable);
  G_OBJECT_CLASS (lathe_balance_form_parent_class)->finalize (object);
}

static void
lathe_balance_form_class_init (LatheBalanceFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_balance_form_finalize;
}

static void
lathe_balance_form_init (LatheBalanceForm *self)
{
  self->sweepable = g_ptr_array_new ();
  self->grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 8, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->grid));

  self->games = add_row (self, _ ("Games"), gtk_spin_button_new_with_range (1, MAX_GAMES, 100));
  self->first_bot = add_row (self, _ ("Bot"), NULL);
  self->other_bots = add_row (self, _ ("Its rivals"), NULL);
  self->sweep = add_row (self, _ ("Sweep"), NULL);
  self->values =
    add_row (self, _ ("Values"),
             g_object_new (GTK_TYPE_ENTRY, "width-chars", 8, "max-width-chars", 8, NULL));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->games), DEFAULT_GAMES);
  LATHE_FOLLOW (self->sweep, "notify::selected", suggest_values, self);
}
