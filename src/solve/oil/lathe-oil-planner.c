/* The planner thinks afresh before each action, from two maps of what it can see: what it costs
 * to walk to each cell, and what it costs to lead oil from each cell to its home.
 *
 * With oil flowing it cuts the line of a rival who would win first, or else guards its own.
 * Without, it builds or takes over the cheapest line, explores if a free geyser is likely to be
 * cheaper, and drops both to stop a rival who is about to win. */

#include "solve/oil/lathe-oil-planner.h"

#include "rules/oil/lathe-oil.h"

/* Costs are in these fractions of an action point, which leaves room for tie-breaks. */
#define POINT 64
#define NOWHERE LATHE_PATH_BLOCKED
#define NO_MOVE G_MAXUINT32

/* A rival fights for its geyser, which costs about this many points on top of the work. Each bot
 * draws its own price, or all would leave a crowded geyser together. */
#define LEAST_PRICE_OF_A_FIGHT 6
#define MOST_PRICE_OF_A_FIGHT 14
#define FIGHTING_DISTANCE 3
#define TYPICAL_LINE_LENGTH 5
/* A rival this close to winning is stopped first. */
#define ALARM_POINTS 3

typedef struct
{
  const LatheOil *oil;
  const LatheOilState *view;
  int seat;
  int price_of_a_fight;
  LatheCostMap walks;
  LatheCostMap lines;
  guint32 *pipes;
  guint8 *whims; /* random tie-breaks, so that no direction or home is favoured */
  guint8 *is_mine;
  guint32 store[];
} Planner;

gpointer
lathe_oil_planner_start (const LatheGame *game, guint64 seed)
{
  gsize n = LATHE_OIL (game)->n_cells;
  Planner *self = g_malloc0 (sizeof (Planner) + 7 * n * sizeof (guint32));
  guint8 *bytes = (guint8 *) (self->store + 6 * n);
  LatheRandom random = { seed };

  self->oil = LATHE_OIL (game);
  self->walks = (LatheCostMap){ self->store, self->store + n, self->store + 4 * n, bytes };
  self->lines =
    (LatheCostMap){ self->store + 2 * n, self->store + 3 * n, self->store + 4 * n, bytes };
  self->price_of_a_fight =
    lathe_random_between (&random, LEAST_PRICE_OF_A_FIGHT, MOST_PRICE_OF_A_FIGHT);
  self->pipes = self->store + 5 * n;
  self->whims = bytes + n;
  self->is_mine = bytes + 2 * n;
  for (gsize cell = 0; cell < n; cell++)
    self->whims[cell] = (guint8) lathe_random_below (&random, POINT / 4);
  return self;
}

/* Fog is taken to be one part mountain to two of desert. */
static guint32
expect_cost (const Planner *self, guint32 cell, const int *costs)
{
  const LatheOil *oil = self->oil;
  LatheOilCell seen = self->view->cells[cell];

  if (!seen.revealed)
    return (guint32) (oil->reveal_cost * POINT
                      + (2 * costs[LATHE_OIL_DESERT] + costs[LATHE_OIL_MOUNTAIN]) * POINT / 3);
  return costs[seen.ground] <= oil->die ? (guint32) costs[seen.ground] * POINT : NOWHERE;
}

static guint32
toll_of_walking (void *data, guint32 from, guint32 to)
{
  const Planner *self = data;
  guint32 cost = expect_cost (self, to, self->oil->move_costs);

  return cost != NOWHERE ? cost + self->whims[to] : NOWHERE;
}

/* The map spreads from the home, so the pipe on @to must send its oil to @from. */
static guint32
toll_of_piping (void *data, guint32 from, guint32 to)
{
  const Planner *self = data;
  const LatheOil *oil = self->oil;
  LatheOilCell seen = self->view->cells[to];
  guint32 cost;

  if (oil->home_of[to] >= 0)
    return NOWHERE;
  if (!seen.has_pipe)
    cost = expect_cost (self, to, oil->build_costs);
  else if (seen.output == lathe_oil_direction (oil, to, from))
    return 0;
  else
    cost = oil->turn_cost <= oil->die ? (guint32) oil->turn_cost * POINT : NOWHERE;
  /* Each job also takes about a step to reach. */
  return cost != NOWHERE ? cost + POINT + self->whims[to] : NOWHERE;
}

static void
fill (Planner *self,
      const LatheCostMap *map,
      guint32 (*toll) (void *, guint32, guint32),
      guint32 origin)
{
  const LatheOil *oil = self->oil;
  LathePathGraph graph = { LATHE_GRID_SQUARE, oil->width, oil->height, oil->exits, 1, toll,
                           .data = self };

  lathe_cost_map_fill (map, &graph, origin);
}

static guint32
get_position (const Planner *self)
{
  return self->view->drillers[self->seat];
}

