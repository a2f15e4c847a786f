/* Art layers to and from the values of a project file. */

#include "formats/art/lathe-art-file.h"

#include "formats/lathe-format.h"

/* A run of a few bytes can stand for a whole row, so the tiles of a level have a limit of their
 * own: what a file of the largest size could hold at four bytes each. */
#define MAX_TILES (LATHE_MAX_FILE_SIZE / sizeof (LatheTile))

static LatheValue *
row_to_value (const LatheTile *tiles, int width, GString *text)
{
  g_string_truncate (text, 0);
  while (width > 0 && tiles[width - 1] == 0)
    width--;

  for (int x = 0, run; x < width; x += run)
    {
      char word[LATHE_TILE_TEXT_SIZE];

      for (run = 1; x + run < width && tiles[x + run] == tiles[x]; run++)
        ;

      if (x > 0)
        g_string_append_c (text, ' ');
      if (run > 1)
        {
          g_string_append_len (text, word, (gssize) lathe_tile_print (run, word));
          g_string_append_c (text, '*');
        }
      g_string_append_len (text, word, (gssize) lathe_tile_print (tiles[x], word));
    }

  return lathe_value_new_text_sized (text->str, text->len);
}

static LatheValue *
plane_to_value (const LatheCells *plane)
{
  g_autoptr (GString) text = g_string_new (NULL);
  LatheValue *rows = lathe_value_new_array ();

  for (int y = 0; y < lathe_cells_get_height (plane); y++)
    lathe_value_append (
      &rows, row_to_value (lathe_cells_get_row (plane, y), lathe_cells_get_width (plane), text));

  return rows;
}

static LatheValue *
layer_to_value (const LatheArtLayer *layer)
{
  LatheValue *value =
    layer->fields != NULL ? lathe_value_ref (layer->fields) : lathe_value_new_object ();
  LatheValue *planes = NULL;

  if (layer->planes->len == 0)
    return value;

  for (guint i = 0; i < layer->planes->len; i++)
    lathe_value_append (&planes, plane_to_value (layer->planes->pdata[i]));

  lathe_value_set_int (&value, "width", lathe_cells_get_width (layer->planes->pdata[0]));
  lathe_value_set_int (&value, "height", lathe_cells_get_height (layer->planes->pdata[0]));
  lathe_value_set (&value, "planes", planes);

  return value;
}

LatheValue *
lathe_art_layers_to_value (const LatheLevel *level)
{
  const GPtrArray *layers = lathe_level_get_art_layers (level);
  LatheValue *value = NULL;

  for (guint i = 0; i < layers->len; i++)
    lathe_value_append (&value, layer_to_value (layers->pdata[i]));

  return value;
}

static gboolean
refuse (GError **error, const char *cause)
{
  g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_MALFORMED, cause);

  return FALSE;
}

static gboolean
read_row (LatheCells *plane, int y, const char *text, GError **error)
{
  guint room = lathe_cells_get_width (plane);
  LatheTile *tiles = NULL;

  if (text == NULL)
    return refuse (error, _ ("a row of tiles must be a string"));

  for (text += strspn (text, " "); *text != '\0'; text += *text == ' ' ? strspn (text, " ") : 0)
    {
      LatheTile tile, run = 1;
      const char *end = lathe_tile_parse (text, &tile);

      if (end != NULL && *end == '*')
        {
          run = tile;
          end = lathe_tile_parse (end + 1, &tile);
        }
      if (end == NULL || (*end != ' ' && *end != '\0'))
        {
          g_autofree char *start = g_strndup (text, MIN (strcspn (text, " "), 24));
          g_autofree char *word = g_utf8_make_valid (start, -1);

          g_set_error (error, LATHE_ERROR, LATHE_ERROR_MALFORMED, _ ("“%s” is not a tile"), word);
          return FALSE;
        }
      if (run > room)
        return refuse (error, _ ("the row has more tiles than the layer is wide"));

      if (tiles == NULL)
        tiles = lathe_cells_edit_row (plane, y);
      for (room -= run; run > 0; run--)
        *tiles++ = tile;
      text = end;
    }

  return TRUE;
}

static gboolean
read_plane (LatheCells *plane, const LatheValue *rows, GError **error)
{
  if (lathe_value_get_kind (rows) != LATHE_VALUE_ARRAY)
    return refuse (error, _ ("a plane must be a list of rows"));
  if (lathe_value_count (rows) > (size_t) lathe_cells_get_height (plane))
    return refuse (error, _ ("a plane has more rows than the layer is high"));

  for (size_t y = 0; y < lathe_value_count (rows); y++)
    if (!read_row (plane, (int) y, lathe_value_as_text (lathe_value_at (rows, y), NULL), error))
      {
        g_prefix_error (error, _ ("row %d: "), (int) y + 1);
        return FALSE;
      }

  return TRUE;
}

