/* The actions on the selection, the brush and the whole level. */

#include "studio/editor/lathe-edit-actions.h"

#include "document/editing/lathe-mentions.h"
#include "document/editing/lathe-reshape.h"

static const LatheSelection *
get_selection (LatheWorkspace *workspace)
{
  return lathe_editor_state_get_selection (lathe_editor_state_get (workspace));
}

static gboolean
has_selection (LatheWorkspace *workspace, int data)
{
  return !lathe_selection_is_empty (get_selection (workspace));
}

static void
delete_selection (LatheWorkspace *workspace, int copy_first)
{
  LatheEditorState *state = lathe_editor_state_get (workspace);
  LathePaint paint = lathe_editor_state_get_paint (state);
  g_autoptr (LatheLevel) level = NULL;

  if (!lathe_editor_state_check_layer (state, FALSE))
    return;

  if (copy_first)
    lathe_copy_selection (workspace);
  level = lathe_level_copy (lathe_workspace_get_level (workspace));
  lathe_selection_delete (get_selection (workspace), level, &paint);
  lathe_editor_state_set_selection (state, NULL);
  lathe_workspace_commit_level (workspace, level, copy_first ? _ ("Cut") : _ ("Delete"));
}

static void
copy (LatheWorkspace *workspace, int data)
{
  lathe_copy_selection (workspace);
}

static void
select_all (LatheWorkspace *workspace, int inverted)
{
  LatheEditorState *state = lathe_editor_state_get (workspace);
  const LatheLevel *level = lathe_workspace_get_level (workspace);
  int layer = lathe_editor_state_get_layer (state);
  LatheRegion all = { lathe_level_get_layer_bounds (level, layer) };
  g_autoptr (LatheRegion) cells = lathe_region_combine (
    &all, inverted ? get_selection (workspace)->cells : NULL, LATHE_COMBINE_SUBTRACT);
  g_autoptr (LatheSelection) selection = lathe_selection_new (level, layer, cells);

  lathe_editor_state_set_selection (state, selection);
}

static void
select_none (LatheWorkspace *workspace, int data)
{
  lathe_editor_state_set_selection (lathe_editor_state_get (workspace), NULL);
}

static void
make_stamp (LatheWorkspace *workspace, int data)
{
  LatheEditorState *state = lathe_editor_state_get (workspace);
  g_autoptr (LatheClip) clip =
    lathe_selection_dup_clip (get_selection (workspace), lathe_workspace_get_level (workspace),
                              lathe_editor_state_get_layer (state));

  lathe_editor_state_set_selection (state, NULL);
  lathe_editor_state_set_brush (state, clip);
}

static const LatheAction selection_actions[] = {
  { "cut", N_ ("Cut"), "<Control>x", LATHE_MENU_EDIT, delete_selection, has_selection,
    .data = TRUE },
  { "copy", N_ ("Copy"), "<Control>c", LATHE_MENU_EDIT, copy, lathe_action_needs_level },
  { "paste", N_ ("Paste"), "<Control>v", LATHE_MENU_EDIT, lathe_paste },
  { "paste-in-place", N_ ("Paste in Place"), "<Control><Shift>v", LATHE_MENU_EDIT, lathe_paste,
    lathe_action_needs_level, .data = TRUE },
  { "delete-selection", N_ ("Delete"), "Delete BackSpace", LATHE_MENU_EDIT, delete_selection,
    has_selection },
  { "make-stamp", N_ ("Use as Stamp"), "<Control>b <Control>d", LATHE_MENU_EDIT, make_stamp,
    has_selection },
  { "select-all", N_ ("Select All"), "<Control>a", LATHE_MENU_EDIT, select_all,
    lathe_action_needs_level },
  { "select-none", N_ ("Select None"), "<Control><Shift>a", LATHE_MENU_EDIT, select_none,
    has_selection },
  { "invert-selection", N_ ("Invert Selection"), "<Control>i", LATHE_MENU_EDIT, select_all,
    lathe_action_needs_level, .data = TRUE },
  { NULL },
};