static int
distance_from (const Planner *self, int seat, guint32 cell)
{
  return lathe_grid_distance (LATHE_GRID_SQUARE, lathe_oil_get_cell (self->oil, cell),
                              lathe_oil_get_cell (self->oil, self->view->drillers[seat]));
}

/* The nearest cell from which @cell can be worked on, or revealed. */
static guint32
find_stand (const Planner *self, guint32 cell)
{
  const LatheOil *oil = self->oil;
  guint32 best = cell;

  for (int side = 0; side < 4 && (oil->reaches_neighbours || !self->view->cells[cell].revealed);
       side++)
    if (lathe_oil_has_exit (oil, cell, side)
        && self->walks.costs[lathe_oil_next (oil, cell, side)] < self->walks.costs[best])
      best = lathe_oil_next (oil, cell, side);
  return best;
}

static guint32
cost_to_reach (const Planner *self, guint32 cell)
{
  return self->walks.costs[find_stand (self, cell)];
}

static LatheMove
step_towards (const Planner *self, guint32 cell)
{
  if (cell == get_position (self) || self->walks.costs[cell] == NOWHERE)
    return LATHE_OIL_END_TURN;
  while (self->walks.before[cell] != get_position (self))
    cell = self->walks.before[cell];
  return lathe_oil_make_move (
    self->oil, self->view->cells[cell].revealed ? LATHE_OIL_WALK : LATHE_OIL_REVEAL, cell, 0);
}

/* The next action towards having @cell revealed, with a pipe that points to @output. */
static LatheMove
work_on (const Planner *self, guint32 cell, int output)
{
  LatheOilCell seen = self->view->cells[cell];
  guint32 stand = find_stand (self, cell);

  if (stand != get_position (self))
    return step_towards (self, stand);
  if (!seen.revealed)
    return lathe_oil_make_move (self->oil, LATHE_OIL_REVEAL, cell, 0);
  return lathe_oil_make_move (self->oil, seen.has_pipe ? LATHE_OIL_TURN : LATHE_OIL_BUILD, cell,
                              output);
}

static gboolean
can_pay (const Planner *self, LatheMove move)
{
  int cost = lathe_oil_get_cost (self->oil, self->view, move);

  return cost >= 0 && cost <= self->view->points;
}

static int
homeward (const Planner *self, guint32 cell)
{
  return lathe_oil_direction (self->oil, cell, self->lines.before[cell]);
}

/* Of the jobs within reach, the dearest that this roll pays for; or else the nearest. */
static LatheMove
build_line (const Planner *self, guint32 geyser)
{
  gint64 best_score = G_MAXINT64;
  LatheMove best = NO_MOVE;

  for (guint32 cell = geyser; cell != self->oil->homes[self->seat]; cell = self->lines.before[cell])
    {
      LatheOilCell seen = self->view->cells[cell];
      gint64 score = cost_to_reach (self, cell);
      LatheMove move;

      if ((seen.has_pipe && seen.output == homeward (self, cell)) || score == NOWHERE)
        continue;
      move = work_on (self, cell, homeward (self, cell));
      if (score == 0 && can_pay (self, move))
        score = -lathe_oil_get_cost (self->oil, self->view, move);
      if (score < best_score)
        {
          best_score = score;
          best = move;
        }
    }
  return best;
}

static LatheMove
explore (const Planner *self)
{
  const LatheOil *oil = self->oil;
  guint64 best_score = G_MAXUINT64;
  guint32 best = NOWHERE;

  for (guint32 cell = 0; cell < oil->n_cells; cell++)
    if (!self->view->cells[cell].revealed && self->lines.costs[cell] != NOWHERE
        && cost_to_reach (self, cell) != NOWHERE)
      {
        guint64 score = 8 * (guint64) cost_to_reach (self, cell) + self->lines.costs[cell];

        if (score < best_score)
          {
            best_score = score;
            best = cell;
          }
      }
  return best != NOWHERE ? work_on (self, best, 0) : NO_MOVE;
}

static int
count_rivals_for (const Planner *self, guint32 geyser)
{
  const LatheOil *oil = self->oil;
  int count = 0;
  int supplied;

  lathe_oil_follow (oil, self->view, geyser, NULL, &supplied);
  for (int rival = 0; rival < oil->game.n_seats; rival++)
    if (rival != self->seat)
      count += rival == supplied
               || (self->view->cells[geyser].has_pipe
                   && distance_from (self, rival, geyser) <= FIGHTING_DISTANCE);
  return count;
}

