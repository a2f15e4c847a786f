/* What the tool in hand does with a press, a drag and a release. */

#include "studio/editor/lathe-hand.h"

#include "document/editing/lathe-objects.h"
#include "studio/editor/lathe-edit-actions.h"
#include "studio/editor/lathe-object-edits.h"
#include "studio/editor/lathe-tools.h"

/* A fill reads every cell that it reaches, which in a larger level is too slow for hovering. */
#define LARGEST_PREVIEWED_FILL (1 << 20)

typedef enum
{
  IDLE,
  STROKING,
  FRAMING,   /* a rectangle to select */
  CAPTURING, /* a rectangle to make the brush */
} Activity;

struct _LatheHand
{
  LatheWorkspace *workspace;
  LatheEditorState *state;

  Activity activity;
  LathePress press;
  LatheTool tool;
  LatheCell start;
  LatheCell last;
  LatheCell painted; /* where the last stroke ended */
  gboolean has_moved;
  gboolean was_selected; /* what was pressed on, before the press */
  gboolean committing;
  LatheProject *base;     /* as it was at the press */
  LatheSelection *lifted; /* likewise, while it is dragged */
  LatheStroke *stroke;    /* at work, or the preview */
  LatheRegion *frame;
};

LatheHand *
lathe_hand_new (LatheWorkspace *workspace)
{
  LatheHand *self = g_new0 (LatheHand, 1);

  self->workspace = workspace;
  self->state = lathe_editor_state_get (workspace);
  self->painted = LATHE_NO_CELL;
  return self;
}

static void
reset (LatheHand *self)
{
  self->activity = IDLE;
  g_clear_pointer (&self->base, lathe_project_unref);
  g_clear_pointer (&self->lifted, lathe_selection_free);
  g_clear_pointer (&self->stroke, lathe_stroke_free);
  g_clear_pointer (&self->frame, lathe_region_free);
}

void
lathe_hand_free (LatheHand *self)
{
  reset (self);
  g_free (self);
}

static const LatheLevel *
get_level (LatheHand *self)
{
  return lathe_workspace_get_level (self->workspace);
}

static int
get_layer (LatheHand *self)
{
  return lathe_editor_state_get_layer (self->state);
}

static gboolean
is_in_layer (LatheHand *self, LatheCell cell)
{
  return get_level (self) != NULL
         && lathe_rect_contains (lathe_level_get_layer_bounds (get_level (self), get_layer (self)),
                                 cell);
}

static LatheParts
get_brush_parts (LatheHand *self)
{
  const LatheClip *brush = lathe_editor_state_get_brush (self->state);

  return brush != NULL ? brush->parts : 0;
}

static GArray *
list_objects_at (LatheHand *self, LatheCell cell)
{
  return lathe_level_list_objects_at (
    get_level (self), lathe_workspace_get_project (self->workspace),
    get_layer (self) == LATHE_GAME_LAYER ? cell : LATHE_CELL (G_MININT, G_MININT));
}

static LatheStroke *
new_stroke (LatheHand *self, LatheTool tool, LatheCell cell)
{
  LatheParts parts = get_brush_parts (self);
  LatheStrokeSettings settings = {
    .tool = tool,
    .paint = lathe_editor_state_get_paint (self->state),
    .brush = lathe_editor_state_get_brush (self->state),
    .erased = parts == LATHE_PART_HEIGHTS || parts == LATHE_PART_PINS ? parts : 0,
    .outline = lathe_editor_state_get_option (self->state, LATHE_OPTION_OUTLINE),
    .selection = lathe_editor_state_get_selection (self->state),
  };

  if (settings.brush == NULL && tool <= LATHE_TOOL_FILL && tool != LATHE_TOOL_ERASER)
    return NULL;
  return lathe_stroke_new (get_level (self), &settings, cell);
}

static void
commit_stroke (LatheHand *self)
{
  const LatheLevel *level = lathe_stroke_get_level (self->stroke);
  const LatheSelection *selection = lathe_stroke_get_selection (self->stroke);

  self->committing = TRUE;
  if (self->lifted != NULL && selection != NULL)
    lathe_commit_move (self->workspace, self->base, level, self->lifted, selection,
                       LATHE_TRANSFORM_NONE);
  else
    lathe_workspace_commit_level (self->workspace, level, _ (lathe_tools[self->tool].deed));
  self->committing = FALSE;

  if (selection != NULL)
    lathe_editor_state_set_selection (self->state, selection);
}

