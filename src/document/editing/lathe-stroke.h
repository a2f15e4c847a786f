/* One use of a painting tool. */

#pragma once

#include "document/editing/lathe-paint.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_TOOL_BRUSH,
  LATHE_TOOL_ERASER,
  LATHE_TOOL_LINE,
  LATHE_TOOL_RECTANGLE,
  LATHE_TOOL_ELLIPSE,
  LATHE_TOOL_FILL,
  LATHE_TOOL_PICKER,
  LATHE_TOOL_SELECT,
  LATHE_TOOL_WAND,
  LATHE_TOOL_SAME,
  LATHE_TOOL_ROUTE,
  LATHE_N_TOOLS,
} LatheTool;

G_END_DECLS
