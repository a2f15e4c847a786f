/* Named variants of a level. It stores them as "variants": [{"name": …, "level": {…}}], and its
 * own name among them as "variant". These act on the level in hand, each as one undo step. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

/* As an index: the level itself. */
#define LATHE_VARIANT_IN_USE (-1)

int lathe_level_count_variants (const LatheLevel *level);
const char *lathe_level_get_variant_name (const LatheLevel *level, int index);
/* What a variant is stored as; equal pointers mean equal variants. */
const LatheValue *lathe_level_get_variant_source (const LatheLevel *level, int index);
/* The variant as a level, under the id of `level`. */
LatheLevel *lathe_level_dup_variant (const LatheLevel *level, int index);

/* Puts the level aside as it is now, and goes on under a new name. */
void lathe_workspace_keep_variant (LatheWorkspace *self);
/* Swaps the level with a variant. Its title and hint stay. */
void lathe_workspace_use_variant (LatheWorkspace *self, int index);
void lathe_workspace_rename_variant (LatheWorkspace *self, int index, const char *name);
void lathe_workspace_delete_variant (LatheWorkspace *self, int index);

G_END_DECLS
