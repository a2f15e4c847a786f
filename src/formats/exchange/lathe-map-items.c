/* A map's objects as the free items of an art layer, and as the objects of a game. */

#include "formats/exchange/lathe-map-items.h"

#include <math.h>

#include "document/lathe-custom-types.h"
#include "formats/exchange/lathe-map-properties.h"

#define SHARED_KEYS "x y width height rotation opacity"

/* The members of an item's text, and Tiled's names for them. */
static const char *const text_keys[][2] = {
  { "text", "text" },       { "color", "color" },         { "font", "fontfamily" },
  { "size", "pixelsize" },  { "bold", "bold" },           { "italic", "italic" },
  { "wrap", "wrap" },       { "align", "halign" },        { "valign", "valign" },
  { "kerning", "kerning" }, { "underline", "underline" }, { "strikeout", "strikeout" },
};

static double
get (const LatheValue *node, const char *key)
{
  return lathe_value_get_real (node, key, 0);
}

/* The point at these shares of a thing's width and height from its x and y. */
static LathePoint
reach (const LatheValue *node, double across, double down)
{
  double angle = get (node, "rotation") * G_PI / 180;
  double x = across * get (node, "width");
  double y = down * get (node, "height");

  return (LathePoint){ get (node, "x") + x * cos (angle) - y * sin (angle),
                       get (node, "y") + x * sin (angle) + y * cos (angle) };
}

/* An item's tile always stands on its bottom left; a tileset may choose another anchor. */
static void
realign (LatheValue **node, const LatheValue *tileset, int direction)
{
  const char *anchor =
    lathe_value_get_text (lathe_value_get (tileset, LATHE_KEPT), "objectalignment", "unspecified");
  double across = strstr (anchor, "left") ? 0 : strstr (anchor, "right") ? 1 : 0.5;
  double up = strstr (anchor, "bottom") ? 0 : strstr (anchor, "top") ? 1 : 0.5;
  LathePoint point = reach (*node, -across * direction, up * direction);

  if (g_str_equal (anchor, "unspecified"))
    return;

  lathe_value_set (node, "x", lathe_map_new_number (point.x));
  lathe_value_set (node, "y", lathe_map_new_number (point.y));
}

static void
copy_shared (LatheValue **to, const LatheValue *from)
{
  LATHE_EACH_VALUE (member, from)
    {
      const char *key = lathe_value_key_at (from, member_index);

      if (key != NULL && lathe_map_word_in (key, SHARED_KEYS)
          && !(g_str_equal (key, "rotation") && get (from, key) == 0))
        lathe_value_set (to, key, lathe_value_ref (member));
    }
}

/* A tile object with no size has its tile's. */
static void
assume_size (LatheValue **item, LatheTile tile, const LatheValue *value)
{
  LatheTileset tileset;
  LatheRect area;

  if (value == NULL || (get (*item, "width") != 0 && get (*item, "height") != 0))
    return;

  lathe_tileset_read (&tileset, value);
  if (lathe_tileset_locate (&tileset, tile, &area) == NULL)
    return;

  if (get (*item, "width") == 0)
    lathe_value_set_int (item, "width", area.width);
  if (get (*item, "height") == 0)
    lathe_value_set_int (item, "height", area.height);
}

static void
read_shape (LatheValue **item, const LatheValue *object)
{
  const char *shape = lathe_value_get_bool (object, "ellipse", FALSE) ? "ellipse"
                      : lathe_value_get_bool (object, "point", FALSE) ? "point"
                      : lathe_value_get (object, "polygon")           ? "polygon"
                      : lathe_value_get (object, "polyline")          ? "polyline"
                                                                      : "rectangle";

  lathe_value_set_text (item, "shape", shape);
  LATHE_EACH_VALUE (point, lathe_value_get (object, shape))
    {
      LatheValue *pair = NULL;

      lathe_value_append (&pair, lathe_map_new_number (get (point, "x")));
      lathe_value_append (&pair, lathe_map_new_number (get (point, "y")));
      lathe_value_append (lathe_value_edit (item, "points"), pair);
    }
}

