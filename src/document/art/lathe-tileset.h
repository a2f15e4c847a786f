/* Tiles and tilesets. A project's "tilesets" is an array of
 *
 *   {"number": 1, "name": "Cave", "tile_width": 16, "tile_height": 16, "margin": 0, "spacing": 0,
 *    "offset_x": 0, "offset_y": 0, "transparent": "#ff00ff", "image": IMAGE}
 *
 * A collection has "tiles": [{"id": 3, "image": IMAGE}] in place of "image". An IMAGE is
 * {"name": "cave.png", "width": 64, "height": 64, "data": BASE64}, without "data" if it is
 * missing; render/lathe-image.h makes and decodes them. Other keys are kept, here and in all art.
 */

#pragma once

#include "document/lathe-project.h"

G_BEGIN_DECLS

/* Four flip bits as in Tiled, a tileset's number, and a slot: a row and column of a sheet, so that
 * the sheet may grow, or an id in a collection. 0 is no tile. With the tileset 0 it is a plain
 * number, which in a tile layer names an auto-tile set. */
typedef guint32 LatheTile;

#define LATHE_TILE_FLIP_X 0x80000000u
#define LATHE_TILE_FLIP_Y 0x40000000u
#define LATHE_TILE_FLIP_DIAGONAL 0x20000000u /* applied first; on hexes, a turn by 60° */
#define LATHE_TILE_TURN_120 0x10000000u      /* on hexes only */
#define LATHE_TILE_FLIPS 0xf0000000u

#define LATHE_MAX_TILESET_NUMBER 1023
#define LATHE_MAX_SHEET_SIDE 512 /* tiles */
#define LATHE_MAX_SLOT (LATHE_MAX_SHEET_SIDE * LATHE_MAX_SHEET_SIDE - 1)

#define LATHE_SLOT(column, row) ((guint) (row) *LATHE_MAX_SHEET_SIDE + (guint) (column))
#define LATHE_TILE(tileset, slot) ((LatheTile) (tileset) << 18 | (LatheTile) (slot))
#define LATHE_TILE_TILESET(tile) ((tile) >> 18 & LATHE_MAX_TILESET_NUMBER)
#define LATHE_TILE_SLOT(tile) ((tile) &LATHE_MAX_SLOT)
#define LATHE_TILE_COLUMN(tile) ((int) (LATHE_TILE_SLOT (tile) % LATHE_MAX_SHEET_SIDE))
#define LATHE_TILE_ROW(tile) ((int) (LATHE_TILE_SLOT (tile) / LATHE_MAX_SHEET_SIDE))

/* As text: "1:3,4" is column 3, row 4 of tileset 1, followed by any of the flips "hvdt"; a plain
 * number is its digits, and no tile is ".". Printing returns the length, and parsing the end of
 * the tile, or NULL. */
#define LATHE_TILE_TEXT_SIZE 20
gsize lathe_tile_print (LatheTile tile, char text[LATHE_TILE_TEXT_SIZE]);
const char *lathe_tile_parse (const char *text, LatheTile *tile);
LatheValue *lathe_tile_to_value (LatheTile tile);
/* 0 if it is no tile. */
LatheTile lathe_tile_from_value (const LatheValue *value);

/* The tile as it looks after a flip or a turn of a square grid. */
LatheTile lathe_tile_transform (LatheTile tile, LatheTransform transform);

/* Art's numbers come from files unchecked: these read one, and hold it within bounds. */
#define LATHE_MAX_PIXEL_DISTANCE (1 << 22)
int lathe_art_get_int (const LatheValue *object, const char *key, int fallback, int low, int high);
double lathe_art_get_distance (const LatheValue *object, const char *key);
double lathe_art_get_share (const LatheValue *object, const char *key);

/* A tileset's value, read. It borrows from the value. */
typedef struct
{
  const LatheValue *value;
  guint number;
  const char *name;
  int tile_width;
  int tile_height;
  int margin;
  int spacing;
  LatheCell offset;
  int columns; /* 0 in a collection */
  int rows;
  const LatheValue *image;
  const LatheValue *tiles;
} LatheTileset;

void lathe_tileset_read (LatheTileset *self, const LatheValue *value);
/* The IMAGE that holds @tile and its pixels there, or NULL if the tileset has no such tile. */
const LatheValue *lathe_tileset_locate (const LatheTileset *self, LatheTile tile, LatheRect *area);

/* Tilesets and auto-tile sets are numbered from 1, and a number is never used again, so that what
 * was painted with a removed one does not turn into something else. */
typedef enum
{
  LATHE_ART_TILESETS,
  LATHE_ART_AUTO_SETS,
} LatheArtList;

const LatheValue *lathe_project_list_art (const LatheProject *self, LatheArtList list);
const LatheValue *
lathe_project_find_art (const LatheProject *self, LatheArtList list, guint number);
/* Takes over @value and numbers it. Returns the number, or 0 if none is left. */
guint
lathe_project_add_art (LatheProject *self, LatheArtList list, LatheValue *value, GError **error);
/* The slot of one, to change it as with lathe_value_edit (); NULL if there is none. */
LatheValue **lathe_project_edit_art (LatheProject *self, LatheArtList list, guint number);
void lathe_project_remove_art (LatheProject *self, LatheArtList list, guint number);

G_END_DECLS
