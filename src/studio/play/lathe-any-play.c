/* Playing a game that has no companion of its own: a button for each legal move. */

#include "studio/play/lathe-play-pane-private.h"

#include "studio/lathe-widgets.h"

typedef struct
{
  LathePlayPane *pane;
  GtkWidget *buttons;
} AnyPlay;

static void
move_clicked (GObject *button, gpointer pane)
{
  gtk_widget_grab_focus (pane);
  lathe_play_pane_input (pane, GPOINTER_TO_UINT (g_object_get_data (button, "move")));
}

static void
changed (gpointer data)
{
  AnyPlay *self = data;
  const LatheGame *game = lathe_session_get_game (lathe_play_pane_get_session (self->pane));
  const void *position = lathe_play_pane_get_input_position (self->pane);
  g_autofree LatheMove *moves = g_new (LatheMove, game->max_moves + 1);
  g_autofree void *scratch = lathe_game_new_scratch (game);
  size_t count = game->rules->list_moves (game, position, scratch, moves);

  lathe_box_clear (GTK_BOX (self->buttons));
  for (size_t i = 0; i < count; i++)
    {
      g_autofree void *trial = g_memdup2 (position, game->state_size);
      char name[LATHE_MOVE_TEXT_SIZE];
      GtkWidget *button;

      if (game->rules->step (game, trial, scratch, moves[i], NULL) == LATHE_OUTCOME_ILLEGAL)
        continue;

      game->rules->print_move (game, moves[i], name);
      button = gtk_button_new_with_label (name);
      g_object_set_data (G_OBJECT (button), "move", GUINT_TO_POINTER (moves[i]));
      g_signal_connect (button, "clicked", G_CALLBACK (move_clicked), self->pane);
      gtk_box_append (GTK_BOX (self->buttons), button);
    }
}

static gpointer
attach (LathePlayPane *pane)
{
  AnyPlay *self = g_new0 (AnyPlay, 1);

  self->pane = pane;
  self->buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  lathe_set_margins (self->buttons, 6);
  lathe_play_pane_add_widget (pane, LATHE_PLAY_UNDER_BOARD,
                              g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->buttons,
                                            "vscrollbar-policy", GTK_POLICY_NEVER, NULL));
  return self;
}

const LathePlayCompanion lathe_play_any_game = {
  .instructions = N_ ("Choose one of the moves under the board."),
  .attach = attach,
  .detach = g_free,
  .changed = changed,
};
