/* Selections. */

#include "document/editing/lathe-selection.h"

#include "document/art/lathe-layer-view.h"
#include "document/editing/lathe-objects.h"

LatheSelection *
lathe_selection_new (const LatheLevel *level, int layer, const LatheRegion *cells)
{
  LatheSelection *self;

  if (cells == NULL)
    return lathe_selection_new_objects (NULL, 0);

  self = g_new (LatheSelection, 1);
  self->cells = lathe_region_new_clipped (cells, lathe_level_get_layer_bounds (level, layer));
  self->objects =
    lathe_level_list_objects_in (level, layer == LATHE_GAME_LAYER ? self->cells : NULL);
  return self;
}

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

LatheSelection *
lathe_selection_new_objects (const guint *objects, guint n_objects)
{
  LatheSelection *self = g_new0 (LatheSelection, 1);

  self->objects = g_array_new (FALSE, FALSE, sizeof (guint));
  g_array_append_vals (self->objects, objects, n_objects);
  g_array_sort (self->objects, compare_positions);
  return self;
}

LatheSelection *
lathe_selection_copy (const LatheSelection *self)
{
  LatheSelection *copy =
    lathe_selection_new_objects ((guint *) self->objects->data, self->objects->len);

  copy->cells = lathe_region_copy (self->cells);
  return copy;
}

LatheSelection *
lathe_selection_new_followed (const LatheSelection *self,
                              int layer,
                              const LatheLevel *before,
                              const LatheLevel *after)
{
  const LatheValue *old = lathe_level_get_objects (before);
  const LatheValue *new = lathe_level_get_objects (after);
  g_autoptr (GHashTable) was_selected = NULL;
  LatheSelection *followed;

  if (self->cells != NULL || self->objects->len == 0)
    return lathe_selection_new (after, layer, self->cells);

  was_selected = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < lathe_value_count (old); i++)
    g_hash_table_insert (was_selected, (gpointer) lathe_value_at (old, i),
                         GINT_TO_POINTER (lathe_selection_has_object (self, i)));

  /* An object is known by its identity or, if it was edited, by its place in the order. */
  followed = lathe_selection_new_objects (NULL, 0);
  for (guint i = 0; i < lathe_value_count (new); i++)
    {
      const LatheValue *object = lathe_value_at (new, i);
      gpointer selected = NULL;

      if (!g_hash_table_lookup_extended (was_selected, object, NULL, &selected))
        selected = GINT_TO_POINTER (
          lathe_value_count (old) == lathe_value_count (new) && lathe_selection_has_object (self, i)
          && g_str_equal (lathe_object_get_type_id (object),
                          lathe_object_get_type_id (lathe_value_at (old, i))));
      if (selected != NULL)
        g_array_append_val (followed->objects, i);
    }
  return followed;
}

void
lathe_selection_free (LatheSelection *self)
{
  lathe_region_free (self->cells);
  g_array_unref (self->objects);
  g_free (self);
}

gboolean
lathe_selection_is_empty (const LatheSelection *self)
{
  return self->cells == NULL && self->objects->len == 0;
}

gboolean
lathe_selection_has_object (const LatheSelection *self, guint object)
{
  return g_array_binary_search (self->objects, &object, compare_positions, NULL);
}

LatheClip *
lathe_selection_dup_clip (const LatheSelection *self, const LatheLevel *level, int layer)
{
  return self->cells != NULL ? lathe_clip_new_from_level (level, layer, self->cells)
                             : lathe_clip_new_from_objects (level, self->objects);
}

void
lathe_selection_delete (const LatheSelection *self, LatheLevel *level, const LathePaint *paint)
{
  if (self->cells != NULL)
    lathe_level_erase (level, &(LathePaint){ paint->project, paint->layer },
                       LATHE_PARTS_GAME | LATHE_PART_TILES, self->cells);
  else
    lathe_level_remove_objects (level, self->objects);
}

/* Pushes *@cell until the clip lies within @bounds. NULL if it does not fit. */
static LatheRegion *
fit_clip (const LatheClip *clip, LatheRect bounds, LatheCell *cell)
{
  /* Hexes may need a second push, as a change of row shifts them sideways. */
  for (int attempt = 0; attempt < 3; attempt++)
    {
      g_autoptr (LatheRegion) cover = lathe_clip_dup_cover (clip, *cell);
      LatheRect box = cover->bounds;
      int dx = MAX (-box.x, 0) + MIN (bounds.width - box.x - box.width, 0);
      int dy = MAX (-box.y, 0) + MIN (bounds.height - box.y - box.height, 0);

      if (box.x >= 0 && box.y >= 0 && dx == 0 && dy == 0)
        return g_steal_pointer (&cover);
      *cell = LATHE_CELL (cell->x + dx, cell->y + dy);
    }
  return NULL;
}

