/* Turns a map's layers into a level's art layers, and what was painted with a palette into its
 * terrain, heights and objects. */

#include "formats/exchange/lathe-import.h"
#include "formats/exchange/lathe-map-items.h"
#include "formats/exchange/lathe-map-properties.h"
#include "formats/exchange/lathe-palette.h"

#define MAX_LAYERS 1024
#define READ_KEYS                                                                                  \
  "name data width height x y startx starty locked objects layers image imagewidth imageheight repeatx repeaty art"

/* The tile of a palette that GID stands for, or NULL. */
static const LatheValue *
find_in_palette (LatheLevelImport *self, guint32 gid)
{
  int index = lathe_map_find_tileset (self->map->tree, gid);
  const LatheValue *tileset = lathe_value_at (lathe_value_get (self->map->tree, "tilesets"), index);

  if (index < 0 || self->numbers[index] != 0)
    return NULL;

  LATHE_EACH_VALUE (tile, lathe_value_get (tileset, "tiles"))
    if (lathe_map_get_int (tile, "id", -1) + lathe_value_get_int (tileset, "firstgid", 1)
        == (gid & ~LATHE_GID_FLAGS))
      return tile;

  return NULL;
}

static const LatheValue *
find_tileset (LatheLevelImport *self, LatheTile tile)
{
  return lathe_project_find_art (self->import->project, LATHE_ART_TILESETS,
                                 LATHE_TILE_TILESET (tile));
}

static guint32
convert_gid (guint32 gid, gpointer data)
{
  LatheLevelImport *self = data;
  int index = lathe_map_find_tileset (self->map->tree, gid);
  const LatheValue *source = lathe_value_at (lathe_value_get (self->map->tree, "tilesets"), index);
  guint id = (gid & ~LATHE_GID_FLAGS) - lathe_value_get_int (source, "firstgid", 1);
  LatheTileset tileset;

  if ((gid & ~LATHE_GID_FLAGS) == 0 || (index >= 0 && self->numbers[index] == 0))
    return 0;

  if (index >= 0)
    {
      lathe_tileset_read (&tileset, find_tileset (self, LATHE_TILE (self->numbers[index], 0)));
      if (tileset.columns > 0 && id / tileset.columns < LATHE_MAX_SHEET_SIDE)
        return (gid & LATHE_GID_FLAGS)
               | LATHE_TILE (tileset.number,
                             LATHE_SLOT (id % tileset.columns, id / tileset.columns));

      if (tileset.columns == 0 && id <= LATHE_MAX_SLOT)
        return (gid & LATHE_GID_FLAGS) | LATHE_TILE (tileset.number, id);
    }

  lathe_transfer_warn (self->import->transfer,
                       _ ("Some tiles belong to no tileset, and were left out."));
  return 0;
}

static void
add_object (LatheLevelImport *self,
            const LatheValue *item,
            const LatheValue *fields,
            const char *type,
            const LatheValue *inherited)
{
  LatheMapGrid grid = lathe_map_grid_of (self->map->tree);

  lathe_value_append (lathe_level_edit_objects (self->level),
                      lathe_item_to_object (item, fields, &grid, (LatheMeaning){ .type = type },
                                            inherited, self->import->project,
                                            lathe_level_get_rules (self->level)->schema));
}

static guint32
read_palette_gid (guint32 gid, gpointer data)
{
  LatheLevelImport *self = data;
  const LatheValue *tile = find_in_palette (self, gid);

  return tile != NULL ? lathe_palette_read (lathe_level_get_rules (self->level)->schema,
                                            lathe_value_get_text (tile, "type", ""))
                      : 0;
}

