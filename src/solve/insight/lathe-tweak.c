/* Lists, applies and words small edits, from the rule set's declaration alone. */
#include "solve/insight/lathe-tweak.h"

#include "document/editing/lathe-objects.h"
#include "document/editing/lathe-pins.h"

static const LatheChoice directions[] = {
  { "U", N_ ("Up") }, { "R", N_ ("Right") }, { "D", N_ ("Down") }, { "L", N_ ("Left") }, { NULL },
};

static const LatheObjectType *
get_type (const LatheLevel *level, const LatheProject *project, guint object)
{
  return lathe_object_find_type (lathe_value_at (lathe_level_get_objects (level), object), project,
                                 lathe_level_get_schema (level));
}

static LatheCell
get_cell (const LatheLevel *level, guint object)
{
  return lathe_object_get_cell (lathe_value_at (lathe_level_get_objects (level), object));
}

static LatheRegion *
find_covered (const LatheLevel *level, const LatheProject *project)
{
  const LatheValue *objects = lathe_level_get_objects (level);
  const LatheRect bounds = lathe_level_get_bounds (level);
  LatheRegion *covered = lathe_region_new (bounds);

  for (guint i = 0; i < lathe_value_count (objects); i++)
    {
      LatheRect footprint = lathe_rect_intersect (
        bounds, lathe_object_get_footprint (lathe_value_at (objects, i), project,
                                            lathe_level_get_schema (level)));

      LATHE_EACH_CELL (cell, footprint)
        lathe_region_add (covered, cell);
    }
  return covered;
}

static LatheTerrainFlags
get_flags (const LatheLevel *level, LatheCell cell)
{
  const LatheTerrain *terrain = lathe_schema_find_terrain (lathe_level_get_schema (level),
                                                           lathe_level_get_terrain (level, cell));

  return terrain != NULL && lathe_rect_contains (lathe_level_get_bounds (level), cell)
           ? terrain->flags
           : 0;
}

static void
add (GArray *tweaks, LatheTweak tweak)
{
  g_array_append_val (tweaks, tweak);
}

GArray *
lathe_tweaks_list_removals (const LatheLevel *level, const LatheProject *project)
{
  GArray *tweaks = g_array_new (FALSE, FALSE, sizeof (LatheTweak));
  g_autoptr (LatheRegion) covered = find_covered (level, project);
  const LatheRect bounds = lathe_level_get_bounds (level);
  char wall = '\0';

  LATHE_EACH (terrain, lathe_level_get_schema (level)->terrains)
    if ((terrain->flags & LATHE_TERRAIN_WALL) && wall == '\0')
      wall = terrain->symbol;

  LATHE_EACH_CELL (cell, bounds)
    if (wall != '\0' && (get_flags (level, cell) & LATHE_TERRAIN_GROUND)
        && !lathe_region_contains (covered, cell))
      add (tweaks, (LatheTweak){ LATHE_TWEAK_TERRAIN, cell, .symbol = wall });

  for (guint i = 0; i < lathe_value_count (lathe_level_get_objects (level)); i++)
    if (get_type (level, project, i) != NULL)
      add (tweaks, (LatheTweak){ LATHE_TWEAK_REMOVE, get_cell (level, i), i });
  return tweaks;
}

static gboolean
touches_ground (const LatheLevel *level, LatheCell cell)
{
  const LatheGrid grid = lathe_level_get_schema (level)->grid;

  for (int direction = 0; direction < lathe_grid_count_directions (grid); direction++)
    if (get_flags (level, lathe_grid_neighbour (grid, cell, direction)) & LATHE_TERRAIN_GROUND)
      return TRUE;
  return FALSE;
}

static void
add_terrains (GArray *tweaks, const LatheLevel *level, const LatheProject *project)
{
  g_autoptr (LatheRegion) covered = find_covered (level, project);
  const LatheSchema *schema = lathe_level_get_schema (level);
  const LatheRect bounds = lathe_level_get_bounds (level);

  LATHE_EACH_CELL (cell, bounds)
    {
      if (lathe_region_contains (covered, cell) || !touches_ground (level, cell))
        continue;

      if (lathe_level_get_terrain (level, cell) != schema->floor)
        add (tweaks, (LatheTweak){ LATHE_TWEAK_TERRAIN, cell, .symbol = schema->floor });
      else
        LATHE_EACH (terrain, schema->terrains)
          if (terrain->flags & LATHE_TERRAIN_ARROW)
            add (tweaks, (LatheTweak){ LATHE_TWEAK_TERRAIN, cell, .symbol = terrain->symbol });
    }
}

