/* A level with its linked rooms, flattened and compiled: what is played and solved. It never
 * changes, so threads may share it. Making one reads every cell. */

#pragma once

#include "document/lathe-project.h"

G_BEGIN_DECLS

typedef struct _LatheWorld LatheWorld;

#define LATHE_TYPE_WORLD (lathe_world_get_type ())
GType lathe_world_get_type (void);

/* The world that the level at @index is a room of. Never NULL: an invalid one has problems. */
LatheWorld *lathe_world_new (const LatheProject *project, guint index);
/* The same with @level in place of the one at @index: a variant, or a trial edit. */
LatheWorld *
lathe_world_new_with (const LatheProject *project, guint index, const LatheLevel *level);
/* A level on its own, as if it were all of a project. */
LatheWorld *lathe_world_new_alone (const LatheLevel *level);
LatheWorld *lathe_world_ref (const LatheWorld *self);
void lathe_world_unref (LatheWorld *self);

const LatheProject *lathe_world_get_project (const LatheWorld *self);
const LatheFlatWorld *lathe_world_get_flat (const LatheWorld *self);
/* NULL if the world is invalid. */
const LatheGame *lathe_world_get_game (const LatheWorld *self);

/* Rooms are numbered as in the flat world. */
guint lathe_world_count_rooms (const LatheWorld *self);
const LatheLevel *lathe_world_get_room (const LatheWorld *self, guint room);
guint lathe_world_get_room_position (const LatheWorld *self, guint room);
/* The room at this position in the project, or -1. */
int lathe_world_find_room (const LatheWorld *self, guint position);
/* The room whose id the verdict goes under. An invalid world's is the first that has an object of
 * a unique type, such as the player, or else its first. */
guint lathe_world_get_start_room (const LatheWorld *self);

const LatheProblems *lathe_world_get_problems (const LatheWorld *self);
/* A problem in the user's language, with its cell and, among several, its room. */
char *lathe_world_describe_problem (const LatheWorld *self, const LatheProblem *problem);
/* How many objects the rules ignore, as scenery. */
guint lathe_world_count_scenery (const LatheWorld *self);

/* A checksum of all that the rules see: equal digests mean equal verdicts. */
char *lathe_world_dup_digest (const LatheWorld *self);

/* Fills a zeroed @flat from one level, valid or not. @project gives its custom types, or is NULL.
 */
void
lathe_level_flatten (const LatheLevel *level, const LatheProject *project, LatheFlatLevel *flat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheWorld, lathe_world_unref)

G_END_DECLS
