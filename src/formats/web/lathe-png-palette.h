/* Makes a PNG several times smaller by giving it a palette. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* PNG with at most 256 colours; or PNG itself again, if that would show. */
GBytes *lathe_png_reduce_colours (GBytes *png);

G_END_DECLS
