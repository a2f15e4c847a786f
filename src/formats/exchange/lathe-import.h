/* Builds a project from maps. */
#pragma once

#include "formats/exchange/lathe-mapping.h"

G_BEGIN_DECLS

typedef struct
{
  LatheTransfer *transfer;
  LatheProject *project;
  LatheAllowance allowance;

  /*< private >*/
  GHashTable *images;   /* from URI to IMAGE */
  LatheValue *tilesets; /* those seen so far, each {"source": …, "number": N} */
  gboolean has_fields;  /* a map brought the project's own fields */
} LatheImport;

LatheImport *lathe_import_new (LatheTransfer *transfer);
void lathe_import_free (LatheImport *self);

/* Adds the map's tilesets and levels. It takes the map's tiles, which must not be used again. */
gboolean lathe_import_add_map (LatheImport *self, LatheMap *map, GError **error);
/* Takes the project's own fields from the first TREE that carries them, and the mapping that the
 * user gave. Adding a map does this. */
gboolean
lathe_import_take_project_fields (LatheImport *self, const LatheValue *tree, GError **error);
/* Hands over the project. */
LatheProject *lathe_import_finish (LatheImport *self);

/* The number in the project of a map's tileset, which is added unless it has been; 0 on error. */
guint lathe_import_add_tileset (LatheImport *self, const LatheValue *tileset, GError **error);

/* The IMAGE that a tileset, tile or layer names. One that is missing or broken gives a warning,
 * and a stand-in that holds its place. */
LatheValue *lathe_import_load_image (LatheImport *self, const LatheValue *owner, GError **error);

/* The rest is for the parts of the import. */

/* One level on its way in. */
typedef struct
{
  LatheImport *import;
  LatheMap *map;
  const guint *numbers; /* of the map's tilesets in the project; 0 for a palette */
  LatheLevel *level;
  LatheCells *painted; /* terrain laid with a palette; 0 elsewhere */
  LatheLayerPlace place;
} LatheLevelImport;

/* Adds the layers of OWNER, a map or a group. GROUPS are those that hold them, outermost first. */
gboolean lathe_import_layers (LatheLevelImport *self,
                              const LatheValue *owner,
                              const LatheValue *groups,
                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheImport, lathe_import_free)

G_END_DECLS
