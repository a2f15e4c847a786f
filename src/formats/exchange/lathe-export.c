/* Builds maps from a project's levels.
 *
 * A level made in the studio gets layers for its terrain, heights and objects, painted with a
 * palette. One that was imported from the same editor is still told by its art, so those layers
 * hold only what the designer has changed since. */

#include "formats/exchange/lathe-export.h"

#include <math.h>

#include "formats/exchange/lathe-map-items.h"
#include "formats/exchange/lathe-map-properties.h"

/* For a level that has no art to give it a size. */
#define PLAIN_CELL 32
#define PLAIN_HEX_HEIGHT 36
/* Many more could not be imported again, and finding that out would take gigabytes. */
#define MAX_LEVELS 10000

gboolean
lathe_export_accepts (const LatheProject *project, GError **error)
{
  if (lathe_project_count_levels (project) == 0)
    return lathe_malformed (error, _ ("The project has no level to export"));

  if (lathe_project_count_levels (project) > MAX_LEVELS)
    {
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                   _ ("An export to Tiled or LDtk holds at most %d levels; export a range of them"),
                   MAX_LEVELS);
      return FALSE;
    }

  for (guint i = 0; i < lathe_project_count_levels (project); i++)
    {
      const LatheLevel *level = lathe_project_get_level (project, i);

      if (lathe_level_get_damage (level, NULL) != NULL)
        return lathe_malformed (error, _ ("The level “%s” is damaged: %s"),
                                lathe_level_get_id (level), lathe_level_get_damage (level, NULL));

      if (lathe_level_get_rules (level) == NULL)
        return lathe_malformed (error, _ ("There is no rule set “%s”"),
                                lathe_level_get_rules_id (level));

      if (lathe_rect_is_empty (lathe_level_get_bounds (level)))
        return lathe_malformed (error, _ ("The level “%s” has no cells"),
                                lathe_level_get_id (level));
    }

  return TRUE;
}

LatheExport *
lathe_export_new (LatheTransfer *transfer, const LatheProject *project, LatheEditor editor)
{
  LatheExport *self = g_new0 (LatheExport, 1);

  self->transfer = transfer;
  self->project = project;
  self->editor = editor;
  self->art = lathe_art_new (project);
  self->palettes = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_palette_free);
  self->images =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  lathe_export_list_tilesets (self);
  return self;
}

void
lathe_export_free (LatheExport *self)
{
  lathe_art_unref (self->art);
  lathe_value_unref (self->tilesets);
  g_ptr_array_unref (self->palettes);
  g_hash_table_unref (self->images);
  g_free (self);
}

static gboolean
goes_home (LatheExport *self, const LatheLevel *level)
{
  gboolean from_ldtk = lathe_value_get (lathe_level_get_field (level, LATHE_KEPT), "ldtk") != NULL;

  if (from_ldtk
      && lathe_value_get (lathe_project_get_field (self->project, LATHE_KEPT), "ldtk") == NULL)
    return FALSE;

  return lathe_level_is_mapped (level) && from_ldtk == (self->editor == LATHE_EDITOR_LDTK);
}

/* The members of a map that say where its cells are. */
static LatheValue *
describe_grid (LatheExport *self, const LatheLevel *level)
{
  LatheMapGrid grid = lathe_level_get_map_grid (level);
  LatheValue *node = NULL;

  if (lathe_level_get_art_layers (level)->len == 0
      && lathe_level_get_field (level, "art_settings") == NULL
      && lathe_project_get_field (self->project, "skins") == NULL)
    {
      grid.tile_width = PLAIN_CELL;
      grid.tile_height = grid.hexagonal ? PLAIN_HEX_HEIGHT : PLAIN_CELL;
      grid.side = PLAIN_HEX_HEIGHT / 2;
    }

  if (self->editor == LATHE_EDITOR_LDTK)
    {
      if (grid.hexagonal || grid.tile_width != grid.tile_height)
        lathe_transfer_warn (self->transfer,
                             _ ("LDtk has only square cells, so “%s” looks different there."),
                             lathe_level_get_id (level));

      grid.hexagonal = FALSE;
      grid.tile_height = grid.tile_width;
    }

  lathe_value_set_text (&node, "orientation", grid.hexagonal ? "hexagonal" : "orthogonal");
  lathe_value_set_int (&node, "tilewidth", grid.tile_width);
  lathe_value_set_int (&node, "tileheight", grid.tile_height);
  if (grid.hexagonal)
    {
      lathe_value_set_int (&node, "hexsidelength", grid.side);
      lathe_value_set_text (&node, "staggeraxis", grid.stagger_x ? "x" : "y");
      lathe_value_set_text (&node, "staggerindex", grid.stagger_even ? "even" : "odd");
    }

  return node;
}