static void
add_object_changes (GArray *tweaks,
                    const LatheLevel *level,
                    const LatheObjectType *type,
                    guint object)
{
  const LatheGrid grid = lathe_level_get_schema (level)->grid;
  const LatheCell cell = get_cell (level, object);

  for (int direction = 0; direction < lathe_grid_count_directions (grid); direction++)
    {
      LatheCell to = lathe_grid_neighbour (grid, cell, direction);

      if (lathe_rect_contains (lathe_level_get_bounds (level), to)
          && !(get_flags (level, to) & LATHE_TERRAIN_WALL) && !lathe_level_is_pinned (level, to))
        add (tweaks, (LatheTweak){ LATHE_TWEAK_MOVE, cell, object, .to = to });
    }

  LATHE_EACH (property, type->properties)
    {
      const LatheChoice *choices = property->kind == LATHE_PROPERTY_DIRECTION ? directions
                                   : property->kind == LATHE_PROPERTY_CHOICE  ? property->choices
                                                                              : NULL;

      LATHE_EACH (choice, choices)
        add (tweaks,
             (LatheTweak){ LATHE_TWEAK_SET, cell, object, .property = property, .choice = choice });
    }
}

GArray *
lathe_tweaks_list (const LatheLevel *level, const LatheProject *project)
{
  GArray *tweaks = lathe_tweaks_list_removals (level, project);
  guint n_kept = 0;

  add_terrains (tweaks, level, project);
  for (guint i = 0; i < lathe_value_count (lathe_level_get_objects (level)); i++)
    if (get_type (level, project, i) != NULL)
      add_object_changes (tweaks, level, get_type (level, project, i), i);

  for (guint i = 0; i < tweaks->len; i++)
    if (!lathe_level_is_pinned (level, g_array_index (tweaks, LatheTweak, i).cell))
      g_array_index (tweaks, LatheTweak, n_kept++) = g_array_index (tweaks, LatheTweak, i);
  return g_array_set_size (tweaks, n_kept);
}

static void
move_object (const LatheTweak *self, LatheLevel *level, const LatheProject *project)
{
  LatheValue **objects = lathe_level_edit_objects (level);
  const int layer = get_type (level, project, self->object)->layer;

  for (guint i = 0; i < lathe_value_count (*objects); i++)
    if (lathe_cell_equal (get_cell (level, i), self->to) && get_type (level, project, i) != NULL
        && get_type (level, project, i)->layer == layer)
      lathe_object_set_cell (lathe_value_edit_at (objects, i), self->cell);
  lathe_object_set_cell (lathe_value_edit_at (objects, self->object), self->to);
}

void
lathe_tweak_apply (const LatheTweak *self, LatheLevel *level, const LatheProject *project)
{
  switch (self->kind)
    {
    case LATHE_TWEAK_TERRAIN:
      lathe_level_set_terrain (level, self->cell, self->symbol);
      break;
    case LATHE_TWEAK_REMOVE:
      lathe_value_remove (lathe_level_edit_objects (level), self->object);
      break;
    case LATHE_TWEAK_MOVE:
      move_object (self, level, project);
      break;
    default:
      lathe_object_set_property (
        lathe_value_edit_at (lathe_level_edit_objects (level), self->object), project,
        self->property, lathe_value_new_text (self->choice->id));
    }
}

LatheCell
lathe_tweak_get_painted_cell (const LatheTweak *self)
{
  return self->kind == LATHE_TWEAK_TERRAIN ? self->cell : LATHE_NO_CELL;
}

char *
lathe_tweak_describe (const LatheTweak *self, const LatheLevel *level, const LatheProject *project)
{
  const LatheSchema *schema = lathe_level_get_schema (level);
  const int x = self->cell.x, y = self->cell.y;
  const char *name;

  if (self->kind == LATHE_TWEAK_TERRAIN)
    /* Translators: a terrain's name, and a column and row. */
    return g_strdup_printf (_ ("Paint “%s” at %d, %d"),
                            _ (lathe_schema_find_terrain (schema, self->symbol)->name), x, y);

  name = lathe_object_get_name (lathe_value_at (lathe_level_get_objects (level), self->object),
                                project, schema);
  if (self->kind == LATHE_TWEAK_REMOVE)
    return g_strdup_printf (_ ("Remove “%s” at %d, %d"), name, x, y);
  if (self->kind == LATHE_TWEAK_MOVE)
    return g_strdup_printf (_ ("Move “%s” from %d, %d to %d, %d"), name, x, y, self->to.x,
                            self->to.y);
  /* Translators: an object's name, its column and row, and its new shape or direction. */
  return g_strdup_printf (_ ("Turn “%s” at %d, %d into “%s”"), name, x, y, _ (self->choice->name));
}
