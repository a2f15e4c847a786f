/* What each tool makes of a press and a drag. */

#include "document/editing/lathe-stroke.h"

#include "document/editing/lathe-route.h"

struct _LatheStroke
{
  LatheTool tool;
  LathePaint paint;
  LatheProject *project;
  LatheClip *brush;
  LatheParts erased;
  gboolean outline;
  LatheSelection *selection; /* as it was at the press */

  LatheLevel *base; /* what a tool that starts afresh at each move starts from */
  LatheGrid grid;
  LatheCell start;
  LatheCell last;
  GArray *route; /* the cells of the route being drawn */
  guint routed;  /* whose it is */

  LatheLevel *level;
  LatheRegion *cover;
  LatheSelection *outcome;
};

static void
set_cover (LatheStroke *self, LatheRegion *cover)
{
  lathe_region_free (self->cover);
  self->cover = cover;
}

/* The level is replaced rather than changed, as the last one may be in a project by now. */
static void
start_from (LatheStroke *self, const LatheLevel *level)
{
  LatheLevel *copy = lathe_level_copy (level);

  lathe_level_unref (self->level);
  self->level = copy;
}

static void
paint_region (LatheStroke *self, LatheRegion *region)
{
  if (region != NULL && self->brush != NULL)
    lathe_level_fill (self->level, &self->paint, self->brush, region);
  else if (region != NULL)
    lathe_level_erase (self->level, &self->paint, self->erased, region);
  set_cover (self, region);
}

/* Dabs the brush on each cell after @from, up to @to; or on that one cell if they are the same. */
static void
paint_along (LatheStroke *self, LatheCell from, LatheCell to)
{
  g_autoptr (GArray) cells = lathe_grid_list_line (self->grid, from, to);

  for (guint i = cells->len > 1 ? 1 : 0; i < cells->len; i++)
    {
      LatheCell cell = g_array_index (cells, LatheCell, i);

      if (self->brush == NULL || self->paint.random)
        paint_region (self, lathe_region_new_cell (cell));
      else
        {
          lathe_level_stamp (self->level, &self->paint, self->brush, cell);
          set_cover (self, lathe_clip_dup_cover (self->brush, cell));
        }
    }
}

static void
paint_shape (LatheStroke *self, LatheCell cell)
{
  LatheRect box = lathe_rect_between (self->start, cell);
  g_autoptr (LatheRegion) shape = NULL;

  if (self->tool == LATHE_TOOL_LINE)
    shape = lathe_region_new_line (self->grid, self->start, cell);
  else
    shape = self->tool == LATHE_TOOL_ELLIPSE ? lathe_region_new_ellipse (box)
                                             : lathe_region_new_rect (box);

  start_from (self, self->base);
  paint_region (self, self->outline && self->tool != LATHE_TOOL_LINE
                        ? lathe_region_new_outline (shape, self->grid)
                        : g_steal_pointer (&shape));
}

static void
flood (LatheStroke *self)
{
  const LatheRegion *limit = self->selection->cells;
  LatheParts parts = self->brush != NULL ? self->brush->parts : self->erased;

  paint_region (self, lathe_level_find_joined (
                        self->base, self->paint.layer, parts == LATHE_PART_HEIGHTS ? parts : 0,
                        self->start, lathe_region_contains (limit, self->start) ? limit : NULL));
}

static void
drag_selection (LatheStroke *self, LatheCell cell)
{
  g_autoptr (LatheLevel) level = lathe_level_copy (self->base);
  LatheSelection *moved = lathe_selection_move (self->selection, level, &self->paint,
                                                LATHE_TRANSFORM_NONE, self->start, cell);

  if (moved == NULL)
    return;

  start_from (self, level);
  g_clear_pointer (&self->outcome, lathe_selection_free);
  self->outcome = moved;
}

