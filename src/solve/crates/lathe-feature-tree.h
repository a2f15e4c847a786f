/* A search for any solution that spreads its effort over the values of a few features, after
 * Shoham and Schaeffer's FESS. Positions with the same values share a cell; the cells take turns,
 * and each plays the move that has gone against advice least often. */
#pragma once

#include "solve/crates/lathe-crate-board.h"

typedef struct _LatheFeatureTree LatheFeatureTree;

/* @board has no spare crate. A tree of pushes has node 0 as its root. If @ordered, targets count as
 * packed only in the packing order. */
LatheFeatureTree *
lathe_feature_tree_new (const LatheCrateBoard *board, gboolean ordered, LatheMeter *meter);
void lathe_feature_tree_free (LatheFeatureTree *self);

/* Plays one more move. Returns the node that it made, or LATHE_NO_STATE. */
guint32 lathe_feature_tree_grow (LatheFeatureTree *self);
/* Whether every move has been tried. */
gboolean lathe_feature_tree_is_spent (const LatheFeatureTree *self);

/* The node of @other with the same position as @node, or LATHE_NO_STATE. */
guint32 lathe_feature_tree_find_in (const LatheFeatureTree *self,
                                    guint32 node,
                                    const LatheFeatureTree *other);

/* Plays on @position the pushes from the start to @node or, in a tree of pulls, from @node to the
 * end. */
void lathe_feature_tree_play (LatheFeatureTree *self,
                              guint32 node,
                              LatheCratePosition *position,
                              LatheMoves *moves);
