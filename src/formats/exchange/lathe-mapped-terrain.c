/* Works out the terrain that a level's art means, and writes changes to it back. */

#include <math.h>

#include "document/art/lathe-auto-layer.h"
#include "formats/exchange/lathe-map-items.h"

/* What a cell holds while the layers are read, below any terrain's symbol. */
enum
{
  NOTHING,
  ONLY_ART,
  /* Floor by its layer's name, which gives way to whatever else is in the cell. */
  PLAIN_GROUND,
};

typedef struct
{
  LatheMapper *mapper;
  const LatheValue *layer;
  char floor;
  gboolean has_floor;
} Judge;

static guint32
judge_tile (guint32 tile, gpointer data)
{
  Judge *self = data;
  LatheMeaning meaning = lathe_mapper_judge_tile (self->mapper, self->layer, tile);

  if (meaning.terrain == NULL)
    return ONLY_ART;

  self->has_floor |= meaning.terrain->symbol == self->floor;
  return meaning.terrain->symbol == self->floor && meaning.by_layer
           ? PLAIN_GROUND
           : (guint8) meaning.terrain->symbol;
}

static inline void
lay (guint8 *cell, guint32 code)
{
  if (code > PLAIN_GROUND || code > *cell)
    *cell = code;
}

static void
lay_plane (LatheCells *terrain,
           const LatheLayerView *view,
           const LatheCells *plane,
           LatheMemo *memo)
{
  LatheMapGrid grid = lathe_level_get_map_grid (view->level);
  gboolean aligned = view->grid.width == grid.tile_width && view->grid.height == grid.tile_height
                     && fabs (view->offset.x) * 2 <= grid.step_x
                     && fabs (view->offset.y) * 2 <= grid.step_y;
  int width = lathe_cells_get_width (terrain);
  LatheCell size = lathe_layer_view_get_size (view);
  LatheCell first = lathe_map_grid_find_cell (&grid, view->offset.x, view->offset.y);
  LatheCell last =
    lathe_map_grid_find_cell (&grid, view->offset.x + size.x, view->offset.y + size.y);

  for (int y = MAX (0, first.y - 1); y < MIN (lathe_cells_get_height (terrain), last.y + 2); y++)
    {
      guint8 *row = lathe_cells_edit_row (terrain, y);

      if (aligned && y < lathe_cells_get_height (plane))
        {
          const guint32 *tiles = lathe_cells_get_row (plane, y);
          int shared = MIN (width, lathe_cells_get_width (plane));

          for (int x = lathe_row_is_blank (tiles, shared) ? shared : 0; x < shared; x++)
            lay (&row[x], lathe_memo_get (memo, tiles[x]));
        }

      for (int x = MAX (0, first.x - 1); !aligned && x < MIN (width, last.x + 2); x++)
        {
          LathePoint middle;

          lathe_map_grid_get_corner (&grid, LATHE_CELL (x, y), &middle.x, &middle.y);
          middle.x += grid.tile_width / 2.0;
          middle.y += grid.tile_height / 2.0;
          lay (&row[x], lathe_memo_get (
                          memo, lathe_cells_get (plane, lathe_layer_view_pick (view, middle))));
        }
    }
}

static void
lay_items (LatheCells *terrain, const LatheLevel *level, Judge *judge)
{
  LatheMapGrid grid = lathe_level_get_map_grid (level);

  LATHE_EACH_VALUE (item, lathe_value_get (judge->layer, "items"))
    {
      const LatheTerrain *kind = lathe_mapper_judge_item (judge->mapper, item).terrain;
      LatheRect area;

      if (kind == NULL || lathe_value_get (item, "points") != NULL)
        continue;

      judge->has_floor |= kind->symbol == judge->floor;
      area = lathe_rect_intersect (lathe_item_cover (item, judge->layer, &grid),
                                   lathe_level_get_bounds (level));
      for (int y = area.y; y < area.y + area.height && area.width > 0; y++)
        memset ((guint8 *) lathe_cells_edit_row (terrain, y) + area.x, kind->symbol, area.width);
    }
}

static char
choose (LatheMapper *self, const char *key, char fallback)
{
  const LatheTerrain *terrain = lathe_mapper_judge_name (self, NULL, key).terrain;

  return terrain != NULL ? terrain->symbol : fallback;
}

