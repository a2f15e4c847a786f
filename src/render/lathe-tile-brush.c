/* Cuts tiles from their images and draws them, flipped and placed as Tiled does. */

#include <math.h>

#include "render/lathe-image.h"
#include "render/lathe-scene-private.h"

typedef struct
{
  cairo_surface_t *surface; /* NULL if it is missing */
  LatheCell size;
  LatheCell offset;
  cairo_surface_t *shrunk; /* smoothed once, for a view that shows it smaller than it is */
  guint32 mean;
  gboolean has_mean;
} Cutting;

struct _LatheTileBrush
{
  const LatheArt *art;
  guint32 tint;
  GHashTable *cuttings; /* by tile; made when first needed */
};

static void
free_cutting (gpointer data)
{
  Cutting *cutting = data;

  cairo_surface_destroy (cutting->surface);
  cairo_surface_destroy (cutting->shrunk);
  g_free (cutting);
}

LatheTileBrush *
lathe_tile_brush_new (const LatheArt *art, guint32 tint)
{
  return g_memdup2 (&(LatheTileBrush){ art, tint }, sizeof (LatheTileBrush));
}

void
lathe_tile_brush_free (LatheTileBrush *self)
{
  g_clear_pointer (&self->cuttings, g_hash_table_unref);
  g_free (self);
}

static guint32
multiply (guint32 pixel, guint32 tint)
{
  guint32 result = 0;

  for (int shift = 0; shift < 32; shift += 8)
    {
      guint32 factor =
        shift == 24 ? tint >> 24 : ((tint >> shift & 255) * (tint >> 24) + 127) / 255;

      result |= ((pixel >> shift & 255) * factor + 127) / 255 << shift;
    }

  return result;
}

cairo_surface_t *
lathe_surface_cut (cairo_surface_t *image, LatheRect area, guint32 tint)
{
  static const cairo_user_data_key_t owner;
  int stride = cairo_image_surface_get_stride (image);
  guchar *first =
    cairo_image_surface_get_data (image) + (gsize) area.y * stride + (gsize) area.x * 4;
  cairo_surface_t *part;

  if (tint == 0xffffffff)
    {
      part = cairo_image_surface_create_for_data (first, CAIRO_FORMAT_ARGB32, area.width,
                                                  area.height, stride);
      cairo_surface_set_user_data (part, &owner, cairo_surface_reference (image),
                                   (cairo_destroy_func_t) cairo_surface_destroy);
      return part;
    }

  part = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  for (int y = 0; y < cairo_image_surface_get_height (part); y++)
    {
      const guint32 *from = (const guint32 *) (first + (gsize) y * stride);
      guint32 *to = (guint32 *) cairo_image_surface_get_data (part) + (gsize) y * area.width;

      for (int x = 0; x < area.width; x++)
        to[x] = multiply (from[x], tint);
    }
  cairo_surface_mark_dirty (part);

  return part;
}

static void
cut (LatheTileBrush *self, Cutting *cutting, LatheTile tile)
{
  const LatheTileset *tileset = lathe_art_get_tileset (self->art, LATHE_TILE_TILESET (tile));
  const LatheValue *image = NULL;
  cairo_surface_t *sheet = NULL;
  LatheRect area;

  if (tileset != NULL && LATHE_TILE_TILESET (tile) != 0)
    image = lathe_tileset_locate (tileset, tile, &area);
  if (image != NULL)
    sheet =
      lathe_image_load (image, lathe_value_get_text (tileset->value, "transparent", NULL), NULL);
  if (sheet == NULL)
    return;

  /* The file may claim another size than the image has. */
  area = lathe_rect_intersect (area, LATHE_RECT (0, 0, cairo_image_surface_get_width (sheet),
                                                 cairo_image_surface_get_height (sheet)));
  if (!lathe_rect_is_empty (area))
    *cutting = (Cutting){ lathe_surface_cut (sheet, area, self->tint),
                          { area.width, area.height },
                          tileset->offset };
  cairo_surface_destroy (sheet);
}