LatheSelection *
lathe_selection_move (const LatheSelection *self,
                      LatheLevel *level,
                      const LathePaint *paint,
                      LatheTransform transform,
                      LatheCell from,
                      LatheCell to)
{
  g_autoptr (LatheClip) lifted = lathe_selection_dup_clip (self, level, paint->layer);
  g_autoptr (LatheClip) clip =
    lifted != NULL ? lathe_clip_new_transformed (lifted, paint->project, transform) : NULL;
  g_autoptr (LatheRegion) cover = NULL;
  LatheSelection *moved;
  LatheCell cell;

  if (clip == NULL)
    return NULL;

  cell = lathe_clip_get_handle (lifted);
  cell = lathe_grid_shift (
    clip->grid, LATHE_CELL (cell.x + lifted->origin.x, cell.y + lifted->origin.y), from, to);
  cover = fit_clip (clip, lathe_level_get_layer_bounds (level, paint->layer), &cell);
  if (cover == NULL)
    return NULL;

  moved = lathe_selection_new_objects ((guint *) self->objects->data, self->objects->len);
  if (self->cells != NULL)
    {
      lathe_level_erase (level, &(LathePaint){ paint->project, paint->layer },
                         clip->parts & ~LATHE_PART_OBJECTS, self->cells);
      moved->cells = g_steal_pointer (&cover);
    }
  lathe_level_carry (level, paint, clip, cell, moved->objects);
  return moved;
}

static guint64
get_look (const LatheLevel *level, int layer, LatheParts parts, LatheCell cell)
{
  if (layer != LATHE_GAME_LAYER)
    return lathe_level_get_tile (level, layer, cell);

  return (guint8) lathe_level_get_terrain (level, cell)
         | ((parts & LATHE_PART_HEIGHTS)
              ? lathe_cells_get (lathe_level_get_height_cells (level), cell) << 8
              : 0);
}

LatheRegion *
lathe_level_find_same (const LatheLevel *self, int layer, LatheParts parts, LatheCell cell)
{
  LatheRect bounds = lathe_level_get_layer_bounds (self, layer);
  g_autoptr (LatheRegion) found = lathe_region_new (bounds);
  guint64 look = get_look (self, layer, parts, cell);

  LATHE_EACH_CELL (other, bounds)
    if (get_look (self, layer, parts, other) == look)
      lathe_region_add (found, other);
  return lathe_region_new_clipped (found, bounds);
}

LatheRegion *
lathe_level_find_joined (const LatheLevel *self,
                         int layer,
                         LatheParts parts,
                         LatheCell cell,
                         const LatheRegion *limit)
{
  LatheRect bounds = lathe_level_get_layer_bounds (self, layer);
  LatheGrid grid = lathe_level_get_layer_grid (self, layer);
  g_autoptr (LatheRegion) found = lathe_region_new (bounds);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (LatheCell));
  guint64 look = get_look (self, layer, parts, cell);
  LatheRect reach = { cell.x, cell.y, 1, 1 };

  if (!lathe_rect_contains (bounds, cell))
    return NULL;

  lathe_region_add (found, cell);
  g_array_append_val (pending, cell);
  while (pending->len > 0)
    {
      cell = g_array_index (pending, LatheCell, pending->len - 1);
      g_array_set_size (pending, pending->len - 1);
      if (!lathe_rect_contains (reach, cell))
        reach = lathe_rect_union (reach, LATHE_RECT (cell.x, cell.y, 1, 1));

      for (int direction = 0; direction < lathe_grid_count_directions (grid); direction++)
        {
          LatheCell next = lathe_grid_neighbour (grid, cell, direction);

          if (lathe_rect_contains (bounds, next) && !lathe_region_contains (found, next)
              && (limit == NULL || lathe_region_contains (limit, next))
              && get_look (self, layer, parts, next) == look)
            {
              lathe_region_add (found, next);
              g_array_append_val (pending, next);
            }
        }
    }
  return lathe_region_new_clipped (found, reach);
}
