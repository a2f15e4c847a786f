/* Finds where two scenes may look different. */

#include "document/art/lathe-auto-layer.h"
#include "render/lathe-scene-private.h"

/* Past this many rectangles a region gets slow, and its bounds serve as well. */
#define MAX_RECTANGLES 64

static void
add_box (cairo_region_t *region, cairo_rectangle_t box)
{
  LatheRect units = lathe_grid_cover (LATHE_GRID_SQUARE, box);
  cairo_rectangle_int_t bounds = { units.x, units.y, units.width, units.height };

  cairo_region_union_rectangle (region, &bounds);
  if (cairo_region_num_rectangles (region) > MAX_RECTANGLES)
    {
      cairo_region_get_extents (region, &bounds);
      cairo_region_union_rectangle (region, &bounds);
    }
}

static void
add_cells (cairo_region_t *region, const LatheScene *scene, LatheRect cells, int reach)
{
  if (lathe_rect_is_empty (cells))
    return;

  if (scene->has_skins)
    reach = MAX (reach, lathe_art_get_reach (scene->art)) + LATHE_SKIN_OVERHANG;
  add_box (region, lathe_grid_get_box (scene->schema->grid, lathe_rect_grow (cells, reach)));
}

static void
add_everything (cairo_region_t *region, const LatheScene *scene)
{
  gboolean has_layers = lathe_level_get_art_layers (scene->level)->len > 0;
  int spill = has_layers ? LATHE_MAX_SIDE : scene->cast->margin + LATHE_SKIN_OVERHANG;

  add_box (region, lathe_box_grow (lathe_scene_get_extents (scene), spill));
}

static gboolean
is_same_value (const LatheValue *a, const LatheValue *b)
{
  return a == b || (a != NULL && b != NULL && lathe_value_equal (a, b));
}

static gboolean
share_level_field (const LatheScene *a, const LatheScene *b, const char *key)
{
  return is_same_value (lathe_level_get_field (a->level, key),
                        lathe_level_get_field (b->level, key));
}

static gboolean
share_project_field (const LatheScene *a, const LatheScene *b, const char *key)
{
  return is_same_value (a->project != NULL ? lathe_project_get_field (a->project, key) : NULL,
                        b->project != NULL ? lathe_project_get_field (b->project, key) : NULL);
}

static gboolean
are_comparable (const LatheScene *a, const LatheScene *b)
{
  return a->schema == b->schema && a->flags == b->flags && a->bounds.width == b->bounds.width
         && a->bounds.height == b->bounds.height && lathe_art_is_current (a->art, b->project)
         && share_project_field (a, b, "skins") && share_project_field (a, b, "object_types")
         && share_level_field (a, b, "skin") && share_level_field (a, b, "art_settings")
         && share_level_field (a, b, "settings");
}

static void
add_sprite (cairo_region_t *region,
            const LatheScene *scene,
            const LatheSprite *sprite,
            LathePasses passes)
{
  const LathePainter *painter = &scene->painter;

  if (passes & LATHE_PASS_SPRITES)
    add_cells (region, scene, lathe_scene_get_sprite_area (scene, sprite), 0);
  if ((passes & LATHE_PASS_GROUND) && sprite->type != NULL && painter->shapes_ground != NULL
      && painter->shapes_ground (sprite->type))
    add_cells (region, scene, LATHE_RECT (sprite->cell.x, sprite->cell.y, 1, 1), painter->reach);
}

static gboolean
look_alike (const LatheSprite *a, const LatheSprite *b)
{
  return a->type == b->type && a->state == b->state && a->facing == b->facing
         && lathe_cell_equal (a->offset, b->offset) && is_same_value (a->properties, b->properties);
}

static void
add_sprite_changes (cairo_region_t *region,
                    const LatheScene *before,
                    const LatheScene *after,
                    LathePasses passes)
{
  const LatheSprite *old = before->cast->sprites, *old_end = old + before->cast->count;
  const LatheSprite *new = after->cast->sprites, *new_end = new + after->cast->count;

  while (old < old_end || new < new_end)
    {
      int order = old == old_end ? 1 : new == new_end ? -1 : lathe_sprite_compare_places (old, new);
      gboolean changed = order != 0 || !look_alike (old, new);

      if (changed && order <= 0)
        add_sprite (region, before, old, passes);
      if (changed && order >= 0)
        add_sprite (region, after, new, passes);
      old += order <= 0;
      new += order >= 0;
    }
}

