/* Each mechanic of the maze: what belongs to it, and how to put a little more of it in a level. */

#include "solve/generate/lathe-maze-sketch.h"

#include <string.h>

#define BIT(mechanic) (1u << LATHE_MECHANIC_##mechanic)
#define PICK(self, list) ((list)[lathe_random_below ((self)->dice, G_N_ELEMENTS (list))])

typedef struct
{
  const char *types[2];
  const char *symbols;
  guint most; /* objects, in a room of the usual size */
  gboolean may_pass_for_wall;
  void (*add) (LatheSketch *self, LatheCell cell, guint count);
} Mechanic;

static LatheCell
go (LatheCell cell, int direction)
{
  return lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, direction);
}

static int
pick_direction (const LatheSketch *self)
{
  return (int) lathe_random_below (self->dice, 4);
}

static gboolean
is_terrain (const LatheSketch *self, LatheCell cell, char symbol)
{
  return lathe_rect_contains (lathe_level_get_bounds (self->level), cell)
         && lathe_level_get_terrain (self->level, cell) == symbol;
}

/* A gate is no gate unless it has walls on both sides. */
static LatheCell
pick_doorway (const LatheSketch *self)
{
  LatheCell cell = LATHE_NO_CELL;

  for (int i = 0; i < 12; i++)
    {
      cell = lathe_sketch_pick_floor (self);
      if (is_terrain (self, go (cell, i % 2), '#') && is_terrain (self, go (cell, i % 2 + 2), '#')
          && !is_terrain (self, go (cell, i % 2 + 1), '#')
          && !is_terrain (self, go (cell, (i % 2 + 3) % 4), '#'))
        break;
    }

  return cell;
}

static LatheRect
pick_patch (const LatheSketch *self, LatheCell cell)
{
  const int width = lathe_random_between (self->dice, 1, 4);
  const int height = lathe_random_between (self->dice, width > 1 ? 1 : 2, 4);

  return LATHE_RECT (cell.x - width / 2, cell.y - height / 2, width, height);
}

static void
add_crate (LatheSketch *self, LatheCell cell, guint count)
{
  if (lathe_sketch_put (self, "crate", cell, NULL, NULL) && lathe_random_chance (self->dice, 70))
    lathe_sketch_put (self, "target", lathe_sketch_pick_floor (self), NULL, NULL);
}

/* Short beats that a player can count, and all of one length in a level. */
static const char *
pick_beat (const LatheSketch *self)
{
  static const char *const beats[] = { "110", "1100", "1110", "1110", "111000", "111100" };
  const LatheValue *objects = lathe_level_get_objects (self->level);
  const char *beat = PICK (self, beats);
  gsize length = self->mechanics & BIT (LIFTS) ? 4 : 0;

  for (gsize i = 0; i < lathe_value_count (objects) && length == 0; i++)
    length = strlen (lathe_value_get_text (lathe_value_at (objects, i), "pattern", ""));

  while ((length == 3 || length == 4 || length == 6) && strlen (beat) != length)
    beat = PICK (self, beats);
  return beat;
}

/* A run of tiles is a wave that the player can ride. */
static void
add_tempo (LatheSketch *self, LatheCell cell, guint count)
{
  const char *beat = pick_beat (self);
  const gsize length = strlen (beat);
  const int direction = pick_direction (self);
  gsize shift = lathe_random_below (self->dice, (guint32) length);

  if (lathe_random_chance (self->dice, 60))
    cell = pick_doorway (self);

  for (int n = lathe_random_between (self->dice, 1, 3); n > 0 && is_terrain (self, cell, '.'); n--)
    {
      g_autofree char *pattern = g_strdup_printf ("%s%.*s", beat + shift, (int) shift, beat);

      lathe_sketch_put (self, "tempo", cell, "pattern", pattern);
      shift = (shift + length - 1) % length;
      cell = go (cell, direction);
    }
}

static void
add_lift (LatheSketch *self, LatheCell cell, guint count)
{
  static const char *const beats[] = { "1133", "3311", "1331", "3113" };
  const LatheRect patch = pick_patch (self, cell);
  const int direction = pick_direction (self);
  const guint8 height = 3;

  LATHE_EACH_CELL (raised, patch)
    if (lathe_sketch_may_change (self, raised))
      lathe_cells_set (lathe_level_edit_height_cells (self->level), raised, height);

  while (lathe_rect_contains (patch, cell))
    cell = go (cell, direction);
  lathe_sketch_put (self, "tempo", cell, "pattern", PICK (self, beats));
}

static void
add_ice (LatheSketch *self, LatheCell cell, guint count)
{
  const LatheRect patch = pick_patch (self, cell);

  LATHE_EACH_CELL (frozen, patch)
    if (is_terrain (self, frozen, '.'))
      lathe_sketch_paint (self, frozen, '~');
}

