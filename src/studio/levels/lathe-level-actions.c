/* What can be done to a level as a whole: add, duplicate, rename, move and delete. */

#include "studio/levels/lathe-level-actions.h"

#include "document/lathe-catalog.h"
#include "studio/lathe-actions.h"
#include "studio/lathe-dialogs.h"
#include "studio/levels/lathe-details.h"
#include "studio/levels/lathe-level-list.h"
#include "studio/levels/lathe-new-level.h"
#include "studio/levels/lathe-variants.h"
#include "studio/shell/lathe-project-view.h"

static int
count_levels (LatheWorkspace *workspace)
{
  return (int) lathe_project_count_levels (lathe_workspace_get_project (workspace));
}

static gboolean
has_level (LatheWorkspace *workspace, int data)
{
  return lathe_workspace_get_level (workspace) != NULL;
}

/* A damaged level is saved as it came, so a change to it would be lost. */
static gboolean
has_sound_level (LatheWorkspace *workspace, int data)
{
  return has_level (workspace, 0)
         && lathe_level_get_damage (lathe_workspace_get_level (workspace), NULL) == NULL;
}

static gboolean
has_neighbour (LatheWorkspace *workspace, int step)
{
  int index = lathe_workspace_get_level_index (workspace) + step;

  return index >= 0 && index < count_levels (workspace);
}

static void
add_level (LatheWorkspace *workspace, int data)
{
  const LatheRuleSet *rules = lathe_workspace_get_rule_set (workspace);

  lathe_workspace_add_template (workspace,
                                &(LatheTemplate){ rules != NULL ? rules : lathe_catalog_get (0) });
}

static void
on_template_chosen (const LatheTemplate *template, gpointer workspace)
{
  lathe_workspace_add_template (workspace, template);
}

static void
choose_new_level (LatheWorkspace *workspace, int data)
{
  lathe_choose_template (lathe_workspace_get_window (workspace), _ ("New Level"),
                         lathe_workspace_get_rule_set (workspace), on_template_chosen, workspace);
}

static void
duplicate_level (LatheWorkspace *workspace, int data)
{
  g_autoptr (LatheLevel) copy = lathe_level_copy (lathe_workspace_get_level (workspace));
  g_autofree char *title = g_strdup_printf (_ ("%s (copy)"), lathe_level_get_title (copy));

  lathe_level_set_field (copy, "title", lathe_value_new_text (title));
  lathe_workspace_add_levels (workspace, &copy, 1, _ ("Duplicate Level"));
}

static void
on_renamed (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (LatheWorkspace) workspace = data;
  g_autofree char *title = lathe_ask_text_finish (result);
  g_autoptr (LatheLevel) level = NULL;

  if (title == NULL || !has_sound_level (workspace, 0))
    return;
  level = lathe_level_copy (lathe_workspace_get_level (workspace));
  lathe_set_shown_text (lathe_level_edit_fields (level), "title", *title != '\0' ? title : NULL);
  lathe_workspace_commit_level (workspace, level, _ ("Rename Level"));
}

static void
rename_level (LatheWorkspace *workspace, int data)
{
  lathe_ask_text_async (lathe_workspace_get_window (workspace), _ ("Rename Level"),
                        lathe_level_get_title (lathe_workspace_get_level (workspace)),
                        _ ("_Rename"), on_renamed, g_object_ref (workspace));
}

static void
show_details (LatheWorkspace *workspace, int data)
{
  lathe_show_level_details (workspace);
}

static void
keep_variant (LatheWorkspace *workspace, int data)
{
  lathe_workspace_keep_variant (workspace);
  lathe_workspace_show_panel (workspace, "variants");
}

void
lathe_workspace_move_level (LatheWorkspace *self, int position)
{
  g_autoptr (LatheProject) project = lathe_project_copy (lathe_workspace_get_project (self));
  int from = lathe_workspace_get_level_index (self);
  int to = CLAMP (position, 0, count_levels (self) - 1);

  if (from < 0 || from == to)
    return;
  lathe_project_move_level (project, from, to);
  lathe_workspace_commit_and_select (self, project, to, _ ("Move Level"));
}

static void
move_level (LatheWorkspace *workspace, int step)
{
  lathe_workspace_move_level (workspace, lathe_workspace_get_level_index (workspace) + step);
}

static void
delete_level (LatheWorkspace *workspace, int data)
{
  g_autoptr (LatheProject) project = lathe_project_copy (lathe_workspace_get_project (workspace));
  g_autofree char *message = g_strdup_printf (
    _ ("“%s” deleted"), lathe_level_get_title (lathe_workspace_get_level (workspace)));

  lathe_project_remove_level (project, lathe_workspace_get_level_index (workspace));
  lathe_document_commit (lathe_workspace_get_document (workspace), project, _ ("Delete Level"));
  lathe_workspace_toast_undo (workspace, message);
}

static void
go_to_level (LatheWorkspace *workspace, int step)
{
  lathe_level_list_step (lathe_workspace_find_part (workspace, LATHE_TYPE_LEVEL_LIST), step);
}

static void
find_level (LatheWorkspace *workspace, int data)
{
  lathe_project_view_show_side (lathe_workspace_find_part (workspace, LATHE_TYPE_PROJECT_VIEW),
                                LATHE_SIDE_LEVELS, TRUE);
  lathe_level_list_start_search (lathe_workspace_find_part (workspace, LATHE_TYPE_LEVEL_LIST));
}

static const LatheAction actions[] = {
  { "add-level", N_ ("New Level"), "<Control><Shift>n", LATHE_MENU_ADD, add_level },
  { "new-level", N_ ("New Level from Template…"), "<Control><Alt>n", LATHE_MENU_ADD,
    choose_new_level },
  { "rename-level", N_ ("Rename…"), "F2", LATHE_MENU_LEVEL, rename_level, has_sound_level },
  { "level-details", N_ ("Title, Hint and Languages…"), "<Shift>F2", LATHE_MENU_LEVEL, show_details,
    has_sound_level },
  { "duplicate-level", N_ ("Duplicate"), "<Control><Shift>d", LATHE_MENU_LEVEL, duplicate_level,
    has_sound_level },
  { "keep-variant", N_ ("Keep as Variant"), "<Control>k", LATHE_MENU_LEVEL, keep_variant,
    has_sound_level },
  { "move-level-up", N_ ("Move Up"), "<Control><Shift>Page_Up", LATHE_MENU_LEVEL, move_level,
    has_neighbour, .data = -1 },
  { "move-level-down", N_ ("Move Down"), "<Control><Shift>Page_Down", LATHE_MENU_LEVEL, move_level,
    has_neighbour, .data = 1 },
  { "delete-level", N_ ("Delete Level"), NULL, LATHE_MENU_LEVEL, delete_level, has_level },
  { "previous-level", N_ ("Previous Level"), "Page_Up", LATHE_MENU_NONE, go_to_level, has_neighbour,
    .data = -1 },
  { "next-level", N_ ("Next Level"), "Page_Down", LATHE_MENU_NONE, go_to_level, has_neighbour,
    .data = 1 },
  { "find-level", N_ ("Find a Level"), "<Control>f", LATHE_MENU_NONE, find_level },
  { NULL },
};

const LatheActionSet lathe_action_set_levels = { N_ ("Levels"), actions };
