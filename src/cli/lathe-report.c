/* A verdict as `lathe` prints it. */
#include "cli/lathe-report.h"

#include <math.h>

LatheValue *
lathe_report_new_row (guint position, const LatheVerdict *verdict)
{
  gboolean is_solvable = verdict->kind == LATHE_VERDICT_SOLVABLE;
  LatheValue *row = NULL;

  lathe_value_set_text (&row, "level", verdict->level);
  lathe_value_set_int (&row, "index", position + 1);
  lathe_value_set_text (&row, "verdict", lathe_verdict_kind_get_id (verdict->kind));
  if (is_solvable && verdict->solution != NULL)
    lathe_value_set_int (&row, "moves", verdict->moves.count);
  lathe_value_set_bool (&row, "optimal", is_solvable && verdict->optimal);
  lathe_value_set_text (&row, "solution", is_solvable ? verdict->solution : NULL);
  lathe_value_set_text (&row, "reason", verdict->reason);
  for (gsize i = 0; i < lathe_value_count (verdict->details); i++)
    lathe_value_set (&row, lathe_value_key_at (verdict->details, i),
                     lathe_value_ref (lathe_value_at (verdict->details, i)));
  lathe_value_set_int (&row, "states", verdict->states);
  lathe_value_set_real (&row, "seconds", round (verdict->seconds * 1e6) / 1e6);
  return row;
}

gboolean
lathe_report_verdicts (const LatheCall *call,
                       const LatheProject *project,
                       gboolean any,
                       LatheVerdictFunc report,
                       gpointer data,
                       GError **error)
{
  LatheSolveOptions options = { .budget = call->budget, .any = any, .n_threads = call->n_threads };
  g_autoptr (GArray) levels = lathe_call_select_levels (call, project, error);

  return levels != NULL
         && (levels->len == 0
             || lathe_solve_project (project, g_array_index (levels, guint, 0), levels->len,
                                     &options, report, data, NULL, error));
}
