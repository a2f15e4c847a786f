/* The rows of the level list: the levels that pass the search and the filter, with the level in
 * hand as the selection. Its items are blank: a row asks which level is at its position, so an
 * edit costs the same in a pack of any size.
 *
 * Signal "shuffled": any row may now stand for another level. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

#define LATHE_ANY_VERDICT (-1)

#define LATHE_TYPE_LEVEL_MODEL (lathe_level_model_get_type ())
G_DECLARE_FINAL_TYPE (LatheLevelModel, lathe_level_model, LATHE, LEVEL_MODEL, GObject)

LatheLevelModel *lathe_level_model_new (LatheWorkspace *workspace);

/* Keeps the levels whose title, id, author or number match the words of `text`. */
void lathe_level_model_set_search (LatheLevelModel *self, const char *text);
/* `kind` is a LatheVerdictKind, or LATHE_ANY_VERDICT. */
void lathe_level_model_set_filter (LatheLevelModel *self, int kind);

gboolean lathe_level_model_is_narrowed (LatheLevelModel *self);
/* Whether more rows may yet turn up by themselves. */
gboolean lathe_level_model_is_busy (LatheLevelModel *self);

/* Between rows and positions in the project; -1 if there is none. */
int lathe_level_model_get_index (LatheLevelModel *self, guint row);
int lathe_level_model_find_row (LatheLevelModel *self, int index);

G_END_DECLS
