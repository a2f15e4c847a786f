/* `lathe analyze`: the designer's figures for each level. */
#include "cli/analyze/lathe-design-judge.h"
#include "cli/lathe-output.h"
#include "cli/lathe-report.h"
#include "solve/insight/lathe-intended.h"

typedef struct
{
  const LatheCall *call;
  guint n_reported;
  LatheExit status;
} Analysis;

static void
add_figures (LatheValue **row, const LatheFigures *figures)
{
  const struct
  {
    const char *key;
    gint64 value;
  } counts[] = {
    { "optimal_solutions", figures->optimal_solutions },
    { "softlock_moves", figures->softlock_moves },
    { "positions", figures->positions },
    { "winnable_positions", figures->winnable },
    { "choices", figures->choices },
  };

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    if (counts[i].value != LATHE_UNSETTLED)
      lathe_value_set (row, counts[i].key,
                       counts[i].value >= 0 ? lathe_value_new_int (counts[i].value)
                                            : lathe_value_new_null ());
  if (figures->choices != LATHE_UNSETTLED)
    lathe_value_set_real (row, "difficulty", figures->difficulty);
  lathe_value_set_text (row, "softlock", figures->softlock);
}

static const LatheColumn figure_columns[] = { { "", 1 },
                                              { "", 28 },
                                              { "", 10, TRUE },
                                              { "" },
                                              { NULL } };

/* @moves, which may be NULL, are an example. */
static void
print_figure (const char *name, gint64 value, const char *moves)
{
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, value);
  const char *word = value == LATHE_UNSETTLED ? _ ("Unsettled") : _ ("Never");

  lathe_output_row (figure_columns,
                    (const char *[]){ NULL, name, value >= 0 ? number : word, moves });
}

static void
print_level (const LatheVerdict *verdict,
             const LatheFigures *figures,
             const LatheIntended *intended,
             guint n_checks,
             const GPtrArray *failures)
{
  static const LatheColumn heading[] = { { "", 1 }, { "", 1 }, { NULL } };
  g_autofree char *summary = lathe_verdict_describe (verdict);

  lathe_output_row (heading, (const char *[]){ verdict->level, summary });
  if (figures->space != NULL)
    {
      print_figure (_ ("Shortest solutions"), figures->optimal_solutions, NULL);
      print_figure (_ ("Moves to get stuck"), figures->softlock_moves, figures->softlock);
      print_figure (_ ("Positions"), figures->positions, NULL);
      print_figure (_ ("Can still be won"), figures->winnable, NULL);
    }
  if (figures->space != NULL && verdict->kind != LATHE_VERDICT_UNSOLVABLE)
    {
      g_autofree char *difficulty = g_strdup_printf ("%.1f", figures->difficulty);

      print_figure (_ ("Real choices"), figures->choices, NULL);
      lathe_output_row (figure_columns,
                        (const char *[]){ NULL, _ ("Estimated difficulty"),
                                          figures->choices >= 0 ? difficulty : _ ("Unsettled"),
                                          NULL });
    }

  if (intended != NULL)
    {
      g_autofree char *state = lathe_intended_describe (intended);

      lathe_output_line ("   %s", state);
      if (intended->remark != NULL)
        lathe_output_line ("   %s%s%s", intended->remark, intended->way_round != NULL ? ": " : "",
                           intended->way_round != NULL ? intended->way_round : "");
    }
  if (n_checks > 0)
    {
      g_autofree char *tally =
        g_strdup_printf (_ ("Design checks passed: %u of %u"), n_checks - failures->len, n_checks);

      lathe_output_line ("   %s", tally);
    }
  for (guint i = 0; i < failures->len; i++)
    lathe_output_line ("   %s", (char *) failures->pdata[i]);
}

static gboolean
report_level (guint position, const LatheWorld *world, const LatheVerdict *verdict, gpointer data)
{
  Analysis *self = data;
  g_autoptr (LatheValue) row = lathe_report_new_row (position, verdict);
  g_autoptr (GPtrArray) failures = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (LatheFigures) figures = NULL;
  g_autoptr (LatheIntended) intended = NULL;
  LatheMeter meter;

  lathe_meter_init (&meter, &self->call->budget, NULL);
  figures = lathe_figures_new (world, verdict, &meter);
  add_figures (&row, figures);

  lathe_meter_init (&meter, &self->call->budget, NULL);
  intended = lathe_intended_new (figures, verdict, &meter);
  if (intended != NULL)
    {
      lathe_value_set_bool (&row, "intended_works", intended->works);
      if (intended->works && intended->settled)
        lathe_value_set (&row, "way_round",
                         intended->way_round != NULL ? lathe_value_new_text (intended->way_round)
                                                     : lathe_value_new_null ());
    }
  lathe_report_checks (world, verdict, figures, &self->call->budget, &row, failures);

  if (self->call->json)
    lathe_output_json (row);
  else
    {
      if (self->n_reported++ > 0)
        lathe_output_line ("%s", "");
      print_level (verdict, figures, intended, lathe_value_count (lathe_value_get (row, "checks")),
                   failures);
    }

  if (verdict->kind != LATHE_VERDICT_SOLVABLE || failures->len > 0)
    self->status = LATHE_EXIT_LEVEL;
  lathe_output_progress (position + 1, lathe_project_count_levels (lathe_world_get_project (world)),
                         NULL);
  return TRUE;
}

static LatheExit
run_analyze (const LatheCall *call, GError **error)
{
  g_autoptr (LatheProject) project = lathe_call_read (call, call->arguments[0], error);
  Analysis analysis = { call };

  if (project == NULL
      || !lathe_report_verdicts (call, project, FALSE, report_level, &analysis, error))
    return LATHE_EXIT_TROUBLE;
  return analysis.status;
}

const LatheCommand lathe_command_analyze = {
  .name = "analyze",
  .arguments = N_ ("FILE"),
  .summary = N_ ("Give the designer’s figures for each level"),
  .description = N_ (
    "Besides the verdict and the design checks: how many shortest solutions there are, how soon the player can get stuck, how many positions there are and how many of them can still be won, and how many real choices the shortest solution has.\n\n"
    "The verdict, the figures, the intended solution and the design checks each get the whole budget. A figure that it did not settle is left out."),
  .takes = LATHE_TAKES_LEVEL | LATHE_TAKES_JSON | LATHE_TAKES_BUDGET | LATHE_TAKES_MAPPING,
  .run = run_analyze,
};
