/* A layer of art as a level stores it. What its fields and tiles mean is in document/art. */

#pragma once

#include "document/lathe-cells.h"

G_BEGIN_DECLS

typedef struct
{
  LatheValue *fields; /* name, opacity, offset, grid… */
  /* Of LatheCells with 4-byte tiles, 0 for none. Each further plane is stacked on the last. */
  GPtrArray *planes;
} LatheArtLayer;

LatheArtLayer *lathe_art_layer_new (void);
LatheArtLayer *lathe_art_layer_copy (const LatheArtLayer *self);
void lathe_art_layer_free (LatheArtLayer *self);
gboolean lathe_art_layer_equal (const LatheArtLayer *a, const LatheArtLayer *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheArtLayer, lathe_art_layer_free)

G_END_DECLS
