/* The small edits that "what matters" and the suggestions try. */
#pragma once

#include "document/lathe-project.h"

G_BEGIN_DECLS

typedef enum
{
  LATHE_TWEAK_TERRAIN,
  LATHE_TWEAK_REMOVE,
  LATHE_TWEAK_MOVE, /* it changes places with what is in its way */
  LATHE_TWEAK_SET,
} LatheTweakKind;

typedef struct
{
  LatheTweakKind kind;
  LatheCell cell;
  guint object;
  char symbol;                   /* TERRAIN */
  LatheCell to;                  /* MOVE */
  const LatheProperty *property; /* SET */
  const LatheChoice *choice;
} LatheTweak;

/* Of LatheTweak: walling up each cell of ground that has no object, then removing each object that
 * the rules see, in order. */
GArray *lathe_tweaks_list_removals (const LatheLevel *level, const LatheProject *project);
/* Those, and all others, that leave pinned cells alone. */
GArray *lathe_tweaks_list (const LatheLevel *level, const LatheProject *project);

void lathe_tweak_apply (const LatheTweak *self, LatheLevel *level, const LatheProject *project);
/* As lathe_trials_try () takes it. */
LatheCell lathe_tweak_get_painted_cell (const LatheTweak *self);
/* @level is as it was before. */
char *
lathe_tweak_describe (const LatheTweak *self, const LatheLevel *level, const LatheProject *project);

G_END_DECLS
