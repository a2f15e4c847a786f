/* Answers many questions about the steps between two cells of one graph. */

#pragma once

#include "core/path/lathe-path.h"

typedef struct _LathePathAtlas LathePathAtlas;

/* Only the shape and the exits of @graph count. The exits are lent, and must outlive it. */
LathePathAtlas *lathe_path_atlas_new (const LathePathGraph *graph);
void lathe_path_atlas_free (LathePathAtlas *self);

/* The steps of a shortest walk, or LATHE_NO_PATH. */
uint64_t lathe_path_atlas_measure (LathePathAtlas *self, uint32_t start, uint32_t goal);
