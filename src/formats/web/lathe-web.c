/* Writes the web player's page: the files of src/player, filled with a pack and its atlas. */
#include "formats/web/lathe-web.h"

#include <string.h>

#include "formats/lathe-json.h"
#include "formats/lathe-zip-writer.h"
#include "formats/pack/lathe-pack-content.h"
#include "formats/web/lathe-png-palette.h"
#include "player/lathe-player-resources.h"
#include "render/lathe-atlas.h"

/* Pictures are drawn sharp enough for a phone unless that makes the page heavy. */
#define SHARP_FRAME_SIZE 96
#define SMALL_FRAME_SIZE 64
#define LIGHT_PACK_SIZE 230000
/* Every cell is drawn ahead of time, so a room may have the cells of a square of this side. */
#define MAX_ROOM_SIDE 512
#define DIGEST_LENGTH 16
#define MAX_NAMED_LEVELS 5

typedef struct
{
  LatheAtlas *atlas;
  LatheValue *levels;
} Page;

static GBytes *
load_part (const char *name)
{
  g_autofree char *path = g_strconcat ("/player/", name, NULL);

  return g_resource_lookup_data (lathe_player_get_resource (), path, 0, NULL);
}

/* Takes over BYTES. */
static void
set_base64 (LatheValue **object, const char *key, GBytes *bytes)
{
  g_autofree char *text =
    g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  lathe_value_set_text (object, key, text);
  g_bytes_unref (bytes);
}

static LatheValue *
draw_rooms (LatheAtlas *atlas, const LatheWorld *world)
{
  static const char *const named_by[] = { "title", "translations", NULL };
  LatheValue *rooms = NULL;

  for (guint i = 0; i < lathe_world_count_rooms (world); i++)
    {
      const LatheLevel *level = lathe_world_get_room (world, i);
      LatheValue *room = lathe_atlas_add_room (atlas, lathe_world_get_project (world), level);

      lathe_pack_copy_keys (&room, lathe_level_get_fields (level), named_by);
      lathe_value_set_text (&room, "id", lathe_level_get_id (level));
      lathe_value_set_int (&room, "width", lathe_level_get_width (level));
      lathe_value_set_int (&room, "height", lathe_level_get_height (level));
      lathe_value_append (&rooms, room);
    }
  return rooms;
}

static gboolean
add_world (const LatheWorld *world, gpointer data, GError **error)
{
  Page *self = data;
  LatheValue *entry = lathe_pack_describe_world (world);
  GBytes *flat = lathe_pack_encode_world (world, FALSE);
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, flat);

  lathe_value_set (&entry, "digest", lathe_value_new_text_sized (digest, DIGEST_LENGTH));
  set_base64 (&entry, "flat", flat);
  if (lathe_world_get_game (world) != NULL)
    lathe_value_set (&entry, "rooms", draw_rooms (self->atlas, world));
  else
    lathe_value_set_bool (&entry, "invalid", TRUE);
  lathe_value_append (&self->levels, entry);
  return TRUE;
}

static LatheValue *
describe_atlas (LatheAtlas *atlas, int frame_size)
{
  LatheValue *value = NULL;
  int columns;
  g_autoptr (GBytes) png = lathe_atlas_to_png (atlas, &columns);

  set_base64 (&value, "png", lathe_png_reduce_colours (png));
  lathe_value_set_int (&value, "columns", columns);
  lathe_value_set_int (&value, "side", frame_size);
  return value;
}

static LatheValue *
describe_pack (LatheTransfer *transfer, const LatheProject *project, int frame_size, GError **error)
{
  g_autoptr (LatheAtlas) atlas = lathe_atlas_new (frame_size, 0);
  g_autoptr (GBytes) catalogues = load_part ("catalogues.json");
  g_autoptr (LatheValue) pack = NULL;
  g_autofree char *stem = lathe_transfer_dup_stem (transfer);
  Page page = { atlas, lathe_value_new_array () };
  gboolean is_whole = lathe_pack_foreach_world (transfer, project, add_world, &page, error);

  lathe_pack_copy_keys (&pack, lathe_project_get_fields (project), lathe_pack_text_keys);
  lathe_value_set (&pack, "levels", page.levels);
  if (!is_whole)
    return NULL;

  if (*lathe_value_get_text (pack, "title", "") == '\0')
    lathe_value_set_text (&pack, "title", stem);
  lathe_value_set (&pack, "catalogues", lathe_json_parse (catalogues, NULL));
  lathe_value_set (&pack, "atlas", describe_atlas (atlas, frame_size));
  set_base64 (&pack, "wasm", load_part ("player.wasm.gz"));
  return g_steal_pointer (&pack);
}

/* JSON, gzipped, in base64: small, and no text of the designer's can be taken for markup. */
static char *
encode_pack (const LatheValue *pack)
{
  g_autofree char *json = lathe_json_to_string (pack);
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (gzip));

  g_output_stream_write_all (stream, json, strlen (json), NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_base64_encode (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
                          g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)));
}