LatheValue *
lathe_item_from_map_object (const LatheValue *object,
                            LatheTile tile,
                            const LatheValue *tileset,
                            const char *color)
{
  const LatheValue *text = lathe_value_get (object, "text");
  LatheValue *kept =
    lathe_map_without (object, SHARED_KEYS " visible gid ellipse point polygon polyline color");
  LatheValue *item = lathe_value_new_object ();

  copy_shared (&item, object);
  if (!lathe_value_get_bool (object, "visible", TRUE))
    lathe_value_set_bool (&item, "hidden", TRUE);

  if (tile != 0)
    {
      lathe_value_set (&item, "tile", lathe_tile_to_value (tile));
      assume_size (&item, tile, tileset);
      realign (&item, tileset, 1);
      if (get (item, "y") != get (object, "y"))
        lathe_value_set (&item, "depth", lathe_map_new_number (get (object, "y")));
    }
  else if (text != NULL)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (text_keys); i++)
        {
          lathe_map_copy_member (&item, text_keys[i][0], text, text_keys[i][1]);
          lathe_value_set (lathe_value_edit (&kept, "text"), text_keys[i][1], NULL);
        }
    }
  else
    {
      read_shape (&item, object);
      lathe_value_set_text (&item, "color", lathe_value_get_text (object, "color", color));
    }

  if (lathe_value_count (kept) > 0)
    lathe_value_set (&item, LATHE_KEPT, lathe_value_ref (kept));

  lathe_value_unref (kept);
  return item;
}

LatheValue *
lathe_item_to_map_object (const LatheValue *item, guint32 gid, const LatheValue *tileset)
{
  const char *shape = lathe_value_get_text (item, "shape", "");
  LatheValue *object = lathe_map_without (lathe_value_get (item, LATHE_KEPT), "");

  copy_shared (&object, item);
  if (lathe_value_get_bool (item, "hidden", FALSE))
    lathe_value_set_bool (&object, "visible", FALSE);

  if (gid != 0)
    {
      lathe_value_set_int (&object, "gid", gid);
      realign (&object, tileset, -1);
    }
  else if (lathe_value_get (item, "text") != NULL)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (text_keys); i++)
        lathe_map_copy_member (lathe_value_edit (&object, "text"), text_keys[i][1], item,
                               text_keys[i][0]);
    }
  else if (lathe_map_word_in (shape, "ellipse point"))
    lathe_value_set_bool (&object, shape, TRUE);
  else if (lathe_map_word_in (shape, "polygon polyline"))
    {
      LATHE_EACH_VALUE (pair, lathe_value_get (item, "points"))
        {
          LatheValue *point = NULL;

          lathe_value_set (
            &point, "x", lathe_map_new_number (lathe_value_as_real (lathe_value_at (pair, 0), 0)));
          lathe_value_set (
            &point, "y", lathe_map_new_number (lathe_value_as_real (lathe_value_at (pair, 1), 0)));
          lathe_value_append (lathe_value_edit (&object, shape), point);
        }
    }

  return object;
}

LatheMapGrid
lathe_level_get_map_grid (const LatheLevel *level)
{
  const LatheValue *kept = lathe_level_get_field (level, LATHE_KEPT);
  LatheCell size = lathe_level_get_cell_pixels (level);
  g_autoptr (LatheValue) tree = NULL;

  if (lathe_value_get (kept, "orientation") != NULL)
    return lathe_map_grid_of (kept);

  lathe_value_set_int (&tree, "tilewidth", size.x);
  lathe_value_set_int (&tree, "tileheight", size.y);
  if (lathe_level_get_rules (level)->schema->grid == LATHE_GRID_HEX)
    {
      lathe_value_set_text (&tree, "orientation", "hexagonal");
      lathe_value_set_int (&tree, "hexsidelength", size.y / 2);
    }

  return lathe_map_grid_of (tree);
}

static LathePoint
find_middle (const LatheValue *item, const LatheValue *layer)
{
  LathePoint middle = reach (item, 0.5, lathe_value_get (item, "tile") != NULL ? -0.5 : 0.5);

  /* A thing that is two cells wide belongs to the first. */
  middle.x += get (layer, "offset_x") - (get (item, "width") > 0 ? 0.01 : 0);
  middle.y += get (layer, "offset_y") - (get (item, "height") > 0 ? 0.01 : 0);
  return middle;
}

