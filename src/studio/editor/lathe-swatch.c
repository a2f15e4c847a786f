/* A small picture of a brush or an object. */

#include "studio/editor/lathe-swatch.h"

#include <adwaita.h>

#include "document/editing/lathe-objects.h"
#include "render/lathe-pen.h"

typedef struct
{
  LatheProject *art; /* only the fields, so that no old level is kept alive */
  LatheClip *clip;
} Swatch;

static void
free_swatch (gpointer data)
{
  Swatch *self = data;

  lathe_project_unref (self->art);
  lathe_clip_unref (self->clip);
  g_free (self);
}

static void
draw_height (cairo_t *cr, int height)
{
  double top = 0.42 - 0.042 * height;

  lathe_pen_box (cr, 0.1, top, 0.8, 0.95 - top, 0.1);
  lathe_pen_fill (cr, LATHE_RGB (0x77705f));
  lathe_pen_box (cr, 0.1, top, 0.8, 0.54, 0.1);
  lathe_pen_fill (cr, lathe_color_mix (LATHE_RGB (0xc4bba4), LATHE_RGB (0xfdf8ea), height / 9.0));
  lathe_pen_number (cr, 0.5, top + 0.27, 0.32, LATHE_RGB (0x241f31), height);
}

static void
draw_pin (cairo_t *cr)
{
  lathe_pen_line (cr, 0.42, 0.42, 0.8, 0.8);
  lathe_pen_stroke (cr, LATHE_RGB (0x8a8a90), 0.08);
  lathe_pen_circle (cr, 0.38, 0.38, 0.22);
  lathe_pen_fill (cr, LATHE_RGB (0x3584e4));
}

/* Of a large block, only a corner could be made out. */
static void
draw_tiles (cairo_t *cr, const Swatch *self, int size)
{
  g_autoptr (LatheArt) art = lathe_art_new (self->art);
  LatheRect bounds = self->clip->shape->bounds;
  int side = MIN (MIN (bounds.width, bounds.height), 4);

  cairo_scale (cr, (double) size / side, (double) size / side);
  LATHE_EACH_CELL (cell, LATHE_RECT (0, 0, side, side))
    {
      LatheTile tile = lathe_level_get_tile (self->clip->content, 0,
                                             LATHE_CELL (bounds.x + cell.x, bounds.y + cell.y));

      if (tile == 0)
        continue;
      cairo_save (cr);
      cairo_translate (cr, cell.x, cell.y);
      lathe_render_tile_icon (cr, art, tile);
      cairo_restore (cr);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Swatch *self = data;
  const LatheClip *clip = self->clip;
  const LatheRuleSet *rules = lathe_level_get_rules (clip->content);
  LatheSceneFlags flags =
    LATHE_SCENE_EDITING
    | (adw_style_manager_get_dark (adw_style_manager_get_default ()) ? LATHE_SCENE_DARK : 0);
  LatheCell handle = lathe_clip_get_handle (clip);

  if (clip->parts == LATHE_PART_TILES)
    {
      draw_tiles (cr, self, width);
      return;
    }

  if (rules == NULL || clip->parts == LATHE_PARTS_GAME
      || (clip->parts == LATHE_PART_OBJECTS && lathe_clip_get_object (clip) == NULL))
    {
      g_autoptr (LatheScene) scene =
        LATHE_SCENE_NEW (.project = self->art, .level = clip->content, .flags = flags);

      lathe_scene_draw_fitted (scene, cr, width, height);
      return;
    }

  cairo_scale (cr, width, height);
  if (clip->parts == LATHE_PART_OBJECTS)
    lathe_render_object_icon (cr, self->art, rules, lathe_clip_get_object (clip), flags);
  else if (clip->parts == LATHE_PART_HEIGHTS)
    draw_height (cr, lathe_cells_get (lathe_level_get_height_cells (clip->content), handle));
  else if (clip->parts == LATHE_PART_PINS)
    draw_pin (cr);
  else
    lathe_render_terrain_icon (cr, self->art, rules,
                               lathe_level_get_terrain (clip->content, handle), flags);
}

GtkWidget *
lathe_swatch_new (int size)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height",
                                  size, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  return area;
}

void
lathe_swatch_show (GtkWidget *swatch, const LatheProject *project, const LatheClip *clip)
{
  Swatch *self;

  if (project == NULL || clip == NULL)
    {
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), NULL, NULL, NULL);
      return;
    }

  self = g_new (Swatch, 1);
  *self = (Swatch){ lathe_project_new (), lathe_clip_ref (clip) };
  lathe_value_unref (*lathe_project_edit_fields (self->art));
  *lathe_project_edit_fields (self->art) = lathe_value_ref (lathe_project_get_fields (project));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw, self, free_swatch);
}

void
lathe_swatch_show_object (GtkWidget *swatch,
                          const LatheProject *project,
                          const LatheRuleSet *rules,
                          const LatheValue *object)
{
  g_autoptr (LatheClip) clip =
    rules != NULL && object != NULL ? lathe_clip_new_object (rules, object) : NULL;

  lathe_swatch_show (swatch, project, clip);
}
