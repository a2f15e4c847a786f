/* Levels from text, and the files that tests read. */

#include "support/lathe-test.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

const char *const lathe_test_conformance_names[] = {
  "beams", "chasers", "corners", "crates", "lifts", "mixed",
  "pipes", "tempo",   "terrain", "worlds", NULL,
};

/* Apart from the product's own reader, so that tests of that reader have something to differ from.
 */
static LatheValue *
convert (JsonNode *node)
{
  LatheValue *value = NULL;

  if (JSON_NODE_HOLDS_ARRAY (node))
    {
      value = lathe_value_new_array ();
      for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
        lathe_value_append (&value,
                            convert (json_array_get_element (json_node_get_array (node), i)));
      return value;
    }
  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      g_autoptr (GList) keys = json_object_get_members (json_node_get_object (node));

      value = lathe_value_new_object ();
      for (GList *key = keys; key != NULL; key = key->next)
        lathe_value_set (&value, key->data,
                         convert (json_object_get_member (json_node_get_object (node), key->data)));
      return value;
    }

  switch (json_node_get_value_type (node))
    {
    case G_TYPE_BOOLEAN:
      return lathe_value_new_bool (json_node_get_boolean (node));
    case G_TYPE_INT64:
      return lathe_value_new_int (json_node_get_int (node));
    case G_TYPE_DOUBLE:
      return lathe_value_new_real (json_node_get_double (node));
    case G_TYPE_STRING:
      return lathe_value_new_text (json_node_get_string (node));
    default:
      return lathe_value_new_null ();
    }
}

LatheValue *
lathe_test_value (const char *json)
{
  g_autofree char *text = g_strdelimit (g_strdup (json), "'", '"');
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = json_from_string (text, &error);

  g_assert_no_error (error);
  return convert (root);
}

LatheLevel *
lathe_test_level (const char *rules_id, const char *rows, const char *objects)
{
  g_auto (GStrv) lines = g_strsplit (rows, "|", -1);
  int height = (int) g_strv_length (lines);
  int width = 0;
  LatheLevel *level;

  for (int y = 0; y < height; y++)
    width = MAX (width, (int) strlen (lines[y]));
  level = lathe_level_new ("test", rules_id, width, height);
  for (int y = 0; y < height; y++)
    for (int x = 0; lines[y][x] != '\0'; x++)
      lathe_level_set_terrain (level, LATHE_CELL (x, y), lines[y][x]);

  if (objects != NULL)
    {
      LatheValue **slot = lathe_level_edit_objects (level);

      lathe_value_unref (*slot);
      *slot = lathe_test_value (objects);
    }
  return level;
}

LatheLevel *
lathe_test_maze (const char *rows)
{
  static const char *const letters[][2] = {
    { "@+", "player" }, { "$*", "crate" }, { ".+*", "target" }, { "E", "exit" }
  };
  g_autofree char *terrain = g_strdelimit (g_strdelimit (g_strdup (rows), "@+$*E ", '.'), "_", ' ');
  LatheLevel *level = lathe_test_level ("maze", terrain, NULL);
  LatheCell cell = { 0, 0 };

  for (const char *at = rows; *at != '\0'; at++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (letters); i++)
        if (strchr (letters[i][0], *at) != NULL)
          lathe_value_append (lathe_level_edit_objects (level),
                              lathe_object_new (letters[i][1], cell));
      cell = *at == '|' ? LATHE_CELL (0, cell.y + 1) : LATHE_CELL (cell.x + 1, cell.y);
    }
  return level;
}

LatheProject *
lathe_test_project (const LatheLevel *level)
{
  LatheProject *project = lathe_project_new ();

  lathe_project_append_level (project, level);
  return project;
}

char *
lathe_test_source_path (const char *relative)
{
  const char *source = g_getenv ("LATHE_SOURCE");

  return g_build_filename (source != NULL ? source : ".", relative, NULL);
}

char *
lathe_test_shared_path (const char *relative)
{
  g_autofree char *shared = lathe_test_source_path ("../shared");
  g_autofree char *path = g_build_filename (shared, relative, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  g_test_skip_printf ("%s is absent", path);
  return NULL;
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder =
    g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

static void
remove_folder (gpointer data)
{
  char **folder = data;

  remove_tree (*folder);
  g_clear_pointer (folder, g_free);
}

const char *
lathe_test_get_folder (void)
{
  static char *folder;

  if (folder == NULL)
    {
      folder = g_dir_make_tmp ("lathe-test-XXXXXX", NULL);
      g_test_queue_destroy (remove_folder, &folder);
    }
  return folder;
}

LatheValue *
lathe_test_conformance_answers (const char *name)
{
  g_autofree char *relative = g_strdup_printf ("tests/conformance/%s.answers.jsonl", name);
  g_autofree char *path = lathe_test_source_path (relative);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  LatheValue *answers = lathe_value_new_array ();

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (g_strstrip (text), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    lathe_value_append (&answers, lathe_test_value (*line));
  return answers;
}