static Cutting *
find_cutting (LatheTileBrush *self, LatheTile tile)
{
  Cutting *cutting;

  tile &= ~LATHE_TILE_FLIPS;
  if (self->cuttings == NULL)
    self->cuttings = g_hash_table_new_full (NULL, NULL, NULL, free_cutting);

  cutting = g_hash_table_lookup (self->cuttings, GUINT_TO_POINTER (tile));
  if (cutting == NULL)
    {
      cutting = g_new0 (Cutting, 1);
      cut (self, cutting, tile);
      g_hash_table_insert (self->cuttings, GUINT_TO_POINTER (tile), cutting);
    }

  return cutting;
}

LatheCell
lathe_tile_brush_measure (LatheTileBrush *self, LatheTile tile)
{
  return find_cutting (self, tile)->size;
}

static cairo_surface_t *
get_shrunk (Cutting *cutting, double scale)
{
  int width = (int) ceil (cutting->size.x * scale), height = (int) ceil (cutting->size.y * scale);
  cairo_t *cr;

  if (cutting->shrunk != NULL && cairo_image_surface_get_width (cutting->shrunk) == width)
    return cutting->shrunk;

  cairo_surface_destroy (cutting->shrunk);
  cutting->shrunk = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cr = cairo_create (cutting->shrunk);
  cairo_scale (cr, (double) width / cutting->size.x, (double) height / cutting->size.y);
  cairo_set_source_surface (cr, cutting->surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);

  return cutting->shrunk;
}

/* Fills the unit square about the origin. Its edges are hard, so that tiles meet without seams. */
static void
fill_with_cutting (Cutting *cutting, cairo_t *cr, double opacity)
{
  double scale = lathe_view_get_scale (cr) / cutting->size.x;
  gboolean is_vector = cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_SVG;
  cairo_surface_t *surface =
    scale < 0.95 && !is_vector ? get_shrunk (cutting, scale) : cutting->surface;
  int width = cairo_image_surface_get_width (surface),
      height = cairo_image_surface_get_height (surface);

  cairo_translate (cr, -0.5, -0.5);
  cairo_scale (cr, 1.0 / width, 1.0 / height);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  if (is_vector)
    {
      cairo_paint_with_alpha (cr, opacity);
      return;
    }

  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, 0, 0, width, height);
  if (opacity < 1)
    {
      cairo_clip (cr);
      cairo_paint_with_alpha (cr, opacity);
    }
  else
    cairo_fill (cr);
}

/* One large tile makes a layer look far around the view, and most of what it finds is small. */
static gboolean
is_in_view (cairo_t *cr, LathePoint foot, LathePoint size)
{
  cairo_rectangle_t view = lathe_box_grow (lathe_view_get_box (cr), size.x + size.y);

  return foot.x >= view.x && foot.y >= view.y && foot.x <= view.x + view.width
         && foot.y <= view.y + view.height;
}

