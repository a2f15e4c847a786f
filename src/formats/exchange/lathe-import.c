/* Builds a project from maps: a level for each, or for each group that an export marked as one. */

#include "formats/exchange/lathe-import.h"

#include "document/lathe-catalog.h"
#include "formats/exchange/lathe-map-properties.h"

#define READ_KEYS                                                                                  \
  "type version tiledversion width height layers tilesets properties backgroundcolor nextlayerid nextobjectid compressionlevel infinite"

LatheImport *
lathe_import_new (LatheTransfer *transfer)
{
  LatheImport *self = g_new0 (LatheImport, 1);

  self->transfer = transfer;
  self->project = lathe_project_new ();
  self->images =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) lathe_value_unref);
  return self;
}

void
lathe_import_free (LatheImport *self)
{
  g_clear_pointer (&self->project, lathe_project_unref);
  g_clear_pointer (&self->tilesets, lathe_value_unref);
  g_hash_table_unref (self->images);
  g_free (self);
}

LatheProject *
lathe_import_finish (LatheImport *self)
{
  g_autofree char *stem = lathe_transfer_dup_stem (self->transfer);

  if (lathe_project_get_field (self->project, "title") == NULL)
    lathe_project_set_field (self->project, "title", lathe_value_new_text (stem));

  /* An export of ours has brought its skins. */
  if (!self->has_fields)
    lathe_project_wear_map_tiles (self->project, TRUE);

  return g_steal_pointer (&self->project);
}

/* A project that remembers a mapping serves as a mapping file too. */
static const LatheValue *
get_given_mapping (LatheImport *self)
{
  const LatheValue *given = lathe_transfer_get_option (self->transfer, "mapping");

  if (lathe_value_get (given, "format") != NULL)
    return lathe_value_get (lathe_value_get (given, LATHE_KEPT), "mapping");

  return given;
}

gboolean
lathe_import_take_project_fields (LatheImport *self, const LatheValue *tree, GError **error)
{
  g_autoptr (LatheValue) carried =
    self->has_fields ? NULL : lathe_map_dup_json_property (tree, LATHE_OWN ("project"));
  g_autoptr (LatheValue) fields = lathe_map_without (carried, "format version levels tilesets");

  if (!self->has_fields && carried == NULL
      && lathe_map_get_property (tree, LATHE_OWN ("project")) != NULL)
    return lathe_malformed (error, _ ("The property “%s” must hold a JSON object"),
                            LATHE_OWN ("project"));

  self->has_fields |= carried != NULL;
  lathe_map_underlay (lathe_project_edit_fields (self->project), fields);
  if (get_given_mapping (self) != NULL)
    lathe_project_set_mapping (self->project, get_given_mapping (self));

  return TRUE;
}

static const LatheRuleSet *
choose_rules (LatheImport *self, const LatheMap *map, const LatheValue *owner, GError **error)
{
  const char *id = lathe_map_get_text_property (owner, LATHE_OWN ("rules"));
  LatheMapGrid grid = lathe_map_grid_of (map->tree);
  const LatheRuleSet *rules;

  if (id == NULL)
    id = lathe_value_get_text (lathe_project_get_mapping (self->project), "rules", NULL);

  for (guint i = 0; id == NULL && grid.hexagonal && i < lathe_catalog_count (); i++)
    if (lathe_catalog_get (i)->schema->grid == LATHE_GRID_HEX)
      id = lathe_catalog_get (i)->id;

  rules = id != NULL ? lathe_catalog_find (id) : lathe_catalog_get (0);
  if (rules == NULL)
    g_set_error (error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED, _ ("There is no rule set “%s”"), id);
  else if (grid.hexagonal
           && (rules->schema->grid != LATHE_GRID_HEX || grid.stagger_x || grid.stagger_even))
    lathe_transfer_warn (
      self->transfer,
      _ (
        "The hexagons of “%s” are shown and painted as they are, but the game’s cells do not line up with them."),
      map->name);

  return rules;
}

/* A level in a group is as large as its terrain. */
static const LatheValue *
find_extent (const LatheMap *map, const LatheValue *owner)
{
  LATHE_EACH_VALUE (layer, lathe_value_get (owner, "layers"))
    if (owner != map->tree && lathe_map_get_block (map, layer) != NULL
        && g_strcmp0 (lathe_map_get_text_property (layer, LATHE_OWN ("role")), "terrain") == 0)
      return layer;

  return map->tree;
}

