/* A project's tilesets and auto-tile sets, read once for drawing; and skins, which put them on
 * terrains and objects:
 *
 *   "skins": {"maze": {"terrain": {"wall": "2"}, "objects": {"crate": "1:3,0", "x-bat": "1:4,0"}}}
 *
 * Each is a tile or the number of an auto-tile set. A level's "skin", shaped like the inner object,
 * goes before the project's. */

#pragma once

#include "document/art/lathe-auto-set.h"

G_BEGIN_DECLS

/* It never changes, so threads may share it. */
typedef struct _LatheArt LatheArt;

/* @project may be NULL. */
LatheArt *lathe_art_new (const LatheProject *project);
LatheArt *lathe_art_ref (const LatheArt *self);
void lathe_art_unref (LatheArt *self);
/* Whether @project has the very art that this was read from. */
gboolean lathe_art_is_current (const LatheArt *self, const LatheProject *project);

/* NULL if there is none of this number. */
const LatheTileset *lathe_art_get_tileset (const LatheArt *self, guint number);
const LatheAutoSet *lathe_art_get_auto_set (const LatheArt *self, guint number);

/* The greatest reach of any set, in cells; and the greatest side of any tile, with its offsets. */
int lathe_art_get_reach (const LatheArt *self);
int lathe_art_get_largest_tile (const LatheArt *self);

/* Adds to @stack what @tile shows at @cell: itself, or the choice of the set that it names. */
void lathe_art_resolve (const LatheArt *self,
                        LatheTile tile,
                        LatheCellReader read,
                        const void *source,
                        LatheCell cell,
                        LatheTileStack *stack);

typedef enum
{
  LATHE_SKIN_TERRAIN,
  LATHE_SKIN_OBJECT,
} LatheSkinKind;

/* What the terrain or object type @id wears, or 0. @project and @level may be NULL. */
LatheTile lathe_skin_find (const LatheProject *project,
                           const LatheLevel *level,
                           const char *rules_id,
                           LatheSkinKind kind,
                           const char *id);
void lathe_project_set_skin (LatheProject *self,
                             const char *rules_id,
                             LatheSkinKind kind,
                             const char *id,
                             LatheTile tile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheArt, lathe_art_unref)

G_END_DECLS
