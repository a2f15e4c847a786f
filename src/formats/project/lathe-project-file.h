/* A level as a project file holds it, for the clipboard, variants and other formats. */
#pragma once

#include "formats/lathe-format.h"

G_BEGIN_DECLS

#define LATHE_PROJECT_FILE_VERSION 1

extern const LatheFormat lathe_format_project;

LatheValue *lathe_level_to_value (const LatheLevel *level);

/* Never fails: what cannot be a level gives a damaged one, which is invalid and is written back
 * as it came. FALLBACK_ID is for a level without an id. */
LatheLevel *lathe_level_new_from_value (const LatheValue *value, const char *fallback_id);

/* The text of a .lathe file, and back. A project that is past a limit gives NULL. */
GBytes *lathe_project_to_bytes (const LatheProject *project);
LatheProject *lathe_project_new_from_bytes (GBytes *bytes, GError **error);

G_END_DECLS
