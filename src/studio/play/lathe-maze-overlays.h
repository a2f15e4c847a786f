/* What the play pane can draw over a maze, to show a designer why things happen. */

#pragma once

#include "studio/play/lathe-play-view.h"
#include "studio/play/lathe-walk-plan.h"

G_BEGIN_DECLS

void lathe_maze_draw_distances (cairo_t *cr, const LatheBoardView *view, const LatheWalkPlan *plan);

/* These show the turn that led to the session's position. */
void lathe_maze_draw_chaser_plans (cairo_t *cr, const LatheBoardView *view, LatheSession *session);
void lathe_maze_draw_mover_checks (cairo_t *cr, const LatheBoardView *view, LatheSession *session);
void lathe_maze_draw_beam (cairo_t *cr, const LatheBoardView *view, LatheSession *session);

G_END_DECLS
