/* Draws the terrain: the painter's cells, each look drawn once and kept, and the skins on them. */

#include <math.h>

#include "render/lathe-scene-private.h"

#define MAX_KEPT_CELL_SIDE 256
#define MAX_KEPT_BYTES (16 << 20)

typedef struct
{
  guint64 key;
  const char *painter;
  int width;
  int height;
  gboolean dark;
  gboolean is_vector;
} Look;

typedef struct
{
  GHashTable *surfaces; /* by Look */
  gsize bytes;
} LookCache;

typedef struct
{
  const LatheScene *scene;
  LatheTileBrush *brush;
  guint32 colors[256][10]; /* by symbol and height; 0 until first asked for */
} Terrain;

static guint
hash_look (gconstpointer data)
{
  const Look *look = data;

  return (guint) ((look->key + ((guint64) look->width << 40) + ((guint64) look->height << 50))
                    * 0x9e3779b97f4a7c15u
                  >> 32);
}

static gboolean
equal_looks (gconstpointer first, gconstpointer second)
{
  const Look *a = first, *b = second;

  return a->key == b->key && a->painter == b->painter && a->width == b->width
         && a->height == b->height && a->dark == b->dark && a->is_vector == b->is_vector;
}

static void
free_cache (gpointer data)
{
  LookCache *cache = data;

  g_hash_table_unref (cache->surfaces);
  g_free (cache);
}

/* One for each thread, since cairo does not lock a surface that is used as a source. */
static LookCache *
get_cache (void)
{
  static GPrivate slot = G_PRIVATE_INIT (free_cache);
  LookCache *cache = g_private_get (&slot);

  if (cache == NULL)
    {
      cache = g_new0 (LookCache, 1);
      cache->surfaces = g_hash_table_new_full (hash_look, equal_looks, g_free,
                                               (GDestroyNotify) cairo_surface_destroy);
      g_private_set (&slot, cache);
    }

  return cache;
}

static void
draw_cell_in_box (const LatheScene *scene, cairo_t *cr, LatheCell cell, cairo_rectangle_t box)
{
  cairo_save (cr);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_clip (cr);
  cairo_translate (cr, box.x + box.width / 2, box.y + box.height / 2);
  cairo_scale (cr, box.width, box.height);
  scene->painter.draw_cell (scene, cr, cell);
  cairo_restore (cr);
}

static cairo_surface_t *
find_look (const LatheScene *scene, LatheCell cell, const Look *look)
{
  LookCache *cache = get_cache ();
  cairo_surface_t *surface = g_hash_table_lookup (cache->surfaces, look);
  cairo_rectangle_t box = { 0, 0, look->width, look->height };
  cairo_t *cr;

  if (surface != NULL)
    return surface;

  if (cache->bytes > MAX_KEPT_BYTES)
    {
      g_hash_table_remove_all (cache->surfaces);
      cache->bytes = 0;
    }

  /* An SVG holds each recording once, and refers to it for every cell. */
  surface = look->is_vector
              ? cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &box)
              : cairo_image_surface_create (CAIRO_FORMAT_ARGB32, look->width, look->height);
  cr = cairo_create (surface);
  draw_cell_in_box (scene, cr, cell, box);
  cairo_destroy (cr);
  g_hash_table_insert (cache->surfaces, g_memdup2 (look, sizeof *look), surface);
  cache->bytes += (gsize) look->width * look->height * 4 + 1024;

  return surface;
}

/* Cells begin and end on whole pixels, so that no seam shows between them at any zoom. The small
 * bias settles a tie the same way in every chunk. */
static double
snap (double pixels)
{
  return floor (pixels + 0.5001);
}

