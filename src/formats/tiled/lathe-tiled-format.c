/* The formats of Tiled's maps, and of the tilesets and templates that they share. */

#include "formats/exchange/lathe-export.h"
#include "formats/exchange/lathe-import.h"
#include "formats/lathe-format.h"
#include "formats/tiled/lathe-tiled.h"

/* Whether the first element of an XML text has this name. */
static gboolean
has_root (const char *head, const char *name)
{
  const char *at = head + strspn (head, " \t\r\n");

  while (at != NULL && (g_str_has_prefix (at, "<?") || g_str_has_prefix (at, "<!")))
    {
      at = strstr (at, g_str_has_prefix (at, "<!--") ? "-->" : ">");
      at = at != NULL ? strchr (at, '<') : NULL;
    }

  return at != NULL && *at == '<' && g_str_has_prefix (at + 1, name)
         && !g_ascii_isalnum (at[1 + strlen (name)]);
}

static LatheFit
sniff_tmx (GBytes *bytes, const char *head)
{
  return has_root (head, "map") ? LATHE_FIT_CERTAIN : LATHE_FIT_NONE;
}

/* Tiled sorts its keys, so "type" may come after megabytes of tiles. */
static LatheFit
sniff_tmj (GBytes *bytes, const char *head)
{
  if (lathe_format_head_has_member (head, "format", "puzzle-lathe"))
    return LATHE_FIT_NONE;

  if (lathe_format_head_has_member (head, "type", "map")
      && lathe_format_head_has_member (head, "tilewidth", NULL))
    return LATHE_FIT_CERTAIN;

  return lathe_format_head_has_member (head, "layers", NULL)
             && (lathe_format_head_has_member (head, "infinite", NULL)
                 || lathe_format_head_has_member (head, "orientation", NULL))
           ? LATHE_FIT_POSSIBLE
           : LATHE_FIT_NONE;
}

static LatheFit
sniff_tileset (GBytes *bytes, const char *head)
{
  return has_root (head, "tileset") || has_root (head, "template") ? LATHE_FIT_CERTAIN
                                                                   : LATHE_FIT_NONE;
}

static LatheProject *
read_map (LatheTransfer *transfer, GBytes *bytes, GError **error)
{
  g_autoptr (LatheImport) import = lathe_import_new (transfer);
  g_autoptr (LatheTiledLoader) loader = lathe_tiled_loader_new (transfer, &import->allowance);
  g_autofree char *name = lathe_transfer_dup_stem (transfer);
  g_autoptr (LatheMap) map = lathe_tiled_loader_read (loader, name, NULL, bytes, error);

  if (map == NULL || !lathe_import_add_map (import, map, error))
    return NULL;

  return lathe_import_finish (import);
}

static gboolean
write_map (LatheTransfer *transfer,
           const LatheProject *project,
           GOutputStream *stream,
           gboolean as_json,
           GError **error)
{
  g_autoptr (LatheExport) export = lathe_export_new (transfer, project, LATHE_EDITOR_TILED);
  g_autoptr (LatheMap) map =
    lathe_export_make_map (export, 0, lathe_project_count_levels (project), error);

  if (map == NULL || !lathe_tiled_finish_map (export, map, "", error))
    return FALSE;

  return (as_json ? lathe_tmj_write : lathe_tmx_write) (transfer, map, stream, error)
         && lathe_export_write_images (export, error);
}

static gboolean
write_tmx (LatheTransfer *transfer,
           const LatheProject *project,
           GOutputStream *stream,
           GError **error)
{
  return write_map (transfer, project, stream, FALSE, error);
}

static gboolean
write_tmj (LatheTransfer *transfer,
           const LatheProject *project,
           GOutputStream *stream,
           GError **error)
{
  return write_map (transfer, project, stream, TRUE, error);
}

const LatheFormat lathe_format_tmx = {
  .id = "tmx",
  .name = N_ ("Tiled Map"),
  .extensions = { "tmx" },
  .flags = LATHE_FORMAT_SEVERAL_FILES,
  .sniff = sniff_tmx,
  .read = read_map,
  .write = write_tmx,
  .accepts = lathe_export_accepts,
};

const LatheFormat lathe_format_tmj = {
  .id = "tmj",
  .name = N_ ("Tiled Map (JSON)"),
  .extensions = { "tmj" },
  .flags = LATHE_FORMAT_SEVERAL_FILES,
  .sniff = sniff_tmj,
  .read = read_map,
  .write = write_tmj,
  .accepts = lathe_export_accepts,
};

const LatheFormat lathe_format_tiled_tileset = {
  .id = "tiled_tileset",
  .name = N_ ("Tiled Tileset"),
  .extensions = { "tsx", "tsj" },
  .sniff = sniff_tileset,
  .read = read_map,
};
