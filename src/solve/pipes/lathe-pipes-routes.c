/* Lists the routes that a board's pieces could form, if each could get wherever it is wanted. */

#include "solve/pipes/lathe-pipes-search.h"

/* A large board has more dead ends than are worth trying. */
#define MAX_STEPS 400000

typedef struct
{
  const LathePipesTable *table;
  GArray *routes;
  guint max_routes;
  guint steps_left;
  /* The movable pieces that are not used yet, by family. */
  int stock[256];
  guint64 used;
  LathePipesRoute route;
} Walk;

static gboolean
can_lie_as (LathePiece piece, unsigned openings)
{
  const LathePiece wanted = (LathePiece) ((piece & ~LATHE_PIECE_OPENINGS) | openings);

  return lathe_piece_get_family (piece) == lathe_piece_get_family (wanted);
}

/* Whether the source or the sink, which starts on @home, can be on @cell and open this way. */
static gboolean
end_fits (const LathePipesTable *table, int home, int cell, int direction)
{
  return table->slides[home][cell] < LATHE_PIPES_FAR
         && can_lie_as (table->start.pieces[home], 1u << direction);
}

/* A piece of just this shape serves nowhere else, so it goes before one that can turn. */
static int *
find_stock (Walk *self, unsigned openings)
{
  const LathePiece plain = (LathePiece) (LATHE_PIECE_PIPE | LATHE_PIECE_MOVABLE | openings);
  int *turning = &self->stock[lathe_piece_get_family (plain | LATHE_PIECE_ROTATABLE)];

  if (self->stock[plain] > 0)
    return &self->stock[plain];
  return *turning > 0 ? turning : NULL;
}

static gboolean send (Walk *self, int from, int direction);

static gboolean
lay_pipe (Walk *self, int cell, unsigned openings, int onward)
{
  const LathePiece piece = self->table->start.pieces[cell];
  guint64 *cells = &self->route.cells[lathe_pipes_get_shape (openings)];
  gboolean complete;
  int *stock;

  if (!(self->table->track >> cell & 1))
    return (piece & LATHE_PIECE_KIND) != LATHE_PIECE_PIPE || !can_lie_as (piece, openings)
           || send (self, cell, onward);

  stock = find_stock (self, openings);
  if (stock == NULL)
    return TRUE;

  --*stock;
  *cells ^= LATHE_PIPES_BIT (cell);
  complete = send (self, cell, onward);
  *cells ^= LATHE_PIPES_BIT (cell);
  ++*stock;
  return complete;
}

/* Returns FALSE if it had to give up. */
static gboolean
send (Walk *self, int from, int direction)
{
  const int cell = (int) self->table->neighbours[from][direction];
  const int back = direction ^ 2;
  gboolean complete = TRUE;

  if (cell < 0 || (self->used >> cell & 1))
    return TRUE;
  if (self->steps_left-- == 0)
    return FALSE;

  if (end_fits (self->table, self->table->sink, cell, back))
    {
      self->route.all = self->used & self->table->track;
      g_array_append_val (self->routes, self->route);
      if (self->routes->len >= self->max_routes)
        return FALSE;
    }

  self->used ^= LATHE_PIPES_BIT (cell);
  for (int onward = 0; onward < 4 && complete; onward++)
    if (onward != back)
      complete = lay_pipe (self, cell, 1u << back | 1u << onward, onward);
  self->used ^= LATHE_PIPES_BIT (cell);
  return complete;
}

gboolean
lathe_pipes_list_routes (const LathePipesTable *table, GArray *routes, guint max_routes)
{
  Walk self = { table, routes, max_routes, MAX_STEPS };

  for (int cell = 0; cell < table->n_cells; cell++)
    if (table->start.pieces[cell] & LATHE_PIECE_MOVABLE)
      self.stock[lathe_piece_get_family (table->start.pieces[cell])]++;

  for (int cell = 0; cell < table->n_cells; cell++)
    for (int direction = 0; direction < 4; direction++)
      {
        self.used = LATHE_PIPES_BIT (cell);
        if (end_fits (table, table->source, cell, direction) && !send (&self, cell, direction))
          return FALSE;
      }

  return TRUE;
}
