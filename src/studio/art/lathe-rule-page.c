/* Edits an auto-tile set's pattern rules: their order, patterns, chances and tiles. */

#include <math.h>

#include "document/art/lathe-auto-layer.h"
#include "studio/art/lathe-art-dialogs.h"

#define SIDE 5

#define LATHE_TYPE_RULE_PAGE (lathe_rule_page_get_type ())
G_DECLARE_FINAL_TYPE (LatheRulePage, lathe_rule_page, LATHE, RULE_PAGE, GtkBox)

struct _LatheRulePage
{
  GtkBox parent_instance;

  LatheSetEditor editor;
  LatheArt *art;
  int current;
  GtkListBox *rules;
  GtkWidget *details;
  GtkDropDown *test;
  GtkWidget *cells[SIDE * SIDE];
  LatheForm *form;
  GtkListBox *variants;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (LatheRulePage, lathe_rule_page, GTK_TYPE_BOX)

static const LatheProperty properties[] = {
  { "chance", N_ ("Chance"), N_ ("In how many of a hundred cells that fit it applies."),
    LATHE_PROPERTY_INT, .default_number = 100, .maximum = 100 },
  { "flip_x", N_ ("Also Mirrored"), N_ ("It fits left to right too, with its tile flipped."),
    LATHE_PROPERTY_BOOL },
  { "flip_y", N_ ("Also Upside Down"), N_ ("It fits top to bottom too, with its tile flipped."),
    LATHE_PROPERTY_BOOL },
  { "stop", N_ ("Stop Here"),
    N_ ("Otherwise later rules and the cell's shape show under its tile."), LATHE_PROPERTY_BOOL,
    .default_number = TRUE },
  { "off", N_ ("Switched Off"), N_ ("It is kept, but never applies."), LATHE_PROPERTY_BOOL },
  { NULL },
};

static const LatheValue *
get_rules (LatheRulePage *self)
{
  const LatheValue *rules = lathe_value_get (lathe_set_editor_get (&self->editor), "rules");

  return lathe_value_get_kind (rules) == LATHE_VALUE_ARRAY ? rules : NULL;
}

static const LatheValue *
get_rule (LatheRulePage *self)
{
  return lathe_value_at (get_rules (self), self->current);
}

static LatheValue **
edit_rule (LatheRulePage *self, LatheValue **set)
{
  return lathe_value_edit_at (lathe_value_edit (set, "rules"), self->current);
}

static const LatheTerrain *
get_terrains (LatheRulePage *self)
{
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (self->editor.workspace);

  return rules != NULL ? rules->schema->terrains : NULL;
}

/* What the rules call a terrain: its symbol, or its number where they run an auto-layer. */
static int
get_value (LatheRulePage *self, char symbol)
{
  const LatheLevel *level = lathe_workspace_get_level (self->editor.workspace);

  for (guint i = 0; level != NULL && i < lathe_level_get_art_layers (level)->len; i++)
    {
      LatheLayerView view;

      lathe_layer_view_init (&view, level, i);
      if (view.follows != NULL && view.auto_set == self->editor.number)
        return lathe_auto_layer_find_number (&view, symbol);
    }

  return symbol == lathe_workspace_get_rule_set (self->editor.workspace)->schema->blank
           ? 0
           : (guchar) symbol;
}

/* The entry for the choice at @position of the drop-down: these two, then each terrain. */
static int
get_test (LatheRulePage *self, guint position)
{
  int value;

  if (position < 2)
    return position == 0 ? LATHE_MATCH_SAME : LATHE_MATCH_FILLED;

  value = get_value (self, get_terrains (self)[position - 2].symbol);
  return value != 0 ? value : -LATHE_MATCH_FILLED;
}

static int
get_side (const LatheValue *pattern)
{
  int side = (int) lround (sqrt ((double) lathe_value_count (pattern)));

  return side % 2 == 1 && side <= LATHE_MAX_PATTERN_SIDE ? side : 0;
}

/* @x and @y count from the middle. */
static int
get_entry (const LatheValue *pattern, int x, int y)
{
  int side = get_side (pattern);
  gint64 entry =
    lathe_value_as_int (lathe_value_at (pattern, (y + side / 2) * side + x + side / 2), 0);

  return side > 0 && MAX (ABS (x), ABS (y)) <= side / 2 ? (int) CLAMP (entry, -G_MAXINT, G_MAXINT)
                                                        : 0;
}

static void
show_cell (LatheRulePage *self, int index, int entry)
{
  int wanted = ABS (entry), column = index % SIDE + 1, row = index / SIDE + 1;
  g_autofree char *number = g_strdup_printf ("%d", wanted);
  const char *subject = wanted == LATHE_MATCH_SAME     ? _ ("Like the Middle")
                        : wanted == LATHE_MATCH_FILLED ? _ ("Not Empty")
                                                       : number;
  g_autofree char *sign = g_strdup (entry == 0                     ? ""
                                    : wanted == LATHE_MATCH_SAME   ? "="
                                    : wanted == LATHE_MATCH_FILLED ? "■"
                                                                   : number);
  g_autofree char *text = NULL, *name = NULL;

  LATHE_EACH (terrain, get_terrains (self))
    if (wanted != 0 && get_value (self, terrain->symbol) == wanted)
      {
        subject = _ (terrain->name);
        g_free (sign);
        sign = g_strndup (&terrain->symbol, 1);
      }

  text =
    entry == -LATHE_MATCH_SAME ? g_strdup ("≠") : g_strconcat (entry < 0 ? "¬" : "", sign, NULL);
  name = entry == 0 ? g_strdup_printf (_ ("Column %d, row %d: any cell"), column, row)
         : entry > 0
           ? g_strdup_printf (_ ("Column %d, row %d: must be “%s”"), column, row, subject)
           : g_strdup_printf (_ ("Column %d, row %d: must not be “%s”"), column, row, subject);
  lathe_art_cell_set (self->cells[index], text, name);
  lathe_set_css_class (self->cells[index], "wanted", entry > 0);
  lathe_set_css_class (self->cells[index], "unwanted", entry < 0);
}

static LatheTile
get_variant_tile (const LatheValue *rule, size_t index)
{
  return lathe_tile_from_value (
    lathe_value_get (lathe_value_at (lathe_value_get (rule, "tiles"), index), "tile"));
}

static void
on_weight_changed (LatheRulePage *self, GtkSpinButton *spin)
{
  LatheValue *set;

  if (self->is_updating)
    return;

  set = lathe_set_editor_begin (&self->editor);
  lathe_value_set_real (lathe_value_edit_at (lathe_value_edit (edit_rule (self, &set), "tiles"),
                                             lathe_art_row_find (GTK_WIDGET (spin))),
                        "weight", gtk_spin_button_get_value (spin));
  lathe_set_editor_commit (&self->editor, set, "weight");
}

static void
on_remove_variant (LatheRulePage *self, GtkWidget *button)
{
  LatheValue *set = lathe_set_editor_begin (&self->editor);

  lathe_value_remove (lathe_value_edit (edit_rule (self, &set), "tiles"),
                      lathe_art_row_find (button));
  lathe_set_editor_commit (&self->editor, set, NULL);
}

static void
fill_variant_row (gpointer self, GtkBox *box)
{
  GtkWidget *weight = lathe_art_weight_new ();

  lathe_art_fill_set_row (self, box);
  g_signal_connect_swapped (weight, "value-changed", G_CALLBACK (on_weight_changed), self);
  gtk_box_append (box, weight);
  lathe_art_add_button (box, "user-trash-symbolic", _ ("Remove Tile"),
                        G_CALLBACK (on_remove_variant), self);
}

static void
show_details (LatheRulePage *self, const LatheValue *rule)
{
  const LatheValue *tiles = lathe_value_get (rule, "tiles");
  guint count = lathe_value_get_kind (tiles) == LATHE_VALUE_ARRAY ? lathe_value_count (tiles) : 0;
  g_autoptr (LatheValue) values = lathe_value_ref (rule);

  for (int i = 0; i < SIDE * SIDE; i++)
    show_cell (
      self, i,
      get_entry (lathe_value_get (rule, "pattern"), i % SIDE - SIDE / 2, i / SIDE - SIDE / 2));

  lathe_value_set_int (&values, "chance", lround (lathe_art_get_share (rule, "chance") * 100));
  lathe_form_set_values (self->form, values);

  lathe_art_list_resize (self->variants, count, fill_variant_row, self);
  for (guint i = 0; i < count; i++)
    {
      lathe_tile_image_set (lathe_art_row_get (self->variants, i, 0), self->art,
                            get_variant_tile (rule, i));
      lathe_art_caption_set (lathe_art_row_get (self->variants, i, 1), _ ("Weight"), NULL);
      gtk_spin_button_set_value (lathe_art_row_get (self->variants, i, 2),
                                 lathe_value_get_real (lathe_value_at (tiles, i), "weight", 1));
    }
}

static void
update (LatheRulePage *self)
{
  const LatheValue *rules = get_rules (self);
  int count = (int) lathe_value_count (rules);

  self->is_updating = TRUE;
  self->current = CLAMP (self->current, 0, MAX (count - 1, 0));
  lathe_art_follow (&self->art, lathe_workspace_get_project (self->editor.workspace));
  lathe_art_list_resize (self->rules, count, lathe_art_fill_set_row, self);
  for (int i = 0; i < count; i++)
    {
      const LatheValue *rule = lathe_value_at (rules, i);
      g_autofree char *title = g_strdup_printf (_ ("Rule %d"), i + 1);

      lathe_tile_image_set (lathe_art_row_get (self->rules, i, 0), self->art,
                            get_variant_tile (rule, 0));
      lathe_art_caption_set (lathe_art_row_get (self->rules, i, 1), title,
                             lathe_value_get_bool (rule, "off", FALSE) ? _ ("Switched Off")
                             : get_variant_tile (rule, 0) == 0         ? _ ("It has no tile")
                                                                       : NULL);
    }

  gtk_list_box_select_row (self->rules, gtk_list_box_get_row_at_index (self->rules, self->current));
  gtk_widget_set_visible (self->details, count > 0);
  if (count > 0)
    show_details (self, get_rule (self));
  self->is_updating = FALSE;
}

static void
on_rule_selected (LatheRulePage *self, GtkListBoxRow *row)
{
  if (self->is_updating || row == NULL)
    return;

  self->current = gtk_list_box_row_get_index (row);
  update (self);
}

/* Any cell, then the test, then its opposite. */
static void
on_cell_clicked (LatheRulePage *self, GtkWidget *button)
{
  const LatheValue *old = lathe_value_get (get_rule (self), "pattern");
  int radius = MAX (get_side (old), SIDE) / 2;
  int test = get_test (self, gtk_drop_down_get_selected (self->test));
  LatheValue *set = lathe_set_editor_begin (&self->editor), *pattern = NULL;

  for (int y = -radius; y <= radius; y++)
    for (int x = -radius; x <= radius; x++)
      {
        int entry = get_entry (old, x, y);

        if (MAX (ABS (x), ABS (y)) <= SIDE / 2
            && self->cells[(y + SIDE / 2) * SIDE + x + SIDE / 2] == button)
          entry = entry == test ? -test : entry == -test ? 0 : test;
        lathe_value_append (&pattern, lathe_value_new_int (entry));
      }

  lathe_value_set (edit_rule (self, &set), "pattern", pattern);
  lathe_set_editor_commit (&self->editor, set, NULL);
}

static void
on_form_changed (LatheRulePage *self, const char *id, const LatheValue *value)
{
  LatheValue *set = lathe_set_editor_begin (&self->editor);

  if (value != NULL && g_str_equal (id, "chance"))
    lathe_value_set_real (edit_rule (self, &set), id, lathe_value_as_real (value, 100) / 100);
  else
    lathe_value_set (edit_rule (self, &set), id, value != NULL ? lathe_value_ref (value) : NULL);
  lathe_set_editor_commit (&self->editor, set, id);
}

static void
add_selected_tiles (LatheRulePage *self, LatheValue **rule)
{
  LatheCell size;
  g_autofree LatheTile *tiles = lathe_sheet_view_dup_tiles (self->editor.sheet, &size);

  for (int i = 0; i < size.x * size.y; i++)
    if (tiles[i] != 0)
      {
        LatheValue *variant = NULL;

        lathe_value_set (&variant, "tile", lathe_tile_to_value (tiles[i]));
        lathe_value_append (lathe_value_edit (rule, "tiles"), variant);
      }
}

static void
on_add_variants (LatheRulePage *self)
{
  LatheValue *set = lathe_set_editor_begin (&self->editor);

  add_selected_tiles (self, edit_rule (self, &set));
  lathe_set_editor_commit (&self->editor, set, NULL);
}

/* Each rule gets a salt, so that it keeps its random choices when it changes places. */
static LatheValue *
dup_salted_rules (LatheRulePage *self, gint64 *next_salt)
{
  LatheValue *rules = lathe_value_new_array ();

  *next_salt = 0;
  for (size_t i = 0; i < lathe_value_count (get_rules (self)); i++)
    {
      LatheValue *rule = lathe_value_ref (lathe_value_at (get_rules (self), i));
      gint64 salt = lathe_value_get_int (rule, "salt", (gint64) i);

      lathe_value_set_int (&rule, "salt", salt);
      lathe_value_append (&rules, rule);
      *next_salt = MAX (*next_salt, MIN (salt, G_MAXINT) + 1);
    }

  return rules;
}

static void
commit_rules (LatheRulePage *self, LatheValue *rules, int current)
{
  LatheValue *set = lathe_set_editor_begin (&self->editor);

  self->current = current;
  lathe_value_set (&set, "rules", rules);
  lathe_set_editor_commit (&self->editor, set, NULL);
}

static void
on_add (LatheRulePage *self)
{
  gint64 salt;
  LatheValue *rules = dup_salted_rules (self, &salt), *rule = NULL;

  lathe_value_append (lathe_value_edit (&rule, "pattern"), lathe_value_new_int (0));
  lathe_value_set_int (&rule, "salt", salt);
  add_selected_tiles (self, &rule);
  lathe_value_append (&rules, rule);
  commit_rules (self, rules, (int) lathe_value_count (rules) - 1);
}

/* A @step of 0 removes the rule. */
static void
move_rule (LatheRulePage *self, int step)
{
  int place = self->current + step;
  LatheValue *rules, *rule;
  gint64 salt;

  if (place < 0 || place >= (int) lathe_value_count (get_rules (self)))
    return;

  rules = dup_salted_rules (self, &salt);
  rule = lathe_value_ref (lathe_value_at (rules, self->current));
  lathe_value_remove (&rules, self->current);
  if (step != 0)
    lathe_value_insert (&rules, place, rule);
  else
    lathe_value_unref (rule);
  commit_rules (self, rules, place);
}

static void
on_raise (LatheRulePage *self)
{
  move_rule (self, -1);
}

static void
on_lower (LatheRulePage *self)
{
  move_rule (self, 1);
}

static void
on_remove (LatheRulePage *self)
{
  move_rule (self, 0);
}

static void
on_follow_terrain (LatheRulePage *self)
{
  LatheValue *fields = NULL;

  if (lathe_workspace_get_level (self->editor.workspace) == NULL)
    return;

  lathe_value_set_text (&fields, "name",
                        lathe_value_get_text (lathe_set_editor_get (&self->editor), "name", ""));
  lathe_value_set_int (&fields, "auto_set", self->editor.number);
  lathe_layer_add (self->editor.workspace, fields);
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
}

GtkWidget *
lathe_rule_page_new (const LatheSetEditor *editor)
{
  LatheRulePage *self = g_object_new (LATHE_TYPE_RULE_PAGE, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 8, NULL);
  GtkStringList *tests = GTK_STRING_LIST (gtk_drop_down_get_model (self->test));

  self->editor = *editor;
  gtk_string_list_append (tests, _ ("Like the Middle"));
  gtk_string_list_append (tests, _ ("Not Empty"));
  LATHE_EACH (terrain, get_terrains (self))
    gtk_string_list_append (tests, _ (terrain->name));

  g_signal_connect_object (editor->workspace, "project-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}

static void
lathe_rule_page_dispose (GObject *object)
{
  LatheRulePage *self = LATHE_RULE_PAGE (object);

  self->is_updating = TRUE;
  g_clear_pointer (&self->art, lathe_art_unref);

  G_OBJECT_CLASS (lathe_rule_page_parent_class)->dispose (object);
}

static void
lathe_rule_page_class_init (LatheRulePageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lathe_rule_page_dispose;
}

static GtkWidget *
build_pattern (LatheRulePage *self)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *side = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *grid = lathe_art_cells_new ();

  for (int i = 0; i < SIDE * SIDE; i++)
    {
      self->cells[i] = gtk_button_new ();
      lathe_set_css_class (self->cells[i], "middle", i == SIDE * SIDE / 2);
      g_signal_connect_swapped (self->cells[i], "clicked", G_CALLBACK (on_cell_clicked), self);
      gtk_grid_attach (GTK_GRID (grid), self->cells[i], i % SIDE, i / SIDE, 1, 1);
    }

  self->test = GTK_DROP_DOWN (lathe_art_drop_down_new (_ ("What to Test For")));
  gtk_box_append (side, GTK_WIDGET (self->test));
  gtk_box_append (
    side,
    lathe_text_new (
      _ ("Click a cell once if it must be this, twice if it must not, and again to ignore it."),
      "caption"));
  gtk_box_append (row, grid);
  gtk_box_append (row, GTK_WIDGET (side));

  return GTK_WIDGET (row);
}

static void
lathe_rule_page_init (LatheRulePage *self)
{
  GtkBox *bar = lathe_art_add_heading (GTK_BOX (self), _ ("Rules, First on Top"));
  GtkBox *details = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));

