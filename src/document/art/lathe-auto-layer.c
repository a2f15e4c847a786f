/* The tiles of a layer that follows the terrain. */

#include "document/art/lathe-auto-layer.h"

#include "document/editing/lathe-region.h"

#define LOOK_STRIDE 5

static guint32
read_plane (const LatheLayerView *view, guint plane, LatheCell cell)
{
  return lathe_cells_get (view->layer->planes->pdata[plane], cell) & LATHE_MAX_SLOT;
}

static LatheCell
find_level_cell (const LatheLayerView *view, LatheCell cell)
{
  return LATHE_CELL ((int) ((cell.x + 0.5) * view->grid.width / view->cell_pixels.x),
                     (int) ((cell.y + 0.5) * view->grid.height / view->cell_pixels.y));
}

static char
read_terrain (const LatheLayerView *view, LatheCell cell)
{
  return lathe_level_get_terrain (view->level, find_level_cell (view, cell));
}

static gboolean
has_cell (const LatheLayerView *view, LatheCell cell)
{
  return lathe_rect_contains (LATHE_RECT (0, 0, view->columns, view->rows), cell);
}

static gboolean
is_repainted (const LatheLayerView *view, LatheCell cell)
{
  return read_plane (view, LATHE_AUTO_TERRAIN, cell) != (guchar) read_terrain (view, cell);
}

/* Where the level has grown, there was no cell. */
static int
read_old_number (const void *view, LatheCell cell)
{
  return read_plane (view, LATHE_AUTO_TERRAIN, cell) != 0
           ? (int) read_plane (view, LATHE_AUTO_NUMBERS, cell)
           : LATHE_OUTSIDE;
}

static size_t
count_meanings (const LatheLayerView *view)
{
  return MIN (lathe_value_count (view->follows), LATHE_FIRST_GROUP);
}

static int
get_number (const LatheLayerView *view, size_t index)
{
  return (int) (g_ascii_strtoull (lathe_value_key_at (view->follows, index), NULL, 10)
                & LATHE_MAX_SLOT);
}

int
lathe_auto_layer_find_number (const LatheLayerView *view, char symbol)
{
  for (size_t i = 0; i < count_meanings (view); i++)
    if (*lathe_value_as_text (lathe_value_at (view->follows, i), "") == symbol)
      return get_number (view, i);

  return 0;
}

/* A number that means no terrain stays, whatever is painted over it. */
static int
read_number (const void *source, LatheCell cell)
{
  const LatheLayerView *view = source;
  int old = (int) read_plane (view, LATHE_AUTO_NUMBERS, cell);
  gboolean stays = old != 0;

  if (!has_cell (view, cell))
    return LATHE_OUTSIDE;
  if (!is_repainted (view, cell))
    return old;

  for (size_t i = 0; stays && i < count_meanings (view); i++)
    stays = get_number (view, i) != old;

  return stays ? old : lathe_auto_layer_find_number (view, read_terrain (view, cell));
}

static gboolean
is_near_repainting (const LatheLayerView *view, LatheCell middle, int reach)
{
  LatheRect near = lathe_rect_grow (LATHE_RECT (middle.x, middle.y, 1, 1), reach);

  LATHE_EACH_CELL (cell, near)
    if (has_cell (view, cell) && is_repainted (view, cell))
      return TRUE;

  return FALSE;
}

static int
read_look_int (const LatheValue *look, size_t index)
{
  gint64 number = lathe_value_as_int (lathe_value_at (look, index), 0);

  return (int) CLAMP (number, -LATHE_MAX_PIXEL_DISTANCE, LATHE_MAX_PIXEL_DISTANCE);
}

static void
read_look (const LatheLayerView *view, LatheCell cell, LatheTileStack *stack)
{
  const LatheValue *look =
    lathe_value_at (view->looks, (size_t) read_plane (view, LATHE_AUTO_LOOKS, cell) - 1);

  stack->count = 0;
  for (size_t i = 0; i < lathe_value_count (look) && stack->count < LATHE_MAX_PLACED;
       i += LOOK_STRIDE)
    {
      double opacity = lathe_value_as_real (lathe_value_at (look, i + 4), 1);

      stack->items[stack->count++] = (LathePlacedTile){
        lathe_tile_from_value (lathe_value_at (look, i)),
        { read_look_int (look, i + 2), read_look_int (look, i + 3) },
        CLAMP (opacity, 0, 1),
        read_look_int (look, i + 1),
      };
    }
}

void
lathe_look_append (LatheValue **look, const LathePlacedTile *placed)
{
  lathe_value_append (look, lathe_tile_to_value (placed->tile));
  lathe_value_append (look, lathe_value_new_int (placed->rule));
  lathe_value_append (look, lathe_value_new_int (placed->offset.x));
  lathe_value_append (look, lathe_value_new_int (placed->offset.y));
  lathe_value_append (look, placed->opacity == 1 ? lathe_value_new_int (1)
                                                 : lathe_value_new_real (placed->opacity));
}

static gboolean
keeps_look (const LatheLayerView *view, const LatheAutoSet *set, LatheCell cell)
{
  return view->looks != NULL && view->looks_for == lathe_auto_set_get_digest (set)
         && read_old_number (view, cell) != LATHE_OUTSIDE
         && (!is_near_repainting (view, cell, lathe_auto_set_get_reach (set))
             || lathe_auto_set_fits_alike (set, read_old_number, read_number, view, cell));
}

void
lathe_auto_layer_get_tiles (const LatheLayerView *view,
                            const LatheArt *art,
                            LatheCell cell,
                            LatheTileStack *stack)
{
  const LatheAutoSet *set = lathe_art_get_auto_set (art, view->auto_set);

  stack->count = 0;
  if (set == NULL || keeps_look (view, set, cell))
    read_look (view, cell, stack);
  else
    lathe_auto_set_resolve (set, read_number, view, cell, stack);
}

void
lathe_auto_layer_settle (LatheLevel *level, guint index, const LatheCells *terrain)
{
  LatheArtLayer *layer = lathe_level_edit_art_layers (level)->pdata[index];
  LatheLayerView view;

  lathe_layer_view_init (&view, level, index);
  g_return_if_fail (view.follows != NULL);

  for (int y = 0; y < view.rows; y++)
    {
      guint32 *row = lathe_cells_edit_row (layer->planes->pdata[LATHE_AUTO_TERRAIN], y);

      for (int x = 0; x < view.columns; x++)
        row[x] = lathe_cells_get (terrain, find_level_cell (&view, LATHE_CELL (x, y)));
    }
}

LatheRect
lathe_auto_layer_cover (const LatheLayerView *view, LatheRect cells)
{
  LatheCell pixels = view->cell_pixels;

  if (lathe_rect_is_empty (cells))
    return cells;

  return lathe_rect_between (
    LATHE_CELL (cells.x * pixels.x / view->grid.width, cells.y * pixels.y / view->grid.height),
    LATHE_CELL (MIN (((cells.x + cells.width) * pixels.x - 1) / view->grid.width, view->columns),
                MIN (((cells.y + cells.height) * pixels.y - 1) / view->grid.height, view->rows)));
}
