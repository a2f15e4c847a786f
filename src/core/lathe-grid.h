/* Cells, directions and symmetries of square and hexagonal grids. */

#pragma once

#include "core/lathe-value.h"

typedef struct
{
  int x;
  int y;
} LatheCell;

typedef struct
{
  int x;
  int y;
  int width;
  int height;
} LatheRect;

#define LATHE_CELL(x, y) ((LatheCell){ (x), (y) })
#define LATHE_NO_CELL LATHE_CELL (-1, -1)
#define LATHE_RECT(x, y, width, height) ((LatheRect){ (x), (y), (width), (height) })

typedef enum
{
  LATHE_GRID_SQUARE,
  /* Pointy-topped hexes; odd rows are shifted right by half a cell. */
  LATHE_GRID_HEX,
} LatheGrid;

/* Directions count clockwise. On hexes they are 0 to 5: NE, E, SE, SW, W, NW. */
enum
{
  LATHE_UP,
  LATHE_RIGHT,
  LATHE_DOWN,
  LATHE_LEFT,
};

#define LATHE_MAX_DIRECTIONS 6

static inline bool
lathe_cell_equal (LatheCell a, LatheCell b)
{
  return a.x == b.x && a.y == b.y;
}

static inline bool
lathe_rect_contains (LatheRect rect, LatheCell cell)
{
  return cell.x >= rect.x && cell.y >= rect.y && cell.x - rect.x < rect.width
         && cell.y - rect.y < rect.height;
}

static inline bool
lathe_rect_is_empty (LatheRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

LatheRect lathe_rect_union (LatheRect a, LatheRect b);
LatheRect lathe_rect_intersect (LatheRect a, LatheRect b);
LatheRect lathe_rect_grow (LatheRect rect, int margin);

int lathe_grid_count_directions (LatheGrid grid);
int lathe_grid_opposite (LatheGrid grid, int direction);
LatheCell lathe_grid_neighbour (LatheGrid grid, LatheCell cell, int direction);
/* The direction that leads from one cell to its neighbour, or -1. */
int lathe_grid_direction_to (LatheGrid grid, LatheCell from, LatheCell to);
/* Steps between two cells when nothing is in the way. */
int lathe_grid_distance (LatheGrid grid, LatheCell a, LatheCell b);

/* U, R, D and L, in either case; -1 for any other letter. */
int lathe_direction_from_letter (char letter);
char lathe_direction_to_letter (int direction);

/* A cell as files store it: [x, y]. */
LatheValue *lathe_cell_to_value (LatheCell cell);
bool lathe_cell_from_value (const LatheValue *value, LatheCell *cell);
bool lathe_cell_from_coordinates (const LatheValue *x, const LatheValue *y, LatheCell *cell);

/* The eight symmetries of a square: mirror left to right if bit 2 is set, then turn clockwise
 * by the quarters in the low bits. */
typedef enum
{
  LATHE_TRANSFORM_NONE = 0,
  LATHE_TRANSFORM_TURN_RIGHT = 1,
  LATHE_TRANSFORM_TURN_HALF = 2,
  LATHE_TRANSFORM_TURN_LEFT = 3,
  LATHE_TRANSFORM_FLIP_X = 4,
  LATHE_TRANSFORM_FLIP_Y = 6,
} LatheTransform;

#define LATHE_N_TRANSFORMS 8

static inline bool
lathe_transform_swaps_sides (LatheTransform transform)
{
  return (transform & 1) != 0;
}

/* Where @cell of a block of @width by @height lands. */
LatheCell lathe_transform_cell (LatheTransform transform, LatheCell cell, int width, int height);
int lathe_transform_direction (LatheTransform transform, int direction);
