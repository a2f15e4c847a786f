/* The oil game's editor companion: the verdict's pipeline of each seat, and what it costs. */

#include "render/oil/lathe-oil-art.h"
#include "studio/board/lathe-overlay.h"
#include "studio/editor/lathe-editor-companion.h"
#include "studio/editor/lathe-follow.h"

#define LATHE_TYPE_OIL_PIPELINES (lathe_oil_pipelines_get_type ())
G_DECLARE_FINAL_TYPE (LatheOilPipelines, lathe_oil_pipelines, LATHE, OIL_PIPELINES, GObject)

struct _LatheOilPipelines
{
  GObject parent_instance;

  LatheWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (LatheOilPipelines, lathe_oil_pipelines, G_TYPE_OBJECT)

static LatheCell
get_cell (const LatheValue *cells, size_t index)
{
  LatheCell cell = { 0 };

  lathe_cell_from_value (lathe_value_at (cells, index), &cell);
  return cell;
}

static guint32
get_color (const LatheBoardView *view, LatheCell home)
{
  size_t count;
  const LatheSprite *sprites = lathe_scene_get_sprites_at (view->scene, home, &count);

  for (size_t i = 0; i < count; i++)
    if (sprites[i].type != NULL)
      return lathe_oil_livery_get_color (sprites[i].state);
  return LATHE_OVERLAY_ACCENT;
}

/* Each seat keeps to a lane of its own, so that lines through one cell can be told apart. */
static void
draw_pipeline (cairo_t *cr,
               const LatheBoardView *view,
               const LatheValue *pipeline,
               gboolean as_label)
{
  const LatheValue *cells = lathe_value_get (pipeline, "cells");
  size_t last = lathe_value_count (cells) - 1;
  double lane = 0.12 * ((double) lathe_value_get_int (pipeline, "seat", 1) - 2.5);
  guint32 color = get_color (view, get_cell (cells, last));
  LathePoint before = { 0 }, point = { 0 };

  for (size_t i = 0; i <= last; i++)
    {
      before = point;
      point = lathe_grid_get_centre (view->grid, get_cell (cells, i));
      point = (LathePoint){ point.x + lane, point.y + lane };
      if (i == last)
        point = (LathePoint){ (before.x + point.x) / 2, (before.y + point.y) / 2 };
      cairo_line_to (cr, point.x, point.y);
    }

  if (as_label)
    {
      g_autofree char *cost =
        g_strdup_printf ("%d", (int) lathe_value_get_int (pipeline, "cost", 0));

      cairo_new_path (cr);
      lathe_overlay_draw_label (cr, view, before, MAX (0.42, 16 * view->pixel), cost, color);
      return;
    }
  lathe_overlay_trace_arrowhead (cr, before, point, 0.17);
  lathe_overlay_stroke (cr, view, color, CLAMP (0.06 / view->pixel, 1.5, 4));
}

static void
draw (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  const LatheVerdict *verdict = lathe_workspace_get_verdict (LATHE_OIL_PIPELINES (data)->workspace);
  const LatheValue *pipelines =
    verdict != NULL ? lathe_value_get (verdict->details, "pipelines") : NULL;

  for (int labels = 0; labels < 2; labels++)
    for (size_t i = 0; i < lathe_value_count (pipelines); i++)
      draw_pipeline (cr, view, lathe_value_at (pipelines, i), labels);
}

static void
on_verdict_changed (LatheOilPipelines *self)
{
  gtk_widget_queue_draw (
    GTK_WIDGET (lathe_editor_state_get_board (lathe_editor_state_get (self->workspace))));
}

static void
lathe_oil_pipelines_class_init (LatheOilPipelinesClass *klass)
{
}

static void
lathe_oil_pipelines_init (LatheOilPipelines *self)
{
}

static GObject *
attach (LatheWorkspace *workspace)
{
  LatheOilPipelines *self = g_object_new (LATHE_TYPE_OIL_PIPELINES, NULL);

  self->workspace = workspace;
  lathe_board_add_overlay (lathe_editor_state_get_board (lathe_editor_state_get (workspace)),
                           LATHE_OVERLAY_LINES, draw, self);
  LATHE_FOLLOW (workspace, "verdict-changed", on_verdict_changed, self);
  return G_OBJECT (self);
}

const LatheEditorCompanion lathe_editor_companion_oil = { "oil", attach };
