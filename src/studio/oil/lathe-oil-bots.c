/* Lets the bots of a game of oil move, slowly enough to be followed. */

#include "studio/oil/lathe-oil-play.h"

#define THINKING_MS 260

gboolean
lathe_oil_bots_are_held (LatheOilPlay *self)
{
  return lathe_session_get_turn (self->session) < lathe_session_get_length (self->session);
}

void
lathe_oil_bots_forget (LatheOilPlay *self)
{
  g_clear_handle_id (&self->bot_timer, g_source_remove);
  for (int seat = 0; seat < LATHE_MAX_SEATS; seat++)
    g_clear_pointer (&self->seats[seat].bot, lathe_bot_free);
}

void
lathe_oil_bots_move (LatheOilPlay *self)
{
  const LatheOilState *state = lathe_oil_play_get_state (self);
  LatheOilSeat *seat = &self->seats[state->seat];

  if (seat->bot == NULL)
    seat->bot = lathe_bot_new (seat->kind, lathe_session_get_game (self->session), g_random_int ());
  lathe_session_move (self->session, lathe_bot_choose (seat->bot, state));
}

static gboolean
is_bot_to_move (LatheOilPlay *self)
{
  return lathe_session_get_outcome (self->session) == LATHE_OUTCOME_PLAYING
         && self->seats[lathe_oil_play_get_state (self)->seat].kind != NULL
         && !lathe_session_is_busy (self->session) && !lathe_oil_bots_are_held (self)
         && !lathe_oil_pages_are_open (self) && gtk_widget_get_mapped (GTK_WIDGET (self->board));
}

static void
on_thought (gpointer data)
{
  LatheOilPlay *self = data;

  self->bot_timer = 0;
  if (is_bot_to_move (self))
    lathe_oil_bots_move (self);
}

void
lathe_oil_bots_schedule (LatheOilPlay *self)
{
  if (self->bot_timer == 0 && is_bot_to_move (self))
    self->bot_timer = g_timeout_add_once (THINKING_MS, on_thought, self);
}
