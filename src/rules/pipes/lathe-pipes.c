/* The pipes rule set: sliding and turning pieces until the signal reaches the sink. */

#include "rules/pipes/lathe-pipes.h"
#include "rules/lathe-bits.h"

#include <stdlib.h>
#include <string.h>

#define N_PIECES 256

typedef struct
{
  uint32_t outcome;
  uint32_t source;
  uint32_t ids[]; /* of the object in each cell; then each cell's piece */
} State;

typedef struct
{
  LatheGame base;
  int width;
  int height;
  uint32_t n_cells;
  State *start;

  /* A key lists what is in each cell that can change, by its number among the pieces in play. */
  uint32_t *changing;
  uint32_t n_changing;
  uint8_t numbers[N_PIECES];
  LathePiece in_play[N_PIECES];
  uint32_t n_in_play;
  unsigned piece_bits;
  /* The movable objects, sorted by family; each piece's family, and where each begins, by number.
   */
  uint8_t families[N_PIECES];
  uint32_t *movables;
  uint32_t family_starts[N_PIECES];
} Game;

static LathePiece *
get_pieces (const Game *game, const State *state)
{
  return (LathePiece *) (state->ids + game->n_cells);
}

static LatheCell
to_cell (const Game *game, uint32_t index)
{
  return LATHE_CELL ((int) index % game->width, (int) index / game->width);
}

LathePipesBoard
lathe_pipes_get_board (const LatheGame *game, const void *state)
{
  const Game *self = (const Game *) game;

  return (LathePipesBoard){ self->width, self->height, get_pieces (self, state) };
}

static void
judge (const Game *game, State *state)
{
  state->outcome =
    lathe_pipes_send (lathe_pipes_get_board (&game->base, state), state->source, NULL)
      ? LATHE_OUTCOME_WON
      : LATHE_OUTCOME_PLAYING;
}

static void
place_pieces (Game *game, LatheProblems *problems)
{
  const LatheFlatLevel *level = &game->base.world->rooms[0];
  LathePiece *pieces = get_pieces (game, game->start);
  size_t n_sources = 0, n_sinks = 0;

  for (uint32_t i = 0; i < game->n_cells; i++)
    pieces[i] = level->terrain[i] == '#' ? LATHE_PIECE_BLOCKED : LATHE_PIECE_GAP;

  for (uint32_t id = 0; id < lathe_value_count (level->objects); id++)
    {
      const LathePiece piece = lathe_piece_from_object (lathe_value_at (level->objects, id));
      const LatheCell cell = lathe_object_get_cell (lathe_value_at (level->objects, id));
      const LathePlace place = LATHE_AT_OBJECT (0, id, cell);
      const size_t index = lathe_flat_level_index (level, cell);
      const int kind = piece & LATHE_PIECE_KIND;

      if (kind == LATHE_PIECE_SOURCE && n_sources++ > 0)
        lathe_problems_add (problems, place, N_ ("There must be only one source"));
      if (kind == LATHE_PIECE_SINK && n_sinks++ > 0)
        lathe_problems_add (problems, place, N_ ("There must be only one sink"));

      if (kind == 0)
        continue;
      if (pieces[index] == LATHE_PIECE_BLOCKED)
        lathe_problems_add (problems, place, N_ ("A piece must lie in a slot"));
      else if (pieces[index] != LATHE_PIECE_GAP)
        lathe_problems_add (problems, place, N_ ("A slot holds only one piece"));

      pieces[index] = piece;
      game->start->ids[index] = id;
      if (kind == LATHE_PIECE_SOURCE)
        game->start->source = (uint32_t) index;
    }

  if (n_sources == 0)
    lathe_problems_add (problems, LATHE_IN_ROOM (0), N_ ("There is no source"));
  if (n_sinks == 0)
    lathe_problems_add (problems, LATHE_IN_ROOM (0), N_ ("There is no sink"));
}