static gboolean
paint_from_palette (LatheLevelImport *self, const LatheCells *block, GError **error)
{
  LatheMapGrid grid = lathe_map_grid_of (self->map->tree);
  LatheMemo memo = { read_palette_gid, self };

  for (int y = 0; y < lathe_cells_get_height (block); y++)
    {
      const guint32 *row = lathe_cells_get_row (block, y);

      for (int x = 0; x < lathe_cells_get_width (block); x++)
        {
          guint32 code = lathe_memo_get (&memo, row[x]);

          if (code == LATHE_PALETTE_OBJECT)
            {
              const LatheValue *tile = find_in_palette (self, row[x]);
              g_autoptr (LatheValue) middle = NULL;
              double left, top;

              if (!lathe_allowance_spend (&self->import->allowance, LATHE_COST_VALUES,
                                          LATHE_NODE_COST, error))
                return FALSE;

              lathe_map_grid_get_corner (&grid, LATHE_CELL (x, y), &left, &top);
              lathe_value_set_real (&middle, "x", left + grid.tile_width / 2.0);
              lathe_value_set_real (&middle, "y", top + grid.tile_height / 2.0);
              add_object (self, middle, NULL, lathe_value_get_text (tile, "type", ""), tile);
            }
          else if (code > LATHE_PALETTE_HEIGHT)
            lathe_cells_set (lathe_level_edit_height_cells (self->level), LATHE_CELL (x, y),
                             code - LATHE_PALETTE_HEIGHT);
          else if (code != 0)
            lathe_cells_set (self->painted, LATHE_CELL (x, y), code);
        }
    }

  return TRUE;
}

static LatheValue *
describe_grid (const LatheMapGrid *grid)
{
  LatheValue *value = NULL;

  lathe_value_set_int (&value, "width", grid->tile_width);
  lathe_value_set_int (&value, "height", grid->tile_height);
  if (grid->hexagonal)
    {
      lathe_value_set_text (&value, "stagger", grid->stagger_x ? "x" : "y");
      lathe_value_set_bool (&value, "even", grid->stagger_even);
      lathe_value_set_int (&value, "side", grid->side);
    }

  return value;
}

static gboolean
read_tiles (LatheLevelImport *self, const LatheValue *source, LatheArtLayer *layer, GError **error)
{
  LatheCells *block = lathe_map_get_block (self->map, source);
  LatheMapGrid grid = lathe_map_grid_of (self->map->tree);
  LatheMemo memo = { convert_gid, self };
  size_t n_tilesets = lathe_value_count (lathe_value_get (self->map->tree, "tilesets"));
  size_t palette = 0;

  if (block == NULL)
    return TRUE;

  while (palette < n_tilesets && self->numbers[palette] != 0)
    palette++;

  /* LDtk's IntGrids and auto-layers hold plain numbers. */
  if (lathe_value_get (source, "values") == NULL && lathe_value_get (source, "source") == NULL)
    {
      if (palette < n_tilesets && !paint_from_palette (self, block, error))
        return FALSE;

      lathe_memo_translate (&memo, block);
    }

  if ((grid.hexagonal && lathe_level_is_mapped (self->level))
      || lathe_cells_get_width (block) != lathe_level_get_width (self->level)
      || lathe_cells_get_height (block) != lathe_level_get_height (self->level))
    lathe_value_set (&layer->fields, "grid", describe_grid (&grid));

  if (!grid.hexagonal
      && !g_str_equal (lathe_value_get_text (self->map->tree, "renderorder", "right-down"),
                       "right-down"))
    lathe_map_copy_member (&layer->fields, "order", self->map->tree, "renderorder");

  g_ptr_array_add (layer->planes, lathe_cells_copy (block));
  return TRUE;
}

static void
read_objects (LatheLevelImport *self,
              const LatheValue *source,
              LatheArtLayer *layer,
              gboolean in_game)
{
  const LatheSchema *schema = lathe_level_get_rules (self->level)->schema;

  lathe_value_set (&layer->fields, "items", lathe_value_new_array ());
  if (!g_str_equal (lathe_value_get_text (source, "draworder", ""), "index"))
    lathe_value_set_bool (&layer->fields, "by_depth", TRUE);

  LATHE_EACH_VALUE (object, lathe_value_get (source, "objects"))
    {
      guint32 gid = lathe_value_get_int (object, "gid", 0);
      const LatheValue *icon = gid != 0 ? find_in_palette (self, gid) : NULL;
      LatheTile tile = icon != NULL ? 1 : convert_gid (gid, self);
      g_autoptr (LatheValue) item = lathe_item_from_map_object (
        object, tile, find_tileset (self, tile), lathe_value_get_text (source, "color", NULL));
      const char *type = lathe_value_get_text (object, "type", "");
      const char *drawn = lathe_value_get_text (icon, "type", "");

      if (lathe_value_get_bool (object, "capsule", FALSE))
        lathe_transfer_warn (
          self->import->transfer,
          _ ("Capsules are shown as rectangles. Their shape is kept for export."));

      type = *type != '\0' ? type : drawn;

      /* Here a misspelt class is an unknown type, so that the level is not solved without it. */
      if (icon == NULL
          && !(
            in_game
            && (*type != '\0' || lathe_map_get_property (object, LATHE_OWN ("untyped")) != NULL)))
        lathe_value_append (lathe_value_edit (&layer->fields, "items"), g_steal_pointer (&item));
      else
        add_object (self, item, layer->fields, type,
                    g_str_equal (type, drawn)
                        && lathe_palette_read (schema, type) == LATHE_PALETTE_OBJECT
                      ? icon
                      : NULL);
    }
}

