/* Turns a level's art layers into a map's, with auto-tiles resolved and groups put back. */

#include "document/editing/lathe-region.h"
#include "formats/exchange/lathe-export.h"
#include "formats/exchange/lathe-map-items.h"
#include "formats/exchange/lathe-map-properties.h"

/* Tiles that are ready for a map: in planes where they sit on its cells, and free otherwise. */
typedef struct
{
  GPtrArray *planes;
  LatheValue *objects;
  LatheMemo gids;
} Baked;

static void
bake_free_tile (LatheLevelExport *self,
                Baked *baked,
                const LatheLayerView *view,
                const LatheLayerTile *tile,
                guint32 gid)
{
  const LathePlacedTile *placed = &tile->placed;
  const LatheTileset *tileset =
    lathe_art_get_tileset (self->export->art, LATHE_TILE_TILESET (placed->tile));
  LathePoint corner = view->layer != NULL ? lathe_layer_view_locate (view, tile->cell)
                                          : (LathePoint){ tile->cell.x * self->grid.step_x,
                                                          tile->cell.y * self->grid.step_y };
  g_autoptr (LatheValue) item = NULL;
  LatheRect area;

  lathe_tileset_locate (tileset, placed->tile, &area);
  lathe_value_set (&item, "x", lathe_map_new_number (corner.x - view->offset.x + placed->offset.x));
  lathe_value_set (
    &item, "y",
    lathe_map_new_number (corner.y - view->offset.y + placed->offset.y + view->grid.height));
  lathe_value_set_int (&item, "width", area.width);
  lathe_value_set_int (&item, "height", area.height);
  if (placed->opacity != 1)
    lathe_value_set_real (&item, "opacity", placed->opacity);

  lathe_value_append (&baked->objects, lathe_item_to_map_object (item, gid, tileset->value));
}

/* The cell that a tile lies on exactly, or LATHE_NO_CELL. */
static LatheCell
find_landing (const LatheLayerView *view, const LatheLayerTile *tile)
{
  LatheCell offset = tile->placed.offset;
  LatheCell cell = { tile->cell.x + offset.x / view->grid.width,
                     tile->cell.y + offset.y / view->grid.height };

  return offset.x % view->grid.width == 0 && offset.y % view->grid.height == 0
             && (view->grid.stagger == 0 || (offset.x == 0 && offset.y == 0))
             && lathe_rect_contains (LATHE_RECT (0, 0, view->columns, view->rows), cell)
           ? cell
           : LATHE_NO_CELL;
}

static void
bake_tile (LatheLevelExport *self,
           Baked *baked,
           const LatheLayerView *view,
           const LatheLayerTile *tile,
           gboolean on_grid)
{
  guint32 gid = lathe_memo_get (&baked->gids, tile->placed.tile);
  LatheCell cell = find_landing (view, tile);
  guint depth = 0;

  if (gid == 0)
    return;

  if (!on_grid || cell.x < 0 || tile->placed.opacity != 1)
    {
      bake_free_tile (self, baked, view, tile, gid);
      return;
    }

  while (depth < baked->planes->len && lathe_cells_get (baked->planes->pdata[depth], cell) != 0)
    depth++;
  if (depth == baked->planes->len)
    g_ptr_array_add (baked->planes, lathe_cells_new (view->columns, view->rows, sizeof gid, 0));

  lathe_cells_set (baked->planes->pdata[depth], cell, gid);
}

static gboolean
names_auto_sets (const LatheLayerView *view)
{
  for (guint i = 0; i < view->layer->planes->len; i++)
    for (int y = 0; y < view->rows; y++)
      {
        const guint32 *row = lathe_cells_get_row (view->layer->planes->pdata[i], y);

        for (int x = 0; x < view->columns; x++)
          if (row[x] != 0 && LATHE_TILE_TILESET (row[x]) == 0)
            return TRUE;
      }

  return view->auto_set != 0 || view->follows != NULL;
}

