/* Auto-tiling: the shape that a cell takes from its neighbours, and patterns over them. Every
 * answer depends on the seed and the nearby cells alone, so distant tiles never change. */

#pragma once

#include "core/lathe-grid.h"

/* A mask has a bit for each neighbour that joins the cell, clockwise from the top as in Tiled. */
enum
{
  LATHE_JOIN_N = 1 << 0,
  LATHE_JOIN_NE = 1 << 1,
  LATHE_JOIN_E = 1 << 2,
  LATHE_JOIN_SE = 1 << 3,
  LATHE_JOIN_S = 1 << 4,
  LATHE_JOIN_SW = 1 << 5,
  LATHE_JOIN_W = 1 << 6,
  LATHE_JOIN_NW = 1 << 7,
  LATHE_JOIN_EDGES = 0x55,
  LATHE_JOIN_CORNERS = 0xaa,
};

typedef enum
{
  LATHE_TILING_EDGE,   /* 16 shapes */
  LATHE_TILING_CORNER, /* 16 shapes; a corner counts if all three cells at it join */
  LATHE_TILING_BLOB,   /* 47 shapes: both */
  LATHE_TILING_RULES,  /* no shapes, only patterns */
} LatheTiling;

#define LATHE_MAX_SHAPES 47

/* The value of a cell, 0 for an empty one, or LATHE_OUTSIDE. */
typedef int (*LatheCellReader) (const void *source, LatheCell cell);
#define LATHE_OUTSIDE (-1)

/* The neighbour that bit number @index of a mask stands for. */
LatheCell lathe_tiling_neighbour (LatheCell cell, int index);
/* The neighbours that hold the same value as @cell. */
unsigned lathe_tiling_read_mask (LatheCellReader read, const void *source, LatheCell cell);
/* Drops the bits that do not count, which leaves one of the tiling's shapes. */
unsigned lathe_tiling_reduce (LatheTiling tiling, unsigned mask);
/* In rising order. Returns how many there are. */
int lathe_tiling_list_shapes (LatheTiling tiling, uint8_t shapes[LATHE_MAX_SHAPES]);

/* A pattern's entry is 0 for any cell, a value that the cell must hold, or one of these. Negated,
 * it says that the cell must not. The first is LDtk's. */
#define LATHE_MATCH_FILLED 1000001
#define LATHE_MATCH_SAME 1000002 /* the value of the middle cell */

/* Values below this may belong to a group, for which an entry from this number on stands. */
#define LATHE_FIRST_GROUP 1000

#define LATHE_MAX_PATTERN_SIDE 9

typedef struct
{
  int side; /* odd */
  int entries[LATHE_MAX_PATTERN_SIDE * LATHE_MAX_PATTERN_SIDE];
  bool flip_x; /* also try it mirrored */
  bool flip_y;
  double chance;     /* from 0 to 1 */
  LatheCell period;  /* it applies to every so-many-th column and row… */
  LatheCell phase;   /* …counted from this cell */
  char stagger;      /* 'x' shifts every other of those rows by a cell, 'y' every other column */
  double noise;      /* above 0, it applies in patches about 1 / noise cells across */
  int outside;       /* the value of cells beyond the edge; LATHE_OUTSIDE never matches */
  const int *groups; /* the group of each value below LATHE_FIRST_GROUP, or NULL */
} LathePattern;

enum
{
  LATHE_MATCHED_FLIP_X = 1 << 0,
  LATHE_MATCHED_FLIP_Y = 1 << 1,
};

/* Has the bit 1 << FLIPS for each combination of LATHE_MATCHED flips under which it fits. */
unsigned lathe_pattern_fit (const LathePattern *self,
                            LatheCellReader read,
                            const void *source,
                            LatheCell cell);
/* The same, where chance and noise let it apply. */
unsigned lathe_pattern_match (const LathePattern *self,
                              LatheCellReader read,
                              const void *source,
                              LatheCell cell,
                              uint64_t seed);

/* A number from 0 up to, but short of, 1. */
double lathe_tiling_roll (uint64_t seed, LatheCell cell);
