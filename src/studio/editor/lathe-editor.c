/* The centre of the window: the tools, the canvas, the beat slider and the status line. */

#include "document/editing/lathe-objects.h"
#include "studio/editor/lathe-canvas.h"
#include "studio/editor/lathe-edit-actions.h"
#include "studio/editor/lathe-editor-companion.h"
#include "studio/editor/lathe-tools.h"
#include "studio/lathe-panel.h"
#include "studio/lathe-widgets.h"

#define SLIDER_BEATS 32

#define LATHE_TYPE_EDITOR (lathe_editor_get_type ())
G_DECLARE_FINAL_TYPE (LatheEditor, lathe_editor, LATHE, EDITOR, GtkBox)

struct _LatheEditor
{
  GtkBox parent_instance;

  LatheWorkspace *workspace;
  LatheEditorState *state;
  const LatheRuleSet *rules;
  GObject *companion;
  LatheValue *objects; /* that the beat slider was last shown or hidden for */

  GtkWidget *prompt_bar;
  GtkLabel *prompt;
  GtkWidget *beat_bar;
  GtkAdjustment *beat_slider;
  GtkAdjustment *beat_number;
  GtkLabel *status;
  gboolean showing_beat;
};

G_DEFINE_FINAL_TYPE (LatheEditor, lathe_editor, GTK_TYPE_BOX)

static GtkWidget *
new_toggle (const LatheAction *action, const char *icon_name)
{
  g_autofree char *name = g_strconcat ("win.", action->name, NULL);
  g_autofree char *keys = NULL;
  g_autofree char *tooltip = NULL;
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon_name, "action-name",
                                    name, "focus-on-click", FALSE, "has-frame", FALSE, NULL);
  GdkModifierType modifiers;
  guint key;

  gtk_accelerator_parse (action->keys, &key, &modifiers);
  keys = gtk_accelerator_get_label (key, modifiers);
  tooltip = g_strdup_printf ("%s (%s)", _ (action->label), keys);
  gtk_widget_set_tooltip_text (button, tooltip);
  lathe_set_accessible_name (button, _ (action->label));
  return button;
}

static void
append_section (GMenu *menu, const LatheAction *actions)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (const LatheAction *action = actions; action->label != NULL; action++)
    {
      g_autofree char *name = g_strconcat ("win.", action->name, NULL);
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (action->label), name);

      if (action->keys != NULL)
        g_menu_item_set_attribute (item, "accel", "s", action->keys);
      g_menu_append_item (section, item);
    }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

static GtkWidget *
new_toolbar (void)
{
  static const char *const option_icons[] = { "lathe-mirror-x-symbolic", "lathe-mirror-y-symbolic",
                                              "lathe-random-symbolic" };
  const LatheAction *actions = lathe_action_set_tools.actions;
  GtkWidget *bar =
    g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_TOOLBAR, NULL);
  GtkBox *tools = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *more;

  for (int tool = 0; tool < LATHE_N_TOOLS; tool++)
    {
      if (tool == LATHE_TOOL_SELECT)
        gtk_box_append (tools, gtk_separator_new (GTK_ORIENTATION_VERTICAL));
      gtk_box_append (tools, new_toggle (&actions[tool], lathe_tools[tool].icon_name));
    }
  gtk_box_append (tools, gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  for (guint option = 0; option < G_N_ELEMENTS (option_icons); option++)
    gtk_box_append (tools, new_toggle (&actions[LATHE_N_TOOLS + option], option_icons[option]));

  append_section (menu, &actions[LATHE_N_TOOLS]);
  append_section (menu, lathe_action_set_transform.actions);
  more = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu,
                       "has-frame", FALSE, NULL);
  lathe_name_control (more, _ ("Tool Options"));

  gtk_box_append (GTK_BOX (bar),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                                "vscrollbar-policy", GTK_POLICY_NEVER, "hexpand", TRUE, "child",
                                tools, NULL));
  gtk_box_append (GTK_BOX (bar), more);
  gtk_widget_add_css_class (bar, "editor-tools");
  lathe_set_accessible_name (bar, _ ("Tools"));
  return bar;
}

