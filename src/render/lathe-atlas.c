/* Gathers the different pictures of cells and sprites onto one sheet. */

#include "render/lathe-atlas.h"

#include "render/lathe-image.h"
#include "render/lathe-scene-private.h"

struct _LatheAtlas
{
  int side;
  LatheSceneFlags flags;
  GPtrArray *frames;   /* of GBytes, their pixels */
  GHashTable *numbers; /* from those to the frame */
  cairo_surface_t *scratch;
};

static cairo_t *
begin_frame (LatheAtlas *self, LatheCell cell)
{
  cairo_t *cr = cairo_create (self->scratch);

  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  cairo_scale (cr, self->side, self->side);
  cairo_translate (cr, -cell.x, -cell.y);

  return cr;
}

static guint
end_frame (LatheAtlas *self, cairo_t *cr)
{
  g_autoptr (GBytes) pixels = NULL;
  gpointer number;

  cairo_destroy (cr);
  cairo_surface_flush (self->scratch);
  pixels =
    g_bytes_new (cairo_image_surface_get_data (self->scratch), (gsize) self->side * self->side * 4);
  if (g_hash_table_lookup_extended (self->numbers, pixels, NULL, &number))
    return GPOINTER_TO_UINT (number);

  g_hash_table_insert (self->numbers, pixels, GUINT_TO_POINTER (self->frames->len));
  g_ptr_array_add (self->frames, g_steal_pointer (&pixels));

  return self->frames->len - 1;
}

LatheAtlas *
lathe_atlas_new (int frame_size, LatheSceneFlags flags)
{
  LatheAtlas *self = g_new0 (LatheAtlas, 1);

  self->side = frame_size;
  self->flags = flags | LATHE_SCENE_STILL_GROUND;
  self->frames = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  self->numbers = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  self->scratch = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, frame_size, frame_size);
  end_frame (self, begin_frame (self, LATHE_CELL (0, 0)));

  return self;
}

void
lathe_atlas_free (LatheAtlas *self)
{
  g_hash_table_unref (self->numbers);
  g_ptr_array_unref (self->frames);
  cairo_surface_destroy (self->scratch);
  g_free (self);
}

/* The frames of a pass, or of @sprite if there is one. */
static LatheValue *
add_cells (LatheAtlas *self,
           const LatheScene *scene,
           LatheRect cells,
           LathePasses pass,
           const LatheSprite *sprite)
{
  LatheValue *frames = lathe_value_new_array ();

  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      {
        cairo_t *cr = begin_frame (self, LATHE_CELL (x, y));

        if (sprite != NULL)
          lathe_scene_draw_sprite (scene, cr, sprite, NULL);
        else
          lathe_scene_draw (scene, cr, pass);
        lathe_value_append (&frames, lathe_value_new_int (end_frame (self, cr)));
      }

  return frames;
}

static LatheValue *
add_sprite (LatheAtlas *self, const LatheScene *scene, const LatheSprite *sprite)
{
  g_autoptr (GArray) looks = g_array_new (FALSE, FALSE, sizeof (LatheSprite));
  LatheCell span = lathe_sprite_get_span (sprite);
  LatheValue *entry = NULL;

  span = LATHE_CELL (MIN (span.x, scene->bounds.width), MIN (span.y, scene->bounds.height));
  lathe_value_set_int (&entry, "layer", lathe_sprite_get_layer (sprite));
  lathe_value_set_int (&entry, "width", span.x);
  lathe_value_set_int (&entry, "height", span.y);
  if (sprite->type == NULL)
    {
      lathe_value_set_bool (&entry, "scenery", TRUE);
      lathe_object_set_cell (&entry, sprite->cell);
    }

  g_array_append_val (looks, *sprite);
  if (sprite->type != NULL && scene->painter.list_looks != NULL)
    scene->painter.list_looks (sprite, looks);

  for (guint i = 0; i < looks->len; i++)
    {
      const LatheSprite *look = &g_array_index (looks, LatheSprite, i);
      g_autofree char *key = g_strdup_printf ("%d,%d", look->state, look->facing);

      lathe_value_set (
        lathe_value_edit (&entry, "looks"), key,
        add_cells (self, scene, LATHE_RECT (look->cell.x, look->cell.y, span.x, span.y), 0, look));
    }

  return entry;
}

/* The player comes into other rooms too, which have no object for it. */
static LatheValue *
add_visitor (LatheAtlas *self, const LatheScene *scene)
{
  LATHE_EACH (type, scene->schema->object_types)
    if (type->unique)
      return add_sprite (self, scene, &(LatheSprite){ .id = LATHE_FIRST_SPAWNED_ID, .type = type });

  return NULL;
}

LatheValue *
lathe_atlas_add_room (LatheAtlas *self, const LatheProject *project, const LatheLevel *level)
{
  g_autoptr (LatheScene) scene =
    LATHE_SCENE_NEW (.project = project, .level = level, .flags = self->flags);
  LatheValue *sprites = lathe_value_new_array ();
  LatheValue *room = NULL;

  lathe_value_set (&room, "ground",
                   add_cells (self, scene, scene->bounds, LATHE_PASS_GROUND, NULL));
  if (lathe_scene_has_passes (scene, LATHE_PASS_OVER))
    lathe_value_set (&room, "over", add_cells (self, scene, scene->bounds, LATHE_PASS_OVER, NULL));

  for (size_t i = 0; i < lathe_value_count (lathe_level_get_objects (level)); i++)
    lathe_value_append (&sprites, lathe_value_new_null ());
  for (size_t i = 0; i < scene->cast->count; i++)
    lathe_value_replace (&sprites, scene->cast->sprites[i].id,
                         add_sprite (self, scene, &scene->cast->sprites[i]));
  lathe_value_set (&room, "sprites", sprites);
  lathe_value_set (&room, "visitor", add_visitor (self, scene));

  return room;
}

GBytes *
lathe_atlas_to_png (LatheAtlas *self, int *columns)
{
  int count = (int) self->frames->len;
  gsize row_size = (gsize) self->side * 4;
  cairo_surface_t *sheet;
  GBytes *png;

  /* A narrow sheet puts like frames within the reach of deflate's window. */
  *columns = count * self->side / LATHE_MAX_IMAGE_SIDE + 1;
  sheet = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, *columns * self->side,
                                      (count + *columns - 1) / *columns * self->side);

  for (int i = 0; i < count && cairo_surface_status (sheet) == CAIRO_STATUS_SUCCESS; i++)
    for (int y = 0; y < self->side; y++)
      memcpy (cairo_image_surface_get_data (sheet)
                + ((gsize) (i / *columns * self->side + y) * *columns + i % *columns) * row_size,
              (const guchar *) g_bytes_get_data (self->frames->pdata[i], NULL) + y * row_size,
              row_size);
  cairo_surface_mark_dirty (sheet);

  png = lathe_surface_to_png (sheet);
  cairo_surface_destroy (sheet);

  return png;
}
