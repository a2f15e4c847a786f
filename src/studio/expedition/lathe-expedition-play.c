/* Playing an expedition: keeps the stage and the deck on the session's position, and makes the
 * moves that need no player: time passing, a longer walk, and the bot's. */

#include "studio/expedition/lathe-expedition-run.h"
#include "studio/lathe-widgets.h"
#include "studio/play/lathe-play-view.h"

#define BOT_PACE 2.5
#define LEAST_BOARD_HEIGHT 172
#define LEAST_CELL_PIXELS 38
#define DECK_WIDTH 340
#define WIDE_PANE 720
#define LOG_LINES_SHOWN 40
#define HIDDEN_CONTROLS (LATHE_PLAY_COUNTER | LATHE_PLAY_PROGRAM | LATHE_PLAY_HINT)

typedef struct
{
  size_t turn;
  char *text;
} LogLine;

static void
clear_log_line (gpointer line)
{
  g_free (((LogLine *) line)->text);
}

/* How many lines tell of the moves up to @turn. */
static guint
count_log_lines (LatheExpeditionRun *self, size_t turn)
{
  guint count = self->log->len;

  while (count > 0 && g_array_index (self->log, LogLine, count - 1).turn > turn)
    count--;
  return count;
}

static char *
dup_log (LatheExpeditionRun *self)
{
  guint count = count_log_lines (self, lathe_session_get_turn (self->session));
  GString *text = g_string_new (count == 0 ? _ ("Nothing has happened yet.") : NULL);

  for (guint i = 1; i <= MIN (count, LOG_LINES_SHOWN); i++)
    g_string_append_printf (text, "%s%s", i > 1 ? "\n" : "",
                            g_array_index (self->log, LogLine, count - i).text);
  return g_string_free (text, FALSE);
}

static LatheMove
ask_bot (LatheExpeditionRun *self, const LatheExpeditionState *state)
{
  const LatheGame *game = &self->view.game->game;
  LatheExpeditionState known = *state;

  game->rules->conceal (game, &known, 0);
  return lathe_expedition_bot_choose (&self->whims, game, &known, NULL);
}

static gboolean
ends_errand (LatheErrand errand, LatheExpeditionPhase before, LatheExpeditionPhase after)
{
  return errand == LATHE_ERRAND_STEP || after == LATHE_PHASE_WON || after == LATHE_PHASE_LOST
         || (errand == LATHE_ERRAND_BATTLE && before == LATHE_PHASE_BATTLE && after != before);
}

static gboolean
tick (LatheMove *move, gpointer data)
{
  LatheExpeditionRun *self = data;

  /* The party is not left to fight while its player is in another window. */
  if (!gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->pane)))))
    lathe_expedition_run_set_halted (self, TRUE);

  *move = LATHE_ORDER (TICK, 0);
  return self->view.state->phase == LATHE_PHASE_BATTLE && self->view.is_real_time
         && !self->view.is_halted && self->errand == LATHE_ERRAND_NONE;
}

/* A walk goes on only over plain road, so that no tile passes unseen. */
static void
walk_on (LatheExpeditionRun *self)
{
  const LatheExpeditionState *state = self->view.state;
  int direction =
    lathe_expedition_map_steer (&self->view.game->maps[state->room], state->stop, self->goal);

  if (direction >= 0 && lathe_expedition_get_stop (self->view.game, state)->kind == LATHE_TILE_ROAD)
    lathe_session_move (self->session, LATHE_ORDER (GO, direction));
  else
    self->goal = -1;
}

static void
move_unbidden (LatheExpeditionRun *self)
{
  const LatheExpeditionState *state = self->view.state;

  if (self->errand != LATHE_ERRAND_NONE)
    lathe_session_move (self->session, ask_bot (self, state));
  else if (state->phase != LATHE_PHASE_BATTLE)
    walk_on (self);
  else if (self->view.is_real_time)
    lathe_session_start_clock (self->session, LATHE_BATTLE_TICKS_PER_SECOND, tick, self);
  else if (lathe_battle_find_ready (&state->battle) < 0)
    lathe_session_move (self->session, LATHE_ORDER (WAIT, 0));
}

