/* Unsaved work, kept in the user's data folder until it is saved or knowingly dropped.
 *
 * A draft is ID.lathe, a project file, and ID.ini, which says whose it is. Its owner holds a lock
 * on ID.lock, so a draft whose lock can be taken was left by a crash.
 *
 * Signal "failed" (const char *message): it could not be written; not repeated until one succeeds.
 */

#pragma once

#include "document/lathe-project.h"

G_BEGIN_DECLS

/* Where a project came from. */
typedef struct
{
  char *name;  /* as the title shows it */
  GFile *file; /* where it is saved, or NULL */
  char *etag;  /* of that file when it was last read or written */
} LatheOrigin;

void lathe_origin_set (LatheOrigin *self, const char *name, GFile *file, const char *etag);
void lathe_origin_clear (LatheOrigin *self);

#define LATHE_TYPE_DRAFT (lathe_draft_get_type ())
G_DECLARE_FINAL_TYPE (LatheDraft, lathe_draft, LATHE, DRAFT, GObject)

/* Touches no file until it is written. */
LatheDraft *lathe_draft_new (void);

/* The drafts that no running studio owns, newest first. */
GPtrArray *lathe_draft_list_orphans (void);

/* Becomes an orphan's owner; FALSE if someone else has meanwhile. */
gboolean lathe_draft_claim (LatheDraft *self);

GFile *lathe_draft_get_file (LatheDraft *self);
const LatheOrigin *lathe_draft_get_origin (LatheDraft *self);
int lathe_draft_get_level_index (LatheDraft *self);
GDateTime *lathe_draft_dup_time (LatheDraft *self);

/* Has `project` written in the background within seconds. It costs the same at any size. */
void lathe_draft_update (LatheDraft *self,
                         const LatheProject *project,
                         const LatheOrigin *origin,
                         int level_index);

/* Removes the draft's files. It may be updated again. */
void lathe_draft_discard (LatheDraft *self);

G_END_DECLS
