/* What the canvas draws over a level for the designer. */

#include "studio/editor/lathe-marks.h"

#include <math.h>

#include "document/editing/lathe-links.h"
#include "document/editing/lathe-pins.h"
#include "document/editing/lathe-reshape.h"
#include "solve/lathe-verdict.h"
#include "studio/editor/lathe-layer-shapes.h"

#define ROUTE_COLOR LATHE_RGB (0xc64600)
#define PASSAGE_COLOR LATHE_RGB (0x813d9c)
#define PIN_COLOR LATHE_RGB (0x1a5fb4)

struct _LatheMarks
{
  GObject parent_instance;

  LatheWorkspace *workspace;
  LatheEditorState *state;
  LatheProject *project; /* that `arrivals` were found in */
  LatheValue *objects;   /* that `links` were found among */
  GArray *links;
  GArray *arrivals;
  GArray *problems; /* of LatheCell, from the last verdict */
};

G_DEFINE_FINAL_TYPE (LatheMarks, lathe_marks, G_TYPE_OBJECT)

static void
draw_axes (cairo_t *cr, const LatheBoardView *view, LathePaint paint)
{
  LatheRect bounds = lathe_level_get_bounds (view->level);
  cairo_rectangle_t box = lathe_grid_get_box (view->grid, bounds);
  LatheMapping half_turn =
    lathe_mapping_make (view->grid, LATHE_TRANSFORM_TURN_HALF, bounds.width, bounds.height);
  LathePoint corner = lathe_grid_get_centre (view->grid, LATHE_CELL (0, 0));
  LathePoint image =
    lathe_grid_get_centre (view->grid, lathe_mapping_apply (&half_turn, LATHE_CELL (0, 0)));
  LathePoint middle = { (corner.x + image.x) / 2, (corner.y + image.y) / 2 };

  if (paint.mirror & LATHE_MIRROR_X)
    lathe_pen_line (cr, middle.x, box.y, middle.x, box.y + box.height);
  if (paint.mirror & LATHE_MIRROR_Y)
    lathe_pen_line (cr, box.x, middle.y, box.x + box.width, middle.y);
  cairo_set_dash (cr, (double[]){ 8 * view->pixel }, 1, 0);
  lathe_overlay_stroke (cr, view, LATHE_OVERLAY_ACCENT, 1.5);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_pins (cairo_t *cr, const LatheBoardView *view)
{
  LATHE_EACH_CELL (cell, view->visible)
    if (lathe_level_is_pinned (view->level, cell))
      {
        LathePoint centre = lathe_grid_get_centre (view->grid, cell);

        lathe_overlay_tint_cell (cr, view, cell, lathe_color_fade (PIN_COLOR, 0.15));
        lathe_pen_line (cr, centre.x - 0.28, centre.y - 0.28, centre.x - 0.12, centre.y - 0.12);
        lathe_overlay_stroke (cr, view, PIN_COLOR, 1.5);
        lathe_pen_circle (cr, centre.x - 0.3, centre.y - 0.3, 0.1);
        lathe_pen_fill_outlined (cr, PIN_COLOR, LATHE_RGB (0xffffff), view->pixel);
      }
}

static void
draw_guides (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  LatheMarks *self = data;
  LathePaint paint = lathe_editor_state_get_paint (self->state);

  if (lathe_editor_state_get_option (self->state, LATHE_OPTION_GRID))
    lathe_layer_draw_grid (cr, view, paint.layer);
  if (paint.mirror != 0)
    draw_axes (cr, view, paint);
  if (view->pixel <= 1.0 / 8 && lathe_level_has_pins (view->level))
    draw_pins (cr, view);
}

/* It bends, so that links along one row do not hide one another. */
static void
draw_arc (cairo_t *cr, const LatheBoardView *view, const LatheLink *link, guint32 color)
{
  LathePoint from = lathe_grid_get_centre (view->grid, g_array_index (link->cells, LatheCell, 0));
  LathePoint to = lathe_grid_get_centre (view->grid, g_array_index (link->cells, LatheCell, 1));
  double length = MAX (hypot (to.x - from.x, to.y - from.y), 1);
  LathePoint along = { (to.x - from.x) / length, (to.y - from.y) / length };
  double bend = MIN (0.2 * length, 1);
  LathePoint bow = { (from.x + to.x) / 2 + along.y * bend, (from.y + to.y) / 2 - along.x * bend };

  from = (LathePoint){ from.x + 0.3 * along.x, from.y + 0.3 * along.y };
  to = (LathePoint){ to.x - 0.3 * along.x, to.y - 0.3 * along.y };
  cairo_move_to (cr, from.x, from.y);
  cairo_curve_to (cr, bow.x, bow.y, bow.x, bow.y, to.x, to.y);
  cairo_set_dash (cr, (double[]){ 5 * view->pixel }, 1, 0);
  lathe_overlay_stroke (cr, view, color, 2);
  cairo_set_dash (cr, NULL, 0, 0);

  if (link->kind == LATHE_LINK_CHANNEL)
    {
      lathe_mark_trace (cr, link->name, (from.x + to.x + 6 * bow.x) / 8,
                        (from.y + to.y + 6 * bow.y) / 8, 0.12);
      lathe_pen_fill_outlined (cr, color, LATHE_RGB (0xffffff), view->pixel);
    }
  else
    {
      lathe_overlay_trace_arrowhead (cr, bow, to, 0.22);
      lathe_overlay_stroke (cr, view, color, 2);
    }
}

/* Names would hide a small room, so one shows only where the pointer or the cursor is. */
static void
draw_doorway (cairo_t *cr, const LatheBoardView *view, const LatheLink *link, LatheCell hover)
{
  LatheCell cell = g_array_index (link->cells, LatheCell, 0);
  LathePoint centre = lathe_grid_get_centre (view->grid, cell);
  gboolean arrives = link->kind == LATHE_LINK_ARRIVAL;
  g_autofree char *text = NULL;

  if (arrives)
    {
      lathe_grid_trace_cell (view->grid, cr, cell, 0.14);
      cairo_set_dash (cr, (double[]){ 4 * view->pixel }, 1, 0);
      lathe_overlay_stroke (cr, view, PASSAGE_COLOR, 1.5);
      cairo_set_dash (cr, NULL, 0, 0);
    }
  if (!lathe_cell_equal (cell, hover))
    return;

  text = g_strdup_printf (arrives ? _ ("From %s") : _ ("To %s"), link->name);
  lathe_overlay_draw_label (
    cr, view, (LathePoint){ centre.x, centre.y + (arrives ? -1 : 1) * (0.5 + 12 * view->pixel) },
    18 * view->pixel, text, PASSAGE_COLOR);
}

static void
draw_link_list (cairo_t *cr, const LatheBoardView *view, const GArray *links, LatheCell hover)
{
  for (guint i = 0; i < links->len; i++)
    {
      const LatheLink *link = &g_array_index (links, LatheLink, i);

      if (lathe_rect_is_empty (
            lathe_rect_intersect (lathe_rect_grow (link->bounds, 2), view->visible)))
        continue;

      if (link->kind == LATHE_LINK_ROUTE)
        lathe_overlay_draw_path (cr, view, (LatheCell *) link->cells->data, link->cells->len,
                                 ROUTE_COLOR);
      else if (link->kind == LATHE_LINK_CHANNEL)
        draw_arc (cr, view, link, lathe_mark_get_color (link->name));
      else if (link->kind == LATHE_LINK_CELL)
        draw_arc (cr, view, link, PASSAGE_COLOR);
      else
        draw_doorway (cr, view, link, hover);
    }
}

static void
draw_links (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  LatheMarks *self = data;
  const LatheProject *project = lathe_workspace_get_project (self->workspace);

  if (view->pixel > 1.0 / 6 || !lathe_editor_state_get_option (self->state, LATHE_OPTION_LINKS))
    return;

  if (self->links == NULL || self->objects != lathe_level_get_objects (view->level))
    {
      g_clear_pointer (&self->links, g_array_unref);
      g_clear_pointer (&self->objects, lathe_value_unref);
      self->objects = lathe_value_ref (lathe_level_get_objects (view->level));
      self->links = lathe_level_list_links (view->level, project);
    }
  if (self->arrivals == NULL)
    self->arrivals =
      lathe_project_list_arrivals (project, lathe_workspace_get_level_index (self->workspace));

  draw_link_list (cr, view, self->links, lathe_editor_state_get_hover (self->state));
  draw_link_list (cr, view, self->arrivals, lathe_editor_state_get_hover (self->state));
}

static void
draw_problems (cairo_t *cr, const LatheBoardView *view, gpointer data)
{
  LatheMarks *self = data;
  /* Until the next verdict they fade, rather than blink at every cell of a stroke. */
  guint32 color = lathe_color_fade (
    LATHE_OVERLAY_ERROR, lathe_workspace_get_verdict (self->workspace) != NULL ? 1 : 0.5);

  for (guint i = 0; i < self->problems->len; i++)
    {
      LatheCell cell = g_array_index (self->problems, LatheCell, i);
      LathePoint centre = lathe_grid_get_centre (view->grid, cell);

      if (!lathe_rect_contains (view->visible, cell))
        continue;

      if (view->pixel > 1.0 / 10)
        lathe_pen_circle (cr, centre.x, centre.y, 6 * view->pixel);
      else
        lathe_grid_trace_cell (view->grid, cr, cell, 0.04);
      lathe_overlay_stroke (cr, view, color, 2.5);
      lathe_overlay_draw_label (cr, view, (LathePoint){ centre.x + 0.36, centre.y - 0.36 },
                                CLAMP (0.36, 12 * view->pixel, 18 * view->pixel), "!", color);
    }
}

static void
on_verdict_changed (LatheMarks *self)
{
  const LatheVerdict *verdict = lathe_workspace_get_verdict (self->workspace);
  const LatheLevel *level = lathe_workspace_get_level (self->workspace);
  guint n_before = self->problems->len;

  if (verdict != NULL)
    g_array_set_size (self->problems, 0);
  for (guint i = 0; verdict != NULL && level != NULL && i < verdict->n_problems; i++)
    if (g_strcmp0 (verdict->problems[i].level, lathe_level_get_id (level)) == 0)
      g_array_append_val (self->problems, verdict->problems[i].cell);

  if (n_before > 0 || self->problems->len > 0)
    gtk_widget_queue_draw (GTK_WIDGET (lathe_editor_state_get_board (self->state)));
}

static void
forget_links (LatheMarks *self)
{
  g_clear_pointer (&self->links, g_array_unref);
  g_clear_pointer (&self->arrivals, g_array_unref);
}

static void
on_level_selected (LatheMarks *self)
{
  forget_links (self);
  g_array_set_size (self->problems, 0);
  on_verdict_changed (self);
}

static void
on_project_changed (LatheMarks *self)
{
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  g_autoptr (LatheProject) before = self->project;
  guint position, removed, added;

  self->project = lathe_project_ref (project);
  lathe_project_diff (before, project, &position, &removed, &added);
  if (removed != 1 || added != 1
      || (int) position != lathe_workspace_get_level_index (self->workspace))
    forget_links (self);
}

static void
lathe_marks_finalize (GObject *object)
{
  LatheMarks *self = LATHE_MARKS (object);

  forget_links (self);
  lathe_value_unref (self->objects);
  lathe_project_unref (self->project);
  g_array_unref (self->problems);

  G_OBJECT_CLASS (lathe_marks_parent_class)->finalize (object);
}

static void
lathe_marks_class_init (LatheMarksClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_marks_finalize;
}

static void
lathe_marks_init (LatheMarks *self)
{
  self->problems = g_array_new (FALSE, FALSE, sizeof (LatheCell));
}

LatheMarks *
lathe_marks_new (LatheWorkspace *workspace)
{
  LatheMarks *self = g_object_new (LATHE_TYPE_MARKS, NULL);
  LatheBoard *board;

  self->workspace = workspace;
  self->state = lathe_editor_state_get (workspace);
  self->project = lathe_project_ref (lathe_workspace_get_project (workspace));

  board = lathe_editor_state_get_board (self->state);
  lathe_board_add_overlay (board, LATHE_OVERLAY_TINTS, draw_guides, self);
  lathe_board_add_overlay (board, LATHE_OVERLAY_LINES, draw_links, self);
  lathe_board_add_overlay (board, LATHE_OVERLAY_MARKS, draw_problems, self);

  LATHE_FOLLOW (workspace, "level-selected", on_level_selected, self);
  LATHE_FOLLOW (workspace, "project-changed", on_project_changed, self);
  LATHE_FOLLOW (workspace, "verdict-changed", on_verdict_changed, self);
  on_verdict_changed (self);
  return self;
}
