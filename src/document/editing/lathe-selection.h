/* What is selected in one layer of a level, how cells are found for it, and what is done to it. */

#pragma once

#include "document/editing/lathe-paint.h"

G_BEGIN_DECLS

/* Either some cells with all that is on them, or some objects alone. */
typedef struct
{
  LatheRegion *cells; /* or NULL */
  GArray *objects;    /* rising guint positions */
} LatheSelection;

/* @cells may be NULL, for nothing. */
LatheSelection *lathe_selection_new (const LatheLevel *level, int layer, const LatheRegion *cells);
/* @objects may come in any order. */
LatheSelection *lathe_selection_new_objects (const guint *objects, guint n_objects);
LatheSelection *lathe_selection_copy (const LatheSelection *self);
/* The same cells or objects, as far as they are still there after an edit. */
LatheSelection *lathe_selection_new_followed (const LatheSelection *self,
                                              int layer,
                                              const LatheLevel *before,
                                              const LatheLevel *after);
void lathe_selection_free (LatheSelection *self);

gboolean lathe_selection_is_empty (const LatheSelection *self);
gboolean lathe_selection_has_object (const LatheSelection *self, guint object);
/* NULL if it is empty. */
LatheClip *
lathe_selection_dup_clip (const LatheSelection *self, const LatheLevel *level, int layer);

void
lathe_selection_delete (const LatheSelection *self, LatheLevel *level, const LathePaint *paint);
/* Transforms what is selected about its middle, and shifts it as from @from to @to, but not off the
 * level. Returns where it is now, or NULL if it cannot be done without losing some of it. */
LatheSelection *lathe_selection_move (const LatheSelection *self,
                                      LatheLevel *level,
                                      const LathePaint *paint,
                                      LatheTransform transform,
                                      LatheCell from,
                                      LatheCell to);

/* The cells with the same terrain or tile as @cell, and the same height too if @parts has that:
 * all of them, or those that are joined to it within @limit, which may be NULL. */
LatheRegion *
lathe_level_find_same (const LatheLevel *self, int layer, LatheParts parts, LatheCell cell);
LatheRegion *lathe_level_find_joined (const LatheLevel *self,
                                      int layer,
                                      LatheParts parts,
                                      LatheCell cell,
                                      const LatheRegion *limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheSelection, lathe_selection_free)

G_END_DECLS
