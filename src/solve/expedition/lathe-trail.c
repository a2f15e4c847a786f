/* Builds the tree first, then lays it out depth first, starting again at a dead end. */

#include "solve/expedition/lathe-trail.h"

#define MAX_LAYOUTS 200
#define EAST 1

typedef struct
{
  const char *type;
  int children[2];
  int n_children;
  LatheCell cell;
} Node;

typedef struct
{
  const LatheTrailSpec *spec;
  LatheRandom *random;
  GPtrArray *deck; /* the tiles that are not in the tree yet */
  Node *nodes;
  int n_nodes;
  LatheCells *taken;
  LatheRect bounds;
} Trail;

/* Of another kind than the tile before it, as long as the deck has one. */
static const char *
draw_tile (Trail *self, const char *before)
{
  guint index = 0;

  while (index < self->deck->len && g_str_equal (self->deck->pdata[index], before))
    index++;
  return g_ptr_array_remove_index (self->deck, index < self->deck->len ? index : 0);
}

/* Adds a node with @n_tiles more behind it, and a boss at each end. */
static int
grow (Trail *self, const char *type, int n_tiles)
{
  int index = self->n_nodes++;
  Node *node = &self->nodes[index];
  int shares[2] = { n_tiles };

  node->type = type;
  if (n_tiles < 0)
    return index;

  node->n_children =
    n_tiles >= 2 && lathe_random_chance (self->random, self->spec->fork_percent) ? 2 : 1;
  if (node->n_children == 2)
    {
      /* Near the middle, so that no route is a free ride. */
      shares[0] =
        lathe_random_between (self->random, MAX (n_tiles / 3, 1), n_tiles - MAX (n_tiles / 3, 1));
      shares[1] = n_tiles - shares[0];
    }
  for (int i = 0; i < node->n_children; i++)
    node->children[i] = grow (self, shares[i] > 0 ? draw_tile (self, type) : "boss", shares[i] - 1);
  return index;
}

static void
put (Trail *self, int index, LatheCell cell)
{
  self->nodes[index].cell = cell;
  self->bounds = lathe_rect_union (self->bounds, LATHE_RECT (cell.x, cell.y, 1, 1));
  lathe_cells_set (self->taken, cell, TRUE);
}

/* With a margin of wilds, and from an even row, so that every cell keeps its neighbours. */
static LatheRect
frame (LatheRect bounds)
{
  LatheRect area = lathe_rect_grow (bounds, 1);

  return LATHE_RECT (area.x, area.y & ~1, area.width, area.height + (area.y & 1));
}

static gboolean
try_put (Trail *self, int index, LatheCell parent, int direction)
{
  LatheCell cell = lathe_grid_neighbour (LATHE_GRID_HEX, parent, direction);
  LatheRect area = frame (lathe_rect_union (self->bounds, LATHE_RECT (cell.x, cell.y, 1, 1)));
  guint n_touched = 0;

  for (int side = 0; side < 6; side++)
    n_touched += lathe_cells_get (self->taken, lathe_grid_neighbour (LATHE_GRID_HEX, cell, side));
  if (n_touched > 1 || MAX (area.width, area.height) > self->spec->max_side)
    return FALSE;
  put (self, index, cell);
  return TRUE;
}

/* A road goes straight on or bends by one side; a fork bends both ways. */
static gboolean
lay_out (Trail *self, int index, int heading)
{
  const Node *node = &self->nodes[index];
  int turns[3] = { 5, 1, 0 };
  int headings[2];

  lathe_random_shuffle (self->random, turns, node->n_children == 2 ? 2 : 3, sizeof (int));
  for (int i = 0; i < node->n_children; i++)
    {
      int last = node->n_children == 2 ? i : 2;
      int turn = i;

      while (turn <= last
             && !try_put (self, node->children[i], node->cell, (heading + turns[turn]) % 6))
        turn++;
      if (turn > last)
        return FALSE;
      headings[i] = (heading + turns[turn]) % 6;
    }

  for (int i = 0; i < node->n_children; i++)
    if (!lay_out (self, node->children[i], headings[i]))
      return FALSE;
  return TRUE;
}

static LatheLevel *
make_level (const Trail *self)
{
  LatheRect area = frame (self->bounds);
  LatheLevel *level = lathe_level_new ("trail", "expedition", area.width, area.height);

  for (int i = 0; i < self->n_nodes; i++)
    {
      LatheCell cell = { self->nodes[i].cell.x - area.x, self->nodes[i].cell.y - area.y };

      lathe_level_set_terrain (level, cell, '.');
      lathe_value_append (lathe_level_edit_objects (level),
                          lathe_object_new (self->nodes[i].type, cell));
    }
  return level;
}

LatheLevel *
lathe_trail_make (const LatheTrailSpec *spec, LatheRandom *random, LatheMeter *meter)
{
  g_autoptr (GPtrArray) deck = g_ptr_array_copy ((GPtrArray *) spec->tiles, NULL, NULL);
  g_autofree Node *nodes = g_new0 (Node, 2 * deck->len + 2);
  Trail self = { spec, random, deck, nodes };
  int middle = spec->max_side + 2;

  lathe_random_shuffle (random, deck->pdata, deck->len, sizeof (gpointer));
  grow (&self, "start", (int) deck->len);

  for (int i = 0; i < MAX_LAYOUTS && lathe_meter_count (meter, (guint) self.n_nodes); i++)
    {
      g_autoptr (LatheCells) taken = lathe_cells_new (2 * middle, 2 * middle, 1, FALSE);

      self.taken = taken;
      self.bounds = (LatheRect){ 0 };
      put (&self, 0, LATHE_CELL (middle, middle));
      if (lay_out (&self, 0, EAST))
        return make_level (&self);
    }
  return NULL;
}
