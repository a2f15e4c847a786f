/* The studio's memory of verdicts, in the user's cache folder, by content and engine version. */
#pragma once

#include "solve/lathe-solve.h"

G_BEGIN_DECLS

/* lathe_solve () of a whole level, from the cache if the same search was made before. A cached
 * solution is replayed. `options` may have a time budget, a known solution and progress only. */
LatheVerdict *lathe_solve_cached (const LatheWorld *world,
                                  const LatheSolveOptions *options,
                                  GCancellable *cancellable,
                                  GError **error);

G_END_DECLS
