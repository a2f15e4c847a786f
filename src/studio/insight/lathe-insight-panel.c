/* The sidebar's Insight page: maps, figures, the intended solution, checks and suggestions. */
#include "studio/insight/lathe-insight-parts.h"
#include "studio/insight/lathe-question.h"
#include "studio/lathe-panel.h"

#define KEY "lathe-insight-panel"

static const char *const wish_names[] = {
  [LATHE_WISH_HARDER] = N_ ("Make It Harder"),
  [LATHE_WISH_EASIER] = N_ ("Make It Easier"),
  [LATHE_WISH_SOLVABLE] = N_ ("Make It Solvable"),
  [LATHE_WISH_NO_SHORTCUT] = N_ ("Remove This Shortcut"),
};

typedef struct
{
  LatheWorkspace *workspace;
  GtkListBox *figures;
  GtkListBox *intended;
  GtkWidget *wishes[LATHE_WISH_NO_SHORTCUT];
  GtkWidget *shape;
} Panel;

static const LatheSurvey *
get_survey (LatheWorkspace *workspace)
{
  return lathe_insight_get_survey (lathe_insight_get (workspace));
}

static AdwActionRow *
add_figure (Panel *self, const char *title, const char *subtitle, gint64 value)
{
  AdwActionRow *row = lathe_insight_add_row (self->figures, title, subtitle);
  g_autofree char *number = g_strdup_printf ("%'" G_GINT64_FORMAT, value);
  const char *text = value == LATHE_UNSETTLED     ? _ ("Unsettled")
                     : value == LATHE_NO_SOFTLOCK ? _ ("Never")
                                                  : number;
  GtkWidget *label = gtk_label_new (value == (gint64) LATHE_MAX_SOLUTIONS ? "≥ 2⁵³" : text);

  if (get_survey (self->workspace) == NULL)
    gtk_label_set_text (GTK_LABEL (label), "…");
  gtk_widget_add_css_class (label, value >= 0 ? "numeric" : "dim-label");
  adw_action_row_add_suffix (row, label);
  return row;
}

static void
show_figures (Panel *self, const LatheFigures *figures)
{
  g_autofree char *share = NULL;

  if (figures->positions > 0)
    /* Translators: a share of a level's positions. */
    share = g_strdup_printf (
      _ ("%d%% can still be won"),
      (int) MAX (figures->winnable * 100 / figures->positions, figures->winnable > 0));

  lathe_insight_add_watch (
    add_figure (self, _ ("Shortest solutions"), NULL, figures->optimal_solutions), self->workspace,
    _ ("Watch Another Shortest Solution"), figures->other_solution);
  lathe_insight_add_watch (
    add_figure (self, _ ("Moves to get stuck"), NULL, figures->softlock_moves), self->workspace,
    _ ("Watch How to Get Stuck"), figures->softlock);
  add_figure (self, _ ("Positions"), share, figures->positions);
  if (figures->optimal_solutions != 0 || figures->world == NULL)
    add_figure (self, _ ("Real choices"), NULL, figures->choices);
}

static void
make_wish (LatheWorkspace *workspace, GObject *row)
{
  const LatheWish wish = GPOINTER_TO_INT (g_object_get_data (row, "wish"));

  if (lathe_question_is_ripe (workspace))
    lathe_show_suggestions (
      workspace, wish, _ (wish_names[wish]),
      wish == LATHE_WISH_NO_SHORTCUT ? get_survey (workspace)->intended->way_round : NULL);
}

static GtkWidget *
add_link (GtkListBox *list, const char *title, GCallback activated, LatheWorkspace *workspace)
{
  AdwActionRow *row = lathe_insight_add_row (list, title, NULL);
  GtkWidget *button = lathe_insight_add_button (row, "go-next-symbolic", title);

  adw_action_row_set_activatable_widget (row, button);
  LATHE_FOLLOW (button, "clicked", activated, workspace);
  return button;
}

static GtkWidget *
add_wish (Panel *self, GtkListBox *list, LatheWish wish)
{
  GtkWidget *button =
    add_link (list, _ (wish_names[wish]), G_CALLBACK (make_wish), self->workspace);

  g_object_set_data (G_OBJECT (button), "wish", GINT_TO_POINTER (wish));
  return gtk_widget_get_ancestor (button, ADW_TYPE_ACTION_ROW);
}

static void
forget_intended (LatheWorkspace *workspace)
{
  g_autoptr (LatheWorld) world = lathe_world_ref (get_survey (workspace)->figures->world);

  lathe_insight_set_intended (workspace, world, NULL);
}

