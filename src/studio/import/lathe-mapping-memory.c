/* Remembers the designer's choices from one import to the next: {RULES: {SECTION: {KEY: …}}}. */

#include "studio/import/lathe-mapping-memory.h"

#include "formats/lathe-json.h"
#include "formats/lathe-save.h"

static GFile *
new_file (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, "mappings.json", NULL);
}

static LatheValue *
load (void)
{
  g_autoptr (GFile) file = new_file ();
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (LatheValue) memory = bytes != NULL ? lathe_json_parse (bytes, NULL) : NULL;

  return lathe_map_without (memory, "");
}

static const LatheValue *
find (const LatheValue *mapping, const LatheMapSource *source)
{
  return lathe_value_get (lathe_value_get (mapping, source->section), source->key);
}

LatheValue *
lathe_mapping_recall (const LatheRuleSet *rules, const GPtrArray *sources)
{
  g_autoptr (LatheValue) memory = load ();
  LatheValue *mapping = NULL;

  lathe_value_set_text (&mapping, "rules", rules->id);
  for (guint i = 0; i < sources->len; i++)
    {
      const LatheMapSource *source = sources->pdata[i];
      const LatheValue *choice = find (lathe_value_get (memory, rules->id), source);

      if (choice != NULL)
        lathe_value_set (lathe_value_edit (&mapping, source->section), source->key,
                         lathe_value_ref (choice));
    }

  return mapping;
}

char *
lathe_mapping_recall_rules (const GPtrArray *sources)
{
  g_autoptr (LatheValue) memory = load ();
  const char *best = NULL;
  guint most = 1;

  /* The latest is last, and wins a tie. */
  LATHE_EACH_VALUE (mapping, memory)
    {
      guint known = 0;

      for (guint i = 0; i < sources->len; i++)
        known += find (mapping, sources->pdata[i]) != NULL;

      if (known >= most)
        {
          most = known;
          best = lathe_value_key_at (memory, mapping_index);
        }
    }

  return g_strdup (best);
}

void
lathe_mapping_remember (const LatheValue *mapping, const GPtrArray *sources)
{
  const char *rules_id = lathe_value_get_text (mapping, "rules", "");
  g_autoptr (LatheValue) memory = load ();
  LatheValue *known = lathe_map_without (lathe_value_get (memory, rules_id), "");
  g_autoptr (GFile) file = new_file ();
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GBytes) bytes = NULL;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sources->len; i++)
    {
      const LatheMapSource *source = sources->pdata[i];
      const LatheValue *choice = find (mapping, source);

      lathe_value_set (lathe_value_edit (&known, source->section), source->key,
                       choice != NULL ? lathe_value_ref (choice) : NULL);
    }

  lathe_value_set (&memory, rules_id, NULL);
  lathe_value_set (&memory, rules_id, known);
  lathe_json_append_lines (text, memory, 0);
  bytes = g_string_free_to_bytes (g_string_append_c (text, '\n'));

  /* The project holds the mapping too, so nothing is lost if this fails. */
  g_file_make_directory_with_parents (folder, NULL, NULL);
  lathe_save_bytes (file, bytes, NULL, NULL);
}
