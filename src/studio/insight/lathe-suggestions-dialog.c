/* Offers the best few edits for a wish, as previews with their verdicts. */
#include "solve/insight/lathe-what-if.h"
#include "studio/board/lathe-overlay.h"
#include "studio/insight/lathe-insight-parts.h"
#include "studio/insight/lathe-question.h"

#define SECONDS 10
#define REVIEW_SECONDS 0.5

typedef struct
{
  LatheWish wish;
  char *shortcut;
} Wish;

typedef struct
{
  GArray *suggestions;
  char *reviews[LATHE_MAX_SUGGESTIONS];
  gboolean cut_short;
} Answer;

static void
free_wish (gpointer wish)
{
  g_free (((Wish *) wish)->shortcut);
  g_free (wish);
}

static void
free_answer (gpointer answer)
{
  for (guint i = 0; i < LATHE_MAX_SUGGESTIONS; i++)
    g_free (((Answer *) answer)->reviews[i]);
  g_array_unref (((Answer *) answer)->suggestions);
  g_free (answer);
}

static gpointer
suggest_in_thread (LatheQuestion *question)
{
  const Wish *wish = question->data;
  Answer *answer = g_new0 (Answer, 1);

  answer->suggestions =
    lathe_suggest (question->trials, wish->wish, wish->shortcut, &question->meter);
  answer->cut_short = question->meter.stop != LATHE_STOP_NONE;
  for (guint i = 0; i < answer->suggestions->len; i++)
    {
      LatheMeter meter;

      lathe_meter_init (&meter, &(LatheBudget){ REVIEW_SECONDS }, question->meter.cancellable);
      answer->reviews[i] = lathe_suggestion_review (
        &g_array_index (answer->suggestions, LatheSuggestion, i), question->trials, &meter);
    }
  return answer;
}

static void
apply (GObject *button, LatheAnswerDialog *self)
{
  const LatheSuggestion *suggestion = g_object_get_data (button, "suggestion");
  g_autoptr (LatheLevel) level = lathe_level_ref (suggestion->level);
  g_autofree char *label = g_strdup (gtk_window_get_title (self->window));
  LatheWorkspace *workspace = self->workspace;

  gtk_window_destroy (self->window);
  lathe_workspace_commit_level (workspace, level, label);
}

static void
mark_edits (cairo_t *cr, const LatheBoardView *view, gpointer button)
{
  const LatheSuggestion *suggestion = g_object_get_data (button, "suggestion");

  for (guint i = 0; i < G_N_ELEMENTS (suggestion->cells); i++)
    if (suggestion->cells[i].x >= 0)
      lathe_pen_box (cr, suggestion->cells[i].x, suggestion->cells[i].y, 1, 1, 0.1);
  lathe_overlay_stroke (cr, view, LATHE_OVERLAY_ACCENT, 3);
}

static GtkWidget *
new_card (LatheAnswerDialog *self, LatheSuggestion *suggestion, const char *review)
{
  g_autofree char *verdict = lathe_trial_describe (suggestion->trial);
  g_autofree char *name = g_strdup_printf (_ ("Apply: %s"), suggestion->description);
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *button = gtk_button_new_with_label (_ ("Apply"));
  GtkWidget *text = lathe_text_new (suggestion->description, NULL);
  LatheBoard *board = lathe_board_new (suggestion->description);

  g_object_set_data (G_OBJECT (button), "suggestion", suggestion);
  lathe_set_accessible_name (button, name);
  g_signal_connect (button, "clicked", G_CALLBACK (apply), self);
  g_object_set (board, "height-request", 130, "vexpand", TRUE, "hexpand", TRUE, "can-focus", FALSE,
                "can-target", FALSE, NULL);
  lathe_board_show (board, lathe_workspace_get_project (self->workspace), suggestion->level, NULL);
  lathe_board_add_overlay (board, LATHE_OVERLAY_MARKS, mark_edits, button);

  gtk_box_append (card, GTK_WIDGET (board));
  gtk_box_append (card, lathe_text_new (verdict, "heading"));
  gtk_box_append (card, text);
  if (review != NULL)
    gtk_box_append (card, lathe_text_new (review, "caption"));
  gtk_box_append (card, button);
  return GTK_WIDGET (card);
}

static void
show_answer (gpointer owner, gpointer data)
{
  LatheAnswerDialog *self = owner;
  Answer *answer = data;
  GtkGrid *grid;

  g_object_set_data_full (G_OBJECT (self->content), "answer", answer, free_answer);
  if (answer->suggestions->len == 0)
    {
      adw_bin_set_child (self->content,
                         lathe_empty_state_new (
                           "lathe-insight-symbolic", _ ("No Suggestions"),
                           answer->cut_short
                             ? _ ("No small edit that does this was found in the time allowed.")
                             : _ ("No small edit outside the pinned cells was found to do this.")));
      return;
    }

  grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 18, "column-spacing", 18, "column-homogeneous",
                       TRUE, NULL);
  lathe_set_margins (GTK_WIDGET (grid), 18);
  for (int i = 0; i < (int) answer->suggestions->len; i++)
    gtk_grid_attach (
      grid,
      new_card (self, &g_array_index (answer->suggestions, LatheSuggestion, i), answer->reviews[i]),
      i % 2, i / 2, 1, 1);
  if (answer->cut_short)
    gtk_grid_attach (
      grid,
      lathe_text_new (_ ("Time ran out before every edit was tried, so there may be better ones."),
                      "caption"),
      0, 2, 2, 1);
  adw_bin_set_child (self->content, lathe_scroller_new (GTK_WIDGET (grid)));
}

void
lathe_show_suggestions (LatheWorkspace *workspace,
                        LatheWish wish,
                        const char *title,
                        const char *shortcut)
{
  static const LatheQuestionKind kind = { LATHE_PRIORITY_ASKED, SECONDS,
                                          suggest_in_thread,    free_wish,
                                          free_answer,          show_answer };
  LatheAnswerDialog *self = lathe_answer_dialog_present (
    workspace, title, lathe_insight_waiting_new (_ ("Trying small edits…")), 640);

  lathe_question_ask (workspace, &kind,
                      g_memdup2 (&(Wish){ wish, g_strdup (shortcut) }, sizeof (Wish)),
                      &self->pending, self);
}
