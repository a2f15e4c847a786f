/* What a project file keeps, and how it is laid out. */
#include <string.h>

#include "document/lathe-catalog.h"
#include "formats/lathe-json.h"
#include "formats/project/lathe-project-file.h"
#include "formats/web/lathe-web.h"
#include "support/lathe-test.h"

static const char beat[] = "{\n"
                           "  'format': 'puzzle-lathe',\n"
                           "  'version': 1,\n"
                           "  'title': 'First steps',\n"
                           "  'studio': {'seed': 18446744073709551615},\n"
                           "  'levels': [\n"
                           "    {\n"
                           "      'id': 'beat',\n"
                           "      'title': 'Mind the beat',\n"
                           "      'rules': 'maze',\n"
                           "      'settings': {'allow_wait': true},\n"
                           "      'mood': [1, 2.5, null],\n"
                           "      'terrain': [\n"
                           "        '#######',\n"
                           "        '#.....#',\n"
                           "        '#######'\n"
                           "      ],\n"
                           "      'objects': [\n"
                           "        {'type': 'player', 'x': 1, 'y': 1, 'tags': ['a', 'b']},\n"
                           "        {'type': 'exit', 'x': 5, 'y': 1}\n"
                           "      ]\n"
                           "    }\n"
                           "  ]\n"
                           "}\n";

static char *
dup_json (const char *quoted)
{
  return g_strdelimit (g_strdup (quoted), "'", '"');
}

static LatheProject *
read_text (const char *quoted)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (dup_json (quoted), strlen (quoted));
  g_autoptr (GError) error = NULL;
  LatheProject *project = lathe_project_new_from_bytes (bytes, &error);

  g_assert_no_error (error);
  return project;
}

static LatheProject *
read_levels (const char *levels)
{
  g_autofree char *text =
    g_strconcat ("{'levels': [", levels, "], 'version': 1, 'format': 'puzzle-lathe'}", NULL);

  return read_text (text);
}

static char *
write_text (const LatheProject *project)
{
  g_autoptr (GBytes) bytes = lathe_project_to_bytes (project);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_layout (void)
{
  g_autoptr (LatheProject) project = read_text (beat);
  g_autoptr (LatheLevel) edited = lathe_level_copy (lathe_project_get_level (project, 0));
  g_autofree char *original = dup_json (beat);
  g_autoptr (GString) expected = g_string_new (original);
  g_autofree char *written = write_text (project);
  g_autofree char *rewritten = NULL;

  g_assert_cmpstr (written, ==, original);

  lathe_level_set_terrain (edited, LATHE_CELL (3, 1), '~');
  lathe_project_replace_level (project, 0, edited);
  rewritten = write_text (project);
  g_string_replace (expected, "#.....#", "#..~..#", 1);
  g_assert_cmpstr (rewritten, ==, expected->str);
}

static void
test_short_rows (void)
{
  g_autoptr (LatheProject) project =
    read_levels ("{'rules': 'maze', 'terrain': ['.', '#..'], 'heights': ['', '#3']}");
  g_autoptr (LatheValue) value = lathe_level_to_value (lathe_project_get_level (project, 0));
  g_autoptr (LatheValue) expected = lathe_test_value (
    "{'id': 'level-1', 'rules': 'maze', 'terrain': ['.  ', '#..'], 'heights': ['111', '131'], 'objects': []}");

  g_assert_true (lathe_value_equal (value, expected));
}

static void
test_damaged_levels (void)
{
  static const char *const damaged[] = {
    "17",
    "{'id': 'bad',   'rules': 'maze', 'terrain': 5, 'big': 1e999}",
    "{'id': 'bad', 'rules': 'maze', 'terrain': ['.', 2]}",
    "{'id': 'bad', 'rules': 'maze', 'terrain': ['.é']}",
    "{'id': 'bad', 'rules': 'maze', 'terrain': []}",
    "{'id': 'bad', 'rules': 'maze', 'terrain': ['.'], 'heights': ['0']}",
    "{'id': 'bad', 'rules': 'maze', 'terrain': ['.'], 'objects': {}}",
    "{'id': 'bad', 'rules': 'maze', 'terrain': ['.'], 'art': 'none'}",
    "{'id': 'bad', 'terrain': ['.']}",
    "{'id': 7, 'rules': 'maze', 'terrain': ['.']}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      g_autofree char *levels =
        g_strconcat (damaged[i],
                     ", {'id': 'good', 'rules': 'maze', 'terrain': ['..'], 'objects': "
                     "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'exit', 'x': 1, 'y': 0}]}",
                     NULL);
      g_autoptr (LatheProject) project = read_levels (levels);
      g_autoptr (LatheWorld) bad = lathe_world_new (project, 0);
      g_autoptr (LatheWorld) good = lathe_world_new (project, 1);
      g_autofree char *written = write_text (project);
      g_autofree char *source = dup_json (damaged[i]);

      g_assert_null (lathe_world_get_game (bad));
      g_assert_nonnull (lathe_world_get_game (good));
      g_assert_nonnull (strstr (written, source));
    }
}

static void
test_renamed_damaged_level (void)
{
  g_autoptr (LatheProject) project = read_levels ("{'terrain': 5,  'id': 'old'}");
  g_autofree char *written = NULL;

  lathe_project_rename_level (project, 0, "new");
  written = write_text (project);
  g_assert_nonnull (strstr (written, "{\"terrain\": 5,  \"id\": \"new\"}"));
}

static void
test_links_of_lazy_levels (void)
{
  g_autoptr (LatheProject) project = read_text (
    "{'format': 'puzzle-lathe', 'version': 1, 'levels': ["
    "{'id': 'a', 'rules': 'maze', 'terrain': ['.']},"
    "{'id': 'b', 'rules': 'maze', 'terrain': ['.'], 'objects': [{'type': 'passage', 't\\u006f': 'a'}]},"
    "{'id': 'c', 'rules': 'maze', 'terrain': ['.'], 'objects': [{'type': 'x-stairs'}]},"
    "{'id': 'd', 'rules': 'maze', 'terrain': ['.']}],"
    "'object_types': [{'id': 'x-stairs', 'behaves_as': 'passage', 'defaults': {'to': 'a'}}]}");
  g_autoptr (GArray) rooms = NULL;

  g_assert_false (lathe_level_may_link (lathe_project_get_level (project, 3)));
  rooms = lathe_project_list_rooms (project, 0);
  g_assert_cmpuint (rooms->len, ==, 3);
}

static void
test_other_rule_set (void)
{
  g_autoptr (LatheLevel) level = lathe_level_new_starter ("race", &lathe_rule_set_dice, NULL);
  g_autoptr (LatheProject) project = lathe_test_project (level);
  g_autoptr (GBytes) bytes = lathe_project_to_bytes (project);
  g_autoptr (LatheProject) again = lathe_project_new_from_bytes (bytes, NULL);
  g_autoptr (LatheWorld) world = lathe_world_new (again, 0);
  g_autoptr (GError) error = NULL;

  g_assert_true (lathe_level_equal (level, lathe_project_get_level (again, 0)));
  g_assert_nonnull (lathe_world_get_game (world));

  g_assert_false (lathe_format_find ("web")->accepts (again, &error));
  g_assert_nonnull (strstr (error->message, "race (dice)"));
}

static void
test_iframe (void)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autofree char *snippet = NULL;

  lathe_project_set_field (project, "title", lathe_value_new_text ("\"><b>"));
  snippet = lathe_web_dup_iframe (project, "my #1.html");
  g_assert_true (
    g_str_has_prefix (snippet, "<iframe src=\"my%20%231.html\" title=\"&quot;&gt;&lt;b&gt;\" "));
}