static void
read_fields (LatheLevel *level, const LatheMap *map, const LatheValue *owner)
{
  gboolean ours = lathe_map_get_property (owner, LATHE_OWN ("rules")) != NULL;
  gboolean mapped =
    !ours || lathe_value_as_bool (lathe_map_get_property (owner, LATHE_OWN ("mapped")), FALSE);
  const char *title = lathe_map_get_text_property (owner, LATHE_OWN ("title"));
  g_autoptr (LatheValue) carried = lathe_map_dup_json_property (owner, LATHE_OWN ("level"));
  g_autoptr (LatheValue) fields =
    lathe_map_without (carried, "id rules terrain heights objects art " LATHE_KEPT);
  g_autoptr (LatheValue) settings = NULL;
  LatheValue **own = lathe_level_edit_fields (level);

  lathe_value_set_text (own, "title",
                        title != NULL && *title != '\0' ? title
                        : ours                          ? NULL
                                                        : map->name);
  lathe_map_decode_values (owner, lathe_level_get_rules (level)->schema->settings, &settings, TRUE);
  lathe_map_copy_member (&fields, "properties", settings, "properties");
  lathe_value_set (&settings, "properties", NULL);
  if (lathe_value_count (settings) > 0)
    lathe_value_set (own, "settings", g_steal_pointer (&settings));

  lathe_map_overlay (own, fields);
  if (mapped)
    {
      LatheValue *kept = lathe_map_without (map->tree, READ_KEYS);

      if (!lathe_map_grid_of (kept).hexagonal)
        {
          lathe_value_set (&kept, "orientation", NULL);
          lathe_value_set (&kept, "tilewidth", NULL);
          lathe_value_set (&kept, "tileheight", NULL);
        }

      lathe_value_set_bool (&kept, "mapped", TRUE);
      lathe_value_set (own, LATHE_KEPT, kept);
    }
}

static gboolean
has_picture (const LatheLevel *level)
{
  const GPtrArray *layers = lathe_level_get_art_layers (level);

  for (guint i = 0; i < layers->len; i++)
    {
      const LatheArtLayer *layer = layers->pdata[i];

      if (!lathe_value_get_bool (layer->fields, "hidden", FALSE)
          && (lathe_value_get (layer->fields, "image") != NULL
              || lathe_value_count (lathe_value_get (layer->fields, "looks")) > 0
              || (layer->planes->len > 0 && lathe_value_get (layer->fields, "follows") == NULL
                  && !lathe_cells_is_blank (layer->planes->pdata[0]))))
        return TRUE;
    }

  return FALSE;
}

/* Whether the map would show nothing without its game, as an IntGrid or a set of shapes does. */
static gboolean
needs_terrain_shown (const LatheLevel *level, const LatheMap *map)
{
  const LatheCells *terrain = lathe_level_get_terrain_cells (level);
  guint8 floor = lathe_level_get_rules (level)->schema->floor;

  if (has_picture (level))
    return FALSE;

  for (int y = 0; y < lathe_cells_get_height (terrain); y++)
    {
      const guint8 *row = lathe_cells_get_row (terrain, y);

      if (row[0] != floor || memcmp (row, row + 1, lathe_cells_get_width (terrain) - 1) != 0)
        return TRUE;
    }

  return lathe_value_count (lathe_level_get_objects (level)) > 0
         || lathe_value_get (map->tree, "ldtk") != NULL;
}

static void
set_art_settings (LatheLevel *level, const LatheMap *map, gboolean ours)
{
  LatheMapGrid grid = lathe_map_grid_of (map->tree);
  gboolean on_hexes = lathe_level_get_rules (level)->schema->grid == LATHE_GRID_HEX;
  LatheValue **settings;

  if (ours && lathe_level_get_art_layers (level)->len == 0 && !lathe_level_is_mapped (level))
    return;

  lathe_level_set_cell_pixels (level, on_hexes ? LATHE_CELL (grid.tile_width, grid.tile_height)
                                               : LATHE_CELL ((int) grid.step_x, (int) grid.step_y));
  settings = lathe_value_edit (lathe_level_edit_fields (level), "art_settings");
  lathe_map_copy_member (settings, "background", map->tree, "backgroundcolor");
}

