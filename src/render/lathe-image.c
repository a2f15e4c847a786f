/* Checks and decodes stored images, and keeps the decoded ones for all threads. */

#include "render/lathe-image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "document/art/lathe-layer-view.h"

#define MAX_KEPT_BYTES ((gsize) 384 << 20)

typedef struct
{
  LatheValue *data; /* the key, with `transparent`; holding it keeps its address its own */
  guint32 transparent;
  cairo_surface_t *surface;
  GError *error;
} Decoded;

G_LOCK_DEFINE_STATIC (kept);
static GHashTable *kept;
static gsize kept_bytes;

static gboolean
ends_near (const guchar *data, gsize size, const char *mark, gsize slack)
{
  gsize length = strlen (mark);

  for (gsize end = size; end >= length && size - end <= slack; end--)
    if (memcmp (data + end - length, mark, length) == 0)
      return TRUE;

  return FALSE;
}

/* The loaders take a file that stops short for a whole one, so its end is checked here. Other
 * formats are refused: some, like SVG, can make their loader read further files. */
static const char *
identify (GBytes *bytes, gboolean *is_whole)
{
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);

  if (size < 8)
    return NULL;

  if (memcmp (data, "\x89PNG", 4) == 0)
    {
      *is_whole = ends_near (data, size, "IEND\xae\x42\x60\x82", size);
      return "png";
    }
  if (memcmp (data, "\xff\xd8", 2) == 0)
    {
      *is_whole = ends_near (data, size, "\xff\xd9", MIN (size / 8, 4096));
      return "jpeg";
    }
  if (memcmp (data, "GIF8", 4) == 0)
    {
      *is_whole = ends_near (data, size, ";", 1);
      return "gif";
    }
  if (memcmp (data, "BM", 2) == 0)
    {
      *is_whole = size >= (data[2] | data[3] << 8 | data[4] << 16 | (gsize) data[5] << 24);
      return "bmp";
    }

  return NULL;
}

static gboolean
is_too_big (LatheCell size)
{
  return size.x > LATHE_MAX_IMAGE_SIDE || size.y > LATHE_MAX_IMAGE_SIDE
         || (gint64) size.x * size.y > LATHE_MAX_IMAGE_PIXELS;
}

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, LatheCell *size)
{
  *size = LATHE_CELL (width, height);

  /* No size at all makes the loader stop before it allocates. */
  if (is_too_big (*size))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static GdkPixbuf *
decode (GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = NULL;
  g_autoptr (GError) fault = NULL;
  gboolean is_whole = FALSE, is_read;
  const char *type = identify (bytes, &is_whole);
  LatheCell size = { 0, 0 };

  if (type == NULL)
    {
      g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED,
                           _ ("It is not a PNG, JPEG, GIF or BMP image"));
      return NULL;
    }

  loader = gdk_pixbuf_loader_new_with_type (type, error);
  if (loader == NULL)
    return NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &size);
  is_read = gdk_pixbuf_loader_write_bytes (loader, bytes, &fault);
  is_read = gdk_pixbuf_loader_close (loader, is_read ? &fault : NULL) && is_read;

  if (is_too_big (size))
    g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                 _ ("It has %d×%d pixels, and the limit is %d a side and %d million in all"),
                 size.x, size.y, LATHE_MAX_IMAGE_SIDE, LATHE_MAX_IMAGE_PIXELS / 1000000);
  else if (!is_whole)
    g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                         _ ("It stops short, as if it were still being written"));
  else if (!is_read || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                         fault != NULL ? fault->message : _ ("It is damaged"));
  else
    return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));

  return NULL;
}

static cairo_surface_t *
convert (GdkPixbuf *pixbuf, guint32 transparent)
{
  int width = gdk_pixbuf_get_width (pixbuf), channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, gdk_pixbuf_get_height (pixbuf));

  for (int y = 0; y < cairo_image_surface_get_height (surface); y++)
    {
      const guchar *from =
        gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);
      guint32 *to = (guint32 *) cairo_image_surface_get_data (surface) + (gsize) y * width;

      for (int x = 0; x < width; x++, from += channels)
        {
          guint32 alpha = channels == 4 ? from[3] : 255;
          guint32 pixel = alpha << 24 | (from[0] * alpha + 127) / 255 << 16
                          | (from[1] * alpha + 127) / 255 << 8 | (from[2] * alpha + 127) / 255;

          to[x] = pixel == transparent ? 0 : pixel;
        }
    }
  cairo_surface_mark_dirty (surface);

  return surface;
}

static guint
hash_decoded (gconstpointer data)
{
  return g_direct_hash (((const Decoded *) data)->data);
}

static gboolean
equal_decoded (gconstpointer first, gconstpointer second)
{
  const Decoded *a = first, *b = second;

  return a->data == b->data && a->transparent == b->transparent;
}

static void
free_decoded (gpointer data)
{
  Decoded *decoded = data;

  lathe_value_unref (decoded->data);
  cairo_surface_destroy (decoded->surface);
  g_clear_error (&decoded->error);
  g_free (decoded);
}