const LatheActionSet lathe_action_set_selection = { N_ ("Selection"), selection_actions };

static const char *
name_transform (LatheTransform transform)
{
  return transform == LATHE_TRANSFORM_NONE         ? _ ("Move")
         : lathe_transform_swaps_sides (transform) ? _ ("Rotate")
                                                   : _ ("Flip");
}

void
lathe_commit_move (LatheWorkspace *workspace,
                   const LatheProject *before,
                   const LatheLevel *level,
                   const LatheSelection *from,
                   const LatheSelection *to,
                   LatheTransform transform)
{
  g_autoptr (LatheProject) project = NULL;
  guint position, removed, added;

  if (lathe_editor_state_get_layer (lathe_editor_state_get (workspace)) != LATHE_GAME_LAYER)
    {
      lathe_workspace_commit_level (workspace, level, name_transform (transform));
      return;
    }

  project = lathe_project_new_moved (before, lathe_workspace_get_level_index (workspace), level,
                                     from, to, transform);
  lathe_project_diff (lathe_workspace_get_project (workspace), project, &position, &removed,
                      &added);
  if (added > 0)
    lathe_document_commit (lathe_workspace_get_document (workspace), project,
                           name_transform (transform));
}

void
lathe_move_selection (LatheWorkspace *workspace, LatheTransform transform, int direction)
{
  LatheEditorState *state = lathe_editor_state_get (workspace);
  LathePaint paint = lathe_editor_state_get_paint (state);
  LatheCell from = lathe_board_get_cursor (lathe_editor_state_get_board (state));
  LatheCell to = direction >= 0 ? lathe_grid_neighbour (LATHE_GRID_SQUARE, from, direction) : from;
  g_autoptr (LatheSelection) moved = NULL;
  g_autoptr (LatheLevel) level = NULL;

  if (!has_selection (workspace, 0) || !lathe_editor_state_check_layer (state, FALSE))
    return;

  level = lathe_level_copy (lathe_workspace_get_level (workspace));
  moved = lathe_selection_move (get_selection (workspace), level, &paint, transform, from, to);
  if (moved == NULL)
    {
      lathe_workspace_toast (workspace, "%s", _ ("The selection would not fit in the level"));
      return;
    }

  lathe_commit_move (workspace, lathe_workspace_get_project (workspace), level,
                     get_selection (workspace), moved, transform);
  lathe_editor_state_set_selection (state, moved);
  lathe_board_set_cursor (lathe_editor_state_get_board (state), to);
}

static gboolean
can_transform (LatheWorkspace *workspace, int transform)
{
  const LatheLevel *level = lathe_workspace_get_level (workspace);
  int layer = lathe_editor_state_get_layer (lathe_editor_state_get (workspace));

  return level != NULL && layer < (int) lathe_level_get_art_layers (level)->len
         && lathe_grid_allows (lathe_level_get_layer_grid (level, layer), transform);
}

/* With nothing selected it is the brush that turns. */
static void
transform_in_hand (LatheWorkspace *workspace, int transform)
{
  LatheEditorState *state = lathe_editor_state_get (workspace);
  const LatheClip *brush = lathe_editor_state_get_brush (state);
  g_autoptr (LatheClip) turned = NULL;

  if (has_selection (workspace, 0))
    lathe_move_selection (workspace, transform, -1);
  else if (brush != NULL
           && (turned = lathe_clip_new_transformed (brush, lathe_workspace_get_project (workspace),
                                                    transform))
                != NULL)
    lathe_editor_state_set_brush (state, turned);
}

#define TRANSFORM(name, label, keys, transform)                                                    \
  {                                                                                                \
    name, label, keys, LATHE_MENU_EDIT, transform_in_hand, can_transform,                          \
      .data = LATHE_TRANSFORM_##transform                                                          \
  }

