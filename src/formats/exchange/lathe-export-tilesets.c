/* A project's tilesets as a map holds them, and the image files of an export. */

#include "formats/exchange/lathe-export.h"
#include "formats/exchange/lathe-map-properties.h"
#include "render/lathe-image.h"

/* Larger cells would make a palette of hundreds of megabytes. */
#define MAX_ICON_SIDE 256

char *
lathe_export_name_file (LatheExport *self, const char *name)
{
  g_autofree char *stem = lathe_transfer_dup_stem (self->transfer);
  g_autofree char *prefix = g_strconcat (stem, "-", NULL);
  const char *rest = g_str_has_prefix (name, prefix) ? name + strlen (prefix) : name;
  glong length = g_utf8_strlen (rest, -1);
  char *result = g_strconcat (prefix, g_utf8_offset_to_pointer (rest, MAX (0, length - 40)), NULL);

  for (char *at = result; *at != '\0'; at++)
    if ((guchar) *at < ' ' || strchr ("/\\:*?\"<>|", *at) != NULL)
      *at = '_';

  return result;
}

/* The export's own name comes first, so that no image of the designer's is replaced. */
static void
add_file (LatheExport *self, LatheValue **owner, const char *wish, GBytes *bytes)
{
  g_autofree char *name = lathe_export_name_file (self, wish);
  GBytes *taken;

  for (int n = 2;
       (taken = g_hash_table_lookup (self->images, name)) != NULL && !g_bytes_equal (taken, bytes);
       n++)
    {
      g_autofree char *safe = lathe_export_name_file (self, wish);
      const char *dot = strrchr (safe, '.');

      g_free (name);
      name = g_strdup_printf ("%.*s-%d%s", (int) (dot - safe), safe, n, dot);
    }

  lathe_value_set_text (owner, "image", name);
  g_hash_table_insert (self->images, g_steal_pointer (&name), g_bytes_ref (bytes));
}

void
lathe_export_set_image (LatheExport *self, LatheValue **owner, const LatheValue *image)
{
  const char *name = lathe_value_get_text (image, "name", "image.png");
  g_autofree char *lower =
    g_ascii_strdown (strrchr (name, '.') != NULL ? strrchr (name, '.') + 1 : "", -1);
  g_autofree char *wish = g_strconcat (
    name, lathe_map_word_in (lower, "png jpg jpeg gif bmp webp tif tiff tga svg xpm") ? "" : ".png",
    NULL);
  g_autoptr (GBytes) bytes = lathe_image_dup_bytes (image);

  if (bytes != NULL)
    add_file (self, owner, wish, bytes);
  else
    {
      lathe_value_set_text (owner, "image", name);
      lathe_transfer_warn (
        self->transfer, _ ("The image “%s” is missing from the project. Put it beside the export."),
        name);
    }

  lathe_map_copy_member (owner, "imagewidth", image, "width");
  lathe_map_copy_member (owner, "imageheight", image, "height");
}

gboolean
lathe_export_write_images (LatheExport *self, GError **error)
{
  GHashTableIter iter;
  gpointer name, bytes;

  g_hash_table_iter_init (&iter, self->images);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    {
      GOutputStream *stream = lathe_transfer_create_neighbour (self->transfer, name, error);

      if (stream == NULL
          || !g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                         g_bytes_get_size (bytes), NULL,
                                         self->transfer->cancellable, error))
        return FALSE;
    }

  return TRUE;
}

static guint
id_of (const LatheTileset *tileset, LatheTile tile)
{
  return tileset->columns > 0
           ? (guint) (LATHE_TILE_ROW (tile) * tileset->columns + LATHE_TILE_COLUMN (tile))
           : LATHE_TILE_SLOT (tile);
}

guint32
lathe_export_find_gid (LatheTile tile, gpointer export)
{
  LatheExport *self = export;
  const LatheTileset *tileset = lathe_art_get_tileset (self->art, LATHE_TILE_TILESET (tile));
  LatheRect area;

  if (tileset != NULL && lathe_tileset_locate (tileset, tile, &area) != NULL)
    return (tile & LATHE_TILE_FLIPS) | (self->first_gids[tileset->number] + id_of (tileset, tile));

  lathe_transfer_warn (self->transfer, _ ("Some tiles belong to no tileset, and were left out."));
  return 0;
}

