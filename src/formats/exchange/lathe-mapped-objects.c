/* Moves the tiles and items that mean objects from a level's art into its game, and back.
 *
 * Such an object keeps {"layer": KEY, "cell": [x, y]} with either its "tile", or its "item" and
 * "index", so that an export can put it where the map had it. */

#include "formats/exchange/lathe-map-items.h"

typedef struct
{
  LatheMapper *mapper;
  LatheLevel *level;
  const LatheSchema *schema;
  LatheMapGrid grid;
  LatheArtLayer *layer;
} Place;

static gint64
get_layer_key (const LatheArtLayer *layer)
{
  return lathe_value_get_int (lathe_value_get (layer->fields, LATHE_KEPT), "key", -1);
}

/* NULL if it means none. */
static LatheValue *
object_from_item (Place *self, const LatheValue *item)
{
  LatheMeaning meaning = lathe_mapper_judge_item (self->mapper, item);
  LatheTile tile = lathe_tile_from_value (lathe_value_get (item, "tile"));

  if (meaning.type == NULL)
    return NULL;

  return lathe_item_to_object (item, self->layer->fields, &self->grid, meaning,
                               lathe_mapper_describe_tile (self->mapper, tile),
                               lathe_mapper_get_project (self->mapper), self->schema);
}

static LatheValue *
object_from_tile (Place *self, const LatheLayerView *view, LatheCell cell, LatheTile tile)
{
  LatheMeaning meaning = lathe_mapper_judge_tile (self->mapper, self->layer->fields, tile);
  LathePoint corner = lathe_layer_view_locate (view, cell);
  g_autoptr (LatheValue) middle = NULL;

  if (meaning.type == NULL)
    return NULL;

  lathe_value_set_real (&middle, "x", corner.x + view->grid.width / 2.0);
  lathe_value_set_real (&middle, "y", corner.y + view->grid.height / 2.0);
  return lathe_item_to_object (middle, NULL, &self->grid, meaning,
                               lathe_mapper_describe_tile (self->mapper, tile),
                               lathe_mapper_get_project (self->mapper), self->schema);
}

static void
adopt (Place *self, LatheValue **objects, LatheValue *object, LatheValue *origin)
{
  lathe_value_set_int (&origin, "layer", get_layer_key (self->layer));
  lathe_value_set (&origin, "cell", lathe_cell_to_value (lathe_object_get_cell (object)));
  lathe_value_set (&object, LATHE_KEPT, origin);
  lathe_value_append (objects, object);
}

static guint32
means_object (guint32 tile, gpointer data)
{
  Place *self = data;

  return lathe_mapper_judge_tile (self->mapper, self->layer->fields, tile).type != NULL;
}

static gboolean
take_tiles (Place *self,
            guint index,
            LatheValue **objects,
            LatheAllowance *allowance,
            GError **error)
{
  LatheCells *plane = self->layer->planes->pdata[0];
  int width = lathe_cells_get_width (plane);
  LatheMemo memo = { means_object, self };
  LatheLayerView view;

  lathe_layer_view_init (&view, self->level, index);
  for (int y = 0; y < lathe_cells_get_height (plane); y++)
    {
      const guint32 *row = lathe_cells_get_row (plane, y);

      for (int x = lathe_row_is_blank (row, width) ? width : 0; x < width; x++)
        {
          LatheValue *origin = NULL;

          if (!lathe_memo_get (&memo, row[x]))
            continue;

          if (!lathe_allowance_spend (allowance, LATHE_COST_VALUES, 2L * LATHE_NODE_COST, error))
            return FALSE;

          lathe_value_set (&origin, "tile", lathe_tile_to_value (row[x]));
          lathe_value_set (&origin, "from", lathe_cell_to_value (LATHE_CELL (x, y)));
          adopt (self, objects, object_from_tile (self, &view, LATHE_CELL (x, y), row[x]), origin);
          lathe_cells_set (plane, LATHE_CELL (x, y), 0);
          row = lathe_cells_get_row (plane, y);
        }
    }

  return TRUE;
}

