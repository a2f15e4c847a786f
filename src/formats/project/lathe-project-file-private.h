/* What the reader and the writer of project files share. */
#pragma once

#include "formats/project/lathe-project-file.h"

G_BEGIN_DECLS

#define LATHE_PROJECT_FILE_FORMAT "puzzle-lathe"

/* A LatheLevelLoader for the scanned text of one level. */
LatheLevel *lathe_level_parse_json (GBytes *source);

/* The text that a damaged level came from, under its present id; NULL for a sound level. */
char *lathe_level_dup_damaged_json (const LatheLevel *level);

gboolean lathe_project_file_write (LatheTransfer *transfer,
                                   const LatheProject *project,
                                   GOutputStream *stream,
                                   GError **error);

G_END_DECLS