static void
draw_snapped_cell (const LatheScene *scene,
                   cairo_t *cr,
                   const cairo_matrix_t *matrix,
                   LatheCell cell)
{
  const LathePainter *painter = &scene->painter;
  cairo_surface_type_t target = cairo_surface_get_type (cairo_get_target (cr));
  cairo_rectangle_t box = { snap (matrix->x0 + cell.x * matrix->xx),
                            snap (matrix->y0 + cell.y * matrix->yy) };
  Look look = { painter->get_cell_key != NULL ? painter->get_cell_key (scene, cell) : 1,
                painter->id };

  if (look.key == 0)
    return;

  box.width = snap (matrix->x0 + (cell.x + 1) * matrix->xx) - box.x;
  box.height = snap (matrix->y0 + (cell.y + 1) * matrix->yy) - box.y;
  if (painter->get_cell_key == NULL || MAX (box.width, box.height) > MAX_KEPT_CELL_SIDE
      || (target != CAIRO_SURFACE_TYPE_IMAGE && target != CAIRO_SURFACE_TYPE_SVG))
    {
      draw_cell_in_box (scene, cr, cell, box);
      return;
    }

  look.width = (int) box.width;
  look.height = (int) box.height;
  look.dark = lathe_scene_is_dark (scene);
  look.is_vector = target == CAIRO_SURFACE_TYPE_SVG;
  cairo_set_source_surface (cr, find_look (scene, cell, &look), box.x, box.y);
  cairo_paint (cr);
}

static int
read_ground (const void *source, LatheCell cell)
{
  const LatheScene *scene = source;
  int height;
  char symbol;

  if (!lathe_scene_contains (scene, cell))
    return LATHE_OUTSIDE;

  symbol = lathe_scene_get_ground (scene, cell, &height);

  return symbol == scene->schema->blank ? 0 : (guchar) symbol;
}

/* The tiles that a cell wears, and its height. There are none if their image is missing, and the
 * painter then draws it. Other terrain lies on the floor's skin, and may let it show through. */
static int
find_skin (Terrain *terrain, LatheCell cell, LatheTileStack *stack)
{
  const LatheScene *scene = terrain->scene;
  LatheTile floor = scene->terrain_skins[(guchar) scene->schema->floor];
  int height;
  char symbol = lathe_scene_get_ground (scene, cell, &height);
  LatheTile skin = scene->terrain_skins[(guchar) symbol];
  const LatheTerrain *kind;
  guint beneath;

  stack->count = 0;
  if (skin == 0)
    return height;

  kind = lathe_schema_find_terrain (scene->schema, symbol);
  if (symbol != scene->schema->floor && symbol != scene->schema->blank)
    lathe_art_resolve (scene->art, floor, read_ground, scene, cell, stack);
  beneath = stack->count;
  lathe_art_resolve (scene->art, skin, read_ground, scene, cell, stack);
  if (stack->count == beneath
      || lathe_tile_brush_measure (terrain->brush, stack->items[stack->count - 1].tile).x == 0)
    stack->count = 0;

  return kind->flags & LATHE_TERRAIN_GROUND ? height : 1;
}

static gboolean
wears_skin (Terrain *terrain, LatheCell cell)
{
  LatheTileStack stack;

  if (!terrain->scene->has_skins)
    return FALSE;

  find_skin (terrain, cell, &stack);

  return stack.count > 0;
}

static void
move_to_cell (const LatheScene *scene, cairo_t *cr, LatheCell cell)
{
  LathePoint centre = lathe_grid_get_centre (scene->schema->grid, cell);

  cairo_translate (cr, centre.x, centre.y);
}

static void
draw_painted_cells (Terrain *terrain, cairo_t *cr, LatheRect cells)
{
  const LatheScene *scene = terrain->scene;
  cairo_matrix_t matrix = lathe_view_get_matrix (cr);
  gboolean snaps = scene->schema->grid == LATHE_GRID_SQUARE && matrix.xy == 0 && matrix.yx == 0
                   && matrix.xx >= 1 && matrix.yy >= 1;

  cairo_save (cr);
  if (snaps)
    lathe_view_use_pixels (cr);

  for (LatheCell cell = { .y = cells.y }; cell.y < cells.y + cells.height; cell.y++)
    for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++)
      {
        if (wears_skin (terrain, cell))
          continue;

        if (snaps)
          draw_snapped_cell (scene, cr, &matrix, cell);
        else if (scene->schema->grid == LATHE_GRID_SQUARE)
          {
            /* Hard edges, or the cells of a turned board would show seams. */
            cairo_save (cr);
            cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
            cairo_rectangle (cr, cell.x, cell.y, 1, 1);
            cairo_clip (cr);
            cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
            move_to_cell (scene, cr, cell);
            cairo_scale (cr, 1 + 1.5 / lathe_view_get_scale (cr),
                         1 + 1.5 / lathe_view_get_scale (cr));
            scene->painter.draw_cell (scene, cr, cell);
            cairo_restore (cr);
          }
        else
          {
            cairo_save (cr);
            move_to_cell (scene, cr, cell);
            scene->painter.draw_cell (scene, cr, cell);
            cairo_restore (cr);
          }
      }
  cairo_restore (cr);
}

