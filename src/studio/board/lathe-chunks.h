/* Some passes of a scene as square textures, each drawn when it first comes into sight and kept
 * until it changes. A chunk has a fixed size in pixels, so it holds more cells, more coarsely, the
 * further out the view is, and a frame costs the same at any size of level. */

#pragma once

#include <gtk/gtk.h>

#include "render/lathe-render.h"

G_BEGIN_DECLS

typedef struct _LatheChunks LatheChunks;

LatheChunks *lathe_chunks_new (LathePasses passes);
void lathe_chunks_free (LatheChunks *self);

/* Brings the chunks up to @scene, and appends those that touch @visible (in board units). The
 * snapshot's unit must be a pixel of the chunks, of which @resolution make a board unit. Returns
 * how many had to be drawn. */
guint lathe_chunks_snapshot (LatheChunks *self,
                             GtkSnapshot *snapshot,
                             const LatheScene *scene,
                             cairo_rectangle_t visible,
                             double resolution);

/* With a @widget, a view of very many cells is drawn on another thread, and the widget is redrawn
 * when it is ready; until then it shows what it had. The scenes must not depend on a game then. */
void lathe_chunks_allow_threads (LatheChunks *self, GtkWidget *widget);
gboolean lathe_chunks_is_busy (LatheChunks *self);

/* Notes the chunks that do not show @scene, which may be NULL, as it is. */
void lathe_chunks_follow (LatheChunks *self, const LatheScene *scene);

G_END_DECLS
