/* The runtime's building blocks: values, the grid, random numbers, problems and CBOR. */

#include "core/flat/lathe-cbor.h"
#include "core/lathe-random.h"
#include "support/lathe-test.h"

static void
assert_value (const LatheValue *value, const char *json)
{
  g_autoptr (LatheValue) expected = lathe_test_value (json);

  g_assert_true (lathe_value_equal (value, expected));
}

static void
test_editing_leaves_a_snapshot_alone (void)
{
  const char *original = "{'a': {'b': [1, 2]}, 'c': true}";
  g_autoptr (LatheValue) value = lathe_test_value (original);
  g_autoptr (LatheValue) snapshot = lathe_value_ref (value);
  LatheValue **list = lathe_value_edit (lathe_value_edit (&value, "a"), "b");

  lathe_value_insert (list, 1, lathe_value_new_text ("x"));
  lathe_value_remove (list, 0);
  lathe_value_set (&value, "c", NULL);
  lathe_value_set_int (lathe_value_edit (&value, "new"), "d", 4);

  assert_value (value, "{'new': {'d': 4.0}, 'a': {'b': ['x', 2]}}");
  assert_value (snapshot, original);
  g_assert_false (lathe_value_equal (value, snapshot));
}

static void
test_text_follows_the_languages (void)
{
  g_autoptr (LatheValue) value = lathe_test_value (
    "{'title': 'Ice', 'translations': {'fr': {'title': 'Glace'}, 'ko': {'title': ''}}}");
  const char *const both[] = { "ko", "fr", NULL };
  const char *const neither[] = { "de", NULL };

  g_assert_cmpstr (lathe_value_get_translated (value, "title", both, NULL), ==, "Glace");
  g_assert_cmpstr (lathe_value_get_translated (value, "title", neither, NULL), ==, "Ice");
}

static void
test_neighbours_are_mutual (void)
{
  for (LatheGrid grid = LATHE_GRID_SQUARE; grid <= LATHE_GRID_HEX; grid++)
    for (int y = -2; y <= 2; y++)
      for (int direction = 0; direction < lathe_grid_count_directions (grid); direction++)
        {
          LatheCell cell = { 3, y };
          LatheCell next = lathe_grid_neighbour (grid, cell, direction);

          g_assert_cmpint (lathe_grid_distance (grid, cell, next), ==, 1);
          g_assert_cmpint (
            lathe_grid_distance (grid, cell, lathe_grid_neighbour (grid, next, direction)), ==, 2);
          g_assert_cmpint (lathe_grid_direction_to (grid, next, cell), ==,
                           lathe_grid_opposite (grid, direction));
        }
}

static void
test_directions_turn_with_cells (void)
{
  for (LatheTransform transform = 0; transform < LATHE_N_TRANSFORMS; transform++)
    for (int direction = 0; direction < 4; direction++)
      {
        LatheCell cell = { 1, 2 };
        LatheCell from = lathe_transform_cell (transform, cell, 4, 7);
        LatheCell to = lathe_transform_cell (
          transform, lathe_grid_neighbour (LATHE_GRID_SQUARE, cell, direction), 4, 7);

        g_assert_cmpint (lathe_grid_direction_to (LATHE_GRID_SQUARE, from, to), ==,
                         lathe_transform_direction (transform, direction));
      }
  g_assert_true (lathe_cell_equal (
    lathe_transform_cell (LATHE_TRANSFORM_FLIP_Y, LATHE_CELL (1, 2), 4, 7), LATHE_CELL (1, 4)));
}

static void
test_random_is_splitmix (void)
{
  LatheRandom random = { 0 };
  guint counts[6] = { 0 };

  g_assert_cmphex (lathe_random_next (&random), ==, 0xe220a8397b1dcdafu);
  for (int i = 0; i < 6000; i++)
    counts[lathe_random_between (&random, 1, 6) - 1]++;
  for (int face = 0; face < 6; face++)
    g_assert_cmpfloat_with_epsilon (counts[face], 1000, 100);
  g_assert_cmpuint (lathe_random_parse_seed ("18446744073709551615"), ==, G_MAXUINT64);
  g_assert_cmpuint (lathe_random_parse_seed ("dunes"), !=, lathe_random_parse_seed ("dune"));
}

static void
test_problem_arguments_may_be_reordered (void)
{
  g_auto (LatheProblems) problems = { 0 };
  g_autofree char *plain = NULL;
  g_autofree char *reordered = NULL;

  lathe_problems_add (&problems, LATHE_IN_WORLD, "%s is %d%% off", "this", -12);
  plain = lathe_problem_format (&problems.items[0], NULL);
  reordered = lathe_problem_format (&problems.items[0], "%2$d: %1$s");
  g_assert_cmpstr (plain, ==, "this is -12% off");
  g_assert_cmpstr (reordered, ==, "-12: this");
}

static void
test_cbor_round_trip (void)
{
  g_autoptr (LatheValue) value = lathe_test_value (
    "{'a': [0, 23, 24, 256, 65536, 4294967296, -1, -1000], 'é': [1.5, null, true, 'x', {}]}");
  g_autoptr (LatheValue) again = NULL;
  LatheBuffer bytes = { 0 };

  lathe_cbor_write (&bytes, value);
  g_assert_cmpmem (bytes.data, 8, "\xa2\x61\x61\x88\x00\x17\x18\x18", 8);
  again = lathe_cbor_read (bytes.data, bytes.length);
  g_assert_true (lathe_value_equal (value, again));

  for (gsize length = 0; length < bytes.length; length++)
    g_assert_null (lathe_cbor_read (bytes.data, length));
  free (bytes.data);
}

static void
test_cbor_limits (void)
{
  g_autofree char *deep = g_strnfill (100000, '\x81');

  g_assert_null (lathe_cbor_read (deep, 100000));
  g_assert_null (lathe_cbor_read ("\x9b\xff\xff\xff\xff\xff\xff\xff\xff", 9));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/value/snapshot", test_editing_leaves_a_snapshot_alone);
  g_test_add_func ("/value/languages", test_text_follows_the_languages);
  g_test_add_func ("/grid/neighbours", test_neighbours_are_mutual);
  g_test_add_func ("/grid/transforms", test_directions_turn_with_cells);
  g_test_add_func ("/random/splitmix", test_random_is_splitmix);
  g_test_add_func ("/problems/arguments", test_problem_arguments_may_be_reordered);
  g_test_add_func ("/cbor/round-trip", test_cbor_round_trip);
  g_test_add_func ("/cbor/limits", test_cbor_limits);
  return g_test_run ();
}
