/* Draws sprites in order: in their skins, by their painter, or as dots from far away. */

#include "document/lathe-custom-types.h"
#include "render/lathe-scene-private.h"

typedef struct
{
  LatheSprite sprite;
  LathePose pose;
  guint order;
} Posed;

typedef struct
{
  const LatheScene *scene;
  const char *type_id;
  LatheRect footprint;
} Wearer;

/* Objects that wear an auto-tile set join their like. */
static int
read_wearers (const void *source, LatheCell cell)
{
  const Wearer *wearer = source;
  size_t count;
  const LatheSprite *sprites = lathe_scene_get_sprites_at (wearer->scene, cell, &count);

  if (lathe_rect_contains (wearer->footprint, cell))
    return 1;

  for (size_t i = 0; i < count && wearer->footprint.width * wearer->footprint.height == 1; i++)
    if (g_str_equal (lathe_sprite_get_type_id (&sprites[i]), wearer->type_id))
      return 1;

  return 0;
}

static LatheTile
find_skin (const LatheScene *scene, const LatheSprite *sprite)
{
  const char *rules_id = lathe_level_get_rules_id (scene->level);
  LatheTile skin = lathe_skin_find (scene->project, scene->level, rules_id, LATHE_SKIN_OBJECT,
                                    lathe_sprite_get_type_id (sprite));

  if (skin == 0 && sprite->type != NULL)
    skin =
      lathe_skin_find (scene->project, scene->level, rules_id, LATHE_SKIN_OBJECT, sprite->type->id);

  return skin;
}

static gboolean
draw_skin (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite, LatheTileBrush *brush)
{
  const LathePainter *painter = &scene->painter;
  LatheTile skin = find_skin (scene, sprite);
  LatheCell span = lathe_sprite_get_span (sprite);
  Wearer wearer = { scene,
                    lathe_sprite_get_type_id (sprite),
                    { sprite->cell.x, sprite->cell.y, span.x, span.y } };
  gboolean has_badge = sprite->type != NULL && painter->draw_badge != NULL;
  int turns =
    sprite->type != NULL && painter->get_skin_turns != NULL ? painter->get_skin_turns (sprite) : 0;
  LatheRect cells;
  gboolean drawn = FALSE;

  if (skin == 0 || (has_badge && !painter->draw_badge (scene, NULL, sprite)))
    return FALSE;

  cells = lathe_rect_grow (lathe_grid_cover (LATHE_GRID_SQUARE, lathe_view_get_box (cr)),
                           1 + LATHE_SKIN_OVERHANG);
  cells = lathe_rect_intersect (cells, LATHE_RECT (0, 0, span.x, span.y));
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      {
        LatheTileStack stack = { .count = 0 };

        lathe_art_resolve (scene->art, skin, read_wearers, &wearer,
                           LATHE_CELL (sprite->cell.x + x, sprite->cell.y + y), &stack);
        cairo_save (cr);
        cairo_translate (cr, x, y);
        lathe_pen_face (cr, turns);
        drawn |= lathe_tile_brush_draw_skin (brush, cr, &stack);
        cairo_restore (cr);
      }

  if (drawn && has_badge)
    painter->draw_badge (scene, cr, sprite);

  return drawn;
}

/* Scenery that has no art yet, or an object of a type that nobody knows. */
static void
draw_placard (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  const char *id = lathe_sprite_get_type_id (sprite);
  const LatheValue *type =
    scene->project != NULL ? lathe_project_find_custom_type (scene->project, id) : NULL;
  guint32 color = type != NULL ? lathe_mark_get_color (id) : LATHE_RGB (0xe01b24);
  g_autofree char *name = g_utf8_make_valid (
    lathe_value_get_text (type, "name", type != NULL && strlen (id) > 2 ? id + 2 : "?"), -1);
  g_autofree char *initial = g_utf8_substring (name, 0, *name != '\0');

  lathe_pen_box (cr, -0.26, -0.26, 0.52, 0.52, 0.14);
  lathe_pen_fill_outlined (cr, lathe_color_shade (color, 0.7), color, 0.05);
  lathe_pen_label (cr, 0, 0, 0.36, lathe_color_shade (color, -0.55), initial);
}

static void
draw_dot (const LatheScene *scene, cairo_t *cr, const LatheSprite *sprite)
{
  LatheCell span = lathe_sprite_get_span (sprite);

  cairo_rectangle (cr, -0.5, -0.5, span.x, span.y);
  lathe_pen_fill (cr, sprite->type != NULL
                        ? scene->painter.get_sprite_color (sprite, lathe_scene_is_dark (scene))
                        : 0xff9a9996);
}

static void
draw_posed (const LatheScene *scene,
            cairo_t *cr,
            const LatheSprite *sprite,
            const LathePose *pose,
            LatheTileBrush *brush)
{
  gboolean is_far = lathe_view_get_scale (cr) < LATHE_FAR_SCALE;

  if (!(pose->scale > 0.001 && pose->opacity > 0.001))
    return;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, pose->centre.x, pose->centre.y);
  if (pose->angle != 0)
    cairo_rotate (cr, pose->angle);
  cairo_scale (cr, pose->scale, pose->scale);
  if (pose->opacity < 1)
    {
      LatheCell span = lathe_sprite_get_span (sprite);
      cairo_rectangle_t box =
        lathe_box_grow ((cairo_rectangle_t){ -1, -0.5 - LATHE_SKIN_OVERHANG, span.x + 1,
                                             span.y + 0.5 + LATHE_SKIN_OVERHANG },
                        lathe_scene_get_overhang (scene, sprite));

      cairo_rectangle (cr, box.x, box.y, box.width, box.height);
      cairo_clip (cr);
      cairo_push_group (cr);
    }

  /* A dot would not tell how far it reaches. */
  if (is_far && lathe_scene_get_overhang (scene, sprite) == 0)
    draw_dot (scene, cr, sprite);
  else if (!scene->has_skins || !draw_skin (scene, cr, sprite, brush))
    (sprite->type != NULL ? scene->painter.draw_sprite : draw_placard) (scene, cr, sprite);

  if (pose->opacity < 1)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, pose->opacity);
    }
  cairo_restore (cr);
}

