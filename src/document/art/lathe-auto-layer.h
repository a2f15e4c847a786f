/* Layers that follow the terrain as LDtk's auto-layers follow an IntGrid. Such a layer has
 *
 *   "follows": {"1": "#"}, the terrain that each of its numbers means;
 *   "looks": [["1:3,0h", 2, -5, 0, 0.3], …], tiles that cells came with: for each a tile, the
 *       position of its rule, its offset and its opacity;
 *   "looks_for": the digest of the auto-tile set whose rules chose them;
 *
 * and three planes of plain numbers. A cell keeps its look while the rules that fit it are
 * those that did then, so painting changes no tile that it need not. */

#pragma once

#include "document/art/lathe-layer-view.h"

G_BEGIN_DECLS

enum
{
  LATHE_AUTO_NUMBERS, /* what the rules read */
  LATHE_AUTO_LOOKS,   /* a position in "looks", from 1 */
  LATHE_AUTO_TERRAIN, /* the symbol that was there */
  LATHE_AUTO_N_PLANES,
};

void lathe_auto_layer_get_tiles (const LatheLayerView *view,
                                 const LatheArt *art,
                                 LatheCell cell,
                                 LatheTileStack *stack);

/* The first of its numbers that means the terrain @symbol, or 0. */
int lathe_auto_layer_find_number (const LatheLayerView *view, char symbol);

/* Notes that the numbers of the layer at @index stand for @terrain. */
void lathe_auto_layer_settle (LatheLevel *level, guint index, const LatheCells *terrain);
/* The cells of @view that lie on these cells of its level. */
LatheRect lathe_auto_layer_cover (const LatheLayerView *view, LatheRect cells);

void lathe_look_append (LatheValue **look, const LathePlacedTile *placed);

G_END_DECLS
