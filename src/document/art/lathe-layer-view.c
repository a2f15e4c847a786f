/* An art layer's fields, the geometry of its grid, and the tiles of its cells. */

#include "document/art/lathe-layer-view.h"

#include <math.h>

#include "document/art/lathe-auto-layer.h"
#include "document/editing/lathe-region.h"

#define DEFAULT_CELL_PIXELS 32
#define HEX_HEIGHT 1.1547005383792515

static const char *const place_ids[] = { "under", "ground", "over" };

LatheCell
lathe_level_get_cell_pixels (const LatheLevel *self)
{
  const LatheValue *settings = lathe_level_get_field (self, "art_settings");

  return LATHE_CELL (
    lathe_art_get_int (settings, "cell_width", DEFAULT_CELL_PIXELS, 1, G_MAXINT16),
    lathe_art_get_int (settings, "cell_height", DEFAULT_CELL_PIXELS, 1, G_MAXINT16));
}

void
lathe_level_set_cell_pixels (LatheLevel *self, LatheCell size)
{
  LatheValue **settings = lathe_value_edit (lathe_level_edit_fields (self), "art_settings");

  lathe_value_set_int (settings, "cell_width", size.x);
  lathe_value_set_int (settings, "cell_height", size.y);
}

gboolean
lathe_level_is_terrain_shown (const LatheLevel *self)
{
  return lathe_value_get_bool (lathe_level_get_field (self, "art_settings"), "terrain_shown", TRUE);
}

guint32
lathe_color_parse (const char *text, guint32 fallback)
{
  guint64 number;
  size_t length;

  if (text == NULL)
    return fallback;

  text += *text == '#';
  length = strlen (text);
  if ((length != 6 && length != 8)
      || !g_ascii_string_to_unsigned (text, 16, 0, G_MAXUINT32, &number, NULL))
    return fallback;

  return (guint32) number | (length == 6 ? 0xff000000u : 0);
}

const char *
lathe_layer_place_get_id (LatheLayerPlace place)
{
  return place_ids[place];
}

static void
take_own_grid (LatheLayerView *self, const LatheValue *value)
{
  LatheLayerGrid *grid = &self->grid;
  const char *stagger = lathe_value_get_text (value, "stagger", "");

  grid->width = lathe_art_get_int (value, "width", grid->width, 1, G_MAXINT16);
  grid->height = lathe_art_get_int (value, "height", grid->height, 1, G_MAXINT16);
  self->box = self->pitch = (LathePoint){ grid->width, grid->height };
  if (*stagger != 'x' && *stagger != 'y')
    return;

  grid->stagger = *stagger;
  grid->even = lathe_value_get_bool (value, "even", FALSE);
  grid->side = lathe_art_get_int (value, "side", 0, 0, G_MAXINT16);

  /* Tiled rounds a staggered grid's sizes down like this. */
  self->box = self->pitch = (LathePoint){ MAX (grid->width & ~1, 2), MAX (grid->height & ~1, 2) };
  if (grid->stagger == 'x')
    self->pitch.x = trunc ((self->box.x - grid->side) / 2) + grid->side;
  else
    self->pitch.y = trunc ((self->box.y - grid->side) / 2) + grid->side;
}

static void
take_level_grid (LatheLayerView *self)
{
  const LatheRuleSet *rules = lathe_level_get_rules (self->level);

  self->box = self->pitch = (LathePoint){ self->grid.width, self->grid.height };
  if (rules != NULL && rules->schema->grid == LATHE_GRID_HEX)
    {
      self->grid.stagger = 'y';
      self->box.y *= HEX_HEIGHT;
      self->pitch.y = self->box.y * 0.75;
      self->grid.side = (int) (self->box.y / 2);
    }
}

