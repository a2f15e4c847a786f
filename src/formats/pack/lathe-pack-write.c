/* Writes a .lathepack: see docs/formats/pack.md. */
#include "formats/lathe-json.h"
#include "formats/lathe-zip-writer.h"
#include "formats/pack/lathe-pack-content.h"
#include "library/lathe-zip.h"
#include "render/lathe-image.h"
#include "render/lathe-render.h"

#define THUMBNAIL_WIDTH 160
#define THUMBNAIL_HEIGHT 120

typedef struct
{
  LatheZipWriter *zip;
  LatheValue *levels;
} Pack;

static GBytes *
draw_thumbnail (const LatheWorld *world)
{
  cairo_surface_t *surface =
    lathe_render_thumbnail (lathe_world_get_project (world),
                            lathe_world_get_room (world, lathe_world_get_start_room (world)),
                            THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, 0);
  GBytes *png = lathe_surface_to_png (surface);

  cairo_surface_destroy (surface);
  return png;
}

static gboolean
add_world (const LatheWorld *world, gpointer data, GError **error)
{
  Pack *self = data;
  gsize number = lathe_value_count (self->levels) + 1;
  g_autofree char *level_name = g_strdup_printf ("levels/%04zu.cbor", number);
  g_autofree char *thumbnail_name = g_strdup_printf ("thumbnails/%04zu.png", number);
  g_autoptr (GBytes) level = lathe_pack_encode_world (world, TRUE);
  g_autoptr (GBytes) thumbnail = draw_thumbnail (world);
  LatheValue *entry = lathe_pack_describe_world (world);

  lathe_value_set_text (&entry, "file", level_name);
  lathe_value_set_text (&entry, "thumbnail", thumbnail_name);
  lathe_value_append (&self->levels, entry);
  return lathe_zip_writer_add (self->zip, level_name, level, error)
         && lathe_zip_writer_add (self->zip, thumbnail_name, thumbnail, error);
}

static gboolean
add_json (LatheZipWriter *zip, const char *name, const LatheValue *value, GError **error)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  lathe_json_append_lines (text, value, 0);
  bytes = g_string_free_to_bytes (g_string_append_c (text, '\n'));
  return lathe_zip_writer_add (zip, name, bytes, error);
}

static gboolean
add_manifest (Pack *self, const LatheValue *fields, GError **error)
{
  g_autoptr (LatheValue) manifest = NULL;
  g_autoptr (LatheValue) art = NULL;
  g_autoptr (GBytes) cbor = NULL;

  lathe_value_set_text (&manifest, "format", LATHE_PACK_FORMAT);
  lathe_value_set_int (&manifest, "version", LATHE_PACK_VERSION);
  lathe_pack_copy_keys (&manifest, fields, lathe_pack_text_keys);
  lathe_pack_copy_keys (&art, fields, lathe_pack_project_art_keys);
  lathe_value_set_text (&manifest, "art", art != NULL ? "art.json" : NULL);
  lathe_value_set (&manifest, "levels", lathe_value_ref (self->levels));
  cbor = lathe_pack_encode (manifest);

  return (art == NULL || add_json (self->zip, "art.json", art, error))
         && add_json (self->zip, "manifest.json", manifest, error)
         && lathe_zip_writer_add (self->zip, "manifest.cbor", cbor, error);
}

gboolean
lathe_pack_write (LatheTransfer *transfer,
                  const LatheProject *project,
                  GOutputStream *stream,
                  GError **error)
{
  g_autoptr (LatheZipWriter) zip = lathe_zip_writer_new (stream, transfer->cancellable);
  Pack pack = { zip, lathe_value_new_array () };
  gboolean is_written = lathe_pack_foreach_world (transfer, project, add_world, &pack, error)
                        && add_manifest (&pack, lathe_project_get_fields (project), error)
                        && lathe_zip_writer_finish (zip, error);

  lathe_value_unref (pack.levels);
  return is_written;
}
