/* An open project and its file: its draft, and changes on disk. It is a part of its
 * workspace.
 *
 * Signal "changed": the name, the file or the state on disk changed.
 * Signal "shown": its window has put it in sight. */

#pragma once

#include "formats/lathe-format.h"
#include "studio/files/lathe-draft.h"
#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_DISK_IN_STEP,
  LATHE_DISK_CHANGED,
  LATHE_DISK_MISSING,
} LatheDiskState;

#define LATHE_TYPE_OPEN_PROJECT (lathe_open_project_get_type ())
G_DECLARE_FINAL_TYPE (LatheOpenProject, lathe_open_project, LATHE, OPEN_PROJECT, GObject)

/* A project that has no file yet. */
LatheOpenProject *lathe_open_project_new (const LatheProject *project, const char *name);
/* A project that was just read. Only a native file is ever saved to. */
LatheOpenProject *lathe_open_project_new_read (const LatheProject *project,
                                               const LatheTransfer *transfer);
/* The project of a claimed draft. */
LatheOpenProject *lathe_open_project_new_recovered (const LatheProject *project, LatheDraft *draft);

/* Drops the draft, and closes the workspace. */
void lathe_open_project_close (LatheOpenProject *self);

LatheWorkspace *lathe_open_project_get_workspace (LatheOpenProject *self);
const LatheOrigin *lathe_open_project_get_origin (LatheOpenProject *self);
/* The file that an import was read from, and its format; NULL for any other project. */
GFile *lathe_open_project_get_imported_file (LatheOpenProject *self, const LatheFormat **format);

/* The name with the format's extension in place of its own, and the folder to offer it in. */
char *lathe_open_project_suggest_name (LatheOpenProject *self, const LatheFormat *format);
GFile *lathe_open_project_suggest_folder (LatheOpenProject *self);

/* Notes that `project` is what the transfer's file now holds. */
void lathe_open_project_set_saved (LatheOpenProject *self,
                                   const LatheProject *project,
                                   const LatheTransfer *transfer);

LatheDiskState lathe_open_project_get_disk_state (LatheOpenProject *self);
/* A monitor does this too, but the portal's files send it nothing. */
void lathe_open_project_check_disk (LatheOpenProject *self);
/* Takes the file's content as one more undo step, so that neither version is lost. */
void lathe_open_project_reload (LatheOpenProject *self);

G_END_DECLS