static gboolean
can_help (LatheExpeditionRun *self)
{
  LatheMove moves[LATHE_MOST_CHOICES];

  for (int i = lathe_deck_list_choices (&self->view, moves) - 1; i >= 0; i--)
    if (lathe_order_decode (moves[i]).operands[2] < LATHE_SIDE_SIZE)
      return TRUE;
  return FALSE;
}

/* In a small pane the board's own look-ahead would leave the party at its edge. */
static void
show_next_stops (LatheExpeditionRun *self)
{
  const LatheWaypoint *stop = lathe_expedition_get_stop (self->view.game, self->view.state);

  lathe_board_set_cursor (self->board, stop->cell);
  for (int direction = 0; direction < LATHE_MAX_DIRECTIONS; direction++)
    lathe_board_reveal (self->board, lathe_grid_neighbour (LATHE_GRID_HEX, stop->cell, direction));
  lathe_board_reveal (self->board, stop->cell);
}

static void
place_deck (LatheExpeditionRun *self)
{
  GtkWidget *deck = lathe_deck_get_widget (self->deck);
  int width = gtk_widget_get_width (GTK_WIDGET (self->pane));
  gboolean is_beside = width >= MAX (WIDE_PANE, gtk_widget_get_height (GTK_WIDGET (self->pane)));

  if (is_beside == self->is_deck_beside)
    return;

  self->is_deck_beside = is_beside;
  g_object_set (deck, "width-request", is_beside ? DECK_WIDTH : -1, "hexpand", FALSE, NULL);
  lathe_play_pane_add_widget (self->pane,
                              is_beside ? LATHE_PLAY_BESIDE_BOARD : LATHE_PLAY_UNDER_BOARD, deck);
}

static void
show_position (LatheExpeditionRun *self)
{
  const LatheExpeditionState *state = self->view.state;
  gboolean acting = lathe_battle_stage_is_busy (self->stage);
  gboolean fights = state->phase == LATHE_PHASE_BATTLE;
  gboolean arriving =
    lathe_session_get_state (self->session) == LATHE_SESSION_PLAYER && state->battle.tick == 0;
  g_autofree char *log = dup_log (self);
  g_autofree char *gold =
    g_strdup_printf (ngettext ("%d gold", "%d gold", state->gold), state->gold);

  gtk_widget_set_visible (GTK_WIDGET (self->stage),
                          acting || (fights && !arriving) || state->phase == LATHE_PHASE_LOST);
  show_next_stops (self);
  lathe_battle_stage_set_targets (self->stage, fights ? self->view.foe : -1,
                                  fights && can_help (self) ? self->view.ally : -1);
  lathe_play_pane_hide_controls (self->pane, HIDDEN_CONTROLS | (acting ? LATHE_PLAY_ENDING : 0));

  /* The deck does not give away what the stage has yet to show. */
  if (acting && !self->view.is_real_time
      && self->view.has_bot == (self->errand > LATHE_ERRAND_STEP))
    return;
  self->view.has_bot = self->errand > LATHE_ERRAND_STEP;
  gtk_label_set_text (self->purse, gold);
  lathe_deck_show (self->deck, &self->view, log);
}

static gboolean
update (gpointer data)
{
  LatheExpeditionRun *self = data;

  self->update_source = 0;
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->pane)))
    {
      self->errand = LATHE_ERRAND_NONE;
      self->view.is_halted = TRUE;
    }
  place_deck (self);
  show_position (self);
  if (!self->view.is_halted && !lathe_session_is_busy (self->session)
      && !lathe_battle_stage_is_busy (self->stage)
      && lathe_session_get_outcome (self->session) == LATHE_OUTCOME_PLAYING)
    move_unbidden (self);
  return G_SOURCE_REMOVE;
}

/* Never at once: the button that gave the order is among what an update replaces. */
static void
queue_update (LatheExpeditionRun *self)
{
  if (self->update_source == 0)
    self->update_source = g_timeout_add (1, update, self);
}

