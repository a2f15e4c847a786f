/* The map that every exchange format shares: its blocks, properties, geometry and limits. */

#include "formats/exchange/lathe-map.h"

#include <math.h>

#include "render/lathe-image.h"

#define MAX_NAMES 10000
#define DRAIN_AT 65536
#define MAX_COORDINATE (1 << 24)

LatheMap *
lathe_map_new (const char *name)
{
  LatheMap *self = g_new0 (LatheMap, 1);

  self->name = g_strdup (name);
  self->blocks = g_ptr_array_new_with_free_func ((GDestroyNotify) lathe_cells_free);
  self->chosen = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  return self;
}

void
lathe_map_free (LatheMap *self)
{
  g_free (self->name);
  g_clear_pointer (&self->tree, lathe_value_unref);
  g_ptr_array_unref (self->blocks);
  g_ptr_array_unref (self->chosen);
  g_free (self);
}

void
lathe_map_attach_block (LatheMap *self, LatheValue **layer, LatheCells *cells)
{
  lathe_value_set_int (layer, "width", lathe_cells_get_width (cells));
  lathe_value_set_int (layer, "height", lathe_cells_get_height (cells));
  lathe_value_set_int (layer, "data", self->blocks->len);
  g_ptr_array_add (self->blocks, cells);
}

LatheCells *
lathe_map_get_block (const LatheMap *self, const LatheValue *layer)
{
  gint64 index = lathe_value_get_int (layer, "data", -1);

  return index >= 0 && index < self->blocks->len ? self->blocks->pdata[index] : NULL;
}

gboolean
lathe_map_write_gids (LatheTransfer *transfer,
                      const LatheCells *cells,
                      GString *out,
                      GOutputStream *stream,
                      GError **error)
{
  int width = lathe_cells_get_width (cells);
  int height = lathe_cells_get_height (cells);
  gsize room = width * sizeof "4294967295,";
  g_autofree char *line = g_malloc (room);

  for (int y = 0; y < height; y++)
    {
      const guint32 *row = lathe_cells_get_row (cells, y);
      char *at = line + room;

      /* Digits come out last first, so the line is filled from its end. */
      for (int x = width - 1; x >= 0; x--)
        {
          guint32 gid = row[x];

          if (x < width - 1 || y < height - 1)
            *--at = ',';

          do
            *--at = (char) ('0' + gid % 10);
          while ((gid /= 10) != 0);
        }

      g_string_append_len (out, at, line + room - at);
      g_string_append_c (out, '\n');
      if (out->len > DRAIN_AT
          && !(lathe_transfer_advance (transfer, y, height, error)
               && lathe_transfer_drain (transfer, out, stream, error)))
        return FALSE;
    }

  return TRUE;
}

int
lathe_map_find_tileset (const LatheValue *tree, guint32 gid)
{
  const LatheValue *tilesets = lathe_value_get (tree, "tilesets");
  size_t low = 0;
  size_t high = lathe_value_count (tilesets);

  while (low < high)
    {
      size_t middle = (low + high) / 2;

      if (lathe_value_get_int (lathe_value_at (tilesets, middle), "firstgid", 1)
          <= (gid & ~LATHE_GID_FLAGS))
        low = middle + 1;
      else
        high = middle;
    }

  return (int) low - 1;
}

gboolean
lathe_map_layer_is (const LatheValue *layer, const char *type)
{
  return g_str_equal (lathe_value_get_text (layer, "type", ""), type);
}

const LatheValue *
lathe_map_get_property (const LatheValue *owner, const char *name)
{
  const LatheValue *properties = lathe_value_get (owner, "properties");

  LATHE_EACH_VALUE (property, properties)
    if (g_str_equal (lathe_value_get_text (property, "name", ""), name))
      return lathe_value_get (property, "value");

  return NULL;
}

const char *
lathe_map_get_text_property (const LatheValue *owner, const char *name)
{
  return lathe_value_as_text (lathe_map_get_property (owner, name), NULL);
}

const char *
lathe_map_name_property_type (const LatheValue *value)
{
  switch (lathe_value_get_kind (value))
    {
    case LATHE_VALUE_BOOL:
      return "bool";
    case LATHE_VALUE_INT:
      return "int";
    case LATHE_VALUE_REAL:
      return "float";
    case LATHE_VALUE_OBJECT:
      return "class";
    case LATHE_VALUE_ARRAY:
      return "list";
    default:
      return "string";
    }
}

void
lathe_map_add_property (LatheValue **owner, const char *name, LatheValue *value)
{
  LatheValue *property = NULL;

  lathe_value_set_text (&property, "name", name);
  lathe_value_set_text (&property, "type", lathe_map_name_property_type (value));
  lathe_value_set (&property, "value", value);
  lathe_value_append (lathe_value_edit (owner, "properties"), property);
}