static void
number_pieces (Game *game)
{
  const LathePiece *pieces = get_pieces (game, game->start);
  bool in_play[N_PIECES] = { false };

  game->changing = LATHE_POOL_NEW (&game->base.pool, uint32_t, game->n_cells);
  for (uint32_t cell = 0; cell < game->n_cells; cell++)
    {
      LathePiece piece = pieces[cell];

      if (piece != LATHE_PIECE_GAP && !(piece & (LATHE_PIECE_MOVABLE | LATHE_PIECE_ROTATABLE)))
        continue;

      game->changing[game->n_changing++] = cell;
      game->base.max_moves += piece == LATHE_PIECE_GAP ? 4 : (piece & LATHE_PIECE_ROTATABLE) != 0;
      for (; !in_play[piece];
           piece = piece & LATHE_PIECE_ROTATABLE ? lathe_piece_turn (piece) : piece)
        {
          in_play[piece] = true;
          game->numbers[piece] = (uint8_t) game->n_in_play;
          game->in_play[game->n_in_play++] = piece;
        }
    }

  for (uint32_t i = 0; i < game->n_in_play; i++)
    game->families[i] = game->numbers[lathe_piece_get_family (game->in_play[i])];

  game->piece_bits = lathe_bits_for (game->n_in_play);
  game->base.key_size = ((size_t) game->n_changing * game->piece_bits + 1 + 7) / 8;
  game->base.max_moves = LATHE_MAX (game->base.max_moves, 1);
}

static void
sort_movables (Game *game)
{
  const LathePiece *pieces = get_pieces (game, game->start);
  uint32_t total = 0;

  for (uint32_t cell = 0; cell < game->n_cells; cell++)
    if (pieces[cell] & LATHE_PIECE_MOVABLE)
      game->family_starts[game->families[game->numbers[pieces[cell]]]]++;
  for (size_t family = 0; family < N_PIECES; family++)
    game->family_starts[family] = total += game->family_starts[family];

  game->movables = LATHE_POOL_NEW (&game->base.pool, uint32_t, total);
  for (uint32_t cell = game->n_cells; cell-- > 0;)
    if (pieces[cell] & LATHE_PIECE_MOVABLE)
      game->movables[--game->family_starts[game->families[game->numbers[pieces[cell]]]]] =
        game->start->ids[cell];
}

static void
compile (LatheGame *game, LatheProblems *problems)
{
  Game *self = (Game *) game;

  self->width = game->world->rooms[0].width;
  self->height = game->world->rooms[0].height;
  self->n_cells = (uint32_t) self->width * (uint32_t) self->height;
  game->state_size =
    sizeof (State) + self->n_cells * sizeof (uint32_t) + (self->n_cells + 3) / 4 * 4;
  self->start = lathe_pool_alloc (&game->pool, 1, game->state_size);

  place_pieces (self, problems);
  number_pieces (self);
  sort_movables (self);
}

static void
start (const LatheGame *game, void *state, void *scratch, uint64_t seed)
{
  memcpy (state, ((const Game *) game)->start, game->state_size);
  judge ((const Game *) game, state);
}

static LatheOutcome
get_outcome (const LatheGame *game, const void *state)
{
  return ((const State *) state)->outcome;
}

static size_t
list_moves (const LatheGame *game, const void *state, void *scratch, LatheMove *moves)
{
  const Game *self = (const Game *) game;
  const LathePiece *pieces = get_pieces (self, state);
  size_t count = 0;

  if (get_outcome (game, state) != LATHE_OUTCOME_PLAYING)
    return 0;

  for (uint32_t i = 0; i < self->n_changing; i++)
    {
      const uint32_t index = self->changing[i];

      if (pieces[index] & LATHE_PIECE_ROTATABLE)
        moves[count++] = lathe_pipes_move (to_cell (self, index), LATHE_PIPES_TURN);

      for (int direction = 0; direction < 4 && pieces[index] == LATHE_PIECE_GAP; direction++)
        {
          const LatheCell from =
            lathe_grid_neighbour (LATHE_GRID_SQUARE, to_cell (self, index), direction ^ 2);

          if (lathe_flat_level_contains (game->world->rooms, from)
              && (pieces[from.y * self->width + from.x] & LATHE_PIECE_MOVABLE))
            moves[count++] = lathe_pipes_move (from, direction);
        }
    }

  return count;
}

static void
report_piece (const Game *game, const State *state, LatheEvents *events, LatheEvent event, int lit)
{
  const int index = event.to.y * game->width + event.to.x;

  event.sprite = (int) state->ids[index];
  event.value = get_pieces (game, state)[index] | lit;
  lathe_events_append (events, event);
}

