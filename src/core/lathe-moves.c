/* Lists of moves. */

#include "core/lathe-moves.h"

#include <stdlib.h>
#include <string.h>

void
lathe_moves_append (LatheMoves *self, LatheMove move)
{
  LATHE_PUSH (self->items, self->count, self->capacity) = move;
}

void
lathe_moves_extend (LatheMoves *self, const LatheMove *moves, size_t count)
{
  for (size_t i = 0; i < count; i++)
    lathe_moves_append (self, moves[i]);
}

void
lathe_moves_reverse (LatheMoves *self, size_t first)
{
  for (size_t end = self->count; first + 1 < end; first++, end--)
    {
      LatheMove move = self->items[first];

      self->items[first] = self->items[end - 1];
      self->items[end - 1] = move;
    }
}

void
lathe_moves_clear (LatheMoves *self)
{
  free (self->items);
  *self = (LatheMoves){ 0 };
}

const char *
lathe_moves_parse (LatheMoves *self, const LatheGame *game, const char *text)
{
  for (;;)
    {
      LatheMove move = 0;
      size_t length;

      text += strspn (text, " \t\r\n\f\v");
      if (*text == '\0')
        return NULL;
      length = game->rules->parse_move (game, text, &move);
      if (length == 0)
        return text;
      lathe_moves_append (self, move);
      text += length;
    }
}

char *
lathe_moves_print (const LatheMove *moves, size_t count, const LatheGame *game)
{
  LatheBuffer text = { 0 };

  for (size_t i = 0; i < count; i++)
    {
      char move[LATHE_MOVE_TEXT_SIZE];

      game->rules->print_move (game, moves[i], move);
      if (i > 0 && game->rules->move_separator != NULL)
        lathe_buffer_append_text (&text, game->rules->move_separator);
      lathe_buffer_append_text (&text, move);
    }
  return lathe_buffer_steal (&text);
}

LatheOutcome
lathe_moves_replay (const LatheMove *moves,
                    size_t count,
                    const LatheGame *game,
                    void *state,
                    void *scratch,
                    size_t *n_played)
{
  LatheOutcome outcome = game->rules->outcome (game, state);
  size_t played = 0;

  for (; played < count; played++)
    {
      outcome = outcome == LATHE_OUTCOME_PLAYING
                  ? game->rules->step (game, state, scratch, moves[played], NULL)
                  : LATHE_OUTCOME_ILLEGAL;
      if (outcome == LATHE_OUTCOME_ILLEGAL)
        break;
    }
  if (n_played != NULL)
    *n_played = played;
  return outcome;
}

bool
lathe_moves_win (const LatheMove *moves, size_t count, const LatheGame *game)
{
  void *scratch = lathe_game_new_scratch (game);
  void *state = lathe_game_new_state (game, scratch, game->seed);
  LatheOutcome outcome = lathe_moves_replay (moves, count, game, state, scratch, NULL);

  free (state);
  free (scratch);
  return outcome == LATHE_OUTCOME_WON;
}