void
lathe_layer_view_init (LatheLayerView *self, const LatheLevel *level, guint index)
{
  const LatheArtLayer *layer = g_ptr_array_index (lathe_level_get_art_layers (level), index);
  const LatheValue *fields = layer->fields;
  const char *order = lathe_value_get_text (fields, "order", "");
  LatheCell pixels = lathe_level_get_cell_pixels (level);

  *self = (LatheLayerView){
    .layer = layer,
    .level = level,
    .name = lathe_value_get_text (fields, "name", ""),
    .place = LATHE_PLACE_GROUND,
    .hidden = lathe_value_get_bool (fields, "hidden", FALSE),
    .locked = lathe_value_get_bool (fields, "locked", FALSE),
    .opacity = lathe_art_get_share (fields, "opacity"),
    .offset = { lathe_art_get_distance (fields, "offset_x"),
                lathe_art_get_distance (fields, "offset_y") },
    .tint = lathe_color_parse (lathe_value_get_text (fields, "tint", NULL), 0xffffffff),
    .leftwards = g_str_has_prefix (order, "left"),
    .upwards = g_str_has_suffix (order, "up"),
    .grid = { pixels.x, pixels.y },
    .auto_set = lathe_art_get_int (fields, "auto_set", 0, 0, LATHE_MAX_SLOT),
    .cell_pixels = pixels,
  };

  if (layer->planes->len == LATHE_AUTO_N_PLANES
      && lathe_value_get_kind (lathe_value_get (fields, "follows")) == LATHE_VALUE_OBJECT)
    {
      self->follows = lathe_value_get (fields, "follows");
      self->looks = lathe_value_get (fields, "looks");
      self->looks_for = lathe_value_get_int (fields, "looks_for", -1);
    }

  for (guint place = 0; place < G_N_ELEMENTS (place_ids); place++)
    if (g_str_equal (lathe_value_get_text (fields, "place", ""), place_ids[place]))
      self->place = place;

  if (lathe_value_get (fields, "grid") != NULL)
    take_own_grid (self, lathe_value_get (fields, "grid"));
  else
    take_level_grid (self);

  if (layer->planes->len > 0)
    {
      self->columns = lathe_cells_get_width (layer->planes->pdata[0]);
      self->rows = lathe_cells_get_height (layer->planes->pdata[0]);
    }
  else if (self->auto_set != 0)
    {
      self->columns = lathe_level_get_width (level);
      self->rows = lathe_level_get_height (level);
    }
}

static gboolean
has_cell (const LatheLayerView *self, LatheCell cell)
{
  return lathe_rect_contains (LATHE_RECT (0, 0, self->columns, self->rows), cell);
}

typedef struct
{
  const LatheLayerView *view;
  LatheTile set; /* the auto-tile being resolved */
  char blank;
} Reading;

/* An auto-tile joins its like in any plane, so that one can be stacked on uneven piles. */
static int
read_tiles (const void *source, LatheCell cell)
{
  const Reading *reading = source;
  const GPtrArray *planes = reading->view->layer->planes;
  LatheTile top = 0;

  if (!has_cell (reading->view, cell))
    return LATHE_OUTSIDE;

  for (guint i = 0; i < planes->len; i++)
    {
      LatheTile tile = lathe_cells_get (planes->pdata[i], cell);

      if (tile == reading->set)
        return (int) tile;
      top = tile != 0 ? tile : top;
    }

  return (int) (top & ~LATHE_TILE_FLIPS);
}

static int
read_values (const void *source, LatheCell cell)
{
  const Reading *reading = source;
  const GPtrArray *planes = reading->view->layer->planes;
  char symbol;

  if (!has_cell (reading->view, cell))
    return LATHE_OUTSIDE;
  if (planes->len > 0)
    return (int) (lathe_cells_get (planes->pdata[0], cell) & ~LATHE_TILE_FLIPS);

  symbol = lathe_level_get_terrain (reading->view->level, cell);

  return symbol == reading->blank ? 0 : (guchar) symbol;
}

