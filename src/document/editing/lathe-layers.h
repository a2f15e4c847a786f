/* The art layers of a level as a stack, with the game among them. */

#pragma once

#include "document/editing/lathe-clip.h"

G_BEGIN_DECLS

/* Their positions as int, from the top down; LATHE_GAME_LAYER is one of them. */
GArray *lathe_level_list_layers (const LatheLevel *self);
/* The layer @steps above @layer, or below if it is negative. The ends of the stack stop it. */
int lathe_level_step_layer (const LatheLevel *self, int layer, int steps);
/* The first with the name of @model's @layer, or else LATHE_GAME_LAYER. */
int lathe_level_find_like_layer (const LatheLevel *self, const LatheLevel *model, int layer);

/* @step is 1 to raise it and -1 to lower it. Past the last layer of its place, a layer goes on to
 * the next place. The second returns its new position. */
gboolean lathe_level_can_move_layer (const LatheLevel *self, int layer, int step);
int lathe_level_move_layer (LatheLevel *self, int layer, int step);

/* @key is "hidden" or "locked". */
gboolean lathe_level_get_layer_flag (const LatheLevel *self, int layer, const char *key);
void lathe_level_set_layer_flag (LatheLevel *self, int layer, const char *key, gboolean on);

/* Gives a new level the tile layers and rule layers of @model, with no tiles in them. */
void lathe_level_adopt_layers (LatheLevel *self, const LatheLevel *model);

G_END_DECLS
