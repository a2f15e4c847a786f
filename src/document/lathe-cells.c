/* The copy-on-write grid. */

#include "document/lathe-cells.h"

#include <stdatomic.h>

typedef struct
{
  atomic_int references;
  guint32 cells[];
} Band;

struct _LatheCells
{
  int width;
  int height;
  guint cell_size;
  guint32 fill;
  Band *blank;   /* one row of the fill, which stands for every row of a missing band */
  Band *bands[]; /* NULL until written */
};

static int
count_bands (int height)
{
  return (height + LATHE_BAND_ROWS - 1) / LATHE_BAND_ROWS;
}

static gsize
row_size (const LatheCells *self)
{
  return (gsize) self->width * self->cell_size;
}

static Band *
band_new (gsize size)
{
  Band *band = g_malloc (sizeof (Band) + size);

  atomic_init (&band->references, 1);
  return band;
}

static Band *
band_ref (Band *band)
{
  if (band != NULL)
    atomic_fetch_add_explicit (&band->references, 1, memory_order_relaxed);
  return band;
}

static void
band_unref (Band *band)
{
  if (band != NULL && atomic_fetch_sub (&band->references, 1) == 1)
    g_free (band);
}

static gsize
struct_size (int height)
{
  return sizeof (LatheCells) + (gsize) count_bands (height) * sizeof (Band *);
}

LatheCells *
lathe_cells_new (int width, int height, guint cell_size, guint32 fill)
{
  LatheCells *self;

  g_return_val_if_fail (width >= 0 && height >= 0, NULL);
  g_return_val_if_fail (cell_size == 1 || cell_size == 4, NULL);

  self = g_malloc0 (struct_size (height));
  self->width = width;
  self->height = height;
  self->cell_size = cell_size;
  self->fill = fill;
  self->blank = band_new (row_size (self));
  if (cell_size == 1)
    memset (self->blank->cells, (int) fill, row_size (self));
  else
    for (int x = 0; x < width; x++)
      self->blank->cells[x] = fill;
  return self;
}

LatheCells *
lathe_cells_copy (const LatheCells *self)
{
  LatheCells *copy = g_memdup2 (self, struct_size (self->height));

  band_ref (copy->blank);
  for (int i = 0; i < count_bands (self->height); i++)
    band_ref (copy->bands[i]);
  return copy;
}

LatheCells *
lathe_cells_new_cropped (const LatheCells *self, LatheRect area)
{
  LatheCells *cropped = lathe_cells_new (area.width, area.height, self->cell_size, self->fill);
  LatheRect kept = lathe_rect_intersect (area, LATHE_RECT (0, 0, self->width, self->height));
  gsize size = self->cell_size;

  for (int y = kept.y; y < kept.y + kept.height; y++)
    if (self->bands[y / LATHE_BAND_ROWS] != NULL)
      memcpy ((char *) lathe_cells_edit_row (cropped, y - area.y)
                + (gsize) (kept.x - area.x) * size,
              (const char *) lathe_cells_get_row (self, y) + (gsize) kept.x * size,
              (gsize) kept.width * size);
  return cropped;
}

void
lathe_cells_free (LatheCells *self)
{
  if (self == NULL)
    return;
  for (int i = 0; i < count_bands (self->height); i++)
    band_unref (self->bands[i]);
  band_unref (self->blank);
  g_free (self);
}

int
lathe_cells_get_width (const LatheCells *self)
{
  return self->width;
}

int
lathe_cells_get_height (const LatheCells *self)
{
  return self->height;
}

gconstpointer
lathe_cells_get_row (const LatheCells *self, int y)
{
  const Band *band = y >= 0 && y < self->height ? self->bands[y / LATHE_BAND_ROWS] : NULL;

  if (band == NULL)
    return self->blank->cells;
  return (const char *) band->cells + (gsize) (y % LATHE_BAND_ROWS) * row_size (self);
}

gpointer
lathe_cells_edit_row (LatheCells *self, int y)
{
  Band **band;

  g_return_val_if_fail (y >= 0 && y < self->height, NULL);

  band = &self->bands[y / LATHE_BAND_ROWS];
  if (*band == NULL || atomic_load (&(*band)->references) > 1)
    {
      int top = y - y % LATHE_BAND_ROWS;
      int n_rows = MIN (LATHE_BAND_ROWS, self->height - top);
      Band *own = band_new ((gsize) n_rows * row_size (self));

      for (int i = 0; i < n_rows; i++)
        memcpy ((char *) own->cells + (gsize) i * row_size (self),
                lathe_cells_get_row (self, top + i), row_size (self));
      band_unref (*band);
      *band = own;
    }
  return (gpointer) lathe_cells_get_row (self, y);
}

static gboolean
contains (const LatheCells *self, LatheCell cell)
{
  return lathe_rect_contains (LATHE_RECT (0, 0, self->width, self->height), cell);
}

guint32
lathe_cells_get (const LatheCells *self, LatheCell cell)
{
  gconstpointer row = lathe_cells_get_row (self, cell.y);

  if (!contains (self, cell))
    return self->fill;
  return self->cell_size == 1 ? ((const guint8 *) row)[cell.x] : ((const guint32 *) row)[cell.x];
}

void
lathe_cells_set (LatheCells *self, LatheCell cell, guint32 value)
{
  if (!contains (self, cell) || lathe_cells_get (self, cell) == value)
    return;
  if (self->cell_size == 1)
    ((guint8 *) lathe_cells_edit_row (self, cell.y))[cell.x] = (guint8) value;
  else
    ((guint32 *) lathe_cells_edit_row (self, cell.y))[cell.x] = value;
}

gboolean
lathe_cells_is_blank (const LatheCells *self)
{
  for (int y = 0; y < self->height; y++)
    if (self->bands[y / LATHE_BAND_ROWS] != NULL
        && memcmp (lathe_cells_get_row (self, y), self->blank->cells, row_size (self)) != 0)
      return FALSE;
  return TRUE;
}

static LatheRect
get_bounds (const LatheCells *self)
{
  return self != NULL ? LATHE_RECT (0, 0, self->width, self->height) : (LatheRect){ 0 };
}

static LatheRect
diff_row (const LatheCells *a, const LatheCells *b, int y)
{
  const char *left = lathe_cells_get_row (a, y);
  const char *right = lathe_cells_get_row (b, y);
  gsize first = 0;
  gsize last = row_size (a) - 1;

  if (memcmp (left, right, row_size (a)) == 0)
    return (LatheRect){ 0 };
  while (left[first] == right[first])
    first++;
  while (left[last] == right[last])
    last--;
  first /= a->cell_size;
  last /= a->cell_size;
  return LATHE_RECT ((int) first, y, (int) (last - first) + 1, 1);
}

LatheRect
lathe_cells_diff (const LatheCells *a, const LatheCells *b)
{
  LatheRect changed = { 0 };

  if (a == NULL || b == NULL || a->width != b->width || a->height != b->height
      || a->cell_size != b->cell_size)
    return lathe_rect_union (get_bounds (a), get_bounds (b));

  for (int band = 0; band < count_bands (a->height); band++)
    if (a->bands[band] != b->bands[band] || a->fill != b->fill)
      for (int y = band * LATHE_BAND_ROWS; y < MIN ((band + 1) * LATHE_BAND_ROWS, a->height); y++)
        changed = lathe_rect_union (changed, diff_row (a, b, y));
  return changed;
}

gboolean
lathe_cells_equal (const LatheCells *a, const LatheCells *b)
{
  return lathe_rect_is_empty (lathe_cells_diff (a, b));
}
