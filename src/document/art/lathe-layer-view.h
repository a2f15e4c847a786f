/* What the fields and planes of a LatheArtLayer mean. Art is measured in pixels, and the level's
 *
 *   "art_settings": {"cell_width": 16, "cell_height": 16, "background": "#203040",
 *                    "terrain_shown": true}
 *
 * says how many make a game cell. If "terrain_shown" is false, the art stands in for the terrain.
 * A layer's fields, all optional, are
 *
 *   "name", "hidden", "locked", "opacity", "offset_x", "offset_y", "tint" (#rrggbb or #aarrggbb);
 *   "place": under (the terrain), ground (between terrain and objects; the default) or over;
 *   "order": right-down, right-up, left-down or left-up;
 *   "grid": {"width": 14, "height": 12, "stagger": "x" or "y", "even": false, "side": 6}, as in
 *       Tiled. With it the planes may have any size; without it they lie on the level's cells;
 *   "auto_set": NUMBER, to run that set's rules on every cell. They read the plain numbers in the
 *       first plane or, with no plane, the terrain's symbols (blank is 0);
 *   "follows": see lathe-auto-layer.h;
 *   "image": IMAGE, with "repeat_x" and "repeat_y";
 *   "items": tiles, text and shapes placed freely, whose keys are in docs/art.md. They are drawn in
 *       order or, with "by_depth", from the top of the map down. A tile has its "x" and "y" at its
 *       bottom left, and an item turns about them. Only the editor shows shapes.
 *
 * A tile stands on the bottom left of its cell, and a larger one reaches up and right. */

#pragma once

#include "document/art/lathe-art.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_PLACE_UNDER,
  LATHE_PLACE_GROUND,
  LATHE_PLACE_OVER,
} LatheLayerPlace;

typedef struct
{
  double x;
  double y;
} LathePoint;

typedef struct
{
  int width; /* of a cell */
  int height;
  char stagger; /* 'x', 'y', or 0 for rectangles */
  gboolean even;
  int side;
} LatheLayerGrid;

/* A layer, read. It borrows from the layer and the level. */
typedef struct
{
  const LatheArtLayer *layer;
  const LatheLevel *level;
  const char *name;
  LatheLayerPlace place;
  gboolean hidden;
  gboolean locked;
  double opacity;
  LathePoint offset;
  guint32 tint; /* 0xaarrggbb */
  gboolean leftwards;
  gboolean upwards;
  LatheLayerGrid grid;
  int columns; /* 0 if it has no cells */
  int rows;
  guint auto_set;
  const LatheValue *follows; /* NULL unless it is a whole layer that follows the terrain */
  const LatheValue *looks;
  gint64 looks_for;
  LatheCell cell_pixels; /* of the level */
  LathePoint box;        /* the size of the box around a cell */
  LathePoint pitch;      /* from one column, and one row, to the next */
} LatheLayerView;

/* A game cell in art pixels. */
LatheCell lathe_level_get_cell_pixels (const LatheLevel *self);
void lathe_level_set_cell_pixels (LatheLevel *self, LatheCell size);
gboolean lathe_level_is_terrain_shown (const LatheLevel *self);

/* #rrggbb or #aarrggbb as 0xaarrggbb. */
guint32 lathe_color_parse (const char *text, guint32 fallback);
const char *lathe_layer_place_get_id (LatheLayerPlace place);

void lathe_layer_view_init (LatheLayerView *self, const LatheLevel *level, guint index);

/* The tiles that @cell shows, auto-tiles resolved. */
void lathe_layer_view_get_tiles (const LatheLayerView *self,
                                 const LatheArt *art,
                                 LatheCell cell,
                                 LatheTileStack *stack);

typedef struct
{
  LatheCell cell;
  LathePlacedTile placed;
} LatheLayerTile;

/* Of LatheLayerTile, from the bottom up: the last rule's in all of @cells, then the next's. A tile
 * that a rule shifts onto another cell so lies where it should. */
GArray *
lathe_layer_view_list_tiles (const LatheLayerView *self, const LatheArt *art, LatheRect cells);

/* The top left of the box around @cell, and the cell at a point, which may be outside the layer.
 * Both count the layer's offset. */
LathePoint lathe_layer_view_locate (const LatheLayerView *self, LatheCell cell);
LatheCell lathe_layer_view_pick (const LatheLayerView *self, LathePoint pixel);
/* The pixels that all its cells take, without the offset. */
LatheCell lathe_layer_view_get_size (const LatheLayerView *self);
/* The corners of @cell, clockwise. Returns 4 or 6. */
int lathe_layer_view_outline (const LatheLayerView *self, LatheCell cell, LathePoint corners[6]);

/* Adds an empty tile layer on top, and returns its position. */
guint lathe_level_add_art_layer (LatheLevel *self, const char *name, LatheLayerPlace place);
/* The top tile of a cell as it is stored, or 0. */
LatheTile lathe_level_get_tile (const LatheLevel *self, guint layer, LatheCell cell);
/* Replaces all that the cell holds or, with @stacked, lays @tile on top. 0 erases: all, or with
 * @stacked the top tile. */
void lathe_level_paint_tile (LatheLevel *self,
                             guint layer,
                             LatheCell cell,
                             LatheTile tile,
                             gboolean stacked);

G_END_DECLS