static LatheValue *
new_game_layer (const char *type, const char *name, const char *role)
{
  LatheValue *layer = NULL;

  lathe_value_set_text (&layer, "type", type);
  lathe_value_set_text (&layer, "name", name);
  lathe_map_add_property (&layer, LATHE_OWN ("role"), lathe_value_new_text (role));
  return layer;
}

/* The palette's tiles for the cells that differ from BASE, which an import will assume. */
static LatheValue *
paint_layer (LatheLevelExport *self,
             const LatheCells *cells,
             const LatheCells *base,
             gboolean heights)
{
  int width = lathe_cells_get_width (cells);
  LatheCells *block = lathe_cells_new (width, lathe_cells_get_height (cells), sizeof (guint32), 0);
  LatheValue *layer =
    new_game_layer ("tilelayer", heights ? "Heights" : "Terrain", heights ? "heights" : "terrain");
  guint32 first_gid;
  const LathePalette *palette = lathe_export_use_palette (
    self->export, self->map, lathe_level_get_rules (self->level), &first_gid);
  char blank = palette->rules->schema->blank;
  /* Blank terrain is left empty only where it is nothing to stand on or to see. */
  gboolean paints_all = !heights && !self->mapped && blank != ' ';

  for (int y = 0; y < lathe_cells_get_height (cells); y++)
    {
      const guint8 *row = lathe_cells_get_row (cells, y);
      const guint8 *assumed = lathe_cells_get_row (base, y);

      for (int x = 0; x < width; x++)
        if (row[x] != assumed[x] || paints_all)
          lathe_cells_set (block, LATHE_CELL (x, y),
                           first_gid
                             + palette->ids[heights ? LATHE_PALETTE_HEIGHT + row[x] : row[x]]);
    }

  lathe_value_set_text (&layer, "palette",
                        self->export->editor == LATHE_EDITOR_LDTK ? palette->rules->id : NULL);
  lathe_map_attach_block (self->map, &layer, block);
  return layer;
}

static gboolean
cells_differ (const LatheCells *a, const LatheCells *b)
{
  for (int y = 0; y < lathe_cells_get_height (a); y++)
    if (memcmp (lathe_cells_get_row (a, y), lathe_cells_get_row (b, y), lathe_cells_get_width (a))
        != 0)
      return TRUE;

  return FALSE;
}

static void
add_ground (LatheLevelExport *self, const LatheCells *assumed, gboolean always)
{
  const LatheCells *terrain = lathe_level_get_terrain_cells (self->level);
  const LatheCells *heights = lathe_level_get_height_cells (self->level);
  g_autoptr (LatheCells) flat =
    lathe_cells_new (lathe_cells_get_width (terrain), lathe_cells_get_height (terrain), 1, 1);
  gboolean has_preview = lathe_export_worn_terrain (self);

  if (always || cells_differ (terrain, assumed))
    {
      LatheValue *layer = paint_layer (self, terrain, assumed, FALSE);

      if (has_preview || (!self->mapped && !lathe_level_is_terrain_shown (self->level)))
        lathe_value_set_real (&layer, "opacity", 0.25);

      lathe_value_append (&self->layers, layer);
    }

  if (lathe_level_get_rules (self->level)->schema->has_heights
      && (!self->mapped || cells_differ (heights, flat)))
    lathe_value_append (&self->layers, paint_layer (self, heights, flat, TRUE));
}