/* Tiles are numbered row by row, so a sheet that has grown wider numbers them anew. */
static void
renumber (LatheValue **node, const char *list, const char *key, int before, int after)
{
  for (size_t i = 0; i < lathe_value_count (lathe_value_get (*node, list)); i++)
    {
      LatheValue **item = lathe_value_edit_at (lathe_value_edit (node, list), i);
      gint64 id = lathe_map_get_int (*item, key, -1);

      if (id >= 0)
        lathe_value_set_int (item, key, id / before * after + id % before);

      renumber (item, "animation", "tileid", before, after);
      renumber (item, "wangtiles", "tileid", before, after);
      renumber (item, "colors", "tile", before, after);
    }
}

/* So that Tiled's terrain brush paints what the studio's auto-tiling does. */
static void
add_wang_set (LatheValue **node, const LatheTileset *tileset, const LatheValue *set)
{
  static const char *const types[] = { "edge", "corner", "mixed" };
  LatheTiling tiling = lathe_auto_set_get_tiling (set);
  g_autoptr (LatheValue) wang = NULL;
  LatheValue *color = NULL;

  if (tiling == LATHE_TILING_RULES || lathe_value_get (set, LATHE_KEPT) != NULL)
    return;

  lathe_value_set_text (&color, "name", lathe_value_get_text (set, "name", ""));
  lathe_value_set_int (&color, "tile", -1);
  lathe_map_overlay (&wang, color);
  lathe_value_set_text (&wang, "type", types[tiling]);
  lathe_value_set_text (&color, "color", "#3584e4");
  lathe_value_append (lathe_value_edit (&wang, "colors"), color);
  lathe_map_add_property (&wang, LATHE_OWN ("number"),
                          lathe_value_new_int (lathe_value_get_int (set, "number", 0)));

  LATHE_EACH_VALUE (shape, lathe_value_get (set, "shapes"))
    {
      LatheTile tile = lathe_tile_from_value (lathe_value_get (shape, "tile"));
      LatheValue *marked = NULL;

      if (LATHE_TILE_TILESET (tile) != tileset->number || (tile & LATHE_TILE_FLIPS) != 0)
        continue;

      lathe_value_set_int (&marked, "tileid", id_of (tileset, tile));
      for (int i = 0; i < 8; i++)
        lathe_value_append (lathe_value_edit (&marked, "wangid"),
                            lathe_value_new_int (lathe_value_get_int (shape, "mask", 0) >> i & 1));
      lathe_value_append (lathe_value_edit (&wang, "wangtiles"), marked);
    }

  if (lathe_value_get (wang, "wangtiles") != NULL)
    lathe_value_append (lathe_value_edit (node, "wangsets"), g_steal_pointer (&wang));
}

/* Returns how many ids it takes. */
static guint
add_collection (LatheExport *self, LatheValue **node, const LatheTileset *tileset)
{
  g_autoptr (GHashTable) described = g_hash_table_new (NULL, NULL);
  LatheValue *tiles = lathe_value_new_array ();
  int end = 0;

  LATHE_EACH_VALUE (tile, lathe_value_get (*node, "tiles"))
    g_hash_table_insert (described, GINT_TO_POINTER (lathe_map_get_int (tile, "id", 0)),
                         (gpointer) tile);

  LATHE_EACH_VALUE (member, tileset->tiles)
    {
      int id = CLAMP (lathe_map_get_int (member, "id", 0), 0, LATHE_MAX_SLOT);
      LatheValue *tile = NULL;

      lathe_value_set_int (&tile, "id", id);
      lathe_map_underlay (&tile, g_hash_table_lookup (described, GINT_TO_POINTER (id)));
      lathe_export_set_image (self, &tile, lathe_value_get (member, "image"));
      lathe_value_append (&tiles, tile);
      end = MAX (end, id + 1);
    }

  lathe_value_set_int (node, "tilecount", (gint64) lathe_value_count (tiles));
  lathe_value_set (node, "tiles", tiles);
  return end;
}

