/* Lower bounds for any maze, from relaxed levels that are small enough to solve outright. A relaxed
 * level allows every move that the real one might: no body is in the way, every beat is the best
 * one, and a slide may end wherever something could stop it. */
#pragma once

#include "rules/maze/lathe-maze-game.h"
#include "solve/lathe-search.h"

#define LATHE_MAX_MILESTONES 12

/* A plate that lights for good, or having had a key of one colour in the room in play. */
typedef struct
{
  gboolean is_key;
  guint32 index; /* the plate's latch, or the colour */
} LatheMilestone;

typedef struct
{
  guint32 room;
  guint32 cell;
} LatheMazePlace;

typedef struct
{
  const LatheMazeGame *maze;

  /* The cells of all rooms that can be ground are numbered. */
  guint32 n_places;
  LatheMazePlace *places;
  guint32 **numbers; /* by room and cell */

  LatheMilestone milestones[LATHE_MAX_MILESTONES];
  guint n_milestones;
  gboolean has_exits;
  guint32 n_targets; /* 0 if crates can be put back, which makes their places say nothing */
  gboolean chasers_stay;
  gboolean has_leaps; /* ice, portals or platforms: a turn may take the player several cells */

  /* Of guint16; each may be empty. */
  guint n_tracked;       /* milestones in `to_exit` */
  LatheBlock to_exit;    /* moves, by the milestones reached and the player's place */
  LatheBlock pushes;     /* to a target, by a crate's place */
  LatheBlock with_crate; /* moves to a win with one crate, by its place and the player's */
} LatheMazeBound;

/* The bound starts with no tables. NULL if the maze is too large for any. */
LatheMazeBound *lathe_maze_bound_new (const LatheMazeGame *maze);
void lathe_maze_bound_free (LatheMazeBound *self);

/* The tables of one entry a place. */
void lathe_maze_bound_build_rough (LatheMazeBound *self, LatheMeter *meter);
/* How many entries the finer tables would have, which may be none. */
guint32 lathe_maze_bound_measure_fine (const LatheMazeBound *self);
void lathe_maze_bound_build_fine (LatheMazeBound *self, LatheMeter *meter);

/* A LatheEstimate. */
guint lathe_maze_bound_estimate (const void *position, gconstpointer bound);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheMazeBound, lathe_maze_bound_free)
