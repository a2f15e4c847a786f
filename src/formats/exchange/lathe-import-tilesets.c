/* Brings a map's tilesets into a project, with their images and Wang sets. */

#include "formats/exchange/lathe-import.h"
#include "formats/exchange/lathe-map-properties.h"
#include "render/lathe-image.h"

#define READ_KEYS                                                                                  \
  "name tilewidth tileheight margin spacing tileoffset transparentcolor image imagewidth imageheight tilecount columns type version tiledversion uri"

static GBytes *
load_bytes (LatheImport *self, const char *uri, char **name, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autofree char *base = NULL;

  if (g_str_has_prefix (uri, "data:"))
    {
      gsize size = 0;
      guchar *bytes = g_base64_decode (uri + strcspn (uri, ","), &size);

      *name = g_strdup ("embedded.png");
      return g_bytes_new_take (bytes, size);
    }

  file = g_file_new_for_uri (uri);
  base = g_file_get_basename (file);
  *name = g_utf8_make_valid (base != NULL ? base : "", -1);
  return lathe_allowance_load (&self->allowance, self->transfer, file, error);
}

LatheValue *
lathe_import_load_image (LatheImport *self, const LatheValue *owner, GError **error)
{
  const char *uri = lathe_value_get_text (owner, "image", "");
  LatheValue *image = g_hash_table_lookup (self->images, uri);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *name = NULL;

  if (image != NULL)
    return lathe_value_ref (image);

  bytes = load_bytes (self, uri, &name, &cause);
  image = bytes != NULL ? lathe_image_new (name, bytes, &cause) : NULL;
  if (g_error_matches (cause, LATHE_ERROR, LATHE_ERROR_TOO_BIG))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  if (!lathe_allowance_spend (
        &self->allowance, LATHE_COST_PIXELS,
        lathe_value_get_int (image, "width", 0) * lathe_value_get_int (image, "height", 0), error))
    {
      lathe_value_unref (image);
      return NULL;
    }

  if (image == NULL)
    {
      lathe_transfer_warn (self->transfer,
                           _ ("The image “%s” cannot be shown, but its tiles are kept: %s"), name,
                           cause->message);
      image = lathe_image_new_missing (
        name, CLAMP (lathe_map_get_int (owner, "imagewidth", 0), 0, LATHE_MAX_IMAGE_SIDE),
        CLAMP (lathe_map_get_int (owner, "imageheight", 0), 0, LATHE_MAX_IMAGE_SIDE));
    }

  g_hash_table_insert (self->images, g_strdup (uri), lathe_value_ref (image));
  return image;
}

/* A sheet that is missing, and whose size is not given, still needs rows and columns. */
static void
assume_size (LatheValue **image, const LatheValue *source)
{
  int columns = CLAMP (lathe_map_get_int (source, "columns", 16), 1, LATHE_MAX_SHEET_SIDE);
  int rows = CLAMP ((lathe_map_get_int (source, "tilecount", 1024) + columns - 1) / columns, 1,
                    LATHE_MAX_SHEET_SIDE);
  gint64 margin = lathe_map_get_int (source, "margin", 0);
  gint64 spacing = lathe_map_get_int (source, "spacing", 0);

  if (lathe_value_get_int (*image, "width", 0) > 0 && lathe_value_get_int (*image, "height", 0) > 0)
    return;

  lathe_value_set_int (image, "width",
                       margin + columns * (lathe_map_get_int (source, "tilewidth", 1) + spacing));
  lathe_value_set_int (image, "height",
                       margin + rows * (lathe_map_get_int (source, "tileheight", 1) + spacing));
}

static gboolean
read_sheet (LatheImport *self, const LatheValue *source, LatheValue **value, GError **error)
{
  const char *name = lathe_value_get_text (source, "name", "");
  int width = lathe_map_get_int (source, "tilewidth", 0);
  int height = lathe_map_get_int (source, "tileheight", 0);
  int margin = lathe_map_get_int (source, "margin", 0);
  int spacing = lathe_map_get_int (source, "spacing", 0);
  LatheValue *image;

  if (width < 1 || height < 1 || margin < 0 || spacing < 0)
    return lathe_malformed (
      error,
      _ ("The tileset “%s” needs a tile size of at least 1, and no negative margin or spacing"),
      name);

  if ((image = lathe_import_load_image (self, source, error)) == NULL)
    return FALSE;

  assume_size (&image, source);
  lathe_value_set (value, "image", image);
  if ((lathe_value_get_int (image, "width", 0) - margin + spacing) / (width + spacing)
        <= LATHE_MAX_SHEET_SIDE
      && (lathe_value_get_int (image, "height", 0) - margin + spacing) / (height + spacing)
           <= LATHE_MAX_SHEET_SIDE)
    return TRUE;

  g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
               _ ("The tileset “%s” exceeds the limit of %d×%d tiles"), name, LATHE_MAX_SHEET_SIDE,
               LATHE_MAX_SHEET_SIDE);
  return FALSE;
}