static void
begin_stroke (LatheHand *self)
{
  gboolean joins = self->tool == LATHE_TOOL_BRUSH && (self->press & LATHE_PRESS_SHIFT)
                   && is_in_layer (self, self->painted);

  if (!lathe_editor_state_check_layer (self->state, FALSE))
    return;

  self->stroke = new_stroke (self, self->tool, joins ? self->painted : self->start);
  if (self->stroke == NULL)
    {
      lathe_workspace_toast (self->workspace, "%s",
                             self->tool == LATHE_TOOL_ROUTE
                               ? _ ("Start from an object that follows a route")
                               : _ ("Choose something to paint first"));
      return;
    }

  self->activity = STROKING;
  self->base = lathe_project_ref (lathe_workspace_get_project (self->workspace));
  if (self->tool == LATHE_TOOL_SELECT)
    self->lifted = lathe_selection_copy (lathe_editor_state_get_selection (self->state));
  lathe_stroke_move_to (self->stroke, self->start);
  lathe_document_begin_gesture (lathe_workspace_get_document (self->workspace));
  commit_stroke (self);
}

static LatheCombine
get_combine (LatheHand *self)
{
  if (self->press & LATHE_PRESS_CONTROL)
    return (self->press & LATHE_PRESS_SHIFT) ? LATHE_COMBINE_INTERSECT : LATHE_COMBINE_SUBTRACT;
  return (self->press & LATHE_PRESS_SHIFT) ? LATHE_COMBINE_ADD : LATHE_COMBINE_REPLACE;
}

static void
select_cells (LatheHand *self, const LatheRegion *cells)
{
  g_autoptr (LatheRegion) combined = lathe_region_combine (
    lathe_editor_state_get_selection (self->state)->cells, cells, get_combine (self));
  g_autoptr (LatheSelection) selection =
    lathe_selection_new (get_level (self), get_layer (self), combined);

  lathe_editor_state_set_selection (self->state, selection);
}

/* Combines the selected objects with all of the type of @sample, or toggles @sample alone. */
static void
select_objects (LatheHand *self, const LatheValue *sample, gboolean whole_type)
{
  const LatheSelection *before = lathe_editor_state_get_selection (self->state);
  const LatheValue *objects = lathe_level_get_objects (get_level (self));
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (guint));
  LatheCombine how = get_combine (self);

  for (guint i = 0; i < lathe_value_count (objects); i++)
    {
      const LatheValue *object = lathe_value_at (objects, i);
      gboolean hit = whole_type ? g_str_equal (lathe_object_get_type_id (object),
                                               lathe_object_get_type_id (sample))
                                : object == sample;
      gboolean was = how != LATHE_COMBINE_REPLACE && lathe_selection_has_object (before, i);

      if (whole_type && how >= LATHE_COMBINE_SUBTRACT
            ? was && hit == (how == LATHE_COMBINE_INTERSECT)
          : whole_type ? was || hit
                       : was != hit)
        g_array_append_val (chosen, i);
    }
  lathe_editor_state_select_objects (self->state, (guint *) chosen->data, chosen->len);
}

static const LatheValue *
find_top_object (LatheHand *self, LatheCell cell)
{
  g_autoptr (GArray) here = list_objects_at (self, cell);

  return here->len > 0 ? lathe_value_at (lathe_level_get_objects (get_level (self)),
                                         g_array_index (here, guint, 0))
                       : NULL;
}

static void
select_alike (LatheHand *self)
{
  const LatheValue *object = find_top_object (self, self->start);
  g_autoptr (LatheRegion) cells = NULL;

  if (self->tool == LATHE_TOOL_SAME && object != NULL)
    {
      select_objects (self, object, TRUE);
      return;
    }

  if (self->tool == LATHE_TOOL_WAND)
    cells = lathe_level_find_joined (get_level (self), get_layer (self), LATHE_PART_HEIGHTS,
                                     self->start, NULL);
  else if (is_in_layer (self, self->start))
    cells =
      lathe_level_find_same (get_level (self), get_layer (self), LATHE_PART_HEIGHTS, self->start);
  select_cells (self, cells);
}

/* The place among @here of the first that is selected, or -1. */
static int
find_selected (LatheHand *self, const GArray *here)
{
  for (guint i = 0; i < here->len; i++)
    if (lathe_selection_has_object (lathe_editor_state_get_selection (self->state),
                                    g_array_index (here, guint, i)))
      return i;
  return -1;
}

static void
begin_frame (LatheHand *self, Activity activity)
{
  self->activity = activity;
  self->frame = lathe_region_new_cell (self->start);
}

