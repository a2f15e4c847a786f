/* Every sample can be solved, and the mazes teach what they say they do. */

#include "formats/lathe-format.h"
#include "solve/lathe-solve.h"
#include "support/lathe-test.h"

static const LatheSolveOptions options = { .budget.states = 2000000, .any = TRUE, .n_threads = 1 };

static LatheProject *
load_sample (const char *name)
{
  g_autofree char *folder = lathe_test_source_path ("data/samples");
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  LatheProject *project = lathe_project_load (file, NULL, &error);

  g_assert_no_error (error);
  return project;
}

static gboolean
assert_solvable (guint position,
                 const LatheWorld *world,
                 const LatheVerdict *verdict,
                 gpointer count)
{
  if (verdict->kind != LATHE_VERDICT_SOLVABLE)
    g_error ("%s is %s", verdict->level, lathe_verdict_kind_get_id (verdict->kind));
  *(guint *) count += lathe_world_count_rooms (world);
  return TRUE;
}

static void
test_all_are_solvable (void)
{
  g_autofree char *path = lathe_test_source_path ("data/samples");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint n_levels = 0;

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (name, ".lathe"))
      {
        g_autoptr (LatheProject) project = load_sample (name);

        lathe_solve_project (project, 0, lathe_project_count_levels (project), &options,
                             assert_solvable, &n_levels, NULL, NULL);
      }
  g_assert_cmpuint (n_levels, >=, 37);
}

static void
assert_translated (const LatheValue *fields, const char *key)
{
  const LatheValue *translations = lathe_value_get (fields, "translations");

  g_assert_cmpstr (lathe_value_get_text (fields, key, ""), !=, "");
  g_assert_cmpstr (lathe_value_get_text (lathe_value_get (translations, "fr"), key, ""), !=, "");
  g_assert_cmpstr (lathe_value_get_text (lathe_value_get (translations, "ko"), key, ""), !=, "");
}

static void
test_mazes_are_translated (void)
{
  static const char *const names[] = { "first-steps.lathe", "on-the-beat.lathe",
                                       "the-hollow-keep.lathe" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (LatheProject) project = load_sample (names[i]);

      assert_translated (lathe_project_get_fields (project), "title");
      assert_translated (lathe_project_get_fields (project), "description");
      for (guint index = 0; index < lathe_project_count_levels (project); index++)
        {
          assert_translated (lathe_level_get_fields (lathe_project_get_level (project, index)),
                             "title");
          assert_translated (lathe_level_get_fields (lathe_project_get_level (project, index)),
                             "hint");
        }
    }
}

/* Without the objects of @type, the level has no solution. Those that are solid become walls. */
static void
assert_needs (const LatheProject *project, const char *id, const char *type)
{
  int index = lathe_project_find_level (project, id);
  g_autoptr (LatheLevel) level = lathe_level_copy (lathe_project_get_level (project, index));
  g_autoptr (LatheWorld) world = NULL;
  g_autoptr (LatheVerdict) verdict = NULL;

  for (size_t i = lathe_value_count (lathe_level_get_objects (level)); i-- > 0;)
    {
      const LatheValue *object = lathe_value_at (lathe_level_get_objects (level), i);

      if (!g_str_equal (lathe_object_get_type_id (object), type))
        continue;
      if (g_str_equal (type, "amp") || g_str_equal (type, "resonator"))
        lathe_level_set_terrain (level, lathe_object_get_cell (object), '#');
      lathe_value_remove (lathe_level_edit_objects (level), i);
    }

  world = lathe_world_new_with (project, index, level);
  verdict = lathe_solve (world, &options, NULL, NULL);
  if (verdict->kind != LATHE_VERDICT_UNSOLVABLE)
    g_error ("Without its %s, %s is %s", type, id, lathe_verdict_kind_get_id (verdict->kind));
}

static void
test_lessons_cannot_be_skipped (void)
{
  g_autoptr (LatheProject) first = load_sample ("first-steps.lathe");
  g_autoptr (LatheProject) beat = load_sample ("on-the-beat.lathe");
  g_autoptr (LatheProject) keep = load_sample ("the-hollow-keep.lathe");

  assert_needs (first, "plates", "crate");
  assert_needs (first, "portals", "portal");
  assert_needs (beat, "lift", "tempo");
  assert_needs (beat, "road-block", "crate");
  assert_needs (beat, "road-block", "mover");
  assert_needs (keep, "oubliette", "trap");
  assert_needs (keep, "kennels", "trap");
  assert_needs (keep, "mirror-hall", "portal");
  assert_needs (keep, "cellar", "crate");
  assert_needs (keep, "periscope", "amp");
  assert_needs (keep, "prism", "resonator");
  assert_needs (keep, "engine-room", "crate");
  assert_needs (keep, "throne-room", "amp");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/samples/all-are-solvable", test_all_are_solvable);
  g_test_add_func ("/samples/mazes-are-translated", test_mazes_are_translated);
  g_test_add_func ("/samples/lessons-cannot-be-skipped", test_lessons_cannot_be_skipped);
  return g_test_run ();
}
