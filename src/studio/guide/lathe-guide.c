/* The guided first level: a strip above the canvas, whose steps tick themselves off as the
 * designer does them with the studio's ordinary controls. */

#include "document/lathe-catalog.h"
#include "document/editing/lathe-objects.h"
#include "studio/editor/lathe-editor-state.h"
#include "studio/editor/lathe-swatch.h"
#include "studio/lathe-actions.h"
#include "studio/lathe-panel.h"
#include "studio/lathe-widgets.h"
#include "studio/play/lathe-play-pane.h"
#include "studio/shell/lathe-window.h"

/* Set on the workspace that the guide has opened. */
#define GUIDED_KEY "lathe-guided"

static gboolean
has_verdict (LatheWorkspace *workspace, LatheVerdictKind kind)
{
  const LatheVerdict *verdict = lathe_workspace_get_verdict (workspace);

  return verdict != NULL && verdict->kind == kind;
}

static gboolean
has_object (LatheWorkspace *workspace, const char *type_id)
{
  const LatheLevel *level = lathe_workspace_get_level (workspace);
  const LatheValue *objects = level != NULL ? lathe_level_get_objects (level) : NULL;

  for (size_t i = 0; i < lathe_value_count (objects); i++)
    if (g_str_equal (lathe_object_get_type_id (lathe_value_at (objects, i)), type_id))
      return TRUE;
  return FALSE;
}

static LatheSession *
get_session (LatheWorkspace *workspace)
{
  return lathe_play_pane_get_session (lathe_workspace_find_part (workspace, LATHE_TYPE_PLAY_PANE));
}

static gboolean
is_blocked (LatheWorkspace *workspace)
{
  return has_verdict (workspace, LATHE_VERDICT_UNSOLVABLE);
}

static gboolean
has_door (LatheWorkspace *workspace)
{
  return has_object (workspace, "door");
}

static gboolean
is_unlocked (LatheWorkspace *workspace)
{
  return has_object (workspace, "key") && has_verdict (workspace, LATHE_VERDICT_SOLVABLE);
}

static gboolean
is_won (LatheWorkspace *workspace)
{
  return lathe_session_get_outcome (get_session (workspace)) == LATHE_OUTCOME_WON;
}

static gboolean
is_saved (LatheWorkspace *workspace)
{
  LatheOpenProject *project = lathe_workspace_find_part (workspace, LATHE_TYPE_OPEN_PROJECT);

  return project != NULL && lathe_open_project_get_origin (project)->file != NULL
         && !lathe_document_is_modified (lathe_workspace_get_document (workspace));
}

static const struct
{
  const char *name;
  const char *text;
  gboolean (*is_done) (LatheWorkspace *workspace);
  const char *object; /* its brush, if it has one */
  char terrain;
} steps[] = {
  { N_ ("Wall"),
    N_ ("Pick Wall in the palette, and click the gap in the middle wall. The arrow keys and "
        "Space paint too."),
    is_blocked, .terrain = '#' },
  { N_ ("Door"),
    N_ ("The bar under the canvas now says “No solution”, and that is proved. Pick Door, and put "
        "one in the middle wall."),
    has_door, "door" },
  { N_ ("Key"),
    N_ ("A door needs a key. Pick Key, put one on the player’s side, and watch the bar count the "
        "fewest moves."),
    is_unlocked, "key" },
  { N_ ("Play"),
    N_ ("It can be solved again. Press F5 to play it, and walk to the exit with the arrow keys."),
    is_won },
  { N_ ("Save"), N_ ("You solved your own level. Press Ctrl+S to save the project."), is_saved },
};

#define LATHE_TYPE_GUIDE (lathe_guide_get_type ())
G_DECLARE_FINAL_TYPE (LatheGuide, lathe_guide, LATHE, GUIDE, GtkBox)

struct _LatheGuide
{
  GtkBox parent_instance;

  LatheWorkspace *workspace; /* NULL unless it is guiding */
  GtkWidget *marks[G_N_ELEMENTS (steps)];
  GtkWidget *text;
  GtkWidget *brush_button;
  guint n_done;
};

G_DEFINE_FINAL_TYPE (LatheGuide, lathe_guide, GTK_TYPE_BOX)

/* NULL if the step is not one of painting. */
static LatheClip *
make_brush (guint step)
{
  const LatheRuleSet *rules = lathe_catalog_find ("maze");
  g_autoptr (LatheValue) object = NULL;

  if (step == G_N_ELEMENTS (steps))
    return NULL;
  if (steps[step].object == NULL)
    return steps[step].terrain != 0 ? lathe_clip_new_terrain (rules, steps[step].terrain) : NULL;

  object = lathe_object_new_default (steps[step].object, NULL, rules->schema);
  return lathe_clip_new_object (rules, object);
}

/* The palette has only pictures, so the guide shows which one is meant. */
static void
show_brush (LatheGuide *self)
{
  g_autoptr (LatheClip) brush = make_brush (self->n_done);
  g_autofree char *name = NULL;

  gtk_widget_set_visible (self->brush_button, brush != NULL);
  if (brush == NULL)
    return;

  /* Translators: %s is a brush of the palette, such as “Wall”. */
  name = g_strdup_printf (_ ("Pick “%s”"), _ (steps[self->n_done].name));
  lathe_name_control (self->brush_button, name);
  lathe_swatch_show (gtk_button_get_child (GTK_BUTTON (self->brush_button)),
                     lathe_workspace_get_project (self->workspace), brush);
}

