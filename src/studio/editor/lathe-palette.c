/* The palette: a brush for each terrain, object type and height that the rule set declares, and for
 * each of the project's own types. */

#include "document/editing/lathe-objects.h"
#include "studio/editor/lathe-editor-state.h"
#include "studio/editor/lathe-swatch.h"
#include "studio/lathe-actions.h"
#include "studio/lathe-panel.h"
#include "studio/lathe-widgets.h"

#define SWATCH_SIZE 28
#define MAX_HEIGHT 9

#define LATHE_TYPE_PALETTE (lathe_palette_get_type ())
G_DECLARE_FINAL_TYPE (LathePalette, lathe_palette, LATHE, PALETTE, GtkBox)

typedef struct
{
  GtkToggleButton *button;
  LatheClip *brush;
  char *name;
  const LatheProperty *variant; /* what sets it apart from the other entries of its type */
} Entry;

struct _LathePalette
{
  GtkBox parent_instance;

  LatheWorkspace *workspace;
  LatheEditorState *state;
  const LatheRuleSet *rules;
  LatheValue *fields; /* of the project, as they were when the entries were made */

  GtkWidget *swatch;
  GtkLabel *title;
  GtkBox *groups;
  GHashTable *boxes; /* by heading */
  GArray *entries;
  int chosen; /* among the entries, or -1 */
};

G_DEFINE_FINAL_TYPE (LathePalette, lathe_palette, GTK_TYPE_BOX)

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  lathe_clip_unref (entry->brush);
  g_free (entry->name);
}

static gboolean
matches (LathePalette *self, const Entry *entry, const LatheClip *brush)
{
  const LatheValue *object = lathe_clip_get_object (brush);
  const LatheValue *sample = lathe_clip_get_object (entry->brush);

  if (brush->parts != entry->brush->parts)
    return FALSE;
  if (sample == NULL)
    return lathe_level_equal (brush->content, entry->brush->content);

  return g_str_equal (lathe_object_get_type_id (object), lathe_object_get_type_id (sample))
         && (entry->variant == NULL
             || g_str_equal (lathe_value_get_text (object, entry->variant->id, ""),
                             lathe_value_get_text (sample, entry->variant->id, "")));
}

static void
show_brush (LathePalette *self)
{
  const LatheClip *brush = lathe_editor_state_get_brush (self->state);
  g_autofree char *stamp = NULL;

  self->chosen = -1;
  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, i);

      if (brush != NULL && matches (self, entry, brush))
        self->chosen = i;
      gtk_toggle_button_set_active (entry->button, self->chosen == (int) i);
    }

  if (brush != NULL)
    stamp = g_strdup_printf (brush->parts == LATHE_PART_TILES ? _ ("Tiles, %d × %d")
                                                              : _ ("Stamp, %d × %d"),
                             brush->shape->bounds.width, brush->shape->bounds.height);
  gtk_label_set_text (self->title, self->chosen >= 0
                                     ? g_array_index (self->entries, Entry, self->chosen).name
                                   : stamp != NULL ? stamp
                                                   : _ ("No Brush"));
  lathe_swatch_show (self->swatch, lathe_workspace_get_project (self->workspace), brush);
}

static void
on_clicked (LathePalette *self, GtkToggleButton *button)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (g_array_index (self->entries, Entry, i).button == button)
      lathe_editor_state_set_brush (self->state, g_array_index (self->entries, Entry, i).brush);
}

static GtkFlowBox *
ensure_group (LathePalette *self, const char *heading)
{
  GtkFlowBox *box = g_hash_table_lookup (self->boxes, heading);
  GtkWidget *label;

  if (box != NULL)
    return box;

  label = lathe_text_new (heading, "caption-heading");
  box =
    g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "min-children-per-line",
                  6, "max-children-per-line", 12, "homogeneous", TRUE, NULL);
  gtk_widget_add_css_class (label, "dim-label");
  lathe_set_accessible_name (box, heading);
  gtk_box_append (self->groups, label);
  gtk_box_append (self->groups, GTK_WIDGET (box));
  g_hash_table_insert (self->boxes, (gpointer) heading, box);
  return box;
}

