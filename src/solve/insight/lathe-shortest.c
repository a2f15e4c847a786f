/* Lets the solver, with all its bounds, say which positions are worth exploring. */
#include "solve/insight/lathe-shortest.h"

typedef struct
{
  const LatheWorld *world;
  guint length;
} Guide;

static LatheFate
can_win_in_time (const void *state, guint depth, gconstpointer data, LatheMeter *meter)
{
  const Guide *guide = data;
  const guint left = guide->length - depth;
  g_autoptr (LatheVerdict) verdict = NULL;

  if (depth == 0)
    return LATHE_FATE_ALIVE;

  verdict = lathe_solve_metered (
    guide->world, (LatheSolveOptions){ .state = state, .max_moves = left }, G_MAXUINT64, meter);
  if (verdict->solution != NULL && verdict->moves.count <= left)
    return LATHE_FATE_ALIVE;
  return verdict->min_moves > left ? LATHE_FATE_DEAD : LATHE_FATE_UNSETTLED;
}

LatheSpace *
lathe_shortest_follow (const LatheWorld *world, const LatheVerdict *verdict, LatheMeter *meter)
{
  LatheSpace *space = lathe_space_new (lathe_world_get_game (world));

  lathe_space_explore_sifted (space, can_win_in_time, &(Guide){ world, verdict->moves.count },
                              meter);
  return space;
}

LatheSpace *
lathe_shortest_explore (const LatheWorld *world, const LatheVerdict *verdict, LatheMeter *meter)
{
  for (guint64 max_states = LATHE_FIRST_ROUND; max_states > 0;
       max_states = lathe_round_get_next (max_states))
    for (int guided = 0; guided <= verdict->optimal && lathe_meter_poll (meter); guided++)
      {
        g_autoptr (LatheSpace) space = NULL;
        LatheMeter part;
        guint64 count;

        lathe_meter_split (meter, verdict->optimal ? 0.5 : 1, max_states, &part);
        if (guided)
          space = lathe_shortest_follow (world, verdict, &part);
        else
          lathe_space_explore (space = lathe_space_new (lathe_world_get_game (world)), TRUE, &part);
        lathe_meter_join (meter, &part);
        if (lathe_space_count_shortest (space, &count))
          return g_steal_pointer (&space);
      }
  return NULL;
}
