/* The user's settings; data/ has their schema. */

#include "config.h"

#include "studio/lathe-settings.h"

#define MAX_RECENT_FILES 6

/* A build folder, and a prefix that the desktop does not search, have the schema near the program.
 */
static GSettingsSchema *
find_schema_near_program (void)
{
  static const char *const places[] = { "../share/glib-2.0/schemas", "../../data", "../data" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *home = program != NULL ? g_path_get_dirname (program) : NULL;
  GSettingsSchema *schema = NULL;

  for (gsize i = 0; home != NULL && schema == NULL && i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *folder = g_build_filename (home, places[i], NULL);
      g_autoptr (GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);

      if (source != NULL)
        schema = g_settings_schema_source_lookup (source, LATHE_APP_ID, FALSE);
    }
  return schema;
}

GSettings *
lathe_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema_near_program ();

      settings =
        schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (LATHE_APP_ID);
    }
  return settings;
}

static void
rewrite_recent (GFile *file, gboolean keep)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) before = g_settings_get_strv (lathe_settings_get (), "recent-files");
  const char *after[MAX_RECENT_FILES + 1] = { NULL };
  guint count = 0;

  if (keep)
    after[count++] = uri;
  for (char **other = before; *other != NULL && count < MAX_RECENT_FILES; other++)
    if (!g_str_equal (*other, uri))
      after[count++] = *other;
  g_settings_set_strv (lathe_settings_get (), "recent-files", after);
}

void
lathe_settings_add_recent (GFile *file)
{
  rewrite_recent (file, TRUE);
}

void
lathe_settings_remove_recent (GFile *file)
{
  rewrite_recent (file, FALSE);
}
