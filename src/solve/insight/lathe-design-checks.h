/* Design checks: what a designer asks of a level, stored in its "checks" (see docs/insight.md). */
#pragma once

#include "solve/insight/lathe-figures.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_CHECK_UNSETTLED,
  LATHE_CHECK_PASSED,
  LATHE_CHECK_FAILED,
} LatheCheckResult;

typedef struct
{
  guint room;
  guint index; /* in that room's "checks" */
  LatheValue *check;
  LatheCheckResult result;
  char *claim;   /* translated: "Every solution passes 3, 1" */
  char *reason;  /* translated; NULL if it passed */
  char *counter; /* moves that show why it failed, or NULL */
} LatheCheckReport;

/* Of LatheCheckReport, for the checks of all rooms: unsettled, and with no reason yet. */
GArray *lathe_checks_list (const LatheWorld *world);
/* The same, judged. @verdict is the world's; @figures are too, or NULL to work out what is needed.
 */
GArray *lathe_checks_run (const LatheWorld *world,
                          const LatheVerdict *verdict,
                          const LatheFigures *figures,
                          LatheMeter *meter);

/* "unknown", "passed" or "failed". */
const char *lathe_check_result_get_id (LatheCheckResult result);

/* @kind is "unique" or "no-softlock", or one that the caller goes on to fill in. */
LatheValue *lathe_check_new (const char *kind);
LatheValue *lathe_check_new_length (guint min, guint max);
LatheValue *lathe_check_new_passes (LatheCell cell);
/* Gives the object at this position an id if it has none, so that the check follows it. */
LatheValue *lathe_check_new_uses (LatheLevel *level, guint object);

/* Takes over @check. It replaces its twin, and a length replaces any other. */
void lathe_level_add_check (LatheLevel *level, LatheValue *check);
void lathe_level_remove_check (LatheLevel *level, guint index);
/* Whether a check is about this object, or about the cell if @object is NULL. */
gboolean
lathe_level_checks_mention (const LatheLevel *level, const LatheValue *object, LatheCell cell);

G_END_DECLS
