/* A project: its levels in order, and all that they share. Like a level, it never changes once it
 * is shared, so a reference to it is a snapshot. Copying and editing cost little at any size. */

#pragma once

#include "document/lathe-level.h"

G_BEGIN_DECLS

typedef struct _LatheProject LatheProject;

#define LATHE_TYPE_PROJECT (lathe_project_get_type ())
GType lathe_project_get_type (void);

LatheProject *lathe_project_new (void);
LatheProject *lathe_project_copy (const LatheProject *self);
LatheProject *lathe_project_ref (const LatheProject *self);
void lathe_project_unref (LatheProject *self);

/* Every top-level key of the file but format, version and levels: "title", "tables",
 * "object_types" (see lathe-custom-types.h), "tilesets", and keys that we do not know. */
const LatheValue *lathe_project_get_fields (const LatheProject *self);
LatheValue **lathe_project_edit_fields (LatheProject *self);
const LatheValue *lathe_project_get_field (const LatheProject *self, const char *key);
/* Takes over @value; NULL removes the key. */
void lathe_project_set_field (LatheProject *self, const char *key, LatheValue *value);
/* Adds those of @tables that the project lacks. */
void lathe_project_adopt_tables (LatheProject *self, const LatheValue *tables);

guint lathe_project_count_levels (const LatheProject *self);
const LatheLevel *lathe_project_get_level (const LatheProject *self, guint index);
/* The first level with this id, or -1. */
int lathe_project_find_level (const LatheProject *self, const char *id);
gboolean lathe_project_is_id_repeated (const LatheProject *self, const char *id);
/* @wish, or @wish with a number, so that no level has it yet. */
char *lathe_project_make_id (const LatheProject *self, const char *wish);

/* These take a reference of their own, and the level must not change afterwards. */
void lathe_project_append_level (LatheProject *self, const LatheLevel *level);
void lathe_project_insert_level (LatheProject *self, guint index, const LatheLevel *level);
void lathe_project_replace_level (LatheProject *self, guint index, const LatheLevel *level);
void lathe_project_remove_level (LatheProject *self, guint index);
void lathe_project_move_level (LatheProject *self, guint from, guint to);
/* Gives a level another id, and mends every property that names it. */
void lathe_project_rename_level (LatheProject *self, guint index, const char *id);

/* The levels joined to the one at @index by links in either direction, itself included, as
 * guint positions in file order. */
GArray *lathe_project_list_rooms (const LatheProject *self, guint index);

/* The one run of levels outside which the two agree, as GListModel::items-changed puts it. */
void lathe_project_diff (const LatheProject *before,
                         const LatheProject *after,
                         guint *position,
                         guint *removed,
                         guint *added);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheProject, lathe_project_unref)

G_END_DECLS
