/* Builds maps from a project's levels, and writes their images beside the export. */
#pragma once

#include "formats/exchange/lathe-mapping.h"
#include "formats/exchange/lathe-palette.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_EDITOR_TILED,
  LATHE_EDITOR_LDTK, /* has only square cells */
} LatheEditor;

typedef struct
{
  LatheTransfer *transfer;
  const LatheProject *project;
  LatheEditor editor;

  /*< private >*/
  LatheArt *art;
  LatheValue *tilesets; /* the project's, as a map holds them */
  guint32 first_gids[LATHE_MAX_TILESET_NUMBER + 1];
  guint32 next_gid;
  GPtrArray *palettes;
  GHashTable *images; /* from file name to bytes */
} LatheExport;

/* Refuses a project with no level, or with one that is damaged or of unknown rules. */
gboolean lathe_export_accepts (const LatheProject *project, GError **error);

LatheExport *
lathe_export_new (LatheTransfer *transfer, const LatheProject *project, LatheEditor editor);
void lathe_export_free (LatheExport *self);

/* A map of COUNT levels from the one at FIRST. Several become groups, side by side. */
LatheMap *lathe_export_make_map (LatheExport *self, guint first, guint count, GError **error);
/* Writes the images of the maps made so far. */
gboolean lathe_export_write_images (LatheExport *self, GError **error);

/* STEM-NAME, made safe as the name of a file beside the export. */
char *lathe_export_name_file (LatheExport *self, const char *name);

/* The rest is for the parts of the export. */

void lathe_export_list_tilesets (LatheExport *self);
/* 0 for a tile that its tileset lacks. EXPORT is the LatheExport. */
guint32 lathe_export_find_gid (LatheTile tile, gpointer export);
/* Names the file of IMAGE in OWNER. */
void lathe_export_set_image (LatheExport *self, LatheValue **owner, const LatheValue *image);
/* Adds the palette to the map, if it is not there yet, and gives its first gid. */
const LathePalette *lathe_export_use_palette (LatheExport *self,
                                              LatheMap *map,
                                              const LatheRuleSet *rules,
                                              guint32 *first_gid);

/* One level on its way out. */
typedef struct
{
  LatheExport *export;
  LatheMap *map;
  LatheMapGrid grid;
  const LatheLevel *level;
  gboolean mapped; /* its art still says what it is */
  LatheValue *layers;
} LatheLevelExport;

/* Whether the art that means something reaches the map tile for tile. */
gboolean lathe_export_keeps_art (LatheLevelExport *self);
void lathe_export_art_layers (LatheLevelExport *self, LatheLayerPlace place);
/* A picture of the terrain in the auto-tile sets that it wears. FALSE if it wears none. */
gboolean lathe_export_worn_terrain (LatheLevelExport *self);

/* These give *LAYER the "rules" with which LDtk can draw what a layer, or the terrain's SKINS, show
 * here, and the first gid of their "tileset". FALSE if there are no such rules. */
gboolean
lathe_export_layer_rules (LatheLevelExport *self, const LatheLayerView *view, LatheValue **layer);
gboolean
lathe_export_skin_rules (LatheLevelExport *self, const LatheTile skins[256], LatheValue **layer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheExport, lathe_export_free)

G_END_DECLS