static void
begin_selecting (LatheHand *self)
{
  const LatheRegion *cells = lathe_editor_state_get_selection (self->state)->cells;
  g_autoptr (GArray) here = list_objects_at (self, self->start);

  self->was_selected =
    cells != NULL ? lathe_region_contains (cells, self->start) : find_selected (self, here) >= 0;
  if (self->press != 0 || (!self->was_selected && here->len == 0)
      || !lathe_editor_state_check_layer (self->state, TRUE))
    {
      begin_frame (self, FRAMING);
      return;
    }

  if (!self->was_selected)
    lathe_editor_state_select_objects (self->state, (guint *) here->data, 1);
  begin_stroke (self);
}

/* Further clicks on a cell go down through its objects. */
static void
click_to_select (LatheHand *self)
{
  const LatheSelection *selection = lathe_editor_state_get_selection (self->state);
  g_autoptr (GArray) here = list_objects_at (self, self->start);
  gboolean combines = get_combine (self) != LATHE_COMBINE_REPLACE;

  if (here->len == 0 || (combines && selection->cells != NULL))
    select_cells (self, &(LatheRegion){ { self->start.x, self->start.y, 1, 1 } });
  else if (combines)
    select_objects (self, find_top_object (self, self->start), FALSE);
  else
    {
      int next = selection->cells == NULL && selection->objects->len == 1
                   ? find_selected (self, here) + 1
                   : 0;

      lathe_editor_state_select_objects (self->state,
                                         &g_array_index (here, guint, next % here->len), 1);
    }
}

static LatheClip *
capture (LatheHand *self)
{
  const LatheLevel *level = get_level (self);
  const LatheRuleSet *rules = lathe_level_get_rules (level);
  const LatheValue *object = find_top_object (self, self->start);

  if (self->has_moved || get_layer (self) != LATHE_GAME_LAYER)
    return lathe_clip_new_from_level (level, get_layer (self), self->frame);
  if (rules == NULL || !is_in_layer (self, self->start))
    return NULL;
  if (get_brush_parts (self) == LATHE_PART_HEIGHTS)
    return lathe_clip_new_height (
      rules, lathe_cells_get (lathe_level_get_height_cells (level), self->start));
  return object != NULL
           ? lathe_clip_new_object (rules, object)
           : lathe_clip_new_terrain (rules, lathe_level_get_terrain (level, self->start));
}

void
lathe_hand_press (LatheHand *self, LatheCell cell, LathePress press)
{
  if (self->activity != IDLE || get_level (self) == NULL)
    return;

  lathe_hand_hover (self, LATHE_NO_CELL);
  self->press = press;
  self->tool =
    (press & LATHE_PRESS_CAPTURE) ? LATHE_TOOL_PICKER : lathe_editor_state_get_tool (self->state);
  self->start = self->last = cell;
  self->has_moved = FALSE;

  if (self->tool == LATHE_TOOL_PICKER)
    begin_frame (self, CAPTURING);
  else if (self->tool == LATHE_TOOL_SELECT)
    begin_selecting (self);
  else if (self->tool == LATHE_TOOL_WAND || self->tool == LATHE_TOOL_SAME)
    select_alike (self);
  else
    begin_stroke (self);
}

static LatheCell
make_square (LatheCell start, LatheCell cell)
{
  int side = MAX (ABS (cell.x - start.x), ABS (cell.y - start.y));

  return LATHE_CELL (start.x + (cell.x < start.x ? -side : side),
                     start.y + (cell.y < start.y ? -side : side));
}

void
lathe_hand_drag (LatheHand *self, LatheCell cell)
{
  LatheRect reach;

  if (self->activity == IDLE)
    return;

  /* From far away the pointer can be a long way off the level, and shapes would grow with it. */
  reach = lathe_rect_grow (lathe_level_get_layer_bounds (get_level (self), get_layer (self)), 64);
  cell = LATHE_CELL (CLAMP (cell.x, reach.x, reach.x + reach.width),
                     CLAMP (cell.y, reach.y, reach.y + reach.height));
  if ((self->press & LATHE_PRESS_SHIFT)
      && (self->tool == LATHE_TOOL_RECTANGLE || self->tool == LATHE_TOOL_ELLIPSE))
    cell = make_square (self->start, cell);
  if (lathe_cell_equal (cell, self->last))
    return;

  self->last = cell;
  self->has_moved = TRUE;
  if (self->activity == STROKING)
    {
      lathe_stroke_move_to (self->stroke, cell);
      commit_stroke (self);
    }
  else
    self->frame->bounds = lathe_rect_between (self->start, cell);
}

