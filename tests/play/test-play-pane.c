/* The play pane in a workspace: edits, hints, watching, settings, other games and the whole pack.
 */

#include "document/lathe-catalog.h"
#include "solve/jobs/lathe-scheduler.h"
#include "studio/lathe-widgets.h"
#include "studio/play/lathe-pack-player.h"
#include "studio/play/lathe-play-pane-private.h"
#include "support/lathe-test.h"

#define WAIT_FOR(condition)                                                                        \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

typedef struct
{
  LatheWorkspace *workspace;
  GtkWindow *window;
  LathePlayPane *pane;
  LatheSession *session;
} Fixture;

static void
add_level (LatheProject *project, const char *id, LatheLevel *taken)
{
  g_autoptr (LatheLevel) level = taken;

  lathe_level_set_id (level, id);
  lathe_project_append_level (project, level);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheDocument) document = NULL;

  add_level (project, "push", lathe_test_maze ("########|#@ $ . #|#      #|########"));
  add_level (project, "empty", lathe_test_maze ("###|# #|###"));
  add_level (project, "walk", lathe_test_maze ("####|#@E#|####"));
  add_level (project, "dice", lathe_level_new_starter ("dice", &lathe_rule_set_dice, NULL));
  document = lathe_document_new (project);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  self->workspace = lathe_workspace_new (document);
  self->pane = LATHE_PLAY_PANE (lathe_play_pane_new (self->workspace));
  self->session = lathe_play_pane_get_session (self->pane);
  self->window = g_object_new (GTK_TYPE_WINDOW, "child", self->pane, NULL);
  gtk_window_present (self->window);
  WAIT_FOR (lathe_play_pane_get_solved_verdict (self->pane) != NULL);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  lathe_workspace_close (self->workspace);
  gtk_window_destroy (self->window);
  g_object_unref (self->workspace);
  lathe_scheduler_drain ();
}

static gboolean
says (LathePlayPane *pane, const char *text)
{
  return strstr (gtk_label_get_text (pane->message), text) != NULL;
}

static void
activate (LathePlayPane *pane, const char *action)
{
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (pane->actions), action));
  g_action_group_activate_action (G_ACTION_GROUP (pane->actions), action, NULL);
}

static void
select_level (Fixture *self, int index)
{
  lathe_workspace_select_level (self->workspace, index);
  WAIT_FOR (!self->pane->is_behind);
}

static void
test_animation_setting (Fixture *self, gconstpointer data)
{
  lathe_play_pane_input (self->pane, LATHE_RIGHT);
  g_assert_false (lathe_session_is_busy (self->session));

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  lathe_play_pane_input (self->pane, LATHE_RIGHT);
  lathe_play_pane_input (self->pane, LATHE_RIGHT);
  g_assert_cmpint (lathe_session_get_state (self->session), ==, LATHE_SESSION_PLAYER);
  WAIT_FOR (lathe_session_get_state (self->session) == LATHE_SESSION_OVER);
  g_assert_cmpstr (gtk_label_get_text (self->pane->ending_title), ==, "Solved in 3 moves");
}

static void
test_hints (Fixture *self, gconstpointer data)
{
  activate (self->pane, "hint");
  g_assert_true (says (self->pane, "Go right. The shortest way takes 3 more moves."));

  lathe_workspace_play_from (self->workspace, "DRR");
  activate (self->pane, "hint");
  WAIT_FOR (says (self->pane, "Go left. The shortest way takes 4 more moves."));

  lathe_workspace_play_from (self->workspace, "DRRRRULL");
  g_assert_cmpuint (lathe_session_get_turn (self->session), ==, 8);
  lathe_play_pane_input (self->pane, LATHE_LEFT);
  activate (self->pane, "hint");
  WAIT_FOR (says (self->pane, "can no longer be won"));
}

static void
test_watch (Fixture *self, gconstpointer data)
{
  gtk_window_set_focus (self->window, NULL);
  activate (self->pane, "watch");
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (self->pane->board)));
  g_assert_cmpuint (lathe_session_get_length (self->session), ==, 3);
  g_assert_cmpint (lathe_session_get_outcome (self->session), ==, LATHE_OUTCOME_PLAYING);
  WAIT_FOR (lathe_session_get_outcome (self->session) == LATHE_OUTCOME_WON);

  lathe_workspace_watch (self->workspace, "d r ? r");
  g_assert_cmpuint (lathe_session_get_length (self->session), ==, 2);
}

static void
test_refused_move_is_told (Fixture *self, gconstpointer data)
{
  gtk_toggle_button_set_active (self->pane->program_button, TRUE);
  lathe_play_pane_input (self->pane, LATHE_UP);
  g_assert_true (says (self->pane, "cannot be made where the list ends"));
}

