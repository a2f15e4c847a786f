/* Sokoban collections, as people really save them. */
#include <string.h>

#include "formats/sokoban/lathe-sokoban.h"
#include "support/lathe-test.h"

#define BOARD "#####\n#@$.#\n#####\n"

static LatheProject *
read_text (const char *text)
{
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (NULL, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  LatheProject *project = lathe_transfer_read_bytes (transfer, bytes, &error);

  g_assert_no_error (error);
  return project;
}

static const char *
get_text (const LatheProject *project, guint index, const char *key)
{
  return lathe_value_as_text (lathe_level_get_field (lathe_project_get_level (project, index), key),
                              NULL);
}

static void
test_spellings (void)
{
  const char *plain = "  ####\n###  #\n#+$* #\n######\n";
  static const char *const spellings[] = {
    "  ####\r\n###  #\r\n#+$* #\r\n######",
    "  ####\r###  #\r#+$* #\r######\r",
    "\xef\xbb\xbf--####\n###__#\n#PbB-#\n######\n",
    "2-4#|3#2-#|#+$*-#|6#\n",
    "--2(2#)|\n3#--#|#+$*-#|\n2(3(#))",
    "\t  ####  \n\t###  #\n\t#+$* #\n\t######\n",
    "\xc2\xa0 ####\n###\xc2\xa0\xc2\xa0#\n#+$* #\n######\n",
    "##########\n# My set #\n##########\n\nLevel #1, caf\xe9\n# 1.\n  ####\n###  #\n#+$* #\n######\n-----\n# 2 is next\n",
    "<SokobanLevels><Level><L>  ####</L><L>###  #</L><L>#+$* #</L><L>6#</L></Level></SokobanLevels>",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (LatheProject) project = read_text (spellings[i]);
      const LatheLevel *level = lathe_project_get_level (project, 0);
      g_autofree char *board = lathe_sokoban_print_level (level, NULL);

      g_assert_cmpuint (lathe_project_count_levels (project), ==, 1);
      g_assert_cmpstr (board, ==, plain);
      g_assert_cmpint ((guchar) lathe_level_get_terrain (level, LATHE_CELL (1, 0)), ==, ' ');
      g_assert_cmpint ((guchar) lathe_level_get_terrain (level, LATHE_CELL (3, 1)), ==, '.');
    }
}

static void
test_titles (void)
{
  static const char *const styles[] = {
    "; A\n\n" BOARD "\n; B\n\n" BOARD,
    "Set\nAuthor: Ann\n\nA\n" BOARD "B\n" BOARD,
    "Title: Set\n\n" BOARD "Title: A\n\n" BOARD "TITLE:B\n",
    "Title: Set\n\nTitle: A\nAuthor: Ann\n\n" BOARD "\nTitle: B\nAuthor: Ann\n\n" BOARD,
    BOARD "; A\n\n" BOARD "; B\n",
    "1\n\n" BOARD "\nTitle: A\n\n2\n\n" BOARD "\nTitle: B\n",
    "A\n" BOARD "\nSolution\nR\n\nB\n" BOARD,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (LatheProject) project = read_text (styles[i]);

      g_assert_cmpuint (lathe_project_count_levels (project), ==, 2);
      g_assert_cmpstr (get_text (project, 0, "title"), ==, "A");
      g_assert_cmpstr (get_text (project, 1, "title"), ==, "B");
    }
}

static void
test_xml_texts (void)
{
  g_autoptr (LatheProject) project = read_text (
    "<?xml version='1.0' encoding='utf-16'?><SokobanLevels><Title>Caf\xe9</Title><Description>A &lt; B</Description>"
    "<LevelCollection Copyright='Ann'><Level Id='Q &amp; A' Copyright='Bo'><L>#####</L><L><![CDATA[#@$.#]]></L>"
    "<L>#####</L></Level><Level Id='Empty'/></LevelCollection></SokobanLevels>");
  g_autoptr (LatheValue) expected =
    lathe_test_value ("{'title': 'Café', 'author': 'Ann', 'comment': 'A < B'}");

  g_assert_true (lathe_value_equal (lathe_project_get_fields (project), expected));
  g_assert_cmpstr (get_text (project, 0, "title"), ==, "Q & A");
  g_assert_cmpstr (get_text (project, 0, "author"), ==, "Bo");
  g_assert_cmpint (lathe_level_get_height (lathe_project_get_level (project, 0)), ==, 3);
  g_assert_cmpstr (get_text (project, 1, "title"), ==, "Empty");
}

static void
test_solutions (void)
{
  g_autoptr (LatheProject) project = read_text (
    "########\n#@ $  .#\n########\nSolution\nrR\n\nSolution\nrlrRRR\n\nBest solution 4/3\nr3\nR\n\n" BOARD
    "Solution: l\n");

  g_assert_cmpstr (get_text (project, 0, "solution"), ==, "RRRR");
  g_assert_null (get_text (project, 1, "solution"));
  g_assert_cmpstr (get_text (project, 1, "comment"), ==, "Solution: l");
}

static void
test_round_trip (void)
{
  const char *text =
    "Title: Café\nAuthor: Ann\n; First\n;\n; #####\n\n; One\n\n######\n#@ $.#\n######\n"
    "Title: One\nAuthor: Bo\n; A #1 level\n\nSolution\nrR\n\n; Two: more\n\n" BOARD
    "Title: Two: more\n";
  g_autoptr (LatheProject) project = read_text (text);
  g_autoptr (LatheTransfer) transfer = lathe_transfer_new (NULL, NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *written = NULL;

  transfer->format = lathe_format_find ("sokoban");
  bytes = lathe_transfer_write_bytes (transfer, project, NULL);
  written = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_assert_cmpstr (written, ==, text);
}

static void
test_export (void)
{
  g_autoptr (LatheLevel) open = lathe_test_maze ("@$.|_ _");
  g_autofree char *board = lathe_sokoban_print_level (open, NULL);
  static const char *const beyond[] = { "@~$.", "@ E" };

  g_assert_cmpstr (board, ==, " ###\n#@$.#\n # #\n  #\n");

  for (gsize i = 0; i < G_N_ELEMENTS (beyond); i++)
    {
      g_autoptr (LatheLevel) level = lathe_test_maze (beyond[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (lathe_sokoban_print_level (level, &error));
      g_assert_error (error, LATHE_ERROR, LATHE_ERROR_UNSUPPORTED);
    }
}

static void
test_paste (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LatheLevel) level = lathe_sokoban_parse_level (
    "Try my #1!\n\nTiny\n" BOARD "Author: Ann\n\nNext\n" BOARD, "new", NULL);

  g_assert_cmpstr (lathe_level_get_id (level), ==, "new");
  g_assert_cmpstr (lathe_level_get_title (level), ==, "Tiny");
  g_assert_cmpuint (lathe_value_count (lathe_level_get_objects (level)), ==, 3);
  g_assert_null (lathe_level_get_field (level, "comment"));

  g_assert_null (lathe_sokoban_parse_level ("## A heading ##\n#####\n# 1.\n", "new", &error));
  g_assert_error (error, LATHE_ERROR, LATHE_ERROR_MALFORMED);
}

static void
test_published_collections (void)
{
  static const struct
  {
    const char *name;
    guint n_levels;
    gboolean are_valid;
  } collections[] = {
    { "Microban.txt", 155, TRUE },          { "Sasquatch.txt", 50, TRUE },
    { "XSokoban_90.xsb", 90, TRUE },        { "Microban_III.slc", 101, TRUE },
    { "boxoban-hard-000.txt", 1000, TRUE }, { "JSoko-Parsing.sok", 12, FALSE },
  };
  g_autofree char *folder = lathe_test_shared_path ("data/sokoban");

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (collections); i++)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, collections[i].name, NULL);
      g_autoptr (LatheProject) project = lathe_project_load (file, NULL, NULL);

      g_assert_cmpuint (lathe_project_count_levels (project), ==, collections[i].n_levels);
      for (guint k = 0; collections[i].are_valid && k < collections[i].n_levels; k++)
        {
          g_autoptr (LatheWorld) world = lathe_world_new (project, k);

          g_assert_nonnull (lathe_world_get_game (world));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sokoban/spellings", test_spellings);
  g_test_add_func ("/sokoban/titles", test_titles);
  g_test_add_func ("/sokoban/xml-texts", test_xml_texts);
  g_test_add_func ("/sokoban/solutions", test_solutions);
  g_test_add_func ("/sokoban/round-trip", test_round_trip);
  g_test_add_func ("/sokoban/export", test_export);
  g_test_add_func ("/sokoban/paste", test_paste);
  g_test_add_func ("/sokoban/published-collections", test_published_collections);
  return g_test_run ();
}