gboolean
lathe_tile_brush_draw (LatheTileBrush *self,
                       cairo_t *cr,
                       const LathePlacedTile *placed,
                       LathePoint foot,
                       LathePoint size,
                       gboolean on_hexes)
{
  LatheTile tile = placed->tile;
  Cutting *cutting = find_cutting (self, tile);
  gboolean is_transposed = (tile & LATHE_TILE_FLIP_DIAGONAL) && !on_hexes;
  double sign_x = tile & LATHE_TILE_FLIP_X ? -1 : 1, sign_y = tile & LATHE_TILE_FLIP_Y ? -1 : 1;
  int sixths = (tile & LATHE_TILE_FLIP_DIAGONAL ? 1 : 0) + (tile & LATHE_TILE_TURN_120 ? 2 : 0);

  if (cutting->surface == NULL)
    return FALSE;
  if (size.x < 0.001 || size.y < 0.001)
    size = (LathePoint){ cutting->size.x, cutting->size.y };

  foot.x += (cutting->offset.x + placed->offset.x) * size.x / cutting->size.x;
  foot.y += (cutting->offset.y + placed->offset.y) * size.y / cutting->size.y;
  if (!is_in_view (cr, foot, size))
    return TRUE;

  cairo_save (cr);
  cairo_translate (cr, foot.x, foot.y);
  if (is_transposed)
    cairo_transform (cr, &(cairo_matrix_t){ 0, sign_y, sign_x, 0, size.y / 2, -size.x / 2 });
  else
    {
      cairo_translate (cr, size.x / 2, -size.y / 2);
      if (on_hexes && sixths > 0)
        cairo_rotate (cr, sixths * G_PI / 3);
      cairo_scale (cr, sign_x, sign_y);
    }
  cairo_scale (cr, size.x, size.y);
  fill_with_cutting (cutting, cr, placed->opacity);
  cairo_restore (cr);

  return TRUE;
}

gboolean
lathe_tile_brush_draw_skin (LatheTileBrush *self, cairo_t *cr, const LatheTileStack *stack)
{
  gboolean drawn = FALSE;

  for (guint i = 0; i < stack->count; i++)
    {
      LathePlacedTile placed = stack->items[i];
      const Cutting *cutting = find_cutting (self, placed.tile);
      LatheCell pixels = cutting->size;
      double scale;

      if (cutting->surface == NULL)
        continue;

      /* Whatever its size and offsets, it stays within the overhang. */
      scale = MIN (1.0 / pixels.x, 2.0 / pixels.y);
      placed.offset.x =
        CLAMP (placed.offset.x + cutting->offset.x, -pixels.x, pixels.x) - cutting->offset.x;
      placed.offset.y =
        CLAMP (placed.offset.y + cutting->offset.y, -pixels.x, pixels.x) - cutting->offset.y;
      drawn |= lathe_tile_brush_draw (self, cr, &placed, (LathePoint){ -pixels.x * scale / 2, 0.5 },
                                      (LathePoint){ pixels.x * scale, pixels.y * scale }, FALSE);
    }

  return drawn;
}

/* Premultiplied. */
static guint32
get_mean (Cutting *cutting)
{
  if (!cutting->has_mean && cutting->surface != NULL)
    {
      const guchar *pixels = cairo_image_surface_get_data (cutting->surface);
      gsize stride = cairo_image_surface_get_stride (cutting->surface);
      guint32 red_blue = 0, alpha_green = 0;

      for (int i = 0; i < 64; i++)
        {
          const guint32 *row =
            (const guint32 *) (pixels + stride * ((i / 8 * 2 + 1) * cutting->size.y / 16));
          guint32 pixel = row[(i % 8 * 2 + 1) * cutting->size.x / 16];

          red_blue += pixel & 0xff00ff;
          alpha_green += pixel >> 8 & 0xff00ff;
        }
      cutting->mean = (red_blue >> 6 & 0xff00ff) | (alpha_green >> 6 & 0xff00ff) << 8;
    }
  cutting->has_mean = TRUE;

  return cutting->mean;
}

guint32
lathe_tile_brush_blend (LatheTileBrush *self, const LatheTileStack *stack)
{
  guint32 sum = 0, color, alpha;

  for (guint i = 0; i < stack->count; i++)
    {
      guint32 mean = get_mean (find_cutting (self, stack->items[i].tile));

      sum = mean + (sum != 0 ? multiply (sum, ~mean | 0xffffff) : 0);
    }

  alpha = sum >> 24;
  if (alpha == 0 || alpha == 255)
    return sum;

  color = alpha << 24;
  for (int shift = 0; shift < 24; shift += 8)
    color |= MIN ((sum >> shift & 255) * 255 / alpha, 255) << shift;

  return color;
}