/* Copies the template up to MARK, and TEXT in its place. What was filled in is never searched. */
static void
fill (GString *page, const char **template, const char *mark, const char *text)
{
  const char *place = strstr (*template, mark);

  g_string_append_len (page, *template, place - *template);
  g_string_append (page, text);
  *template = place + strlen (mark);
}

static GString *
make_page (LatheTransfer *transfer, const LatheProject *project, GError **error)
{
  g_autoptr (LatheValue) pack = describe_pack (transfer, project, SHARP_FRAME_SIZE, error);
  g_autoptr (GBytes) html = load_part ("page.html");
  g_autoptr (GBytes) style = load_part ("page.css");
  g_autoptr (GBytes) script = load_part ("player.js");
  g_autofree char *title = g_markup_escape_text (lathe_value_get_text (pack, "title", ""), -1);
  g_autofree char *data = pack != NULL ? encode_pack (pack) : NULL;
  const char *template = g_bytes_get_data (html, NULL);
  GString *page;

  if (data != NULL && strlen (data) > LIGHT_PACK_SIZE)
    {
      g_autoptr (LatheValue) lighter = describe_pack (transfer, project, SMALL_FRAME_SIZE, error);

      g_free (data);
      data = lighter != NULL ? encode_pack (lighter) : NULL;
    }
  if (data == NULL)
    return NULL;

  page = g_string_new (NULL);
  fill (page, &template, "@TITLE@", title);
  fill (page, &template, "@STYLE@", g_bytes_get_data (style, NULL));
  fill (page, &template, "@PACK@", data);
  fill (page, &template, "@SCRIPT@", g_bytes_get_data (script, NULL));
  return g_string_append (page, template);
}

static gboolean
write_page (LatheTransfer *transfer,
            const LatheProject *project,
            GOutputStream *stream,
            GError **error)
{
  g_autoptr (GString) page = make_page (transfer, project, error);

  return page != NULL && lathe_transfer_drain (transfer, page, stream, error);
}

static gboolean
write_zip (LatheTransfer *transfer,
           const LatheProject *project,
           GOutputStream *stream,
           GError **error)
{
  GString *page = make_page (transfer, project, error);
  g_autoptr (GBytes) bytes = page != NULL ? g_string_free_to_bytes (page) : NULL;
  g_autoptr (LatheZipWriter) zip = lathe_zip_writer_new (stream, transfer->cancellable);

  return bytes != NULL && lathe_zip_writer_add (zip, "index.html", bytes, error)
         && lathe_zip_writer_finish (zip, error);
}

/* A level of an unknown rule set is merely invalid, which is for the proof to report. */
static gboolean
accepts_project (const LatheProject *project, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint n_refused = 0;

  for (guint i = 0; i < lathe_project_count_levels (project); i++)
    {
      g_autoptr (LatheLevel) level = lathe_level_peek (lathe_project_get_level (project, i));
      const LatheRuleSet *rules = lathe_level_get_rules (level);

      if (lathe_level_get_width (level) * lathe_level_get_height (level)
          > MAX_ROOM_SIDE * MAX_ROOM_SIDE)
        {
          g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                       _ ("The level “%s” has more cells than the web player’s limit of %d×%d"),
                       lathe_level_get_id (level), MAX_ROOM_SIDE, MAX_ROOM_SIDE);
          return FALSE;
        }
      if (rules == NULL || (rules->abilities & LATHE_CAN_PLAY_ON_WEB))
        continue;
      if (++n_refused <= MAX_NAMED_LEVELS || strstr (names->str, rules->id) == NULL)
        g_string_append_printf (names, "%s%s (%s)", n_refused > 1 ? ", " : "",
                                lathe_level_get_id (level), rules->id);
    }

  if (n_refused > 0)
    g_set_error (error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED,
                 ngettext ("The web player cannot play the rule set of %u level: %s",
                           "The web player cannot play the rule sets of %u levels, such as: %s",
                           n_refused),
                 n_refused, names->str);
  return n_refused == 0;
}

char *
lathe_web_dup_iframe (const LatheProject *project, const char *name)
{
  const char *title = lathe_value_get_text (lathe_project_get_fields (project), "title", name);
  g_autofree char *url = g_uri_escape_string (name, NULL, TRUE);

  return g_markup_printf_escaped (
    "<iframe src=\"%s\" title=\"%s\" width=\"720\" height=\"600\" "
    "style=\"border: 0; max-width: 100%%\" loading=\"lazy\"></iframe>",
    url, title);
}

const LatheFormat lathe_format_web = {
  .id = "web",
  .name = N_ ("Web Page"),
  .extensions = { "html", "htm" },
  .flags = LATHE_FORMAT_FOR_PLAYERS,
  .write = write_page,
  .accepts = accepts_project,
};

const LatheFormat lathe_format_itch = {
  .id = "itch",
  .name = N_ ("Web Page in a Zip, for itch.io"),
  .extensions = { "zip" },
  .flags = LATHE_FORMAT_FOR_PLAYERS,
  .write = write_zip,
  .accepts = accepts_project,
};
