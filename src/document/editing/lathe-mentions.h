/* All that mentions a level's cells, and so must follow when they move: passages in any room and
 * variant, own properties, design checks, pins and recorded solutions. */

#pragma once

#include "document/editing/lathe-selection.h"

G_BEGIN_DECLS

/* What happened to the cells of the level at `index`. */
typedef struct
{
  const LatheProject *before;
  guint index;
  LatheTransform transform;
  gboolean is_whole; /* the level was reshaped, and not only a part of it moved */
  /* Updates *@cell, or returns FALSE for one that stayed. */
  gboolean (*follow) (gconstpointer data, LatheCell *cell);
  gconstpointer data;
} LatheRelocation;

/* @self has the changed level already. Pins are left to the caller. */
void lathe_project_mend_mentions (LatheProject *self, const LatheRelocation *relocation);
/* The part of that which rewrites "solution" and "intended". */
void lathe_project_mend_recordings (LatheProject *self, const LatheRelocation *relocation);

/* @self with @level at @index, in which lathe_selection_move () took @from to @to on the game's
 * layer. What mentions those cells has followed them. */
LatheProject *lathe_project_new_moved (const LatheProject *self,
                                       guint index,
                                       const LatheLevel *level,
                                       const LatheSelection *from,
                                       const LatheSelection *to,
                                       LatheTransform transform);

G_END_DECLS
