/* The sidebar's Balance page, for any game that bots can play: it starts and cancels a study, and
 * keeps its report honest as the level is edited. */

#include "studio/balance/lathe-balance-parts.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-panel.h"

#define LATHE_TYPE_BALANCE_PANEL (lathe_balance_panel_get_type ())
G_DECLARE_FINAL_TYPE (LatheBalancePanel, lathe_balance_panel, LATHE, BALANCE_PANEL, AdwBin)

struct _LatheBalancePanel
{
  AdwBin parent_instance;

  LatheWorkspace *workspace;
  GCancellable *running; /* or NULL */

  GtkBox *content;
  LatheBalanceForm *form;
  GtkWidget *button;
  GtkWidget *progress;
  GtkWidget *problem;
  GtkWidget *invitation;
  LatheBalanceReport *report; /* or NULL */
};

G_DEFINE_FINAL_TYPE (LatheBalancePanel, lathe_balance_panel, ADW_TYPE_BIN)

static gboolean
has_bots (const LatheRuleSet *rules)
{
  return rules != NULL && lathe_simulator_find (rules->id) != NULL;
}

static LatheWorld *
compile_level (LatheBalancePanel *self)
{
  return lathe_world_new (lathe_workspace_get_project (self->workspace),
                          lathe_workspace_get_level_index (self->workspace));
}

static void
show_problem (LatheBalancePanel *self, const char *text)
{
  gtk_label_set_text (GTK_LABEL (self->problem), text != NULL ? text : "");
  gtk_widget_set_visible (self->problem, text != NULL);
  if (text != NULL)
    lathe_announce (GTK_WIDGET (self), text);
}

static void
refresh (LatheBalancePanel *self)
{
  gboolean is_running = self->running != NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self))
      || !has_bots (lathe_workspace_get_rule_set (self->workspace)))
    return;

  lathe_balance_form_set_level (self->form, lathe_workspace_get_level (self->workspace));
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), !is_running);
  gtk_button_set_label (GTK_BUTTON (self->button),
                        is_running ? _ ("Cancel") : _ ("Let the Bots Play"));
  lathe_set_css_class (self->button, "suggested-action", !is_running);
  gtk_widget_set_visible (self->progress, is_running);

  if (self->report != NULL)
    {
      g_autoptr (LatheWorld) world = compile_level (self);

      lathe_balance_report_compare (self->report, world);
    }
  gtk_widget_set_visible (
    self->invitation, self->report == NULL || !gtk_widget_get_visible (GTK_WIDGET (self->report)));
}

static void
on_project_changed (LatheBalancePanel *self)
{
  show_problem (self, NULL);
  refresh (self);
}

static void
cancel (LatheBalancePanel *self)
{
  g_cancellable_cancel (self->running);
  g_clear_object (&self->running);
}

static void
on_progress (gpointer share, gpointer panel)
{
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (LATHE_BALANCE_PANEL (panel)->progress),
                                 *(double *) share);
}

/* A study that was cancelled may have outlived the panel. */
static void
on_finished (GObject *source, GAsyncResult *result, gpointer panel)
{
  LatheBalancePanel *self = panel;
  g_autoptr (GError) error = NULL;
  LatheStudy *study = lathe_study_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->running);
  if (study == NULL)
    show_problem (self, error->message);
  else
    {
      if (self->report != NULL)
        gtk_box_remove (self->content, GTK_WIDGET (self->report));
      lathe_announce (GTK_WIDGET (self), ((LatheBalance *) study->balances->pdata[0])->headline);
      self->report = lathe_balance_report_new (
        study, lathe_workspace_find_part (self->workspace, LATHE_TYPE_BOARD));
      gtk_box_append (self->content, GTK_WIDGET (self->report));
    }
  refresh (self);
}

static void
start (LatheBalancePanel *self)
{
  g_autoptr (LatheWorld) world = compile_level (self);
  g_autoptr (LatheStudy) study = lathe_study_new (world);
  g_autoptr (GError) error = NULL;

  if (!lathe_balance_form_fill (self->form, study, &error))
    {
      show_problem (self, error->message);
      return;
    }

  self->running = g_cancellable_new ();
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), 0);
  lathe_study_run (study, self->running, on_progress, on_finished, self);
}

static void
on_clicked (LatheBalancePanel *self)
{
  show_problem (self, NULL);
  if (self->running != NULL)
    cancel (self);
  else
    start (self);
  refresh (self);
}

static void
lathe_balance_panel_dispose (GObject *object)
{
  LatheBalancePanel *self = LATHE_BALANCE_PANEL (object);

  cancel (self);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (lathe_balance_panel_parent_class)->dispose (object);
}

static void
lathe_balance_panel_class_init (LatheBalancePanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lathe_balance_panel_dispose;
}

static GtkWidget *
add (LatheBalancePanel *self, gpointer widget)
{
  gtk_box_append (self->content, widget);
  return widget;
}

static void
lathe_balance_panel_init (LatheBalancePanel *self)
{
  self->content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));
  self->form = LATHE_BALANCE_FORM (add (self, g_object_new (LATHE_TYPE_BALANCE_FORM, NULL)));
  self->button = add (self, gtk_button_new_with_label (_ ("Let the Bots Play")));
  self->progress = add (self, gtk_progress_bar_new ());
  self->problem = add (self, lathe_text_new ("", "error"));
  self->invitation = add (
    self,
    lathe_text_new (
      _ (
        "Bots play this level many times, and show how it is balanced. Sweep a setting to compare its values."),
      "dim-label"));

  lathe_set_accessible_name (self->progress, _ ("Games Played"));
  show_problem (self, NULL);
  LATHE_FOLLOW (self->button, "clicked", on_clicked, self);
  lathe_set_margins (GTK_WIDGET (self->content), 10);
  adw_bin_set_child (ADW_BIN (self), lathe_scroller_new (GTK_WIDGET (self->content)));
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
}

static GtkWidget *
create (LatheWorkspace *workspace)
{
  LatheBalancePanel *self = g_object_new (LATHE_TYPE_BALANCE_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  LATHE_FOLLOW (workspace, "project-changed", on_project_changed, self);
  LATHE_FOLLOW (workspace, "level-selected", on_project_changed, self);
  LATHE_FOLLOW (workspace, "closing", cancel, self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

const LathePanel lathe_panel_balance = {
  .id = "balance",
  .place = LATHE_PLACE_SIDEBAR,
  .title = N_ ("Balance"),
  .icon_name = "lathe-balance-symbolic",
  .order = 50,
  .applies = has_bots,
  .create = create,
};
