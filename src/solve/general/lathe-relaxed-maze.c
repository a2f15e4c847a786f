/* The relaxed rules. Whatever a real turn can do to the player, the milestones or one crate must be
 * among the moves named here, or a bound would be wrong. */
#include "solve/general/lathe-relaxed-maze.h"

#define NO_CRATE LATHE_MAZE_GONE

/* A turn in progress. */
typedef struct
{
  const LatheMazeBound *bound;
  LatheRelaxedGraph *graph;
  guint32 room_index;
  const LatheMazeRoom *room;
  guint n_tracked; /* the milestones beyond these may or may not be reached */
  guint reached;
  guint32 crate;
} Turn;

static const LatheMazeFixture *
get_fixture (const Turn *turn, guint32 cell)
{
  return &turn->room->fixtures[turn->room->slots[cell]];
}

/* Its bit, or 0 if it is not tracked. */
static guint
find_milestone (const Turn *turn, gboolean is_key, guint32 index)
{
  for (guint i = 0; i < turn->n_tracked; i++)
    if (turn->bound->milestones[i].is_key == is_key && turn->bound->milestones[i].index == index)
      return 1u << i;
  return 0;
}

static gboolean
may_lock_be_open (const Turn *turn, const LatheMazeFixture *lock)
{
  const LatheMazeGame *maze = turn->bound->maze;
  guint32 n_lit = 0;

  for (guint32 latch = 0; latch < maze->n_latches; latch++)
    n_lit += maze->latch_channels[latch] == lock->group
             && (find_milestone (turn, FALSE, latch) & ~turn->reached) == 0;
  LATHE_MAZE_EACH (i, turn->room, LATHE_MAZE_PLATE)
    n_lit += turn->room->fixtures[i].hold && turn->room->fixtures[i].group == lock->group;
  return n_lit >= lock->needs;
}

static gboolean
may_step (const Turn *turn, guint32 from, int direction)
{
  guint32 to = from + turn->room->offsets[direction];

  if ((turn->room->exits[from] >> direction & 1) == 0)
    return FALSE;
  if (turn->n_tracked > 0 && turn->room->kinds[to] == LATHE_MAZE_LOCK)
    return may_lock_be_open (turn, get_fixture (turn, to));
  if (turn->room->kinds[to] == LATHE_MAZE_DOOR)
    return (find_milestone (turn, TRUE, get_fixture (turn, to)->group) & ~turn->reached) == 0;
  return TRUE;
}

/* Whether something that comes and goes could end a slide before @next. */
static gboolean
may_be_stopped (const Turn *turn, guint32 next)
{
  int kind = turn->room->kinds[next];

  return turn->room->n_bodies > 1 || kind == LATHE_MAZE_TEMPO || kind == LATHE_MAZE_PLATFORM
         || kind == LATHE_MAZE_CRUMBLE || kind == LATHE_MAZE_DOOR || kind == LATHE_MAZE_LOCK;
}

/* Where a body on @cell may be after the platforms have moved. Returns how many cells. */
static int
list_rides (const LatheMazeRoom *room, guint32 cell, guint32 rides[5])
{
  int n_rides = 0;

  rides[n_rides++] = cell;
  if (cell == NO_CRATE || room->kinds[cell] != LATHE_MAZE_PLATFORM)
    return n_rides;

  for (int direction = 0; direction < 4; direction++)
    {
      guint32 next = cell + room->offsets[direction];

      if (next < room->n_cells && room->kinds[next] == LATHE_MAZE_PLATFORM
          && room->slots[next] == room->slots[cell])
        rides[n_rides++] = next;
    }
  return n_rides;
}

static void
pass_time (const Turn *turn, guint32 player)
{
  const guint32 *numbers = turn->bound->numbers[turn->room_index];
  guint32 players[5], crates[5];
  int n_players = list_rides (turn->room, player, players);
  int n_crates = list_rides (turn->room, turn->crate, crates);

  for (int i = 0; i < n_crates; i++)
    for (int k = 0; k < n_players; k++)
      {
        guint32 layer = turn->crate == NO_CRATE ? turn->reached : numbers[crates[i]];

        if (players[k] != crates[i])
          lathe_relaxed_graph_lead_to (turn->graph,
                                       layer * turn->bound->n_places + numbers[players[k]]);
      }
}

static void
enter_room (Turn turn, guint32 room, guint32 cell)
{
  for (guint i = 0; i < turn.n_tracked; i++)
    if (turn.bound->milestones[i].is_key)
      turn.reached &= ~(1u << i);
  lathe_relaxed_graph_lead_to (turn.graph, turn.reached * turn.bound->n_places
                                             + turn.bound->numbers[room][cell]);
}