static void
test_edit_during_play (Fixture *self, gconstpointer data)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (self->workspace));

  lathe_workspace_play_from (self->workspace, "DRRR");
  lathe_level_set_terrain (level, LATHE_CELL (3, 2), '#');
  lathe_workspace_commit_level (self->workspace, level, "Paint");
  WAIT_FOR (says (self->pane, "2 moves no longer fit"));
  g_assert_cmpuint (lathe_session_get_turn (self->session), ==, 2);

  lathe_document_undo (lathe_workspace_get_document (self->workspace));
  WAIT_FOR (lathe_session_get_turn (self->session) == 4);

  select_level (self, 1);
  g_assert_cmpstr (gtk_stack_get_visible_child_name (self->pane->pages), ==, "problem");
  select_level (self, 2);
  g_assert_cmpuint (lathe_session_get_length (self->session), ==, 0);
}

static void
test_new_level_from_position (Fixture *self, gconstpointer data)
{
  lathe_workspace_play_from (self->workspace, "RR");
  activate (self->pane, "capture");
  g_assert_cmpint (lathe_workspace_get_level_index (self->workspace), ==, 1);
  WAIT_FOR (g_str_equal (gtk_label_get_text (self->pane->shortest), "shortest 1"));
}

static GtkWidget *
find_widget (GtkWidget *root, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (root, type) ? root : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, type);
  return found;
}

static void
test_game_without_companion (Fixture *self, gconstpointer data)
{
  select_level (self, 3);
  for (int i = 0; i < 1000 && lathe_session_get_outcome (self->session) == LATHE_OUTCOME_PLAYING;
       i++)
    {
      g_signal_emit_by_name (find_widget (GTK_WIDGET (self->pane->under_slot), GTK_TYPE_BUTTON),
                             "clicked");
      g_assert_cmpuint (lathe_session_get_turn (self->session), ==, i + 1);
    }
  g_assert_cmpuint (lathe_session_get_turn (self->session), >, 1);
  select_level (self, 0);
  g_assert_true (says (self->pane, "arrow keys"));
}

static void
test_whole_pack (Fixture *self, gconstpointer data)
{
  GtkWindow *window = lathe_pack_player_new (self->workspace);
  LathePlayPane *pane = LATHE_PLAY_PANE (find_widget (GTK_WIDGET (window), LATHE_TYPE_PLAY_PANE));

  gtk_window_present (window);
  g_assert_false (gtk_widget_get_visible (pane->watch_button));
  g_assert_cmpstr (gtk_label_get_text (pane->shortest), ==, "");
  activate (pane, "hint");
  g_assert_true (says (pane, "no hint"));

  for (int i = 0; i < 3; i++)
    lathe_play_pane_input (pane, LATHE_RIGHT);
  activate (pane, "next");
  g_assert_cmpstr (lathe_level_get_id (lathe_board_get_level (pane->board)), ==, "walk");
  g_assert_cmpint (lathe_workspace_get_level_index (self->workspace), ==, 0);
  gtk_window_destroy (window);
}

/* The avatar of a level that does not fit is followed, but not out to the middle of the view. */
static void
test_view_is_filled (Fixture *self, gconstpointer data)
{
  LatheBoard *board = lathe_play_pane_get_board (self->pane);

  WAIT_FOR (gtk_widget_get_width (GTK_WIDGET (board)) > 0);
  lathe_board_set_least_fit (board, gtk_widget_get_width (GTK_WIDGET (board)) / 4.0);
  lathe_board_reveal (board, LATHE_CELL (-9, 1));
  g_assert_cmpint (lathe_board_get_cell_area (board, LATHE_CELL (0, 1)).x, <=, 21);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  lathe_widgets_init ();
  lathe_catalog_add (&lathe_rule_set_dice);

  g_test_add ("/play/pane/animation-setting", Fixture, NULL, set_up, test_animation_setting,
              tear_down);
  g_test_add ("/play/pane/hints", Fixture, NULL, set_up, test_hints, tear_down);
  g_test_add ("/play/pane/refused-move", Fixture, NULL, set_up, test_refused_move_is_told,
              tear_down);
  g_test_add ("/play/pane/watch", Fixture, NULL, set_up, test_watch, tear_down);
  g_test_add ("/play/pane/edit-during-play", Fixture, NULL, set_up, test_edit_during_play,
              tear_down);
  g_test_add ("/play/pane/game-without-companion", Fixture, NULL, set_up,
              test_game_without_companion, tear_down);
  g_test_add ("/play/pane/whole-pack", Fixture, NULL, set_up, test_whole_pack, tear_down);
  g_test_add ("/play/pane/new-level-from-position", Fixture, NULL, set_up,
              test_new_level_from_position, tear_down);
  g_test_add ("/play/pane/view-is-filled", Fixture, NULL, set_up, test_view_is_filled, tear_down);
  return g_test_run ();
}