static void
test_conformance_files (void)
{
  for (guint i = 0; lathe_test_conformance_names[i] != NULL; i++)
    {
      g_autofree char *name =
        g_strdup_printf ("tests/conformance/%s.lathe", lathe_test_conformance_names[i]);
      g_autofree char *path = lathe_test_source_path (name);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (LatheProject) project = lathe_project_load (file, NULL, NULL);
      g_autoptr (GBytes) bytes = lathe_project_to_bytes (project);
      g_autoptr (LatheProject) again = lathe_project_new_from_bytes (bytes, NULL);
      g_autoptr (GBytes) bytes_again = lathe_project_to_bytes (again);

      g_assert_true (g_bytes_equal (bytes, bytes_again));
      for (guint k = 0; k < lathe_project_count_levels (project); k++)
        g_assert_true (lathe_level_equal (lathe_project_get_level (project, k),
                                          lathe_project_get_level (again, k)));
    }
}

static LatheLevel *
new_random_room (GRand *random, guint number)
{
  g_autofree char *id =
    g_strdup_printf ("room-%u", g_rand_int_range (random, 0, 8) > 0 ? number : 0);
  g_autofree char *to = g_strdup_printf ("room-%d", g_rand_int_range (random, 0, 4));
  LatheLevel *level =
    lathe_level_new (id, g_rand_int_range (random, 0, 6) > 0 ? "maze" : "pipes", 1, 1);
  LatheValue *object =
    lathe_object_new (g_rand_boolean (random) ? "passage" : "crate", LATHE_CELL (0, 0));

  lathe_value_set_text (&object, "to", to);
  lathe_value_append (lathe_level_edit_objects (level), object);
  return level;
}

static void
test_edits_keep_worlds_current (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (LatheProject) project = lathe_project_new ();

  for (guint step = 0; step < 2000; step++)
    {
      g_autoptr (LatheProject) before = g_steal_pointer (&project);
      g_autoptr (LatheProject) afresh = lathe_project_new ();
      g_autoptr (LatheLevel) level = new_random_room (random, step % 4);

      project = lathe_project_copy (before);
      if (step < 4)
        lathe_project_append_level (project, level);
      else
        lathe_project_replace_level (project, step % 4, level);

      for (guint i = 0; i < lathe_project_count_levels (project); i++)
        lathe_project_append_level (afresh, lathe_project_get_level (project, i));
      for (guint i = 0; i < lathe_project_count_levels (project); i++)
        {
          g_autoptr (GArray) rooms = lathe_project_list_rooms (project, i);
          g_autoptr (GArray) truth = lathe_project_list_rooms (afresh, i);

          g_assert_cmpmem (rooms->data, rooms->len * sizeof (guint), truth->data,
                           truth->len * sizeof (guint));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  lathe_catalog_add (&lathe_rule_set_dice);
  g_test_add_func ("/project-file/layout", test_layout);
  g_test_add_func ("/project-file/short-rows", test_short_rows);
  g_test_add_func ("/project-file/damaged-levels", test_damaged_levels);
  g_test_add_func ("/project-file/renamed-damaged-level", test_renamed_damaged_level);
  g_test_add_func ("/project-file/links-of-lazy-levels", test_links_of_lazy_levels);
  g_test_add_func ("/project-file/other-rule-set", test_other_rule_set);
  g_test_add_func ("/project-file/iframe", test_iframe);
  g_test_add_func ("/project-file/conformance-files", test_conformance_files);
  g_test_add_func ("/project/edits-keep-worlds-current", test_edits_keep_worlds_current);
  return g_test_run ();
}