LatheRect
lathe_item_cover (const LatheValue *item, const LatheValue *layer, const LatheMapGrid *grid)
{
  LathePoint middle = find_middle (item, layer);
  gboolean upright = fabs (sin (get (item, "rotation") * G_PI / 180)) < 0.5;
  double across = MAX (0, get (item, upright ? "width" : "height") - grid->tile_width) / 2;
  double down = MAX (0, get (item, upright ? "height" : "width") - grid->tile_height) / 2;
  LatheCell first = lathe_map_grid_find_cell (grid, middle.x - across, middle.y - down);
  LatheCell last = lathe_map_grid_find_cell (grid, middle.x + across, middle.y + down);

  return LATHE_RECT (first.x, first.y, MAX (1, last.x - first.x + 1),
                     MAX (1, last.y - first.y + 1));
}

LatheValue *
lathe_item_to_object (const LatheValue *item,
                      const LatheValue *layer,
                      const LatheMapGrid *grid,
                      LatheMeaning meaning,
                      const LatheValue *inherited,
                      const LatheProject *project,
                      const LatheSchema *schema)
{
  const LatheObjectType *type = lathe_project_resolve_type (project, schema, meaning.type);
  const LatheProperty *list = type != NULL ? type->properties : NULL;
  gboolean built_in = !lathe_object_type_is_custom (meaning.type);
  LathePoint middle = find_middle (item, layer);
  LatheCell cell = lathe_map_grid_find_cell (grid, middle.x, middle.y);
  LatheRect cover = lathe_item_cover (item, layer, grid);
  LatheValue *object = lathe_object_new (meaning.type, cell);

  lathe_map_underlay (&object, meaning.presets);
  LATHE_EACH (property, list)
    if (property->flags & (LATHE_PROPERTY_SPANS_X | LATHE_PROPERTY_SPANS_Y))
      {
        int span = property->flags & LATHE_PROPERTY_SPANS_X ? cover.width : cover.height;

        cell = LATHE_CELL (cover.x, cover.y);
        if (span > 1)
          lathe_value_set_int (&object, property->id, span);
      }

  lathe_object_set_cell (&object, cell);
  lathe_map_decode_values (inherited, list, &object, built_in);
  lathe_map_decode_values (lathe_value_get (item, LATHE_KEPT), list, &object, built_in);
  return object;
}

LatheCell
lathe_object_encode (LatheValue **map_object,
                     const LatheValue *object,
                     const LatheProject *project,
                     const LatheSchema *schema)
{
  const char *id = lathe_object_get_type_id (object);
  const LatheObjectType *type = lathe_project_resolve_type (project, schema, id);
  gboolean built_in = !lathe_object_type_is_custom (id);
  g_autoptr (LatheValue) values = lathe_map_without (object, LATHE_KEPT " type");
  g_autoptr (GArray) list = g_array_new (TRUE, TRUE, sizeof (LatheProperty));
  LatheCell cell = lathe_object_get_cell (object);
  LatheCell span = { 1, 1 };
  const LatheProperty *properties = type != NULL ? type->properties : NULL;

  /* A place that is no cell travels as it is written, so that the level stays invalid. */
  if (cell.x >= 0 && cell.y >= 0 && cell.x < LATHE_MAX_SIDE && cell.y < LATHE_MAX_SIDE)
    {
      lathe_value_set (&values, "x", NULL);
      lathe_value_set (&values, "y", NULL);
    }

  LATHE_EACH (property, properties)
    {
      const LatheValue *given = lathe_value_get (values, property->id);
      gint64 size = given != NULL ? lathe_value_as_int (given, 0) : 1;

      if (!(property->flags & (LATHE_PROPERTY_SPANS_X | LATHE_PROPERTY_SPANS_Y)) || !built_in
          || size < 1 || size > LATHE_MAX_SIDE)
        {
          g_array_append_val (list, *property);
          continue;
        }

      *(property->flags & LATHE_PROPERTY_SPANS_X ? &span.x : &span.y) = (int) size;
      lathe_value_set (&values, property->id, NULL);
    }

  lathe_map_encode_values (map_object, (const LatheProperty *) (gpointer) list->data, values,
                           built_in);
  return span;
}