static void
take_items (Place *self, LatheValue **objects)
{
  const LatheValue *items = lathe_value_get (self->layer->fields, "items");
  LatheValue *left;

  if (items == NULL)
    return;

  left = lathe_value_new_array ();
  LATHE_EACH_VALUE (item, items)
    {
      LatheValue *object = object_from_item (self, item);
      LatheValue *origin = NULL;

      if (object == NULL)
        {
          lathe_value_append (&left, lathe_value_ref (item));
          continue;
        }

      lathe_value_set (&origin, "item", lathe_value_ref (item));
      lathe_value_set_int (&origin, "index", (gint64) item_index);
      adopt (self, objects, object, origin);
    }

  lathe_value_set (&self->layer->fields, "items", left);
}

gboolean
lathe_mapper_take_objects (LatheMapper *self,
                           LatheLevel *level,
                           LatheAllowance *allowance,
                           GError **error)
{
  Place place = { self, level, lathe_level_get_rules (level)->schema,
                  lathe_level_get_map_grid (level) };
  GPtrArray *layers = lathe_level_edit_art_layers (level);
  g_autoptr (LatheValue) objects = lathe_value_new_array ();

  for (guint i = 0; i < layers->len; i++)
    {
      place.layer = layers->pdata[i];
      if (lathe_value_get_bool (lathe_value_get (place.layer->fields, LATHE_KEPT), "picture",
                                FALSE))
        continue;

      if (lathe_level_is_mapped (level) && place.layer->planes->len > 0
          && !take_tiles (&place, i, &objects, allowance, error))
        return FALSE;

      take_items (&place, &objects);
    }

  LATHE_EACH_VALUE (object, lathe_level_get_objects (level))
    lathe_value_append (&objects, lathe_value_ref (object));

  lathe_value_unref (*lathe_level_edit_objects (level));
  *lathe_level_edit_objects (level) = g_steal_pointer (&objects);
  return TRUE;
}

static gboolean
same_object (LatheValue *made, const LatheValue *object)
{
  g_autoptr (LatheValue) owned = made;
  g_autoptr (LatheValue) bare = lathe_map_without (object, LATHE_KEPT);

  return made != NULL && lathe_value_equal (made, bare);
}

/* The object's item, moved as the object was, and with its properties if those were edited. */
static LatheValue *
make_item (Place *self, const LatheValue *object, LatheCell was, gboolean exactly)
{
  g_autoptr (LatheValue) item =
    lathe_value_ref (lathe_value_get (lathe_value_get (object, LATHE_KEPT), "item"));
  LathePoint from, to;

  lathe_map_grid_get_corner (&self->grid, was, &from.x, &from.y);
  lathe_map_grid_get_corner (&self->grid, lathe_object_get_cell (object), &to.x, &to.y);
  lathe_value_set (&item, "x",
                   lathe_map_new_number (lathe_value_get_real (item, "x", 0) + to.x - from.x));
  lathe_value_set (&item, "y",
                   lathe_map_new_number (lathe_value_get_real (item, "y", 0) + to.y - from.y));
  if (same_object (object_from_item (self, item), object))
    return g_steal_pointer (&item);

  lathe_value_set (lathe_value_edit (&item, LATHE_KEPT), "properties", NULL);
  lathe_object_encode (lathe_value_edit (&item, LATHE_KEPT), object,
                       lathe_mapper_get_project (self->mapper), self->schema);
  return !exactly || same_object (object_from_item (self, item), object) ? g_steal_pointer (&item)
                                                                         : NULL;
}

