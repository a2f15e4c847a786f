/* The maze rule set's table, its moves and their notation. */

#include "rules/maze/lathe-maze-private.h"

#include <string.h>

#define NEW_WIDTH 11
#define NEW_HEIGHT 9

static const LatheMazeRoom *
get_room (const LatheGame *game, const LatheMazeState *state)
{
  return &((const LatheMazeGame *) game)->rooms[state->room];
}

static LatheOutcome
get_outcome (const LatheGame *game, const void *state)
{
  return ((const LatheMazeState *) state)->outcome;
}

static size_t
list_moves (const LatheGame *game, const void *state, void *scratch, LatheMove *moves)
{
  const LatheMazeState *now = state;
  const LatheMazeRoom *room = get_room (game, now);
  unsigned open = room->exits[now->words[0]] | (unsigned) room->allow_wait << LATHE_MAZE_WAIT;
  size_t count = 0;

  if (now->outcome != LATHE_OUTCOME_PLAYING)
    return 0;

  for (; open != 0; open &= open - 1)
    moves[count++] = (LatheMove) __builtin_ctz (open);
  return count;
}

static LatheMove
walk (const LatheGame *game, int direction)
{
  return direction < 0 ? LATHE_MAZE_WAIT : (LatheMove) direction;
}

static size_t
parse_move (const LatheGame *game, const char *text, LatheMove *move)
{
  const int direction = lathe_direction_from_letter (*text);

  if (direction < 0 && *text != 'W' && *text != 'w')
    return 0;

  *move = walk (game, direction);
  return 1;
}

static void
print_move (const LatheGame *game, LatheMove move, char text[LATHE_MOVE_TEXT_SIZE])
{
  text[0] = move < LATHE_MAZE_WAIT ? lathe_direction_to_letter ((int) move) : 'W';
  text[1] = '\0';
}

static LatheCell
locate (const LatheGame *game, const void *state, int *room)
{
  const LatheMazeState *now = state;

  if (room != NULL)
    *room = (int) now->room;
  return lathe_maze_to_cell (get_room (game, now), now->words[0]);
}

static void
describe (const LatheGame *game, const void *state, LatheValue **fields)
{
  int room;
  const LatheCell player = locate (game, state, &room);
  const char *colour;
  int held;

  lathe_value_set (fields, "player", lathe_cell_to_value (player));
  lathe_value_set_text (fields, "room", game->world->rooms[room].id);
  for (size_t i = 0; (colour = lathe_maze_get_keys (game, state, i, &held)) != NULL; i++)
    while (held-- > 0)
      lathe_value_append (lathe_value_edit (fields, "keys"), lathe_value_new_text (colour));
}

static void
new_level (LatheFlatLevel *room, LatheValue **tables)
{
  lathe_flat_level_init (room, "", NEW_WIDTH, NEW_HEIGHT, '#');
  for (int y = 1; y < NEW_HEIGHT - 1; y++)
    memset (room->terrain + lathe_flat_level_index (room, LATHE_CELL (1, y)), '.', NEW_WIDTH - 2);

  lathe_value_append (&room->objects, lathe_object_new ("player", LATHE_CELL (2, NEW_HEIGHT / 2)));
  lathe_value_append (&room->objects,
                      lathe_object_new ("exit", LATHE_CELL (NEW_WIDTH - 3, NEW_HEIGHT / 2)));
}

const LatheRuleSet lathe_rule_set_maze = {
  .id = "maze",
  .name = N_ ("Maze"),
  .summary = N_ ("Crates, moving ground and chasers, one turn at a time"),
  .schema = &lathe_maze_schema,
  .abilities = LATHE_CAN_SOLVE | LATHE_CAN_GENERATE | LATHE_CAN_PLAY_ON_WEB,
  .move_separator = "",
  .game_size = sizeof (LatheMazeGame),
  .compile = lathe_maze_compile,
  .start = lathe_maze_start,
  .outcome = get_outcome,
  .list_moves = list_moves,
  .step = lathe_maze_step,
  .parse_move = parse_move,
  .print_move = print_move,
  .draw = lathe_maze_draw,
  .pack = lathe_maze_pack,
  .unpack = lathe_maze_unpack,
  .describe = describe,
  .locate = locate,
  .place = lathe_maze_place,
  .walk = walk,
  .capture = lathe_maze_capture,
  .new_level = new_level,
};
