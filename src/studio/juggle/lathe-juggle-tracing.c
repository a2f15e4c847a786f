/* Traces the paths of a board's fruit for the editor. */

#include "studio/juggle/lathe-juggle-tracing.h"

#include "document/lathe-world.h"

/* More would hide the board, and slow each stroke of the brush. */
#define MOST_SPAWNERS 16

static const LatheValue *
find_object (const LatheLevel *level, const char *type)
{
  const LatheValue *objects = lathe_level_get_objects (level);

  for (gsize i = 0; i < lathe_value_count (objects); i++)
    if (g_str_equal (lathe_object_get_type_id (lathe_value_at (objects, i)), type))
      return lathe_value_at (objects, i);
  return NULL;
}

static void
add_paths (GArray *paths, const LatheJuggle *juggle)
{
  for (int i = 0; i < MIN (juggle->n_spawners, MOST_SPAWNERS); i++)
    for (int luck = -1; luck <= 1; luck++)
      if (luck == 0 || juggle->spawners[i].spread > 0)
        {
          LatheFruitPath path = { .count = LATHE_FRUIT_PATH_TICKS, .luck = luck };

          path.fate = lathe_juggle_trace (juggle, i, luck, path.points, &path.count);
          g_array_append_val (paths, path);
        }
}

/* The path is what tells a designer where to put the first basket. So the board is compiled with
 * a stand-in, which is then left out. */
static void
add_paths_without_basket (GArray *paths, const LatheProject *project, guint position)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_project_get_level (project, position));
  LatheValue *basket =
    lathe_object_new ("basket", lathe_object_get_cell (find_object (level, "spawner")));
  g_autoptr (LatheWorld) world = NULL;
  g_autofree bool *no_baskets = NULL;
  LatheJuggle juggle;

  lathe_value_set_int (&basket, "width", 1);
  lathe_value_append (lathe_level_edit_objects (level), basket);
  world = lathe_world_new_with (project, position, level);
  if (lathe_world_get_game (world) == NULL)
    return;

  juggle = *LATHE_JUGGLE (lathe_world_get_game (world));
  juggle.baskets = no_baskets = g_new0 (bool, (gsize) juggle.level->width *juggle.level->height);
  add_paths (paths, &juggle);
}

GArray *
lathe_juggle_list_paths (const LatheProject *project, guint position)
{
  g_autoptr (LatheWorld) world = lathe_world_new (project, position);
  GArray *paths = g_array_new (FALSE, FALSE, sizeof (LatheFruitPath));

  if (lathe_world_get_game (world) != NULL)
    add_paths (paths, LATHE_JUGGLE (lathe_world_get_game (world)));
  else if (find_object (lathe_project_get_level (project, position), "basket") == NULL)
    add_paths_without_basket (paths, project, position);
  return paths;
}
