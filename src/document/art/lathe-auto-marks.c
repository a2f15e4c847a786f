/* Marking which tile has which shape in an auto-tile set, by hand or from a template. */

#include "document/art/lathe-auto-set.h"

static const char *const tiling_ids[] = { "edge", "corner", "blob", "rules" };

/* clang-format off */
static const short edge_block[] = {
  16, 20, 84, 80,
  17, 21, 85, 81,
   1,  5, 69, 65,
   0,  4, 68, 64,
};

static const short edge_counted[] = {
   0,  1,  4,  5,
  16, 17, 20, 21,
  64, 65, 68, 69,
  80, 81, 84, 85,
};

static const short corner_block[] = {
   32,  10, 168,  40,
  136,  42, 170, 162,
    2, 130, 138, 160,
    0,   8,  34, 128,
};

static const short blob_block[] = {
  16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
  17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  -1, 245,
   1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
   0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193,
};

static const short blob_counted[] = {
    0,   1,   4,   5,   7,  16,  17,  20,
   21,  23,  28,  29,  31,  64,  65,  68,
   69,  71,  80,  81,  84,  85,  87,  92,
   93,  95, 112, 113, 116, 117, 119, 124,
  125, 127, 193, 197, 199, 209, 213, 215,
  221, 223, 241, 245, 247, 253, 255,  -1,
};
/* clang-format on */

const LatheAutoTemplate lathe_auto_templates[] = {
  { "blob", N_ ("Blob, 12×4"), LATHE_TILING_BLOB, 12, 4, blob_block },
  { "blob-counted", N_ ("Blob in Mask Order, 8×6"), LATHE_TILING_BLOB, 8, 6, blob_counted },
  { "edge", N_ ("Edges, 4×4"), LATHE_TILING_EDGE, 4, 4, edge_block },
  { "edge-counted", N_ ("Edges in Mask Order, 4×4"), LATHE_TILING_EDGE, 4, 4, edge_counted },
  { "corner", N_ ("Corners, 4×4"), LATHE_TILING_CORNER, 4, 4, corner_block },
  { NULL },
};

LatheTiling
lathe_auto_set_get_tiling (const LatheValue *set)
{
  const char *kind = lathe_value_get_text (set, "kind", "");

  for (LatheTiling tiling = 0; tiling < LATHE_TILING_RULES; tiling++)
    if (g_str_equal (kind, tiling_ids[tiling]))
      return tiling;

  return LATHE_TILING_RULES;
}

const char *
lathe_tiling_get_id (LatheTiling tiling)
{
  return tiling_ids[tiling];
}

guint
lathe_auto_set_get_shape (LatheTiling tiling, const LatheValue *entry)
{
  guint mask = lathe_art_get_int (entry, "mask", 0, 0, 255);

  /* A corner set's marks name no edges. */
  return lathe_tiling_reduce (tiling,
                              tiling == LATHE_TILING_CORNER ? mask | LATHE_JOIN_EDGES : mask);
}

int
lathe_auto_set_list_missing (const LatheValue *set, guint8 shapes[LATHE_MAX_SHAPES])
{
  const LatheValue *entries = lathe_value_get (set, "shapes");
  LatheTiling tiling = lathe_auto_set_get_tiling (set);
  int count = lathe_tiling_list_shapes (tiling, shapes);
  gboolean present[256] = { FALSE };
  int missing = 0;

  for (size_t i = 0; i < lathe_value_count (entries); i++)
    present[lathe_auto_set_get_shape (tiling, lathe_value_at (entries, i))] = TRUE;

  for (int i = 0; i < count; i++)
    if (!present[shapes[i]])
      shapes[missing++] = shapes[i];

  return missing;
}

static gssize
find_entry (const LatheValue *set, LatheTile tile)
{
  const LatheValue *entries = lathe_value_get (set, "shapes");

  if (lathe_value_get_kind (entries) != LATHE_VALUE_ARRAY)
    return -1;

  for (size_t i = 0; i < lathe_value_count (entries); i++)
    if (lathe_tile_from_value (lathe_value_get (lathe_value_at (entries, i), "tile")) == tile)
      return (gssize) i;

  return -1;
}

int
lathe_auto_set_get_mark (const LatheValue *set, LatheTile tile)
{
  gssize position = find_entry (set, tile);

  if (position < 0)
    return -1;

  return lathe_art_get_int (lathe_value_at (lathe_value_get (set, "shapes"), position), "mask", 0,
                            0, 255);
}

void
lathe_auto_set_mark (LatheValue **set, LatheTile tile, int mask)
{
  gssize position = find_entry (*set, tile);
  LatheValue *entry = NULL;

  if (position >= 0 && mask < 0)
    lathe_value_remove (lathe_value_edit (set, "shapes"), position);
  else if (position >= 0)
    lathe_value_set_int (lathe_value_edit_at (lathe_value_edit (set, "shapes"), position), "mask",
                         mask);
  else if (mask >= 0)
    {
      lathe_value_set_int (&entry, "mask", mask);
      lathe_value_set (&entry, "tile", lathe_tile_to_value (tile));
      lathe_value_append (lathe_value_edit (set, "shapes"), entry);
    }
}

double
lathe_auto_set_get_weight (const LatheValue *set, LatheTile tile)
{
  gssize position = find_entry (set, tile);

  return position < 0 ? 1
                      : lathe_value_get_real (
                        lathe_value_at (lathe_value_get (set, "shapes"), position), "weight", 1);
}

void
lathe_auto_set_weigh (LatheValue **set, LatheTile tile, double weight)
{
  gssize position = find_entry (*set, tile);

  if (position >= 0)
    lathe_value_set_real (lathe_value_edit_at (lathe_value_edit (set, "shapes"), position),
                          "weight", weight);
}

void
lathe_auto_set_apply_template (LatheValue **set,
                               const LatheAutoTemplate *layout,
                               const LatheTileset *tileset,
                               LatheTile corner)
{
  lathe_value_set_text (set, "kind", tiling_ids[layout->tiling]);
  lathe_value_set (set, "shapes", lathe_value_new_array ());

  for (int i = 0; i < layout->columns * layout->rows; i++)
    {
      int column = LATHE_TILE_COLUMN (corner) + i % layout->columns;
      int row = LATHE_TILE_ROW (corner) + i / layout->columns;

      if (column < tileset->columns && row < tileset->rows)
        lathe_auto_set_mark (set, LATHE_TILE (tileset->number, LATHE_SLOT (column, row)),
                             layout->masks[i]);
    }
}