static guint32
multiply_colors (guint32 a, guint32 b)
{
  guint32 product = 0;

  for (int shift = 0; shift < 32; shift += 8)
    product |= ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;

  return product;
}

static void
set_unless (LatheValue **fields, const char *key, double number, double usual)
{
  if (number != usual)
    lathe_value_set (fields, key, lathe_map_new_number (number));
}

/* An art layer stands alone, so it takes on what its groups do to it. */
static void
read_looks (LatheLevelImport *self,
            const LatheValue *source,
            const LatheValue *groups,
            LatheValue **fields)
{
  LathePoint offset = { 0, 0 };
  double opacity = 1;
  guint32 tint = G_MAXUINT32;
  char text[16];

  for (size_t i = 0; i <= lathe_value_count (groups); i++)
    {
      const LatheValue *node = i < lathe_value_count (groups) ? lathe_value_at (groups, i) : source;
      const char *color = lathe_value_get_text (node, "tintcolor", "");
      const char *name = lathe_value_get_text (node, "name", "");

      /* Tiled ignores a colour without its #. */
      tint = multiply_colors (tint, lathe_color_parse (*color == '#' ? color : NULL, G_MAXUINT32));
      opacity *= lathe_value_get_real (node, "opacity", 1);
      offset.x += lathe_value_get_real (node, "offsetx", 0);
      offset.y += lathe_value_get_real (node, "offsety", 0);
      if (!lathe_value_get_bool (node, "visible", TRUE))
        lathe_value_set_bool (fields, "hidden", TRUE);
      if (lathe_value_get_real (node, "parallaxx", 1) != 1
          || lathe_value_get_real (node, "parallaxy", 1) != 1)
        lathe_transfer_warn (
          self->import->transfer,
          _ ("The parallax of the layer “%s” is not shown. It is kept for export."), name);
      if (!g_str_equal (lathe_value_get_text (node, "mode", "normal"), "normal"))
        lathe_transfer_warn (
          self->import->transfer,
          _ ("The blend mode of the layer “%s” is not shown. It is kept for export."), name);
    }

  set_unless (fields, "opacity", opacity, 1);
  set_unless (fields, "offset_x", offset.x, 0);
  set_unless (fields, "offset_y", offset.y, 0);
  g_snprintf (text, sizeof text, "#%08x", tint);
  lathe_value_set_text (fields, "tint", tint != G_MAXUINT32 ? text : NULL);
  if (lathe_value_get_bool (source, "locked", FALSE))
    lathe_value_set_bool (fields, "locked", TRUE);
}

static gboolean
read_image (LatheLevelImport *self, const LatheValue *source, LatheArtLayer *layer, GError **error)
{
  LatheValue *image = lathe_import_load_image (self->import, source, error);

  lathe_value_set (&layer->fields, "image", image);
  lathe_map_copy_member (&layer->fields, "repeat_x", source, "repeatx");
  lathe_map_copy_member (&layer->fields, "repeat_y", source, "repeaty");
  return image != NULL;
}

/* An item that means terrain fills the cells under it, so countless large ones would never end. */
static gboolean
charge_for_items (LatheLevelImport *self, const LatheValue *fields, GError **error)
{
  LatheMapGrid grid = lathe_map_grid_of (self->map->tree);
  guint64 cells = 0;

  LATHE_EACH_VALUE (item, lathe_value_get (fields, "items"))
    {
      LatheRect area = lathe_rect_intersect (lathe_item_cover (item, fields, &grid),
                                             lathe_level_get_bounds (self->level));

      cells += lathe_rect_is_empty (area) ? 0 : (guint64) MAX (area.width, 256) * area.height;
    }

  return lathe_allowance_spend (&self->import->allowance, LATHE_COST_LEVEL_CELLS, cells / 16,
                                error);
}

