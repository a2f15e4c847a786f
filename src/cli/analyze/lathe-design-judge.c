/* Makes `lathe check` judge each level's design checks. */
#include "cli/analyze/lathe-design-judge.h"

#include "cli/lathe-report.h"

static char *
describe_failure (const LatheCheckReport *report)
{
  if (report->result == LATHE_CHECK_UNSETTLED)
    /* Translators: a design check, and why. */
    return g_strdup_printf (_ ("Unsettled check: %s. %s."), report->claim, report->reason);
  if (report->counter == NULL || *report->counter == '\0')
    /* Translators: a design check, and why. */
    return g_strdup_printf (_ ("Failed check: %s. %s."), report->claim, report->reason);
  /* Translators: a design check, why it failed, and the moves that show it. */
  return g_strdup_printf (_ ("Failed check: %s. %s: %s"), report->claim, report->reason,
                          report->counter);
}

void
lathe_report_checks (const LatheWorld *world,
                     const LatheVerdict *verdict,
                     const LatheFigures *figures,
                     const LatheBudget *budget,
                     LatheValue **row,
                     GPtrArray *failures)
{
  g_autoptr (GArray) reports = NULL;
  LatheMeter meter;

  lathe_meter_init (&meter, budget, NULL);
  reports = lathe_checks_run (world, verdict, figures, &meter);
  for (guint i = 0; i < reports->len; i++)
    {
      const LatheCheckReport *report = &g_array_index (reports, LatheCheckReport, i);
      LatheValue *item = lathe_value_ref (report->check);

      if (lathe_world_count_rooms (world) > 1)
        lathe_value_set_text (&item, "room",
                              lathe_level_get_id (lathe_world_get_room (world, report->room)));
      lathe_value_set_text (&item, "result", lathe_check_result_get_id (report->result));
      lathe_value_set_text (&item, "reason", report->reason);
      lathe_value_set_text (&item, "counter_example", report->counter);
      lathe_value_append (lathe_value_edit (row, "checks"), item);
      if (report->result != LATHE_CHECK_PASSED)
        g_ptr_array_add (failures, describe_failure (report));
    }
}

static void
judge (const LatheCall *call,
       const LatheWorld *world,
       const LatheVerdict *verdict,
       LatheValue **row,
       GPtrArray *failures)
{
  lathe_report_checks (world, verdict, NULL, &call->budget, row, failures);
}

const LatheJudge lathe_judge_design = { judge };