static gboolean
read_tiles (LatheImport *self,
            const LatheValue *source,
            LatheValue **value,
            LatheValue **kept,
            GError **error)
{
  const char *name = lathe_value_get_text (source, "name", "");

  lathe_value_set (kept, "tiles", NULL);
  LATHE_EACH_VALUE (tile, lathe_value_get (source, "tiles"))
    {
      g_autoptr (LatheValue) rest = lathe_map_without (tile, "image imagewidth imageheight");

      if (lathe_value_get (tile, "animation") != NULL)
        lathe_transfer_warn (
          self->transfer,
          _ ("The animated tiles of “%s” are shown still. Their frames are kept for export."),
          name);
      if (lathe_value_get (tile, "objectgroup") != NULL)
        lathe_transfer_warn (
          self->transfer,
          _ ("The collision shapes of “%s” are not shown. They are kept for export."), name);
      if (lathe_value_get (tile, "width") != NULL)
        lathe_transfer_warn (
          self->transfer,
          _ (
            "Tiles of “%s” that are part of an image show all of it. The part is kept for export."),
          name);

      if (lathe_value_count (rest) > 1)
        lathe_value_append (lathe_value_edit (kept, "tiles"), g_steal_pointer (&rest));

      if (lathe_value_get (source, "image") == NULL && lathe_value_get (tile, "image") != NULL)
        {
          LatheValue *image = lathe_import_load_image (self, tile, error);
          LatheValue *member = NULL;

          if (image == NULL)
            return FALSE;

          lathe_value_set_int (&member, "id", lathe_map_get_int (tile, "id", 0));
          lathe_value_set (&member, "image", image);
          lathe_value_append (lathe_value_edit (value, "tiles"), member);
        }
    }

  return TRUE;
}

/* The tiles of one colour against one other, or against none: whichever has the most shapes. */
static LatheValue *
list_shapes (const LatheValue *set, const LatheTileset *tileset, LatheTiling tiling, gint64 color)
{
  g_autoptr (LatheValue) by_other = NULL;
  const LatheValue *best = NULL;
  LatheValue *shapes;

  LATHE_EACH_VALUE (tile, lathe_value_get (set, "wangtiles"))
    {
      guint id = lathe_value_get_int (tile, "tileid", 0);
      guint slot =
        tileset->columns > 0 ? LATHE_SLOT (id % tileset->columns, id / tileset->columns) : id;
      LatheValue *shape = NULL;
      char other[24] = "full";
      unsigned mask = 0;
      gint64 most = 0;

      for (int i = 0; i < 8; i++)
        {
          gint64 found =
            lathe_value_as_int (lathe_value_at (lathe_value_get (tile, "wangid"), i), 0);

          mask |= (unsigned) (found == color) << i;
          most = found != color ? MAX (most, found) : most;
        }

      if (mask == 0 || slot > LATHE_MAX_SLOT)
        continue;

      if (mask
          != (tiling == LATHE_TILING_EDGE     ? LATHE_JOIN_EDGES
              : tiling == LATHE_TILING_CORNER ? LATHE_JOIN_CORNERS
                                              : 0xff))
        g_snprintf (other, sizeof other, "%d", (int) CLAMP (most, 0, 255));

      lathe_value_set_int (&shape, "mask", mask);
      lathe_value_set (&shape, "tile", lathe_tile_to_value (LATHE_TILE (tileset->number, slot)));
      LATHE_EACH_VALUE (described,
                        lathe_value_get (lathe_value_get (tileset->value, LATHE_KEPT), "tiles"))
        if (described_index < 4096 && lathe_value_get_int (described, "id", -1) == id)
          lathe_map_copy_member (&shape, "weight", described, "probability");
      lathe_value_append (lathe_value_edit (&by_other, other), shape);
    }

  LATHE_EACH_VALUE (list, by_other)
    if (list != lathe_value_get (by_other, "full")
        && lathe_value_count (list) > lathe_value_count (best))
      best = list;

  shapes = best != NULL ? lathe_value_ref (best) : lathe_value_new_array ();
  LATHE_EACH_VALUE (shape, lathe_value_get (by_other, "full"))
    lathe_value_append (&shapes, lathe_value_ref (shape));

  return shapes;
}

