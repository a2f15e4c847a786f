/* The sidebar's list of what is wrong with the level in hand. A row leads to its cell. */

#include "solve/lathe-verdict.h"
#include "studio/lathe-panel.h"
#include "studio/lathe-widgets.h"
#include "studio/properties/lathe-field.h"

#define LATHE_TYPE_PROBLEMS_PANEL (lathe_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (LatheProblemsPanel, lathe_problems_panel, LATHE, PROBLEMS_PANEL, AdwBin)

struct _LatheProblemsPanel
{
  AdwBin parent_instance;

  LatheWorkspace *workspace;
  GtkStack *stack;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (LatheProblemsPanel, lathe_problems_panel, ADW_TYPE_BIN)

static void
refresh (LatheProblemsPanel *self)
{
  const LatheVerdict *verdict = lathe_workspace_get_verdict (self->workspace);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* Until the next verdict, the last one's problems are greyed out. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->stack), verdict != NULL);
  if (verdict == NULL)
    return;

  lathe_field_list_clear (self->list);
  for (guint i = 0; i < verdict->n_problems; i++)
    {
      const LatheVerdictProblem *problem = &verdict->problems[i];
      AdwActionRow *row = lathe_link_row_new (problem->text, NULL,
                                              problem->cell.x >= 0 ? "find-location-symbolic"
                                                                   : "dialog-warning-symbolic");

      adw_action_row_set_title_lines (row, 0);
      gtk_list_box_append (self->list, GTK_WIDGET (row));
    }
  gtk_stack_set_visible_child_name (self->stack, verdict->n_problems > 0 ? "list" : "empty");
}

static void
on_row_activated (LatheProblemsPanel *self, GtkListBoxRow *row)
{
  const LatheVerdict *verdict = lathe_workspace_get_verdict (self->workspace);
  guint index = gtk_list_box_row_get_index (row);
  const LatheVerdictProblem *problem =
    verdict != NULL && index < verdict->n_problems ? &verdict->problems[index] : NULL;
  int room =
    problem != NULL && problem->level != NULL
      ? lathe_project_find_level (lathe_workspace_get_project (self->workspace), problem->level)
      : -1;

  if (room >= 0 && problem->cell.x >= 0)
    lathe_workspace_reveal_cell (self->workspace, room, problem->cell.x, problem->cell.y);
  else if (room >= 0)
    lathe_workspace_select_level (self->workspace, room);
}

static void
lathe_problems_panel_finalize (GObject *object)
{
  g_object_unref (LATHE_PROBLEMS_PANEL (object)->workspace);
  G_OBJECT_CLASS (lathe_problems_panel_parent_class)->finalize (object);
}

static void
lathe_problems_panel_class_init (LatheProblemsPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lathe_problems_panel_finalize;
}

static void
lathe_problems_panel_init (LatheProblemsPanel *self)
{
  self->list = lathe_field_list_new ();
  lathe_set_margins (GTK_WIDGET (self->list), 10);
  lathe_set_accessible_name (self->list, _ ("Problems of the Level"));
  LATHE_FOLLOW (self->list, "row-activated", on_row_activated, self);

  self->stack = GTK_STACK (gtk_stack_new ());
  gtk_stack_add_named (
    self->stack,
    lathe_empty_state_new ("object-select-symbolic", _ ("No Problems"),
                           _ ("What breaks the rules is listed here, and marked on the canvas.")),
    "empty");
  gtk_stack_add_named (self->stack, lathe_scroller_new (GTK_WIDGET (self->list)), "list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
}

static GtkWidget *
create (LatheWorkspace *workspace)
{
  LatheProblemsPanel *self = g_object_new (LATHE_TYPE_PROBLEMS_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  LATHE_FOLLOW (workspace, "verdict-changed", refresh, self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

const LathePanel lathe_panel_problems = { "problems",      LATHE_PLACE_SIDEBAR,
                                          N_ ("Problems"), "dialog-warning-symbolic",
                                          .order = 2,      .create = create };
