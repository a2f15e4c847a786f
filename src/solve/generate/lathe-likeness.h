/* Tells whether two levels are the same puzzle. */

#pragma once

#include "document/lathe-project.h"

G_BEGIN_DECLS

/* A checksum that is equal for levels that differ only by turning and mirroring, by the order of
 * their objects, or in what the rules ignore. @project gives custom types, or is NULL. */
char *lathe_level_dup_likeness (const LatheLevel *level, const LatheProject *project);

G_END_DECLS
