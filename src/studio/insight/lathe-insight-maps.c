/* The maps that Insight lays over the canvas: fatal moves, what matters, and what if. */
#include "solve/insight/lathe-matters.h"
#include "solve/insight/lathe-what-if.h"
#include "studio/editor/lathe-editor-state.h"
#include "studio/insight/lathe-insight-parts.h"
#include "studio/insight/lathe-insight-tints.h"
#include "studio/insight/lathe-question.h"

#define SECONDS 20

typedef enum
{
  MAP_NONE,
  MAP_FATAL,
  MAP_MATTERS,
  MAP_WHAT_IF,
} Map;

#define LATHE_TYPE_INSIGHT_MAPS (lathe_insight_maps_get_type ())
G_DECLARE_FINAL_TYPE (LatheInsightMaps, lathe_insight_maps, LATHE, INSIGHT_MAPS, GtkBox)

/* Shared with the worker thread, which reads the focus. It ends before the main thread frees it. */
typedef struct
{
  LatheInsightMaps *maps;
  LatheClip *brush;
  _Atomic int focus; /* the cell, as y * LATHE_MAX_SIDE + x; negative for none */
} WhatIf;

typedef struct
{
  LatheCell cell;
  LatheTrial trial;
  LatheInsightMaps *maps;
} Tried;

typedef struct
{
  LatheLevel *level;
  guint n_removed;
} Trimmed;

struct _LatheInsightMaps
{
  GtkBox parent_instance;

  LatheWorkspace *workspace;
  LatheEditorState *editor;
  Map chosen;
  GtkLabel *caption;
  GtkWidget *legend;
  GtkWidget *trim;

  GCancellable *pending;
  gboolean busy;
  GArray *matters;
  WhatIf *what_if;    /* while it runs */
  LatheTrial *trials; /* for each cell of `bounds` */
  LatheRect bounds;
  int length; /* the shortest, which the trials are measured against; or -1 */
};

G_DEFINE_FINAL_TYPE (LatheInsightMaps, lathe_insight_maps, GTK_TYPE_BOX)

static Map
get_map (LatheInsightMaps *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self)) ? self->chosen : MAP_NONE;
}

static const LatheSurvey *
get_survey (LatheInsightMaps *self)
{
  return lathe_insight_get_survey (lathe_insight_get (self->workspace));
}

static LatheTrial *
get_trial (LatheInsightMaps *self, LatheCell cell)
{
  return self->trials != NULL && lathe_rect_contains (self->bounds, cell)
           ? &self->trials[cell.y * self->bounds.width + cell.x]
           : NULL;
}

static void
draw (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  LatheInsightMaps *self = data;

  if (get_map (self) == MAP_FATAL && get_survey (self) != NULL && get_survey (self)->heat != NULL)
    lathe_draw_heat (cr, view, get_survey (self)->heat, self->bounds);
  if (self->matters != NULL)
    lathe_draw_matters (cr, view, self->matters);
  if (self->trials != NULL)
    lathe_draw_trials (cr, view, self->trials, self->bounds, self->length,
                       lathe_editor_state_get_hover (self->editor));
}

static guint
count_matters (LatheInsightMaps *self, LatheEffect effect)
{
  guint count = 0;

  for (guint i = 0; self->matters != NULL && i < self->matters->len; i++)
    count += g_array_index (self->matters, LatheMatter, i).effect == effect;
  return count;
}

static const char *
explain_heat (const LatheSurvey *survey)
{
  if (survey == NULL)
    return _ ("Working…");
  if (survey->figures->softlock_moves == LATHE_NO_SOFTLOCK)
    return _ ("No move gets the player stuck.");
  if (survey->figures->softlock_moves == 0)
    return _ ("The level cannot be won from its start, so no move is to blame.");
  if (survey->figures->positions == LATHE_UNSETTLED)
    return survey->provisional
             ? _ ("Working…")
             : _ ("Not all positions were explored, so there may be more fatal moves than these.");
  if (survey->heat == NULL)
    return _ ("No move that is made here gets the player stuck.");
  return _ (
    "Each number counts the moves from that cell after which the level can no longer be won.");
}