LatheMapGrid
lathe_map_grid_of (const LatheValue *tree)
{
  LatheMapGrid grid = {
    .tile_width = MAX (1, lathe_map_get_int (tree, "tilewidth", 1)),
    .tile_height = MAX (1, lathe_map_get_int (tree, "tileheight", 1)),
    .hexagonal = g_str_equal (lathe_value_get_text (tree, "orientation", ""), "hexagonal"),
    .stagger_x = g_str_equal (lathe_value_get_text (tree, "staggeraxis", ""), "x"),
    .stagger_even = g_str_equal (lathe_value_get_text (tree, "staggerindex", ""), "even"),
    .side = MAX (0, lathe_map_get_int (tree, "hexsidelength", 0)),
  };

  grid.step_x = grid.tile_width;
  grid.step_y = grid.tile_height;
  if (grid.hexagonal)
    {
      /* Tiled rounds a hexagon's size down to even numbers. */
      int width = grid.tile_width & ~1;
      int height = grid.tile_height & ~1;

      grid.step_x = MAX (1, grid.stagger_x ? (width - grid.side) / 2 + grid.side : width);
      grid.step_y = MAX (1, grid.stagger_x ? height : (height - grid.side) / 2 + grid.side);
    }

  return grid;
}

void
lathe_map_grid_get_corner (const LatheMapGrid *self, LatheCell cell, double *x, double *y)
{
  *x = cell.x * self->step_x;
  *y = cell.y * self->step_y;

  if (!self->hexagonal || ((self->stagger_x ? cell.x : cell.y) & 1) == self->stagger_even)
    return;

  if (self->stagger_x)
    *y += self->step_y / 2;
  else
    *x += self->step_x / 2;
}

static int
hold (double number)
{
  return isnan (number) ? 0 : (int) CLAMP (floor (number), -MAX_COORDINATE, MAX_COORDINATE);
}

LatheCell
lathe_map_grid_find_cell (const LatheMapGrid *self, double x, double y)
{
  LatheCell guess = { hold (x / self->step_x), hold (y / self->step_y) };
  LatheCell nearest = guess;
  double least = INFINITY;

  for (int i = 0; self->hexagonal && i < 4; i++)
    {
      LatheCell cell = { guess.x - i % 2, guess.y - i / 2 };
      double left, top, distance;

      lathe_map_grid_get_corner (self, cell, &left, &top);
      distance = hypot (left + self->tile_width / 2.0 - x, top + self->tile_height / 2.0 - y);
      if (distance < least)
        {
          least = distance;
          nearest = cell;
        }
    }

  return nearest;
}

gboolean
lathe_row_is_blank (const guint32 *row, int width)
{
  return row[0] == 0 && memcmp (row, row + 1, (width - 1) * sizeof *row) == 0;
}

void
lathe_memo_translate (LatheMemo *self, LatheCells *cells)
{
  int width = lathe_cells_get_width (cells);

  for (int y = 0; y < lathe_cells_get_height (cells); y++)
    {
      guint32 *row;

      if (lathe_row_is_blank (lathe_cells_get_row (cells, y), width))
        continue;

      row = lathe_cells_edit_row (cells, y);
      for (int x = 0; x < width; x++)
        row[x] = lathe_memo_get (self, row[x]);
    }
}

gboolean
lathe_allowance_spend (LatheAllowance *self, LatheCost cost, guint64 amount, GError **error)
{
  static const struct
  {
    guint64 limit;
    const char *message;
  } limits[LATHE_N_COSTS] = {
    [LATHE_COST_FILE_BYTES] = { LATHE_MAX_FILE_SIZE,
                                N_ ("The files that it names exceed the limit of 256 MiB") },
    [LATHE_COST_TILES] = { LATHE_MAX_FILE_SIZE / sizeof (guint32),
                           N_ ("Its tile layers exceed the limit of 256 MiB once unpacked") },
    [LATHE_COST_LEVEL_CELLS] = { LATHE_MAX_FILE_SIZE / 2,
                                 N_ ("Its levels exceed the limit of 256 MiB once unpacked") },
    [LATHE_COST_VALUES] = { 3000000,
                            N_ (
                              "It exceeds the limit of 3,000,000 values in objects, properties and definitions") },
    [LATHE_COST_PIXELS] = { 2L * LATHE_MAX_IMAGE_PIXELS,
                            N_ ("Its images exceed the limit of 134 million pixels in all") },
  };

  self->spent[cost] += amount;
  if (self->spent[cost] <= limits[cost].limit)
    return TRUE;

  g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG, _ (limits[cost].message));
  return FALSE;
}