static void
lead_route (LatheStroke *self, LatheCell cell)
{
  LatheRect bounds = lathe_level_get_bounds (self->base);
  g_autofree char *letters = NULL;
  LatheValue **object;

  cell = LATHE_CELL (CLAMP (cell.x, 0, bounds.width - 1), CLAMP (cell.y, 0, bounds.height - 1));
  lathe_route_lead (self->route, cell);
  set_cover (self, lathe_region_new_cell (cell));
  start_from (self, self->base);
  if (self->route->len < 2)
    return;

  letters = lathe_route_print (self->route);
  object = lathe_value_edit_at (lathe_level_edit_objects (self->level), self->routed);
  lathe_object_set_property (object, self->project,
                             lathe_object_find_property (*object, self->project,
                                                         lathe_level_get_schema (self->base),
                                                         LATHE_PROPERTY_ROUTE),
                             lathe_value_new_text (letters));
}

static GArray *
list_route (LatheStroke *self, guint object)
{
  return lathe_object_list_route (lathe_value_at (lathe_level_get_objects (self->base), object),
                                  self->project, lathe_level_get_schema (self->base));
}

/* Takes up the route of the first of @objects that has one, from its first cell. */
static gboolean
restart_route (LatheStroke *self, const GArray *objects)
{
  for (guint i = 0; i < objects->len && self->route == NULL; i++)
    {
      self->routed = g_array_index (objects, guint, i);
      self->route = list_route (self, self->routed);
    }

  if (self->route != NULL)
    g_array_set_size (self->route, 1);
  return self->route != NULL;
}

