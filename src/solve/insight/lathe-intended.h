/* The solution that the designer has in mind, stored in the start room's "intended", and the ways
 * round it. */
#pragma once

#include "solve/insight/lathe-figures.h"

G_BEGIN_DECLS

typedef struct
{
  char *moves;
  guint length;
  gboolean works;
  guint n_played; /* the moves that are legal */

  /* If it works: a shorter solution; or else one that does without an object that it uses; or else
   * another that is as short. NULL if none was found. */
  char *way_round;
  guint way_round_length;
  gboolean settled; /* FALSE if a larger budget might find a way round */
  char *remark; /* translated: what that way is, or that there is none, or that it is unsettled */
} LatheIntended;

/* The stored moves, or NULL. */
const char *lathe_world_get_intended (const LatheWorld *world);

/* NULL if none is stored, or the world has no insight. */
LatheIntended *
lathe_intended_new (const LatheFigures *figures, const LatheVerdict *verdict, LatheMeter *meter);
void lathe_intended_free (LatheIntended *self);

/* "It still works, in 12 moves", or where it breaks. */
char *lathe_intended_describe (const LatheIntended *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LatheIntended, lathe_intended_free)

G_END_DECLS