static void
brush_clicked (LatheGuide *self)
{
  g_autoptr (LatheClip) brush = make_brush (self->n_done);

  if (self->workspace != NULL
      && lathe_workspace_get_rule_set (self->workspace) == lathe_catalog_find ("maze"))
    lathe_editor_state_set_brush (lathe_editor_state_get (self->workspace), brush);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-canvas", NULL);
}

static void
show_steps (LatheGuide *self)
{
  show_brush (self);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      gboolean is_done = i < self->n_done;
      g_autofree char *label = is_done ? g_strdup_printf ("✓ %s", _ (steps[i].name))
                                       : g_strdup_printf ("%u. %s", i + 1, _ (steps[i].name));

      gtk_label_set_text (GTK_LABEL (self->marks[i]), label);
      lathe_set_css_class (self->marks[i], "success", is_done);
      lathe_set_css_class (self->marks[i], "current", i == self->n_done);
    }

  gtk_label_set_text (GTK_LABEL (self->text),
                      self->n_done < G_N_ELEMENTS (steps)
                        ? _ (steps[self->n_done].text)
                        : _ ("That is your first level. Ctrl+E exports it for players, and the "
                             "samples on the welcome page show the other pieces."));
}

static void
tick_off (LatheGuide *self)
{
  guint before = self->n_done;

  while (self->workspace != NULL && self->n_done < G_N_ELEMENTS (steps)
         && steps[self->n_done].is_done (self->workspace))
    self->n_done++;
  if (self->n_done != before)
    show_steps (self);
}

static void
stop_guiding (LatheGuide *self)
{
  self->workspace = NULL;
}

static void
close_clicked (LatheGuide *self)
{
  stop_guiding (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-canvas", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
lathe_guide_class_init (LatheGuideClass *klass)
{
}

static void
lathe_guide_init (LatheGuide *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *marks = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *close = lathe_icon_button_new ("window-close-symbolic", _ ("Close the Guide"), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      self->marks[i] = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      gtk_widget_add_css_class (self->marks[i], "guide-step");
      gtk_box_append (GTK_BOX (marks), self->marks[i]);
    }
  self->text = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, "wrap",
                             TRUE, "xalign", 0.0f, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class (self->text, "guide-text");
  gtk_widget_set_valign (close, GTK_ALIGN_START);
  g_signal_connect_swapped (close, "clicked", G_CALLBACK (close_clicked), self);

  self->brush_button = g_object_new (GTK_TYPE_BUTTON, "child", lathe_swatch_new (28), "valign",
                                     GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (self->brush_button, "image-button");
  g_signal_connect_swapped (self->brush_button, "clicked", G_CALLBACK (brush_clicked), self);

  gtk_box_append (GTK_BOX (row), self->brush_button);
  gtk_box_append (GTK_BOX (row), self->text);
  gtk_box_append (GTK_BOX (column), marks);
  gtk_box_append (GTK_BOX (column), row);
  gtk_box_append (GTK_BOX (self), column);
  gtk_box_append (GTK_BOX (self), close);
  gtk_widget_add_css_class (GTK_WIDGET (self), "guide");
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static GtkWidget *
create_guide (LatheWorkspace *workspace)
{
  return g_object_new (LATHE_TYPE_GUIDE, NULL);
}

static void
follow (LatheGuide *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
attach (LatheWorkspace *workspace)
{
  LatheGuide *self = lathe_workspace_find_part (workspace, LATHE_TYPE_GUIDE);

  if (self == NULL || g_object_get_data (G_OBJECT (workspace), GUIDED_KEY) == NULL)
    return;

  self->workspace = workspace;
  follow (self, workspace, "level-changed", G_CALLBACK (tick_off));
  follow (self, workspace, "verdict-changed", G_CALLBACK (tick_off));
  follow (self, workspace, "closing", G_CALLBACK (stop_guiding));
  follow (self, get_session (workspace), "changed", G_CALLBACK (tick_off));
  follow (self, lathe_workspace_find_part (workspace, LATHE_TYPE_OPEN_PROJECT), "changed",
          G_CALLBACK (tick_off));
  show_steps (self);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

/* The maze's starter, with a wall down its middle that has one gap. */
static LatheLevel *
make_first_level (void)
{
  g_autoptr (LatheValue) tables = NULL;
  LatheLevel *level = lathe_level_new_starter ("level-1", lathe_catalog_find ("maze"), &tables);
  int height = lathe_level_get_height (level);

  for (int y = 0; y < height; y++)
    if (y != height / 2)
      lathe_level_set_terrain (level, LATHE_CELL (lathe_level_get_width (level) / 2, y), '#');
  lathe_level_set_field (level, "title", lathe_value_new_text (_ ("My First Level")));
  return level;
}

static void
start_guide (LatheWorkspace *workspace, int data)
{
  g_autoptr (LatheLevel) level = make_first_level ();
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheOpenProject) opened = NULL;

  lathe_project_append_level (project, level);
  opened = lathe_open_project_new (project, _ ("Untitled Project"));
  g_object_set_data (G_OBJECT (lathe_open_project_get_workspace (opened)), GUIDED_KEY, opened);
  lathe_window_replace_project (lathe_window_get_active (), opened);
}

static const LatheAction actions[] = {
  { "guide", N_ ("Guided First Level"), "F1", LATHE_MENU_HELP, start_guide },
  { NULL },
};

const LathePanel lathe_panel_guide = { "guide", LATHE_PLACE_BANNER, N_ ("Guided First Level"),
                                       .create = create_guide };
const LatheActionSet lathe_action_set_guide = { N_ ("Learning"), actions, attach };
