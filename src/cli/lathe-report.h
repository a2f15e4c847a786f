/* A verdict as `lathe` prints it, and the seam through which `check` judges more than that. */
#pragma once

#include "cli/lathe-command.h"
#include "solve/lathe-solve.h"

G_BEGIN_DECLS

/* The fields of `check --json`, which `analyze` adds to. */
LatheValue *lathe_report_new_row (guint position, const LatheVerdict *verdict);

/* Solves the levels that --level names, within the call's budget, and reports them in order. */
gboolean lathe_report_verdicts (const LatheCall *call,
                                const LatheProject *project,
                                gboolean any,
                                LatheVerdictFunc report,
                                gpointer data,
                                GError **error);

/* Something that `check` asks of a level besides a solution, such as its design checks. Define
 * `const LatheJudge lathe_judge_NAME` and add NAME to `judges` in its folder's meson.build. */
typedef struct _LatheJudge
{
  /* May add fields to *ROW. Each sentence that it adds to FAILURES, which frees them, is printed
   * under the level and makes the exit status 1. */
  void (*judge) (const LatheCall *call,
                 const LatheWorld *world,
                 const LatheVerdict *verdict,
                 LatheValue **row,
                 GPtrArray *failures);
} LatheJudge;

/* Ends with NULL. */
extern const LatheJudge *const lathe_judge_registry[];

G_END_DECLS
