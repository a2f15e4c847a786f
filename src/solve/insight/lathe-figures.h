/* A designer's figures for one level, and where the player gets stuck. */
#pragma once

#include "solve/insight/lathe-inquiry.h"
#include "solve/insight/lathe-space.h"

G_BEGIN_DECLS

#define LATHE_UNSETTLED (-1)
#define LATHE_NO_SOFTLOCK (-2)

/* Each number may be LATHE_UNSETTLED. */
typedef struct
{
  gint64 optimal_solutions;
  gint64 softlock_moves; /* or LATHE_NO_SOFTLOCK */
  gint64 positions;
  gint64 winnable;
  gint64 choices;
  double difficulty;

  /* Moves that get stuck: the fewest, if `softlock_moves` is settled. NULL if none is known. */
  char *softlock;
  char *other_solution; /* as short as the verdict's, or NULL */
  LatheSpace *space;    /* settled; NULL unless the world has insight */
  LatheWorld *world;
} LatheFigures;

/* @verdict is the world's. Never NULL. */
LatheFigures *
lathe_figures_new (const LatheWorld *world, const LatheVerdict *verdict, LatheMeter *meter);
void lathe_figures_free (LatheFigures *self);

/* Counts the turns of a solution that offer a real choice, and estimates how hard it is to find. */
guint lathe_rate_solution (const LatheGame *game, const LatheMoves *solution, double *difficulty);

/* Where the space is not complete, asks the solver about more positions, for a fuller heat map. */
void lathe_figures_probe (LatheFigures *self, LatheMeter *meter);
/* For each cell of @room, row by row: the moves made from it that turn a position that can be won
 * into a soft-lock. NULL if there are none. */
guint *lathe_figures_dup_heat (const LatheFigures *self, int room);

/* After how many of @moves, played from the state @first, the level could no longer be won.
 * LATHE_NO_SOFTLOCK if it still can, or LATHE_UNSETTLED. */
gint64 lathe_find_fatal_turn (const LatheWorld *world,
                              const void *first,
                              const LatheMoves *moves,
                              LatheMeter *meter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheFigures, lathe_figures_free)

G_END_DECLS
