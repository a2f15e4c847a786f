/* Oil in the play pane, and the Balance panel, without a pointer. */

#include "document/lathe-catalog.h"
#include "solve/jobs/lathe-scheduler.h"
#include "studio/balance/lathe-balance-parts.h"
#include "studio/board/lathe-board-swing.h"
#include "studio/lathe-panel.h"
#include "studio/oil/lathe-oil-play.h"
#include "studio/play/lathe-play-pane-private.h"
#include "support/lathe-test.h"

#define WAIT_FOR(condition)                                                                        \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

extern const LathePanel lathe_panel_balance;

typedef struct
{
  LatheWorkspace *workspace;
  GtkWidget *window;
  LathePlayPane *pane;
  LatheOilPlay *oil;
} Fixture;

/* The first widget in sight of @type that shows @text, or with NULL the one after @skip others. */
static gpointer
find_after (GtkWidget *widget, GType type, const char *text, int *skip)
{
  gpointer found = NULL;

  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type)
      && (text != NULL ? g_str_has_prefix (gtk_label_get_text (GTK_LABEL (widget)), text)
                       : (*skip)-- == 0))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_after (child, type, text, skip);
  return found;
}

static gboolean
shows (Fixture *self, const char *text)
{
  return find_after (self->window, GTK_TYPE_LABEL, text, NULL) != NULL;
}

static void
press (Fixture *self, const char *text)
{
  g_signal_emit_by_name (gtk_widget_get_ancestor (
                           find_after (self->window, GTK_TYPE_LABEL, text, NULL), GTK_TYPE_BUTTON),
                         "clicked");
}

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (LatheLevel) level = lathe_test_level (
    "oil", ".^.*.|.....", "[{'type': 'home', 'x': 0, 'y': 0}, {'type': 'home', 'x': 4, 'y': 0}]");
  g_autoptr (LatheLevel) trek = NULL;
  g_autoptr (LatheValue) tables = NULL;
  g_autoptr (LatheProject) project = NULL;
  g_autoptr (LatheDocument) document = NULL;
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

  lathe_level_set_field (level, "settings",
                         lathe_test_value ("{'die': 20, 'move_mountain_cost': 5}"));
  project = lathe_test_project (level);
  trek = lathe_level_new_starter ("trek", lathe_catalog_find ("expedition"), &tables);
  lathe_project_append_level (project, trek);
  lathe_project_adopt_tables (project, tables);
  document = lathe_document_new (project);

  self->workspace = lathe_workspace_new (document);
  self->pane = LATHE_PLAY_PANE (lathe_play_pane_new (self->workspace));
  gtk_box_append (box, lathe_panel_balance.create (self->workspace));
  gtk_box_append (box, GTK_WIDGET (self->pane));
  self->window = g_object_new (GTK_TYPE_WINDOW, "child", box, NULL);
  gtk_window_present (GTK_WINDOW (self->window));
  WAIT_FOR (lathe_play_pane_get_solved_verdict (self->pane) != NULL);
  self->oil = self->pane->companion_data;
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  lathe_workspace_close (self->workspace);
  gtk_window_destroy (GTK_WINDOW (self->window));
  g_object_unref (self->workspace);
  lathe_scheduler_drain ();
}

static void
test_setup (Fixture *self, gconstpointer data)
{
  const LatheOil *game;

  gtk_drop_down_set_selected (self->oil->size, 3);
  gtk_spin_button_set_value (self->oil->players, 3);
  gtk_spin_button_set_value (self->oil->points, 4);
  gtk_drop_down_set_selected (self->oil->seats[0].color, 2);
  press (self, "Start the Game");

  game = lathe_oil_play_get_game (self->oil);
  g_assert_cmpint (game->width, ==, 11);
  g_assert_cmpint (game->game.n_seats, ==, 3);
  g_assert_cmpint (game->points_to_win, ==, 4);
  g_assert_cmpint (game->die, ==, 20);
  g_assert_cmpint (lathe_oil_livery_get_choice (game->liveries[0]), ==, 3);
  g_assert_cmpint (lathe_oil_livery_get_choice (game->liveries[2]), ==, 1);

  /* The verdict's game belongs to the level, not to the map that was dealt. */
  lathe_workspace_play_from (self->workspace,
                             lathe_workspace_get_verdict (self->workspace)->solution);
  g_assert_true (shows (self, "Player 1 wins"));
}

/* Passes until the first seat has rolled @points or more. */
static void
roll_at_least (Fixture *self, int points)
{
  do
    lathe_session_move (self->oil->session, LATHE_OIL_END_TURN);
  while (lathe_oil_play_get_state (self->oil)->seat != 0
         || lathe_oil_play_get_state (self->oil)->points < points);
}

