/* Makes a scene from a level or a picture, and answers painters' questions about it. */

#include <math.h>
#include <stdlib.h>

#include "document/lathe-custom-types.h"
#include "render/lathe-scene-private.h"

/* For a level of a rule set that is not known. */
static const LatheSchema empty_schema = { .blank = ' ', .floor = '.' };

static LathePainter
find_painter (const char *rules_id)
{
  LathePainter painter = lathe_plain_painter;

  for (guint i = 0; lathe_painter_registry[i] != NULL; i++)
    if (g_str_equal (lathe_painter_registry[i]->id, rules_id))
      painter = *lathe_painter_registry[i];

#define FALL_BACK(member)                                                                          \
  painter.member = painter.member != NULL ? painter.member : lathe_plain_painter.member
  FALL_BACK (draw_cell);
  FALL_BACK (get_terrain_color);
  FALL_BACK (get_sprite_color);
  FALL_BACK (draw_sprite);
  FALL_BACK (draw_signal);
#undef FALL_BACK

  return painter;
}

int
lathe_sprite_get_layer (const LatheSprite *self)
{
  return self->type != NULL ? self->type->layer : 0;
}

const char *
lathe_sprite_get_type_id (const LatheSprite *self)
{
  return lathe_value_get_text (self->properties, "x-type",
                               self->type != NULL ? self->type->id
                                                  : lathe_object_get_type_id (self->properties));
}

gboolean
lathe_sprite_is (const LatheSprite *self, const char *type_id)
{
  return self->type != NULL && g_str_equal (self->type->id, type_id);
}

int
lathe_sprite_get_number (const LatheSprite *self, const char *id)
{
  return lathe_properties_get_number (self->type->properties, self->properties, id);
}

const char *
lathe_sprite_get_text (const LatheSprite *self, const char *id)
{
  const char *text = lathe_properties_get_text (self->type->properties, self->properties, id);

  return text != NULL ? text : "";
}

LatheCell
lathe_sprite_get_span (const LatheSprite *self)
{
  LatheCell span = { 1, 1 };

  LATHE_EACH (property, self->type != NULL ? self->type->properties : NULL)
    if (property->flags & (LATHE_PROPERTY_SPANS_X | LATHE_PROPERTY_SPANS_Y))
      {
        int cells = lathe_sprite_get_number (self, property->id);

        *(property->flags & LATHE_PROPERTY_SPANS_X ? &span.x : &span.y) =
          CLAMP (cells, 1, LATHE_MAX_SIDE);
      }

  return span;
}

double
lathe_scene_get_overhang (const LatheScene *self, const LatheSprite *sprite)
{
  return sprite->type != NULL && self->painter.get_overhang != NULL
           ? self->painter.get_overhang (sprite)
           : 0;
}

LatheRect
lathe_scene_get_sprite_area (const LatheScene *self, const LatheSprite *sprite)
{
  LatheCell span = lathe_sprite_get_span (sprite);
  int reach = MAX (1, (int) ceil (lathe_scene_get_overhang (self, sprite)));
  int drift =
    (MAX (ABS (sprite->offset.x), ABS (sprite->offset.y)) + LATHE_SUBCELLS - 1) / LATHE_SUBCELLS;

  return lathe_rect_grow (LATHE_RECT (sprite->cell.x, sprite->cell.y, span.x, span.y),
                          reach + drift);
}

