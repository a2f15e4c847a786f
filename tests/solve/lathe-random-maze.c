/* Scatters terrain and objects by seed. */
#include "solve/lathe-random-maze.h"

#include "core/lathe-random.h"
#include "document/editing/lathe-region.h"

typedef struct
{
  LatheRandom random;
  LatheLevel *level;
  GArray *bare; /* the floor cells without a fixture, shuffled; bodies stand on the first ones */
  guint n_bodies;
} Room;

static void
open_room (Room *room, const char *id, int width, int height, const char *terrains)
{
  room->level = lathe_level_new (id, "maze", width, height);
  room->bare = g_array_new (FALSE, FALSE, sizeof (LatheCell));
  room->n_bodies = 0;
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        char symbol = terrains[lathe_random_below (&room->random, strlen (terrains))];
        LatheCell cell = { x, y };

        if (y == 0 && x < 3)
          symbol = '.';
        lathe_level_set_terrain (room->level, cell, symbol);
        if (symbol == '.')
          g_array_append_val (room->bare, cell);
      }
  lathe_random_shuffle (&room->random, room->bare->data, room->bare->len, sizeof (LatheCell));
}

static void
close_room (Room *room, LatheProject *project)
{
  lathe_project_append_level (project, room->level);
  lathe_level_unref (room->level);
  g_array_unref (room->bare);
}

static LatheValue **
add_object (Room *room, const char *type, LatheCell cell)
{
  LatheValue **objects = lathe_level_edit_objects (room->level);

  lathe_value_append (objects, lathe_object_new (type, cell));
  return lathe_value_edit_at (objects, lathe_value_count (*objects) - 1);
}

static LatheValue **
add_body (Room *room, const char *type)
{
  return add_object (room, type,
                     g_array_index (room->bare, LatheCell, room->n_bodies++ % room->bare->len));
}

static LatheValue **
add_fixture (Room *room, const char *type)
{
  guint index = lathe_random_below (&room->random, room->bare->len);
  LatheCell cell = g_array_index (room->bare, LatheCell, index);

  if (room->bare->len > 1)
    g_array_remove_index (room->bare, index);
  return add_object (room, type, cell);
}

static gboolean
chance (Room *room, int percent)
{
  return lathe_random_chance (&room->random, percent);
}

static int
between (Room *room, int low, int high)
{
  return lathe_random_between (&room->random, low, high);
}

static gboolean
is_floor (Room *room, LatheCell cell, int direction)
{
  cell = lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, direction);
  return lathe_rect_contains (lathe_level_get_bounds (room->level), cell)
         && lathe_level_get_terrain (room->level, cell) == '.';
}

/* Crates that are scattered blindly nearly always start stuck. */
static void
add_crate (Room *room)
{
  for (int tries = chance (room, 92) ? 12 : 0; tries > 0 && room->n_bodies < room->bare->len;
       tries--)
    {
      LatheCell *cells = (LatheCell *) room->bare->data + room->n_bodies, first = cells[0];
      guint other = lathe_random_below (&room->random, room->bare->len - room->n_bodies);
      int n_sides = 0;

      for (int direction = 0; direction < 4; direction++)
        n_sides += is_floor (room, first, direction);
      if (n_sides == 4 || (n_sides == 3 && tries < 6))
        break;
      cells[0] = cells[other];
      cells[other] = first;
    }
  add_body (room, "crate");
}

LatheWorld *
lathe_test_random_crates (guint64 seed)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  Room room = { { seed } };
  int n_crates = between (&room, 1, 5);
  int n_targets = chance (&room, 25) ? between (&room, 1, n_crates) : n_crates;
  int width = between (&room, 4, n_crates > 2 ? 5 : 8);

  open_room (&room, "crates", width, between (&room, 4, n_crates > 3 ? 4 : 6), "......#");
  /* A walled-off tail takes the board over several words. */
  if (chance (&room, 30))
    {
      int height = lathe_level_get_height (room.level), tail = between (&room, 6, 28);

      lathe_level_crop (room.level, LATHE_RECT (0, 0, width + tail, height));
      for (int x = width; x < width + tail; x++)
        lathe_level_set_terrain (room.level, LATHE_CELL (x, n_crates > 2 ? 0 : 1), '.');
    }

  add_body (&room, "player");
  for (int i = 0; i < n_crates; i++)
    add_crate (&room);
  for (int i = 0; i < n_targets; i++)
    add_fixture (&room, "target");
  if (chance (&room, 20))
    add_fixture (&room, "exit");

  close_room (&room, project);
  return lathe_world_new (project, 0);
}

static void
set_setting (Room *room, const char *id, int percent)
{
  lathe_value_set_bool (lathe_value_edit (lathe_level_edit_fields (room->level), "settings"), id,
                        chance (room, percent));
}

static void
add_platform (Room *room)
{
  int width = lathe_level_get_width (room->level), y = lathe_level_get_height (room->level) - 2;
  int length = between (room, 2, 3), x = between (room, 0, width - length);

  for (int i = 0; i < length; i++)
    lathe_level_set_terrain (room->level, LATHE_CELL (x + i, y), ' ');
  for (guint i = room->bare->len; i > 0; i--)
    if (lathe_level_get_terrain (room->level, g_array_index (room->bare, LatheCell, i - 1)) == ' ')
      g_array_remove_index (room->bare, i - 1);
  lathe_value_set_text (add_object (room, "platform", LATHE_CELL (x, y)), "route",
                        length == 2 ? "R" : "RR");
}