LathePose
lathe_scene_get_pose (const LatheScene *self, const LatheSprite *sprite)
{
  LathePoint centre = lathe_grid_get_centre (self->schema->grid, sprite->cell);

  centre.x += (double) sprite->offset.x / LATHE_SUBCELLS;
  centre.y += (double) sprite->offset.y / LATHE_SUBCELLS;

  return (LathePose){ centre, .scale = 1, .opacity = 1 };
}

void
lathe_scene_draw_sprite (const LatheScene *self,
                         cairo_t *cr,
                         const LatheSprite *sprite,
                         const LathePose *pose)
{
  g_autoptr (LatheTileBrush) brush = lathe_tile_brush_new (self->art, 0xffffffff);
  LathePose rest = lathe_scene_get_pose (self, sprite);

  draw_posed (self, cr, sprite, pose != NULL ? pose : &rest, brush);
}

static int
compare_posed (gconstpointer first, gconstpointer second)
{
  const Posed *a = first, *b = second;
  int order = lathe_sprite_get_layer (&a->sprite) - lathe_sprite_get_layer (&b->sprite);

  return order != 0 ? order : (int) a->order - (int) b->order;
}

static void
add_if_in_view (const LatheScene *scene, GArray *shown, cairo_rectangle_t view, Posed posed)
{
  LatheCell span = lathe_sprite_get_span (&posed.sprite);
  double reach = 1 + lathe_scene_get_overhang (scene, &posed.sprite)
                 + (scene->has_skins ? LATHE_SKIN_OVERHANG : 0);
  double margin = MAX (posed.pose.scale, 1) * reach;
  LathePoint centre = posed.pose.centre;

  posed.order = shown->len;
  if (centre.x + span.x - 1 + margin > view.x && centre.x - margin < view.x + view.width
      && centre.y + span.y - 1 + margin > view.y && centre.y - margin < view.y + view.height)
    g_array_append_val (shown, posed);
}

static void
draw_in_order (const LatheScene *scene, cairo_t *cr, GArray *shown)
{
  g_autoptr (LatheTileBrush) brush = lathe_tile_brush_new (scene->art, 0xffffffff);

  g_array_sort (shown, compare_posed);
  for (guint i = 0; i < shown->len; i++)
    {
      const Posed *posed = &g_array_index (shown, Posed, i);

      draw_posed (scene, cr, &posed->sprite, &posed->pose, brush);
    }
}

void
lathe_scene_draw_sprites (const LatheScene *self, cairo_t *cr, LathePoseFunc func, gpointer data)
{
  g_autoptr (GArray) shown = g_array_new (FALSE, FALSE, sizeof (Posed));
  cairo_rectangle_t view = lathe_view_get_box (cr);

  for (size_t i = 0; i < self->cast->count; i++)
    {
      Posed posed = { self->cast->sprites[i],
                      lathe_scene_get_pose (self, &self->cast->sprites[i]) };

      if (func == NULL || func (&posed.sprite, &posed.pose, data))
        add_if_in_view (self, shown, view, posed);
    }

  draw_in_order (self, cr, shown);
}

void
lathe_scene_draw_still_sprites (const LatheScene *self, cairo_t *cr)
{
  g_autoptr (GArray) shown = g_array_new (FALSE, FALSE, sizeof (Posed));
  const LatheCast *cast = self->cast;
  cairo_rectangle_t view = lathe_view_get_box (cr);
  LatheRect cells = lathe_rect_grow (lathe_grid_cover (self->schema->grid, view),
                                     cast->margin + LATHE_SKIN_OVERHANG);
  size_t i = lathe_cast_find (cast, LATHE_CELL (cells.x, cells.y));

  while (i < cast->count && cast->sprites[i].cell.y < cells.y + cells.height)
    {
      const LatheSprite *sprite = &cast->sprites[i];

      if (lathe_rect_contains (cells, sprite->cell))
        {
          add_if_in_view (self, shown, view,
                          (Posed){ *sprite, lathe_scene_get_pose (self, sprite) });
          i++;
        }
      else
        i =
          lathe_cast_find (cast, LATHE_CELL (cells.x, sprite->cell.y + (sprite->cell.x > cells.x)));
    }

  draw_in_order (self, cr, shown);
}

void
lathe_scene_draw_signal (const LatheScene *self,
                         cairo_t *cr,
                         LathePoint from,
                         LathePoint to,
                         double opacity)
{
  cairo_rectangle_t box = lathe_box_grow (
    lathe_box_union ((cairo_rectangle_t){ from.x, from.y }, (cairo_rectangle_t){ to.x, to.y }), 1);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_clip (cr);
  cairo_push_group (cr);
  self->painter.draw_signal (self, cr, from, to);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
}