static gboolean
fits_map (LatheLevelExport *self, const LatheLayerView *view)
{
  const LatheMapGrid *grid = &self->grid;
  char stagger = (char) (!grid->hexagonal ? 0 : grid->stagger_x ? 'x' : 'y');

  if (self->export->editor == LATHE_EDITOR_LDTK)
    return view->grid.stagger == 0 && view->grid.width == view->grid.height;

  if (lathe_value_get (view->layer->fields, "grid") == NULL)
    return view->grid.width == grid->tile_width && view->grid.height == grid->tile_height
           && (view->grid.stagger != 0) == grid->hexagonal;

  return view->grid.width == grid->tile_width && view->grid.height == grid->tile_height
         && view->grid.stagger == stagger
         && (stagger == 0
             || (view->grid.even == grid->stagger_even && view->grid.side == grid->side));
}

/* Whether it is an auto-layer on its way back. */
static gboolean
is_ldtks_own (LatheLevelExport *self, const LatheLayerView *view)
{
  return self->mapped && self->export->editor == LATHE_EDITOR_LDTK && view->follows != NULL
         && lathe_value_get (lathe_value_get (view->layer->fields, LATHE_KEPT), "ldtk") != NULL;
}

gboolean
lathe_export_keeps_art (LatheLevelExport *self)
{
  for (guint i = 0; i < lathe_level_get_art_layers (self->level)->len; i++)
    {
      const LatheValue *kept;
      LatheLayerView view;

      lathe_layer_view_init (&view, self->level, i);
      kept = lathe_value_get (view.layer->fields, LATHE_KEPT);
      if (view.columns > 0 && lathe_value_get (kept, "values") == NULL
          && !is_ldtks_own (self, &view) && (!fits_map (self, &view) || names_auto_sets (&view)))
        return FALSE;
    }

  return TRUE;
}

static void
bake_layer (LatheLevelExport *self, Baked *baked, const LatheLayerView *view)
{
  gboolean on_grid = fits_map (self, view);

  if (on_grid && !names_auto_sets (view))
    {
      for (guint i = 0; i < view->layer->planes->len; i++)
        {
          g_ptr_array_add (baked->planes, lathe_cells_copy (view->layer->planes->pdata[i]));
          lathe_memo_translate (&baked->gids, baked->planes->pdata[i]);
        }
      return;
    }

  for (int y = 0; y < view->rows; y++)
    for (int x = 0; x < view->columns; x++)
      {
        LatheTileStack stack;

        lathe_layer_view_get_tiles (view, self->export->art, LATHE_CELL (x, y), &stack);
        for (guint i = 0; i < stack.count; i++)
          bake_tile (self, baked, view, &(LatheLayerTile){ { x, y }, stack.items[i] }, on_grid);
      }
}

/* Puts LAYER last in LIST, within the groups from DEPTH on. */
static void
nest (LatheValue **list, const LatheValue *groups, size_t depth, LatheValue *layer)
{
  const LatheValue *group = lathe_value_at (groups, depth);
  size_t count = lathe_value_count (*list);
  g_autoptr (LatheValue) last = NULL;

  if (group == NULL)
    {
      lathe_value_append (list, layer);
      return;
    }

  last = lathe_map_without (lathe_value_at (*list, count - 1), "layers");
  if (count == 0 || !lathe_value_equal (last, group))
    lathe_value_insert (list, count++, lathe_value_ref (group));

  nest (lathe_value_edit (lathe_value_edit_at (list, count - 1), "layers"), groups, depth + 1,
        layer);
}

static void
set_unless (LatheValue **node, const char *key, double number, double usual)
{
  lathe_value_set (node, key, number != usual ? lathe_map_new_number (number) : NULL);
}

/* What the layer must say for itself, given what its groups do to it. *GROUPS becomes NULL if
 * it can no longer look right within them. */
