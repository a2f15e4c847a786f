/* Draws a first maze, and makes small random changes to one. */

#include "solve/generate/lathe-maze-sketch.h"

#include "document/editing/lathe-pins.h"

#define MAX_TRIES 30
#define WALL_PERCENT 24

static gboolean
is_outer_wall (const LatheLevel *level, LatheCell cell)
{
  for (int i = 0; i < 9 && lathe_level_get_terrain (level, cell) == '#'; i++)
    {
      const LatheCell near = LATHE_CELL (cell.x + i % 3 - 1, cell.y + i / 3 - 1);

      if (!lathe_rect_contains (lathe_level_get_bounds (level), near)
          || lathe_level_get_terrain (level, near) == ' ')
        return TRUE;
    }

  return FALSE;
}

GArray *
lathe_sketch_list_canvas (const LatheLevel *level)
{
  GArray *canvas = g_array_new (FALSE, FALSE, sizeof (LatheCell));

  for (LatheCell cell = { 0, 0 }; cell.y < lathe_level_get_height (level); cell.y++)
    for (cell.x = 0; cell.x < lathe_level_get_width (level); cell.x++)
      if (!lathe_level_is_pinned (level, cell) && lathe_level_get_terrain (level, cell) != ' '
          && !is_outer_wall (level, cell))
        g_array_append_val (canvas, cell);

  return canvas;
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  const LatheCell *first = a, *second = b;

  return first->y != second->y ? first->y - second->y : first->x - second->x;
}

gboolean
lathe_sketch_may_change (const LatheSketch *self, LatheCell cell)
{
  return g_array_binary_search ((GArray *) self->canvas, &cell, compare_cells, NULL);
}

int
lathe_sketch_find_object (const LatheSketch *self, LatheCell cell)
{
  const LatheValue *objects = lathe_level_get_objects (self->level);

  for (gsize i = 0; i < lathe_value_count (objects); i++)
    if (lathe_cell_equal (lathe_object_get_cell (lathe_value_at (objects, i)), cell))
      return (int) i;

  return -1;
}

gboolean
lathe_sketch_is_bare (const LatheSketch *self, LatheCell cell)
{
  return lathe_sketch_may_change (self, cell) && lathe_sketch_find_object (self, cell) < 0;
}

static LatheCell
pick_cell (const LatheSketch *self)
{
  return g_array_index (self->canvas, LatheCell,
                        lathe_random_below (self->dice, self->canvas->len));
}

static LatheCell
pick_neighbour (const LatheSketch *self, LatheCell cell)
{
  return lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, (int) lathe_random_below (self->dice, 4));
}

LatheCell
lathe_sketch_pick_floor (const LatheSketch *self)
{
  for (int i = 0; i < MAX_TRIES; i++)
    {
      const LatheCell cell = pick_cell (self);

      if (lathe_level_get_terrain (self->level, cell) == '.' && lathe_sketch_is_bare (self, cell))
        return cell;
    }

  return LATHE_NO_CELL;
}

void
lathe_sketch_paint (LatheSketch *self, LatheCell cell, char symbol)
{
  if (lathe_sketch_is_bare (self, cell))
    lathe_level_set_terrain (self->level, cell, symbol);
}

LatheValue **
lathe_sketch_edit_last (LatheSketch *self)
{
  LatheValue **objects = lathe_level_edit_objects (self->level);

  return lathe_value_edit_at (objects, lathe_value_count (*objects) - 1);
}

gboolean
lathe_sketch_put (LatheSketch *self,
                  const char *type,
                  LatheCell cell,
                  const char *key,
                  const char *text)
{
  if (!lathe_sketch_is_bare (self, cell))
    return FALSE;

  lathe_level_set_terrain (self->level, cell, '.');
  lathe_value_append (lathe_level_edit_objects (self->level), lathe_object_new (type, cell));
  if (key != NULL)
    lathe_value_set_text (lathe_sketch_edit_last (self), key, text);
  return TRUE;
}

static const char *
get_link (const LatheValue *object)
{
  return lathe_value_get_text (object, "channel", lathe_value_get_text (object, "color", ""));
}

void
lathe_sketch_remove (LatheSketch *self, guint object)
{
  LatheValue **objects = lathe_level_edit_objects (self->level);
  g_autoptr (LatheValue) removed = lathe_value_ref (lathe_value_at (*objects, object));
  const LatheMechanic mechanic = lathe_mechanic_of_object (removed);
  const gboolean is_linked = mechanic == LATHE_MECHANIC_PORTALS || mechanic == LATHE_MECHANIC_KEYS
                             || mechanic == LATHE_MECHANIC_LOCKS;

  for (gsize i = lathe_value_count (*objects); i-- > 0;)
    {
      const LatheValue *other = lathe_value_at (*objects, i);

      if ((i == object
           || (is_linked && lathe_mechanic_of_object (other) == mechanic
               && g_str_equal (get_link (other), get_link (removed))))
          && lathe_sketch_may_change (self, lathe_object_get_cell (other)))
        lathe_value_remove (objects, i);
    }
}

static LatheMechanic
pick_mechanic (const LatheSketch *self)
{
  LatheMechanic mechanic;

  do
    mechanic = lathe_random_below (self->dice, LATHE_N_MECHANICS);
  while (!(self->mechanics >> mechanic & 1));
  return mechanic;
}

