/* Lays out the panes of an open project, and folds the side ones away when they do not all fit. */

#pragma once

#include "studio/files/lathe-open-project.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_SIDE_LEVELS,
  LATHE_SIDE_PANELS,
} LatheSide;

#define LATHE_TYPE_PROJECT_VIEW (lathe_project_view_get_type ())
G_DECLARE_FINAL_TYPE (LatheProjectView, lathe_project_view, LATHE, PROJECT_VIEW, GtkWidget)

GtkWidget *lathe_project_view_new (LatheOpenProject *project);

gboolean lathe_project_view_shows_side (LatheProjectView *self, LatheSide side);
/* Showing one side hides the other if there is no room for both. */
void lathe_project_view_show_side (LatheProjectView *self, LatheSide side, gboolean shown);

/* Moves the focus to the next pane in sight, or with a `step` of -1 to the one before. */
void lathe_project_view_cycle_focus (LatheProjectView *self, int step);

G_END_DECLS