static const LatheAction transform_actions[] = {
  TRANSFORM ("flip-x", N_ ("Flip Horizontally"), "x", FLIP_X),
  TRANSFORM ("flip-y", N_ ("Flip Vertically"), "y", FLIP_Y),
  TRANSFORM ("rotate-right", N_ ("Rotate Right"), "z", TURN_RIGHT),
  TRANSFORM ("rotate-left", N_ ("Rotate Left"), "<Shift>z", TURN_LEFT),
  { NULL },
};

const LatheActionSet lathe_action_set_transform = { N_ ("Brush or Selection"), transform_actions };

static gboolean
can_reshape (LatheWorkspace *workspace, int transform)
{
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (workspace);

  return rules != NULL
         && lathe_level_get_damage (lathe_workspace_get_level (workspace), NULL) == NULL
         && lathe_grid_allows (rules->schema->grid, transform);
}

static void
transform_level (LatheWorkspace *workspace, int transform)
{
  g_autoptr (LatheProject) project = lathe_project_copy (lathe_workspace_get_project (workspace));

  lathe_project_transform_level (project, lathe_workspace_get_level_index (workspace), transform);
  select_none (workspace, 0);
  lathe_document_commit (lathe_workspace_get_document (workspace), project,
                         lathe_transform_swaps_sides (transform) ? _ ("Rotate Level")
                                                                 : _ ("Flip Level"));
}

static gboolean
can_crop (LatheWorkspace *workspace, int data)
{
  return can_reshape (workspace, 0) && get_selection (workspace)->cells != NULL
         && lathe_editor_state_get_layer (lathe_editor_state_get (workspace)) == LATHE_GAME_LAYER;
}

static void
crop_level (LatheWorkspace *workspace, int to_selection)
{
  const LatheLevel *level = lathe_workspace_get_level (workspace);
  LatheRect area =
    to_selection ? get_selection (workspace)->cells->bounds : lathe_level_find_content (level);
  g_autoptr (LatheProject) project = NULL;

  if (lathe_rect_is_empty (area)
      || (area.width == lathe_level_get_width (level)
          && area.height == lathe_level_get_height (level)))
    {
      lathe_workspace_toast (workspace, "%s", _ ("There is nothing to crop"));
      return;
    }

  project = lathe_project_copy (lathe_workspace_get_project (workspace));
  lathe_project_resize_level (project, lathe_workspace_get_level_index (workspace), area);
  select_none (workspace, 0);
  lathe_document_commit (lathe_workspace_get_document (workspace), project, _ ("Crop Level"));
}

#define RESHAPE(name, label, keys, transform)                                                      \
  {                                                                                                \
    name, label, keys, LATHE_MENU_LEVEL, transform_level, can_reshape,                             \
      .data = LATHE_TRANSFORM_##transform                                                          \
  }

static const LatheAction reshape_actions[] = {
  { "resize-level", N_ ("Resize Level…"), "<Control><Alt>r", LATHE_MENU_LEVEL, lathe_ask_for_size,
    can_reshape },
  { "crop-to-selection", N_ ("Crop to Selection"), NULL, LATHE_MENU_LEVEL, crop_level, can_crop,
    .data = TRUE },
  { "crop-to-content", N_ ("Crop to Content"), NULL, LATHE_MENU_LEVEL, crop_level, can_reshape },
  RESHAPE ("flip-level-x", N_ ("Flip Level Horizontally"), "<Control><Alt>x", FLIP_X),
  RESHAPE ("flip-level-y", N_ ("Flip Level Vertically"), "<Control><Alt>y", FLIP_Y),
  RESHAPE ("rotate-level-right", N_ ("Rotate Level Right"), "<Control><Alt>z", TURN_RIGHT),
  RESHAPE ("rotate-level-left", N_ ("Rotate Level Left"), NULL, TURN_LEFT),
  { NULL },
};

const LatheActionSet lathe_action_set_reshape = { N_ ("Shape of the Level"), reshape_actions };