void
lathe_sketch_furnish (LatheSketch *self)
{
  LatheCell start, exit = LATHE_NO_CELL;

  /* Short runs of wall make rooms and loops, where single cells would make only noise. */
  for (guint n_walls = 0; n_walls < self->canvas->len * WALL_PERCENT / 100;)
    {
      const int direction = (int) lathe_random_below (self->dice, 4);
      LatheCell cell = pick_cell (self);

      for (int length = lathe_random_between (self->dice, 1, 4); length > 0; length--, n_walls++)
        {
          lathe_sketch_paint (self, cell, '#');
          cell = lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, direction);
        }
    }

  start = pick_cell (self);
  for (int i = 0, farthest = 0; i < 5; i++)
    {
      const LatheCell cell = pick_cell (self);

      if (lathe_grid_distance (LATHE_GRID_SQUARE, start, cell) > farthest)
        {
          farthest = lathe_grid_distance (LATHE_GRID_SQUARE, start, cell);
          exit = cell;
        }
    }

  lathe_sketch_put (self, "player", start, NULL, NULL);
  lathe_sketch_put (self, "exit", exit, NULL, NULL);
  LATHE_EACH_MECHANIC (mechanic, self->mechanics)
  lathe_sketch_add_mechanic (self, mechanic);
}

static void
toggle_wall (LatheSketch *self, LatheCell cell)
{
  if (lathe_sketch_is_bare (self, cell))
    lathe_sketch_paint (self, cell, lathe_level_get_terrain (self->level, cell) == '.' ? '#' : '.');
}

static void
change_object (LatheSketch *self, gboolean replaces)
{
  const LatheValue *objects = lathe_level_get_objects (self->level);
  const guint index = lathe_random_below (self->dice, (guint32) lathe_value_count (objects));
  const LatheMechanic mechanic = lathe_mechanic_of_object (lathe_value_at (objects, index));
  const LatheCell from = lathe_object_get_cell (lathe_value_at (objects, index));
  const LatheCell to = lathe_random_chance (self->dice, 50) ? pick_neighbour (self, from)
                                                            : lathe_sketch_pick_floor (self);

  if (!lathe_sketch_may_change (self, from))
    return;

  if (replaces && (self->mechanics >> mechanic & 1))
    {
      lathe_sketch_remove (self, index);
      if (lathe_random_chance (self->dice, 70))
        lathe_sketch_add_mechanic (self, mechanic);
    }
  else if (mechanic != LATHE_MECHANIC_PLATFORMS && lathe_sketch_is_bare (self, to))
    {
      lathe_level_set_terrain (self->level, to, '.');
      lathe_object_set_cell (lathe_value_edit_at (lathe_level_edit_objects (self->level), index),
                             to);
    }
}

void
lathe_sketch_mutate (LatheSketch *self)
{
  const guint32 roll = lathe_random_below (self->dice, 100);
  const LatheCell cell = pick_cell (self);

  if (roll < 40)
    {
      toggle_wall (self, cell);
      if (roll < 15)
        toggle_wall (self, pick_neighbour (self, cell));
    }
  else if (roll < 80 || self->mechanics == 0)
    change_object (self, roll >= 68);
  else
    lathe_sketch_add_mechanic (self, pick_mechanic (self));
}

static int
count_ways_out (const LatheLevel *level, LatheCell cell)
{
  int count = 0;

  for (int direction = 0; direction < 4; direction++)
    {
      const LatheCell next = lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, direction);

      count += lathe_rect_contains (lathe_level_get_bounds (level), next)
               && lathe_level_get_terrain (level, next) != '#';
    }

  return count;
}

void
lathe_sketch_simplify (LatheSketch *self, LatheCell cell)
{
  const char terrain = lathe_level_get_terrain (self->level, cell);
  const int object = lathe_sketch_find_object (self, cell);

  if (object >= 0)
    lathe_sketch_remove (self, (guint) object);
  else if (terrain != '#' && count_ways_out (self->level, cell) <= 1)
    lathe_sketch_paint (self, cell, '#');
  else if (terrain != '#' && terrain != '~')
    lathe_sketch_paint (self, cell, '.');
}

void
lathe_sketch_fill_pockets (LatheSketch *self)
{
  const LatheValue *objects = lathe_level_get_objects (self->level);
  g_autoptr (GArray) reached = g_array_new (FALSE, FALSE, sizeof (LatheCell));
  g_autoptr (LatheLevel) pockets = lathe_level_copy (self->level);

  for (gsize i = 0; i < lathe_value_count (objects); i++)
    g_array_append_vals (reached,
                         (LatheCell[]){ lathe_object_get_cell (lathe_value_at (objects, i)) }, 1);

  for (guint i = 0; i < reached->len; i++)
    {
      const LatheCell cell = g_array_index (reached, LatheCell, i);

      if (!lathe_rect_contains (lathe_level_get_bounds (pockets), cell)
          || lathe_level_get_terrain (pockets, cell) == '#')
        continue;
      lathe_level_set_terrain (pockets, cell, '#');
      for (int direction = 0; direction < 4; direction++)
        g_array_append_vals (
          reached, (LatheCell[]){ lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, direction) }, 1);
    }

  for (guint i = 0; i < self->canvas->len; i++)
    if (lathe_level_get_terrain (pockets, g_array_index (self->canvas, LatheCell, i)) != '#')
      lathe_sketch_paint (self, g_array_index (self->canvas, LatheCell, i), '#');
}