static LathePasses
get_pass (const LatheLayerView *view)
{
  return view->place == LATHE_PLACE_OVER ? LATHE_PASS_OVER : LATHE_PASS_GROUND;
}

static LatheRect
diff_cells (const LatheCells *a, const LatheCells *b)
{
  return a == b ? LATHE_RECT (0, 0, 0, 0) : lathe_cells_diff (a, b);
}

static LatheRect
diff_planes (const LatheLayerView *before, const LatheLayerView *after)
{
  const GPtrArray *old = before->layer->planes, *new = after->layer->planes;
  LatheRect cells = { 0 };

  if (after->auto_set != 0 && (old->len == 0 || after->follows != NULL))
    cells = diff_cells (lathe_level_get_terrain_cells (before->level),
                        lathe_level_get_terrain_cells (after->level));
  if (after->follows != NULL)
    cells = lathe_auto_layer_cover (after, cells);

  for (guint i = 0; i < MAX (old->len, new->len); i++)
    cells = lathe_rect_union (
      cells, diff_cells (i < old->len ? old->pdata[i] : NULL, i < new->len ? new->pdata[i] : NULL));

  return cells;
}

static void
add_layer_cells (cairo_region_t *region,
                 const LatheScene *scene,
                 const LatheLayerView *view,
                 LatheRect cells)
{
  LatheCell pixels = lathe_level_get_cell_pixels (scene->level);
  double largest = lathe_art_get_largest_tile (scene->art);
  cairo_rectangle_t box;

  if (lathe_rect_is_empty (cells))
    return;

  cells = lathe_rect_grow (cells, lathe_art_get_reach (scene->art));
  box = lathe_box_grow ((cairo_rectangle_t){ view->offset.x + cells.x * view->pitch.x,
                                             view->offset.y + cells.y * view->pitch.y,
                                             cells.width * view->pitch.x + view->box.x,
                                             cells.height * view->pitch.y + view->box.y },
                        largest);
  add_box (region, (cairo_rectangle_t){ box.x / pixels.x, box.y / pixels.y, box.width / pixels.x,
                                        box.height / pixels.y });
}

/* FALSE if the layers differ in more than their tiles. */
static gboolean
add_layer_changes (cairo_region_t *region,
                   const LatheScene *before,
                   const LatheScene *after,
                   LathePasses passes)
{
  guint count = lathe_level_get_art_layers (after->level)->len;

  if (lathe_level_get_art_layers (before->level)->len != count)
    return FALSE;

  for (guint i = 0; i < count; i++)
    {
      LatheLayerView old, new;

      lathe_layer_view_init (&old, before->level, i);
      lathe_layer_view_init (&new, after->level, i);
      if (((get_pass (&old) | get_pass (&new)) & passes) == 0)
        continue;
      if (!is_same_value (old.layer->fields, new.layer->fields) || old.columns != new.columns
          || old.rows != new.rows)
        return FALSE;

      add_layer_cells (region, after, &new, diff_planes (&old, &new));
    }

  return TRUE;
}

cairo_region_t *
lathe_scene_diff (const LatheScene *before, const LatheScene *after, LathePasses passes)
{
  cairo_region_t *region = cairo_region_create ();

  if (before == NULL || !are_comparable (before, after)
      || (before->level != after->level && !add_layer_changes (region, before, after, passes)))
    {
      if (before != NULL)
        add_everything (region, before);
      add_everything (region, after);
      return region;
    }

  if (passes & LATHE_PASS_GROUND)
    {
      add_cells (region, after, diff_cells (before->terrain, after->terrain), after->painter.reach);
      add_cells (region, after, diff_cells (before->heights, after->heights), after->painter.reach);
    }
  if (before->cast != after->cast)
    add_sprite_changes (region, before, after, passes);

  return region;
}
