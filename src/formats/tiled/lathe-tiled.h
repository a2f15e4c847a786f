/* The parts of the Tiled formats, for each other. */
#pragma once

#include "formats/exchange/lathe-export.h"

G_BEGIN_DECLS

/* One file as it is written, with no reference followed. The tree's "type" says whether it is a
 * map, a tileset or a template. Its tiles go to MAP. TEXT is UTF-8. */
LatheValue *lathe_tmx_parse (LatheTransfer *transfer,
                             LatheAllowance *allowance,
                             LatheMap *map,
                             GBytes *text,
                             GError **error);
LatheValue *
lathe_tmj_parse (LatheAllowance *allowance, LatheMap *map, GBytes *text, GError **error);

gboolean lathe_tmx_write (LatheTransfer *transfer,
                          const LatheMap *map,
                          GOutputStream *stream,
                          GError **error);
gboolean lathe_tmj_write (LatheTransfer *transfer,
                          const LatheMap *map,
                          GOutputStream *stream,
                          GError **error);

/* Reads maps with the tilesets and templates that they name, each of those only once. */
typedef struct _LatheTiledLoader LatheTiledLoader;

LatheTiledLoader *lathe_tiled_loader_new (LatheTransfer *transfer, LatheAllowance *allowance);
void lathe_tiled_loader_free (LatheTiledLoader *self);
/* FILE is NULL for the transfer's own. Every "image" becomes a URI. A tileset or a template comes
 * back as a map of no size that holds its tileset. */
LatheMap *lathe_tiled_loader_read (LatheTiledLoader *self,
                                   const char *name,
                                   GFile *file,
                                   GBytes *bytes,
                                   GError **error);

/* Terrains and old Wang sets become Wang sets, and a layer's old "x" and "y" its offset. */
void lathe_tiled_upgrade_tileset (LatheValue **tileset);
void lathe_tiled_upgrade_layers (LatheValue **owner, const LatheMapGrid *grid);

/* An infinite map becomes the part of it that has tiles, and remembers its "origin". */
gboolean lathe_tiled_join_chunks (LatheMap *map, LatheAllowance *allowance, GError **error);
/* The reverse, if the map would come back with the same size. */
void lathe_tiled_split_chunks (LatheMap *map);

/* Gives an export's map back its chunks and templates. The names of the files that this writes
 * begin with PREFIX. */
gboolean
lathe_tiled_finish_map (LatheExport *export, LatheMap *map, const char *prefix, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheTiledLoader, lathe_tiled_loader_free)

G_END_DECLS
