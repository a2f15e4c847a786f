/* The cache of textures behind a board. */

#include "studio/board/lathe-chunks.h"

#include <math.h>

#include "document/editing/lathe-region.h"

#define CHUNK_SIDE 192
/* Kept out of sight, so that panning back draws nothing. */
#define SPARE_CHUNKS 96
/* A view of more cells than this, each of fewer pixels than that, is too slow for a frame. */
#define MANY_CELLS 4096
#define FAR_RESOLUTION 12

typedef struct
{
  LatheCell place;     /* in chunks */
  GdkTexture *texture; /* NULL if it is all transparent */
  guint frame;         /* when it was last in sight */
  gboolean is_stale;
} Chunk;

/* Chunks to be drawn together. */
typedef struct
{
  LatheScene *scene;
  LathePasses passes;
  double resolution;
  GPtrArray *chunks;
} Batch;

struct _LatheChunks
{
  LathePasses passes;
  LatheScene *scene;
  double resolution;
  GHashTable *chunks;
  guint frame;
  GtkWidget *widget;
  GCancellable *drawing; /* while a batch is on another thread */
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
  self->resolution = 1;
  self->chunks = g_hash_table_new_full (hash_chunk, equal_chunks, free_chunk, NULL);
  return self;
}

static void
stop_drawing (LatheChunks *self)
{
  g_cancellable_cancel (self->drawing);
  g_clear_object (&self->drawing);
}

void
lathe_chunks_allow_threads (LatheChunks *self, GtkWidget *widget)
{
  if (widget == NULL)
    stop_drawing (self);
  self->widget = widget;
}

gboolean
lathe_chunks_is_busy (LatheChunks *self)
{
  return self->drawing != NULL;
}

