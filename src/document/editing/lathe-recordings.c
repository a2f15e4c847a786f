/* Rewrites the stored solutions of a world whose cells have moved. It knows two kinds of move: a
 * step of the avatar, and one that is written with a cell, as in "2,1L" or "B4,7U". */

#include "core/lathe-moves.h"
#include "document/editing/lathe-mentions.h"
#include "document/lathe-world.h"

/* After a cell, this letter is a quarter turn clockwise. */
#define CLOCKWISE 'C'

static gboolean
is_mirror (LatheTransform transform)
{
  return transform >= LATHE_TRANSFORM_FLIP_X;
}

/* Each step that starts in a cell that has moved turns with it. */
static char *
turn_steps (LatheMoves *moves, const LatheWorld *world, const LatheRelocation *relocation)
{
  const LatheGame *game = lathe_world_get_game (world);
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree void *state = lathe_game_new_state (game, scratch, game->seed);

  for (size_t i = 0; i < moves->count; i++)
    {
      LatheMove move = moves->items[i];
      int room = 0;
      LatheCell cell = game->rules->locate (game, state, &room);

      if (lathe_world_get_room_position (world, room) == relocation->index
          && relocation->follow (relocation->data, &cell))
        for (int direction = LATHE_UP; direction <= LATHE_LEFT; direction++)
          if (game->rules->walk (game, direction) == move)
            moves->items[i] = game->rules->walk (
              game, lathe_transform_direction (relocation->transform, direction));
      lathe_moves_replay (&move, 1, game, state, scratch, NULL);
    }
  return lathe_moves_print (moves->items, moves->count, game);
}

/* Appends what @n_times of one move in a row become. */
static void
append_cell_move (GString *text, const char *move, guint n_times, const LatheRelocation *relocation)
{
  const int verb_length = (int) strcspn (move, "0123456789");
  g_autofree char *mended = NULL;
  LatheCell cell;
  char *rest;

  cell.x = (int) strtol (move + verb_length, &rest, 10);
  if (*rest == ',')
    {
      cell.y = (int) strtol (rest + 1, &rest, 10);
      if (relocation->follow (relocation->data, &cell))
        {
          int direction = lathe_direction_from_letter (*rest);
          char letter[2] = { *rest };

          if (direction >= 0)
            *letter = lathe_direction_to_letter (
              lathe_transform_direction (relocation->transform, direction));
          else if (*letter == CLOCKWISE && is_mirror (relocation->transform))
            n_times = 3 * n_times % 4;
          move = mended =
            g_strdup_printf ("%.*s%d,%d%s", verb_length, move, cell.x, cell.y, letter);
        }
    }

  while (n_times-- > 0)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", move);
}

static char *
move_cells (const LatheMoves *moves, const LatheGame *game, const LatheRelocation *relocation)
{
  GString *text = g_string_new (NULL);

  for (size_t first = 0, end = 0; first < moves->count; first = end)
    {
      char move[LATHE_MOVE_TEXT_SIZE];

      while (end < moves->count && moves->items[end] == moves->items[first])
        end++;
      game->rules->print_move (game, moves->items[first], move);
      append_cell_move (text, move, end - first, relocation);
    }
  return g_string_free (text, FALSE);
}

/* The moves of @text up to the one that wins, or NULL if none does. */
static char *
dup_win (const char *text, const LatheGame *game)
{
  g_auto (LatheMoves) moves = { 0 };
  g_autofree void *scratch = NULL;
  g_autofree void *state = NULL;
  size_t n_played;

  if (game == NULL || lathe_moves_parse (&moves, game, text) != NULL)
    return NULL;

  scratch = lathe_game_new_scratch (game);
  state = lathe_game_new_state (game, scratch, game->seed);
  lathe_moves_replay (moves.items, moves.count, game, state, scratch, &n_played);
  return game->rules->outcome (game, state) == LATHE_OUTCOME_WON
           ? lathe_moves_print (moves.items, n_played, game)
           : NULL;
}

/* NULL to keep @text. */
static char *
rewrite (const char *text, const LatheProject *after, const LatheRelocation *relocation)
{
  g_autoptr (LatheWorld) old = lathe_world_new (relocation->before, relocation->index);
  const LatheGame *game = lathe_world_get_game (old);
  g_autoptr (LatheWorld) new = NULL;
  g_auto (LatheMoves) moves = { 0 };
  g_autofree char *mended = NULL;
  char *win;

  if (game == NULL || lathe_moves_parse (&moves, game, text) != NULL)
    return NULL;

  new = lathe_world_new (after, relocation->index);
  mended = game->rules->walk != NULL ? turn_steps (&moves, old, relocation)
                                     : move_cells (&moves, game, relocation);
  win = dup_win (mended, lathe_world_get_game (new));

  /* After moving only a part, the new moves are a guess, which must prove itself. */
  return win == NULL && relocation->is_whole ? g_steal_pointer (&mended) : win;
}

static gboolean
may_change (const LatheLevel *level, const char *text, const LatheRelocation *relocation)
{
  const LatheRuleSet *rules = lathe_level_get_rules (level);

  if (text == NULL || rules == NULL || rules->schema->grid != LATHE_GRID_SQUARE)
    return FALSE;
  return rules->walk != NULL ? relocation->transform != LATHE_TRANSFORM_NONE
                             : strchr (text, ',') != NULL;
}

void
lathe_project_mend_recordings (LatheProject *self, const LatheRelocation *relocation)
{
  static const char *const keys[] = { "solution", "intended" };
  g_autoptr (GArray) rooms = lathe_project_list_rooms (relocation->before, relocation->index);

  for (guint i = 0; i < rooms->len; i++)
    for (guint key = 0; key < G_N_ELEMENTS (keys); key++)
      {
        guint position = g_array_index (rooms, guint, i);
        g_autoptr (LatheLevel) room = lathe_level_copy (lathe_project_get_level (self, position));
        const char *text = lathe_value_as_text (lathe_level_get_field (room, keys[key]), NULL);
        g_autofree char *mended =
          may_change (room, text, relocation) ? rewrite (text, self, relocation) : NULL;

        if (mended != NULL && !g_str_equal (mended, text))
          {
            lathe_level_set_field (room, keys[key], lathe_value_new_text (mended));
            lathe_project_replace_level (self, position, room);
          }
      }
}
