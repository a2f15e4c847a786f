/* The sample campaign's balance, the names of items, and edits to the tables. */

#include "document/editing/lathe-table-rows.h"
#include "formats/lathe-format.h"
#include "solve/simulate/lathe-simulate.h"
#include "studio/expedition/lathe-expedition-words.h"
#include "support/lathe-test.h"

#define RULES (&lathe_rule_set_expedition)
#define TABLE(id) (&lathe_expedition_schema.tables[LATHE_TABLE_##id])

static LatheProject *
load_sample (void)
{
  g_autofree char *path = lathe_test_source_path ("data/samples/the-long-road-north.lathe");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  LatheProject *project = lathe_project_load (file, NULL, &error);

  g_assert_no_error (error);
  return project;
}

static void
test_bot_wins_sometimes (void)
{
  g_autoptr (LatheProject) project = load_sample ();
  g_autoptr (LatheWorld) world = lathe_world_new (project, 0);
  g_autoptr (LatheValue) shipped = lathe_expedition_new_tables ();
  g_autoptr (LatheBalance) balance =
    lathe_simulate (world, &(LatheSimulation){ 60, 1, 1 }, NULL, NULL);
  gint64 wins =
    lathe_value_as_int (lathe_value_at (lathe_value_get (balance->fields, "wins"), 0), 0);

  g_assert_true (lathe_value_equal (shipped, lathe_project_get_field (project, "tables")));
  g_assert_cmpuint (lathe_world_count_rooms (world), ==, 12);
  g_assert_cmpstr (
    g_array_index (((LatheChart *) balance->charts->pdata[1])->bars, LatheBar, 0).label, ==,
    "The Forest Gate");
  g_assert_cmpint (wins, >=, 15);
  g_assert_cmpint (wins, <=, 42);
}

static guint8
find (const LatheProject *project, const LatheTable *table, const char *id)
{
  return (guint8) (lathe_table_find_row (lathe_project_get_rows (project, table), id) + 1);
}

static void
test_item_names (void)
{
  static const char *const cases[][3] = {
    { "en", "Sword of the Ox", "Burning Sword of the Ox" },
    { "fr", "Épée du bœuf", "Épée de braise du bœuf" },
    { "ko", "황소의 검", "황소의 불타는 검" },
    /* The tables have no Spanish, so its word order must not be used either. */
    { "es", "Sword of the Ox", "Burning Sword of the Ox" },
  };
  g_autoptr (LatheProject) project = load_sample ();
  g_autoptr (LatheWorld) world = lathe_world_new (project, 0);
  const LatheTables *tables = &LATHE_EXPEDITION (lathe_world_get_game (world))->tables;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int rarity = LATHE_RARITY_RARE; rarity <= LATHE_RARITY_LEGENDARY; rarity++)
      {
        LatheItem item = { find (project, TABLE (ITEMS), "sword"), (guint8) rarity,
                           rarity == LATHE_RARITY_RARE ? 0
                                                       : find (project, TABLE (AFFIXES), "burning"),
                           find (project, TABLE (AFFIXES), "ox") };
        g_autofree char *name =
          lathe_item_dup_name (tables, item, (const char *const[]){ cases[i][0], NULL });

        g_assert_cmpstr (name, ==, cases[i][rarity]);
      }
}

/* With every row under another id, the stored run must still win. */
static void
test_renaming_keeps_the_game (void)
{
  g_autoptr (LatheProject) project = load_sample ();
  g_autoptr (LatheLevel) spare =
    lathe_test_level ("expedition", ".", "[{'type': 'boss', 'enemies': ['wolf', 'wolf']}]");
  g_autoptr (LatheValue) mended =
    lathe_test_value ("[{'type': 'boss', 'enemies': ['enemies-2', 'enemies-2']}]");
  g_autoptr (LatheWorld) world = NULL;
  g_auto (LatheMoves) moves = { 0 };

  lathe_project_append_level (project, spare);
  g_assert_false (lathe_project_rename_row (project, RULES, TABLE (SKILLS), 0, "arrow"));
  g_assert_false (lathe_project_rename_row (project, RULES, TABLE (SKILLS), 0, ""));
  LATHE_EACH (table, lathe_expedition_schema.tables)
    for (guint i = 0; i < lathe_value_count (lathe_project_get_rows (project, table)); i++)
      {
        g_autofree char *id = g_strdup_printf ("%s-%u", table->id, i);

        g_assert_true (lathe_project_rename_row (project, RULES, table, i, id));
      }

  world = lathe_world_new (project, 0);
  g_assert_nonnull (lathe_world_get_game (world));
  lathe_moves_parse (
    &moves, lathe_world_get_game (world),
    lathe_value_as_text (lathe_level_get_field (lathe_world_get_room (world, 0), "solution"), ""));
  g_assert_true (lathe_moves_win (moves.items, moves.count, lathe_world_get_game (world)));
  g_assert_true (
    lathe_value_equal (mended, lathe_level_get_objects (lathe_project_get_level (project, 12))));
}

static void
test_new_rows_get_free_ids (void)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheValue) model = lathe_test_value ("{'id': 'a', 'hp': 7}");
  g_autoptr (LatheValue) expected = lathe_test_value ("[{'id': 'a-2', 'hp': 7}, {'id': 'a'}]");

  lathe_project_insert_row (project, TABLE (ITEMS), 0, NULL, "a");
  lathe_project_insert_row (project, TABLE (ITEMS), 0, model, "a");
  g_assert_true (lathe_value_equal (lathe_project_get_rows (project, TABLE (ITEMS)), expected));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/expedition/sample/won-sometimes", test_bot_wins_sometimes);
  g_test_add_func ("/expedition/item-names", test_item_names);
  g_test_add_func ("/expedition/tables/renaming", test_renaming_keeps_the_game);
  g_test_add_func ("/expedition/tables/new-rows", test_new_rows_get_free_ids);
  return g_test_run ();
}