/* Returns whether the player may stay. */
static gboolean
light_plate (Turn *turn, const LatheMazeFixture *plate)
{
  const LatheMazeGame *maze = turn->bound->maze;
  guint bit = plate->hold ? 0 : find_milestone (turn, FALSE, plate->bit);

  if (plate->hold || (turn->reached & bit) != 0)
    return TRUE;
  turn->reached |= bit;
  if (plate->teleport)
    enter_room (*turn, maze->base.start_room, maze->start_cell);
  return !plate->teleport || bit == 0;
}

static void
come_to_rest (Turn turn, guint32 cell)
{
  switch (turn.room->kinds[cell])
    {
    case LATHE_MAZE_KEY:
      turn.reached |= find_milestone (&turn, TRUE, get_fixture (&turn, cell)->group);
      break;
    case LATHE_MAZE_PLATE:
      if (!light_plate (&turn, get_fixture (&turn, cell)))
        return;
      break;
    case LATHE_MAZE_PORTAL:
      pass_time (&turn, get_fixture (&turn, cell)->to);
      if (turn.room->n_bodies == 1)
        return;
      break;
    case LATHE_MAZE_PASSAGE:
      enter_room (turn, get_fixture (&turn, cell)->room, get_fixture (&turn, cell)->to);
      return;
    default:
      break;
    }
  pass_time (&turn, cell);
}

static void
step_player (const Turn *turn, guint32 cell, int direction)
{
  int offset = turn->room->offsets[direction];

  for (cell += offset; turn->room->kinds[cell] == LATHE_MAZE_ICE && cell + offset != turn->crate
                       && may_step (turn, cell, direction);
       cell += offset)
    if (may_be_stopped (turn, cell + offset))
      come_to_rest (*turn, cell);
  come_to_rest (*turn, cell);
}

static void
push_crate (Turn turn, int direction)
{
  guint32 player = turn.crate;

  while (may_step (&turn, turn.crate, direction))
    {
      turn.crate += turn.room->offsets[direction];
      come_to_rest (turn, player);
      if (turn.room->kinds[turn.crate] != LATHE_MAZE_ICE)
        break;
    }
}

static void
list_turns (const Turn *turn, guint32 player)
{
  if (turn->room->allow_wait && turn->room->n_platforms > 0)
    pass_time (turn, player);

  for (int direction = 0; direction < 4; direction++)
    {
      if (!may_step (turn, player, direction))
        continue;
      if (player + turn->room->offsets[direction] == turn->crate)
        push_crate (*turn, direction);
      else
        step_player (turn, player, direction);
    }
}

gboolean
lathe_relaxed_maze_walk (LatheRelaxedGraph *graph, guint32 node, gconstpointer data)
{
  const LatheMazeBound *bound = data;
  LatheMazePlace place = bound->places[node % bound->n_places];
  const LatheMazeRoom *room = &bound->maze->rooms[place.room];
  Turn turn = {
    bound, graph, place.room, room, bound->n_tracked, node / bound->n_places, NO_CRATE
  };

  if (room->kinds[place.cell] == LATHE_MAZE_EXIT)
    return TRUE;
  list_turns (&turn, place.cell);
  return FALSE;
}

gboolean
lathe_relaxed_maze_walk_with_crate (LatheRelaxedGraph *graph, guint32 node, gconstpointer data)
{
  const LatheMazeBound *bound = data;
  const LatheMazeRoom *room = &bound->maze->rooms[0];
  guint32 player = bound->places[node % bound->n_places].cell;
  Turn turn = { bound, graph, 0, room, .crate = bound->places[node / bound->n_places].cell };

  if (player == turn.crate)
    return FALSE;
  if (room->kinds[turn.crate] == LATHE_MAZE_TARGET
      && (!bound->has_exits || room->kinds[player] == LATHE_MAZE_EXIT))
    return TRUE;
  list_turns (&turn, player);
  return FALSE;
}

gboolean
lathe_relaxed_maze_push (LatheRelaxedGraph *graph, guint32 node, gconstpointer data)
{
  const LatheMazeBound *bound = data;
  const LatheMazeRoom *room = &bound->maze->rooms[0];
  guint32 crate = bound->places[node].cell;

  if (room->kinds[crate] == LATHE_MAZE_TARGET)
    return TRUE;

  for (int direction = 0; direction < 4; direction++)
    {
      guint32 cell = crate, behind = crate - room->offsets[direction];

      if (behind >= room->n_cells || (room->exits[behind] >> direction & 1) == 0)
        continue;
      while (room->exits[cell] >> direction & 1)
        {
          cell += room->offsets[direction];
          lathe_relaxed_graph_lead_to (graph, bound->numbers[0][cell]);
          if (room->kinds[cell] != LATHE_MAZE_ICE)
            break;
        }
    }
  return FALSE;
}
