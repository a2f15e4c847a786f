/* Working on a pack: the level in hand, the list's search and filter, templates and variants. */

#include "document/lathe-catalog.h"
#include "formats/project/lathe-project-file.h"
#include "solve/jobs/lathe-scheduler.h"
#include "studio/lathe-actions.h"
#include "studio/lathe-panel.h"
#include "studio/lathe-widgets.h"
#include "studio/levels/lathe-details.h"
#include "studio/levels/lathe-level-actions.h"
#include "studio/levels/lathe-level-list.h"
#include "studio/levels/lathe-level-model.h"
#include "studio/levels/lathe-level-row.h"
#include "studio/levels/lathe-new-level.h"
#include "studio/levels/lathe-variants.h"
#include "support/lathe-test.h"

static LatheWorkspace *
new_workspace (void)
{
  static const char *const levels[][3] = {
    { "a", "Open Road", "#@ E#" },
    { "b", "Fermé", "#@#E#" },
    { "c", "Nobody", "#  E#" },
    { "d", "Long Road", "#@   E#" },
  };
  g_autoptr (LatheProject) project = lathe_project_new ();
  g_autoptr (LatheDocument) document = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (LatheLevel) level = lathe_test_maze (levels[i][2]);

      lathe_level_set_id (level, levels[i][0]);
      lathe_level_set_field (level, "title", lathe_value_new_text (levels[i][1]));
      lathe_project_append_level (project, level);
    }
  document = lathe_document_new (project);
  return lathe_workspace_new (document);
}

static void
activate (LatheWorkspace *workspace, const char *name)
{
  for (const LatheActionSet *const *set = lathe_action_set_registry; *set != NULL; set++)
    for (const LatheAction *action = (*set)->actions; action != NULL && action->label != NULL;
         action++)
      if (g_strcmp0 (action->name, name) == 0)
        {
          g_assert_true (action->is_enabled == NULL
                         || action->is_enabled (workspace, action->data));
          action->activate (workspace, action->data);
          return;
        }
  g_assert_not_reached ();
}

/* The ids that are listed once all is known, with the selected one in brackets. */
static void
assert_listed (LatheWorkspace *workspace, LatheLevelModel *model, const char *expected)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  while (lathe_level_model_is_busy (model))
    g_main_context_iteration (NULL, TRUE);
  for (guint row = 0; row < g_list_model_get_n_items (G_LIST_MODEL (model)); row++)
    {
      const LatheLevel *level = lathe_project_get_level (lathe_workspace_get_project (workspace),
                                                         lathe_level_model_get_index (model, row));
      gboolean selected = gtk_selection_model_is_selected (GTK_SELECTION_MODEL (model), row);

      g_string_append_printf (ids, selected ? "[%s]" : "%s", lathe_level_get_id (level));
    }
  g_assert_cmpstr (ids->str, ==, expected);
}

static void
test_level_in_hand (void)
{
  g_autoptr (LatheWorkspace) workspace = new_workspace ();
  g_autoptr (LatheLevelModel) model = lathe_level_model_new (workspace);

  gtk_selection_model_select_item (GTK_SELECTION_MODEL (model), 1, TRUE);
  assert_listed (workspace, model, "a[b]cd");
  lathe_workspace_move_level (workspace, 99);
  assert_listed (workspace, model, "acd[b]");
  activate (workspace, "undo");
  assert_listed (workspace, model, "a[b]cd");

  activate (workspace, "delete-level");
  assert_listed (workspace, model, "a[c]d");
  lathe_workspace_select_level (workspace, 2);
  activate (workspace, "undo");
  assert_listed (workspace, model, "a[b]cd");

  activate (workspace, "duplicate-level");
  g_assert_cmpint (lathe_workspace_get_level_index (workspace), ==, 2);
  g_assert_false (lathe_project_is_id_repeated (lathe_workspace_get_project (workspace), "b"));

  for (int i = 0; i < 5; i++)
    activate (workspace, "delete-level");
  g_assert_null (lathe_workspace_get_level (workspace));
  g_assert_null (lathe_workspace_get_verdict (workspace));
  activate (workspace, "add-level");
  assert_listed (workspace, model, "[level-1]");
}