/* Reports each piece that the signal reaches as lit, after its SIGNAL; or else as dark. */
static void
report_signal (const Game *game, const State *state, LatheEvents *events, bool lit)
{
  LatheEvents signal = { 0 };

  lathe_pipes_send (lathe_pipes_get_board (&game->base, state), state->source, &signal);
  for (size_t i = 0; i < signal.count; i++)
    {
      const LatheCell cell = signal.items[i].to;
      const int phase = lit ? LATHE_PIPES_PHASE_SIGNAL : LATHE_PIPES_PHASE_MOVE;

      if (lit)
        lathe_events_append (events, signal.items[i]);
      if (signal.items[i].value)
        report_piece (game, state, events,
                      (LatheEvent){ LATHE_EVENT_CHANGED, phase, 0, cell, cell },
                      lit ? LATHE_PIECE_LIT : 0);
    }

  lathe_events_clear (&signal);
}

static void
report_move (const Game *game,
             const State *state,
             LatheEvents *events,
             LatheCell from,
             LatheCell to)
{
  LatheEvent event = { LATHE_EVENT_MOVED, LATHE_PIPES_PHASE_MOVE, 0, from, to };
  const int lit = lathe_cell_equal (to, to_cell (game, state->source)) ? LATHE_PIECE_LIT : 0;

  if (lathe_cell_equal (from, to))
    {
      event.kind = LATHE_EVENT_NOTED;
      report_piece (game, state, events, event, lit);
      event.kind = LATHE_EVENT_CHANGED;
    }

  report_piece (game, state, events, event, lit);
  report_signal (game, state, events, true);
}

static LatheOutcome
step (const LatheGame *game, void *state, void *scratch, LatheMove move, LatheEvents *events)
{
  const Game *self = (const Game *) game;
  const LatheFlatLevel *level = game->world->rooms;
  const int action = lathe_pipes_move_get_action (move);
  const bool turns = action == LATHE_PIPES_TURN;
  const LatheCell cell = lathe_pipes_move_get_cell (move);
  const LatheCell next = turns ? cell : lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, action % 4);
  State *now = state;
  LathePiece *pieces = get_pieces (self, now);
  uint32_t from, to;

  if (now->outcome != LATHE_OUTCOME_PLAYING || action > LATHE_PIPES_TURN
      || !lathe_flat_level_contains (level, cell) || !lathe_flat_level_contains (level, next))
    return LATHE_OUTCOME_ILLEGAL;

  from = (uint32_t) lathe_flat_level_index (level, cell);
  to = (uint32_t) lathe_flat_level_index (level, next);
  if (turns ? !(pieces[from] & LATHE_PIECE_ROTATABLE)
            : !(pieces[from] & LATHE_PIECE_MOVABLE) || pieces[to] != LATHE_PIECE_GAP)
    return LATHE_OUTCOME_ILLEGAL;

  if (events != NULL)
    report_signal (self, now, events, false);

  if (turns)
    pieces[from] = lathe_piece_turn (pieces[from]);
  else
    {
      pieces[to] = pieces[from];
      pieces[from] = LATHE_PIECE_GAP;
      now->ids[to] = now->ids[from];
      now->ids[from] = 0;
      now->source = now->source == from ? to : now->source;
    }

  if (events != NULL)
    report_move (self, now, events, cell, next);

  judge (self, now);
  return now->outcome;
}

/* A number too large for any board is read as the largest, so that its move is illegal. */
static const char *
parse_coordinate (const char *text, int *number)
{
  const char *end = text;

  for (*number = 0; *end >= '0' && *end <= '9'; end++)
    *number = LATHE_MIN (*number * 10 + (*end - '0'), LATHE_PIPES_MAX_COORDINATE);
  return end > text ? end : NULL;
}

static size_t
parse_move (const LatheGame *game, const char *text, LatheMove *move)
{
  LatheCell cell;
  const char *next = parse_coordinate (text, &cell.x);
  int action;

  if (next == NULL || *next != ',' || (next = parse_coordinate (next + 1, &cell.y)) == NULL)
    return 0;

  action = *next == 'C' || *next == 'c' ? LATHE_PIPES_TURN : lathe_direction_from_letter (*next);
  if (action < 0)
    return 0;

  *move = lathe_pipes_move (cell, action);
  return (size_t) (next + 1 - text);
}

static char *
print_coordinate (char *at, int number)
{
  if (number >= 10)
    at = print_coordinate (at, number / 10);
  *at = (char) ('0' + number % 10);
  return at + 1;
}

