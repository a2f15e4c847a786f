/* Edits to the rows of a project's tables. */

#pragma once

#include "document/lathe-project.h"

G_BEGIN_DECLS

/* An array, or NULL. */
const LatheValue *lathe_project_get_rows (const LatheProject *self, const LatheTable *table);
LatheValue **lathe_project_edit_rows (LatheProject *self, const LatheTable *table);

/* Inserts a copy of @model, which may be NULL, under @wish or @wish with a number. */
void lathe_project_insert_row (LatheProject *self,
                               const LatheTable *table,
                               guint index,
                               const LatheValue *model,
                               const char *wish);
/* Gives a row another id, and mends every row, setting and object that names it. FALSE, with
 * nothing changed, if @id is empty or another row's. */
gboolean lathe_project_rename_row (LatheProject *self,
                                   const LatheRuleSet *rules,
                                   const LatheTable *table,
                                   guint index,
                                   const char *id);

G_END_DECLS
