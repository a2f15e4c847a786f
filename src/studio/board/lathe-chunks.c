/* The cache of textures behind a board. */

#include "studio/board/lathe-chunks.h"

#include <math.h>

#include "document/editing/lathe-region.h"

#define CHUNK_SIDE 192
/* Kept out of sight, so that panning back draws nothing. */
#define SPARE_CHUNKS 96

typedef struct
{
  LatheCell place;     /* in chunks */
  GdkTexture *texture; /* NULL if it is all transparent */
  guint frame;         /* when it was last in sight */
} Chunk;

struct _LatheChunks
{
  LathePasses passes;
  LatheScene *scene;
  double resolution;
  GHashTable *chunks;
  guint frame;
};

static guint
hash_chunk (gconstpointer key)
{
  const Chunk *chunk = key;

  return (guint) chunk->place.y * 8191 + (guint) chunk->place.x;
}

static gboolean
equal_chunks (gconstpointer a, gconstpointer b)
{
  return lathe_cell_equal (((const Chunk *) a)->place, ((const Chunk *) b)->place);
}

static void
free_chunk (gpointer data)
{
  Chunk *chunk = data;

  g_clear_object (&chunk->texture);
  g_free (chunk);
}

LatheChunks *
lathe_chunks_new (LathePasses passes)
{
  LatheChunks *self = g_new0 (LatheChunks, 1);

  self->passes = passes;
  self->chunks = g_hash_table_new_full (hash_chunk, equal_chunks, free_chunk, NULL);
  return self;
}

void
lathe_chunks_free (LatheChunks *self)
{
  g_clear_pointer (&self->scene, lathe_scene_unref);
  g_hash_table_unref (self->chunks);
  g_free (self);
}

/* The squares of a grid that [from, from + length) touches. */
static void
cover (double from, double length, double side, int *first, int *count)
{
  *first = (int) floor (from / side);
  *count = (int) ceil ((from + length) / side) - *first;
}

static void
forget_changes (LatheChunks *self, const cairo_region_t *changes)
{
  double side = CHUNK_SIDE / self->resolution;
  GHashTableIter iter;
  Chunk *chunk;

  g_hash_table_iter_init (&iter, self->chunks);
  while (g_hash_table_iter_next (&iter, (gpointer *) &chunk, NULL))
    {
      cairo_rectangle_int_t units;

      cover (chunk->place.x * side, side, 1, &units.x, &units.width);
      cover (chunk->place.y * side, side, 1, &units.y, &units.height);
      if (cairo_region_contains_rectangle (changes, &units) != CAIRO_REGION_OVERLAP_OUT)
        g_hash_table_iter_remove (&iter);
    }
}

void
lathe_chunks_follow (LatheChunks *self, const LatheScene *scene)
{
  if (scene == self->scene)
    return;

  if (scene == NULL || self->scene == NULL)
    g_hash_table_remove_all (self->chunks);
  else if (g_hash_table_size (self->chunks) > 0)
    {
      cairo_region_t *changes = lathe_scene_diff (self->scene, scene, self->passes);

      forget_changes (self, changes);
      cairo_region_destroy (changes);
    }

  g_clear_pointer (&self->scene, lathe_scene_unref);
  self->scene = scene != NULL ? lathe_scene_ref (scene) : NULL;
}

static GdkTexture *
draw_chunk (LatheChunks *self, LatheCell place)
{
  const int stride = CHUNK_SIDE * 4;
  const gsize size = (gsize) stride * CHUNK_SIDE;
  guchar *pixels = g_malloc0 (size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, size);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32,
                                                                  CHUNK_SIDE, CHUNK_SIDE, stride);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -place.x * CHUNK_SIDE, -place.y * CHUNK_SIDE);
  cairo_scale (cr, self->resolution, self->resolution);
  lathe_scene_draw (self->scene, cr, self->passes);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  if (pixels[0] == 0 && memcmp (pixels, pixels + 1, size - 1) == 0)
    return NULL;
  return gdk_memory_texture_new (CHUNK_SIDE, CHUNK_SIDE, GDK_MEMORY_DEFAULT, bytes, stride);
}

static gboolean
is_out_of_sight (gpointer key, gpointer value, gpointer data)
{
  return ((Chunk *) key)->frame != ((LatheChunks *) data)->frame;
}

static LatheRect
cover_with_chunks (cairo_rectangle_t box, double resolution)
{
  LatheRect places;

  cover (box.x, box.width, CHUNK_SIDE / resolution, &places.x, &places.width);
  cover (box.y, box.height, CHUNK_SIDE / resolution, &places.y, &places.height);
  return places;
}

guint
lathe_chunks_snapshot (LatheChunks *self,
                       GtkSnapshot *snapshot,
                       const LatheScene *scene,
                       cairo_rectangle_t visible,
                       double resolution)
{
  cairo_rectangle_t extents = lathe_scene_get_extents (scene);
  /* Sprites may reach a little beyond the level. */
  cairo_rectangle_t reach = { extents.x - 1, extents.y - 1, extents.width + 2, extents.height + 2 };
  LatheRect places = lathe_rect_intersect (cover_with_chunks (visible, resolution),
                                           cover_with_chunks (reach, resolution));
  guint n_drawn = 0;

  if (resolution != self->resolution)
    g_hash_table_remove_all (self->chunks);
  self->resolution = resolution;
  lathe_chunks_follow (self, scene);
  if (!lathe_scene_has_passes (scene, self->passes))
    return 0;

  self->frame++;
  LATHE_EACH_CELL (place, places)
  {
    Chunk *chunk = g_hash_table_lookup (self->chunks, &(Chunk){ place });

    if (chunk == NULL)
      {
        chunk = g_new (Chunk, 1);
        *chunk = (Chunk){ place, draw_chunk (self, place) };
        g_hash_table_add (self->chunks, chunk);
        n_drawn++;
      }

    chunk->frame = self->frame;
    if (chunk->texture != NULL)
      gtk_snapshot_append_texture (
        snapshot, chunk->texture,
        &GRAPHENE_RECT_INIT (place.x * CHUNK_SIDE, place.y * CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE));
  }

  if (g_hash_table_size (self->chunks) > (guint) (places.width * places.height) + SPARE_CHUNKS)
    g_hash_table_foreach_remove (self->chunks, is_out_of_sight, self);
  return n_drawn;
}