/* *LAST is where the object before it went, in the order in which objects are taken. */
static gboolean
return_object (Place *self, guint index, const LatheValue *object, gboolean exactly, gint64 *last)
{
  const LatheValue *origin = lathe_value_get (object, LATHE_KEPT);
  LatheTile tile = lathe_tile_from_value (lathe_value_get (origin, "tile"));
  LatheCell now = lathe_object_get_cell (object);
  gint64 rank = (gint64) index << 40;
  LatheCell was, cell;
  LatheLayerView view;

  if (!lathe_cell_from_value (lathe_value_get (origin, "cell"), &was))
    return FALSE;

  if (lathe_value_get (origin, "item") != NULL)
    {
      gint64 count = (gint64) lathe_value_count (lathe_value_get (self->layer->fields, "items"));
      gint64 place = CLAMP (lathe_value_get_int (origin, "index", 0), 0, count);
      LatheValue *item;

      rank += G_MAXINT32 + place;
      if ((exactly && rank <= *last) || (item = make_item (self, object, was, exactly)) == NULL)
        return FALSE;

      lathe_value_insert (lathe_value_edit (&self->layer->fields, "items"), place, item);
      *last = rank;
      return TRUE;
    }

  if (self->layer->planes->len == 0
      || !lathe_cell_from_value (lathe_value_get (origin, "from"), &cell))
    return FALSE;

  lathe_layer_view_init (&view, self->level, index);
  cell = LATHE_CELL (cell.x + now.x - was.x, cell.y + now.y - was.y);
  rank += (gint64) cell.y * LATHE_MAX_SIDE + cell.x;
  if (!lathe_rect_contains (LATHE_RECT (0, 0, view.columns, view.rows), cell)
      || lathe_cells_get (self->layer->planes->pdata[0], cell) != 0
      || (exactly
          && (rank <= *last || !same_object (object_from_tile (self, &view, cell, tile), object))))
    return FALSE;

  lathe_cells_set (self->layer->planes->pdata[0], cell, tile);
  *last = rank;
  return TRUE;
}

void
lathe_mapper_return_objects (LatheMapper *self, LatheLevel *level, gboolean exactly)
{
  Place place = { self, level, lathe_level_get_rules (level)->schema,
                  lathe_level_get_map_grid (level) };
  GPtrArray *layers = lathe_level_edit_art_layers (level);
  LatheValue *left = lathe_value_new_array ();
  gint64 last = -1;

  LATHE_EACH_VALUE (object, lathe_level_get_objects (level))
    {
      gint64 key = lathe_value_get_int (lathe_value_get (object, LATHE_KEPT), "layer", -2);
      guint index = 0;

      while (index < layers->len && get_layer_key (layers->pdata[index]) != key)
        index++;

      place.layer = index < layers->len ? layers->pdata[index] : NULL;
      if (place.layer == NULL || (exactly && lathe_value_count (left) > 0)
          || !return_object (&place, index, object, exactly, &last))
        lathe_value_append (&left, lathe_value_ref (object));
    }

  lathe_value_unref (*lathe_level_edit_objects (level));
  *lathe_level_edit_objects (level) = left;
}

static LatheTile
find_origin_tile (const LatheValue *object)
{
  const LatheValue *origin = lathe_value_get (object, LATHE_KEPT);
  const LatheValue *item = lathe_value_get (origin, "item");
  LatheTile tile = lathe_tile_from_value (lathe_value_get (item != NULL ? item : origin, "tile"));

  return LATHE_TILE_TILESET (tile) != 0 ? tile & ~LATHE_TILE_FLIPS : 0;
}

/* Types whose objects came from several tiles, as keys of several colours do, map to 0. */
static void
note_tiles (const LatheLevel *level, LatheValue **tiles)
{
  LATHE_EACH_VALUE (object, lathe_level_is_mapped (level) ? lathe_level_get_objects (level) : NULL)
    {
      LatheTile tile = find_origin_tile (object);
      const char *type = lathe_object_get_type_id (object);
      LatheValue **known;

      if (tile == 0)
        continue;

      known = lathe_value_edit (tiles, lathe_level_get_rules_id (level));
      lathe_value_set_int (known, type,
                           lathe_value_get_int (*known, type, tile) == tile ? tile : 0);
    }
}

void
lathe_project_wear_map_tiles (LatheProject *self, gboolean worn)
{
  g_autoptr (LatheValue) tiles = NULL;

  for (guint i = 0; i < lathe_project_count_levels (self); i++)
    note_tiles (lathe_project_get_level (self, i), &tiles);

  LATHE_EACH_VALUE (types, tiles)
    LATHE_EACH_VALUE (found, types)
      {
        const char *rules_id = lathe_value_key_at (tiles, types_index);
        const char *type = lathe_value_key_at (types, found_index);
        LatheTile tile = lathe_value_as_int (found, 0);

        if (tile != 0
            && lathe_skin_find (self, NULL, rules_id, LATHE_SKIN_OBJECT, type) == (worn ? 0 : tile))
          lathe_project_set_skin (self, rules_id, LATHE_SKIN_OBJECT, type, worn ? tile : 0);
      }
}