/* Takes over @brush. The texts are translated. */
static void
add_entry (LathePalette *self,
           const char *heading,
           LatheClip *brush,
           const char *name,
           const char *help,
           const LatheProperty *variant)
{
  GtkWidget *swatch = lathe_swatch_new (SWATCH_SIZE);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", swatch, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);
  g_autofree char *tooltip = g_markup_printf_escaped ("<b>%s</b>\n%s", name, help);
  Entry entry = { GTK_TOGGLE_BUTTON (button), brush, g_strdup (name), variant };

  lathe_swatch_show (swatch, lathe_workspace_get_project (self->workspace), brush);
  gtk_widget_set_tooltip_markup (button, tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, help, -1);
  LATHE_FOLLOW (button, "clicked", on_clicked, self);
  gtk_flow_box_append (ensure_group (self, heading), button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  g_array_append_val (self->entries, entry);
}

static const char *
translate_help (const char *help)
{
  return help != NULL && *help != '\0' ? _ (help) : "";
}

/* A type whose shape is a choice, as a pipe's is, has an entry for each shape. */
static void
add_type (LathePalette *self, const LatheObjectType *type)
{
  const char *heading = type->group != NULL ? _ (type->group) : _ ("Objects");
  g_autoptr (LatheValue) object = lathe_object_new_default (type->id, NULL, self->rules->schema);

  LATHE_EACH (property, type->properties)
    if ((property->flags & LATHE_PROPERTY_TURNS) && (property->flags & LATHE_PROPERTY_REQUIRED))
      {
        LATHE_EACH (choice, property->choices)
          {
            g_autofree char *name =
              g_strdup_printf (_ ("%s: %s"), _ (type->name), _ (choice->name));

            lathe_value_set_text (&object, property->id, choice->id);
            add_entry (self, heading, lathe_clip_new_object (self->rules, object), name,
                       translate_help (type->help), property);
          }
        return;
      }
  add_entry (self, heading, lathe_clip_new_object (self->rules, object), _ (type->name),
             translate_help (type->help), NULL);
}

static void
add_custom_types (LathePalette *self)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  const LatheValue *types = lathe_project_get_field (project, "object_types");

  for (guint i = 0; i < lathe_value_count (types); i++)
    {
      const char *id = lathe_value_get_text (lathe_value_at (types, i), "id", "");
      const LatheObjectType *base = lathe_project_resolve_type (project, self->rules->schema, id);
      g_autoptr (LatheValue) object = lathe_object_new_default (id, project, self->rules->schema);

      if (lathe_object_type_is_custom (id)
          && (base != NULL || lathe_value_get (lathe_value_at (types, i), "behaves_as") == NULL))
        add_entry (self, _ ("Own Types"), lathe_clip_new_object (self->rules, object),
                   lathe_object_get_name (object, project, self->rules->schema),
                   base != NULL ? translate_help (base->help)
                                : _ ("Scenery, which the rules ignore."),
                   NULL);
    }
}

static void
add_entries (LathePalette *self)
{
  const LatheSchema *schema = self->rules->schema;

  LATHE_EACH (terrain, schema->terrains)
    add_entry (self, _ ("Terrain"), lathe_clip_new_terrain (self->rules, terrain->symbol),
               _ (terrain->name), translate_help (terrain->help), NULL);
  LATHE_EACH (type, schema->object_types)
    add_type (self, type);
  add_custom_types (self);

  for (int height = 1; schema->has_heights && height <= MAX_HEIGHT; height++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Height %u"), height);

      add_entry (self, _ ("Heights"), lathe_clip_new_height (self->rules, height), name,
                 _ ("Raises or lowers the ground."), NULL);
    }

  if (self->rules->abilities & (LATHE_CAN_SOLVE | LATHE_CAN_GENERATE))
    add_entry (
      self, _ ("Markers"), lathe_clip_new_pin (self->rules), _ ("Pin"),
      _ (
        "Variations and suggestions leave a pinned cell as it is. The eraser takes pins out while this is the brush."),
      NULL);
}

static void
follow_project (LathePalette *self)
{
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (self->workspace);
  const LatheValue *fields =
    lathe_project_get_fields (lathe_workspace_get_project (self->workspace));

  if (rules == self->rules && fields == self->fields)
    return;

  self->rules = rules;
  lathe_value_unref (self->fields);
  self->fields = lathe_value_ref (fields);
  g_array_set_size (self->entries, 0);
  g_hash_table_remove_all (self->boxes);
  lathe_box_clear (self->groups);
  if (rules != NULL)
    add_entries (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self), rules != NULL);
  show_brush (self);
}

static GtkWidget *
get_button (LathePalette *self, int index)
{
  return GTK_WIDGET (g_array_index (self->entries, Entry, index).button);
}

/* The nearest entry in the next row up (-1) or down (1), whichever group that is in. */
static int
find_in_next_row (LathePalette *self, int from, int step)
{
  float least = G_MAXFLOAT;
  int nearest = from;

  for (int i = 0; i < (int) self->entries->len; i++)
    {
      graphene_rect_t box;
      float cost;

      if (!gtk_widget_compute_bounds (get_button (self, i), get_button (self, from), &box)
          || box.origin.y * (float) step < box.size.height / 2)
        continue;

      cost = 100 * ABS (box.origin.y) + ABS (box.origin.x);
      if (cost < least)
        {
          least = cost;
          nearest = i;
        }
    }
  return nearest;
}

