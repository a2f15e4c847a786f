/* Reads the designer's figures off the graph of positions. */
#include "solve/insight/lathe-figures.h"

#include "solve/insight/lathe-shortest.h"

#include <math.h>

/* The rest is for settling the graph, and for asking the solver about what lies beyond its rim. */
#define EXPLORING_SHARE 0.5
#define FIRST_LOOK 50
#define FIRST_PROBE 1000
/* A round of probes gives way to the next once so many have failed. */
#define MAX_FAILURES 32
#define DIFFICULTY_A_MOVE 0.1

static LatheFate
ask_solver (const LatheWorld *world, const void *state, guint64 max_states, LatheMeter *meter)
{
  /* The search for the shortest has the sharpest eye for a position that is plainly dead. */
  g_autoptr (LatheVerdict) verdict =
    lathe_solve_metered (world, (LatheSolveOptions){ .state = state }, FIRST_LOOK, meter);

  if (verdict->kind == LATHE_VERDICT_UNKNOWN)
    {
      lathe_verdict_unref (verdict);
      verdict = lathe_solve_metered (world, (LatheSolveOptions){ .any = TRUE, .state = state },
                                     max_states, meter);
    }
  if (verdict->kind == LATHE_VERDICT_UNKNOWN)
    return LATHE_FATE_UNSETTLED;
  return verdict->kind == LATHE_VERDICT_SOLVABLE ? LATHE_FATE_ALIVE : LATHE_FATE_DEAD;
}

/* Asks the solver about the positions whose fate the graph leaves open, once for each group. */
typedef struct
{
  const LatheFigures *figures;
  guint64 max_states;
  LatheMeter *meter;
  guint8 *answers; /* for each group, 1 more than its fate; 0 until it is asked about */
  guint n_failures;
} Probe;