/* With the lock held. Takes over the pixbuf or the error. */
static Decoded *
keep (const LatheValue *data, guint32 transparent, GdkPixbuf *pixbuf, GError *error)
{
  Decoded *decoded =
    g_memdup2 (&(Decoded){ lathe_value_ref (data), transparent, .error = error }, sizeof (Decoded));

  if (kept == NULL)
    kept = g_hash_table_new_full (hash_decoded, equal_decoded, free_decoded, NULL);
  if (kept_bytes > MAX_KEPT_BYTES)
    {
      g_hash_table_remove_all (kept);
      kept_bytes = 0;
    }

  kept_bytes += strlen (lathe_value_as_text (data, "")) + 1024;
  if (pixbuf != NULL)
    {
      decoded->surface = convert (pixbuf, transparent);
      kept_bytes += (gsize) gdk_pixbuf_get_width (pixbuf) * gdk_pixbuf_get_height (pixbuf) * 4;
      g_object_unref (pixbuf);
    }
  g_hash_table_add (kept, decoded);

  return decoded;
}

LatheValue *
lathe_image_new_missing (const char *name, int width, int height)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  const char *last = strrchr (g_strdelimit (valid, "\\", '/'), '/');
  LatheValue *image = NULL;

  lathe_value_set_text (&image, "name", last != NULL ? last + 1 : valid);
  lathe_value_set_int (&image, "width", width);
  lathe_value_set_int (&image, "height", height);

  return image;
}

static void
prefix_name (GError **error, const LatheValue *image)
{
  g_prefix_error (error, _ ("The image “%s” cannot be read: "),
                  lathe_value_get_text (image, "name", ""));
}

LatheValue *
lathe_image_new (const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (LatheValue) image = lathe_image_new_missing (name, 0, 0);
  GdkPixbuf *pixbuf = decode (bytes, error);
  g_autofree char *text = NULL;

  if (pixbuf == NULL)
    {
      prefix_name (error, image);
      return NULL;
    }

  text = g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  lathe_value_set_int (&image, "width", gdk_pixbuf_get_width (pixbuf));
  lathe_value_set_int (&image, "height", gdk_pixbuf_get_height (pixbuf));
  lathe_value_set_text (&image, "data", text);

  /* A huge image is converted only once it is drawn: its import may yet be refused. */
  if ((gint64) gdk_pixbuf_get_width (pixbuf) * gdk_pixbuf_get_height (pixbuf)
      > LATHE_MAX_IMAGE_PIXELS / 16)
    {
      g_object_unref (pixbuf);
      return g_steal_pointer (&image);
    }

  G_LOCK (kept);
  keep (lathe_value_get (image, "data"), 0, pixbuf, NULL);
  G_UNLOCK (kept);

  return g_steal_pointer (&image);
}

GBytes *
lathe_image_dup_bytes (const LatheValue *image)
{
  const char *text = lathe_value_get_text (image, "data", NULL);
  guchar *data;
  gsize size;

  if (text == NULL)
    return NULL;

  data = g_base64_decode (text, &size);

  return g_bytes_new_take (data, size);
}

cairo_surface_t *
lathe_image_load (const LatheValue *image, const char *transparent, GError **error)
{
  Decoded key = { (LatheValue *) lathe_value_get (image, "data"),
                  lathe_color_parse (transparent, 0) };
  cairo_surface_t *surface;
  Decoded *decoded;

  if (lathe_value_get_kind (key.data) != LATHE_VALUE_TEXT)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The image “%s” is missing"),
                   lathe_value_get_text (image, "name", ""));
      return NULL;
    }

  G_LOCK (kept);
  decoded = kept != NULL ? g_hash_table_lookup (kept, &key) : NULL;
  if (decoded == NULL)
    {
      g_autoptr (GBytes) bytes = lathe_image_dup_bytes (image);
      GError *fault = NULL;
      GdkPixbuf *pixbuf = decode (bytes, &fault);

      decoded = keep (key.data, key.transparent, pixbuf, fault);
    }

  surface = cairo_surface_reference (decoded->surface);
  if (surface == NULL && error != NULL)
    {
      *error = g_error_copy (decoded->error);
      prefix_name (error, image);
    }
  G_UNLOCK (kept);

  return surface;
}

static void
check_image (GPtrArray *faults, const LatheValue *holder, const LatheValue *owner)
{
  const LatheValue *image = lathe_value_get (holder, "image");
  g_autoptr (GError) error = NULL;

  if (image != NULL)
    cairo_surface_destroy (
      lathe_image_load (image, lathe_value_get_text (owner, "transparent", NULL), &error));
  if (error != NULL)
    g_ptr_array_add (faults, g_strdup (error->message));
}

GPtrArray *
lathe_image_list_faults (const LatheProject *project, const LatheLevel *level)
{
  const LatheValue *tilesets = lathe_project_list_art (project, LATHE_ART_TILESETS);
  GPtrArray *faults = g_ptr_array_new_with_free_func (g_free);

  for (size_t i = 0; i < lathe_value_count (tilesets); i++)
    {
      const LatheValue *tileset = lathe_value_at (tilesets, i);
      const LatheValue *tiles = lathe_value_get (tileset, "tiles");

      check_image (faults, tileset, tileset);
      for (size_t j = 0; j < lathe_value_count (tiles); j++)
        check_image (faults, lathe_value_at (tiles, j), tileset);
    }

  for (guint i = 0; level != NULL && i < lathe_level_get_art_layers (level)->len; i++)
    {
      const LatheArtLayer *layer = g_ptr_array_index (lathe_level_get_art_layers (level), i);

      check_image (faults, layer->fields, layer->fields);
    }

  return faults;
}

static cairo_status_t
append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);

  return CAIRO_STATUS_SUCCESS;
}

GBytes *
lathe_surface_to_png (cairo_surface_t *surface)
{
  GByteArray *array = g_byte_array_new ();

  cairo_surface_write_to_png_stream (surface, append_bytes, array);

  return g_byte_array_free_to_bytes (array);
}
