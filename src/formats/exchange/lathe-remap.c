/* Lists what a mapping can speak of in an imported project, and applies another one to it. */

#include "document/lathe-catalog.h"
#include "formats/exchange/lathe-mapping.h"

static gboolean
is_remappable (const LatheLevel *level)
{
  return lathe_level_is_mapped (level) && lathe_level_get_rules (level) != NULL;
}

/* Only the art means anything under other rules. */
static LatheLevel *
change_rules (const LatheLevel *level, const LatheRuleSet *rules)
{
  const GPtrArray *layers = lathe_level_get_art_layers (level);
  LatheLevel *changed =
    lathe_level_new (lathe_level_get_id (level), rules->id, lathe_level_get_width (level),
                     lathe_level_get_height (level));

  lathe_map_overlay (lathe_level_edit_fields (changed), lathe_level_get_fields (level));
  lathe_level_set_field (changed, "settings", NULL);
  lathe_level_set_field (changed, "solution", NULL);
  for (guint i = 0; i < layers->len; i++)
    g_ptr_array_add (lathe_level_edit_art_layers (changed),
                     lathe_art_layer_copy (layers->pdata[i]));

  return changed;
}

static LatheLevel *
remap_level (const LatheProject *project,
             const LatheLevel *level,
             const LatheValue *mapping,
             LatheAllowance *allowance,
             GError **error)
{
  const LatheRuleSet *old_rules = lathe_level_get_rules (level);
  const LatheRuleSet *rules =
    lathe_catalog_find (lathe_value_get_text (mapping, "rules", old_rules->id));
  g_autoptr (LatheMapper) before =
    lathe_mapper_new (project, old_rules, lathe_project_get_mapping (project));
  g_autoptr (LatheMapper) after =
    lathe_mapper_new (project, rules != NULL ? rules : old_rules, mapping);
  g_autoptr (LatheLevel) result = lathe_level_copy (level);
  g_autoptr (LatheCells) was = lathe_mapper_derive_terrain (before, level);
  g_autoptr (LatheCells) now = NULL;
  gboolean same_rules = rules == NULL || rules == old_rules;

  lathe_mapper_return_objects (before, result, FALSE);
  if (!same_rules)
    {
      g_autoptr (LatheLevel) old = g_steal_pointer (&result);

      result = change_rules (old, rules);
    }

  if (!lathe_mapper_take_objects (after, result, allowance, error))
    return NULL;

  now = lathe_mapper_derive_terrain (after, result);
  lathe_mapper_link_auto_layers (after, result, now);
  for (int y = 0; y < lathe_level_get_height (level); y++)
    {
      const guint8 *was_row = lathe_cells_get_row (was, y);
      const guint8 *now_row = lathe_cells_get_row (now, y);
      guint8 *row = lathe_cells_edit_row (lathe_level_edit_terrain_cells (result), y);

      for (int x = 0; x < lathe_level_get_width (level); x++)
        if (!same_rules || row[x] == was_row[x])
          row[x] = now_row[x];
    }

  return g_steal_pointer (&result);
}

LatheProject *
lathe_project_remap (const LatheProject *project, const LatheValue *mapping, GError **error)
{
  g_autoptr (LatheProject) result = lathe_project_copy (project);
  LatheAllowance allowance = { 0 };

  lathe_project_wear_map_tiles (result, FALSE);
  for (guint i = 0; i < lathe_project_count_levels (project); i++)
    {
      const LatheLevel *level = lathe_project_get_level (project, i);
      g_autoptr (LatheLevel) changed = NULL;

      if (!is_remappable (level))
        continue;

      changed = remap_level (project, level, mapping, &allowance, error);
      if (changed == NULL)
        return NULL;

      lathe_project_replace_level (result, i, changed);
    }

  lathe_project_wear_map_tiles (result, TRUE);
  lathe_project_set_mapping (result, mapping);
  return g_steal_pointer (&result);
}

typedef struct
{
  GPtrArray *sources;
  GHashTable *places; /* from section and key to a position in `sources`, plus 1 */
  LatheMapper *mapper;
  const LatheValue *layer;
} Survey;

static void
free_source (gpointer data)
{
  LatheMapSource *source = data;

  g_free (source->key);
  g_free (source);
}