/* Another size may call for another place for the deck, or hide the party. */
static void
on_view_changed (LatheExpeditionRun *self)
{
  graphene_size_t size = { gtk_widget_get_width (GTK_WIDGET (self->board)),
                           gtk_widget_get_height (GTK_WIDGET (self->board)) };

  if (!graphene_size_equal (&size, &self->board_size))
    queue_update (self);
  self->board_size = size;
}

void
lathe_expedition_run_set_halted (LatheExpeditionRun *self, gboolean halted)
{
  self->view.is_halted = halted;
  self->errand = LATHE_ERRAND_NONE;
  self->goal = -1;
  queue_update (self);
}

void
lathe_expedition_run_give (LatheExpeditionRun *self, LatheMove move)
{
  lathe_session_settle (self->session);
  lathe_expedition_run_set_halted (self, FALSE);
  if (lathe_expedition_allows (self->view.game, self->view.state, move))
    lathe_session_move (self->session, move);
  else
    gtk_widget_error_bell (GTK_WIDGET (self->pane));
}

void
lathe_expedition_run_send_bot (LatheExpeditionRun *self, LatheErrand errand)
{
  lathe_session_stop (self->session);
  lathe_expedition_run_set_halted (self, FALSE);
  if (lathe_session_get_outcome (self->session) == LATHE_OUTCOME_PLAYING)
    self->errand = errand;
}

void
lathe_expedition_run_skip (LatheExpeditionRun *self)
{
  const LatheGame *game = &self->view.game->game;
  size_t turn = lathe_session_get_turn (self->session);
  LatheExpeditionState state = *self->view.state;
  g_auto (LatheMoves) moves = { 0 };

  for (gboolean done = self->errand == LATHE_ERRAND_NONE; !done;)
    {
      LatheExpeditionPhase before = state.phase;
      LatheMove move = ask_bot (self, &state);

      lathe_moves_extend (&moves, &move, 1);
      done = game->rules->step (game, &state, NULL, move, NULL) == LATHE_OUTCOME_ILLEGAL
             || ends_errand (self->errand, before, state.phase);
    }
  g_array_set_size (self->log, count_log_lines (self, turn));
  lathe_session_extend (self->session, moves.items, moves.count);
  lathe_session_seek (self->session, lathe_session_get_length (self->session));
}

void
lathe_expedition_run_aim (LatheExpeditionRun *self, int who)
{
  *(who < LATHE_SIDE_SIZE ? &self->view.ally : &self->view.foe) = who;
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  queue_update (self);
}

/* The foe nearest to falling, or the ally who lacks the most HP. */
static int
find_target (const LatheBattle *battle, int first)
{
  int best = first;
  int best_need = G_MININT;

  for (int who = first; who < first + LATHE_SIDE_SIZE; who++)
    {
      const LatheFighter *fighter = &battle->fighters[who];
      int need = (first == 0 ? fighter->stats[LATHE_STAT_HP] : 0) - fighter->hp;

      if (fighter->hp > 0 && need > best_need)
        {
          best = who;
          best_need = need;
        }
    }
  return best;
}

static void
follow_battle (LatheExpeditionRun *self, LatheOrder order)
{
  const LatheExpeditionState *state = self->view.state;

  if (self->before.phase == LATHE_PHASE_BATTLE)
    lathe_battle_stage_play (self->stage, order, self->errand > LATHE_ERRAND_STEP ? BOT_PACE : 1);
  else if (state->phase == LATHE_PHASE_BATTLE)
    lathe_battle_stage_show (self->stage, self->view.game, state);
  else
    lathe_battle_stage_clear (self->stage);

  if (order.verb == LATHE_ORDER_GO || state->battle.fighters[self->view.foe].hp == 0)
    self->view.foe = find_target (&state->battle, LATHE_SIDE_SIZE);
  if (order.verb != LATHE_ORDER_TICK || state->battle.fighters[self->view.ally].hp == 0
      || lathe_battle_find_ready (&self->before.battle) < 0)
    self->view.ally = find_target (&state->battle, 0);
}

