/* The state machine of one game in play; lathe-session.h has its diagram. */

#include "studio/play/lathe-session-private.h"

#define WATCH_PAUSE_SECONDS 0.16
#define UNANIMATED_STEP_SECONDS 0.12
/* Waiting input hurries the animation, up to this factor. */
#define GREATEST_HURRY 4
/* After a stall, real time drops what it is behind by instead of rushing through it. */
#define LONGEST_CATCH_UP_SECONDS 0.25

typedef enum
{
  INPUT_MOVE,
  INPUT_UNDO,
  INPUT_REDO,
} InputKind;

typedef struct
{
  InputKind kind;
  LatheMove move;
} Input;

enum
{
  LOADED,
  STEPPED,
  REFUSED,
  CHANGED,
  STATE_CHANGED,
  REDRAW,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (LatheSession, lathe_session, G_TYPE_OBJECT)

static void
emit (LatheSession *self, guint signal)
{
  g_signal_emit (self, signals[signal], 0);
}

static gboolean
is_showing_move (LatheSession *self)
{
  return self->state == LATHE_SESSION_PLAYER || self->state == LATHE_SESSION_WORLD;
}

/* Draws the position as it is, and leaves PLAYER or WORLD. */
static void
come_to_rest (LatheSession *self)
{
  gboolean playing = lathe_session_get_outcome (self) == LATHE_OUTCOME_PLAYING;

  lathe_animation_rest (&self->animation);
  if (self->game != NULL)
    lathe_playthrough_draw (self->playthrough, self->viewer, &self->animation.picture);
  self->state = playing ? LATHE_SESSION_WAITING : LATHE_SESSION_OVER;
  if (!playing)
    self->clock = NULL;
}

static void
announce_position (LatheSession *self)
{
  emit (self, REDRAW);
  emit (self, CHANGED);
  emit (self, STATE_CHANGED);
}

void
lathe_session_show_jump (LatheSession *self, gboolean other_game)
{
  come_to_rest (self);
  if (other_game)
    emit (self, LOADED);
  announce_position (self);
}

static void
end_run (LatheSession *self)
{
  self->run.count = self->run_next = 0;
  self->pause = 0;
}

void
lathe_session_drop_input (LatheSession *self)
{
  end_run (self);
  g_array_set_size (self->queue, 0);
  self->clock = NULL;
}

static void
begin_move (LatheSession *self, LatheMove move, gboolean animated)
{
  if (lathe_playthrough_move (self->playthrough, move, &self->events) == LATHE_OUTCOME_ILLEGAL)
    {
      self->events_turn = 0;
      end_run (self);
      g_signal_emit (self, signals[REFUSED], 0, move);
      emit (self, STATE_CHANGED);
      return;
    }

  self->events_turn = lathe_session_get_turn (self);
  g_clear_pointer (&self->kept_moves, g_free);
  if (animated)
    {
      lathe_animation_begin (&self->animation, &self->events, self->overlaps);
      lathe_animation_advance (&self->animation, 0);
      self->state = LATHE_SESSION_PLAYER;
    }
  else
    {
      come_to_rest (self);
    }
  g_signal_emit (self, signals[STEPPED], 0, move);
  announce_position (self);
}

static void
take_input (LatheSession *self, gboolean animated)
{
  Input input = g_array_index (self->queue, Input, 0);
  size_t turn = lathe_session_get_turn (self);

  g_array_remove_index (self->queue, 0);
  if (input.kind == INPUT_MOVE)
    {
      begin_move (self, input.move, animated);
    }
  else if (input.kind == INPUT_REDO && turn < lathe_session_get_length (self))
    {
      begin_move (self, lathe_playthrough_get_moves (self->playthrough)->items[turn], animated);
    }
  else if (input.kind == INPUT_UNDO && lathe_playthrough_undo (self->playthrough))
    {
      g_clear_pointer (&self->kept_moves, g_free);
      lathe_session_show_jump (self, FALSE);
    }
}

static void
take_move_of_run (LatheSession *self)
{
  LatheMove move = self->run.items[self->run_next++];
  int rate = self->game->rules->ticks_per_second;

  if (rate > 0)
    self->pause = 1.0 / rate;
  else
    self->pause = (self->pace == LATHE_PACE_WATCH ? WATCH_PAUSE_SECONDS : 0)
                  + (self->animated ? 0 : UNANIMATED_STEP_SECONDS);
  if (self->run_next == self->run.count)
    end_run (self);
  begin_move (self, move, self->animated && rate == 0);
}

/* Returns the seconds that are left over, or a negative number while the move is still shown. */
static double
show_move (LatheSession *self, double seconds)
{
  double hurry = MIN (1 + self->queue->len, GREATEST_HURRY);
  double left = lathe_animation_advance (&self->animation, seconds * hurry);
  LatheSessionState before = self->state;

  if (left >= 0)
    come_to_rest (self);
  else if (self->animation.time >= self->animation.first_phase_end)
    self->state = LATHE_SESSION_WORLD;

  emit (self, REDRAW);
  if (self->state != before)
    emit (self, STATE_CHANGED);
  return left / hurry;
}

static void
run_clock (LatheSession *self, double seconds)
{
  self->clock_debt =
    MIN (self->clock_debt + seconds, LONGEST_CATCH_UP_SECONDS + self->tick_seconds);
  while (self->clock != NULL && self->clock_debt >= self->tick_seconds && !is_showing_move (self))
    {
      LatheMove move = 0;

      self->clock_debt -= self->tick_seconds;
      if (self->clock (&move, self->clock_data))
        begin_move (self, move, FALSE);
      else
        lathe_session_stop (self);
    }
}

gboolean
lathe_session_advance (LatheSession *self, double seconds)
{
  double left = seconds;
  guint waiting = self->queue->len;

  while (left >= 0)
    {
      if (is_showing_move (self))
        left = show_move (self, left);
      else if (self->queue->len > 0 && waiting > 0)
        {
          waiting--;
          take_input (self, self->animated);
        }
      else if (self->queue->len > 0 || !lathe_session_is_running (self))
        break;
      else if (self->pause <= left)
        {
          left -= self->pause;
          take_move_of_run (self);
        }
      else
        {
          self->pause -= left;
          break;
        }
    }
  run_clock (self, seconds);
  return lathe_session_is_busy (self);
}

/* Input that comes from a signal handler, such as a bot's, is left for the next advance (), so that
 * handlers never nest and a game of bots does not play out within one call. */
static void
add_input (LatheSession *self, InputKind kind, LatheMove move)
{
  Input input = { kind, move };

  if (self->game == NULL)
    return;

  end_run (self);
  if (kind != INPUT_MOVE)
    self->clock = NULL;
  g_array_append_val (self->queue, input);
  if (g_signal_get_invocation_hint (self) != NULL)
    return;

  if (self->queue->len == 1 && !is_showing_move (self))
    take_input (self, self->animated);
  emit (self, STATE_CHANGED);
}

void
lathe_session_move (LatheSession *self, LatheMove move)
{
  add_input (self, INPUT_MOVE, move);
}

void
lathe_session_undo (LatheSession *self)
{
  add_input (self, INPUT_UNDO, 0);
}

void
lathe_session_redo (LatheSession *self)
{
  add_input (self, INPUT_REDO, 0);
}

void
lathe_session_settle (LatheSession *self)
{
  if (!lathe_session_is_busy (self))
    return;

  end_run (self);
  come_to_rest (self);
  for (guint waiting = self->queue->len; waiting > 0 && self->queue->len > 0; waiting--)
    take_input (self, FALSE);
  emit (self, REDRAW);
  emit (self, STATE_CHANGED);
}

void
lathe_session_run (LatheSession *self, const LatheMove *moves, size_t count, LathePace pace)
{
  if (self->game == NULL)
    return;

  end_run (self);
  self->clock = NULL;
  self->pace = pace;
  lathe_moves_extend (&self->run, moves, count);
  emit (self, STATE_CHANGED);
}

void
lathe_session_run_timeline (LatheSession *self)
{
  size_t turn;

  lathe_session_settle (self);
  turn = lathe_session_get_turn (self);
  if (turn < lathe_session_get_length (self))
    lathe_session_run (self, lathe_playthrough_get_moves (self->playthrough)->items + turn,
                       lathe_session_get_length (self) - turn, LATHE_PACE_WATCH);
}

void
lathe_session_stop (LatheSession *self)
{
  end_run (self);
  self->clock = NULL;
  emit (self, STATE_CHANGED);
}

void
lathe_session_start_clock (LatheSession *self, double rate, LatheClockFunc func, gpointer data)
{
  g_return_if_fail (rate > 0);

  if (lathe_session_get_outcome (self) != LATHE_OUTCOME_PLAYING)
    return;

  end_run (self);
  self->clock = func;
  self->clock_data = data;
  self->tick_seconds = 1 / rate;
  self->clock_debt = 0;
  emit (self, STATE_CHANGED);
}

gboolean
lathe_session_is_running (LatheSession *self)
{
  return self->run_next < self->run.count;
}

gboolean
lathe_session_is_ticking (LatheSession *self)
{
  return self->clock != NULL;
}

LatheSessionState
lathe_session_get_state (LatheSession *self)
{
  return self->state;
}

gboolean
lathe_session_is_busy (LatheSession *self)
{
  return is_showing_move (self) || self->queue->len > 0 || lathe_session_is_running (self)
         || self->clock != NULL;
}

const LatheAnimation *
lathe_session_get_animation (LatheSession *self)
{
  return self->game != NULL ? &self->animation : NULL;
}

void
lathe_session_set_animated (LatheSession *self, gboolean animated)
{
  self->animated = animated;
}

gboolean
lathe_session_is_animated (LatheSession *self)
{
  return self->animated;
}

void
lathe_session_set_signal_seconds (LatheSession *self, double seconds)
{
  self->animation.signal_seconds = seconds;
}

void
lathe_session_set_overlap_func (LatheSession *self, LatheOverlapFunc overlaps)
{
  self->overlaps = overlaps;
}

void
lathe_session_set_viewer (LatheSession *self, int viewer)
{
  if (self->viewer == viewer)
    return;

  self->viewer = viewer;
  if (!is_showing_move (self))
    {
      come_to_rest (self);
      emit (self, REDRAW);
    }
}

static void
lathe_session_finalize (GObject *object)
{
  LatheSession *self = LATHE_SESSION (object);

  lathe_animation_clear (&self->animation);
  lathe_events_clear (&self->events);
  lathe_moves_clear (&self->run);
  g_array_unref (self->queue);
  g_free (self->kept_moves);
  g_free (self->placed_room);
  g_free (self->first_position);
  g_clear_pointer (&self->playthrough, lathe_playthrough_free);
  g_clear_pointer (&self->world, lathe_world_unref);

  G_OBJECT_CLASS (lathe_session_parent_class)->finalize (object);
}

static void
lathe_session_class_init (LatheSessionClass *klass)
{
  static const char *const names[N_SIGNALS] = {
    "loaded", "stepped", "refused", "changed", "state-changed", "redraw",
  };

  G_OBJECT_CLASS (klass)->finalize = lathe_session_finalize;

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], LATHE_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, i == STEPPED || i == REFUSED ? 1 : 0, G_TYPE_UINT);
}

static void
lathe_session_init (LatheSession *self)
{
  self->queue = g_array_new (FALSE, FALSE, sizeof (Input));
  self->state = LATHE_SESSION_OVER;
  self->animated = TRUE;
}

LatheSession *
lathe_session_new (void)
{
  return g_object_new (LATHE_TYPE_SESSION, NULL);
}
