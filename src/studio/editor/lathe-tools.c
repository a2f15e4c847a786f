/* The tools and the view as actions. The keys are Tiled's where it has the same thing. */

#include "studio/editor/lathe-tools.h"

#define ACTUAL_SIZE 32

const LatheToolInfo lathe_tools[LATHE_N_TOOLS] = {
  [LATHE_TOOL_BRUSH] = { "lathe-brush-symbolic", N_ ("Paint"),
                         N_ ("Drag to paint. The right button picks up a brush or a stamp.") },
  [LATHE_TOOL_ERASER] = { "lathe-eraser-symbolic", N_ ("Erase"),
                          N_ ("Start on an object to erase objects only.") },
  [LATHE_TOOL_LINE] = { "lathe-line-symbolic", N_ ("Draw Line"),
                        N_ ("Drag from one end to the other.") },
  [LATHE_TOOL_RECTANGLE] = { "lathe-rectangle-symbolic", N_ ("Draw Rectangle"),
                             N_ ("Drag from corner to corner. Shift makes a square.") },
  [LATHE_TOOL_ELLIPSE] = { "lathe-ellipse-symbolic", N_ ("Draw Ellipse"),
                           N_ ("Drag from corner to corner. Shift makes a circle.") },
  [LATHE_TOOL_FILL] = { "lathe-fill-symbolic", N_ ("Fill"),
                        N_ ("Fills joined cells of one kind, within the selection.") },
  [LATHE_TOOL_PICKER] = { "lathe-picker-symbolic", NULL,
                          N_ ("Click to pick up a brush, or drag to pick up a stamp.") },
  [LATHE_TOOL_SELECT] = { "lathe-select-symbolic", N_ ("Move"),
                          N_ ("Drag to select or to move. Double-click an object to edit it.") },
  [LATHE_TOOL_WAND] = { "lathe-wand-symbolic", NULL,
                        N_ ("Selects joined cells of one kind. Shift adds, Ctrl takes away.") },
  [LATHE_TOOL_SAME] = { "lathe-same-symbolic", NULL,
                        N_ ("Selects all cells or objects of one kind.") },
  [LATHE_TOOL_ROUTE] = { "lathe-route-symbolic", N_ ("Draw Route"),
                         N_ ("Drag from an object, or from the end of its route.") },
};

static void
choose_tool (LatheWorkspace *workspace, int tool)
{
  lathe_editor_state_set_tool (lathe_editor_state_get (workspace), tool);
}

static gboolean
is_tool_chosen (LatheWorkspace *workspace, int tool)
{
  return (int) lathe_editor_state_get_tool (lathe_editor_state_get (workspace)) == tool;
}

static gboolean
is_tool_of_use (LatheWorkspace *workspace, int tool)
{
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (workspace);

  if (rules == NULL || tool != LATHE_TOOL_ROUTE)
    return rules != NULL;

  LATHE_EACH (type, rules->schema->object_types)
    LATHE_EACH (property, type->properties)
      if (property->kind == LATHE_PROPERTY_ROUTE)
        return TRUE;
  return FALSE;
}

static gboolean
is_option_on (LatheWorkspace *workspace, int option)
{
  return lathe_editor_state_get_option (lathe_editor_state_get (workspace), option);
}

static void
toggle_option (LatheWorkspace *workspace, int option)
{
  lathe_editor_state_set_option (lathe_editor_state_get (workspace), option,
                                 !is_option_on (workspace, option));
}

#define TOOL(name, label, keys, tool)                                                              \
  {                                                                                                \
    name, label, keys, LATHE_MENU_NONE, choose_tool, is_tool_of_use, is_tool_chosen, tool          \
  }
#define OPTION(name, label, keys, menu, option)                                                    \
  {                                                                                                \
    name, label, keys, menu, toggle_option, lathe_action_needs_level, is_option_on, option         \
  }

