/* Hints: the next move of a shortest solution from the position in play. */

#include "studio/play/lathe-play-pane-private.h"

#include "solve/jobs/lathe-scheduler.h"
#include "studio/board/lathe-overlay.h"

const LatheVerdict *
lathe_play_pane_get_solved_verdict (LathePlayPane *self)
{
  const LatheVerdict *verdict;

  if (self->for_player || self->is_behind || lathe_session_get_game (self->session) == NULL)
    return NULL;

  verdict = lathe_workspace_get_verdict (self->workspace);
  return verdict != NULL && verdict->kind == LATHE_VERDICT_SOLVABLE && verdict->solution != NULL
           ? verdict
           : NULL;
}

void
lathe_play_pane_drop_hint (LathePlayPane *self)
{
  g_cancellable_cancel (self->hint_search);
  g_clear_object (&self->hint_search);
  g_clear_pointer (&self->hint, lathe_preview_free);
}

static void
point_out (LathePlayPane *self, LatheMove move, guint n_left, gboolean optimal)
{
  const LatheGame *game = lathe_session_get_game (self->session);
  g_autofree char *words = lathe_play_pane_describe_move (self, move);
  /* Translators: %s is a move, such as "Go left". */
  g_autofree char *text =
    g_strdup_printf (optimal ? ngettext ("%s. The shortest way takes %u more move.",
                                         "%s. The shortest way takes %u more moves.", n_left)
                             : ngettext ("%s. The best way found takes %u more move.",
                                         "%s. The best way found takes %u more moves.", n_left),
                     words, n_left);

  self->hint = lathe_preview_new (game, lathe_session_get_position (self->session), &move, 1);
  lathe_play_pane_say (self, text);
  gtk_widget_queue_draw (GTK_WIDGET (self->board));
}

static void
hint_found (GObject *object, GAsyncResult *result, gpointer pane)
{
  g_autoptr (LatheVerdict) verdict = lathe_solve_finish (result, NULL);

  if (verdict == NULL)
    return;

  if (verdict->kind == LATHE_VERDICT_SOLVABLE && verdict->moves.count > 0)
    point_out (pane, verdict->moves.items[0], verdict->moves.count, verdict->optimal);
  else if (verdict->kind == LATHE_VERDICT_UNSOLVABLE)
    lathe_play_pane_say (pane, _ ("This position can no longer be won."));
  else
    lathe_play_pane_say (pane, _ ("No way to win was found in time, but there may be one."));
}

/* While the player keeps to the level's known solution, no search is needed. */
static gboolean
point_along_solution (LathePlayPane *self)
{
  const LatheVerdict *verdict = lathe_play_pane_get_solved_verdict (self);
  const LatheMoves *made =
    lathe_playthrough_get_moves (lathe_session_get_playthrough (self->session));
  size_t turn = lathe_session_get_turn (self->session);

  if (verdict == NULL || !lathe_session_is_from_start (self->session)
      || turn >= verdict->moves.count
      || (turn > 0 && memcmp (made->items, verdict->moves.items, turn * sizeof (LatheMove)) != 0))
    return FALSE;

  point_out (self, verdict->moves.items[turn], verdict->moves.count - turn, verdict->optimal);
  return TRUE;
}

static void
say_written_hint (LathePlayPane *self)
{
  const LatheValue *fields = lathe_level_get_fields (lathe_board_get_level (self->board));
  const char *hint = lathe_value_get_localized (fields, "hint", "");

  lathe_play_pane_say (self, *hint != '\0' ? hint : _ ("This level has no hint."));
}

void
lathe_play_pane_show_hint (LathePlayPane *self)
{
  LatheSolveOptions options = { .budget.seconds = LATHE_DEFAULT_SECONDS };

  lathe_session_settle (self->session);
  lathe_play_pane_drop_hint (self);
  if (self->for_player)
    {
      say_written_hint (self);
    }
  else if (lathe_session_get_outcome (self->session) == LATHE_OUTCOME_LOST)
    {
      lathe_play_pane_say (self, _ ("This position can no longer be won."));
    }
  else if (lathe_session_get_outcome (self->session) == LATHE_OUTCOME_PLAYING
           && !point_along_solution (self))
    {
      options.state = lathe_session_get_position (self->session);
      self->hint_search = g_cancellable_new ();
      lathe_play_pane_say (self, _ ("Looking for a way to win…"));
      lathe_solve_async (lathe_session_get_world (self->session), &options, LATHE_PRIORITY_IN_HAND,
                         self->hint_search, hint_found, self);
    }
}

void
lathe_play_pane_draw_hint (cairo_t *cr, const LatheBoardView *view, gpointer pane)
{
  const LathePreview *hint = LATHE_PLAY_PANE (pane)->hint;

  if (hint == NULL || hint->trail->len == 0)
    return;

  lathe_grid_trace_cell (view->grid, cr,
                         g_array_index (hint->trail, LatheCell, hint->trail->len - 1), 0.05);
  lathe_overlay_stroke (cr, view, LATHE_PLAY_GREEN, 3);
  lathe_play_view_draw_trail (cr, view, hint, LATHE_PLAY_GREEN);
}