static void
add_tileset (LatheExport *self, const LatheTileset *tileset)
{
  const LatheValue *kept = lathe_value_get (tileset->value, LATHE_KEPT);
  int columns_before = lathe_map_get_int (kept, "columns", 0);
  guint count = tileset->columns * tileset->rows;
  LatheValue *node = NULL;

  lathe_value_set_int (&node, "firstgid", self->next_gid);
  lathe_value_set_text (&node, "name", lathe_value_get_text (tileset->value, "name", ""));
  lathe_value_set_int (&node, "tilewidth", tileset->tile_width);
  lathe_value_set_int (&node, "tileheight", tileset->tile_height);
  lathe_value_set_int (&node, "spacing", tileset->spacing);
  lathe_value_set_int (&node, "margin", tileset->margin);
  lathe_value_set_int (&node, "tilecount", count);
  lathe_value_set_int (&node, "columns", tileset->columns);
  lathe_map_copy_member (&node, "transparentcolor", tileset->value, "transparent");
  lathe_map_underlay (&node, kept);
  lathe_map_add_property (&node, LATHE_OWN ("number"), lathe_value_new_int (tileset->number));
  if (self->editor != LATHE_EDITOR_LDTK)
    lathe_value_set (&node, "ldtk", NULL);

  if (tileset->offset.x != 0 || tileset->offset.y != 0)
    {
      lathe_value_set_int (lathe_value_edit (&node, "tileoffset"), "x", tileset->offset.x);
      lathe_value_set_int (lathe_value_edit (&node, "tileoffset"), "y", tileset->offset.y);
    }

  if (tileset->image != NULL)
    lathe_export_set_image (self, &node, tileset->image);
  else
    count = add_collection (self, &node, tileset);

  if (columns_before > 0 && columns_before != tileset->columns)
    {
      renumber (&node, "tiles", "id", columns_before, tileset->columns);
      renumber (&node, "wangsets", "tile", columns_before, tileset->columns);
    }

  LATHE_EACH_VALUE (set, lathe_project_list_art (self->project, LATHE_ART_AUTO_SETS))
    add_wang_set (&node, tileset, set);

  self->first_gids[tileset->number] = self->next_gid;
  self->next_gid += MAX (count, 1);
  lathe_value_append (&self->tilesets, node);
}

void
lathe_export_list_tilesets (LatheExport *self)
{
  self->tilesets = lathe_value_new_array ();
  self->next_gid = 1;

  LATHE_EACH_VALUE (value, lathe_project_list_art (self->project, LATHE_ART_TILESETS))
    {
      const LatheTileset *tileset =
        lathe_art_get_tileset (self->art, lathe_map_get_int (value, "number", 0));

      if (tileset != NULL && self->first_gids[tileset->number] == 0)
        add_tileset (self, tileset);
    }
}

const LathePalette *
lathe_export_use_palette (LatheExport *self,
                          LatheMap *map,
                          const LatheRuleSet *rules,
                          guint32 *first_gid)
{
  int width = MIN (lathe_map_get_int (map->tree, "tilewidth", 1), MAX_ICON_SIDE);
  int height = MIN (lathe_map_get_int (map->tree, "tileheight", 1), MAX_ICON_SIDE);
  LathePalette *palette = NULL;
  const LatheValue *tilesets = lathe_value_get (map->tree, "tilesets");
  size_t place = 0;

  for (guint i = 0; i < self->palettes->len; i++)
    {
      LathePalette *made = self->palettes->pdata[i];

      if (made->rules == rules && lathe_map_get_int (made->tileset, "tilewidth", 0) == width
          && lathe_map_get_int (made->tileset, "tileheight", 0) == height)
        palette = made;
    }

  if (palette == NULL)
    {
      g_autofree char *name = g_strconcat (rules->id, ".png", NULL);

      palette = lathe_palette_new (self->project, rules, width, height);
      g_ptr_array_add (self->palettes, palette);
      add_file (self, &palette->tileset, name, palette->png);
      lathe_value_set_int (&palette->tileset, "firstgid", self->next_gid);
      self->next_gid += lathe_value_get_int (palette->tileset, "tilecount", 1);
    }

  *first_gid = lathe_value_get_int (palette->tileset, "firstgid", 1);
  place = lathe_map_find_tileset (map->tree, *first_gid) + 1;
  if (place == 0 || lathe_value_at (tilesets, place - 1) != palette->tileset)
    lathe_value_insert (lathe_value_edit (&map->tree, "tilesets"), place,
                        lathe_value_ref (palette->tileset));

  return palette;
}
