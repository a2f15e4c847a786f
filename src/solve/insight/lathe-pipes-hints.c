/* In pipes every slide and turn can be taken back, and a blocked cell helps nobody. */
#include "solve/insight/lathe-inquiry.h"

static LatheEditKind
classify (const LatheGame *game, int room, const LatheLevel *after, LatheCell cell)
{
  return lathe_level_get_terrain (after, cell) == '#' ? LATHE_EDIT_RESTRICTS
                                                      : LATHE_EDIT_UNFORESEEN;
}

const LatheInsightHints lathe_insight_hints_pipes = { "pipes", TRUE, classify };
