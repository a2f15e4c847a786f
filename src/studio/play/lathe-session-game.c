/* A session's game and timeline: starting it, following edits, and jumping about in it. */

#include "studio/play/lathe-session-private.h"

void
lathe_session_seek (LatheSession *self, size_t turn)
{
  if (self->game == NULL)
    return;

  lathe_session_drop_input (self);
  g_clear_pointer (&self->kept_moves, g_free);
  lathe_playthrough_seek (self->playthrough, MIN (turn, lathe_session_get_length (self)));
  lathe_session_show_jump (self, FALSE);
}

/* Appends moves to the timeline as far as they are legal, and returns to @turn. */
static void
lay_timeline (LatheSession *self, const LatheMove *moves, size_t count, size_t turn)
{
  self->events_turn = 0;
  lathe_playthrough_truncate (self->playthrough);
  for (size_t i = 0; i < count; i++)
    if (lathe_playthrough_move (self->playthrough, moves[i], NULL) == LATHE_OUTCOME_ILLEGAL)
      break;
  lathe_playthrough_seek (self->playthrough, MIN (turn, lathe_session_get_length (self)));
}

void
lathe_session_extend (LatheSession *self, const LatheMove *moves, size_t count)
{
  if (self->game == NULL)
    return;

  lathe_session_drop_input (self);
  g_clear_pointer (&self->kept_moves, g_free);
  lay_timeline (self, moves, count, lathe_session_get_turn (self));
  lathe_session_show_jump (self, FALSE);
}

static void *
make_first_position (LatheSession *self)
{
  const LatheGame *game = self->game;
  g_autofree void *scratch = lathe_game_new_scratch (game);
  void *position = lathe_game_new_state (game, scratch, self->reseeded ? self->seed : game->seed);
  int room =
    self->placed_room != NULL ? lathe_flat_world_find_room (game->world, self->placed_room) : -1;

  if (room < 0 || game->rules->place == NULL
      || !game->rules->place (game, position, scratch, room, self->placed_cell))
    g_clear_pointer (&self->placed_room, g_free);
  return position;
}

/* Starts a game on @world, from the seed and the place that are set, with the moves that are kept.
 */
static void
start_game (LatheSession *self, const LatheWorld *world)
{
  /* Views still show the old game until they hear of the new one. */
  g_autoptr (LatheWorld) old_world = g_steal_pointer (&self->world);

  lathe_session_drop_input (self);
  g_clear_pointer (&self->playthrough, lathe_playthrough_free);
  g_clear_pointer (&self->first_position, g_free);
  self->world = world != NULL ? lathe_world_ref (world) : NULL;
  self->game = world != NULL ? lathe_world_get_game (world) : NULL;

  if (self->game != NULL)
    {
      g_auto (LatheMoves) moves = { 0 };

      self->first_position = make_first_position (self);
      self->playthrough = lathe_playthrough_new_from (self->game, self->first_position);
      if (self->kept_moves != NULL)
        lathe_moves_parse (&moves, self->game, self->kept_moves);
      lay_timeline (self, moves.items, moves.count, self->kept_turn);
    }

  lathe_session_show_jump (self, TRUE);
}

void
lathe_session_load (LatheSession *self, const LatheWorld *world)
{
  g_clear_pointer (&self->kept_moves, g_free);
  g_clear_pointer (&self->placed_room, g_free);
  self->reseeded = FALSE;
  start_game (self, world);
}

void
lathe_session_follow_edit (LatheSession *self, const LatheWorld *world)
{
  lathe_session_settle (self);
  if (self->kept_moves == NULL && self->game != NULL)
    {
      const LatheMoves *moves = lathe_playthrough_get_moves (self->playthrough);

      self->kept_moves = lathe_moves_print (moves->items, moves->count, self->game);
      self->kept_turn = lathe_session_get_turn (self);
    }
  start_game (self, world);
}

size_t
lathe_session_count_unfit (LatheSession *self)
{
  return self->kept_moves != NULL ? self->kept_turn - lathe_session_get_turn (self) : 0;
}

void
lathe_session_reseed (LatheSession *self, uint64_t seed)
{
  g_clear_pointer (&self->kept_moves, g_free);
  self->reseeded = TRUE;
  self->seed = seed;
  start_game (self, self->world);
}

gboolean
lathe_session_place (LatheSession *self, int room, LatheCell cell)
{
  const LatheGame *game = self->game;
  g_autofree void *scratch = NULL;
  g_autofree void *trial = NULL;

  if (game == NULL || game->rules->place == NULL || room < 0
      || (size_t) room >= game->world->n_rooms)
    return FALSE;

  scratch = lathe_game_new_scratch (game);
  trial = lathe_game_new_state (game, scratch, game->seed);
  if (!game->rules->place (game, trial, scratch, room, cell))
    return FALSE;

  g_clear_pointer (&self->kept_moves, g_free);
  g_free (self->placed_room);
  self->placed_room = g_strdup (game->world->rooms[room].id);
  self->placed_cell = cell;
  start_game (self, self->world);
  return TRUE;
}

gboolean
lathe_session_is_from_start (LatheSession *self)
{
  return self->game != NULL && self->placed_room == NULL
         && (!self->reseeded || self->seed == self->game->seed);
}

const LatheWorld *
lathe_session_get_world (LatheSession *self)
{
  return self->world;
}

const LatheGame *
lathe_session_get_game (LatheSession *self)
{
  return self->game;
}

const LathePlaythrough *
lathe_session_get_playthrough (LatheSession *self)
{
  return self->playthrough;
}

const void *
lathe_session_get_position (LatheSession *self)
{
  return self->game != NULL ? lathe_playthrough_get_state (self->playthrough) : NULL;
}

const void *
lathe_session_get_first_position (LatheSession *self)
{
  return self->first_position;
}

LatheOutcome
lathe_session_get_outcome (LatheSession *self)
{
  return self->game != NULL ? lathe_playthrough_get_outcome (self->playthrough)
                            : LATHE_OUTCOME_ILLEGAL;
}

size_t
lathe_session_get_turn (LatheSession *self)
{
  return self->game != NULL ? lathe_playthrough_get_turn (self->playthrough) : 0;
}

size_t
lathe_session_get_length (LatheSession *self)
{
  return self->game != NULL ? lathe_playthrough_get_moves (self->playthrough)->count : 0;
}

char *
lathe_session_dup_moves (LatheSession *self)
{
  if (self->game == NULL)
    return g_strdup ("");
  return lathe_moves_print (lathe_playthrough_get_moves (self->playthrough)->items,
                            lathe_session_get_turn (self), self->game);
}

const LatheEvents *
lathe_session_get_events (LatheSession *self)
{
  size_t turn = lathe_session_get_turn (self);

  if (turn == 0)
    self->events.count = 0;
  else if (self->events_turn != turn && lathe_playthrough_undo (self->playthrough))
    lathe_playthrough_redo (self->playthrough, &self->events);
  self->events_turn = turn;
  return &self->events;
}
