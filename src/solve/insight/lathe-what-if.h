/* What painting a brush would do, cell by cell. */
#pragma once

#include "document/editing/lathe-clip.h"
#include "solve/insight/lathe-trials.h"

G_BEGIN_DECLS

/* Larger levels get no maps of every cell. */
#define LATHE_MAX_INSIGHT_CELLS (256 * 256)

gboolean lathe_level_fits_insight (const LatheLevel *level);

typedef struct
{
  /* The cell to work outwards from, which may change meanwhile. May be NULL. */
  LatheCell (*get_focus) (gpointer data);
  /* Called once for each cell that is settled. */
  void (*report) (LatheCell cell, LatheTrial trial, gpointer data);
  gpointer data;
} LatheWhatIfWatcher;

/* Blocks until every cell is settled, or the meter stops. */
void lathe_what_if (LatheTrials *trials,
                    const LatheClip *brush,
                    const LatheWhatIfWatcher *watcher,
                    LatheMeter *meter);

/* The room with @brush put down on @cell. */
LatheLevel *
lathe_what_if_new_level (const LatheTrials *trials, const LatheClip *brush, LatheCell cell);

/* "Longer: 23 moves" and so on. */
char *lathe_trial_describe (LatheTrial trial);

G_END_DECLS