static void
print_move (const LatheGame *game, LatheMove move, char text[LATHE_MOVE_TEXT_SIZE])
{
  const LatheCell cell = lathe_pipes_move_get_cell (move);
  const int action = lathe_pipes_move_get_action (move);
  char *at = print_coordinate (text, cell.x);

  *at++ = ',';
  at = print_coordinate (at, cell.y);
  *at++ = action < LATHE_PIPES_TURN ? lathe_direction_to_letter (action) : 'C';
  *at = '\0';
}

static void
draw (const LatheGame *game, const void *state, void *scratch, int viewer, LathePicture *picture)
{
  const Game *self = (const Game *) game;
  const State *now = state;
  const LathePiece *pieces = get_pieces (self, now);

  lathe_picture_begin (picture, game->world, 0);
  for (uint32_t i = 0; i < self->n_cells; i++)
    if (pieces[i] & LATHE_PIECE_KIND)
      lathe_picture_add (picture,
                         (LatheSprite){
                           .id = (int) now->ids[i],
                           .type = lathe_piece_get_type (pieces[i]),
                           .properties = lathe_value_at (picture->level->objects, now->ids[i]),
                           .cell = to_cell (self, i),
                           .state = pieces[i],
                         });

  lathe_pipes_light (picture, NULL);
}

static void
pack (const LatheGame *game, const void *state, uint8_t *key)
{
  const Game *self = (const Game *) game;
  const LathePiece *pieces = get_pieces (self, state);
  LatheBitWriter writer = { key };

  lathe_bits_write (&writer, get_outcome (game, state) == LATHE_OUTCOME_WON, 1);
  for (uint32_t i = 0; i < self->n_changing; i++)
    lathe_bits_write (&writer, self->numbers[pieces[self->changing[i]]], self->piece_bits);
  lathe_bits_finish (&writer, key + game->key_size);
}

static void
unpack (const LatheGame *game, const uint8_t *key, void *state)
{
  const Game *self = (const Game *) game;
  State *now = state;
  LatheBitReader reader = { key };
  uint32_t next_of_family[N_PIECES];

  memcpy (now, self->start, game->state_size);
  memcpy (next_of_family, self->family_starts, self->n_in_play * sizeof (uint32_t));
  now->outcome = lathe_bits_read (&reader, 1) ? LATHE_OUTCOME_WON : LATHE_OUTCOME_PLAYING;

  for (uint32_t i = 0; i < self->n_changing; i++)
    {
      const uint32_t cell = self->changing[i];
      const uint32_t number = lathe_bits_read (&reader, self->piece_bits);
      const LathePiece piece = self->in_play[number];

      get_pieces (self, now)[cell] = piece;
      if (piece & LATHE_PIECE_MOVABLE)
        now->ids[cell] = self->movables[next_of_family[self->families[number]]++];
      else if (piece == LATHE_PIECE_GAP)
        now->ids[cell] = 0;
      if ((piece & LATHE_PIECE_KIND) == LATHE_PIECE_SOURCE)
        now->source = cell;
    }
}

static void
capture (const LatheGame *game, const void *state, void *scratch, LatheFlatLevel *room)
{
  const Game *self = (const Game *) game;
  const State *now = state;
  const LathePiece *pieces = get_pieces (self, now);

  for (uint32_t i = 0; i < self->n_cells; i++)
    if (pieces[i] & (LATHE_PIECE_MOVABLE | LATHE_PIECE_ROTATABLE))
      lathe_piece_update_object (pieces[i], to_cell (self, i),
                                 lathe_value_edit_at (&room->objects, now->ids[i]));
}

static void
new_level (LatheFlatLevel *room, LatheValue **tables)
{
  lathe_pipes_init_template (room, 4);
}

const LatheRuleSet lathe_rule_set_pipes = {
  .id = "pipes",
  .name = N_ ("Pipes"),
  .summary = N_ ("Slide and turn pieces until the signal gets through"),
  .schema = &lathe_pipes_schema,
  .abilities = LATHE_CAN_SOLVE | LATHE_CAN_GENERATE | LATHE_CAN_PLAY_ON_WEB,
  .move_separator = " ",
  .game_size = sizeof (Game),
  .compile = compile,
  .start = start,
  .outcome = get_outcome,
  .list_moves = list_moves,
  .step = step,
  .parse_move = parse_move,
  .print_move = print_move,
  .draw = draw,
  .pack = pack,
  .unpack = unpack,
  .capture = capture,
  .new_level = new_level,
};
