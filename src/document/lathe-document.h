/* The project being edited, with its undo history. Main thread only.
 *
 * Every change is a commit of a new snapshot, and undo brings the old one back, so no edit needs
 * an inverse. Snapshots share all that they have in common.
 *
 * Signal "changed" (LatheProject *before): after each commit, undo, redo and reset. Compare
 * pointers, and use lathe_project_diff () and lathe_cells_diff (), to see what changed.
 * Properties: "modified", "can-undo", "can-redo". */

#pragma once

#include "document/lathe-project.h"

G_BEGIN_DECLS

#define LATHE_TYPE_DOCUMENT (lathe_document_get_type ())
G_DECLARE_FINAL_TYPE (LatheDocument, lathe_document, LATHE, DOCUMENT, GObject)

LatheDocument *lathe_document_new (const LatheProject *project);
/* Starts again from @project, unmodified and with no history. */
void lathe_document_reset (LatheDocument *self, const LatheProject *project);

const LatheProject *lathe_document_get_project (LatheDocument *self);

/* One undo step, named by @label. They take a reference of their own. A level that equals the one
 * in its place is no change. */
void lathe_document_commit (LatheDocument *self, const LatheProject *project, const char *label);
void lathe_document_commit_level (LatheDocument *self,
                                  guint index,
                                  const LatheLevel *level,
                                  const char *label);

/* Commits between these make one step. Cancelling takes them back. Undo and redo end a gesture. */
void lathe_document_begin_gesture (LatheDocument *self);
void lathe_document_end_gesture (LatheDocument *self);
void lathe_document_cancel_gesture (LatheDocument *self);
/* The next commit joins the last step if that was made under the same @key, as typing does. */
void lathe_document_merge_next (LatheDocument *self, const char *key);

gboolean lathe_document_undo (LatheDocument *self);
gboolean lathe_document_redo (LatheDocument *self);
/* NULL if there is no such step. */
const char *lathe_document_get_undo_label (LatheDocument *self);
const char *lathe_document_get_redo_label (LatheDocument *self);

gboolean lathe_document_is_modified (LatheDocument *self);
/* Notes which snapshot is on disk; NULL if none is. */
void lathe_document_set_saved (LatheDocument *self, const LatheProject *project);

G_END_DECLS