static void
run_rules (const LatheLayerView *self, const LatheArt *art, LatheCell cell, LatheTileStack *stack)
{
  const LatheAutoSet *set = lathe_art_get_auto_set (art, self->auto_set);
  const LatheRuleSet *rules = lathe_level_get_rules (self->level);
  Reading reading = { self, .blank = rules != NULL ? rules->schema->blank : ' ' };

  if (set != NULL)
    lathe_auto_set_resolve (set, read_values, &reading, cell, stack);
}

void
lathe_layer_view_get_tiles (const LatheLayerView *self,
                            const LatheArt *art,
                            LatheCell cell,
                            LatheTileStack *stack)
{
  const GPtrArray *planes = self->layer->planes;

  stack->count = 0;
  if (!has_cell (self, cell))
    return;

  if (self->follows != NULL)
    {
      lathe_auto_layer_get_tiles (self, art, cell, stack);
      return;
    }

  if (self->auto_set != 0)
    run_rules (self, art, cell, stack);

  for (guint i = 0; i < planes->len; i++)
    {
      Reading reading = { self, lathe_cells_get (planes->pdata[i], cell) };
      gboolean feeds_rules = i == 0 && self->auto_set != 0 && LATHE_TILE_TILESET (reading.set) == 0;

      if (!feeds_rules)
        lathe_art_resolve (art, reading.set, read_tiles, &reading, cell, stack);
    }
}

static int
compare_rules (gconstpointer first, gconstpointer second)
{
  int a = ((const LatheLayerTile *) first)->placed.rule;
  int b = ((const LatheLayerTile *) second)->placed.rule;

  return (a < b) - (a > b);
}

GArray *
lathe_layer_view_list_tiles (const LatheLayerView *self, const LatheArt *art, LatheRect cells)
{
  GArray *tiles = g_array_new (FALSE, FALSE, sizeof (LatheLayerTile));

  LATHE_EACH_CELL (cell, cells)
    {
      LatheTileStack stack;

      lathe_layer_view_get_tiles (self, art, cell, &stack);
      for (guint i = 0; i < stack.count; i++)
        g_array_append_vals (tiles, &(LatheLayerTile){ cell, stack.items[i] }, 1);
    }

  g_array_sort (tiles, compare_rules);
  return tiles;
}

LathePoint
lathe_layer_view_locate (const LatheLayerView *self, LatheCell cell)
{
  LathePoint point = { self->offset.x + cell.x * self->pitch.x,
                       self->offset.y + cell.y * self->pitch.y };

  if (self->grid.stagger == 'x' && (cell.x & 1) != self->grid.even)
    point.y += self->pitch.y / 2;
  else if (self->grid.stagger == 'y' && (cell.y & 1) != self->grid.even)
    point.x += self->pitch.x / 2;

  return point;
}

static int
count_steps (double distance, double pitch)
{
  double steps = floor (distance / pitch);

  return (int) CLAMP (steps, -(1 << 28), 1 << 28);
}

LatheCell
lathe_layer_view_pick (const LatheLayerView *self, LathePoint pixel)
{
  LatheCell guess = LATHE_CELL (count_steps (pixel.x - self->offset.x, self->pitch.x),
                                count_steps (pixel.y - self->offset.y, self->pitch.y));
  LatheCell nearest = guess;
  double least = G_MAXDOUBLE;

  for (int i = 0; self->grid.stagger != 0 && i < 9; i++)
    {
      LatheCell cell = LATHE_CELL (guess.x + i % 3 - 1, guess.y + i / 3 - 1);
      LathePoint corner = lathe_layer_view_locate (self, cell);
      double distance =
        hypot (corner.x + self->box.x / 2 - pixel.x, corner.y + self->box.y / 2 - pixel.y);

      if (distance < least)
        {
          least = distance;
          nearest = cell;
        }
    }

  return nearest;
}

LatheCell
lathe_layer_view_get_size (const LatheLayerView *self)
{
  LathePoint size = { (self->columns - 1) * self->pitch.x + self->box.x,
                      (self->rows - 1) * self->pitch.y + self->box.y };

  if (self->columns == 0 || self->rows == 0)
    return LATHE_CELL (0, 0);

  if (self->grid.stagger == 'x' && self->columns > 1)
    size.y += self->pitch.y / 2;
  else if (self->grid.stagger == 'y' && self->rows > 1)
    size.x += self->pitch.x / 2;

  return LATHE_CELL ((int) ceil (size.x), (int) ceil (size.y));
}

