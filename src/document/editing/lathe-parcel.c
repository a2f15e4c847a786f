/* Clips between projects. Packing and unpacking are the same work: copying a clip's content to
 * another project, with all that it refers to. */

#include "document/editing/lathe-parcel.h"

#include "document/art/lathe-art.h"
#include "document/editing/lathe-objects.h"

typedef struct
{
  const LatheProject *source;
  LatheProject *target;
  GHashTable *numbers[2]; /* for each LatheArtList, from the source's to the target's */
} Transfer;

static LatheTile transfer_tile (Transfer *self, LatheTile tile);

static void
transfer_nested_tiles (Transfer *self, LatheValue **value)
{
  LatheTile tile = lathe_tile_from_value (lathe_value_get (*value, "tile"));

  if (LATHE_TILE_TILESET (tile) != 0)
    lathe_value_set (value, "tile", lathe_tile_to_value (transfer_tile (self, tile)));

  for (guint i = 0; i < lathe_value_count (*value); i++)
    if (lathe_value_count (lathe_value_at (*value, i)) > 0)
      {
        g_autofree char *key = lathe_value_get_kind (*value) == LATHE_VALUE_OBJECT
                                 ? g_strdup (lathe_value_key_at (*value, i))
                                 : NULL;

        transfer_nested_tiles (self, key != NULL ? lathe_value_edit (value, key)
                                                 : lathe_value_edit_at (value, i));
      }
}

/* A set's rules may ask for the set itself by its number. */
static LatheValue *
renumber (const LatheValue *art, gint64 number)
{
  gint64 old = lathe_value_get_int (art, "number", 0);
  const LatheValue *rules = lathe_value_get (art, "rules");
  LatheValue *copy = lathe_value_ref (art);

  lathe_value_set_int (&copy, "number", number);
  for (guint rule = 0;
       lathe_value_get_kind (rules) == LATHE_VALUE_ARRAY && rule < lathe_value_count (rules);
       rule++)
    {
      const LatheValue *pattern = lathe_value_get (lathe_value_at (rules, rule), "pattern");

      for (guint i = 0;
           lathe_value_get_kind (pattern) == LATHE_VALUE_ARRAY && i < lathe_value_count (pattern);
           i++)
        {
          gint64 wanted = lathe_value_as_int (lathe_value_at (pattern, i), 0);

          if (wanted == old || wanted == -old)
            lathe_value_replace (
              lathe_value_edit (lathe_value_edit_at (lathe_value_edit (&copy, "rules"), rule),
                                "pattern"),
              i, lathe_value_new_int (wanted > 0 ? number : -number));
        }
    }
  return copy;
}

static guint
find_or_add (LatheProject *project, LatheArtList list, const LatheValue *art)
{
  const LatheValue *existing = lathe_project_list_art (project, list);
  LatheValue **slot;
  guint number;

  for (guint i = 0; i < lathe_value_count (existing); i++)
    {
      g_autoptr (LatheValue) twin =
        renumber (art, lathe_value_get_int (lathe_value_at (existing, i), "number", 0));

      if (lathe_value_equal (twin, lathe_value_at (existing, i)))
        return lathe_value_get_int (twin, "number", 0);
    }

  number = lathe_project_add_art (project, list, lathe_value_ref (art), NULL);
  slot = lathe_project_edit_art (project, list, number);
  if (slot != NULL)
    {
      lathe_value_unref (*slot);
      *slot = renumber (art, number);
    }
  return number;
}

/* 0 if the source lacks it, or the target is full. */
static guint
transfer_art (Transfer *self, LatheArtList list, guint number)
{
  g_autoptr (LatheValue) art = NULL;
  gpointer known;

  if (g_hash_table_lookup_extended (self->numbers[list], GUINT_TO_POINTER (number), NULL, &known))
    return GPOINTER_TO_UINT (known);

  art = lathe_value_ref (lathe_project_find_art (self->source, list, number));
  if (art != NULL && list == LATHE_ART_AUTO_SETS)
    transfer_nested_tiles (self, &art);
  known = GUINT_TO_POINTER (art != NULL ? find_or_add (self->target, list, art) : 0);
  g_hash_table_insert (self->numbers[list], GUINT_TO_POINTER (number), known);
  return GPOINTER_TO_UINT (known);
}

static LatheTile
transfer_tile (Transfer *self, LatheTile tile)
{
  guint number;

  if (tile == 0)
    return 0;

  /* A plain number that names no set is a value for an auto-layer's rules, and stays. */
  if (LATHE_TILE_TILESET (tile) == 0)
    {
      number = transfer_art (self, LATHE_ART_AUTO_SETS, LATHE_TILE_SLOT (tile));
      return number != 0 ? number : tile;
    }

  number = transfer_art (self, LATHE_ART_TILESETS, LATHE_TILE_TILESET (tile));
  return number != 0 ? (tile & LATHE_TILE_FLIPS) | LATHE_TILE (number, LATHE_TILE_SLOT (tile)) : 0;
}

