/* What is known about the level in hand beyond its verdict, kept current. An edit drops it at once.
 * When an edit breaks the intended solution or a design check, it says so in a toast.
 *
 * Signal "changed" (). */
#pragma once

#include "solve/insight/lathe-design-checks.h"
#include "solve/insight/lathe-intended.h"
#include "studio/lathe-workspace.h"

G_BEGIN_DECLS

#define LATHE_TYPE_INSIGHT (lathe_insight_get_type ())
G_DECLARE_FINAL_TYPE (LatheInsight, lathe_insight, LATHE, INSIGHT, GObject)

typedef struct
{
  LatheFigures *figures; /* without their space */
  guint *heat;           /* of the level in hand, or NULL */
  GArray *checks;
  LatheIntended *intended; /* or NULL */
  gboolean provisional;    /* a first glance: work goes on for what it left unsettled */
} LatheSurvey;

/* The workspace's own, made when it is first asked for. */
LatheInsight *lathe_insight_get (LatheWorkspace *workspace);
/* NULL while it is being worked out. */
const LatheSurvey *lathe_insight_get_survey (LatheInsight *self);
/* Unless it is watched, it only looks at levels that were edited and have something to break. */
void lathe_insight_set_watched (LatheInsight *self, gboolean watched);

/* Stores @moves, or with NULL removes them, in the start room of @world, as one undo step. */
void
lathe_insight_set_intended (LatheWorkspace *workspace, const LatheWorld *world, const char *moves);

G_END_DECLS
