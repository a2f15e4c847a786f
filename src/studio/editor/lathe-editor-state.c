/* What the designer has in hand. */

#include "studio/editor/lathe-editor-state.h"

#include "document/art/lathe-layer-view.h"
#include "document/editing/lathe-layers.h"

typedef struct
{
  char *prompt;
  gboolean any_level;
  LathePickFunc picked;
  gpointer data;
  GDestroyNotify destroy;
} Request;

struct _LatheEditorState
{
  GObject parent_instance;

  LatheWorkspace *workspace; /* which owns this */
  LatheBoard *board;
  LatheLevel *level; /* the one that the selection is of */
  const LatheRuleSet *rules;

  LatheTool tool;
  gboolean options[LATHE_N_OPTIONS];
  int layer;
  LatheClip *game_brush;
  LatheClip *art_brush;
  guint64 seed;
  int beat;
  LatheSelection *selection;
  LatheCell hover;
  Request request;
};

G_DEFINE_FINAL_TYPE (LatheEditorState, lathe_editor_state, G_TYPE_OBJECT)

static void
announce (LatheEditorState *self, const char *signal)
{
  g_signal_emit_by_name (self, signal);
  lathe_workspace_update_actions (self->workspace);
}

static void
clear_request (Request *request)
{
  if (request->destroy != NULL)
    request->destroy (request->data);
  g_free (request->prompt);
  *request = (Request){ 0 };
}

static void
take_selection (LatheEditorState *self, LatheSelection *selection)
{
  gboolean stays_empty =
    lathe_selection_is_empty (selection) && lathe_selection_is_empty (self->selection);

  lathe_selection_free (self->selection);
  self->selection = selection;
  if (!stays_empty)
    announce (self, "selection-changed");
}

static LatheClip *
new_first_brush (const LatheRuleSet *rules)
{
  LATHE_EACH (terrain, rules->schema->terrains)
    if (terrain->symbol != rules->schema->blank)
      return lathe_clip_new_terrain (rules, terrain->symbol);
  return NULL;
}

static void
on_level_selected (LatheEditorState *self)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);

  lathe_editor_state_set_layer (self,
                                level != NULL && self->level != NULL
                                  ? lathe_level_find_like_layer (level, self->level, self->layer)
                                  : LATHE_GAME_LAYER);
  g_clear_pointer (&self->level, lathe_level_unref);
  lathe_editor_state_set_selection (self, NULL);
  lathe_editor_state_set_beat (self, 0);
  if (!self->request.any_level)
    lathe_editor_state_answer (self, LATHE_NO_CELL);
}

static void
on_level_changed (LatheEditorState *self)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (self->workspace);
  g_autoptr (LatheLevel) before = self->level;

  self->level = level != NULL ? lathe_level_ref (level) : NULL;
  if (level == NULL || self->layer >= (int) lathe_level_get_art_layers (level)->len)
    lathe_editor_state_set_layer (self, LATHE_GAME_LAYER);
  if (level != NULL && before != NULL)
    take_selection (self,
                    lathe_selection_new_followed (self->selection, self->layer, before, level));

  if (rules != NULL && rules != self->rules)
    {
      self->rules = rules;
      g_clear_pointer (&self->game_brush, lathe_clip_unref);
      self->game_brush = new_first_brush (rules);
      announce (self, "brush-changed");
    }
}

static void
lathe_editor_state_finalize (GObject *object)
{
  LatheEditorState *self = LATHE_EDITOR_STATE (object);

  clear_request (&self->request);
  g_clear_object (&self->board);
  g_clear_pointer (&self->level, lathe_level_unref);
  g_clear_pointer (&self->game_brush, lathe_clip_unref);
  g_clear_pointer (&self->art_brush, lathe_clip_unref);
  lathe_selection_free (self->selection);

  G_OBJECT_CLASS (lathe_editor_state_parent_class)->finalize (object);
}

