/* A set of cells: a selection, or what a tool is about to paint. It may reach outside a level. */

#pragma once

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

typedef struct
{
  LatheRect bounds; /* no cell lies outside */
  guint8 *mask;     /* row by row, or NULL if it has all of its bounds */
} LatheRegion;

typedef enum
{
  LATHE_COMBINE_REPLACE,
  LATHE_COMBINE_ADD,
  LATHE_COMBINE_SUBTRACT,
  LATHE_COMBINE_INTERSECT,
} LatheCombine;

/* Empty, with room for the cells of @bounds. */
LatheRegion *lathe_region_new (LatheRect bounds);
LatheRegion *lathe_region_new_rect (LatheRect rect);
LatheRegion *lathe_region_new_cell (LatheCell cell);
LatheRegion *lathe_region_new_ellipse (LatheRect rect);
LatheRegion *lathe_region_new_line (LatheGrid grid, LatheCell from, LatheCell to);
/* The cells of @self that have a neighbour outside it, corners included. */
LatheRegion *lathe_region_new_outline (const LatheRegion *self, LatheGrid grid);
/* Its bounds are tight. Either may be NULL, for no cells; so is the result if it has none. */
LatheRegion *lathe_region_combine (const LatheRegion *a, const LatheRegion *b, LatheCombine how);
/* The part of it within @bounds, likewise. */
LatheRegion *lathe_region_new_clipped (const LatheRegion *self, LatheRect bounds);
LatheRegion *lathe_region_copy (const LatheRegion *self);
void lathe_region_free (LatheRegion *self);

static inline gboolean
lathe_region_contains (const LatheRegion *self, LatheCell cell)
{
  return self != NULL && lathe_rect_contains (self->bounds, cell)
         && (self->mask == NULL
             || self->mask[(gsize) (cell.y - self->bounds.y) * self->bounds.width
                           + (cell.x - self->bounds.x)]);
}

/* For a region from lathe_region_new (). A cell outside its bounds is ignored. */
void lathe_region_add (LatheRegion *self, LatheCell cell);
gsize lathe_region_count (const LatheRegion *self);

#define LATHE_EACH_CELL(cell, rect)                                                                \
  for (LatheCell cell = { (rect).x, (rect).y };                                                    \
       (rect).width > 0 && cell.y < (rect).y + (rect).height;                                      \
       cell = cell.x + 1 < (rect).x + (rect).width ? LATHE_CELL (cell.x + 1, cell.y)               \
                                                   : LATHE_CELL ((rect).x, cell.y + 1))

/* The smallest rectangle that holds both cells. */
LatheRect lathe_rect_between (LatheCell a, LatheCell b);
/* Where @cell goes in the shift that takes @from to @to. Hexes keep their neighbours. */
LatheCell lathe_grid_shift (LatheGrid grid, LatheCell cell, LatheCell from, LatheCell to);
/* The cells of a straight line in order, both ends included, as LatheCell. */
GArray *lathe_grid_list_line (LatheGrid grid, LatheCell from, LatheCell to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheRegion, lathe_region_free)

G_END_DECLS