static char *
explain_what_if (LatheInsightMaps *self)
{
  const LatheTrial *hovered = get_trial (self, lathe_editor_state_get_hover (self->editor));

  if (self->trials == NULL)
    return g_strdup (_ ("Choose something in the palette."));
  return hovered != NULL ? lathe_trial_describe (*hovered)
                         : g_strdup (_ ("What painting each cell would do"));
}

static char *
explain_matters (LatheInsightMaps *self)
{
  const guint n_idle = count_matters (self, LATHE_EFFECT_NONE);
  const guint n_unsettled = count_matters (self, LATHE_EFFECT_UNSETTLED);
  GString *text;

  if (self->matters == NULL || self->busy)
    return g_strdup (_ ("Working…"));
  if (n_idle + n_unsettled == 0)
    return g_strdup (_ ("Every object and floor cell matters."));

  text = g_string_new (NULL);
  if (n_idle > 0)
    g_string_append_printf (
      text,
      ngettext (
        "%u object or floor cell is struck out: the level is as long without it.",
        "%u objects and floor cells are struck out: the level is as long without any one of them.",
        n_idle),
      n_idle);
  if (n_idle > 0 && n_unsettled > 0)
    g_string_append_c (text, '\n');
  if (n_unsettled > 0)
    g_string_append_printf (text,
                            ngettext ("%u has a question mark: the budget did not settle it.",
                                      "%u have a question mark: the budget did not settle them.",
                                      n_unsettled),
                            n_unsettled);
  return g_string_free (text, FALSE);
}

/* An invalid level has only one map: of the cells where the brush would mend it. */
static gboolean
is_invalid (LatheInsightMaps *self)
{
  return lathe_workspace_get_verdict (self->workspace)->kind == LATHE_VERDICT_INVALID;
}

static char *
explain (LatheInsightMaps *self)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);

  if (get_map (self) == MAP_NONE || level == NULL)
    return NULL;
  if (!lathe_question_is_ripe (self->workspace))
    return g_strdup (_ ("Working…"));
  if (get_map (self) != MAP_WHAT_IF && is_invalid (self))
    return g_strdup (_ ("This level cannot be searched"));
  if (get_map (self) == MAP_FATAL)
    return g_strdup (explain_heat (get_survey (self)));
  if (!lathe_level_fits_insight (level))
    return g_strdup (_ ("This level has too many cells to try each of them."));
  return get_map (self) == MAP_WHAT_IF ? explain_what_if (self) : explain_matters (self);
}

static void
refresh (LatheInsightMaps *self)
{
  g_autofree char *text = explain (self);

  gtk_label_set_text (self->caption, text);
  gtk_widget_set_visible (GTK_WIDGET (self->caption), text != NULL);
  gtk_widget_set_visible (self->legend, get_map (self) == MAP_WHAT_IF);
  gtk_widget_set_visible (self->trim, get_map (self) == MAP_MATTERS);
  gtk_widget_set_sensitive (self->trim, !self->busy && count_matters (self, LATHE_EFFECT_NONE) > 0);
  gtk_widget_queue_draw (GTK_WIDGET (lathe_editor_state_get_board (self->editor)));
}

static gpointer
find_matters (LatheQuestion *question)
{
  return lathe_matters_find (question->trials, &question->meter);
}

static void
take_matters (gpointer owner, gpointer matters)
{
  LATHE_INSIGHT_MAPS (owner)->matters = matters;
  refresh (owner);
}

static void
take_tried (gpointer message, gpointer unused)
{
  const Tried *tried = message;

  *get_trial (tried->maps, tried->cell) = tried->trial;
  refresh (tried->maps);
}

static LatheCell
get_focus (gpointer question)
{
  const int focus = ((WhatIf *) ((LatheQuestion *) question)->data)->focus;

  return focus < 0 ? LATHE_NO_CELL : LATHE_CELL (focus % LATHE_MAX_SIDE, focus / LATHE_MAX_SIDE);
}

