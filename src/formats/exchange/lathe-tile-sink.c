/* Tiled's tile encodings: CSV, and base64 that is plain, gzip, zlib or Zstandard. */

#include "formats/exchange/lathe-tile-sink.h"

#include <zstd.h>

#define PIECE 16384
#define GZIP_FIRST_BYTE 0x1f

struct _LatheTileSink
{
  LatheCells *cells;
  int height;
  int y;
  guint32 *row;
  gsize row_size; /* in bytes, as is `filled` */
  gsize filled;

  gboolean base64;
  int base64_state;
  guint base64_save;
  gboolean deflated;
  GConverter *zlib; /* made once the first byte shows which of the two wrappings it has */
  ZSTD_DStream *zstd;
  gboolean unpacking; /* a compressed stream has begun, and not ended */
  gboolean unpacked;

  guint64 number;
  gboolean in_number;
  gboolean in_fraction; /* which may only be zeros, as in 12.0 */
};

LatheTileSink *
lathe_tile_sink_new (LatheAllowance *allowance,
                     const LatheValue *owner,
                     const char *encoding,
                     const char *compression,
                     GError **error)
{
  g_autoptr (LatheTileSink) self = g_new0 (LatheTileSink, 1);
  gint64 width = lathe_value_get_int (owner, "width", 0);
  gint64 height = lathe_value_get_int (owner, "height", 0);

  if (!lathe_allowance_spend_area (allowance, LATHE_COST_TILES, width, height, error))
    return NULL;

  self->base64 = g_strcmp0 (encoding, "base64") == 0;
  if (!self->base64 && encoding != NULL && *encoding != '\0' && !g_str_equal (encoding, "csv"))
    {
      lathe_malformed (error, _ ("The tile encoding “%s” is unknown"), encoding);
      return NULL;
    }

  if (!self->base64 || compression == NULL || *compression == '\0')
    self->deflated = FALSE;
  else if (lathe_map_word_in (compression, "zlib gzip"))
    self->deflated = TRUE;
  else if (g_str_equal (compression, "zstd"))
    self->zstd = ZSTD_createDStream ();
  else
    {
      lathe_malformed (error, _ ("The compression “%s” is unknown"), compression);
      return NULL;
    }

  self->cells = lathe_cells_new ((int) width, (int) height, sizeof (guint32), 0);
  self->height = (int) height;
  self->row = g_new (guint32, width);
  self->row_size = width * sizeof (guint32);
  return g_steal_pointer (&self);
}

void
lathe_tile_sink_free (LatheTileSink *self)
{
  g_clear_pointer (&self->cells, lathe_cells_free);
  g_clear_object (&self->zlib);
  ZSTD_freeDStream (self->zstd);
  g_free (self->row);
  g_free (self);
}

static gboolean
fail_too_many (LatheTileSink *self, GError **error)
{
  return lathe_malformed (error, _ ("A layer of %d×%d cells holds more tiles than that"),
                          lathe_cells_get_width (self->cells), self->height);
}

/* An empty row is not stored, so that it takes no memory. */
static void
end_row (LatheTileSink *self)
{
  guint32 any = 0;

  for (gsize x = 0; x < self->row_size / sizeof (guint32); x++)
    {
      self->row[x] = GUINT32_FROM_LE (self->row[x]);
      any |= self->row[x];
    }

  if (any != 0)
    memcpy (lathe_cells_edit_row (self->cells, self->y), self->row, self->row_size);

  self->y++;
  self->filled = 0;
}

gboolean
lathe_tile_sink_put (LatheTileSink *self, guint64 gid, GError **error)
{
  if (gid > G_MAXUINT32)
    return lathe_malformed (error, _ ("A tile’s number does not fit in 32 bits"));

  if (self->base64)
    return lathe_malformed (error, _ ("A layer mixes base64 with listed tiles"));

  if (self->y == self->height)
    return fail_too_many (self, error);

  self->row[self->filled / sizeof (guint32)] = GUINT32_TO_LE (gid);
  self->filled += sizeof (guint32);
  if (self->filled == self->row_size)
    end_row (self);

  return TRUE;
}

