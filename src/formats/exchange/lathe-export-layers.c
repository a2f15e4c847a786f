/* Turns a level's art layers into a map's, with auto-tiles resolved and groups put back. */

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
bake_stack (LatheLevelExport *self,
            Baked *baked,
            const LatheLayerView *view,
            LatheCell cell,
            const LatheTileStack *stack,
            gboolean on_grid)
{
  guint depth = 0;

  for (guint i = 0; i < stack->count; i++)
    {
      const LathePlacedTile *placed = &stack->items[i];
      guint32 gid = lathe_memo_get (&baked->gids, placed->tile);
      g_autoptr (LatheValue) item = NULL;
      const LatheTileset *tileset;
      LathePoint corner;
      LatheRect area;

      if (gid == 0)
        continue;

      if (on_grid && placed->offset.x == 0 && placed->offset.y == 0 && placed->opacity == 1)
        {
          if (depth == baked->planes->len)
            g_ptr_array_add (baked->planes,
                             lathe_cells_new (view->columns, view->rows, sizeof gid, 0));

          lathe_cells_set (baked->planes->pdata[depth++], cell, gid);
          continue;
        }

      tileset = lathe_art_get_tileset (self->export->art, LATHE_TILE_TILESET (placed->tile));
      lathe_tileset_locate (tileset, placed->tile, &area);
      corner = view->layer != NULL
                 ? lathe_layer_view_locate (view, cell)
                 : (LathePoint){ cell.x * self->grid.step_x, cell.y * self->grid.step_y };
      lathe_value_set (&item, "x",
                       lathe_map_new_number (corner.x - view->offset.x + placed->offset.x));
      lathe_value_set (
        &item, "y",
        lathe_map_new_number (corner.y - view->offset.y + placed->offset.y + view->grid.height));
      lathe_value_set_int (&item, "width", area.width);
      lathe_value_set_int (&item, "height", area.height);
      if (placed->opacity != 1)
        lathe_value_set_real (&item, "opacity", placed->opacity);

      lathe_value_append (&baked->objects, lathe_item_to_map_object (item, gid, tileset->value));
    }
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

  return view->auto_set != 0;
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
          && (!fits_map (self, &view) || names_auto_sets (&view)))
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
        LatheTileStack stack = { .count = 0 };

        lathe_layer_view_get_tiles (view, self->export->art, LATHE_CELL (x, y), &stack);
        bake_stack (self, baked, view, LATHE_CELL (x, y), &stack, on_grid);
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
  LatheValue *node = lathe_map_without (kept, self->mapped ? "key groups picture"
                                                           : "key groups picture ldtk values");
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

static void
add_art_layer (LatheLevelExport *self, const LatheLayerView *view)
{
  const LatheValue *fields = view->layer->fields;
  const LatheValue *kept = lathe_value_get (fields, LATHE_KEPT);
  const LatheValue *groups =
    self->export->editor == LATHE_EDITOR_TILED ? lathe_value_get (kept, "groups") : NULL;
  const LatheValue *items = lathe_value_get (fields, "items");
  g_autoptr (LatheValue) model = describe (self, view, &groups);
  Baked baked = { g_ptr_array_new (),
                  items != NULL ? lathe_value_new_array () : NULL,
                  { lathe_export_find_gid, self->export } };
  gboolean has_image = lathe_value_get (fields, "image") != NULL;

  /* LDtk's rules are drawn by the tiles that came with them, so this layer is only an IntGrid. */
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

  LATHE_EACH (terrain, rules->schema->terrains)
    {
      LatheTile skin = lathe_skin_find (self->export->project, self->level, rules->id,
                                        LATHE_SKIN_TERRAIN, terrain->id);

      skins[(guint8) terrain->symbol] = skin;
      wears_sets |= skin != 0 && LATHE_TILE_TILESET (skin) == 0;
    }

  if (!wears_sets || !lathe_level_is_terrain_shown (self->level))
    return FALSE;

  baked.planes = g_ptr_array_new ();
  for (int y = 0; y < view.rows; y++)
    for (int x = 0; x < view.columns; x++)
      {
        LatheTile skin = skins[(guint8) lathe_level_get_terrain (self->level, LATHE_CELL (x, y))];
        LatheTileStack stack = { .count = 0 };

        if (skin != 0)
          lathe_art_resolve (self->export->art, skin, read_terrain, self->level, LATHE_CELL (x, y),
                             &stack);

        bake_stack (self, &baked, &view, LATHE_CELL (x, y), &stack, TRUE);
      }

  lathe_value_set_text (&model, "name", "Terrain art"); /* untranslated */
  lathe_value_set_bool (&model, "locked", TRUE);
  lathe_map_add_property (&model, LATHE_OWN ("role"), lathe_value_new_text ("preview"));
  return add_baked (self, &baked, model, NULL) > 0;
}