static void
lathe_editor_state_class_init (LatheEditorStateClass *klass)
{
  static const char *const signals[] = { "tool-changed", "brush-changed", "beat-changed",
                                         "selection-changed", "hover-changed" };

  G_OBJECT_CLASS (klass)->finalize = lathe_editor_state_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], LATHE_TYPE_EDITOR_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 0);
}

static void
lathe_editor_state_init (LatheEditorState *self)
{
  self->board = g_object_ref_sink (lathe_board_new (_ ("Level Canvas")));
  self->options[LATHE_OPTION_GRID] = TRUE;
  self->options[LATHE_OPTION_LINKS] = TRUE;
  self->layer = LATHE_GAME_LAYER;
  self->selection = lathe_selection_new_objects (NULL, 0);
  self->hover = LATHE_NO_CELL;
  lathe_editor_state_reseed (self);
  lathe_board_set_editing (self->board, TRUE);
  lathe_board_set_cursor_enabled (self->board, TRUE);
}

LatheEditorState *
lathe_editor_state_get (LatheWorkspace *workspace)
{
  LatheEditorState *self = g_object_get_data (G_OBJECT (workspace), "lathe-editor-state");

  if (self != NULL)
    return self;

  self = g_object_new (LATHE_TYPE_EDITOR_STATE, NULL);
  self->workspace = workspace;
  g_object_set_data_full (G_OBJECT (workspace), "lathe-editor-state", self, g_object_unref);
  g_signal_connect_object (workspace, "level-selected", G_CALLBACK (on_level_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "level-changed", G_CALLBACK (on_level_changed), self,
                           G_CONNECT_SWAPPED);
  lathe_workspace_add_part (workspace, self->board);
  on_level_changed (self);
  return self;
}

LatheBoard *
lathe_editor_state_get_board (LatheEditorState *self)
{
  return self->board;
}

LatheTool
lathe_editor_state_get_tool (LatheEditorState *self)
{
  return self->tool;
}

void
lathe_editor_state_set_tool (LatheEditorState *self, LatheTool tool)
{
  lathe_editor_state_answer (self, LATHE_NO_CELL);
  self->tool = tool;
  announce (self, "tool-changed");
}

gboolean
lathe_editor_state_get_option (LatheEditorState *self, LatheOption option)
{
  return self->options[option];
}

void
lathe_editor_state_set_option (LatheEditorState *self, LatheOption option, gboolean on)
{
  self->options[option] = on;
  announce (self, "tool-changed");
}

int
lathe_editor_state_get_layer (LatheEditorState *self)
{
  return self->layer;
}

void
lathe_editor_state_set_layer (LatheEditorState *self, int layer)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);

  if (level == NULL || layer < 0 || layer >= (int) lathe_level_get_art_layers (level)->len)
    layer = LATHE_GAME_LAYER;
  if (layer == self->layer)
    return;

  self->layer = layer;
  lathe_editor_state_set_selection (self, NULL);
  announce (self, "tool-changed");
  announce (self, "brush-changed");
}

const LatheClip *
lathe_editor_state_get_brush (LatheEditorState *self)
{
  return self->layer == LATHE_GAME_LAYER ? self->game_brush : self->art_brush;
}

void
lathe_editor_state_set_brush (LatheEditorState *self, const LatheClip *brush)
{
  gboolean is_art =
    brush != NULL ? brush->parts == LATHE_PART_TILES : self->layer != LATHE_GAME_LAYER;
  LatheClip **slot = is_art ? &self->art_brush : &self->game_brush;
  g_autoptr (LatheClip) before = *slot;

  *slot = brush != NULL ? lathe_clip_ref (brush) : NULL;
  if (!is_art)
    lathe_editor_state_set_layer (self, LATHE_GAME_LAYER);
  if (self->tool == LATHE_TOOL_ERASER || self->tool > LATHE_TOOL_FILL)
    lathe_editor_state_set_tool (self, LATHE_TOOL_BRUSH);
  /* Selected cells hold in a fill, but selected objects would hide the brush's properties. */
  if (self->selection->cells == NULL)
    lathe_editor_state_set_selection (self, NULL);
  announce (self, "brush-changed");
}

