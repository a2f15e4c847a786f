/* The play pane's own actions, "play.NAME". */

#include "studio/play/lathe-play-pane-private.h"

#include "studio/play/lathe-capture.h"

void
lathe_play_pane_replay (LathePlayPane *self, const char *moves, gboolean watch)
{
  g_autoptr (LatheWorld) world = lathe_world_ref (lathe_session_get_world (self->session));
  g_auto (LatheMoves) parsed = { 0 };
  const char *rest = lathe_moves_parse (&parsed, lathe_world_get_game (world), moves);
  guint n_legal;

  gtk_toggle_button_set_active (self->program_button, FALSE);
  lathe_play_pane_load (self, world);
  lathe_session_extend (self->session, parsed.items, parsed.count);
  n_legal = lathe_session_get_length (self->session);
  if (rest != NULL || n_legal < parsed.count)
    lathe_workspace_toast (self->workspace,
                           n_legal < parsed.count
                             ? _ ("Move %u cannot be made, so the list stops before it")
                             : _ ("Move %u cannot be read, so the list stops before it"),
                           n_legal + 1);

  if (watch)
    lathe_session_run_timeline (self->session);
  else
    lathe_session_seek (self->session, n_legal);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer pane)
{
  lathe_session_undo (lathe_play_pane_get_session (pane));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer pane)
{
  lathe_session_redo (lathe_play_pane_get_session (pane));
}

static void
restart (GSimpleAction *action, GVariant *parameter, gpointer pane)
{
  lathe_session_seek (lathe_play_pane_get_session (pane), 0);
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer pane)
{
  lathe_play_pane_show_hint (pane);
}

static void
watch_solution (GSimpleAction *action, GVariant *parameter, gpointer pane)
{
  const LatheVerdict *verdict = lathe_play_pane_get_solved_verdict (pane);

  if (verdict == NULL)
    return;

  /* The keys that stop it, or take over, are the board's. */
  gtk_widget_grab_focus (pane);
  lathe_play_pane_replay (pane, verdict->solution, TRUE);
}

static void
next_level (GSimpleAction *action, GVariant *parameter, gpointer pane)
{
  g_signal_emit_by_name (pane, "next-level");
}

static void
from_start (GSimpleAction *action, GVariant *parameter, gpointer pane)
{
  lathe_play_pane_replay (pane, "", FALSE);
}

static void
copy_moves (GSimpleAction *action, GVariant *parameter, gpointer pane)
{
  g_autofree char *moves = lathe_session_dup_moves (lathe_play_pane_get_session (pane));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (pane), moves);
  lathe_play_pane_say (pane, _ ("The moves are on the clipboard."));
}

static void
moves_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (LathePlayPane) self = data;
  g_autofree char *moves = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (self->rules == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (moves != NULL)
    lathe_play_pane_replay (self, moves, TRUE);
  else
    lathe_play_pane_say (self, _ ("There is no text on the clipboard."));
}

static void
paste_moves (GSimpleAction *action, GVariant *parameter, gpointer pane)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (pane), NULL, moves_pasted,
                                 g_object_ref (pane));
}

static void
capture (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LathePlayPane *self = data;
  g_autoptr (LatheLevel) level = NULL;

  lathe_session_settle (self->session);
  level = lathe_capture_position (self->session);
  if (level != NULL)
    lathe_workspace_add_levels (self->workspace, &level, 1, _ ("New Level From Position"));
}

static void
enable (LathePlayPane *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), enabled);
}

void
lathe_play_pane_update_actions (LathePlayPane *self)
{
  size_t turn = lathe_session_get_turn (self->session);
  LatheOutcome outcome = lathe_session_get_outcome (self->session);
  gboolean undoes = lathe_play_pane_offers (self, LATHE_PLAY_UNDO);
  gboolean designs = self->rules != NULL && !self->for_player;
  gboolean solves = designs && (self->rules->abilities & LATHE_CAN_SOLVE) != 0;

  enable (self, "undo", undoes && turn > 0);
  enable (self, "redo", undoes && turn < lathe_session_get_length (self->session));
  enable (self, "restart", turn > 0);
  enable (self, "hint",
          lathe_play_pane_offers (self, LATHE_PLAY_HINT) && (solves || self->for_player)
            && outcome != LATHE_OUTCOME_WON);
  enable (self, "watch", lathe_play_pane_get_solved_verdict (self) != NULL);
  enable (self, "next", outcome == LATHE_OUTCOME_WON);
  enable (self, "from-start", designs && !lathe_session_is_from_start (self->session));
  enable (self, "copy-moves", designs && turn > 0);
  enable (self, "paste-moves", designs);
  enable (self, "capture",
          designs && self->rules->capture != NULL && outcome == LATHE_OUTCOME_PLAYING);
}

void
lathe_play_pane_add_actions (LathePlayPane *self)
{
  static const GActionEntry entries[] = {
    { "undo", undo },
    { "redo", redo },
    { "restart", restart },
    { "hint", hint },
    { "watch", watch_solution },
    { "next", next_level },
    { "from-start", from_start },
    { "copy-moves", copy_moves },
    { "paste-moves", paste_moves },
    { "capture", capture },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", G_ACTION_GROUP (self->actions));
}