  lathe_art_add_button (bar, "go-up-symbolic", _ ("Raise Rule"), G_CALLBACK (on_raise), self);
  lathe_art_add_button (bar, "go-down-symbolic", _ ("Lower Rule"), G_CALLBACK (on_lower), self);
  lathe_art_add_button (bar, "user-trash-symbolic", _ ("Remove Rule"), G_CALLBACK (on_remove),
                        self);
  lathe_art_add_button (bar, "list-add-symbolic", _ ("Add a Rule for the Selected Tiles"),
                        G_CALLBACK (on_add), self);
  self->rules = lathe_art_list_new (_ ("Pattern Rules"), GTK_SELECTION_BROWSE);
  g_signal_connect_swapped (self->rules, "row-selected", G_CALLBACK (on_rule_selected), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rules));

  self->details = GTK_WIDGET (details);
  self->form = lathe_form_new (properties);
  self->variants = lathe_art_list_new (_ ("Tiles"), GTK_SELECTION_NONE);
  g_signal_connect_swapped (self->form, "changed", G_CALLBACK (on_form_changed), self);
  gtk_box_append (details, build_pattern (self));
  lathe_art_add_button (lathe_art_add_heading (details, _ ("Tiles")), "list-add-symbolic",
                        _ ("Add the Selected Tiles"), G_CALLBACK (on_add_variants), self);
  gtk_box_append (details, GTK_WIDGET (self->variants));
  gtk_box_append (details, GTK_WIDGET (self->form));
  lathe_art_add_button (details, NULL, _ ("Run These Rules on the Level's Terrain"),
                        G_CALLBACK (on_follow_terrain), self);
  gtk_box_append (GTK_BOX (self), self->details);
}
