/* Tilesets and pixels for the tests of art and drawing. */

#pragma once

#include "render/lathe-image.h"
#include "render/lathe-render.h"
#include "support/lathe-test.h"

G_BEGIN_DECLS

typedef cairo_surface_t LatheTestPixels;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheTestPixels, cairo_surface_destroy)

/* An opaque colour that is different at every place. */
guint32 lathe_test_color_at (int x, int y);
/* A PNG in those colours. */
GBytes *lathe_test_png (int width, int height);
/* Adds the tileset @json with such an image, and returns its number. */
guint lathe_test_add_tileset (LatheProject *project, const char *json, int width, int height);
guint lathe_test_add_auto_set (LatheProject *project, const char *json);
/* A layer of tiles with the fields @json. */
guint lathe_test_add_layer (LatheLevel *level, const char *json);

/* The level's cells, @scale pixels each. */
LatheTestPixels *lathe_test_draw (const LatheScene *scene, double scale);
guint32 lathe_test_pixel (LatheTestPixels *pixels, int x, int y);
char *lathe_test_checksum (LatheTestPixels *pixels, LatheRect area);
/* The greatest difference in any channel. */
int lathe_test_compare (LatheTestPixels *a, LatheTestPixels *b);

G_END_DECLS