static gboolean
continue_route (LatheStroke *self)
{
  for (guint i = 0; i < lathe_value_count (lathe_level_get_objects (self->base)); i++)
    {
      g_autoptr (GArray) route = list_route (self, i);

      if (route != NULL
          && lathe_cell_equal (g_array_index (route, LatheCell, route->len - 1), self->start))
        {
          self->routed = i;
          self->route = g_steal_pointer (&route);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
begin_route (LatheStroke *self)
{
  g_autoptr (GArray) here = lathe_level_list_objects_at (self->base, self->project, self->start);

  if (restart_route (self, here))
    set_cover (self, lathe_region_new_cell (self->start));
  else if (continue_route (self) || restart_route (self, self->selection->objects))
    lead_route (self, self->start);
  else
    return FALSE;

  self->outcome = lathe_selection_new_objects (&self->routed, 1);
  return TRUE;
}

static void
begin_brush (LatheStroke *self)
{
  const LatheValue *object = self->brush != NULL ? lathe_clip_get_object (self->brush) : NULL;

  paint_along (self, self->start, self->start);

  /* Dragging an object that has a route draws the route, and not more objects. */
  if (object != NULL && lathe_clip_is_single (self->brush) && self->paint.mirror == 0
      && lathe_object_find_property (object, self->project, lathe_level_get_schema (self->base),
                                     LATHE_PROPERTY_ROUTE)
           != NULL)
    {
      g_autoptr (GArray) here = lathe_level_list_objects_in (self->level, self->cover);

      lathe_level_unref (self->base);
      self->base = lathe_level_ref (self->level);
      for (guint i = here->len; i-- > 0;)
        if (!g_str_equal (lathe_object_get_type_id (lathe_value_at (
                            lathe_level_get_objects (self->base), g_array_index (here, guint, i))),
                          lathe_object_get_type_id (object)))
          g_array_remove_index (here, i);
      if (restart_route (self, here))
        self->outcome = lathe_selection_new_objects (&self->routed, 1);
    }
}

/* An eraser that starts on an object spares the ground, and at first takes the top one only. */
static void
begin_eraser (LatheStroke *self)
{
  g_autoptr (GArray) here = lathe_level_list_objects_at (self->base, self->project, self->start);

  if (self->paint.layer == LATHE_GAME_LAYER && (self->erased & LATHE_PART_OBJECTS) && here->len > 0)
    {
      self->erased = LATHE_PART_OBJECTS;
      if (self->paint.mirror == 0)
        {
          g_array_set_size (here, 1);
          lathe_level_remove_objects (self->level, here);
          set_cover (self, lathe_region_new_cell (self->start));
          return;
        }
    }
  paint_along (self, self->start, self->start);
}

static gboolean
begin (LatheStroke *self)
{
  switch (self->tool)
    {
    case LATHE_TOOL_BRUSH:
      begin_brush (self);
      return TRUE;
    case LATHE_TOOL_ERASER:
      begin_eraser (self);
      return TRUE;
    case LATHE_TOOL_LINE:
    case LATHE_TOOL_RECTANGLE:
    case LATHE_TOOL_ELLIPSE:
      paint_shape (self, self->start);
      return TRUE;
    case LATHE_TOOL_FILL:
      flood (self);
      return TRUE;
    case LATHE_TOOL_SELECT:
      return !lathe_selection_is_empty (self->selection);
    case LATHE_TOOL_ROUTE:
      return self->paint.layer == LATHE_GAME_LAYER && begin_route (self);
    default:
      return FALSE;
    }
}

LatheStroke *
lathe_stroke_new (const LatheLevel *level, const LatheStrokeSettings *settings, LatheCell cell)
{
  g_autoptr (LatheStroke) self = g_new (LatheStroke, 1);
  gboolean paints = settings->brush != NULL && settings->tool != LATHE_TOOL_ERASER;
  gboolean selects = settings->selection != NULL
                     && (settings->tool == LATHE_TOOL_FILL || settings->tool >= LATHE_TOOL_SELECT);

  *self = (LatheStroke){
    .tool = settings->tool,
    .paint = settings->paint,
    .project = settings->paint.project != NULL ? lathe_project_ref (settings->paint.project) : NULL,
    .brush = paints ? lathe_clip_ref (settings->brush) : NULL,
    .erased = settings->erased != 0 ? settings->erased : LATHE_PARTS_GAME | LATHE_PART_TILES,
    .outline = settings->outline,
    .selection =
      selects ? lathe_selection_copy (settings->selection) : lathe_selection_new_objects (NULL, 0),
    .base = lathe_level_ref (level),
    .grid = lathe_level_get_layer_grid (level, settings->paint.layer),
    .start = cell,
    .last = cell,
    .level = lathe_level_copy (level),
  };
  return begin (self) ? g_steal_pointer (&self) : NULL;
}

void
lathe_stroke_free (LatheStroke *self)
{
  g_clear_pointer (&self->project, lathe_project_unref);
  g_clear_pointer (&self->brush, lathe_clip_unref);
  g_clear_pointer (&self->route, g_array_unref);
  g_clear_pointer (&self->outcome, lathe_selection_free);
  lathe_selection_free (self->selection);
  lathe_level_unref (self->base);
  lathe_level_unref (self->level);
  lathe_region_free (self->cover);
  g_free (self);
}

void
lathe_stroke_move_to (LatheStroke *self, LatheCell cell)
{
  if (lathe_cell_equal (cell, self->last))
    return;

  if (self->route != NULL)
    lead_route (self, cell);
  else if (self->tool == LATHE_TOOL_BRUSH || self->tool == LATHE_TOOL_ERASER)
    {
      start_from (self, self->level);
      paint_along (self, self->last, cell);
    }
  else if (self->tool == LATHE_TOOL_SELECT)
    drag_selection (self, cell);
  else if (self->tool != LATHE_TOOL_FILL)
    paint_shape (self, cell);
  self->last = cell;
}

const LatheLevel *
lathe_stroke_get_level (const LatheStroke *self)
{
  return self->level;
}

const LatheRegion *
lathe_stroke_get_cover (const LatheStroke *self)
{
  return self->cover;
}

const LatheSelection *
lathe_stroke_get_selection (const LatheStroke *self)
{
  return self->outcome;
}
