/* A file that came through the portal is found again below a folder that came through it too. */
#include "formats/lathe-locate.h"
#include "support/lathe-test.h"

static GFile *
new_path (const char *relative)
{
  return g_file_new_build_filename (lathe_test_get_folder (), relative, NULL);
}

static void
write_file (const char *relative, const char *content, guint64 time)
{
  g_autoptr (GFile) file = new_path (relative);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFileInfo) info = g_file_info_new ();

  g_assert_cmpint (g_mkdir_with_parents (g_file_peek_path (folder), 0700), ==, 0);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), content, -1, NULL));
  g_file_info_set_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED, time);
  g_file_info_set_attribute_uint32 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC, 0);
  g_assert_true (g_file_set_attributes_from_info (file, info, G_FILE_QUERY_INFO_NONE, NULL, NULL));
}

static void
assert_located (const char *top_path, const char *expected)
{
  g_autoptr (GFile) data = new_path (".");
  g_autoptr (GFile) file = new_path ("portal/cave.tmx");
  g_autoptr (GFile) top = new_path (top_path);
  g_autoptr (GFile) found = lathe_locate_folder (file, top, NULL);
  g_autofree char *relative = found != NULL ? g_file_get_relative_path (data, found) : NULL;

  g_assert_cmpstr (relative, ==, expected);
}

static void
test_namesakes (void)
{
  write_file ("portal/cave.tmx", "map", 1000);
  write_file ("game/cave.tmx", "map", 999);
  write_file ("game/old/cave.tmx", "longer map", 1000);
  write_file ("game/maps/east/cave.tmx", "map", 1000);

  assert_located ("game", "game/maps/east");
  assert_located ("game/maps/east", "game/maps/east");
  assert_located ("game/old", NULL);
  assert_located ("missing", NULL);
}

static void
test_links (void)
{
  g_autoptr (GFile) link = new_path ("game/up");

  write_file ("portal/cave.tmx", "map", 1000);
  write_file ("game/notes.txt", "", 1000);
  g_assert_true (g_file_make_symbolic_link (link, "..", NULL, NULL));
  assert_located ("game", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/locate/namesakes", test_namesakes);
  g_test_add_func ("/locate/links", test_links);
  return g_test_run ();
}