static void
test_search_and_filter (void)
{
  g_autoptr (LatheWorkspace) workspace = new_workspace ();
  g_autoptr (LatheLevelModel) model = lathe_level_model_new (workspace);

  lathe_level_model_set_search (model, "ferme");
  assert_listed (workspace, model, "b");
  lathe_level_model_set_search (model, " 3 ");
  assert_listed (workspace, model, "c");
  lathe_level_model_set_search (model, "road");
  assert_listed (workspace, model, "[a]d");
  lathe_workspace_move_level (workspace, 3);
  assert_listed (workspace, model, "d[a]");

  lathe_level_model_set_filter (model, LATHE_VERDICT_UNSOLVABLE);
  assert_listed (workspace, model, "");
  lathe_level_model_set_search (model, "");
  assert_listed (workspace, model, "b");
  lathe_level_model_set_filter (model, LATHE_VERDICT_INVALID);
  assert_listed (workspace, model, "c");
  lathe_level_model_set_filter (model, LATHE_VERDICT_SOLVABLE);
  assert_listed (workspace, model, "d[a]");
}

static GtkWidget *
find_descendant (GtkWidget *widget, GType type, int index)
{
  GtkWidget *found = NULL;

  if (G_OBJECT_TYPE (widget) == type
      && (!LATHE_IS_LEVEL_ROW (widget)
          || lathe_level_row_get_index (LATHE_LEVEL_ROW (widget)) == index))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_descendant (child, type, index);
  return found;
}

