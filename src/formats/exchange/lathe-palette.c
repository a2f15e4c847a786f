/* Draws a rule set's palette, and reads its tiles' classes. */

#include "formats/exchange/lathe-palette.h"

#include "document/lathe-custom-types.h"
#include "formats/exchange/lathe-map-properties.h"
#include "render/lathe-image.h"
#include "render/lathe-pen.h"

#define COLUMNS 8
#define HEIGHT_PREFIX "height_"
/* Stands for any character that the rules do not know, so that such a level stays invalid. */
#define UNKNOWN_CLASS "unknown_terrain"
#define UNKNOWN_SYMBOL '?'

guint32
lathe_palette_read (const LatheSchema *schema, const char *tile_class)
{
  LATHE_EACH (terrain, schema->terrains)
    if (g_str_equal (terrain->id, tile_class))
      return (guint8) terrain->symbol;

  if (g_str_has_prefix (tile_class, HEIGHT_PREFIX))
    return LATHE_PALETTE_HEIGHT
           + CLAMP (g_ascii_digit_value (tile_class[strlen (HEIGHT_PREFIX)]), 1, 9);

  if (lathe_schema_find_object_type (schema, tile_class) != NULL
      || lathe_object_type_is_custom (tile_class))
    return LATHE_PALETTE_OBJECT;

  return UNKNOWN_SYMBOL;
}

static int
add_tile (LathePalette *self, const char *tile_class, LatheValue *object)
{
  int id = (int) lathe_value_count (self->objects);
  LatheValue *tile = NULL;

  lathe_value_set_int (&tile, "id", id);
  lathe_value_set_text (&tile, "type", tile_class);
  if (lathe_value_count (object) > 1)
    lathe_map_add_property (&tile, lathe_value_key_at (object, 1),
                            lathe_value_ref (lathe_value_at (object, 1)));

  lathe_value_append (lathe_value_edit (&self->tileset, "tiles"), tile);
  lathe_value_append (&self->objects, object != NULL ? object : lathe_value_new_null ());
  return id;
}

static void
add_object (LathePalette *self, const char *type, const char *key, const char *value)
{
  LatheValue *object = NULL;

  lathe_value_set_text (&object, "type", type);
  if (key != NULL)
    lathe_value_set_text (&object, key, value);

  add_tile (self, type, object);
}

/* A tile for each value of the property that changes its picture most, the default first. */
static void
add_looks (LathePalette *self, const LatheObjectType *type)
{
  static const LatheChoice directions[] = { { "U" }, { "R" }, { "D" }, { "L" }, { NULL } };

  LATHE_EACH (property, type->properties)
    {
      const LatheChoice *choices = property->kind == LATHE_PROPERTY_DIRECTION ? directions
                                   : property->kind == LATHE_PROPERTY_CHOICE  ? property->choices
                                                                              : NULL;

      if (choices == NULL || property->default_text == NULL)
        continue;

      add_object (self, type->id, property->id, property->default_text);
      LATHE_EACH (choice, choices)
        if (!g_str_equal (choice->id, property->default_text))
          add_object (self, type->id, property->id, choice->id);

      return;
    }

  add_object (self, type->id, NULL, NULL);
}

static void
list_tiles (LathePalette *self, const LatheProject *project)
{
  const LatheSchema *schema = self->rules->schema;
  int unknown;

  LATHE_EACH (terrain, schema->terrains)
    self->ids[(guint8) terrain->symbol] = add_tile (self, terrain->id, NULL);

  for (int height = 1; schema->has_heights && height <= 9; height++)
    {
      g_autofree char *name = g_strdup_printf (HEIGHT_PREFIX "%d", height);

      self->ids[LATHE_PALETTE_HEIGHT + height] = add_tile (self, name, NULL);
    }

  LATHE_EACH (type, schema->object_types)
    add_looks (self, type);

  LATHE_EACH_VALUE (custom, lathe_project_get_field (project, "object_types"))
    if (custom_index < 256 && lathe_object_type_is_custom (lathe_value_get_text (custom, "id", "")))
      add_object (self, lathe_value_get_text (custom, "id", ""), NULL, NULL);

  unknown = add_tile (self, UNKNOWN_CLASS, NULL);
  for (int symbol = 0; symbol < LATHE_PALETTE_HEIGHT; symbol++)
    if (lathe_schema_find_terrain (schema, (char) symbol) == NULL)
      self->ids[symbol] = unknown;
}

