/* Seeded random mazes, small enough for plain search. Some are invalid; many cannot be solved. */
#pragma once

#include "document/lathe-world.h"

/* Floor, crates and targets; at times with spare crates, exits, or crates that start stuck. */
LatheWorld *lathe_test_random_crates (guint64 seed);
/* A few of all the mechanics, at times in two rooms. */
LatheWorld *lathe_test_random_maze (guint64 seed);
/* Six slots; the source and the sink come first among the objects. */
LatheWorld *lathe_test_random_pipes (guint64 seed);
/* Any of those. */
LatheWorld *lathe_test_random_world (guint64 seed);