static void
wait_for_row (GtkWidget *list, int index)
{
  while (find_descendant (list, LATHE_TYPE_LEVEL_ROW, index) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_search_from_the_end_of_a_long_list (void)
{
  g_autoptr (LatheWorkspace) workspace = new_workspace ();
  GtkWidget *list = lathe_level_list_new (workspace);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", list, "default-height", 300, NULL);

  gtk_window_present (window);
  lathe_workspace_select_level (workspace, 3);
  for (int i = 0; i < 500; i++)
    activate (workspace, "add-level");
  wait_for_row (list, 503);
  g_assert_null (find_descendant (list, LATHE_TYPE_LEVEL_ROW, 400));

  gtk_editable_set_text (GTK_EDITABLE (find_descendant (list, GTK_TYPE_SEARCH_ENTRY, 0)), "road");
  wait_for_row (list, 3);
  wait_for_row (list, 0);
  gtk_window_destroy (window);
}

static void
test_variants (void)
{
  g_autoptr (LatheWorkspace) workspace = new_workspace ();
  g_autoptr (LatheLevel) walled = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (LatheProject) reopened = NULL;
  g_autoptr (LatheLevel) variant = NULL;
  const LatheCell middle = { 2, 0 };
  const LatheLevel *level;

  lathe_workspace_keep_variant (workspace);
  walled = lathe_level_copy (lathe_workspace_get_level (workspace));
  lathe_level_set_terrain (walled, middle, '#');
  lathe_level_set_field (walled, "title", lathe_value_new_text ("Renamed"));
  lathe_workspace_commit_level (workspace, walled, "Paint");
  lathe_workspace_rename_variant (workspace, LATHE_VARIANT_IN_USE, "Walled");
  lathe_workspace_use_variant (workspace, 0);

  saved = lathe_project_to_bytes (lathe_workspace_get_project (workspace));
  reopened = lathe_project_new_from_bytes (saved, NULL);
  level = lathe_project_get_level (reopened, 0);
  variant = lathe_level_dup_variant (level, 0);
  g_assert_cmpint (lathe_level_count_variants (level), ==, 1);
  g_assert_cmpstr (lathe_level_get_title (level), ==, "Renamed");
  g_assert_cmpstr (lathe_level_get_variant_name (level, LATHE_VARIANT_IN_USE), ==, "Original");
  g_assert_cmpstr (lathe_level_get_variant_name (level, 0), ==, "Walled");
  g_assert_true (lathe_level_get_terrain (level, middle) == '.');
  g_assert_true (lathe_level_get_terrain (variant, middle) == '#');
  g_assert_cmpint (lathe_level_count_variants (variant), ==, 0);

  lathe_workspace_delete_variant (workspace, 0);
  g_assert_null (lathe_level_get_field (lathe_workspace_get_level (workspace), "variants"));
}

static void
test_templates (void)
{
  for (guint i = 0; i < lathe_catalog_count (); i++)
    {
      const LatheRuleSet *rules = lathe_catalog_get (i);
      g_autoptr (LatheProject) project = lathe_project_new ();
      g_autoptr (LatheWorld) starter = NULL;
      g_autoptr (LatheWorld) empty = NULL;
      const LatheProblems *problems;
      const LatheLevel *room;

      lathe_project_insert_template (project, 0, &(LatheTemplate){ rules });
      lathe_project_insert_template (project, 1,
                                     &(LatheTemplate){ rules, LATHE_LAYOUT_ROOM, 5, 4 });
      starter = lathe_world_new (project, 0);
      room = lathe_project_get_level (project, 1);

      g_assert_true (rules->new_level == NULL || lathe_world_get_game (starter) != NULL);
      g_assert_cmpint (lathe_level_get_width (room), ==, 5);
      g_assert_cmpint ((guchar) lathe_level_get_terrain (room, (LatheCell){ 3, 2 }), ==,
                       g_str_equal (rules->id, "expedition") ? ' ' : (guchar) rules->schema->floor);
      g_assert_true (!g_str_equal (rules->id, "oil")
                     || lathe_level_get_terrain (room, (LatheCell){ 0, 0 }) == '.');

      /* All that it lacks is objects. */
      empty = lathe_world_new (project, 1);
      problems = lathe_world_get_problems (empty);
      for (gsize p = 0; p < problems->count; p++)
        {
          g_assert_cmpint (problems->items[p].place.cell.x, <, 0);
          g_assert_null (strstr (problems->items[p].message, "party"));
        }
    }
}

static void
test_renaming_a_translated_title (void)
{
  g_autoptr (LatheValue) fields =
    lathe_test_value ("{'title': 'Road', 'translations': {'fr': {'title': 'Route'}}}");
  g_autoptr (LatheValue) expected =
    lathe_test_value ("{'title': 'Path', 'translations': {'fr': {'title': 'Chemin'}}}");

  lathe_set_shown_text (&fields, "title", "Path");
  g_setenv ("LANGUAGE", "fr", TRUE);
  lathe_set_shown_text (&fields, "title", "Chemin");
  g_setenv ("LANGUAGE", "", TRUE);
  g_assert_true (lathe_value_equal (fields, expected));
}

/* Every folder adds its own, so only here would a clash show. */
static void
test_no_key_serves_two_actions (void)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (
    gtk_shortcut_trigger_hash, gtk_shortcut_trigger_equal, g_object_unref, NULL);

  for (const LatheActionSet *const *set = lathe_action_set_registry; *set != NULL; set++)
    for (const LatheAction *action = (*set)->actions; action != NULL && action->label != NULL;
         action++)
      {
        g_auto (GStrv) keys = g_strsplit (
          action->keys != NULL && action->activate != NULL ? action->keys : "", " ", -1);

        for (char **key = keys; *key != NULL; key++)
          {
            GtkShortcutTrigger *trigger = gtk_shortcut_trigger_parse_string (*key);
            const char *rival = g_hash_table_lookup (taken, trigger);

            if (rival != NULL)
              g_test_fail_printf ("%s is for both %s and %s", *key, rival, action->name);
            g_hash_table_insert (taken, trigger, (gpointer) action->name);
          }
      }
}

static void
test_sidebar_icons (void)
{
  GtkIconTheme *icons = gtk_icon_theme_get_for_display (gdk_display_get_default ());

  for (const LathePanel *const *panel = lathe_panel_registry; *panel != NULL; panel++)
    if ((*panel)->place == LATHE_PLACE_SIDEBAR
        && !gtk_icon_theme_has_icon (icons, (*panel)->icon_name))
      g_test_fail_printf ("there is no icon %s", (*panel)->icon_name);
}

static void
test_row_with_a_narrow_text (void)
{
  g_autoptr (GtkWidget) row = g_object_ref_sink (GTK_WIDGET (lathe_link_row_new ("i", "i", NULL)));
  int minimum, natural;

  gtk_widget_measure (row, GTK_ORIENTATION_HORIZONTAL, 60, &minimum, &natural, NULL, NULL);
  g_assert_cmpint (minimum, <=, natural);
}

int
main (int argc, char **argv)
{
  int status;

  gtk_test_init (&argc, &argv, NULL);
  lathe_catalog_add (&lathe_rule_set_dice);
  lathe_widgets_init ();

  g_test_add_func ("/levels/in-hand", test_level_in_hand);
  g_test_add_func ("/levels/search-and-filter", test_search_and_filter);
  g_test_add_func ("/levels/search-from-the-end-of-a-long-list",
                   test_search_from_the_end_of_a_long_list);
  g_test_add_func ("/levels/variants", test_variants);
  g_test_add_func ("/levels/templates", test_templates);
  g_test_add_func ("/levels/renaming-a-translated-title", test_renaming_a_translated_title);
  g_test_add_func ("/window/no-key-serves-two-actions", test_no_key_serves_two_actions);
  g_test_add_func ("/window/sidebar-icons", test_sidebar_icons);
  g_test_add_func ("/window/row-with-a-narrow-text", test_row_with_a_narrow_text);
  status = g_test_run ();
  lathe_scheduler_drain ();
  return status;
}
