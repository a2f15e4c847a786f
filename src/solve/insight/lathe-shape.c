/* Condenses the graph of positions, and picks the nodes worth showing. */
#include "solve/insight/lathe-shape.h"

#define NONE LATHE_NO_STATE

typedef struct
{
  guint32 first; /* its nearest position */
  guint32 node;  /* or NONE */
} Group;

typedef struct
{
  LatheShape *shape;
  const LatheSpace *space;
  Group *groups;
  guint32 *next; /* from a position to the next of its group */
  GArray *shown; /* the group of each node */
} Shaping;

static guint32
get_group (const LatheSpace *space, guint32 position)
{
  return lathe_space_get (space,
                          lathe_space_get (space, position)->won ? space->first_win : position)
    ->group;
}

static void
show (Shaping *self, guint32 number, gboolean on_way)
{
  Group *group = &self->groups[number];
  const LathePosition *first = lathe_space_get (self->space, group->first);
  LatheShapeNode node = { 0,
                          lathe_space_dup_moves (self->space, group->first),
                          first->depth,
                          first->won,
                          first->fate == LATHE_FATE_DEAD,
                          on_way };

  for (guint32 i = group->first; i != NONE; i = self->next[i])
    node.size++;
  group->node = self->shown->len;
  g_array_append_val (self->shown, number);
  g_array_append_val (self->shape->nodes, node);
}

static void
show_winning_way (Shaping *self)
{
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (guint32));
  const gboolean can_win = self->space->first_win != NONE;

  for (guint32 i = can_win ? self->space->first_win : 0; i != NONE;
       i = lathe_space_get (self->space, i)->parent)
    g_array_append_val (way, lathe_space_get (self->space, i)->group);
  for (guint i = way->len; i-- > 0;)
    if (self->groups[g_array_index (way, guint32, i)].node == NONE)
      show (self, g_array_index (way, guint32, i), can_win);
}

static LatheShapeNode *
get_node (const Shaping *self, guint node)
{
  return &g_array_index (self->shape->nodes, LatheShapeNode, node);
}

/* Adds the edges out of a node, and the nodes at their ends while there is room. */
static void
follow (Shaping *self, guint from, guint max_nodes)
{
  g_autoptr (GHashTable) linked = g_hash_table_new (NULL, NULL);

  for (guint32 i = self->groups[g_array_index (self->shown, guint32, from)].first; i != NONE;
       i = self->next[i])
    for (const LatheEdge *step = lathe_space_get_edges (self->space, i);
         step < lathe_space_get_end (self->space, i); step++)
      {
        const guint32 group = get_group (self->space, step->to);
        LatheShapeEdge edge = { from };

        if (self->groups[group].node == NONE && self->shown->len < max_nodes)
          show (self, group, FALSE);
        edge.to = self->groups[group].node;
        if (edge.to == NONE || edge.to == from
            || !g_hash_table_add (linked, GUINT_TO_POINTER (edge.to)))
          continue;
        edge.on_way = edge.to == from + 1 && get_node (self, edge.to)->on_way;
        g_array_append_val (self->shape->edges, edge);
      }
}

static int
compare_upstream_first (gconstpointer a, gconstpointer b, gpointer shown)
{
  const guint32 first =
    g_array_index ((GArray *) shown, guint32, ((const LatheShapeEdge *) a)->from);
  const guint32 second =
    g_array_index ((GArray *) shown, guint32, ((const LatheShapeEdge *) b)->from);

  return (first < second) - (first > second);
}

static void
assign_layers (Shaping *self)
{
  g_array_sort_with_data (self->shape->edges, compare_upstream_first, self->shown);
  for (guint i = 0; i < self->shape->edges->len; i++)
    {
      const LatheShapeEdge *edge = &g_array_index (self->shape->edges, LatheShapeEdge, i);
      LatheShapeNode *to = get_node (self, edge->to);

      to->layer = MAX (to->layer, get_node (self, edge->from)->layer + 1);
    }
}

static void
clear_node (gpointer node)
{
  g_free (((LatheShapeNode *) node)->moves);
}

LatheShape *
lathe_shape_new (const LatheSpace *space, guint max_nodes)
{
  g_autoptr (GArray) shown = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autofree Group *groups = NULL;
  g_autofree guint32 *next = NULL;
  guint n_groups = 0;
  Shaping self;

  if (!lathe_space_is_complete (space))
    return NULL;

  groups = g_new (Group, space->n_groups);
  next = g_new (guint32, lathe_space_count (space));
  memset (groups, 0xff, space->n_groups * sizeof (Group));
  for (guint32 i = lathe_space_count (space); i-- > 0;)
    {
      Group *group = &groups[get_group (space, i)];

      n_groups += group->first == NONE;
      next[i] = group->first;
      group->first = i;
    }

  self = (Shaping){ g_new (LatheShape, 1), space, groups, next, shown };
  self.shape->nodes = g_array_new (FALSE, FALSE, sizeof (LatheShapeNode));
  self.shape->edges = g_array_new (FALSE, FALSE, sizeof (LatheShapeEdge));
  g_array_set_clear_func (self.shape->nodes, clear_node);

  show_winning_way (&self);
  for (guint node = 0; node < shown->len; node++)
    follow (&self, node, max_nodes);
  assign_layers (&self);
  self.shape->n_hidden = n_groups - shown->len;
  return self.shape;
}

void
lathe_shape_free (LatheShape *self)
{
  g_array_unref (self->nodes);
  g_array_unref (self->edges);
  g_free (self);
}
