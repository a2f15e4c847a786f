/* The design checks of the world in hand: their results, and adding and removing them. */
#include "document/editing/lathe-objects.h"
#include "studio/editor/lathe-editor-state.h"
#include "studio/insight/lathe-insight-parts.h"
#include "studio/lathe-dialogs.h"

#define MAX_LENGTH 1000000

static void
add_check (LatheWorkspace *workspace, LatheLevel *taken, LatheValue *check)
{
  g_autoptr (LatheLevel) level = taken;

  lathe_level_add_check (level, check);
  lathe_workspace_commit_level (workspace, level, _ ("Add Design Check"));
}

static LatheLevel *
copy_level (LatheWorkspace *workspace)
{
  return lathe_level_copy (lathe_workspace_get_level (workspace));
}

static void
add_uses (LatheWorkspace *workspace, LatheCell cell, gpointer data)
{
  g_autoptr (GArray) objects = lathe_level_list_objects_at (
    lathe_workspace_get_level (workspace), lathe_workspace_get_project (workspace), cell);
  LatheLevel *level;

  if (objects->len == 0)
    {
      lathe_workspace_toast (workspace, "%s", _ ("There is no object in that cell"));
      return;
    }
  level = copy_level (workspace);
  add_check (workspace, level, lathe_check_new_uses (level, g_array_index (objects, guint, 0)));
}

static void
add_passes (LatheWorkspace *workspace, LatheCell cell, gpointer data)
{
  add_check (workspace, copy_level (workspace), lathe_check_new_passes (cell));
}

typedef struct
{
  LatheWorkspace *workspace;
  GtkWidget *list;
  GtkSpinButton *min;
  GtkSpinButton *max;
} Range;

static void
add_length (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Range *range = data;

  gtk_spin_button_update (range->min);
  gtk_spin_button_update (range->max);
  if (lathe_ask_finish (result) == 1 && lathe_workspace_get_level (range->workspace) != NULL)
    add_check (range->workspace, copy_level (range->workspace),
               lathe_check_new_length (gtk_spin_button_get_value_as_int (range->min),
                                       gtk_spin_button_get_value_as_int (range->max)));
  g_object_unref (range->list);
  g_object_unref (range->workspace);
}

static void
ask_length (LatheWorkspace *workspace)
{
  const LatheAnswer answers[] = { { _ ("_Cancel") },
                                  { _ ("_Add"), ADW_RESPONSE_SUGGESTED },
                                  { NULL } };
  const LatheVerdict *verdict = lathe_workspace_get_verdict (workspace);
  Range *range = g_new (Range, 1);

  range->workspace = g_object_ref (workspace);
  range->list = g_object_ref_sink (
    g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL));
  gtk_widget_add_css_class (range->list, "boxed-list");
  gtk_list_box_append (GTK_LIST_BOX (range->list),
                       lathe_spin_row_new (_ ("Fewest Moves"), 0, MAX_LENGTH, &range->min));
  gtk_list_box_append (GTK_LIST_BOX (range->list),
                       lathe_spin_row_new (_ ("Most Moves"), 0, MAX_LENGTH, &range->max));
  gtk_spin_button_set_value (range->min, verdict != NULL ? (double) verdict->moves.count : 0);
  gtk_spin_button_set_value (range->max, gtk_spin_button_get_value (range->min));
  lathe_ask_async (lathe_workspace_get_window (workspace), _ ("Length of the Shortest Solution"),
                   _ ("The check fails when the level gets shorter or longer than this."),
                   range->list, answers, add_length, range);
}

static void
begin_adding (LatheWorkspace *workspace, GVariant *parameter)
{
  const char *kind = g_variant_get_string (parameter, NULL);
  LatheEditorState *editor = lathe_editor_state_get (workspace);

  if (g_str_equal (kind, "uses"))
    lathe_editor_state_pick_cell (editor, _ ("Pick the object that every solution must use"), FALSE,
                                  add_uses, NULL, NULL);
  else if (g_str_equal (kind, "passes"))
    lathe_editor_state_pick_cell (editor, _ ("Pick the cell that every solution must pass"), FALSE,
                                  add_passes, NULL, NULL);
  else if (g_str_equal (kind, "length"))
    ask_length (workspace);
  else
    add_check (workspace, copy_level (workspace), lathe_check_new (kind));
}

static void
remove_check (LatheWorkspace *workspace, GObject *button)
{
  const LatheSurvey *survey = lathe_insight_get_survey (lathe_insight_get (workspace));
  const LatheCheckReport *report = &g_array_index (
    survey->checks, LatheCheckReport, GPOINTER_TO_UINT (g_object_get_data (button, "check")));
  g_autoptr (LatheLevel) level =
    lathe_level_copy (lathe_world_get_room (survey->figures->world, report->room));

  /* The focus would go with the row. */
  gtk_widget_grab_focus (g_object_get_data (
    G_OBJECT (gtk_widget_get_ancestor (GTK_WIDGET (button), GTK_TYPE_LIST_BOX)), "add"));
  lathe_level_remove_check (level, report->index);
  lathe_document_commit_level (lathe_workspace_get_document (workspace),
                               lathe_world_get_room_position (survey->figures->world, report->room),
                               level, _ ("Remove Design Check"));
}