static const LatheAction tool_actions[] = {
  TOOL ("tool-brush", N_ ("Brush"), "b", LATHE_TOOL_BRUSH),
  TOOL ("tool-eraser", N_ ("Eraser"), "e", LATHE_TOOL_ERASER),
  TOOL ("tool-line", N_ ("Line"), "l", LATHE_TOOL_LINE),
  TOOL ("tool-rectangle", N_ ("Rectangle"), "p", LATHE_TOOL_RECTANGLE),
  TOOL ("tool-ellipse", N_ ("Ellipse"), "c", LATHE_TOOL_ELLIPSE),
  TOOL ("tool-fill", N_ ("Fill"), "f", LATHE_TOOL_FILL),
  TOOL ("tool-picker", N_ ("Picker"), "i", LATHE_TOOL_PICKER),
  TOOL ("tool-select", N_ ("Select and Move"), "r", LATHE_TOOL_SELECT),
  TOOL ("tool-wand", N_ ("Magic Wand"), "w", LATHE_TOOL_WAND),
  TOOL ("tool-same", N_ ("Select Same"), "s", LATHE_TOOL_SAME),
  TOOL ("tool-route", N_ ("Draw Route"), "o", LATHE_TOOL_ROUTE),
  OPTION ("mirror-x", N_ ("Mirror Left and Right"), "m", LATHE_MENU_NONE, LATHE_OPTION_MIRROR_X),
  OPTION ("mirror-y",
          N_ ("Mirror Top and Bottom"),
          "<Shift>m",
          LATHE_MENU_NONE,
          LATHE_OPTION_MIRROR_Y),
  OPTION ("random-brush", N_ ("Random Brush"), "d", LATHE_MENU_NONE, LATHE_OPTION_RANDOM),
  OPTION ("stack-tiles", N_ ("Stack Art Tiles"), "t", LATHE_MENU_NONE, LATHE_OPTION_STACK),
  OPTION ("hollow-shapes", N_ ("Hollow Shapes"), "h", LATHE_MENU_NONE, LATHE_OPTION_OUTLINE),
  { NULL },
};

const LatheActionSet lathe_action_set_tools = { N_ ("Tools"), tool_actions };

static LatheBoard *
get_board (LatheWorkspace *workspace)
{
  return lathe_editor_state_get_board (lathe_editor_state_get (workspace));
}

static void
zoom (LatheWorkspace *workspace, int steps)
{
  if (steps != 0)
    lathe_board_zoom_by (get_board (workspace), steps);
  else
    lathe_board_set_zoom (get_board (workspace), ACTUAL_SIZE);
}

static void
fit (LatheWorkspace *workspace, int data)
{
  lathe_board_fit (get_board (workspace));
}

static void
step_beat (LatheWorkspace *workspace, int step)
{
  LatheEditorState *state = lathe_editor_state_get (workspace);

  lathe_editor_state_set_beat (state, lathe_editor_state_get_beat (state) + step);
}

static void
focus_canvas (LatheWorkspace *workspace, int data)
{
  gtk_widget_grab_focus (GTK_WIDGET (get_board (workspace)));
}

static const LatheAction canvas_actions[] = {
  { "zoom-in", N_ ("Zoom In"), "<Control>plus <Control>equal <Control>KP_Add", LATHE_MENU_VIEW,
    zoom, lathe_action_needs_level, .data = 1 },
  { "zoom-out", N_ ("Zoom Out"), "<Control>minus <Control>KP_Subtract", LATHE_MENU_VIEW, zoom,
    lathe_action_needs_level, .data = -1 },
  { "zoom-normal", N_ ("Normal Size"), "<Control>0", LATHE_MENU_VIEW, zoom,
    lathe_action_needs_level },
  { "zoom-fit", N_ ("Fit Level in View"), "<Control>slash", LATHE_MENU_VIEW, fit,
    lathe_action_needs_level },
  OPTION ("show-grid", N_ ("Show Grid"), "<Control>g", LATHE_MENU_VIEW, LATHE_OPTION_GRID),
  OPTION ("show-links", N_ ("Show Routes and Links"), NULL, LATHE_MENU_VIEW, LATHE_OPTION_LINKS),
  { "next-beat", N_ ("Next Beat"), "period", LATHE_MENU_NONE, step_beat, lathe_action_needs_level,
    .data = 1 },
  { "previous-beat", N_ ("Previous Beat"), "comma", LATHE_MENU_NONE, step_beat,
    lathe_action_needs_level, .data = -1 },
  { "focus-canvas", N_ ("Go to the Canvas"), "<Alt>c", LATHE_MENU_NONE, focus_canvas,
    lathe_action_needs_level },
  { NULL, N_ ("Move the Cursor"), "Left Right Up Down" },
  { NULL, N_ ("Use the Tool"), "space Return" },
  { NULL, N_ ("Hold and Drag to Pan"), "space" },
  { NULL, N_ ("Drag with the Tool"), "<Shift>Left <Shift>Right" },
  { NULL, N_ ("Move the Selection"), "<Alt>Left <Alt>Right" },
  { NULL, N_ ("Edit the Object at the Cursor"), "F4 Menu" },
  { NULL, N_ ("Cancel the Drag"), "Escape" },
  { NULL },
};

const LatheActionSet lathe_action_set_canvas = { N_ ("Canvas"), canvas_actions };