static void
probe_clear (Probe *self)
{
  g_free (self->answers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Probe, probe_clear)

static Probe
probe_make (const LatheFigures *figures, guint64 max_states, LatheMeter *meter)
{
  return (Probe){ figures, max_states, meter, g_malloc0 (figures->space->n_groups) };
}

/* Go through the positions in order. What is found out stays in the space. */
static LatheFate
probe_ask (Probe *self, guint32 index)
{
  const LatheSpace *space = self->figures->space;
  LathePosition *position = lathe_space_get (space, index);
  guint8 *answer;

  if (position->group == LATHE_NO_STATE)
    return position->fate;

  answer = &self->answers[position->group];
  if (position->fate != LATHE_FATE_UNSETTLED)
    *answer = 1 + position->fate;
  else if (index > 0 && lathe_space_get (space, position->parent)->fate == LATHE_FATE_DEAD)
    *answer = 1 + LATHE_FATE_DEAD;
  else if (*answer == 0 && self->meter->stop == LATHE_STOP_NONE)
    {
      g_autofree void *state = g_malloc0 (space->game->state_size);

      lathe_space_unpack (space, index, state);
      *answer = 1 + ask_solver (self->figures->world, state, self->max_states, self->meter);
      self->n_failures += *answer == 1 + LATHE_FATE_UNSETTLED;
    }
  if (*answer != 0)
    position->fate = *answer - 1;
  return position->fate;
}

static void
seek_softlock (LatheFigures *self, guint64 max_states, LatheMeter *meter)
{
  g_auto (Probe) probe = probe_make (self, max_states, meter);
  guint32 doubt = G_MAXUINT32; /* the depth of the nearest position whose fate is open */

  for (guint32 i = 0; i < lathe_space_count (self->space) && probe.n_failures < MAX_FAILURES; i++)
    {
      const guint32 depth = lathe_space_get (self->space, i)->depth;
      const LatheFate fate = probe_ask (&probe, i);

      if (fate == LATHE_FATE_UNSETTLED)
        doubt = MIN (doubt, depth);
      if (fate == LATHE_FATE_DEAD)
        {
          g_free (self->softlock);
          self->softlock = lathe_space_dup_moves (self->space, i);
          if (depth <= doubt)
            self->softlock_moves = depth;
          return;
        }
    }
  if (lathe_space_is_complete (self->space))
    self->softlock_moves = LATHE_NO_SOFTLOCK;
}

/* Most dead positions are seen to be so at once, so the first round asks for little. */
static void
find_softlock (LatheFigures *self, const LatheVerdict *verdict, LatheMeter *meter)
{
  guint64 max_states = FIRST_PROBE;

  if (verdict->kind == LATHE_VERDICT_SOLVABLE && lathe_space_count (self->space) > 0)
    lathe_space_get (self->space, 0)->fate = LATHE_FATE_ALIVE;
  do
    seek_softlock (self, max_states, meter);
  while (self->softlock_moves == LATHE_UNSETTLED
         && (max_states = lathe_round_get_next (max_states)) > 0 && lathe_meter_poll (meter));
}

static void
count_positions (LatheFigures *self)
{
  self->positions = lathe_space_count (self->space);
  self->winnable = 0;
  for (guint32 i = 0; i < self->positions; i++)
    self->winnable += lathe_space_get (self->space, i)->fate == LATHE_FATE_ALIVE;
}

static void
count_shortest (LatheFigures *self, const LatheVerdict *verdict, LatheMeter *meter)
{
  g_autoptr (LatheSpace) followed = NULL;
  const LatheSpace *space = self->space;
  guint64 count;

  if (verdict->optimal && !lathe_space_count_shortest (space, &count))
    space = followed = lathe_shortest_follow (self->world, verdict, meter);
  if (lathe_space_count_shortest (space, &count))
    self->optimal_solutions = (gint64) count;
  if (verdict->optimal)
    self->other_solution = lathe_space_dup_other_shortest (space, verdict->solution);
}

LatheFigures *
lathe_figures_new (const LatheWorld *world, const LatheVerdict *verdict, LatheMeter *meter)
{
  const LatheGame *game = lathe_world_get_game (world);
  LatheFigures *self = g_new (LatheFigures, 1);
  LatheMeter part;

  *self = (LatheFigures){ LATHE_UNSETTLED,
                          LATHE_UNSETTLED,
                          LATHE_UNSETTLED,
                          LATHE_UNSETTLED,
                          LATHE_UNSETTLED,
                          LATHE_UNSETTLED,
                          .world = lathe_world_ref (world) };
  if (!lathe_world_has_insight (world))
    return self;

  self->space = lathe_space_new (game);
  lathe_meter_split (meter, EXPLORING_SHARE, G_MAXUINT64, &part);
  lathe_space_explore (self->space, FALSE, &part);
  lathe_meter_join (meter, &part);
  if (!lathe_space_settle (self->space, meter->cancellable))
    {
      g_clear_pointer (&self->space, lathe_space_free);
      return self;
    }

  if (lathe_space_is_complete (self->space))
    count_positions (self);
  if (verdict->optimal)
    self->choices = lathe_rate_solution (game, &verdict->moves, &self->difficulty);

  if (verdict->kind == LATHE_VERDICT_UNSOLVABLE)
    {
      self->optimal_solutions = self->softlock_moves = 0;
      self->softlock = g_strdup ("");
    }
  else if (verdict->kind == LATHE_VERDICT_SOLVABLE
           && lathe_insight_hints_find (game->rules)->reversible)
    self->softlock_moves = LATHE_NO_SOFTLOCK;
  else
    {
      lathe_meter_split (meter, self->space->first_win == LATHE_NO_STATE ? 0.5 : 1, G_MAXUINT64,
                         &part);
      find_softlock (self, verdict, &part);
      lathe_meter_join (meter, &part);
    }
  count_shortest (self, verdict, meter);
  return self;
}

void
lathe_figures_free (LatheFigures *self)
{
  g_clear_pointer (&self->space, lathe_space_free);
  lathe_world_unref (self->world);
  g_free (self->softlock);
  g_free (self->other_solution);
  g_free (self);
}

static GBytes *
new_key (const LatheGame *game, const void *state)
{
  guint8 *key = g_malloc0 (game->key_size + 1);

  lathe_game_pack (game, state, key);
  return g_bytes_new_take (key, game->key_size);
}

guint
lathe_rate_solution (const LatheGame *game, const LatheMoves *solution, double *difficulty)
{
  g_autoptr (GHashTable) visited =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree void *state = lathe_game_new_state (game, scratch, game->seed);
  g_autofree void *next = g_malloc0 (game->state_size);
  g_autofree LatheMove *moves = g_new (LatheMove, game->max_moves);
  double bits = 0;
  guint choices = 0;

  for (size_t turn = 0; turn < solution->count; turn++)
    {
      size_t n_moves = game->rules->list_moves (game, state, scratch, moves);
      guint n_onward = 0, n_losing = 0;

      g_hash_table_add (visited, new_key (game, state));
      for (size_t i = 0; i < n_moves; i++)
        {
          g_autoptr (GBytes) key = NULL;
          LatheOutcome outcome;

          memcpy (next, state, game->state_size);
          outcome = game->rules->step (game, next, scratch, moves[i], NULL);
          n_losing += outcome == LATHE_OUTCOME_LOST;
          if (outcome == LATHE_OUTCOME_LOST || outcome == LATHE_OUTCOME_ILLEGAL)
            continue;
          key = new_key (game, next);
          n_onward += !g_hash_table_contains (visited, key);
        }

      choices += n_onward > 1;
      bits += log2 (MAX (n_onward + n_losing, 1)) + DIFFICULTY_A_MOVE;
      game->rules->step (game, state, scratch, solution->items[turn], NULL);
    }

  *difficulty = round (bits * 10) / 10;
  return choices;
}

void
lathe_figures_probe (LatheFigures *self, LatheMeter *meter)
{
  g_auto (Probe) probe = { 0 };

  if (self->space == NULL || self->softlock == NULL || self->positions != LATHE_UNSETTLED)
    return;

  probe = probe_make (self, LATHE_FIRST_ROUND, meter);
  for (guint32 i = 0; i < lathe_space_count (self->space); i++)
    probe_ask (&probe, i);
}

guint *
lathe_figures_dup_heat (const LatheFigures *self, int room)
{
  const LatheSpace *space = self->space;
  const LatheFlatLevel *level = &lathe_world_get_flat (self->world)->rooms[room];
  g_autofree void *state = NULL;
  guint *heat = NULL;

  if (space == NULL || space->game->rules->locate == NULL)
    return NULL;

  state = g_malloc0 (space->game->state_size);
  for (guint32 i = 0; i < space->n_expanded; i++)
    {
      guint n_fatal = 0;
      LatheCell cell;
      int in_room;

      if (lathe_space_get (space, i)->fate != LATHE_FATE_ALIVE)
        continue;
      for (const LatheEdge *edge = lathe_space_get_edges (space, i);
           edge < lathe_space_get_end (space, i); edge++)
        n_fatal += lathe_space_get (space, edge->to)->fate == LATHE_FATE_DEAD;
      if (n_fatal == 0)
        continue;

      lathe_space_unpack (space, i, state);
      cell = space->game->rules->locate (space->game, state, &in_room);
      if (in_room != room)
        continue;
      if (heat == NULL)
        heat = g_new0 (guint, (gsize) level->width * level->height);
      heat[lathe_flat_level_index (level, cell)] += n_fatal;
    }
  return heat;
}

static LatheFate
ask_after (const LatheWorld *world,
           const void *first,
           const LatheMoves *moves,
           size_t turn,
           LatheMeter *meter)
{
  const LatheGame *game = lathe_world_get_game (world);
  g_autofree void *scratch = lathe_game_new_scratch (game);
  g_autofree void *state = g_memdup2 (first, game->state_size);

  lathe_moves_replay (moves->items, turn, game, state, scratch, NULL);
  return ask_solver (world, state, G_MAXUINT64, meter);
}

gint64
lathe_find_fatal_turn (const LatheWorld *world,
                       const void *first,
                       const LatheMoves *moves,
                       LatheMeter *meter)
{
  /* All before `low` are alive, and all from `high` on are dead. Most play is alive at its end. */
  size_t low = 0, high = moves->count + 1;

  for (size_t turn = moves->count; low < high; turn = low + (high - low) / 2)
    switch (ask_after (world, first, moves, turn, meter))
      {
      case LATHE_FATE_ALIVE:
        low = turn + 1;
        break;
      case LATHE_FATE_DEAD:
        high = turn;
        break;
      default:
        return LATHE_UNSETTLED;
      }
  return low > moves->count ? LATHE_NO_SOFTLOCK : (gint64) low;
}
