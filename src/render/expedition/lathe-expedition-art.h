/* The expedition's pictures that the play pane draws too. Each fills the unit square about the
 * origin. */

#pragma once

#include "render/expedition/lathe-figure.h"
#include "rules/expedition/lathe-expedition.h"

G_BEGIN_DECLS

/* The figure for a row's `look`. One that is not symmetrical faces right. */
const LatheShape *lathe_expedition_get_portrait (int look);
/* NULL for a plain road. */
const LatheShape *lathe_expedition_get_emblem (LatheTileKind kind);

guint32 lathe_biome_get_color (LatheBiome biome, gboolean dark);
/* A tree, a rock or the like, by @variant. */
void lathe_biome_draw_scenery (LatheBiome biome, cairo_t *cr, guint variant, gboolean dark);

G_END_DECLS