/* A flow box swallows the arrow keys, but moves only among children that take the focus. */
static gboolean
on_key_pressed (LathePalette *self, guint keyval)
{
  gboolean is_rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int direction = lathe_direction_from_arrow_key (keyval);
  int count = (int) self->entries->len;
  int index = 0;

  while (index < count && !gtk_widget_is_focus (get_button (self, index)))
    index++;
  if (direction < 0 || index == count)
    return GDK_EVENT_PROPAGATE;

  if (direction == LATHE_UP || direction == LATHE_DOWN)
    index = find_in_next_row (self, index, direction == LATHE_UP ? -1 : 1);
  else
    index = (index + count + ((direction == LATHE_RIGHT) != is_rtl ? 1 : -1)) % count;
  gtk_widget_grab_focus (get_button (self, index));
  return GDK_EVENT_STOP;
}

static gboolean
lathe_palette_grab_focus (GtkWidget *widget)
{
  LathePalette *self = LATHE_PALETTE (widget);

  return self->entries->len > 0 && gtk_widget_grab_focus (get_button (self, MAX (self->chosen, 0)));
}

static void
lathe_palette_finalize (GObject *object)
{
  LathePalette *self = LATHE_PALETTE (object);

  g_array_unref (self->entries);
  g_hash_table_unref (self->boxes);
  lathe_value_unref (self->fields);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (lathe_palette_parent_class)->finalize (object);
}

static void
lathe_palette_class_init (LathePaletteClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_palette_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = lathe_palette_grab_focus;
}

static void
lathe_palette_init (LathePalette *self)
{
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
  self->boxes = g_hash_table_new (g_str_hash, g_str_equal);
  self->swatch = lathe_swatch_new (20);
  self->title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  self->groups = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_widget_add_css_class (GTK_WIDGET (self->title), "heading");
  gtk_widget_add_css_class (header, "palette-header");
  gtk_widget_add_css_class (GTK_WIDGET (self->groups), "palette");
  gtk_box_append (GTK_BOX (header), self->swatch);
  gtk_box_append (GTK_BOX (header), GTK_WIDGET (self->title));
  gtk_box_append (
    GTK_BOX (header),
    lathe_icon_button_new ("list-add-symbolic", _ ("Own Object Types"), "win.object-types"));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  LATHE_FOLLOW (keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller (GTK_WIDGET (self->groups), keys);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
  gtk_box_append (GTK_BOX (self), header);
  gtk_box_append (GTK_BOX (self), lathe_scroller_new (GTK_WIDGET (self->groups)));
}

static GtkWidget *
create (LatheWorkspace *workspace)
{
  LathePalette *self = g_object_new (LATHE_TYPE_PALETTE, NULL);

  self->workspace = g_object_ref (workspace);
  self->state = lathe_editor_state_get (workspace);
  LATHE_FOLLOW (self->state, "brush-changed", show_brush, self);
  LATHE_FOLLOW (workspace, "level-changed", follow_project, self);
  LATHE_FOLLOW (workspace, "project-changed", follow_project, self);
  follow_project (self);
  return GTK_WIDGET (self);
}

const LathePanel lathe_panel_palette = { "palette", LATHE_PLACE_PALETTE, N_ ("Palette"),
                                         .create = create };

/* A step of 0 puts the focus on the brush in hand. */
static void
step_brush (LatheWorkspace *workspace, int step)
{
  LathePalette *self = lathe_workspace_find_part (workspace, LATHE_TYPE_PALETTE);
  int count = self != NULL ? (int) self->entries->len : 0;
  const Entry *entry;

  if (count == 0)
    return;

  entry = &g_array_index (self->entries, Entry,
                          self->chosen < 0 ? 0 : (self->chosen + step + count) % count);
  if (step == 0)
    gtk_widget_grab_focus (GTK_WIDGET (entry->button));
  else
    lathe_editor_state_set_brush (self->state, entry->brush);
}

static const LatheAction actions[] = {
  { "next-brush", N_ ("Next Brush"), "bracketright n", LATHE_MENU_NONE, step_brush,
    lathe_action_needs_level, .data = 1 },
  { "previous-brush", N_ ("Previous Brush"), "bracketleft <Shift>n", LATHE_MENU_NONE, step_brush,
    lathe_action_needs_level, .data = -1 },
  { "focus-palette", N_ ("Go to the Palette"), "<Alt>b", LATHE_MENU_NONE, step_brush,
    lathe_action_needs_level },
  { NULL },
};

const LatheActionSet lathe_action_set_palette = { N_ ("Palette"), actions };
