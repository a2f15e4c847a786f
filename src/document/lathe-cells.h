/* A grid of numbers that is cheap to copy: copies share bands of rows until one of them writes. */

#pragma once

#include "document/lathe-runtime.h"

G_BEGIN_DECLS

/* Memory is taken for this many rows at once. */
#define LATHE_BAND_ROWS 16

typedef struct _LatheCells LatheCells;

/* @cell_size is 1 or 4 bytes. Bands that hold nothing but @fill take no memory. */
LatheCells *lathe_cells_new (int width, int height, guint cell_size, guint32 fill);
LatheCells *lathe_cells_copy (const LatheCells *self);
/* The part of @self under @area, which may reach outside it. */
LatheCells *lathe_cells_new_cropped (const LatheCells *self, LatheRect area);
void lathe_cells_free (LatheCells *self);

int lathe_cells_get_width (const LatheCells *self);
int lathe_cells_get_height (const LatheCells *self);

/* Outside the grid, reading gives the fill and writing does nothing. */
guint32 lathe_cells_get (const LatheCells *self, LatheCell cell);
void lathe_cells_set (LatheCells *self, LatheCell cell, guint32 value);

/* A whole row, as guint8 or guint32. */
gconstpointer lathe_cells_get_row (const LatheCells *self, int y);
gpointer lathe_cells_edit_row (LatheCells *self, int y);

/* Whether every cell holds the fill. */
gboolean lathe_cells_is_blank (const LatheCells *self);
/* The bounds of the cells that differ. It reads only the bands that the two do not share. Either
 * may be NULL, and then, or if their sizes differ, all cells differ. */
LatheRect lathe_cells_diff (const LatheCells *a, const LatheCells *b);
gboolean lathe_cells_equal (const LatheCells *a, const LatheCells *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheCells, lathe_cells_free)

G_END_DECLS
