/* Decodes a layer's tiles piece by piece, straight into their cells. It stops at the first tile
 * too many, so a compression bomb never unpacks. */
#pragma once

#include "formats/exchange/lathe-map.h"

G_BEGIN_DECLS

typedef struct _LatheTileSink LatheTileSink;

/* OWNER is the layer or chunk that gives the size. ENCODING and COMPRESSION may be NULL. */
LatheTileSink *lathe_tile_sink_new (LatheAllowance *allowance,
                                    const LatheValue *owner,
                                    const char *encoding,
                                    const char *compression,
                                    GError **error);
void lathe_tile_sink_free (LatheTileSink *self);

gboolean lathe_tile_sink_put (LatheTileSink *self, guint64 gid, GError **error);
/* More CSV or base64, cut anywhere. */
gboolean lathe_tile_sink_feed (LatheTileSink *self, const char *text, gsize length, GError **error);
/* Hands over the cells, if there was a tile for each. */
LatheCells *lathe_tile_sink_finish (LatheTileSink *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheTileSink, lathe_tile_sink_free)

G_END_DECLS
