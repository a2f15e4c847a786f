/* Auto-tile sets, which choose a cell's tiles from its neighbours. A project's "auto_sets" is an
 * array of
 *
 *   {"number": 1, "name": "Rock", "kind": "blob", "seed": "7",
 *    "shapes": [{"mask": 17, "tile": "1:0,1", "weight": 1}],
 *    "rules": [{"pattern": [0, -1000002, 0, 0, 0, 0, 0, 0, 0], "flip_x": false, "flip_y": false,
 *               "chance": 1, "stop": true, "off": false, "outside": 0, "period": [1, 1],
 *               "phase": [0, 0], "offset_x": 0, "offset_y": 0, "opacity": 1,
 *               "tiles": [{"tile": "1:4,0", "weight": 1}]}]}
 *
 * "kind" is edge, corner, blob or rules; masks and patterns are those of core/tiling. Rules are
 * tried in order, the first lying on top. One that fits and has "stop" ends the search; after the
 * last comes the cell's shape. "outside" is -1 for a rule that fails at the edge. docs/art.md has
 * the further keys that rules from LDtk need. */

#pragma once

#include "core/tiling/lathe-tiling.h"
#include "document/art/lathe-tileset.h"

G_BEGIN_DECLS

typedef struct _LatheAutoSet LatheAutoSet;

/* One of the tiles that a cell shows. */
typedef struct
{
  LatheTile tile;
  LatheCell offset; /* in pixels */
  double opacity;
  int rule; /* the position of the rule that chose it, from 1; after the last, for a shape */
} LathePlacedTile;

/* Of a layer's planes, and of the tiles that a cell shows. */
#define LATHE_MAX_STACK 16
#define LATHE_MAX_PLACED 32

typedef struct
{
  LathePlacedTile items[LATHE_MAX_PLACED]; /* from the bottom up */
  guint count;
} LatheTileStack;

LatheAutoSet *lathe_auto_set_new (const LatheValue *value);
void lathe_auto_set_free (LatheAutoSet *self);

/* Adds the tiles of @cell to @stack. A shape without a tile borrows the most similar one's. */
void lathe_auto_set_resolve (const LatheAutoSet *self,
                             LatheCellReader read,
                             const void *source,
                             LatheCell cell,
                             LatheTileStack *stack);

/* Whether the same rules fit @cell under both readings, whatever chance makes of them. */
gboolean lathe_auto_set_fits_alike (const LatheAutoSet *self,
                                    LatheCellReader one,
                                    LatheCellReader other,
                                    const void *source,
                                    LatheCell cell);

/* How many cells away a change can show, and how many pixels a rule may move a tile. */
int lathe_auto_set_get_reach (const LatheAutoSet *self);
int lathe_auto_set_get_shift (const LatheAutoSet *self);

/* Changes with whatever decides the set's tiles. Files store it. */
guint32 lathe_auto_set_get_digest (const LatheAutoSet *self);
/* The shape whose tiles @shape shows. */
guint lathe_auto_set_find_nearest (const LatheAutoSet *self, guint shape);

/* The rest works on a set's value. */

LatheTiling lathe_auto_set_get_tiling (const LatheValue *set);
const char *lathe_tiling_get_id (LatheTiling tiling);
/* The shape that an entry of "shapes" stands for. */
guint lathe_auto_set_get_shape (LatheTiling tiling, const LatheValue *entry);
/* The shapes that have no tile. Returns how many. */
int lathe_auto_set_list_missing (const LatheValue *set, guint8 shapes[LATHE_MAX_SHAPES]);

/* The mask that @tile is marked with, or -1; which also takes the mark away. */
int lathe_auto_set_get_mark (const LatheValue *set, LatheTile tile);
void lathe_auto_set_mark (LatheValue **set, LatheTile tile, int mask);
/* How often a marked tile is chosen among those of its shape. */
double lathe_auto_set_get_weight (const LatheValue *set, LatheTile tile);
void lathe_auto_set_weigh (LatheValue **set, LatheTile tile, double weight);

/* A common layout of a tiling's shapes on a sheet. */
typedef struct
{
  const char *id;
  const char *name; /* marked with N_() */
  LatheTiling tiling;
  int columns;
  int rows;
  const short *masks; /* row by row; -1 for a place that is not used */
} LatheAutoTemplate;

/* Ends with an entry whose id is NULL. */
extern const LatheAutoTemplate lathe_auto_templates[];

/* Gives the set the template's kind, and marks the tiles from @corner on, in place of its marks. */
void lathe_auto_set_apply_template (LatheValue **set,
                                    const LatheAutoTemplate *layout,
                                    const LatheTileset *tileset,
                                    LatheTile corner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheAutoSet, lathe_auto_set_free)

G_END_DECLS
