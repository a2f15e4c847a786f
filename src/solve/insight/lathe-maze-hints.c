/* Which edits of a maze do nothing but forbid moves. */
#include "rules/maze/lathe-maze-game.h"
#include "solve/insight/lathe-inquiry.h"

/* An obstacle can help: it ends a slide sooner, holds up a mover, or turns a chaser aside. */
static gboolean
obstacles_can_help (const LatheMazeRoom *room, guint32 cell)
{
  if (lathe_maze_count (room, LATHE_MAZE_CHASER) + lathe_maze_count (room, LATHE_MAZE_MOVER) > 0)
    return TRUE;

  for (int direction = 0; direction < 4; direction++)
    {
      guint32 beside = cell + (guint32) room->offsets[direction];

      if (beside < room->n_cells && room->kinds[beside] == LATHE_MAZE_ICE)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_taken (const LatheMazeGame *maze, int room, guint32 cell)
{
  for (guint32 i = 0; i < maze->rooms[room].n_bodies; i++)
    if (maze->rooms[room].bodies[i].cell == cell)
      return TRUE;

  for (const LatheMazeRoom *from = maze->rooms; from < maze->rooms + maze->n_rooms; from++)
    LATHE_MAZE_EACH (i, from, LATHE_MAZE_PASSAGE)
      {
        if (from->fixtures[i].room == room && from->fixtures[i].to == cell)
          return TRUE;
      }
  return FALSE;
}

/* Whether a crate can be pushed onto the cell, and be gone by the end of that turn: it drops
 * through a tempo tile, or the player who pushed it leaves the room. */
static gboolean
can_hide_crates (const LatheMazeRoom *room, guint32 cell)
{
  if (lathe_maze_count (room, LATHE_MAZE_CRATE) == 0)
    return FALSE;

  for (int direction = 0; direction < 4; direction++)
    {
      guint32 beside = cell + (guint32) room->offsets[direction];

      if (beside < room->n_cells
          && (room->kinds[beside] == LATHE_MAZE_PASSAGE
              || (room->kinds[beside] == LATHE_MAZE_PLATE
                  && room->fixtures[room->slots[beside]].teleport)))
        return TRUE;
    }
  return room->kinds[cell] == LATHE_MAZE_TEMPO;
}

static LatheEditKind
classify (const LatheGame *game, int room, const LatheLevel *after, LatheCell cell)
{
  static const char *const gates[] = {
    "crumble", "door", "lock", "amp", "resonator", "trap", NULL
  };
  const LatheMazeGame *maze = lathe_maze_from_game (game);
  const LatheMazeRoom *compiled = &maze->rooms[room];
  const LatheFlatLevel *before = &game->world->rooms[room];
  const LatheValue *objects = lathe_level_get_objects (after);
  const guint32 index = lathe_flat_level_index (before, cell);
  const int kind = compiled->kinds[index];
  const gboolean is_tile = kind == LATHE_MAZE_CRUMBLE || kind == LATHE_MAZE_TEMPO;
  const char symbol = lathe_level_get_terrain (after, cell);
  const gboolean closed = symbol == '#' || symbol == ' ';
  const int n_added = (int) lathe_value_count (objects) - (int) lathe_value_count (before->objects);

  /* Only the beam tells a wall from void, and only chasers mind the beam. */
  if ((kind == LATHE_MAZE_WALL || kind == LATHE_MAZE_VOID) && closed && n_added == 0
      && !(compiled->beam && lathe_maze_count (compiled, LATHE_MAZE_CHASER) > 0))
    return LATHE_EDIT_IDLE;

  if (before->terrain[index] != '.' || is_taken (maze, room, index)
      || obstacles_can_help (compiled, index))
    return LATHE_EDIT_UNFORESEEN;

  if (closed && (is_tile ? n_added == -1 : kind == LATHE_MAZE_FLOOR && n_added == 0))
    return can_hide_crates (compiled, index) ? LATHE_EDIT_RESTRICTS : LATHE_EDIT_BLOCKS;
  if (kind != LATHE_MAZE_FLOOR)
    return LATHE_EDIT_UNFORESEEN;
  if (strchr ("^>v<", symbol) != NULL && lathe_value_equal (objects, before->objects))
    return LATHE_EDIT_RESTRICTS;
  if (n_added == 1 && symbol == '.'
      && g_strv_contains (gates, lathe_object_get_type_id (
                                   lathe_value_at (objects, lathe_value_count (objects) - 1))))
    return LATHE_EDIT_RESTRICTS;
  return LATHE_EDIT_UNFORESEEN;
}

static gboolean
is_at_work (const LatheSprite *sprite)
{
  return sprite->state != 0 && g_str_equal (sprite->type->id, "plate");
}

const LatheInsightHints lathe_insight_hints_maze = { "maze", .classify = classify,
                                                     .is_at_work = is_at_work };
