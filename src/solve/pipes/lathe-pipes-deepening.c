/* Iterative deepening for a board with one gap. Each position carries the routes that could still
 * be formed in the moves that are left, and is given up when there is none. A route is dropped once
 * its pieces need more slides than that, or the gap cannot visit all of its wrong cells in time. */

#include "solve/pipes/lathe-pipes-search.h"

#include "solve/lathe-meter-rest.h"

#define N_SHAPES LATHE_PIPES_N_SHAPES
#define BLANK N_SHAPES
#define NO_WAY 255
#define MAX_DEPTH 120
/* More wrong cells of one shape than this are not matched: each takes its nearest piece. */
#define MAX_MATCHED 6
#define POSITIONS_BEFORE_PLAIN 10000
#define POSITIONS_BEFORE_ANY 3000000
#define POSITIONS_FOR_ANY 200000

typedef struct
{
  guint16 route;
  guint8 total;
  guint8 slides[N_SHAPES + 1]; /* the fewest that the pieces of each shape must make */
} Hope;

typedef struct
{
  LatheSolving *solving;
  const LathePipesTable *table;
  const LathePipesRoute *routes;
  guint8 shapes[LATHE_PIPES_MAX_CELLS];
  guint64 pieces[N_SHAPES + 1];
  guint8 ways[LATHE_PIPES_MAX_CELLS][5]; /* a cell's neighbours on the track, then NO_WAY */
  guint8 columns[LATHE_PIPES_MAX_CELLS];
  guint8 rows[LATHE_PIPES_MAX_CELLS];
  guint8 path[MAX_DEPTH + 1]; /* the gap's cell, by the moves that are left */
} Deepening;

/* The cheapest way to bring a piece to each of @cells, or @limit. One that is @evicted has been
 * charged its first slide already. */
static guint
match (const LathePipesTable *table, guint64 pieces, guint64 evicted, guint64 cells, guint limit)
{
  const guint8 *slides = table->slides[LATHE_PIPES_FIRST (cells)];
  const guint64 rest = cells & (cells - 1);

  for (guint64 left = pieces; left != 0; left &= left - 1)
    {
      const int piece = LATHE_PIPES_FIRST (left);
      const guint own = slides[piece] - (guint) (evicted >> piece & 1);

      if (rest == 0)
        limit = MIN (limit, own);
      else if (own < limit)
        limit = own + match (table, pieces ^ LATHE_PIPES_BIT (piece), evicted, rest, limit - own);
    }

  return limit;
}

/* At most @limit. A piece that is in place does best to stay; any other on the route must move. */
static inline guint
count_slides (const Deepening *self, const LathePipesRoute *route, int shape, guint limit)
{
  const guint64 wanted = shape != BLANK ? route->cells[shape] : 0;
  const guint64 pieces = self->pieces[shape] & ~wanted;
  const guint64 evicted = pieces & route->all;
  guint64 cells = wanted & ~self->pieces[shape];
  guint slides = lathe_pipes_count_cells (evicted);

  if (cells == 0 || slides >= limit)
    return MIN (slides, limit);
  if (lathe_pipes_count_cells (cells) <= MAX_MATCHED)
    return slides + match (self->table, pieces, evicted, cells, limit - slides);

  for (; cells != 0; cells &= cells - 1)
    slides += match (self->table, pieces, evicted, cells & -cells, limit - slides);
  return slides;
}

static inline guint
count_sweep (int from, int low, int high)
{
  return (guint) (high - low + MIN (ABS (from - low), ABS (from - high)));
}

/* The gap must reach the outermost wrong cells, and then leave the last. */
static inline guint
count_tour (const Deepening *self, const LathePipesRoute *route, int gap)
{
  int left = LATHE_PIPES_MAX_CELLS, right = 0;
  guint64 wrong = 0;

  for (int shape = 0; shape < N_SHAPES; shape++)
    wrong |= route->cells[shape] & ~self->pieces[shape];
  if (wrong == 0)
    return 0;

  for (guint64 cells = wrong; cells != 0; cells &= cells - 1)
    {
      left = MIN (left, self->columns[LATHE_PIPES_FIRST (cells)]);
      right = MAX (right, self->columns[LATHE_PIPES_FIRST (cells)]);
    }

  return 1 + count_sweep (self->columns[gap], left, right)
         + count_sweep (self->rows[gap], self->rows[LATHE_PIPES_FIRST (wrong)],
                        self->rows[63 - __builtin_clzll (wrong)]);
}

/* After a piece of @shape has slid: appends the hopes that are left to the @count at @hopes. */
static inline guint
sift (const Deepening *self, int gap, int shape, guint moves_left, Hope *hopes, guint count)
{
  Hope *kept = hopes + count;

  for (guint i = 0; i < count; i++)
    {
      const LathePipesRoute *route = &self->routes[hopes[i].route];
      const guint others = hopes[i].total - hopes[i].slides[shape];
      guint own;

      if (others > moves_left)
        continue;

      own = count_slides (self, route, shape, moves_left - others + 1);
      if (others + own > moves_left || count_tour (self, route, gap) > moves_left)
        continue;

      *kept = hopes[i];
      kept->slides[shape] = (guint8) own;
      kept->total = (guint8) (others + own);
      kept++;
    }

  return (guint) (kept - hopes) - count;
}

