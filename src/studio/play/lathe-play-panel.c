/* Puts the play pane in the window, with its menu items and its list of keys. */

#include "studio/play/lathe-play-pane-private.h"

#include "studio/editor/lathe-editor-state.h"
#include "studio/lathe-actions.h"
#include "studio/lathe-panel.h"
#include "studio/play/lathe-pack-player.h"

const LathePanel lathe_panel_play = {
  .id = "play",
  .place = LATHE_PLACE_PLAY,
  .title = N_ ("Play"),
  .create = lathe_play_pane_new,
};

static void
start_at (LatheWorkspace *workspace, LatheCell cell, gpointer data)
{
  lathe_workspace_set_playing (workspace, TRUE);
  lathe_play_pane_start_at (lathe_workspace_find_part (workspace, LATHE_TYPE_PLAY_PANE), cell);
}

static void
play_from_here (LatheWorkspace *workspace, int data)
{
  LatheEditorState *editor = lathe_editor_state_get (workspace);
  LatheCell cell = lathe_editor_state_get_hover (editor);

  if (cell.x >= 0)
    start_at (workspace, cell, NULL);
  else
    lathe_editor_state_pick_cell (editor, _ ("Choose the cell to play from"), FALSE, start_at, NULL,
                                  NULL);
}

static gboolean
can_place (LatheWorkspace *workspace, int data)
{
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (workspace);

  return rules != NULL && rules->place != NULL;
}

static void
play_pack (LatheWorkspace *workspace, int data)
{
  gtk_window_present (lathe_pack_player_new (workspace));
}

static const LatheAction actions[] = {
  { "play-from-here", N_ ("Play From Here"), "<Control>F5", LATHE_MENU_LEVEL, play_from_here,
    can_place },
  { "play-pack", N_ ("Play the Pack"), "<Control><Shift>F5", LATHE_MENU_PROJECT, play_pack,
    lathe_action_needs_level },
  { .label = N_ ("Move"), .keys = "Up Left Down Right" },
  { .label = N_ ("Move With the Left Hand"), .keys = "w a s d" },
  { .label = N_ ("Wait a Turn"), .keys = "space" },
  { .label = N_ ("Turn a Pipe"), .keys = "c" },
  { .label = N_ ("Undo Move"), .keys = "z BackSpace" },
  { .label = N_ ("Redo Move"), .keys = "y" },
  { .label = N_ ("Restart"), .keys = "r" },
  { .label = N_ ("Hint"), .keys = "h" },
  { .label = N_ ("Program Moves"), .keys = "p" },
  { .label = N_ ("Run the List"), .keys = "Return" },
  { .label = N_ ("Make One Move of the List"), .keys = "n" },
  { .label = N_ ("Pause"), .keys = "Escape" },
  { NULL },
};

const LatheActionSet lathe_action_set_play = {
  .title = N_ ("Playing"),
  .actions = actions,
};