static LatheValue *
describe (LatheLevelExport *self, const LatheLayerView *view, const LatheValue **groups)
{
  const LatheValue *kept = lathe_value_get (view->layer->fields, LATHE_KEPT);
  LatheValue *node = lathe_map_without (
    kept, self->mapped ? "key groups picture source" : "key groups picture source ldtk values");
  LathePoint offset = view->offset;
  gboolean visible = TRUE;
  gboolean tinted = FALSE;
  double opacity = 1;

  LATHE_EACH_VALUE (group, *groups)
    {
      offset.x -= lathe_value_get_real (group, "offsetx", 0);
      offset.y -= lathe_value_get_real (group, "offsety", 0);
      opacity *= lathe_value_get_real (group, "opacity", 1);
      visible &= lathe_value_get_bool (group, "visible", TRUE);
      tinted |= lathe_value_get (group, "tintcolor") != NULL;
    }

  if ((!visible && !view->hidden) || view->opacity > opacity + 1e-9)
    {
      lathe_value_unref (node);
      *groups = NULL;
      return describe (self, view, groups);
    }

  lathe_value_set_text (&node, "name", lathe_value_get_text (view->layer->fields, "name", ""));
  set_unless (&node, "offsetx", offset.x, 0);
  set_unless (&node, "offsety", offset.y, 0);
  if (opacity > 0)
    set_unless (&node, "opacity", view->opacity / opacity, 1);
  if (visible)
    lathe_value_set (&node, "visible", view->hidden ? lathe_value_new_bool (FALSE) : NULL);
  if (!tinted)
    lathe_value_set_text (&node, "tintcolor",
                          lathe_value_get_text (view->layer->fields, "tint", NULL));
  if (self->export->editor == LATHE_EDITOR_LDTK)
    lathe_value_set_int (&node, "gridsize", view->grid.width);
  if (view->locked)
    lathe_value_set_bool (&node, "locked", TRUE);
  if (lathe_value_get_bool (kept, "picture", FALSE))
    lathe_map_add_property (&node, LATHE_OWN ("picture"), lathe_value_new_bool (TRUE));

  return node;
}

static LatheValue *
new_layer (const LatheValue *model, const char *type)
{
  LatheValue *layer = lathe_value_ref (model);

  lathe_value_set_text (&layer, "type", type);
  return layer;
}

/* Returns how many layers it made. */
static guint
add_baked (LatheLevelExport *self, Baked *baked, const LatheValue *model, const LatheValue *groups)
{
  guint count = baked->planes->len + (baked->objects != NULL);

  for (guint i = 0; i < baked->planes->len; i++)
    {
      LatheValue *layer = new_layer (model, "tilelayer");

      if (i > 0)
        lathe_map_add_property (&layer, LATHE_OWN ("stacked"), lathe_value_new_bool (TRUE));

      lathe_map_attach_block (self->map, &layer, baked->planes->pdata[i]);
      nest (&self->layers, groups, 0, layer);
    }

  if (baked->objects != NULL)
    {
      LatheValue *layer = new_layer (model, "objectgroup");

      if (!lathe_map_layer_is (model, "objectgroup"))
        lathe_value_set_text (&layer, "draworder", "index");

      lathe_value_set (&layer, "objects", baked->objects);
      nest (&self->layers, groups, 0, layer);
    }

  g_ptr_array_unref (baked->planes);
  return count;
}

/* Takes over TILES. */
static void
add_auto_layer (LatheLevelExport *self, const LatheValue *model, GArray *tiles)
{
  LatheValue *layer = new_layer (model, "autolayer");

  lathe_value_set_int (&layer, "chosen", self->map->chosen->len);
  g_ptr_array_add (self->map->chosen, tiles);
  lathe_value_append (&self->layers, layer);
}

/* Tiled 1.8 has no opacity for a tile, and draws a layer's objects apart from its cells. So a new
 * layer begins wherever the tiles, from the bottom up, change in either. */
