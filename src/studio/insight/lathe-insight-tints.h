/* Insight's maps as overlays. @heat and @trials have an entry for each cell of @bounds. */
#pragma once

#include "solve/insight/lathe-trials.h"
#include "studio/board/lathe-board.h"

G_BEGIN_DECLS

void lathe_draw_heat (cairo_t *cr, const LatheBoardView *view, const guint *heat, LatheRect bounds);
/* @matters are LatheMatter. */
void lathe_draw_matters (cairo_t *cr, const LatheBoardView *view, const GArray *matters);
/* @length is the level's shortest, or -1. */
void lathe_draw_trials (cairo_t *cr,
                        const LatheBoardView *view,
                        const LatheTrial *trials,
                        LatheRect bounds,
                        int length,
                        LatheCell hover);
GtkWidget *lathe_trials_legend_new (void);

G_END_DECLS
