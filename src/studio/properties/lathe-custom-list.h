/* The designer's own properties of the project, of the level in hand or of the selected objects:
 * a field for each, and a way to add and remove them. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

#define LATHE_TYPE_CUSTOM_LIST (lathe_custom_list_get_type ())
G_DECLARE_FINAL_TYPE (LatheCustomList, lathe_custom_list, LATHE, CUSTOM_LIST, GtkBox)

typedef enum
{
  LATHE_OWNER_PROJECT,
  LATHE_OWNER_LEVEL,
  LATHE_OWNER_OBJECTS,
} LatheOwner;

GtkWidget *lathe_custom_list_new (LatheWorkspace *workspace, LatheOwner owner);

G_END_DECLS