static gboolean
apply_mapping (LatheLevelImport *self, GError **error)
{
  const LatheProject *project = self->import->project;
  g_autoptr (LatheMapper) mapper = lathe_mapper_new (project, lathe_level_get_rules (self->level),
                                                     lathe_project_get_mapping (project));
  g_autoptr (LatheCells) derived = NULL;
  int width = lathe_level_get_width (self->level);

  if (!lathe_mapper_take_objects (mapper, self->level, &self->import->allowance, error))
    return FALSE;

  derived = lathe_mapper_derive_terrain (mapper, self->level);
  for (int y = 0; y < lathe_level_get_height (self->level); y++)
    {
      const guint8 *painted = lathe_cells_get_row (self->painted, y);
      const guint8 *meant = lathe_cells_get_row (derived, y);
      guint8 *row = lathe_cells_edit_row (lathe_level_edit_terrain_cells (self->level), y);

      for (int x = 0; x < width; x++)
        row[x] = painted[x] != 0 ? painted[x] : meant[x];
    }

  lathe_mapper_link_auto_layers (mapper, self->level, lathe_level_get_terrain_cells (self->level));
  return TRUE;
}

static gboolean
add_level (LatheImport *self,
           LatheMap *map,
           const guint *numbers,
           const LatheValue *owner,
           GError **error)
{
  const LatheRuleSet *rules = choose_rules (self, map, owner, error);
  const char *id = lathe_map_get_text_property (owner, LATHE_OWN ("id"));
  gboolean ours = lathe_map_get_property (owner, LATHE_OWN ("rules")) != NULL;
  g_autofree char *made_id =
    id == NULL || *id == '\0' ? lathe_project_make_id (self->project, map->name) : NULL;
  gint64 width = lathe_value_get_int (find_extent (map, owner), "width", 0);
  gint64 height = lathe_value_get_int (find_extent (map, owner), "height", 0);
  g_autoptr (LatheLevel) level = NULL;
  g_autoptr (LatheCells) painted = NULL;
  LatheLevelImport work = { self, map, numbers };

  if (rules == NULL
      || !lathe_allowance_spend_area (&self->allowance, LATHE_COST_LEVEL_CELLS, width, height,
                                      error))
    return FALSE;

  if (lathe_project_count_levels (self->project) == LATHE_MAX_LEVELS)
    {
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG, _ ("It exceeds the limit of %d levels"),
                   LATHE_MAX_LEVELS);
      return FALSE;
    }

  work.level = level =
    lathe_level_new (made_id != NULL ? made_id : id, rules->id, (int) width, (int) height);
  work.painted = painted = lathe_cells_new ((int) width, (int) height, 1, 0);
  read_fields (level, map, owner);
  if ((lathe_level_is_mapped (level)
       && !lathe_mapping_check (get_given_mapping (self), rules, error))
      || !lathe_import_layers (&work, owner, NULL, error))
    return FALSE;

  set_art_settings (level, map, ours);
  if (!apply_mapping (&work, error))
    return FALSE;

  if (!ours && !needs_terrain_shown (level, map))
    lathe_value_set_bool (lathe_value_edit (lathe_level_edit_fields (level), "art_settings"),
                          "terrain_shown", FALSE);

  lathe_project_append_level (self->project, level);
  return TRUE;
}

gboolean
lathe_import_add_map (LatheImport *self, LatheMap *map, GError **error)
{
  const LatheValue *tilesets = lathe_value_get (map->tree, "tilesets");
  g_autofree guint *numbers = g_new0 (guint, lathe_value_count (tilesets) + 1);
  guint before = lathe_project_count_levels (self->project);

  if (!lathe_import_take_project_fields (self, map->tree, error))
    return FALSE;

  /* Those that bring their number go first, so that it is still free. */
  for (int pass = 0; pass < 2; pass++)
    LATHE_EACH_VALUE (tileset, tilesets)
      {
        if (lathe_map_get_property (tileset, LATHE_OWN ("palette")) != NULL
            || (lathe_map_get_property (tileset, LATHE_OWN ("number")) == NULL) != pass)
          continue;

        if ((numbers[tileset_index] = lathe_import_add_tileset (self, tileset, error)) == 0)
          return FALSE;
      }

  if (!lathe_map_layer_is (map->tree, "map"))
    return TRUE;

  LATHE_EACH_VALUE (group, lathe_value_get (map->tree, "layers"))
    if (lathe_map_get_property (group, LATHE_OWN ("id")) != NULL
        && !add_level (self, map, numbers, group, error))
      return FALSE;

  if (lathe_project_count_levels (self->project) == before)
    return add_level (self, map, numbers, map->tree, error);

  if (lathe_project_count_levels (self->project) - before
      < lathe_value_count (lathe_value_get (map->tree, "layers")))
    lathe_transfer_warn (self->transfer, _ ("Layers that are in no level’s group were left out."));

  return TRUE;
}