int
lathe_layer_view_outline (const LatheLayerView *self, LatheCell cell, LathePoint corners[6])
{
  LathePoint origin = lathe_layer_view_locate (self, cell);
  double w = self->box.x, h = self->box.y;
  double x = w - self->pitch.x, y = h - self->pitch.y; /* the depth of a hex's points */
  const LathePoint square[6] = { { 0, 0 }, { w, 0 }, { w, h }, { 0, h } };
  const LathePoint flat[6] = { { x, 0 },     { w - x, 0 }, { w, h / 2 },
                               { w - x, h }, { x, h },     { 0, h / 2 } };
  const LathePoint pointy[6] = { { w / 2, 0 }, { w, y },     { w, h - y },
                                 { w / 2, h }, { 0, h - y }, { 0, y } };
  const LathePoint *shape = self->grid.stagger == 'x'   ? flat
                            : self->grid.stagger == 'y' ? pointy
                                                        : square;

  for (int i = 0; i < 6; i++)
    corners[i] = (LathePoint){ origin.x + shape[i].x, origin.y + shape[i].y };

  return shape == square ? 4 : 6;
}

guint
lathe_level_add_art_layer (LatheLevel *self, const char *name, LatheLayerPlace place)
{
  GPtrArray *layers = lathe_level_edit_art_layers (self);
  LatheArtLayer *layer = lathe_art_layer_new ();

  lathe_value_set_text (&layer->fields, "name", name);
  lathe_value_set_text (&layer->fields, "place", place_ids[place]);
  g_ptr_array_add (layer->planes, lathe_cells_new (lathe_level_get_width (self),
                                                   lathe_level_get_height (self), 4, 0));
  g_ptr_array_add (layers, layer);

  return layers->len - 1;
}

/* One more than the highest plane that has a tile in the cell. */
static guint
measure_pile (const GPtrArray *planes, LatheCell cell)
{
  guint height = planes->len;

  while (height > 0 && lathe_cells_get (planes->pdata[height - 1], cell) == 0)
    height--;

  return height;
}

LatheTile
lathe_level_get_tile (const LatheLevel *self, guint layer, LatheCell cell)
{
  const LatheArtLayer *art = g_ptr_array_index (lathe_level_get_art_layers (self), layer);
  guint height = measure_pile (art->planes, cell);

  return height > 0 ? lathe_cells_get (art->planes->pdata[height - 1], cell) : 0;
}

void
lathe_level_paint_tile (LatheLevel *self,
                        guint layer,
                        LatheCell cell,
                        LatheTile tile,
                        gboolean stacked)
{
  LatheArtLayer *art = g_ptr_array_index (lathe_level_edit_art_layers (self), layer);
  GPtrArray *planes = art->planes;
  guint height = measure_pile (planes, cell);
  guint plane = stacked ? MIN (height, LATHE_MAX_STACK - 1) : 0;
  int width, rows;

  if (planes->len == 0)
    return;

  width = lathe_cells_get_width (planes->pdata[0]);
  rows = lathe_cells_get_height (planes->pdata[0]);
  if (!lathe_rect_contains (LATHE_RECT (0, 0, width, rows), cell))
    return;

  /* A drag passes over a cell many times, and must not pile the tile up. */
  if (stacked && tile == lathe_level_get_tile (self, layer, cell))
    return;
  if (stacked && tile == 0)
    plane = height - 1;

  if (plane == planes->len)
    g_ptr_array_add (planes, lathe_cells_new (width, rows, 4, 0));
  for (guint i = plane + 1; i < height; i++)
    lathe_cells_set (planes->pdata[i], cell, 0);
  lathe_cells_set (planes->pdata[plane], cell, tile);
}
