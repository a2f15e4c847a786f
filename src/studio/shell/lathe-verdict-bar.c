/* The strip under the canvas that always tells the verdict of the level in hand, and its actions.
 */

#include "studio/shell/lathe-verdict-bar.h"

#include "studio/lathe-actions.h"
#include "studio/lathe-dialogs.h"
#include "studio/lathe-widgets.h"
#include "studio/levels/lathe-badge.h"

/* Most verdicts come sooner than this, and the bar should not flash at each stroke. Until then the
 * old one is faded, and its buttons are off. */
#define PENDING_MS 150

struct _LatheVerdictBar
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *sentence;
  GtkLabel *details;
  GtkWidget *watch_button;
  GtkWidget *retry_button;
  GtkWidget *problem_button;

  LatheWorkspace *workspace;
  guint pending_timer;
};

G_DEFINE_FINAL_TYPE (LatheVerdictBar, lathe_verdict_bar, GTK_TYPE_BOX)

static gboolean
can_watch (LatheWorkspace *workspace, int data)
{
  const LatheVerdict *verdict = lathe_workspace_get_verdict (workspace);

  return verdict != NULL && verdict->kind == LATHE_VERDICT_SOLVABLE && verdict->moves.count > 0;
}

static void
watch (LatheWorkspace *workspace, int data)
{
  if (can_watch (workspace, 0))
    lathe_workspace_watch (workspace, lathe_workspace_get_verdict (workspace)->solution);
}

static gboolean
is_searching (LatheWorkspace *workspace)
{
  return lathe_live_verdicts_is_busy (lathe_workspace_get_verdicts (workspace),
                                      lathe_workspace_get_level_index (workspace));
}

static gboolean
can_keep_trying (LatheWorkspace *workspace, int data)
{
  const LatheVerdict *verdict = lathe_workspace_get_verdict (workspace);

  return verdict != NULL && !lathe_verdict_is_final (verdict) && verdict->stop == LATHE_STOP_TIME
         && !is_searching (workspace);
}

static void
keep_trying (LatheWorkspace *workspace, int data)
{
  lathe_live_verdicts_try_harder (lathe_workspace_get_verdicts (workspace));
  g_signal_emit_by_name (workspace, "verdict-changed");
  lathe_workspace_update_actions (workspace);
}

static gboolean
can_show_problem (LatheWorkspace *workspace, int data)
{
  const LatheVerdict *verdict = lathe_workspace_get_verdict (workspace);

  return verdict != NULL && verdict->n_problems > 0 && verdict->problems[0].cell.x >= 0;
}

static void
show_problem (LatheWorkspace *workspace, int data)
{
  const LatheVerdictProblem *problem;
  int index = lathe_workspace_get_level_index (workspace);

  if (!can_show_problem (workspace, 0))
    return;
  problem = lathe_workspace_get_verdict (workspace)->problems;
  if (problem->level != NULL
      && !g_str_equal (problem->level, lathe_level_get_id (lathe_workspace_get_level (workspace))))
    index = lathe_project_find_level (lathe_workspace_get_project (workspace), problem->level);
  lathe_workspace_reveal_cell (workspace, index, problem->cell.x, problem->cell.y);
}

static const LatheAction actions[] = {
  { "watch-verdict", N_ ("Watch the Solution"), "<Shift>F5", LATHE_MENU_NONE, watch, can_watch },
  { "keep-trying", N_ ("Search for Longer"), "F7", LATHE_MENU_NONE, keep_trying, can_keep_trying },
  { "show-problem", N_ ("Show the First Problem"), "F8", LATHE_MENU_NONE, show_problem,
    can_show_problem },
  { NULL },
};

const LatheActionSet lathe_action_set_verdict = { N_ ("Verdict"), actions };

static char *
explain (LatheVerdictBar *self, const LatheVerdict *verdict)
{
  guint others = verdict->n_problems > 0 ? verdict->n_problems - 1 : 0;

  if (others > 0)
    return g_strdup_printf (
      ngettext ("There is %u more problem.", "There are %u more problems.", others), others);
  if (verdict->kind == LATHE_VERDICT_INVALID)
    return g_strdup ("");
  if (verdict->kind == LATHE_VERDICT_UNSOLVABLE)
    return g_strdup (verdict->reason != NULL ? "" : _ ("Proved: no sequence of moves wins."));
  /* A game that words its own verdict does not count moves. */
  if (lathe_verdict_is_final (verdict) && (verdict->reason != NULL || verdict->solution == NULL))
    return g_strdup ("");
  if (verdict->optimal)
    return g_strdup (_ ("Proved to be the shortest."));
  if (is_searching (self->workspace))
    return g_strdup (verdict->kind == LATHE_VERDICT_SOLVABLE ? _ ("Looking for a shorter solution…")
                                                             : _ ("Searching…"));
  if (verdict->min_moves > 1)
    return g_strdup_printf (ngettext ("No solution has fewer than %u move.",
                                      "No solution has fewer than %u moves.", verdict->min_moves),
                            verdict->min_moves);
  return g_strdup (verdict->kind == LATHE_VERDICT_SOLVABLE ? _ ("There may be a shorter solution.")
                                                           : "");
}