/* Each colour of a Wang set becomes an auto-tile set. */
static gboolean
add_auto_sets (LatheImport *self, guint number, GError **error)
{
  g_autoptr (LatheValue) value =
    lathe_value_ref (lathe_project_find_art (self->project, LATHE_ART_TILESETS, number));
  const LatheValue *kept = lathe_value_get (value, LATHE_KEPT);
  LatheTileset tileset;

  lathe_tileset_read (&tileset, value);
  LATHE_EACH_VALUE (set, lathe_value_get (kept, "wangsets"))
    {
      const char *type = lathe_value_get_text (set, "type", "mixed");
      LatheTiling tiling = g_str_equal (type, "edge")     ? LATHE_TILING_EDGE
                           : g_str_equal (type, "corner") ? LATHE_TILING_CORNER
                                                          : LATHE_TILING_BLOB;
      gsize work = lathe_value_count (lathe_value_get (set, "wangtiles"))
                   * (1 + lathe_value_count (lathe_value_get (kept, "tiles")) / 64);

      LATHE_EACH_VALUE (color, lathe_value_get (set, "colors"))
        {
          const char *name = lathe_value_get_text (color, "name", "");
          g_autoptr (LatheValue) auto_set = NULL;

          if (!lathe_allowance_spend (&self->allowance, LATHE_COST_VALUES, work, error))
            return FALSE;

          lathe_value_set_text (&auto_set, "name",
                                *name != '\0' ? name : lathe_value_get_text (set, "name", ""));
          lathe_value_set_text (&auto_set, "kind", lathe_tiling_get_id (tiling));
          lathe_value_set (&auto_set, "shapes",
                           list_shapes (set, &tileset, tiling, (gint64) color_index + 1));
          lathe_value_set_text (lathe_value_edit (&auto_set, LATHE_KEPT), "wangset",
                                lathe_value_get_text (set, "name", ""));
          if (lathe_value_count (lathe_value_get (auto_set, "shapes")) > 0
              && !lathe_project_add_art (self->project, LATHE_ART_AUTO_SETS,
                                         g_steal_pointer (&auto_set), error))
            return FALSE;
        }
    }

  return TRUE;
}

static LatheValue *
read_tileset (LatheImport *self, const LatheValue *source, GError **error)
{
  const LatheValue *offset = lathe_value_get (source, "tileoffset");
  g_autoptr (LatheValue) foreign = lathe_map_without_own_properties (source);
  g_autoptr (LatheValue) kept = lathe_map_without (foreign, READ_KEYS " wangsets");
  g_autoptr (LatheValue) value = NULL;
  LatheTileset tileset;

  lathe_value_set_text (&value, "name", lathe_value_get_text (source, "name", ""));
  lathe_value_set_int (&value, "tile_width", MAX (1, lathe_map_get_int (source, "tilewidth", 1)));
  lathe_value_set_int (&value, "tile_height", MAX (1, lathe_map_get_int (source, "tileheight", 1)));
  lathe_map_copy_member (&value, "margin", source, "margin");
  lathe_map_copy_member (&value, "spacing", source, "spacing");
  lathe_map_copy_member (&value, "offset_x", offset, "x");
  lathe_map_copy_member (&value, "offset_y", offset, "y");
  lathe_map_copy_member (&value, "transparent", source, "transparentcolor");
  if ((lathe_value_get (source, "image") != NULL && !read_sheet (self, source, &value, error))
      || !read_tiles (self, source, &value, &kept, error))
    return NULL;

  /* A set that we exported comes back with the project's own fields. */
  LATHE_EACH_VALUE (set, lathe_value_get (source, "wangsets"))
    if (lathe_map_get_property (set, LATHE_OWN ("number")) == NULL)
      lathe_value_append (lathe_value_edit (&kept, "wangsets"), lathe_value_ref (set));

  if (g_str_equal (lathe_value_get_text (source, "tilerendersize", ""), "grid"))
    lathe_transfer_warn (
      self->transfer,
      _ (
        "The tiles of “%s” are shown at their own size, not the grid’s. The setting is kept for export."),
      lathe_value_get_text (source, "name", ""));

  lathe_tileset_read (&tileset, value);
  if (lathe_value_count (kept) > 0)
    {
      lathe_value_set_int (&kept, "columns", tileset.columns);
      lathe_value_set (&value, LATHE_KEPT, g_steal_pointer (&kept));
    }

  return g_steal_pointer (&value);
}

guint
lathe_import_add_tileset (LatheImport *self, const LatheValue *tileset, GError **error)
{
  g_autoptr (LatheValue) source = lathe_map_without (tileset, "firstgid uri");
  gint64 number = lathe_value_as_int (lathe_map_get_property (tileset, LATHE_OWN ("number")), 0);
  LatheValue *value;
  LatheValue *seen = NULL;

  LATHE_EACH_VALUE (known, self->tilesets)
    if (lathe_value_equal (lathe_value_get (known, "source"), source))
      return lathe_value_get_int (known, "number", 0);

  if ((value = read_tileset (self, source, error)) == NULL)
    return 0;

  /* Skins and auto-tile sets name a tileset by the number that it was exported with. */
  if (number > 0 && number <= LATHE_MAX_TILESET_NUMBER
      && lathe_project_find_art (self->project, LATHE_ART_TILESETS, number) == NULL)
    {
      lathe_value_set_int (&value, "number", number);
      lathe_value_append (lathe_value_edit (lathe_project_edit_fields (self->project), "tilesets"),
                          value);
    }
  else
    {
      number = lathe_project_add_art (self->project, LATHE_ART_TILESETS, value, error);
      if (number == 0 || !add_auto_sets (self, number, error))
        return 0;
    }

  lathe_value_set (&seen, "source", g_steal_pointer (&source));
  lathe_value_set_int (&seen, "number", number);
  lathe_value_append (&self->tilesets, seen);
  return number;
}
