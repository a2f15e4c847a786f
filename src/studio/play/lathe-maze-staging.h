/* Which parts of a maze turn are shown together. */

#pragma once

#include "studio/play/lathe-animation.h"

G_BEGIN_DECLS

/* A LatheOverlapFunc: the world moves with the player, unless the player is on or stepping onto a
 * tempo tile, and so goes first. */
gboolean lathe_maze_overlaps (const LatheEvents *events, const LatheEvent *event);

G_END_DECLS
