/* A palette is the tileset that an export draws for a rule set: a tile for each terrain, height
 * and kind of object, whose class says which. */
#pragma once

#include "formats/exchange/lathe-map.h"

G_BEGIN_DECLS

/* What a tile stands for: a terrain's symbol, this plus a height, or an object. */
#define LATHE_PALETTE_HEIGHT 0x100
#define LATHE_PALETTE_OBJECT 0x200

guint32 lathe_palette_read (const LatheSchema *schema, const char *tile_class);

typedef struct
{
  const LatheRuleSet *rules;
  LatheValue *tileset; /* lacks only its "image" and "firstgid" */
  GBytes *png;
  int ids[LATHE_PALETTE_OBJECT]; /* of the tile for each terrain and height */

  /*< private >*/
  LatheValue *objects; /* what each tile shows; null for a terrain or a height */
} LathePalette;

LathePalette *lathe_palette_new (const LatheProject *project,
                                 const LatheRuleSet *rules,
                                 int tile_width,
                                 int tile_height);
void lathe_palette_free (LathePalette *self);

/* The tile that looks most like OBJECT, or -1. */
int lathe_palette_find_object (const LathePalette *self, const LatheValue *object);

G_END_DECLS