static void
give_up_request (LatheEditor *self)
{
  lathe_editor_state_answer (self->state, LATHE_NO_CELL);
}

static GtkWidget *
new_prompt_bar (LatheEditor *self)
{
  GtkWidget *bar =
    g_object_new (GTK_TYPE_BOX, "spacing", 12, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
  GtkWidget *cancel =
    g_object_new (GTK_TYPE_BUTTON, "label", _ ("Cancel"), "valign", GTK_ALIGN_CENTER, NULL);

  self->prompt = GTK_LABEL (lathe_text_new ("", NULL));
  gtk_widget_set_hexpand (GTK_WIDGET (self->prompt), TRUE);
  gtk_box_append (GTK_BOX (bar), GTK_WIDGET (self->prompt));
  gtk_box_append (GTK_BOX (bar), cancel);
  gtk_widget_add_css_class (bar, "editor-prompt");
  LATHE_FOLLOW (cancel, "clicked", give_up_request, self);
  return bar;
}

static void
on_beat_adjusted (LatheEditor *self, GtkAdjustment *adjustment)
{
  if (!self->showing_beat)
    lathe_editor_state_set_beat (self->state, (int) (gtk_adjustment_get_value (adjustment) + 0.5));
}

static void
show_beat (LatheEditor *self)
{
  int beat = lathe_editor_state_get_beat (self->state);

  self->showing_beat = TRUE;
  gtk_adjustment_configure (self->beat_slider, beat, 0, MAX (SLIDER_BEATS, beat), 1, 4, 0);
  gtk_adjustment_set_value (self->beat_number, beat);
  self->showing_beat = FALSE;
}

static GtkWidget *
new_beat_bar (LatheEditor *self)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, SLIDER_BEATS, 1);
  GtkWidget *number = gtk_spin_button_new_with_range (0, LATHE_MAX_BEAT, 1);

  self->beat_slider = gtk_range_get_adjustment (GTK_RANGE (slider));
  self->beat_number = gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (number));
  LATHE_FOLLOW (self->beat_slider, "value-changed", on_beat_adjusted, self);
  LATHE_FOLLOW (self->beat_number, "value-changed", on_beat_adjusted, self);

  gtk_range_set_round_digits (GTK_RANGE (slider), 0);
  gtk_widget_set_size_request (slider, 96, -1);
  gtk_widget_set_valign (number, GTK_ALIGN_CENTER);
  gtk_editable_set_width_chars (GTK_EDITABLE (number), 2);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (number), 2);
  lathe_set_accessible_name (slider, _ ("Beat"));
  lathe_set_accessible_name (number, _ ("Beat Number"));
  gtk_widget_set_tooltip_text (bar, _ ("Shows the level as it is after this many turns"));
  gtk_box_append (GTK_BOX (bar), gtk_label_new (_ ("Beat")));
  gtk_box_append (GTK_BOX (bar), slider);
  gtk_box_append (GTK_BOX (bar), number);
  return bar;
}

static GtkWidget *
new_status_bar (LatheEditor *self)
{
  GtkBox *bar = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

  self->status = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                               PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->status), "caption");
  gtk_widget_set_margin_end (GTK_WIDGET (self->status), 12);
  gtk_box_append (bar, GTK_WIDGET (self->status));
  /* In a row of its own, the slider would shift the level under the brush as it appears. */
  gtk_box_append (bar, self->beat_bar);
  gtk_box_append (bar, lathe_icon_button_new ("zoom-out-symbolic", _ ("Zoom Out"), "win.zoom-out"));
  gtk_box_append (
    bar, lathe_icon_button_new ("zoom-fit-best-symbolic", _ ("Fit Level in View"), "win.zoom-fit"));
  gtk_box_append (bar, lathe_icon_button_new ("zoom-in-symbolic", _ ("Zoom In"), "win.zoom-in"));
  gtk_widget_add_css_class (GTK_WIDGET (bar), "editor-status");
  return GTK_WIDGET (bar);
}