static void
on_stepped (LatheExpeditionRun *self, LatheMove move)
{
  const LatheExpeditionState *state = self->view.state = lathe_session_get_position (self->session);
  LatheOrder order = lathe_order_decode (move);
  size_t turn = lathe_session_get_turn (self->session);
  g_autofree char *news = lathe_expedition_tell (&self->view.game->tables, &self->before, state,
                                                 lathe_session_get_events (self->session));
  g_auto (GStrv) lines = news != NULL ? g_strsplit (news, "\n", -1) : NULL;

  g_array_set_size (self->log, count_log_lines (self, turn - 1));
  for (char **text = lines; text != NULL && *text != NULL; text++)
    g_array_append_vals (self->log, &(LogLine){ turn, g_strdup (*text) }, 1);

  if (order.verb == LATHE_ORDER_GO)
    self->view.fresh_items = 0;
  for (int place = 0; place < LATHE_BAG_SIZE; place++)
    if (self->before.bag[place].kind == 0 && state->bag[place].kind > 0)
      self->view.fresh_items |= 1u << place;
  if (order.verb == LATHE_ORDER_GO && self->errand == LATHE_ERRAND_NONE)
    lathe_deck_turn_to (self->deck, "here", FALSE);

  follow_battle (self, order);
  if (ends_errand (self->errand, self->before.phase, state->phase))
    self->errand = LATHE_ERRAND_NONE;
  self->before = *state;
  self->has_stepped = TRUE;
}

/* After undo, a seek or an edit, nothing goes on by itself: that would wipe the later moves. */
static void
on_session_changed (LatheExpeditionRun *self)
{
  const LatheExpeditionState *state = self->view.state;

  if (!self->has_stepped)
    {
      lathe_expedition_run_set_halted (self, TRUE);
      lathe_battle_stage_show (self->stage, self->view.game, state);
      self->view.foe = find_target (&state->battle, LATHE_SIDE_SIZE);
      self->view.ally = find_target (&state->battle, 0);
      self->view.fresh_items = 0;
      self->before = *state;
    }
  self->has_stepped = FALSE;
}

static void
on_loaded (LatheExpeditionRun *self)
{
  g_array_set_size (self->log, 0);
  lathe_deck_forget (self->deck);
}

static void
changed (gpointer data)
{
  LatheExpeditionRun *self = data;
  size_t turn = lathe_session_get_turn (self->session);
  guint count = count_log_lines (self, turn);
  const LogLine *last = count > 0 ? &g_array_index (self->log, LogLine, count - 1) : NULL;

  self->view.game = LATHE_EXPEDITION (lathe_session_get_game (self->session));
  self->view.state = lathe_session_get_position (self->session);
  self->view.is_real_time = lathe_play_pane_get_option (self->pane, LATHE_REAL_TIME_OPTION);
  if (last != NULL
      && (last->turn == turn
          || (self->has_stepped && self->view.state->phase == LATHE_PHASE_BATTLE)))
    lathe_play_pane_say (self->pane, last->text);
  else if (self->view.state->phase == LATHE_PHASE_CARDS)
    lathe_play_pane_say (self->pane, _ ("Play one of the cards first."));
  else if (self->view.state->phase == LATHE_PHASE_VILLAGE)
    lathe_play_pane_say (self->pane, _ ("A village! Heal, buy and recruit, or sell from the bag."));
  else if (self->view.state->recruit != LATHE_NO_ROW)
    lathe_play_pane_say (self->pane, self->view.state->n_members < LATHE_SIDE_SIZE
                                       ? _ ("Someone offers to join you, for nothing.")
                                       : _ ("Someone offers to join you, but the party is full."));
  queue_update (self);
}

static void
add_toolbar (LatheExpeditionRun *self)
{
  g_autoptr (GMenuModel) menu = lathe_expedition_run_add_actions (self);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Bot"), "menu-model", menu,
                                    "has-frame", FALSE, NULL);

  self->purse = g_object_new (GTK_TYPE_LABEL, "margin-start", 8, "margin-end", 8, "css-classes",
                              (const char *[]){ "heading", "numeric", NULL }, NULL);
  lathe_name_control (button, _ ("Bot"));
  lathe_play_pane_focus_after (self->pane, gtk_menu_button_get_popover (GTK_MENU_BUTTON (button)));
  lathe_play_pane_add_widget (self->pane, LATHE_PLAY_TOOLBAR, GTK_WIDGET (self->purse));
  lathe_play_pane_add_widget (self->pane, LATHE_PLAY_TOOLBAR, button);
}