static void
add_objects (LatheLevelExport *self)
{
  const LatheRuleSet *rules = lathe_level_get_rules (self->level);
  LatheValue *layer = new_game_layer ("objectgroup", "Objects", "objects");
  guint32 first_gid;
  const LathePalette *palette =
    lathe_export_use_palette (self->export, self->map, rules, &first_gid);

  /* Raising and lowering an object in the editor then changes when it acts. */
  lathe_value_set_text (&layer, "draworder", "index");
  LATHE_EACH_VALUE (object, lathe_level_get_objects (self->level))
    {
      const char *type = lathe_object_get_type_id (object);
      int icon = lathe_palette_find_object (palette, object);
      LatheValue *node = NULL;
      LatheCell span;
      double x, y;

      lathe_value_set_text (&node, "type", type);
      span = lathe_object_encode (&node, object, self->export->project, rules->schema);
      lathe_map_grid_get_corner (&self->grid, lathe_object_get_cell (object), &x, &y);
      if (icon >= 0)
        lathe_value_set_int (&node, "gid", first_gid + icon);
      if (*type == '\0')
        lathe_map_add_property (&node, LATHE_OWN ("untyped"), lathe_value_new_bool (TRUE));

      lathe_value_set (&node, "x", lathe_map_new_number (x));
      lathe_value_set (
        &node, "y", lathe_map_new_number (y + (icon >= 0 ? span.y * self->grid.tile_height : 0)));
      lathe_value_set_int (&node, "width", (gint64) span.x * self->grid.tile_width);
      lathe_value_set_int (&node, "height", (gint64) span.y * self->grid.tile_height);
      lathe_value_append (lathe_value_edit (&layer, "objects"), node);
    }

  lathe_value_append (&self->layers, layer);
}

static void
add_properties (LatheLevelExport *self, LatheValue **owner)
{
  const LatheValue *fields = lathe_level_get_fields (self->level);
  const LatheRuleSet *rules = lathe_level_get_rules (self->level);
  g_autoptr (LatheValue) values = lathe_map_without (lathe_value_get (fields, "settings"), "");
  g_autoptr (LatheValue) rest = lathe_map_without (fields, "title properties " LATHE_KEPT);

  if (lathe_value_get_kind (lathe_value_get (fields, "settings")) == LATHE_VALUE_OBJECT)
    lathe_value_set (&rest, "settings", NULL);

  lathe_map_add_property (owner, LATHE_OWN ("id"),
                          lathe_value_new_text (lathe_level_get_id (self->level)));
  lathe_map_add_property (owner, LATHE_OWN ("title"),
                          lathe_value_new_text (lathe_value_get_text (fields, "title", "")));
  lathe_map_add_property (owner, LATHE_OWN ("rules"), lathe_value_new_text (rules->id));
  if (self->mapped)
    lathe_map_add_property (owner, LATHE_OWN ("mapped"), lathe_value_new_bool (TRUE));

  lathe_map_copy_member (&values, "properties", fields, "properties");
  lathe_map_encode_values (owner, rules->schema->settings, values, !self->mapped);
  lathe_map_add_json_property (owner, LATHE_OWN ("level"), rest);
}

static gboolean
is_all_under (const LatheLevel *level)
{
  for (guint i = 0; i < lathe_level_get_art_layers (level)->len; i++)
    {
      LatheLayerView view;

      lathe_layer_view_init (&view, level, i);
      if (view.place != LATHE_PLACE_UNDER)
        return FALSE;
    }

  return TRUE;
}

/* Art that was painted since the import may mean objects that the level does not have. */
static gboolean
art_tells_the_truth (LatheLevelExport *self, LatheMapper *mapper)
{
  g_autoptr (LatheLevel) trial = lathe_level_copy (self->level);
  LatheAllowance allowance = { 0 };

  return lathe_export_keeps_art (self)
         && lathe_mapper_take_objects (mapper, trial, &allowance, NULL)
         && lathe_value_count (lathe_level_get_objects (trial))
              == lathe_value_count (lathe_level_get_objects (self->level));
}