static void
show_intended (Panel *self, const LatheIntended *intended)
{
  g_autofree char *state = intended != NULL ? lathe_intended_describe (intended) : NULL;
  AdwActionRow *row;

  if (intended == NULL)
    {
      lathe_insight_add_row (self->intended, _ ("None recorded"),
                             _ ("Win the level in the play pane, then press the record button"));
      return;
    }

  row = lathe_insight_add_row (self->intended, state, NULL);
  lathe_insight_mark_row (row, intended->works ? LATHE_CHECK_PASSED : LATHE_CHECK_FAILED);
  lathe_insight_add_watch (row, self->workspace, _ ("Watch the Intended Solution"),
                           intended->moves);
  LATHE_FOLLOW (
    lathe_insight_add_button (row, "user-trash-symbolic", _ ("Forget Intended Solution")),
    "clicked", forget_intended, self->workspace);

  if (intended->remark != NULL)
    lathe_insight_add_watch (lathe_insight_add_row (self->intended, intended->remark, NULL),
                             self->workspace, _ ("Watch the Way Round"), intended->way_round);
  if (intended->way_round != NULL)
    add_wish (self, self->intended, LATHE_WISH_NO_SHORTCUT);
}

static void
update (GtkWidget *widget)
{
  static const LatheFigures none;
  Panel *self = g_object_get_data (G_OBJECT (widget), KEY);
  const LatheSurvey *survey = get_survey (self->workspace);
  const LatheVerdict *verdict =
    lathe_question_is_ripe (self->workspace) ? lathe_workspace_get_verdict (self->workspace) : NULL;
  const gboolean valid = verdict != NULL && verdict->kind != LATHE_VERDICT_INVALID;
  const gboolean unsolved = valid && verdict->kind != LATHE_VERDICT_SOLVABLE;

  lathe_insight_clear_list (self->figures);
  lathe_insight_clear_list (self->intended);
  if (verdict != NULL && !valid)
    lathe_insight_add_row (self->figures, _ ("This level cannot be searched"), verdict->reason);
  else
    show_figures (self, survey != NULL ? survey->figures : &none);

  if (survey == NULL)
    lathe_insight_add_row (self->intended, _ ("Working…"), NULL);
  else if (!valid)
    lathe_insight_add_row (self->intended, _ ("This level cannot be searched"), NULL);
  else
    show_intended (self, survey->intended);

  for (int wish = 0; wish < LATHE_WISH_NO_SHORTCUT; wish++)
    {
      gtk_widget_set_visible (self->wishes[wish], unsolved == (wish == LATHE_WISH_SOLVABLE));
      gtk_widget_set_sensitive (self->wishes[wish], valid);
    }
  gtk_widget_set_sensitive (self->shape, valid);
}

static void
on_mapping (GtkWidget *widget, gpointer mapped)
{
  Panel *self = g_object_get_data (G_OBJECT (widget), KEY);

  lathe_insight_set_watched (lathe_insight_get (self->workspace), GPOINTER_TO_INT (mapped));
}

static void
free_panel (gpointer data)
{
  g_object_unref (((Panel *) data)->workspace);
  g_free (data);
}

static GtkWidget *
create (LatheWorkspace *workspace)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *widget = lathe_scroller_new (GTK_WIDGET (box));
  Panel *self = g_new0 (Panel, 1);
  GtkWidget *record = lathe_icon_button_new ("media-record-symbolic",
                                             _ ("Record Intended Solution"), "win.record-intended");
  GtkListBox *list;

  gtk_widget_add_css_class (record, "error");
  self->workspace = g_object_ref (workspace);
  g_object_set_data_full (G_OBJECT (widget), KEY, self, free_panel);
  lathe_set_margins (GTK_WIDGET (box), 12);

  gtk_box_append (box, lathe_insight_maps_new (workspace));
  self->figures = lathe_insight_add_list (box, _ ("Figures"), NULL);
  self->intended = lathe_insight_add_list (box, _ ("Intended Solution"), record);
  lathe_insight_add_checks (box, workspace);

  list = lathe_insight_add_list (box, _ ("Suggestions"), NULL);
  for (int wish = 0; wish < LATHE_WISH_NO_SHORTCUT; wish++)
    self->wishes[wish] = add_wish (self, list, wish);

  list = lathe_insight_add_list (box, _ ("Charts"), NULL);
  self->shape = gtk_widget_get_ancestor (
    add_link (list, _ ("Shape of the Puzzle"), G_CALLBACK (lathe_show_shape), workspace),
    ADW_TYPE_ACTION_ROW);
  add_link (list, _ ("Pack Report"), G_CALLBACK (lathe_show_pack_report), workspace);

  LATHE_FOLLOW (lathe_insight_get (workspace), "changed", update, widget);
  g_signal_connect (widget, "map", G_CALLBACK (on_mapping), GINT_TO_POINTER (TRUE));
  g_signal_connect (widget, "unmap", G_CALLBACK (on_mapping), GINT_TO_POINTER (FALSE));
  update (widget);
  return widget;
}

static gboolean
can_be_searched (const LatheRuleSet *rules)
{
  return (rules->abilities & LATHE_CAN_SOLVE) != 0;
}

const LathePanel lathe_panel_insight = {
  .id = "insight",
  .place = LATHE_PLACE_SIDEBAR,
  .title = N_ ("Insight"),
  .icon_name = "lathe-insight-symbolic",
  .order = 15,
  .applies = can_be_searched,
  .create = create,
};
