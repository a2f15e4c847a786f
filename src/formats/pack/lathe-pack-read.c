/* Opens a .lathepack as a project again. */
#include <string.h>

#include "core/flat/lathe-cbor.h"
#include "formats/art/lathe-art-file.h"
#include "formats/lathe-json.h"
#include "formats/pack/lathe-pack-content.h"
#include "formats/project/lathe-project-file-private.h"
#include "library/lathe-zip.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LatheZip, lathe_zip_clear)

typedef struct
{
  const LatheZip *zip;
  LatheProject *project;
  guint64 size; /* of the levels so far: a manifest could name one file many times */
  guint64 art_size;
} Pack;

static gboolean
refuse (GError **error, const char *name, const char *cause)
{
  g_set_error (error, LATHE_ERROR, LATHE_ERROR_MALFORMED, "%s: %s", name, cause);
  return FALSE;
}

static gboolean
unzip (LatheZip *zip, GBytes *bytes, GError **error)
{
  switch (lathe_zip_read (zip, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
    {
    case LATHE_ZIP_OK:
      return TRUE;
    case LATHE_ZIP_TOO_BIG:
      return lathe_format_check_unpacked_size (G_MAXUINT64, error);
    case LATHE_ZIP_TOO_MANY:
      return lathe_format_check_level_count (G_MAXSIZE, error);
    default:
      if (zip->broken_name != NULL)
        {
          g_autofree char *name = g_utf8_make_valid (zip->broken_name, -1);

          return refuse (error, name, _ ("This part of the pack is damaged"));
        }
      g_set_error_literal (
        error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
        _ (
          "The pack’s list of contents is missing or damaged: the file was cut off, or is no zip"));
      return FALSE;
    }
}

static const LatheZipEntry *
find_part (const Pack *self, const char *name, GError **error)
{
  const LatheZipEntry *entry = lathe_zip_find (self->zip, name);

  if (entry == NULL)
    refuse (error, name, _ ("This part of the pack is missing"));
  return entry;
}

static LatheValue *
read_json (const Pack *self, const char *name, GError **error)
{
  const LatheZipEntry *entry = find_part (self, name, error);
  g_autoptr (GBytes) bytes = entry != NULL ? g_bytes_new_static (entry->data, entry->size) : NULL;
  LatheValue *value = bytes != NULL ? lathe_json_parse (bytes, error) : NULL;

  if (value == NULL && entry != NULL)
    g_prefix_error (error, "%s: ", name);
  return value;
}

static gboolean
check_manifest (const LatheValue *manifest, GError **error)
{
  const LatheValue *levels = lathe_value_get (manifest, "levels");
  gint64 version = lathe_value_get_int (manifest, "version", 0);
  gboolean is_pack = g_str_equal (lathe_value_get_text (manifest, "format", ""), LATHE_PACK_FORMAT);

  if (is_pack && version > LATHE_PACK_VERSION)
    {
      g_set_error (
        error, LATHE_ERROR, LATHE_ERROR_TOO_NEW,
        _ (
          "The file is from a newer version of Puzzle Lathe; this one reads files up to version %d"),
        LATHE_PACK_VERSION);
      return FALSE;
    }
  if (!is_pack || version < 1 || lathe_value_get_kind (levels) != LATHE_VALUE_ARRAY)
    return refuse (error, "manifest.json", _ ("This is not the manifest of a pack"));
  return lathe_format_check_level_count (lathe_value_count (levels), error);
}

static gboolean
check_rows (const LatheValue *rows, GError **error)
{
  gsize side = lathe_value_count (rows);

  for (gsize y = 0; y < lathe_value_count (rows); y++)
    side = MAX (side, strlen (lathe_value_as_text (lathe_value_at (rows, y), "")));
  return lathe_format_check_side (side, error);
}

/* A flat level holds a designer's own type as the type that it behaves as. */
static void
restore_custom_types (LatheValue **room)
{
  for (gsize i = 0; i < lathe_value_count (lathe_value_get (*room, "objects")); i++)
    {
      const LatheValue *object = lathe_value_at (lathe_value_get (*room, "objects"), i);
      const LatheValue *own_type = lathe_value_get (object, "x-type");

      if (own_type != NULL)
        {
          LatheValue **slot = lathe_value_edit_at (lathe_value_edit (room, "objects"), i);

          lathe_value_set (slot, "type", lathe_value_ref (own_type));
          lathe_value_set (slot, "x-type", NULL);
        }
    }
}

/* Rooms are kept as text until they are needed, which takes a twentieth of the memory. */
static gboolean
add_room (Pack *self, const LatheValue *entry, const LatheValue *world, gsize index, GError **error)
{
  const LatheValue *rooms = lathe_value_get (world, "rooms");
  g_autoptr (LatheValue) room = lathe_value_ref (lathe_value_at (rooms, index));
  g_autofree char *id = g_strdup (lathe_value_get_text (room, "id", ""));
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GBytes) source = NULL;
  g_autoptr (LatheLevel) level = NULL;
  LatheJsonSpan all;

  if (!check_rows (lathe_value_get (room, "terrain"), error)
      || !lathe_format_check_level_count (lathe_project_count_levels (self->project) + 1, error))
    return FALSE;

  lathe_value_set_text (&room, "rules", lathe_value_get_text (world, "rules", NULL));
  if (g_str_equal (id, lathe_value_get_text (entry, "id", "")))
    lathe_value_set_text (&room, "solution", lathe_value_get_text (entry, "solution", NULL));
  restore_custom_types (&room);

  lathe_json_append (text, room);
  self->size += text->len;
  source = g_bytes_new (text->str, text->len);
  if (!g_utf8_validate_len (text->str, text->len, NULL) || !lathe_json_scan (source, &all, NULL))
    {
      g_set_error_literal (error, LATHE_ERROR, LATHE_ERROR_MALFORMED,
                           _ ("This part of the pack is damaged"));
      return FALSE;
    }

  level = lathe_level_new_lazy (id, lathe_value_count (rooms) > 1, source, lathe_level_parse_json);
  lathe_project_append_level (self->project, level);
  return lathe_format_check_unpacked_size (self->size, error)
         && lathe_art_measure_level (all, &self->art_size, error);
}

static gboolean
add_world (Pack *self, const LatheValue *entry, GError **error)
{
  const char *name = lathe_value_get_text (entry, "file", "");
  const LatheZipEntry *file = find_part (self, name, error);
  g_autoptr (LatheValue) world = file != NULL ? lathe_cbor_read (file->data, file->size) : NULL;
  gsize n_rooms = lathe_value_count (lathe_value_get (world, "rooms"));
  g_autofree char *tables = lathe_json_to_string (lathe_value_get (world, "tables"));

  if (file == NULL)
    return FALSE;
  if (n_rooms == 0 || !g_utf8_validate (tables, -1, NULL))
    return refuse (error, name, _ ("This part of the pack is damaged"));

  lathe_project_adopt_tables (self->project, lathe_value_get (world, "tables"));
  for (gsize i = 0; i < n_rooms; i++)
    if (!add_room (self, entry, world, i, error))
      {
        g_prefix_error (error, "%s: ", name);
        return FALSE;
      }
  return TRUE;
}

static LatheProject *
read_pack (LatheTransfer *transfer, GBytes *bytes, GError **error)
{
  g_auto (LatheZip) zip = { 0 };
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheValue) manifest = NULL;
  g_autoptr (LatheValue) art = NULL;
  Pack pack = { &zip, project };
  const LatheValue *levels;
  const char *art_name;

  if (!unzip (&zip, bytes, error) || (manifest = read_json (&pack, "manifest.json", error)) == NULL
      || !check_manifest (manifest, error))
    return NULL;

  art_name = lathe_value_get_text (manifest, "art", NULL);
  if (art_name != NULL && (art = read_json (&pack, art_name, error)) == NULL)
    return NULL;

  lathe_pack_copy_keys (lathe_project_edit_fields (project), manifest, lathe_pack_text_keys);
  lathe_pack_copy_keys (lathe_project_edit_fields (project), art, lathe_pack_project_art_keys);

  levels = lathe_value_get (manifest, "levels");
  for (gsize i = 0; i < lathe_value_count (levels); i++)
    if (!lathe_transfer_advance (transfer, i, lathe_value_count (levels), error)
        || !add_world (&pack, lathe_value_at (levels, i), error))
      return NULL;
  return g_steal_pointer (&project);
}

static LatheFit
sniff_pack (GBytes *bytes, const char *head)
{
  return g_bytes_get_size (bytes) >= 4 && memcmp (g_bytes_get_data (bytes, NULL), "PK\3\4", 4) == 0
           ? LATHE_FIT_POSSIBLE
           : LATHE_FIT_NONE;
}

const LatheFormat lathe_format_pack = {
  .id = "pack",
  .name = N_ ("Puzzle Lathe Pack"),
  .extensions = { "lathepack" },
  .flags = LATHE_FORMAT_FOR_PLAYERS,
  .sniff = sniff_pack,
  .read = read_pack,
  .write = lathe_pack_write,
};