gboolean
lathe_allowance_spend_name (LatheAllowance *self, size_t count, GError **error)
{
  if (count <= MAX_NAMES)
    return lathe_allowance_spend (self, LATHE_COST_VALUES, count / 32, error);

  g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
               _ ("Something in it exceeds the limit of %d properties or members"), MAX_NAMES);
  return FALSE;
}

gboolean
lathe_allowance_spend_tree (LatheAllowance *self, const LatheValue *tree, GError **error)
{
  LATHE_EACH_VALUE (child, tree)
    {
      gboolean is_named = lathe_value_get_kind (tree) == LATHE_VALUE_OBJECT
                          || lathe_value_get (child, "name") != NULL
                          || lathe_value_get (child, "defUid") != NULL;

      if ((is_named && !lathe_allowance_spend_name (self, child_index + 1, error))
          || !lathe_allowance_spend_tree (self, child, error))
        return FALSE;
    }

  return lathe_allowance_spend (self, LATHE_COST_VALUES, 1, error);
}

gboolean
lathe_allowance_spend_area (LatheAllowance *self,
                            LatheCost cost,
                            gint64 width,
                            gint64 height,
                            GError **error)
{
  if (width > LATHE_MAX_SIDE || height > LATHE_MAX_SIDE)
    {
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                   _ ("A size of %.0f×%.0f cells exceeds the limit of %d×%d"), (double) width,
                   (double) height, LATHE_MAX_SIDE, LATHE_MAX_SIDE);
      return FALSE;
    }

  if (width < 1 || height < 1)
    return lathe_malformed (error, _ ("A map or layer needs a width and a height of at least 1"));

  /* A small grid costs more than its cells. */
  return lathe_allowance_spend (self, cost, MAX (width * height, 64), error);
}

GBytes *
lathe_allowance_load (LatheAllowance *self, LatheTransfer *transfer, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = lathe_transfer_load_neighbour (transfer, file, error);

  if (bytes == NULL
      || !lathe_allowance_spend (self, LATHE_COST_FILE_BYTES, g_bytes_get_size (bytes), error))
    return NULL;

  return g_steal_pointer (&bytes);
}

static void
merge (LatheValue **object, const LatheValue *from, gboolean replace)
{
  if (lathe_value_get_kind (from) != LATHE_VALUE_OBJECT)
    return;

  LATHE_EACH_VALUE (member, from)
    {
      const char *key = lathe_value_key_at (from, member_index);

      if (replace || lathe_value_get (*object, key) == NULL)
        lathe_value_set (object, key, lathe_value_ref (member));
    }
}

void
lathe_map_overlay (LatheValue **object, const LatheValue *from)
{
  merge (object, from, TRUE);
}

void
lathe_map_underlay (LatheValue **object, const LatheValue *from)
{
  merge (object, from, FALSE);
}

void
lathe_map_copy_member (LatheValue **object,
                       const char *to_key,
                       const LatheValue *from,
                       const char *from_key)
{
  const LatheValue *member = lathe_value_get (from, from_key);

  if (member != NULL)
    lathe_value_set (object, to_key, lathe_value_ref (member));
}

gboolean
lathe_map_word_in (const char *word, const char *words)
{
  size_t length = strlen (word);

  for (const char *at = words; length > 0 && (at = strstr (at, word)) != NULL; at++)
    if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
      return strchr (word, ' ') == NULL;

  return FALSE;
}

LatheValue *
lathe_map_without (const LatheValue *from, const char *keys)
{
  LatheValue *rest = lathe_value_new_object ();

  if (lathe_value_get_kind (from) != LATHE_VALUE_OBJECT)
    return rest;

  LATHE_EACH_VALUE (member, from)
    {
      const char *key = lathe_value_key_at (from, member_index);

      if (!lathe_map_word_in (key, keys))
        lathe_value_add_member (&rest, key, lathe_value_ref (member));
    }

  return rest;
}

LatheValue *
lathe_map_new_number (double number)
{
  if (!isfinite (number))
    return lathe_value_new_int (0);

  /* Undoes the drift of moving a thing there and back. */
  if (fabs (number) < 1e6 && fabs (number - round (number * 1e6) / 1e6) < 1e-11)
    number = round (number * 1e6) / 1e6;

  if (number == floor (number) && fabs (number) < 1e15)
    return lathe_value_new_int ((gint64) number);

  return lathe_value_new_real (number);
}

int
lathe_map_get_int (const LatheValue *object, const char *key, int fallback)
{
  return hold (lathe_value_get_real (object, key, fallback));
}
