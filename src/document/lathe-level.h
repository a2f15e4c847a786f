/* A level as the designer made it.
 *
 * A level never changes once it is in a project, so any thread may read it, and two pointers
 * that are equal mean equal levels. To edit: lathe_level_copy (), which is cheap, change the copy,
 * and put it in a copy of the project. */

#pragma once

#include "document/lathe-art-layer.h"

G_BEGIN_DECLS

typedef struct _LatheLevel LatheLevel;

#define LATHE_TYPE_LEVEL (lathe_level_get_type ())
GType lathe_level_get_type (void);

/* Filled with the rule set's blank terrain. The rule set need not be known. */
LatheLevel *lathe_level_new (const char *id, const char *rules_id, int width, int height);
LatheLevel *lathe_level_new_from_flat (const LatheFlatLevel *flat, const char *rules_id);
/* What the rule set offers to start from. *@tables gets the tables that it needs, if any. */
LatheLevel *
lathe_level_new_starter (const char *id, const LatheRuleSet *rules, LatheValue **tables);

/* A level that is parsed from @source, on whichever thread first reads more than its id. @loader
 * never fails: it gives a damaged level instead. @may_link is FALSE if it surely has no property
 * that names another level, so that finding a world need not load it. */
typedef LatheLevel *(*LatheLevelLoader) (GBytes *source);
LatheLevel *
lathe_level_new_lazy (const char *id, gboolean may_link, GBytes *source, LatheLevelLoader loader);

LatheLevel *lathe_level_copy (const LatheLevel *self);
LatheLevel *lathe_level_ref (const LatheLevel *self);
void lathe_level_unref (LatheLevel *self);
/* A reference to read through once and drop. For a lazy level that is not loaded yet it is a
 * loaded twin, so that a pass over a large project keeps nothing. */
LatheLevel *lathe_level_peek (const LatheLevel *self);
gboolean lathe_level_equal (const LatheLevel *a, const LatheLevel *b);

const char *lathe_level_get_id (const LatheLevel *self);
void lathe_level_set_id (LatheLevel *self, const char *id);
const char *lathe_level_get_rules_id (const LatheLevel *self);
/* NULL if it is not in the catalog. */
const LatheRuleSet *lathe_level_get_rules (const LatheLevel *self);

/* Every key of the level's JSON but id, rules, terrain, heights, objects and art layers: "title",
 * "settings", "solution", "hint", and keys that we do not know. */
const LatheValue *lathe_level_get_fields (const LatheLevel *self);
LatheValue **lathe_level_edit_fields (LatheLevel *self);
const LatheValue *lathe_level_get_field (const LatheLevel *self, const char *key);
/* Takes over @value; NULL removes the key. */
void lathe_level_set_field (LatheLevel *self, const char *key, LatheValue *value);
/* What to show: its title in the user's language, or else its id. */
const char *lathe_level_get_title (const LatheLevel *self);

/* A level that could not be read is invalid for this reason, and is saved as @source again. */
void lathe_level_set_damage (LatheLevel *self, const char *reason, GBytes *source);
/* NULL for a sound level. @source may be NULL. */
const char *lathe_level_get_damage (const LatheLevel *self, GBytes **source);

int lathe_level_get_width (const LatheLevel *self);
int lathe_level_get_height (const LatheLevel *self);
LatheRect lathe_level_get_bounds (const LatheLevel *self);
/* Makes @area the whole level; what falls outside is dropped. Art layers are cropped alike, but
 * for those whose fields have a "grid" of their own. */
void lathe_level_crop (LatheLevel *self, LatheRect area);

/* One byte a cell. Heights are numbers from 1 to 9. */
const LatheCells *lathe_level_get_terrain_cells (const LatheLevel *self);
LatheCells *lathe_level_edit_terrain_cells (LatheLevel *self);
const LatheCells *lathe_level_get_height_cells (const LatheLevel *self);
LatheCells *lathe_level_edit_height_cells (LatheLevel *self);
char lathe_level_get_terrain (const LatheLevel *self, LatheCell cell);
void lathe_level_set_terrain (LatheLevel *self, LatheCell cell, char symbol);

/* An array, never NULL, in the order of acting; see lathe_object_new () in core/lathe-flat.h. */
const LatheValue *lathe_level_get_objects (const LatheLevel *self);
LatheValue **lathe_level_edit_objects (LatheLevel *self);

/* Of LatheArtLayer, from the bottom up; never NULL. */
const GPtrArray *lathe_level_get_art_layers (const LatheLevel *self);
GPtrArray *lathe_level_edit_art_layers (LatheLevel *self);

/* FALSE if it surely names no other level. Does not load a lazy level. */
gboolean lathe_level_may_link (const LatheLevel *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheLevel, lathe_level_unref)

G_END_DECLS
