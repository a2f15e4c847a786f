/* The moves of the three relaxed levels of lathe-maze-bound.h, as LatheRelaxedFunc of a bound. */
#pragma once

#include "solve/general/lathe-maze-bound.h"
#include "solve/general/lathe-relaxed-graph.h"

/* A node is milestones * n_places + the player's place. */
gboolean lathe_relaxed_maze_walk (LatheRelaxedGraph *graph, guint32 node, gconstpointer data);
/* A node is a crate's place * n_places + the player's. Only in a lone room. */
gboolean
lathe_relaxed_maze_walk_with_crate (LatheRelaxedGraph *graph, guint32 node, gconstpointer data);
/* A node is a crate's place. Only in a lone room with no platform. */
gboolean lathe_relaxed_maze_push (LatheRelaxedGraph *graph, guint32 node, gconstpointer data);
