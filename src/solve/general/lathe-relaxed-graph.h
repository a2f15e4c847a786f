/* Steps to a goal from every node of a small graph that is given by its successors. */
#pragma once

#include "solve/lathe-search.h"

#define LATHE_RELAXED_NEVER G_MAXUINT16

typedef struct _LatheRelaxedGraph LatheRelaxedGraph;

/* Returns TRUE if @node is a goal. Otherwise it names the node's successors. */
typedef gboolean (*LatheRelaxedFunc) (LatheRelaxedGraph *graph, guint32 node, gconstpointer data);

void lathe_relaxed_graph_lead_to (LatheRelaxedGraph *self, guint32 node);

/* Fills @steps with a guint16 for each node; a longer way counts as the longest that fits. If the
 * graph is too large or the meter stops, @steps stays empty. */
void lathe_relaxed_graph_measure (guint32 n_nodes,
                                  LatheRelaxedFunc func,
                                  gconstpointer data,
                                  LatheBlock *steps,
                                  LatheMeter *meter);
