/* `lathe check`: a verdict for each level. */
#include "cli/lathe-output.h"
#include "cli/lathe-report.h"

#define MIN_LEVEL_WIDTH 8
#define MAX_LEVEL_WIDTH 32

static gboolean stops_at_any;

typedef struct
{
  const LatheCall *call;
  guint n_levels;
  LatheColumn columns[8];
  guint n_checked;
  guint n_solvable;
  guint n_failing;
} Check;

static void
lay_out_table (Check *self, const LatheProject *project)
{
  const LatheColumn columns[G_N_ELEMENTS (self->columns)] = {
    { N_ ("No."), 4, TRUE },   { N_ ("Level"), MIN_LEVEL_WIDTH }, { N_ ("Verdict"), 10 },
    { N_ ("Moves"), 6, TRUE }, { N_ ("States"), 10, TRUE },       { N_ ("Seconds"), 7, TRUE },
    { N_ ("Remark") },
  };

  memcpy (self->columns, columns, sizeof columns);
  for (guint i = 0; i < self->n_levels; i++)
    {
      int width = g_utf8_strlen (lathe_level_get_id (lathe_project_get_level (project, i)), -1);

      self->columns[1].width = CLAMP (width, self->columns[1].width, MAX_LEVEL_WIDTH);
    }
}

static const char *
name_verdict (LatheVerdictKind kind)
{
  static const char *const names[] = {
    [LATHE_VERDICT_UNKNOWN] = N_ ("unknown"),
    [LATHE_VERDICT_SOLVABLE] = N_ ("solvable"),
    [LATHE_VERDICT_UNSOLVABLE] = N_ ("unsolvable"),
    [LATHE_VERDICT_INVALID] = N_ ("invalid"),
  };

  return _ (names[kind]);
}

static void
print_row (const Check *self, guint position, const LatheVerdict *verdict)
{
  /* A game that words its own verdict does not count moves. */
  gboolean counts_moves = verdict->kind == LATHE_VERDICT_SOLVABLE && verdict->reason == NULL;
  g_autofree char *number = g_strdup_printf ("%u", position + 1);
  g_autofree char *moves = g_strdup_printf ("%zu", verdict->moves.count);
  g_autofree char *states = g_strdup_printf ("%" G_GUINT64_FORMAT, verdict->states);
  g_autofree char *seconds = g_strdup_printf ("%.2f", verdict->seconds);
  const char *remark = verdict->optimal ? _ ("shortest") : _ ("not proved shortest");

  if (self->n_checked == 0)
    lathe_output_headings (self->columns);
  lathe_output_row (self->columns, (const char *[]){
                                     number,
                                     verdict->level,
                                     name_verdict (verdict->kind),
                                     counts_moves ? moves : NULL,
                                     states,
                                     seconds,
                                     counts_moves ? remark : verdict->reason,
                                   });
}

static gboolean
report_level (guint position, const LatheWorld *world, const LatheVerdict *verdict, gpointer data)
{
  Check *self = data;
  g_autoptr (LatheValue) row = lathe_report_new_row (position, verdict);
  g_autoptr (GPtrArray) failures = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; lathe_judge_registry[i] != NULL; i++)
    lathe_judge_registry[i]->judge (self->call, world, verdict, &row, failures);

  if (self->call->json)
    lathe_output_json (row);
  else
    {
      print_row (self, position, verdict);
      for (guint i = 0; i < failures->len; i++)
        lathe_output_line ("      %s", (char *) failures->pdata[i]);
    }

  self->n_checked++;
  self->n_solvable += verdict->kind == LATHE_VERDICT_SOLVABLE;
  self->n_failing += failures->len > 0;
  lathe_output_progress (position + 1, self->n_levels, NULL);
  return TRUE;
}

static void
print_summary (const Check *self)
{
  lathe_output_line ("%s", "");
  lathe_output_line (_ ("Solvable levels: %u of %u"), self->n_solvable, self->n_checked);
  if (self->n_failing > 0)
    lathe_output_line (_ ("Levels with a failed or unsettled design check: %u"), self->n_failing);
}

static LatheExit
run_check (const LatheCall *call, GError **error)
{
  g_autoptr (LatheProject) project = lathe_call_read (call, call->arguments[0], error);
  Check check = { call };

  if (project == NULL)
    return LATHE_EXIT_TROUBLE;

  check.n_levels = lathe_project_count_levels (project);
  lay_out_table (&check, project);
  if (!lathe_report_verdicts (call, project, stops_at_any, report_level, &check, error))
    return LATHE_EXIT_TROUBLE;

  if (!call->json)
    print_summary (&check);
  return check.n_solvable == check.n_checked && check.n_failing == 0 ? LATHE_EXIT_OK
                                                                     : LATHE_EXIT_LEVEL;
}

static const GOptionEntry options[] = {
  { "any", 0, 0, G_OPTION_ARG_NONE, &stops_at_any,
    N_ ("Stop at the first solution, shortest or not") },
  G_OPTION_ENTRY_NULL,
};

const LatheCommand lathe_command_check = {
  .name = "check",
  .arguments = N_ ("FILE"),
  .summary = N_ ("Give a verdict for each level"),
  .description = N_ (
    "A level is solvable, unsolvable (which is proved), unknown (a budget ran out) or invalid. Rooms that are joined by passages get one verdict, under the id of the room where the player starts.\n\n"
    "The exit status is 1 if a level is not solvable, or one of its design checks fails or is unsettled."),
  .takes = LATHE_TAKES_LEVEL | LATHE_TAKES_JSON | LATHE_TAKES_BUDGET | LATHE_TAKES_MAPPING,
  .options = options,
  .run = run_check,
};
