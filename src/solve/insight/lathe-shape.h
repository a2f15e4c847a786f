/* The shape of a puzzle: its positions, with those that can reach each other merged into one node.
 * Every edge is thus a step that cannot be taken back. All that are won are one node too. */
#pragma once

#include "solve/insight/lathe-space.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 size; /* in positions */
  char *moves;  /* the shortest way in */
  guint depth;  /* their number */
  gboolean won;
  gboolean dead;
  gboolean on_way; /* a shortest solution goes through it */
  guint layer;     /* above that of every node that leads to it */
} LatheShapeNode;

typedef struct
{
  guint from;
  guint to;
  gboolean on_way;
} LatheShapeEdge;

typedef struct
{
  GArray *nodes; /* the start, the rest of the winning way, and then those nearest to it */
  GArray *edges;
  guint n_hidden;
} LatheShape;

/* @space is settled. NULL unless it is complete. The winning way is shown even past @max_nodes. */
LatheShape *lathe_shape_new (const LatheSpace *space, guint max_nodes);
void lathe_shape_free (LatheShape *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheShape, lathe_shape_free)

G_END_DECLS