static int
pack_hover (LatheInsightMaps *self)
{
  const LatheCell hover = lathe_editor_state_get_hover (self->editor);

  return hover.y * LATHE_MAX_SIDE + hover.x;
}

static void
post_tried (LatheCell cell, LatheTrial trial, gpointer data)
{
  const LatheQuestion *question = data;
  const Tried tried = { cell, trial, ((WhatIf *) question->data)->maps };

  lathe_job_post (question->job, take_tried, g_memdup2 (&tried, sizeof tried), g_free);
}

static gpointer
try_every_cell (LatheQuestion *question)
{
  lathe_what_if (question->trials, ((WhatIf *) question->data)->brush,
                 &(LatheWhatIfWatcher){ get_focus, post_tried, question }, &question->meter);
  return question->data;
}

static void
end_what_if (gpointer owner, gpointer what_if)
{
  LATHE_INSIGHT_MAPS (owner)->what_if = NULL;
}

static void
free_what_if (gpointer what_if)
{
  lathe_clip_unref (((WhatIf *) what_if)->brush);
  g_free (what_if);
}

static void
start_what_if (LatheInsightMaps *self)
{
  static const LatheQuestionKind kind = { LATHE_PRIORITY_VISIBLE, SECONDS, try_every_cell,
                                          free_what_if,           NULL,    end_what_if };
  const LatheClip *brush = lathe_editor_state_get_brush (self->editor);
  const LatheVerdict *verdict = lathe_workspace_get_verdict (self->workspace);

  if (brush == NULL || !(brush->parts & LATHE_PARTS_GAME))
    return;

  self->length = verdict->optimal ? (int) verdict->moves.count : -1;
  self->trials = g_new0 (LatheTrial, (gsize) self->bounds.width * self->bounds.height);
  self->what_if = g_new (WhatIf, 1);
  self->what_if->maps = self;
  self->what_if->brush = lathe_clip_ref (brush);
  self->what_if->focus = pack_hover (self);
  lathe_question_ask (self->workspace, &kind, self->what_if, &self->pending, self);
}

static void
stop (LatheInsightMaps *self)
{
  lathe_question_cancel (&self->pending);
  g_clear_pointer (&self->matters, g_array_unref);
  g_clear_pointer (&self->trials, g_free);
  self->what_if = NULL;
  self->busy = FALSE;
}

static void
restart (LatheInsightMaps *self)
{
  static const LatheQuestionKind kind = {
    LATHE_PRIORITY_VISIBLE,         SECONDS,     find_matters, NULL,
    (GDestroyNotify) g_array_unref, take_matters
  };
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);

  stop (self);
  if (level != NULL)
    self->bounds = lathe_level_get_bounds (level);
  if (lathe_question_is_ripe (self->workspace) && lathe_level_fits_insight (level))
    {
      if (get_map (self) == MAP_MATTERS && !is_invalid (self))
        lathe_question_ask (self->workspace, &kind, NULL, &self->pending, self);
      else if (get_map (self) == MAP_WHAT_IF)
        start_what_if (self);
    }
  refresh (self);
}

static void
on_brush_changed (LatheInsightMaps *self)
{
  if (get_map (self) == MAP_WHAT_IF)
    restart (self);
}

static void
on_hover_changed (LatheInsightMaps *self)
{
  if (self->what_if != NULL)
    self->what_if->focus = pack_hover (self);
  if (self->trials != NULL)
    refresh (self);
}

static gpointer
trim_in_thread (LatheQuestion *question)
{
  Trimmed *trimmed = g_new (Trimmed, 1);

  trimmed->level =
    lathe_matters_trim (question->trials, question->data, &trimmed->n_removed, &question->meter);
  return trimmed;
}

static void
free_trimmed (gpointer trimmed)
{
  lathe_level_unref (((Trimmed *) trimmed)->level);
  g_free (trimmed);
}