LatheCells *
lathe_mapper_derive_terrain (LatheMapper *self, const LatheLevel *level)
{
  const LatheSchema *schema = lathe_level_get_rules (level)->schema;
  const GPtrArray *layers = lathe_level_get_art_layers (level);
  int width = lathe_level_get_width (level);
  int height = lathe_level_get_height (level);
  LatheCells *terrain = lathe_cells_new (width, height, 1, (guint8) schema->blank);
  Judge judge = { self, NULL, schema->floor };
  char symbols[PLAIN_GROUND + 1];

  if (!lathe_level_is_mapped (level))
    return terrain;

  for (int y = 0; y < height; y++)
    memset (lathe_cells_edit_row (terrain, y), NOTHING, width);

  for (guint i = 0; i < layers->len; i++)
    {
      const LatheArtLayer *layer = layers->pdata[i];
      LatheMemo memo = { judge_tile, &judge };
      LatheLayerView view;

      if (lathe_value_get_bool (lathe_value_get (layer->fields, LATHE_KEPT), "picture", FALSE))
        continue;

      judge.layer = layer->fields;
      lathe_layer_view_init (&view, level, i);
      for (guint plane = 0; plane < layer->planes->len; plane++)
        lay_plane (terrain, &view, layer->planes->pdata[plane], &memo);

      lay_items (terrain, level, &judge);
    }

  /* A map that marks only its walls means floor everywhere else. */
  symbols[NOTHING] = choose (self, "empty", judge.has_floor ? schema->blank : schema->floor);
  symbols[ONLY_ART] = choose (self, "other", schema->floor);
  symbols[PLAIN_GROUND] = schema->floor;
  for (int y = 0; y < height; y++)
    {
      guint8 *row = lathe_cells_edit_row (terrain, y);

      for (int x = 0; x < width; x++)
        if (row[x] <= PLAIN_GROUND)
          row[x] = symbols[row[x]];
    }

  return terrain;
}

/* Returns whether any cell changed. */
static gboolean
write_numbers (LatheMapper *self, LatheLevel *level, LatheArtLayer *layer)
{
  const LatheValue *values =
    lathe_value_get (lathe_value_get (layer->fields, LATHE_KEPT), "values");
  g_autoptr (LatheCells) derived = lathe_mapper_derive_terrain (self, level);
  LatheCells *plane = layer->planes->pdata[0];
  guint32 numbers[256] = { 0 };
  gboolean changed = FALSE;

  for (size_t i = lathe_value_count (values); i-- > 0 && lathe_value_key_at (values, i) != NULL;)
    {
      guint32 number = g_ascii_strtoull (lathe_value_key_at (values, i), NULL, 10) & LATHE_MAX_SLOT;
      const LatheTerrain *terrain = lathe_mapper_judge_tile (self, layer->fields, number).terrain;

      if (terrain != NULL)
        numbers[(guint8) terrain->symbol] = number;
    }

  for (int y = 0; y < lathe_level_get_height (level); y++)
    for (int x = 0; x < lathe_level_get_width (level); x++)
      {
        LatheCell cell = { x, y };
        guint8 symbol = lathe_level_get_terrain (level, cell);
        guint32 old = lathe_cells_get (plane, cell);

        if (symbol == lathe_cells_get (derived, cell) || old == numbers[symbol]
            || (old != 0 && lathe_mapper_judge_tile (self, layer->fields, old).terrain == NULL))
          continue;

        lathe_cells_set (plane, cell, numbers[symbol]);
        changed = TRUE;
      }

  return changed;
}

void
lathe_mapper_write_numbers (LatheMapper *self, LatheLevel *level)
{
  GPtrArray *layers = lathe_level_edit_art_layers (level);

  for (guint i = 0; i < layers->len; i++)
    {
      LatheArtLayer *layer = layers->pdata[i];

      if (lathe_value_get (lathe_value_get (layer->fields, LATHE_KEPT), "values") != NULL
          && layer->planes->len > 0 && lathe_value_get (layer->fields, "grid") == NULL
          && write_numbers (self, level, layer))
        lathe_value_set_bool (lathe_value_edit (&layer->fields, LATHE_KEPT), "changed", TRUE);
    }
}

void
lathe_mapper_link_auto_layers (LatheMapper *self, LatheLevel *level, const LatheCells *terrain)
{
  for (guint i = 0; i < lathe_level_get_art_layers (level)->len; i++)
    {
      LatheArtLayer *layer = lathe_level_edit_art_layers (level)->pdata[i];
      const LatheValue *source =
        lathe_value_get (lathe_value_get (layer->fields, LATHE_KEPT), "source");
      const LatheValue *values = lathe_value_get (lathe_value_get (source, LATHE_KEPT), "values");
      LatheValue *follows;

      if (lathe_value_get_kind (values) != LATHE_VALUE_OBJECT
          || layer->planes->len != LATHE_AUTO_N_PLANES)
        continue;

      follows = lathe_value_new_object ();
      for (size_t j = 0; j < MIN (lathe_value_count (values), LATHE_FIRST_GROUP); j++)
        {
          const char *digits = lathe_value_key_at (values, j);
          const LatheTerrain *meant =
            lathe_mapper_judge_tile (self, source,
                                     g_ascii_strtoull (digits, NULL, 10) & LATHE_MAX_SLOT)
              .terrain;

          if (meant != NULL)
            lathe_value_set (&follows, digits, lathe_value_new_text_sized (&meant->symbol, 1));
        }

      lathe_value_set (&layer->fields, "follows", follows);
      lathe_auto_layer_settle (level, i, terrain);
    }
}