void
lathe_chunks_free (LatheChunks *self)
{
  stop_drawing (self);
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

/* Marks those of @chunks that look different in the two scenes. */
static void
mark_changes (LatheChunks *self,
              GPtrArray *chunks,
              const LatheScene *before,
              const LatheScene *after)
{
  double side = CHUNK_SIDE / self->resolution;
  cairo_region_t *changes;

  if (chunks->len == 0 || before == after)
    return;

  changes = lathe_scene_diff (before, after, self->passes);
  for (guint i = 0; i < chunks->len; i++)
    {
      Chunk *chunk = g_ptr_array_index (chunks, i);
      cairo_rectangle_int_t units;

      cover (chunk->place.x * side, side, 1, &units.x, &units.width);
      cover (chunk->place.y * side, side, 1, &units.y, &units.height);
      chunk->is_stale |=
        cairo_region_contains_rectangle (changes, &units) != CAIRO_REGION_OVERLAP_OUT;
    }
  cairo_region_destroy (changes);
}

static void
collect (gpointer chunk, gpointer value, gpointer chunks)
{
  g_ptr_array_add (chunks, chunk);
}

static gboolean
are_one_level (const LatheScene *a, const LatheScene *b)
{
  return a != NULL && b != NULL
         && g_str_equal (lathe_level_get_id (lathe_scene_get_level (a)),
                         lathe_level_get_id (lathe_scene_get_level (b)));
}

void
lathe_chunks_follow (LatheChunks *self, const LatheScene *scene)
{
  g_autoptr (GPtrArray) chunks = NULL;

  if (scene == self->scene)
    return;

  if (are_one_level (self->scene, scene))
    {
      chunks = g_ptr_array_new ();
      g_hash_table_foreach (self->chunks, collect, chunks);
      mark_changes (self, chunks, self->scene, scene);
    }
  else
    {
      stop_drawing (self);
      g_hash_table_remove_all (self->chunks);
    }

  g_clear_pointer (&self->scene, lathe_scene_unref);
  self->scene = scene != NULL ? lathe_scene_ref (scene) : NULL;
}

static GdkTexture *
draw_chunk (const Batch *batch, LatheCell place)
{
  const int stride = CHUNK_SIDE * 4;
  const gsize size = (gsize) stride * CHUNK_SIDE;
  guchar *pixels = g_malloc0 (size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, size);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32,
                                                                  CHUNK_SIDE, CHUNK_SIDE, stride);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -place.x * CHUNK_SIDE, -place.y * CHUNK_SIDE);
  cairo_scale (cr, batch->resolution, batch->resolution);
  lathe_scene_draw (batch->scene, cr, batch->passes);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  if (pixels[0] == 0 && memcmp (pixels, pixels + 1, size - 1) == 0)
    return NULL;
  return gdk_memory_texture_new (CHUNK_SIDE, CHUNK_SIDE, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void
draw_batch (Batch *batch, GCancellable *cancellable)
{
  for (guint i = 0; i < batch->chunks->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      Chunk *chunk = g_ptr_array_index (batch->chunks, i);

      chunk->texture = draw_chunk (batch, chunk->place);
    }
}

static void
free_batch (gpointer data)
{
  Batch *batch = data;

  lathe_scene_unref (batch->scene);
  g_ptr_array_unref (batch->chunks);
  g_free (batch);
}

static void
adopt_batch (LatheChunks *self, Batch *batch)
{
  if (batch->resolution != self->resolution)
    g_hash_table_remove_all (self->chunks);
  self->resolution = batch->resolution;

  mark_changes (self, batch->chunks, batch->scene, self->scene);
  while (batch->chunks->len > 0)
    g_hash_table_add (self->chunks, g_ptr_array_steal_index_fast (batch->chunks, 0));
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer batch, GCancellable *cancellable)
{
  draw_batch (batch, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
on_batch_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  LatheChunks *self = data;

  /* It was cancelled, and @self may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_clear_object (&self->drawing);
  adopt_batch (self, g_task_get_task_data (G_TASK (result)));
  gtk_widget_queue_draw (self->widget);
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

static cairo_rectangle_t
find_sight (const LatheScene *scene, cairo_rectangle_t visible)
{
  cairo_rectangle_t extents = lathe_scene_get_extents (scene);
  /* Sprites may reach a little beyond the level. */
  double left = MAX (visible.x, extents.x - 1);
  double top = MAX (visible.y, extents.y - 1);
  double right = MIN (visible.x + visible.width, extents.x + extents.width + 1);
  double bottom = MIN (visible.y + visible.height, extents.y + extents.height + 1);

  return (cairo_rectangle_t){ left, top, MAX (right - left, 0), MAX (bottom - top, 0) };
}

/* Has what is missing or stale within @sight drawn, now or soon. Returns how many that is. */
static guint
draw_missing (LatheChunks *self, cairo_rectangle_t sight, double resolution)
{
  gboolean is_slow =
    self->widget != NULL && resolution < FAR_RESOLUTION && sight.width * sight.height > MANY_CELLS;
  LatheRect places = cover_with_chunks (sight, resolution);
  g_autoptr (GTask) task = NULL;
  Batch *batch;
  guint count;

  if (is_slow && self->drawing != NULL)
    return 0;

  stop_drawing (self);
  batch = g_new (Batch, 1);
  *batch = (Batch){ lathe_scene_ref (self->scene), self->passes, resolution,
                    g_ptr_array_new_with_free_func (free_chunk) };
  LATHE_EACH_CELL (place, places)
    {
      const Chunk *chunk = resolution == self->resolution
                             ? g_hash_table_lookup (self->chunks, &(Chunk){ place })
                             : NULL;

      if (chunk == NULL || chunk->is_stale)
        g_ptr_array_add (batch->chunks, g_memdup2 (&(Chunk){ place }, sizeof (Chunk)));
    }

  count = batch->chunks->len;
  if (!is_slow || count == 0)
    {
      draw_batch (batch, NULL);
      adopt_batch (self, batch);
      free_batch (batch);
      return count;
    }

  /* Not the scheduler's work: a frame must not wait behind a search. */
  self->drawing = g_cancellable_new ();
  task = g_task_new (NULL, self->drawing, on_batch_drawn, self);
  g_task_set_task_data (task, batch, free_batch);
  g_task_run_in_thread (task, draw_in_thread);
  return count;
}

guint
lathe_chunks_snapshot (LatheChunks *self,
                       GtkSnapshot *snapshot,
                       const LatheScene *scene,
                       cairo_rectangle_t visible,
                       double resolution)
{
  cairo_rectangle_t sight = find_sight (scene, visible);
  guint n_in_sight = 0;
  GHashTableIter iter;
  LatheRect places;
  Chunk *chunk;
  guint n_drawn;
  float side;

  lathe_chunks_follow (self, scene);
  if (!lathe_scene_has_passes (scene, self->passes))
    return 0;

  n_drawn = draw_missing (self, sight, resolution);
  places = cover_with_chunks (sight, self->resolution);
  side = CHUNK_SIDE * resolution / self->resolution;
  self->frame++;

  g_hash_table_iter_init (&iter, self->chunks);
  while (g_hash_table_iter_next (&iter, (gpointer *) &chunk, NULL))
    if (lathe_rect_contains (places, chunk->place))
      {
        chunk->frame = self->frame;
        n_in_sight++;
        if (chunk->texture != NULL)
          gtk_snapshot_append_texture (
            snapshot, chunk->texture,
            &GRAPHENE_RECT_INIT (chunk->place.x * side, chunk->place.y * side, side, side));
      }

  if (g_hash_table_size (self->chunks) > n_in_sight + SPARE_CHUNKS)
    g_hash_table_foreach_remove (self->chunks, is_out_of_sight, self);
  return n_drawn;
}