static gboolean
put_bytes (LatheTileSink *self, const guint8 *bytes, gsize length, GError **error)
{
  while (length > 0)
    {
      gsize taken = MIN (length, self->row_size - self->filled);

      if (self->y == self->height)
        return fail_too_many (self, error);

      memcpy ((guint8 *) self->row + self->filled, bytes, taken);
      self->filled += taken;
      bytes += taken;
      length -= taken;
      if (self->filled == self->row_size)
        end_row (self);
    }

  return TRUE;
}

static gboolean
unpack (LatheTileSink *self, const guint8 *bytes, gsize length, GError **error)
{
  guint8 out[PIECE];
  gsize written = 0;

  /* Tools mix up the two names, and Tiled takes either. */
  if (self->deflated && self->zlib == NULL && length > 0)
    self->zlib = G_CONVERTER (g_zlib_decompressor_new (
      *bytes == GZIP_FIRST_BYTE ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB));

  while (!self->unpacked && (length > 0 || written == sizeof out))
    {
      gsize taken = 0;

      if (self->zstd != NULL)
        {
          ZSTD_inBuffer input = { bytes, length, 0 };
          ZSTD_outBuffer output = { out, sizeof out, 0 };
          size_t result = ZSTD_decompressStream (self->zstd, &output, &input);

          if (ZSTD_isError (result))
            return lathe_malformed (error, _ ("A layer’s compressed tiles are damaged"));

          self->unpacked = result == 0;
          taken = input.pos;
          written = output.pos;
        }
      else
        {
          g_autoptr (GError) cause = NULL;
          GConverterResult result =
            g_converter_convert (self->zlib, bytes, length, out, sizeof out, G_CONVERTER_NO_FLAGS,
                                 &taken, &written, &cause);

          if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
            return TRUE;

          if (result == G_CONVERTER_ERROR)
            return lathe_malformed (error, _ ("A layer’s compressed tiles are damaged"));

          self->unpacked = result == G_CONVERTER_FINISHED;
        }

      self->unpacking = !self->unpacked;
      bytes += taken;
      length -= taken;
      if (!put_bytes (self, out, written, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
feed_base64 (LatheTileSink *self, const char *text, gsize length, GError **error)
{
  for (gsize at = 0; at < length; at += PIECE)
    {
      guint8 bytes[PIECE];
      gsize size = g_base64_decode_step (text + at, MIN (PIECE, length - at), bytes,
                                         &self->base64_state, &self->base64_save);
      gboolean packed = self->deflated || self->zstd != NULL;

      if (!(packed ? unpack : put_bytes) (self, bytes, size, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
lathe_tile_sink_feed (LatheTileSink *self, const char *text, gsize length, GError **error)
{
  if (self->base64)
    return feed_base64 (self, text, length, error);

  for (const char *at = text; at < text + length; at++)
    {
      if (*at >= '0' && *at <= '9' && !self->in_fraction)
        {
          self->number = MIN (self->number, G_MAXUINT32) * 10 + (*at - '0');
          self->in_number = TRUE;
        }
      else if (self->in_fraction ? *at == '0' : *at == '.' && self->in_number)
        self->in_fraction = TRUE;
      else if (*at != ',' && !g_ascii_isspace (*at))
        {
          return lathe_malformed (
            error, _ ("Row %d of a layer’s tiles holds something that is not a tile’s number"),
            self->y + 1);
        }
      else if (self->in_number)
        {
          if (!lathe_tile_sink_put (self, self->number, error))
            return FALSE;

          self->number = 0;
          self->in_number = self->in_fraction = FALSE;
        }
    }

  return TRUE;
}

LatheCells *
lathe_tile_sink_finish (LatheTileSink *self, GError **error)
{
  if (self->in_number && !lathe_tile_sink_put (self, self->number, error))
    return NULL;

  /* Base64 may come without its padding. */
  if (self->base64_state > 1 && !feed_base64 (self, "==", 4 - self->base64_state, error))
    return NULL;

  /* A layer with no tiles at all is how some tools write an empty one. */
  if (self->unpacking || self->filled > 0 || (self->y > 0 && self->y < self->height))
    {
      lathe_malformed (error, _ ("A layer of %d×%d cells has too few tiles, or they are cut short"),
                       lathe_cells_get_width (self->cells), self->height);
      return NULL;
    }

  return g_steal_pointer (&self->cells);
}