static gpointer
attach (LathePlayPane *pane)
{
  LatheExpeditionRun *self = g_new0 (LatheExpeditionRun, 1);
  GtkWidget *board = GTK_WIDGET (lathe_play_pane_get_board (pane));

  *self = (LatheExpeditionRun){
    .pane = pane,
    .session = lathe_play_pane_get_session (pane),
    .board = LATHE_BOARD (board),
    .stage = lathe_battle_stage_new (),
    .deck = lathe_deck_new (),
    .log = g_array_new (FALSE, FALSE, sizeof (LogLine)),
    .goal = -1,
    .whims = { g_random_int () },
  };
  g_array_set_clear_func (self->log, clear_log_line);

  add_toolbar (self);
  lathe_expedition_run_take_deck_keys (self);
  gtk_widget_set_visible (GTK_WIDGET (self->stage), FALSE);
  lathe_play_pane_add_widget (pane, LATHE_PLAY_OVER_BOARD, GTK_WIDGET (self->stage));
  /* Under the pane's own card that says "Lost". */
  gtk_widget_insert_after (GTK_WIDGET (self->stage), gtk_widget_get_parent (board), board);
  lathe_play_pane_add_widget (pane, LATHE_PLAY_UNDER_BOARD, lathe_deck_get_widget (self->deck));
  lathe_play_pane_add_option (pane, LATHE_REAL_TIME_OPTION, _ ("Battles in Real Time"), FALSE);
  gtk_widget_set_size_request (board, -1, LEAST_BOARD_HEIGHT);
  lathe_board_set_least_fit (self->board, LEAST_CELL_PIXELS);

  g_signal_connect_swapped (self->session, "loaded", G_CALLBACK (on_loaded), self);
  g_signal_connect_swapped (self->session, "stepped", G_CALLBACK (on_stepped), self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (on_session_changed), self);
  g_signal_connect_swapped (self->session, "state-changed", G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (self->board, "view-changed", G_CALLBACK (on_view_changed), self);
  g_signal_connect_swapped (self->stage, "settled", G_CALLBACK (queue_update), self);
  g_signal_connect_swapped (self->stage, "picked", G_CALLBACK (lathe_expedition_run_aim), self);
  g_signal_connect_swapped (lathe_deck_get_stack (self->deck), "notify::visible-child",
                            G_CALLBACK (queue_update), self);
  return self;
}

static void
detach (gpointer data)
{
  LatheExpeditionRun *self = data;

  g_signal_handlers_disconnect_by_data (self->session, self);
  g_signal_handlers_disconnect_by_data (self->board, self);
  g_signal_handlers_disconnect_by_data (self->stage, self);
  g_signal_handlers_disconnect_by_data (lathe_deck_get_stack (self->deck), self);
  g_clear_handle_id (&self->update_source, g_source_remove);
  lathe_battle_stage_clear (self->stage);
  gtk_widget_insert_action_group (GTK_WIDGET (self->pane), "expedition", NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self->board), -1, -1);
  lathe_board_set_least_fit (self->board, LATHE_PLAY_LEAST_CELL_PIXELS);
  g_array_unref (self->log);
  g_free (self);
}

const LathePlayCompanion lathe_play_companion_expedition = {
  .rules_id = "expedition",
  .instructions = N_ ("Tap a tile to walk, or press a choice’s number. In a battle, aim with a tap "
                      "or the arrow keys. B calls the bot."),
  .attach = attach,
  .detach = detach,
  .changed = changed,
  .key_pressed = lathe_expedition_run_press_key,
  .tapped = lathe_expedition_run_tap,
  .draw = lathe_expedition_run_draw_ways,
  .describe_move = lathe_expedition_describe_move,
};