/* OWNER is the map, or a group in it. */
static void
add_level (LatheExport *self,
           LatheMap *map,
           LatheValue **owner,
           const LatheLevel *original,
           gboolean alone)
{
  const LatheRuleSet *rules = lathe_level_get_rules (original);
  g_autoptr (LatheMapper) mapper =
    lathe_mapper_new (self->project, rules, lathe_project_get_mapping (self->project));
  g_autoptr (LatheLevel) level = lathe_level_copy (original);
  g_autoptr (LatheCells) assumed = NULL;
  LatheLevelExport work = { self,
                            map,
                            lathe_map_grid_of (map->tree),
                            level,
                            goes_home (self, original),
                            lathe_value_new_array () };
  gboolean always;

  work.mapped = work.mapped && art_tells_the_truth (&work, mapper);
  always = !work.mapped || !alone || !is_all_under (level);
  if (work.mapped)
    {
      lathe_mapper_write_numbers (mapper, level);
      assumed = lathe_mapper_derive_terrain (mapper, level);
      lathe_mapper_return_objects (mapper, level, TRUE);
    }
  else
    assumed = lathe_cells_new (lathe_level_get_width (level), lathe_level_get_height (level), 1,
                               (guint8) rules->schema->blank);

  lathe_export_art_layers (&work, LATHE_PLACE_UNDER);
  add_ground (&work, assumed, always);
  lathe_export_art_layers (&work, LATHE_PLACE_GROUND);
  if (always || lathe_value_count (lathe_level_get_objects (level)) > 0)
    add_objects (&work);

  lathe_export_art_layers (&work, LATHE_PLACE_OVER);
  add_properties (&work, owner);
  lathe_value_set (owner, "layers", work.layers);
}

/* Gives an id to each layer or object that has none of its own. A first pass, with no SEEN, finds
 * the first one that is free. */
static void
number (LatheValue **owner, const char *list, GHashTable *seen, int *next)
{
  for (size_t i = 0; i < lathe_value_count (lathe_value_get (*owner, list)); i++)
    {
      int id = lathe_map_get_int (lathe_value_at (lathe_value_get (*owner, list), i), "id", 0);

      if (seen == NULL)
        *next = MAX (*next, id + 1);
      else if (id <= 0 || !g_hash_table_add (seen, GINT_TO_POINTER (id)))
        lathe_value_set_int (lathe_value_edit_at (lathe_value_edit (owner, list), i), "id",
                             (*next)++);
    }

  for (size_t i = 0; i < lathe_value_count (lathe_value_get (*owner, "layers")); i++)
    number (lathe_value_edit_at (lathe_value_edit (owner, "layers"), i), list, seen, next);
}

static void
number_all (LatheMap *map, const char *list, const char *counter)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  int next = 1;

  number (&map->tree, list, NULL, &next);
  number (&map->tree, list, seen, &next);
  lathe_value_set_int (&map->tree, counter, next);
}

static void
start_map (LatheExport *self,
           LatheMap *map,
           const LatheLevel *level,
           const LatheValue *grid,
           gboolean alone)
{
  const GPtrArray *layers = lathe_level_get_art_layers (level);
  const char *order = "right-down";
  g_autoptr (LatheValue) kept = lathe_map_without (lathe_level_get_field (level, LATHE_KEPT),
                                                   alone ? "mapped" : "mapped origin world");

  for (guint i = 0; i < layers->len; i++)
    order = lathe_value_get_text (((LatheArtLayer *) layers->pdata[i])->fields, "order", order);

  lathe_value_set_text (&map->tree, "type", "map");
  lathe_value_set_text (&map->tree, "version", "1.8");
  lathe_map_overlay (&map->tree, grid);
  lathe_value_set_text (&map->tree, "renderorder", order);
  lathe_value_set_int (&map->tree, "width", 1);
  lathe_value_set_int (&map->tree, "height", 1);
  lathe_value_set_bool (&map->tree, "infinite", FALSE);
  lathe_map_copy_member (&map->tree, "backgroundcolor",
                         lathe_level_get_field (level, "art_settings"), "background");
  if (goes_home (self, level))
    lathe_map_underlay (&map->tree, kept);

  lathe_value_set (&map->tree, "tilesets", lathe_value_ref (self->tilesets));
}