const LatheSelection *
lathe_editor_state_get_selection (LatheEditorState *self)
{
  return self->selection;
}

void
lathe_editor_state_set_selection (LatheEditorState *self, const LatheSelection *selection)
{
  take_selection (self, selection != NULL ? lathe_selection_copy (selection)
                                          : lathe_selection_new_objects (NULL, 0));
}

void
lathe_editor_state_select_objects (LatheEditorState *self, const guint *objects, guint n_objects)
{
  LatheSelection *selection = lathe_selection_new_objects (objects, n_objects);

  lathe_editor_state_set_layer (self, LATHE_GAME_LAYER);
  take_selection (self, selection);
}

LathePaint
lathe_editor_state_get_paint (LatheEditorState *self)
{
  return (LathePaint){
    .project = lathe_workspace_get_project (self->workspace),
    .layer = self->layer,
    .mirror = (self->options[LATHE_OPTION_MIRROR_X] ? LATHE_MIRROR_X : 0)
              | (self->options[LATHE_OPTION_MIRROR_Y] ? LATHE_MIRROR_Y : 0),
    .random = self->options[LATHE_OPTION_RANDOM],
    .seed = self->seed,
    .stack = self->options[LATHE_OPTION_STACK],
  };
}

void
lathe_editor_state_reseed (LatheEditorState *self)
{
  self->seed = g_random_int ();
}

static const char *
find_obstacle (LatheEditorState *self)
{
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  LatheLayerView view;

  if (level == NULL || lathe_level_get_rules (level) == NULL
      || lathe_level_get_damage (level, NULL) != NULL)
    return _ ("This level cannot be edited");
  if (self->layer == LATHE_GAME_LAYER)
    return NULL;

  lathe_layer_view_init (&view, level, self->layer);
  if (view.locked)
    return _ ("This layer is locked");
  if (view.hidden)
    return _ ("This layer is hidden");
  return view.columns == 0 ? _ ("This layer has no cells to paint") : NULL;
}

gboolean
lathe_editor_state_check_layer (LatheEditorState *self, gboolean quiet)
{
  const char *obstacle = find_obstacle (self);

  if (obstacle != NULL && !quiet)
    lathe_workspace_toast (self->workspace, "%s", obstacle);
  return obstacle == NULL;
}

int
lathe_editor_state_get_beat (LatheEditorState *self)
{
  return self->beat;
}

void
lathe_editor_state_set_beat (LatheEditorState *self, int beat)
{
  beat = CLAMP (beat, 0, LATHE_MAX_BEAT);
  if (beat == self->beat)
    return;

  self->beat = beat;
  g_signal_emit_by_name (self, "beat-changed");
}

LatheCell
lathe_editor_state_get_hover (LatheEditorState *self)
{
  return self->hover;
}

void
lathe_editor_state_set_hover (LatheEditorState *self, LatheCell cell)
{
  if (lathe_cell_equal (cell, self->hover))
    return;

  self->hover = cell;
  g_signal_emit_by_name (self, "hover-changed");
}

void
lathe_editor_state_pick_cell (LatheEditorState *self,
                              const char *prompt,
                              gboolean any_level,
                              LathePickFunc picked,
                              gpointer data,
                              GDestroyNotify destroy)
{
  clear_request (&self->request);
  self->request = (Request){ g_strdup (prompt), any_level, picked, data, destroy };
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  announce (self, "tool-changed");
}

const char *
lathe_editor_state_get_prompt (LatheEditorState *self)
{
  return self->request.prompt;
}

void
lathe_editor_state_answer (LatheEditorState *self, LatheCell cell)
{
  Request request = self->request;

  if (request.prompt == NULL)
    return;

  self->request = (Request){ 0 };
  announce (self, "tool-changed");
  if (cell.x >= 0)
    request.picked (self->workspace, cell, request.data);
  clear_request (&request);
}
