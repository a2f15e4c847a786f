/* A map on its way in or out. TMX, TMJ and LDtk are all read into this and written from it, so
 * there is one mapping to levels.
 *
 * The tree has the shape of Tiled's JSON, with tilesets embedded and templates applied. Tiles stay
 * out of it: a tile layer's "data" is a position in `blocks`. */
#pragma once

#include "document/lathe-project.h"
#include "formats/lathe-transfer.h"

G_BEGIN_DECLS

#define LATHE_GID_FLIP_X 0x80000000u
#define LATHE_GID_FLIP_Y 0x40000000u
#define LATHE_GID_FLIP_DIAGONAL 0x20000000u
#define LATHE_GID_TURN_HEX 0x10000000u
#define LATHE_GID_FLAGS 0xf0000000u

/* Where a project, level, tileset, layer, item or object keeps what only its source understands. */
#define LATHE_KEPT "exchange"

/* Walks the items of an array, or the members of an object. */
#define LATHE_EACH_VALUE(item, list)                                                               \
  for (size_t item##_index = 0, item##_once = 1; item##_once; item##_once = 0)                     \
    for (const LatheValue *item; (item = lathe_value_at ((list), item##_index)) != NULL;           \
         item##_index++)

typedef struct
{
  char *name;
  LatheValue *tree;
  GPtrArray *blocks; /* of LatheCells that hold gids */
  GPtrArray *chosen; /* on the way to LDtk: for each auto-layer, a GArray of LatheLayerTile */
} LatheMap;

LatheMap *lathe_map_new (const char *name);
void lathe_map_free (LatheMap *self);

/* Takes over CELLS, and makes them the size and "data" of LAYER. */
void lathe_map_attach_block (LatheMap *self, LatheValue **layer, LatheCells *cells);
/* NULL if LAYER has no tiles. */
LatheCells *lathe_map_get_block (const LatheMap *self, const LatheValue *layer);

/* Appends rows of gids with commas between them to OUT, which is drained as it fills. */
gboolean lathe_map_write_gids (LatheTransfer *transfer,
                               const LatheCells *cells,
                               GString *out,
                               GOutputStream *stream,
                               GError **error);

/* The position among the map's tilesets, which are in order of firstgid, or -1. */
int lathe_map_find_tileset (const LatheValue *tree, guint32 gid);

gboolean lathe_map_layer_is (const LatheValue *layer, const char *type);

/* A property of a map, layer, tile or object. */
const LatheValue *lathe_map_get_property (const LatheValue *owner, const char *name);
const char *lathe_map_get_text_property (const LatheValue *owner, const char *name);
/* Takes over VALUE, a bool, number or text, which gives the property its type. */
void lathe_map_add_property (LatheValue **owner, const char *name, LatheValue *value);
const char *lathe_map_name_property_type (const LatheValue *value);

/* Where a map's cells are, in pixels. */
typedef struct
{
  int tile_width;
  int tile_height;
  gboolean hexagonal;
  gboolean stagger_x;
  gboolean stagger_even;
  int side;
  double step_x;
  double step_y;
} LatheMapGrid;

LatheMapGrid lathe_map_grid_of (const LatheValue *tree);
void lathe_map_grid_get_corner (const LatheMapGrid *self, LatheCell cell, double *x, double *y);
LatheCell lathe_map_grid_find_cell (const LatheMapGrid *self, double x, double y);

/* Remembers what a slow function gave for each of the few tiles that a layer repeats. Start it
 * zeroed; 0 gives 0. */
typedef guint32 (*LatheMemoFunc) (guint32 key, gpointer data);

typedef struct
{
  LatheMemoFunc func;
  gpointer data;
  guint32 slots[4096][2];
} LatheMemo;

static inline guint32
lathe_memo_get (LatheMemo *self, guint32 key)
{
  guint32 *slot = self->slots[key * 2654435761u >> 20];

  if (key == 0)
    return 0;

  if (slot[0] != key)
    {
      slot[1] = self->func (key, self->data);
      slot[0] = key;
    }

  return slot[1];
}

gboolean lathe_row_is_blank (const guint32 *row, int width);
/* Puts every tile of CELLS through MEMO, in place. */
void lathe_memo_translate (LatheMemo *self, LatheCells *cells);

/* What one import may take, over all of its files. It is charged before the memory is. */
typedef enum
{
  LATHE_COST_FILE_BYTES,
  LATHE_COST_TILES,
  LATHE_COST_LEVEL_CELLS,
  LATHE_COST_VALUES,
  LATHE_COST_PIXELS,
  LATHE_N_COSTS,
} LatheCost;

/* A layer or an object takes as much memory as this many values. */
#define LATHE_NODE_COST 12

typedef struct
{
  guint64 spent[LATHE_N_COSTS];
} LatheAllowance;

gboolean
lathe_allowance_spend (LatheAllowance *self, LatheCost cost, guint64 amount, GError **error);
/* Charges for the one that makes COUNT members or properties, which are looked up one by one. */
gboolean lathe_allowance_spend_name (LatheAllowance *self, size_t count, GError **error);
/* Charges for every value in a tree. */
gboolean lathe_allowance_spend_tree (LatheAllowance *self, const LatheValue *tree, GError **error);
/* Checks a declared size against the limit of a level, and charges for its cells. */
gboolean lathe_allowance_spend_area (LatheAllowance *self,
                                     LatheCost cost,
                                     gint64 width,
                                     gint64 height,
                                     GError **error);
GBytes *
lathe_allowance_load (LatheAllowance *self, LatheTransfer *transfer, GFile *file, GError **error);

/* Sets each member of FROM in *OBJECT; or only those that it lacks. */
void lathe_map_overlay (LatheValue **object, const LatheValue *from);
void lathe_map_underlay (LatheValue **object, const LatheValue *from);
/* Sets TO_KEY to the member FROM_KEY of FROM, if it has one. */
void lathe_map_copy_member (LatheValue **object,
                            const char *to_key,
                            const LatheValue *from,
                            const char *from_key);
/* FROM without the members that KEYS names, with spaces between them. */
LatheValue *lathe_map_without (const LatheValue *from, const char *keys);
gboolean lathe_map_word_in (const char *word, const char *words);
/* A whole number if NUMBER is one, so that it is written without a fraction. */
LatheValue *lathe_map_new_number (double number);
/* A member, held within what pixel and cell arithmetic can take. */
int lathe_map_get_int (const LatheValue *object, const char *key, int fallback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheMap, lathe_map_free)

G_END_DECLS
