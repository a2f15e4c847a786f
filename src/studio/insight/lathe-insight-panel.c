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

/* @text is NULL for a figure that is not settled. */
static AdwActionRow *
add_figure (Panel *self, const char *title, const char *meaning, const char *text)
{
  const LatheSurvey *survey = get_survey (self->workspace);
  const char *lack = survey == NULL || survey->provisional ? "…" : _ ("Unsettled");
  AdwActionRow *row = lathe_insight_add_row (self->figures, title, NULL);
  GtkWidget *label = gtk_label_new (text != NULL ? text : lack);

  gtk_widget_add_css_class (label, text != NULL ? "numeric" : "dim-label");
  gtk_widget_set_tooltip_text (GTK_WIDGET (row), meaning);
  adw_action_row_add_suffix (row, label);
  return row;
}

static AdwActionRow *
add_count (Panel *self, const char *title, const char *meaning, gint64 value)
{
  g_autofree char *number = g_strdup_printf ("%'" G_GINT64_FORMAT, value);

  if (value == LATHE_UNSETTLED)
    return add_figure (self, title, meaning, NULL);
  if (value == LATHE_NO_SOFTLOCK)
    return add_figure (self, title, meaning, _ ("Never"));
  return add_figure (self, title, meaning,
                     value == (gint64) LATHE_MAX_SOLUTIONS ? "≥ 2⁵³" : number);
}

static void
show_figures (Panel *self, const LatheFigures *figures)
{
  g_autofree char *difficulty = g_strdup_printf ("%.1f", figures->difficulty);
  AdwActionRow *row;

  row = add_count (self, _ ("Shortest solutions"),
                   _ ("How many different lists of moves win in the fewest moves"),
                   figures->optimal_solutions);
  lathe_insight_add_watch (row, self->workspace, _ ("Watch Another Shortest Solution"),
                           figures->other_solution);
  row = add_count (
    self, _ ("Moves to get stuck"),
    _ ("The fewest moves after which the level can no longer be won, though it is not lost"),
    figures->softlock_moves);
  lathe_insight_add_watch (row, self->workspace, _ ("Watch How to Get Stuck"), figures->softlock);

  row = add_count (self, _ ("Positions"), _ ("How many positions the player can reach"),
                   figures->positions);
  if (figures->positions > 0)
    {
      /* Translators: a share of a level's positions. */
      g_autofree char *share = g_strdup_printf (
        _ ("%d%% can still be won"),
        (int) MAX (figures->winnable * 100 / figures->positions, figures->winnable > 0));

      adw_action_row_set_subtitle (row, share);
    }

  if (figures->optimal_solutions == 0)
    return;
  add_count (
    self, _ ("Real choices"),
    _ ("The turns of the shortest solution at which more than one move leads somewhere new"),
    figures->choices);
  add_figure (self, _ ("Difficulty"),
              _ ("Estimated from the shortest solution, and not measured on players"),
              figures->choices >= 0 ? difficulty : NULL);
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

  if (!intended->settled && get_survey (self->workspace)->provisional)
    lathe_insight_mark_waiting (
      lathe_insight_add_row (self->intended, _ ("Looking for a way round it…"), NULL));
  else if (intended->remark != NULL)
    lathe_insight_add_watch (lathe_insight_add_row (self->intended, intended->remark, NULL),
                             self->workspace, _ ("Watch the Way Round"), intended->way_round);
  if (intended->way_round != NULL)
    add_wish (self, self->intended, LATHE_WISH_NO_SHORTCUT);
}

static void
update (GtkWidget *widget)
{
  static const LatheFigures none = { LATHE_UNSETTLED, LATHE_UNSETTLED, LATHE_UNSETTLED,
                                     LATHE_UNSETTLED, LATHE_UNSETTLED };
  Panel *self = g_object_get_data (G_OBJECT (widget), KEY);
  const LatheSurvey *survey = get_survey (self->workspace);
  const LatheVerdict *verdict =
    lathe_question_is_ripe (self->workspace) ? lathe_workspace_get_verdict (self->workspace) : NULL;
  const gboolean valid = verdict != NULL && verdict->kind != LATHE_VERDICT_INVALID;
  const gboolean unsolved = valid && verdict->kind != LATHE_VERDICT_SOLVABLE;

  lathe_insight_clear_list (self->figures, survey == NULL);
  lathe_insight_clear_list (self->intended, survey == NULL);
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