static int
compare_cells (LatheCell a, LatheCell b)
{
  return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

int
lathe_sprite_compare_places (const LatheSprite *a, const LatheSprite *b)
{
  int order = compare_cells (a->cell, b->cell);

  return order != 0 ? order : lathe_sprite_get_layer (a) - lathe_sprite_get_layer (b);
}

static int
compare_sprites (const void *a, const void *b)
{
  int order = lathe_sprite_compare_places (a, b);

  return order != 0 ? order : ((const LatheSprite *) a)->id - ((const LatheSprite *) b)->id;
}

size_t
lathe_cast_find (const LatheCast *self, LatheCell cell)
{
  size_t low = 0, high = self->count;

  while (low < high)
    {
      size_t middle = low + (high - low) / 2;

      if (compare_cells (self->sprites[middle].cell, cell) < 0)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

static void
clear_cast (gpointer data)
{
  LatheCast *cast = data;

  g_free (cast->sprites);
  g_clear_pointer (&cast->objects, lathe_value_unref);
}

/* With a picture, only scenery is taken from the level: the game knows nothing of it. */
static void
add_authored (LatheCast *cast, const LatheScene *scene)
{
  const LatheValue *objects = lathe_level_get_objects (scene->level);

  for (size_t i = 0; i < lathe_value_count (objects); i++)
    {
      const LatheValue *object = lathe_value_at (objects, i);
      gboolean is_custom = lathe_object_type_is_custom (lathe_object_get_type_id (object));
      LatheValue *resolved;
      LatheSprite sprite = { .id = (int) i };

      if (!scene->is_authored && !is_custom)
        continue;

      resolved = is_custom && scene->project != NULL
                   ? lathe_project_resolve_object (scene->project, object)
                   : lathe_value_ref (object);
      lathe_value_append (&cast->objects, resolved);
      sprite.properties = resolved;
      sprite.type =
        lathe_schema_find_object_type (scene->schema, lathe_object_get_type_id (resolved));
      sprite.cell = lathe_object_get_cell (resolved);
      if (lathe_rect_contains (scene->bounds, sprite.cell)
          && (scene->is_authored || sprite.type == NULL))
        cast->sprites[cast->count++] = sprite;
    }
}

static LatheCast *
make_cast (const LatheScene *scene, const LatheSceneSource *source)
{
  LatheCast *cast = g_atomic_rc_box_new0 (LatheCast);
  size_t n_pictured = source->picture != NULL ? source->picture->n_sprites : 0;

  cast->sprites = g_new (
    LatheSprite, n_pictured + lathe_value_count (lathe_level_get_objects (scene->level)) + 1);
  for (size_t i = 0; i < n_pictured; i++)
    cast->sprites[cast->count++] = source->picture->sprites[i];
  add_authored (cast, scene);

  if (scene->is_authored && scene->painter.dress != NULL)
    scene->painter.dress (source, cast->sprites, cast->count);

  qsort (cast->sprites, cast->count, sizeof (LatheSprite), compare_sprites);
  for (size_t i = 0; i < cast->count; i++)
    {
      LatheRect area = lathe_scene_get_sprite_area (scene, &cast->sprites[i]);

      cast->margin = MAX (cast->margin, MAX (area.width, area.height) - 2);
    }

  return cast;
}

static const LatheValue *
get_custom_types (const LatheScene *scene)
{
  return scene->project != NULL ? lathe_project_get_field (scene->project, "object_types") : NULL;
}

static gboolean
can_share_cast (const LatheScene *self, const LatheScene *other)
{
  return other != NULL && self->is_authored && other->is_authored && self->schema == other->schema
         && self->beat == other->beat && !self->painter.dress_reads_terrain
         && self->bounds.width == other->bounds.width && self->bounds.height == other->bounds.height
         && lathe_level_get_objects (self->level) == lathe_level_get_objects (other->level)
         && get_custom_types (self) == get_custom_types (other);
}

static void
take_picture_terrain (LatheScene *self, const LathePicture *picture)
{
  int width = picture->level->width;

  self->own_terrain =
    lathe_cells_new (width, picture->level->height, 1, (guchar) self->schema->blank);
  for (int y = 0; y < picture->level->height; y++)
    memcpy (lathe_cells_edit_row (self->own_terrain, y), picture->terrain + (size_t) y * width,
            width);
  self->terrain = self->own_terrain;
}

static void
find_skins (LatheScene *self)
{
  const char *rules_id = lathe_level_get_rules_id (self->level);

  self->has_skins =
    lathe_level_get_field (self->level, "skin") != NULL
    || (self->project != NULL
        && lathe_value_get (lathe_project_get_field (self->project, "skins"), rules_id) != NULL);

  LATHE_EACH (terrain, self->has_skins ? self->schema->terrains : NULL)
    self->terrain_skins[(guchar) terrain->symbol] =
      lathe_skin_find (self->project, self->level, rules_id, LATHE_SKIN_TERRAIN, terrain->id);
}

LatheScene *
lathe_scene_new (const LatheSceneSource *source)
{
  LatheScene *self = g_atomic_rc_box_new0 (LatheScene);
  const LatheRuleSet *rules = lathe_level_get_rules (source->level);
  const LatheScene *previous = source->previous;

  self->project = source->project != NULL ? lathe_project_ref (source->project) : NULL;
  self->level = lathe_level_ref (source->level);
  self->schema = rules != NULL ? rules->schema : &empty_schema;
  self->painter = find_painter (rules != NULL ? rules->id : "");
  self->flags = source->flags;
  self->beat = source->beat;
  self->is_authored = source->picture == NULL;
  self->bounds = lathe_level_get_bounds (self->level);
  self->terrain = lathe_level_get_terrain_cells (self->level);
  self->heights = lathe_level_get_height_cells (self->level);
  if (source->picture != NULL && source->picture->terrain != NULL)
    take_picture_terrain (self, source->picture);

  self->cast = can_share_cast (self, previous) ? g_atomic_rc_box_acquire (previous->cast)
                                               : make_cast (self, source);
  self->art = previous != NULL && lathe_art_is_current (previous->art, self->project)
                ? lathe_art_ref (previous->art)
                : lathe_art_new (self->project);
  find_skins (self);

  return self;
}

LatheScene *
lathe_scene_ref (const LatheScene *self)
{
  return g_atomic_rc_box_acquire ((LatheScene *) self);
}

static void
clear_scene (gpointer data)
{
  LatheScene *self = data;

  g_atomic_rc_box_release_full (self->cast, clear_cast);
  g_clear_pointer (&self->own_terrain, lathe_cells_free);
  g_clear_pointer (&self->project, lathe_project_unref);
  lathe_level_unref (self->level);
  lathe_art_unref (self->art);
}

void
lathe_scene_unref (LatheScene *self)
{
  g_atomic_rc_box_release_full (self, clear_scene);
}

const LatheLevel *
lathe_scene_get_level (const LatheScene *self)
{
  return self->level;
}

const LatheProject *
lathe_scene_get_project (const LatheScene *self)
{
  return self->project;
}

LatheSceneFlags
lathe_scene_get_flags (const LatheScene *self)
{
  return self->flags;
}

LatheGrid
lathe_scene_get_grid (const LatheScene *self)
{
  return self->schema->grid;
}

gboolean
lathe_scene_is_dark (const LatheScene *self)
{
  return (self->flags & LATHE_SCENE_DARK) != 0;
}

gboolean
lathe_scene_contains (const LatheScene *self, LatheCell cell)
{
  return lathe_rect_contains (self->bounds, cell);
}

char
lathe_scene_get_terrain (const LatheScene *self, LatheCell cell)
{
  return lathe_scene_contains (self, cell) ? (char) lathe_cells_get (self->terrain, cell)
                                           : self->schema->blank;
}

int
lathe_scene_get_height (const LatheScene *self, LatheCell cell)
{
  int height = self->heights != NULL ? (int) lathe_cells_get (self->heights, cell) : 1;

  return CLAMP (height, 1, 9);
}

char
lathe_scene_get_ground (const LatheScene *self, LatheCell cell, int *height)
{
  char symbol = lathe_scene_get_terrain (self, cell);

  *height = lathe_scene_get_height (self, cell);
  if (self->painter.get_ground != NULL)
    self->painter.get_ground (self, cell, &symbol, height);

  return symbol;
}

const LatheSprite *
lathe_scene_get_sprites_at (const LatheScene *self, LatheCell cell, size_t *count)
{
  size_t first = lathe_cast_find (self->cast, cell), end = first;

  while (end < self->cast->count && lathe_cell_equal (self->cast->sprites[end].cell, cell))
    end++;
  *count = end - first;

  return self->cast->sprites + first;
}

void
lathe_scene_draw (const LatheScene *self, cairo_t *cr, LathePasses passes)
{
  cairo_save (cr);
  cairo_new_path (cr);
  if (passes & LATHE_PASS_GROUND)
    {
      lathe_scene_draw_background (self, cr);
      lathe_scene_draw_layers (self, cr, LATHE_PLACE_UNDER);
      if (lathe_level_is_terrain_shown (self->level))
        lathe_scene_draw_terrain (self, cr);
      lathe_scene_draw_layers (self, cr, LATHE_PLACE_GROUND);
      if (!lathe_level_is_terrain_shown (self->level) && (self->flags & LATHE_SCENE_EDITING))
        {
          cairo_push_group (cr);
          lathe_scene_draw_terrain (self, cr);
          cairo_pop_group_to_source (cr);
          cairo_paint_with_alpha (cr, 0.3);
        }
    }
  if (passes & LATHE_PASS_SPRITES)
    lathe_scene_draw_still_sprites (self, cr);
  if (passes & LATHE_PASS_OVER)
    lathe_scene_draw_layers (self, cr, LATHE_PLACE_OVER);
  cairo_restore (cr);
}
