/* The actions on the art layer in hand. The keys are Tiled's. */

#include "document/editing/lathe-layers.h"
#include "studio/editor/lathe-editor-state.h"
#include "studio/lathe-actions.h"

static int
get_layer (LatheWorkspace *workspace)
{
  return lathe_editor_state_get_layer (lathe_editor_state_get (workspace));
}

static void
set_layer (LatheWorkspace *workspace, int layer)
{
  lathe_editor_state_set_layer (lathe_editor_state_get (workspace), layer);
}

static int
count_layers (LatheWorkspace *workspace)
{
  const LatheLevel *level = lathe_workspace_get_level (workspace);

  return level != NULL ? (int) lathe_level_get_art_layers (level)->len : 0;
}

static gboolean
has_layers (LatheWorkspace *workspace, int data)
{
  return count_layers (workspace) > 0;
}

static gboolean
is_on_art (LatheWorkspace *workspace, int data)
{
  return get_layer (workspace) >= 0 && get_layer (workspace) < count_layers (workspace);
}

static void
step_layer (LatheWorkspace *workspace, int step)
{
  set_layer (workspace, lathe_level_step_layer (lathe_workspace_get_level (workspace),
                                                get_layer (workspace), step));
}

static gboolean
can_move (LatheWorkspace *workspace, int step)
{
  return is_on_art (workspace, 0)
         && lathe_level_can_move_layer (lathe_workspace_get_level (workspace),
                                        get_layer (workspace), step);
}

static void
move_layer (LatheWorkspace *workspace, int step)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (workspace));
  int layer = lathe_level_move_layer (level, get_layer (workspace), step);

  lathe_workspace_commit_level (workspace, level, _ ("Move Layer"));
  set_layer (workspace, layer);
}

static void
duplicate_layer (LatheWorkspace *workspace, int data)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (workspace));
  GPtrArray *layers = lathe_level_edit_art_layers (level);
  int layer = get_layer (workspace);
  LatheArtLayer *twin = lathe_art_layer_copy (g_ptr_array_index (layers, layer));
  g_autofree char *name =
    g_strdup_printf (_ ("%s (copy)"), lathe_value_get_text (twin->fields, "name", ""));

  lathe_value_set_text (&twin->fields, "name", name);
  g_ptr_array_insert (layers, layer + 1, twin);
  lathe_workspace_commit_level (workspace, level, _ ("Duplicate Layer"));
  set_layer (workspace, layer + 1);
}

static void
remove_layer (LatheWorkspace *workspace, int data)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (workspace));

  g_ptr_array_remove_index (lathe_level_edit_art_layers (level), get_layer (workspace));
  set_layer (workspace, LATHE_GAME_LAYER);
  lathe_workspace_commit_level (workspace, level, _ ("Remove Layer"));
}

static void
toggle_others (LatheWorkspace *workspace, int data)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (workspace));
  gboolean any_shown = FALSE;

  for (int i = 0; i < count_layers (workspace); i++)
    any_shown |= i != get_layer (workspace) && !lathe_level_get_layer_flag (level, i, "hidden");
  for (int i = 0; i < count_layers (workspace); i++)
    if (i != get_layer (workspace))
      lathe_level_set_layer_flag (level, i, "hidden", any_shown);
  lathe_workspace_commit_level (workspace, level, _ ("Hide or Show Other Layers"));
}

static const LatheAction actions[] = {
  { "layer-above", N_ ("Go to the Layer Above"), "<Control>Page_Up", LATHE_MENU_NONE, step_layer,
    has_layers, .data = 1, .takes_keys_first = TRUE },
  { "layer-below", N_ ("Go to the Layer Below"), "<Control>Page_Down", LATHE_MENU_NONE, step_layer,
    has_layers, .data = -1, .takes_keys_first = TRUE },
  { "raise-layer", N_ ("Raise Layer"), "<Control><Shift>Up", LATHE_MENU_NONE, move_layer, can_move,
    .data = 1, .takes_keys_first = TRUE },
  { "lower-layer", N_ ("Lower Layer"), "<Control><Shift>Down", LATHE_MENU_NONE, move_layer,
    can_move, .data = -1, .takes_keys_first = TRUE },
  { "duplicate-layer", N_ ("Duplicate Layer"), NULL, LATHE_MENU_NONE, duplicate_layer, is_on_art },
  { "remove-layer", N_ ("Remove Layer"), NULL, LATHE_MENU_NONE, remove_layer, is_on_art },
  { "toggle-other-layers", N_ ("Hide or Show Other Layers"), "<Control><Shift>h", LATHE_MENU_VIEW,
    toggle_others, has_layers },
  { NULL },
};

const LatheActionSet lathe_action_set_layers = { N_ ("Layers"), actions };