static void
draw_tile (LathePalette *self,
           cairo_t *cr,
           const LatheProject *project,
           const LatheValue *tile,
           const LatheValue *object)
{
  guint32 code = lathe_palette_read (self->rules->schema, lathe_value_get_text (tile, "type", ""));

  if (code == LATHE_PALETTE_OBJECT)
    lathe_render_object_icon (cr, project, self->rules, object, 0);
  else if (code > LATHE_PALETTE_HEIGHT)
    {
      lathe_pen_circle (cr, 0.25, 0.25, 0.22);
      lathe_pen_fill (cr, 0xd0241f31);
      lathe_pen_number (cr, 0.25, 0.25, 0.26, 0xffffffff, (int) code - LATHE_PALETTE_HEIGHT);
    }
  else if (lathe_schema_find_terrain (self->rules->schema, (char) code) != NULL)
    lathe_render_terrain_icon (cr, project, self->rules, (char) code, 0);
  else
    {
      lathe_pen_line (cr, 0.25, 0.25, 0.75, 0.75);
      lathe_pen_line (cr, 0.75, 0.25, 0.25, 0.75);
      lathe_pen_stroke (cr, 0xffe01b24, 0.12);
    }
}

LathePalette *
lathe_palette_new (const LatheProject *project,
                   const LatheRuleSet *rules,
                   int tile_width,
                   int tile_height)
{
  LathePalette *self = g_new0 (LathePalette, 1);
  cairo_surface_t *surface;
  cairo_t *cr;
  int rows;

  self->rules = rules;
  lathe_value_set_text (&self->tileset, "name", rules->id);
  lathe_map_add_property (&self->tileset, LATHE_OWN ("palette"), lathe_value_new_text (rules->id));
  list_tiles (self, project);

  rows = ((int) lathe_value_count (self->objects) + COLUMNS - 1) / COLUMNS;
  lathe_value_set_int (&self->tileset, "tilewidth", tile_width);
  lathe_value_set_int (&self->tileset, "tileheight", tile_height);
  lathe_value_set_int (&self->tileset, "columns", COLUMNS);
  lathe_value_set_int (&self->tileset, "tilecount", (gint64) rows * COLUMNS);
  lathe_value_set_int (&self->tileset, "imagewidth", (gint64) COLUMNS * tile_width);
  lathe_value_set_int (&self->tileset, "imageheight", (gint64) rows * tile_height);

  surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, COLUMNS * tile_width, rows * tile_height);
  cr = cairo_create (surface);
  LATHE_EACH_VALUE (tile, lathe_value_get (self->tileset, "tiles"))
    {
      int row = (int) tile_index / COLUMNS;

      cairo_save (cr);
      cairo_scale (cr, tile_width, tile_height);
      cairo_translate (cr, (double) (tile_index % COLUMNS), row);
      cairo_rectangle (cr, 0, 0, 1, 1);
      cairo_clip (cr);
      draw_tile (self, cr, project, tile, lathe_value_at (self->objects, tile_index));
      cairo_restore (cr);
    }

  cairo_destroy (cr);
  self->png = lathe_surface_to_png (surface);
  cairo_surface_destroy (surface);
  return self;
}

void
lathe_palette_free (LathePalette *self)
{
  lathe_value_unref (self->tileset);
  lathe_value_unref (self->objects);
  g_bytes_unref (self->png);
  g_free (self);
}

int
lathe_palette_find_object (const LathePalette *self, const LatheValue *object)
{
  const LatheObjectType *type =
    lathe_schema_find_object_type (self->rules->schema, lathe_object_get_type_id (object));
  const LatheProperty *needed = type != NULL ? type->properties : NULL;
  int first = -1;

  LATHE_EACH_VALUE (shown, self->objects)
    {
      if (g_strcmp0 (lathe_value_get_text (shown, "type", NULL), lathe_object_get_type_id (object))
          != 0)
        continue;

      if (lathe_value_count (shown) == 1
          || lathe_value_equal (lathe_value_at (shown, 1),
                                lathe_value_get (object, lathe_value_key_at (shown, 1))))
        return (int) shown_index;

      if (first < 0)
        first = (int) shown_index;
    }

  /* An object that lacks a property it needs must not inherit it from a tile. */
  LATHE_EACH (property, needed)
    if ((property->flags & LATHE_PROPERTY_REQUIRED)
        && lathe_value_get (object, property->id) == NULL)
      return -1;

  return first;
}