/* With no moves left, a hope is a route that is complete. */
static gboolean
descend (Deepening *self, int gap, int came_from, guint moves_left, Hope *hopes, guint count)
{
  self->path[moves_left] = (guint8) gap;
  if (moves_left == 0)
    return TRUE;
  if (!lathe_meter_count (&self->solving->meter, 1))
    return FALSE;

  for (const guint8 *next = self->ways[gap]; *next != NO_WAY; next++)
    {
      const guint8 shape = self->shapes[*next];
      const guint64 slide = LATHE_PIPES_BIT (gap) | LATHE_PIPES_BIT (*next);
      guint n_kept;

      if (*next == came_from)
        continue;

      self->pieces[shape] ^= slide;
      self->shapes[gap] = shape;
      n_kept = sift (self, *next, shape, moves_left - 1, hopes, count);
      if (n_kept > 0 && descend (self, *next, gap, moves_left - 1, hopes + count, n_kept))
        return TRUE;
      self->shapes[*next] = shape;
      self->pieces[shape] ^= slide;
    }

  return FALSE;
}

/* Returns the gap's cell. */
static int
read_table (Deepening *self)
{
  const LathePipesTable *table = self->table;
  int gap = 0;

  for (int cell = 0; cell < table->n_cells; cell++)
    {
      const LathePiece piece = table->start.pieces[cell];
      const int shape = lathe_pipes_get_shape (piece);
      guint8 *way = self->ways[cell];

      self->columns[cell] = (guint8) (cell % table->start.width);
      self->rows[cell] = (guint8) (cell / table->start.width);
      for (int direction = 0; direction < 4; direction++)
        if (table->exits[cell] >> direction & 1)
          *way++ = (guint8) table->neighbours[cell][direction];
      *way = NO_WAY;

      self->shapes[cell] = (guint8) (shape >= 0 ? shape : BLANK);
      if (piece & LATHE_PIECE_MOVABLE)
        self->pieces[self->shapes[cell]] |= LATHE_PIPES_BIT (cell);
      else if (piece == LATHE_PIECE_GAP)
        gap = cell;
    }

  return gap;
}

/* The routes that are within @depth moves at the start. */
static guint
list_hopes (const Deepening *self, guint n_routes, guint depth, Hope *hopes)
{
  guint count = 0;

  for (guint route = 0; route < n_routes; route++)
    {
      Hope hope = { (guint16) route };

      for (int shape = 0; shape <= BLANK && hope.total <= depth; shape++)
        {
          hope.slides[shape] =
            (guint8) count_slides (self, &self->routes[route], shape, depth + 1 - hope.total);
          hope.total += hope.slides[shape];
        }
      if (hope.total <= depth)
        hopes[count++] = hope;
    }

  return count;
}

static void
offer_path (const Deepening *self, guint depth)
{
  LatheMove moves[MAX_DEPTH];

  for (guint i = 0; i < depth; i++)
    {
      const int gap = self->path[depth - i], piece = self->path[depth - i - 1];
      const LatheCell from = { self->columns[piece], self->rows[piece] };
      const LatheCell to = { self->columns[gap], self->rows[gap] };

      moves[i] = lathe_pipes_move (from, lathe_grid_direction_to (LATHE_GRID_SQUARE, from, to));
    }

  lathe_solving_offer (self->solving, moves, depth);
}

/* Lets another search have a go, for at most @max_states. */
static void
consult (LatheSolving *solving, LatheSolveOptions options, guint64 max_states)
{
  g_autoptr (LatheVerdict) verdict = NULL;

  options.budget = lathe_meter_get_rest (&solving->meter, max_states);
  options.state = solving->start;
  verdict = lathe_solve_game (solving->game, &options, solving->meter.cancellable, NULL);
  if (verdict == NULL)
    return;

  if (verdict->kind == LATHE_VERDICT_SOLVABLE)
    lathe_solving_offer (solving, verdict->moves.items, verdict->moves.count);
  lathe_solving_rule_out (solving, verdict->kind == LATHE_VERDICT_UNSOLVABLE ? LATHE_NEVER
                                                                             : verdict->min_moves);
  lathe_meter_count (&solving->meter, (guint) verdict->states);
}

void
lathe_pipes_deepen (LatheSolving *solving, const LathePipesTable *table, const GArray *routes)
{
  Deepening self = { solving, table, (const LathePipesRoute *) routes->data };
  g_autofree Hope *hopes = g_new (Hope, (gsize) routes->len * (MAX_DEPTH + 1));
  const int gap = read_table (&self);
  guint64 next_plain = POSITIONS_BEFORE_PLAIN, next_any = POSITIONS_BEFORE_ANY;

  for (guint depth = 1; depth <= MAX_DEPTH && !lathe_solving_is_settled (solving); depth++)
    {
      const guint64 *states = &solving->meter.states;

      if (descend (&self, gap, NO_WAY, depth, hopes, list_hopes (&self, routes->len, depth, hopes)))
        {
          offer_path (&self, depth);
          return;
        }
      if (solving->meter.stop != LATHE_STOP_NONE)
        return;

      lathe_solving_rule_out (solving, depth + 1);
      if (lathe_solving_get_bound (solving) != LATHE_NEVER)
        continue;

      /* With no table of positions, it would never learn that it has seen them all. */
      if (*states > next_plain && !lathe_pipes_table_allows_all (table))
        {
          consult (solving, (LatheSolveOptions){ .plain = TRUE }, *states / 2);
          next_plain = 3 * *states;
        }
      /* Nor does it know any solution until it ends. */
      if (*states > next_any && !lathe_solving_is_settled (solving))
        {
          consult (solving, (LatheSolveOptions){ .any = TRUE }, POSITIONS_FOR_ANY);
          next_any = G_MAXUINT64;
        }
    }
}
