/* Makes a PNG several times smaller by giving it a palette. The palette holds only colours of the
 * image, so flat areas stay exact and the error falls on smoothed edges. */
#include "formats/web/lathe-png-palette.h"

#include <png.h>
#include <string.h>

#define PALETTE_SIZE 256
#define MAX_COLOURS 65536
/* The mean of a pixel's squared error, summed over its channels. */
#define TOLERANCE 12

typedef struct
{
  guint8 rgba[4];
  guint32 n_pixels;
  guint32 distance; /* to its entry of the palette */
  guint8 entry;
} Colour;

/* Replaces each pixel by the position of its colour. FALSE if there are too many colours. */
static gboolean
list_colours (guint32 *pixels, gsize n_pixels, GArray *colours)
{
  g_autoptr (GHashTable) positions = g_hash_table_new (NULL, NULL);

  for (gsize i = 0; i < n_pixels && colours->len <= MAX_COLOURS; i++)
    {
      gpointer position;

      if (!g_hash_table_lookup_extended (positions, GUINT_TO_POINTER (pixels[i]), NULL, &position))
        {
          Colour colour = { .distance = G_MAXUINT32 };

          position = GUINT_TO_POINTER (colours->len);
          memcpy (colour.rgba, &pixels[i], sizeof colour.rgba);
          g_array_append_val (colours, colour);
          g_hash_table_insert (positions, GUINT_TO_POINTER (pixels[i]), position);
        }
      pixels[i] = GPOINTER_TO_UINT (position);
      g_array_index (colours, Colour, pixels[i]).n_pixels++;
    }
  return colours->len <= MAX_COLOURS;
}

/* A colour counts as far as it is opaque. */
static guint32
measure_distance (const guint8 *a, const guint8 *b)
{
  guint32 sum = (a[3] - b[3]) * (a[3] - b[3]);

  for (int i = 0; i < 3; i++)
    {
      int difference = (a[i] * a[3] - b[i] * b[3]) / 255;

      sum += difference * difference;
    }
  return sum;
}

/* Takes, again and again, the colour that is worst served so far. Gives the total error. */
static guint64
choose_palette (GArray *colours, guint8 palette[][4])
{
  const Colour *worst = &g_array_index (colours, Colour, 0);
  guint64 total = 0;

  for (guint entry = 0; entry < PALETTE_SIZE; entry++)
    {
      guint64 greatest = 0;

      memcpy (palette[entry], worst->rgba, sizeof worst->rgba);
      total = 0;
      for (guint i = 0; i < colours->len; i++)
        {
          Colour *colour = &g_array_index (colours, Colour, i);
          guint32 distance = measure_distance (colour->rgba, palette[entry]);
          guint64 cost;

          if (distance < colour->distance)
            {
              colour->distance = distance;
              colour->entry = entry;
            }

          cost = (guint64) colour->distance * colour->n_pixels;
          total += cost;
          worst = cost > greatest ? colour : worst;
          greatest = MAX (greatest, cost);
        }
    }
  return total;
}

static GBytes *
write_indexed (const png_image *source,
               const guint32 *pixels,
               const GArray *colours,
               const void *palette)
{
  png_image image = { .version = PNG_IMAGE_VERSION,
                      .width = source->width,
                      .height = source->height,
                      .format = PNG_FORMAT_RGBA_COLORMAP,
                      .colormap_entries = PALETTE_SIZE };
  gsize n_pixels = (gsize) image.width * image.height;
  g_autofree guint8 *entries = g_malloc (n_pixels);
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX (image);
  g_autofree void *png = g_malloc (size);

  for (gsize i = 0; i < n_pixels; i++)
    entries[i] = g_array_index (colours, Colour, pixels[i]).entry;
  return png_image_write_to_memory (&image, png, &size, FALSE, entries, 0, palette)
           ? g_bytes_new (png, size)
           : NULL;
}

GBytes *
lathe_png_reduce_colours (GBytes *png)
{
  g_autoptr (GArray) colours = g_array_new (FALSE, FALSE, sizeof (Colour));
  png_image image = { .version = PNG_IMAGE_VERSION };
  g_autofree guint32 *pixels = NULL;
  guint8 palette[PALETTE_SIZE][4];
  GBytes *reduced = NULL;
  gsize n_pixels;

  if (!png_image_begin_read_from_memory (&image, g_bytes_get_data (png, NULL),
                                         g_bytes_get_size (png)))
    return g_bytes_ref (png);

  image.format = PNG_FORMAT_RGBA;
  n_pixels = (gsize) image.width * image.height;
  pixels = g_new (guint32, n_pixels);
  if (png_image_finish_read (&image, NULL, pixels, 0, NULL)
      && list_colours (pixels, n_pixels, colours)
      && choose_palette (colours, palette) <= (guint64) TOLERANCE * n_pixels)
    reduced = write_indexed (&image, pixels, colours, palette);
  return reduced != NULL ? reduced : g_bytes_ref (png);
}