static char *
list_details (LatheVerdictBar *self, const LatheVerdict *verdict)
{
  g_autofree char *explanation = explain (self, verdict);
  g_autofree char *scenery = NULL;

  if (verdict->n_scenery == 0)
    return g_steal_pointer (&explanation);
  scenery = g_strdup_printf (ngettext ("%u object is ignored as scenery.",
                                       "%u objects are ignored as scenery.", verdict->n_scenery),
                             verdict->n_scenery);
  return g_strconcat (scenery, " ", explanation, NULL);
}

static void
announce (LatheVerdictBar *self, const char *sentence)
{
  lathe_set_accessible_name (self, sentence);
  lathe_announce (GTK_WIDGET (self), sentence);
}

static void
show_verdict (LatheVerdictBar *self)
{
  const LatheVerdict *verdict = lathe_workspace_get_verdict (self->workspace);
  g_autofree char *sentence =
    verdict != NULL ? lathe_verdict_describe (verdict) : g_strdup (_ ("Checking…"));
  g_autofree char *details = verdict != NULL ? list_details (self, verdict) : g_strdup ("");
  g_autofree char *tooltip = g_strstrip (g_strconcat (sentence, "\n", details, NULL));

  if (!g_str_equal (sentence, gtk_label_get_label (self->sentence)))
    announce (self, sentence);
  gtk_label_set_label (self->sentence, sentence);
  gtk_label_set_label (self->details, details);
  gtk_widget_set_visible (GTK_WIDGET (self->details), *details != '\0');
  /* The bar is always two lines high, or the level would shift under the brush. */
  gtk_label_set_lines (self->sentence, *details != '\0' ? 1 : 2);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->sentence), tooltip);
  lathe_verdict_icon_set (self->icon, verdict);

  lathe_set_css_class (GTK_WIDGET (self), "stale", FALSE);
  for (int kind = LATHE_VERDICT_SOLVABLE; kind <= LATHE_VERDICT_INVALID; kind++)
    lathe_set_css_class (GTK_WIDGET (self), lathe_verdict_kind_get_id (kind),
                         verdict != NULL && (int) verdict->kind == kind);

  gtk_widget_set_visible (self->watch_button, can_watch (self->workspace, 0));
  gtk_widget_set_visible (self->retry_button, can_keep_trying (self->workspace, 0));
  gtk_widget_set_visible (self->problem_button, can_show_problem (self->workspace, 0));
}

static void
on_still_pending (gpointer data)
{
  LatheVerdictBar *self = data;

  self->pending_timer = 0;
  show_verdict (self);
}

static void
on_verdict_changed (LatheVerdictBar *self)
{
  if (lathe_workspace_get_verdict (self->workspace) != NULL)
    {
      g_clear_handle_id (&self->pending_timer, g_source_remove);
      show_verdict (self);
    }
  else if (self->pending_timer == 0)
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "stale");
      self->pending_timer = g_timeout_add_once (PENDING_MS, on_still_pending, self);
    }
}

static void
lathe_verdict_bar_dispose (GObject *object)
{
  LatheVerdictBar *self = LATHE_VERDICT_BAR (object);

  g_clear_handle_id (&self->pending_timer, g_source_remove);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (lathe_verdict_bar_parent_class)->dispose (object);
}

static void
lathe_verdict_bar_class_init (LatheVerdictBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lathe_verdict_bar_dispose;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LATHE_RESOURCE_PATH "/shell/lathe-verdict-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LatheVerdictBar, icon);
  gtk_widget_class_bind_template_child (widget_class, LatheVerdictBar, sentence);
  gtk_widget_class_bind_template_child (widget_class, LatheVerdictBar, details);
  gtk_widget_class_bind_template_child (widget_class, LatheVerdictBar, watch_button);
  gtk_widget_class_bind_template_child (widget_class, LatheVerdictBar, retry_button);
  gtk_widget_class_bind_template_child (widget_class, LatheVerdictBar, problem_button);
}

static void
lathe_verdict_bar_init (LatheVerdictBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lathe_verdict_bar_new (LatheWorkspace *workspace)
{
  LatheVerdictBar *self = g_object_new (LATHE_TYPE_VERDICT_BAR, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "verdict-changed", G_CALLBACK (on_verdict_changed), self,
                           G_CONNECT_SWAPPED);
  show_verdict (self);
  return GTK_WIDGET (self);
}