static LatheMove
seek_oil (const Planner *self)
{
  const LatheOil *oil = self->oil;
  guint64 best_cost = G_MAXUINT64;
  guint32 best = NOWHERE;
  int n_hidden_geysers = oil->n_geysers;
  int n_hidden = 0;
  LatheMove move = NO_MOVE;

  for (guint32 cell = 0; cell < oil->n_cells; cell++)
    {
      guint64 cost = self->lines.costs[cell];
      int n_rivals;

      n_hidden += !self->view->cells[cell].revealed;
      if (self->view->cells[cell].ground != LATHE_OIL_GEYSER)
        continue;
      n_hidden_geysers--;
      if (cost == NOWHERE)
        continue;
      n_rivals = count_rivals_for (self, cell);
      cost += (guint64) (n_rivals * n_rivals * self->price_of_a_fight * POINT);
      if (cost < best_cost)
        {
          best_cost = cost;
          best = cell;
        }
    }

  if (n_hidden_geysers > 0)
    {
      int search = n_hidden * (oil->reveal_cost + 1) / (n_hidden_geysers + 1);
      int line = oil->build_costs[LATHE_OIL_GEYSER]
                 + TYPICAL_LINE_LENGTH * (oil->build_costs[LATHE_OIL_DESERT] + 1);

      if ((guint64) (search + line) * POINT < best_cost)
        move = explore (self);
    }
  return move == NO_MOVE && best != NOWHERE ? build_line (self, best) : move;
}

/* Turns the nearest pipe of the line from @geyser that is no part of our own. */
static LatheMove
cut_line (Planner *self, guint32 geyser)
{
  int rival;
  gsize length = lathe_oil_follow (self->oil, self->view, geyser, self->pipes, &rival);
  guint32 best_cost = NOWHERE;
  guint32 best = NOWHERE;
  int output;

  for (gsize i = 0; i < length; i++)
    if (!self->is_mine[self->pipes[i]] && cost_to_reach (self, self->pipes[i]) < best_cost)
      {
        best = self->pipes[i];
        best_cost = cost_to_reach (self, best);
      }
  if (best == NOWHERE || self->oil->turn_cost > self->oil->die)
    return NO_MOVE;

  output = self->view->cells[best].output;
  if (self->lines.costs[best] != NOWHERE && homeward (self, best) != output)
    return work_on (self, best, homeward (self, best));
  return work_on (self, best, output ^ 2);
}

/* Stands on the pipe of our line that a rival is nearest to, ready to turn it back. */
static LatheMove
guard (const Planner *self)
{
  const LatheOil *oil = self->oil;
  int best_distance = G_MAXINT;
  guint32 best = get_position (self);

  for (guint32 cell = 0; cell < oil->n_cells; cell++)
    for (int rival = 0; self->is_mine[cell] && rival < oil->game.n_seats; rival++)
      {
        int distance = POINT * distance_from (self, rival, cell) + self->whims[cell];

        if (rival != self->seat && distance < best_distance)
          {
            best_distance = distance;
            best = cell;
          }
      }
  return step_towards (self, best);
}

/* The geyser of the rival with oil flowing and the most points, if those are at least @points. */
static guint32
find_threat (const Planner *self, int points)
{
  guint32 threat = NOWHERE;

  for (int i = 1; i < self->oil->game.n_seats; i++)
    {
      int rival = (self->seat + i) % self->oil->game.n_seats;
      guint32 geyser = self->view->scores[rival] >= points
                         ? lathe_oil_find_supply (self->oil, self->view, rival)
                         : NOWHERE;

      if (geyser != NOWHERE)
        {
          threat = geyser;
          points = self->view->scores[rival] + 1;
        }
    }
  return threat;
}

static LatheMove
plan (Planner *self)
{
  const LatheOil *oil = self->oil;
  guint32 supply = lathe_oil_find_supply (oil, self->view, self->seat);
  int own_points = self->view->scores[self->seat];
  guint32 threat = find_threat (
    self, supply != NOWHERE ? own_points : MAX (oil->points_to_win - ALARM_POINTS, own_points + 1));
  LatheMove move = NO_MOVE;
  int seat;

  memset (self->is_mine, 0, oil->n_cells);
  if (supply != NOWHERE)
    for (gsize i = lathe_oil_follow (oil, self->view, supply, self->pipes, &seat); i > 0; i--)
      self->is_mine[self->pipes[i - 1]] = TRUE;

  fill (self, &self->walks, toll_of_walking, get_position (self));
  if (supply == NOWHERE || threat != NOWHERE)
    fill (self, &self->lines, toll_of_piping, oil->homes[self->seat]);

  if (threat != NOWHERE)
    move = cut_line (self, threat);
  if (move == NO_MOVE)
    move = supply != NOWHERE ? guard (self) : seek_oil (self);
  return move;
}

LatheMove
lathe_oil_planner_choose (gpointer mind, const LatheGame *game, const void *view, void *scratch)
{
  Planner *self = mind;
  LatheMove move;

  self->view = view;
  self->seat = self->view->seat;
  if (self->view->points == 0)
    return LATHE_OIL_END_TURN;
  move = plan (self);
  return can_pay (self, move) ? move : LATHE_OIL_END_TURN;
}