static void
add_by_rule (LatheLevelExport *self,
             const LatheLayerView *view,
             const GArray *list,
             const LatheValue *model,
             const LatheValue *groups)
{
  const LatheLayerTile *tiles = (const LatheLayerTile *) (gpointer) list->data;

  for (guint first = 0, end; first < list->len; first = end)
    {
      Baked baked = { g_ptr_array_new (), NULL, { lathe_export_find_gid, self->export } };
      g_autoptr (LatheValue) part = lathe_value_ref (model);
      double opacity = tiles[first].placed.opacity;

      for (end = first; end < list->len; end++)
        {
          LatheLayerTile tile = tiles[end];

          if (end > first && tile.placed.rule != tiles[end - 1].placed.rule
              && (tile.placed.opacity != opacity
                  || (baked.objects != NULL && fits_map (self, view))))
            break;

          tile.placed.opacity = opacity > 0 ? tile.placed.opacity / opacity : 1;
          bake_tile (self, &baked, view, &tile, fits_map (self, view));
        }

      set_unless (&part, "opacity", lathe_value_get_real (model, "opacity", 1) * opacity, 1);
      add_baked (self, &baked, part, groups);
    }
}

/* FALSE if it is to go out cell by cell, as other layers do. */
static gboolean
add_ruled_layer (LatheLevelExport *self,
                 const LatheLayerView *view,
                 LatheValue **model,
                 const LatheValue *groups)
{
  const LatheAutoSet *parsed = lathe_art_get_auto_set (self->export->art, view->auto_set);
  const LatheValue *set =
    lathe_project_find_art (self->export->project, LATHE_ART_AUTO_SETS, view->auto_set);
  gboolean keeps_rules =
    is_ldtks_own (self, view)
    || (self->export->editor == LATHE_EDITOR_LDTK && lathe_export_layer_rules (self, view, model));
  g_autoptr (GArray) tiles = NULL;

  if (!keeps_rules && view->follows == NULL)
    return FALSE;

  if (is_ldtks_own (self, view) && parsed != NULL)
    {
      lathe_map_copy_member (model, "rules", set, "rules");
      lathe_map_copy_member (model, "switches", lathe_value_get (set, LATHE_KEPT), "switches");
      lathe_value_set_bool (model, "edited",
                            lathe_value_get_int (lathe_value_get (set, LATHE_KEPT), "digest", -1)
                              != lathe_auto_set_get_digest (parsed));
    }

  tiles = lathe_layer_view_list_tiles (view, self->export->art,
                                       LATHE_RECT (0, 0, view->columns, view->rows));
  if (keeps_rules)
    add_auto_layer (self, *model, g_steal_pointer (&tiles));
  else
    add_by_rule (self, view, tiles, *model, groups);

  return TRUE;
}

static void
add_art_layer (LatheLevelExport *self, const LatheLayerView *view)
{
  const LatheValue *fields = view->layer->fields;
  const LatheValue *kept = lathe_value_get (fields, LATHE_KEPT);
  const LatheValue *groups =
    self->export->editor == LATHE_EDITOR_TILED ? lathe_value_get (kept, "groups") : NULL;
  const LatheValue *items = lathe_value_get (fields, "items");
  g_autoptr (LatheValue) model = describe (self, view, &groups);
  Baked baked = { NULL, NULL, { lathe_export_find_gid, self->export } };
  gboolean has_image = lathe_value_get (fields, "image") != NULL;

  if (add_ruled_layer (self, view, &model, groups))
    return;

  baked.planes = g_ptr_array_new ();
  baked.objects = items != NULL ? lathe_value_new_array () : NULL;

  /* This layer is an IntGrid. */
  if (lathe_value_get (model, "values") != NULL && view->layer->planes->len > 0)
    g_ptr_array_add (baked.planes, lathe_cells_copy (view->layer->planes->pdata[0]));
  else if (view->columns > 0 && !(view->hidden && lathe_value_get (kept, "values") != NULL))
    bake_layer (self, &baked, view);

  if (has_image)
    {
      LatheValue *layer = new_layer (model, "imagelayer");

      lathe_export_set_image (self->export, &layer, lathe_value_get (fields, "image"));
      lathe_map_copy_member (&layer, "repeatx", fields, "repeat_x");
      lathe_map_copy_member (&layer, "repeaty", fields, "repeat_y");
      nest (&self->layers, groups, 0, layer);
    }

  LATHE_EACH_VALUE (item, items)
    {
      LatheTile tile = lathe_tile_from_value (lathe_value_get (item, "tile"));
      LatheValue *object =
        lathe_item_to_map_object (item, lathe_memo_get (&baked.gids, tile),
                                  lathe_project_find_art (self->export->project, LATHE_ART_TILESETS,
                                                          LATHE_TILE_TILESET (tile)));

      if (!self->mapped)
        lathe_value_set (&object, "ldtk", NULL);

      lathe_value_append (&baked.objects, object);
    }

  if (add_baked (self, &baked, model, groups) == 0 && !has_image
      && lathe_map_word_in (lathe_value_get_text (kept, "type", ""), "imagelayer group"))
    nest (&self->layers, groups, 0, lathe_value_ref (model));
}

