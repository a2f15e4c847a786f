/* Tiled's .world: a list of maps, by name or by pattern, each of which is a level. */

#include <math.h>

#include "document/lathe-catalog.h"
#include "formats/exchange/lathe-export.h"
#include "formats/exchange/lathe-import.h"
#include "formats/lathe-format.h"
#include "formats/lathe-json.h"
#include "formats/tiled/lathe-tiled.h"

#define GAP 64 /* pixels between the maps of an export */
#define MAX_PATTERNS 64

static LatheFit
sniff_world (GBytes *bytes, const char *head)
{
  gboolean lists_maps = lathe_format_head_has_member (head, "fileName", NULL)
                        || lathe_format_head_has_member (head, "regexp", NULL);

  return lists_maps && lathe_format_head_has_member (head, "type", "world") ? LATHE_FIT_CERTAIN
                                                                            : LATHE_FIT_NONE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static GPtrArray *
list_folder (LatheTransfer *transfer)
{
  g_autoptr (GFile) folder = lathe_transfer_resolve (transfer, NULL, ".");
  g_autoptr (GFileEnumerator) files = g_file_enumerate_children (
    folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, transfer->cancellable, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  GFileInfo *info;

  while (files != NULL && g_file_enumerator_iterate (files, &info, NULL, NULL, NULL)
         && info != NULL)
    if (g_utf8_validate (g_file_info_get_name (info), -1, NULL))
      g_ptr_array_add (names, g_strdup (g_file_info_get_name (info)));

  g_ptr_array_sort (names, compare_names);
  return names;
}

static LatheValue *
place_match (const GMatchInfo *match,
             int group,
             const LatheValue *pattern,
             const char *multiplier,
             const char *offset)
{
  g_autofree char *digits = g_match_info_fetch (match, group);

  return lathe_map_new_number (g_ascii_strtod (digits != NULL ? digits : "", NULL)
                                 * lathe_value_get_real (pattern, multiplier, 1)
                               + lathe_value_get_real (pattern, offset, 0));
}

static gboolean
add_matches (LatheTransfer *transfer,
             const LatheValue *pattern,
             const GPtrArray *names,
             LatheValue **maps,
             GError **error)
{
  const char *source = lathe_value_get_text (pattern, "regexp", "");
  g_autofree char *bounded = g_strconcat ("(*LIMIT_MATCH=10000)", source, NULL);
  g_autoptr (GRegex) regex = g_regex_new (bounded, 0, 0, NULL);
  size_t before = lathe_value_count (*maps);

  if (regex == NULL || g_regex_get_capture_count (regex) != 2)
    return lathe_malformed (
      error, _ ("The pattern “%s” is not a regular expression with two groups"), source);

  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (GMatchInfo) match = NULL;
      LatheValue *entry = NULL;

      if (!g_regex_match (regex, names->pdata[i], 0, &match))
        continue;

      lathe_value_set_text (&entry, "fileName", names->pdata[i]);
      lathe_value_set (&entry, "x", place_match (match, 1, pattern, "multiplierX", "offsetX"));
      lathe_value_set (&entry, "y", place_match (match, 2, pattern, "multiplierY", "offsetY"));
      lathe_value_append (maps, entry);
    }

  if (lathe_value_count (*maps) == before)
    {
      transfer->lacks_neighbour = TRUE;
      lathe_transfer_warn (transfer, _ ("No map beside the world fits the pattern “%s”."), source);
    }

  return TRUE;
}

/* A map that is not there holds its place as an empty level, so that a check of the world fails. */
static void
add_missing (LatheImport *import, const char *name, const char *path, const GError *cause)
{
  g_autofree char *id = lathe_project_make_id (import->project, name);
  g_autoptr (LatheLevel) level = lathe_level_new (id, lathe_catalog_get (0)->id, 1, 1);

  lathe_transfer_warn (import->transfer, _ ("The map “%s” is an empty level: %s"), path,
                       cause->message);
  lathe_project_append_level (import->project, level);
}

static gboolean
add_map (LatheImport *import,
         LatheTiledLoader *loader,
         const LatheValue *entry,
         GHashTable *seen,
         GError **error)
{
  const char *path = lathe_value_get_text (entry, "fileName", "");
  g_autoptr (GFile) file = lathe_transfer_resolve (import->transfer, NULL, path);
  g_autoptr (LatheTransfer) named = lathe_transfer_new (file, NULL);
  g_autofree char *name = lathe_transfer_dup_stem (named);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (LatheMap) map = NULL;

  if (*path == '\0')
    return lathe_malformed (error, _ ("A map of the world has no “fileName”"));

  if (!g_hash_table_add (seen, g_file_get_uri (file)))
    return TRUE;

  bytes = lathe_allowance_load (&import->allowance, import->transfer, file, &cause);
  if (bytes == NULL && !g_error_matches (cause, LATHE_ERROR, LATHE_ERROR_TOO_BIG))
    {
      add_missing (import, name, path, cause);
      return TRUE;
    }

  if (bytes != NULL && (map = lathe_tiled_loader_read (loader, name, file, bytes, &cause)) != NULL)
    {
      lathe_value_set (&map->tree, "world", lathe_map_without (entry, "fileName width height"));
      if (lathe_import_add_map (import, map, &cause))
        return TRUE;
    }

  g_propagate_prefixed_error (error, g_steal_pointer (&cause), "%s: ", path);
  return FALSE;
}

static LatheProject *
read_world (LatheTransfer *transfer, GBytes *bytes, GError **error)
{
  g_autoptr (LatheImport) import = lathe_import_new (transfer);
  g_autoptr (LatheTiledLoader) loader = lathe_tiled_loader_new (transfer, &import->allowance);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (LatheValue) world = lathe_json_parse (bytes, error);
  const LatheValue *patterns = lathe_value_get (world, "patterns");
  g_autoptr (GPtrArray) names = patterns != NULL ? list_folder (transfer) : NULL;

  if (world == NULL)
    return NULL;

  if (patterns == NULL
      && lathe_value_get_kind (lathe_value_get (world, "maps")) != LATHE_VALUE_ARRAY)
    {
      lathe_malformed (error, _ ("A Tiled world needs “maps” or “patterns”"));
      return NULL;
    }

  if (lathe_value_count (lathe_value_get (world, "maps")) > LATHE_MAX_LEVELS
      || lathe_value_count (patterns) > MAX_PATTERNS)
    {
      g_set_error (error, LATHE_ERROR, LATHE_ERROR_TOO_BIG,
                   _ ("A world exceeds the limit of %d maps or %d patterns"), LATHE_MAX_LEVELS,
                   MAX_PATTERNS);
      return NULL;
    }

  LATHE_EACH_VALUE (pattern, patterns)
    if (!add_matches (transfer, pattern, names, lathe_value_edit (&world, "maps"), error))
      return NULL;

  LATHE_EACH_VALUE (entry, lathe_value_get (world, "maps"))
    if (!add_map (import, loader, entry, seen, error))
      return NULL;

  return lathe_import_finish (import);
}

/* Levels may have ids that differ only in what a file's name cannot hold, or in case. */
static char *
name_map (LatheExport *export, const LatheMap *map, GHashTable *taken)
{
  g_autofree char *base = lathe_export_name_file (export, map->name);
  char *name = g_strconcat (base, ".tmx", NULL);

  for (guint n = g_hash_table_size (taken) + 1;
       !g_hash_table_add (taken, g_utf8_casefold (name, -1)); n++)
    {
      g_free (name);
      name = g_strdup_printf ("%s-%u.tmx", base, n);
    }

  return name;
}

static gboolean
write_world (LatheTransfer *transfer,
             const LatheProject *project,
             GOutputStream *stream,
             GError **error)
{
  g_autoptr (LatheExport) export = lathe_export_new (transfer, project, LATHE_EDITOR_TILED);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (LatheValue) world = NULL;
  guint count = lathe_project_count_levels (project);
  guint across = (guint) ceil (sqrt (count));
  LathePoint next = { 0, 0 };
  double bottom = 0;

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (LatheMap) map = lathe_export_make_map (export, i, 1, error);
      g_autofree char *name = map != NULL ? name_map (export, map, taken) : NULL;
      g_autofree char *prefix = g_strdup_printf ("%u-", i + 1);
      GOutputStream *file;
      LatheValue *entry = NULL;
      LatheMapGrid grid;

      if (map == NULL)
        return FALSE;

      if (i > 0 && i % across == 0)
        next = (LathePoint){ 0, bottom + GAP };

      grid = lathe_map_grid_of (map->tree);
      lathe_value_set_text (&entry, "fileName", name);
      lathe_value_set (&entry, "x", lathe_map_new_number (next.x));
      lathe_value_set (&entry, "y", lathe_map_new_number (next.y));
      lathe_map_overlay (&entry, lathe_value_get (map->tree, "world"));
      lathe_value_set (
        &entry, "width",
        lathe_map_new_number (grid.step_x * lathe_map_get_int (map->tree, "width", 0)));
      lathe_value_set (
        &entry, "height",
        lathe_map_new_number (grid.step_y * lathe_map_get_int (map->tree, "height", 0)));
      next.x =
        lathe_value_get_real (entry, "x", 0) + lathe_value_get_real (entry, "width", 0) + GAP;
      bottom = MAX (bottom, lathe_value_get_real (entry, "y", 0)
                              + lathe_value_get_real (entry, "height", 0));
      lathe_value_append (lathe_value_edit (&world, "maps"), entry);

      if (!lathe_tiled_finish_map (export, map, prefix, error))
        return FALSE;

      file = lathe_transfer_create_neighbour (transfer, name, error);
      if (file == NULL || !lathe_tmx_write (transfer, map, file, error))
        return FALSE;
    }

  lathe_value_set_text (&world, "type", "world");
  lathe_json_append_lines (text, world, 0);
  g_string_append_c (text, '\n');
  return lathe_transfer_drain (transfer, text, stream, error)
         && lathe_export_write_images (export, error);
}

const LatheFormat lathe_format_tiled_world = {
  .id = "tiled_world",
  .name = N_ ("Tiled World"),
  .extensions = { "world" },
  .flags = LATHE_FORMAT_SEVERAL_FILES,
  .sniff = sniff_world,
  .read = read_world,
  .write = write_world,
  .accepts = lathe_export_accepts,
};