static void
add_plates_and_locks (Room *room)
{
  for (int n = between (room, 1, 2); n > 0; n--)
    {
      LatheValue **plate = add_fixture (room, "plate");

      lathe_value_set_bool (plate, "hold", chance (room, 25));
      lathe_value_set_bool (plate, "teleport", chance (room, 20));
    }
  for (int n = between (room, 1, 3); n > 0; n--)
    {
      LatheValue **lock = add_fixture (room, "lock");

      if (chance (room, 30))
        lathe_value_set_int (lock, "needs", 1);
    }
}

static void
add_fixtures (Room *room)
{
  static const char *const patterns[] = { "10", "011", "1122", "21", "1100" };

  for (int n = chance (room, 30) ? between (room, 1, 3) : 0; n > 0; n--)
    lathe_value_set_text (add_fixture (room, "tempo"), "pattern", patterns[between (room, 0, 4)]);
  for (int n = chance (room, 20) ? 2 : 0; n > 0; n--)
    add_fixture (room, "crumble");
  for (int n = chance (room, 25) ? 2 : 0; n > 0; n--)
    add_fixture (room, "portal");
  for (int n = chance (room, 30) ? between (room, 2, 4) : 0; n > 0; n--)
    lathe_value_set_text (add_fixture (room, n == 1 || n == 4 ? "key" : "door"), "color",
                          n > 2 && chance (room, 50) ? "red" : "gold");
  if (chance (room, 35))
    add_plates_and_locks (room);
}

static void
furnish (Room *room, const char *id, gboolean first, gboolean last)
{
  static const char *const terrains[] = { "....#", ".....~~~#", "..........~~#^>v<", ".......# " };
  int n_crates = chance (room, 45) ? between (room, 1, 2) : 0;
  int n_targets = n_crates > 0 && chance (room, 75) ? between (room, 1, n_crates) : 0;

  open_room (room, id, between (room, 4, 6), between (room, 4, 5), terrains[between (room, 0, 3)]);
  for (int n = chance (room, 20) ? 4 : 0; n > 0; n--)
    lathe_cells_set (lathe_level_edit_height_cells (room->level),
                     LATHE_CELL (between (room, 0, 3), between (room, 0, 3)), 2);
  if (chance (room, 25))
    add_platform (room);
  set_setting (room, "allow_wait", 50);

  if (first)
    add_body (room, "player");
  for (int i = 0; i < n_crates; i++)
    add_crate (room);
  if (chance (room, 25))
    {
      lathe_value_set_int (add_body (room, "chaser"), "period", between (room, 1, 3));
      set_setting (room, "beam", 25);
      set_setting (room, "clear_chasers", 25);
      if (chance (room, 50))
        add_fixture (room, "trap");
    }
  if (chance (room, 15))
    lathe_value_set_text (add_body (room, "mover"), "route", chance (room, 50) ? "R" : "U");

  for (int i = 0; i < n_targets; i++)
    add_fixture (room, "target");
  if (last && (n_targets == 0 || !first || chance (room, 50)))
    add_fixture (room, "exit");
  add_fixtures (room);
}

LatheWorld *
lathe_test_random_maze (guint64 seed)
{
  static const char *const ids[] = { "hall", "vault" };
  g_autoptr (LatheProject) project = lathe_project_new ();
  Room rooms[2] = { { { seed } }, { { ~seed } } };
  int n_rooms = chance (&rooms[0], 25) ? 2 : 1;

  for (int i = 0; i < n_rooms; i++)
    furnish (&rooms[i], ids[i], i == 0, i == n_rooms - 1);
  for (int i = 0; i < n_rooms && n_rooms > 1; i++)
    {
      GArray *there = rooms[1 - i].bare;
      LatheValue **passage = add_fixture (&rooms[i], "passage");

      lathe_value_set_text (passage, "to", ids[1 - i]);
      lathe_value_set (passage, "at",
                       lathe_cell_to_value (g_array_index (there, LatheCell, there->len - 1)));
    }
  for (int i = 0; i < n_rooms; i++)
    close_room (&rooms[i], project);
  return lathe_world_new (project, 0);
}

LatheWorld *
lathe_test_random_pipes (guint64 seed)
{
  static const char *const shapes[] = { "LR", "LR", "LD", "LU", "RD", "RU" };
  Room room = { { seed }, lathe_level_new ("pipes", "pipes", 3, 2) };
  g_autoptr (LatheLevel) level = room.level;
  const LatheRect bounds = lathe_level_get_bounds (level);

  LATHE_EACH_CELL (cell, bounds)
    lathe_level_set_terrain (level, cell, '.');
  lathe_value_set_text (add_object (&room, "source", LATHE_CELL (0, 0)), "opening",
                        chance (&room, 70) ? "R" : "D");
  lathe_value_set_text (add_object (&room, "sink", LATHE_CELL (2, 0)), "opening", "L");
  for (int x = 0; x < 3; x++)
    if (chance (&room, 80))
      {
        LatheValue **pipe = add_object (&room, "pipe", LATHE_CELL (x, 1));

        lathe_value_set_text (pipe, "shape", shapes[between (&room, 0, 5)]);
        lathe_value_set_bool (pipe, "rotatable", chance (&room, 30));
      }
  return lathe_world_new_alone (level);
}

LatheWorld *
lathe_test_random_world (guint64 seed)
{
  if (seed % 7 == 0)
    return lathe_test_random_pipes (seed);
  return seed % 7 == 1 ? lathe_test_random_crates (seed) : lathe_test_random_maze (seed);
}
