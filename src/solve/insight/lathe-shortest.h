/* How many shortest solutions a level has, also where its positions are too many to visit. */
#pragma once

#include "solve/insight/lathe-inquiry.h"
#include "solve/insight/lathe-space.h"

G_BEGIN_DECLS

/* Explores only the positions that, by the solver's proof, lie on a shortest solution. @verdict is
 * the world's, and optimal. */
LatheSpace *
lathe_shortest_follow (const LatheWorld *world, const LatheVerdict *verdict, LatheMeter *meter);

/* A space whose shortest solutions can be counted, by that way or the plain one, whichever is
 * cheaper. NULL if the meter ran out. */
LatheSpace *
lathe_shortest_explore (const LatheWorld *world, const LatheVerdict *verdict, LatheMeter *meter);

G_END_DECLS
