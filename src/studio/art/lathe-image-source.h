/* Reads images from files, and remembers where each came from. The place is kept in the user's own
 * state folder under the image's checksum, so a project file neither tells it nor can name one. */

#pragma once

#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

/* Called only if an image was read; the designer has been told of a failure. */
typedef void (*LatheImageFunc) (LatheWorkspace *workspace, const LatheValue *image, guint subject);

/* Reads the file that @old came from. If that is not known or is gone, or @old is NULL, it asks. */
void lathe_image_source_load (LatheWorkspace *workspace,
                              const LatheValue *old,
                              LatheImageFunc loaded,
                              guint subject);
/* Reads @file if its name is an image's, and returns whether it is. */
gboolean lathe_image_source_take (LatheWorkspace *workspace, GFile *file, LatheImageFunc loaded);

G_END_DECLS