/* A skin knows nothing of heights, and the player must see them. */
static void
draw_height (const LatheScene *scene, cairo_t *cr, LatheCell cell, int height)
{
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  lathe_pen_fill (cr, lathe_color_fade (0xffffffff, 0.055 * height));

  for (int direction = 0; direction < 4; direction++)
    {
      int beside;

      lathe_scene_get_ground (scene, lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, direction),
                              &beside);
      if (beside < height)
        {
          cairo_save (cr);
          lathe_pen_face (cr, direction);
          cairo_rectangle (cr, -0.5, -0.5, 1, direction == LATHE_DOWN ? 0.14 : 0.05);
          lathe_pen_fill (cr, 0x80000000);
          cairo_restore (cr);
        }
    }

  lathe_pen_circle (cr, -0.31, -0.31, 0.14);
  lathe_pen_fill (cr, 0x99000000);
  lathe_pen_number (cr, -0.31, -0.31, 0.15, 0xffffffff, height);
}

static void
draw_skins (Terrain *terrain, cairo_t *cr, LatheRect cells)
{
  const LatheScene *scene = terrain->scene;

  for (LatheCell cell = { .y = cells.y }; cell.y < cells.y + cells.height; cell.y++)
    for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++)
      {
        LatheTileStack stack;
        int height = find_skin (terrain, cell, &stack);

        if (stack.count == 0)
          continue;

        cairo_save (cr);
        move_to_cell (scene, cr, cell);
        lathe_tile_brush_draw_skin (terrain->brush, cr, &stack);
        if (height > 1 && scene->schema->has_heights)
          draw_height (scene, cr, cell, height);
        cairo_restore (cr);
      }
}

static guint32
sample_terrain (gpointer data, LatheCell cell)
{
  Terrain *terrain = data;
  const LatheScene *scene = terrain->scene;
  guchar symbol = lathe_scene_get_terrain (scene, cell);
  int height = lathe_scene_get_height (scene, cell);
  guint32 *color = &terrain->colors[symbol][height];
  LatheTileStack stack;

  if (!lathe_scene_contains (scene, cell))
    return 0;

  if (scene->terrain_skins[symbol] != 0)
    {
      find_skin (terrain, cell, &stack);
      if (stack.count > 0)
        return lathe_tile_brush_blend (terrain->brush, &stack);
    }

  if (*color == 0)
    *color =
      scene->painter.get_terrain_color ((char) symbol, height, lathe_scene_is_dark (scene)) | 1;

  return *color;
}

void
lathe_scene_draw_terrain (const LatheScene *self, cairo_t *cr)
{
  g_autoptr (LatheTileBrush) brush = lathe_tile_brush_new (self->art, 0xffffffff);
  g_autofree Terrain *terrain = g_new0 (Terrain, 1);
  LatheRect in_view = lathe_grid_cover (self->schema->grid, lathe_view_get_box (cr));
  LatheRect cells = lathe_rect_intersect (in_view, self->bounds);

  terrain->scene = self;
  terrain->brush = brush;

  if (lathe_view_get_scale (cr) < LATHE_FAR_SCALE)
    {
      cairo_rectangle_t box = lathe_grid_get_box (self->schema->grid, self->bounds);

      cairo_save (cr);
      cairo_scale (cr, box.width / MAX (self->bounds.width, 1),
                   box.height / MAX (self->bounds.height, 1));
      cells = lathe_rect_intersect (lathe_grid_cover (LATHE_GRID_SQUARE, lathe_view_get_box (cr)),
                                    self->bounds);
      lathe_far_view_draw (cr, cells, 1, sample_terrain, terrain);
      cairo_restore (cr);
      return;
    }

  draw_painted_cells (terrain, cr, cells);
  if (self->has_skins)
    draw_skins (
      terrain, cr,
      lathe_rect_intersect (lathe_rect_grow (in_view, LATHE_SKIN_OVERHANG), self->bounds));
}