static void
add_one_way (LatheSketch *self, LatheCell cell, guint count)
{
  cell = pick_doorway (self);
  lathe_sketch_paint (
    self, cell,
    (is_terrain (self, go (cell, LATHE_UP), '#') ? "<>" : "^v")[pick_direction (self) % 2]);
}

static void
add_crumble (LatheSketch *self, LatheCell cell, guint count)
{
  lathe_sketch_put (self, "crumble", pick_doorway (self), NULL, NULL);
}

static void
add_key (LatheSketch *self, LatheCell cell, guint count)
{
  static const char *const colours[] = { "gold", "blue", "red" };
  const char *colour = colours[count / 2 % G_N_ELEMENTS (colours)];

  if (lathe_sketch_put (self, "key", cell, "color", colour))
    lathe_sketch_put (self, "door", pick_doorway (self), "color", colour);
}

static void
add_lock (LatheSketch *self, LatheCell cell, guint count)
{
  const gboolean has_weights = self->mechanics & (BIT (CRATES) | BIT (MOVERS));

  if (lathe_sketch_put (self, "plate", cell, NULL, NULL) && has_weights
      && lathe_random_chance (self->dice, 60))
    lathe_value_set_bool (lathe_sketch_edit_last (self), "hold", TRUE);
  if (count == 0)
    lathe_sketch_put (self, "lock", pick_doorway (self), NULL, NULL);
}

static void
add_portals (LatheSketch *self, LatheCell cell, guint count)
{
  const char channel[] = { (char) ('a' + count / 2), '\0' };

  if (lathe_sketch_put (self, "portal", cell, "channel", channel))
    lathe_sketch_put (self, "portal", lathe_sketch_pick_floor (self), "channel", channel);
}

/* A straight route over up to @most further bare cells; of floor, unless it @digs. */
static char *
dup_route (LatheSketch *self, LatheCell cell, int most, gboolean digs)
{
  const int direction = pick_direction (self);
  GString *route = g_string_new (NULL);

  for (cell = go (cell, direction); (int) route->len < most && lathe_sketch_is_bare (self, cell)
                                    && (digs || is_terrain (self, cell, '.'));
       cell = go (cell, direction))
    {
      if (digs)
        lathe_sketch_paint (self, cell, ' ');
      g_string_append_c (route, lathe_direction_to_letter (direction));
    }

  return g_string_free (route, route->len == 0);
}

static void
add_platform (LatheSketch *self, LatheCell cell, guint count)
{
  g_autofree char *route = dup_route (self, cell, lathe_random_between (self->dice, 1, 3), TRUE);

  if (route != NULL && lathe_sketch_put (self, "platform", cell, "route", route))
    lathe_level_set_terrain (self->level, cell, ' ');
}

static void
add_mover (LatheSketch *self, LatheCell cell, guint count)
{
  g_autofree char *route = dup_route (self, cell, lathe_random_between (self->dice, 2, 4), FALSE);

  if (route != NULL)
    lathe_sketch_put (self, "mover", cell, "route", route);
}

static void
add_chaser (LatheSketch *self, LatheCell cell, guint count)
{
  if (lathe_sketch_put (self, "chaser", cell, NULL, NULL) && lathe_random_chance (self->dice, 40))
    lathe_value_set_int (lathe_sketch_edit_last (self), "period", 2);
}

static void
add_trap (LatheSketch *self, LatheCell cell, guint count)
{
  lathe_sketch_put (self, "trap", cell, NULL, NULL);
}

static void
add_optic (LatheSketch *self, LatheCell cell, guint count)
{
  const char facing[] = { lathe_direction_to_letter (pick_direction (self)), '\0' };

  if (lathe_random_chance (self->dice, 30))
    lathe_sketch_put (self, "resonator", cell, NULL, NULL);
  else
    lathe_sketch_put (self, "amp", cell, "facing", facing);
}