static gboolean
read_layer (LatheArtLayer *layer, const LatheValue *value, gsize *n_tiles, GError **error)
{
  const LatheValue *planes = lathe_value_get (value, "planes");
  gint64 width = lathe_value_get_int (value, "width", 0);
  gint64 height = lathe_value_get_int (value, "height", 0);

  if (lathe_value_get_kind (value) != LATHE_VALUE_OBJECT)
    return refuse (error, _ ("a layer must be an object"));

  g_clear_pointer (&layer->fields, lathe_value_unref);
  layer->fields = lathe_value_ref (value);
  if (planes == NULL)
    return TRUE;

  if (lathe_value_get_kind (planes) != LATHE_VALUE_ARRAY)
    return refuse (error, _ ("“planes” must be a list"));
  if (width < 1 || height < 1)
    return refuse (error, _ ("“width” and “height” must be whole numbers from 1"));
  if (width > LATHE_MAX_SIDE || height > LATHE_MAX_SIDE
      || lathe_value_count (planes) > LATHE_MAX_STACK)
    {
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                   _ ("the limit is %d×%d cells, with %d tiles stacked in each"), LATHE_MAX_SIDE,
                   LATHE_MAX_SIDE, LATHE_MAX_STACK);
      return FALSE;
    }

  for (size_t i = 0; i < lathe_value_count (planes); i++)
    {
      const LatheValue *rows = lathe_value_at (planes, i);

      for (size_t y = 0; y < lathe_value_count (rows); y++)
        *n_tiles += *lathe_value_as_text (lathe_value_at (rows, y), "") != '\0' ? width : 0;
      if (*n_tiles > MAX_TILES)
        {
          g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                       _ ("the layers of a level can hold at most %d tiles"), (int) MAX_TILES);
          return FALSE;
        }

      g_ptr_array_add (layer->planes, lathe_cells_new ((int) width, (int) height, 4, 0));
      if (!read_plane (layer->planes->pdata[i], rows, error))
        return FALSE;
    }

  lathe_value_set (&layer->fields, "width", NULL);
  lathe_value_set (&layer->fields, "height", NULL);
  lathe_value_set (&layer->fields, "planes", NULL);

  return TRUE;
}

gboolean
lathe_art_layers_from_value (LatheLevel *level, const LatheValue *value, GError **error)
{
  gsize n_tiles = 0;

  if (value != NULL && lathe_value_get_kind (value) != LATHE_VALUE_ARRAY)
    return refuse (error, _ ("“art” must be a list of layers"));

  for (size_t i = 0; i < lathe_value_count (value); i++)
    {
      g_autoptr (LatheArtLayer) layer = lathe_art_layer_new ();

      if (!read_layer (layer, lathe_value_at (value, i), &n_tiles, error))
        {
          g_prefix_error (error, _ ("art layer %d: "), (int) i + 1);
          return FALSE;
        }
      g_ptr_array_add (lathe_level_edit_art_layers (level), g_steal_pointer (&layer));
    }

  return TRUE;
}

static int
read_side (LatheJsonSpan value)
{
  double side = g_ascii_isdigit (*value.start) ? g_ascii_strtod (value.start, NULL) : 0;

  return (int) MIN (side, G_MAXINT);
}

static guint64
count_stored_rows (LatheJsonSpan plane, int height)
{
  guint64 count = 0;
  LatheJsonIter rows;
  int counted_to = 0;

  lathe_json_iter_init (&rows, plane);
  for (int y = 0; y < height && lathe_json_iter_next (&rows); y++)
    if (y >= counted_to && rows.value.end - rows.value.start > 2)
      {
        counted_to = MIN (y - y % LATHE_BAND_ROWS + LATHE_BAND_ROWS, height);
        count += counted_to - (y - y % LATHE_BAND_ROWS);
      }

  return count;
}

gboolean
lathe_art_measure_layer (LatheJsonSpan layer, guint64 *total, GError **error)
{
  LatheJsonSpan planes = { NULL };
  LatheCell size = { 0, 0 };
  LatheJsonIter iter;

  lathe_json_iter_init (&iter, layer);
  while (lathe_json_iter_next (&iter))
    {
      if (lathe_json_span_is (iter.key, "width"))
        size.x = read_side (iter.value);
      else if (lathe_json_span_is (iter.key, "height"))
        size.y = read_side (iter.value);
      else if (lathe_json_span_is (iter.key, "planes"))
        planes = iter.value;
    }

  if (!lathe_format_check_side (MAX (size.x, size.y), error))
    return FALSE;
  if (planes.start == NULL)
    return TRUE;

  lathe_json_iter_init (&iter, planes);
  while (lathe_json_iter_next (&iter))
    *total += count_stored_rows (iter.value, size.y) * size.x * sizeof (LatheTile);

  return lathe_format_check_unpacked_size (*total, error);
}

gboolean
lathe_art_measure_level (LatheJsonSpan level, guint64 *total, GError **error)
{
  LatheJsonSpan layers;
  LatheJsonIter iter;

  if (!lathe_json_find (level, "art", &layers))
    return TRUE;

  lathe_json_iter_init (&iter, layers);
  while (lathe_json_iter_next (&iter))
    if (!lathe_art_measure_layer (iter.value, total, error))
      return FALSE;

  return TRUE;
}