static gboolean
can_stack (const LatheArtLayer *layer, const LatheArtLayer *below)
{
  return layer->planes->len == 1 && below->planes->len > 0 && below->planes->len < LATHE_MAX_STACK
         && lathe_cells_get_width (layer->planes->pdata[0])
              == lathe_cells_get_width (below->planes->pdata[0])
         && lathe_cells_get_height (layer->planes->pdata[0])
              == lathe_cells_get_height (below->planes->pdata[0]);
}

static gboolean
add_layer (LatheLevelImport *self,
           const LatheValue *source,
           const LatheValue *groups,
           GError **error)
{
  const char *role = lathe_map_get_text_property (source, LATHE_OWN ("role"));
  GPtrArray *layers = lathe_level_edit_art_layers (self->level);
  g_autoptr (LatheArtLayer) layer = lathe_art_layer_new ();
  g_autoptr (LatheValue) foreign = lathe_map_without_own_properties (source);
  g_autoptr (LatheValue) kept = lathe_map_without (foreign, READ_KEYS);

  if (g_strcmp0 (role, "preview") == 0)
    return TRUE;

  if (layers->len == MAX_LAYERS)
    {
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                   _ ("A map exceeds the limit of %d layers"), MAX_LAYERS);
      return FALSE;
    }

  if (role != NULL)
    self->place = g_str_equal (role, "objects") ? LATHE_PLACE_OVER : LATHE_PLACE_GROUND;

  lathe_value_set_text (&layer->fields, "name", lathe_value_get_text (source, "name", ""));
  lathe_value_set_text (&layer->fields, "place", lathe_layer_place_get_id (self->place));
  read_looks (self, source, groups, &layer->fields);
  if (!lathe_allowance_spend_tree (&self->import->allowance, groups, error)
      || !read_tiles (self, source, layer, error)
      || (lathe_value_get (source, "image") != NULL && !read_image (self, source, layer, error)))
    return FALSE;

  lathe_map_overlay (&layer->fields, lathe_value_get (source, "art"));
  if (lathe_map_layer_is (source, "objectgroup"))
    read_objects (self, source, layer, g_strcmp0 (role, "objects") == 0);

  if (!charge_for_items (self, layer->fields, error))
    return FALSE;

  if (role != NULL && lathe_value_count (lathe_value_get (layer->fields, "items")) == 0
      && (layer->planes->len == 0 || lathe_cells_is_blank (layer->planes->pdata[0])))
    return TRUE;

  if (lathe_map_get_property (source, LATHE_OWN ("stacked")) != NULL && layers->len > 0
      && can_stack (layer, layers->pdata[layers->len - 1]))
    {
      g_ptr_array_add (((LatheArtLayer *) layers->pdata[layers->len - 1])->planes,
                       g_ptr_array_steal_index (layer->planes, 0));
      return TRUE;
    }

  lathe_value_set_int (&kept, "key", layers->len + 1);
  if (lathe_map_get_property (source, LATHE_OWN ("picture")) != NULL)
    lathe_value_set_bool (&kept, "picture", TRUE);
  if (groups != NULL)
    lathe_value_set (&kept, "groups", lathe_value_ref (groups));

  lathe_value_set (&layer->fields, LATHE_KEPT, g_steal_pointer (&kept));
  g_ptr_array_add (layers, g_steal_pointer (&layer));
  return TRUE;
}

gboolean
lathe_import_layers (LatheLevelImport *self,
                     const LatheValue *owner,
                     const LatheValue *groups,
                     GError **error)
{
  LATHE_EACH_VALUE (source, lathe_value_get (owner, "layers"))
    {
      g_autoptr (LatheValue) inner = NULL;

      if (!lathe_transfer_advance (self->import->transfer, source_index,
                                   lathe_value_count (lathe_value_get (owner, "layers")), error))
        return FALSE;

      if (lathe_value_count (lathe_value_get (source, "layers")) == 0)
        {
          if (!add_layer (self, source, groups, error))
            return FALSE;
          continue;
        }

      /* This group is a level of its own. */
      if (owner == self->map->tree && lathe_map_get_property (source, LATHE_OWN ("id")) != NULL)
        continue;

      inner = groups != NULL ? lathe_value_ref (groups) : NULL;
      lathe_value_append (&inner, lathe_map_without (source, "layers"));
      if (!lathe_import_layers (self, source, inner, error))
        return FALSE;
    }

  return TRUE;
}
