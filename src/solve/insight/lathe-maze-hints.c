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

static LatheEditKind
classify (const LatheGame *game, int room, const LatheLevel *after, LatheCell cell)
{
  static const char *const gates[] = {
    "crumble", "door", "lock", "amp", "resonator", "trap", NULL
  };
  const LatheMazeGame *maze = lathe_maze_from_game (game);
  const LatheFlatLevel *before = &game->world->rooms[room];
  const LatheValue *objects = lathe_level_get_objects (after);
  const guint32 index = lathe_flat_level_index (before, cell);
  const char symbol = lathe_level_get_terrain (after, cell);
  const size_t n_before = lathe_value_count (before->objects);
  const guint height = before->heights != NULL ? before->heights[index] : 1;

  if (before->terrain[index] != '.' || maze->rooms[room].kinds[index] != LATHE_MAZE_FLOOR
      || lathe_cells_get (lathe_level_get_height_cells (after), cell) != height
      || is_taken (maze, room, index) || obstacles_can_help (&maze->rooms[room], index))
    return LATHE_EDIT_UNFORESEEN;

  if (lathe_value_count (objects) == n_before && strchr ("# ", symbol) != NULL)
    return LATHE_EDIT_BLOCKS;
  if (lathe_value_count (objects) == n_before && strchr ("^>v<", symbol) != NULL)
    {
      /* Unless the player was put on it. */
      return lathe_value_equal (objects, before->objects) ? LATHE_EDIT_RESTRICTS
                                                          : LATHE_EDIT_UNFORESEEN;
    }
  if (lathe_value_count (objects) == n_before + 1 && symbol == '.'
      && g_strv_contains (gates, lathe_object_get_type_id (lathe_value_at (objects, n_before))))
    return LATHE_EDIT_RESTRICTS;
  return LATHE_EDIT_UNFORESEEN;
}

const LatheInsightHints lathe_insight_hints_maze = { "maze", .classify = classify };
