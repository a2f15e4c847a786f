/* Design checks as `check` and `analyze` report them. */
#pragma once

#include "solve/insight/lathe-design-checks.h"

G_BEGIN_DECLS

/* Judges the world's checks within @budget, and adds them to *@row. Each that does not pass adds a
 * sentence to @failures. @figures may be NULL. */
void lathe_report_checks (const LatheWorld *world,
                          const LatheVerdict *verdict,
                          const LatheFigures *figures,
                          const LatheBudget *budget,
                          LatheValue **row,
                          GPtrArray *failures);

G_END_DECLS
