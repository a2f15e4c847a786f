/* The images that a project stores (see document/art/lathe-tileset.h): checking and decoding. */

#pragma once

#include <cairo.h>

#include "document/lathe-project.h"

G_BEGIN_DECLS

/* An image past either limit is refused from its header, before it is decoded. */
#define LATHE_MAX_IMAGE_SIDE 16384
#define LATHE_MAX_IMAGE_PIXELS (8192 * 8192)

/* An IMAGE from a file's bytes, which must decode to the end. Only the last part of @name is kept.
 */
LatheValue *lathe_image_new (const char *name, GBytes *bytes, GError **error);
LatheValue *lathe_image_new_missing (const char *name, int width, int height);
/* The file's bytes again; NULL if it is missing. */
GBytes *lathe_image_dup_bytes (const LatheValue *image);

/* Its pixels as ARGB32, shared and not to be drawn on. Pixels of the colour @transparent (#rrggbb,
 * or NULL) are cleared. The error names an image that is missing or broken. */
cairo_surface_t *
lathe_image_load (const LatheValue *image, const char *transparent, GError **error);

/* A sentence for each missing or broken image of the project's tilesets and of @level, which may
 * be NULL. */
GPtrArray *lathe_image_list_faults (const LatheProject *project, const LatheLevel *level);

/* The same pixels give the same bytes. */
GBytes *lathe_surface_to_png (cairo_surface_t *surface);

G_END_DECLS
