/* What the Balance panel asks for and gets: a simulation of one world, or one for each value of a
 * setting. All of them have the same seed, so that only the setting differs. */

#pragma once

#include "solve/simulate/lathe-simulate.h"

G_BEGIN_DECLS

/* It does not change while it runs, nor afterwards. */
typedef struct
{
  LatheWorld *world;
  guint n_games;
  const char *bots[3];          /* as in LatheSimulation */
  const LatheProperty *setting; /* that is swept, or NULL */
  LatheValue *values;           /* of that setting */
  GPtrArray *balances;          /* once it has finished: one for each value, or one */
} LatheStudy;

LatheStudy *lathe_study_new (const LatheWorld *world);
void lathe_study_unref (LatheStudy *self);

/* "Turn a pipe: 3", for the value at @index. */
char *lathe_study_name_value (const LatheStudy *self, guint index);

/* Off the main loop. @progress gets a `double *` from 0 to 1 and @user_data, on the main thread. */
void lathe_study_run (LatheStudy *self,
                      GCancellable *cancellable,
                      GFunc progress,
                      GAsyncReadyCallback done,
                      gpointer user_data);
LatheStudy *lathe_study_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheStudy, lathe_study_unref)

G_END_DECLS