static guint
find_source (Survey *self, const char *section, const char *key, LatheTile tile, gboolean named)
{
  g_autofree char *both = g_strconcat (section, "/", key, NULL);
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, both));

  if (place == 0)
    {
      LatheMapSource source = { section, g_strdup (key),
                                LATHE_TILE_TILESET (tile) != 0 ? tile & ~LATHE_TILE_FLIPS : 0,
                                named };

      g_ptr_array_add (self->sources, g_memdup2 (&source, sizeof source));
      place = self->sources->len;
      g_hash_table_insert (self->places, g_steal_pointer (&both), GUINT_TO_POINTER (place));
    }

  return place;
}

static guint32
find_tile_source (guint32 tile, gpointer data)
{
  Survey *self = data;
  const char *name = lathe_mapper_get_tile_name (self->mapper, self->layer, tile);
  g_autofree char *key = lathe_mapper_dup_tile_key (self->mapper, self->layer, tile);

  return find_source (self, "tiles", name != NULL ? name : key, tile,
                      name != NULL || LATHE_TILE_TILESET (tile) == 0);
}

static void
count_use (Survey *self, guint place)
{
  ((LatheMapSource *) self->sources->pdata[place - 1])->count++;
}

static void
survey_layer (Survey *self, const LatheArtLayer *layer)
{
  LatheMemo memo = { find_tile_source, self };
  guint own = 0;

  self->layer = layer->fields;
  if (lathe_value_get_bool (lathe_value_get (layer->fields, LATHE_KEPT), "picture", FALSE))
    return;

  for (guint i = 0; i < layer->planes->len; i++)
    for (int y = 0; y < lathe_cells_get_height (layer->planes->pdata[i]); y++)
      {
        const guint32 *row = lathe_cells_get_row (layer->planes->pdata[i], y);

        for (int x = 0; x < lathe_cells_get_width (layer->planes->pdata[i]); x++)
          {
            if (row[x] == 0)
              continue;

            if (own == 0)
              own = find_source (self, "layers", lathe_value_get_text (layer->fields, "name", ""),
                                 row[x], TRUE);

            count_use (self, own);
            count_use (self, lathe_memo_get (&memo, row[x]));
          }
      }

  LATHE_EACH_VALUE (item, lathe_value_get (layer->fields, "items"))
    {
      const char *name = lathe_mapper_get_item_name (self->mapper, item);
      LatheTile tile = lathe_tile_from_value (lathe_value_get (item, "tile"));

      if (name != NULL && lathe_value_get (item, "text") == NULL)
        count_use (self, find_source (self, "objects", name, tile, TRUE));
      else if (tile != 0)
        count_use (self, find_tile_source (tile, self));
    }
}

static int
compare_sources (gconstpointer first, gconstpointer second)
{
  static const char sections[] = "objects layers tiles";
  const LatheMapSource *a = *(LatheMapSource *const *) first;
  const LatheMapSource *b = *(LatheMapSource *const *) second;

  if (!g_str_equal (a->section, b->section))
    return (int) (strstr (sections, a->section) - strstr (sections, b->section));

  if (a->named != b->named)
    return b->named - a->named;

  return a->named ? 0 : (a->count < b->count) - (a->count > b->count);
}

GPtrArray *
lathe_project_list_map_sources (const LatheProject *project)
{
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Survey survey = { g_ptr_array_new_with_free_func (free_source), places };

  for (guint i = 0; i < lathe_project_count_levels (project); i++)
    {
      g_autoptr (LatheLevel) level = lathe_level_copy (lathe_project_get_level (project, i));
      g_autoptr (LatheMapper) mapper = NULL;

      if (!is_remappable (level))
        continue;

      mapper = lathe_mapper_new (project, lathe_level_get_rules (level),
                                 lathe_project_get_mapping (project));
      survey.mapper = mapper;
      lathe_mapper_return_objects (mapper, level, FALSE);
      for (guint j = 0; j < lathe_level_get_art_layers (level)->len; j++)
        survey_layer (&survey, lathe_level_get_art_layers (level)->pdata[j]);
    }

  g_ptr_array_sort (survey.sources, compare_sources);
  return survey.sources;
}