static void
transfer_type (Transfer *self, const char *rules_id, const char *id)
{
  const LatheValue *type = lathe_project_find_custom_type (self->source, id);
  LatheTile skin;

  if (type == NULL || lathe_project_find_custom_type (self->target, id) != NULL)
    return;

  lathe_value_append (lathe_value_edit (lathe_project_edit_fields (self->target), "object_types"),
                      lathe_value_ref (type));
  skin =
    transfer_tile (self, lathe_skin_find (self->source, NULL, rules_id, LATHE_SKIN_OBJECT, id));
  if (skin != 0)
    lathe_project_set_skin (self->target, rules_id, LATHE_SKIN_OBJECT, id, skin);
}

static LatheLevel *
transfer_content (const LatheLevel *content, const LatheProject *source, LatheProject *target)
{
  Transfer self = { source,
                    target,
                    { g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL) } };
  const LatheValue *objects = lathe_level_get_objects (content);
  LatheLevel *copy = lathe_level_copy (content);
  GPtrArray *layers = lathe_level_edit_art_layers (copy);
  const LatheArtLayer *layer = layers->len > 0 ? g_ptr_array_index (layers, 0) : NULL;

  for (guint i = 0; i < lathe_value_count (objects); i++)
    transfer_type (&self, lathe_level_get_rules_id (content),
                   lathe_object_get_type_id (lathe_value_at (objects, i)));

  for (guint i = 0; layer != NULL && i < layer->planes->len; i++)
    {
      LatheCells *plane = g_ptr_array_index (layer->planes, i);
      LatheRect bounds = lathe_level_get_bounds (content);

      LATHE_EACH_CELL (cell, bounds)
        lathe_cells_set (plane, cell, transfer_tile (&self, lathe_cells_get (plane, cell)));
    }

  g_hash_table_unref (self.numbers[0]);
  g_hash_table_unref (self.numbers[1]);
  return copy;
}

LatheProject *
lathe_parcel_pack (const LatheClip *clip, const LatheProject *source)
{
  LatheProject *parcel = lathe_project_new ();
  g_autoptr (LatheLevel) content = transfer_content (clip->content, source, parcel);
  LatheRect bounds = lathe_level_get_bounds (content);
  g_autoptr (GString) shape = g_string_new (NULL);
  LatheValue *label = NULL;

  LATHE_EACH_CELL (cell, bounds)
    g_string_append_c (shape, lathe_region_contains (clip->shape, cell) ? 'x' : '.');

  lathe_value_set_int (&label, "parts", clip->parts);
  lathe_value_set_bool (&label, "hex", clip->grid == LATHE_GRID_HEX);
  lathe_value_set (&label, "origin", lathe_cell_to_value (clip->origin));
  lathe_value_set_text (&label, "shape", shape->str);
  lathe_project_set_field (parcel, "clip", label);
  lathe_project_append_level (parcel, content);
  return parcel;
}

static LatheRegion *
read_shape (const char *text, LatheRect bounds)
{
  g_autoptr (LatheRegion) shape = lathe_region_new (bounds);

  LATHE_EACH_CELL (cell, bounds)
    if (*text != '\0' && *text++ == 'x')
      lathe_region_add (shape, cell);
  return lathe_region_new_clipped (shape, bounds);
}

LatheClip *
lathe_parcel_unpack (const LatheProject *parcel, LatheProject *target, GError **error)
{
  const LatheValue *label = lathe_project_get_field (parcel, "clip");
  const LatheLevel *content =
    lathe_project_count_levels (parcel) == 1 ? lathe_project_get_level (parcel, 0) : NULL;
  gint64 parts = lathe_value_get_int (label, "parts", 0);
  LatheCell origin = { 0, 0 };
  LatheRegion *shape = NULL;

  if (content != NULL
      && (parts == LATHE_PART_TILES ? lathe_level_get_art_layers (content)->len == 1
                                    : parts == LATHE_PARTS_GAME || parts == LATHE_PART_OBJECTS))
    shape =
      read_shape (lathe_value_get_text (label, "shape", ""), lathe_level_get_bounds (content));
  if (shape == NULL)
    {
      g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                           _ ("The copied cells are damaged"));
      return NULL;
    }

  lathe_cell_from_value (lathe_value_get (label, "origin"), &origin);
  origin = LATHE_CELL (CLAMP (origin.x, 0, LATHE_MAX_SIDE), CLAMP (origin.y, 0, LATHE_MAX_SIDE));
  return lathe_clip_new (
    parts, lathe_value_get_bool (label, "hex", FALSE) ? LATHE_GRID_HEX : LATHE_GRID_SQUARE,
    transfer_content (content, parcel, target), shape, origin);
}
