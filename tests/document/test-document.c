/* Snapshots, worlds and the undo history. */

#include "core/lathe-random.h"
#include "document/lathe-document.h"
#include "support/lathe-test.h"

static void
test_cells_diff (void)
{
  g_autoptr (LatheCells) before = lathe_cells_new (40, 40, 4, 0);
  g_autoptr (LatheCells) after = NULL;
  g_autoptr (LatheCells) cropped = NULL;
  LatheRect changed;

  lathe_cells_set (before, LATHE_CELL (1, 1), 70000);
  after = lathe_cells_copy (before);
  lathe_cells_set (after, LATHE_CELL (3, 2), 256);
  lathe_cells_set (after, LATHE_CELL (9, 39), 1);

  changed = lathe_cells_diff (before, after);
  g_assert_cmpmem (&changed, sizeof changed, &LATHE_RECT (3, 2, 7, 38), sizeof changed);
  g_assert_cmpuint (lathe_cells_get (before, LATHE_CELL (3, 2)), ==, 0);

  cropped = lathe_cells_new_cropped (after, LATHE_RECT (-2, 1, 5, 5));
  g_assert_cmpuint (lathe_cells_get (cropped, LATHE_CELL (3, 0)), ==, 70000);
  g_assert_cmpuint (lathe_cells_get (cropped, LATHE_CELL (0, 0)), ==, 0);
}

static void
assert_holds (const LatheProject *project, const GPtrArray *levels)
{
  g_assert_cmpuint (lathe_project_count_levels (project), ==, levels->len);
  for (guint i = 0; i < levels->len; i++)
    {
      g_assert_true (lathe_project_get_level (project, i) == levels->pdata[i]);
      g_assert_cmpint (lathe_project_find_level (project, lathe_level_get_id (levels->pdata[i])),
                       ==, i);
    }
}

static void
test_project_is_a_list (void)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  LatheRandom random = { 5 };

  for (int i = 0; i < 700; i++)
    {
      g_autoptr (LatheProject) snapshot = g_steal_pointer (&project);
      g_autoptr (GPtrArray) old_levels = g_ptr_array_copy (levels, NULL, NULL);
      g_autofree char *id = lathe_project_make_id (snapshot, "level");
      g_autoptr (LatheLevel) level = lathe_level_new (id, "maze", 1, 1);
      guint from = lathe_random_below (&random, levels->len);
      guint to = lathe_random_below (&random, levels->len);
      guint action = levels->len > 0 ? lathe_random_below (&random, 6) : 5;

      project = lathe_project_copy (snapshot);
      if (action == 0)
        {
          lathe_project_remove_level (project, from);
          g_ptr_array_remove_index (levels, from);
        }
      else if (action == 1)
        {
          lathe_project_move_level (project, from, to);
          g_ptr_array_insert (levels, (int) to, g_ptr_array_remove_index (levels, from));
        }
      else
        {
          lathe_project_insert_level (project, to, level);
          g_ptr_array_insert (levels, (int) to, level);
        }
      assert_holds (project, levels);
      assert_holds (snapshot, old_levels);
    }
}

static void
add_room (LatheProject *project, const char *id, const char *objects)
{
  g_autoptr (LatheLevel) level = lathe_test_level ("maze", "...", objects);

  lathe_level_set_id (level, id);
  lathe_project_append_level (project, level);
}

static void
test_world_of_rooms (void)
{
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheWorld) world = NULL;

  lathe_project_set_field (
    project, "object_types",
    lathe_test_value (
      "[{'id': 'x-fern'}, {'id': 'x-stairs', 'behaves_as': 'passage', 'defaults': {'at': [0, 0]}}]"));
  add_room (project, "attic",
            "[{'type': 'exit', 'x': 2, 'y': 0}, {'type': 'x-fern', 'x': 1, 'y': 0}]");
  add_room (project, "apart", NULL);
  add_room (
    project, "hall",
    "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'x-stairs', 'x': 2, 'y': 0, 'to': 'attic'}]");
  lathe_project_rename_level (project, 0, "loft");

  world = lathe_world_new (project, 0);
  g_assert_nonnull (lathe_world_get_game (world));
  g_assert_cmpuint (lathe_world_count_rooms (world), ==, 2);
  g_assert_cmpuint (lathe_world_get_room_position (world, lathe_world_get_start_room (world)), ==,
                    2);
  g_assert_cmpuint (lathe_world_count_scenery (world), ==, 1);
}

static void
test_repeated_id_is_invalid (void)
{
  const char *objects = "[{'type': 'player', 'x': 0, 'y': 0}, {'type': 'exit', 'x': 2, 'y': 0}]";
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheWorld) world = NULL;

  add_room (project, "twin", objects);
  add_room (project, "twin", objects);
  world = lathe_world_new (project, 1);
  g_assert_null (lathe_world_get_game (world));
}

static void
paint (LatheDocument *document, int x)
{
  g_autoptr (LatheLevel) level =
    lathe_level_copy (lathe_project_get_level (lathe_document_get_project (document), 0));

  lathe_level_set_terrain (level, LATHE_CELL (x, 0), '#');
  lathe_document_commit_level (document, 0, level, "Paint");
}

static void
assert_row (LatheDocument *document, const char *row)
{
  const LatheLevel *level = lathe_project_get_level (lathe_document_get_project (document), 0);

  g_assert_cmpmem (lathe_cells_get_row (lathe_level_get_terrain_cells (level), 0), 4, row, 4);
}

static void
test_history (void)
{
  g_autoptr (LatheLevel) level = lathe_test_level ("maze", "....", NULL);
  g_autoptr (LatheProject) project = lathe_test_project (level);
  g_autoptr (LatheDocument) document = lathe_document_new (project);

  lathe_document_begin_gesture (document);
  paint (document, 0);
  paint (document, 1);
  lathe_document_end_gesture (document);
  paint (document, 1);

  lathe_document_begin_gesture (document);
  paint (document, 2);
  lathe_document_cancel_gesture (document);
  assert_row (document, "##..");

  for (int x = 2; x < 4; x++)
    {
      lathe_document_merge_next (document, "typing");
      paint (document, x);
    }
  g_assert_true (lathe_document_undo (document));
  assert_row (document, "##..");
  g_assert_true (lathe_document_undo (document));
  g_assert_false (lathe_document_is_modified (document));
  g_assert_false (lathe_document_undo (document));

  g_assert_true (lathe_document_redo (document));
  g_assert_true (lathe_document_redo (document));
  assert_row (document, "####");
  g_assert_true (lathe_document_is_modified (document));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cells/diff", test_cells_diff);
  g_test_add_func ("/project/list", test_project_is_a_list);
  g_test_add_func ("/world/rooms", test_world_of_rooms);
  g_test_add_func ("/world/repeated-id", test_repeated_id_is_invalid);
  g_test_add_func ("/document/history", test_history);
  return g_test_run ();
}
