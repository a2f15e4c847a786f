/* The score, the lives and the best score of a juggling game, and what to do when it is over. */

#include "studio/juggle/lathe-juggle-scoreboard.h"

#include "rules/juggle/lathe-juggle.h"
#include "studio/juggle/lathe-best-scores.h"
#include "studio/lathe-widgets.h"

#define FEW_LIVES 3

struct _LatheJuggleScoreboard
{
  LathePlayPane *pane;
  LatheSession *session;

  GtkWidget *score;
  GtkWidget *lives;
  GtkWidget *best;
  GtkWidget *ending;
  GtkWidget *ending_title;
  GtkWidget *again;
  GtkWidget *keep;
  GtkWidget *next;

  LatheWorld *world;
  char *digest;
  int best_score;
  gboolean is_best_unsaved;
  size_t n_fair_moves;
};

static void
save_best (LatheJuggleScoreboard *self)
{
  g_autoptr (GError) error = NULL;

  if (self->is_best_unsaved && !lathe_best_score_save (self->digest, self->best_score, &error))
    lathe_workspace_toast (lathe_play_pane_get_workspace (self->pane),
                           _ ("The best score could not be kept: %s"), error->message);
  self->is_best_unsaved = FALSE;
}

static void
follow_world (LatheJuggleScoreboard *self)
{
  const LatheWorld *world = lathe_session_get_world (self->session);
  g_autofree char *digest = NULL;

  if (world == self->world)
    return;

  g_clear_pointer (&self->world, lathe_world_unref);
  self->world = lathe_world_ref (world);
  digest = lathe_world_dup_digest (world);
  if (g_strcmp0 (digest, self->digest) == 0)
    return;

  save_best (self);
  g_free (self->digest);
  self->digest = g_steal_pointer (&digest);
  self->best_score = lathe_best_score_load (self->digest);
  self->n_fair_moves = 0;
}

void
lathe_juggle_scoreboard_count_move (LatheJuggleScoreboard *self, gboolean by_hand)
{
  const LatheJuggleState *state = lathe_session_get_position (self->session);
  size_t turn = lathe_session_get_turn (self->session);

  self->n_fair_moves = by_hand && (turn == 1 || turn == self->n_fair_moves + 1) ? turn : 0;
  if (self->n_fair_moves > 0 && state->score > self->best_score)
    {
      self->best_score = state->score;
      self->is_best_unsaved = TRUE;
    }
}

static void
keep_solution (LatheJuggleScoreboard *self)
{
  LatheWorkspace *workspace = lathe_play_pane_get_workspace (self->pane);
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_workspace_get_level (workspace));
  g_autofree char *moves = lathe_session_dup_moves (self->session);

  lathe_level_set_field (level, "solution", lathe_value_new_text (moves));
  gtk_widget_grab_focus (GTK_WIDGET (self->pane));
  lathe_workspace_commit_level (workspace, level, _ ("Keep as Solution"));
  lathe_workspace_toast_undo (workspace, _ ("This game is now the level’s solution"));
}

static gboolean
can_keep (LatheJuggleScoreboard *self)
{
  const LatheValue *fields = lathe_level_get_fields (lathe_world_get_room (self->world, 0));
  g_autofree char *moves = lathe_session_dup_moves (self->session);

  return !lathe_play_pane_is_for_player (self->pane) && lathe_session_is_from_start (self->session)
         && !g_str_equal (moves, lathe_value_get_text (fields, "solution", ""));
}

static void set_label (GtkWidget *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
set_label (GtkWidget *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!g_str_equal (text, gtk_label_get_text (GTK_LABEL (label))))
    gtk_label_set_text (GTK_LABEL (label), text);
}

static void
update_ending (LatheJuggleScoreboard *self, int score)
{
  LatheOutcome outcome = lathe_session_get_outcome (self->session);
  gboolean won = outcome == LATHE_OUTCOME_WON;

  gtk_widget_set_visible (self->ending, outcome != LATHE_OUTCOME_PLAYING);
  if (outcome == LATHE_OUTCOME_PLAYING)
    return;

  set_label (self->ending_title,
             won ? _ ("Won with a score of %d") : _ ("Out of lives at a score of %d"), score);
  gtk_widget_set_visible (self->next, won);
  gtk_widget_set_visible (self->keep, won && can_keep (self));
  lathe_set_css_class (self->again, "suggested-action", !won);
}

void
lathe_juggle_scoreboard_update (LatheJuggleScoreboard *self)
{
  const LatheJuggle *juggle = LATHE_JUGGLE (lathe_session_get_game (self->session));
  const LatheJuggleState *state = lathe_session_get_position (self->session);

  follow_world (self);
  /* Writing to the disk in the middle of a game could make it stutter. */
  if (!lathe_session_is_ticking (self->session))
    save_best (self);

  if (state->score > juggle->target)
    set_label (self->score, _ ("Score %d"), state->score);
  else /* Translators: fruit caught, and the target. */
    set_label (self->score, _ ("Score %d of %d"), state->score, juggle->target);
  set_label (self->lives, ngettext ("%d life", "%d lives", state->lives), state->lives);
  /* Translators: the best score so far. */
  set_label (self->best, _ ("Best %d"), self->best_score);
  lathe_set_css_class (self->score, "success", state->score >= juggle->target);
  lathe_set_css_class (self->lives, "error",
                       state->lives <= FEW_LIVES && state->lives < juggle->lives);
  update_ending (self, state->score);
}

static GtkWidget *
add_status (GtkWidget *box, const char *css_class, float xalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS,
                                   "hexpand", TRUE, "xalign", xalign, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_widget_add_css_class (label, "numeric");
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static GtkWidget *
add_choice (GtkWidget *box, const char *label, const char *action)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

LatheJuggleScoreboard *
lathe_juggle_scoreboard_new (LathePlayPane *pane)
{
  LatheJuggleScoreboard *self = g_new0 (LatheJuggleScoreboard, 1);
  GtkWidget *figures = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  self->pane = pane;
  self->session = lathe_play_pane_get_session (pane);

  gtk_widget_add_css_class (figures, "juggle-figures");
  self->score = add_status (figures, "title-4", 0);
  self->lives = add_status (figures, "title-4", 0.5f);
  self->best = add_status (figures, "dim-label", 1);
  lathe_play_pane_add_widget (pane, LATHE_PLAY_UNDER_BOARD, figures);

  self->ending = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                               "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (self->ending, "play-ending");
  self->ending_title = add_status (self->ending, "title-4", 0.5f);
  self->next = add_choice (self->ending, _ ("Play the Next"), "play.next");
  self->again = add_choice (self->ending, _ ("Play Again"), "play.restart");
  self->keep = add_choice (self->ending, _ ("Keep as Solution"), NULL);
  gtk_widget_add_css_class (self->next, "suggested-action");
  g_signal_connect_swapped (self->keep, "clicked", G_CALLBACK (keep_solution), self);
  lathe_play_pane_add_widget (pane, LATHE_PLAY_OVER_BOARD, self->ending);
  return self;
}

void
lathe_juggle_scoreboard_free (LatheJuggleScoreboard *self)
{
  save_best (self);
  g_clear_pointer (&self->world, lathe_world_unref);
  g_free (self->digest);
  g_free (self);
}
