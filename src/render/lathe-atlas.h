/* All the pictures that a player without our renderer needs, each once, on one sheet. */

#pragma once

#include "render/lathe-render.h"

G_BEGIN_DECLS

typedef struct _LatheAtlas LatheAtlas;

/* A frame is a square of @frame_size pixels that shows one cell. The frame 0 is empty. */
LatheAtlas *lathe_atlas_new (int frame_size, LatheSceneFlags flags);
void lathe_atlas_free (LatheAtlas *self);

/* Adds a room on a square grid, and returns how to draw it:
 *
 *   {"ground": [FRAME for each cell, row by row], "over": [the same, if it has any],
 *    "sprites": [for each object, by id: {"layer": 2, "width": 1, "height": 1,
 *                "looks": {"STATE,FACING": [FRAME for each of its cells]}}]}
 *
 * Draw the ground, the sprites by rising layer, then what is over them. Ground that comes and goes
 * is part of its sprite. For a state and facing that are not listed use "STATE", else the first
 * look. Objects with "scenery": true are in no picture, and are drawn at their "x" and "y".
 * "visitor" is like one of the sprites, and serves the player in a room that has no object for it.
 */
LatheValue *
lathe_atlas_add_room (LatheAtlas *self, const LatheProject *project, const LatheLevel *level);

/* The sheet: frames run row by row, *@columns to a row. */
GBytes *lathe_atlas_to_png (LatheAtlas *self, int *columns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheAtlas, lathe_atlas_free)

G_END_DECLS