static void
show_status (LatheEditor *self)
{
  const char *prompt = lathe_editor_state_get_prompt (self->state);
  LatheCell hover = lathe_editor_state_get_hover (self->state);
  g_autofree char *cell =
    hover.x >= 0 ? lathe_board_describe_cell (lathe_editor_state_get_board (self->state), hover)
                 : NULL;

  gtk_label_set_text (
    self->status,
    cell != NULL ? cell : _ (lathe_tools[lathe_editor_state_get_tool (self->state)].hint));
  gtk_widget_set_visible (self->prompt_bar, prompt != NULL);
  if (prompt != NULL)
    gtk_label_set_text (self->prompt, prompt);
}

static gboolean
moves_on_the_beat (const LatheLevel *level, const LatheProject *project)
{
  const LatheSchema *schema = lathe_level_get_schema (level);
  const LatheValue *objects = lathe_level_get_objects (level);

  for (guint i = 0; i < lathe_value_count (objects); i++)
    if (lathe_object_find_property (lathe_value_at (objects, i), project, schema,
                                    LATHE_PROPERTY_PATTERN)
          != NULL
        || lathe_object_find_property (lathe_value_at (objects, i), project, schema,
                                       LATHE_PROPERTY_ROUTE)
             != NULL)
      return TRUE;
  return FALSE;
}

static void
attach_companion (LatheEditor *self, const LatheRuleSet *rules)
{
  self->rules = rules;
  g_clear_object (&self->companion);
  for (const LatheEditorCompanion *const *companion = lathe_editor_companion_registry;
       rules != NULL && *companion != NULL; companion++)
    if (g_str_equal ((*companion)->id, rules->id))
      self->companion = (*companion)->attach (self->workspace);
}

static void
on_level_changed (LatheEditor *self)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  const LatheValue *objects = level != NULL ? lathe_level_get_objects (level) : NULL;

  if (lathe_workspace_get_rule_set (self->workspace) != self->rules)
    attach_companion (self, lathe_workspace_get_rule_set (self->workspace));

  if (objects == self->objects)
    return;

  lathe_value_unref (self->objects);
  self->objects = lathe_value_ref (objects);
  gtk_widget_set_visible (
    self->beat_bar,
    level != NULL && moves_on_the_beat (level, lathe_workspace_get_project (self->workspace)));
  if (!gtk_widget_get_visible (self->beat_bar))
    lathe_editor_state_set_beat (self->state, 0);
}

static gboolean
lathe_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
    GTK_WIDGET (lathe_editor_state_get_board (LATHE_EDITOR (widget)->state)));
}

static void
lathe_editor_dispose (GObject *object)
{
  LatheEditor *self = LATHE_EDITOR (object);

  g_clear_object (&self->companion);
  g_clear_pointer (&self->objects, lathe_value_unref);
  G_OBJECT_CLASS (lathe_editor_parent_class)->dispose (object);
}

static void
lathe_editor_class_init (LatheEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lathe_editor_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = lathe_editor_grab_focus;
}

static void
lathe_editor_init (LatheEditor *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

static GtkWidget *
create (LatheWorkspace *workspace)
{
  LatheEditor *self = g_object_new (LATHE_TYPE_EDITOR, NULL);

  /* The canvas keeps the workspace alive. */
  self->workspace = workspace;
  self->state = lathe_editor_state_get (workspace);
  self->prompt_bar = new_prompt_bar (self);
  self->beat_bar = new_beat_bar (self);
  gtk_widget_set_visible (self->beat_bar, FALSE);

  gtk_box_append (GTK_BOX (self), new_toolbar ());
  gtk_box_append (GTK_BOX (self), self->prompt_bar);
  gtk_box_append (GTK_BOX (self), lathe_canvas_new (workspace));
  gtk_box_append (GTK_BOX (self), new_status_bar (self));

  LATHE_FOLLOW (self->state, "hover-changed", show_status, self);
  LATHE_FOLLOW (self->state, "tool-changed", show_status, self);
  LATHE_FOLLOW (self->state, "beat-changed", show_beat, self);
  LATHE_FOLLOW (workspace, "project-changed", show_status, self);
  LATHE_FOLLOW (workspace, "level-changed", on_level_changed, self);
  on_level_changed (self);
  show_status (self);
  return GTK_WIDGET (self);
}

const LathePanel lathe_panel_editor = { "editor", LATHE_PLACE_CANVAS, N_ ("Editor"),
                                        .create = create };
