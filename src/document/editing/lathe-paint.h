/* Putting clips into a level, and erasing, as the rule set's declaration says: a cell holds one
 * object of each layer, a unique object moves, and objects get the terrain that they stand on. */

#pragma once

#include "document/editing/lathe-clip.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_MIRROR_X = 1 << 0, /* left to right */
  LATHE_MIRROR_Y = 1 << 1,
} LatheMirror;

/* Where and how to paint. */
typedef struct
{
  const LatheProject *project; /* gives the custom types; may be NULL */
  int layer;                   /* an art layer's position, or LATHE_GAME_LAYER */
  LatheMirror mirror;
  gboolean random; /* each cell gets any one cell of the clip, by the seed and the cell alone */
  guint64 seed;
  gboolean stack; /* tiles go on top of those that are there */
} LathePaint;

#define LATHE_PAINT_GAME(project) (&(LathePaint){ (project), LATHE_GAME_LAYER })

/* Puts the clip down once, with its handle on @cell. */
void lathe_level_stamp (LatheLevel *self,
                        const LathePaint *paint,
                        const LatheClip *clip,
                        LatheCell cell);
/* The same for a clip of @objects, which are taken from where they are and keep their places in
 * the order of acting. Updates their positions. */
void lathe_level_carry (LatheLevel *self,
                        const LathePaint *paint,
                        const LatheClip *clip,
                        LatheCell cell,
                        GArray *objects);
/* Covers @region with the clip, repeated from the region's corner. */
void lathe_level_fill (LatheLevel *self,
                       const LathePaint *paint,
                       const LatheClip *clip,
                       const LatheRegion *region);
void lathe_level_erase (LatheLevel *self,
                        const LathePaint *paint,
                        LatheParts parts,
                        const LatheRegion *region);

G_END_DECLS
