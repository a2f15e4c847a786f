/* A clip on its way to another project. A parcel is a project of one level, which also holds the
 * tilesets, auto-tile sets and custom types that the clip needs. */

#pragma once

#include "document/editing/lathe-clip.h"

G_BEGIN_DECLS

LatheProject *lathe_parcel_pack (const LatheClip *clip, const LatheProject *source);

/* Adds to @target what it lacks for the clip, and gives the clip with its tiles numbered as they
 * are there. NULL if @parcel is none. */
LatheClip *lathe_parcel_unpack (const LatheProject *parcel, LatheProject *target, GError **error);

G_END_DECLS
