/* The names and icons of the tools. */

#pragma once

#include "studio/editor/lathe-editor-state.h"
#include "studio/lathe-actions.h"

G_BEGIN_DECLS

typedef struct
{
  const char *icon_name;
  const char *deed; /* the name of its undo step; like the hint, marked with N_() */
  const char *hint;
} LatheToolInfo;

extern const LatheToolInfo lathe_tools[LATHE_N_TOOLS];

/* It begins with an action for each LatheTool, and goes on with one for each LatheOption that
 * changes how they paint. */
extern const LatheActionSet lathe_action_set_tools;

G_END_DECLS
