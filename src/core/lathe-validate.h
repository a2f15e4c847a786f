/* The checks that follow from a schema alone, which every world passes before it is compiled:
 * sizes, known terrain, heights, known object types inside the grid, the kind and range of every
 * property, setting and table row, and that each level or row that is named exists. */

#pragma once

#include "core/lathe-flat.h"
#include "core/lathe-problems.h"
#include "core/lathe-schema.h"

void lathe_validate_world (const LatheSchema *schema,
                           const LatheFlatWorld *world,
                           LatheProblems *problems);

/* The kind and range of each of @values that @list declares. */
void lathe_validate_properties (const LatheProperty *list,
                                const LatheValue *values,
                                LathePlace place,
                                LatheProblems *problems);