/* An object that leads to another level is of no use until it is told where. */
static void
ask_for_target (LatheHand *self)
{
  const LatheClip *brush = lathe_editor_state_get_brush (self->state);
  const LatheValue *object = brush != NULL ? lathe_clip_get_object (brush) : NULL;
  const LatheProject *project = lathe_workspace_get_project (self->workspace);
  const LatheSchema *schema = lathe_level_get_schema (get_level (self));
  const LatheProperty *link =
    lathe_object_find_property (object, project, schema, LATHE_PROPERTY_LEVEL);
  const LatheProperty *arrival =
    lathe_object_find_property (object, project, schema, LATHE_PROPERTY_CELL);
  g_autoptr (LatheValue) target =
    link != NULL ? lathe_object_dup_property (object, project, link) : NULL;
  g_autoptr (GArray) here = NULL;

  if (link == NULL || *lathe_value_as_text (target, "") != '\0')
    return;

  here = list_objects_at (self, self->start);
  for (guint i = 0; i < here->len; i++)
    if (lathe_object_find_property (lathe_value_at (lathe_level_get_objects (get_level (self)),
                                                    g_array_index (here, guint, i)),
                                    project, schema, LATHE_PROPERTY_LEVEL)
        == link)
      {
        lathe_editor_state_select_objects (self->state, &g_array_index (here, guint, i), 1);
        if (arrival != NULL)
          lathe_pick_selected_property (self->workspace, arrival);
        return;
      }
}

static void
end_stroke (LatheHand *self, const LatheProject *base)
{
  LatheDocument *document = lathe_workspace_get_document (self->workspace);

  if (lathe_level_equal (
        lathe_project_get_level (base, lathe_workspace_get_level_index (self->workspace)),
        get_level (self)))
    lathe_document_cancel_gesture (document);
  else
    lathe_document_end_gesture (document);

  lathe_editor_state_reseed (self->state);
  self->painted = self->last;
  if (self->tool == LATHE_TOOL_SELECT && !self->has_moved && self->was_selected)
    click_to_select (self);
  else if (self->tool == LATHE_TOOL_BRUSH && !self->has_moved)
    ask_for_target (self);
}

void
lathe_hand_release (LatheHand *self)
{
  g_autoptr (LatheClip) brush = self->activity == CAPTURING ? capture (self) : NULL;
  g_autoptr (LatheProject) base = g_steal_pointer (&self->base);
  g_autoptr (LatheRegion) frame = g_steal_pointer (&self->frame);
  Activity activity = self->activity;

  reset (self);
  if (activity == STROKING)
    end_stroke (self, base);
  else if (activity == FRAMING && self->has_moved)
    select_cells (self, frame);
  else if (activity == FRAMING)
    click_to_select (self);
  else if (brush != NULL)
    lathe_editor_state_set_brush (self->state, brush);
}

void
lathe_hand_cancel (LatheHand *self)
{
  gboolean was_stroking = self->activity == STROKING;

  reset (self);
  if (was_stroking)
    lathe_document_cancel_gesture (lathe_workspace_get_document (self->workspace));
}

gboolean
lathe_hand_is_pressed (LatheHand *self)
{
  return self->activity != IDLE;
}

static gboolean
has_preview (LatheHand *self, LatheTool tool)
{
  LatheRect bounds = lathe_level_get_layer_bounds (get_level (self), get_layer (self));

  return tool <= LATHE_TOOL_FILL && lathe_editor_state_check_layer (self->state, TRUE)
         && (tool != LATHE_TOOL_FILL || bounds.width * bounds.height <= LARGEST_PREVIEWED_FILL);
}

void
lathe_hand_hover (LatheHand *self, LatheCell cell)
{
  LatheTool tool = lathe_editor_state_get_tool (self->state);

  if (self->activity != IDLE
      || (tool == LATHE_TOOL_FILL && self->stroke != NULL
          && lathe_region_contains (lathe_stroke_get_cover (self->stroke), cell)))
    return;

  reset (self);
  if (is_in_layer (self, cell))
    {
      self->frame = lathe_region_new_cell (cell);
      self->stroke = has_preview (self, tool) ? new_stroke (self, tool, cell) : NULL;
    }
  lathe_board_show_preview (lathe_editor_state_get_board (self->state),
                            self->stroke != NULL ? lathe_stroke_get_level (self->stroke) : NULL);
}

void
lathe_hand_forget_preview (LatheHand *self)
{
  if (self->committing)
    return;

  /* Something else, such as an undo, came between: the stroke stands as far as it got. */
  if (self->activity == STROKING)
    lathe_document_end_gesture (lathe_workspace_get_document (self->workspace));
  reset (self);
  lathe_board_show_preview (lathe_editor_state_get_board (self->state), NULL);
}

const LatheRegion *
lathe_hand_get_cover (LatheHand *self)
{
  return self->stroke != NULL ? lathe_stroke_get_cover (self->stroke) : self->frame;
}
