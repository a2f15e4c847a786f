/* Finds levels that nearly repeat an earlier one, turned and mirrored or not. */
#pragma once

#include "document/lathe-world.h"

G_BEGIN_DECLS

typedef struct _LatheTwins LatheTwins;

LatheTwins *lathe_twins_new (void);
void lathe_twins_free (LatheTwins *self);

/* Notes a level whose rules are known, and returns the @position of an earlier twin, or -1. */
int lathe_twins_add (LatheTwins *self,
                     const LatheLevel *level,
                     const LatheProject *project,
                     guint position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheTwins, lathe_twins_free)

G_END_DECLS
