/* Finds a file again within a folder. The document portal gives a file and a folder above it
 * unrelated paths, so the path of one says nothing about the other. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The nearest folder at or below `top` that holds a file with the name, size and time of `file`,
 * or NULL. It follows no link to a folder, and gives up on a very large tree. */
GFile *lathe_locate_folder (GFile *file, GFile *top, GCancellable *cancellable);

G_END_DECLS