static const Mechanic table[LATHE_N_MECHANICS] = {
  [LATHE_MECHANIC_CRATES] = { { "crate", "target" }, "", 4, TRUE, add_crate },
  [LATHE_MECHANIC_TEMPO] = { { "tempo" }, "", 7, TRUE, add_tempo },
  [LATHE_MECHANIC_LIFTS] = { { NULL }, "", 3, TRUE, add_lift },
  [LATHE_MECHANIC_ICE] = { { NULL }, "~", 1, TRUE, add_ice },
  [LATHE_MECHANIC_ONE_WAYS] = { { NULL }, "^>v<", 1, TRUE, add_one_way },
  [LATHE_MECHANIC_CRUMBLE] = { { "crumble" }, "", 6, TRUE, add_crumble },
  [LATHE_MECHANIC_KEYS] = { { "key", "door" }, "", 5, FALSE, add_key },
  [LATHE_MECHANIC_LOCKS] = { { "plate", "lock" }, "", 4, FALSE, add_lock },
  [LATHE_MECHANIC_PORTALS] = { { "portal" }, "", 4, TRUE, add_portals },
  [LATHE_MECHANIC_PLATFORMS] = { { "platform" }, " ", 3, TRUE, add_platform },
  [LATHE_MECHANIC_MOVERS] = { { "mover" }, "", 3, TRUE, add_mover },
  [LATHE_MECHANIC_CHASERS] = { { "chaser" }, "", 2, TRUE, add_chaser },
  [LATHE_MECHANIC_TRAPS] = { { "trap" }, "", 2, FALSE, add_trap },
  [LATHE_MECHANIC_BEAM] = { { "amp", "resonator" }, "", 3, TRUE, add_optic },
};

LatheMechanic
lathe_mechanic_of_object (const LatheValue *object)
{
  const char *type = lathe_object_get_type_id (object);
  const char *pattern = lathe_value_get_text (object, "pattern", "");
  LatheMechanic mechanic = 0;

  if (g_str_equal (type, "tempo") && pattern[strspn (pattern, "01")] != '\0')
    return LATHE_MECHANIC_LIFTS;

  while (mechanic < LATHE_N_MECHANICS && g_strcmp0 (type, table[mechanic].types[0]) != 0
         && g_strcmp0 (type, table[mechanic].types[1]) != 0)
    mechanic++;
  return mechanic;
}

void
lathe_sketch_add_mechanic (LatheSketch *self, LatheMechanic mechanic)
{
  const LatheValue *objects = lathe_level_get_objects (self->level);
  const LatheCell cell = lathe_sketch_pick_floor (self);
  guint count = 0;

  for (gsize i = 0; i < lathe_value_count (objects); i++)
    count += lathe_mechanic_of_object (lathe_value_at (objects, i)) == mechanic;

  if (cell.x >= 0 && count < table[mechanic].most)
    table[mechanic].add (self, cell, count);
}

guint
lathe_mechanics_complete (guint mechanics)
{
  if (mechanics & (BIT (TRAPS) | BIT (BEAM)))
    mechanics |= BIT (CHASERS);

  /* Floor that crumbles matters only to one who has a reason to come back. */
  if ((mechanics & BIT (CRUMBLE)) && !(mechanics & (BIT (CRATES) | BIT (KEYS) | BIT (CHASERS))))
    mechanics |= BIT (LOCKS);
  return mechanics;
}

LatheValue *
lathe_mechanics_new_settings (guint mechanics)
{
  LatheValue *settings = NULL;

  if (mechanics & (BIT (TEMPO) | BIT (LIFTS) | BIT (PLATFORMS) | BIT (MOVERS)))
    lathe_value_set_bool (&settings, "allow_wait", TRUE);
  if (mechanics & BIT (BEAM))
    lathe_value_set_bool (&settings, "beam", TRUE);
  return settings;
}

gboolean
lathe_mechanic_may_pass_for_wall (LatheMechanic mechanic)
{
  return table[mechanic].may_pass_for_wall;
}

LatheLevel *
lathe_level_new_without (const LatheLevel *level, LatheMechanic mechanic, char symbol)
{
  g_autoptr (LatheLevel) stripped = lathe_level_copy (level);
  const LatheValue *objects = lathe_level_get_objects (level);
  const LatheRect bounds = lathe_level_get_bounds (level);
  const gboolean flattens = mechanic == LATHE_MECHANIC_LIFTS && symbol == '.';
  gboolean found = FALSE;

  for (gsize i = lathe_value_count (objects); i-- > 0;)
    if (lathe_mechanic_of_object (lathe_value_at (objects, i)) == mechanic)
      {
        found = TRUE;
        lathe_value_remove (lathe_level_edit_objects (stripped), i);
        if (symbol != '.')
          lathe_level_set_terrain (stripped, lathe_object_get_cell (lathe_value_at (objects, i)),
                                   symbol);
      }

  /* Void is the platforms' only where there are platforms. */
  if (!found && table[mechanic].types[0] != NULL)
    return NULL;

  LATHE_EACH_CELL (cell, bounds)
    {
      if (flattens)
        lathe_cells_set (lathe_level_edit_height_cells (stripped), cell, 1);
      if (strchr (table[mechanic].symbols, lathe_level_get_terrain (level, cell)) != NULL)
        {
          found = TRUE;
          lathe_level_set_terrain (stripped, cell, symbol);
        }
    }

  return found ? g_steal_pointer (&stripped) : NULL;
}
