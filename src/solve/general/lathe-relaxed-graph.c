/* Turns the edges round, and searches breadth first from the goals. */
#include "solve/general/lathe-relaxed-graph.h"

#include <string.h>

/* Wide sheets of ice give more, and would cost more than their bound saves. */
#define MOST_EDGES_A_NODE 32
#define NO_EDGE G_MAXUINT32
#define NODES_A_TICK 16

typedef struct
{
  guint32 from;
  guint32 next;
} Edge;

struct _LatheRelaxedGraph
{
  LatheMeter *meter;
  guint32 node; /* whose successors are being named */
  LatheBlock first_edges;
  LatheBlock edges;
  gsize n_edges;
  LatheBlock queue;
  guint32 n_queued;
};

void
lathe_relaxed_graph_lead_to (LatheRelaxedGraph *self, guint32 node)
{
  guint32 *first = &lathe_block_index (&self->first_edges, guint32, node);

  if (!lathe_block_reserve (&self->edges, (self->n_edges + 1) * sizeof (Edge), self->meter))
    return;
  lathe_block_index (&self->edges, Edge, self->n_edges) = (Edge){ self->node, *first };
  *first = self->n_edges++;
}

static gboolean
list_edges (LatheRelaxedGraph *self,
            guint32 n_nodes,
            LatheRelaxedFunc func,
            gconstpointer data,
            guint16 *steps)
{
  memset (self->first_edges.data, 0xff, n_nodes * sizeof (guint32));
  for (self->node = 0; self->node < n_nodes; self->node++)
    {
      steps[self->node] = LATHE_RELAXED_NEVER;
      if (func (self, self->node, data))
        {
          steps[self->node] = 0;
          lathe_block_index (&self->queue, guint32, self->n_queued++) = self->node;
        }
      if (self->n_edges > (gsize) n_nodes * MOST_EDGES_A_NODE
          || (self->node % NODES_A_TICK == 0 && !lathe_meter_count (self->meter, 0)))
        return FALSE;
    }
  return self->meter->stop == LATHE_STOP_NONE;
}

static gboolean
spread_from_goals (LatheRelaxedGraph *self, guint16 *steps)
{
  const guint32 *first_edges = self->first_edges.data;
  const Edge *edges = self->edges.data;
  guint32 *queue = self->queue.data;

  for (guint32 i = 0; i < self->n_queued; i++)
    {
      guint16 further = MIN (steps[queue[i]] + 1, LATHE_RELAXED_NEVER - 1);

      for (guint32 edge = first_edges[queue[i]]; edge != NO_EDGE; edge = edges[edge].next)
        if (steps[edges[edge].from] == LATHE_RELAXED_NEVER)
          {
            steps[edges[edge].from] = further;
            queue[self->n_queued++] = edges[edge].from;
          }
      if (i % NODES_A_TICK == 0 && !lathe_meter_count (self->meter, 0))
        return FALSE;
    }
  return TRUE;
}

void
lathe_relaxed_graph_measure (guint32 n_nodes,
                             LatheRelaxedFunc func,
                             gconstpointer data,
                             LatheBlock *steps,
                             LatheMeter *meter)
{
  LatheRelaxedGraph self = { meter };

  if (meter->stop != LATHE_STOP_NONE)
    return;

  if (!lathe_block_reserve (steps, n_nodes * sizeof (guint16), meter)
      || !lathe_block_reserve (&self.first_edges, n_nodes * sizeof (guint32), meter)
      || !lathe_block_reserve (&self.queue, n_nodes * sizeof (guint32), meter)
      || !list_edges (&self, n_nodes, func, data, steps->data)
      || !spread_from_goals (&self, steps->data))
    lathe_block_clear (steps);

  lathe_block_clear (&self.first_edges);
  lathe_block_clear (&self.edges);
  lathe_block_clear (&self.queue);
}