static AdwActionRow *
add_claim (GtkListBox *list, const char *claim, const char *subtitle)
{
  AdwActionRow *row = lathe_insight_add_row (list, claim, subtitle);

  g_object_set_data (G_OBJECT (row), "claim", row);
  return row;
}

static void
add_report (GtkListBox *list, LatheWorkspace *workspace, const LatheSurvey *survey, guint index)
{
  const LatheCheckReport *report = &g_array_index (survey->checks, LatheCheckReport, index);
  const LatheWorld *world = survey->figures->world;
  const gboolean waiting = survey->provisional && report->result == LATHE_CHECK_UNSETTLED;
  g_autoptr (GString) subtitle = g_string_new (waiting ? NULL : report->reason);
  AdwActionRow *row;
  GtkWidget *remove;

  if (lathe_world_count_rooms (world) > 1)
    g_string_append_printf (subtitle, "%s%s", subtitle->len > 0 ? "\n" : "",
                            lathe_level_get_title (lathe_world_get_room (world, report->room)));
  row = add_claim (list, report->claim, subtitle->len > 0 ? subtitle->str : NULL);
  if (waiting)
    lathe_insight_mark_waiting (row);
  else
    lathe_insight_mark_row (row, report->result);
  lathe_insight_add_watch (row, workspace, _ ("Watch the Counter-Example"), report->counter);

  remove = lathe_insight_add_button (row, "user-trash-symbolic", _ ("Remove Design Check"));
  g_object_set_data (G_OBJECT (remove), "check", GUINT_TO_POINTER (index));
  LATHE_FOLLOW (remove, "clicked", remove_check, workspace);
}

/* After an edit the same claims stand, without their results. */
static void
await_results (GtkListBox *list)
{
  g_autoptr (GPtrArray) claims = g_ptr_array_new_with_free_func (g_free);
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    if (g_object_get_data (G_OBJECT (row), "claim") != NULL)
      g_ptr_array_add (claims,
                       g_strdup (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row))));

  lathe_insight_clear_list (list, TRUE);
  if (claims->len == 0)
    lathe_insight_add_row (list, _ ("Working…"), NULL);
  for (guint i = 0; i < claims->len; i++)
    lathe_insight_mark_waiting (add_claim (list, claims->pdata[i], NULL));
}

static void
update (GtkListBox *list)
{
  LatheWorkspace *workspace = g_object_get_data (G_OBJECT (list), "workspace");
  const LatheSurvey *survey = lathe_insight_get_survey (lathe_insight_get (workspace));

  if (survey == NULL)
    {
      await_results (list);
      return;
    }

  lathe_insight_clear_list (list, FALSE);
  if (survey->checks->len == 0)
    lathe_insight_add_row (list, _ ("No checks yet"),
                           _ ("Add one to keep the idea of the level safe from later edits"));
  for (guint i = 0; i < survey->checks->len; i++)
    add_report (list, workspace, survey, i);
}

static void
on_level_selected (GtkListBox *list)
{
  lathe_insight_clear_list (list, TRUE);
  update (list);
}

void
lathe_insight_add_checks (GtkBox *box, LatheWorkspace *workspace)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) add = g_simple_action_new ("add", G_VARIANT_TYPE_STRING);
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *button;
  GtkListBox *list;

  g_menu_append (menu, _ ("Every Solution Uses an Object…"), "checks.add::uses");
  g_menu_append (menu, _ ("Every Solution Passes a Cell…"), "checks.add::passes");
  g_menu_append (menu, _ ("Length of the Shortest Solution…"), "checks.add::length");
  g_menu_append (menu, _ ("One Shortest Solution"), "checks.add::unique");
  g_menu_append (menu, _ ("No Soft-Lock"), "checks.add::no-softlock");
  LATHE_FOLLOW (add, "activate", begin_adding, workspace);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (add));

  button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "menu-model", menu,
                         "has-frame", FALSE, NULL);
  lathe_name_control (button, _ ("Add Design Check"));
  gtk_widget_insert_action_group (button, "checks", G_ACTION_GROUP (actions));

  list = lathe_insight_add_list (box, _ ("Design Checks"), button);
  g_object_set_data (G_OBJECT (list), "workspace", workspace);
  g_object_set_data (G_OBJECT (list), "add", button);
  LATHE_FOLLOW (lathe_insight_get (workspace), "changed", update, list);
  LATHE_FOLLOW (workspace, "level-selected", on_level_selected, list);
  update (list);
}