static void
take_trimmed (gpointer owner, gpointer answer)
{
  LatheInsightMaps *self = owner;
  const guint count = ((Trimmed *) answer)->n_removed;
  g_autofree char *text = g_strdup_printf (
    ngettext ("Trimmed %u object or floor cell", "Trimmed %u objects and floor cells", count),
    count);

  self->busy = FALSE;
  refresh (self);
  if (count == 0)
    lathe_workspace_toast (self->workspace, "%s", _ ("Nothing could be trimmed"));
  else
    {
      lathe_workspace_commit_level (self->workspace, ((Trimmed *) answer)->level, _ ("Trim"));
      lathe_workspace_toast_undo (self->workspace, text);
    }
  free_trimmed (answer);
}

static void
trim (LatheInsightMaps *self)
{
  static const LatheQuestionKind kind = { LATHE_PRIORITY_ASKED, SECONDS,
                                          trim_in_thread,       (GDestroyNotify) g_array_unref,
                                          free_trimmed,         take_trimmed };

  self->busy = TRUE;
  lathe_question_ask (self->workspace, &kind, g_array_ref (self->matters), &self->pending, self);
  refresh (self);
}

static void
lathe_insight_maps_finalize (GObject *object)
{
  stop (LATHE_INSIGHT_MAPS (object));
  g_object_unref (LATHE_INSIGHT_MAPS (object)->workspace);
  G_OBJECT_CLASS (lathe_insight_maps_parent_class)->finalize (object);
}

static void
lathe_insight_maps_class_init (LatheInsightMapsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_insight_maps_finalize;
}

static void
choose (LatheInsightMaps *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  self->chosen = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "map"));
  restart (self);
}

static GtkWidget *
new_chooser (LatheInsightMaps *self)
{
  const char *const names[] = { _ ("No Map"), _ ("Fatal Moves"), _ ("What Matters"),
                                _ ("What If") };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6,
                                "column-homogeneous", TRUE, NULL);
  GtkWidget *first = NULL;

  for (int map = MAP_NONE; map <= MAP_WHAT_IF; map++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", names[map], "group", first,
                                        "active", map == MAP_NONE, NULL);

      g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                    GTK_JUSTIFY_CENTER, NULL);
      gtk_widget_add_css_class (button, "map-choice");
      g_object_set_data (G_OBJECT (button), "map", GINT_TO_POINTER (map));
      LATHE_FOLLOW (button, "toggled", choose, self);
      gtk_grid_attach (grid, button, map % 2, map / 2, 1, 1);
      first = first != NULL ? first : button;
    }
  lathe_set_accessible_name (grid, _ ("Map on the Canvas"));
  return GTK_WIDGET (grid);
}

static void
lathe_insight_maps_init (LatheInsightMaps *self)
{
  self->caption = GTK_LABEL (lathe_text_new ("", "caption"));
  self->legend = lathe_trials_legend_new ();
  self->trim = gtk_button_new_with_label (_ ("Trim"));
  gtk_box_append (GTK_BOX (self), new_chooser (self));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->caption));
  gtk_box_append (GTK_BOX (self), self->legend);
  gtk_box_append (GTK_BOX (self), self->trim);
  LATHE_FOLLOW (self->trim, "clicked", trim, self);
  g_signal_connect_after (self, "map", G_CALLBACK (restart), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (restart), NULL);
}

GtkWidget *
lathe_insight_maps_new (LatheWorkspace *workspace)
{
  LatheInsightMaps *self = g_object_new (LATHE_TYPE_INSIGHT_MAPS, "orientation",
                                         GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->workspace = g_object_ref (workspace);
  self->editor = lathe_editor_state_get (workspace);
  lathe_board_add_overlay (lathe_editor_state_get_board (self->editor), LATHE_OVERLAY_TINTS, draw,
                           self);
  LATHE_FOLLOW (workspace, "project-changed", restart, self);
  LATHE_FOLLOW (workspace, "level-selected", restart, self);
  LATHE_FOLLOW (workspace, "verdict-changed", restart, self);
  LATHE_FOLLOW (workspace, "closing", stop, self);
  LATHE_FOLLOW (lathe_insight_get (workspace), "changed", refresh, self);
  LATHE_FOLLOW (self->editor, "brush-changed", on_brush_changed, self);
  LATHE_FOLLOW (self->editor, "hover-changed", on_hover_changed, self);
  return GTK_WIDGET (self);
}