void
lathe_export_art_layers (LatheLevelExport *self, LatheLayerPlace place)
{
  for (guint i = 0; i < lathe_level_get_art_layers (self->level)->len; i++)
    {
      LatheLayerView view;

      lathe_layer_view_init (&view, self->level, i);
      if (view.place == place)
        add_art_layer (self, &view);
    }
}

static int
read_terrain (const void *source, LatheCell cell)
{
  const LatheLevel *level = source;
  char symbol = lathe_level_get_terrain (level, cell);

  if (!lathe_rect_contains (lathe_level_get_bounds (level), cell))
    return LATHE_OUTSIDE;

  return symbol == lathe_level_get_rules (level)->schema->blank ? 0 : (guint8) symbol;
}

gboolean
lathe_export_worn_terrain (LatheLevelExport *self)
{
  const LatheRuleSet *rules = lathe_level_get_rules (self->level);
  LatheLayerView view = { .grid = { self->grid.tile_width, self->grid.tile_height },
                          .columns = lathe_level_get_width (self->level),
                          .rows = lathe_level_get_height (self->level) };
  Baked baked = { NULL, NULL, { lathe_export_find_gid, self->export } };
  g_autoptr (LatheValue) model = NULL;
  LatheTile skins[256] = { 0 };
  gboolean wears_sets = FALSE;
  GArray *chosen = NULL;

  LATHE_EACH (terrain, rules->schema->terrains)
    {
      LatheTile skin = lathe_skin_find (self->export->project, self->level, rules->id,
                                        LATHE_SKIN_TERRAIN, terrain->id);

      skins[(guint8) terrain->symbol] = skin;
      wears_sets |= skin != 0 && LATHE_TILE_TILESET (skin) == 0;
    }

  if (!wears_sets || !lathe_level_is_terrain_shown (self->level))
    return FALSE;

  lathe_value_set_text (&model, "name", "Terrain art"); /* untranslated */
  lathe_value_set_bool (&model, "locked", TRUE);
  lathe_map_add_property (&model, LATHE_OWN ("role"), lathe_value_new_text ("preview"));
  if (self->export->editor == LATHE_EDITOR_LDTK && lathe_export_skin_rules (self, skins, &model))
    chosen = g_array_new (FALSE, FALSE, sizeof (LatheLayerTile));
  else
    baked.planes = g_ptr_array_new ();

  LATHE_EACH_CELL (cell, LATHE_RECT (0, 0, view.columns, view.rows))
    {
      LatheTileStack stack;

      stack.count = 0;
      lathe_art_resolve (self->export->art,
                         skins[(guint8) lathe_level_get_terrain (self->level, cell)], read_terrain,
                         self->level, cell, &stack);
      for (guint i = 0; i < stack.count; i++)
        {
          LatheLayerTile tile = { cell, stack.items[i] };

          if (chosen != NULL)
            g_array_append_val (chosen, tile);
          else
            bake_tile (self, &baked, &view, &tile, TRUE);
        }
    }

  if (chosen == NULL)
    return add_baked (self, &baked, model, NULL) > 0;

  add_auto_layer (self, model, chosen);
  return TRUE;
}