static void
test_far_move_takes_the_cheapest_way (Fixture *self, gconstpointer data)
{
  static const char *const scouting[] = { "S1,0",      "S0,1 M0,1", "S1,1 M1,1",
                                          "S2,1 M2,1", "S2,0 M1,1", "M0,1 M0,0" };
  LatheSession *session = self->oil->session;
  g_autofree char *moves = NULL;

  gtk_spin_button_set_value (self->oil->seed, 1);
  gtk_drop_down_set_selected (self->oil->seats[1].who, 0);
  press (self, "Start the Game");
  for (guint i = 0; i < G_N_ELEMENTS (scouting); i++)
    {
      g_auto (LatheMoves) parsed = { 0 };

      roll_at_least (self, 2);
      lathe_moves_parse (&parsed, lathe_session_get_game (session), scouting[i]);
      for (gsize m = 0; m < parsed.count; m++)
        lathe_session_move (session, parsed.items[m]);
    }
  roll_at_least (self, 6);

  lathe_oil_menu_open (self->oil, LATHE_CELL (2, 0));
  g_assert_true (shows (self, "4 points"));
  g_assert_false (shows (self, "Build a Pipe"));
  press (self, "Move Here");
  WAIT_FOR (!lathe_session_is_busy (session));
  moves = lathe_session_dup_moves (session);
  g_assert_true (g_str_has_suffix (moves, "E M0,1 M1,1 M2,1 M2,0"));
}

static void
test_bots_wait_after_undo (Fixture *self, gconstpointer data)
{
  LatheSession *session = self->oil->session;

  press (self, "Start the Game");
  press (self, "End Turn");
  WAIT_FOR (lathe_session_get_turn (session) == 2);
  lathe_session_undo (session);
  WAIT_FOR (self->oil->bot_timer == 0);
  g_assert_cmpuint (lathe_session_get_turn (session), ==, 1);
  press (self, "Let the Bot Play");
  g_assert_cmpuint (lathe_session_get_turn (session), ==, 2);
}

static void
test_facing (Fixture *self, gconstpointer data)
{
  gtk_drop_down_set_selected (self->oil->size, 1);
  gtk_spin_button_set_value (self->oil->players, 4);
  for (int seat = 0; seat < LATHE_MAX_SEATS; seat++)
    gtk_drop_down_set_selected (self->oil->seats[seat].who, 0);
  press (self, "Start the Game");
  lathe_oil_view_use_key (self->oil, GDK_KEY_f, FALSE);

  for (int seat = 0; seat < LATHE_MAX_SEATS; seat++)
    {
      const LatheOil *game = lathe_oil_play_get_game (self->oil);
      LatheCell home = lathe_oil_get_cell (game, game->homes[seat]);

      g_assert_cmpint (
        lathe_transform_cell (lathe_board_get_turns (self->oil->board), home, 7, 7).y, ==, 6);
      press (self, "End Turn");
    }
}

static void
test_turning_is_animated_if_allowed (Fixture *self, gconstpointer data)
{
  LatheBoard *board = self->oil->board;

  press (self, "Start the Game");
  lathe_oil_view_use_key (self->oil, GDK_KEY_t, FALSE);
  g_assert_cmpfloat (lathe_board_get_angle (board), ==, G_PI_2);

  /* A second turn goes on from where the picture is, and input never waits for it. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  lathe_oil_view_use_key (self->oil, GDK_KEY_t, FALSE);
  lathe_oil_view_use_key (self->oil, GDK_KEY_t, FALSE);
  g_assert_cmpint (lathe_board_get_turns (board), ==, 3);
  g_assert_cmpfloat (lathe_board_get_angle (board), ==, G_PI_2);
  WAIT_FOR (lathe_board_get_angle (board) == 3 * G_PI_2);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
set_games (Fixture *self, int n_games)
{
  gtk_spin_button_set_value (find_after (self->window, GTK_TYPE_SPIN_BUTTON, NULL, &(int){ 0 }),
                             n_games);
}

static void
test_sweep (Fixture *self, gconstpointer data)
{
  GtkEditable *values;

  set_games (self, 8);
  gtk_drop_down_set_selected (find_after (self->window, GTK_TYPE_DROP_DOWN, NULL, &(int){ 2 }), 1);
  values = find_after (self->window, GTK_TYPE_ENTRY, NULL, &(int){ 0 });
  gtk_editable_set_text (values, "2, many");
  press (self, "Let the Bots Play");
  g_assert_true (shows (self, "The values must be whole numbers from 1 to 99"));

  gtk_editable_set_text (values, "2, 5");
  press (self, "Let the Bots Play");
  WAIT_FOR (shows (self, "Points to win: 5"));
  g_assert_true (shows (self, "Points to win: 2"));
  g_assert_false (shows (self, "The values must"));
}

static void
test_cancel_and_another_game (Fixture *self, gconstpointer data)
{
  set_games (self, 1000000);
  press (self, "Let the Bots Play");
  press (self, "Cancel");
  lathe_scheduler_drain ();
  g_assert_false (shows (self, "Wins by home"));

  lathe_workspace_select_level (self->workspace, 1);
  set_games (self, 2);
  press (self, "Let the Bots Play");
  WAIT_FOR (shows (self, "Runs won"));
  lathe_workspace_select_level (self->workspace, 0);
  g_assert_false (shows (self, "Runs won"));
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *self, gconstpointer data);
  } tests[] = {
    { "/oil/play/setup", test_setup },
    { "/oil/play/far-move", test_far_move_takes_the_cheapest_way },
    { "/oil/play/bots-wait-after-undo", test_bots_wait_after_undo },
    { "/oil/play/facing", test_facing },
    { "/oil/play/turning", test_turning_is_animated_if_allowed },
    { "/balance/sweep", test_sweep },
    { "/balance/cancel-and-another-game", test_cancel_and_another_game },
  };

  gtk_test_init (&argc, &argv, NULL);
  lathe_widgets_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
  return g_test_run ();
}