static void
add_project_fields (LatheExport *self, LatheMap *map)
{
  g_autoptr (LatheValue) fields =
    lathe_map_without (lathe_project_get_fields (self->project), "tilesets " LATHE_KEPT);
  const LatheValue *mapping = lathe_project_get_mapping (self->project);

  if (mapping != NULL)
    lathe_value_set (lathe_value_edit (&fields, LATHE_KEPT), "mapping", lathe_value_ref (mapping));

  lathe_map_add_json_property (&map->tree, LATHE_OWN ("project"), fields);
}

static gboolean
has_layers (const LatheLevel *level)
{
  return lathe_level_get_art_layers (level)->len > 0;
}

/* The first level with art, whose cells the others take on. */
static const LatheLevel *
find_leader (const LatheProject *project, guint first, guint count)
{
  for (guint i = first; i < first + count; i++)
    if (has_layers (lathe_project_get_level (project, i)))
      return lathe_project_get_level (project, i);

  return lathe_project_get_level (project, first);
}

LatheMap *
lathe_export_make_map (LatheExport *self, guint first, guint count, GError **error)
{
  const LatheLevel *leader = find_leader (self->project, first, count);
  g_autoptr (LatheMap) map = lathe_map_new (lathe_level_get_id (leader));
  g_autoptr (LatheValue) shared = describe_grid (self, leader);
  LatheMapGrid grid = lathe_map_grid_of (shared);
  guint across = (guint) ceil (sqrt (count));
  LatheCell size = { 1, 1 };

  start_map (self, map, leader, shared, count == 1);
  for (guint i = first; i < first + count; i++)
    {
      const LatheLevel *level = lathe_project_get_level (self->project, i);
      g_autoptr (LatheValue) own = describe_grid (self, level);

      if (has_layers (level) || lathe_level_is_mapped (level)
            ? !lathe_value_equal (own, shared)
            : lathe_map_grid_of (own).hexagonal != grid.hexagonal)
        {
          g_set_error (
            error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED,
            _ (
              "The levels “%s” and “%s” have different grids, so one map cannot hold both. Export a .world instead"),
            lathe_level_get_id (leader), lathe_level_get_id (level));
          return NULL;
        }

      size = LATHE_CELL (MAX (size.x, lathe_level_get_width (level)),
                         MAX (size.y, lathe_level_get_height (level)));
    }

  lathe_value_set_int (&map->tree, "width", size.x);
  lathe_value_set_int (&map->tree, "height", size.y);
  for (guint i = 0; i < count; i++)
    {
      const LatheLevel *level = lathe_project_get_level (self->project, first + i);
      guint row = i / across;
      LatheValue *group = NULL;

      if (!lathe_transfer_advance (self->transfer, first + i,
                                   lathe_project_count_levels (self->project), error))
        return NULL;

      add_level (self, map, count > 1 ? &group : &map->tree, level, count == 1);
      if (group == NULL)
        continue;

      lathe_value_set_text (&group, "type", "group");
      lathe_value_set_text (&group, "name", lathe_level_get_id (level));
      lathe_value_set (&group, "offsetx",
                       lathe_map_new_number (grid.step_x * (size.x + 2) * (i % across)));
      lathe_value_set (&group, "offsety", lathe_map_new_number (grid.step_y * (size.y + 2) * row));
      lathe_value_append (lathe_value_edit (&map->tree, "layers"), group);
    }

  /* Each of Tiled's maps can be opened alone. */
  if (first == 0 || self->editor == LATHE_EDITOR_TILED)
    add_project_fields (self, map);

  number_all (map, "layers", "nextlayerid");
  number_all (map, "objects", "nextobjectid");
  return g_steal_pointer (&map);
}
